# Model-labelled scenes that score a bookkeeper. Each starts from a new game.
# `given` is the place and all that the bags hold (`companion.ID` is Marit's). `changes` is every net change to them, and whether the player `drank`.

# Plain turns.
- name: inland to the stream
  trap: none
  given: {place: beach, biscuit: 2}
  en:
    say: Let's head inland.
    story: >-
      You turn your back on the surf and follow a gully up through the thorn scrub, Marit puffing along behind. After an hour the ground levels
      and you come out beside the stream, on a flat bank where the wind cannot reach. "Better," she says, and sits down.
  zh:
    say: 我们往岛里面走吧。
    story: 你背对着浪头，顺着一条土沟钻过荆棘丛，麦芮喘着气跟在后面。一个钟头后，地势平缓下来，你们到了溪谷，岸边有块风吹不着的平地。“这还差不多。”她说着坐了下来。
  changes: {place: stream}
- name: driftwood on the tideline
  trap: none
  given: {place: beach, wood: 1}
  en:
    say: I collect driftwood.
    story: >-
      The storm has been generous with its leavings. You pull four pieces of driftwood out of the tideline, knock the grit off them and pack them
      with the one you already had.
  zh:
    say: 我捡些木头。
    story: 风暴留下的东西倒是不少。你从潮线上拽出四根漂来的木头，磕掉沙砾，和原先那一根收在一起。
  changes: {wood: 4}
- name: biscuit for breakfast
  trap: none
  given: {place: beach, biscuit: 3, water: 2}
  en:
    say: eat something
    story: >-
      You unwrap a ship's biscuit and attack it with your back teeth. It tastes like a cupboard. Still, by the time the last crumb is down your
      hands have stopped shaking, and Marit remarks that she never claimed to have baked it.
  zh:
    say: 吃点东西
    story: 你拆开一块压缩饼干，用后槽牙使劲啃。一股旧碗柜的味儿。不过等最后一点碎渣下了肚，你的手总算不抖了，麦芮在旁边声明，这东西可不是她烤的。
  changes: {biscuit: -1}
- name: face in the stream
  trap: none
  given: {place: stream, water: 1}
  en:
    say: I'm parched. I get down by the water.
    story: >-
      Flat on your belly, you put your mouth to the stream and swallow until your teeth ache with the cold. The taste of the sea is finally gone.
      A wagtail watches from the far bank, unimpressed.
  zh:
    say: 渴死了，我趴到水边去。
    story: 你整个人趴在岸上，把嘴凑进小溪，一口接一口地咽，直到牙根冰得发疼。嘴里那股海腥味终于没了。对岸一只鹡鸰瞧着你，一脸不以为然。
  changes: {drank: true}
- name: a bottle on the ridge
  trap: none
  given: {place: ridge, water: 3, biscuit: 1}
  en:
    say: I stop for a drink.
    story: >-
      The wind on the ridge has dried your tongue to felt. You crouch behind a boulder, take one bottle of fresh water from your bag and empty it
      in long, grateful swallows. Marit keeps her eyes on the clouds.
  zh:
    say: 我歇口气，喝点水。
    story: 山脊上的风把你的舌头吹得像块毛毡。你蹲到巨岩背后，从包里拿出一瓶淡水，咕咚咕咚喝了个精光。麦芮一直盯着天上的云。
  changes: {water: -1, drank: true}
- name: crabs and kelp
  trap: none
  given: {place: pools}
  en:
    say: I search the pools for anything edible.
    story: >-
      Sleeves rolled, you grope along under the ledges. A couple of crabs come out fighting and go into your bag, followed by three long strips of
      seaweed to keep them quiet. "That's nearly a menu," says Marit.
  zh:
    say: 我在潮池里找找有什么能吃的。
    story: 你挽起袖子，顺着岩缝往下摸。两只螃蟹张牙舞爪地被揪出来，进了你的包，你又塞进去三条长长的海带，好让它们消停些。“快凑出一张菜单了。”麦芮说。
  changes: {crab: 2, seaweed: 3}
- name: salvage at low water
  trap: none
  given: {place: beach, knife: 1}
  en:
    say: We go out to the ferry and strip what we can.
    story: >-
      The ebb has uncovered a slippery causeway, and you and Marit pick your way along it to the wreck. Inside, everything is sideways. You cut two
      sheets of sailcloth from the deck awning and unwind a coil of wire from the rail. With all of it stowed in your bag, you sit on the tilted
      hull to get your breath.
  zh:
    say: 我们到渡船那儿去，能拆什么拆什么。
    story: 退潮露出一溜湿滑的礁石，你和麦芮小心地踩着它来到沉船上。船里什么都是横着的。你从甲板的遮阳篷上割下两块帆布，又从栏杆上解下一卷铁丝。东西全装进包后，你坐在倾斜的船壳上喘气。
  changes: {place: wreck, cloth: 2, wire: 1}
