# A model-written game, with model-labelled expectations.
# The books are as they came. It ends at turn 18, since the later turns only made up for rope that was not credited.
name: survival8zh
world: survival
lang: zh-CN
seed: 457458827
setup:
  setting:
    setting: |
      world: survival
      title: 云岭茶场
      blurb: 山洪卷走了唯一的吊桥，你浑身湿透，身后只有一座荒了十九年的茶场。天快黑时，场里的出工钟响了，而门前那条本该暴涨的溪水，正在一点点变浅。
      without: {seasons: [spring, autumn, winter], skies: [snow, blizzard]}
    items: |
      - {id: bamboo, name: 龙竹, weight: 1.5}
      - {id: fibre, name: 棕皮}
      - {id: tea_leaf, name: 大叶茶青, weight: 0.1}
      - id: shoot
        name: 甜笋
        kind: food
        weight: 0.4
        food: {fullness: 14, carbs: 150, vitamins: 6, water: 8, keeps: 3}
      - id: plantain
        name: 芭蕉
        kind: food
        weight: 0.3
        food: {fullness: 18, carbs: 230, nitrogen: 0, vitamins: 7, keeps: 4, tasty: true}
      - id: jizong
        name: 鸡枞
        kind: food
        weight: 0.2
        food: {fullness: 10, carbs: 100, nitrogen: 2, keeps: 1.5, raw: true}
      - id: soup
        name: 竹筒鸡枞汤
        kind: food
        food: {fullness: 35, carbs: 400, nitrogen: 3, vitamins: 8, water: 25, keeps: 1, tasty: true}
      - id: machete
        name: 缠藤砍刀
        kind: tool
        weight: 0.9
        bonus: {foraging: 10, building: 5}
      - {id: cape, name: 蓑衣, kind: clothing, weight: 1.5, warmth: 5}
      - {id: logbook, name: 七九年值班日志, kind: curio, weight: 0.3}
    places: |
      - id: yard
        name: 茶场晒坪
        about: 半截炮弹壳吊在梨树上当钟，浑身是锈，只有敲的那一处锃亮。门前小溪的水线比昨天低了一掌。
        yields: [wood, stone, greens, water]
        paths: {factory: 1, grove: 1, terrace: 1, bridge: 2}
        water: true
        danger: 5
        site: 12
      - id: factory
        name: 揉茶车间
        about: 揉捻机里长出了蕨。光荣榜上第一张照片被人撕掉，又用饭粒粘了回去。
        yields: [scrap, wire, cloth, charcoal, plank]
        roof: true
        danger: 12
        site: 17
        degrees: 2
      - id: grove
        name: 龙竹箐
        about: 碗口粗的竹子在雨里互相磕碰，当年知青刻的回城日期已经发黑。箐边的棕树被剥得整整齐齐。
        yields: [bamboo, shoot, fibre, plantain, wood]
        paths: {hut: 2}
        water: true
        danger: 10
      - id: terrace
        name: 七号茶坡
        about: 茶树疯长到两人高，唯独一垄还修得齐腰。垄头木牌写着：叶秀兰，欠工一日。
        yields: [tea_leaf, jizong, herbs, clay]
        paths: {forest: 2}
        danger: 12
      - id: bridge
        name: 断桥头
        about: 只剩一根钢缆在红浪里抽打。雨小的时候，听得见下游小学做操的喇叭声。
        yields: [fish, wire, flint, wood]
        water: true
        danger: 30
        site: 3
      - id: hut
        name: 守山人窝棚
        about: 墙上按日记着水位，到上个月为止。搪瓷缸上的“场长”二字被刀刮过，底下压着字条：听见钟响就跑，莫上山。
        yields: [beans, salt, rope, egg]
        paths: {sluice: 3}
        roof: true
        danger: 20
        site: 14
      - id: forest
        name: 古茶林
        about: 八百年的茶树挂满松萝，一道新裂缝从根间穿过。两岸绷着的树根像琴弦，夜里一根根地断。
        yields: [tea_leaf, jizong, meat, herbs, hide]
        paths: {sluice: 2}
        mountain: true
        danger: 38
        site: 5
      - id: sluice
        name: 黑龙潭闸房
        about: 滑坡堵住了潭口，水已舔到窗台。闸轮上缠着一根褪色的红头绳，梁上吊着一只封了蜡的茶叶筒。
        yields: [fish, scrap, glass, stone]
        water: true
        roof: true
        mountain: true
        danger: 50
        site: 4
    climate: |
      seasons: [{id: summer, name: 雨季, temperature: 18, first_light: 6, light_hours: 14}]
      skies:
        - {id: drizzle, name: 绵雨, often: 6}
        - {id: downpour, name: 瓢泼大雨, often: 4}
        - {id: fog, name: 山雾, often: 3}
    start: |
      place: yard
      opening: |-
        吊桥是在你身后断的。{name}，你抱着测绘包爬回云岭茶场的晒坪，包里那张注销表已经泡软，只差你签个名，这地方就从地图上没了。

        雨顺着领口往里灌。山里入夜冷得快，天黑前你得找到干柴、生起火，再寻一处不漏雨的地方。干粮只够一天。

        当，当，当。梨树上的炮弹壳响了，树下没有人。你低头看门前的小溪：下了三天暴雨，水反倒浅了。那些水去了哪里？

        窗台上一台红灯牌半导体沙沙地亮起来，电池仓是空的。一个女声说：“云岭茶场广播站，现在派工。新来的同志，请先生火。工分照记。时间不多了。”
      premise: 1998年雨季，滇南哀牢山。玩家是县里的测绘员，来给荒废十九年的云岭茶场销户，被山洪困住。后山的堰塞湖正在上涨，下游有一所小学。
      tone: 克制、潮湿、具体，多写声音和气味。怪事平平常常地发生。半导体用七十年代的广播腔，偶尔漏出一句心里话。
      counter: 半导体
      bag: {biscuit: 3, water: 2, flint: 1}
      gear: [jacket, boots, knife, compass]
      hour: 15
      season: summer
      sky: drizzle
      companion:
        name: 罗春梅
        portrayal: 三十二岁的乡邮员，给你带路。嘴快，认得每一种菌子，紧张时就搓邮包带。她想找到失踪的父亲，又不愿别人翻他的旧账。
        greeting: 带路的{name}拧着裤脚的水，听见广播里的声音，手停住了。
        skills: {foraging: 15, cooking: 10}
        scenes:
          - theme: 汇款单
            text: 十九年来，每月有人给叶家汇五块钱，不留名。单子是她送的，她认得那是父亲的字。上个月，汇款断了。
          - theme: 那一夜
            text: 十三岁那年，是叶秀兰把她背过了吊桥，又转身上山。后来调查组来问，父亲让她说没看见。
      pet:
        name: 老黄
        kind: 土狗
        greeting: 一条土狗从屋檐下钻出来，项圈上烙着“{name}”。它闻闻你，又朝后山望。
    recipes: |
      - id: soup
        needs: {jizong: 2, shoot: 1, bamboo: 1}
        skill: cooking
        minutes: 40
        fire: true
      - {id: cape, needs: {fibre: 5}, minutes: 150}
      - id: machete
        needs: {scrap: 2, wood: 1, fibre: 1}
        minutes: 120
        fire: true
        complex: true
      - {id: tea, needs: {tea_leaf: 1, water: 1}, skill: cooking, minutes: 15, fire: true}
    works: |
      - id: stove
        name: 焙茶火塘
        about: 照着焙茶灶的样子垒成，上层烘衣，下层煮饭，一烧就有陈茶味。
        needs: {stone: 4, clay: 2, wood: 2}
        hours: 4
        fire: true
        warmth: 10
        comfort: 8
      - id: flume
        name: 竹笕
        about: 剖开龙竹接雨，垫一层棕皮和木炭，滤掉红泥。
        needs: {bamboo: 3, fibre: 1, charcoal: 1}
        hours: 3
        gives: {water: 3}
      - id: winch
        name: 泄洪绞盘
        about: 用揉捻机的齿轮咬住黑龙潭的旧闸轮，人可以站在高处开闸，不必再下水。
        needs: {scrap: 5, plank: 4, rope: 3, wire: 2}
        hours: 18
        difficulty: 70
      - id: zipline
        name: 过江溜索
        about: 借断桥剩下的那根钢缆，挂一副竹溜梆。
        needs: {bamboo: 3, rope: 3, wire: 3}
        hours: 10
        difficulty: 70
    farm: |
      animals: [{id: hen, name: 茶花鸡, place: terrace, product: egg, cycle: 2}]
    quests: |
      - id: report_in
        name: 到场报到
        kind: main
        about: 新来的同志，先生火，再去车间看看。湿衣裳过不得夜。
        goals: [{do: build, thing: campfire}, {do: explore, thing: factory}]
      - id: find_water
        name: 水去了哪里
        kind: main
        about: 溪水变浅不是好事。请到守山人那里查水位，再上黑龙潭。上一回，也是这样开始的。
        goals: [{do: explore, thing: hut}, {do: explore, thing: sluice}]
      - id: last_shift
        name: 最后一个工
        kind: main
        about: 在闸房架绞盘泄洪，再到断桥头搭溜索，把日志带出去。这一回，开闸的人要回来。
        goals: [{do: build, thing: winch}, {do: build, thing: zipline}]
      - id: rain_gear
        name: 劳保用品
        about: 仓库发不出雨具了，请同志自力更生。
        goals: [{do: craft, thing: cape}]
        advanced: [{do: craft, thing: machete}]
      - id: her_row
        name: 欠工一日
        about: 七号坡还有一垄没采完。替我采了，泡一碗，告诉我是什么味道。
        goals: [{do: gather, thing: tea_leaf, count: 4}, {do: craft, thing: tea}]
    encounters: |
      - id: notice
        place: yard
        text: 你在钟下的黑板上认出一则漆写的通报：叶秀兰私自敲钟，煽动停工，畏罪潜逃。半导体静了很久，说：“车间里有我的稿子。”
        points: 5
      - id: script
        place: factory
        once_met: notice
        text: 你从光荣榜后面抽出一张广播稿：溪水断流，黑龙潭要垮，请全场撤离。上面批着“抢茶要紧，不准播”，署名罗守田。纸角有一行新字：我在竹箐后头守着。
        gives: {cloth: 1}
        points: 10
      - id: confession
        place: hut
        once_met: script
        text: 你在铺板下翻出十九份检讨，一年一份，都没写完。最后一份说：她没有逃，日志是我藏的，在闸房梁上。水又涨了，这回该我去。
        gives: {rope: 2}
        points: 15
      - id: old_man
        place: forest
        once_met: confession
        text: 你在裂缝边找到了罗守田，他靠着古茶树，已经走了多日。背篓里是一只擦好油的齿轮，背带还勒在肩上。半导体轻声说：“罗守田，出工，记十分。”
        gives: {scrap: 3}
        points: 15
      - id: truth
        place: sluice
        once_met: confession
        text: 你割开茶叶筒的蜡，日志最后一页写着：一百四十三人已过桥，闸轮卡死，我下水去扳。落款是叶秀兰。“闸开了，我没上来，”半导体说，“你去跟我妈讲一声，我不是跑了。”
        gives: {logbook: 1}
        points: 30
      - id: jar
        place: grove
        text: 你敲到一节声音发闷的老竹筒，里面是知青藏的盐和一把小刀。油纸上写着：谁先回城，就留给后走的。
        gives: {salt: 2, knife: 1}
      - id: ants
        place: terrace
        text: 你跟着一队白蚁钻进茶垄，一窝鸡枞刚顶开红土。旁边插着一根竹签，是谁去年做的记号。
        gives: {jizong: 3}
      - id: cable
        place: bridge
        text: 一根浮木撞上钢缆，断丝弹起来，划开了你的小臂。下游的喇叭正数到第四节，孩子们还什么都不知道。
        wound: light
        gives: {wire: 1}
      - id: bell
        from_day: 4
        text: 钟忽然连响了几十下，你不由得退了几步。一片山坡滑下来，正盖住你刚才站的地方。半导体咳了一声：“注意安全生产。”
        points: 10
  name: ''
  background: ranger
  company: alone
  party: []
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: 我把测绘包放到屋檐下，拧了拧外套上的水，对着收音机问：“你是谁？什么叫时间不多了？”一边问一边在廊下找能烧的干东西。
  replies:
    narrator:
    - |-
      外套拧出来的水是黄的，顺着台阶流进晒坪的砖缝。半导体沙沙响了一阵，像有人把稿纸翻过一页。

      “本站是云岭茶场广播站。与生产无关的问题，请收工后再提。”女声顿了顿，离话筒远了些，“……你那个领口，先扣上。”

      廊下堆着塌了的晒茶架，上面一层长了木耳，底下的却还干，敲起来梆梆响。你抽出四根松木档子，又在倒扣的箩筐下面摸到一只掉了瓷的搪瓷缸，红字还认得出：先进生产者，一九七八。缸底有一圈陈年的茶垢。木材四份、搪瓷缸一只，都归拢在你的测绘包旁边。

      后山闷闷地响了一声，不是雷。檐水照旧滴着，溪里又露出一块石头。
      <ActionResult>
      时间推进: 15:00→15:40
      新事物: 工具 搪瓷缸 / 印着“先进生产者”的旧缸子，能烧水
      </ActionResult>
      <minor_summary>阿岚在檐下放好测绘包，追问半导体的身份。女声只说自己是茶场广播站，却小声叮嘱阿岚扣好领口。阿岚在廊下找到四份干木材和一只搪瓷缸。后山传来闷响，溪水继续变浅。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"15:40"}],"gain":[{"item":"木材","count":4,"source":"廊下晒茶架","who":"阿岚"},{"item":"搪瓷缸","count":1,"source":"箩筐下","who":"阿岚"}]}'
  refused: 0
  expect:
    /系統/求生點數: 10
    /任務/支線/任務要求/基礎要求1/進度: 4
    /任務/支線/進階目標/進階目標1/進度: 4
    /任務/日常/任務要求/基礎要求1/進度: null
