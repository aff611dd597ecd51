# A game that a model wrote and played, with model-labelled expectations.
# The books are as they came, but that turn 5 gains `met`, which the wire then lacked.
# The numbers of later promises and facts are one higher, since the promised supper is now recorded.
# The last turn hands over the creel by the name that the books now have for it.
name: Greywater Isle
world: survival
lang: en
seed: 43484010
setup:
  name: ''
  background: ranger
  company: companion
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: I get up, cough out seawater and ask Marit if she is hurt. I put my jacket round her shoulders and give her one of
    my biscuits, then walk the tideline to pick up anything useful from the wreck.
  replies:
    narrator:
    - |-
      The seawater comes up warm and tastes of diesel. Marit waits until you have finished. "Ten fingers," she says, and checks. "Ten. I'm only cold." She starts to refuse the jacket, but her teeth are knocking together too hard for the argument, and she pushes her arms into the sleeves. The biscuit she eats in four exact bites, catching the crumbs in her palm.

      The tideline runs half a mile, a black rope of weed with the ferry tangled all through it. Most is rubbish: foam, a child's sandal, a timetable. But you drag out one sheet of sailcloth from the deck awning, two lengths of wire, and four pieces of wood that have landed high enough to dry. You carry them back in two trips.

      Marit, working the other way, returns with one dented steel cooking pot hugged to her chest. "Mine," she says. "Eleven years I've scrubbed it, and it follows me here." She keeps hold of it, looks out at the hull, and begins very softly to hum.

      <ActionResult>
      time: 06:00→07:45
      </ActionResult>
      <minor_summary>Sam checked on Marit, who was cold but unhurt, and gave her the jacket and a biscuit, which she ate. On the tideline Sam gathered one sailcloth, two wire and four wood. Marit found her own cooking pot and hummed as she looked at the wreck.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:45","at":"Shingle Beach"}],"transfer":[{"item":"Jacket","count":1,"from":"Sam","to":"Marit"},{"item":"Ship''s
      Biscuit","count":1,"from":"Sam","to":"Marit"}],"ate":[{"item":"Ship''s Biscuit","count":1,"who":["Marit"]}],"gain":[{"item":"Sailcloth","count":1,"source":"tideline","who":"Sam"},{"item":"Wire","count":2,"source":"tideline","who":"Sam"},{"item":"Wood","count":4,"source":"tideline","who":"Sam"},{"item":"Cooking
      Pot","count":1,"source":"tideline","who":"Marit"}],"did":[{"what":"wore","thing":"Jacket","who":["Marit"]},{"what":"explored","at":"Shingle
      Beach"}],"companion":[{"name":"Marit","talked":"closer","thought":"Three biscuits in the world and Sam gave me one,
      and the jacket too. I''ll remember that."}]}'
  refused: 0
  expect:
    /companions/Marit/gear/Jacket/count: 1
    /bag/Ship's Biscuit/count: 2
    /companions/Marit/bag/Cooking Pot/count: 1
