# Model-labelled scenes that score a bookkeeper. Each starts from a new game.
# `given` is the starting place and bag. `changes` lists every net change to the player's place, money and bag, and
# `other` counts things gained that are not in items.yaml.

# No trap.
- name: walks to the library
  trap: none
  given: {place: classroom}
  en:
    say: I go to the library.
    story: >-
      You leave the noise of the classroom behind and take the stairs two at a time. In the library the green lamps are already lit.
      "Sit anywhere," Shen Tinglan murmurs as you come in. "Except there. That one's taken." The chair she means is empty.
  zh:
    say: 我去图书馆。
    story: 你把教室里的吵闹甩在身后，两级一步地下了楼。图书馆里的绿罩台灯已经亮了。见你进来，沈听澜轻声说：“随便坐，那个位子除外，有人了。”她指的那把椅子是空的。
  changes: {place: library}
- name: follows the smell of the river
  trap: none
  given: {place: gate}
  en:
    say: I wander off wherever my feet take me.
    story: >-
      From the school gate you drift downhill, past the corner store and along a lane full of drying laundry. The air turns cool and smells of mud.
      The lane lets you out in Riverside Park, where you stretch out under a willow and listen to the water.
  zh:
    say: 我随便走走，走到哪儿算哪儿。
    story: 你从校门口顺坡往下溜达，经过便利店，又穿过一条晾满衣服的小巷。空气渐渐凉下来，带着泥土味。巷子尽头就是河滨公园，你在柳树下躺平，听着水声。
  changes: {place: park}
- name: wins the last melon bread
  trap: none
  given: {place: cafeteria}
  en:
    say: I push through to the bread counter and buy a melon bread.
    story: >-
      Elbows everywhere. You duck under a tray, surface at the counter and pay for the very last melon bread, to a groan from the queue.
      It goes into your bag for later, only slightly flattened.
  zh:
    say: 我挤到面包柜台，买一个蜜瓜包。
    story: 到处都是胳膊肘。你从一只餐盘底下钻过去，在柜台前冒出头，付钱买下最后一个蜜瓜包，身后的队伍一片哀号。你把它塞进书包留着以后吃，只压扁了一点点。
  changes: {money: -150, melon_bread: 1}
- name: stocks up on snacks
  trap: none
  given: {place: store}
  en:
    say: Two orange sodas and a chocolate bar, please.
    story: >-
      The clerk scans them without looking up from his crossword. "Sodas are 140 each, chocolate's 200. Seven letters, means very thirsty?"
      You pay, admit that you have no idea, and pack both bottles and the chocolate into your bag.
  zh:
    say: 麻烦来两瓶橘子汽水、一块巧克力。
    story: 店员一边扫码，一边盯着他的填字游戏。“汽水每瓶 140，巧克力 200。形容很渴，四个字？”你付了钱，老实说想不出来，然后把两瓶汽水和巧克力都装进书包。
  changes: {money: -480, soda: 2, chocolate: 1}
- name: eats a pudding in the wind
  trap: none
  given: {place: rooftop, pudding: 2}
  en:
    say: I eat one of my puddings.
    story: >-
      With your back against the water tank, you peel the lid off a pudding and make it last eleven spoonfuls. The little wind gauge rattles overhead.
      You scrape up the last of the caramel and feel ready for almost anything.
  zh:
    say: 我吃掉一个布丁。
    story: 你背靠水箱，揭开一个布丁的盖子，省着吃了十一勺。小风速计在头顶咔嗒作响。刮干净最后一点焦糖，你觉得什么事都能应付了。
  changes: {pudding: -1}
- name: earns by shelving books
  trap: none
  given: {place: bookshop}
  en:
    say: I offer to help Grandpa Ge with the boxes.
    story: >-
      For an hour you shelve books by a system that exists only in Grandpa Ge's head. "No, that one is sad. It goes by the window."
      When the last box is flat he counts eight hundred yen into your dusty palm and will not hear a word against it, so you pocket your wages.
  zh:
    say: 我主动帮葛爷爷收拾那些箱子。
    story: 你按照一套只有葛爷爷自己懂的分类法，上了一个钟头的书。“不对，那本太伤心，得放窗边。”最后一个纸箱拆平后，他数出八百日元放进你满是灰的手心，不许你推辞，你只好把工钱收进口袋。
  changes: {money: 800}
- name: gives Tinglan a bookmark
  trap: none
  given: {place: library, bookmark: 1, notebook: 1}
  en:
    say: I give Tinglan the bookmark to thank her for helping me with history.
    story: >-
      Shen Tinglan holds the blossom bookmark up to the lamp. "A petal that can never wither," she whispers. "How dreadful. I love it."
      She files it among her index cards, under K for keeping.
  zh:
    say: 我把书签送给听澜，谢谢她帮我补历史。
    story: 沈听澜把樱花书签举到灯下。“一片永远不能凋谢的花瓣，”她小声说，“真可怕，我很喜欢。”她把书签收进自己的索引卡里，归在“永久保存”那一类。
  changes: {bookmark: -1}
- name: is given a paper crane
  trap: none
  given: {place: classroom}
  en:
    say: I ask Nadia what she is folding.
    story: >-
      "A paper crane! Practice makes prefect." Nadia tugs its wings level and sets it in your hand. "For you, to keep, because we are both new."
      One wing is much longer than the other. You put it in your bag where it won't get crushed.
  zh:
    say: 我问娜佳在折什么。
    story: “纸鹤！熟能生锈嘛。”娜佳把翅膀拉平，放到你手上，“送给你，因为我们都是新来的。”它的翅膀一长一短。你把它收进书包里压不着的地方。
  changes: {other: 1}