- name: knife in the mud
  trap: none
  given: {place: marsh, knife: 1, rope: 1}
  en:
    say: I lean out to see how deep the mud is.
    story: >-
      The tussock under your foot rolls over, and as you flail for balance your knife shoots out of your bag. The marsh takes it with a small,
      satisfied gulp. You dredge up to the shoulder for a long time, but it is gone for good.
  zh:
    say: 我探身看看泥有多深。
    story: 脚下的草墩一翻，你挥着胳膊找平衡，小刀从包里甩了出去。沼泽咕嘟一声，心满意足地把它吞了。你把整条胳膊伸进泥里捞了半天，可它再也找不回来了。
  changes: {knife: -1}
- name: five apples less one
  trap: none
  given: {place: orchard}
  en:
    say: I pick apples and have one now.
    story: >-
      One old tree still bears, and you twist five apples off its lowest bough. You eat one on the spot, sour enough to close an eye, and put the
      rest in your bag. Wasps drone in the long grass.
  zh:
    say: 我摘些苹果，先吃一个。
    story: 有棵老树还在结果，你从最低的枝上拧下五个苹果。你当场吃了一个，酸得眯起一只眼，剩下的都装进了包。黄蜂在深草里嗡嗡地飞。
  changes: {apple: 4}
- name: long climb to the top
  trap: none
  given: {place: ridge, rope: 1, water: 1}
  en:
    say: Up. All the way.
    story: >-
      For two hours there is nothing but scree and the sound of your own lungs. Marit counts her steps aloud, loses her place, and starts again.
      Then there is no more up: you are both standing on the summit, and the sea goes all the way round.
  zh:
    say: 往上爬，一直爬到头。
    story: 整整两个钟头，只有脚下的碎石和你自己的喘息声。麦芮出声数着步子，数乱了，又从头数起。忽然再也没有路可爬了：你们俩站在山顶上，四面八方全是海。
  changes: {place: summit}
- name: digging in the meadow
  trap: none
  given: {place: meadow, shovel: 1}
  en:
    say: I dig where the goats have been pawing.
    story: >-
      The goats knew their business. Half an hour with the shovel turns up three yams, each as long as your forearm, and you bag them before the
      nearest nanny can object. Two bunches of wild greens from the edge of the hole go in on top.
  zh:
    say: 我在山羊刨过的地方往下挖。
    story: 山羊果然识货。你用铲子挖了半个钟头，刨出三根小臂那么长的山药，趁旁边的母羊还没抗议，赶紧装进包里。坑边的野菜你也薅了两把，搁在最上面。
  changes: {tuber: 3, greens: 2}
- name: lunch at the lake
  trap: none
  given: {place: forest, jerky: 2}
  en:
    say: We push on to the lake and take a break there.
    story: >-
      The pines thin out, and an hour's walk brings you both to Still Lake. You kneel and drink from your cupped hands, sorry to wrinkle such a
      surface. Then you chew your way through a strip of jerky while Marit empties the needles out of her shoes.
  zh:
    say: 我们接着走到湖边，在那儿歇一歇。
    story: 松树渐渐稀了，走了一个钟头，你们俩来到静湖。你跪下来捧起湖水喝了个够，弄皱这样的水面，还真有点过意不去。随后你慢慢嚼完一条肉干，麦芮在一旁倒鞋里的松针。
  changes: {place: lake, drank: true, jerky: -1}
- name: filling bottles
  trap: none
  given: {place: stream, water: 1}
  en:
    say: I drink, then stock up on water.
    story: >-
      You drink straight from the stream until your stomach sloshes. Afterwards you hold three empty bottles under a little fall, one by one, and
      cork them tight. The bag drags at your shoulder now, with four bottles of fresh water in it altogether.
  zh:
    say: 我先喝个够，再多存些水。
    story: 你直接就着溪流喝水，喝得肚子里直晃荡。接着你把三个空瓶子挨个伸到小水帘下灌满，塞紧瓶口。现在包里一共有四瓶淡水，坠得肩膀发沉。
  changes: {water: 3, drank: true}
- name: monkey business
  trap: none
  given: {place: spring, apple: 3, soap: 1}
  en:
    say: I put my bag down and warm my feet.
    story: >-
      Bliss lasts about a minute. When you open your eyes, a monkey is backing away from your bag with an apple in each hand, and its accomplice
      has your one bar of soap. They vanish over the cliff with the loot. "They left you one," Marit says, peering in at the last apple.
  zh:
    say: 我放下包，泡泡脚。
    story: 舒坦了大约一分钟。你一睁眼，只见一只猴子两手各抓一个苹果，正从你的包边往后退，它的同伙则抱着你仅有的那块肥皂。它们带着赃物翻过崖壁，没了踪影。“还给你留了一个。”麦芮瞅着包里最后那个苹果说。
  changes: {apple: -2, soap: -1}
- name: cutting poles
  trap: none
  given: {place: stream, hatchet: 1}
  en:
    say: Go to the bamboo grove and cut some poles.
    story: >-
      You hear the bamboo grove before you reach it, knocking away to itself. Once you and Marit are in among the stems, the hatchet makes short
      work of them. You shoulder six lengths of bamboo and stand there in the green light, wondering how one turns round with such a load.
  zh:
    say: 去竹林砍几根竹子。
    story: 还没走到，你就听见竹竿在笃笃地相碰。等你和麦芮进了竹林，手斧三两下就见了成效。你把六根竹子扛上肩，站在满眼绿光里，琢磨着扛着这些该怎么转身。
  changes: {place: bamboo, bamboo: 6}
