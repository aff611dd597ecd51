# What players do off the menu, as a narrator reports it, with what the books must then hold.
- name: the cook does not follow the player to the gate
  world: campus
  lang: zh-CN
  steps:
    - say: 午休我冲向食堂买蜜瓜包。
      replies:
        - '邱阿姨把纸袋塞给你。[GAME_DATA]{"time_delta": {"hour": 4, "minute": 10}, "location": "食堂", "npcs": [{"name": "邱阿姨", "isAlive": true}]}[/GAME_DATA]'
    - say: 我去找霍然。
      replies:
        - '你独自绕到校门口，霍然蹲在墙根下。[GAME_DATA]{"time_delta": {"minute": 20}, "location": "校门", "npcs": [{"name": "霍然", "isAlive": true}]}[/GAME_DATA]'
      expect: {npcs.邱阿姨.isAlive: false, npcs.邱阿姨.location: cafeteria, npcs.霍然.location: gate}
    - say: 我拉着霍然去天台。
      replies: ['风很大。[GAME_DATA]{"steps": [{"at": "天台", "minutes": 10}]}[/GAME_DATA]']
      expect: {npcs.霍然.isAlive: true, npcs.霍然.location: rooftop}
    - say: 我跟霍然道别后去图书馆。
      replies: ['很安静。[GAME_DATA]{"steps": [{"at": "图书馆门口", "minutes": 8}]}[/GAME_DATA]']
      expect: {player.location: library, npcs.霍然.isAlive: false, npcs.霍然.location: rooftop}

- name: a shop manager stays at the store, and does not turn up in the school library
  world: campus
  lang: zh-CN
  seed: 64373646124842
  steps:
    - say: 我去便利店打工。
      replies:
        - '店长姓罗，四十来岁。[GAME_DATA]{"time_delta": {"hour": 11, "minute": 20}, "location": "便利店", "npcs": [{"name": "罗店长", "isAlive": true}]}[/GAME_DATA]'
    - say: 第二天傍晚我去图书馆。
      replies:
        - '图书馆很安静。[GAME_DATA]{"time_delta": {"hour": 23, "minute": 30}, "location": "图书馆", "npcs": [{"name": "罗店长", "isAlive": false}]}[/GAME_DATA]'
      expect: {npcs.罗店长.location: store}

- name: an adult who is met on the way stays there for the day, whatever their name
  world: campus
  given: {time: "2024-04-06T10:00"}
  steps:
    - say: I walk by the river and go home.
      replies:
        - >-
          An angler nods.[GAME_DATA]{"steps": [{"at": "Riverside Park", "with": ["Old Ji"], "minutes": 90}, {"at": "Home", "with": [], "minutes": 70}],
          "npcs": [{"name": "Old Ji", "role": "angler", "adult": true, "here": false}]}[/GAME_DATA]
      refused: 0
      expect: {npcs.Old Ji.location: park, npcs.Old Ji.role: angler, npcs.Old Ji.isAlive: false}
    - say: Go on.
      replies:
        - >-
          So.[GAME_DATA]{"steps": {"until": "Mon 10:00"}, "npcs": {"name": "Old Ji", "adult": false},
          "npc_relationship": {"source": "Old Ji", "target": "player", "delta": {"passion": 1}}}[/GAME_DATA]
      refused: 1
      expect: {time: "2024-04-08T10:00", npcs.Old Ji.location: away, npcs.Old Ji.adult: true}

- name: someone who leaves is gone, and someone who is left stays
  world: campus
  given: {time: "2024-04-01T16:05"}
  steps:
    - say: I talk to Nadia.
      replies:
        - >-
          She runs off.[GAME_DATA]{"steps": [{"with": ["Nadia", "Bai Lu"], "minutes": 5}],
          "npcs": [{"name": "Nadia", "goes_to": "Gym", "hours": 2}]}[/GAME_DATA]
      expect: {npcs.Nadia.isAlive: false, npcs.Nadia.location: gym, npcs.Bai Lu.isAlive: true}
    - say: I go up to the roof.
      replies: ['Nobody is there.[GAME_DATA]{"steps": [{"at": "Rooftop", "with": []}]}[/GAME_DATA]']
      expect: {time: "2024-04-01T16:13", npcs.Bai Lu.location: classroom}

- name: a sprain lasts for days, and then is over
  world: campus
  lang: zh-CN
  steps:
    - say: 我去医务室看崴了的脚。
      replies:
        - >-
          “脚踝扭伤，一星期不许跑跳。”[GAME_DATA]{"steps": [{"at": "医务室", "minutes": 30}], "delta": {"player.health": -10},
          "conditions": [{"name": "脚踝扭伤", "effect": "不许跑跳", "days": 7}]}[/GAME_DATA]
      expect: {trackers.people.player.conditions.脚踝扭伤.effect: 不许跑跳}
    - say: 过了一周。
      replies: ['好了。[GAME_DATA]{"steps": [{"days": 7}]}[/GAME_DATA]']
      expect: {time: "2024-04-08T08:30", trackers.people.player: null}