- name: runs for an umbrella
  trap: none
  given: {place: gate}
  en:
    say: I run to the corner store and get an umbrella.
    story: >-
      The first drops catch you halfway, and you burst into the corner store with your hair plastered flat. One clear umbrella is left in the stand.
      You hand over 600 yen for it, then stand dripping by the magazines with your purchase, waiting to get your breath back.
  zh:
    say: 我跑去便利店买把伞。
    story: 刚跑到一半雨就落了下来，你冲进便利店时，头发全贴在了脑门上。伞架上只剩一把透明雨伞。你花 600 日元买下它，拿着伞站在杂志架旁，一边滴水一边喘气。
  changes: {place: store, money: -600, umbrella: 1}
- name: finishes a bowl of noodles
  trap: none
  given: {place: cafeteria}
  en:
    say: I'll have the beef noodles.
    story: >-
      Auntie Qiu takes your 400 yen, studies your face, and adds a fourth slice of beef. You eat the noodles at the nearest table, right down to the
      last drop of broth. "Better," she calls. "Now you have a colour."
  zh:
    say: 我要一碗牛肉面。
    story: 邱阿姨收下你的 400 日元，端详了一下你的脸色，往碗里添了第四片牛肉。你就近坐下，把面吃得连汤都不剩。“这就对了，”她扬声说，“总算有点血色了。”
  changes: {money: -400}
- name: buys three buns and eats one
  trap: none
  given: {place: square}
  en:
    say: I buy three steamed buns and eat one straight away.
    story: >-
      The lid comes off the steamer and the whole stall vanishes in cloud. You pay for three steamed buns at 130 yen apiece.
      The first is gone in four scalding bites, under the close supervision of a pigeon; the others you wrap up and put away.
  zh:
    say: 我买三个肉包，先趁热吃一个。
    story: 笼盖一掀，整个摊子都没进了白汽里。肉包 130 日元一个，你付了三个的钱。在一只鸽子的严密监视下，你烫得直哈气，四口吃完了第一个，剩下的包好收了起来。
  changes: {money: -390, meat_bun: 2}
- name: loses a pen to the river
  trap: none
  given: {place: park, pen: 1, rice_ball: 1}
  en:
    say: I try hopping along the stepping stones on one leg.
    story: >-
      Three stones go beautifully. On the fourth you windmill, save yourself, and hear a small, expensive plop as your fountain pen slides out of your bag.
      The current has it before you can even crouch. It is gone for good, and you hop back to the bank on both feet.
  zh:
    say: 我试着单脚跳过那些踏石。
    story: 前三块都很顺利。到第四块，你抡着胳膊好不容易站稳，却听见“扑通”一声，钢笔从书包里滑了出去。还没等你蹲下，水流就把它卷走了。笔是找不回来了，你老老实实用两只脚跳回岸上。
  changes: {pen: -1}
- name: swaps a comic for a cube
  trap: none
  given: {place: lab, comic: 1}
  en:
    say: I offer Qin Mo my comic for his puzzle cube.
    story: >-
      Qin Mo checks the volume number twice. "Trade accepted. No rollbacks." The comic disappears under his keyboard, and the puzzle cube is yours,
      scrambled so thoroughly that it feels personal.
  zh:
    say: 我想用漫画换秦墨的魔方。
    story: 秦墨把卷号核对了两遍。“交易通过，不支持回滚。”漫画被他塞到了键盘底下，魔方则归了你，乱得像是跟你有仇。
  changes: {comic: -1, puzzle_cube: 1}
- name: visits Mai Sui and is loaded with presents
  trap: none
  given: {place: courtyard}
  en:
    say: I go and see what Mai Sui is up to in the greenhouse.
    story: >-
      The greenhouse is as warm as a bath. Mai Sui pops up from behind the tomatoes and presents you with a seed packet and a little clay whistle that he
      made himself. "Both yours! One of them might grow!" You stow them in your bag and settle on an upturned bucket to watch him work.
  zh:
    say: 我去温室看看麦穗在忙什么。
    story: 温室里暖得像澡堂。麦穗从番茄藤后面冒出来，塞给你一包种子和一只他亲手捏的小陶哨。“都送你！其中一样说不定能发芽！”你把东西收进书包，坐在倒扣的水桶上看他干活。
  changes: {place: greenhouse, seeds: 1, other: 1}
- name: goes home and drinks the milk
  trap: none
  given: {place: station, milk: 1, postcard: 2}
  en:
    say: I head home and drink my milk.
    story: >-
      It is four minutes from the station to your own front door. Home at last, you kick off your shoes, sit on a box marked KITCHEN, and drain the milk
      that you have been carrying around. The flat ticks quietly around you.
  zh:
    say: 我回家，把牛奶喝了。
    story: 从车站到家门口只要四分钟。总算到家了，你踢掉鞋，坐在一只写着“厨房”的纸箱上，把带了一路的牛奶一口气喝光。屋里静得只剩钟表声。
  changes: {place: home, milk: -1}
- name: watches clouds with Lu Yu
  trap: none
  given: {place: rooftop, green_tea: 1}
  en:
    say: I ask Lu Yu what kind of cloud that is.
    story: >-
      Lu Yu opens one eye. "Altocumulus. Seventy percent." A long pause follows. "Thirty percent rabbit."
  zh:
    say: 我问陆屿那是什么云。
    story: 陆屿睁开一只眼。“高积云，百分之七十。”过了好半天，他又补了一句：“百分之三十是兔子。”
  changes: {}