- say: 我去溪边搬几块石头，抱着柴进揉茶车间，找个不漏雨的角落垒灶生火。把外套和靴子脱下来烤着，用搪瓷缸烧点水，就着吃一块饼干。
  replies:
    narrator:
    - |-
      你从露出来的溪床上捡了三块石头，连柴一起裹好，背上包往坡下走。车间看着近，烂泥路却绕了一个钟头。门一推，一股发了霉的茶香，四台揉捻机蹲在暗处，只有东北角的地是干的。

      三块石头垒成灶，三份木材架上去。燧石打到第十几下，松木屑才肯冒烟。你把外套搭在揉捻机的摇把上，皮靴倒扣在灶边，不多时都腾起白汽。一份淡水倒进搪瓷缸，烧开后竟有一点茶色。你就着它吃完一块压缩饼干，水也喝得见了底。

      墙上的喇叭匣子咳了一声：“生火一处，合格。”随后，门外有铜铃响。一个披棕蓑衣的老妇人站在雨里，牵着一头黑山羊，先看火，再看你的光脚。

      “十九年没见这根烟囱底下有亮了。”她说，“我姓罗，罗阿婆，住上头窝棚。你是县里来的？”
      <ActionResult>
      时间推进: 15:40→18:10
      地点变化: 揉茶车间
      新事物: 人物 罗阿婆 / 住在守山人窝棚的老茶工，养一头黑山羊 / 身份=守山人 / 外貌=瘦小，披棕蓑衣 / 举止=先打量再开口 / 年龄=66
      </ActionResult>
      <minor_summary>阿岚捡了三块石头，到揉茶车间垒灶生火，脱下外套和皮靴烘烤，烧水吃了一块饼干。住在窝棚的罗阿婆牵着黑山羊循火光而来，问阿岚是不是县里来的。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"16:50","at":"揉茶车间"},{"do":"work","until":"17:50"},{"do":"rest","until":"18:10"}],"met":[{"name":"罗阿婆","at":"揉茶车间","has":{"棕蓑衣":1,"黑山羊":1}}],"gain":[{"item":"石头","count":3,"source":"溪床","who":"阿岚"}],"built":[{"name":"篝火","uses":{"木材":3,"石头":3},"at":"揉茶车间"}],"did":[{"what":"took_off","thing":"外套","who":["阿岚"]},{"what":"took_off","thing":"皮靴","who":["阿岚"]},{"what":"dried","who":["阿岚"]}],"ate":[{"item":"压缩饼干","count":1,"who":["阿岚"]},{"item":"淡水","count":1,"who":["阿岚"]}]}'
  refused: 0
  expect:
    /任務/支線/任務要求/基礎要求1/進度: 7
    /任務/支線/進階目標/進階目標1/進度: 7
