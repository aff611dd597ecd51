- title: The bell
  keys: [bell, 校钟, 船钟]
  content:
    en: The bell came off the Arctic Tern, wrecked here in 1935, whose crew built the school while they waited for a ship. It weighs forty kilos, so taking it needed two people and a wheelbarrow.
    zh: 校钟来自 1935 年在这里失事的“北极燕鸥号”，船员们等船的时候盖起了这所学校。钟重四十公斤，要两个人加一辆手推车才搬得走。
- title: Number 14
  keys: [penguin, penguins, 企鹅]
  content:
    en: The little blue penguins come ashore at dusk. Number 14 nests under the player's floor, brays at three in the morning, and steals socks.
    zh: 小蓝企鹅在黄昏上岸。14 号在玩家的地板下做窝，凌晨三点会大叫，还偷袜子。
