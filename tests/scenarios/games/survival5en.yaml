# A model-written game, with model-labelled expectations.
name: survival5en
world: survival
lang: en
seed: 695106385
setup:
  name: ''
  background: ranger
  company: alone
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: I pocket the brass plate, drink half a bottle of water to get the salt out of my throat, and walk the tideline shouting
    for my sister Nell, picking up anything useful from the ferry.
  replies:
    narrator:
    - |-
      The plate goes into your jacket pocket, oddly warm. Half a bottle of water scours the salt from your throat, and the first shout comes out as a croak. The second carries. Gulls lift off the weed and settle again.

      You walk north for most of a mile, calling her name. The ferry has been coming ashore all night: seat foam, paper cups, one child's wellington. Out of the tangle you pull a coil of blue rope, a torn orange tarpaulin and a dented steel cooking pot from the galley. Three dry lengths of driftwood lie above the weed, and you take those too.

      Where the shingle gives way to sand, a life jacket hangs on a thorn bush, well above the reach of any wave. Its buckles have been undone by hand. Knotted to the strap is Nell's green scarf, and you work it loose. A line of footprints leads inland towards the sound of the stream, the left foot dragging.

      <ActionResult>
      time: 06:00→07:30
      find: Nell's scarf and footprints leading inland
      </ActionResult>
      <minor_summary>Sam pocketed the plate, drank half a bottle of water and searched the tideline for their sister Nell. Sam salvaged a rope, a torn tarpaulin, a cooking pot and three pieces of driftwood, then found Nell's green scarf on an unbuckled life jacket. Limping footprints lead towards the stream.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:30","at":"Shingle Beach"}],"gain":[{"item":"Brass Plate","count":1,"source":"washed
      up","who":"Sam"},{"item":"Rope","count":1,"source":"tideline","who":"Sam"},{"item":"Torn Tarpaulin","count":1,"source":"tideline","who":"Sam"},{"item":"Cooking
      Pot","count":1,"source":"tideline","who":"Sam"},{"item":"Wood","count":3,"source":"tideline","who":"Sam"},{"item":"Nell''s
      Green Scarf","count":1,"source":"life jacket","who":"Sam"}],"ate":[{"item":"Fresh Water","count":0.5,"who":["Sam"]}]}'
  refused: 0
  expect:
    /攜帶物品/Brass Plate/數量: 1
    /攜帶物品/Rope/數量: 1
    /攜帶物品/Torn Tarpaulin/數量: 1
    /攜帶物品/Cooking Pot/數量: 1
    /攜帶物品/Wood/數量: 3
    /攜帶物品/Nell's Green Scarf/數量: 1
    /系統/當前時間: 07:30
    /系統/求生點數: 0