- name: a coat that is bought and put on is worn
  world: campus
  lang: zh-CN
  steps:
    - say: 我去服装店买件黄雨衣，当场穿上。
      replies:
        - >-
          你付了一千五，当场套上。[GAME_DATA]{"steps": [{"at": "服装店", "minutes": 60}],
          "items": [{"do": "wear", "name": "黄雨衣"}, {"do": "buy", "name": "黄雨衣", "total": 1500, "category": "日用品"}]}[/GAME_DATA]
      refused: 0
      expect: {player.equipment.coat: 黄雨衣, player.money: 3500, player.inventory.黄雨衣.category: 服饰-外套}
    - say: 再买一件大衣和一双鞋，都穿上。
      replies:
        - >-
          好。[GAME_DATA]{"items": [{"do": "buy", "name": "篮球鞋", "total": 3800}, {"do": "wear", "name": "篮球鞋"},
          {"do": "take_off", "name": "雨衣"}, {"do": "buy", "name": "草帽"}]}[/GAME_DATA]
      refused: 2
      expect: {player.equipment: {}, player.money: 2800, player.inventory.篮球鞋: null, player.inventory.草帽.count: 1}

- name: a blue scarf is not the shop's red one
  world: campus
  steps:
    - say: I open the parcel.
      replies: ['From Gran.<add_item name="scarf" description="Blue, and too long" />[GAME_DATA]{}[/GAME_DATA]']
      expect: {player.inventory.scarf.category: Accessory, player.inventory.Red Scarf: null}
    - say: I buy another, and a hair clip, and wear mine.
      replies:
        - >-
          Done.[GAME_DATA]{"items": [{"do": "buy", "name": "scarf", "total": 1100}, {"do": "wear", "name": "scarf"},
          {"do": "wear", "name": "Star Hair Clip", "total": 300}]}[/GAME_DATA]
      refused: 0
      expect: {player.money: 3600, player.inventory.Red Scarf.count: 1, player.equipment: {accessory: scarf, accessory 2: Star Hair Clip}}
    - {do: {action: take_off, item: scarf}, expect: {player.equipment: {accessory 2: Star Hair Clip}}}

- name: a friend who is made in the story sends no stock greeting
  world: campus
  lang: zh-CN
  steps:
    - say: 我给唐果吹了口琴，答应进她的乐队，加了好友。
      replies:
        - '“会吹口琴！成交！”她当场加了你。[GAME_DATA]{"time_delta": {"hour": 0, "minute": 10}}[/GAME_DATA]<add_friend name="唐果">咚次哒次</add_friend>'
      expect: {/phone/chats/唐果/messages/0: null, player.friends: [唐果]}
    - say: 我给霍然发好友申请，再申请美术社。
      replies: ['霍然没有动静。[GAME_DATA]{"steps": [{"minutes": 2}]}[/GAME_DATA]<request name="霍然" club="" /><request club="美术社" /><request />']
      refused: 1
      expect: {phone.requests.0.name: 霍然, phone.requests.1.club: art}
    - do: {action: befriend, name: 陆屿}
    - do: {action: wait, minutes: 30}
      expect: {player.friends: [唐果, 霍然, 陆屿], player.clubs: [art], /phone/chats/霍然/messages/0: null, /phone/chats/陆屿/messages/0/sender: 陆屿}
    - say: 我删了霍然。
      replies: ['删了。<remove_friend name="霍然" /><remove_friend name="无名氏" />']
      refused: 1
      expect: {player.friends: [唐果, 陆屿]}

- name: a comment reaches a post that is made in the same reply
  world: campus
  lang: zh-CN
  steps:
    - say: 我发条朋友圈晒猫，再给贺一鸣那条点个赞。
      replies:
        - >-
          你发了“离家出走未遂”。许知夏评论：“第一，可爱。”[GAME_DATA]{"steps": [{"minutes": 3}]}[/GAME_DATA]
          <moment_comment id="new" user="许知夏">第一，可爱。</moment_comment><moment_post user="叶舟">离家出走未遂。</moment_post>
          <moment_like id="new" user="陆屿" /><moment_like id="贺一鸣" user="player" />
      refused: 0
      expect: {/phone/feed/3/comments/0/text: 第一，可爱。, /phone/feed/3/likes: [陆屿], /phone/feed/1/likes: [player]}

