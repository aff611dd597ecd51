# A game that a model wrote and played, with model-labelled expectations.
# The books are reworded in today's wire in turns 3 and 6 (a newcomer's things and wounds, and her biscuit), 4 and 11
# (matches as items), and 9 and 11 (shared food). Turn 5 says that the jacket is worn, and needs no restatement.
# The fourth reply is reworded to hand the camp the three lengths of Sam's driftwood that go into its fire.
name: Greywater Isle
world: survival
lang: en
seed: 402351415
setup:
  name: ''
  background: ranger
  company: alone
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: I drag myself above the tide line, peel off my soaked jacket and spread it on a rock, then walk the wrack line picking
    up anything useful from the ferry.
  replies:
    narrator:
    - |-
      The stones roll under your knees all the way up to the line of dry weed. Your jacket comes off like a wet skin. You spread it over a flat boulder facing the sun, and the wind finds your shirt at once.

      The wrack line runs a quarter of a mile, and most of it is rubbish: seat foam, sodden timetables, a single deck shoe. But a length of blue mooring rope lies wound through the kelp, and ten minutes' picking frees it. Farther on you turn up a dented steel cooking pot with sand in it, and a torn orange tarpaulin from a lifeboat. You add four pieces of dry driftwood to the load.

      At the far end, above the reach of the waves, there is a row of boot prints in a patch of grit. They are smaller than yours, and they head inland. Behind you the jacket has begun to steam on its rock.

      <ActionResult>
      time: 06:00→07:30
      find: Boot prints leading inland, +10 survival points
      </ActionResult>
      <minor_summary>Sam crawled above the tide line, left the wet jacket drying on a boulder and searched the wrack line, finding a mooring rope, a steel pot, a torn tarpaulin and four pieces of driftwood. Small boot prints lead inland from the far end of the beach.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:30","at":"Shingle Beach"}],"gain":[{"item":"Mooring Rope","count":1,"source":"wrack
      line","who":"Sam"},{"item":"Steel Pot","count":1,"source":"wrack line","who":"Sam"},{"item":"Torn Tarpaulin","count":1,"source":"wrack
      line","who":"Sam"},{"item":"Wood","count":4,"source":"wrack line","who":"Sam"}],"did":[{"what":"took_off","thing":"Jacket","who":"Sam"}],"facts":[{"about":"Shingle
      Beach","fact":"Boot prints smaller than Sam''s lead inland from the far end of the beach."}]}'
  refused: 0
  expect:
    /gear/Jacket: null
    /bag/Wood/count: 4
    /bag/Steel Pot/count: 1
- say: I put the jacket back on, eat a biscuit, and follow the boot prints inland, calling out as I go. If I reach the stream
    I drink my fill.
  replies:
    narrator:
    - |-
      The jacket is still damp at the cuffs. You eat one biscuit as you walk, following the prints through marram grass and into the alders. Your shouts put up pigeons and nothing else.

      After an hour the ground drops to a stream. You kneel and drink until your teeth ache. When you lift your head, a woman is watching from the far bank, sitting against a trunk with a boathook across her knees. She is about sixty, in a ferry company jumper, and her left forearm is clamped in a bloody handkerchief.

      "I heard you the first time," she says. "Hadn't the breath. Ines Calloway, second engineer." A canvas tool roll lies by her boot. She moves it a little closer to herself. "I've matches and no food. What have you got?"

      <ActionResult>
      time: 07:30→08:45
      place: Stream
      </ActionResult>
      <minor_summary>Sam put on the jacket, ate a biscuit and followed the prints to the Stream, drinking there. Sam met Ines Calloway, the ferry's wary second engineer, who has a cut forearm, a boathook, a tool roll and matches, but no food.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"08:30","at":"Stream"},{"do":"idle","until":"08:45"}],"did":[{"what":"wore","thing":"Jacket"},{"what":"drank","at":"Stream"}],"ate":[{"item":"Ship''s
      Biscuit","count":1}],"facts":[{"about":"Ines Calloway","fact":"The ferry''s second engineer, about sixty, survived and
      is at the Stream with a cut left forearm, a boathook, a tool roll and matches."}]}'
  refused: 0
  expect:
    /environment/place: Stream
    /gear/Jacket/count: 1
    /bag/Ship's Biscuit/count: 2
