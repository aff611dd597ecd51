# A model-written game, with model-labelled expectations.
# The books are the first answers as they came.
name: survival7zh
world: survival
lang: zh-CN
seed: 928664263
setup:
  setting:
    setting: |
      world: survival
      title: 乌力河林场
      blurb: 迷路第三天，你撞进了撤空七年的林场，水洼已经封冰，风里全是第一场雪的气味。墙上的撤离名册还差一个勾，而那部断了线的摇把电话，响了。
      without: {skies: [storm], quests: [harvest_day, put_down_roots, short_of_water]}
    items: |
      - {id: birch_bark, name: 桦树皮, weight: 0.1, plentiful: true}
      - {id: resin, name: 松明子, weight: 0.3}
      - {id: ula, name: 乌拉草, weight: 0.1}
      - {id: insulator, name: 瓷瓶绝缘子, weight: 0.4}
      - id: pine_nut
        name: 偃松子
        kind: food
        weight: 0.2
        food: {fullness: 16, carbs: 190, nitrogen: 2, water: 0, keeps: 120, tasty: true}
      - id: dushi
        name: 冻都柿
        kind: food
        weight: 0.2
        food: {fullness: 9, carbs: 110, nitrogen: 0, vitamins: 12, water: 8, keeps: 15}
      - id: burbot
        name: 江鳕
        kind: food
        weight: 0.8
        gathered_by: fishing
        food: {fullness: 22, carbs: 200, nitrogen: 5, keeps: 3, raw: true}
      - id: fish_stew
        name: 江鳕炖蘑菇
        kind: food
        food: {fullness: 45, carbs: 520, nitrogen: 6, vitamins: 6, water: 20, keeps: 2, tasty: true}
      - {id: ice_pick, name: 冰镩, kind: tool, weight: 2, bonus: {fishing: 12}}
      - {id: ula_shoes, name: 靰鞡鞋, kind: clothing, weight: 0.8, warmth: 5}
      - {id: biscuit, name: 防火队干粮}
    places: |
      - id: station
        name: 林场场部
        about: 黑板上四十七个名字，勾了四十六个。摇把电话的线头垂在半空，听筒上却没有灰。
        yields: [wood, cloth, scrap, fibre]
        paths: {river: 1, birches: 1, railway: 1}
        roof: true
        danger: 3
        site: 15
      - id: river
        name: 乌力河滩
        about: 岸冰一夜宽一指，卵石里嵌着几十只烤变形的搪瓷缸。
        yields: [stone, burbot, flint, clay]
        paths: {marsh: 1}
        water: true
        danger: 10
        degrees: -1
      - id: birches
        name: 红漆白桦林
        about: 每隔二十步就有一道红漆箭头，全指向河滩，最新的一层还没起皮。
        yields: [wood, birch_bark, dushi, mushroom, fibre]
        paths: {burn: 2}
        danger: 8
      - id: railway
        name: 小火车站
        about: 窄轨中间长出了齐胸的树，绿邮箱的合页却油亮。
        yields: [scrap, wire, insulator, glass]
        paths: {burn: 2}
        roof: true
        danger: 12
      - id: marsh
        name: 塔头甸子
        about: 草墩间的黑水冒着白汽，有人用空漆桶垫出一条路。
        yields: [ula, dushi, herbs, egg]
        paths: {dugout: 2}
        water: true
        danger: 22
        site: 2
      - id: burn
        name: 火烧迹地
        about: 焦黑的站杆下，小樟子松排得笔直，每行正好四十七棵。
        yields: [charcoal, resin, wood, meat]
        paths: {dugout: 1, tower: 3}
        danger: 28
      - id: dugout
        name: 阳坡地窨子
        about: 半埋的木屋里摆着两副碗筷，只有一副磨旧了。
        yields: [hide, salt, beans, resin]
        roof: true
        danger: 30
        site: 18
        degrees: 3
      - id: tower
        name: 磁石山瞭望塔
        about: 指南针在这里打转。铁梯烧弯了半截，塔顶朝河的小窗仍用木棍支着。
        yields: [pine_nut, wire, insulator, meat, scrap]
        mountain: true
        danger: 45
        site: 4
    climate: |
      seasons:
        - id: autumn
          name: 深秋
          temperature: 0
          first_light: 6
          light_hours: 10
          freezing: true
        - id: winter
          temperature: -24
          first_light: 7
          light_hours: 8
          freezing: true
          harsh: true
        - {id: spring, temperature: 3, freezing: true}
        - {id: summer, temperature: 17, first_light: 3, light_hours: 17}
    start: |
      place: station
      opening: |-
        迷路第三天，你终于看见了烟囱。没有一根在冒烟。门牌上的“乌力河林场”，七年前就从地图上划掉了。

        值班室的窗户只剩框，北边的云压得像一块生铁。你还有一天的干粮。天黑前得拢起火，挡住风，再去坡下的河里打水。

        黑板上写着撤离名册，四十七个名字，四十六个勾。最后那个名字被人摸得只剩一个“兰”字。

        摇把电话响了。你看着垂在桌边的断线，拿起听筒。“我是总机。{name}同志，先生火，给你记工分，东西到小火车邮箱领。”女人顿了顿，“河滩上的人，到齐了吗？”
      premise: 1998年深秋，大兴安岭北坡。玩家是迷路的护林员，困在撤空七年的乌力河林场，初雪将至，断线电话里的“总机”每天派活。
      tone: 克制、冷冽，多写手上的活计和林子里的声响，带一点东北口语。怪事不吓人，只让人惦记。
      counter: 断了线的摇把电话
      bag: {biscuit: 3, water: 3, flint: 1, birch_bark: 2}
      gear: [jacket, boots, hatchet]
      hour: 9
      season: autumn
      sky: overcast
      companion:
        name: 葛长顺
        portrayal: 五十二岁的老检尺员，看见什么都先估几方木头。嘴碎手稳，主张守着炉子别上山，从不肯接那部电话。
        greeting: '{name}跟进门来，扫了一眼黑板，慢慢把狗皮帽子摘了。'
        skills: {building: 15, fishing: 10}
        scenes:
          - theme: 搪瓷缸
            text: 八七年我来这儿检尺，赶上大火。在河里泡了一宿，拿缸子往头上浇水。是大喇叭叫我们往河滩跑的。
          - theme: 没回的话
            text: 河滩有部防汛电话，该我去报人数。我怕烫，晚了一袋烟的工夫。再摇，就不通了。
      pet:
        name: 板斧
        kind: 黑背猎犬
        greeting: '{name}抖掉背上的霜，冲着听筒摇起了尾巴。'
    recipes: |
      - id: fish_stew
        needs: {burbot: 1, mushroom: 1, water: 1}
        skill: cooking
        minutes: 50
        fire: true
      - id: ice_pick
        needs: {scrap: 2, wood: 1, charcoal: 1}
        minutes: 150
        fire: true
        complex: true
      - {id: ula_shoes, needs: {hide: 1, ula: 3}, minutes: 180, complex: true}
      - {id: torch, needs: {resin: 1, birch_bark: 1}, minutes: 10}
      - id: smoked_fish
        needs: {burbot: 2, wood: 1}
        skill: cooking
        minutes: 180
        makes: 2
        fire: true
    works: |
      - id: kang
        name: 火炕
        about: 照值班室的旧烟道盘，炕头留一个烘鞋的窝。
        needs: {stone: 8, clay: 6, wood: 4}
        hours: 10
        comfort: 14
        warmth: 14
        fire: true
      - id: fish_trap
        name: 冰下鱼亮子
        about: 木栅斜插进水，专等夜里贴底走的江鳕。
        needs: {wood: 6, rope: 2, wire: 2}
        hours: 8
        difficulty: 70
        gives: {burbot: 1}
      - id: lookout
        name: 越冬守望哨
        about: 扶正瞭望塔的铁梯，封严小屋，把电话线一个瓷瓶一个瓷瓶接回去，好给总机回一句话。
        needs: {plank: 12, scrap: 8, wire: 8, insulator: 6, resin: 4}
        hours: 48
        difficulty: 90
        comfort: 32
        warmth: 18
        roof: true
        fire: true
    farm: |
      animals: [{id: grouse, name: 飞龙鸟, place: birches, product: egg, cycle: 4}]
    quests: |
      - id: raise_lookout
        name: 塔上得有人
        kind: main
        about: 总机说，线路那头太久没人值班了。把守望哨建起来。
        goals: [{do: build, thing: lookout}]
      - id: warm_kang
        name: 烟囱要冒烟
        kind: main
        about: 总机说，这地方没有炕，熬不过三九。
        goals: [{do: build, thing: kang}]
      - id: walk_line
        name: 巡线
        kind: main
        about: 听筒里有杂音，总机请你沿红漆走一趟。
        goals: [{do: explore, thing: birches}, {do: explore, thing: burn}]
        advanced: [{do: visit, thing: tower}]
      - id: spares
        name: 备线料
        about: 总机要瓷瓶，敲着声脆的才算数。
        goals: [{do: gather, thing: insulator, count: 3}]
      - id: hot_stew
        name: 食堂的老菜
        about: 总机还背得出食堂礼拜六的菜谱。
        goals: [{do: craft, thing: fish_stew}]
    encounters: |
      - id: logbook
        place: station
        text: 你撬开电话下的抽屉，通话簿停在1987年5月7日。末行写着：“孟秀兰上塔，各户听广播。”页边有人用红漆按了个指印，跟白桦林里的一个颜色。
        points: 5
      - id: arrows
        place: birches
        once_met: logbook
        text: 你刮开一道箭头，底下叠着好几层漆，一年一层。树根压着块铁牌：“她报的路，不能叫树长没了。关。”逆着箭头走，是火烧迹地。
        points: 10
      - id: trees
        place: burn
        once_met: arrows
        from_day: 3
        text: 你在树行尽头找到一本塞在漆桶里的栽树账。撤场以后，老关一个人又记了六年。最后一页写着：“喘得厉害，回地窨子。名字别给她销。”
        points: 10
      - id: letter
        place: dugout
        once_met: trees
        text: 你在铺上看见一具盖着皮袄的遗骨，日历停在去年秋天。枕边的纸上写着：“秀兰还在问，我答了，她听不见，得上塔用她那副耳机。我爬不动了。”你替他把皮袄掖好，收下门边备着的线。
        gives: {wire: 3, insulator: 2}
        points: 15
      - id: headset
        place: tower
        once_met: letter
        from_day: 6
        text: 你戴上熔在窗框边的耳机，磁石山把十一年前那一夜原样放了出来：孟秀兰守着这扇窗报火路，把四十六个人送到河滩，自己没有下塔。她就是第四十七个，就是总机，至今还在等那一句回话。话筒的线烧断了。等守望哨建成、线接通，你要告诉她：人都到齐了。
        points: 30
      - id: mailbox
        place: railway
        text: 你拉开绿邮箱，里面有两包干粮。包装上印着1987年，摸着却是温的。
        gives: {biscuit: 2}
        points: 5
      - id: thin_ice
        place: marsh
        text: 塔头在你脚下一歪，冰碴划开了小腿。你揪着一把乌拉草才爬上来。
        gives: {ula: 2}
        wound: light
      - id: pool
        place: river
        text: 你搬开一只锈穿的防汛电话箱，底下的水窝里困着两条江鳕。箱盖内侧划着九个“正”字，外加一横。
        gives: {burbot: 2}
        points: 5
      - id: bear
        place: burn
        from_day: 5
        text: 你敲了敲一截空心站杆，里面的黑熊翻了个身。你滚下坡才甩掉它，肋下被断枝豁了一道。
        wound: moderate
        points: 5
  name: ''
  background: ranger
  company: alone
  party: []
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: 我握着听筒愣了半天：“河滩上没人，就我一个。你是谁？怎么知道我名字？”一边说一边用脚把地上的碎窗框和旧报纸往炉子边拢。
  replies:
    narrator:
    - |-
      听筒里沙沙响了一阵，像有人在翻一本受潮的册子。“我是总机。”女人说，“三天前你过的十七号防火桩，在桩上刻了名。进了林场地界，就得登记。”

      她停了停，插头拔出来，又插进另一个孔。“就一个……那是还没到齐。不急，我再等等。炉子别使，烟道里塌了砖，往屋里倒烟。要拢火就在门斗外头，背风。”咔哒一声，那头只剩下风。

      碎窗框在水泥地上刮出几道白印，拢到炉脚，挑得出两份干透的木材，归了你。旧报纸有三张，最上头是一九九一年十月的《林海日报》，边角上用铅笔记着一行小字：小满，棉鞋，三十四码。

      <ActionResult>
      时间推进: 09:00→09:20
      新事物: 材料 旧报纸 / 一九九一年的《林海日报》，能引火，边角记着“小满，棉鞋，三十四码”
      </ActionResult>
      <minor_summary>阿岚告诉总机河滩没人，追问她的身份。总机说从防火桩上得知阿岚的名字，又说人没到齐就再等，提醒炉子烟道已塌，要在门斗外拢火。阿岚拢得两份木材和三张旧报纸，报上记着“小满，棉鞋，三十四码”。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"09:20"}],"gain":[{"item":"木材","count":2,"source":"碎窗框","who":"阿岚"},{"item":"旧报纸","count":3,"source":"值班室地上","who":"阿岚"}],"facts":[{"about":"林场场部","fact":"总机说值班室炉子烟道塌了砖，生火会倒烟"}]}'
  refused: 0
  expect:
    /攜帶物品/木材/數量: 2
    /攜帶物品/旧报纸/數量: 3