- say: 我请阿婆进来烤火，掰半块饼干给她，老实说我是来给茶场销户的，桥断了回不去。又问她溪水为什么变浅，能不能借我点吃的，过几天一定还。
  replies:
    narrator:
    - |-
      罗阿婆把羊拴在门闩上，蹲到火边。半块饼干她闻了闻，用侧边的牙一点点磨完了。听到“销户”，她往光荣榜那边看了一眼。“人还没死完，户倒先销了。”

      “水堵在黑龙潭。前天夜里垮了半边山，闸房的绞盘早锈断了，放不出去。”她拿指头在灰里画了一道沟，在沟尾一点，“这里是芭蕉坪小学。四十三个娃娃。”

      她从蓑衣底下解出个布兜，数了四个苞谷粑粑，放到你手里。“借你的。吃的不要你还，三天以内，背五份柴到我窝棚，我这膝盖蹲不下去了。”她等你点了头，才起身解羊绳。

      铜铃声往坡上去了。喇叭匣子很轻地说：“她从前一天能采八十斤。”
      <ActionResult>
      时间推进: 18:10→18:50
      新事物: 食物 苞谷粑粑 / 苞谷叶包着蒸的粗粮饼，一个顶一顿
      </ActionResult>
      <minor_summary>阿岚分半块饼干给罗阿婆，坦白来意。阿婆说山崩堵住黑龙潭，绞盘锈断，下游芭蕉坪小学有四十三个孩子。她借给阿岚四个苞谷粑粑，约定三天内背五份柴到窝棚抵还，随后牵羊回去。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"18:50"}],"met":[{"name":"罗阿婆","at":"守山人窝棚"}],"gain":[{"item":"苞谷粑粑","count":4,"source":"罗阿婆借给","who":"阿岚","food":"meal"}],"ate":[{"item":"压缩饼干","count":0.5,"who":["罗阿婆"]}],"promises":[{"what":"背五份木材到守山人窝棚，抵四个苞谷粑粑","by":"阿岚","to":"罗阿婆","owed":5,"due":"第4天"}],"facts":[{"about":"黑龙潭闸房","fact":"山崩堵住黑龙潭，闸房绞盘锈断；下游芭蕉坪小学有四十三个孩子"}]}'
  refused: 0
  expect: {}
- say: 我穿回烤干的外套和靴子，举根火把在车间里翻找，想弄点铁丝和布。然后把剩下那半块饼干吃了，添柴，铺上找到的布睡到天亮。
  replies:
    narrator:
    - |-
      外套烤得发硬，靴筒里是暖的。你穿戴好，从灶里抽一根烧着的柴，沿墙照过去。萎凋槽上解下三卷铁丝，铁皮柜里叠着四块包茶的白布，柜门后还靠着两块木板。你把它们都搬回火边，柴也插回灶里。

      光荣榜第一张照片上是个梳短辫的姑娘，底下写着：广播员，苏小满。火光移过去的时候，喇叭匣子一点声音也没有。

      半块饼干吃完，你添上最后一份木材，把布铺在地上躺下。夜里有一台揉捻机自己转了两圈，又停了。天亮时雨住了，云压在屋脊上，灶里还剩一窝红炭。四块布卷起来，带着一点体温。
      <ActionResult>
      时间推进: 18:50→第2天 06:30
      环境变化: 天气=阴天
      彩蛋/探索: 光荣榜上的广播员苏小满 +10求生点数
      </ActionResult>
      <minor_summary>阿岚穿回衣靴，在车间找到三卷铁丝、四块布和两块木板，看见光荣榜上广播员苏小满的照片。吃掉半块饼干、添上最后的柴后睡到天亮，雨停了。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"20:30"},{"do":"sleep","until":"第2天 06:30"}],"gain":[{"item":"铁丝","count":3,"source":"萎凋槽","who":"阿岚"},{"item":"布料","count":4,"source":"铁皮柜","who":"阿岚"},{"item":"木板","count":2,"source":"柜门后","who":"阿岚"}],"lose":[{"item":"木材","count":1,"who":"阿岚"}],"did":[{"what":"wore","thing":"外套","who":["阿岚"]},{"what":"wore","thing":"皮靴","who":["阿岚"]}],"ate":[{"item":"压缩饼干","count":0.5,"who":["阿岚"]}],"facts":[{"about":"苏小满","fact":"车间光荣榜第一张照片是广播员苏小满"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"废铁归仓","description":"现在派工：清点车间，回收废铁，一颗螺丝也不能丢。","requirements":[{"text":"采集废铁","target":2,"deed":"gather","thing":"废铁"}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"材料","name":"山茶牌麻绳","description":"浸过桐油的粗麻绳。","gives":[],"age":0,"skills":[]},{"slot":"工具","name":"跃进牌砍刀","description":"弹簧钢打的，柄上缠着红布。","gives":["采集+7","建造+5"],"age":0,"skills":[]},{"slot":"奇物","name":"不湿的袖套","description":"一副蓝袖套，雨落上去就绕开。","gives":["手工+10","保暖+4"],"age":0,"skills":[]},{"slot":"药物","name":"卫生所白药","description":"小瓶里还留着一粒红籽。","gives":["止血","疼痛-12"],"age":0,"skills":[]},{"slot":"技术型","name":"马国栋","description":"老电影里的水电站钳工，耳后总别着粉笔。","gives":[],"age":42,"skills":["建造","手工"]},{"slot":"求生型","name":"燕七斤","description":"赶山小说里的猎户，话少脚快。","gives":[],"age":31,"skills":["狩猎","采集"]},{"slot":"管家型","name":"灶王奶奶","description":"见不得冷锅冷灶。","gives":[],"age":70,"skills":["烹饪","农牧"]},{"slot":"陪伴型","name":"叶铃","description":"动画里走村串寨的药师，爱吹口琴。","gives":[],"age":27,"skills":["医疗","采集"]}]}'
  refused: 0
  expect:
    /系統/求生點數: 67
    /任務/支線/任務要求/基礎要求1/進度: 15
    /任務/支線/進階目標/進階目標1/進度: 16
    /任務/日常/任務要求/基礎要求1/進度: 0
