- name: direct messages
  world: campus
  lang: zh-CN
  steps:
    - say: 看手机
      replies:
        - >-
          手机响了。<social_msg from="xu_zhixia">一、放学别走。</social_msg><social_msg from="n7" name="新同学">你好</social_msg>
          [GAME_DATA]{"npcs": {"name": "新同学"}}[/GAME_DATA]
      prose: 手机响了。
      refused: 0
      expect: {phone.chats.许知夏.messages.0.text: 一、放学别走。, phone.chats.新同学.messages.0.sender: 新同学, player.friends: []}
    - say: 再看
      replies: ['没有。<social_msg from="陌生人">嗨</social_msg><social_msg from="唐果"></social_msg><social_msg from="玩家">嗨</social_msg>']
      refused: 2
      expect: {phone.chats.陌生人.messages.0.text: 嗨, phone.chats.唐果: null}

- name: group chats
  world: campus
  lang: zh-CN
  steps:
    - say: 进群
      replies:
        - >-
          好。<join_group name="周末补习小组" members="知夏，陆屿、张三, 叶舟" id="study" />
          <group_msg group="补习小组" sender="张三">大家好</group_msg>
          <group_msg group="周末补习小组群" sender="Lu Yu">到</group_msg>
          <social_msg from="study" sender="许知夏">开始吧</social_msg>
      refused: 0
      expect:
        "/phone/chats/#study/members": {许知夏: 0, 陆屿: 0, 张三: 0}
        "/phone/chats/#study/messages/2/sender": 许知夏
    - say: 再拉人
      replies: ['好。<join_group name="周末补习小组" members="白露" />']
      expect: {"/phone/chats/#study/members/白露": 3}
    - say: 看群
      replies:
        - >-
          嗯。<group_msg group="没有这个群" sender="张三">嗨</group_msg><group_msg group="补习" sender="唐果">嗨</group_msg>
          <join_group name="空群" members="" /><join_group name="别的群" members="唐果" id="study" />
      refused: 4
      expect: {"/phone/chats/#study/messages/3": null}

- name: a text awaits an answer until it gets one, or is left on read
  world: campus
  given: {player.friends: [Lu Yu]}
  steps:
    - {do: {action: text, to: Lu Yu, text: "Rain?"}, expect: {time: "2024-04-01T08:01", phone.chats.Lu Yu.messages.0.read: false}}
    - say: Wait.
      replies: ['No.<social_status name="Lu Yu">hold</social_status><social_status id="lu_yu" />']
      refused: 0
      expect: {phone.chats.Lu Yu.messages.0.read: false}
    - say: Wait.
      replies: ['No.<social_status name="Lu Yu">maybe</social_status><social_status name="Nemo">pass</social_status>']
      refused: 2
    - say: Wait.
      replies: ['No.<social_status id="lu_yu"> PASS </social_status>']
      expect: {phone.chats.Lu Yu.messages.0.read: true, phone.chats.Lu Yu.messages.1: null}
    - do: {action: text, to: Lu Yu, text: "Well?"}
      replies: {Lu Yu: "<CTRL:NO_REPLY>"}
      expect: {phone.chats.Lu Yu.messages.1.read: true, phone.chats.Lu Yu.messages.2: null}
    - do: {action: text, to: Lu Yu, text: "Please?"}
      replies: {Lu Yu: "Lu Yu: 60%."}
      expect: {phone.chats.Lu Yu.messages.3.text: 60%.}
    - reroll: true
      replies: {Lu Yu: 70%.}
      expect: {phone.chats.Lu Yu.messages.3.text: 70%., phone.chats.Lu Yu.messages.4: null}
    - {do: {action: text, to: Tang Guo, text: Hi}, refused: 1}
    - {do: {action: wait, minutes: 900}}
    - {do: {action: text, to: Lu Yu, text: "Up?"}, replies: {Lu Yu: "No."}, prose: ""}

- name: friends
  world: campus
  steps:
    - say: Swap numbers.
      replies: ['Done.<add_friend name="Sam Reed" avatar="https://x.example/a.png">Gone fishing</add_friend><add_friend name="Zhixia" /><add_friend name="Zhixia" />']
      refused: 0
      expect:
        player.friends: [Sam Reed, Xu Zhixia]
        npcs.Sam Reed.signature: Gone fishing
        npcs.Sam Reed.avatar: ""
        npcs.Xu Zhixia.signature: 1. Be on time.
        phone.chats.Xu Zhixia.messages.1: null
    - do: {action: befriend, name: Huo Ran}
      replies: ['He glares.<reject_friend name="Huo Ran" reason="No phone." />']
      refused: 0
      expect: {phone.requests: [], player.friends.2: null}
    - say: Again.
      replies: ['No.<add_friend name="Robin" /><reject_friend name="Zhixia" />']
      refused: 2