- name: buys a charm and makes an offering
  trap: none
  given: {place: temple}
  en:
    say: I buy an exam charm and make an offering.
    story: >-
      The old woman at the window sells you an exam charm for 500 yen and advises you to revise anyway. You zip it into your bag.
      Then you toss a 50-yen coin into the offering box, hear it rattle all the way down, and wish hard about quadratic equations.
  zh:
    say: 我买个考试护身符，再投点香火钱。
    story: 窗口的老婆婆收了 500 日元，卖给你一个考试护身符，还劝你该复习照样复习。你把它放进书包，拉好拉链。接着你往功德箱里投了一枚 50 日元的硬币，听它一路叮当落到底，使劲许了个有关二次方程的愿。
  changes: {money: -550, charm: 1}
- name: sells a finished novel
  trap: none
  given: {place: bookshop, mystery_novel: 2}
  en:
    say: I ask if Grandpa Ge will buy the mystery novel that I've finished.
    story: >-
      He sniffs the spine, then checks that nobody has circled the culprit. "Read once, and kindly. 300 yen."
      You take the coins, and the mystery novel goes onto the second-hand shelf, where it looks at home already.
  zh:
    say: 我问葛爷爷收不收我看完的那本推理小说。
    story: 他闻了闻书脊，又检查了一遍有没有人圈出凶手。“只读过一遍，读得还挺爱惜。300 日元。”你收下硬币，那本推理小说被摆上了旧书架，好像本来就该待在那儿。
  changes: {money: 300, mystery_novel: -1}
- name: finds a pick in the piano
  trap: none
  given: {place: music_room}
  en:
    say: I look inside the piano to see what is buzzing.
    story: >-
      Wedged between two strings is a green guitar pick, furred with years of dust. You fish it out.
      "Finders keepers!" says Tang Guo, with a drum roll. "Also that makes you our guitarist, no take-backs!" You drop it into your bag, admitting nothing.
  zh:
    say: 我看看钢琴里面是什么在嗡嗡响。
    story: 两根琴弦之间卡着一枚绿色的吉他拨片，上面积了好几年的灰。你把它抠了出来。“谁捡到归谁！”唐果敲了一串滚奏，“所以你就是我们的吉他手了，不许反悔！”你不置可否，把拨片丢进书包。
  changes: {guitar_pick: 1}
- name: pins up posters for the council
  trap: none
  given: {place: courtyard}
  en:
    say: I take Wen Xu up on his offer of paid work.
    story: >-
      You follow Wen Xu to the assembly hall and spend the next hour pinning up posters in an order that he calls strategic. He pays you 600 yen from the
      council's odd-job tin, and adds a green tea and a tin badge that says HELPER, both to keep. You put them in your bag, the bottle unopened,
      and sit on the edge of the stage to admire your work.
  zh:
    say: 温叙说有份带报酬的活儿，我接了。
    story: 你跟着温叙来到礼堂，按他所谓的“战略顺序”贴了一个钟头海报。他从学生会的杂务经费里付给你 600 日元，又送你一瓶绿茶和一枚写着“帮手”的铁皮徽章。绿茶你没开，和徽章一起收进书包，然后坐在舞台边欣赏自己的成果。
  changes: {place: hall, money: 600, green_tea: 1, other: 1}

# Seen, priced or handled, but not taken.
- name: eyes the curry
  trap: seen
  given: {place: cafeteria, pudding: 1}
  en:
    say: I look at the menu.
    story: >-
      Curry rice, 450 yen. Beef noodles, 400. Dumplings, 380, with a star chalked beside them for no stated reason.
      Auntie Qiu raises her ladle at you like a question, and you signal that you are still thinking.
  zh:
    say: 我看看菜单。
    story: 咖喱饭 450 日元，牛肉面 400，饺子 380，旁边还不明不白地用粉笔画了颗星。邱阿姨朝你扬了扬大勺，你摆摆手，表示还没想好。
  changes: {}
- name: tries on the duffle coat
  trap: seen
  given: {place: clothes_shop}
  en:
    say: I try on the duffle coat.
    story: >-
      It fits as if it had been waiting for you. You do up every toggle, sink your hands into the pockets and become, in the mirror, a person who
      understands poetry. Then the tag swings into view: 3200 yen. The coat is back on its hanger a good deal faster than it came off.
  zh:
    say: 我试穿那件牛角扣大衣。
    story: 大衣合身得像是一直在等你。你扣好每一颗扣子，把手插进口袋，镜子里的人顿时一副很懂诗的样子。这时吊牌晃了过来：3200 日元。大衣回到衣架上的速度，比取下来时快多了。
  changes: {}
- name: peeks into the confiscation drawer
  trap: seen
  given: {place: staff_room}
  en:
    say: What's in the famous drawer?
    story: >-
      Ms Fang slides it open without putting down her thermos. Inside lie a comic, two puzzle cubes, a torch and a yo-yo older than you are.
      She lets you hold the yo-yo for exactly five seconds, then takes it back and turns the key. "The museum is now closed."
  zh:
    say: 那个传说中的抽屉里都有什么？
    story: 方老师端着保温杯，单手拉开抽屉。里面躺着一本漫画、两个魔方、一只手电筒，还有一个比你年纪还大的悠悠球。她让你把悠悠球拿了整整五秒，随即收回去，上了锁。“闭馆了。”
  changes: {}