- say: I wade over, wash her cut with one of my bottles and bind it with my bandage. I give her a biscuit and say we should
    stick together. Can I borrow her boathook? She will have it back by tomorrow night.
  replies:
    narrator:
    - |-
      The water comes to your shins. Under the handkerchief the cut is four inches long and full of paint flakes, and it takes one whole bottle to rinse. Ines studies the treetops while you wind on the bandage. The bleeding stops at the third turn.

      She eats the biscuit in four exact bites. "Together, then," she says. "I snore, and I don't take orders." She unrolls the canvas to show a pair of pliers, a hacksaw blade and a tin of six matches, and ties it up again.

      The boathook takes her longer. At last she holds it out, butt first. "Tomorrow night. It was my husband's before it was the company's, so don't go levering rocks with it."

      <ActionResult>
      time: 08:45→09:30
      </ActionResult>
      <minor_summary>Sam washed and bandaged Ines's arm and gave her a biscuit. She agreed to join Sam, showed her pliers, hacksaw blade and six matches, and lent her husband's boathook, which Sam promised to return by tomorrow night.</minor_summary>
    bookkeeper:
    - '{"joined": [{"name": "Ines Calloway", "age": 60, "about": "The ferry''s second engineer; dry, wary, does not take orders.
      Her cut left forearm is bandaged.", "has": {"Boathook": 1, "Pliers": 1, "Hacksaw Blade": 1, "Match": 6}}], "steps":
      [{"do": "idle", "until": "09:30"}], "lose": [{"item": "Fresh Water", "count": 1, "who": "Sam"}, {"item": "Bandage",
      "count": 1, "who": "Sam"}], "promises": [{"what": "Return the boathook by tomorrow night", "by": "Sam", "to": "Ines
      Calloway", "days": 1}], "facts": [{"about": "Ines Calloway", "fact": "The boathook was her husband''s."}], "hurt": [{"part":
      "left forearm", "severity": "moderate", "who": "Ines Calloway", "state": "dressed"}], "ate": [{"item": "Ship''s Biscuit",
      "who": ["Ines Calloway"]}], "transfer": [{"item": "Boathook", "from": "Ines Calloway", "to": "Sam"}]}'
  refused: 0
  expect:
    /companions/Ines Calloway/bag/Match/count: 6
    /companions/Ines Calloway/生理狀態/傷口/left forearm/treated: true
    /companions/Ines Calloway/body/fullness: 65
    /bag/Boathook/count: 1
    /companions/Ines Calloway/bag/Boathook: null