- say: 吃一个粑粑，把水喝了。木板和三块布留在车间，我去龙竹箐砍几根竹子，做两个竹筒装水，再看看有没有笋和芭蕉。
  replies:
    narrator:
    - |-
      冷粑粑有点酸，你就着最后一份水咽下去，把两块木板和三块布码在揉捻机上。去龙竹箐的路走了两个钟头，没进箐就先听见竹子互相磨的声音。

      龙竹有碗口粗，小刀只能一圈一圈地刻，刻透了再踹。你放倒三根，拿其中一根截出两个竹筒，在石缝的泉眼下灌满，得了两份淡水。最后一根倒下时竹皮崩开，在你左手掌上拉了道口子，不深，血却一直往外渗。

      坡下有甜笋，你单手掰了四根，又扯下三个发黄的芭蕉。芭蕉丛后头有人咳嗽。一个穿绿邮政服的年轻男人坐在泥里，怀里抱着塑料布裹的邮包，嘴唇发白。

      “同志，有吃的没有？我叫李有田，乡邮所的。桥一断，我在这里转了一夜。”
      <ActionResult>
      时间推进: 06:30→11:30
      地点变化: 龙竹箐
      受伤情形: 新建 阿岚 左手掌 轻度 流血
      新事物: 人物 李有田 / 被山洪困住的乡邮员 / 身份=乡邮员 / 外貌=绿制服，黑瘦 / 举止=邮包不离身，爱较真 / 年龄=28
      新事物: 工具 竹筒 / 一节龙竹做的水筒
      </ActionResult>
      <minor_summary>阿岚吃过早饭，把木板和三块布留在车间，到龙竹箐砍了三根竹子，做两个竹筒装水，左手掌被划伤。采得四根甜笋、三个芭蕉，遇到饿了一夜的乡邮员李有田。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"08:40","at":"龙竹箐"},{"do":"work","until":"11:30"}],"met":[{"name":"李有田","at":"龙竹箐","has":{"邮包":1,"邮政服":1}}],"ate":[{"item":"苞谷粑粑","count":1,"who":["阿岚"]},{"item":"淡水","count":1,"who":["阿岚"]}],"transfer":[{"item":"木板","count":2,"from":"阿岚","to":"揉茶车间"},{"item":"布料","count":3,"from":"阿岚","to":"揉茶车间"}],"gain":[{"item":"龙竹","count":3,"source":"砍伐","who":"阿岚"},{"item":"淡水","count":2,"source":"泉眼","who":"阿岚"},{"item":"甜笋","count":4,"source":"采集","who":"阿岚","food":"snack"},{"item":"芭蕉","count":3,"source":"采集","who":"阿岚","food":"snack"}],"crafted":[{"item":"竹筒","count":2,"uses":{"龙竹":1},"to":"阿岚"}]}'
    author:
    - '{"quests":[{"kind":"支线","name":"晴天备雨天","description":"各班组注意，大雨还在后头，柴和口粮要早备。","requirements":[{"text":"采集木材","target":8,"deed":"gather","thing":"木材"},{"text":"采集棕皮","target":5,"deed":"gather","thing":"棕皮"}],"advanced":[{"text":"做一件蓑衣","target":1,"deed":"craft","thing":"蓑衣"}],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"三班的篾刀","description":"刀背敲得发亮。","gives":["手工+6"]},"scene":""}],"goods":[]}'
  refused: 0
  expect:
    /系統/求生點數: 90
    /任務/支線/任務要求/基礎要求1/進度: 0
    /任務/支線/任務要求/基礎要求2/進度: 0
    /任務/支線/進階目標/進階目標1/進度: 0
- say: 我给他一个粑粑和一个芭蕉，请他帮我用泉水冲冲伤口、撕半块布包上。跟他讲了堰塞湖和小学的事，问他愿不愿意跟我搭伙。
  replies:
    narrator:
    - |-
      李有田三口吃完粑粑，芭蕉也没多撑一会儿。他趴到泉眼上喝够了，洗净手，才把你的左掌按到水底下冲，挑出两根竹刺。半块白布绕了三圈，打的是捆邮件的十字结，血不再往外洇。

      听到芭蕉坪，他的手停了。“我姐在那里教书。”

      他把邮包甩上肩，拍了拍里头：“搭伙。我有一支手电，二十块钱，别的都是人家的信，不能拆，也不能拿来引火，这个先讲好。”想了想又说，“有一封是寄到茶场的，收信人苏小满。在所里压了十九年，我本来想趁销户，给它盖个查无此人。”

      满箐的竹子静了一下。
      <ActionResult>
      时间推进: 11:30→12:10
      </ActionResult>
      <minor_summary>李有田吃了阿岚给的粑粑和芭蕉，替阿岚冲洗包扎。他姐姐在芭蕉坪教书，他答应搭伙，条件是不动信件，并提到一封压了十九年、寄给苏小满的信。</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"李有田","age":28,"about":"乡邮员，姐姐在芭蕉坪小学教书","has":{"手电":1,"钱":20,"给苏小满的信":1}}],"steps":[{"do":"rest","until":"12:10"}],"ate":[{"item":"苞谷粑粑","count":1,"who":["李有田"]},{"item":"芭蕉","count":1,"who":["李有田"]}],"did":[{"what":"drank","who":["李有田"]}],"treated":[{"how":"clean","who":"阿岚","by":"李有田","part":"左手掌"},{"how":"bandage","who":"阿岚","by":"李有田","part":"左手掌","item":"布料","count":0.5}],"facts":[{"about":"李有田","fact":"搭伙的条件：邮包里的信不能拆，也不能引火"}]}'
  refused: 0
  expect: {}
- say: 我们俩各吃一个芭蕉，下午一起干活：他捡柴，我剥棕皮，够了就编一件蓑衣给他穿上。小刀借他用一会儿，完了记得还我。
  replies:
    narrator:
    - |-
      最后两个芭蕉一人一个。李有田借了小刀钻进林子，专挑挂在树上的枯枝，来回五趟，码出九份木材。还刀时他在裤腿上擦了两面，刀柄朝着你。

      你用右手剥下七张棕皮，五张一层压一层，拿棕丝穿成蓑衣。领口歪了些，他穿上却不嫌，先把邮包藏进去，转了一圈。剩下两张棕皮和柴都捆在你的背架上。

      歇手时两人在泉眼边喝了个饱。雾从箐底漫上来，有股生笋的味道。“这些棕树，”李有田摸着树干上整齐的旧刀口，“年年有人剥。十九年了，是哪个在穿？”
      <ActionResult>
      时间推进: 12:10→16:30
      环境变化: 天气=山雾
      </ActionResult>
      <minor_summary>两人各吃一个芭蕉。李有田捡了九份柴并归还小刀，阿岚剥了七张棕皮，用五张编成蓑衣给他穿上。山雾渐起，他发现棕树年年有人剥。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"16:10"},{"do":"rest","until":"16:30"}],"ate":[{"item":"芭蕉","count":2,"who":["阿岚","李有田"]}],"gain":[{"item":"木材","count":9,"source":"李有田捡的枯枝","who":"阿岚"},{"item":"棕皮","count":7,"source":"棕树","who":"阿岚"}],"crafted":[{"item":"蓑衣","count":1,"uses":{"棕皮":5},"who":"阿岚","to":"李有田"}],"did":[{"what":"wore","thing":"蓑衣","who":["李有田"]},{"what":"drank","who":["阿岚","李有田"]}],"companion":[{"name":"李有田","thought":"阿岚手伤着还给我编蓑衣，这人靠得住。就是不晓得姐姐那边怎样了。"}]}'
    author:
    - '{"quests":[{"kind":"支线","name":"没采完的一垄","description":"七号坡还欠一垄茶。请代为采完……再告诉我是什么味道。","requirements":[{"text":"到七号茶坡","target":1,"deed":"visit","thing":"七号茶坡"},{"text":"采茶叶","target":3,"deed":"gather","thing":"茶叶"}],"advanced":[{"text":"泡一碗茶，把味道告诉广播员","target":1,"deed":"other","thing":""}],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[]}'
  refused: 0
  expect:
    /系統/求生點數: 149
