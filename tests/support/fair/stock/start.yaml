coins: 20