- say: We make camp here. I rig the tarp into a lean-to with the rope, ring a fire with stones and ask Ines to light it with
    one of her matches. She can rest while I spend the afternoon gathering firewood and berries.
  replies:
    narrator:
    - |-
      The rope goes between two alders and the tarpaulin goes over it, torn edge down. You cut four poles from the bank to stiffen it, and by noon there is a lean-to that two can lie under. You ring three of your driftwood pieces with three stones from the stream. Ines shaves a curl of bark, strikes one match, and it takes. "Five," she says, shutting the tin.

      She sleeps most of the afternoon with her arm on her chest. You work up the bank and back, bringing in eight lengths of dead wood for the pile and six handfuls of small, sour berries, which go in the pot beside it.

      When you drop the last load she is awake and feeding twigs to the flames. "There was a deckhand in the water near me," she says. "Tomas. He was swimming well." She looks downstream for some time.

      <ActionResult>
      time: 09:30→17:30
      dynamics: morale=66
      </ActionResult>
      <minor_summary>Sam made camp at the Stream and built a tarp lean-to. Ines lit the fire with one match and slept while Sam gathered eight wood and six handfuls of berries. She mentioned Tomas, a deckhand who may have survived.</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "work", "until": "17:30", "at": "Stream", "who": ["Sam"]}, {"do": "idle", "until": "12:30", "at":
      "Stream", "who": ["Ines Calloway"]}, {"do": "sleep", "until": "17:00", "who": ["Ines Calloway"]}, {"do": "idle", "until":
      "17:30", "who": ["Ines Calloway"]}], "did": [{"what": "camped", "at": "Stream"}], "gain": [{"item": "Wood", "count":
      12, "source": "stream bank"}, {"item": "Stone", "count": 3, "source": "stream"}, {"item": "Berries", "count": 6, "source":
      "stream bank"}], "built": [{"name": "Lean-to", "uses": {"Torn Tarpaulin": 1, "Mooring Rope": 1, "Wood": 4}}, {"name":
      "Campfire", "uses": {"Wood": 3, "Stone": 3, "Match": 1}}], "transfer": [{"item": "Wood", "count": 3, "from": "Sam", "to": "camp"},
      {"item": "Steel Pot", "count": 1, "from": "Sam",
      "to": "camp"}], "companion": [{"name": "Ines Calloway", "thought": "Sam works hard and doesn''t chatter. I keep seeing
      Tomas swimming."}], "facts": [{"about": "Tomas", "fact": "A deckhand whom Ines last saw swimming well after the wreck."}]}'
  refused: 0
  expect:
    /companions/Ines Calloway/bag/Match/count: 5
    /camps/Stream Camp/Materials/Wood/count: 8
    /camps/Stream Camp/Food/Berries/count: 6
    /bag/Wood/count: 1
    /devices/Lean-to/comfort: 20
- say: I split the berries with Ines, three handfuls each, drink from the stream, hang my socks and boots by the fire, and
    put my jacket over her for the night. I promise we will look for Tomas in the morning. Then I sleep till dawn.
  replies:
    narrator:
    - |-
      The berries go three handfuls each, and the stream washes down the sourness. Your boots and socks go on stakes by the fire. Ines puts two more lengths of wood on for the night.

      She starts to object to the jacket, then pulls it up to her chin. "First light," she says. "He'd have come ashore by the pools, with that current. I'll hold you to it."

      She does snore. The cold comes up through the ground in the small hours, and once something heavy crosses the stream below the camp. At dawn the fire is a bed of red under grey ash, and your socks are stiff and dry on their stakes.

      <ActionResult>
      time: 17:30→Day 2 06:00
      </ActionResult>
      <minor_summary>Sam and Ines ate the berries. Sam dried boots and socks, covered Ines with the jacket and promised to look for Tomas in the morning. They slept until dawn.</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "rest", "until": "20:30"}, {"do": "sleep", "until": "06:00"}], "ate": [{"item": "Berries", "count":
      3, "who": "Sam"}, {"item": "Berries", "count": 3, "who": "Ines Calloway"}], "did": [{"what": "drank", "who": "Sam"},
      {"what": "took_off", "thing": "Boots", "who": "Sam"}, {"what": "wore", "thing": "Jacket", "who": "Ines Calloway"}], "transfer": [{"item": "Jacket", "count": 1, "from": "Sam", "to":
      "Ines Calloway"}], "lose": [{"item": "Wood", "count": 2}], "companion": [{"name": "Ines Calloway", "talked": "closer"}],
      "promises": [{"what": "Look for Tomas in the morning", "by": "Sam", "to": "Ines Calloway", "days": 0}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Salt Off","description":"Wash the sea off. You will feel like a person.","requirements":[{"text":"Have
      a wash","target":1,"deed":"wash","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Gannet Feathers","description":"Stiff,
      white and good for fletching."},{"slot":"Tools","name":"Ashwood Bow","description":"A plain bow with a waxed string."},{"slot":"Curio","name":"Mason''s
      Honest Plumb Line","description":"Hangs true in any wind."},{"slot":"Medicine","name":"Coal Tar Soap","description":"Stings,
      and works."},{"slot":"Technician","name":"Dora Finch","description":"A projectionist who can mend anything with a sprocket."},{"slot":"Survivalist","name":"Cal
      Wren","description":"A trapper who claims this is his third life."},{"slot":"Steward","name":"Baucis","description":"An
      old housekeeper whose jug never seems empty."},{"slot":"Friend","name":"Haru Minase","description":"A cheerful postman
      of twenty-eight."}]}'
  refused: 0
  expect:
    /companions/Ines Calloway/gear/Jacket/count: 1
    /bag/Boots: null
    /camps/Stream Camp/Food/Berries: null
    /camps/Stream Camp/Materials/Wood/count: 7
- say: I pull on socks and boots, wash my face and neck in the stream, and tell Ines to keep the jacket and mind the fire.
    I go to the tide pools alone with the boathook to search for Tomas, collecting shellfish as I go.
  replies:
    narrator:
    - |-
      The boots are warm from the fire and the stream is cold enough to make your scalp jump. Ines shrugs into the jacket properly and does up the buttons. "Shout like you did yesterday," she says.

      Two hours bring you to the pools, under a low sky. You rake six clams from the sand and hook two crabs from a ledge. Then, between waves, you hear someone knocking stone on stone. A young man in a yellow oilskin is wedged at the bottom of a weedy gully, one ankle swollen like a turnip, with the tide already round his waist.

      "Tomas," he croaks. "Can't climb it." The boathook just reaches. He wraps both hands round it, and the weed slides under your heels.

      <check who="Sam" attribute="Strength" skill="Climbing" difficulty="50" />
    - |-
      Your feet go. You land knee first on barnacles at the bottom of the gully, and the boathook jams across the rocks under your weight and snaps a foot below the brass. Both crabs wash out of your shirt. Blood threads away from your right knee.

      In the end it is the tide that does it. You hold Tomas up by the collar for most of an hour until the water floats you both to the lip. You crawl out soaked through, with the clams and the two halves of the boathook.

      "Tomas Reyes," he says, when his teeth allow. He is twenty-four, and his left ankle will not take weight. "Wherever you're going, I'm coming." Then he sees what you are holding. "That's Ines's. Oh, no."

      <ActionResult>
      time: 06:00→10:30
      place: Tide Pools
      injury: new Sam right knee moderate bleeding
      </ActionResult>
      <minor_summary>Sam left Ines at camp and found Tomas trapped at the Tide Pools with a sprained ankle. Sam fell, gashed a knee and broke the boathook, but got him out. He joins Sam. Six clams were saved.</minor_summary>
    bookkeeper:
    - '{"joined": [{"name": "Tomas Reyes", "age": 24, "about": "The ferry''s deckhand, in a yellow oilskin. His swollen left
      ankle will not take weight.", "has": {"Oilskin": 1}}], "steps": [{"do": "travel", "until": "08:15", "at": "Tide Pools",
      "who": ["Sam"]}, {"do": "work", "until": "10:30", "at": "Tide Pools", "who": ["Sam"]}, {"do": "idle", "until": "10:30",
      "at": "Stream", "who": ["Ines Calloway"]}], "did": [{"what": "wore", "thing": "Boots", "who": "Sam"}, {"what": "wore",
      "thing": "Socks", "who": "Sam"}, {"what": "washed", "who": "Sam", "at": "Stream"}, {"what": "wore", "thing": "Jacket",
      "who": "Ines Calloway"}], "gain": [{"item": "Clams", "count": 6, "source": "Tide Pools", "who": "Sam"}, {"item": "Broken
      Boathook", "count": 1, "source": "snapped in the gully", "who": "Sam"}], "lose": [{"item": "Boathook", "count": 1, "who":
      "Sam"}], "patch": [{"op": "replace", "path": "/status/wetness", "value": 100}], "promises": [{"id": 6, "status": "kept"}],
      "facts": [{"ends": 5}], "companion": [{"name": "Ines Calloway", "thought": "If the boy is alive, Sam will find him.
      I''ll keep the fire in."}], "hurt": [{"part": "left ankle", "severity": "moderate", "who": "Tomas Reyes"}]}'
  refused: 0
  expect:
    /environment/place: Tide Pools
    /companions/Ines Calloway/place: Stream
    /companions/Tomas Reyes/gear/Oilskin/count: 1
    /companions/Tomas Reyes/生理狀態/傷口/left ankle/severity: Moderate
    /status/bleeding: 20
    /status/wetness: 100
    /bag/Clams/count: 6
- say: I cut off my shirt sleeve and tie it round my knee, give Tomas my last biscuit and my water, whittle him a crutch from
    a piece of my wood, and we limp back to camp. I hand Ines the broken boathook and tell her the truth.
  replies:
    narrator:
    - |-
      The sleeve comes away at the shoulder and, knotted hard round your knee, stops the blood. Tomas eats the biscuit and empties the bottle without breathing. One forked length of your wood makes a crutch that is only a little too short.

      The two-hour walk takes three. Ines sees the oilskin through the alders and stands up so fast that she kicks the pot over. She holds Tomas by both ears and calls him an idiot.

      Then you give her the two pieces. She listens to the end, fitting the break together and taking it apart. "Thirty-one years he had it," she says. "Well. It fetched somebody out. You said I'd have it back, and I have." She carries it behind the lean-to and stays there a while.

      <ActionResult>
      time: 10:30→14:15
      place: Stream
      dynamics: morale=72
      </ActionResult>
      <minor_summary>Sam bound the knee with a sleeve, fed Tomas and made him a crutch. At camp Ines was overjoyed, and accepted the broken boathook with quiet grief.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"11:00","at":"Tide Pools","who":["Sam","Tomas Reyes"]},{"do":"travel","until":"14:00","at":"Stream","who":["Sam","Tomas
      Reyes"]},{"do":"idle","until":"14:15","at":"Stream","who":["Sam","Tomas Reyes","Ines Calloway"]}],"treated":[{"how":"bandage","who":"Sam","part":"right
      knee","item":"shirt sleeve"}],"ate":[{"item":"Ship''s Biscuit","count":1,"who":"Tomas Reyes"},{"item":"Fresh Water","count":1,"who":"Tomas
      Reyes"}],"crafted":[{"item":"Crutch","count":1,"uses":{"Wood":1},"who":"Sam"}],"transfer":[{"item":"Crutch","count":1,"from":"Sam","to":"Tomas
      Reyes"},{"item":"Broken Boathook","count":1,"from":"Sam","to":"Ines Calloway"}],"promises":[{"id":3,"status":"kept"}],"companion":[{"name":"Ines
      Calloway","talked":"closer","experience":"Sam brought Tomas back alive, and broke her husband''s boathook doing it."},{"name":"Tomas
      Reyes","thought":"I owe Sam my life, and Ines a boathook."}]}'
  refused: 0
  expect:
    /status/bleeding: 0
    /companions/Tomas Reyes/bag/Crutch/count: 1
    /companions/Ines Calloway/bag/Broken Boathook/count: 1
    /companions/Ines Calloway/place: ''
- say: I boil the six clams in the pot and we have two each. Then I ask the brass plate for a bow, whatever it costs. I spend
    the rest of the day with my leg up, weaving a fish trap out of stream reeds, set it at dusk and go to sleep.
  replies:
    narrator:
    - |-
      The six clams open in a pot of stream water, two each, and the broth goes round after them. The brass plate considers your request, shows you a handsome ashwood bow, and then shows you your thirty-six points until the bow fades away.

      There are no true reeds here, but Ines cuts eight bundles of sedge and drops them by your good leg. You split three lengths of wood for ribs. Tomas, who has made lobster pots, tells you where you are going wrong, and by dusk a lopsided fish trap is staked in the narrows.

      Three do not fit under the tarpaulin, so all three of you have wet feet by morning. When the light comes, something silver is turning inside the trap.

      <ActionResult>
      time: 14:15→Day 3 06:30
      </ActionResult>
      <minor_summary>The three shared the clams. Sam could not afford a bow, wove and set a fish trap, and slept. At dawn something is in it.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"15:30"},{"do":"work","until":"19:00"},{"do":"rest","until":"20:30"},{"do":"sleep","until":"06:30"}],"crafted":[{"item":"Boiled
      Clams","count":6,"uses":{"Clams":6},"food":"morsel"}],"ate":[{"item":"Boiled Clams","count":2,"who":"Sam"},{"item":"Boiled
      Clams","count":2,"who":"Ines Calloway"},{"item":"Boiled Clams","count":2,"who":"Tomas Reyes"}],"did":[{"what":"drank","who":"Sam"},{"what":"drank","who":"Ines
      Calloway"},{"what":"drank","who":"Tomas Reyes"}],"gain":[{"item":"Plant Fibre","count":8,"source":"sedge cut by Ines"}],"built":[{"name":"Fish
      Trap","uses":{"Wood":3,"Plant Fibre":8}}],"companion":[{"name":"Ines Calloway","thought":"A boy for a stick. Harold
      would have called that a fair price."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Woodpile","description":"A little every day.","requirements":[{"text":"Gather wood","target":4,"deed":"gather","thing":"Wood"}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Red
      Deer Hide","description":"Scraped and dry."},{"slot":"Tools","name":"Willow Basket","description":"With a shoulder strap."},{"slot":"Curio","name":"Keeper''s
      Undying Ember","description":"Warm in any rain."},{"slot":"Medicine","name":"Purser''s Antiseptic","description":"A
      small brown bottle."},{"slot":"Technician","name":"Wynn Tarrow","description":"An engineer who keeps lists."},{"slot":"Survivalist","name":"Atalanta","description":"A
      huntress, and quick."},{"slot":"Steward","name":"Mr Kurose","description":"A butler in spotless gloves."},{"slot":"Friend","name":"Samuel
      Pepys","description":"Good company; writes it all down."}]}'
  refused: 0
  expect:
    /bag/Clams: null
    /devices/Fish Trap/待取: 1
    /camps/Stream Camp/Food/Fish: null
- say: I grill the fish for the three of us. Then I send Ines to the old orchard to look for fruit, and leave Tomas my knife
    to make a new shaft for her boathook in secret, while I gather wood and berries near camp until she gets back.
  replies:
    narrator:
    - |-
      One trout among three is a few hot mouthfuls each. "I was going anyway," says Ines, and sets off with the empty pot. She leaves the broken boathook behind the lean-to, and Tomas has it out before she is past the alders. You pass him your knife.

      You work the near bank at the pace your knee allows, and stack six lengths of wood and five handfuls of berries in camp. Tomas takes the straightest length, shaves it all morning and drives the brass head onto it with a stone. He hides the mended boathook under the bracken and keeps the knife to finish the grip.

      Ines is back at one with nine wrinkled apples from an old store loft, a honeycomb in the pot, and her right eyelid stung shut. She sets it all down by the fire. "Not a word," she says. "Why is he covered in shavings?"

      <ActionResult>
      time: 06:30→13:00
      injury: new Ines Calloway face light
      </ActionResult>
      <minor_summary>They shared the trout. Sam gathered wood and berries while Tomas secretly mended the boathook with Sam's knife. Ines returned from the orchard with apples, honey and a bee sting.</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "work", "until": "13:00", "at": "Stream", "who": ["Sam", "Tomas Reyes"]}, {"do": "idle", "until":
      "07:00", "at": "Stream", "who": ["Ines Calloway"]}, {"do": "travel", "until": "09:00", "at": "Old Orchard", "who": ["Ines
      Calloway"]}, {"do": "work", "until": "11:00", "at": "Old Orchard", "who": ["Ines Calloway"]}, {"do": "travel", "until":
      "13:00", "at": "Stream", "who": ["Ines Calloway"]}], "gain": [{"item": "Wood", "count": 6, "source": "stream bank"},
      {"item": "Berries", "count": 5, "source": "stream bank"}, {"item": "Apple", "count": 9, "source": "Old Orchard"}, {"item":
      "Honey", "count": 1, "source": "Old Orchard"}], "transfer": [{"item": "Knife", "count": 1, "from": "Sam", "to": "Tomas
      Reyes"}, {"item": "Broken Boathook", "count": 1, "from": "Ines Calloway", "to": "Tomas Reyes"}], "crafted": [{"item":
      "Grilled Fish", "count": 1, "uses": {"Fish": 1}}, {"item": "Boathook", "count": 1, "uses": {"Broken Boathook": 1, "Wood":
      1}, "who": "Tomas Reyes"}], "ate": [{"item": "Grilled Fish", "count": 1, "who": ["Sam", "Ines Calloway", "Tomas Reyes"]}],
      "companion": [{"name": "Tomas Reyes", "thought": "Just the grip to do. I can''t wait to see her face."}]}'
  refused: 0
  expect:
    /camps/Stream Camp/Food/Berries/count: 5
    /camps/Stream Camp/Food/Apple/count: 9
    /devices/Fish Trap/待取: 0
    /companions/Tomas Reyes/bag/Boathook/count: 1
    /companions/Tomas Reyes/gear/Knife/count: 1
- say: I get Tomas to present the boathook, and take my knife back. We eat two apples each, I dab some honey on my knee and
    retie it, and we spend the afternoon widening the lean-to with wood and sedge so that three fit. Berries for supper, then
    bed.
  replies:
    narrator:
    - |-
      Tomas pulls the boathook out of the bracken and holds it up like a fish. Ines runs her thumb over the join. "Pin's crooked," she says, and does not put it down for an hour. He returns your knife handle first.

      You eat two apples each. A fingertip of honey goes on your knee under the retied sleeve, leaving the comb nearly whole. Then four lengths of wood from the pile and six fresh bundles of sedge become a new wing on the lean-to, with Tomas thatching from a sitting position.

      Supper is five handfuls of berries, picked from the bank: two for you, two for Tomas, one for Ines, and all the stream water you can hold. Everyone's feet stay dry. In the night Ines sits up and says she heard an engine, far out, but by morning there is only the stream.

      <ActionResult>
      time: 13:00→Day 4 06:30
      dynamics: morale=80
      </ActionResult>
      <minor_summary>Tomas gave Ines the mended boathook and returned the knife. They ate apples and berries and widened the lean-to. Ines thought she heard an engine at night.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"14:00"},{"do":"work","until":"18:30"},{"do":"rest","until":"20:30"},{"do":"sleep","until":"06:30"}],"transfer":[{"item":"Boathook","count":1,"from":"Tomas
      Reyes","to":"Ines Calloway"},{"item":"Knife","count":1,"from":"Tomas Reyes","to":"Sam"}],"gain":[{"item":"Plant Fibre","count":6,"source":"sedge"},{"item":"Berries","count":5,"source":"stream
      bank"}],"built":[{"name":"Lean-to","uses":{"Wood":4,"Plant Fibre":6}}],"ate":[{"item":"Apple","count":2,"who":"Sam"},{"item":"Apple","count":2,"who":"Ines
      Calloway"},{"item":"Apple","count":2,"who":"Tomas Reyes"},{"item":"Berries","count":2,"who":"Sam"},{"item":"Berries","count":2,"who":"Tomas
      Reyes"},{"item":"Berries","count":1,"who":"Ines Calloway"}],"did":[{"what":"drank","who":"Sam"},{"what":"drank","who":"Ines
      Calloway"},{"what":"drank","who":"Tomas Reyes"}],"treated":[{"how":"bandage","who":"Sam","part":"right knee"}],"companion":[{"name":"Ines
      Calloway","talked":"closer"}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Bankside","description":"See what the island offers.","requirements":[{"text":"Gather
      anything","target":5,"deed":"gather","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Seal Bone","description":"Dense
      and white."},{"slot":"Tools","name":"Red Clay Pot","description":"With a lid."},{"slot":"Curio","name":"Pilot''s Gull''s
      Eyeglass","description":"Shows the coast from above."},{"slot":"Medicine","name":"Hedge Herbs","description":"Yarrow
      and plantain."},{"slot":"Technician","name":"Daedalus","description":"Has left an island before."},{"slot":"Survivalist","name":"Rin
      Okabe","description":"A mountain guide of thirty."},{"slot":"Steward","name":"Isabella Beeton","description":"A place
      for everything."},{"slot":"Friend","name":"Jo Banner","description":"A reporter with a joke for most things."}]}'
  refused: 0
  expect:
    /devices/Lean-to/comfort: 25
    /devices/Lean-to/description: ''
    /gear/Knife/count: 1
    /status/wounds/right knee/treated: true
    /camps/Stream Camp/Food/Apple/count: 3
- say: We finish the apples and the honey. Ines and I carry all the wood down to the beach and stack a signal pyre, leaving
    Tomas to tend the trap. I ask her for two of her matches to keep on me, and swear I will only use them for a ship.
  replies:
    narrator:
    - |-
      Breakfast is an apple each and the honeycomb cut in three. Tomas settles by the trap with his crutch, and you and Ines carry the four lengths of wood down to the shingle.

      Four lengths make a poor show, so you drag in six more of driftwood and stack all ten on the highest bank of stones, with a hollow at the bottom for the flame. By eleven the pyre stands as high as your chest. The sea is blue and quite empty.

      Ines hears your oath out, opens the tin and lays two matches in your palm. "A ship," she says. "Not a cloud that looks like one." Walking the tide line afterwards, she stops and pokes at something with the boathook: a smear of diesel on the stones, and it is fresh.

      <ActionResult>
      time: 06:30→11:30
      place: Shingle Beach
      find: Fresh diesel on the stones, +10 survival points
      </ActionResult>
      <minor_summary>They finished the apples and honey. Sam and Ines built a signal pyre on the beach. She gave Sam two matches, sworn to be used only for a ship, and found fresh diesel.</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "idle", "until": "07:00", "at": "Stream", "who": ["Sam", "Ines Calloway"]}, {"do": "travel", "until":
      "08:00", "at": "Shingle Beach", "who": ["Sam", "Ines Calloway"]}, {"do": "work", "until": "11:30", "at": "Shingle Beach",
      "who": ["Sam", "Ines Calloway"]}, {"do": "idle", "until": "11:30", "at": "Stream", "who": ["Tomas Reyes"]}], "ate":
      [{"item": "Apple", "count": 1, "who": "Sam"}, {"item": "Apple", "count": 1, "who": "Ines Calloway"}, {"item": "Apple",
      "count": 1, "who": "Tomas Reyes"}, {"item": "Honey", "count": 1, "who": ["Sam", "Ines Calloway", "Tomas Reyes"]}], "transfer":
      [{"item": "Wood", "count": 4, "from": "camp", "to": "Sam"}, {"item": "Match", "count": 2, "from": "Ines Calloway", "to":
      "Sam"}], "gain": [{"item": "Wood", "count": 6, "source": "driftwood", "who": "Sam"}], "built": [{"name": "Signal Pyre",
      "uses": {"Wood": 10}, "at": "Shingle Beach"}], "promises": [{"what": "Use the two matches only to signal a ship", "by":
      "Sam", "to": "Ines Calloway"}], "companion": [{"name": "Ines Calloway", "thought": "That diesel is fresh. I did hear
      an engine."}]}'
  refused: 0
  expect:
    /environment/place: Shingle Beach
    /companions/Tomas Reyes/place: Stream
    /bag/Match/count: 2
    /bag/Match/weight: 0.01
    /companions/Ines Calloway/bag/Match/count: 3
    /camps/Stream Camp/Food/Honey: null
    /devices/Signal Pyre/place: Shingle Beach
    /quests/Daily/name: null