- say: 趁天没黑透，我们打着手电去罗阿婆的窝棚还柴，再送她两根笋，问能不能借宿一晚。剩下的笋烤了当晚饭。
  replies:
    narrator:
    - |-
      手电在雾里只照得出一根白棍子。你们跟着羊铃的声音走，到窝棚时天已黑透。罗阿婆把五份柴一根根摸过，码到火塘后头：“清了。”两根笋她也收下，转身从梁上割了一条腊肉塞给你，“这个不是借的。”

      剩下两根笋连壳埋进火灰，扒出来又烫又甜。你和李有田一人一根，又各吃了一个粑粑，喝的是阿婆壶里的水。她指指羊旁边的草铺，算是准了借宿。

      李有田问起棕树。阿婆拨着火：“我剥的。一年编一件，挂到闸房去。七九年有个姑娘去开闸，没带雨具。”

      她没再说。羊在暗处慢慢地嚼。
      <ActionResult>
      时间推进: 16:30→20:30
      地点变化: 守山人窝棚
      新事物: 食物 腊肉 / 在火塘上熏得乌黑的一条肉
      </ActionResult>
      <minor_summary>两人到窝棚还清五份柴，送阿婆两根笋，得到一条腊肉并获准借宿。晚饭吃了烤笋和粑粑。阿婆说她每年编一件蓑衣挂到闸房，给七九年去开闸的姑娘。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"19:30","at":"守山人窝棚"},{"do":"rest","until":"20:30"}],"transfer":[{"item":"木材","count":5,"from":"阿岚","to":"罗阿婆"},{"item":"甜笋","count":2,"from":"阿岚","to":"罗阿婆"}],"gain":[{"item":"腊肉","count":1,"source":"罗阿婆赠送","who":"阿岚","food":"meal"}],"ate":[{"item":"甜笋","count":2,"who":["阿岚","李有田"]},{"item":"苞谷粑粑","count":2,"who":["阿岚","李有田"]}],"did":[{"what":"drank","who":["阿岚","李有田"]}],"promises":[{"id":1,"paid":5,"status":"kept"}],"facts":[{"about":"罗阿婆","fact":"每年编一件蓑衣挂到闸房，给七九年去开闸的姑娘"}]}'
  refused: 0
  expect: {}
- say: 睡到天亮。早上我跟阿婆说想出三百块买她的羊来驮东西（其实我兜里没钱）；不行的话，就拿指南针押给她，借把斧头和一些粮食。
  replies:
    narrator:
    - |-
      一夜都是羊反刍的声音。早上雾退成阴天，阿婆煮了一锅豆子稀饭，你和李有田各喝一碗，又灌了一肚子热水。

      “三百？”她摊开手掌等着。等了一阵，李有田小声说他那二十块是公款。阿婆把手收回去，在围腰上擦了擦：“县里的人，都是先说数目。”

      指南针她倒看了很久，揣进怀里，从床底拖出一把斧头，又量给你六份豆子、四个鸡蛋。“粮食吃了就吃了。斧头是我男人的，第七天以前拿回来，换你这个转针。”

      门外，羊冲你叫了一声。
      <ActionResult>
      时间推进: 20:30→第3天 07:30
      环境变化: 天气=阴天
      </ActionResult>
      <minor_summary>两人在窝棚过夜，早饭喝了豆子稀饭。阿岚拿不出钱，买羊不成，把指南针押给阿婆借到斧头，约定第七天前归还，另得六份豆子和四个蛋。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"sleep","until":"第3天 06:30"},{"do":"idle","until":"第3天 07:30"}],"gain":[{"item":"豆子稀饭","count":2,"source":"罗阿婆","who":"阿岚","food":"meal"},{"item":"斧头","count":1,"source":"罗阿婆借给","who":"阿岚"},{"item":"豆子","count":6,"source":"罗阿婆","who":"阿岚"},{"item":"蛋","count":4,"source":"罗阿婆","who":"阿岚"}],"ate":[{"item":"豆子稀饭","count":2,"who":["阿岚","李有田"]}],"did":[{"what":"drank","who":["阿岚","李有田"]}],"transfer":[{"item":"指南针","count":1,"from":"阿岚","to":"罗阿婆"}],"promises":[{"what":"归还斧头，换回抵押的指南针","by":"阿岚","to":"罗阿婆","due":"第7天"}],"companion":[{"name":"李有田","thought":"兜里没钱也敢开三百的价。公款我可得看紧。"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"按时开饭","description":"吃饭也是生产任务，请坐下来吃。","requirements":[{"text":"吃两次东西","target":2,"deed":"eat","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"材料","name":"东风牌钢缆","description":"一盘还带着黄油的钢缆。","gives":[],"age":0,"skills":[]},{"slot":"工具","name":"劳动牌扳手","description":"专治锈死的螺母。","gives":["建造+8"],"age":0,"skills":[]},{"slot":"奇物","name":"报雨的铜哨","description":"雨来之前自己会响。","gives":["采集+8","敏捷+2"],"age":0,"skills":[]},{"slot":"药物","name":"宝塔山清凉油","description":"红铁盒很难抠开。","gives":["药物","疲劳-12"],"age":0,"skills":[]},{"slot":"技术型","name":"陆铆","description":"工业小说里的技术员。","gives":[],"age":33,"skills":["建造","手工"]},{"slot":"求生型","name":"后羿","description":"如今只盼出一个太阳。","gives":[],"age":38,"skills":["狩猎","采集"]},{"slot":"管家型","name":"麦婶","description":"动画里的面包房老板。","gives":[],"age":48,"skills":["烹饪","农牧"]},{"slot":"陪伴型","name":"陆羽","description":"走到哪里都先尝水。","gives":[],"age":45,"skills":["采集","烹饪"]}]}'
  refused: 0
  expect: {}
- say: 分头行动：李有田带上两个蛋和一筒水回车间拆废铁，我一个人去七号茶坡采茶，路上把最后那块饼干吃了。说好天黑前车间见。
  replies:
    narrator:
    - |-
      李有田把两个蛋塞进上衣口袋，挂上一个竹筒，里头是一份水。“天黑不到，我就当你是死信，要来找的。”蓑衣晃了几晃，往车间那边去了。

      你走了四个钟头，最后一块饼干在半路吃完。七号坡的茶树长得比人高，只有当中一垄还齐腰，像昨天才修过。垄头搁着半只烂竹篓。

      你从竹篓那里接着往下采，芽头断开时有很轻的一声。采到垄尾，得了四份大叶茶青，用衣襟兜着。蚂蚁堆旁还顶出三朵鸡枞，你也一并拔了。

      风从坡下上来，隐隐带着喇叭声：“七号坡……完成。”后头是很长的一口气。
      <ActionResult>
      时间推进: 07:30→13:30
      地点变化: 七号茶坡
      </ActionResult>
      <minor_summary>李有田带两个蛋和一筒水去车间，约好天黑前会合。阿岚独自到七号茶坡，路上吃完饼干，采完那一垄，得四份茶青和三朵鸡枞。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","at":"揉茶车间","who":["李有田"]},{"do":"travel","until":"11:30","at":"七号茶坡","who":["阿岚"]},{"do":"work","until":"13:30","who":["阿岚"]}],"transfer":[{"item":"蛋","count":2,"from":"阿岚","to":"李有田"},{"item":"竹筒","count":1,"from":"阿岚","to":"李有田"},{"item":"淡水","count":1,"from":"阿岚","to":"李有田"}],"ate":[{"item":"压缩饼干","count":1,"who":["阿岚"]}],"gain":[{"item":"大叶茶青","count":4,"source":"采摘","who":"阿岚"},{"item":"鸡枞","count":3,"source":"采集","who":"阿岚","food":"snack"}],"progress":[{"quest":"支线","goal":"基础要求2","amount":4}],"promises":[{"what":"天黑前在揉茶车间会合","by":"阿岚","to":"李有田","due":"第3天"}]}'
  refused: 0
  expect:
    /系統/求生點數: 195
    /任務/支線/任務要求/基礎要求1/進度: 1
    /任務/支線/任務要求/基礎要求2/進度: 3
    /任務/日常/任務要求/基礎要求1/進度: 1
- say: 我喝掉水，挖几块黏土，抄近路从陡坡滑下去，赶回车间。
  replies:
    narrator:
    - |-
      竹筒里的水喝干了。你在垄沟边挖出三块黏土，用茶树叶垫着塞进包。坡沿下是一道发亮的红泥槽，直通谷底，你抓着草根把脚探了下去。

      <check who="阿岚" attribute="敏捷" skill="" difficulty="70" />
    - |-
      草根连土拔了出来。你一路滑到底，右脚踝别在两块石头中间，外套后背被树茬撕开一尺长，包里两个蛋碎得只剩一摊黄。脚踝很快肿过了靴口。

      拄着斧柄挪到车间，天已经黑了一个多钟头。一道手电光从门口直冲过来。李有田把你架到火边，地上码着他拆下的五块废铁，火是他拿烂窗框重新生的。他那两个蛋和水，中午就下了肚。

      “说好天黑前。”他声音发抖，“我到路口去了三回！你摔死在沟里，闸哪个去开？”
      <ActionResult>
      时间推进: 13:30→20:00
      地点变化: 揉茶车间
      受伤情形: 新建 阿岚 右脚踝 中度
      群体动态: 近期冲突=阿岚冒险抄近路，误了约定
      </ActionResult>
      <minor_summary>阿岚挖了三块黏土，抄近路摔伤右脚踝，撕破外套，碎了两个蛋，天黑后才到车间。李有田已拆下五块废铁，为阿岚冒险失约发了火。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"20:00","at":"揉茶车间","who":["阿岚"]},{"do":"work","until":"18:00","at":"揉茶车间","who":["李有田"]}],"gain":[{"item":"黏土","count":3,"source":"七号茶坡","who":"阿岚"},{"item":"废铁","count":5,"source":"李有田拆下","who":"揉茶车间"}],"lose":[{"item":"蛋","count":2,"who":"阿岚"}],"ate":[{"item":"淡水","count":1,"who":["阿岚"]},{"item":"蛋","count":2,"who":["李有田"]},{"item":"淡水","count":1,"who":["李有田"]}],"changed":[{"thing":"外套","condition":55,"about":"后背撕开一尺长"},{"thing":"篝火","condition":100}],"companion":[{"name":"李有田","talked":"quarrel","thought":"我真以为阿岚回不来了。"}],"promises":[{"id":7,"status":"broken"}]}'
  refused: 0
  expect: {}
- say: 我跟他道歉，保证以后不再一个人冒险。请他用竹片和布给我固定脚踝。再用腊肉、鸡枞和两份豆子煮一锅一起吃，最后泡一缸茶，告诉喇叭里的小满：先苦，后头是甜的，有点雨味。
  replies:
    narrator:
    - |-
      李有田不答话，劈开一根龙竹，从你包里抽了一块布，把脚踝夹紧。打完结才说：“我记下了。挂号的。”

      他从屋后的积雨缸舀了水，刷净一口杀青的旧铁锅。腊肉、三朵鸡枞和两份豆子煮成两大碗，油星浮了一层，你们连汤喝光。一份茶青在锅底焙到卷边，冲进搪瓷缸，两人轮着喝完。

      你的话说出去，喇叭匣子很久只有电流声。

      “……是甜的啊。”她说，“那一垄是秀兰的，她发烧，我说我替她。后来钟就响了。”稿纸翻了一下，“今天的播音到此结束。同志们，晚安。”
      <ActionResult>
      时间推进: 20:00→21:40
      群体动态: 士气=68 / 近期冲突=无
      </ActionResult>
      <minor_summary>阿岚道歉并保证不再独自冒险，李有田为其固定脚踝。两人吃了腊肉炖豆，泡茶把味道告诉小满。小满说那一垄是她答应替秀兰采的。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"21:40"}],"treated":[{"how":"bandage","who":"阿岚","by":"李有田","part":"右脚踝","item":"布料","count":1}],"lose":[{"item":"龙竹","count":1,"who":"阿岚"}],"gain":[{"item":"旧铁锅","count":1,"source":"车间","who":"揉茶车间"}],"crafted":[{"item":"腊肉炖豆","count":2,"uses":{"腊肉":1,"鸡枞":3,"豆子":2},"to":"阿岚","food":"meal"},{"item":"茶水","count":1,"uses":{"大叶茶青":1},"to":"阿岚","food":"drink"}],"ate":[{"item":"腊肉炖豆","count":2,"who":["阿岚","李有田"]},{"item":"茶水","count":1,"who":["阿岚","李有田"]}],"progress":[{"quest":"支线","goal":"泡一碗茶，把味道告诉广播员","amount":1}],"companion":[{"name":"李有田","talked":"closer"}],"promises":[{"what":"不再一个人冒险","by":"阿岚","to":"李有田"}]}'
    - '{}'
  refused: 0
  expect:
    /系統/求生點數: 227
    /任務/支線/任務要求/基礎要求1/進度: 0
    /任務/支線/任務要求/基礎要求2/進度: null
    /任務/日常/任務要求/基礎要求1/進度: null