- say: 我拿斧子去把院里倒了的板障子劈了，再从墙根搬几块石头，在门斗外头拢一堆火，用一张桦树皮引火，写了字的那张报纸留着。火着了就烤一块干粮吃。
  replies:
    narrator:
    - |-
      板障子是落叶松的，贴地那面糟了，上半截还硬。斧子下去，一声一声撞到对面山上再回来。一个多钟头，劈出六份木材。墙根垫着早年从河滩拉来的卵石，你撬出三块，在门斗外摆成个圈。

      燧石磕到第七下，那张桦树皮卷起黑边，冒出一股油烟。三份木材架上去，火立住了，剩下五份码在你手边。写了字的报纸和另两张一起，还在你怀里。

      一块干粮搁在石头上，烤得两面起了焦壳，掰开是苞米面的香。你吃完最后一点渣，烟已经高过房檐。屋里的电话短短地“叮”了一下，像谁在本子上点了个点。

      <ActionResult>
      时间推进: 09:20→11:30
      环境变化: 体感温度=14
      </ActionResult>
      <minor_summary>阿岚劈板障子得六份木材，撬三块石头，用一张桦树皮和三份木材在门斗外生起篝火，烤吃一块干粮，留下了写字的报纸。烟升起时电话轻响一声。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"11:10"},{"do":"rest","until":"11:30"}],"gain":[{"item":"木材","count":6,"source":"劈板障子","who":"阿岚"},{"item":"石头","count":3,"source":"墙根","who":"阿岚"}],"built":[{"name":"篝火","uses":{"木材":3,"石头":3,"桦树皮":1},"about":"门斗外背风处"}],"ate":[{"item":"防火队干粮","count":1,"who":["阿岚"]}]}'
  refused: 0
  expect:
    /攜帶物品/防火队干粮/數量: 2
    /攜帶物品/桦树皮/數量: 1
    /攜帶物品/木材/數量: 5
    /捷徑或大型裝置/篝火/位置: 林场场部
