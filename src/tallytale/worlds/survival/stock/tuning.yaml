# The numbers that a setting may change. `content/tuning.py` says what each does, and bounds it.
hour:
  water: [-3, -1.5]
  fullness: [-3, -2]
  toilet: [2, 1]
  carbs: [-36, -24]
  vitamins: [-0.15, -0.1]
  sleep: [-4, 12]
  stress: [0.3, -1]
  boredom: [1, 0]
body:
  work_fatigue: 5
  travel_thirst: 2
  rest_fatigue: 8
  sleep_fatigue: 12
  comfort_gain: 1.5
  best_sleep_stress: 3
  unease: 10
  loneliness: [1, -2]
  making_boredom: 4
  regain: 1
  fed: 30
  harm: {thirst: 3, hunger: 0.5, wasting: 2, cold: 2, heat: 2, illness: 0.5, despair: 1, scurvy: 0.2}
  nitrogen_rest: -0.3
  nitrogen_pull: 0.2
  degrees_a_degree: 0.2
  temperature_pull: 0.25
  sweat: {water: 1.5, wetness: 15}
  wet: {rain: 25, drying: 10, chill: 4}
  spirit: {loss: 1, regain: 1, strain: 80}
  help_themselves: {toilet: 80, hungry: 30}
food:
  stale: 60
  spoiled: 25
  dirty_hands: 30
  raw_load: 12
  spoiled_load: 25
  mess: 3
  pleasure: 8
  portions:
    morsel: {fullness: 2.5, carbs: 30, nitrogen: 0.2, vitamins: 0.4, water: 0.3, keeps: 4}
    snack: {fullness: 12, carbs: 150, nitrogen: 0.5, vitamins: 2, water: 2, keeps: 4}
    meal: {fullness: 25, carbs: 300, nitrogen: 1, vitamins: 3, water: 3, keeps: 4}
    drink: {fullness: 0, carbs: 0, nitrogen: 0, vitamins: 0, water: 35, keeps: 900, drink: true}
  preserved_keeps: 60
  from_source: 35
wounds:
  told_pace: 0.25
  open_load: 1.5
  infected_at: 60
  ill_until: 25
  recovery: 0.03
  immunity_returns: 0.1
  bleeding_harm: 0.04
  clotting: 4
  pain_fades: 3
  infection_grows: 2
  curbed: 50
  treating_exp: 25
  light: {health: 5, spirit: 3, durability: 3, pain: 10, stress: 5, bleeding: 5, exp: 15}
  moderate: {health: 15, spirit: 8, durability: 8, pain: 25, stress: 12, bleeding: 20, exp: 30}
  severe: {health: 30, spirit: 15, durability: 15, pain: 50, stress: 25, bleeding: 45, exp: 50}
weather:
  season_days: 30
  swing: 5
  mountain: -5
  sheltered: 20
  story_fades: 0.9
  settled_hours: 18
  drift: 0.15
checks:
  critical_success: 96
  critical_failure: 5
  attribute: 0.5
  skill: 1
  most_bonus: 40
  critical_exp: 1.5
  level_exp: 100
  level_exp_step: 2
  new_skill_most: 10
  story_exp_most: 200
  talent: 5
  quality: {N: 1, R: 1.25, SR: 1.5, UR: 2}
camp:
  toilet_pollution: 2
  daily_pollution: 1
  most_companions: 8
  device_wear: 0.5
  tool_wear: 1
  large_work_hours: 6
research: {step: 25, bonus: 3, deeper: 2, most: 15}
farm: {tend_every: 3, slowed_every: 2, well_kept: 50, care_fades: 8}
quests: {health_penalty: 15, stress_penalty: 15, friendship_penalty: 30, morale_penalty: 15}
finds: {most_points: 100, most_miracles: 3}
shop:
  material: [10, 40]
  tool: [40, 120]
  curio: [1, 3]
  medicine: [20, 70]
  box: [50, 90]
  technician: [200, 400]
  survivalist: [200, 400]
  steward: [150, 300]
  friend: [150, 300]
box_companion: 0.1
family:
  partner_level: 3
  hardship: 0.4
  rest_hours: 6
  hunger: {newborn: 12.5, infant: 8, toddler: 5, child: 4, youth: 3, adult: 3}
  learning: 20
pets: {hunger: 1.5, thirst: 1.5, scraps: 25, leaves_after: 72}