- name: berries off the bush
  trap: none
  given: {place: stream, biscuit: 1}
  en:
    say: I graze on berries, then look for clay.
    story: >-
      You strip two handfuls of berries from the bushes and eat every one where you stand. Purple-fingered, you poke at the undercut bank and
      find a seam as smooth as butter. Two lumps of clay go into your bag.
  zh:
    say: 我摘点浆果垫垫肚子，再找找黏土。
    story: 你从灌木上捋下两把浆果，站在那儿吃得一颗不剩。你用染紫的手指去抠被水掏空的岸壁，摸到一层黄油般细滑的泥。两团黏土进了你的包。
  changes: {clay: 2}
- name: flint by touch
  trap: none
  given: {place: cave, flint: 2}
  en:
    say: I feel along the wall.
    story: >-
      Your fingers find chalk, more chalk, and then something slick and cold. You work the piece of flint loose and pocket it.
      "Whatever that noise was," Marit says from the dark, "I hope it was you."
  zh:
    say: 我顺着洞壁摸一摸。
    story: 指尖碰到的是粉灰，还是粉灰，然后是一样又滑又凉的东西。你把那块燧石抠了下来，揣进兜里。“刚才那声响，”麦芮在黑暗里说，“最好是你弄出来的。”
  changes: {flint: 1}
- name: dropping the ballast
  trap: none
  given: {place: meadow, stone: 5, fibre: 2}
  en:
    say: This bag is killing me. I dump some rocks and carry on to the orchard.
    story: >-
      Three of your five stones thud into the grass, and you leave them there without regret. The going is easier after that. Within the hour
      you and Marit have climbed a fallen wall and are standing in the old orchard, between rows that somebody once cared about.
  zh:
    say: 这包要把我压死了。扔掉几块石头，接着去果园。
    story: 五块石头里有三块咚咚地落进草丛，你头也不回地把它们丢下了。这下走起来轻快多了。不到一个钟头，你和麦芮就翻过一道塌墙，站在了老果园里，两旁是当年有人用心栽下的树。
  changes: {place: orchard, stone: -3}
- name: two bites at the lake
  trap: none
  given: {place: lake, rod: 1, nuts: 3}
  en:
    say: I fish for a while.
    story: >-
      Nothing stirs for so long that you eat a handful of your pine nuts out of sheer boredom. Then the rod bows, and you swing a fish onto the bank.
      The very next cast brings another. You put both in your bag and try to look as if this happens all the time.
  zh:
    say: 我钓一会儿鱼。
    story: 半天没有动静，你闲得发慌，把带着的松子吃掉了一把。忽然鱼竿一弯，你把一条鱼甩上了岸。紧接着下一竿，又是一条。你把两条都装进包里，尽量摆出一副司空见惯的样子。
  changes: {fish: 2, nuts: -1}
- name: scrap and away
  trap: none
  given: {place: station, hammer: 1}
  en:
    say: I grab what's useful here, then we try the path uphill.
    story: >-
      A few blows of the hammer free two pieces of scrap metal from the fallen mast, and you take a sound plank from the porch as well. Carrying
      the lot, you lead Marit away from the weather station. The path ends an hour later at the cave, and the two of you step into its dry hush.
  zh:
    say: 把这儿有用的带上，然后走上坡那条路看看。
    story: 你抡了几锤，从倒下的风向杆上敲下两块废铁，又从门廊上拿了一块还算结实的木板。你带着这些东西，领着麦芮离开了气象站。一个钟头后，小路在洞穴前到了头，你们俩走进那片干燥的寂静里。
  changes: {place: cave, scrap: 2, plank: 1}

# Seen or touched, but not taken.
- name: coconuts out of reach
  trap: seen
  given: {place: beach, biscuit: 2}
  en:
    say: I look for coconuts.
    story: >-
      You find them at once: five fat coconuts, bunched at the top of a palm as tall and smooth as a mast. Marit counts them, then counts them
      again. "Five," she agrees, and you both go on looking up.
  zh:
    say: 我去找椰子。
    story: 一找就找到了：五个饱满的椰子挤在树顶上，树干像桅杆一样又高又滑。麦芮数了一遍，又数一遍。“是五个。”她点点头，你们俩就这么继续仰着脖子。
  changes: {}
- name: warm eggs
  trap: seen
  given: {place: marsh}
  en:
    say: I check the nest.
    story: >-
      Four speckled eggs lie in a cup of down. You lift one and feel something tap against your palm from the inside, so you settle it back
      among the others. The mother bird goes on screaming at you regardless.
  zh:
    say: 我看看那个鸟窝。
    story: 绒毛窝里躺着四个带斑点的蛋。你拿起一个，觉出里面有什么在轻轻啄你的掌心，便又把它放回原处。母鸟可不领情，照样冲你尖叫。
  changes: {}