- say: 趁天亮，我挨间翻家属房，想找件棉衣、能烧水的锅，还有铁丝之类的。找到能穿的就直接套上。
  replies:
    narrator:
    - |-
      家属房一共两趟，门都用木棍别着，像是出去串个门就回。头几间只剩炕席印子。第四间的炕琴底下压着一件蓝布棉袄，肘上叫耗子嗑了个洞，棉花还干爽。你抖了抖，套在外套里头。

      第六间的灶台上扣着一口小铝锅，瘪了一块，对着天看，不漏。后院的晾衣线是八号铁丝，你来回折断，盘成两卷。碗架最里头还有个罐头瓶，装着一份结成坨的粗盐。锅、铁丝和盐，你都带上了。

      把头那间的门框上刻着一道道身高，最高一道到你胸口，旁边写着“小满 九岁”。屋里地扫过，窗台上搁着个烟头，捏一捏，还没干透。

      <ActionResult>
      时间推进: 11:30→13:30
      新事物: 衣物 蓝布棉袄 / 肘上有个耗子洞的旧棉袄 / 提供=保暖+6
      新事物: 工具 小铝锅 / 瘪了一块，不漏 / 提供=烹饪+3
      </ActionResult>
      <minor_summary>阿岚翻家属房，穿上一件蓝布棉袄，得到小铝锅、两卷铁丝和一份盐。把头那间门框刻着“小满 九岁”，地被人扫过，窗台上有新烟头。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"13:30"}],"gain":[{"item":"蓝布棉袄","count":1,"source":"家属房","who":"阿岚"},{"item":"小铝锅","count":1,"source":"家属房","who":"阿岚"},{"item":"铁丝","count":2,"source":"晾衣线","who":"阿岚"},{"item":"盐","count":1,"source":"家属房","who":"阿岚"}],"did":[{"what":"wore","thing":"蓝布棉袄","who":["阿岚"]},{"what":"explored"}],"facts":[{"about":"林场场部","fact":"把头那间家属房门框刻着“小满
      九岁”，最近有人来扫过地"}]}'
  refused: 0
  expect:
    /攜帶物品/小铝锅/數量: 1
    /攜帶物品/铁丝/數量: 2
    /攜帶物品/盐/數量: 1
- say: 这儿还有别人。我把三份木材留在门斗里，用灰把火压上，喝一份水，拎着锅下河滩去，一路喊有没有人。
  replies:
    narrator:
    - |-
      三份木材靠在门斗里，火用灰埋得只剩一线烟。你喝掉一份水，顺着拖木头的旧道往下走。喊一声，林子还你半声。

      乌力河两边已经结了冰碴，中间的水发黑。柳毛子后头有人咳嗽：“别喊了，鱼都让你喊跑了。”是个六十来岁的老头，狗皮帽子，一条腿直挺挺伸着，裤脚上洇着一片血。他身边一个柳条筐，里头四条江鳕，还有一盘麻绳、一把短锹。

      “关守义，早先在这儿开小火车。年年上冻前回来住几天。”他打量你身上的棉袄，“那是老于家的，穿着吧。我这小腿让水底下的扒锔子豁了，坐半天了，没挪动窝。场部那烟，是你点的？”

      <ActionResult>
      时间推进: 13:30→14:45
      地点变化: 乌力河滩
      新事物: 人物 关守义 / 早年林场的小火车司机，年年上冻前回来 / 身份=退休司机 / 外貌=狗皮帽子，花白胡茬 / 举止=话少，嘴硬 / 年龄=62
      </ActionResult>
      <minor_summary>阿岚留下三份木材，压好火，喝一份水后下到河滩，遇见原小火车司机关守义。他小腿被扒锔子划伤流血，身边有四条江鳕、麻绳和短锹。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"14:35","at":"乌力河滩"},{"do":"idle","until":"14:45"}],"transfer":[{"item":"木材","count":3,"from":"阿岚","to":"林场场部"}],"ate":[{"item":"淡水","count":1,"who":["阿岚"]}],"met":[{"name":"关守义","at":"乌力河滩","has":{"江鳕":4,"绳索":1,"短锹":1,"柳条筐":1}}],"hurt":[{"who":"关守义","part":"小腿","severity":"中度","state":"bleeding"}]}'
  refused: 0
  expect:
    /攜帶物品/淡水/數量: 2
    /攜帶物品/木材/數量: 2
    /環境/當前位置: 乌力河滩
- say: “是我点的。大爷你别动。”我用小刀从棉袄里子上割下一条布，捏一撮盐化在一份水里给他冲伤口，包紧。再砍根棍子给他拄着：“跟我回场部搭个伙吧，你出鱼，我出力。”
  replies:
    narrator:
    - |-
      棉袄里子一刀就开，撕下来三指宽一条，下摆露了棉花。一份水倒进锅，化进一撮盐，浇上去的时候，关守义咬着帽耳朵，一声没出。口子有一拃长，布条缠了四道，血洇到第三道，停了。

      你砍来一根带杈的柳木棍。他夹在腋下试了试，站住了。“搭伙行。丑话说前头，鱼算伙里的，锹是我的，使完得擦。”他把筐挎上，麻绳和短锹都塞在里头。

      走出两步，他又回头看卵石里那些搪瓷缸，嘴唇动着，像在数数。“屋里那电话，”他问，“响了吧？”

      <ActionResult>
      时间推进: 14:45→15:20
      新事物: 工具 柳木拐 / 带杈的柳木棍，能夹在腋下
      </ActionResult>
      <minor_summary>阿岚割棉袄里子，用一份水和一撮盐给关守义清创包扎，血止住了，又给他砍了根拐。关守义答应搭伙，鱼归伙里，并问电话是否响过。</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"关守义","age":62,"about":"原林场小火车司机"}],"steps":[{"do":"work","until":"15:20"}],"gain":[{"item":"柳木拐","count":1,"source":"阿岚砍的柳木","who":"关守义"}],"lose":[{"item":"盐","count":0.1,"who":"阿岚"}],"treated":[{"how":"clean","who":"关守义","by":"阿岚","part":"小腿","item":"淡水","count":1},{"how":"bandage","who":"关守义","by":"阿岚","part":"小腿"}],"changed":[{"thing":"蓝布棉袄","condition":85,"about":"里子割掉一条，下摆露棉花"}]}'
  refused: 0
  expect:
    /攜帶物品/淡水/數量: 1
    /同伴/关守义/攜帶物品/江鳕/數量: 4
    /同伴/关守义/攜帶物品/绳索/數量: 1
    /同伴/关守义/攜帶物品/短锹/數量: 1
    /同伴/关守义/攜帶物品/柳条筐/數量: 1
    /同伴/关守义/攜帶物品/柳木拐/數量: 1
- say: “响了，问人到齐没有。”我在河边喝饱，灌上四份水，扶他慢慢回场部。把火扒开添柴，炖两条鱼两人分着吃，边吃边问他孟秀兰和小满是谁。
  replies:
    narrator:
    - |-
      河水冰得扎牙。你喝足了，灌好四份，关守义也趴下喝了几口。一个钟头的坡，两个人走了一个半，到场部天已经黑透。灰底下还有红炭，添上你背着的两份木材，火又起来了。

      他从筐里拣出两条江鳕，拿指甲刮了刮就下锅。一份水，一撮盐，汤滚成奶白色。你们就着锅轮流吃，连汤都没剩。

      “孟秀兰是话务员。八七年着大火，线烧断了，她上塔看火头，拿喇叭喊，让都往河滩跑。”他把鱼刺一根根摆在石头上，“四十六个人泡在河里，一人顶个茶缸子往头上浇水。都活了。小满是她闺女，我抱下去的。”火塌了一下。“该有人给塔上回个话，说到齐了。那天派的是我。”

      <ActionResult>
      时间推进: 15:20→18:30
      地点变化: 林场场部
      剧情演出: 关守义 新增 没回的话:大火那天该由他告诉孟秀兰人已到齐，他没做到
      </ActionResult>
      <minor_summary>两人喝足水，阿岚灌四份水，回场部炖吃两条鱼。关守义说孟秀兰是话务员，八七年大火时上塔指挥众人逃到河滩，小满是她女儿；当天该去回话说人到齐的是他。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"17:00","at":"林场场部"},{"do":"rest","until":"18:30"}],"did":[{"what":"drank","who":["阿岚","关守义"],"at":"乌力河滩"}],"gain":[{"item":"淡水","count":4,"source":"乌力河","who":"阿岚"}],"lose":[{"item":"木材","count":2,"who":"阿岚"}],"crafted":[{"item":"炖江鳕","count":2,"uses":{"江鳕":2,"淡水":1,"盐":0.1},"to":"阿岚","food":"meal"}],"ate":[{"item":"炖江鳕","count":2,"who":["阿岚","关守义"]}],"companion":[{"name":"关守义","talked":"closer","thought":"十一年没跟人说过这事。这后生手稳，也肯听。"}],"facts":[{"about":"关守义","fact":"1987年大火时该由他给塔上的话务员孟秀兰回话说人到齐了；小满是孟秀兰的女儿"}]}'
  refused: 0
  expect:
    /攜帶物品/淡水/數量: 4
    /攜帶物品/木材/數量: null
    /環境/當前位置: 林场场部
    /同伴/关守义/攜帶物品/江鳕/數量: 2
