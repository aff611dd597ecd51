# The hour at which each period starts.
school_day: {0: night, 8: lessons, 12: lunch, 13: lessons, 16: after_school, 19: evening, 22: night}
day_off: {0: night, 9: day_off, 19: evening, 22: night}

# Where someone goes if cast.yaml does not say. Nobody's mood moves them during `fixed` periods.
usual:
  night: {home: 1}
  lessons: {} # wherever Class 2-B has its lesson
  lunch: {cafeteria: 3, courtyard: 1, classroom: 1}
  after_school: {library: 1, field: 1, store: 1, home: 1}
  evening: {home: 6, store: 1}
  day_off: {home: 3, park: 1, store: 1, bookshop: 1}
fixed: [night, lessons]

# The kinds of place that each mood draws people to, and by how much it multiplies their weight.
moods:
  happy: [social]
  sad: [solitude, home]
  stressed: [work]
  energetic: [outdoors, sport]
  tired: [home, rest]
  angry: [solitude, walk]
  romantic: [date]
mood_pull: 4
# The weight that a club's room gains for its members when it meets.
club_pull: 12
rain_outdoors: 0.15

# The weights of each season's weather, the usual temperature of each month in °C, and what the weather adds to it.
weather:
  spring: {sunny: 5, cloudy: 3, rainy: 2, windy: 1}
  summer: {sunny: 6, cloudy: 2, rainy: 2, stormy: 1}
  autumn: {sunny: 5, cloudy: 3, rainy: 1, windy: 2}
  winter: {sunny: 3, cloudy: 4, snowy: 2, windy: 2}
temperatures: [4, 6, 11, 17, 22, 25, 30, 30, 25, 19, 12, 6]
warmth: {sunny: 2, rainy: -3, stormy: -4, windy: -2, snowy: -6}
