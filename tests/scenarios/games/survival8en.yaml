# A model-written game, with model-labelled expectations.
name: survival8en
world: survival
lang: en
seed: 148505568
setup:
  setting: varnholm
  name: ''
  background: ranger
  company: alone
  party: []
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: I wrap the scarf round my neck, put the tins and bottles in my coat, and search the tram for any note or sign of whoever
    nursed me.
  replies:
    narrator:
    - |-
      The scarf goes round twice and smells of someone else's pipe tobacco. The three tins and two bottles drag your jacket down on both sides, and you clank as you work along the aisle, holding on to the seat backs.

      Your nurse was tidy. There is a folded square of cardboard where they sat, and forty-one pencil strokes on the wall above it, in bundles of five. In the driver's cab you find a dented enamel mug with a spoon in it, and under the mug a page torn from a timetable.

      "Fever down. Gone to the Night Clinic for more tablets, back by Tuesday. Do NOT try the canal. H." You take the note, the mug and the spoon. Nothing in the tram says what day it is, but the bootprints outside the door have had time to fill with snow.

      <ActionResult>
      time: 08:00→08:30
      new: tool Enamel Mug / a dented white mug, fit to stand on a fire
      new: tool Spoon / the spoon Sam was fed with
      new: material H's Note / a timetable page: gone to the Night Clinic, back by Tuesday
      </ActionResult>
      <minor_summary>Sam searched the tram, finding 41 tally marks, a mug, a spoon and a note from "H", who went to the Night Clinic for tablets, promised to be back by Tuesday and warned against the canal. H's tracks are old.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"08:30"}],"gain":[{"item":"Enamel Mug","count":1,"source":"driver''s cab","who":"Sam"},{"item":"Spoon","count":1,"source":"driver''s
      cab","who":"Sam"},{"item":"H''s Note","count":1,"source":"driver''s cab","who":"Sam"}],"facts":[{"about":"H","fact":"Nursed
      Sam for 41 days, then left for the Night Clinic and has not come back."}]}'
  refused: 0
  expect: {}