- name: the rules answer a request that the story leaves open
  world: campus
  given: {relationships.Huo Ran.player: {hostility: 20}, relationships.Nadia.player: {intimacy: 15}}
  steps:
    - {do: {action: befriend, name: Huo Ran}}
    - {do: {action: befriend, name: Nadia}}
    - {do: {action: befriend, name: Nadia}, refused: 1}
    - {do: {action: apply, club: music}, expect: {player.friends: [], player.clubs: []}}
    - {do: {action: wait, minutes: 30}, expect: {player.friends: [Nadia], player.clubs: [music], phone.requests: []}}
    - {do: {action: invite, club: music, name: Nadia}}
    - {do: {action: invite, club: music, name: Qin Mo}}
    - {do: {action: invite, club: art, name: Qin Mo}, refused: 1}
    - {do: {action: wait, minutes: 30}, expect: {clubs.music.members: [Tang Guo, Nadia]}}

- name: the feed
  world: campus
  steps:
    - say: Scroll.
      replies:
        - >-
          News.<moment_post from="song_zhi" name="Song Zhi">SCOOP</moment_post><moment_post user="Nadia">Hello</moment_post>
          <moment_like id="p4" user="Lu Yu" /><moment_like id="p4" user="lu_yu" /><moment_comment id="4" user="Huo Ran">What.</moment_comment>
      refused: 0
      expect:
        phone.feed.3.likes: [Lu Yu]
        phone.feed.3.comments: [{sender: Huo Ran, text: What.}]
        phone.feed.4.author: Nadia
    - say: Scroll.
      replies: ['No.<moment_post user="everyone">Hi</moment_post><moment_like id="p44" user="Lu Yu" /><moment_comment id="p4" user="everyone">Hi</moment_comment>']
      refused: 3
    - {do: {action: like, post: p5}, expect: {phone.feed.4.likes: [player]}}
    - do: {action: comment, post: p5, text: Hello yourself}
      replies: {Nadia: Thank you very many.}
      expect: {phone.feed.4.comments.1: {sender: Nadia, text: Thank you very many.}}

- name: the calendar
  world: campus
  lang: zh-CN
  given: {time: "2024-12-30T10:00"}
  steps:
    - say: 约好了
      replies: ['好。<add_calendar_event date="2024-12-31" name="敲钟" /><add_calendar_event date="1月2日" name="滑冰" />']
      expect: {calendar: [{date: "2024-12-31", name: 敲钟}, {date: "2025-01-02", name: 滑冰}]}
    - say: 再约
      replies: ['好。<add_calendar_event date="2024-04-01" name="过去" /><add_calendar_event date="02-30" name="没有" /><add_calendar_event date="改天" name="没准" />']
      refused: 3
    - {do: {action: plan, text: 2/29 闰日}, expect: {calendar.2: {date: "2028-02-29", name: 闰日}}}
    - {do: {action: plan, text: 野餐}, refused: 1}

- name: clubs
  world: campus
  steps:
    - say: Join.
      replies: ['In, and in its chat.<join_club id="basketball" /><join_club id="篮球社" /><reject_club id="music" from="Tang Guo" reason="Full." />[GAME_DATA]{"delta": {"clubs.basketball.activity": 70}}[/GAME_DATA]']
      refused: 0
      expect: {player.clubs: [basketball], clubs.basketball.activity: 100, "/phone/chats/#basketball/members": {Jiang Wan: 0, He Yiming: 0}}
    - say: Invite them.
      replies: ['So.<club_invite_accept id="basketball" name="Huo Ran" /><club_invite_reject id="basketball" name="Bai Lu" reason="No." />']
      refused: 0
      expect: {clubs.basketball.members: [Jiang Wan, He Yiming, Huo Ran]}
    - say: More.
      replies:
        - >-
          No.<join_club id="Basketbal Club" /><reject_club id="basketball" /><leave_club id="music" />
          <club_invite_accept id="basketball" name="Ms Fang" /><club_invite_reject id="basketball" name="He Yiming" />
      refused: 5
    - {do: {action: practise, club: basketball}, refused: 1}
    - {do: {action: wait, minutes: 480}}
    - {do: {action: practise, club: basketball}, expect: {player.location: gym, time: "2024-04-01T17:06"}}
    - {do: {action: practise, club: basketball}, refused: 1}
    - say: Quit.
      replies: ['Out.<leave_club id="basketball" /><group_msg group="Basketball" sender="Jiang Wan">Why.</group_msg>']
      refused: 1
      expect: {player.clubs: []}

