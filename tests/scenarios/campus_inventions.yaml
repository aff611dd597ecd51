- name: a place off the map is kept
  world: campus
  lang: zh-CN
  steps:
    - say: 我沿着河往下游走，找废弃的旧码头。
      replies:
        - '一道歪斜的木栈桥从芦苇里伸出来。[GAME_DATA]{"time_delta": {"minute": 35}, "location": "旧码头"}[/GAME_DATA]'
      refused: 0
      expect: {player.location: 旧码头, inventions.places.旧码头.row.paths: {classroom: 10}, inventions.places.旧码头.row.town: true}
    - {do: {action: go, place: classroom}, expect: {time: "2024-04-01T08:45"}}
    - say: 再去码头。
      replies:
        - >-
          又来了。[GAME_DATA]{"steps": [{"at": "码头"}],
          "new": [{"kind": "地点", "name": "旧码头", "about": "木板朽了。", "at": "河滨公园", "minutes": 15, "hours": "早上6点到晚上8点"}]}[/GAME_DATA]
      refused: 0
      expect:
        player.location: 旧码头
        inventions.places.旧码头.row.paths: {park: 15}
        inventions.places.旧码头.row.hours: [6, 20]
        inventions.places.旧码头.row.about: 木板朽了。

- name: a skill that the story teaches is kept
  world: campus
  lang: zh-CN
  steps:
    - say: 我跟老纪学钓鱼。
      replies:
        - '你学会了挂蚯蚓、看浮漂。[GAME_DATA]{"time_delta": {"hour": 1}, "exp": {"base": 10, "skills": {"钓鱼": 100}}}[/GAME_DATA]'
      refused: 0
      expect: {player.skills.钓鱼: 1, inventions.skills.钓鱼.row.name: 钓鱼}
    - say: 再学点别的。
      replies:
        - >-
          好。[GAME_DATA]{"steps": [{"do": "study", "what": "木工", "minutes": 30}, {"do": "study", "what": "写作业", "minutes": 30},
          {"do": "study", "what": "期中复习", "minutes": 5}], "delta": {"player.skills.口琴": 2}}[/GAME_DATA]
      refused: 0
      expect: {player.skills.木工: 0, player.skills.口琴: 2, player.skills.期中复习: null}

- name: a club that the story founds is kept
  world: campus
  lang: zh-CN
  steps:
    - say: 我和唐果成立新社团“放学后噪音部”。
      replies:
        - '温叙盖了章，放学后噪音部成立了，唐果建了群。[GAME_DATA]{"time_delta": {"hour": 0, "minute": 30}}[/GAME_DATA]<join_club id="放学后噪音部" />'
      refused: 0
      expect:
        player.clubs: [放学后噪音部]
        clubs.放学后噪音部.members: [唐果]
        "/phone/chats/#放学后噪音部/members": {唐果: 0}
    - say: 定下活动安排。
      replies:
        - >-
          定了。[GAME_DATA]{"steps": [{"until": "16:10"}], "new": [{"kind": "club", "name": "放学后噪音部", "at": "器材室",
          "days": "周一、四", "leader": "player", "members": ["阿原", "方老师"], "skill": "打鼓"}]}[/GAME_DATA]
      refused: 0
      expect:
        inventions.clubs.放学后噪音部.row.days: [0, 3]
        clubs.放学后噪音部.ledByPlayer: true
        "/phone/chats/#放学后噪音部/members": {唐果: 0, 阿原: 0}
    - {do: {action: practise, club: 放学后噪音部}, expect: {player.location: 器材室, clubs.放学后噪音部.activity: 52}}

- name: a new shop, its keeper, its goods and its job, all in one reply
  world: campus
  given: {time: "2024-04-06T10:00", player.location: station, player.health: 50}
  steps:
    - say: I explore.
      replies:
        - >-
          So.[GAME_DATA]{"steps": [{"at": "Canal Lane", "minutes": 10}, {"at": "Lantern Noodle Bar", "with": ["Hiro"], "minutes": 20},
          {"do": "work", "what": "Dishwashing", "minutes": 120, "wage": 1800}, {"at": "Home", "with": []}],
          "npcs": [{"name": "Hiro", "role": "cook", "adult": true}],
          "new": [{"kind": "place", "name": "Lantern Noodle Bar", "hours": "10am to 2am", "sells": {"Plum Soda": 150, "Melon Bread": 0}},
          {"kind": "job", "name": "Dishwashing", "at": "Lantern Noodle Bar", "pay": 1800}],
          "items": [{"do": "buy", "name": "Miso Ramen", "count": 2, "total": 1200}, {"do": "consume", "name": "Miso Ramen"}]}[/GAME_DATA]
      refused: 0
      expect:
        player.money: 5600
        player.health: 52
        npcs.Hiro.location: Lantern Noodle Bar
        inventions.places.Canal Lane.row.paths: {station: 10}
        inventions.places.Lantern Noodle Bar.row.paths: {Canal Lane: 2}
        inventions.places.Lantern Noodle Bar.row.hours: [10, 2]
        inventions.items.Miso Ramen.row.sold_at: [Lantern Noodle Bar]
        inventions.jobs.Dishwashing.row.pay: 1800
    - {do: {action: buy, item: Plum Soda}, refused: 1}
    - {do: {action: go, place: Lantern Noodle Bar}}
    - {do: {action: buy, item: Plum Soda}, expect: {player.money: 5450, player.inventory.Plum Soda.category: Snacks}}
    - {do: {action: buy, item: melon_bread}, expect: {player.money: 5300}}
    - {do: {action: work, job: Dishwashing}, expect: {player.money: 7100}}
    - say: I look at my test.
      replies: ['So.[GAME_DATA]{"marks": [{"test": "Maths", "mark": "B+"}, {"test": "Art", "mark": ""}]}[/GAME_DATA]']
      refused: 1
      expect: {player.marks.0.mark: B+}
    - say: The usual.
      replies: ['So.[GAME_DATA]{"items": [{"do": "buy", "name": "ramen"}]}[/GAME_DATA]']
      refused: 0
      expect: {player.money: 6500, player.inventory.Miso Ramen.count: 2}

- name: details that cannot be kept are refused
  world: campus
  steps:
    - say: Go on.
      replies:
        - >-
          So.[GAME_DATA]{"new": [{"kind": "planet", "name": "Mars"}, {"kind": "place", "name": "?!"},
          {"kind": "person", "name": "Robin"}, {"kind": "skill", "name": "Charm"}]}[/GAME_DATA]
      refused: 4
      expect: {inventions: null}