- say: “等你腿好了，十天之内我陪你上塔，把这话回了。”我卸块门板把值班室窗户堵上，把棉袄脱下来借给他盖腿，说好明早还我。门斗那三份柴夜里添火，烧几块热石头抱进屋，睡到天亮。
  replies:
    narrator:
    - |-
      关守义半天没应声。“那天我走到半道，桥着了，我就回来了。”他说，“十天。你说的，我记着。”

      仓房的门板卸下来，正好堵住窗洞，缝里塞上两张没写字的报纸，风声一下子远了。火圈的石头轮着抱进屋，凉了再送回去。他把棉袄盖在腿上，嘟囔一句“明早还你”，却摘下狗皮帽子扣到你头上：“这个给你了，我还有条围脖。”

      夜里你起来三回，门斗的三份木材添完了。天亮时地上落了一层薄雪。关守义已经坐起来，把棉袄叠得方方正正，递回你手里。

      <ActionResult>
      时间推进: 18:30→第2天 06:30
      环境变化: 天气=小雪 / 体感温度=10
      新事物: 衣物 狗皮帽子 / 关守义戴了多年的帽子 / 提供=保暖+3
      剧情演出: 关守义 结束 没回的话:他说出当年因桥着火折返，答应与阿岚上塔
      </ActionResult>
      <minor_summary>阿岚答应十天内陪关守义上塔回话。他坦白当年因桥着火折返。阿岚用门板和两张报纸堵窗，借他棉袄过夜，他把狗皮帽子送给阿岚。三份柴烧完，天亮下起小雪，棉袄已还。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"19:30"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:30"}],"built":[{"name":"门板挡窗","uses":{"旧报纸":2},"about":"仓房门板堵住值班室窗洞，挡风"}],"gain":[{"item":"狗皮帽子","count":1,"source":"关守义赠送","who":"阿岚"}],"lose":[{"item":"木材","count":3,"who":"林场场部"}],"did":[{"what":"wore","thing":"狗皮帽子","who":["阿岚"]}],"promises":[{"what":"陪关守义上瞭望塔回话","by":"阿岚","to":"关守义","due":"第11天"}],"companion":[{"name":"关守义","talked":"closer","experience":"向阿岚坦白当年因桥着火折返"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"手别闲着","description":"总机说，下雪天也算出勤，做件东西就记工。","requirements":[{"text":"制作任意一件东西","target":1,"deed":"craft","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"材料","name":"劳保毡片","description":"压得很实的羊毛毡。","gives":[],"age":0,"skills":[]},{"slot":"工具","name":"老瓦刀","description":"刃上还沾着黄泥。","gives":["建造+10"],"age":0,"skills":[]},{"slot":"奇物","name":"不凉的搪瓷缸","description":"捧着总是温的。","gives":["保暖+5","意志+4"],"age":0,"skills":[]},{"slot":"药物","name":"卫生所消炎粉","description":"牛皮纸小包。","gives":["消毒","疼痛-10"],"age":0,"skills":[]},{"slot":"技术型","name":"陆放映","description":"老电影里的放映员，什么机器都敢拆。","gives":[],"age":38,"skills":["手工","建造"]},{"slot":"求生型","name":"秦北猎","description":"赶山文里的猎户，认得所有脚印。","gives":[],"age":33,"skills":["狩猎","采集"]},{"slot":"管家型","name":"灶王奶奶","description":"见不得冷灶。","gives":[],"age":70,"skills":["烹饪","农牧"]},{"slot":"陪伴型","name":"雪婶","description":"剪纸动画里走出来的，爱讲古。","gives":[],"age":45,"skills":["医疗","烹饪"]}]}'
  refused: 0
  expect:
    /攜帶物品/旧报纸/數量: 1
    /捷徑或大型裝置/门板挡窗/位置: 林场场部
    /trackers/promises/4/owed: null
    /trackers/promises/4/status: open
- say: 我穿上棉袄，跟老关一人一块干粮、一份水。然后分头：斧子借他，他留在场部坐着劈柴看火；我借他的锹和筐，带一卷铁丝去白桦林下兔子套，顺便剥桦树皮、找点能吃的。
  replies:
    narrator:
    - |-
      最后两块干粮，一人一块，各就着一份水咽下去。关守义接过手斧，拿拇指试了试刃，把两条鱼和麻绳倒出来，空筐和短锹递给你。走出老远，还听得见他在院里一下一下地劈。

      白桦林里，每隔十来步就有一棵树点着红漆，一路指向河滩。新雪上兔子道清清楚楚。你把一卷铁丝破成细股，在倒木底下下了三个套，离地一拳高。

      背风的枯桦上剥下四张桦树皮。再往里，一棵柞树上挂着三捧风干的冻蘑，榛棵子底下的鼠洞里，又用锹掏出两捧榛子，都装进了筐。正要起身，林子深处传来一声铜铃，闷闷的，不像挂在走动的牲口身上。

      <ActionResult>
      时间推进: 06:30→11:00
      地点变化: 红漆白桦林
      新事物: 食物 冻蘑 / 树上风干的蘑菇，炖汤好
      新事物: 食物 榛子 / 鼠洞里掏的，粒粒饱满
      </ActionResult>
      <minor_summary>两人吃完干粮后分头。关守义借手斧留守劈柴；阿岚借锹和筐到白桦林，用一卷铁丝下三个兔套，得四张桦树皮、三捧冻蘑、两捧榛子，听见林中铜铃声。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"07:00","who":["阿岚","关守义"]},{"do":"travel","until":"08:00","at":"红漆白桦林","who":["阿岚"]},{"do":"work","until":"11:00","at":"红漆白桦林","who":["阿岚"]},{"do":"work","until":"11:00","at":"林场场部","who":["关守义"]}],"ate":[{"item":"防火队干粮","count":2,"who":["阿岚","关守义"]},{"item":"淡水","count":2,"who":["阿岚","关守义"]}],"transfer":[{"item":"手斧","count":1,"from":"阿岚","to":"关守义"},{"item":"短锹","count":1,"from":"关守义","to":"阿岚"},{"item":"柳条筐","count":1,"from":"关守义","to":"阿岚"}],"built":[{"name":"兔子套","uses":{"铁丝":1},"at":"红漆白桦林","who":"阿岚","about":"倒木底下三个铁丝套"}],"gain":[{"item":"桦树皮","count":4,"source":"枯桦","who":"阿岚"},{"item":"冻蘑","count":3,"source":"柞树","who":"阿岚","food":"snack"},{"item":"榛子","count":2,"source":"鼠洞","who":"阿岚","food":"snack"}],"companion":[{"name":"关守义","thought":"腿不中用，手还行。人回来前得把柴劈出来。"}]}'
  refused: 0
  expect:
    /攜帶物品/淡水/數量: 2
    /攜帶物品/桦树皮/數量: 5
    /攜帶物品/铁丝/數量: 1
    /攜帶物品/冻蘑/數量: 3
    /攜帶物品/榛子/數量: 2
    /攜帶物品/短锹/數量: 1
    /攜帶物品/柳条筐/數量: 1
    /攜帶物品/防火队干粮/數量: null
    /環境/當前位置: 红漆白桦林
    /同伴/关守义/攜帶物品/短锹/數量: null
    /同伴/关守义/攜帶物品/柳条筐/數量: null
    /捷徑或大型裝置/兔子套/位置: 红漆白桦林
- say: 我循着铃声摸过去看看。要是牲口就慢慢靠近，手心里放点盐引它。
  replies:
    narrator:
    - |-
      铃声隔一阵响一下。翻过一道土坎，你看见一头灰白的驯鹿，脖子上的皮绳绞进了倒木的枝杈，四周的雪踩成了黑泥。它看见你，把头一低，角尖正对着你的胸口。

      你捏一撮盐在手心，侧过身，一寸一寸往前递。

      <check who="阿岚" attribute="感知" skill="狩猎" difficulty="50" />
    - |-
      它的鼻子先动了。一股热气喷到腕子上，接着是舌头，糙得像锉。趁它舔那撮盐，你用小刀挑断了绞住的皮绳。

      鹿甩了甩头，没跑，反倒拿脑门来拱你的衣兜。是头母鹿，左耳剪着两个豁，背上有驮鞍磨出的印子，是有主的。铜铃上錾着一个“柳”字。你退一步，它跟一步。

      倒木那边，一行来时的蹄印快被雪填平了，朝着小火车站的方向。

      <ActionResult>
      时间推进: 11:00→11:45
      新事物: 动物 驯鹿 / 灰白母鹿，左耳两个豁，铜铃上錾着“柳”字，能驮东西
      </ActionResult>
      <minor_summary>阿岚用一撮盐安抚并解救了被缠住的母驯鹿，鹿从此跟着阿岚。它有主，铃上錾“柳”字，蹄印来自小火车站方向。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"11:45","who":["阿岚"]}],"lose":[{"item":"盐","count":0.1,"who":"阿岚"}],"did":[{"what":"tamed","thing":"驯鹿","count":1,"who":["阿岚"]}]}'
  refused: 0
  expect:
    /畜牧/驯鹿/位置: 红漆白桦林
- say: 我管它叫“豁耳”。嗑着一捧榛子，领它顺蹄印去小火车站找主人，顺便看看总机说的那个邮箱。
  replies:
    narrator:
    - |-
      叫到第三声“豁耳”，它的耳朵转了过来。一捧榛子嗑完，又走了一个多钟头，脚下踢着了窄轨。

      站房前立着个绿邮箱，漆掉光了，投信口却磨得发亮，里头是空的。一节守车歪在岔线上，烟筒冒着烟。铃一响，车门拉开，跳下来一个穿狍皮袍子的女人，四十来岁，先把鹿从头到蹄摸了一遍，才看你。

      “柳芭。敖鲁古雅的。找了它两天。”她捏着割断的皮绳，“你割的？割得对。”车里炉子上坐着茶壶，铺上摞着六个列巴、四条肉干，墙上挂一副皮手闷子和一杆老猎枪。“我在这儿等雪停，再住五天。你要什么，说。”

      <ActionResult>
      时间推进: 11:45→14:00
      地点变化: 小火车站
      新事物: 人物 柳芭 / 敖鲁古雅的养鹿人，豁耳的主人，暂住守车 / 身份=养鹿人 / 外貌=狍皮袍子 / 举止=直来直去 / 年龄=42
      </ActionResult>
      <minor_summary>阿岚给鹿起名豁耳，吃一捧榛子，到小火车站。邮箱是空的。鹿主柳芭住在守车里，还要住五天，有列巴、肉干、手闷子和猎枪，问阿岚要什么。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"13:45","at":"小火车站","who":["阿岚"]},{"do":"idle","until":"14:00","who":["阿岚"]}],"ate":[{"item":"榛子","count":1,"who":["阿岚"]}],"did":[{"what":"named","thing":"驯鹿","called":"豁耳"}],"met":[{"name":"柳芭","at":"小火车站","has":{"列巴":6,"肉干":4,"皮手闷子":1,"老猎枪":1}}],"facts":[{"about":"柳芭","fact":"驯鹿豁耳的主人，在小火车站守车里住到第7天"}]}'
  refused: 0
  expect:
    /攜帶物品/榛子/數量: 1
    /環境/當前位置: 小火车站
    /畜牧/驯鹿/位置: 小火车站