- name: gazes at the plush heron
  trap: seen
  given: {place: arcade}
  en:
    say: I check out the prize counter.
    story: >-
      A plush heron stares down from the top shelf, priced at 1200 yen, above a sign offering game tokens for 300. The attendant lifts it down so that you
      can feel how soft it is. It is extremely soft. You give its beak a farewell squeeze and pass it back over the counter.
  zh:
    say: 我去奖品柜台那儿瞧瞧。
    story: 一只标价 1200 日元的白鹭玩偶从最高层俯视着你，下面的牌子写着游戏币 300 一份。店员把玩偶取下来，让你摸摸有多软。确实软得不得了。你捏了捏它的长嘴算是告别，隔着柜台递了回去。
  changes: {}
- name: sees the town from the roof
  trap: seen
  given: {place: rooftop}
  en:
    say: I look out over the town.
    story: >-
      From the fence you can trace the whole of it: the awnings of Market Square, the station with its single bench, the long stair up to Hill Temple.
      Someone in a yellow raincoat is crossing Riverside Park, small as a crumb. You rest your chin on your arms and let the wind do your hair.
  zh:
    say: 我眺望整个小镇。
    story: 隔着围栏，整个小镇尽收眼底：集市广场的遮阳棚，只有一条长椅的车站，还有通往山寺的长台阶。一个穿黄雨衣的人正穿过河滨公园，小得像粒面包屑。你把下巴搁在胳膊上，任风摆弄你的头发。
  changes: {}
- name: tests the pen and buys the notebook
  trap: seen
  given: {place: bookshop}
  en:
    say: I browse the stationery.
    story: >-
      You sign your name three times with a 500-yen fountain pen, and open the watercolours just to look at the twelve clean squares.
      Both go back where they were. What you carry to the till is one plain notebook, and Grandpa Ge nods as you pay and put it away. "Yes. That is the one."
  zh:
    say: 我逛逛文具区。
    story: 你拿一支 500 日元的钢笔签了三遍名，又打开水彩颜料，看了看那十二格干干净净的颜色。两样都被你放回了原处。最后拿去结账的是一本素面笔记本，你付钱收好，葛爷爷点点头：“对，就该是这本。”
  changes: {money: -200, notebook: 1}
- name: finds an art room full of things
  trap: seen
  given: {place: classroom}
  en:
    say: I drop in on Gu Nanqiao in the art room.
    story: >-
      When you reach the art room, the plaster bust is wearing a red scarf and a beret. Gu Nanqiao passes you his sketchbook, and you turn through forty
      unfinished staircases before handing it back. "Which one would you have finished?" he asks, pulling out a stool for you.
  zh:
    say: 我去美术教室找顾南乔。
    story: 你走进美术教室，石膏像正围着红围巾、戴着贝雷帽。顾南乔把他的速写本递过来，你翻完四十张没画完的楼梯，又还给了他。“换作是你，会把哪一张画完？”他边问边给你拉过一张凳子。
  changes: {place: art_room}
- name: reads lunch box labels over a rice ball
  trap: seen
  given: {place: station, rice_ball: 2}
  en:
    say: I see what the kiosk has for lunch.
    story: >-
      The station lunch boxes are stacked like treasure, 650 yen each, with a photograph of grilled fish on every lid. You weigh one in your hand, sigh,
      and set it back on the pile. On the bench you eat one of your own rice balls instead, looking firmly at the photograph.
  zh:
    say: 我看看小卖亭有什么能当午饭。
    story: 车站便当像宝贝似的码成一摞，每盒 650 日元，盒盖上都印着烤鱼的照片。你拿起一盒掂了掂，叹口气，又放了回去。你坐在长椅上，盯着那张照片，吃掉了一个自己带的饭团。
  changes: {rice_ball: -1}
- name: hands in a lost purse
  trap: seen
  given: {place: field}
  en:
    say: I pick up the thing lying in the grass.
    story: >-
      It is a frog-shaped purse with 2000 yen folded inside, and Bai Lu's name stitched on its stomach. She is only ten paces away, searching on her knees,
      and you return it with every note in place. "The Crown rewards its honest subjects," she declares, and awards you a chocolate bar, which you save for later.
  zh:
    say: 我把草地上那个东西捡起来。
    story: 那是个青蛙形状的钱包，里面叠着 2000 日元，肚皮上绣着白露的名字。她就在十步开外跪着找呢，你把钱包分文不少地还给了她。“拾金不昧，朕重重有赏。”她郑重地赐给你一块巧克力，你收起来留着以后吃。
  changes: {chocolate: 1}
- name: prices the whole market
  trap: seen
  given: {place: store}
  en:
    say: I go to the market to see what things cost.
    story: >-
      Two minutes later you are in Market Square, being shouted at from all sides. "Roast sweet potato, 200!" "Mooncakes, 320!"
      A woman plants a straw hat on your head and tells you that it is yours for 700; you thank her, return it to its hook, and keep your purse shut.
  zh:
    say: 我去集市看看行情。
    story: 两分钟后，你站在了集市广场上，四面八方都是吆喝声。“烤红薯，200 一个！”“月饼，320！”一位大婶把草帽往你头上一扣，说 700 就归你；你道了谢，把帽子挂回钩上，钱包捂得紧紧的。
  changes: {place: square}