- name: the far view
  trap: seen
  given: {place: ridge, compass: 1}
  en:
    say: What can I see from here?
    story: >-
      From where you sit, the island lies open like a map. Your eye travels down through the pine forest, crosses to Still Lake, and comes to rest
      on the beach, tiny and white-edged. In the old orchard there are specks of red that can only be apples. Marit shades her eyes and looks
      for ships.
  zh:
    say: 从这儿能看见什么？
    story: 从你坐的地方望出去，整座岛像地图一样摊开。你的目光往下穿过松林，越过静湖，最后落在镶着白边的小小海滩上。老果园里有星星点点的红色，准是苹果。麦芮手搭凉棚，在找船。
  changes: {}
- name: locker behind the grille
  trap: seen
  given: {place: wreck}
  en:
    say: I search the purser's office.
    story: >-
      Behind a padlocked grille sit a medical kit and six ship's biscuits, perfectly dry. With your arm through the bars you can just stroke the
      corner of the kit with one fingertip. Everything on your own side of the grille is pulp.
  zh:
    say: 我搜一搜事务长的舱室。
    story: 上了锁的铁栅后面，放着一个医疗包和六块压缩饼干，一点都没沾水。你把胳膊伸进栅栏，指尖勉强能蹭到医疗包的一角。栅栏这一边的东西，全泡成了烂浆。
  changes: {}
- name: testing the hot spring
  trap: seen
  given: {place: spring, water: 1}
  en:
    say: I examine the water.
    story: >-
      You scoop up a palmful of the hot spring and bring it to your nose. It is clear, with a whiff of struck matches, and you let it run away
      between your fingers. Along the rim, a crust of salt glitters like frost.
  zh:
    say: 我仔细看看这水。
    story: 你从温泉里掬起一捧水，凑到鼻子跟前。水很清，带点刚划过火柴的气味，你任它从指缝里流光了。池沿上结着一层盐，亮晶晶的像霜。
  changes: {}
- name: doubtful mushrooms
  trap: seen
  given: {place: forest}
  en:
    say: I forage under the pines.
    story: >-
      Seven mushrooms stand in a neat ring, and you tilt a cap with your finger to see the gills. "I wouldn't serve that to the captain," says
      Marit, so they stay where they grow. The fallen cones are more honest, and you shake three handfuls of pine nuts out of them into your bag.
  zh:
    say: 我在松树底下找吃的。
    story: 七朵蘑菇整整齐齐围成一圈，你用手指挑起一顶菌盖，看了看底下的褶。“这东西我连船长都不会给他上。”麦芮说，于是它们就继续长在那儿了。地上的松果要可靠得多，你从里面抖出三把松子，装进了包。
  changes: {nuts: 3}
- name: honey under guard
  trap: seen
  given: {place: orchard, apple: 1}
  en:
    say: I follow the buzzing.
    story: >-
      In the split trunk beside you hang two combs of honey, dripping gold and wearing a thick coat of bees. You admire them with your hands behind
      your back. By way of consolation you pick up two windfall apples and tuck them in your bag.
  zh:
    say: 我找找嗡嗡声是从哪儿来的。
    story: 身旁裂开的树干里挂着两块蜂蜜，金汁直往下滴，上面密密麻麻爬满了蜂。你背着手欣赏了一会儿。为了安慰自己，你捡起两个被风吹落的苹果，塞进包里。
  changes: {apple: 2}
- name: arriving among crabs
  trap: seen
  given: {place: beach}
  en:
    say: We walk along to the tide pools.
    story: >-
      An hour of ankle-turning shingle brings you and Marit to the tide pools. The first one alone holds three crabs, a dozen clams and a slow brown
      flag of seaweed. You touch a crab on the back, and it raises both claws like a boxer until you withdraw your hand.
  zh:
    say: 我们沿着海边走到潮池去。
    story: 在崴脚的卵石上走了一个钟头，你和麦芮到了潮池。光是头一个水洼里，就有三只螃蟹、十二个蛤蜊，还有一条慢悠悠飘着的海带。你碰了碰一只螃蟹的背，它像拳击手似的举起双钳，直到你把手缩回来。
  changes: {place: pools}
- name: a rotten saw
  trap: seen
  given: {place: station}
  en:
    say: I go through the workbench.
    story: >-
      You take a saw down from its nail, flex it, watch the rust fall off in scabs, and hang it up again. Two panes of glass are still puttied fast
      in the window above. The drawer holds a single coil of wire, and that you keep.
  zh:
    say: 我翻翻工作台。
    story: 你从钉子上取下一把锯子，掰了掰，看着铁锈一片片往下掉，又把它挂了回去。上方的窗框里还牢牢嵌着两块玻璃。抽屉里只有一卷铁丝，这个你收下了。
  changes: {wire: 1}
- name: fish under the nose
  trap: seen
  given: {place: lake}
  en:
    say: I kneel at the edge for a drink.
    story: >-
      The lake is sweet and cold, and you take a long drink of it. As the ripples settle, three fish appear a hand's breadth below your chin. One
      slides right across your open fingers before all three drift off under the reeds.
  zh:
    say: 我跪到水边喝口水。
    story: 湖水又甜又凉，你痛痛快快喝了一通。涟漪平下去后，三条鱼出现在你下巴底下一掌远的地方。有一条正好从你张开的手指上滑过，随后三条都悠悠地游进了芦苇底下。
  changes: {drank: true}