- name: ghost stories
  world: campus
  steps:
    - {do: {action: investigate, rumour: thirteenth_shelf}, refused: 1}
    - say: Look.
      replies: ['No.<event_involved id="last_train" />']
      refused: 1
    - say: Count.
      replies: ['Thirteen.<event_involved id="thirteenth_shelf" />']
      refused: 0
      expect: {events.active.thirteenth_shelf: null, events.met.thirteenth_shelf.name: The Thirteenth Shelf}

- name: lessons, exams and work
  world: campus
  steps:
    - {do: {action: attend}, expect: {time: "2024-04-01T09:00", player.attended: 1}}
    - {do: {action: attend, until_break: true}, expect: {time: "2024-04-01T12:00", player.attended: 4}}
    - {do: {action: attend}, refused: 1}
    - {do: {action: go, place: cafeteria}}
    - {do: {action: work, job: dishes}, refused: 1}
    - {do: {action: wait, minutes: 240}}
    - {do: {action: work, job: dishes}, expect: {player.money: 5700, player.health: 96, player.skillExp.cooking: 20}}
    - {do: {action: work, job: shelves}, refused: 1}
    - {do: {action: go, place: cafe}}
    - {do: {action: work, job: tables}, refused: 1}
    - say: Skip ahead.
      replies: ['Summer.[GAME_DATA]{"time_delta": {"day": 110}}[/GAME_DATA]']
      expect: {player.grades.0.day: "2024-05-22", player.grades.1.day: "2024-07-12", player.grades.2: null, player.attended: 0}

- name: clothes and presents
  world: campus
  given: {player.inventory: {Duffle Coat: {}, Beret: {}, Pen: {count: 2}, Milk: {}}}
  steps:
    - {do: {action: wear, item: Milk}, refused: 1}
    - {do: {action: wear, item: Duffle Coat}}
    - {do: {action: wear, item: Beret}, expect: {player.equipment: {coat: Duffle Coat, hat: Beret}}}
    - {do: {action: hang_out, name: Zhixia}, expect: {relationships.Xu Zhixia.player.intimacy: 3}}
    - {do: {action: hang_out, name: Zhixia}, expect: {relationships.Xu Zhixia.player.intimacy: 3}}
    - {do: {action: gift, item: Pen, to: Zhixia}, expect: {relationships.Xu Zhixia.player.intimacy: 10}}
    - {do: {action: gift, item: Pen, to: Zhixia}, refused: 1, expect: {player.inventory.Pen.count: 1}}
    - {do: {action: gift, item: Pen, to: Grandpa Ge}, refused: 1}
    - {do: {action: gift, item: Beret, to: Lu Yu}, expect: {relationships.Lu Yu.player.intimacy: 2, player.equipment: {coat: Duffle Coat}}}
    - {do: {action: take_off, item: Duffle Coat}, expect: {player.equipment: {}}}

- name: the scene beats an errand, which beats a festival, which beats the schedule
  world: campus
  given: {time: "2024-04-07T10:30", player.location: store}
  steps:
    - say: Wait.
      replies:
        - >-
          So.[GAME_DATA]{"time_delta": {"hour": 1}, "npcs": {"name": "Nadia", "isAlive": true},
          "npc_move": [{"name": "Nadia", "location": "gym", "duration": 1}, {"name": "Lu Yu", "location": "gym", "duration": 1}]}[/GAME_DATA]
      expect: {npcs.Nadia.location: store, npcs.Lu Yu.location: gym, npcs.Qin Mo.location: park}
    - {do: {action: wait}, expect: {npcs.Lu Yu.location: park}}
    - say: Wait.
      replies:
        - >-
          No.[GAME_DATA]{"npcs": {"name": "Robin"}, "npc_move": {"name": "Lu Yu", "location": "Libary", "duration": 1},
          "npc_mood": {"name": "Lu Yu", "mood": "peckish"}}[/GAME_DATA]
      refused: 2

- name: a plan takes a month's name, keeps its punctuation, and can be cancelled
  world: campus
  steps:
    - {do: {action: plan, text: "４月５日，野餐，带伞！"}, expect: {calendar.0: {date: "2024-04-05", name: 野餐，带伞！}}}
    - {do: {action: plan, text: 12 apr Marathon}, expect: {calendar.1: {date: "2024-04-12", name: Marathon}}}
    - {do: {action: plan, text: 12 Marathons}, refused: 1}
    - say: Agree.
      replies: ['Good.<add_calendar_event date="March 3rd, 2025" name="Recital" /><add_calendar_event date="April" name="Vague" />']
      refused: 1
      expect: {calendar.2: {date: "2025-03-03", name: Recital}}
    - {do: {action: unplan, date: "2024-04-12", name: Marathon}, expect: {calendar.1.name: Recital}}
    - {do: {action: unplan, date: "2024-04-12", name: Marathon}, refused: 1}