- say: “鹿还你。我想拿三张桦树皮换那副手闷子，再赊三个列巴，三天内还你四条鱼。豁耳能不能借我驮两天石头？还有那杆枪，我出五百块钱买。”其实我兜里一分钱也没有。
  replies:
    narrator:
    - |-
      柳芭把手一摊：“钱呢？”等了一会儿，她看看你瘪着的衣兜，鼻子里笑了一声。“有也不卖。我阿玛的枪。下回别跟林子里的人说没影的话。”

      三张桦树皮她倒是一张张对着亮看过，收下了，摘下皮手闷子扔给你，看着你戴上。三个列巴放进你的筐，又添了一条肉干。“肉干是谢你的。列巴是赊的，四条鱼，大后天，要活水里的。”

      她给豁耳搭上一副驮袋，勒紧肚带，把缰绳交到你手里。“借你，鹿和袋子跟鱼一块儿还。一趟别过八十斤，夜里放它自己找苔藓。”

      <ActionResult>
      时间推进: 14:00→14:40
      新事物: 衣物 皮手闷子 / 狍皮缝的连指手套 / 提供=保暖+2
      新事物: 工具 驮袋 / 柳芭的鹿驮袋，借来的
      </ActionResult>
      <minor_summary>柳芭看穿阿岚没钱，不卖枪。阿岚用三张桦树皮换得皮手闷子，赊三个列巴，获赠一条肉干，借到豁耳和驮袋，约定第5天连同四条鱼一起还。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"14:40","who":["阿岚"]}],"transfer":[{"item":"桦树皮","count":3,"from":"阿岚","to":"柳芭"},{"item":"皮手闷子","count":1,"from":"柳芭","to":"阿岚"},{"item":"列巴","count":3,"from":"柳芭","to":"阿岚"},{"item":"肉干","count":1,"from":"柳芭","to":"阿岚"}],"gain":[{"item":"驮袋","count":1,"source":"柳芭借的","who":"阿岚"}],"did":[{"what":"wore","thing":"皮手闷子","who":["阿岚"]}],"promises":[{"what":"还四条鱼（抵三个列巴）","by":"阿岚","to":"柳芭","owed":4,"due":"第5天"},{"what":"归还豁耳和驮袋","by":"阿岚","to":"柳芭","due":"第5天"}]}'
  refused: 0
  expect:
    /inventions/items/列巴/row/kind: food
    /攜帶物品/桦树皮/數量: 2
    /攜帶物品/驮袋/數量: 1
    /攜帶物品/列巴/數量: 3
    /攜帶物品/肉干/數量: 1
    /trackers/promises/6/owed: 4.0
    /trackers/promises/6/status: open
    /trackers/promises/7/owed: null
    /trackers/promises/7/status: open
- say: 我红着脸道了歉。在站上拆几个瓷瓶、捡块玻璃装进驮袋，牵豁耳回场部。锹和筐还给老关，斧子要回来，晚上用他剩的鱼炖冻蘑，掰一个列巴分着吃，然后睡觉。
  replies:
    narrator:
    - |-
      柳芭摆摆手，关上了车门。倒伏的电线杆上，你拧下四个没裂的瓷瓶绝缘子，又从站房起出一块整玻璃，垫着草装进驮袋。豁耳跟在身后，铃声响了一路。

      场部的门斗里齐齐码着十份木材。关守义坐在木墩上，看看鹿，又看看你：“下个套，套回来这么大个兔子？”他接过锹和筐，先查了锹擦没擦，才把手斧还你。

      最后两条江鳕、两捧冻蘑、一份水、一撮盐，炖了满满一锅。一个列巴掰成两半，蘸着汤吃净了，剩下那份水也分着喝了。这一宿烧去三份木材。豁耳在房后刨苔藓，铃声时远时近，到天亮雪停了。

      <ActionResult>
      时间推进: 14:40→第3天 06:30
      地点变化: 林场场部
      环境变化: 天气=阴天 / 体感温度=10
      </ActionResult>
      <minor_summary>阿岚拆得四个瓷瓶和一块玻璃，牵豁耳回场部，与关守义换回工具。他劈了十份木材，夜里烧去三份。两人吃了鱼炖冻蘑和一个列巴，水已喝完，睡到天亮。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"15:40","who":["阿岚"]},{"do":"travel","until":"16:40","at":"林场场部","who":["阿岚","豁耳"]},{"do":"rest","until":"20:30","who":["阿岚","关守义"]},{"do":"sleep","until":"06:30","who":["阿岚","关守义"]}],"gain":[{"item":"瓷瓶绝缘子","count":4,"source":"电线杆","who":"阿岚"},{"item":"玻璃","count":1,"source":"站房","who":"阿岚"},{"item":"木材","count":10,"source":"关守义劈的","who":"营地"}],"lose":[{"item":"木材","count":3,"who":"营地"}],"transfer":[{"item":"短锹","count":1,"from":"阿岚","to":"关守义"},{"item":"柳条筐","count":1,"from":"阿岚","to":"关守义"},{"item":"手斧","count":1,"from":"关守义","to":"阿岚"}],"crafted":[{"item":"江鳕炖冻蘑","count":2,"uses":{"江鳕":2,"冻蘑":2,"淡水":1,"盐":0.1},"to":"阿岚","food":"meal"}],"ate":[{"item":"江鳕炖冻蘑","count":2,"who":["阿岚","关守义"]},{"item":"列巴","count":1,"who":["阿岚","关守义"]},{"item":"淡水","count":1,"who":["阿岚","关守义"]}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"洗把脸","description":"总机说，今天查卫生。","requirements":[{"text":"洗漱一次","target":1,"deed":"wash","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"材料","name":"麻刀","description":"和泥用的碎麻。","gives":[],"age":0,"skills":[]},{"slot":"工具","name":"柳根挂网","description":"补过三回的小网。","gives":["捕鱼+12"],"age":0,"skills":[]},{"slot":"奇物","name":"道班信号灯","description":"没油也亮一点。","gives":["感知+8"],"age":0,"skills":[]},{"slot":"药物","name":"獾子油","description":"治冻伤烫伤。","gives":["药物","疼痛-15"],"age":0,"skills":[]},{"slot":"技术型","name":"程八级","description":"年代文里的八级钳工。","gives":[],"age":48,"skills":["手工","建造"]},{"slot":"求生型","name":"莫日根","description":"传说里的神箭手。","gives":[],"age":30,"skills":["狩猎","捕鱼"]},{"slot":"管家型","name":"面团掌柜","description":"木偶片里的胖掌柜。","gives":[],"age":50,"skills":["烹饪","农牧"]},{"slot":"陪伴型","name":"吴兆骞","description":"流放宁古塔的诗人，知道怎么熬冬。","gives":[],"age":40,"skills":["采集","医疗"]}]}'
  refused: 0
  expect:
    /攜帶物品/冻蘑/數量: 1
    /攜帶物品/列巴/數量: 2
    /攜帶物品/瓷瓶绝缘子/數量: 4
    /攜帶物品/玻璃/數量: 1
    /攜帶物品/淡水/數量: null
    /攜帶物品/短锹/數量: null
    /攜帶物品/柳条筐/數量: null
    /環境/當前位置: 林场场部
    /同伴/关守义/攜帶物品/短锹/數量: 1
    /同伴/关守义/攜帶物品/柳条筐/數量: 1
    /同伴/关守义/攜帶物品/江鳕/數量: null
    /營地/林场场部营地/材料/木材/數量: 7
    /畜牧/驯鹿/位置: 林场场部
- say: 今天盘炕备料。瓷瓶和玻璃先放屋里。我俩分吃一个列巴，带豁耳下河滩，喝水洗脸，老关坐着钓鱼，我挖黏土捡石头，来回驮几趟，天黑前都回场部，水也灌足，晚上烤鱼。
  replies:
    narrator:
    - |-
      四个瓷瓶和玻璃搁在值班室桌上。一个列巴分着吃了，两人一鹿下到河滩，砸开岸冰喝水、洗脸，脸皮紧得像新糊的窗户纸。关守义从柳根底下摸出他藏的底钩，坐在筐上不动了。

      黏土在陡岸的冻壳下头，黄得发黏。你借他的锹挖，豁耳驮，三个来回，场部墙根堆起八块石头、六份黏土。最后一趟装袋时，一块石头滑下来，砸在你左手食指上，指甲当时就紫了，好在还能弯。

      天擦黑，他筐里有了七条江鳕，你背回六份水，锹擦净还了他。两条鱼穿在柳枝上，烧去一份木材，烤得滋滋滴油，一人一条。“剩五条，”他舔舔手指，“四条是人家的。”

      <ActionResult>
      时间推进: 06:30→18:30
      受伤情形: 新建 阿岚 左手食指 轻度
      </ActionResult>
      <minor_summary>两人带豁耳在河滩忙了一天，运回八块石头、六份黏土和六份水。关守义钓到七条江鳕，晚上烤吃两条。阿岚左手食指被砸伤。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"08:00","at":"乌力河滩","who":["阿岚","关守义","豁耳"]},{"do":"work","until":"16:30"},{"do":"travel","until":"17:30","at":"林场场部","who":["阿岚","关守义","豁耳"]},{"do":"rest","until":"18:30"}],"transfer":[{"item":"瓷瓶绝缘子","count":4,"from":"阿岚","to":"营地"},{"item":"玻璃","count":1,"from":"阿岚","to":"营地"}],"did":[{"what":"drank","who":["阿岚","关守义"],"at":"乌力河滩"},{"what":"washed","thing":"脸","who":["阿岚","关守义"],"at":"乌力河滩"}],"gain":[{"item":"石头","count":8,"source":"河滩","who":"营地"},{"item":"黏土","count":6,"source":"河岸","who":"营地"},{"item":"江鳕","count":7,"source":"钓的","who":"关守义"},{"item":"淡水","count":6,"source":"乌力河","who":"阿岚"}],"crafted":[{"item":"烤鱼","count":2,"uses":{"江鳕":2,"木材":1},"to":"阿岚","food":"meal"}],"ate":[{"item":"列巴","count":1,"who":["阿岚","关守义"]},{"item":"烤鱼","count":2,"who":["阿岚","关守义"]}]}'
  refused: 0
  expect:
    /攜帶物品/列巴/數量: 1
    /攜帶物品/淡水/數量: 6
    /攜帶物品/瓷瓶绝缘子/數量: null
    /攜帶物品/玻璃/數量: null
    /同伴/关守义/攜帶物品/江鳕/數量: 5
    /營地/林场场部营地/材料/木材/數量: 6
    /營地/林场场部营地/材料/石头/數量: 8
    /營地/林场场部营地/材料/黏土/數量: 6
    /營地/林场场部营地/材料/瓷瓶绝缘子/數量: 4
    /營地/林场场部营地/材料/玻璃/數量: 1
