# What a story calls the money, and the smallest number in a story that could be a sum of it.
names: [yen]
least: 10
