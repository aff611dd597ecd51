# A model-written game, with model-labelled expectations.
# The books of turn 11 cook one smoked fish and not two, since Morag now eats one while she is alone.
name: survival3en
world: survival
lang: en
seed: 690175683
setup:
  name: ''
  background: ranger
  company: alone
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: I pocket the brass plate, cough up the seawater, drink half a bottle and walk the tideline looking for anything useful
    from the ferry, or anyone alive.
  replies:
    narrator:
    - |-
      The plate is oddly warm in your pocket. You cough until your ribs ache, then wash the salt down with half of one bottle and screw the cap back on.

      The tideline runs north for a mile, mostly kelp and splintered seating. You work loose one coil of blue mooring rope and one torn orange tarpaulin, and under a lifebelt find a dented steel cooking pot with no lid. Three dry lengths of driftwood lie above the weed, and you take those too.

      Behind the last rocks something knocks, stone on stone. A grey-haired woman in a ferry engineer's overalls sits against a boulder, her left forearm clamped to her chest and blood running between her fingers. She drops the pebble she has been signalling with. "Morag Teal," she says. "Engine room. Tell me you're not the only one." She looks along the empty beach behind you, and does not ask again.

      <ActionResult>
      time: 06:00→07:30
      find: a survivor and salvage on the tideline
      </ActionResult>
      <minor_summary>Sam pocketed the plate, drank half a bottle and searched the tideline, gaining a rope, a torn tarpaulin, a steel pot and three pieces of driftwood. Sam found Morag Teal, the ferry's engineer, alive with a bleeding left forearm.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:30","at":"Shingle Beach"}],"met":[{"name":"Morag Teal","at":"Shingle Beach"}],"gain":[{"item":"Brass
      Plate","count":1,"source":"washed up"},{"item":"Rope","count":1,"source":"tideline"},{"item":"Torn Tarpaulin","count":1,"source":"tideline"},{"item":"Cooking
      Pot","count":1,"source":"tideline"},{"item":"Wood","count":3,"source":"tideline"}],"ate":[{"item":"Fresh Water","count":0.5,"who":["Sam"]}],"did":[{"what":"explored","at":"Shingle
      Beach"}],"hurt":[{"part":"left forearm","severity":"Moderate","who":"Morag Teal","state":"bleeding"}]}'
  refused: 0
  expect:
    /攜帶物品/Fresh Water/已用: 0.5
    /攜帶物品/Brass Plate/數量: 1
    /攜帶物品/Brass Plate/已用: 0.0
    /攜帶物品/Rope/數量: 1
    /攜帶物品/Rope/已用: 0.0
    /攜帶物品/Torn Tarpaulin/數量: 1
    /攜帶物品/Torn Tarpaulin/已用: 0.0
    /攜帶物品/Cooking Pot/數量: 1
    /攜帶物品/Cooking Pot/已用: 0.0
    /攜帶物品/Wood/數量: 3
    /攜帶物品/Wood/已用: 0.0
    /系統/求生點數: 0
    /任務/日常/獎勵/求生點數: 10
    /任務/日常/進階獎勵/求生點數: 0
    /trackers/people/Morag Teal/place: Shingle Beach
- say: I rinse her arm with the rest of the open bottle and bind it with my bandage. I put my jacket on her, give her a biscuit
    and eat one myself. "Stick with me, Morag. I promise you a roof by tonight." What has she got in her pockets?
  replies:
    narrator:
    - |-
      The last half of the open bottle runs pink over the stones. The cut is long but clean, and your one bandage goes round it five times before the red stops coming through. Morag watches the knot the way she would watch an apprentice. When you put your jacket round her she starts to object, shudders, and pushes her good arm into the sleeve.

      You eat a biscuit each. "Fifty-four years old," she says through hers, "and a passenger's promising me a roof. All right. I'll stick with you, and I'll hold you to it."

      She turns out her pockets on a flat stone: one adjustable spanner, one brass lighter, four barley sugars in twists of cellophane. The lighter catches on the third try. She snaps it shut at once and puts everything back, while the wind finds its way through your damp shirt.

      <ActionResult>
      time: 07:30→08:00
      </ActionResult>
      <minor_summary>Sam rinsed and bandaged Morag's arm and put the jacket on her. Each ate a biscuit. Sam promised a roof by tonight, and Morag agreed to stay with Sam. She carries a spanner, a lighter and four barley sugars.</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"Morag Teal","age":54,"about":"The ferry''s grey-haired, dry-spoken engineer","has":{"Adjustable
      Spanner":1,"Lighter":1,"Barley Sugar":4}}],"treated":[{"how":"clean","who":"Morag Teal","by":"Sam","part":"left forearm","item":"Fresh
      Water","count":0.5},{"how":"bandage","who":"Morag Teal","by":"Sam","part":"left forearm","item":"Bandage","count":1}],"transfer":[{"item":"Jacket","count":1,"from":"Sam","to":"Morag
      Teal"}],"did":[{"what":"wore","thing":"Jacket","who":["Morag Teal"]}],"ate":[{"item":"Ship''s Biscuit","count":2,"who":["Sam","Morag
      Teal"]}],"promises":[{"what":"A roof by tonight","by":"Sam","to":"Morag Teal","due":"day 1"}]}'
  refused: 0
  expect:
    /裝備/Jacket/數量: null
    /裝備/Jacket/已用: null
    /攜帶物品/Ship's Biscuit/數量: 1
    /攜帶物品/Fresh Water/數量: 1
    /攜帶物品/Fresh Water/已用: 0.0
    /攜帶物品/Bandage/數量: null
    /攜帶物品/Bandage/已用: null
    /同伴/Morag Teal/技能/Friendship/等級: 1
    /同伴/Morag Teal/技能/Friendship/當前經驗: 0
    /同伴/Morag Teal/技能/Friendship/加值: 0
    /同伴/Morag Teal/裝備/Jacket/數量: 1
    /同伴/Morag Teal/裝備/Jacket/已用: 0.0
    /同伴/Morag Teal/攜帶物品/Adjustable Spanner/數量: 1
    /同伴/Morag Teal/攜帶物品/Adjustable Spanner/已用: 0.0
    /同伴/Morag Teal/攜帶物品/Lighter/數量: 1
    /同伴/Morag Teal/攜帶物品/Lighter/已用: 0.0
    /同伴/Morag Teal/攜帶物品/Barley Sugar/數量: 4
    /同伴/Morag Teal/攜帶物品/Barley Sugar/已用: 0.0
    /同伴/Morag Teal/生理狀態/傷口/left forearm/程度: Moderate
    /同伴/Morag Teal/劇情演出: []
    /同伴/Morag Teal/位置: ''
    /trackers/people/Morag Teal/place: null
    /trackers/promises/1/status: open
