# The items that quests pay in.
gifts: [rope, bandage, salve, soap, torch, basket, jam, jerky, needle, honey] # with an advanced reward
materials: [wood, fibre, stone, clay, flint, cloth] # for a side quest
special: # by the kind of quest
  主線: [hatchet, saw, net, compass, fur_coat, boots]
  緊急: [antibiotics, antiseptic, first_aid]