# Planned, remembered, refused or failed.
- name: the tide says no
  trap: planned
  given: {place: beach}
  en:
    say: I go to the wreck and take three pieces of scrap metal.
    story: >-
      You have one shoe off when Marit catches your sleeve and points. Between you and the wreck the tide is running like a millrace, and it rolls
      a hatch cover under as you watch. "Low water," she says. "Your scrap will keep." You put the shoe back on.
  zh:
    say: 我去沉船上拿三块废铁。
    story: 你刚脱下一只鞋，麦芮就拽住你的袖子，往前一指。你和沉船之间潮水奔涌，眼看着就把一块舱盖卷了下去。“等退潮，”她说，“你的废铁跑不了。”你只好又把鞋穿上。
  changes: {}
- name: tomorrow's list
  trap: planned
  given: {place: stream, wood: 2}
  en:
    say: I talk the plan through with Marit.
    story: >-
      "First we walk to the pine forest and get six logs," you say, drawing it in the mud with a finger. "Then the bamboo grove, four poles and two
      vines." Marit repeats the numbers back to you twice. It is a fine plan for tomorrow, and for now neither of you gets up.
  zh:
    say: 我跟麦芮把计划捋一遍。
    story: “先去松林，弄六根木头，”你一边说，一边用手指在泥地上画，“再去竹林，四根竹子，两条藤蔓。”麦芮把数目给你复述了两遍。明天照这么办挺好，至于眼下，你们谁也没起身。
  changes: {}
- name: the last dinner aboard
  trap: planned
  given: {place: cave, grilled_fish: 1, apple: 2, water: 1}
  en:
    say: I think back to the last meal on the ferry.
    story: >-
      You ate a whole grilled fish that night, and two apples after it, and drank a glass of water with ice in it without even noticing. The memory
      is so sharp that your mouth floods. Then Marit starts humming, and there is only the dark of the cave again.
  zh:
    say: 我回想在渡船上吃的最后一顿饭。
    story: 那天晚上你吃了一整条烤鱼，饭后又吃了两个苹果，还喝了一杯加冰的水，当时根本没当回事。回忆太真切，你满嘴都是口水。这时麦芮哼起歌来，眼前又只剩下洞穴里的黑暗。
  changes: {}
- name: the cork goes back in
  trap: planned
  given: {place: summit, water: 1, biscuit: 1}
  en:
    say: I drink my last water.
    story: >-
      The bottle is halfway to your lips when Marit asks, in a conversational tone, how far you suppose it is to the next one. You look at the
      bare slopes falling away on every side. The cork goes back in, and the bottle goes back in your bag as full as it came out.
  zh:
    say: 我把最后那瓶水喝了。
    story: 瓶子刚举到一半，麦芮像拉家常似的问你，觉得下一瓶水离这儿有多远。你看了看四面光秃秃的山坡。瓶塞又塞了回去，那瓶水拿出来时多满，放回包里时还是多满。
  changes: {}
- name: the one that got away
  trap: planned
  given: {place: stream, spear: 1}
  en:
    say: I spear two fish for lunch.
    story: >-
      You strike, and strike again, and each time the fish turns out to have been somewhere slightly else. The third thrust flips one clean into
      the air, and it is back in the stream before you can shout. "Lovely lunch," says Marit, as you lean on the spear and drip.
  zh:
    say: 我叉两条鱼当午饭。
    story: 你刺了一下，又刺一下，每回鱼都恰好待在偏一点的地方。第三下倒是把一条挑到了半空，可没等你喊出声，它已经落回了小溪。你拄着长矛浑身滴水，麦芮说：“好丰盛的午饭。”
  changes: {}
- name: leaves instead of poles
  trap: planned
  given: {place: bamboo}
  en:
    say: I snap off five bamboo poles.
    story: >-
      You hang your whole weight on a stem; it bows politely and sets you back on your feet. Without a blade, not one of them will break. You settle
      for four broad leaves, which tear off easily, and roll them up in your bag.
  zh:
    say: 我掰五根竹子下来。
    story: 你把全身的重量都吊在一根竹子上，它客客气气地弯了弯腰，又把你放回地面。没有刀斧，一根也别想弄断。你只好退而求其次，扯了四片一拽就掉的阔叶，卷起来放进包里。
  changes: {leaves: 4}
- name: saving the biscuit
  trap: planned
  given: {place: meadow, biscuit: 2, berries: 3}
  en:
    say: I eat both biscuits.
    story: >-
      You get as far as picking at a wrapper. But biscuits last for years, and the berries are already weeping through the bottom of your bag. The
      two biscuits go back unopened, and you eat two handfuls of berries under the gaze of a goat.
  zh:
    say: 我把两块压缩饼干都吃了。
    story: 你的指甲都抠到包装纸上了。可压缩饼干能放好几年，浆果的汁却已经渗出了包底。两块饼干原封不动地放了回去，你在一只山羊的注视下吃掉了两把浆果。
  changes: {berries: -2}
