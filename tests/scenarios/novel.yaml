- name: who holds a thing follows the story
  world: novel
  lang: zh-CN
  steps:
    - say: 我把木匣交给葛三爷。
      replies:
        narrator: "【世界回应】\n葛三爷接过木匣，塞进蓑衣底下。\n【你的处境】\n木匣在葛三爷那里。"
        bookkeeper: '{"elapsed": 1, "belongings": [{"item": "木匣", "from": "沈砚秋", "to": "葛三爷"}]}'
      refused: 0
      expect: {trackers.people.葛三爷.holds.木匣: 1, trackers.people.沈砚秋.holds: {旧刀: 1}}

- name: someone new at the player's own place is present
  world: novel
  lang: zh-CN
  steps:
    - say: 我和葛三爷去河滩。
      replies:
        narrator: "【世界回应】\n一个团丁提灯迎上来：“小的赵四。”\n【你的处境】\n赵四挡在路上。"
        bookkeeper: '{"elapsed": 5, "place": "河滩", "people": [{"name": "赵四", "role": "巡河团丁", "place": "河滩"}], "present": ["葛三爷"]}'
      refused: 0
      expect: {present: [沈砚秋, 葛三爷, 赵四], people.柳生.place: 青石渡客店}

- name: a known person's new role is kept
  world: novel
  lang: zh-CN
  steps:
    - say: 三个月后，我去看孟掌柜。
      replies:
        narrator: "【世界回应】\n孟掌柜卖了店，如今摆着面摊。\n【你的处境】\n面摊冒着热气。"
        bookkeeper: '{"elapsed": 130000, "people": [{"name": "孟掌柜", "role": "面摊老板"}]}'
      refused: 0
      expect: {people.孟掌柜.role: 面摊老板}

- name: a secret that is told to the whole room is out
  world: novel
  lang: zh-CN
  steps:
    - say: 我逼柳生当众说出身份。
      replies:
        narrator: "【世界回应】\n“我是按察司的密探，跟了这趟镖五天。”柳生说。\n【你的处境】\n满屋的人都听见了。"
        bookkeeper: '{"elapsed": 2, "learned": [{"who": ["沈砚秋", "孟掌柜", "葛三爷", "柳生"], "fact": "柳生是按察司的密探，已经跟踪这趟镖五天"}]}'
      refused: 0
      expect: {people.柳生.hides: []}

- name: a wound changes what a person can do
  world: novel
  lang: zh-CN
  steps:
    - say: 我扑向柳生。
      replies:
        narrator: "【世界回应】\n柳生一拧，咔的一声，你的右臂断了。\n【你的处境】\n右臂垂着，再也提不起刀。"
        bookkeeper: '{"elapsed": 1, "conditions": [{"name": "右臂骨折", "effect": "不能使刀", "days": 60}]}'
      refused: 0
      expect: {people.沈砚秋.can: [夜里赶路]}
    - say: 三个月后，我拆了夹板。
      replies: {narrator: 夹板落在地上。, bookkeeper: '{"elapsed": 130000}'}
      expect: {people.沈砚秋.can: [夜里赶路, 使刀], people.沈砚秋.cannot: [游泳, 开锁]}

- name: a departure from the book is no fault to put right
  world: novel
  lang: zh-CN
  steps:
    - say: 我当众指出柳生的靴子是干的。
      replies:
        narrator: "【世界回应】\n柳生脸色一变。\n【你的处境】\n孟掌柜、葛三爷、柳生都看着你。"
        bookkeeper: '{"elapsed": 3, "departures": [{"what": "沈砚秋先揭穿了柳生"}], "outcome": {"result": "柳生被揭穿"}}'
      refused: 0
      expect: {findings: [], departures.0.what: 沈砚秋先揭穿了柳生}