- say: I break up some seats for wood, drag out scrap from the workshop and knock together a brazier by the tram door. Once
    it is lit I heat one tin and eat it, with a mug of melted snow.
  replies:
    narrator:
    - |-
      The seats of the number 4 were built to outlast the passengers, but the frost has got into the glue. You kick loose eight good lengths of wood, resting after every second one, and haul three pieces of scrap metal out of the workshop.

      Two of the pieces, a lamp housing and a floor grating, go together into something like a bucket on legs. Three lengths of wood go inside. Your knife on the workshop's welding flint throws a spark into the shavings at about the fortieth try, and the brazier draws. The spare five lengths and the last piece of scrap you stack by the tram door.

      The tin turns out to be pea soup with ham. You eat all of it, then melt a mug of snow and drink that, faintly pea-flavoured. Overhead the iron roof begins to tick and drip.

      <ActionResult>
      time: 08:30→11:30
      environment: felt=10
      </ActionResult>
      <minor_summary>Sam gathered wood and scrap, built and lit a brazier by the tram door, ate a tin of pea soup and drank melted snow. Spare wood and scrap are stacked by the door.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"11:00"},{"do":"rest","until":"11:30"}],"gain":[{"item":"Wood","count":8,"source":"tram
      seats","who":"Tram Depot"},{"item":"Scrap Metal","count":3,"source":"workshop","who":"Tram Depot"}],"built":[{"name":"Brazier","uses":{"Scrap
      Metal":2,"Wood":3},"at":"Tram Depot"}],"ate":[{"item":"Unlabelled Tin","count":1,"who":["Sam"]}],"did":[{"what":"drank","thing":"melted
      snow","who":["Sam"]}]}'
  refused: 0
  expect:
    /系統/求生點數: 20
    /捷徑或大型裝置/Brazier/位置: Tram Depot
    /捷徑或大型裝置/Brazier/狀態: 100.0
- say: I cut felt out of the tram doors and stitch myself mittens and a rough poncho with wire, and put them on. Then I spend
    the rest of the day by the fire melting snow into whatever bottles I can find, eat a tin, and sleep in the tram till morning.
  replies:
    narrator:
    - |-
      The door felt comes away in four grey sheets of cloth. There is no proper wire in the depot, so you unpick the bell cord and lace with that, punching holes with the knife. One sheet makes a pair of mittens, two make a poncho, and the fourth goes in your bag. You put the new things on. You look like a lagged boiler, and are about as warm.

      Lost property yields six empty bottles. Filling them a mug at a time takes all afternoon and two lengths of wood, but by dusk six bottles of drinking water stand inside the tram, and you have drunk your fill from the mug besides. The second tin is rice pudding. You eat it hot.

      At nine the street lamps come on, one after another, at about the pace of a person walking. You sleep on the back seat, getting up once to put another length of wood on. By morning it is snowing lightly.

      <ActionResult>
      time: 11:30→Day 2 07:00
      new: clothing Felt Mittens / door felt laced with bell cord / gives=warmth+2
      new: clothing Felt Poncho / two sheets of grey tram felt / gives=warmth+5
      environment: weather=Snow
      </ActionResult>
      <minor_summary>Sam made and put on felt mittens and a poncho, melted six bottles of water, ate rice pudding, saw the lamps light at walking pace, and slept in the tram.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"17:30"},{"do":"rest","until":"21:30"},{"do":"sleep","until":"07:00"}],"gain":[{"item":"Cloth","count":4,"source":"tram
      doors","who":"Sam"}],"crafted":[{"item":"Felt Mittens","count":1,"uses":{"Cloth":1},"to":"Sam"},{"item":"Felt Poncho","count":1,"uses":{"Cloth":2},"to":"Sam"},{"item":"Drinking
      Water","count":6,"uses":{"Wood":2},"to":"Tram Depot"}],"lose":[{"item":"Wood","count":1}],"did":[{"what":"wore","thing":"Felt
      Mittens"},{"what":"wore","thing":"Felt Poncho"},{"what":"drank","thing":"melted snow"}],"ate":[{"item":"Unlabelled Tin","count":1}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"A Stop Further","description":"Get out and see what the city has left.","requirements":[{"text":"Explore
      somewhere","target":1,"deed":"explore","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"Materials","name":"Ropewalk
      Oakum","description":"Tarred fibre for draughts and tinder.","gives":[],"age":0,"skills":[]},{"slot":"Tools","name":"Pointsman''s
      Bar","description":"A short iron lever.","gives":["Salvage+7"],"age":0,"skills":[]},{"slot":"Curio","name":"Terminus
      Compass","description":"Points to the nearest cupboard.","gives":["Foraging+12","Salvage+8"],"age":0,"skills":[]},{"slot":"Medicine","name":"Conductor''s
      Balm","description":"Camphor for cracked hands.","gives":["pain-12"],"age":0,"skills":[]},{"slot":"Technician","name":"Marta
      Reel","description":"A projectionist who mends anything that turns.","gives":[],"age":44,"skills":["Crafting","Salvage"]},{"slot":"Survivalist","name":"Ren
      Tallis","description":"Claims this is his third apocalypse.","gives":[],"age":29,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Fulla","description":"Keeper
      of a goddess''s boxes.","gives":[],"age":35,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Nao Hoshino","description":"A
      cheerful night-shift baker.","gives":[],"age":26,"skills":["Cooking","Medicine"]}]}'
  refused: 0
  expect:
    /系統/求生點數: 92
    /捷徑或大型裝置/Brazier/狀態: 94.0
- say: I chalk "Gone to find you. Sam" on the tram, take two more bottles and the spare wood, and walk to the Night Clinic
    calling for H.
  replies:
    narrator:
    - |-
      You write it under the number 9 with a lump of plaster, pack two more bottles and both lengths of wood, and follow the rails. It takes three hours. The cars along the way have all been parked properly.

      At the Night Clinic your third shout gets an answer. "Wipe your feet." In the dispensary, beside a tiled stove that is barely alive, a woman of about sixty in a tram driver's greatcoat sits with her left leg up on a crate. The ankle is the size of a turnip. An empty pipe is clamped in her teeth.

      "Hedda Brandt," she says. "You're taller upright. I went down the cellar steps rather fast, five days ago, and I've been burning the patient records since. I'm up to S." She looks you over for longer than she needs to. "I did say Tuesday. I'm sorry about that."

      <ActionResult>
      time: 07:00→10:15
      place: Night Clinic
      new: person Hedda Brandt / the tram driver who nursed Sam / role=tram driver / looks=grey plait, greatcoat, empty pipe / manner=dry, exact / age=61
      injury: new Hedda Brandt left ankle moderate
      </ActionResult>
      <minor_summary>Sam left a message on the tram and walked to the Night Clinic, finding H: Hedda Brandt, a tram driver stranded five days by a sprained ankle, burning records for warmth. She apologised for being late.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"10:15","at":"Night Clinic"}],"transfer":[{"item":"Drinking Water","count":2,"from":"Tram
      Depot","to":"Sam"},{"item":"Wood","count":2,"from":"Tram Depot","to":"Sam"}],"met":[{"name":"Hedda Brandt","at":"Night
      Clinic","has":{"Greatcoat":1,"Pipe":1}}],"facts":[{"ends":1},{"about":"Hedda Brandt","fact":"She is H, who nursed Sam
      for 41 days."},{"about":"Tram Depot","fact":"Written on the number 9: Gone to find you. Sam"}]}'
  refused: 0
  expect: {}
- say: I put my wood in her stove, search the cupboards for bandages and strap her ankle. We split my last tin and I give
    her a bottle of water. "I owe you forty-one dinners, Hedda, and I mean to pay. Stick with me?"
  replies:
    narrator:
    - |-
      Both lengths of wood go into the tiled stove, and the letter T is reprieved. You go through the whole clinic, room by room, and the high cupboards she could not reach give up three bandages and a bar of soap. One bandage goes round the ankle in a figure of eight, while Hedda studies the ceiling and recites the stops of the number 9.

      The last tin is goulash. You share it, passing the spoon. She takes the bottle of water you give her, drinks half, and puts the rest in her greatcoat.

      "Forty-one," she says. "This was half a tin, so I shan't count it. Yes, I'll stick with you. I've put a lot of work in." She points the pipe at the window. "There's a man called Osk at the Covered Market who has food. He'll want something for it. He always did."

      <ActionResult>
      time: 10:15→12:00
      environment: felt=12
      encounter: night_nurse
      </ActionResult>
      <minor_summary>Sam fed the stove, found bandages and soap, strapped Hedda's ankle and shared the last tin. Sam promised her forty-one dinners; she joined Sam and mentioned Osk, a trader at the Covered Market.</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"Hedda Brandt","age":61,"about":"tram driver who nursed Sam"}],"steps":[{"do":"work","until":"11:30"},{"do":"rest","until":"12:00"}],"gain":[{"item":"Antibiotics","count":1,"source":"found"},{"item":"Bandage","count":3,"source":"cupboards","who":"Sam"},{"item":"Soap","count":1,"source":"cupboards","who":"Sam"}],"built":[{"name":"Tiled
      Stove","uses":{"Wood":2},"at":"Night Clinic","about":"the clinic''s stove, fire fed"}],"treated":[{"how":"bandage","who":"Hedda
      Brandt","by":"Sam","part":"left ankle","item":"Bandage","count":1}],"transfer":[{"item":"Drinking Water","count":1,"from":"Sam","to":"Hedda
      Brandt"}],"ate":[{"item":"Unlabelled Tin","count":1,"who":["Sam","Hedda Brandt"]},{"item":"Drinking Water","count":0.5,"who":["Hedda
      Brandt"]}],"did":[{"what":"explored","at":"Night Clinic"}],"promises":[{"what":"forty-one dinners","by":"Sam","to":"Hedda
      Brandt","owed":41}]}'
  refused: 0
  expect:
    /系統/求生點數: 105
    /捷徑或大型裝置/Tiled Stove/位置: Night Clinic
    /捷徑或大型裝置/Tiled Stove/狀態: 100.0
- say: I saw up a bed to leave Hedda firewood, lend her my knife, and go alone to the Covered Market. I offer Osk the soap
    and the antibiotics for as much food as he will give.
  replies:
    narrator:
    - |-
      The bed in Room 2 comes apart into five lengths of wood, which you stack within Hedda's reach. She takes your knife, tests it on her thumbnail, and says you will have it back when she sees you.

      Two hours later you are under the glass roof of the Covered Market. One stall has its shutter up. Osk is a wide man in three cardigans, and he has kept the price tickets on everything. He sniffs the soap. When he sees the antibiotics he stops being a shopkeeper for a moment, and glances at a curtain behind him, where someone is coughing.

      "My daughter, Liv," he says. "Twenty-four, and never wore a hat." He takes both, and counts out five tins, four bags of oats and a twist of salt, which you pack away. "That's over the odds. Don't tell anyone. Not that there is anyone."

      <ActionResult>
      time: 12:00→15:15
      place: Covered Market
      new: person Osk / the last stallholder / role=trader / looks=wide, three cardigans / manner=haggling, soft underneath / age=55
      new: person Liv / Osk's daughter, ill with a cough / role=daughter / age=24
      </ActionResult>
      <minor_summary>Sam left Hedda at the clinic with firewood and the loan of the knife, and traded soap and antibiotics to Osk for five tins, four oats and salt. Osk's daughter Liv is ill.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"12:45","who":["Sam"]},{"do":"travel","until":"14:45","at":"Covered Market","who":["Sam"]},{"do":"idle","until":"15:15","who":["Sam"]},{"do":"rest","until":"15:15","at":"Night
      Clinic","who":["Hedda Brandt"]}],"met":[{"name":"Osk","at":"Covered Market"}],"gain":[{"item":"Wood","count":5,"source":"sawn
      bed","who":"Night Clinic"},{"item":"Unlabelled Tin","count":5,"source":"Osk","who":"Sam"},{"item":"Oats","count":4,"source":"Osk","who":"Sam"},{"item":"Salt","count":1,"source":"Osk","who":"Sam"}],"transfer":[{"item":"Knife","count":1,"from":"Sam","to":"Hedda
      Brandt"},{"item":"Soap","count":1,"from":"Sam","to":"Osk"},{"item":"Antibiotics","count":1,"from":"Sam","to":"Osk"}],"promises":[{"what":"return
      the knife","by":"Hedda Brandt","to":"Sam"}],"companion":[{"name":"Hedda Brandt","thought":"Six weeks of soup, and now
      it walks about sawing up beds. I hope Osk is civil."}]}'
  refused: 0
  expect: {}
- say: 'I ask Osk for a sledge, and offer him fifty crowns for it. If money is no good I ask to have it on credit against
    firewood. Then I head back to the clinic and cook porridge for Hedda and me: dinner number one.'
  replies:
    narrator:
    - |-
      Your pockets hold no crowns at all, and Osk watches you establish this with professional sympathy. "I light the stove with them anyway," he says. He drags out a fishmonger's delivery sledge and chalks on the shutter: SAM, TEN LENGTHS OF WOOD, BY DAY 6. You shake on it.

      The sledge follows you back through the dusk, nudging your heels. Hedda has kept the stove going on one length of wood, and hands over your knife, handle first, before you have your mittens off.

      Another length goes in. You boil two bags of oats with snow and a pinch of the salt in a steel kidney dish, and it makes a helping each. She scrapes hers clean, drinks the rest of her bottle while you drink one of yours, and makes a single pencil stroke on the wall. "Forty," she says.

      <ActionResult>
      time: 15:15→19:00
      place: Night Clinic
      environment: felt=12
      </ActionResult>
      <minor_summary>Having no money, Sam took a sledge on credit from Osk for ten wood by day 6. Back at the clinic Hedda returned the knife, and Sam cooked porridge, the first of the forty-one dinners.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"15:45","who":["Sam"]},{"do":"travel","until":"17:45","at":"Night Clinic","who":["Sam"]},{"do":"rest","until":"19:00"}],"gain":[{"item":"Sledge","count":1,"source":"Osk,
      on credit","who":"Sam"}],"transfer":[{"item":"Knife","count":1,"from":"Hedda Brandt","to":"Sam"}],"lose":[{"item":"Wood","count":2}],"crafted":[{"item":"Porridge","count":2,"uses":{"Oats":2,"Salt":0.1},"who":"Sam","to":"Sam","food":"meal"}],"ate":[{"item":"Porridge","count":2,"who":["Sam","Hedda
      Brandt"]},{"item":"Drinking Water","count":0.5,"who":["Hedda Brandt"]},{"item":"Drinking Water","count":1,"who":["Sam"]}],"promises":[{"id":4,"paid":1},{"id":5,"status":"kept"},{"what":"ten
      lengths of wood for the sledge","by":"Sam","to":"Osk","owed":10,"due":"day 6"}]}'
  refused: 0
  expect: {}
- say: I ask Hedda who Tamm is and why I must not try the canal. Then we sleep in real beds, and share a tin for breakfast.
  replies:
    narrator:
    - |-
      "Otto Tamm. Night shift at the Power Station, rode my last car for twenty years and never once had the right change." Hedda turns the pipe over. "The canal's thin by the outfall, because something up there is still running warm. My brother Jens went out on it in November, after perch. That's why I missed the train, looking. Then I found you, and you were at least findable."

      At nine the lamps come on outside, and she checks them against the clinic clock. You push two beds up to the stove and feed it two lengths of wood over the night. The sheets are so cold they feel wet, and then, slowly, they don't.

      Morning is grey and still. The tin you share is peaches, and you each drink a mug of snow melted on the stove top. She lets you have the syrup.

      <ActionResult>
      time: 19:00→Day 3 07:30
      environment: weather=Overcast / felt=10
      relationship: Hedda Brandt → friend
      </ActionResult>
      <minor_summary>Hedda said Otto Tamm worked nights at the Power Station, and confided that her brother Jens vanished on the thin canal ice. They slept by the stove and shared peaches.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"21:30"},{"do":"sleep","until":"07:00"},{"do":"idle","until":"07:30"}],"lose":[{"item":"Wood","count":2}],"ate":[{"item":"Unlabelled
      Tin","count":1,"who":["Sam","Hedda Brandt"]}],"did":[{"what":"drank","thing":"melted snow","who":["Sam","Hedda Brandt"]}],"companion":[{"name":"Hedda
      Brandt","talked":"closer"}],"facts":[{"about":"Hedda Brandt","fact":"Her brother Jens vanished on the canal ice in November."},{"about":"Frozen
      Canal","fact":"The ice is thin by the outfall."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Tomorrow''s Water","description":"Melt today what you will drink tomorrow.","requirements":[{"text":"Make
      Drinking Water","target":3,"deed":"craft","thing":"Drinking Water"}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"Materials","name":"Chapel
      Wax","description":"A lump of candle ends.","gives":[],"age":0,"skills":[]},{"slot":"Tools","name":"Joiner''s Hatchet","description":"Small
      and very sharp.","gives":["Building+8","Salvage+5"],"age":0,"skills":[]},{"slot":"Curio","name":"Warm Token","description":"A
      fare token that never cools.","gives":["warmth+4"],"age":0,"skills":[]},{"slot":"Medicine","name":"Night Sister''s Drops","description":"Bitter,
      and effective.","gives":["pain-18"],"age":0,"skills":[]},{"slot":"Technician","name":"Bao Lin","description":"An engineer
      reborn once too often.","gives":[],"age":33,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Skadi","description":"A
      huntress on skis.","gives":[],"age":35,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Genji Mori","description":"An
      unflappable butler.","gives":[],"age":58,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Tom Crean","description":"A
      polar sailor who sings badly.","gives":[],"age":38,"skills":["Cooking","Fishing"]}]}'
  refused: 0
  expect:
    /捷徑或大型裝置/Brazier/狀態: 0.0
    /捷徑或大型裝置/Tiled Stove/狀態: 94.0
- say: I load Hedda on the sledge with two clinic blankets and haul her to Widows' Park. I saw wood all afternoon while she
    sets snares from unravelled bandage, and I climb an old elm to get at a big dead limb.
  replies:
    narrator:
    - |-
      Hedda rides under two clinic blankets and calls out the stops. It is four hours to Widows' Park, where you each drink a bottle of water and she has herself parked by the rose beds. One bandage unravels into two snares, which she sets along a hare run on her hands and knees.

      By three you have twelve lengths of wood on the sledge. The dead limb on the elm is worth six more, and is four metres up. You start climbing, with the saw through your belt and ice in every fork.

      <check who="Sam" attribute="Agility" skill="Foraging" difficulty="70" />
    - |-
      The second fork has less tree in it than it appeared to. You come down through the twigs with your arms out and land in a drift, and a broken stub opens your right forearm on the way. It bleeds briskly. The poncho is ripped from neck to hem, and the dead limb stays where it is.

      "Request stop," says Hedda, but she has crossed ten metres of snow on her knees to say it. She has four handfuls of rosehips in her pocket and no colour in her face. Beyond the bandstand, the park keeper's hut has a chimney and half a door.

      <ActionResult>
      time: 07:30→15:30
      place: Widows' Park
      injury: new Sam right forearm moderate bleeding
      </ActionResult>
      <minor_summary>Sam hauled Hedda to Widows' Park and cut twelve wood while she set two snares and picked rosehips. Sam fell from an elm, gashing an arm and ripping the poncho.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"11:30","at":"Widows'' Park","who":["Sam"]},{"do":"ride","until":"11:30","at":"Widows''
      Park","who":["Hedda Brandt"]},{"do":"work","until":"15:30"}],"gain":[{"item":"Blanket","count":2,"source":"clinic","who":"Hedda
      Brandt"},{"item":"Wood","count":12,"source":"sawn in the park","who":"Sam"},{"item":"Rosehips","count":4,"source":"rose
      beds","who":"Hedda Brandt"}],"built":[{"name":"Snare","uses":{"Bandage":0.5},"at":"Widows'' Park","who":"Hedda Brandt"},{"name":"Snare","uses":{"Bandage":0.5},"at":"Widows''
      Park","who":"Hedda Brandt"}],"ate":[{"item":"Drinking Water","count":2,"who":["Sam","Hedda Brandt"]}],"changed":[{"thing":"Felt
      Poncho","condition":40,"about":"ripped from neck to hem"}],"companion":[{"name":"Hedda Brandt","thought":"I am not losing
      another one, and certainly not to an elm."}]}'
  refused: 0
  expect:
    /捷徑或大型裝置/Snare/位置: Widows' Park
    /捷徑或大型裝置/Snare/狀態: 100.0
    /捷徑或大型裝置/Snare 2/位置: Widows' Park
    /捷徑或大型裝置/Snare 2/狀態: 100.0
- say: We get into the keeper's hut and light a fire. I let Hedda wash and bind my arm, and she patches the poncho with my
    spare cloth. I melt four bottles of water, make rosehip tea, serve a tin each as dinner two, and we sleep under a blanket
    apiece.
  replies:
    narrator:
    - |-
      The keeper left a grate, a kettle bolted to a chain, and a calendar of roses. Three lengths of wood make a fire. Hedda washes your arm with boiled snow, picks out some elm, and binds it with one bandage until the bleeding stops. Then she sews your spare cloth over the rip in the poncho, in stitches like a row of rivets.

      You fill four bottles with meltwater, left-handed, and steep two handfuls of her rosehips into two teas, which you both drink scalding. Dinner is a tin each: herring for her, butter beans for you. "Thirty-nine," she says, and hands you one of the blankets to keep.

      Two more lengths of wood see out the night, each of you rolled in a blanket. Towards morning something squeaks once by the rose beds, and fog comes up to the window.

      <ActionResult>
      time: 15:30→Day 4 07:30
      environment: weather=Fog / felt=9
      </ActionResult>
      <minor_summary>In the keeper's hut Hedda dressed Sam's arm and patched the poncho. Sam melted water and served tea and the second dinner. Something squeaked by the snares at dawn.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"18:30"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"07:30"}],"built":[{"name":"Fire","uses":{"Wood":3},"at":"Widows''
      Park","about":"in the grate of the keeper''s hut"}],"lose":[{"item":"Wood","count":2}],"treated":[{"how":"clean","who":"Sam","by":"Hedda
      Brandt","part":"right forearm"},{"how":"bandage","who":"Sam","by":"Hedda Brandt","part":"right forearm","item":"Bandage","count":1}],"changed":[{"thing":"Felt
      Poncho","condition":90,"about":"patched","uses":{"Cloth":1}}],"crafted":[{"item":"Drinking Water","count":4,"to":"Sam"},{"item":"Rosehip
      Tea","count":2,"uses":{"Rosehips":2},"to":"Sam","food":"drink"}],"ate":[{"item":"Rosehip Tea","count":2,"who":["Sam","Hedda
      Brandt"]},{"item":"Unlabelled Tin","count":2,"who":["Sam","Hedda Brandt"]}],"transfer":[{"item":"Blanket","count":1,"from":"Hedda
      Brandt","to":"Sam"}],"did":[{"what":"camped","at":"Widows'' Park"}],"promises":[{"id":4,"paid":1}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"A Proper Meal","description":"Sit down for it.","requirements":[{"text":"Eat a meal","target":1,"deed":"eat","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"Materials","name":"Awning
      Canvas","description":"Striped and stiff.","gives":[],"age":0,"skills":[]},{"slot":"Tools","name":"Perch Jig","description":"A
      hand line with a bright lure.","gives":["Fishing+9"],"age":0,"skills":[]},{"slot":"Curio","name":"Keeper''s Whistle","description":"Hares
      stop to listen.","gives":["Hunting+15"],"age":0,"skills":[]},{"slot":"Medicine","name":"Birch Tar Salve","description":"Black
      and soothing.","gives":["clean","pain-20"],"age":0,"skills":[]},{"slot":"Technician","name":"Ilmarinen","description":"A
      smith who once forged the sky.","gives":[],"age":50,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Yuki
      Arata","description":"A silent mountain guide.","gives":[],"age":31,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Alexis
      Soyer","description":"A chef with a field stove.","gives":[],"age":45,"skills":["Cooking","Crafting"]},{"slot":"Friend","name":"Dot
      Malone","description":"A reporter with no paper.","gives":[],"age":30,"skills":["Salvage","Medicine"]}]}'
  refused: 0
  expect:
    /系統/求生點數: 115
    /捷徑或大型裝置/Brazier/狀態: 0.0
    /捷徑或大型裝置/Tiled Stove/狀態: 90.0
    /捷徑或大型裝置/Snare/狀態: 94.0
    /捷徑或大型裝置/Snare 2/狀態: 94.0
    /捷徑或大型裝置/Fire/位置: Widows' Park
    /捷徑或大型裝置/Fire/狀態: 100.0
- say: I check the snares, scrub myself with warm water, and roast whatever we caught for breakfast, keeping the skin. Then
    I cut six more lengths of wood, slowly, from the ground this time.
  replies:
    narrator:
    - |-
      One snare is empty. The other holds a white hare, already stiff, and you reset the loop behind it. Back in the hut you wash all over from the kettle, in sections, while Hedda takes a close interest in the calendar.

      She talks you through the skinning. The hare makes four portions, roasted on a stick with a pinch of salt over one fresh length of wood. You eat one each, with a bottle of water apiece, and wrap the other two for your bag, along with the pelt.

      The fog has brought the trees in close. You find a fallen birch and saw six lengths off it with the wrong hand. Beside it runs a line of footprints, not yours: a right boot, and a round hole like the end of a broom, going from lamp post to lamp post.

      <ActionResult>
      time: 07:30→11:30
      new: material Hare Pelt / a white winter skin
      </ActionResult>
      <minor_summary>Sam took a hare from a snare, washed, roasted it and shared half with Hedda, then cut six wood and found one-legged tracks running between the lamp posts.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"11:30"}],"gain":[{"item":"Hare","count":1,"source":"snare","who":"Sam"},{"item":"Hare
      Pelt","count":1,"source":"hare","who":"Sam"},{"item":"Wood","count":6,"source":"fallen birch","who":"Sam"}],"crafted":[{"item":"Roast
      Hare","count":4,"uses":{"Hare":1,"Salt":0.1,"Wood":1},"to":"Sam","food":"meal"}],"ate":[{"item":"Roast Hare","count":2,"who":["Sam","Hedda
      Brandt"]},{"item":"Drinking Water","count":2,"who":["Sam","Hedda Brandt"]}],"did":[{"what":"washed","who":["Sam"]}]}'
  refused: 0
  expect:
    /系統/求生點數: 135
- say: I put the fire out, buy the Perch Jig from the travel card if I can afford it, and haul Hedda and the wood to the Covered
    Market. I pay Osk his ten lengths, give Liv the hare pelt for a hat, and ask if we can stay the night.
  replies:
    narrator:
    - |-
      You kill the fire with snow and press your thumb to the travel card. There is a small noise like a ticket punch, and a perch jig is in your pocket. Hedda says that in her day it only did transfers.

      She rides to the Covered Market on top of the woodpile. Osk counts off his ten lengths, counts them again, and wipes your name from the shutter with his cuff. Liv is sitting up behind the curtain, thin and cross, two days into the tablets. She puts the hare pelt straight on her head, uncured. "There," she tells her father. "A hat."

      "The cheese stall's free," Osk says, having blown his nose. "Stay as long as you like. No charge." He looks ill at the sound of it. "For the first night."

      <ActionResult>
      time: 11:30→14:30
      place: Covered Market
      bought: Perch Jig 45
      </ActionResult>
      <minor_summary>Sam bought a perch jig, hauled Hedda to the market, paid Osk in full and gave the recovering Liv the pelt. Osk offered the cheese stall for the night.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"14:00","at":"Covered Market","who":["Sam"]},{"do":"ride","until":"14:00","at":"Covered
      Market","who":["Hedda Brandt"]},{"do":"idle","until":"14:30"}],"met":[{"name":"Liv","at":"Covered Market"}],"changed":[{"thing":"Fire","condition":0}],"transfer":[{"item":"Wood","count":10,"from":"Sam","to":"Osk"},{"item":"Hare
      Pelt","count":1,"from":"Sam","to":"Liv"}],"did":[{"what":"wore","thing":"Hare Pelt","who":["Liv"]}],"promises":[{"id":6,"paid":10,"status":"kept"}]}'
  refused: 0
  expect:
    /系統/求生點數: 90
    /捷徑或大型裝置/Fire/狀態: 0.0
- say: Over the cold hare, dinner three, I tell Hedda I am going to fish the canal tomorrow whatever she says. We need food
    and I am not Jens. I say it more harshly than I mean to, and go to bed.
  replies:
    narrator:
    - |-
      You eat the last two portions of hare at the cheese counter, with your last two bottles of water, and you say it. Hedda finishes chewing. She lays the bone down parallel to the edge of the slab.

      "No," she says. "He could swim." She does not call out the number. Later you hear the pencil, once, and then the sound of a woman turning to face a wall with a bad ankle, which takes some time.

      Osk's stove keeps the frost off your blanket. In the morning the fog has lifted and Hedda is, to all appearances, asleep. A coil of rope has been left on top of your boots, with one of Osk's tickets on it marked PAID. Osk is wearing her blanket.

      <ActionResult>
      time: 14:30→Day 5 07:30
      environment: weather=Overcast / felt=7
      dynamics: disagreement=fishing the canal / morale=48
      scene: Hedda Brandt add canal:She waits to see whether Sam comes back from the ice
      </ActionResult>
      <minor_summary>Over the third dinner Sam harshly insisted on fishing the canal. Hedda, hurt, went silent, but traded her blanket overnight for a rope and left it on Sam's boots.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"21:00"},{"do":"sleep","until":"07:30"}],"ate":[{"item":"Roast Hare","count":2,"who":["Sam","Hedda
      Brandt"]},{"item":"Drinking Water","count":2,"who":["Sam","Hedda Brandt"]}],"transfer":[{"item":"Blanket","count":1,"from":"Hedda
      Brandt","to":"Osk"}],"gain":[{"item":"Rope","count":1,"source":"bought by Hedda from Osk","who":"Sam"}],"did":[{"what":"wore","thing":"Blanket","who":["Osk"]}],"companion":[{"name":"Hedda
      Brandt","talked":"quarrel"}],"promises":[{"id":4,"paid":1}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Something Hot","description":"Sit down for it.","requirements":[{"text":"Eat a meal","target":1,"deed":"eat","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"Materials","name":"Bell
      Brass","description":"A bright offcut.","gives":[],"age":0,"skills":[]},{"slot":"Tools","name":"Bargee''s Auger","description":"Bores
      ice quickly.","gives":["Fishing+12"],"age":0,"skills":[]},{"slot":"Curio","name":"Baker''s Thumb Ring","description":"Smells
      of bread.","gives":["Cooking+12"],"age":0,"skills":[]},{"slot":"Medicine","name":"Aniseed Lozenges","description":"Calming.","gives":["stress-12"],"age":0,"skills":[]},{"slot":"Technician","name":"Riko
      Tetsu","description":"A robot mechanic.","gives":[],"age":27,"skills":["Crafting","Salvage"]},{"slot":"Survivalist","name":"Fridtjof
      Nansen","description":"Finds it rather mild.","gives":[],"age":34,"skills":["Hunting","Fishing"]},{"slot":"Steward","name":"Mrs
      Pell","description":"Housekeeper to a masked hero.","gives":[],"age":60,"skills":["Cooking","Medicine"]},{"slot":"Friend","name":"Benny
      Vox","description":"A bar pianist.","gives":[],"age":41,"skills":["Cooking","Salvage"]}]}'
  refused: 0
  expect:
    /捷徑或大型裝置/Brazier/狀態: 0.0
    /捷徑或大型裝置/Tiled Stove/狀態: 90.0
    /捷徑或大型裝置/Snare/狀態: 90.0
    /捷徑或大型裝置/Snare 2/狀態: 90.0
- say: I spread my blanket over Hedda, leave her one tin, eat the other, and go alone to the canal. I rope myself to a bollard
    far from the outfall, saw a hole and fish until mid afternoon, keeping an eye out for any trace of Jens.
  replies:
    narrator:
    - |-
      Hedda goes on being asleep while you spread your blanket over her and stand a tin by her head. Yours is carrots. You drink a mug of Osk's meltwater and walk out to the Frozen Canal.

      Roped to a bollard, you saw through a forearm's depth of black ice. The perch have not seen a lure since autumn and have forgotten what they knew: by three o'clock you have seven fish in your bag, stiff as pegs.

      Coiling the rope, you notice a green tackle box on the deck of a frozen-in barge. J. BRANDT is painted on the lid. Inside are no hooks, only a cigarette paper: "Went in, got out. Man with one foot took me to the Power Stn. Tell Hedda, No. 9 tram." You put the note in your mitten and leave the box.

      <ActionResult>
      time: 07:30→15:00
      place: Frozen Canal
      new: material Jens's Note / says he survived and was taken to the Power Station
      find: Jens survived the canal
      </ActionResult>
      <minor_summary>Sam left Hedda a blanket and a tin, caught seven fish alone at the canal, and found a note from Jens: he survived and a one-footed man took him to the Power Station.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"09:30","at":"Frozen Canal","who":["Sam"]},{"do":"work","until":"15:00","who":["Sam"]},{"do":"rest","until":"15:00","at":"Covered
      Market","who":["Hedda Brandt"]}],"transfer":[{"item":"Blanket","count":1,"from":"Sam","to":"Hedda Brandt"},{"item":"Unlabelled
      Tin","count":1,"from":"Sam","to":"Hedda Brandt"}],"ate":[{"item":"Unlabelled Tin","count":1,"who":["Sam"]}],"did":[{"what":"drank","thing":"meltwater","who":["Sam"],"at":"Covered
      Market"},{"what":"wore","thing":"Blanket","who":["Hedda Brandt"]}],"gain":[{"item":"Fish","count":7,"source":"ice fishing","who":"Sam"},{"item":"Jens''s
      Note","count":1,"source":"tackle box","who":"Sam"}],"companion":[{"name":"Hedda Brandt","thought":"It was a good rope.
      I checked every inch."}]}'
  refused: 0
  expect:
    /系統/求生點數: 144
- say: I hurry back, apologise to Hedda and hand her the note. I fry four fish for all four of us on Osk's stove, dinner four,
    and hang the other three in the smoke of his flue overnight. Then sleep.
  replies:
    narrator:
    - |-
      Hedda is at the market door, on one leg, where Liv says she has been since noon. She hears your apology out. Then she reads the cigarette paper, twice, and puts it away inside her greatcoat. "He never could spell Station," she says, and has to sit down on the sledge.

      Your two lengths of wood go into Osk's stove, and four fish go into his pan with a pinch of your salt. There is one each for you, Hedda, Osk and Liv, and all the meltwater anyone can drink. "Thirty-seven," says Hedda, loudly. Afterwards she asks for a basin and has a thorough wash, as one does before visiting.

      The other three fish hang in the flue all night. By morning they are smoked to the colour of a violin, and you take them down and pack them. Liv has her boots on. She says that if anyone is going to the Power Station, she has seen enough of this curtain.

      <ActionResult>
      time: 15:00→Day 6 07:30
      place: Covered Market
      environment: weather=Cloudy / felt=8
      dynamics: disagreement=none / morale=75
      scene: Hedda Brandt close canal:Sam came back with news of Jens
      </ActionResult>
      <minor_summary>Sam apologised and gave Hedda Jens's note; they made up. All four ate fried fish, the fourth dinner. Three fish were smoked. Liv wants to come to the Power Station.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"17:00","at":"Covered Market","who":["Sam"]},{"do":"rest","until":"21:30"},{"do":"sleep","until":"07:30"}],"transfer":[{"item":"Jens''s
      Note","count":1,"from":"Sam","to":"Hedda Brandt"}],"crafted":[{"item":"Fried Fish","count":4,"uses":{"Fish":4,"Wood":2,"Salt":0.1},"to":"Sam","food":"meal"},{"item":"Smoked
      Fish","count":3,"uses":{"Fish":3},"to":"Sam"}],"ate":[{"item":"Fried Fish","count":4,"who":["Sam","Hedda Brandt","Osk","Liv"]}],"did":[{"what":"drank","thing":"meltwater","who":["Sam","Hedda
      Brandt"]},{"what":"washed","who":["Hedda Brandt"]}],"companion":[{"name":"Hedda Brandt","talked":"closer","experience":"Sam
      brought word that Jens survived."}],"promises":[{"id":4,"paid":1}],"facts":[{"ends":7},{"about":"Hedda Brandt","fact":"Her
      brother Jens survived the canal and was taken to the Power Station."}]}'
    author:
    - '{"quests":[{"kind":"Side","name":"Lucky Dip","description":"Peaches or dog food. There is one way to know.","requirements":[{"text":"Find
      Unlabelled Tins","target":3,"deed":"gather","thing":"Unlabelled Tin"}],"advanced":[{"text":"Eat two of them","target":2,"deed":"eat","thing":"Unlabelled
      Tin"}],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""},{"kind":"Daily","name":"Behind
      the Ears","description":"You will feel like a person.","requirements":[{"text":"Wash","target":1,"deed":"wash","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"Materials","name":"Lamp
      Wick","description":"A cotton roll.","gives":[],"age":0,"skills":[]},{"slot":"Tools","name":"Lineman''s Pliers","description":"Insulated
      grips.","gives":["Crafting+10","Salvage+6"],"age":0,"skills":[]},{"slot":"Curio","name":"Thaw Globe","description":"A
      snow globe where it is spring.","gives":["Farming+15"],"age":0,"skills":[]},{"slot":"Medicine","name":"Stoker''s Tonic","description":"Tastes
      of iron.","gives":["fatigue-15"],"age":0,"skills":[]},{"slot":"Technician","name":"Hertha Ayrton","description":"Understands
      arc lamps.","gives":[],"age":45,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Tundra Jack","description":"A
      square-jawed trapper.","gives":[],"age":40,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Madame Aubin","description":"Makes
      feasts from nothing.","gives":[],"age":50,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Mei Su","description":"A
      retired villainess.","gives":[],"age":28,"skills":["Medicine","Cooking"]}]}'
  refused: 0
  expect:
    /系統/求生點數: 166
    /捷徑或大型裝置/Brazier/狀態: 0.0
    /捷徑或大型裝置/Tiled Stove/狀態: 90.0
    /捷徑或大型裝置/Snare/狀態: 90.0
    /捷徑或大型裝置/Snare 2/狀態: 90.0
- say: Liv can come, and I promise Osk to have her home in three days. I lend her my mittens. First we rummage under the stalls
    for tins, then the three of us set off for the Power Station, eating the smoked fish on the way.
  replies:
    narrator:
    - |-
      "Day 9," says Osk, and chalks it on the shutter. He looks the other way while Liv shows you which stalls he has not got round to: four tins, which go in your bag. She pulls on your mittens and takes half the sledge rope.

      It is five hours, with your hands up inside the poncho. At the gasworks the three of you eat a smoked fish each. Then the snow turns to slush, and there is a hum you feel in your teeth.

      A long, stooped man is barrowing coal across the Power Station yard. He puts the barrow down. "You're late," says Jens Brandt, not steadily. Hedda gets off the sledge and hits him with her pipe, and then holds on. In the doorway behind them a small old man with a broom handle for a left shin consults his watch. "Visitors," says Otto Tamm. "Can any of them shovel?"

      <ActionResult>
      time: 07:30→14:00
      place: Power Station
      new: person Jens Brandt / Hedda's brother / role=stoker / looks=long, stooped / manner=sheepish / age=57
      new: person Otto Tamm / the man who lights the lamps / role=engineer / looks=small, wooden leg / manner=punctual / age=68
      </ActionResult>
      <minor_summary>Liv joined, wearing Sam's mittens; Sam promised to have her home by day 9. They found four tins and reached the Power Station, where Hedda was reunited with Jens and they met Tamm.</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"Liv","age":24,"about":"Osk''s daughter"}],"steps":[{"do":"work","until":"08:30"},{"do":"travel","until":"13:30","at":"Power
      Station","who":["Sam","Liv"]},{"do":"ride","until":"13:30","at":"Power Station","who":["Hedda Brandt"]},{"do":"idle","until":"14:00"}],"met":[{"name":"Jens
      Brandt","at":"Power Station"},{"name":"Otto Tamm","at":"Power Station"}],"gain":[{"item":"Unlabelled Tin","count":4,"source":"under
      the stalls","who":"Sam"}],"transfer":[{"item":"Felt Mittens","count":1,"from":"Sam","to":"Liv"}],"did":[{"what":"wore","thing":"Felt
      Mittens","who":["Liv"]}],"ate":[{"item":"Smoked Fish","count":3,"who":["Sam","Hedda Brandt","Liv"]}],"promises":[{"what":"bring
      Liv home","by":"Sam","to":"Osk","due":"day 9"}],"companion":[{"name":"Hedda Brandt","thought":"Alive, and he needs a
      haircut.","experience":"Found Jens alive."}]}'
  refused: 0
  expect:
    /系統/求生點數: 197
- say: I ask Tamm to take me on as apprentice lamplighter in exchange for board. I shovel and learn the switchboard until
    the evening of day 7, cook both dinners, and have a hot shower if there is one. Hedda rests with Jens, and Liv can scavenge
    for wire.
  replies:
    narrator:
    - |-
      Tamm looks at your hands and says board is potatoes. You shovel until six, then boil five of his potatoes and open two of your tins, both stew, for the five of you. At nine he throws thirty-one switches, one street at a time. "In case anyone's walking home," he says. You sleep against the boiler wall.

      Next morning your two bags of oats make porridge for you, Hedda and Liv. The day is fuses, gauges and being told not to touch that, with one of Tamm's potatoes each for the three of you at noon, and all the water you want from the condenser tap. Liv comes back from the cable gallery with four coils of wire and keeps a torch battery she found. The stokers' shower is rust-brown and gloriously hot, and you stay in it until your fingers pleat.

      The second dinner is ten more of Tamm's potatoes, baked on the shovel, two each. "Thirty-five," says Hedda, who has been cutting Jens's hair. At nine Tamm stands back from the board and nods at the switch marked DEPOT, NO. 9 LINE. It takes both your hands. Far off, a string of lights goes up the hill.

      <ActionResult>
      time: 14:00→Day 7 21:15
      new: skill Lamplighting / working the city's switchboard
      new: food Potato / from Tamm's cellar
      environment: felt=18
      </ActionResult>
      <minor_summary>Tamm took Sam on as apprentice for board. Sam shovelled, showered, cooked two dinners and lit the number 9 line. Liv found wire and a battery. Tamm lights the lamps in case anyone is walking home.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"18:00"},{"do":"rest","until":"22:00"},{"do":"sleep","until":"07:00"},{"do":"work","until":"17:00","who":["Sam","Liv"]},{"do":"rest","until":"17:00","who":["Hedda
      Brandt"]},{"do":"rest","until":"21:15"}],"gain":[{"item":"Potato","count":18,"source":"Tamm''s board","who":"Sam"},{"item":"Wire","count":4,"source":"cable
      gallery","who":"Liv"},{"item":"Battery","count":1,"source":"cable gallery","who":"Liv"}],"crafted":[{"item":"Porridge","count":3,"uses":{"Oats":2},"to":"Sam"}],"ate":[{"item":"Potato","count":15,"who":["Sam","Hedda
      Brandt","Liv","Jens Brandt","Otto Tamm"]},{"item":"Unlabelled Tin","count":2,"who":["Sam","Hedda Brandt","Liv","Jens
      Brandt","Otto Tamm"]},{"item":"Porridge","count":3,"who":["Sam","Hedda Brandt","Liv"]},{"item":"Potato","count":3,"who":["Sam","Hedda
      Brandt","Liv"]}],"did":[{"what":"drank","thing":"condenser tap"},{"what":"washed","who":["Sam"]}],"promises":[{"id":4,"paid":2}],"companion":[{"name":"Liv","thought":"Nobody
      here has once told me to wrap up."}],"facts":[{"about":"Otto Tamm","fact":"Took Sam on as apprentice lamplighter, for
      board."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Coal Dust","description":"You will feel like a person.","requirements":[{"text":"Wash","target":1,"deed":"wash","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"Materials","name":"Mica
      Sheet","description":"A stove window.","gives":[],"age":0,"skills":[]},{"slot":"Tools","name":"Fireman''s Rake","description":"Long
      and black.","gives":["Salvage+14"],"age":0,"skills":[]},{"slot":"Curio","name":"Nine O''Clock Watch","description":"Right
      once a night.","gives":["Crafting+12"],"age":0,"skills":[]},{"slot":"Medicine","name":"Blister Plasters","description":"A
      flat tin of them.","gives":["dressing","pain-10"],"age":0,"skills":[]},{"slot":"Technician","name":"Doc Dynamo","description":"A
      reformed inventor.","gives":[],"age":52,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Anja Roe","description":"A
      downed bush pilot.","gives":[],"age":37,"skills":["Hunting","Salvage"]},{"slot":"Steward","name":"Innkeeper Wen","description":"Fed
      a whole dungeon.","gives":[],"age":42,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Baucis","description":"Never
      turned away a guest.","gives":[],"age":70,"skills":["Cooking","Medicine"]}]}'
  refused: 0
  expect:
    /系統/求生點數: 214
    /捷徑或大型裝置/Brazier/狀態: 0.0
    /捷徑或大型裝置/Tiled Stove/狀態: 90.0
    /捷徑或大型裝置/Snare/狀態: 90.0
    /捷徑或大型裝置/Snare 2/狀態: 90.0
- say: After a night's sleep I borrow ten potatoes from Tamm, to repay in fish, and leave him my saw as a pledge. Hedda should
    stay here with Jens for now. Liv and I walk back to the market, and I hand her over to Osk along with my coal, and ask
    for my mittens back.
  replies:
    narrator:
    - |-
      In the morning Tamm enters it in the station log: ten potatoes out, five fish to come, one saw held. He hangs the saw on a nail. Hedda, walking almost evenly, says she will stay, but that the dinners are merely postponed. She sees that you and Liv each get a hot potato from the station pot and a long drink at the tap.

      The empty sledge makes good time. Liv talks for five hours, mainly about turbines.

      Osk is outside the market, sweeping a piece of pavement that is already swept. "A day early," he says, and inspects his daughter for damage. He accepts your three lumps of coal like eggs. Liv pulls off the mittens, and you put them on still warm; then she pushes two of her coils of wire into your bag. "Rent," she says. She is staying home, for now, and says the last two words towards her father.

      <ActionResult>
      time: 21:15→Day 8 13:30
      place: Covered Market
      </ActionResult>
      <minor_summary>Sam borrowed ten potatoes against five fish, pledging the saw. Hedda stayed with Jens. Sam brought Liv home early, gave Osk the coal, and got back the mittens and two wire.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"sleep","until":"07:00"},{"do":"idle","until":"08:00"},{"do":"travel","until":"13:00","at":"Covered
      Market","who":["Sam","Liv"]},{"do":"idle","until":"13:30","who":["Sam","Liv"]},{"do":"rest","until":"13:30","at":"Power
      Station","who":["Hedda Brandt"]}],"gain":[{"item":"Potato","count":10,"source":"borrowed from Tamm","who":"Sam"},{"item":"Potato","count":2,"source":"station
      pot","who":"Sam"}],"ate":[{"item":"Potato","count":2,"who":["Sam","Liv"]}],"transfer":[{"item":"Saw","count":1,"from":"Sam","to":"Otto
      Tamm"},{"item":"Coal","count":3,"from":"Sam","to":"Osk"},{"item":"Felt Mittens","count":1,"from":"Liv","to":"Sam"},{"item":"Wire","count":2,"from":"Liv","to":"Sam"}],"did":[{"what":"drank","who":["Sam","Liv"],"at":"Power
      Station"},{"what":"wore","thing":"Felt Mittens","who":["Sam"]}],"companion":[{"name":"Liv","gone":"left"}],"promises":[{"id":10,"status":"kept"},{"what":"five
      fish for ten potatoes; saw held as pledge","by":"Sam","to":"Otto Tamm","owed":5}]}'
    author:
    - '{"quests":[],"goods":[{"slot":"Materials","name":"Barge Pitch","description":"Seals anything.","gives":[],"age":0,"skills":[]},{"slot":"Tools","name":"Canal
      Gaff","description":"A hook on an ash pole.","gives":["Fishing+11"],"age":0,"skills":[]},{"slot":"Curio","name":"Lost
      Property Tag","description":"Things turn up near it.","gives":["Salvage+16"],"age":0,"skills":[]},{"slot":"Medicine","name":"Mustard
      Rub","description":"For aching legs.","gives":["fatigue-18"],"age":0,"skills":[]},{"slot":"Technician","name":"Gus Ferro","description":"A
      submarine mechanic.","gives":[],"age":48,"skills":["Crafting","Salvage"]},{"slot":"Survivalist","name":"Han Seol","description":"A
      low-ranked hunter.","gives":[],"age":27,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Hestia","description":"Keeps
      the fire in.","gives":[],"age":40,"skills":["Cooking","Building"]},{"slot":"Friend","name":"Koharu Ito","description":"A
      bathhouse keeper.","gives":[],"age":29,"skills":["Medicine","Cooking"]}]}'
  refused: 0
  expect:
    /捷徑或大型裝置/Brazier/狀態: 0.0
    /捷徑或大型裝置/Tiled Stove/狀態: 90.0
    /捷徑或大型裝置/Snare/狀態: 90.0
    /捷徑或大型裝置/Snare 2/狀態: 90.0
- say: I try to hire Hestia from the card, whatever she costs. Then I rig a snow melter on Osk's flue out of my wire and a
    market gutter as a present, fill three bottles, eat two baked potatoes and turn in.
  replies:
    narrator:
    - |-
      The card thinks about it and shows INSUFFICIENT FARE. For a moment there is a smell of new bread, and then there isn't.

      You wrench down four lengths of zinc gutter, scrap metal now, and spend three hours bending them round Osk's flue, lashed with both your coils of wire. Liv holds the ladder and corrects you. Snow goes in at the top; after a pause, water comes out at the bottom. Osk looks the snow melter over for somewhere to put a price ticket, and settles for shaking your hand.

      You fill three bottles for your bag and drink from the spout. Two of your potatoes bake in the ashes, and you eat them with a pinch of salt. At nine the lamps come on, the number 9 line a little ahead of its turn, and you sleep in the cheese stall until the glass roof goes grey.

      <ActionResult>
      time: 13:30→Day 9 07:00
      environment: felt=9
      </ActionResult>
      <minor_summary>Sam could not afford Hestia, built Osk a snow melter from gutter and wire, filled three bottles, ate two potatoes and slept at the market.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"17:30","who":["Sam"]},{"do":"rest","until":"21:30","who":["Sam"]},{"do":"sleep","until":"07:00","who":["Sam"]}],"gain":[{"item":"Scrap
      Metal","count":4,"source":"market gutter","who":"Sam"}],"built":[{"name":"Snow Melter","uses":{"Scrap Metal":4,"Wire":2},"at":"Covered
      Market","who":"Sam","about":"on Osk''s flue, a present to him"}],"crafted":[{"item":"Drinking Water","count":3,"to":"Sam"}],"ate":[{"item":"Potato","count":2,"who":["Sam"]}],"lose":[{"item":"Salt","count":0.1}],"did":[{"what":"drank","who":["Sam"]}]}'
    author:
    - '{"quests":[{"kind":"Main","name":"The Whole Line","description":"You cannot plan around what you have not seen.","requirements":[{"text":"Explore
      Widows'' Park","target":1,"deed":"explore","thing":"Widows'' Park"},{"text":"Visit the Palm House","target":1,"deed":"visit","thing":"Palm
      House"}],"advanced":[{"text":"Visit Radio Hill","target":1,"deed":"visit","thing":"Radio Hill"}],"prize":{"name":"Inspector''s
      Field Glasses","description":"Once used on fare dodgers.","gives":["Foraging+8"]},"gift":{"name":"Cardamom Buns","description":"Somehow
      still warm.","gives":[]},"scene":"Liv admits she was afraid she would never leave the market, and starts a map of her
      own."},{"kind":"Daily","name":"One More Corner","description":"There is always a corner that you missed.","requirements":[{"text":"Explore
      somewhere","target":1,"deed":"explore","thing":""}],"advanced":[],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[{"slot":"Materials","name":"Butcher''s
      Twine","description":"A greasy ball.","gives":[],"age":0,"skills":[]},{"slot":"Tools","name":"Rose Secateurs","description":"Well
      oiled.","gives":["Foraging+9"],"age":0,"skills":[]},{"slot":"Curio","name":"Harbour Bell Charm","description":"Rings
      near fish.","gives":["Fishing+16"],"age":0,"skills":[]},{"slot":"Medicine","name":"Linden Syrup","description":"For
      long nights.","gives":["stress-14"],"age":0,"skills":[]},{"slot":"Technician","name":"Artificer Qiu","description":"Banished
      for tinkering.","gives":[],"age":36,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Ullr","description":"An
      archer of the snows.","gives":[],"age":40,"skills":["Hunting","Fishing"]},{"slot":"Steward","name":"Sachi Oda","description":"A
      stern dormitory cook.","gives":[],"age":47,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Mary Seacole","description":"A
      nurse and hotelier.","gives":[],"age":50,"skills":["Medicine","Cooking"]}]}'
  refused: 0
  expect:
    /系統/求生點數: 325
    /捷徑或大型裝置/Brazier/狀態: 0.0
    /捷徑或大型裝置/Tiled Stove/狀態: 90.0
    /捷徑或大型裝置/Snare/狀態: 90.0
    /捷徑或大型裝置/Snare 2/狀態: 90.0
    /捷徑或大型裝置/Snow Melter/位置: Covered Market
    /捷徑或大型裝置/Snow Melter/狀態: 100.0
- say: I eat a tin, walk to Widows' Park to check the old snares, and then follow the one-legged tracks to see where Tamm
    goes. If I find a sheltered spot I hide three potatoes there for whoever is walking home.
  replies:
    narrator:
    - |-
      The tin is plums. Two hours on, in Widows' Park, a fox has had whatever was in the first snare, but the second holds a hare, frozen hard. You bag it and set both loops again.

      Tamm's tracks are old dimples now, and you lose and find them over most of the park. He has stopped at every lamp to wipe the glass. Behind the yews they turn in at a small brick chapel you never knew was there, dry inside, with a bench. On the wall is a plaque to an Elsa Tamm, and under it a jam jar of rosehip twigs. From the door you can see exactly one street lamp.

      You drink a bottle of water on the bench. Then you put three potatoes in the poor box, where the mice cannot get them, and leave the lid a little proud so that someone will look.

      <ActionResult>
      time: 07:00→12:00
      place: Yew Chapel
      new: place Yew Chapel / a small brick chapel with a plaque to Elsa Tamm / near=Widows' Park / hours=0.5 / roof=yes
      </ActionResult>
      <minor_summary>Sam took a hare from the snares, followed Tamm's tracks to a chapel with a plaque to Elsa Tamm, and left three potatoes in its poor box.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"09:15","at":"Widows'' Park","who":["Sam"]},{"do":"work","until":"11:00","who":["Sam"]},{"do":"travel","until":"11:30","at":"Yew
      Chapel","who":["Sam"]},{"do":"rest","until":"12:00","who":["Sam"]}],"ate":[{"item":"Unlabelled Tin","count":1,"who":["Sam"]},{"item":"Drinking
      Water","count":1,"who":["Sam"]}],"gain":[{"item":"Hare","count":1,"source":"snare","who":"Sam"}],"transfer":[{"item":"Potato","count":3,"from":"Sam","to":"Yew
      Chapel"}],"did":[{"what":"explored","at":"Widows'' Park","who":["Sam"]}]}'
    author:
    - '{"quests":[{"kind":"Side","name":"Against the Blizzard","description":"There will be a day when you cannot go out.","requirements":[{"text":"Gather
      Wood","target":10,"deed":"gather","thing":"Wood"}],"advanced":[{"text":"Make Smoked Fish","target":4,"deed":"craft","thing":"Smoked
      Fish"}],"prize":{"name":"","description":"","gives":[]},"gift":{"name":"","description":"","gives":[]},"scene":""}],"goods":[]}'
  refused: 0
  expect:
    /系統/求生點數: 365
