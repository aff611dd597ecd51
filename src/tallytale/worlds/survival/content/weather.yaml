# An entry with no `name` has the one in locales/words.yaml.
seasons: [{id: spring}, {id: summer}, {id: autumn}, {id: winter}]
# `degrees` adds to the temperature, and `weight` is how often drifting weather picks that sky. `soaks` multiplies
# how fast a wet sky wets the skin.
skies:
  - {id: sunny, degrees: 1, weight: 4}
  - {id: cloudy, weight: 3}
  - {id: overcast, weight: 2}
  - {id: drizzle, degrees: -2, wet: true, soaks: 0.3}
  - {id: downpour, degrees: -3, wet: true, dim: true}
  - {id: storm, degrees: -4, wet: true, dim: true}
  - {id: fog, degrees: -1, dim: true}
  - {id: snow, degrees: -3, wet: true, soaks: 0.3, snowy: true}
  - {id: blizzard, degrees: -7, wet: true, snowy: true, dim: true}
usual: cloudy # stands for weather that is none of these
links: # the weather moves only along these
  - [sunny, cloudy]
  - [cloudy, overcast]
  - [overcast, drizzle]
  - [drizzle, downpour]
  - [downpour, storm]
  - [overcast, fog]
  - [overcast, snow]
  - [snow, blizzard]