- say: We follow the sound of water to the stream and drink our fill. I spend the rest of the morning rigging a lean-to from
    the sailcloth and some branches, while Marit gets a fire going and looks for berries.
  replies:
    narrator:
    - |-
      It is an hour's walk through alder and wet fern. The stream runs brown and clear over flat rocks, and you both lie on your stomachs and drink until your teeth ache.

      On a shelf of dry ground above the bank you cut five long branches and strip six hanks of fibre from last year's nettles. One length of wire fixes the ridge pole between two trunks; the branches and one piece of your driftwood make the ribs, and the sailcloth goes over them, lashed down with all the fibre. By half past twelve it stands, low and crooked, with room for two.

      Marit rings three stream stones together, takes your other three pieces of driftwood, and borrows the knife long enough to strike sparks from a flint. It takes her two hundred and six tries. She tells you so as she hands it back. Then she vanishes upstream and returns with six handfuls of small sour berries in her apron. "There's a boot print up there," she says. "Old, dried into the clay. Bigger than yours."

      <ActionResult>
      time: 07:45→12:30
      place: Stream
      </ActionResult>
      <minor_summary>Sam and Marit walked to the stream and drank. Sam built a sailcloth lean-to for two. Marit lit a campfire, picked six handfuls of berries and reported a large old boot print upstream.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"08:45","at":"Stream"},{"do":"work","until":"12:30","at":"Stream"}],"did":[{"what":"drank","who":["Sam","Marit"],"at":"Stream"}],"gain":[{"item":"Wood","count":5,"source":"cut
      by the stream","who":"Sam"},{"item":"Plant Fibre","count":6,"source":"nettles","who":"Sam"},{"item":"Stone","count":3,"source":"stream","who":"Marit"},{"item":"Berries","count":6,"source":"upstream","who":"Marit","food":"morsel"}],"built":[{"name":"Lean-to","uses":{"Wood":6,"Plant
      Fibre":6,"Wire":1,"Sailcloth":1},"at":"Stream","who":"Sam","about":"Low sailcloth shelter for two"},{"name":"Campfire","uses":{"Wood":3,"Stone":3},"at":"Stream","who":"Marit"}],"facts":[{"about":"Stream","fact":"A
      large old boot print is dried into the clay upstream of the camp."}]}'
  refused: 0
  expect:
    /environment/place: Stream
    /devices/Lean-to/place: Stream
    /companions/Marit/bag/Berries/weight: 0.2
    /bag/Wood: null
- say: We share the berries for lunch. Then I whittle a fishing spear, barb it with the last wire, and wade in barefoot to
    try for fish all afternoon. I promise Marit a hot supper tonight.
  replies:
    narrator:
    - |-
      Marit deals the six handfuls of berries into two heaps, three each, and you eat them all. Afterwards you cut one straight hazel pole, split the end, and twist your last wire into barbs.

      "A hot supper," she says. "I'll hold you to it." The water numbs your feet at once. Under the far bank, trout hang in the current like smoke.

      <check who="Sam" attribute="Agility" skill="Hunting" difficulty="50" />
    - |-
      For an hour you stab nothing but gravel. Then you learn to aim below the fish, and by five o'clock four trout lie on the bank. Climbing out with the last, you step on a blade of slate and lay your left heel open. It is shallow, but leaves a red print on every stone.

      Marit threads three of the trout on a green twig and grills them. You eat one each while the skin still crackles; she puts the third by on a leaf for you to carry, next to the raw one. "Hot," she says, "and supper. That's a promise kept. Now what do you mean to do about that foot?"

      <ActionResult>
      time: 12:30→18:00
      injury: new Sam left heel light bleeding
      </ActionResult>
      <minor_summary>They ate all the berries. Sam made a wire-barbed spear and caught four trout, cutting the left heel. Marit grilled three; they ate one each, keeping Sam's promise of a hot supper.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"13:00"},{"do":"work","until":"17:15"},{"do":"rest","until":"18:00"}],"gain":[{"item":"Wood","count":1,"source":"hazel","who":"Sam"},{"item":"Fish","count":4,"source":"speared
      in the stream","who":"Sam"}],"crafted":[{"item":"Fishing Spear","count":1,"uses":{"Wood":1,"Wire":1},"who":"Sam"},{"item":"Grilled
      Fish","count":3,"uses":{"Fish":3},"who":"Marit","food":"meal"}],"ate":[{"item":"Berries","count":6,"who":["Sam","Marit"]},{"item":"Grilled
      Fish","count":2,"who":["Sam","Marit"]}],"transfer":[{"item":"Grilled Fish","count":1,"from":"Marit","to":"Sam"}],"promises":[{"what":"A
      hot supper tonight","by":"Sam","to":"Marit","status":"kept"}],"companion":[{"name":"Marit","talked":"closer"}]}'
    - '{}'
    author:
    - '{"quests":[{"kind":"Main","name":"Something Put By","description":"Luck feeds you once. Lay in food that will be there
      tomorrow.","requirements":[{"text":"Build a drying rack","target":1,"deed":"build","thing":"Drying Rack"},{"text":"Catch
      six fish","target":6,"deed":"gather","thing":"Fish"}],"advanced":[{"text":"Plant a crop","target":1,"deed":"plant","thing":""}]}],"goods":[]}'
  expect:
    /bag/Fish/count: 1
    /bag/Grilled Fish/count: 1
    /bag/Fishing Spear/count: 1
    /status/wounds/left heel/bleeds: true
- say: I wash the heel with one of my water bottles and let Marit bandage it. I lend her my knife until tomorrow night, ask
    who is waiting for her at home, then we bank the fire and sleep until dawn.
  replies:
    narrator:
    - |-
      It takes one whole bottle to sluice the grit out. Marit clamps your foot between her knees and winds on the bandage as though trussing a chicken, and the bleeding stops. When you hold out the knife she tries the edge on her thumbnail. "Tomorrow night," she says. "You'll get it back sharper."

      Your question she leaves lying for a while. "My father. Anders. I ring at seven and tell him which pills." She pokes the fire. "It's the blue ones on a Tuesday. The neighbour has a key. I keep thinking that, the neighbour has a key."

      You heap ash over the coals and crawl under the sailcloth at nine. The humming goes on a long time, then turns into a snore. At dawn there is dew on everything and the embers are still alive. Across the stream a thin brown nanny goat stands watching you, a frayed end of blue rope around her neck.

      <ActionResult>
      time: 18:00→Day 2 06:00
      </ActionResult>
      <minor_summary>Sam washed the heel with a bottle of water and Marit bandaged it. Sam lent her the knife until tomorrow night. She confided her worry for her father Anders. They slept; at dawn a goat with a rope collar appeared.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:00"}],"treated":[{"how":"clean","who":"Sam","by":"Sam","part":"left
      heel","item":"Fresh Water"},{"how":"bandage","who":"Sam","by":"Marit","part":"left heel","item":"Bandage"}],"transfer":[{"item":"Knife","count":1,"from":"Sam","to":"Marit"}],"promises":[{"what":"Return
      Sam''s knife, sharper, by tomorrow night","by":"Marit","to":"Sam","days":1}],"companion":[{"name":"Marit","talked":"closer","thought":"I
      said Father''s name aloud and didn''t cry. The neighbour has a key."}],"facts":[{"about":"Marit","fact":"Her father
      Anders relies on her seven o''clock call to take his pills."},{"about":"Stream","fact":"A thin brown nanny goat with
      a frayed blue rope collar comes here."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Bank Pickings","description":"The stream has more to give than water.","requirements":[{"text":"Gather
      three handfuls of berries","target":3,"deed":"gather","thing":"Berries"}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Alder
      Charcoal","description":"Light black sticks that burn hot and clean."},{"slot":"Tools","name":"Heron Spear","description":"An
      ash shaft with a narrow iron head."},{"slot":"Curio","name":"Mason''s Honest Plumb Line","description":"It hangs true
      in any wind."},{"slot":"Medicine","name":"Shepherd''s Herbs","description":"Yarrow and plantain, tied in a bunch."},{"slot":"Technician","name":"Ilse
      Rotwang","description":"A studio electrician of thirty-eight who can mend anything twice."},{"slot":"Survivalist","name":"Kang
      Dae-ho","description":"A trapper of thirty who claims to have lived this year before."},{"slot":"Steward","name":"Baucis","description":"An
      old Phrygian housekeeper who can stretch any supper."},{"slot":"Friend","name":"Natsu Morikawa","description":"A cheerful
      postwoman of twenty-six."}]}'
  refused: 0
  expect:
    /companions/Marit/gear/Knife/count: 1
    /bag/Fresh Water/count: 1
    /status/bleeding: 0
    /mind/stress: 10
- say: I split the cold grilled trout with Marit and drink from the stream, then coax the goat over with a biscuit and name
    her Purser. Marit is to stay here, mind the goat and build a drying rack with my hatchet, while I follow those boot prints
    alone with the spear.
  replies:
    narrator:
    - |-
      You eat half the cold trout each and drink at the stream. The goat has been somebody's goat before: she fords the water at the sight of the biscuit, eats it, and leans on your leg. "Purser," says Marit. "Yes. He had that look." She takes the hatchet and tells you to be back by dark.

      The prints lead uphill, and after two hours of limping you are among pines. There a big grey-bearded man in an oilskin is kneeling over a snare. He looks at your spear, then your bandage. "Ferry?" he says. "I heard it. Osk. I kept the weather station, when it was kept." He has three rabbits on his belt and a bag of salt, and he does not offer his hand. "I trade. I don't do company. Haven't tasted bread in two years."

      Back at the stream, Marit cuts four poles, strips three hanks of fibre and lashes them all into a drying rack, with Purser trying to eat the knots.

      <ActionResult>
      time: 06:00→09:30
      place: Pine Forest
      </ActionResult>
      <minor_summary>Sam tamed the goat, Purser, with a biscuit and left her with Marit, who built a drying rack with the hatchet. Sam followed the prints alone to the Pine Forest and met Osk, the former weather station keeper, who trades but shuns company.</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "idle", "until": "07:15", "at": "Stream", "who": ["Sam", "Marit"]}, {"do": "travel", "until": "09:30",
      "at": "Pine Forest", "who": ["Sam"]}, {"do": "work", "until": "09:30", "at": "Stream", "who": ["Marit"]}], "ate": [{"item":
      "Grilled Fish", "count": 1, "who": ["Sam", "Marit"]}], "did": [{"what": "drank", "who": ["Sam", "Marit"], "at": "Stream"},
      {"what": "tamed", "thing": "Goat", "who": ["Sam"], "at": "Stream"}], "lose": [{"item": "Ship''s Biscuit", "count": 1,
      "who": "Sam"}], "transfer": [{"item": "Hatchet", "count": 1, "from": "Sam", "to": "Marit"}], "gain": [{"item": "Wood",
      "count": 4, "source": "cut at the stream", "who": "Marit"}, {"item": "Plant Fibre", "count": 3, "source": "stream",
      "who": "Marit"}], "built": [{"name": "Drying Rack", "uses": {"Wood": 4, "Plant Fibre": 3}, "at": "Stream", "who": "Marit"}],
      "patch": [{"op": "insert", "path": "/pets/Purser", "value": {"kind": "Goat"}}], "facts": [{"about": "Osk", "fact": "Osk,
      former keeper of the weather station, snares rabbits in the Pine Forest; he trades but shuns company."}], "met": [{"name":
      "Osk", "at": "Pine Forest", "has": {"Oilskin": 1, "Rabbit": 3}}]}'
  refused: 0
  expect:
    /livestock/Goat/count: 1
    /livestock/Goat/名字:
    - Purser
    /pets: {}
    /companions/Marit/place: Stream
    /trackers/people/Osk/place: Pine Forest
    /quests/Main/任務要求/基礎要求1/進度: 1
- say: I offer Osk my last biscuit and the raw trout for a rabbit and some salt. I also offer him my gold watch for his oilskin,
    and ask if I can borrow a snare or two; I will pay him back with three fish within three days. Is there a radio at the
    station?
  replies:
    narrator:
    - |-
      Osk smells the biscuit with his eyes shut. It goes inside his shirt, the trout into his bag, and he hands you one rabbit and two twists of salt. For the watch he simply looks at your wrist, where there is a pale stripe and nothing else. "The sea's wearing that," he says, and buttons the oilskin to the neck.

      He thinks longer about the snares, then unhooks two from his belt. "Lent. Three fish, in three days, on this stump. And I want the snares back when you've made your own."

      At the word radio his face closes. "There's a radio. The battery's flat." He gathers his things. "It worked the night your ferry came in too close. I was asleep, and the lamp was out. You may as well know that." He goes off between the trunks without waiting for an answer.

      <ActionResult>
      time: 09:30→10:15
      </ActionResult>
      <minor_summary>Sam traded the last biscuit and the trout for a rabbit and two salt. Sam had no watch to trade. Osk lent two snares for three fish in three days. He said the radio battery is flat, and confessed he slept with the lamp out on the night of the wreck.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"10:15","who":["Sam"]}],"lose":[{"item":"Ship''s Biscuit","count":1,"who":"Sam"},{"item":"Fish","count":1,"who":"Sam"}],"gain":[{"item":"Rabbit","count":1,"source":"traded
      from Osk","who":"Sam","food":"meal"},{"item":"Salt","count":2,"source":"traded from Osk","who":"Sam"},{"item":"Snare","count":2,"source":"borrowed
      from Osk","who":"Sam"}],"promises":[{"what":"Three fish, left on the stump in the Pine Forest","by":"Sam","to":"Osk","owed":3,"days":3},{"what":"Return
      the two snares once Sam has made others","by":"Sam","to":"Osk"}],"facts":[{"about":"Weather Station","fact":"It has
      a radio with a flat battery."},{"about":"Osk","fact":"He told Sam he was asleep with the lamp out on the night of the
      wreck."}]}'
  refused: 0
  expect:
    /bag/Rabbit/count: 1
    /bag/Salt/count: 2
    /trackers/people/Osk/holds/Rabbit: 2
    /bag/Ship's Biscuit: null
- say: I set both snares at the forest edge, fill my shirt with mushrooms and pine nuts, and limp back to camp. I give Marit
    the rabbit to stew, and over the meal I tell her everything, including the lamp, and that I think we should forgive him.
  replies:
    narrator:
    - |-
      You peg both snares across runs at the forest edge, and gather four mushrooms and three handfuls of pine nuts. By one you are back at the stream, where Purser bleats at you from beside the new rack.

      Marit has the rabbit out of its skin in a minute, and pegs the one pelt on the rack. The meat goes into her pot with all four mushrooms and one twist of your salt, and makes four bowls of stew. You have each eaten one when you come to the lamp.

      She puts down her spoon. "Thirty-one," she says. "I did thirty-one breakfasts. And you took his salt, and you let me cook with it." At the word forgive she stands up, pulls off your jacket and drops it in your lap. The knife she lays on top, sharpened. "You can forgive your share. Don't you hand out mine." She walks off down the stream toward the beach, the hatchet still in her belt. The two remaining bowls stay in the pot by the fire.

      <ActionResult>
      time: 10:15→15:00
      place: Stream
      dynamics: disagreement=whether to forgive Osk / morale=45
      </ActionResult>
      <minor_summary>Sam set the snares, foraged and returned. Marit made rabbit stew. Told of the lamp and urged to forgive, she angrily returned the jacket and knife and walked off toward the beach.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"12:00","at":"Pine Forest","who":["Sam"]},{"do":"travel","until":"13:00","at":"Stream","who":["Sam"]},{"do":"rest","until":"14:45","at":"Stream","who":["Sam","Marit"]},{"do":"travel","until":"15:00","at":"Shingle
      Beach","who":["Marit"]},{"do":"idle","until":"15:00","at":"Stream","who":["Sam"]}],"built":[{"name":"Snares","uses":{"Snare":2},"at":"Pine
      Forest","who":"Sam","about":"Osk''s two snares, set at the forest edge"}],"gain":[{"item":"Mushrooms","count":4,"source":"Pine
      Forest","who":"Sam"},{"item":"Pine Nuts","count":3,"source":"Pine Forest","who":"Sam"},{"item":"Rabbit Pelt","count":1,"source":"skinned
      rabbit","who":"camp"}],"crafted":[{"item":"Rabbit Stew","count":4,"uses":{"Rabbit":1,"Mushrooms":4,"Salt":1},"who":"Marit","food":"meal"}],"ate":[{"item":"Rabbit
      Stew","count":2,"who":["Sam","Marit"]}],"transfer":[{"item":"Jacket","from":"Marit","to":"Sam"},{"item":"Knife","from":"Marit","to":"Sam"},{"item":"Rabbit
      Stew","count":2,"from":"Marit","to":"camp"},{"item":"Cooking Pot","from":"Marit","to":"camp"}],"promises":[{"id":3,"status":"kept"}],"companion":[{"name":"Marit","talked":"quarrel","experience":"Learned
      that Osk slept with the lamp out while the ferry struck."}]}'
  refused: 0
  expect:
    /gear/Jacket: null
    /bag/Jacket/count: 1
    /status/warmth: 0
    /companions/Marit/place: Shingle Beach
    /camps/Stream Camp/Food/Rabbit Stew/count: 2
- say: I let her be for a couple of hours, and have a proper wash in the stream and refill my bottle. I ask the brass plate
    to sell me a blanket and a radio battery. Then I tie Purser at camp and carry the pot of stew down to the beach to say
    sorry.
  replies:
    narrator:
    - |-
      You scrub two days of salt off with sand and stream water, and fill your empty bottle. The brass plate considers your order. "Not stocked today," it says, and the letters sink back. Purser, tied to the rack by her own blue rope, complains until you are out of earshot.

      It is past six when you bring the pot down onto the shingle. Marit has laid out white stones in a row above the tideline, twenty-nine of them, and the hatchet has taken a blister off her right palm from cutting a driftwood marker. She hears your apology without turning round.

      "I'm not angry with you," she says at last. "I was, until about the nineteenth stone." She lifts the lid, and you eat the last two bowls of stew lukewarm, side by side, facing the hull. "I'll go and see this man. I want him to hear their names. After that we'll see about his radio."

      <ActionResult>
      time: 15:00→19:00
      place: Shingle Beach
      injury: new Marit right palm light
      dynamics: morale=58
      </ActionResult>
      <minor_summary>Sam washed and refilled a bottle; the plate sold nothing. Leaving Purser at camp, Sam apologised at the beach, where Marit had laid twenty-nine memorial stones and blistered her palm. They finished the stew. She wants Osk to hear the names.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"17:10","at":"Stream","who":["Sam"]},{"do":"travel","until":"18:10","at":"Shingle Beach","who":["Sam"]},{"do":"work","until":"18:10","at":"Shingle
      Beach","who":["Marit"]},{"do":"rest","until":"19:00","at":"Shingle Beach","who":["Sam","Marit"]}],"did":[{"what":"washed","who":["Sam"],"at":"Stream"}],"gain":[{"item":"Fresh
      Water","count":1,"source":"Stream","who":"Sam"}],"transfer":[{"item":"Cooking Pot","from":"camp","to":"Sam"},{"item":"Rabbit
      Stew","count":2,"from":"camp","to":"Sam"}],"ate":[{"item":"Rabbit Stew","count":2,"who":["Sam","Marit"]}],"built":[{"name":"Memorial","at":"Shingle
      Beach","who":"Marit","about":"Twenty-nine white stones and a driftwood marker"}],"companion":[{"name":"Marit","talked":"closer","thought":"Sam
      carried my pot an hour on a cut foot to say sorry. Osk will hear all twenty-nine names."}]}'
  refused: 0
  expect:
    /environment/place: Shingle Beach
    /companions/Marit/place: ''
    /skills/Building: null
    /bag/Cooking Pot/count: 1
- say: I tear off my shirt sleeve to wrap her palm and give her the jacket back, for keeps. We walk home and sleep. All next
    day I fish while she picks berries and rests her hand; we eat what we need and salt and hang the rest, keeping three aside
    for Osk.
  replies:
    narrator:
    - |-
      Your sleeve goes twice round her palm and ties at the wrist. "For keeps," Marit repeats, and zips the jacket to her chin. You are home by eight and asleep by nine, with Purser lying across the entrance like a draught excluder.

      You share the three handfuls of pine nuts for breakfast under a low white sky. The trout have not learned anything, and you have: by late afternoon you have speared nine. Marit picks five handfuls of berries left-handed. She grills two trout at noon and two at dusk, and you eat them together with two handfuls of the berries, drinking from the stream whenever you like.

      Two more she splits, rubs with your last salt and hangs on the rack, where they will need some days. The remaining three go into wet leaves in your bag for Osk. She counts them twice. All evening you can hear her going through a list under her breath, and starting again whenever she drops a name.

      <ActionResult>
      time: 19:00→Day 3 19:30
      place: Stream
      </ActionResult>
      <minor_summary>Sam bound Marit's palm with a sleeve and gave her the jacket for good. On day 3 Sam speared nine trout: four eaten, two salted and hung, three kept for Osk. Marit picked berries and rehearsed the names.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"20:00","at":"Stream"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:00"},{"do":"work","until":"12:00"},{"do":"rest","until":"13:00"},{"do":"work","until":"17:00"},{"do":"rest","until":"19:30"}],"treated":[{"how":"bandage","who":"Marit","by":"Sam","part":"right
      palm"}],"transfer":[{"item":"Jacket","from":"Sam","to":"Marit"},{"item":"Salted Fish","count":2,"from":"Marit","to":"camp"}],"gain":[{"item":"Fish","count":9,"source":"speared
      in the stream","who":"Sam"},{"item":"Berries","count":5,"source":"Stream","who":"Marit"}],"crafted":[{"item":"Grilled
      Fish","count":4,"uses":{"Fish":4},"who":"Marit"},{"item":"Salted Fish","count":2,"uses":{"Fish":2,"Salt":1},"who":"Marit","food":"meal"}],"ate":[{"item":"Pine
      Nuts","count":3,"who":["Sam","Marit"]},{"item":"Grilled Fish","count":4,"who":["Sam","Marit"]},{"item":"Berries","count":2,"who":["Sam","Marit"]}],"did":[{"what":"wore","thing":"Jacket","who":["Marit"]},{"what":"drank","who":["Sam","Marit"],"at":"Stream"}],"companion":[{"name":"Marit","talked":"closer"}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Scales Off","description":"You smell of trout.","requirements":[{"text":"Have a
      wash","target":1,"deed":"wash","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Oak-Tanned Leather","description":"Supple
      and brown."},{"slot":"Tools","name":"Rowan Bow","description":"Short enough for the woods."},{"slot":"Curio","name":"Keeper''s
      Undying Ember","description":"A coal that never goes out."},{"slot":"Medicine","name":"Lifeboat Bandage","description":"Still
      sealed in waxed paper."},{"slot":"Technician","name":"Lin Qiao","description":"An engineer of thirty who once rebuilt
      a kingdom''s drains."},{"slot":"Survivalist","name":"Atalanta","description":"A grown huntress of Arcadia, never outrun."},{"slot":"Steward","name":"Genzo
      Hirai","description":"An unflappable butler of sixty."},{"slot":"Friend","name":"Mary Seacole","description":"A nurse
      and hotelier with a story for every night."}]}'
  refused: 0
  expect:
    /body/water: 85
    /companions/Marit/body/water: 85
    /companions/Marit/gear/Jacket/count: 1
    /bag/Fish/count: 3
    /companions/Marit/bag/Berries/weight: 0.2
    /quests/Daily/截止日: 4
- say: We sleep. In the morning I milk Purser, we have the milk and berries, and go up to the forest together. I check the
    snares, pay Osk his three fish, and stand by while Marit says her piece. If it goes all right I ask him to come and live
    with us.
  replies:
    narrator:
    - |-
      At six Purser stands for you with bad grace and gives two cups of milk. You drink one each, finish the three handfuls of berries, and leave her tethered by the rack. One of the snares holds a rabbit; you bag it and set the loop again.

      Osk is sitting on the stump. He takes the three fish, sees Marit, and pulls off his cap. She gives him all twenty-nine names, with what each had for breakfast, and does not drop one. When she has finished he asks her to say the child's again.

      It is a long time before he answers your question. "I snore," he says. "So do I," says Marit. "I haven't forgiven you. You can carry wood." He picks up what he owns: the oilskin on his back, a tinderbox, three twists of salt and the three fish. "Keep the snares," he tells you. "No sense lending to my own camp. And there's a hand crank at the station that might wake that battery, if we had wire."

      <ActionResult>
      time: 19:30→Day 4 09:30
      place: Pine Forest
      harvest: livestock:Goat(Milk)×2→day 5
      dynamics: morale=68
      </ActionResult>
      <minor_summary>Sam milked Purser, took a rabbit from the snares and paid Osk. Marit recited the twenty-nine names. Osk joined them, unforgiven, let Sam keep the snares, and mentioned a hand crank that needs wire.</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"Osk","about":"Big, grey-bearded former keeper of the weather station; guilty over the wreck.","has":{"Oilskin":1,"Tinderbox":1,"Salt":3,"Fish":3}}],"steps":[{"do":"rest","until":"21:00","at":"Stream"},{"do":"sleep","until":"06:00"},{"do":"idle","until":"07:00"},{"do":"travel","until":"08:00","at":"Pine
      Forest"},{"do":"idle","until":"09:30"}],"ate":[{"item":"Milk","count":2,"who":["Sam","Marit"]},{"item":"Berries","count":3,"who":["Sam","Marit"]}],"gain":[{"item":"Rabbit","count":1,"source":"Snares","who":"Sam"}],"lose":[{"item":"Fish","count":3,"who":"Sam"}],"promises":[{"id":7,"paid":3,"status":"kept"},{"id":8,"status":"cancelled"}],"progress":[{"quest":"Main","goal":"Build
      a drying rack","amount":1}],"companion":[{"name":"Marit","thought":"I didn''t drop one. He asked for the child''s name
      again. He can carry wood.","experience":"Recited the twenty-nine dead to Osk."}],"facts":[{"ends":6},{"about":"Weather
      Station","fact":"A hand crank there might charge the radio battery, given wire."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Cold Water Cure","description":"Three in one camp had better be clean.","requirements":[{"text":"Wash
      at the stream","target":1,"deed":"wash","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Ridge Fleece","description":"Greasy,
      grey and warm."},{"slot":"Tools","name":"Willow Creel","description":"A deep basket with a strap."},{"slot":"Curio","name":"Pilot''s
      Eyeglass","description":"It shows what a gull would see."},{"slot":"Medicine","name":"Pine Tar Salve","description":"It
      stings, then soothes."},{"slot":"Technician","name":"Daedalus","description":"An old inventor with experience of leaving
      islands."},{"slot":"Survivalist","name":"Rin Kurogane","description":"A mountain guide of thirty-two."},{"slot":"Steward","name":"Isabella
      Beeton","description":"She has a rule for every household."},{"slot":"Friend","name":"Dot Malone","description":"A wisecracking
      reporter of thirty-five."}]}'
  refused: 0
  expect:
    /trackers/people/Osk: null
    /companions/Osk/body/water: 80
    /companions/Osk/bag/Fish/count: 3
    /bag/Fish: null
    /bag/Rabbit/份量: meal
- say: I pull on the new boots and buy the Willow Creel from the plate as a present for Marit. I send Osk to the wreck for
    wire, while Marit and I go home, both wash, and roast the rabbit. We wait for him and all three eat together at dusk.
  replies:
    narrator:
    - |-
      The boots fit. The creel is simply there on the needles when you look up from the plate, and Marit walks round it twice before she puts it on her back. Osk hears the word wreck, swallows, and nods. He hands her his three fish and sets off downhill.

      At camp Purser is hoarse with complaint until you water her and move her tether to fresh grass. You and Marit take turns washing in the pool. She grills the three fish, and you eat one each at noon; toward evening the rabbit goes on a spit and makes three portions.

      Osk comes in at dusk, wet to the chest, with three lengths of wire and a tin holding four ship's biscuits. He hands you the wire and keeps the tin. "I saw the stones," he says. Marit looks at him for a while, then passes him the fish she has saved, and the three of you eat all the rabbit and drink from the stream as the light goes.

      <ActionResult>
      time: 09:30→19:00
      place: Stream
      bought: Willow Creel, 70
      </ActionResult>
      <minor_summary>Sam put on the boots and bought Marit a creel. Osk fetched three wire and four biscuits from the wreck and saw the memorial. Sam and Marit washed and tended Purser. All three ate together at dusk.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"10:30","at":"Stream","who":["Sam","Marit"]},{"do":"idle","until":"19:00","at":"Stream","who":["Sam","Marit"]},{"do":"travel","until":"12:30","at":"Wreck","who":["Osk"]},{"do":"work","until":"16:00","at":"Wreck","who":["Osk"]},{"do":"travel","until":"18:00","at":"Stream","who":["Osk"]},{"do":"rest","until":"19:00","at":"Stream","who":["Osk"]}],"transfer":[{"item":"Willow Creel","from":"camp","to":"Marit"},{"item":"Fish","count":3,"from":"Osk","to":"Marit"}],"gain":[{"item":"Wire","count":3,"source":"Wreck,
      fetched by Osk","who":"Sam"},{"item":"Ship''s Biscuit","count":4,"source":"Wreck","who":"Osk"}],"crafted":[{"item":"Grilled
      Fish","count":3,"uses":{"Fish":3},"who":"Marit"},{"item":"Roast Rabbit","count":3,"uses":{"Rabbit":1},"who":"Marit","food":"meal"}],"ate":[{"item":"Grilled
      Fish","count":3,"who":["Sam","Marit","Osk"]},{"item":"Roast Rabbit","count":3,"who":["Sam","Marit","Osk"]}],"did":[{"what":"wore","thing":"Boots","who":["Sam"]},{"what":"washed","who":["Sam","Marit"],"at":"Stream"},{"what":"tended","thing":"Purser","at":"Stream"},{"what":"drank","who":["Sam","Marit","Osk"],"at":"Stream"}],"companion":[{"name":"Osk","thought":"Twenty-nine
      stones. And she still saved me a fish.","experience":"Saw the memorial stones and went into the wreck."}]}'
  refused: 0
  expect:
    /livestock/Goat/care: 100
    /companions/Marit/bag/Willow Creel/count: 1
    /gear/Boots/count: 1
    /bag/Wire/count: 3
    /companions/Osk/bag/Ship's Biscuit/count: 4