- say: 我们在车间歇一整天养脚。我坐着用半块布补外套、拿棕皮给自己编蓑衣；有田在附近找些吃的和柴。一直歇到第五天早上。
  replies:
    narrator:
    - |-
      第四天又落起绵雨。你把脚搁在揉捻机上，磨尖一小截铁丝当针，半块白布补到外套背上，像背了个信封。五张棕皮编成第二件蓑衣，这回领口是正的，你披上就没再脱。

      李有田在屋后的老菜地里刨回八个芋头，又抱来六份柴。这一天你们吃光了四份豆子，外加两个芋头，渴了就喝积雨缸里烧开的水，灶里烧掉三份木材。临睡前，他用一卷铁丝在墙根的鼠道上下了个套。

      第五天早上，一人又吃了一个烤芋头。脚踝由紫转黄。喇叭匣子准时响了：“黑龙潭水位，比昨日上涨一米一。”停了停，“不是催你。”
      <ActionResult>
      时间推进: 21:40→第5天 07:30
      环境变化: 天气=绵雨
      新事物: 食物 芋头 / 老菜地里自己长了十九年的芋头
      </ActionResult>
      <minor_summary>两人在车间休整到第五天早上。阿岚补好外套、编了蓑衣；李有田找来芋头和柴，下了一个铁丝套。豆子吃完，芋头剩四个。广播说水位又涨了一米一。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"sleep","until":"第4天 08:00"},{"do":"rest","until":"第4天 21:00","who":["阿岚"]},{"do":"work","until":"第4天
      14:00","who":["李有田"]},{"do":"rest","until":"第4天 21:00","who":["李有田"]},{"do":"sleep","until":"第5天 07:00"},{"do":"idle","until":"第5天
      07:30"}],"gain":[{"item":"芋头","count":8,"source":"老菜地","who":"阿岚","food":"meal"},{"item":"木材","count":6,"source":"李有田捡来","who":"阿岚"}],"lose":[{"item":"木材","count":3,"who":"阿岚"}],"changed":[{"thing":"外套","condition":90,"about":"背上打了白布补丁","uses":{"布料":0.5,"铁丝":0.1}}],"crafted":[{"item":"蓑衣","count":1,"uses":{"棕皮":5},"who":"阿岚","to":"阿岚"}],"built":[{"name":"铁丝套","uses":{"铁丝":1},"at":"揉茶车间","who":"李有田","about":"下在墙根鼠道上的陷阱"}],"did":[{"what":"wore","thing":"蓑衣","who":["阿岚"]},{"what":"drank","who":["阿岚","李有田"]}],"ate":[{"item":"豆子","count":4,"who":["阿岚","李有田"]},{"item":"芋头","count":4,"who":["阿岚","李有田"]}],"companion":[{"name":"李有田","thought":"一天涨一米一。阿岚的脚要养，可我坐不住了。"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"人是铁","description":"出工之前，先把肚子填上。","requirements":[{"text":"吃一顿饭","target":1,"deed":"eat","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"材料","name":"金马牌棕绳","description":"越泡水越紧的粗绳。","gives":[],"age":0,"skills":[]},{"slot":"工具","name":"红星手拉葫芦","description":"一个人能吊起一头牛。","gives":["建造+14"],"age":0,"skills":[]},{"slot":"奇物","name":"场长的停摆表","description":"戴着它干活，总还来得及。","gives":["建造+10","手工+8"],"age":0,"skills":[]},{"slot":"药物","name":"哀牢跌打酒","description":"辣得呛眼睛。","gives":["药物","疼痛-22"],"age":0,"skills":[]},{"slot":"技术型","name":"齿轮姐","description":"动画里修飞艇的机师。","gives":[],"age":29,"skills":["建造","手工"]},{"slot":"求生型","name":"徐霞客","description":"滇南的路他走过一遍了。","gives":[],"age":51,"skills":["采集","捕鱼"]},{"slot":"管家型","name":"老汤","description":"漫画里夜间食堂的师傅。","gives":[],"age":54,"skills":["烹饪","农牧"]},{"slot":"陪伴型","name":"方映红","description":"电影里的乡村放映员。","gives":[],"age":30,"skills":["医疗","手工"]}]}'
  refused: 0
  expect:
    /系統/求生點數: 262
    /任務/支線/任務要求/基礎要求1/進度: 1
    /任務/日常/任務要求/基礎要求1/進度: 0
