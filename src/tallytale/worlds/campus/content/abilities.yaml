# The player's numbers, from 0 to 100. Their names are in locales/words.yaml. Lessons, study and exams use `iq`.
attributes: [iq, eq, physique, flexibility, charm, mood]
subjects: [literature, math, english, physics, chemistry, biology, history, geography, art, music, sports]
skills: [programming, writing, painting, photography, cooking, singing, guitar, piano, basketball]
