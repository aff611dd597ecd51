# The English and Chinese words by which the rules read names and prose, under the module that uses them.
#
# `decides` says what a list is for. `en` and `zh` are alternatives of one regular expression, tried in the order written;
# `both` holds one that mixes the languages. Line breaks are ignored, and `{guesses.dogs}` stands for that list.
# With `ending`, the words must end a name, and the English ones are whole words that may be plural.
# With `any_case`, capitals match too. `words` are whole values, and no regular expression.

guesses:
  sweets:
    decides: Which English names are those of sweets, for other lists.
    en: |-
      sweet|barley sugar|sugar (?:lump|cube)|toffee|candy|candie|caramel|humbug|peppermint|lozenge|lollipop|gum
  dogs:
    decides: Which English names are those of dogs, for other lists.
    en: '[a-z]*dog|[a-z]*hound|collie|terrier|mastiff|spaniel|retriever|mongrel|mutt|lurcher|husky|huskie'
  someone:
    decides: How an English story calls a person whose name it has not given.
    en: '(?:(?:the|an?) )?(?:(?:old|young) )?(?:\w*man|stranger|boy|girl|child|survivor|sailor|hermit|trader)\b'
  weighs_10_g:
    decides: What weighs about 0.01 kg.
    ending: true
    en: |-
      match|needle|pin|hook|nail|coin|button|seed|pill|thread|ticket|stamp|token|badge|letter|note|photo|photograph
      |card|page|envelope|paper|slip|sheet of paper|deed|release|contract|permit|certificate|telegram|postcard|label
      |tag|list|banknote|money|cash|dollar|peso|cent|penny|pennie|shilling|receipt|feather|bead|{guesses.sweets}
    zh: |-
      火柴|[针钩钉籽线]|[果奶软硬喜棒荷芽姜]糖|糖[果块]|[硬钱铜银金]币|银元|票根?|[字纸]条|徽章|羽毛|明信片|种子|药片
      |[信纸卡证钱]|照片|[收借欠字][据条]|[料货账名清订]单|单据|合同|电报|钞票?|信[封件]
  weighs_100_g:
    decides: What weighs about 0.1 kg.
    ending: true
    en: |-
      lighter|key|ring|spoon|fork|whistle|map|watch|blade|sock|glove|strip|rag|line|string|twine|cord|tinder|bark|moss
      |flower|candle|arrow|pencil|pen|locket|medal|necklace|bracelet|compass|goggle|glasse|spectacle|mitten|cartridge
      |vial|ampoule|comb|charm
    zh: |-
      打火[机石]|钥匙|戒指|(?<!鱼)叉子?|[勺哨袜绒苔花箭笔]子?|地图|手[表套]|刀片|布条|树皮|蜡烛|怀表|眼镜|项链|吊坠
      |指南针
  weighs_200_g:
    decides: What weighs about 0.2 kg.
    ending: true
    en: 'hat|cap|beanie|scarf|mug|cup|notebook|diary|logbook|sling|scissor'
    zh: '[帽杯]子?|[围头]巾|日记|笔记本|剪刀|罐头盒'
  weighs_1500_g:
    decides: What weighs about 1.5 kg.
    ending: true
    en: 'pot|pan|kettle|bucket|blanket|axe|oar|pole|crutch|crowbar'
    zh: '[锅壶桶毯斧桨杆]子?|拐杖|撬棍|鱼叉'
  weighs_3000_g:
    decides: What weighs about 3 kg.
    ending: true
    en: 'tarp|tarpaulin|sail|tent|toolbox|suitcase'
    zh: '[油篷]布|防水布|帐篷|[工行][具李]箱'
  weighs_8000_g:
    decides: What weighs about 8 kg.
    ending: true
    en: 'crate|barrel|chest|anchor|carcass|beam'
    zh: '木箱|[锚梁]'
  weighs_15000_g:
    decides: What weighs about 15 kg.
    ending: true
    en: 'door|gate|stove|table|mattress|generator|engine'
    zh: '门板?|铁炉|桌子|床垫|发[电动]机'
  weighs_30_g:
    decides: What weighs about 0.03 kg.
    ending: true
    en: 'cigarette|cigar|tobacco|tablet|plaster|teabag'
    zh: '[香卷纸]烟|烟[卷丝叶]|雪茄'
  weighs_150_g:
    decides: What weighs about 0.15 kg.
    ending: true
    en: 'linctus|syrup|tincture|ointment|salve|balm|poultice|soap'
    zh: '药[水膏酒粉]|糖浆|[肥香]皂'
  tool:
    decides: Whether a thing is a tool.
    ending: true
    en: |-
      knife|knive|cleaver|machete|axe|saw|hammer|mallet|chisel|spanner|wrench|plier|screwdriver|crowbar|awl|auger
      |drill|spade|shovel|hoe|trowel|rake|sickle|pick|pickaxe|spear|harpoon|bow|sling|rod|net|hook and line|pot|pan
      |kettle|bucket|spoon|ladle|scissor|torch|flashlight|lantern|lamp|lighter|compass|binocular|crutch|crutche
      |rucksack|backpack|basket|flute|harmonica|whistle|needle
    zh: |-
      [刀斧锯锤凿钳锥铲锹锄耙镰镐矛叉弓竿网锅壶桶勺剪灯篓筐笛哨秤]子?|扳手|锄头|斧头|撬棍|网兜|手电筒?|打火机|指南针
      |望远镜|拐杖|背包|口琴
  qualifier:
    decides: Where a name stops saying what the thing is.
    en: '(?s)(?: (?:of|for|from|to|with|in|that|which) |[,;.:，；。：]).*'
  measure:
    decides: Which last word of a name is a measure, and not the thing.
    en: ' (?:coil|bundle|piece|length|roll|slice|wedge|chunk|lump|portion)s?$'
    zh: '(?<=..)[块捆卷段]$'
  several:
    decides: Whether a sentence counts more than one.
    en: '\b(?:two|three|four|both|second|another|pair)\b'
    zh: '[两二三四几另各又]'
  displayed:
    decides: Whether a garment is hung up or laid out.
    en: '\b(?:hangs?|hung|hanging|counter|stall|shelf|peg|for sale)\b'
    zh: '[挂摆码摊]着|[摊架柜]上'
  wearing:
    decides: Whether a garment is on someone.
    en: '\b(?:wear\w*|wore|worn|dressed|shoulders?|neck)\b'
    zh: '[穿戴披裹]|[身脖肩]子?上'
  everyday:
    decides: Which clothes everyone has on without their being listed.
    ending: true
    en: 'boot|shoe|sock|shirt|trouser|jean|belt|clothe|clothing|sleeve'
    zh: '[靴鞋袜裤袖]子?|衬衫|衬衣|单衣|衣服|[腰皮]带'
  outer:
    decides: Which other things are clothing.
    ending: true
    en: |-
      coat|jacket|oilskin|jumper|sweater|hat|cap|scarf|apron|cloak|overcoat|raincoat|greatcoat|parka|anorak|cardigan
      |pullover|fleece|hoodie|poncho|cape|shawl|overall|coverall|dungaree|uniform|suit|dress|skirt|robe|gown|vest
      |waistcoat|blouse|tunic|pants|shorts|glove|mitten|sandal|sneaker|beanie|helmet
    zh: '[衣袄帽衫袍褂裙服]子?|外套|[围头]巾|斗[篷笠]|[工军西冬夏便]装|夹克|背心|马甲|雨披|披[风肩]|手套'
  warmth_6:
    decides: Which things lower the wearer's comfort range by 6 °C.
    ending: true
    en: 'sleeping bag|quilt|parka|overcoat|greatcoat'
    zh: '睡袋|棉被|被子|羽绒服|大衣|棉[衣服]|袄子?'
  warmth_5:
    decides: Which things lower the wearer's comfort range by 5 °C.
    ending: true
    en: 'blanket|jumper|sweater|cardigan|pullover|fleece'
    zh: '毯子?|[毛绒线]衣|[毛开]衫'
  warmth_4:
    decides: Which things lower the wearer's comfort range by 4 °C.
    ending: true
    en: 'coat|jacket|anorak|cloak|hoodie'
    zh: '外[套衣]|夹克|斗篷|披风|[风卫]衣|冲锋衣'
  warmth_3:
    decides: Which things lower the wearer's comfort range by 3 °C.
    ending: true
    en: 'poncho|oilskin|raincoat|cape|shawl'
    zh: '雨[衣披]|油布衣?|蓑衣|披肩'
  warmth_1:
    decides: Which things lower the wearer's comfort range by 1 °C.
    ending: true
    en: 'hat|cap|beanie|scarf|glove|mitten'
    zh: '帽子?|[围头]巾|手套'
  trinket:
    decides: Which worn things are too small to give warmth.
    ending: true
    en: 'strip|band|wristband|armband|ribbon|bracelet|necklace|ring|badge|belt|tie|sash|goggle|glasse|mask|patch'
    zh: '[条带绳链镯环镜章]|戒指|[口眼面]罩'
  pet:
    decides: Which animals are kept for company.
    ending: true
    en: |-
      {guesses.dogs}|pup|puppy|cat|kitten|fox|wolf|cub|otter|monkey|parrot|crow|raven|gull|hawk|owl|bird|squirrel
      |tortoise
    zh: '[狗犬猫狐狼獭猴鸦鸥鹰鸟龟]子?|狐狸|鹦鹉|松鼠'
  kept:
    decides: Which names are those of animals that people keep.
    ending: true
    en: |-
      camel|llama|alpaca|horse|pony|ponie|mare|mule|donkey|ox|oxen|yak|{guesses.dogs}|puppy|puppie|cat|kitten|goat
      |sheep|ewe|ram|lamb|cow|calf|bull|buffalo|pig|piglet|sow|hen|chicken|rooster|chick|duck|goose|geese|reindeer
    zh: '骆驼|羊驼|[马骡驴]子?|[狗犬猫羊牛猪鸡鸭鹅]|鸭子|羊羔|牛犊|猪[崽仔]|驯鹿'
  likeness:
    decides: Whether an animal or a vehicle is only a toy or a model.
    en: '\b(?:toy|model|paper|carved|clay|tin|stuffed|miniature)\b'
    zh: '玩具|模型|[纸雕]'
  not_alive:
    decides: Whether an animal's name stands for its meat or for an object.
    en: |-
      \b(?:wooden|stone|jade|bronze|dead|roast\w*|cooked|smoked|dried|salt\w*|boiled|fried|tinned|canned|raw|hot|of
      |saw|sea|battering)\b
    zh: '[木石玉铜铁泥布死烤烧熏腊炖煮卤炸海]|风干|罐头'
  vehicle:
    decides: Whether a thing is a vehicle.
    ending: true
    en: |-
      raft|canoe|boat|rowboat|motorboat|lifeboat|dinghy|skiff|kayak|launch|punt|coracle|sledge|sled|toboggan|travois
      |cart|handcart|wagon|wheelbarrow|bicycle|truck|jeep
    zh: '[筏船舟艇橇]子?|爬犁|[木竹]排|(?:[板推马牛驴卡]|架子|自行|三轮|独轮|摩托|吉普)车'
  trap:
    decides: Whether a thing is a trap.
    ending: true
    en: 'snare|trap|deadfall|noose|creel|weir'
    zh: '陷阱|[兔绳圈丝猎]套|套[子索]|[兽鼠]夹子?|[鱼渔地蟹虾]笼'
  spot:
    decides: Whether a name is somewhere to put things, and not a person.
    en: |-
      ^(?:under|by|in|on|at|near|beside|behind)\b|\b(?:porch|stump|rock|tree|cave|hole|shelf|cache|sea|path|fire)s?$
    zh: '(?:[下上里边旁口前后处洞堆]|门廊|树桩|石头|地窖)$'