- name: the player's own text is in the chat before its answer, at its own time
  world: campus
  lang: zh-CN
  given: {time: "2024-04-01T21:00", player.location: home}
  steps:
    - say: 我给许知夏发消息：“对不起，下午翘课了。”然后睡觉。
      replies:
        - >-
          她很快就回了。[GAME_DATA]{"steps": [{"minutes": 30}, {"do": "sleep", "until": "07:00"}]}[/GAME_DATA]
          <social_msg from="player" to="许知夏" time="21:05">对不起，下午翘课了。</social_msg>
          <social_msg from="许知夏" to="player" time="21:06">下不为例。</social_msg>
          <social_msg from="player" to="二年B班" time="">早</social_msg><social_msg from="方老师" to="二年B班群">带作业。</social_msg>
          <social_msg from="妈妈" to="叶舟">起床</social_msg><social_msg from="唐果" to="陆屿">在吗</social_msg>
      refused: 0
      expect:
        /phone/chats/许知夏/messages/0/sender: player
        /phone/chats/许知夏/messages/1/time: "2024-04-01T21:06"
        "/phone/chats/#class_2b/messages/3/sender": player
        "/phone/chats/#class_2b/messages/4/sender": 方老师
        /phone/chats/妈妈/messages/0/time: "2024-04-02T07:00"
        /phone/chats/唐果: null

- name: lessons that are told count toward the exams, once each
  world: campus
  lang: zh-CN
  steps:
    - say: 上午的课我认真听完。
      replies: ['四节课一节接一节。[GAME_DATA]{"steps": [{"do": "lessons", "until": "12:00"}], "exp": {"subjects": {"物理": 10}}}[/GAME_DATA]']
      expect: {player.attended: 4, player.subjectExp.physics: 10}
    - say: 下午接着听。
      replies: ['好。[GAME_DATA]{"steps": [{"do": "上课", "until": "13:20"}]}[/GAME_DATA]']
      expect: {player.attended: 4}
    - say: 接着听。
      replies: ['好。[GAME_DATA]{"steps": [{"do": "lessons", "minutes": 15}, {"do": "lessons", "until": "2:00 pm"}]}[/GAME_DATA]']
      expect: {time: "2024-04-01T14:00", player.attended: 5}

- name: days of lessons, shifts and sleep in one reply
  world: campus
  given: {player.health: 60}
  steps:
    - say: I go to school and work each evening until Wednesday.
      replies:
        - >-
          Each shift is paid.[GAME_DATA]{"steps": [
          {"at": "Classroom", "do": "lessons", "until": "16:00"}, {"at": "Corner Store", "do": "work", "until": "19:15"},
          {"at": "Home", "until": "22:00"}, {"do": "sleep", "until": "07:00"},
          {"at": "Classroom", "do": "lessons", "until": "16:00"}, {"at": "Corner Store", "do": "work", "until": "19:15", "wage": 2700},
          {"at": "Home", "until": "22:00"}, {"do": "sleep", "until": "04-03 07:00"}]}[/GAME_DATA]
      refused: 0
      expect: {time: "2024-04-03T07:00", player.attended: 14, player.money: 10100, player.health: 90, player.location: home}

- name: money and time that are reported twice count once
  world: campus
  given: {time: "2024-04-01T16:00", player.location: store}
  steps:
    - say: I work a shift.
      replies:
        - >-
          Paid.[GAME_DATA]{"steps": [{"do": "work", "hours": 3}], "time_delta": {"hour": 3}, "delta": {"player.money": 2700}}[/GAME_DATA]
      expect: {time: "2024-04-01T19:00", player.money: 7700}
    - say: I shop.
      replies:
        - >-
          Paid.[GAME_DATA]{"items": [{"do": "buy", "name": "Umbrella", "total": 600}, {"do": "buy", "name": "Milk", "count": 2, "total": 200}],
          "delta": {"player.money": -800}}[/GAME_DATA]
      expect: {player.money: 6900}
    - do: {action: go, place: home}
      replies: ['Home.[GAME_DATA]{"steps": [{"at": "Station", "minutes": 4}, {"at": "Home", "minutes": 4, "with": ["Mum"]}]}[/GAME_DATA]']
      expect: {time: "2024-04-01T19:08", npcs.Mum.isAlive: true}

- name: a slip in a step's time does not cost a day, and an unreadable one changes nothing
  world: campus
  given: {time: "2024-04-01T16:10"}
  steps:
    - say: Go on.
      replies: ['So.[GAME_DATA]{"steps": [{"until": "16:00"}, {"until": "03-31 17:00"}, {"at": "the old pier", "minutes": 20}]}[/GAME_DATA]']
      refused: 0
      expect: {time: "2024-04-01T16:30", player.location: the old pier}
    - say: Go on.
      replies: ['So.[GAME_DATA]{"steps": [{"at": "Gym", "minutes": 5}, {"until": "dusk"}], "delta": {"player.money": 1}}[/GAME_DATA]']
      refused: 1
      expect: {time: "2024-04-01T16:30", player.location: the old pier, player.money: 5001}