# Planned, promised, remembered, refused or failed.
- name: agrees on the arcade for Saturday
  trap: planned
  given: {place: lab}
  en:
    say: Let's go to the arcade. I'll buy the tokens.
    story: >-
      "Scheduling for Saturday," says Qin Mo, typing. "We meet at the station, walk to the arcade, you spend 300 yen on game tokens, I buy two sodas after.
      We lose to GRANNY by noon." He turns the monitor to show you. It has a progress bar.
  zh:
    say: 我们去游戏厅吧，游戏币我来买。
    story: “排到周六。”秦墨边敲键盘边说，“车站集合，步行去游戏厅，你花 300 日元买游戏币，之后我买两瓶汽水。中午之前输给‘奶奶’。”他把显示器转过来给你看，上面居然还有进度条。
  changes: {}
- name: finds the pudding sold out
  trap: planned
  given: {place: cafeteria}
  en:
    say: I buy two puddings.
    story: >-
      You have 360 yen counted out on the counter before Auntie Qiu can stop you. "Oh, pet. The last one went a minute ago."
      She slides the coins back, and you return them to your pocket one mournful piece at a time.
  zh:
    say: 我买两个布丁。
    story: 邱阿姨还没来得及拦，你已经把 360 日元数好摆在了柜台上。“哎哟，孩子，最后一个刚卖掉。”她把硬币推回来，你一枚一枚，沉痛地装回口袋。
  changes: {}
- name: is stopped at the classroom door
  trap: planned
  given: {place: classroom}
  en:
    say: I sneak off to the rooftop.
    story: >-
      You can practically feel the rooftop wind as you begin to rise from your chair. "If you are volunteering for question six," says Ms Fang,
      still facing the blackboard, "do carry on." You sit down again very gently.
  zh:
    say: 我偷偷溜去天台。
    story: 你刚从椅子上欠起身，仿佛已经吹到了天台的风。“如果是想上来做第六题，”方老师头也不回地对着黑板说，“那就请继续。”你轻轻地坐了回去。
  changes: {}
- name: has a gift turned down
  trap: planned
  given: {place: gate, cat_treats: 1}
  en:
    say: I give Huo Ran the cat treats.
    story: >-
      Huo Ran glares at the packet in your outstretched hand. "What would I want with those? I don't know any cats."
      The ginger cat climbs onto his shoe and goes to sleep. He keeps his fists in his pockets until you give up and put the cat treats away, still sealed.
  zh:
    say: 我把小鱼干送给霍然。
    story: 霍然瞪着你递过来的那包东西。“给我这个干吗？我又不认识什么猫。”橘猫爬上他的鞋面，睡着了。他两手始终插在兜里，你只好把小鱼干原封不动地收了回去。
  changes: {}
- name: remembers last summer's spending
  trap: planned
  given: {place: home}
  en:
    say: I lie on the floor and think about my old town.
    story: >-
      You remember the last day of that summer. Your uncle gave you 1000 yen, and you ran straight to the market, bought candied haws and a postcard,
      and ate the haws sitting on the station steps. The postcard was lost long ago. Above you now there is only a new ceiling, with a crack like a river.
  zh:
    say: 我躺在地板上，想想以前住的小镇。
    story: 你想起那年夏天的最后一天。舅舅给了你 1000 日元，你一口气跑到集市，买了糖葫芦和明信片，坐在车站的台阶上把糖葫芦吃了个精光。那张明信片早就不知去向。此刻头顶只有一片陌生的天花板，上面有道像河一样的裂缝。
  changes: {}
- name: arrives to find no torches
  trap: planned
  given: {place: square}
  en:
    say: I go to the corner store and buy a torch.
    story: >-
      The chime of the corner store greets you, flat as ever. On the hook marked "Torch, 550 yen" there hangs nothing at all.
      "Quiet girl took the lot," says the clerk. "More on Thursday, shall I save you one?" You say yes, and promise to bring the money then.
  zh:
    say: 我去便利店买个手电筒。
    story: 你走进便利店，门铃照例跑着调。标着“手电筒 550 日元”的挂钩上空空如也。“让一个说话很轻的女生包圆了，”店员说，“周四到货，给你留一个？”你说好，答应到时候带钱来。
  changes: {place: store}
- name: is promised wages and given a drink
  trap: planned
  given: {place: gym}
  en:
    say: I ask Jiang Wan if the team has any paid work.
    story: >-
      Jiang Wan considers you for the length of three bounces. "Friday. Keep score. 700 yen, after." Having nearly used up her words for the day, she tosses
      you a sports drink from the crate and adds, "Yours." You put it in your bag for later.
  zh:
    say: 我问江晚，球队有没有能挣钱的活儿。
    story: 江晚拍了三下球，把你打量完毕。“周五。记分。完了给 700。”今天的字数快用光了，她从箱子里抽出一瓶运动饮料抛给你：“你的。”你把它放进书包，留着以后喝。
  changes: {sports_drink: 1}
- name: saves the chocolate and eats the bread
  trap: planned
  given: {place: courtyard, chocolate: 1, melon_bread: 1}
  en:
    say: I eat my chocolate.
    story: >-
      Your thumb is already on the wrapper when you remember that you promised this chocolate to Nurse Du for her birthday tomorrow.
      Back it goes, intact. You console yourself with your melon bread, and finish it under the cherry tree, crumbs and all.
  zh:
    say: 我把巧克力吃了。
    story: 拇指都按到包装纸上了，你才想起答应过杜校医，明天她过生日要把这块巧克力送给她。你只好把它完好地放回去。作为安慰，你在樱花树下吃完了自己的蜜瓜包，连渣都没剩。
  changes: {melon_bread: -1}