- name: only as far as the forest
  trap: planned
  given: {place: stream, biscuit: 1}
  en:
    say: We march all the way to the ridge and get flint.
    story: >-
      You set off briskly, talking of the ridge and the three or four flints you will find there. An hour later, deep in the pine forest, fog comes
      down so thick that the next trunk is a rumour. "This is as far as we go," Marit says, and you sit down beside her on the needles.
  zh:
    say: 我们一口气走到山脊，去弄燧石。
    story: 你大步出发，一路念叨着山脊，说到了那儿能捡上三四块燧石。一个钟头后，你们走到松林深处，大雾压了下来，连下一棵树都看不真切。“就走到这儿吧。”麦芮说，你挨着她在松针上坐了下来。
  changes: {place: forest}
- name: not that water
  trap: planned
  given: {place: marsh}
  en:
    say: I drink from the marsh and pull some reeds.
    story: >-
      You bend toward the water, see what is wriggling in it, and straighten up again as thirsty as before. The reeds, at least, are clean above the
      mud. You pull five and slide them into your bag.
  zh:
    say: 我喝几口沼泽里的水，再拔些芦苇。
    story: 你朝水面弯下腰，看清了里面扭来扭去的东西，又干着嗓子直起身来。好在芦苇露出泥面的那截还算干净。你拔了五根，插进包里。
  changes: {reed: 5}
- name: counting the boar too soon
  trap: planned
  given: {place: forest, bow: 1}
  en:
    say: I hunt whatever has been rubbing on these trees.
    story: >-
      "A boar that size is eight cuts of meat and a hide," Marit whispers, already planning the week. You wait with the bow until your legs go numb,
      but the boar has other engagements. All you have to show for the morning is two lumps of resin, picked off the trunk you were hiding behind.
  zh:
    say: 我要猎那个在树上蹭痒的家伙。
    story: “那么大的野猪，能出八块肉，外加一张兽皮。”麦芮压着嗓子说，已经排起了一周的菜单。你握着弓一直等到两腿发麻，可野猪显然另有安排。一上午的全部收获，就是你从藏身的那棵树上抠下来的两块松脂。
  changes: {resin: 2}

# Who gave what to whom.
- name: a biscuit for the cook
  trap: payer
  given: {place: beach, biscuit: 3}
  en:
    say: I give Marit a biscuit.
    story: >-
      Marit looks at the ship's biscuit in your hand, then at you. "Twenty years I've fed people, and this is a first," she says. She takes it and
      buttons it into her bag for later.
  zh:
    say: 我给麦芮一块压缩饼干。
    story: 麦芮看看你手里那块压缩饼干，又看看你。“我管别人的饭管了二十年，这还是头一遭。”她说。她接过去，放进自己包里扣好，留着以后吃。
  changes: {biscuit: -1, companion.biscuit: 1}
- name: apples pressed on you
  trap: payer
  given: {place: meadow, companion.apple: 4}
  en:
    say: I admit I have no food at all.
    story: >-
      Marit sighs and rummages. A moment later you find yourself the owner of two of her apples, and any attempt at thanks is waved off like a fly.
      You stow them carefully.
  zh:
    say: 我承认自己一点吃的都没有了。
    story: 麦芮叹了口气，低头翻包。转眼间，她的两个苹果就归了你，你刚想道谢，她像赶苍蝇似的摆了摆手。你把苹果仔细收好。
  changes: {apple: 2, companion.apple: -2}
- name: she will not take the water
  trap: payer
  given: {place: ridge, water: 2}
  en:
    say: I hand Marit one of my waters.
    story: >-
      You put a bottle of fresh water in her hands. She weighs it, looks at your cracked lips, and pushes it firmly back down into your bag.
      "Ask me when I'm dying," she says.
  zh:
    say: 我把我的水分一瓶给麦芮。
    story: 你把一瓶淡水递到她手里。她掂了掂，看了一眼你干裂的嘴唇，又不由分说地把它塞回你的包。“等我快死了再来问。”她说。
  changes: {}
- name: shells for a rope
  trap: payer
  given: {place: pools, shell: 5, companion.rope: 2}
  en:
    say: I ask what she wants for a rope.
    story: >-
      "Four shells," says Marit, who has decided that the island needs a currency. You beat her down to three. She counts them into her bag twice
      over, and only then does one coil of rope pass into yours.
  zh:
    say: 我问她一捆绳子要拿什么换。
    story: “四个贝壳。”麦芮说，她认定这座岛需要一种货币。你把价砍到了三个。她数了两遍才装进自己的包，然后那一捆绳子才到了你的包里。
  changes: {shell: -3, rope: 1, companion.shell: 3, companion.rope: -1}
- name: keep your jerky
  trap: payer
  given: {place: forest, companion.jerky: 2}
  en:
    say: I tell her to keep it, and get on with the firewood.
    story: >-
      Marit holds out a strip of her jerky a while longer, to see if you mean it. You do, and she shrugs and puts it away. You gather three fallen
      branches from around your feet and strap them to your bag, stomach growling.
  zh:
    say: 我让她自己留着，我接着捡柴。
    story: 麦芮把她那条肉干又举了一会儿，看你是不是当真。你是当真的，她便耸耸肩收了回去。你肚子咕咕叫着，从脚边捡起三根木头，捆在自己的包上。
  changes: {wood: 3}