- say: I wrap the scarf around my neck and follow the footprints to the stream. If she is there and hurt, I use my bandage
    on her and give her a biscuit.
  replies:
    narrator:
    - |-
      The scarf is damp against your neck. The prints take you through marram grass and under alders, and after an hour you hear someone swearing steadily over the noise of water.

      Nell sits on a boulder in her yellow raincoat with her left leg in the stream. A gash runs down the shin, long as a hand and still bleeding. "You took your time," she says, and then her face goes, and she holds on to your jacket with both fists.

      You rinse the cut and bind it tight with your one bandage. The red stops spreading. She eats the biscuit you give her in three bites and turns out her pockets: a lighter and a bar of chocolate. "That's my whole estate. I'm coming with you, wherever it is. And Sam, I saw smoke this morning. Over by the pines."

      <ActionResult>
      time: 07:30→08:50
      place: Stream
      injury: new Nell left shin moderate
      </ActionResult>
      <minor_summary>Wearing the scarf, Sam tracked Nell to the stream, bandaged her gashed left shin and gave her a biscuit, which she ate. She joined Sam with a lighter and a chocolate bar, and said she saw smoke by the pines.</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"Nell","about":"Sam''s sister, dry-witted, survived the ferry","has":{"Yellow Raincoat":1,"Lighter":1,"Chocolate
      Bar":1}}],"steps":[{"do":"travel","until":"08:30","at":"Stream","who":["Sam"]},{"do":"idle","until":"08:50"}],"did":[{"what":"wore","thing":"Nell''s
      Green Scarf","who":["Sam"]},{"what":"wore","thing":"Yellow Raincoat","who":["Nell"]}],"treated":[{"how":"clean","who":"Nell","by":"Sam","part":"left
      shin"},{"how":"bandage","who":"Nell","by":"Sam","part":"left shin","item":"Bandage","count":1}],"ate":[{"item":"Ship''s
      Biscuit","count":1,"who":["Nell"]}],"facts":[{"about":"Pine Forest","fact":"Nell saw smoke by the pines on the morning
      of day 1."}]}'
  refused: 0
  expect:
    /裝備/Nell's Green Scarf/數量: 1
    /攜帶物品/Ship's Biscuit/數量: 2
    /攜帶物品/Bandage/數量: null
    /攜帶物品/Nell's Green Scarf/數量: null
    /系統/當前時間: 08:50
    /環境/當前位置: Stream
    /同伴/Nell/裝備/Yellow Raincoat/數量: 1
    /同伴/Nell/攜帶物品/Lighter/數量: 1
    /同伴/Nell/攜帶物品/Chocolate Bar/數量: 1
    /同伴/Nell/位置: ''
- say: We make camp here. I borrow her lighter, promising to give it back by tomorrow, build a fire with my driftwood and
    some stream stones, and rig the tarp and rope into a lean-to. Nell can sit and twist fibre. Then I pick berries for lunch.
  replies:
    narrator:
    - |-
      "Tomorrow," Nell says, slapping the lighter into your palm. "You still have my bicycle pump." You ring three stream stones on the flat bank, split your three lengths of driftwood, and have a flame on the second try. The lighter goes into your pocket.

      The rope stretches between two alders, and the tarpaulin goes over it with the tear at the low end, pegged down with twigs. It will cover two people who do not mind elbows. Nell sits with her leg up, stripping six hanks of nettle fibre, and twists three of them into a lumpy but honest rope. She hangs it under the tarp with the three spare hanks.

      Upstream you pick six handfuls of berries. You eat two each beside the fire and both drink from the stream; the last two handfuls stay in your bag.

      <ActionResult>
      time: 08:50→13:00
      </ActionResult>
      <minor_summary>Sam borrowed Nell's lighter, promising it back tomorrow, built a campfire and rigged a tarp lean-to at the stream. Nell gathered fibre and made a rope. They lunched on berries, saving two handfuls.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"12:30","at":"Stream"},{"do":"rest","until":"13:00"}],"gain":[{"item":"Stone","count":3,"source":"stream","who":"Sam"},{"item":"Plant
      Fibre","count":6,"source":"nettles","who":"camp"},{"item":"Berries","count":6,"source":"upstream","who":"Sam","food":"snack"}],"transfer":[{"item":"Lighter","count":1,"from":"Nell","to":"Sam"}],"built":[{"name":"Campfire","uses":{"Wood":3,"Stone":3},"who":"Sam"},{"name":"Tarp
      Lean-to","uses":{"Torn Tarpaulin":1,"Rope":1},"who":"Sam","about":"A shelter for two between alders"}],"crafted":[{"item":"Rope","count":1,"uses":{"Plant
      Fibre":3},"who":"Nell","to":"camp"}],"did":[{"what":"camped","at":"Stream"},{"what":"drank","who":["Sam","Nell"]}],"ate":[{"item":"Berries","count":4,"who":["Sam","Nell"]}],"companion":[{"name":"Nell","thought":"Sam
      came for me. If I keep my hands busy I won''t think about the ferry."}],"promises":[{"what":"Return Nell''s lighter","by":"Sam","to":"Nell","due":"day
      2"}]}'
  refused: 0
  expect:
    /攜帶物品/Berries/數量: 2
    /攜帶物品/Lighter/數量: 1
    /攜帶物品/Rope/數量: null
    /攜帶物品/Torn Tarpaulin/數量: null
    /攜帶物品/Wood/數量: null
    /系統/當前時間: '13:00'
    /同伴/Nell/攜帶物品/Lighter/數量: null
    /營地/Stream Camp/Materials/Plant Fibre/數量: 3
    /營地/Stream Camp/Materials/Rope/數量: 1
    /任務/主線/任務要求/基礎要求1/進度: 1
    /任務/主線/任務要求/基礎要求2/進度: 1
    /捷徑或大型裝置/Campfire/位置: Stream
    /捷徑或大型裝置/Tarp Lean-to/位置: Stream
    /trackers/promises/2/status: open
- say: I cut a sapling, whittle a fish spear, leave my jacket and boots-off dignity with Nell, and wade into the pool to spear
    us some supper.
  replies:
    narrator:
    - |-
      You cut a hazel sapling, split the end into prongs and harden them in the embers. Nell takes your jacket and folds it on her lap. The pool is thigh deep and cold enough to make your teeth ring. Under the far bank, brown shapes hang in the current.

      <check who="Sam" attribute="Agility" skill="Fishing" difficulty="50" />
    - |-
      For two hours the trout are always an inch from where they look. On the last lunge a stone rolls underfoot and you go in to the neck, skinning your right palm on the gravel. The spear survives. You wade out with it, streaming, and no fish.

      Nell manages not to laugh for nearly four seconds. Then she breaks her chocolate bar in two, and you each eat half. "Supper," she says. "Caught it myself." She keeps your jacket out of the drips.

      <ActionResult>
      time: 13:00→16:00
      injury: new Sam right palm light
      </ActionResult>
      <minor_summary>Sam made a fish spear, left the jacket with Nell, caught nothing, fell in and grazed a palm. Nell shared her chocolate.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"15:40","who":["Sam"]},{"do":"rest","until":"15:40","who":["Nell"]},{"do":"rest","until":"16:00"}],"gain":[{"item":"Wood","count":1,"source":"hazel
      sapling","who":"Sam"}],"crafted":[{"item":"Fish Spear","count":1,"uses":{"Wood":1},"who":"Sam","to":"Sam"}],"transfer":[{"item":"Jacket","count":1,"from":"Sam","to":"Nell"}],"did":[{"what":"took_off","thing":"Jacket","who":["Sam"]},{"what":"got_wet","who":["Sam"]}],"ate":[{"item":"Chocolate
      Bar","count":1,"who":["Sam","Nell"]}]}'
  refused: 0
  expect:
    /裝備/Jacket/數量: null
    /攜帶物品/Fish Spear/數量: 1
    /系統/當前時間: '16:00'
    /系統/求生點數: 112
    /同伴/Nell/攜帶物品/Jacket/數量: 1
    /同伴/Nell/攜帶物品/Chocolate Bar/數量: null
    /營地/Stream Camp/Tools/Compass/數量: 1
    /任務/主線/任務要求/基礎要求2/進度: 2
- say: I dry off by the fire, put my jacket back on, gather firewood for the night and give Nell her scarf back. We eat the
    berries and a biscuit each, and sleep until dawn.
  replies:
    narrator:
    - |-
      You steam by the fire until your shirt is dry, and Nell hands the jacket over warm. Before dusk you drag in six dead alder limbs. Two go on the fire over the night; four are stacked under the tarp.

      When you hold out the scarf she looks at it a while before winding it on. "Mum's," she says. "I tied it there so you'd know it was me." You each eat a handful of berries and one of the last two biscuits, and drink from the stream.

      You lie down at nine. Once in the night a goat bleats, far off, with a bell on it. Dawn comes grey, and the embers are still alive.

      <ActionResult>
      time: 16:00→Day 2 06:00
      environment: weather=Cloudy
      </ActionResult>
      <minor_summary>Sam dried off, took back the jacket, gathered wood and returned the scarf, their mother's. They ate the last food and slept. A goat bell sounded at night.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"17:30"},{"do":"work","until":"19:00"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:00"}],"gain":[{"item":"Wood","count":6,"source":"dead
      alders","who":"camp"}],"changed":[{"thing":"Campfire","condition":100,"uses":{"Wood":2}}],"transfer":[{"item":"Jacket","from":"Nell","to":"Sam"},{"item":"Nell''s
      Green Scarf","from":"Sam","to":"Nell"}],"did":[{"what":"dried","who":["Sam"]},{"what":"wore","thing":"Jacket","who":["Sam"]},{"what":"wore","thing":"Nell''s
      Green Scarf","who":["Nell"]},{"what":"drank","who":["Sam","Nell"]}],"ate":[{"item":"Berries","count":2,"who":["Sam","Nell"]},{"item":"Ship''s
      Biscuit","count":2,"who":["Sam","Nell"]}],"companion":[{"name":"Nell","talked":"closer"}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"A Proper Meal","description":"Sit down and eat like people who mean to last.","requirements":[{"text":"Eat
      twice","target":2,"deed":"eat","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Heronbank Reeds","description":"Cut,
      dried and tied."},{"slot":"Tools","name":"Withy Back Basket","description":"Deep and light."},{"slot":"Curio","name":"Lullaby
      Singing Hook","description":"It hums, and fish listen."},{"slot":"Medicine","name":"Marigold Salve","description":"Yellow
      and soothing."},{"slot":"Technician","name":"Otto Vance","description":"A heist-picture safecracker who apologises to
      locks."},{"slot":"Survivalist","name":"Lin Yue","description":"Cleared a hundred-floor tower on mushrooms."},{"slot":"Steward","name":"Baucis","description":"Once
      fed two gods from an empty larder."},{"slot":"Friend","name":"Haru Minami","description":"A cafe owner of thirty with
      a speech for every sunset."}]}'
  refused: 0
  expect:
    /裝備/Jacket/數量: 1
    /裝備/Nell's Green Scarf/數量: null
    /攜帶物品/Ship's Biscuit/數量: null
    /攜帶物品/Berries/數量: null
    /系統/當前時間: 06:00
    /同伴/Nell/裝備/Nell's Green Scarf/數量: 1
    /同伴/Nell/攜帶物品/Jacket/數量: null
    /營地/Stream Camp/Materials/Wood/數量: 4
- say: I leave Nell the pot, the spear and my full bottle, and ask her to weave a fish trap while she rests her leg. I take
    the compass and go alone to the pine forest to find whoever made that smoke, eating berries on the way. I forget about
    the lighter.
  replies:
    narrator:
    - |-
      Nell lines up the pot, the spear and the full bottle beside her and is already sorting sticks when you take the compass from under the tarp. "Back before dark," she says. You pick two handfuls of berries along the path and eat them walking.

      An hour on, the pines close overhead. The smoke leads you to a turf hut, a rack of split trout and a brown nanny goat wearing a bell. A broad, grey-plaited woman stands up with a hatchet held loosely at her side.

      "Ferry," she says, looking at your shoes. "I heard it go. Morag Teal. I kept the weather station, until they stopped sending the boat." She has six smoked fish on the rack, a tin of salve on the sill and a wool blanket airing on a branch. Beside her fire lies a worn-out bow drill. "I don't give things away. But I do trade."

      <ActionResult>
      time: 06:00→08:00
      place: Pine Forest
      find: Morag Teal's hut
      </ActionResult>
      <minor_summary>Sam left Nell at camp with pot, spear and a bottle to weave a trap, and took the compass to the pines, meeting Morag Teal, former station keeper, who offers trade.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"07:45","at":"Pine Forest","who":["Sam"]},{"do":"idle","until":"08:00","who":["Sam"]},{"do":"work","until":"08:00","at":"Stream","who":["Nell"]}],"met":[{"name":"Morag
      Teal","at":"Pine Forest","has":{"Smoked Fish":6,"Salve":1,"Wool Blanket":1,"Hatchet":1,"Bow Drill":1}}],"gain":[{"item":"Berries","count":2,"source":"path","who":"Sam"}],"ate":[{"item":"Berries","count":2,"who":["Sam"]}],"transfer":[{"item":"Cooking
      Pot","from":"Sam","to":"Nell"},{"item":"Fish Spear","from":"Sam","to":"Nell"},{"item":"Fresh Water","count":1,"from":"Sam","to":"Nell"},{"item":"Compass","from":"camp","to":"Sam"}],"companion":[{"name":"Nell","thought":"I
      hate being left behind. I''ll have a trap in that stream before Sam is back."}],"facts":[{"about":"Morag Teal","fact":"Former
      weather station keeper; lives in a turf hut in the pines with a belled goat, and trades."}]}'
  refused: 0
  expect:
    /攜帶物品/Fresh Water/數量: 1
    /攜帶物品/Compass/數量: 1
    /攜帶物品/Cooking Pot/數量: null
    /攜帶物品/Fish Spear/數量: null
    /系統/當前時間: 08:00
    /系統/求生點數: 132
    /環境/當前位置: Pine Forest
    /同伴/Nell/攜帶物品/Cooking Pot/數量: 1
    /同伴/Nell/攜帶物品/Fish Spear/數量: 1
    /同伴/Nell/攜帶物品/Fresh Water/數量: 1
    /同伴/Nell/位置: Stream
    /營地/Stream Camp/Tools/Compass/數量: null
- say: I offer Morag the lighter for four smoked fish and the salve. I also ask to borrow the blanket, and promise her five
    loads of firewood by day 4 for it. I eat one fish right there.
  replies:
    narrator:
    - |-
      Morag thumbs the wheel and watches the flame as if it were a grandchild. There is an N scratched on the case. She sees it, sees you, and puts the lighter in her apron. Four smoked fish and the tin of salve come across to you.

      The blanket she folds in thirds and holds on to a moment longer. "Lent. Five loads of wood by the fourth day, and it comes home when you've one of your own." Then it is under your arm.

      You eat one fish on her chopping block, skin and all. "Keep off the north slope," she says. "There's a boar."

      <ActionResult>
      time: 08:00→08:40
      quest: dilemma: Sam has traded away the lighter promised back to Nell
      </ActionResult>
      <minor_summary>Sam traded Nell's lighter to Morag for four smoked fish and salve, ate one, and borrowed a blanket for five loads of wood by day 4. Morag warned of a boar.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"08:40","who":["Sam"]}],"transfer":[{"item":"Lighter","from":"Sam","to":"Morag Teal"},{"item":"Smoked
      Fish","count":4,"from":"Morag Teal","to":"Sam"},{"item":"Salve","count":1,"from":"Morag Teal","to":"Sam"},{"item":"Wool
      Blanket","count":1,"from":"Morag Teal","to":"Sam"}],"ate":[{"item":"Smoked Fish","count":1,"who":["Sam"]}],"promises":[{"what":"Five
      loads of firewood for the loan of the blanket","by":"Sam","to":"Morag Teal","owed":5,"due":"day 4"},{"what":"Return
      the blanket once Sam has one","by":"Sam","to":"Morag Teal"}],"facts":[{"about":"Pine Forest","fact":"Morag says a boar
      lives on the north slope."}]}'
    author:
    - '{"quests":[{"kind":"Dilemma","name":"The Scratched N","description":"It was not yours to trade.","requirements":[{"text":"Tell
      Nell the truth about the lighter","target":1,"deed":"other","thing":""}],"advanced":[{"text":"Get the lighter back to
      Nell","target":1,"deed":"other","thing":"Lighter"}]}],"goods":[]}'
  refused: 0
  expect:
    /攜帶物品/Smoked Fish/數量: 3
    /攜帶物品/Salve/數量: 1
    /攜帶物品/Wool Blanket/數量: 1
    /攜帶物品/Lighter/數量: null
    /系統/當前時間: 08:40
    /trackers/promises/4/status: open
    /trackers/promises/5/status: open
- say: I spend the morning hauling wood for Morag, three loads before my hand gives out, gather some mushrooms and pine nuts,
    and walk home. I give Nell a fish and confess about the lighter.
  replies:
    narrator:
    - |-
      Three loads of windfall go onto Morag's stack before your palm is too sore to grip. She cuts three notches in the doorpost. You finish your water, collect four mushrooms and two handfuls of pine nuts, and walk home.

      Nell has set her trap below the pool: three of the alder limbs and eight hanks of fibre, five of them freshly stripped. She has drunk her bottle dry. The fire is out. "Good timing," she says through the fish you hand her, and holds out her palm for the lighter.

      You tell her. She finishes chewing. "That was Dad's. I swam with it in my teeth, Sam." She turns to face the water. "You could have asked. I might even have said yes."

      <ActionResult>
      time: 08:40→14:30
      place: Stream
      dynamics: conflict=Sam traded Nell's lighter / morale=45
      </ActionResult>
      <minor_summary>Sam paid Morag three of five loads, foraged and came home. Nell had set a trap; the fire was out. Sam confessed. The lighter was their father's, and Nell is bitterly hurt.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"13:00","at":"Pine Forest","who":["Sam"]},{"do":"travel","until":"14:00","at":"Stream","who":["Sam"]},{"do":"work","until":"12:00","at":"Stream","who":["Nell"]},{"do":"idle","until":"14:30"}],"gain":[{"item":"Wood","count":3,"source":"windfall","who":"Morag
      Teal"},{"item":"Mushrooms","count":4,"source":"forest","who":"Sam"},{"item":"Pine Nuts","count":2,"source":"forest","who":"Sam"},{"item":"Plant
      Fibre","count":5,"source":"stream bank","who":"Nell"}],"built":[{"name":"Fish Trap","uses":{"Wood":3,"Plant Fibre":8},"at":"Stream","who":"Nell"}],"transfer":[{"item":"Smoked
      Fish","count":1,"from":"Sam","to":"Nell"}],"ate":[{"item":"Fresh Water","count":0.5,"who":["Sam"]},{"item":"Fresh Water","count":1,"who":["Nell"]},{"item":"Smoked
      Fish","count":1,"who":["Nell"]}],"changed":[{"thing":"Campfire","condition":0}],"progress":[{"quest":"Dilemma","goal":"Tell
      Nell the truth about the lighter","amount":1}],"companion":[{"name":"Nell","talked":"quarrel"}],"promises":[{"id":4,"paid":3},{"id":2,"status":"broken"}],"facts":[{"about":"Lighter","fact":"It
      belonged to Sam and Nell''s father."}]}'
  refused: 0
  expect:
    /攜帶物品/Smoked Fish/數量: 2
    /攜帶物品/Mushrooms/數量: 4
    /攜帶物品/Pine Nuts/數量: 2
    /攜帶物品/Fresh Water/數量: null
    /系統/當前時間: '14:30'
    /環境/當前位置: Stream
    /同伴/Nell/攜帶物品/Fresh Water/數量: null
    /同伴/Nell/位置: ''
    /營地/Stream Camp/Materials/Wood/數量: 1
    /營地/Stream Camp/Materials/Plant Fibre/數量: null
    /捷徑或大型裝置/Fish Trap/位置: Stream
    /trackers/promises/2/status: broken
- say: I tell the plate I want to buy the companion Baucis, and if I cannot afford that, the basket as a peace offering for
    Nell. Then I put half the salve on her shin and a dab on my palm, and swear I will get the lighter back tomorrow.
  replies:
    narrator:
    - |-
      Baucis's name stays dull on the brass however you press it. The next line brightens, and a deep willow basket is standing on the grass, smelling of sap.

      Nell stares. "You have a magic shop," she says, "and you sold my lighter." But she pulls the basket over and tries the straps, and she keeps it. She lets you lift the bandage, work half the tin of salve along the cut and tie it up again. A dab more takes the heat out of your palm.

      "Tomorrow," she says, when you have sworn. "You've used that word before. I'm coming with you."

      <ActionResult>
      time: 14:30→15:10
      bought: Withy Back Basket, 68
      </ActionResult>
      <minor_summary>Unable to afford Baucis, Sam bought Nell a basket, salved both their wounds and swore to recover the lighter on day 3. Nell will come along.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"15:10"}],"transfer":[{"item":"Basket","from":"camp","to":"Nell"}],"treated":[{"how":"medicine","who":"Nell","by":"Sam","part":"left
      shin","item":"Salve","count":0.5},{"how":"medicine","who":"Sam","by":"Sam","part":"right palm","item":"Salve","count":0.1}],"companion":[{"name":"Nell","talked":"closer","thought":"It''s
      a good basket. I am still furious. Both things can be true."}],"promises":[{"what":"Get the lighter back for Nell","by":"Sam","to":"Nell","due":"day
      3"}]}'
  refused: 0
  expect:
    /系統/當前時間: '15:10'
    /系統/求生點數: 64
    /同伴/Nell/攜帶物品/Basket/數量: 1
    /trackers/promises/8/status: open
- say: I gather wood and try to coax the fire back from the ashes. We check the trap, cook a stew of mushrooms and a smoked
    fish in the pot, and I give Nell the blanket for the night. We sleep till morning.
  replies:
    narrator:
    - |-
      You bring in five dead branches and rake the ashes with a twig. Deep under the biggest stone is one coal the size of a pea. Nell shreds bark for it while you lie on your stomach and breathe.

      <check who="Sam" attribute="Perception" skill="Foraging" difficulty="50" helpers="Nell" />
    - |-
      The bark smokes, sulks and catches. Three of the branches feed it through the night, and two go on the stack. The trap is empty at dusk, but the four mushrooms and a smoked fish make two good helpings of stew, eaten from the pot with mussel-thin slivers of wood. You both drink deep at the stream.

      Nell takes the blanket without a word. Some time after midnight, half of it is thrown across you, though by dawn she has it all again.

      In the morning something is knocking in the wicker. She lifts out one fat trout and drops it into her basket.

      <ActionResult>
      time: 15:10→Day 3 06:30
      </ActionResult>
      <minor_summary>They revived the fire and ate stew. Nell took the blanket. At dawn she got a trout from the trap.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"19:00"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:00"},{"do":"idle","until":"06:30"}],"gain":[{"item":"Wood","count":5,"source":"dead
      branches","who":"camp"},{"item":"Fish","count":1,"source":"Fish Trap","who":"Nell"}],"changed":[{"thing":"Campfire","condition":100,"uses":{"Wood":3}}],"crafted":[{"item":"Fish
      and Mushroom Stew","count":2,"uses":{"Mushrooms":4,"Smoked Fish":1},"who":"Sam","to":"Sam","food":"meal"}],"ate":[{"item":"Fish
      and Mushroom Stew","count":2,"who":["Sam","Nell"]}],"did":[{"what":"drank","who":["Sam","Nell"]}],"transfer":[{"item":"Wool
      Blanket","from":"Sam","to":"Nell"}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Busy Hands","description":"Make one thing that was not there at dawn.","requirements":[{"text":"Make
      anything","target":1,"deed":"craft","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Amberdrop Resin","description":"Sticky
      and quick to burn."},{"slot":"Curio","name":"Mason''s Honest Plumb Line","description":"It will not flatter a wall."},{"slot":"Medicine","name":"Purser''s
      Antibiotics","description":"A dry foil strip."},{"slot":"Technician","name":"Wen Tao","description":"Brought plumbing
      to a kingdom of wizards."},{"slot":"Survivalist","name":"Atalanta","description":"Raised by a bear; wary of apples."},{"slot":"Steward","name":"Shiro
      Kanda","description":"A butler who can iron anything."},{"slot":"Friend","name":"Michel de Montaigne","description":"Good
      company, chiefly on the subject of himself."},{"slot":"Tools","name":"Otterbank Clay Pot","description":"Round and sound."}]}'
  refused: 0
  expect:
    /攜帶物品/Smoked Fish/數量: 1
    /攜帶物品/Wool Blanket/數量: null
    /攜帶物品/Mushrooms/數量: null
    /系統/當前時間: 06:30
    /同伴/Nell/攜帶物品/Fish/數量: 1
    /同伴/Nell/攜帶物品/Wool Blanket/數量: 1
    /營地/Stream Camp/Materials/Wood/數量: 3
- say: We grill the trout for breakfast, I cut Nell a crutch, and we go to Morag together. I haul the last two loads, then
    offer my compass and our spare rope from camp for the lighter, and hand it to Nell.
  replies:
    narrator:
    - |-
      You grill the trout and share it, drink at the stream, and trim a forked limb from the woodpile into a crutch. With the spare rope over your shoulder and Nell swinging along behind, the walk takes two hours.

      She sits with the goat while you haul two more loads. Morag cuts the last notches. "Square," she says. She turns the compass over, tugs the rope, and looks at Nell. "You'll be N."

      Rope and compass go into the hut, and the lighter comes out of the apron. You put it in Nell's hand. She closes her fingers without testing it. "Right," she says thickly. "Now there's just the bicycle pump."

      <ActionResult>
      time: 06:30→12:00
      place: Pine Forest
      dynamics: conflict=none / morale=70
      </ActionResult>
      <minor_summary>Sam made Nell a crutch, paid Morag's last two loads and traded compass and rope for the lighter. Nell has it back and forgives Sam.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:30","at":"Stream"},{"do":"travel","until":"09:30","at":"Pine Forest"},{"do":"work","until":"11:30","who":["Sam"]},{"do":"rest","until":"11:30","who":["Nell"]},{"do":"idle","until":"12:00"}],"crafted":[{"item":"Grilled
      Fish","count":1,"uses":{"Fish":1},"who":"Sam","to":"Sam"},{"item":"Crutch","count":1,"uses":{"Wood":1},"who":"Sam","to":"Nell"}],"ate":[{"item":"Grilled
      Fish","count":1,"who":["Sam","Nell"]}],"did":[{"what":"drank","who":["Sam","Nell"],"at":"Stream"}],"gain":[{"item":"Wood","count":2,"source":"windfall","who":"Morag
      Teal"}],"transfer":[{"item":"Rope","count":1,"from":"camp","to":"Morag Teal"},{"item":"Compass","from":"Sam","to":"Morag
      Teal"},{"item":"Lighter","from":"Morag Teal","to":"Nell"}],"promises":[{"id":4,"paid":2,"status":"kept"},{"id":8,"status":"kept"}],"progress":[{"quest":"Dilemma","goal":"Get
      the lighter back to Nell","amount":1}],"companion":[{"name":"Nell","talked":"closer","experience":"Sam gave up the compass
      to win back Dad''s lighter."}]}'
  refused: 0
  expect:
    /攜帶物品/Keepsake/數量: 1
    /攜帶物品/Compass/數量: null
    /系統/當前時間: '12:00'
    /系統/求生點數: 79
    /環境/當前位置: Pine Forest
    /同伴/Nell/攜帶物品/Lighter/數量: 1
    /同伴/Nell/攜帶物品/Crutch/數量: 1
    /同伴/Nell/攜帶物品/Fish/數量: null
    /營地/Stream Camp/Materials/Wood/數量: 2
    /營地/Stream Camp/Materials/Rope/數量: null
    /trackers/promises/4/status: kept
    /trackers/promises/8/status: kept
- say: I give Morag the rest of the salve as thanks and invite her to supper on day 5. Nell and I share the last smoked fish,
    walk home slowly, wash in the stream, and I plant one handful of pine nuts by the camp for the people on the ferry.
  replies:
    narrator:
    - |-
      Morag frowns at the tin, hunting for the catch, and finally sets it back on her sill. "Day five. I'll bring the goat." You and Nell pull the last smoked fish apart on the path, and take two hours getting home.

      You both wash and drink at the pool, Nell with her bad leg propped on a rock. Above the flood line you scrape a row of holes and press in one handful of pine nuts.

      Nell firms the earth with her crutch. "You needed that compass," she says. "I know what it cost. From now on we ask each other first, about everything." She flicks the lighter once and holds the flame over the little row until the wind takes it.

      <ActionResult>
      time: 12:00→16:00
      place: Stream
      scene: Nell close thanks5
      </ActionResult>
      <minor_summary>Sam gave Morag the salve and invited her for day 5. Back at camp they washed and planted pine nuts for the ferry's dead. Nell thanked Sam and asked that they decide things together.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"12:30","at":"Pine Forest"},{"do":"travel","until":"14:30","at":"Stream"},{"do":"idle","until":"16:00"}],"transfer":[{"item":"Salve","count":0.4,"from":"Sam","to":"Morag
      Teal"}],"ate":[{"item":"Smoked Fish","count":1,"who":["Sam","Nell"]}],"did":[{"what":"washed","who":["Sam","Nell"]},{"what":"drank","who":["Sam","Nell"]},{"what":"planted","thing":"Pine
      Nuts","count":1,"who":["Sam"],"at":"Stream"}],"companion":[{"name":"Nell","talked":"closer","thought":"Sam made it right.
      One day there will be pines here for the others."}],"promises":[{"what":"Supper at Stream Camp","by":"Sam","to":"Morag
      Teal","due":"day 5"}]}'
  refused: 0
  expect:
    /攜帶物品/Pine Nuts/數量: 1
    /攜帶物品/Smoked Fish/數量: null
    /攜帶物品/Salve/數量: null
    /系統/當前時間: '16:00'
    /環境/當前位置: Stream
    /trackers/promises/9/status: open