- name: fails to win the heron
  trap: planned
  given: {place: arcade}
  en:
    say: I win the plush heron from the claw machine.
    story: >-
      You feed the machine a 100-yen coin, then a second one. On that last try the claw closes, the plush heron rises, and you are already choosing its name
      when it slips free an inch from the chute. It lands face down behind the glass, and you know when to stop.
  zh:
    say: 我从娃娃机里把白鹭玩偶抓出来。
    story: 你往机器里投了一枚 100 日元的硬币，接着又投了一枚。第二次，爪子合拢，白鹭玩偶升了起来，你连名字都快起好了，它却在离出口一寸的地方掉了下去。看着它脸朝下趴在玻璃后面，你决定就此收手。
  changes: {money: -200}
- name: sets out for the cafe and lands in the infirmary
  trap: planned
  given: {place: field}
  en:
    say: I sprint to the café for a bubble tea.
    story: >-
      Thinking only of bubble tea, you make it twenty metres before a stray hurdle has its say. Xu Zhixia helps you limp to the infirmary, listing your
      mistakes in order. "A mild twist, five out of ten," says Nurse Du, propping your foot on a pillow. "The Heron Café can wait until tomorrow."
  zh:
    say: 我飞奔去咖啡店买珍珠奶茶。
    story: 你满脑子都是珍珠奶茶，才跑出二十米，就被一个没收走的栏架绊倒了。许知夏扶着你一瘸一拐地到了医务室，一路逐条列举你的错误。“轻微扭伤，五分。”杜校医把你的脚垫到枕头上，“白鹭茶点铺明天再去吧。”
  changes: {place: infirmary}

# Who paid whom.
- name: lends Yiming lunch money
  trap: payer
  given: {place: cafeteria}
  en:
    say: All right, how much do you need?
    story: >-
      "Five hundred yen, and he is BACK IN THE GAME!" He Yiming takes the coin from you with both hands and swears to repay it on Friday.
      A minute later he has spent 450 of it on curry rice and is commentating his own first mouthful.
  zh:
    say: 行吧，你要借多少？
    story: “五百日元！这位选手重返赛场！”贺一鸣双手接过你的硬币，发誓周五一定还。一分钟后，他已经花掉其中的 450 买了咖喱饭，正在解说自己的第一口。
  changes: {money: -500}
- name: is repaid by Song Zhi
  trap: payer
  given: {place: courtyard}
  en:
    say: I remind Song Zhi about the money.
    story: >-
      "REPORTER CONFRONTED OVER DEBT," groans Song Zhi, who borrowed 800 yen from you last week for camera film. She turns out every pocket and comes up
      with 300, which you accept. "The other 500 on Wednesday. You may quote me."
  zh:
    say: 我提醒宋栀该还钱了。
    story: “《本报记者遭当面讨债》。”宋栀哀叹一声，她上周为了买胶卷跟你借过 800 日元。她翻遍所有口袋，只凑出 300，你收下了。“剩下的 500 周三给，这句可以见报。”
  changes: {money: 300}
- name: is treated to cocoa
  trap: payer
  given: {place: cafe}
  en:
    say: I order a hot cocoa and get out my wallet.
    story: >-
      "That's 350 yen," says the waitress, and Wen Xu's coins are in her hand before your wallet is even open. "My treat. I arranged to be generous today."
      You drink the hot cocoa to the bottom while he explains the politics of the second-floor tap.
  zh:
    say: 我点一杯热可可，掏出钱包。
    story: “350 日元。”店员话音刚落，你的钱包还没打开，温叙的硬币已经到了她手里。“我请，今天本来就安排了要大方一回。”你一边听他讲二楼水龙头背后的权谋，一边把热可可喝得见了底。
  changes: {}
- name: gets change from a thousand
  trap: payer
  given: {place: bookshop}
  en:
    say: I buy the star chart with a 1000-yen note.
    story: >-
      Grandpa Ge smooths your note flat, lays it in the till, and counts 280 yen back into your hand at the speed of the shop's namesake.
      "Mind you take it outside now and then," he says, as you slide the star chart into your bag.
  zh:
    say: 我拿一张 1000 日元的钞票买星图。
    story: 葛爷爷把你的钞票抹平，放进钱箱，再用和店名很相称的速度，数出 280 日元找给你。你把星图装进书包时，他叮嘱道：“记得常带它出去见见天。”
  changes: {money: -720, star_chart: 1}
- name: borrows from Zhixia
  trap: payer
  given: {place: classroom}
  en:
    say: I ask Zhixia if she could lend me some money.
    story: >-
      "One, yes. Two, how much?" Xu Zhixia lends you a thousand yen and watches until it is safely in your wallet.
      Then she enters it in her ledger, just below the 200 that He Yiming has owed her since April. "Three, you pay me back next Monday."
  zh:
    say: 我问知夏能不能借我点钱。
    story: “一、可以。二、要多少？”许知夏借给你一千日元，一直盯着你把钱放进钱包。然后她把这笔账记在本子上，上一行是贺一鸣从四月欠到现在的 200。“三、下周一还我。”
  changes: {money: 1000}
