world: campus
title: {en: Tianhua Academy, zh: 天华学园}
blurb:
  en: A high school in a small river town, from cherry blossom to graduation, with kindly ghosts and prices in yen.
  zh: 河边小镇上的高中，从樱花开到毕业，有善良的鬼，用日元买东西。
without:
  items: [sandwich, hot_meal, soup, water, apple, biscuits, juice, pencil_case, exercise_book, greeting_card, paperback,
    playing_cards, football, first_aid_kit, woolly_hat, hoodie, plain_shirt, running_shoes, bracelet]
  events: [fire_drill, supply_teacher, lost_property, group_project]