- say: 累坏了，倒头就睡。第二天一早分吃最后的列巴和肉干，让老关指点着，把塌的烟道掏通，和泥盘炕，干一整天，渴了就喝水。
  replies:
    narrator:
    - |-
      一觉到天亮。最后的列巴和肉干对半分了，你爬上房，用关守义的麻绳坠着砖头通烟道，掏出来七块碎砖和一个老鸹窝。绳子黑得不成样，又还给了他。

      他坐在门槛上拿拐指：“炕洞前深后浅，烟往高处走。”八块石头立成炕墙，六份黏土兑两份水抹严，四份木材做了炕沿和撑子。一天下来，两人喝了三份水。抹完最后一把泥，窗缝里的光已经发蓝。

      他往灶口塞了把碎草，点着了。“好不好，看烟。”

      <check who="阿岚" attribute="智力" skill="建造" difficulty="50" helpers="关守义" project="火炕" />
    - |-
      烟往里钻了一截，停住，掉头从灶口扑了出来。炕梢跟着裂开一道缝，也往外冒。两个人咳着退到院里，豁耳躲得老远。

      关守义抹着眼泪，绕到房山头看了半天。“烟道是通了。炕梢那块迎风石立反了，堵着嗓子眼呢。”他把灶里的草踩灭，“料不用添，扒开调个个儿，趁泥没干再抹上。两个钟头的活。我说前深后浅那会儿，你听啥呢？”

      <ActionResult>
      时间推进: 18:30→第4天 17:00
      </ActionResult>
      <minor_summary>第4天两人吃完列巴和肉干，掏通烟道，盘起火炕，试火却倒烟。关守义说迎风石立反了，返工要两个钟头，还埋怨了阿岚一句。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"sleep","until":"第4天 06:30"},{"do":"work","until":"第4天 17:00"}],"ate":[{"item":"列巴","count":1,"who":["阿岚","关守义"]},{"item":"肉干","count":1,"who":["阿岚","关守义"]},{"item":"淡水","count":3,"who":["阿岚","关守义"]}],"lose":[{"item":"淡水","count":2,"who":"阿岚"}],"companion":[{"name":"关守义","thought":"肯下力，就是毛躁。一块石头立反，白呛一顿。"}],"facts":[{"ends":1}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"去去烟灰","description":"总机说，隔着线都闻见烟味了。","requirements":[{"text":"洗一洗","target":1,"deed":"wash","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"材料","name":"油毡纸","description":"苫房顶剩的半卷。","gives":[],"age":0,"skills":[]},{"slot":"工具","name":"弯把锯","description":"伐木队的老家什。","gives":["采集+9"],"age":0,"skills":[]},{"slot":"奇物","name":"先进生产者奖章","description":"别上就不想歇。","gives":["耐力+8"],"age":0,"skills":[]},{"slot":"药物","name":"去痛片","description":"一小纸袋。","gives":["药物","疼痛-12"],"age":0,"skills":[]},{"slot":"技术型","name":"鲁班","description":"看见歪梁就手痒。","gives":[],"age":55,"skills":["建造","手工"]},{"slot":"求生型","name":"雪岭阿爸","description":"水墨动画里的老渔人。","gives":[],"age":58,"skills":["捕鱼","采集"]},{"slot":"管家型","name":"贾思勰","description":"什么都想腌起来。","gives":[],"age":50,"skills":["农牧","烹饪"]},{"slot":"陪伴型","name":"马大哈","description":"四格漫画里的乐天派。","gives":[],"age":36,"skills":["烹饪","采集"]}]}'
  refused: 0
  expect:
    /攜帶物品/淡水/數量: 1
    /攜帶物品/列巴/數量: null
    /攜帶物品/肉干/數量: null
    /營地/林场场部营地/材料/木材/數量: 2
    /營地/林场场部营地/材料/石头/數量: null
    /營地/林场场部营地/材料/黏土/數量: null
    /項目/火炕/進度: 90
- say: 我火了：“你坐那儿动一天嘴，看见立反了咋不早说？当年你也是走一半就不管了！”说完就后悔，闷头把炕扒开重抹，再点火试。
  replies:
    narrator:
    - |-
      关守义的嘴张了张，又合上了。他把筐搁在门槛上，五条鱼都在里头，拄起拐，一步一个坑地往把头那间家属房去了。门轴响了一声，再没动静。

      泥还软。你借着门外的火光扒开炕梢，把那块石头抠出来，调过脸，坐实，再一把一把抹平。两个钟头，雾从门口漫到了脚面。

      一份木材劈细了填进灶口，火苗站起来，左右晃着。

      <check who="阿岚" attribute="智力" skill="建造" difficulty="50" project="火炕" />
    - |-
      呼的一声，火苗齐齐倒向炕洞里头。湿泥上慢慢腾起白汽，炕头先干出巴掌大一块。七年没冒烟的烟囱，在雾里吐出了第一口。

      电话响了半声。听筒里，女人说：“看见烟了。”停一停，又说，“把头那屋没有窗户纸。老关一到阴天就咳嗽。”

      <ActionResult>
      时间推进: 17:00→19:15
      环境变化: 体感温度=18
      群体动态: 士气=48 / 近期冲突=阿岚拿当年折返的事刺了关守义
      </ActionResult>
      <minor_summary>阿岚发火揭了关守义的旧伤，他留下鱼筐，独自去了把头那间屋。阿岚返工后火炕烧通。总机来电说看见烟了，提醒老关那屋漏风。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"19:15","who":["阿岚"]},{"do":"rest","until":"19:15","who":["关守义"]}],"transfer":[{"item":"江鳕","count":5,"from":"关守义","to":"营地"},{"item":"柳条筐","count":1,"from":"关守义","to":"营地"}],"lose":[{"item":"木材","count":1,"who":"营地"}],"companion":[{"name":"关守义","talked":"quarrel","thought":"话没说错。就是没想到从这孩子嘴里出来。"}]}'
    author:
    - '{"quests":[{"kind":"主线","name":"线是怎么走的","description":"总机说，上塔之前，先把电话线路弄明白。","requirements":[{"text":"研究林场的电话线路","target":1,"deed":"research","thing":"电话线路"},{"text":"收集废铁","target":4,"deed":"gather","thing":"废铁"}],"advanced":[{"text":"做一副爬杆脚扣","target":1,"deed":"craft","thing":"脚扣"}],"prize":{"name":"线务员克丝钳","description":"胶把上烫着一个孟字。","gives":["手工+8","建造+4"]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[]}'
  refused: 0
  expect:
    /同伴/关守义/攜帶物品/柳条筐/數量: null
    /同伴/关守义/攜帶物品/江鳕/數量: null
    /營地/林场场部营地/材料/木材/數量: 1
    /營地/林场场部营地/工具/柳条筐/數量: 1
    /營地/林场场部营地/食物/江鳕/數量: 5
    /營地/林场场部营地/工具/锯子/數量: 1
    /項目/火炕/進度: null
    /捷徑或大型裝置/火炕/位置: 林场场部