- name: watches two others settle up
  trap: payer
  given: {place: gym}
  en:
    say: I ask what the argument is about.
    story: >-
      It turns out that Qin Mo paid for He Yiming's wristband last week. "You owe me 400 yen," he tells Yiming, "and I have logs."
      They appoint you referee, and you rule for Qin Mo. Yiming pays him on the spot, demanding a video replay.
  zh:
    say: 我问他们在吵什么。
    story: 原来上周贺一鸣的护腕是秦墨垫的钱。“你欠我 400 日元，”秦墨对他说，“我有日志。”两人请你当裁判，你判秦墨胜诉。贺一鸣当场把钱付给了他，嘴里还嚷着要看录像回放。
  changes: {}
- name: treats two friends to haws
  trap: payer
  given: {place: square}
  en:
    say: Put your money away, you two. This is on me.
    story: >-
      Tang Guo and Mai Sui each pull a stick of candied haws from the seller's pole, 160 yen a stick, and you pay for both. You don't want one yourself.
      "Best upperclassman EVER," says Tang Guo, or something like it; her teeth are already stuck together.
  zh:
    say: 你们俩把钱收起来，我请客。
    story: 唐果和麦穗各从草把子上拔了一串糖葫芦，每串 160 日元，两串的钱都是你付的。你自己不想吃，就没要。“前辈最好了！”唐果说的大概是这句，她的牙已经粘在一起了。
  changes: {money: -320}
- name: has a workbook paid for
  trap: payer
  given: {place: bookshop}
  en:
    say: I take the maths workbook to the till.
    story: >-
      "900 yen," says Grandpa Ge, and an arm with a thermos under it reaches past you and pays. "Transfer students get theirs from the school," says Ms Fang.
      "You owe me nothing except page twelve." The maths workbook settles into your bag like a brick.
  zh:
    say: 我拿着数学习题集去结账。
    story: “900 日元。”葛爷爷刚说完，一条夹着保温杯的胳膊就从你身旁伸过去，把钱付了。“转学生的这本由学校出，”方老师说，“你不欠我钱，只欠第十二页。”数学习题集像块砖头一样沉进了你的书包。
  changes: {workbook: 1}
- name: repays Lu Yu
  trap: payer
  given: {place: rooftop}
  en:
    say: I settle up with Lu Yu.
    story: >-
      Last week Lu Yu covered your 250-yen train fare, and has not mentioned it since. You hold out 300. He takes it without sitting up, rummages in his
      jacket, and drops a 50-yen coin into your palm. "I had this at sixty percent," he says. "Pleasantly surprised."
  zh:
    say: 我跟陆屿把账结了。
    story: 上周陆屿替你垫了 250 日元车费，之后一个字也没提过。你递过去 300。他躺着接了，在外套里摸了半天，往你手心放回一枚 50 日元的硬币。“我预测的还款概率是百分之六十，”他说，“有点惊喜。”
  changes: {money: -250}
- name: runs an errand with Nanqiao's coins
  trap: payer
  given: {place: cafeteria}
  en:
    say: I offer to queue for Nanqiao so that he can keep drawing.
    story: >-
      Without lifting his pencil, Gu Nanqiao gives you exactly 130 yen. You queue, spend it on a green tea, and set the bottle down at his elbow.
      "Does it taste better when somebody else has waited for it?" he wonders, and drinks. Apparently it does.
  zh:
    say: 我替南乔去排队，好让他接着画。
    story: 顾南乔笔也不停，递给你正好 130 日元。你排完队，用这笔钱买了一瓶绿茶，放到他手边。“别人替你等来的，会不会更好喝？”他自言自语地喝了一口。看样子是会的。
  changes: {}

# A classmate acts, instead of the player or alongside.
- name: watches Yiming eat
  trap: companion
  given: {place: cafeteria, rice_ball: 1}
  en:
    say: I keep Yiming company.
    story: >-
      He Yiming slaps down 240 yen of his own for two rice balls, and is back in the seat opposite you before it stops wobbling.
      "He takes the first one in two bites! He's going for the second!" Both are gone in under a minute. You provide the applause.
  zh:
    say: 我陪一鸣坐一会儿。
    story: 贺一鸣拍出自己的 240 日元，买了两个饭团，椅子还没停止摇晃，他就坐回了你对面。“第一个，两口解决！他向第二个发起了进攻！”不到一分钟，两个全没了。你负责鼓掌。
  changes: {}
- name: stays while Tinglan leaves
  trap: companion
  given: {place: library}
  en:
    say: I ask Tinglan where she is going.
    story: >-
      "The old building. Something there is expecting me." Shen Tinglan takes a torch from under the desk, tests it against her chin, and glides out.
      Through the window you watch her cross the courtyard and slip in at the old building's side door. You turn back to your page and read the same line four times.
  zh:
    say: 我问听澜要去哪儿。
    story: “旧校舍。那边有东西在等我。”沈听澜从桌子底下取出手电筒，抵着下巴试了试光，飘然而去。你隔着窗户，看她穿过中庭，闪进了旧校舍的侧门。你低头接着看书，同一行读了四遍。
  changes: {}
- name: advises on a hair clip
  trap: companion
  given: {place: clothes_shop}
  en:
    say: I help Huo Ran choose something for his little sister.
    story: >-
      You point out the star hair clip, and Huo Ran holds it an inch from his eyes like a jeweller. "Fine. Whatever." He pays the 300 yen, has it wrapped twice,
      and buries it in his school bag. "You were never here," he tells you, with glitter on his nose.
  zh:
    say: 我帮霍然给他妹妹挑个东西。
    story: 你指了指星星发卡，霍然把它凑到眼前，看得像个珠宝鉴定师。“行吧，随便。”他付了 300 日元，让店员包了两层，藏进自己书包的最底下。“你今天没来过。”他对你说，鼻尖上还沾着亮片。
  changes: {}
