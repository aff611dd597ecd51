# Off-menu play, in which the books must agree with the story.
- name: a refused craft leaves the finds
  world: survival
  lang: en
  steps:
  - say: I comb the tideline, then lash my knife to a driftwood pole to make a spear.
    replies:
      narrator: |-
        You find a rope and a flask, and lash the knife to a pole. It is a spear.
        <ActionResult>
        time: 06:00→07:30
        </ActionResult>
      bookkeeper:
      - '{"gain": [{"item": "Nylon Rope", "count": 1, "source": "found"}, {"item": "Steel Flask", "count": 1, "source": "found"}, {"item": "Wood", "count": 1, "source": "found"}], "crafted": [{"item": "Spear"}],
        "lose": [{"item": "Knife"}]}'
      - '{"gain": [{"item": "Nylon Rope", "count": 1, "source": "found"}, {"item": "Steel Flask", "count": 1, "source": "found"}, {"item": "Spear", "count": 1, "source": "found"}], "lose": [{"item": "Knife"}]}'
    expect:
      /bag/Nylon Rope/count: 1
      /bag/Steel Flask/count: 1
      /bag/Spear/count: 1
      /gear/Knife: null
- name: what is eaten and what is lost add up
  world: survival
  lang: en
  steps:
  - say: I butcher the boar.
    replies:
      narrator: |-
        You get six cuts.
        <ActionResult>
        time: 06:00→07:00
        </ActionResult>
      bookkeeper: '{"gain": [{"item": "Boar Meat", "count": 6, "source": "found", "food": true}]}'
    expect:
      /bag/Boar Meat/count: 6
  - say: I roast three cuts, eat two, and smoke the rest.
    replies:
      narrator: |-
        You eat two, keep one roast, and smoke three.
        <ActionResult>
        time: 07:00→09:00
        </ActionResult>
      bookkeeper: '{"gain": [{"item": "Roast Boar", "count": 1, "source": "found", "food": true}, {"item": "Smoked Boar", "count": 3, "source": "found", "food": true}], "ate": [{"item": "Boar Meat", "count":
        2}], "lose": [{"item": "Boar Meat", "count": 4}]}'
    expect:
      /bag/Boar Meat: null
- name: a refused purchase does not return as a find
  world: survival
  lang: en
  seed: 20211317937597
  steps:
  - say: I buy the cheapest thing on the brass plate.
    replies:
      narrator: |-
        For a single point, you buy the Far Harbour Undying Ember.
        <ActionResult>
        time: 06:00→06:10
        bought: Far Harbour Undying Ember, 1
        </ActionResult>
      bookkeeper: '{"gain": [{"item": "Undying Ember", "count": 1, "source": "bought from the brass plate"}]}'
    expect:
      /bag/Undying Ember: null
- name: gather and build in one turn
  world: survival
  lang: en
  steps:
  - say: I gather deadwood and stones, and make a campfire.
    replies:
      narrator: |-
        You gather wood and stones, and the campfire catches.
        <ActionResult>
        time: 06:00→08:00
        project: new:Campfire; advance:Campfire 0%→100%
        </ActionResult>
      bookkeeper: '{"gain": [{"item": "Wood", "count": 6, "source": "found"}, {"item": "Stone", "count": 6, "source": "found"}], "patch": [{"op": "insert", "path": "/devices/Campfire", "value": {"description":
        "A fire in a ring of stones"}}]}'
    refused: 0
    expect:
      /bag/Wood/count: 3
      /bag/Stone/count: 3
      /projects/Campfire: null
      /devices/Campfire/comfort: 10
- name: a lean-to is not held to the recipe of a shelter
  world: survival
  lang: en
  given:
    /bag/Wood:
      數量: 4
  steps:
  - say: I throw together a lean-to of pine boughs.
    replies:
      narrator: |-
        The lean-to is a fallen trunk and a dozen boughs.
        <ActionResult>
        time: 06:00→08:00
        project: new:Lean-to; advance:Lean-to 0%→100%
        </ActionResult>
      bookkeeper: '{"activity": {"kind": "work"}}'
    refused: 0
    expect:
      /devices/Lean-to/comfort: 20
      /bag/Wood/count: 4
- name: finish and check in one turn
  world: survival
  lang: en
  steps:
  - say: We start a raft.
    replies:
      narrator: |-
        By noon there is a frame.
        <ActionResult>
        time: 06:00→10:00
        project: new:Raft; advance:Raft 0%→35%
        </ActionResult>
      bookkeeper: '{}'
  - say: We finish the raft before dark.
    replies:
      narrator:
      - |-
        The deck is on. All that is left is to push it off.
        <check who="Sam" attribute="Intellect" skill="Building" difficulty="50" project="Raft" />
      - |-
        It floats.
        <ActionResult>
        time: 10:00→13:00
        project: advance:Raft 35%→100%
        </ActionResult>
      bookkeeper: '{}'
    refused: 0
  seed: 1
- name: improvised water is water
  world: survival
  lang: en
  steps:
  - say: I refill the bottle.
    replies:
      narrator: |-
        You fill it at the lake.
        <ActionResult>
        time: 06:00→06:05
        </ActionResult>
      bookkeeper: '{"gain": [{"item": "Lake Water (unboiled)", "count": 1, "source": "found", "food": true}]}'
  - say: I boil the lake water and drink it.
    replies:
      narrator: |-
        You drink it.
        <ActionResult>
        time: 06:05→06:20
        </ActionResult>
      bookkeeper: '{"ate": [{"item": "Lake Water (unboiled)"}]}'
    expect:
      /body/water: 100
      /body/fullness: 65
