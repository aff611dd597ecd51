# Where someone goes if cast.yaml does not say.
usual:
  lunch: {cafeteria: 3, courtyard: 1, classroom: 1}
  after_school: {library: 1, field: 1, store: 1, home: 1}
  evening: {home: 6, store: 1}
  day_off: {home: 3, park: 1, store: 1, bookshop: 1}