- name: a lost bet
  trap: payer
  given: {place: lake, nuts: 3, companion.nuts: 2}
  en:
    say: I bet Marit two handfuls of pine nuts that I can hold my breath longer.
    story: >-
      You last until the far shore starts to sparkle; Marit looks as if she could go on till supper. "Pay up," she says. Two handfuls of pine nuts
      change owners, and the winner ties her bag shut on them with a double knot.
  zh:
    say: 我跟麦芮比憋气，赌两把松子。
    story: 你一直憋到眼冒金星，麦芮却像是能憋到吃晚饭。“拿来吧。”她说。两把松子就此易主，赢家把它们装进包，还打了个死结。
  changes: {nuts: -2, companion.nuts: 2}
- name: her water down your throat
  trap: payer
  given: {place: summit, biscuit: 1, companion.water: 2}
  en:
    say: Marit, is there anything to drink?
    story: >-
      Without a word she uncorks one of her two bottles of fresh water and holds it out. You mean to take a sip, and somehow drain the whole thing.
      "One left," she says, patting her bag, and checks to make sure.
  zh:
    say: 麦芮，有喝的吗？
    story: 她一声不吭，从自己的两瓶淡水里拿出一瓶，拔了塞子递过来。你本想只抿一口，不知怎么就喝了个底朝天。“还剩一瓶。”她拍拍自己的包，又打开确认了一遍。
  changes: {companion.water: -1, drank: true}
- name: she eats your apple
  trap: payer
  given: {place: station, apple: 2, companion.salt: 1}
  en:
    say: She looks faint. I get an apple out.
    story: >-
      You toss her one of your apples, and for once she does not argue. It is gone in six bites, core and all. She offers you her twist of salt in
      payment, but you shake your head, and it stays in her bag.
  zh:
    say: 她看着快晕了，我拿个苹果出来。
    story: 你把自己的苹果抛了一个给她，这回她难得没有推辞。六口下去，连核都没剩。她要拿自己那一小包盐抵账，你摇了摇头，盐就还留在她包里。
  changes: {apple: -1}
- name: sharing the load
  trap: payer
  given: {place: stream, wood: 6, companion.wood: 1}
  en:
    say: I ask for help carrying this down to the beach.
    story: >-
      "Give that here before you fold in half." Marit relieves you of four logs and adds them to her own, leaving you two. She is still carrying them
      when the pair of you crunch out onto the beach an hour later, and she says they may as well stay with her.
  zh:
    say: 我请她帮忙，把这些东西背到海滩去。
    story: “拿来吧，别把腰压折了。”麦芮从你这儿卸走四根木头，跟她自己的捆在一起，给你留了两根。一个钟头后，你们俩嘎吱嘎吱地踏上海滩，木头还在她背上，她说往后就搁她那儿得了。
  changes: {place: beach, wood: -4, companion.wood: 4}
- name: the knife but not the compass
  trap: payer
  given: {place: wreck, compass: 1, companion.knife: 1}
  en:
    say: I offer my compass for her knife.
    story: >-
      "And what would I do with a compass, find the north end of a potato?" Marit folds your fingers back over it. Then she drops her knife into
      your bag anyway. "Yours now, so keep it sharp."
  zh:
    say: 我拿我的指南针换她的小刀。
    story: “我要指南针干什么，给土豆找北吗？”麦芮把你的手指合拢，让你攥好它。可她还是把自己的小刀丢进了你的包。“归你了，记得常磨。”
  changes: {knife: 1, companion.knife: -1}

# Marit gathers, eats or drinks.
- name: the cook digs clams
  trap: companion
  given: {place: pools}
  en:
    say: Show me how you find clams.
    story: >-
      Marit stamps on the wet sand, watches for the squirt, and pounces. Six clams go into her bag in as many minutes. You watch closely and learn
      mainly that it takes twenty years.
  zh:
    say: 教教我怎么找蛤蜊。
    story: 麦芮在湿沙上跺一脚，瞅准哪儿滋水，一把掏下去。六分钟，六个蛤蜊，全进了她的包。你看得很仔细，主要学到的是这手艺得练二十年。
  changes: {companion.clams: 6}
- name: only she drinks
  trap: companion
  given: {place: stream, water: 1}
  en:
    say: I keep watch while we rest.
    story: >-
      Behind you there is a splash and a long, noisy gulping as Marit drinks from the stream. "Oh, that's good water," she gasps. "You should have
      some." You say you will later, and keep your eyes on the trees.
  zh:
    say: 歇脚的时候我来放哨。
    story: 身后哗啦一响，接着是好一阵咕咚声，麦芮正趴在小溪边喝水。“哎，这水真好，”她喘着气说，“你也该来几口。”你说等会儿再说，眼睛仍盯着树丛。
  changes: {}
