main: [hatchet, saw, net, compass, fur_coat, boots]
side: [wood, fibre, stone, clay, flint, cloth]
gifts: [rope, bandage, salve, soap, torch, basket, jam, jerky, needle, honey]
