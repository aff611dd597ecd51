main: [crowbar, greatcoat, hatchet, saw, jumper]
side: [wood, cloth, coal, oats, wire]
gifts: [chocolate, soap, tea, torch, tin]