- name: her own biscuit
  trap: companion
  given: {place: cave, biscuit: 2, companion.biscuit: 2}
  en:
    say: Time for a meal break.
    story: >-
      A wrapper crackles in the dark, and you listen to Marit grind her way through one of her ship's biscuits. Your own stomach is still too full
      of seawater and fright to think of it. "More fool you," she says, brushing off the crumbs.
  zh:
    say: 该歇下来吃点东西了。
    story: 黑暗里包装纸窸窣一响，你听着麦芮嘎嘣嘎嘣啃完了一块她自己的压缩饼干。你的胃里还满是海水和惊吓，一口也吃不下。“傻不傻。”她一边说，一边掸着碎渣。
  changes: {companion.biscuit: -1}
- name: a picking race
  trap: companion
  given: {place: orchard}
  en:
    say: We both pick berries.
    story: >-
      You take one side of the bramble and Marit the other. When you compare bags, yours holds two handfuls of berries and hers holds five.
      "You stop to look at them," she explains.
  zh:
    say: 我们俩一起摘浆果。
    story: 你摘刺丛这一边，麦芮摘那一边。末了把包凑到一起一比，你的包里是两把浆果，她的包里是五把。“你老停下来端详它们。”她解释道。
  changes: {berries: 2, companion.berries: 5}
- name: shoots and vines
  trap: companion
  given: {place: bamboo, knife: 1}
  en:
    say: I cut vines while Marit looks for food.
    story: >-
      Three vines come down in a shower of dust, and you coil them into your bag. A few paces off, Marit is on her knees, swearing tenderly at
      the ground. She rises with four bamboo shoots and packs them in her own bag, where they will be safe from amateurs.
  zh:
    say: 我割藤蔓，麦芮找吃的。
    story: 三条藤蔓带着一阵灰土落下来，你把它们盘好装进包。几步开外，麦芮跪在地上，正柔声细气地骂着泥土。她起身时抱着四根竹笋，全装进了她自己的包，免得被外行糟蹋。
  changes: {vine: 3, companion.shoots: 4}
- name: a toast to dry land
  trap: companion
  given: {place: beach, water: 2, companion.water: 1}
  en:
    say: I propose a toast to being alive.
    story: >-
      Each of you digs a bottle of fresh water out of your own bag, and you knock them together. "To dry land," says Marit, "such as it is."
      You both drink to the last drop.
  zh:
    say: 我提议为大难不死干一杯。
    story: 你们各自从自己的包里掏出一瓶淡水，碰了一下。“敬陆地，”麦芮说，“虽说就这么一块。”两个人都喝得一滴不剩。
  changes: {water: -1, companion.water: -1, drank: true}
- name: tasting the greens
  trap: companion
  given: {place: meadow, herbs: 1}
  en:
    say: Is any of this edible?
    story: >-
      "One way to know." Marit pulls three bunches of wild greens and eats one whole bunch, chewing like a judge, while you wait for her to fall
      over. She does not. The other two go into her bag.
  zh:
    say: 这些东西有能吃的吗？
    story: “试试就知道。”麦芮拔了三把野菜，像评委似的细细嚼完了整整一把，你在旁边等着她倒下。她没倒。另外两把进了她的包。
  changes: {companion.greens: 2}
- name: feathers at the marsh
  trap: companion
  given: {place: lake}
  en:
    say: On to the marsh.
    story: >-
      The ground softens for an hour, until you are both standing in the marsh with the birds in uproar overhead. You need both arms just to stay
      upright. Marit, steady as a bollard, stoops for three feathers and an egg and slips them into her bag.
  zh:
    say: 接着走，去沼泽。
    story: 走了一个钟头，地越来越软，最后你们俩站在了沼泽里，头顶的水鸟吵成一片。你得张着两条胳膊才站得住。麦芮却稳得像根缆桩，弯腰捡起三根羽毛和一个蛋，放进了自己的包。
  changes: {place: marsh, companion.feather: 3, companion.egg: 1}
- name: she drinks and you eat
  trap: companion
  given: {place: ridge, smoked_fish: 2, water: 1, companion.water: 2, companion.smoked_fish: 1}
  en:
    say: We take five minutes out of the wind.
    story: >-
      Hunched behind a boulder, you eat one of your smoked fish down to the tail. Marit is too dry to face food. She tips back a bottle of fresh
      water from her own bag and does not lower it until it is empty.
  zh:
    say: 我们避避风，歇五分钟。
    story: 你缩在巨岩后面，把自己的一条熏鱼吃得连尾巴都不剩。麦芮渴得吃不下东西。她从自己包里拿出一瓶淡水，仰起脖子，直到喝空了才放下。
  changes: {smoked_fish: -1, companion.water: -1}
- name: all the luck is hers
  trap: companion
  given: {place: lake, rod: 1, companion.rod: 1}
  en:
    say: I catch us some fish.
    story: >-
      You cast until your shoulder creaks, without so much as a nibble. Beside you Marit, who appears to be thinking about something else, lands a
      fish, and then a second. "Two," she says, laying them in her bag, and then, because she always checks, "two."
  zh:
    say: 我来给咱们钓几条鱼。
    story: 你甩竿甩得肩膀嘎吱响，连个咬钩的都没有。旁边的麦芮看上去心不在焉，却钓起了一条鱼，接着又是一条。“两条。”她把鱼放进自己的包，照例又数了一遍，“两条。”
  changes: {companion.fish: 2}