- say: 我用最后一份水炖了两条鱼和那捧冻蘑，端去给老关赔不是，把记着小满棉鞋的那张报纸也给他。请他回来睡炕头，我睡炕梢，一觉到天亮。
  replies:
    narrator:
    - |-
      最后一份水，两条鱼，一捧冻蘑，灶里添上最后一份木材。你端着锅推开那扇门，关守义正靠着刻了身高的门框坐着。听你说完，他没吭声，只把报纸凑到划着的火柴跟前。

      “我写的。”火柴烧到了手指，“撤点那年，想给孩子捎双鞋，没好意思送。她如今在加格达奇念师范。”他把报纸折成小方块，揣进贴身的兜。“锅端回去，在这儿吃灌一肚子风。”

      两人在炕上把鱼吃得精光。他躺在炕头，烙得直哼哼，快睡着了才说：“就剩三条了吧？明儿看你咋跟人家说。”天亮时雾散了，炕还是温的。

      <ActionResult>
      时间推进: 19:15→第5天 06:30
      环境变化: 天气=阴天 / 体感温度=17
      群体动态: 士气=66 / 近期冲突=无
      关系更新: 关守义 → 忘年交
      </ActionResult>
      <minor_summary>阿岚炖鱼赔罪，把报纸送给关守义。他承认字是他写的，小满如今在加格达奇念师范。两人和好，同睡火炕。鱼只剩三条，水和柴都用完了。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:30"}],"crafted":[{"item":"江鳕炖冻蘑","count":2,"uses":{"江鳕":2,"冻蘑":1,"淡水":1,"木材":1},"to":"阿岚","food":"meal"}],"ate":[{"item":"江鳕炖冻蘑","count":2,"who":["阿岚","关守义"]}],"transfer":[{"item":"旧报纸","count":1,"from":"阿岚","to":"关守义"}],"companion":[{"name":"关守义","talked":"closer","thought":"知道端锅来赔不是，是个好孩子。那双鞋我也该送出去。"}],"facts":[{"about":"小满","fact":"如今在加格达奇念师范；关守义当年想送她棉鞋，没送出去"}]}'
    author:
    - '{"quests":[],"goods":[{"slot":"材料","name":"被复线","description":"黑皮电话线一拐。","gives":[],"age":0,"skills":[]},{"slot":"工具","name":"铁脚扣","description":"爬电杆用的。","gives":["敏捷+6"],"age":0,"skills":[]},{"slot":"奇物","name":"五月七日的日历","description":"撕了第二天还在。","gives":["意志+10","感知+8"],"age":0,"skills":[]},{"slot":"药物","name":"甘草片","description":"压咳嗽。","gives":["药物","压力-8"],"age":0,"skills":[]},{"slot":"技术型","name":"齿轮姨","description":"动画里的修钟匠。","gives":[],"age":44,"skills":["手工","建造"]},{"slot":"求生型","name":"徐霞客","description":"见山就想上。","gives":[],"age":45,"skills":["采集","捕鱼"]},{"slot":"管家型","name":"牛司务","description":"连环画里的司务长。","gives":[],"age":41,"skills":["烹饪","农牧"]},{"slot":"陪伴型","name":"白手风琴","description":"老电影里的文工团员。","gives":[],"age":29,"skills":["医疗","手工"]}]}'
  refused: 0
  expect:
    /攜帶物品/旧报纸/數量: null
    /攜帶物品/冻蘑/數量: null
    /攜帶物品/淡水/數量: null
    /同伴/关守义/攜帶物品/旧报纸/數量: 1
    /營地/林场场部营地/材料/木材/數量: null
    /營地/林场场部营地/食物/江鳕/數量: 3
- say: 我摇电话问总机：工分能不能换一盒药膏，再换个盲盒？然后带上三条鱼，和老关一起牵豁耳去小火车站，开邮箱取货，把鹿、驮袋和鱼还给柳芭，差的一条问她能不能宽限两天，再讨口水喝。
  replies:
    narrator:
    - |-
      “药膏今天没货。”总机拨了两下算盘，“盲盒一个，六十五分，记下了。”

      一个钟头后，你拉开绿邮箱，里头躺着个牛皮纸包，邮戳是今天的，雪地上却没有脚印。拆开，是一副厚墩墩的毡袜，你收进了怀里。

      柳芭接过缰绳和驮袋，挨个抬起豁耳的蹄子看了，又掰开三条鱼的鳃。“差一条。这回倒说实话了。后天晌午我走，走之前送来。”她从壶里给你们一人倒了两碗砖茶，看着喝完，又瞅瞅关守义的腿：“关师傅，你还欠我阿玛一趟车呢。”

      豁耳被拴到守车后头，挣着绳子，朝你这边摇了一下铃。

      <ActionResult>
      时间推进: 06:30→08:30
      地点变化: 小火车站
      新事物: 衣物 毡袜 / 厚墩墩的羊毛毡袜 / 提供=保暖+3
      商品出售: 盲盒 65→开出:毡袜
      </ActionResult>
      <minor_summary>药膏没货，阿岚买盲盒开出毡袜。两人到小火车站归还豁耳、驮袋和三条鱼，柳芭同意剩下一条第7天中午前还，请他们喝了砖茶。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"06:50"},{"do":"travel","until":"07:50","at":"小火车站","who":["阿岚","关守义","豁耳"]},{"do":"rest","until":"08:30"}],"transfer":[{"item":"江鳕","count":3,"from":"营地","to":"柳芭"},{"item":"驮袋","count":1,"from":"阿岚","to":"柳芭"},{"item":"豁耳","count":1,"from":"阿岚","to":"柳芭"}],"gain":[{"item":"砖茶","count":4,"source":"柳芭倒的","who":"阿岚","food":"drink"}],"ate":[{"item":"砖茶","count":4,"who":["阿岚","关守义"]}],"promises":[{"id":6,"paid":3,"due":"第7天"},{"id":7,"status":"kept"}]}'
  refused: 0
  expect:
    /攜帶物品/毡袜/數量: 1
    /攜帶物品/驮袋/數量: null
    /環境/當前位置: 小火车站
    /營地/林场场部营地/食物/江鳕/數量: null
    /畜牧/驯鹿/位置: null
    /trackers/promises/6/owed: 1.0
    /trackers/promises/7/status: kept