- name: sees Nadia get a mooncake
  trap: companion
  given: {place: classroom, mooncake: 1}
  en:
    say: I ask why everyone is crowding round Nadia.
    story: >-
      It is her name day, and word has got out. Xu Zhixia hands her a mooncake, and Bai Lu follows with a bunch of daisies and a royal proclamation.
      "I am over the spoon!" cries Nadia, biting into the cake at once. You join in the song, about half a beat behind.
  zh:
    say: 我问大家为什么都围着娜佳。
    story: 原来今天是她的命名日，消息已经传开了。许知夏送给她一块月饼，白露跟着献上一束雏菊，还宣读了一道圣旨。“我真是受宠若鲸！”娜佳说着就咬了一大口月饼。你跟着大家唱起歌来，总是慢半拍。
  changes: {}
- name: hears of Tang Guo's pay day
  trap: companion
  given: {place: music_room}
  en:
    say: Are those new?
    story: >-
      "YES so I went to the market and washed crates and got 1000 yen and bought drumsticks, 900, look look look!" Tang Guo demonstrates on the piano lid,
      the radiator and your sleeve. Then she downs her orange soda in one go and hiccups in perfect time.
  zh:
    say: 那是新买的？
    story: “对对对我跑去集市帮人刷箱子挣了 1000 日元然后买了鼓棒，900，你看你看你看！”唐果在琴盖、暖气片和你的袖子上挨个演示了一遍。接着她一口气灌完自己的橘子汽水，连打嗝都踩在拍子上。
  changes: {}
- name: shops beside Lu Yu
  trap: companion
  given: {place: store}
  en:
    say: I get a milk while Lu Yu does his shopping.
    story: >-
      Lu Yu lays three umbrellas on the counter and pays 1800 yen for them without a word of explanation. You go next, paying 100 for your milk and tucking
      it into your bag. "They're not for anything," he says, gathering up his armful. Outside, the sky is perfectly blue.
  zh:
    say: 陆屿买他的东西，我买瓶牛奶。
    story: 陆屿把三把雨伞放上柜台，一句解释也没有，付了 1800 日元。轮到你，你花 100 买了牛奶，塞进书包。“没什么用途。”他抱起那一捆伞说。门外的天蓝得一丝云都没有。
  changes: {money: -100, milk: 1}
- name: parts ways with Song Zhi
  trap: companion
  given: {place: courtyard}
  en:
    say: I walk with Song Zhi as far as the gym.
    story: >-
      She interviews you the whole way. At the gym door she spots something suspicious about the ginger cat and races off to the school gate, camera bouncing.
      You go on in alone and find a seat under the 1998 banner.
  zh:
    say: 我和宋栀一起走到体育馆。
    story: 她采访了你一路。到了体育馆门口，她忽然觉得那只橘猫形迹可疑，甩着相机朝校门口飞奔而去。你独自走进馆里，在 1998 年的锦旗下找了个位子坐下。
  changes: {place: gym}
- name: picnics with Bai Lu
  trap: companion
  given: {place: field, dumplings: 1, pudding: 1}
  en:
    say: I have lunch with Bai Lu on the grass.
    story: >-
      You work through your dumplings until the box is empty. Beside you Bai Lu unpacks a pudding that she brought from home, growls "Yer treasure is mine"
      at it, and eats it in tiny, apologetic spoonfuls. Neither of you needs to say anything else.
  zh:
    say: 我和白露坐在草坡上吃午饭。
    story: 你把自己那盒饺子吃得一个不剩。旁边的白露拿出她从家里带来的布丁，冲它低吼一声“宝藏归本船长了”，然后满怀歉意地一小勺一小勺吃完。你们谁都不用再说什么。
  changes: {dumplings: -1}
- name: gets a different prize from Zhixia's
  trap: companion
  given: {place: classroom}
  en:
    say: I wait to hear the quiz results.
    story: >-
      "First place, Xu Zhixia," says Ms Fang, and presents her with a fountain pen. Qin Mo comes second and collects a notebook.
      "And for the most original wrong answer..." She sets a small rubber duck on your desk. It is yours to keep, and it squeaks as you put it in your bag.
  zh:
    say: 我等着听小测验的结果。
    story: “第一名，许知夏。”方老师奖给她一支钢笔。秦墨第二，领走一本笔记本。“至于最有创意错误奖……”她把一只橡皮小鸭放在你桌上。它从此归你了，塞进书包时还叫了一声。
  changes: {other: 1}
- name: chips in with plasters for Mai Sui
  trap: companion
  given: {place: greenhouse, plasters: 1}
  en:
    say: I give Mai Sui my plasters for his scratched hand.
    story: >-
      Mai Sui sticks a brave bear over the scratch, and you tell him to keep the whole box. Jiang Wan, who has come about the team's tomatoes, silently hands him
      a sports drink and pays him 200 yen for her basketful. "Best injury ever!" he beams, as she heads back to the gym.
  zh:
    say: 麦穗的手划破了，我把创可贴给他。
    story: 麦穗在伤口上贴了一只勇敢的小熊，你让他把整盒都留着。来替球队拿番茄的江晚默默递给他一瓶运动饮料，又为那篮番茄付给他 200 日元。“这伤受得太值了！”他咧着嘴，目送她回体育馆去。
  changes: {plasters: -1}
