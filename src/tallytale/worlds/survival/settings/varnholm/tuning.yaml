hour: {fullness: [-3.4, -2.2]} # the cold burns food
weather: {swing: 3, sheltered: 16}
camp: {device_wear: 6} # so what is built wants wood about once a week