- say: 毡袜我送给老关，让他当场穿上。然后他去河滩钓鱼，我一个人去白桦林遛套子、摘都柿、砍点柴，说好下午在场部碰头。
  replies:
    narrator:
    - |-
      关守义嘴上说用不着，人已经坐在铁轨上脱鞋了。毡袜套上，他跺了两下脚，拄着拐往河滩去。豁耳的铃声在守车后头又响了一阵，才被林子隔断。

      白桦林里，头一个套空着，第二个被挣断了，第三个勒着一只雪兔，冻得梆硬。你取下兔子，把两个好套重新支上。雪底下的都柿像一粒粒蓝玻璃，摘了四捧，两捧当场顶了午饭。又放倒一棵站杆，截成五份木材背上。

      下午三点回到场部，关守义已经在门斗里等着，柳条上穿着四条江鳕，脚边是打回来的四份水。“袜子不赖。”他说，“脚出汗了。”

      <ActionResult>
      时间推进: 08:30→15:00
      地点变化: 林场场部
      新事物: 食物 雪兔 / 套来的整只兔子，得剥皮做熟
      </ActionResult>
      <minor_summary>阿岚把毡袜送给关守义。两人分头，阿岚得一只雪兔、四捧都柿（吃了两捧）和五份木材，兔套坏了一个；关守义带回四条鱼和四份水，下午在场部会合。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"10:30","at":"红漆白桦林","who":["阿岚"]},{"do":"work","until":"14:00","who":["阿岚"]},{"do":"travel","until":"15:00","at":"林场场部","who":["阿岚"]},{"do":"travel","until":"10:30","at":"乌力河滩","who":["关守义"]},{"do":"work","until":"13:40","who":["关守义"]},{"do":"travel","until":"14:50","at":"林场场部","who":["关守义"]}],"transfer":[{"item":"毡袜","count":1,"from":"阿岚","to":"关守义"}],"did":[{"what":"wore","thing":"毡袜","who":["关守义"]}],"gain":[{"item":"雪兔","count":1,"source":"兔子套","who":"阿岚"},{"item":"冻都柿","count":4,"source":"白桦林","who":"阿岚"},{"item":"木材","count":5,"source":"白桦林","who":"阿岚"},{"item":"江鳕","count":4,"source":"钓的","who":"关守义"},{"item":"淡水","count":4,"source":"乌力河","who":"关守义"}],"ate":[{"item":"冻都柿","count":2,"who":["阿岚"]}],"changed":[{"thing":"兔子套","condition":67,"about":"断了一个，剩两个重新支好"}]}'
  refused: 0
  expect:
    /攜帶物品/雪兔/數量: 1
    /攜帶物品/冻都柿/數量: 2
    /攜帶物品/木材/數量: 5
    /攜帶物品/毡袜/數量: null
    /環境/當前位置: 林场场部
    /同伴/关守义/攜帶物品/江鳕/數量: 4
    /同伴/关守义/攜帶物品/淡水/數量: 4
- say: 我剥了兔子，皮绷在墙上晾着，肉炖一锅，今晚吃一半留一半。两条鱼挂灶口上熏着。再烧点热水擦擦身子，晚上让老关教我摆弄电话线，拿铁丝和瓷瓶试着接一接，然后睡。
  replies:
    narrator:
    - |-
      兔皮从后腿褪下来，整整一张，用木楔绷在北墙上。肉剁成块，一份水一撮盐，炖出四碗，一人吃了一碗，另两碗扣在窗台上。两条江鳕剖开，挂在灶口上方慢慢熏着，明早才得。又烧一份水，你把脖子和前胸后背擦了一遍，拧出来的水是黑的。两人分喝一份，这一晚烧了三份木材。

      关守义把两个瓷瓶摆在炕沿上，教你打绑线：“绕三圈，回头压一道。”你截下半卷铁丝，拆了绑，绑了拆。头一回接上电话的断线，什么动静也没有；第二回刮净了锈，一摇把子，他捏着线头的手猛地一甩：“有电！”

      瓷瓶收回桌上。夜里起了风，那半截废线头在墙上轻轻地敲，一直敲到天亮。

      <ActionResult>
      时间推进: 15:00→第6天 06:30
      研究: 新建:技术/电话接线
      研究: 推进:电话接线 进度0%→35%
      新事物: 材料 兔皮 / 一整张雪兔皮
      </ActionResult>
      <minor_summary>阿岚剥兔晾皮，炖出四碗肉，两人吃了两碗；两条鱼挂灶口熏着。阿岚擦了身，跟关守义学接电话线，用掉半卷铁丝，第二次试通了电，随后睡到天亮。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"17:00"},{"do":"rest","until":"19:00"},{"do":"work","until":"21:00"},{"do":"sleep","until":"06:30"}],"gain":[{"item":"兔皮","count":1,"source":"剥雪兔","who":"营地"}],"crafted":[{"item":"炖兔肉","count":4,"uses":{"雪兔":1,"淡水":1,"盐":0.1},"to":"营地","food":"meal"}],"ate":[{"item":"炖兔肉","count":2,"who":["阿岚","关守义"]},{"item":"淡水","count":1,"who":["阿岚","关守义"]}],"transfer":[{"item":"江鳕","count":2,"from":"关守义","to":"林场场部"}],"lose":[{"item":"淡水","count":1,"who":"关守义"},{"item":"木材","count":3,"who":"阿岚"},{"item":"铁丝","count":0.5,"who":"阿岚"}],"did":[{"what":"washed","who":["阿岚"]}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"巡一圈","description":"总机说，有些门你还没推过。","requirements":[{"text":"探索一次","target":1,"deed":"explore","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"材料","name":"黑胶布","description":"缠线头用的。","gives":[],"age":0,"skills":[]},{"slot":"工具","name":"熟皮刮刀","description":"骨柄磨得发亮。","gives":["手工+8"],"age":0,"skills":[]},{"slot":"奇物","name":"末班车票","description":"攥着走路不觉得远。","gives":["耐力+12","保暖+4"],"age":0,"skills":[]},{"slot":"药物","name":"五味子酒","description":"小半瓶，解乏。","gives":["药物","疲劳-20"],"age":0,"skills":[]},{"slot":"技术型","name":"詹天佑","description":"先去看了窄轨。","gives":[],"age":48,"skills":["建造","手工"]},{"slot":"求生型","name":"黑貂","description":"漫画里的雪原向导。","gives":[],"age":31,"skills":["狩猎","采集"]},{"slot":"管家型","name":"田大嫂","description":"农村喜剧里的当家人。","gives":[],"age":43,"skills":["烹饪","农牧"]},{"slot":"陪伴型","name":"温半夏","description":"种田文里的赤脚医生。","gives":[],"age":27,"skills":["医疗","采集"]}]}'
  refused: 0
  expect:
    /攜帶物品/木材/數量: 2
    /攜帶物品/雪兔/數量: null
    /同伴/关守义/攜帶物品/江鳕/數量: 2
    /同伴/关守义/攜帶物品/淡水/數量: 1
    /營地/林场场部营地/材料/兔皮/數量: 1
    /營地/林场场部营地/食物/江鳕/數量: 2
    /營地/林场场部营地/食物/炖兔肉/數量: 2
- say: 早上我俩把剩的兔肉热了吃掉，变质的榛子扔了。我摘下一条熏鱼，再跟老关要一条鲜鱼，自己跑一趟小火车站：鲜鱼还账，熏鱼算谢礼，再跟豁耳道个别。老关留家歇腿。
  replies:
    narrator:
    - |-
      两碗兔肉在灶口的余火上热透，一人一碗。哈喇了的榛子扬进雪里，转眼就有松鸦落下来。灶口上两条鱼都熏成了酱色，你摘下一条，另一条还挂着。关守义挑了条大的鲜鱼给你，又躺回炕头。

      小雪下了一路。柳芭正在捆行李，接过鲜鱼掂了掂：“连昨天三条，四条，清了。”熏鱼她闻了闻，也收下，回身拿了一个列巴塞给你。“这个不是赊的。上塔别走沟底，走阳坡，地窨子里能过夜。”

      豁耳把鼻子伸进你的手闷子口，找盐，没找着，也没挪开。身后的绿邮箱里，不知什么东西轻轻落了底。

      <ActionResult>
      时间推进: 06:30→08:45
      地点变化: 小火车站
      </ActionResult>
      <minor_summary>两人吃完兔肉，阿岚扔掉榛子，独自到小火车站，用一条鲜鱼还清欠账，另送一条熏鱼。柳芭回赠一个列巴，指点上塔走阳坡。阿岚与豁耳道别，邮箱里有响动。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"07:15","who":["阿岚","关守义"]},{"do":"travel","until":"08:15","at":"小火车站","who":["阿岚"]},{"do":"idle","until":"08:45","who":["阿岚"]},{"do":"rest","until":"08:45","at":"林场场部","who":["关守义"]}],"ate":[{"item":"炖兔肉","count":2,"who":["阿岚","关守义"]}],"lose":[{"item":"榛子","count":1,"who":"阿岚"}],"crafted":[{"item":"熏鱼","count":2,"uses":{"江鳕":2},"to":"营地"}],"transfer":[{"item":"熏鱼","count":1,"from":"营地","to":"柳芭"},{"item":"江鳕","count":1,"from":"关守义","to":"柳芭"},{"item":"列巴","count":1,"from":"柳芭","to":"阿岚"}],"promises":[{"id":6,"status":"kept"}],"companion":[{"name":"关守义","thought":"腿快好了，上塔的日子也近了。这回得走到头。"}]}'
  refused: 0
  expect:
    /攜帶物品/列巴/數量: 1
    /攜帶物品/榛子/數量: null
    /環境/當前位置: 小火车站
    /同伴/关守义/攜帶物品/江鳕/數量: 1
    /營地/林场场部营地/食物/熏鱼/數量: 1
    /營地/林场场部营地/食物/江鳕/數量: null
    /營地/林场场部营地/食物/炖兔肉/數量: null
    /trackers/promises/6/owed: 0.0
    /trackers/promises/6/status: kept
