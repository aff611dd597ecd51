# An entry with no `name` has the one in locales/words.yaml. An item that no skill `gathers` is foraged.
- {id: foraging}
- {id: fishing, gathers: [fish, crab]}
- {id: hunting, gathers: [meat, hide, wool]}
- {id: building}
- {id: crafting}
- {id: cooking}
- {id: medicine}
- {id: farming}
