moods:
  happy: [social]
  sad: [solitude, comfort]
  stressed: [work]
  energetic: [outdoors, sport]
  tired: [comfort, rest]
  angry: [solitude, walk]
  romantic: [date]
mood_pull: 4
club_pull: 12
rain_outdoors: 0.15