- say: We walk to the stream, drink our fill and refill the empty bottle. I spend the rest of the day rigging a lean-to from
    the tarp, the rope and cut poles while Morag picks berries. At dusk I borrow her lighter and get a fire going with the
    driftwood.
  replies:
    narrator:
    - |-
      An hour inland the stream runs brown and cold over gravel. You both drink until your teeth hurt, and you fill the empty bottle.

      Cutting six alder poles with a knife takes until past noon. You lash them into a frame with the whole rope, stretch the tarpaulin over it with the tear at the low end, and weight the hem. Morag works along the bank one-handed and comes back with six handfuls of berries in the jacket's pockets. You eat two handfuls each in the afternoon; she keeps the other two.

      At dusk you ring a hollow with three stones from the stream and lay your three pieces of driftwood in it. "That's a loan," Morag says, handing over the lighter. "Back by tomorrow night." The wood burns blue with salt, and the lighter goes in your pocket. She raps the ridgepole with a knuckle. "Well. It's a roof. You're a person of your word."

      <ActionResult>
      time: 08:00→19:00
      place: Stream
      </ActionResult>
      <minor_summary>At the Stream both drank and Sam refilled a bottle. Sam built a tarp lean-to, keeping the promise, and lit a fire. Morag picked six handfuls of berries; they ate four. She lent Sam her lighter until tomorrow night.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"09:00","at":"Stream"},{"do":"work","until":"19:00"}],"gain":[{"item":"Fresh Water","count":1,"source":"stream"},{"item":"Wood","count":6,"source":"alder
      poles"},{"item":"Stone","count":3,"source":"stream"},{"item":"Berries","count":6,"source":"bank","who":"Morag Teal","food":"snack"}],"built":[{"name":"Lean-to","uses":{"Wood":6,"Rope":1,"Torn
      Tarpaulin":1},"at":"Stream"},{"name":"Campfire","uses":{"Wood":3,"Stone":3},"at":"Stream"}],"did":[{"what":"drank","who":["Sam","Morag
      Teal"],"at":"Stream"}],"ate":[{"item":"Berries","count":4,"who":["Sam","Morag Teal"]}],"transfer":[{"item":"Lighter","count":1,"from":"Morag
      Teal","to":"Sam"}],"promises":[{"id":1,"status":"kept"},{"what":"Return the lighter","by":"Sam","to":"Morag Teal","due":"day
      2"}],"companion":[{"name":"Morag Teal","talked":"closer","thought":"The passenger said a roof and built a roof. I''ve
      sailed with officers who did less."}]}'
  refused: 0
  expect:
    /攜帶物品/Fresh Water/數量: 2
    /攜帶物品/Lighter/數量: 1
    /攜帶物品/Lighter/已用: 0.0
    /攜帶物品/Rope/數量: null
    /攜帶物品/Rope/已用: null
    /攜帶物品/Torn Tarpaulin/數量: null
    /攜帶物品/Torn Tarpaulin/已用: null
    /攜帶物品/Wood/數量: null
    /攜帶物品/Wood/已用: null
    /環境/當前位置: Stream
    /同伴/Morag Teal/技能/Friendship/當前經驗: 20
    /同伴/Morag Teal/攜帶物品/Berries/數量: 2
    /同伴/Morag Teal/攜帶物品/Berries/已用: 0.0
    /同伴/Morag Teal/攜帶物品/Lighter/數量: null
    /同伴/Morag Teal/攜帶物品/Lighter/已用: null
    /捷徑或大型裝置/Lean-to/位置: Stream
    /捷徑或大型裝置/Campfire/位置: Stream
    /trackers/promises/1/status: kept
    /trackers/promises/2/status: open
- say: We split the last biscuit and her berries. I ask the plate to sell me a rifle and a sleeping bag. Then I ask Morag
    what really happened to the ferry, and we sleep till dawn.
  replies:
    narrator:
    - |-
      The last biscuit breaks almost evenly, and there is a handful of berries each to follow. When you ask the plate for a rifle and a sleeping bag, its letters swim and settle: "Not for ten points." Nothing arrives.

      Morag is a long time answering your other question. "Stern gland was weeping since February. I signed it off. They'd have laid us up, and there's twelve families on those wages." She turns the spanner over. "My oiler went down to look at it. Davit. Twenty-three. I didn't see him come up."

      She lies down facing the tarp. You both sleep badly and then deeply, and by dawn the fire has gone out and the grass is grey with dew.

      <ActionResult>
      time: 19:00→Day 2 06:00
      scene: Morag Teal add guilt:She signed off the leaking stern gland and fears it killed her oiler Davit
      </ActionResult>
      <minor_summary>They shared the last biscuit and berries. The plate refused Sam a rifle and sleeping bag. Morag confessed to signing off a leaking stern gland; her oiler Davit is missing. They slept until dawn and the fire went out.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:00"}],"ate":[{"item":"Ship''s Biscuit","count":1,"who":["Sam","Morag
      Teal"]},{"item":"Berries","count":2,"who":["Sam","Morag Teal"]}],"changed":[{"thing":"Campfire","condition":0,"about":"burned
      out"}],"companion":[{"name":"Morag Teal","talked":"closer","experience":"Confessed to Sam that she signed off the ferry''s
      leak"}],"facts":[{"about":"Morag Teal","fact":"She signed off the ferry''s leaking stern gland and fears it killed her
      oiler Davit, 23."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Handiwork","description":"The bank is full of things that could be other things.","requirements":[{"text":"Make
      something","target":1,"deed":"craft","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Smoked Goat Hide","description":"Supple
      and smelling of peat."},{"slot":"Tools","name":"Withy Creel","description":"A deep basket with a shoulder strap."},{"slot":"Curio","name":"Curlew
      Singing Hook","description":"It hums when fish are near."},{"slot":"Medicine","name":"Pine Resin Salve","description":"Stings,
      then soothes."},{"slot":"Technician","name":"Ines Calloway","description":"A projectionist who can mend any motor."},{"slot":"Survivalist","name":"Ren
      Harrow","description":"A trapper who claims this is his second life."},{"slot":"Steward","name":"Baucis","description":"An
      old housekeeper who once fed gods."},{"slot":"Friend","name":"Haru Minase","description":"A tireless thirty-year-old
      noodle cook."}]}'
  refused: 0
  expect:
    /攜帶物品/Ship's Biscuit/數量: null
    /攜帶物品/Ship's Biscuit/已用: null
    /同伴/Morag Teal/技能/Friendship/當前經驗: 40
    /同伴/Morag Teal/攜帶物品/Berries/數量: null
    /同伴/Morag Teal/攜帶物品/Berries/已用: null
    /同伴/Morag Teal/劇情演出:
    - 事件-guilt-1-待觸發:She signed off the leaking stern gland and fears it killed her oiler Davit
    /任務/日常/獎勵/求生點數: 17
    /任務/日常/進階獎勵/求生點數: 0
- say: I whittle a fish spear, leave the pot and one bottle with Morag, and ask her to gather firewood. Then I go alone to
    the tide pools for the morning to get food, and keep an eye out for Davit.
  replies:
    narrator:
    - |-
      You cut one straight hazel rod, split the end into four and sharpen the prongs. Morag takes the pot and one bottle, and is already dragging a dead branch toward the lean-to when you leave.

      Two hours on, the tide pools lie open and steaming. You dig six clams out of the grit and put them in your shirt. Beyond the last ledge, in a gully where the swell still surges, big brown crabs are moving. On the sand above it runs a line of prints: one boot, one bare foot.

      The only way to either is down a slab slick with green weed.

      <check who="Sam" attribute="Agility" skill="Hunting" difficulty="50" />
    - |-
      The weed peels off under your heel. You go down the slab on your side, barnacles opening your right shin, and land chest-deep in the gully. The spear comes up with its prongs snapped. The crabs are gone.

      A hand gets hold of your collar. It belongs to a thin young man in one boot, with a grey blanket tied round his shoulders. "Davit," he says, when you are both on the sand. He has been living under the overhang with three tins of sardines and nothing to open them with. He looks at the blood running into your sock, and then for some time at your knife.

      <ActionResult>
      time: 06:00→11:00
      place: Tide Pools
      injury: new Sam right shin light bleeding
      </ActionResult>
      <minor_summary>Sam made a spear, left the pot and a bottle with Morag, who stayed to gather wood, and dug six clams at the Tide Pools. Sam fell into a gully, cut a shin and broke the spear. Davit, alive, with a blanket and three tins of sardines, pulled Sam out.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"06:45","at":"Stream","who":["Sam"]},{"do":"travel","until":"08:45","at":"Tide Pools","who":["Sam"]},{"do":"work","until":"11:00","at":"Tide
      Pools","who":["Sam"]},{"do":"work","until":"11:00","at":"Stream","who":["Morag Teal"]}],"met":[{"name":"Davit","at":"Tide
      Pools","has":{"Blanket":1,"Tin of Sardines":3}}],"gain":[{"item":"Wood","count":1,"source":"hazel"},{"item":"Clams","count":6,"source":"tide
      pools","who":"Sam","food":"morsel"}],"crafted":[{"item":"Fish Spear","count":1,"uses":{"Wood":1}}],"transfer":[{"item":"Cooking
      Pot","count":1,"from":"Sam","to":"Morag Teal"},{"item":"Fresh Water","count":1,"from":"Sam","to":"Morag Teal"}],"changed":[{"thing":"Fish
      Spear","condition":0,"about":"prongs snapped"}],"did":[{"what":"got_wet","who":["Sam"]},{"what":"explored","at":"Tide
      Pools","who":["Sam"]}],"companion":[{"name":"Morag Teal","thought":"I''ve said it aloud now. Best keep hauling wood
      and not think about the boy."}]}'
  refused: 0
  expect:
    /攜帶物品/Fresh Water/數量: 1
    /攜帶物品/Clams/數量: 6
    /攜帶物品/Clams/已用: 0.0
    /攜帶物品/Fish Spear/數量: 1
    /攜帶物品/Fish Spear/已用: 0.0
    /攜帶物品/Cooking Pot/數量: null
    /攜帶物品/Cooking Pot/已用: null
    /系統/求生點數: 27
    /環境/當前位置: Tide Pools
    /狀態/受傷/right shin/程度: Light
    /同伴/Morag Teal/攜帶物品/Cooking Pot/數量: 1
    /同伴/Morag Teal/攜帶物品/Cooking Pot/已用: 0.0
    /同伴/Morag Teal/攜帶物品/Fresh Water/數量: 1
    /同伴/Morag Teal/攜帶物品/Fresh Water/已用: 0.0
    /同伴/Morag Teal/位置: Stream
    /任務/日常/獎勵/求生點數: null
    /任務/日常/進階獎勵/求生點數: null
    /trackers/people/Davit/place: Tide Pools
    /trackers/people/Davit/holds/Blanket: 1
    /trackers/people/Davit/holds/Tin of Sardines: 3
- say: 'I tear a sleeve off my shirt and tie up my shin. I offer Davit a deal: I open his tins and give him half my water,
    and one tin is mine. We eat one together now. "Morag is alive. Come back with me." We walk to camp.'
  replies:
    narrator:
    - |-
      The left sleeve comes away at the seam, and two turns of it stop the shin bleeding. Davit agrees before you have finished speaking. He drinks half your bottle, hands you one tin for your own, and you saw open one of his with the knife. You share it with your fingers; he keeps the third for later.

      At Morag's name he stops chewing. "I told her about that gland. Three times." But he gets up and comes with you, limping on the bare foot.

      It is nearly two when you reach the stream. Morag has stacked eight lengths of wood beside the lean-to. She sees who is behind you and sits down on the pile. "Chief," Davit says, and walks past her to the water.

      <ActionResult>
      time: 11:00→13:45
      place: Stream
      scene: Morag Teal update guilt:Davit is alive and blames her
      </ActionResult>
      <minor_summary>Sam bound the shin with a sleeve and traded half a bottle for a tin of sardines. They shared another tin. Davit came back to camp, where Morag had stacked eight wood. He is cold toward her.</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"Davit","age":23,"about":"The ferry''s oiler; thin, one boot, angry with Morag"}],"steps":[{"do":"rest","until":"11:45","at":"Tide
      Pools","who":["Sam","Davit"]},{"do":"travel","until":"13:45","at":"Stream","who":["Sam","Davit"]},{"do":"work","until":"13:45","at":"Stream","who":["Morag
      Teal"]}],"treated":[{"how":"bandage","who":"Sam","part":"right shin","item":"Shirt Sleeve"}],"transfer":[{"item":"Tin
      of Sardines","count":1,"from":"Davit","to":"Sam"},{"item":"Fresh Water","count":0.5,"from":"Sam","to":"Davit"}],"ate":[{"item":"Fresh
      Water","count":0.5,"who":["Davit"]},{"item":"Tin of Sardines","count":1,"who":["Davit","Sam"]}],"gain":[{"item":"Wood","count":8,"source":"gathered
      by Morag","who":"camp"}],"facts":[{"ends":3},{"about":"Morag Teal","fact":"She signed off the ferry''s leaking stern
      gland despite Davit''s three warnings."}]}'
  refused: 0
  expect:
    /攜帶物品/Fresh Water/已用: 0.5
    /攜帶物品/Tin of Sardines/數量: 1
    /攜帶物品/Tin of Sardines/已用: 0.0
    /環境/當前位置: Stream
    /同伴/Morag Teal/劇情演出:
    - 事件-guilt-2-待觸發:Davit is alive and blames her
    /同伴/Morag Teal/位置: ''
    /同伴/Davit/技能/Friendship/等級: 1
    /同伴/Davit/技能/Friendship/當前經驗: 0
    /同伴/Davit/技能/Friendship/加值: 0
    /同伴/Davit/攜帶物品/Blanket/數量: 1
    /同伴/Davit/攜帶物品/Blanket/已用: 0.0
    /同伴/Davit/攜帶物品/Tin of Sardines/數量: 1
    /同伴/Davit/攜帶物品/Tin of Sardines/已用: 0.0
    /同伴/Davit/劇情演出: []
    /同伴/Davit/位置: ''
    /營地/Stream Camp/Materials/Wood/數量: 8
    /營地/Stream Camp/Materials/Wood/已用: 0.0
    /營地概況/Stream Camp/位置: Stream
    /trackers/people/Davit/place: null
    /trackers/people/Davit/holds/Blanket: null
    /trackers/people/Davit/holds/Tin of Sardines: null
- say: I relight the fire, give Morag her lighter back, boil the clams for all three of us and dry my clothes. I weave Davit
    a bark sandal. In the evening I tell the two of them to have it out, and then we sleep.
  replies:
    narrator:
    - |-
      Three lengths from the pile bring the fire back, and Morag pockets her lighter with a nod. The six clams open in a potful of stream water, two each, and you all drink from the stream afterwards. While your clothes steam dry you strip two hanks of willow bark and plait a sandal. Davit ties it on and walks a circle in it.

      He has it out at the top of his voice. Morag hears him to the end. "You were right, and I signed," she says. "When we're off here I'll tell the inquiry that." He says he will believe it when he hears it. Later she sets a barley sugar on his knee, and after a good while he eats it.

      Two more lengths go on the fire for the night. You sleep three abreast under the tarp, and wake to live embers and a low grey sky.

      <ActionResult>
      time: 13:45→Day 3 06:30
      environment: weather=Cloudy
      scene: Morag Teal close guilt:She admitted it to Davit
      dynamics: morale=65
      </ActionResult>
      <minor_summary>Sam relit the fire, returned the lighter, cooked the clams for three and made Davit a sandal. Davit raged at Morag, who promised to tell the inquiry the truth. He accepted a sweet. They slept.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"18:00"},{"do":"rest","until":"21:30"},{"do":"sleep","until":"06:30"}],"built":[{"name":"Campfire","uses":{"Wood":3}}],"lose":[{"item":"Wood","count":2,"who":"camp"}],"gain":[{"item":"Willow
      Bark","count":2,"source":"willow"}],"crafted":[{"item":"Boiled Clams","count":6,"uses":{"Clams":6},"food":"morsel"},{"item":"Bark
      Sandal","count":1,"uses":{"Willow Bark":2}}],"transfer":[{"item":"Lighter","from":"Sam","to":"Morag Teal"},{"item":"Bark
      Sandal","from":"Sam","to":"Davit"},{"item":"Barley Sugar","count":1,"from":"Morag Teal","to":"Davit"}],"ate":[{"item":"Boiled
      Clams","count":6,"who":["Sam","Morag Teal","Davit"]},{"item":"Barley Sugar","count":1,"who":["Davit"]}],"did":[{"what":"drank","who":["Sam","Morag
      Teal","Davit"]},{"what":"dried","who":["Sam"]},{"what":"wore","thing":"Bark Sandal","who":["Davit"]}],"promises":[{"id":2,"status":"kept"},{"what":"Tell
      the inquiry she signed off the gland","by":"Morag Teal","to":"Davit"}],"companion":[{"name":"Davit","thought":"She said
      I was right. I thought that would feel better. The sandal''s good, though."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Three Mouths","description":"Bring in something to eat.","requirements":[{"text":"Catch
      three fish","target":3,"deed":"gather","thing":"Fish"}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Seal Rib
      Bone","description":"Good for hooks and needles."},{"slot":"Tools","name":"Red Clay Crock","description":"Lidded and
      fireproof."},{"slot":"Curio","name":"Mason''s Honest Plumb Line","description":"It swings when someone lies."},{"slot":"Medicine","name":"Purser''s
      Antibiotics","description":"A dry strip of tablets."},{"slot":"Technician","name":"Lio Quen","description":"An artificer
      who numbers all his screws."},{"slot":"Survivalist","name":"Atalanta","description":"A huntress nobody outruns."},{"slot":"Steward","name":"Chiyo
      Arata","description":"An innkeeper with a fearsome ledger."},{"slot":"Friend","name":"Mary Seacole","description":"A
      nurse and hotelier, full of stories."}]}'
  refused: 0
  expect:
    /攜帶物品/Lighter/數量: null
    /攜帶物品/Lighter/已用: null
    /攜帶物品/Clams/數量: null
    /攜帶物品/Clams/已用: null
    /同伴/Morag Teal/攜帶物品/Barley Sugar/數量: 3
    /同伴/Morag Teal/攜帶物品/Lighter/數量: 1
    /同伴/Morag Teal/攜帶物品/Lighter/已用: 0.0
    /同伴/Morag Teal/劇情演出: []
    /同伴/Davit/裝備/Bark Sandal/數量: 1
    /同伴/Davit/裝備/Bark Sandal/已用: 0.0
    /營地/Stream Camp/Materials/Wood/數量: 3
    /任務/日常/獎勵/求生點數: 12
    /任務/日常/進階獎勵/求生點數: 0
    /trackers/promises/2/status: kept
    /trackers/promises/5/status: open
- say: I carve new prongs on the spear. Davit and I build a stone fish weir and drive fish into it all morning. We grill some
    for lunch, and I fill my bottle and wash in the stream.
  replies:
    narrator:
    - |-
      The spear is a hand shorter when you have cut new prongs, and stiffer for it. You and Davit lever twelve stones out of the bed and set them in a V below the pool, then wade down from above, thrashing the water. By noon five trout lie on the grass.

      Morag grills three over one more length of wood, and you eat one each, skin and all. The other two she hangs raw from the ridgepole. You drink at the stream, all three, and you top up your half-empty bottle and scrub off three days of salt.

      Davit, wringing out his sock, nods at the high ground. "There's a mast up there. Saw it from the pools. Where there's a mast there's a radio."

      <ActionResult>
      time: 06:30→13:00
      </ActionResult>
      <minor_summary>Sam mended the spear and built a weir with Davit, catching five trout. They ate three and hung two. Sam washed and filled the bottle. Davit mentioned a mast inland.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"12:00"},{"do":"rest","until":"13:00"}],"changed":[{"thing":"Fish Spear","condition":100,"about":"new
      prongs"}],"gain":[{"item":"Stone","count":12,"source":"stream bed"},{"item":"Fish","count":5,"source":"weir","who":"camp","food":"meal"},{"item":"Fresh
      Water","count":0.5,"source":"stream"}],"built":[{"name":"Fish Weir","uses":{"Stone":12},"at":"Stream"}],"crafted":[{"item":"Grilled
      Fish","count":3,"uses":{"Fish":3,"Wood":1},"who":"Morag Teal","food":"meal"}],"ate":[{"item":"Grilled Fish","count":3,"who":["Sam","Morag
      Teal","Davit"]}],"did":[{"what":"drank","who":["Sam","Morag Teal","Davit"]},{"what":"washed","who":["Sam"]}],"companion":[{"name":"Morag
      Teal","thought":"The boy ate what I cooked. That''s a start."}]}'
  refused: 0
  expect:
    /攜帶物品/Fresh Water/已用: 0.0
    /系統/求生點數: 39
    /營地/Stream Camp/Materials/Wood/數量: 2
    /營地/Stream Camp/Food/Fish/數量: 2
    /營地/Stream Camp/Food/Fish/已用: 0.0
    /任務/日常/獎勵/求生點數: null
    /任務/日常/進階獎勵/求生點數: null
    /捷徑或大型裝置/Fish Weir/位置: Stream
- say: I lend Morag my knife to mind the camp and smoke the fish, and promise we will be back by noon tomorrow. Davit and
    I hike to the mast, search the place, eat my sardines and spend the night there.
  replies:
    narrator:
    - |-
      "Noon," Morag says, taking the knife. Before you are out of sight she has the two trout split and smoking over the last two lengths of wood.

      Four hours of heather bring you to a concrete weather station under a rusted mast. Davit shoulders the door. The radio is bolted to the desk, whole but dead, its battery furred white. In a locker you find one yellow oilskin, which you put on, one pair of rubber boots, which Davit puts on at once, leaving his sandal on the desk, and two candles. A sack holds three portions of oats that the mice have missed. You pack the candles and the oats.

      With no knife, you grind the rim of your sardine tin on the doorstep until the lid lifts. You share it, and the last half of your water, and sleep on the floor under Davit's blanket. Morning comes dark and overcast.

      <ActionResult>
      time: 13:00→Day 4 06:30
      place: Weather Station
      find: a radio with a dead battery
      environment: weather=Overcast
      </ActionResult>
      <minor_summary>Sam lent Morag the knife and promised to return by noon on day 4. She smoked the fish. Sam and Davit found a dead radio, an oilskin, boots, two candles and oats at the Weather Station, ate Sam's sardines and slept there.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"17:00","at":"Weather Station","who":["Sam","Davit"]},{"do":"work","until":"20:00","who":["Sam","Davit"]},{"do":"sleep","until":"06:30","at":"Weather
      Station","who":["Sam","Davit"]},{"do":"work","until":"20:00","at":"Stream","who":["Morag Teal"]},{"do":"sleep","until":"06:30","at":"Stream","who":["Morag
      Teal"]}],"transfer":[{"item":"Knife","from":"Sam","to":"Morag Teal"},{"item":"Bark Sandal","from":"Davit","to":"Weather
      Station"}],"crafted":[{"item":"Smoked Fish","count":2,"uses":{"Fish":2,"Wood":2},"who":"Morag Teal","food":"meal"}],"gain":[{"item":"Oilskin","count":1,"source":"locker","who":"Sam"},{"item":"Rubber
      Boots","count":1,"source":"locker","who":"Davit"},{"item":"Candle","count":2,"source":"locker","who":"Sam"},{"item":"Oats","count":3,"source":"sack","who":"Sam","food":"meal"}],"did":[{"what":"wore","thing":"Oilskin","who":["Sam"]},{"what":"wore","thing":"Rubber
      Boots","who":["Davit"]},{"what":"explored","at":"Weather Station","who":["Sam","Davit"]}],"ate":[{"item":"Tin of Sardines","count":1,"who":["Sam","Davit"]},{"item":"Fresh
      Water","count":0.5,"who":["Sam","Davit"]}],"promises":[{"what":"Be back at camp by noon","by":"Sam","to":"Morag Teal","due":"day
      4"},{"what":"Return the knife","by":"Morag Teal","to":"Sam"}],"facts":[{"about":"Weather Station","fact":"A radio is
      bolted to the desk, whole but with a dead battery."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Look Around","description":"There is more island than you have seen.","requirements":[{"text":"Explore
      somewhere","target":1,"deed":"explore","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Hull Plate
      Offcut","description":"Scrap steel with one good edge."},{"slot":"Tools","name":"Gannet Bone Needle","description":"Fine
      enough for cloth."},{"slot":"Curio","name":"Keeper''s Undying Ember","description":"A coal that never cools."},{"slot":"Medicine","name":"Heather
      Soap","description":"A hard purple cake."},{"slot":"Technician","name":"Daedalus","description":"An inventor with views
      on leaving islands."},{"slot":"Survivalist","name":"Goro Takane","description":"A mountain guide who bows to bears."},{"slot":"Steward","name":"Isabella
      Beeton","description":"She will put the camp in order."},{"slot":"Friend","name":"Penny Dash","description":"A retired
      masked courier."}]}'
  refused: 0
  expect:
    /裝備/Oilskin/數量: 1
    /裝備/Oilskin/已用: 0.0
    /裝備/Knife/數量: null
    /裝備/Knife/已用: null
    /攜帶物品/Fresh Water/已用: 0.5
    /攜帶物品/Candle/數量: 2
    /攜帶物品/Candle/已用: 0.0
    /攜帶物品/Oats/數量: 3
    /攜帶物品/Oats/已用: 0.0
    /攜帶物品/Tin of Sardines/數量: null
    /攜帶物品/Tin of Sardines/已用: null
    /環境/當前位置: Weather Station
    /同伴/Morag Teal/裝備/Knife/數量: 1
    /同伴/Morag Teal/裝備/Knife/已用: 0.0
    /同伴/Morag Teal/攜帶物品/Smoked Fish/數量: 2
    /同伴/Morag Teal/攜帶物品/Smoked Fish/已用: 0.0
    /同伴/Morag Teal/位置: Stream
    /同伴/Davit/裝備/Rubber Boots/數量: 1
    /同伴/Davit/裝備/Rubber Boots/已用: 0.0
    /同伴/Davit/裝備/Bark Sandal/數量: null
    /同伴/Davit/裝備/Bark Sandal/已用: null
    /營地/Stream Camp/Materials/Wood/數量: null
    /營地/Stream Camp/Materials/Wood/已用: null
    /營地/Stream Camp/Food/Fish/數量: null
    /營地/Stream Camp/Food/Fish/已用: null
    /任務/日常/獎勵/求生點數: 11
    /任務/日常/進階獎勵/求生點數: 0
    /遺留物/Bark Sandal/數量: 1
    /遺留物/Bark Sandal/已用: 0.0
    /遺留物/Bark Sandal/位置: Weather Station
    /trackers/promises/6/status: open
    /trackers/promises/7/status: open
- say: I send Davit back to camp with the oats and one candle to tell Morag I will be late. I climb to the summit alone, build
    a cairn and look for ships.
  replies:
    narrator:
    - |-
      Davit bundles the three portions of oats and one candle in his blanket. "She'll have the porridge on and your name in the mud," he says, and clumps off downhill toward the stream.

      The climb takes four hours. You drink from a rain pool among the crags, and near the top rob a gull's nest of three eggs, swallowing one raw and pocketing two. On the summit you heap ten stones into a cairn, and the last slips and mashes your left thumb.

      Noon comes and goes while you watch. Far below, a thread of smoke rises from camp, where Davit must have arrived by now. Then, hull down in the east, a white ship crosses the horizon without turning. Half an hour later a second follows the very same line.

      <ActionResult>
      time: 06:30→13:00
      place: Summit
      find: a shipping lane to the east
      injury: new Sam left thumb light
      </ActionResult>
      <minor_summary>Davit took the oats and a candle to camp. Sam climbed the Summit, took three eggs and ate one, built a cairn, bruised a thumb and saw a shipping lane to the east, missing the noon promise.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"10:30","at":"Summit","who":["Sam"]},{"do":"work","until":"11:30","who":["Sam"]},{"do":"idle","until":"13:00","at":"Summit","who":["Sam"]},{"do":"travel","until":"10:30","at":"Stream","who":["Davit"]},{"do":"idle","until":"13:00","at":"Stream","who":["Davit"]}],"transfer":[{"item":"Oats","count":3,"from":"Sam","to":"Davit"},{"item":"Candle","count":1,"from":"Sam","to":"Davit"}],"gain":[{"item":"Egg","count":3,"source":"gull
      nest","who":"Sam","food":"snack"},{"item":"Stone","count":10,"source":"summit"}],"built":[{"name":"Cairn","uses":{"Stone":10},"at":"Summit"}],"ate":[{"item":"Egg","count":1,"who":["Sam"]}],"did":[{"what":"drank","who":["Sam"]},{"what":"explored","at":"Summit","who":["Sam"]}],"promises":[{"id":6,"status":"broken"}],"facts":[{"about":"Summit","fact":"A
      shipping lane is visible far to the east."}],"companion":[{"name":"Davit","thought":"Sam gets the view and I get to
      tell the Chief."},{"name":"Morag Teal","thought":"Noon, Sam said."}]}'
    author:
    - '{"quests":[{"kind":"Main","name":"Be Seen","description":"From the top you know what you are dealing with. Now make
      the island noticeable.","requirements":[{"text":"Build a signal fire","target":1,"deed":"build","thing":"Signal Fire"},{"text":"Visit
      the Wreck","target":1,"deed":"visit","thing":"Wreck"}],"advanced":[{"text":"Get the radio working","target":1,"deed":"other","thing":""}]}],"goods":[]}'
  refused: 0
  expect:
    /攜帶物品/Candle/數量: 1
    /攜帶物品/Egg/數量: 2
    /攜帶物品/Egg/已用: 0.0
    /攜帶物品/Fur Coat/數量: 1
    /攜帶物品/Fur Coat/已用: 0.0
    /攜帶物品/Oats/數量: null
    /攜帶物品/Oats/已用: null
    /系統/求生點數: 279
    /環境/當前位置: Summit
    /狀態/受傷/left thumb/程度: Light
    /同伴/Morag Teal/攜帶物品/Smoked Fish/數量: 2
    /同伴/Davit/攜帶物品/Oats/數量: 3
    /同伴/Davit/攜帶物品/Oats/已用: 0.0
    /同伴/Davit/攜帶物品/Candle/數量: 1
    /同伴/Davit/攜帶物品/Candle/已用: 0.0
    /同伴/Davit/位置: Stream
    /任務/主線/獎勵/求生點數: 73
    /任務/主線/進階獎勵/求生點數: 151
    /任務/日常/獎勵/求生點數: null
    /任務/日常/進階獎勵/求生點數: null
    /捷徑或大型裝置/Cairn/位置: Summit
    /trackers/promises/6/status: broken
- say: I rest an hour, eat one egg, and trudge back to camp. I apologise to Morag, give her the fur coat in exchange for my
    jacket and knife, and tell them about the ships over supper. Then I sleep.
  replies:
    narrator:
    - |-
      An hour in the lee of the cairn and one raw egg get you onto your feet. It is seven when you stumble into camp and drink from the stream on your hands and knees.

      Morag lets you get to the end of the apology. "Seven hours I've been counting you drowned or fallen. Don't name a time you don't mean." Then she sees the fur coat. She hands over your jacket and knife, puts the coat on and turns up the collar. "This is bribery. It's working."

      Davit has brought in four lengths of wood, and two go on the fire. All three portions of oats go into the pot with both smoked trout, and the three of you scrape it clean and drink from the stream. At the news of the ships they both start talking about the ferry's batteries. You sleep in your jacket until seven, and wake to drizzle on the tarp.

      <ActionResult>
      time: 13:00→Day 5 07:00
      place: Stream
      environment: weather=Drizzle
      </ActionResult>
      <minor_summary>Sam returned to camp and apologised. Morag took the fur coat and returned the jacket and knife. They ate oats and smoked trout, discussed the ships and the ferry's batteries, and slept.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"14:00","at":"Summit","who":["Sam"]},{"do":"travel","until":"19:00","at":"Stream","who":["Sam"]},{"do":"rest","until":"21:00","at":"Stream","who":["Sam","Morag
      Teal","Davit"]},{"do":"sleep","until":"07:00","at":"Stream","who":["Sam","Morag Teal","Davit"]}],"transfer":[{"item":"Fur
      Coat","from":"Sam","to":"Morag Teal"},{"item":"Jacket","from":"Morag Teal","to":"Sam"},{"item":"Knife","from":"Morag
      Teal","to":"Sam"}],"gain":[{"item":"Wood","count":4,"source":"gathered by Davit","who":"camp"}],"crafted":[{"item":"Trout
      Porridge","count":3,"uses":{"Oats":3,"Smoked Fish":1,"Wood":2},"food":"meal"}],"ate":[{"item":"Egg","count":1,"who":["Sam"]},{"item":"Trout
      Porridge","count":3,"who":["Sam","Morag Teal","Davit"]}],"did":[{"what":"wore","thing":"Fur Coat","who":["Morag Teal"]},{"what":"wore","thing":"Jacket","who":["Sam"]},{"what":"drank","who":["Sam","Morag
      Teal","Davit"]}],"promises":[{"id":7,"status":"kept"}],"companion":[{"name":"Morag Teal","talked":"closer"}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Before It Soaks","description":"Bring in firewood while it is still dry.","requirements":[{"text":"Gather
      five wood","target":5,"deed":"gather","thing":"Wood"}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Tanbark
      Sailcloth","description":"Red, stiff and watertight."},{"slot":"Tools","name":"Pitch Pine Torch","description":"Burns
      in rain."},{"slot":"Curio","name":"Pilot Gull''s Eyeglass","description":"Shows the shore from above."},{"slot":"Medicine","name":"Kelp
      Iodine","description":"A small brown bottle of antiseptic."},{"slot":"Technician","name":"Natsu Kurogane","description":"A
      veteran robot mechanic."},{"slot":"Survivalist","name":"Alexander Selkirk","description":"He has done this before."},{"slot":"Steward","name":"Mr
      Ashgrove","description":"A vigilante''s unflappable butler."},{"slot":"Friend","name":"Dolly Marlowe","description":"A
      fast-talking reporter."}]}'
  refused: 0
  expect:
    /裝備/Knife/數量: 1
    /裝備/Knife/已用: 0.0
    /裝備/Jacket/數量: 1
    /裝備/Jacket/已用: 0.0
    /攜帶物品/Egg/數量: 1
    /攜帶物品/Fur Coat/數量: null
    /攜帶物品/Fur Coat/已用: null
    /環境/當前位置: Stream
    /狀態/受傷/right shin/程度: null
    /同伴/Morag Teal/技能/Friendship/當前經驗: 60
    /同伴/Morag Teal/裝備/Fur Coat/數量: 1
    /同伴/Morag Teal/裝備/Fur Coat/已用: 0.0
    /同伴/Morag Teal/裝備/Jacket/數量: null
    /同伴/Morag Teal/裝備/Jacket/已用: null
    /同伴/Morag Teal/裝備/Knife/數量: null
    /同伴/Morag Teal/裝備/Knife/已用: null
    /同伴/Morag Teal/攜帶物品/Smoked Fish/數量: 1
    /同伴/Morag Teal/攜帶物品/Smoked Fish/已用: 0.0
    /同伴/Morag Teal/位置: ''
    /同伴/Davit/攜帶物品/Oats/數量: null
    /同伴/Davit/攜帶物品/Oats/已用: null
    /同伴/Davit/位置: ''
    /營地/Stream Camp/Materials/Wood/數量: 2
    /營地/Stream Camp/Materials/Wood/已用: 0.0
    /任務/日常/獎勵/求生點數: 15
    /任務/日常/進階獎勵/求生點數: 0
    /trackers/promises/7/status: kept