- say: 我问小满工分能换什么，想换东风牌钢缆；没有的话就换一盘棕绳和一瓶跌打酒，马上把酒揉在脚踝上。再用雨水擦个澡，看看套子。
  replies:
    narrator:
    - |-
      “钢缆已调拨别处。棕绳、跌打酒，供销社有货，工分照扣。”铁皮柜里咚的一声。你拉开门，一盘金马牌棕绳上立着一瓶哀牢跌打酒，瓶身还是温的。

      李有田背过身去看雨，你在积雨缸边从头到脚擦了一遍，水浑得像茶汤。回来解开夹板，小半瓶酒揉进脚踝，先凉后辣，再照原样绑好。

      墙根的套子绷得笔直，勒着一只肥竹鼠。李有田把它解下来交给你，重新支好套子，又绕到铁皮柜后头看了看。后头是墙。
      <ActionResult>
      时间推进: 07:30→08:30
      商品出售: 金马牌棕绳
      商品出售: 哀牢跌打酒
      </ActionResult>
      <minor_summary>钢缆无货，阿岚用工分换了棕绳和跌打酒，擦澡后用小半瓶酒揉脚踝。铁丝套捕到一只竹鼠，已重新支好。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"08:30"}],"did":[{"what":"washed","who":["阿岚"]}],"treated":[{"how":"medicine","who":"阿岚","part":"右脚踝","item":"哀牢跌打酒","count":0.4}],"gain":[{"item":"竹鼠","count":1,"source":"铁丝套","who":"阿岚","food":"meal"}]}'
  refused: 0
  expect:
    /攜帶物品/金马牌棕绳/數量: 5
    /攜帶物品/金马牌棕绳/已用: 0.0
    /攜帶物品/哀牢跌打酒/數量: 1
    /攜帶物品/哀牢跌打酒/已用: 0.4
    /系統/求生點數: 173
- say: 把竹鼠烤了两人分着吃。带上废铁、木板和那三块布，装满两筒水，让有田背重的，我拄根棍，慢慢往黑龙潭闸房走。
  replies:
    narrator:
    - |-
      竹鼠烤得滴油，一人一半。你们在缸边喝足，两个竹筒各灌一份水，各挂各的。五块废铁和两块木板上了李有田的背，三块布塞进你的包。铁锅留在灶上。

      六个钟头的路走了七个。翻过最后一道梁，水声忽然没了。黑龙潭胀成一片黄绿色的湖，整棵的松树站在水里，只露个梢。

      闸房是石砌的，门没锁。墙上一排钉子，挂着十九件蓑衣，最里头那件正在滴水。绞盘的轴断成两截，闸门的铁链倒还完好。窗台上，那台红灯牌半导体已经先到了。

      “欢迎同志们来到工地。”她说，“门槛滑。我就是在那里滑的。”
      <ActionResult>
      时间推进: 08:30→16:30
      地点变化: 黑龙潭闸房
      </ActionResult>
      <minor_summary>两人吃了烤竹鼠，带着材料走到黑龙潭闸房。屋里挂着十九件蓑衣，绞盘轴已断。半导体先到了，小满说自己当年就是在门槛上滑倒的。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"09:30"},{"do":"travel","until":"16:30","at":"黑龙潭闸房"}],"ate":[{"item":"竹鼠","count":1,"who":["阿岚","李有田"]}],"did":[{"what":"drank","who":["阿岚","李有田"],"at":"揉茶车间"}],"gain":[{"item":"淡水","count":1,"source":"积雨缸","who":"阿岚"},{"item":"淡水","count":1,"source":"积雨缸","who":"李有田"}],"transfer":[{"item":"废铁","count":5,"from":"揉茶车间","to":"李有田"},{"item":"木板","count":2,"from":"揉茶车间","to":"李有田"},{"item":"布料","count":3,"from":"揉茶车间","to":"阿岚"}]}'
  refused: 0
  expect:
    /系統/求生點數: 189
    /任務/日常/任務要求/基礎要求1/進度: null
- say: 我说：“有田，收信人在这儿，投递吧。”生起火，烤两个芋头，听他问过小满后把信念出来。然后早早睡下。
  replies:
    narrator:
    - |-
      门外搬进三块石头，三份木材，火就起来了。李有田扣好风纪扣，对着窗台问：“苏小满同志，有你的信。要不要代拆？”半导体说：“要。”

      “小满：回城的名额批下来了，你爸把小屋刷了一遍。桂花还没开，赶得上。路上不要省钱。妈。”他念完，翻过来看看背面，把信压在半导体底下。

      “收到。”她说。过了很久，又说，“麻烦你们回一封，就说我这里忙。”李有田说，出了山就办。

      两个芋头一人一个，各自竹筒里的水也喝完了。你们背靠背睡在火边，一夜都听见水舔墙根。天亮时，最里头那件蓑衣干了。
      <ActionResult>
      时间推进: 16:30→第6天 06:30
      彩蛋/探索: 迟到十九年的信送到了 +10求生点数
      </ActionResult>
      <minor_summary>两人在闸房生火。李有田代拆并念了小满母亲的信，把信留在半导体下，答应出山后替她回信。两人吃了芋头，睡到天亮。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"17:30"},{"do":"rest","until":"20:00"},{"do":"sleep","until":"第6天 06:30"}],"gain":[{"item":"石头","count":3,"source":"门外","who":"阿岚"}],"built":[{"name":"篝火","uses":{"木材":3,"石头":3},"at":"黑龙潭闸房"}],"transfer":[{"item":"给苏小满的信","count":1,"from":"李有田","to":"黑龙潭闸房"}],"ate":[{"item":"芋头","count":2,"who":["阿岚","李有田"]},{"item":"淡水","count":2,"who":["阿岚","李有田"]}],"companion":[{"name":"李有田","experience":"把压了十九年的信念给苏小满听"}],"promises":[{"what":"出山后替小满给母亲回信，说她这里忙","by":"李有田","to":"苏小满"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"改善伙食","description":"潭里有鱼，工地伙食自行解决。","requirements":[{"text":"捕两条鱼","target":2,"deed":"gather","thing":"鱼"}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"材料","name":"昆钢牌圆钢","description":"手腕粗的一截。","gives":[],"age":0,"skills":[]},{"slot":"工具","name":"滇池牌撒网","description":"铅坠一个不缺。","gives":["捕鱼+12"],"age":0,"skills":[]},{"slot":"奇物","name":"桂花手帕","description":"总有一点秋天的香。","gives":["医疗+8","保暖+2"],"age":0,"skills":[]},{"slot":"药物","name":"老姜糖块","description":"含一块，脚底都热。","gives":["药物","疲劳-18"],"age":0,"skills":[]},{"slot":"技术型","name":"李冰","description":"看见水就想分成两股。","gives":[],"age":55,"skills":["建造","手工"]},{"slot":"求生型","name":"阿矶","description":"漫画里的流浪钓手。","gives":[],"age":26,"skills":["捕鱼","采集"]},{"slot":"管家型","name":"朱师傅","description":"电影里退休的大厨。","gives":[],"age":62,"skills":["烹饪","农牧"]},{"slot":"陪伴型","name":"温小禾","description":"年代小说里的赤脚医生。","gives":[],"age":25,"skills":["医疗","农牧"]}]}'
  refused: 0
  expect:
    /系統/求生點數: 199
    /任務/日常/任務要求/基礎要求1/進度: 0
