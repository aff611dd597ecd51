main: [hatchet, saw, compass, fur_coat, boots]
side: [wood, fibre, stone, cloth]
urgent: [antibiotics, antiseptic, first_aid]
gifts: [rope, bandage, salve, soap, torch, basket, jerky, needle]