cues:
  of_a_wound:
    decides: Whether the prose still speaks of a wound.
    any_case: true
    en: |-
      \b(?:wound|limp|hobbl|crutch|splint|sling|bandag|dressing|swollen|swelling|throb|winc|gash|scab|stitches|sore
      |ache|aching|pus\b|fester|bad (?:leg|arm|hand|foot|ankle|knee))
    zh: '[伤瘸跛肿疼脓痂]|[拄架着根]拐|拐杖|夹板|绷带'
  of_an_illness:
    decides: Whether the prose still speaks of an illness.
    any_case: true
    en: '\b(?:fever|cough|wheez|shiver|vomit|retch|nause|sick|ill\b|illness|forehead)'
    zh: '[咳病]|[发退高低]烧|烧[还退得没]|额头|呕|腹泻|拉肚'
  fracture:
    decides: Whether a clause tells of a broken bone.
    any_case: true
    en: |-
      \bbroken (?:left |right )?(?:bone|leg|arm|forearm|ankle|wrist|rib|collarbone|shin|thigh|hip|foot|finger)s?\b
      |\b(?:bone|leg|arm|forearm|ankle|wrist|rib|collarbone|shin|thigh|hip|foot|finger)s?(?: is|'s| are) broken
      |\bfractur
    zh: '骨[折裂]|[腿臂骨]头?[摔砸压折]?断了'
  gash:
    decides: Whether a wound is a deep one.
    any_case: true
    en: |-
      \bgash|\bdeep,? (?:\w+ )?(?:cut|wound|bite|slash|tear|puncture)|\b(?:cut|wound|bite|slash)s? (?:is|are|runs?) deep
      |\b(?:cuts?|bites?|bit|slices?|sliced|sinks?|sank) deep|\b(?:open|down|cut) to the bone|\bstitches\b|\bgore[sd]\b
    zh: '深可见骨|皮开肉绽|皮肉[外翻]|深深?的?(?:一道)?(?:伤口|口子)|(?:伤口|口子)[很极颇太]深|[割划咬砍扎]得[很极]深|缝了?.{0,2}针'
  denied:
    decides: Whether a clause denies the broken bone or the gash that it names.
    any_case: true
    en: '\b(?:no|not|nothing|never)\b|n''t'
    zh: '[没不未]'
  raw:
    decides: Whether food was eaten raw.
    any_case: true
    en: '\b(?:eat|ate|swallow|chew|gulp|suck)[^.!?\n]{0,50}\b(?:raw|uncooked)\b'
    zh: '生着?[吃啃嚼吞]|[吃啃嚼吞][^，。\n]{0,4}(?<![花野海])生[的鱼肉蛋]'
  borne:
    decides: Whether someone is being carried.
    any_case: true
    en: |-
      \b(?:stretcher|litter|travois|piggyback|(?:on|onto) the (?:sledge|sled|cart|barrow)|carr(?:y|ies|ied) (?:him
      |her))\b
    zh: '担架|[背抬驮][着起上][他她]|[背抬驮]着走'
  play:
    decides: Whether the turn had music or a game in it.
    any_case: true
    en: |-
      \b(?:sings?|singing|songs?|tunes?|harmonica|fiddle|guitar|flute|accordion|danc(?:e|es|ing)|chess|draughts
      |dominoes|play(?:s|ing)? cards)\b
    zh: '[唱棋]|口琴|笛子|打牌|跳舞|讲故事'
  together:
    decides: Whether a meal was shared.
    any_case: true
    en: '\b(?:of you|you (?:both|all)|shar(?:e|es|ed|ing)|between you|everyone)\b'
    zh: '[两二三四]个?人|你们|大家|分[着了吃食]'

portions:
  vessel:
    decides: Whether a thing that is named after a drink holds it.
    ending: true
    en: 'flask|bottle|jug|jar|canteen|thermos|skin|flagon|cask|keg'
    zh: '[壶瓶罐坛囊]子?|葫芦'
  drink:
    decides: Whether a thing is drunk.
    both: |-
      (?:\b(?:(?<!sea )(?<!salt )water|rainwater|tea|juice|milk|coffee)|(?<![海盐药胶墨香毒])水|[茶汁奶]|咖啡)$
  morsel:
    decides: Which foods are a mouthful each.
    en: |-
      (?:mussel|limpet|oyster|winkle|whelk|cockle|snail|shrimp|prawn|minnow|grub|berry|berrie|(?<!coco)nut|acorn)s?$
      |(?:{guesses.sweets})s?$
    zh: '糖[果块]$|(?:[贝螺蚝蛎蚬蛏虾莓虫糖]|青口|藤壶|小鱼|[坚浆]果|[橡栗榛]子)$'
  cooked:
    decides: Whether a food is cooked.
    en: '\b(?:grilled|roast(?:ed)?|smoked|boiled|baked|cooked|fried|steamed)\b'
    zh: '[烤熏煮炖煎]|蒸(?![汽气馏发])'
  hardware:
    decides: Which things are no food, though their names have a word of cookery or of produce.
    en: |-
      \b(?:(?:wing|lock|hex|wheel|lug|brass|steel|iron) ?nut|valve|gasket|piston|gear|cog|engine|motor|circuit|board|fuse
      |wire|cable|coil|pipe|tube|part|glass|lense?|clay|brick|tile|pot|leather|hide|pelt|wood|bark|stick|stake|rack|spit
      |oven|enamel)s?$
    zh: '(?:[架叉锅炉签器笼阀机管轮泵轴板盘网箱窑灶砖瓦线缸屉钳夹刀漆]|[零部配]件|活塞|玻璃|[皮毛]革|[兽鹿]皮|木鱼)子?$'
  produce:
    decides: Which things are fresh produce.
    both: |-
      (?:[奶乳蛋肉蜜果菜瓜薯菇菌蟹鱼豆桃梨枣葱藻芋笋]|海带|\b(?:milk|eggs?|meat|honey)|(?:fruit|apple|pear|plum|fig
      |crab|clam|eel|fish|trout|mushroom|bean|onion|garlic|potatoe?|kelp|seaweed|cress)s?)$
  provisions:
    decides: Which things are prepared food.
    both: |-
      (?:\b(?:bread|loaf|loave|bun|cake|pie|biscuit|cracker|hardtack|jerky|pemmican|sausage|ham|bacon|cheese|butter
      |stew|soup|porridge|rice|noodle|dumpling|jam|chocolate|ration|sardine|peache?|date|raisin|oat)s?
      |[饼馍馕粥汤饭糕酪]|[肉鱼饼果薯]干|[香腊红]肠|列巴|面[包条]|馒头|窝头|[包饺粽]子|干粮|罐头|火腿|糌粑|炒面
      |巧克力)$
  preserved:
    decides: Whether a food has been made to keep.
    en: |-
      \b(?:smoked|dried|drying|salted|cured|pickled|tin(?:ned)?|can(?:ned)?|jerky|pemmican|hardtack|biscuits?
      |crackers?|flour|oats|grain|honey|sugar|chocolate|rations?)\b
    zh: '[熏腌腊干晾晒]|罐头|咸[肉鱼菜]|肉脯|面粉|大米|蜂蜜|巧克力'
  liquor:
    decides: Whether a drink is alcohol.
    en: '\b(?:cognac|brandy|whiske?y|rum|vodka|gin|wine|beer|liquor|spirits|pisco|sake)$'
    zh: '酒$|伏特加|威士忌|白兰地'
  dish:
    decides: Which foods are dishes or fresh, and so go off.
    en: '\b(?:stew|soup|broth|porridge|gruel|mash|salad|omelette|bread|pie|dumpling|fresh|raw|carcass)'
    zh: '[粥汤羹饭烩糊鲜炒]|[肉汤]面|馒头|[包饺]子'
  nourishing:
    decides: Which drinks also feed.
    en: '\b(?:milk|broth|soup|cocoa|kefir|yogh?urt|whey)\b'
    zh: '[奶乳汤]|豆浆|酥油茶'
  lasting:
    decides: Which produce does not go off.
    en: '(?:nut|acorn|bean)s?$'
    zh: '[坚干]果|[橡栗榛豆]子$|糖'
  stored:
    decides: Which fruit and vegetables keep for weeks.
    both: |-
      (?:\b(?:apple|pear|quince|potatoe?|yam|turnip|carrot|beet|swede|parsnip|radishe?|onion|garlic|root|tuber
      |squashe?|pumpkin|cabbage)s?|[薯芋梨蒜姜]|芋头|苹果|土豆|萝卜|洋葱|山药|[南冬]瓜|白菜)$
  put_up:
    decides: Which jams, fats and cured foods keep.
    en: '\b(?:jam|jelly|preserves?|syrup|cheese|butter|oil|lard|meal|bacon|ham|sausages?)$'
    zh: '[酱酪油粉肠]$'
  frozen:
    decides: Whether a food is frozen.
    en: '\bfrozen\b'
    zh: '冻'
  sweet:
    decides: Whether a food is a sweet.
    en: '\b(?:{guesses.sweets})s?$'
    zh: '糖[果块]?$'
  soup:
    decides: Which foods also give water.
    en: '\b(?:soup|broth|stew|gruel)s?$'
    zh: '[汤粥羹]$'
  seed:
    decides: Whether a thing is seed, and so no food.
    en: '\bseed'
    zh: '种'

animals:
  wild:
    decides: Whether an animal is wild or a stray.
    any_case: true
    en: '\b(?:wild|stray|feral)\b'
    zh: '野|流浪'

body:
  an_end:
    decides: Which ends of clothing or limbs get wet without a soaking.
    any_case: true
    en: '\b(?:boot|shoe|sock|sleeve|glove|hat|cuff|hem|ankle|shin)s?\b'
    zh: '[靴鞋袜袖帽膝]'
  a_part:
    decides: Whether only a part of the body is meant.
    any_case: true
    en: '\b(?:face|hands?|feet|foot|hair|arms?|legs?|neck|wound|cut|knee)\b'
    zh: '[脸臉手脚腳腿伤傷]|头发'

building:
  another:
    decides: Whether a name is that of one more structure of its kind.
    any_case: true
    both: '^(?:second|third|another)\b|^第[二三]|^另一|\d$'

camps:
  mountain:
    decides: Whether a place's name suggests high ground.
    zh: '山|岭|峰|崖'
    en: 'mountain|peak|cliff|ridge'
  filth:
    decides: Whether a place's name suggests filth.
    zh: '沼|泥|粪|垃圾'
    en: 'swamp|mud|sewer|bog'
  water:
    decides: Whether a place's name suggests fresh water.
    zh: '溪|河|湖|泉|瀑'
    en: 'stream|river|lake|spring|waterfall|creek'
  beside:
    decides: Which words of a name only say what part of a known place is meant.
    zh: '的?(?:[旁岸]?边|边缘|附近|深处|入口|[旁畔岸里内中上])$'
    en: ' (?:bank|edge|side|shore|entrance|mouth)$|^(?:(?:by|near|beside|at|in|on) )?(?:the )?(?:(?:bank|edge|shore|mouth) of (?:the )?)?'
  roofed:
    decides: Whether a place has a roof.
    both: '(?:\b(?:cave|cavern|hut|cabin|shed|bunker|(?:light|boat|farm)?house)|[洞屋房庙]|灯塔)$'
  for_others:
    decides: Whether a shelter or a bed is for animals or plants.
    en: |-
      \b(?:\w*dog|pupp?y?|cat|goat|sheep|hen|chicken|duck|pig|horse|mule|animal|seed|seedling|flower|garden
      |raised)(?:'?s)? ?(?:bed|house|hut|shed|shelter|nest)|\b(?:kennel|coop|sty|stable)\b
    zh: '[狗犬猫羊鸡鸭猪牛马兔苗菜][窝棚舍圈屋床]'

chores:
  disaster:
    decides: Whether a camp was destroyed, and not packed up.
    en: '\b(?:flood\w*|landslide|avalanche|(?:swept|washed) away|burn(?:s|t|ed) down)\b'
    zh: '洪|冲[走毁垮]|烧[毁光]|泥石流|雪崩'

clock:
  of_days:
    decides: Whether a span of time is one of days or weeks.
    any_case: true
    zh: '[一两兩二三四五六七八九十几数]\s*[天周]'
    en: '\b(?:days|weeks?)\b'

companions:
  friendship:
    decides: Whether a skill is friendship.
    zh: '友谊|友情|羁绊|好感'
    en: 'friendship|bond'
  partner:
    decides: Whether a relationship is that of partners.
    zh: '伴侣|恋|情侣|情人|爱人|夫|妻|配偶|婚|男友|女友|[男女]朋友|老公|老婆'
    en: 'partner|lover|spouse|wife|husband|marri|fianc|sweetheart|girlfriend|boyfriend|dating|romant'
  no_partner:
    decides: Which words look like a partner's and are not.
    zh: '[渔大船农樵车伙功姐妹]夫|前[任]?(?:[妻夫]|[男女]朋?友|恋人)|[暗单失]恋|离婚'
    en: |-
      \b(?:ex|former)[- ]\w+|\b(?:(?!loving)\w+ing|business|trade|work) partner|midwife|unmarried|unrequited \w+
  morale_10:
    decides: Which words mean a morale of 10.
    zh: '崩溃|绝望|涣散|极低'
    en: 'broken|despair'
  morale_30:
    decides: Which words mean a morale of 30.
    zh: '低|消沉|沮丧|不[高好佳稳]'
    en: '\b(?:low|poor)\b'
  morale_85:
    decides: Which words mean a morale of 85.
    zh: '高|振奋|旺盛'
    en: '\b(?:high|excellent)\b'
  morale_70:
    decides: Which words mean a morale of 70.
    zh: '良好|不错'
    en: '\bgood\b'
  morale_60:
    decides: Which words mean a morale of 60.
    zh: '稳|普通|一般|正常|中等'
    en: '\b(?:steady|stable|normal|fair)\b'
  surnamed:
    decides: Whether a Chinese name is a person's, by its surname.
    zh: '[赵孙李吴郑王冯陈蒋沈韩杨朱秦许何吕张孔曹魏谢苏潘范彭鲁袁刘郭宋徐邓萧项岳].{1,2}'
  a_thing:
    decides: Whether a name is a thing's, and not a person's.
    both: |-
      
      (?:[刀斧剑枪弓锤锯铲镐锅杯瓶罐盒箱包袋绳网灯器机具仪镜药剂膏丸片粉水油酒茶糖盐米饼肉干粮料材板布皮书册图套组炉伞竿筒]
      |[种罐斧锤锯铲绳镜箱盒瓶][子头]|火石|电池|巧克力|\b(?:kit|set|pack|bag|box|can|tin|bottle|knife|axe|tool|rope
      |lamp|torch|stove|book|ration|filter|bar)s?)$

crops:
  seed:
    decides: Whether a thing is for sowing.
    zh: '种|籽|苗'
    en: 'seed|cutting'
  seedling:
    decides: Whether what is planted is a young plant.
    any_case: true
    zh: '[苗秧藤]$|插条'
    en: '\b(?:seedling|cutting|slip|sapling|shoot|runner)s?$'
  plot:
    decides: Which last word of a crop's name means its plot.
    any_case: true
    zh: '[田地畦]$'
    en: ' (?:patch|field|bed|plot|crop|plant)s?$'

damage:
  lined:
    decides: Whether a garment was altered to be warmer.
    any_case: true
    en: '\b(?:lined|lining|padd|stuffed|quilted|insulat|warmer)'
    zh: '[衬絮暖]|加厚'

devices:
  fire:
    decides: Whether the story speaks of a fire, which then counts as tended.
    any_case: true
    en: 'fire|flame|ember|brazier|hearth|stove'
    zh: '[火灶炉]'

finds:
  a_shop:
    decides: Whether a gain's source names a shop.
    en: '\bshop\b'
    zh: '商店'
  bought:
    decides: Whether a gain was bought.
    en: '^(?:from )?(?:the )?shop$|\b(?:bought|buy|purchas|points|system)'
    zh: '^商店$|[买购兑]|点数|系统'
  a_prize:
    decides: Whether a gain is a prize or a quest's reward.
    en: '\b(?:prize|reward|quest)'
    zh: '奖|任务'
  in_exchange:
    decides: Whether a gain was traded for, or made from something else.
    en: '\b(?:trade|swap|exchange|barter|made from|cooked from)'
    zh: '换|交易|做成|制成'
  handed_over:
    decides: Whether someone handed a gain over.
    en: '\b(?:gift|given|lent|borrow|trade|swap|exchange|barter|pocket)'
    zh: '[借送赠换]|口袋'
  alive:
    decides: Whether an animal was gained alive.
    en: '\b(?:tame|born|hatch|stray|live|alive|bought|reward|payment|rescu|adopt)'
    zh: '[驯活孵买收]|生的|产下'
  taken_up:
    decides: Whether a gain is something that was taken down or packed up.
    en: '\b(?:t(?:aken?|ook) (?:up|down)|dismantl|struck|lifted|pulled|retriev|packed)'
    zh: '[拆收取起]'
  from_a_device:
    decides: Whether a gain came out of a trap or a collector.
    en: '\b(?:trap|snare|catcher|collector|weir|creel)'
    zh: '笼|[鱼渔][篓筌梁]|陷阱|[集接]雨'

goals:
  filler:
    decides: Which words of a goal only say how often, how well or where its deed is done.
    en: |-
      \b(?:once|twice|thrice|one|two|three|four|five|six|times?|at least|today|tonight|an?|the|some|your|of|at|in|by|from
      |have|take|get|good|full|proper|long|clean|fresh|enough|properly|well|before (?:midnight|dark|noon))\b
    zh: '[一二两三四五六]|[次回遍顿个口]|至少|今[天晚]|好好|干净的?|足够的?|[在去到里边旁]'
    both: '[\d.,!。，！]'
  drink:
    decides: Whether a goal asks only for drinking.
    en: '(?:drinks?(?: fill)?(?: water)?|stay hydrated|quench thirst)'
    zh: '[喝饮][足饱]?[淡清]?水|补充水分'
  eat:
    decides: Whether a goal asks only for eating.
    en: '(?:eat(?: meals?| food| something)?|meals?)'
    zh: '吃(?:饭|东西)|进食'
  sleep:
    decides: Whether a goal asks only for sleep.
    en: '(?:(?:night.s )?sleep(?: through night)?)'
    zh: '睡好?觉'
  rest:
    decides: Whether a goal asks only for rest.
    en: 'rests?'
    zh: '休息下?|歇歇?'
  wash:
    decides: Whether a goal asks only for a wash.
    en: '(?:wash(?: yourself| up)?|bathe?)'
    zh: '洗澡|清洗(?:身体)?'
  plain_water:
    decides: Whether what a goal has the player drink is any water.
    en: '(?:\w+ )?water'
    zh: '[淡清净溪泉饮]?用?水'

injuries:
  update:
    decides: Whether a signal updates a wound.
    any_case: true
    zh: '更新'
    en: '\bupdate\b'
  bleeds:
    decides: Whether a wound bleeds.
    any_case: true
    en: '(?<!not )(?<!no )bleeding'
    zh: '(?<![不未无没])[流出]血'
  not_the_part:
    decides: Which words about a wound are not the part that is hurt.
    any_case: true
    both: |-
      (?:not? )?bleeding|[不未无没]?[流出]血|[輕轻中重]度[傷伤](?![口害])|[輕轻中重][度傷伤]|[輕轻]微|[嚴严]重|部位
      |程度|[癒愈]合度?|恢[復复]|[進进]度|[:=]|\b(?:light|minor|moderate|severe|serious|healed|recovery)\b
  of_the_body:
    decides: Which words name a part of the body.
    any_case: true
    en: |-
      \b(?:left|right|both|upper|lower|head|scalp|face|forehead|eye|ear|nose|lip|neck|shoulder|arm|forearm|elbow|wrist
      |hand|palm|finger|thumb|chest|rib|back|hip|leg|thigh|knee|shin|calf|ankle|foot|feet|heel|toe)s?\b
    zh: '[左右双雙头頭额額脸臉眼耳鼻唇颈頸肩臂肘腕手掌指胸肋背腰腹腿膝踝脚腳足]'
  well:
    decides: Whether a wound has healed.
    any_case: true
    zh: '已?(?:痊[癒愈]|康[復复])'
    en: '\b(?:fully healed|recovered)\b'

items:
  perishes:
    decides: Whether an item's condition is its freshness.
    zh: '鲜'
    en: 'fresh'

materials:
  suffix:
    decides: Which last character of a Chinese material's name may be dropped.
    zh: '(?<=.)[子头]$'

meeting:
  titled:
    decides: Whether a name opens with a title, and so is a person's and not an animal's.
    any_case: true
    zh: '[老小阿大]'
    en: '(?:mrs?|ms|miss|dr|old|captain)\b'

placing:
  led:
    decides: Whether a clause has an animal led or ridden.
    any_case: true
    en: '\b(?:lead(?:s|ing)?|led|follow\w*|rid(?:e|es|ing)|rode|in tow)\b'
    zh: '[牵骑]|跟[着在上]'
  stays:
    decides: Whether a clause leaves an animal behind.
    any_case: true
    en: '\b(?:leav\w+|left|stay\w*|tether\w*|tied?|penned)\b'
    zh: '[留拴]|关[在进]'

persons:
  several:
    decides: Whether a name stands for more than one person.
    en: '\b(?:and|both|all|every(?:one|body)|we|us|they|party)\b|[,，、&]'
    zh: '们|大家|[两二三众全]人|所有人|.[和与]..'
  all:
    decides: Whether a name stands for the whole party.
    en: 'all|both|every(?:one|body)|(?:the )?party'
    zh: '大家|所有人|全员|众人'
  crowd:
    decides: Whether a name is that of a crowd.
    en: |-
      (?:^| )(?:villagers|\w*folk|people|crowd|crew|family|neighbou?rs|\w*men|children|survivors|workers|refugees
      |soldiers|herders|settlers|islanders|locals|miners|tappers|traders|sailors|guards)$
    zh: '(?:[村居渔牧难]民|乡亲|村里人|邻居|人群|一家人?|[^我你他她它咱]们)$'
  familiar:
    decides: Which Chinese names are familiar forms. The groups hold the character that is kept from the full name.
    zh: '[老小阿](.)|(.)(?:大?[姐哥叔婶姨伯爷]|师傅|先生|女士)'

scenes:
  closing:
    decides: Which verbs close a scene.
    words: ["结束", "关闭", "完成", "移除", "close"]
  continuing:
    decides: Which verbs continue a scene.
    words: ["更新", "延续", "update"]

spots:
  a_bag:
    decides: Whether a spot is the player's own bag.
    en: '(?:(?:the|my|your) )?(?:bag|(?:back)?pack|pockets?|inventory|party)'
    zh: '背?包|口袋|随身|携带物品|队伍'

structures:
  fuel:
    decides: Whether what goes into a stove is burnt in it.
    any_case: true
    en: 'wood|\b(?:logs?|planks?|coal|charcoal|peat|kindling|match(?:es)?)\b'
    zh: '[木柴煤炭]'
  stove:
    decides: Whether a fire's name is that of a stove.
    any_case: true
    en: '\b(?:stove|range|boiler|furnace|oven|fireplace)$'
    zh: '[炉爐灶]子?$'
  keeps_food:
    decides: Whether a structure is for drying or storing food.
    any_case: true
    en: '\b(?:rack|smok\w+|drying|larder|cache|cellar)\b'
    zh: '[熏晾晒窖]|风干|挂钩'

travel:
  miracle:
    decides: Whether points are miracle points.
    zh: '奇迹'
    en: 'miracle'

whereabouts:
  nowhere:
    decides: Whether a place's name only says that someone is lost or on the way.
    any_case: true
    en: '^(?:on (?:the|his|her|their) way|en route)\b|^(?:lost|missing|(?:whereabouts )?unknown)$'
    zh: '^(?:去|前?往|回).+(?:路上|途中)$|^(?:失踪|走失|迷路|未知|(?:下落|去向)?不明)$'

wounds:
  limb:
    decides: Which parts of the body can have a broken bone.
    any_case: true
    en: 'leg|arm|ankle|wrist|rib|bone|shin|thigh|hip|foot|finger'
    zh: '[腿臂踝腕肋骨脚指]'

amend:
  well:
    decides: Which values of an illness mean that there is none.
    words: ["", "无", "否", "健康", "痊愈", "none", "no", "false", "healthy", "cured", "n/a"]
  done:
    decides: Which values of a goal's progress mean that it is met.
    words: ["true", "yes", "done", "完成", "已完成", "是"]

members:
  stopped:
    decides: Whether bleeding has stopped.
    zh: '止血|止住|停止|[无未不没]再?有?[流出]血'
    en: 'stopped|staunched|not bleeding|no bleeding'

describing:
  warm:
    decides: Whether a roofed place is described as heated.
    any_case: true
    en: '(?<!not )(?<!no )(?<!cold )\b(?:warm|heated|stove)\b'
    zh: '(?<![不没无])(?:[温暖热]的|温暖|暖和|暖气|火炕|炉火)'

farm:
  not_the_produce:
    decides: Which ending of a crop's name is dropped to name its produce.
    any_case: true
    zh: '(?<=.)(?:种子|種子|[田地畦苗籽种種])$'
    en: ' (?:patch|field|bed|seeds?|cuttings?|seedlings?)$'

people:
  age_youth:
    decides: Which words put someone in the age group "youth".
    en: '\b(?:youth|teen\w*|adolescent|minor)\b'
    zh: '少[年女]|未成年|十[几来]岁'
  age_child:
    decides: Which words put someone in the age group "child".
    en: '\b(?:child|kid|boy|girl|baby|toddler)\b'
    zh: '[孩童婴幼]'
  age_elder:
    decides: Which words put someone in the age group "elder".
    en: '\b(?:elder\w*|old|senior)\b'
    zh: '老'
  age_adult:
    decides: Which words put someone in the age group "adult".
    both: 'adult|middle|[成青中壮]年|ties\b|十[多来]?岁'
  decades:
    decides: Which Chinese numbers of years make someone an adult.
    zh: '[二三四五]十'

prompt:
  animal:
    decides: Which words of the story name an animal that the books may not know yet.
    en: '\b(?:\w*dog|cat|goat|horse|mule|donkey|hen|otter|monkey)\b'
    zh: '[狗犬猫骡驴獭猴]|山羊|母鸡|骆驼'

livestock:
  pending:
    decides: Whether a harvest is still to come.
    any_case: true
    zh: '待收成'
    en: 'pending|not yet'