- say: 我用剩下的龙竹和一块布做个鱼笼下到潭里，吃掉芋头，然后跟有田用废铁、木板和棕绳动手修泄洪绞盘，干到傍晚再收笼做饭。
  replies:
    narrator:
    - |-
      篾刀很顺手，一根龙竹剖成细条，一块布蒙住笼尾。鱼笼从窗口就能放下去。你们吃掉最后两个芋头，开始拆断轴。

      五块废铁夹住断口，一卷铁丝绞紧，两块木板做了绞筒的半边，三股棕绳盘上去。半导体隔一阵报一句：“反了，那个销子从左边进。”李有田抡斧背时砸着了右手拇指，指甲当场乌了，他含在嘴里，没停工。到傍晚，绞盘立起了大半，还差两块板。

      笼里有四条细鳞鱼。两条烤了，一人一条，另两条挂在火上熏着；笼子重新沉下去。添了一份柴，檐水一缸一缸烧开，喝到不渴为止。窗台已经是湿的。
      <ActionResult>
      时间推进: 06:30→18:30
      项目: 新建:泄洪绞盘
      项目: 推进:泄洪绞盘 进度0%→65%
      受伤情形: 新建 李有田 右手拇指 轻度
      </ActionResult>
      <minor_summary>阿岚做了鱼笼，两人吃完芋头，把绞盘修好大半，还差两块木板。李有田砸伤拇指。捕到四条鱼，吃两条，熏两条。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"17:30"},{"do":"rest","until":"18:30"}],"built":[{"name":"鱼笼","uses":{"龙竹":1,"布料":1},"at":"黑龙潭闸房","who":"阿岚"},{"name":"泄洪绞盘","uses":{"废铁":5,"铁丝":1,"木板":2,"金马牌棕绳":3},"percent":65,"at":"黑龙潭闸房"}],"gain":[{"item":"鱼","count":4,"source":"鱼笼","who":"阿岚"}],"ate":[{"item":"芋头","count":2,"who":["阿岚","李有田"]},{"item":"鱼","count":2,"who":["阿岚","李有田"]}],"transfer":[{"item":"鱼","count":2,"from":"阿岚","to":"黑龙潭闸房"}],"lose":[{"item":"木材","count":1,"who":"阿岚"}],"did":[{"what":"drank","who":["阿岚","李有田"]}],"companion":[{"name":"李有田","thought":"就差两块板。指甲掉了还会长。"}]}'
  refused: 0
  expect:
    /攜帶物品/金马牌棕绳/數量: 2
    /系統/求生點數: 211
    /任務/日常/任務要求/基礎要求1/進度: null
    /項目/泄洪绞盘/進度: 65
    /項目/泄洪绞盘/材料/废铁/已投入: 5
    /項目/泄洪绞盘/材料/木板/已投入: 2
    /項目/泄洪绞盘/材料/绳索/已投入: 3
    /項目/泄洪绞盘/材料/铁丝/已投入: 1
- say: 我把剩下的跌打酒给有田擦拇指，瓶子也送他。睡一觉，天一亮就把闸房的门板卸下来劈成两块板，吃了熏鱼，把绞盘装完试车。
  replies:
    narrator:
    - |-
      李有田只倒了一点酒擦拇指，剩下的连瓶收进邮包。一夜无话，天亮时水已经漫过门槛。

      门板卸下来，劈成两块正合适，合页上还拆出两卷缠门轴的铁丝。你们站在水里吃完两条熏鱼，喝了烧开的檐水，把两块板和一卷多铁丝全上到绞筒上。过午，最后一个销子敲了进去。

      “各就各位。”半导体说。四只手搭上摇把，棕绳一点点绷直。

      <check who="阿岚" attribute="力量" skill="建造" difficulty="50" helpers="李有田" project="泄洪绞盘" />
    - |-
      “停。”半导体忽然说，“先验料，后试车。”

      李有田松开摇把，趴下去把两块新板挨个敲了一遍。绳子在绞筒上有些打滑，你把剩下两股棕绳也续了上去，五股并在一起，浇水勒紧。绞盘的样子是齐了，吃不吃得住闸门，还没有试过。

      水在脚背上打着小旋。闸轮上那根红头绳漂起来，指着门外。
      <ActionResult>
      时间推进: 18:30→第7天 13:00
      项目: 推进:泄洪绞盘 进度65%→95%
      </ActionResult>
      <minor_summary>阿岚把跌打酒送给李有田。第七天两人卸门板补齐绞筒，吃了熏鱼，续上剩余棕绳，绞盘即将完工，尚未试车。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"21:00"},{"do":"sleep","until":"第7天 06:00"},{"do":"work","until":"第7天 13:00"}],"treated":[{"how":"medicine","who":"李有田","part":"右手拇指","item":"哀牢跌打酒","count":0.1}],"transfer":[{"item":"哀牢跌打酒","count":0.5,"from":"阿岚","to":"李有田"}],"gain":[{"item":"木板","count":2,"source":"闸房门板","who":"阿岚"},{"item":"铁丝","count":2,"source":"门轴","who":"阿岚"}],"built":[{"name":"泄洪绞盘","uses":{"木板":2,"铁丝":1.2,"金马牌棕绳":2},"percent":95,"at":"黑龙潭闸房"}],"ate":[{"item":"鱼","count":2,"who":["阿岚","李有田"]}],"did":[{"what":"drank","who":["阿岚","李有田"]}]}'
    author:
    - '{"quests":[{"kind":"支线","name":"搓绳竞赛","description":"过江还要绳子，各班组抓紧搓。","requirements":[{"text":"制作绳索","target":3,"deed":"craft","thing":"绳索"}],"advanced":[{"text":"采集棕皮","target":6,"deed":"gather","thing":"棕皮"}],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""},{"kind":"日常","name":"小改小革","description":"动手做一样东西，大小不论。","requirements":[{"text":"制作任意东西","target":1,"deed":"craft","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"材料","name":"林场牌松板","description":"刨好的干松板。","gives":[],"age":0,"skills":[]},{"slot":"工具","name":"向阳牌滑轮","description":"铸铁的，转起来没声。","gives":["建造+12"],"age":0,"skills":[]},{"slot":"奇物","name":"末班车票","description":"日期总是明天。","gives":["敏捷+3","采集+6"],"age":0,"skills":[]},{"slot":"药物","name":"工农牌碘酒","description":"棕色小瓶。","gives":["消毒","疼痛-8"],"age":0,"skills":[]},{"slot":"技术型","name":"铁葵","description":"漫画里的桥梁技师。","gives":[],"age":32,"skills":["建造","手工"]},{"slot":"求生型","name":"赵马帮","description":"老电影里的赶马人。","gives":[],"age":44,"skills":["狩猎","农牧"]},{"slot":"管家型","name":"沈满仓","description":"种田小说里的账房。","gives":[],"age":39,"skills":["烹饪","农牧"]},{"slot":"陪伴型","name":"麻姑","description":"见过三回沧海变桑田。","gives":[],"age":300,"skills":["医疗","采集"]}]}'
  refused: 0
  expect:
    /攜帶物品/金马牌棕绳/數量: null
    /攜帶物品/金马牌棕绳/已用: null
    /攜帶物品/哀牢跌打酒/數量: null
    /攜帶物品/哀牢跌打酒/已用: null
    /同伴/李有田/攜帶物品/哀牢跌打酒/數量: 1
    /同伴/李有田/攜帶物品/哀牢跌打酒/已用: 0.5
    /任務/日常/任務要求/基礎要求1/進度: 0
    /項目/泄洪绞盘/進度: 95
    /項目/泄洪绞盘/材料/木板/已投入: 4
    /項目/泄洪绞盘/材料/绳索/已投入: 5
    /項目/泄洪绞盘/材料/铁丝/已投入: 3