- name: each goal has its own place
  world: survival
  lang: en
  seed: 6
  steps:
  - say: I walk to the lake and meet Marit.
    replies:
      narrator: |-
        Marit joins you.
        <ActionResult>
        time: 06:00→07:00
        place: Still Lake
        </ActionResult>
      bookkeeper: '{"patch": [{"op": "insert", "path": "/companions/Marit", "value": {}}]}'
  - say: I ask Marit what happened on the ferry.
    replies:
      narrator: |-
        She confesses.
        <ActionResult>
        time: 07:00→08:00
        quest: dilemma: Marit disconnected the bilge alarm
        </ActionResult>
      bookkeeper: '{}'
      author: '{"quests": [{"kind": "Dilemma", "name": "The Silent Alarm", "description": "Marit has told you what she did.", "requirements": [{"text": "Talk it through with Marit", "target": 1, "deed":
        "talk", "thing": ""}], "advanced": [{"text": "Visit the wreck together", "target": 1, "deed": "visit", "thing": "Wreck"}]}], "goods": []}'
  - say: I tell her I forgive her.
    replies:
      narrator: |-
        You talk it through.
        <ActionResult>
        time: 08:00→08:30
        </ActionResult>
      bookkeeper: '{"progress": [{"quest": "Dilemma", "goal": "Goal 1", "amount": 1}]}'
    refused: 0
- name: companion leaves
  world: survival
  lang: zh-CN
  setup:
    company: companion
  steps:
  - say: 她说要自己去气象站住，我没拦她。
    replies:
      narrator: |-
        麦芮的背影进了树林，没有回头。
        <ActionResult>
        时间推进: 06:00→06:30
        </ActionResult>
      bookkeeper: '{"patch": [{"op": "insert", "path": "/同伴/麦芮/位置", "value": "废弃气象站"}]}'
    refused: 0
    expect:
      /同伴/麦芮/位置: 废弃气象站
- name: found camp and store
  world: survival
  lang: zh-CN
  steps:
  - say: 我把空地收拾成营地，饼干存在那里。
    replies:
      narrator: |-
        你垒了个石龛，把三块饼干塞进去。
        <ActionResult>
        时间推进: 06:00→07:00
        </ActionResult>
      bookkeeper:
      - '{"transfer": [{"item": "压缩饼干", "count": 3, "from": "阿岚", "to": "营地"}], "patch": [{"op": "insert", "path": "/营地/砾石滩营地", "value": {}}]}'
      - '{"transfer": [{"item": "压缩饼干", "count": 3, "from": "阿岚", "to": "营地"}], "patch": [{"op": "insert", "path": "/营地/砾石滩营地", "value": {}}]}'
    refused: 0
    expect:
      /攜帶物品/压缩饼干: null
      /營地/砾石滩营地/食物/压缩饼干/數量: 3
- name: eight mussels are a snack
  world: survival
  lang: zh-CN
  steps:
  - say: 我撬几个贻贝吃。
    replies:
      narrator: |-
        你吃了八个小贻贝。
        <ActionResult>
        时间推进: 06:00→07:00
        </ActionResult>
      bookkeeper: '{"gain": [{"item": "贻贝", "count": 8, "source": "采集", "food": true}], "ate": [{"item": "贻贝", "count": 8}]}'
    expect:
      /狀態/生效效果: []
      /生理/飽腹感: 82
      /生理/脂肪: 12000
- name: a quarrel earns no friendship
  world: survival
  lang: zh-CN
  setup:
    company: companion
  steps:
  - say: 我跟麦芮大吵一架。
    replies:
      narrator: |-
        你的话一句比一句重，她不再看你。
        <ActionResult>
        时间推进: 06:00→06:30
        关系更新: 麦芮 → 决裂
        </ActionResult>
      bookkeeper: '{"companion": [{"name": "麦芮", "talked": true}]}'
    expect:
      /同伴/麦芮/技能/友谊/當前經驗: 0
- name: what she builds stands where she is
  world: survival
  lang: zh-CN
  setup:
    company: companion
  steps:
  - say: 麦芮留在海滩生火，我去潮池。
    replies:
      narrator: |-
        你到了潮池。身后的砾石滩升起一缕烟，麦芮把火生着了。
        <ActionResult>
        时间推进: 06:00→07:30
        地点变化: 潮池
        </ActionResult>
      bookkeeper: '{"steps": [{"do": "travel", "until": "07:30", "at": "潮池", "who": ["阿岚"]}, {"do": "work", "until": "07:30", "at": "砾石滩", "who": ["麦芮"]}], "built": [{"name": "篝火", "who": "麦芮"}]}'
    expect:
      /捷徑或大型裝置/篝火/位置: 砾石滩
      /同伴/麦芮/位置: 砾石滩
- name: a coat that is handed over is worn
  world: survival
  lang: zh-CN
  setup:
    company: companion
  steps:
  - say: 我把外套脱给麦芮穿。
    replies:
      narrator: |-
        她穿上外套，把拉链拉到下巴。
        <ActionResult>
        时间推进: 06:00→06:10
        </ActionResult>
      bookkeeper: '{"transfer": [{"item": "外套", "from": "阿岚", "to": "麦芮"}], "did": [{"what": "wore", "thing": "外套", "who": "麦芮"}]}'
    expect:
      /同伴/麦芮/裝備/外套/數量: 1
- name: work then sleep
  world: survival
  lang: zh-CN
  given:
    /系統/當前時間: '14:00'
  steps:
  - say: 我叉一下午鱼，晚上十点睡到天亮。
    replies:
      narrator: |-
        你在潮池站到天黑，十点躺下，六点醒来。
        <ActionResult>
        时间推进: 14:00→06:00
        </ActionResult>
      bookkeeper: '{"steps": [{"do": "work", "until": "22:00"}, {"do": "sleep", "until": "06:00"}]}'
    expect:
      /生理狀態/已睡: 8