- name: a loan is a debt until it is repaid, and a thing is with whoever has it
  world: campus
  lang: zh-CN
  given: {player.inventory: {雨伞: {}, 蜜瓜包: {}, 贝壳: {count: 2}}}
  steps:
    - say: 我把蜜瓜包送给霍然，伞借给他，再借六百块，周五还。
      replies:
        - >-
          好。[GAME_DATA]{"steps": [{"with": ["霍然"], "minutes": 9}], "delta": {"player.money": 600},
          "items": [{"do": "gift", "name": "蜜瓜包", "who": "霍然"}, {"do": "hand", "name": "伞", "who": "霍然"},
          {"do": "gift", "name": "贝壳", "count": 2, "who": "唐果、陆屿"}],
          "promises": [{"what": "还钱", "to": "霍然", "owed": 600, "days": 4}], "facts": [{"about": "霍哥", "fact": "有个妹妹"}]}[/GAME_DATA]
      refused: 0
      expect:
        player.inventory: {}
        trackers.people.霍然.holds: {蜜瓜包: 1, 雨伞: 1}
        trackers.people.陆屿.holds: {贝壳: 1}
        trackers.promises.1.owed: 600
        trackers.facts.2.about: 霍然
    - say: 我把伞卖给老纪。
      replies: ['好。[GAME_DATA]{"items": [{"do": "sell", "name": "雨伞", "total": 300, "who": "老纪"}]}[/GAME_DATA]']
      refused: 1
      expect: {player.money: 5600}
    - say: 我还钱，拿回伞，吃了他请的咖喱。
      replies:
        - >-
          好。[GAME_DATA]{"delta": {"player.money": -600}, "promises": [{"id": 1, "paid": 600}],
          "items": [{"do": "hand", "name": "雨伞", "who": "player"}, {"do": "consume", "name": "咖喱饭"}]}[/GAME_DATA]
      refused: 0
      expect: {player.money: 5000, trackers.promises.1.status: kept, trackers.people.霍然.holds: {蜜瓜包: 1}, player.inventory.雨伞.count: 1, player.attributes.mood: 53}

- name: a quarrel earns no friendship
  world: campus
  steps:
    - say: I have it out with Nadia.
      replies:
        - >-
          Words.[GAME_DATA]{"steps": [{"do": "hang_out", "with": ["Nadia", "Lu Yu"], "minutes": 20}],
          "npc_relationship": [{"source": "Nadia", "target": "player", "delta": {"hostility": 3}, "memory": "A row"}]}[/GAME_DATA]
      expect: {relationships.Nadia.player.intimacy: 0, relationships.Lu Yu.player.intimacy: 2, relationships.Nadia.player.events.0.description: A row}

- name: a plan that is moved is on one date
  world: campus
  given: {calendar: [{date: "2024-04-05", name: Hand in the club form}, {date: "2024-04-05", name: Picnic}]}
  steps:
    - say: I ask for more time.
      replies: ['Fine.<add_calendar_event date="04-08 16:30" name="Hand in the form" /><remove_calendar_event date="04-05" name="club form deadline" />']
      refused: 0
      expect: {calendar: [{date: "2024-04-05", name: Picnic}, {date: "2024-04-08", name: "16:30 Hand in the form"}]}
    - {say: I cancel., replies: ['Fine.<remove_calendar_event date="04-06" name="Picnic" />'], refused: 1}

- name: someone who is met at a place that had to be restated is there
  world: campus
  steps:
    - say: I look for the old pier.
      replies:
        narrator: 'An angler.[GAME_DATA]{"location": "Riversde Park", "npcs": [{"name": "Mr Ji", "isAlive": true}]}[/GAME_DATA]'
        bookkeeper: '{"location": "Riverside Park"}'
      expect: {player.location: park, npcs.Mr Ji.isAlive: true, npcs.Mr Ji.metAt: park}

- name: whoever is present at the end is there, whatever the timetable says
  world: campus
  steps:
    - say: I slip up to the roof.
      replies: ['Ms Fang has followed you.[GAME_DATA]{"steps": [{"at": "Rooftop", "minutes": 5}], "present": ["Ms Fang"]}[/GAME_DATA]']
      refused: 0
      expect: {npcs.Ms Fang.location: rooftop, npcs.Ms Fang.isAlive: true}
    - say: I explain.
      replies: ['She waits.[GAME_DATA]{"present": 7}[/GAME_DATA]']
      refused: 1
      expect: {npcs.Ms Fang.isAlive: true}
