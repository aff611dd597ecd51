# A model-written game, with model-labelled expectations.
# The books are as they came, but that turn 7 says that the office was `found` standing.
name: survival6en
world: survival
lang: en
seed: 944303207
setup:
  setting:
    setting: |
      world: survival
      title: Salar de Santa Rita
      blurb: You followed a landing light down onto a salt flat where nobody has lived for twenty years, and now your propeller is kindling and the frost is coming. In the hold is a bag of letters for the dead mining camp on the shore, all postmarked last week.
      without: {skies: [drizzle, downpour, storm, fog], quests: [put_down_roots, harvest_day]}
    items: |
      - {id: wood, name: Tola Brushwood}
      - {id: fibre, name: Ichu Grass}
      - {id: biscuit, name: Aviator's Biscuit}
      - {id: antibiotics, name: Quinine and Aspirin}
      - {id: yareta, name: Dried Yareta, weight: 1}
      - {id: silver_ore, name: Ruby Silver Ore, weight: 0.8}
      - id: cactus_fruit
        name: Pasacana Fruit
        kind: food
        weight: 0.2
        food: {fullness: 12, carbs: 150, nitrogen: 0, vitamins: 10, water: 12, keeps: 5, tasty: true}
      - id: chuno
        name: Freeze-Dried Potatoes
        aliases: [chuno]
        kind: food
        weight: 0.2
        food: {fullness: 25, carbs: 320, water: 0, vitamins: 1, keeps: 3000}
      - id: stew
        name: Viscacha Stew
        kind: food
        food: {fullness: 45, carbs: 520, nitrogen: 6, water: 15, keeps: 2, tasty: true}
      - id: goggles
        name: Slit Salt Goggles
        kind: tool
        weight: 0.1
        bonus: {perception: 10, foraging: 5}
      - {id: poncho, name: Mailbag Poncho, kind: clothing, weight: 1.5, warmth: 8}
      - {id: shift_book, name: Crane's Shift Book, kind: curio}
    places: |
      - id: wreck
        name: The Wreck
        about: Your Potez 25 kneels at the edge of the salt, one wing propped on a tola bush. Beside your wheel ruts runs a second, older pair.
        yields: [cloth, wire, scrap, wood, salt]
        paths: {spring: 1, slope: 1, flats: 2}
        roof: true
        danger: 5
        site: 10
      - id: spring
        name: Widow's Eye Spring
        about: Sweet water wells through a green cushion of bog, and wears a lid of ice until nine. Nineteen tin mugs hang on a rail.
        yields: [water, greens, fibre, clay, stone]
        paths: {camp: 1}
        water: true
        danger: 5
        site: 12
      - id: slope
        name: Cactus Slope
        about: Viscachas doze beneath giant cacti that the miners used as telegraph poles. The flesh has grown over the insulators.
        yields: [cactus_fruit, wood, stone, flint, meat]
        danger: 12
      - id: camp
        name: Santa Rita Camp
        about: One adobe street, its doors taken for firewood. Only the telegraph office has a roof, and somebody has swept its step.
        yields: [chuno, plank, glass, brick]
        paths: {mine: 2}
        roof: true
        danger: 15
        site: 16
        degrees: 2
      - id: flats
        name: The White Mile
        about: Salt hexagons tick as they warm. A row of oil drums marks a runway, their soot fresh though the wicks have rotted.
        yields: [salt, scrap, bone]
        paths: {lagoon: 2}
        danger: 20
        site: 1
        degrees: 4
      - id: lagoon
        name: Red Lagoon
        about: Flamingos freeze into the brine each night and wait for the sun to let them go. Varenne's aeroplane stands among them, its cockpit neatly covered.
        yields: [egg, meat, wire, cloth]
        paths: {pass: 3}
        danger: 30
        site: 4
      - id: mine
        name: Number Four Gallery
        about: Warm air breathes from the adit. Sixty paces in stands a brick wall, with the mortar smoothed from this side.
        yields: [silver_ore, scrap, charcoal, plank]
        paths: {pass: 3}
        roof: true
        danger: 45
        degrees: 5
      - id: pass
        name: Postman's Pass
        about: Far below, a thread of train smoke crosses the desert on Thursdays. A man in a flying coat sits against the cairn, arms folded around an oilcloth parcel.
        yields: [yareta, stone, hide, herbs]
        mountain: true
        danger: 50
        site: 2
    climate: |
      seasons:
        - {id: autumn, name: Dry Autumn, temperature: 9, first_light: 6, light_hours: 12}
        - id: winter
          name: White Wind Winter
          temperature: 0
          first_light: 7
          light_hours: 11
          freezing: true
          harsh: true
        - {id: spring, name: Windy Spring, temperature: 10, first_light: 6, light_hours: 12}
        - {id: summer, name: Burning Summer, temperature: 18, first_light: 6, light_hours: 13}
      skies:
        - {id: sunny, name: Hard Sun, degrees: 5, often: 12}
        - {id: dust, name: Salt Wind, follows: [sunny], degrees: -3, often: 2, dim: true}
    start: |
      place: wreck
      opening: |-
        The engine ticks as it cools. You hang in your straps, {name}, twelve thousand feet up and two hundred miles off the mail route, looking at what is left of the propeller. There was a landing light here in the dust storm. You would swear to it before any inquiry.

        Now there is only salt, and a sun that has already split your lip. When it sets, your canteen will freeze solid. You need brushwood for a fire and something to stop the wind; a smear of green an hour off may mean water.

        One mailbag has burst. Its letters are all for Santa Rita, a mine that closed in 1911, and all postmarked last week. Among them lies a brass telegraph sounder, joined to nothing.

        It begins to click. MAIL TWENTY YEARS LATE STOP BUILD FIRE STOP LAST PILOT DID NOT LISTEN STOP
      premise: The Puna de Atacama, autumn 1931. The player is a mail pilot, lured down beside a dead silver camp on the route where their friend Emile Varenne vanished last year.
      tone: Spare, dry and watchful. Dwell on glare, thin air and cold. The dead are courteous and never seen. The sounder speaks in telegrams.
      counter: telegraph sounder
      bag: {biscuit: 3, water: 3, flint: 1, bandage: 1}
      gear: [jacket, boots, knife]
      hour: 11
      season: autumn
      sky: sunny
      companion:
        name: Inés Quiroga
        portrayal: A flight mechanic of thirty-four who counts bolts when frightened. She asked for this route and will not say why. Wants to reach the mine more than she wants rescue.
        greeting: '{name}, your mechanic, crawls from the hold, reads one envelope and buttons it into her overalls.'
        skills: {crafting: 15, building: 10}
        scenes:
          - theme: Father
            text: The company wrote that her father drew his pay at Santa Rita and ran off. They enclosed his signed receipt. He could not write.
          - theme: The letter
            text: The envelope is in her own childhood hand. She wrote it at fourteen and burned it in the kitchen stove.
      pet:
        name: Franco
        kind: terrier
        greeting: '{name}, the airfield terrier, climbs out of the parcels and wags at somebody who is not there.'
    recipes: |
      - id: stew
        needs: {meat: 1, chuno: 2, water: 1}
        skill: cooking
        minutes: 90
        makes: 2
        fire: true
      - {id: goggles, needs: {scrap: 1, cloth: 1}, minutes: 45}
      - {id: poncho, needs: {cloth: 3, fibre: 2}, minutes: 120, complex: true}
      - {id: charcoal, needs: {yareta: 1}, makes: 3, fire: true}
    works: |
      - id: still
        name: Windscreen Still
        about: Brine sweats under glass and drips down a length of fuel line.
        needs: {glass: 2, scrap: 2, clay: 1}
        hours: 4
        gives: {water: 2}
      - id: stove
        name: Cowling Stove
        about: An engine cowling packed in stones, which hold the heat until dawn.
        needs: {scrap: 3, stone: 4, clay: 2}
        hours: 5
        fire: true
        warmth: 12
        comfort: 8
      - id: pirca
        name: Wing-Roofed Hut
        about: A herder's ring of stones with POSTALE written across its ceiling.
        needs: {stone: 6, cloth: 3, wire: 1}
        hours: 8
        roof: true
        warmth: 8
        comfort: 14
      - id: heliograph
        name: Great Heliograph
        about: Window panes backed with Santa Rita's silver, shuttered by aileron cable. From the pass it could reach the Thursday train.
        needs: {glass: 4, silver_ore: 3, plank: 4, wire: 3}
        hours: 18
        difficulty: 70
    farm: |
      animals: [{id: tinamou, name: Puna Tinamou, place: spring, product: egg, cycle: 3}]
    quests: |
      - id: first_frost
        name: Before the Frost
        kind: main
        about: FIRE FIRST STOP THEN WATER STOP DEAD PILOTS DELIVER NOTHING STOP
        goals: [{do: build, thing: campfire}, {do: visit, thing: spring}]
      - id: dead_letters
        name: Dead Letters
        kind: main
        about: DELIVER TO SANTA RITA STOP ADDRESSEES AT NUMBER FOUR STOP YOUR FRIEND LEFT WORD AT LAGOON STOP
        goals: [{do: explore, thing: camp}, {do: explore, thing: mine}, {do: explore, thing: lagoon}]
      - id: nineteen
        name: Nineteen Names
        kind: main
        about: FIND BOOK AT PASS STOP BUILD MIRROR STOP SEND THEIR NAMES THEN YOURS STOP
        goals: [{do: explore, thing: pass}, {do: build, thing: heliograph}]
      - id: kit
        name: Misuse of the Mails
        about: CUTTING OF MAILBAGS AUTHORISED STOP COVER YOUR EYES ALSO STOP
        goals: [{do: craft, thing: poncho}, {do: craft, thing: goggles}]
      - id: supper
        name: Night Shift Supper
        about: HAVE NOT SMELLED STEW SINCE 1911 STOP
        goals: [{do: craft, thing: stew}]
        advanced: [{do: build, thing: stove}]
    encounters: |
      - id: letters
        place: wreck
        text: 'You gather the spilled letters and sort them from habit. There are nineteen addressees, and every envelope is marked in a different hand: why do you not write? The sounder clicks BRING THEM TO MY OFFICE.'
        gives: {cloth: 2}
        points: 5
      - id: office
        place: camp
        once_met: letters
        text: 'The telegraph wire was cut from inside the manager''s house. On the desk lies a form signed Eulalia Mamani: FALL IN NUMBER FOUR, MEN ALIVE, SEND DIGGERS. In your bag, the sounder finishes her signature before you do.'
        points: 10
      - id: wall
        place: mine
        once_met: office
        text: 'Chalked on the wall is an order from A. Crane: gallery empty, seal it. You push the letters through a gap, and one by one they are taken. Under them someone has pencilled: Have the book, trying the aeroplane, Varenne.'
        gives: {silver_ore: 2}
        points: 15
      - id: log
        place: lagoon
        once_met: wall
        text: Varenne's log is dry beneath the cockpit cover. She lights the drums, he wrote; she froze on the pass with that message, and will call down pilots until it is sent. Whoever you are, get out now; I am walking up with the book.
        gives: {compass: 1}
        points: 15
      - id: varenne
        place: pass
        once_met: log
        text: 'You ease the parcel from your friend''s arms. The shift book lists nineteen men down and none up, and beside them Crane''s sum: digging would cost more than the seam was worth. I AM SORRY ABOUT HIM, the sounder clicks, very slowly, HE NEEDED ONLY A MIRROR.'
        gives: {shift_book: 1}
        points: 30
      - id: crust
        place: flats
        text: The crust gives way and takes your leg to the knee. The edges cut like crockery, and the brine finds every cut.
        wound: light
      - id: cache
        place: spring
        text: Beneath a flat stone you find a herder's jar of dried potatoes. Custom says to leave something, so you leave a stamp.
        gives: {chuno: 3}
      - id: puma
        place: slope
        from_day: 3
        text: A puma lifts its head from a vicuña and considers you. Then it looks just behind your shoulder, flattens its ears and leaves you the kill.
        gives: {meat: 2, hide: 1}
      - id: beacon
        from_day: 5
        text: 'Far off you hear an engine: the next mail. Out on the salt the first drum flickers alight, and you shout at the sounder until it goes dark again.'
        points: 10
  name: ''
  background: ranger
  company: alone
  party: []
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: 'I unbuckle, climb down and go through the plane for anything useful. Then I tap on the sounder with my fingernail:
    WHO ARE YOU.'
  replies:
    narrator:
    - |-
      The drop from the cockpit is four feet, and it leaves you breathing like a man at the top of a stair. You work from nose to tail. Three lengths of doped cloth come off the broken wing; two of bracing wire come out after them, and two plates of cowling, hot on top and cold beneath.

      Under the seat are your company flare pistol, with one red cartridge, and a half-litre flask of cognac that a mechanic in Mendoza hid there and forgot. You take both. The compass has bled its spirit over the floor.

      The sounder lets you finish tapping. A TELEGRAPHIST STOP IGNACIO PAZ SANTA RITA OFFICE STOP NOT YET RELIEVED STOP. Then, after a pause: YOUR FIST IS WORSE THAN THE FRENCHMANS STOP

      <ActionResult>
      time: 11:00→12:15
      new: tool Flare Pistol / Company signal pistol with one red cartridge
      new: food Flask of Cognac / Half a litre, hidden by a Mendoza mechanic / gives=stress-10
      new: person Ignacio Paz / The unseen telegraphist of Santa Rita, who speaks through the sounder / role=dead telegraphist / manner=dry, courteous
      </ActionResult>
      <minor_summary>Sam stripped the wreck of three cloth, two wire and two scrap plates, and found a flare pistol with one cartridge and a flask of cognac. The sounder named itself Ignacio Paz, telegraphist of Santa Rita, not yet relieved, and mentioned a Frenchman.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"12:15"}],"gain":[{"item":"Cloth","count":3,"source":"wing","who":"Sam"},{"item":"Wire","count":2,"source":"wing","who":"Sam"},{"item":"Scrap
      Metal","count":2,"source":"cowling","who":"Sam"},{"item":"Flare Pistol","count":1,"source":"cockpit","who":"Sam"},{"item":"Flask
      of Cognac","count":1,"source":"cockpit","who":"Sam"}]}'
  refused: 0
  expect:
    /inventions/people/Ignacio Paz/row/stays: wreck
    /攜帶物品/Cloth/數量: 3
    /攜帶物品/Cloth/已用: 0.0
    /攜帶物品/Wire/數量: 2
    /攜帶物品/Wire/已用: 0.0
    /攜帶物品/Scrap Metal/數量: 2
    /攜帶物品/Scrap Metal/已用: 0.0
    /攜帶物品/Flare Pistol/數量: 1
    /攜帶物品/Flare Pistol/已用: 0.0
    /攜帶物品/Flask of Cognac/數量: 1
    /攜帶物品/Flask of Cognac/已用: 0.0
    /系統/當前時間: '12:15'
- say: I spend the afternoon cutting brushwood and hauling stones, lay a fire in the lee of the fuselage, and rig the empty
    mailbags from the wing as a windbreak. A biscuit and some water at sundown.
  replies:
    narrator:
    - |-
      The tola is all resin and elbows. By four you have cut nine bundles. Stones are scarcer; you find three, far apart along the old wheel ruts, and each is already black on one side.

      You empty two mailbags into the cockpit and hang them from the lower wing with one length of wire, heaping salt on the hems. Behind them you set the stones, lay three bundles, and strike the flint until the resin spits.

      The sun goes like a lamp carried out of a room. You eat one biscuit and drink one bottle of water, with needles of ice already in its neck. ADEQUATE STOP, says the sounder. IF ANYONE ASKS TO SHARE FIRE SAY YES STOP DO NOT TURN ROUND STOP

      <ActionResult>
      time: 12:15→18:30
      new: structure Mailbag Windbreak / Two mailbags wired to the lower wing / gives=warmth+2
      </ActionResult>
      <minor_summary>Sam cut nine bundles of tola, built a campfire and a mailbag windbreak at the wreck, and had a biscuit and water. Paz advised sharing the fire with anyone who asks, without turning round.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"18:00"},{"do":"rest","until":"18:30"}],"gain":[{"item":"Tola Brushwood","count":9,"source":"cut","who":"Sam"},{"item":"Stone","count":3,"source":"wheel
      ruts","who":"Sam"}],"built":[{"name":"Campfire","uses":{"Tola Brushwood":3,"Stone":3}},{"name":"Mailbag Windbreak","uses":{"Wire":1}}],"ate":[{"item":"Aviator''s
      Biscuit","count":1},{"item":"Fresh Water","count":1}]}'
  refused: 0
  expect:
    /攜帶物品/Aviator's Biscuit/數量: 2
    /攜帶物品/Fresh Water/數量: 2
    /攜帶物品/Wire/數量: 1
    /攜帶物品/Tola Brushwood/數量: 6
    /攜帶物品/Tola Brushwood/已用: 0.0
    /系統/當前時間: '18:30'
    /捷徑或大型裝置/Campfire/位置: The Wreck
    /捷徑或大型裝置/Mailbag Windbreak/位置: The Wreck
- say: I pour a capful of cognac and set it behind me for whoever comes, take a swig myself, and promise Paz I will deliver
    his mail to Santa Rita by day 4. Then I sleep till dawn, feeding the fire when the cold wakes me.
  replies:
    narrator:
    - |-
      The swig finds the split in your lip. You put the capful on the salt behind you. BY DAY FOUR STOP ENTERED IN THE BOOK STOP, says Paz.

      The cold wakes you three times, and each time you push a bundle into the fire. The third time, an old man's voice at your back says, "Con permiso," and the mailbags sag a little, as if leaned on. Someone smells of lamp carbide. Someone sighs.

      At dawn the cap is dry and set neatly upside down. Under it is a Bolivian silver coin, dated 1908. There are no tracks in the frost.

      <ActionResult>
      time: 18:30→Day 2 06:30
      new: material Silver Boliviano / A coin of 1908, left by a night guest
      </ActionResult>
      <minor_summary>Sam promised Paz to deliver the mail to Santa Rita by day 4, drank a swig of cognac and left a capful out. Three bundles were burned overnight. An unseen miner shared the fire and left a silver coin.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"20:00"},{"do":"sleep","until":"06:30"}],"gain":[{"item":"Silver Boliviano","count":1,"source":"night
      guest","who":"Sam"}],"lose":[{"item":"Tola Brushwood","count":3},{"item":"Flask of Cognac","count":0.1}],"ate":[{"item":"Flask
      of Cognac","count":0.1}],"promises":[{"what":"Deliver the mail to Santa Rita","by":"Sam","to":"Ignacio Paz","due":"day
      4"}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Walk the Line","description":"REPORT ON SURROUNDINGS REQUIRED STOP","requirements":[{"text":"Explore
      any place","target":1,"deed":"explore","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Cardon Boards","description":"Light,
      pitted cactus wood.","gives":[]},{"slot":"Tools","name":"Lineman''s Pliers","description":"Worn bright at the jaws.","gives":["Crafting+6","Building+4"]},{"slot":"Curio","name":"Paymaster''s
      Watch","description":"Stopped, and always warm.","gives":["warmth+5","Will+8"]},{"slot":"Medicine","name":"Pupusa Drops","description":"For
      mountain sickness.","gives":["medicine","fatigue-15"]},{"slot":"Technician","name":"Lotte Brandt","description":"A projectionist
      from a lost silent film.","age":34,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Ren Dacosta","description":"Has
      survived nine hundred chapters.","age":29,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Baucis","description":"Once
      fed two gods on cabbage.","age":70,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Haru Minase","description":"A
      cheerful airship nurse.","age":27,"skills":["Medicine","Fishing"]}]}'
  refused: 0
  expect:
    /攜帶物品/Flask of Cognac/已用: 0.2
    /攜帶物品/Tola Brushwood/數量: 3
    /攜帶物品/Silver Boliviano/數量: 1
    /攜帶物品/Silver Boliviano/已用: 0.0
    /系統/當前時間: 06:30
    /trackers/promises/1/owed: null
    /trackers/promises/1/status: open
- say: I bundle the Santa Rita letters, pocket the sounder, leave the scrap metal under the wing and walk to the green smear.
    There I drink my fill, refill my bottles, wash my face and look around properly.
  replies:
    narrator:
    - |-
      The letters make one fat bundle. With the sounder dragging at your pocket and both plates left under the wing, you walk an hour into the glare.

      The spring is a black pupil in a ring of ichu. You break the ice, drink until your teeth ring, fill your one empty bottle and wash your face. Then you walk the margin. Viscacha runs thread the rocks. On a flat stone, weighted down, lies a blue wool scarf with E.V. sewn in the hem; you have it round your hand before you notice the llamas.

      There are six, and a living woman behind them, fifty or so, in a felt hat, with a sling hanging loose from one wrist. She studies your feet. "You have a shadow," she says. "Good. I am Eulalia Mamani, and that is my water."

      <ActionResult>
      time: 06:30→09:00
      place: Widow's Eye Spring
      new: person Eulalia Mamani / A llama herder who waters six animals at the spring / role=herder / looks=felt hat, sling / manner=blunt / age=52
      new: clothing Emile's Scarf / Blue wool, initialled E.V. / gives=warmth+2
      new: material Santa Rita Letters / A bundle of undelivered mail
      new: tool Telegraph Sounder / Brass, joined to nothing
      find: Emile's scarf at the spring
      encounter: cache
      </ActionResult>
      <minor_summary>Sam left the scrap at the wreck and carried the letters and sounder to the spring, drank, refilled a bottle, washed, and found Emile's scarf. Eulalia Mamani, a living herder, arrived and claimed the water.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"07:45","at":"Widow''s Eye Spring"},{"do":"work","until":"09:00"}],"met":[{"name":"Eulalia
      Mamani","at":"Widow''s Eye Spring","has":{"Sling":1}}],"gain":[{"item":"Freeze-Dried Potatoes","count":3,"source":"found"},{"item":"Santa Rita Letters","count":1,"source":"mailbag","who":"Sam"},{"item":"Telegraph
      Sounder","count":1,"source":"mailbag","who":"Sam"},{"item":"Fresh Water","count":1,"source":"spring","who":"Sam"},{"item":"Emile''s
      Scarf","count":1,"source":"stone at spring","who":"Sam"}],"transfer":[{"item":"Scrap Metal","count":2,"from":"Sam","to":"The
      Wreck"}],"did":[{"what":"drank"},{"what":"washed","thing":"face"},{"what":"explored","at":"Widow''s Eye Spring"}]}'
  refused: 0
  expect:
    /inventions/people/Eulalia Mamani/row/stays: spring
    /攜帶物品/Fresh Water/數量: 3
    /攜帶物品/Santa Rita Letters/數量: 1
    /攜帶物品/Santa Rita Letters/已用: 0.0
    /攜帶物品/Telegraph Sounder/數量: 1
    /攜帶物品/Telegraph Sounder/已用: 0.0
    /攜帶物品/Emile's Scarf/數量: 1
    /攜帶物品/Emile's Scarf/已用: 0.0
    /攜帶物品/Freeze-Dried Potatoes/數量: 3
    /攜帶物品/Freeze-Dried Potatoes/已用: 0.0
    /攜帶物品/Scrap Metal/數量: null
    /攜帶物品/Scrap Metal/已用: null
    /系統/當前時間: 09:00
    /環境/當前位置: Widow's Eye Spring
    /遺留物/Scrap Metal/數量: 2
    /遺留物/Scrap Metal/已用: 0.0
    /trackers/people/Eulalia Mamani/place: Widow's Eye Spring
    /trackers/people/Eulalia Mamani/holds/Sling: 1
    /trackers/people/Eulalia Mamani/worn: []
- say: I wind the scarf round my neck, apologise, and own up to taking her potatoes. I offer her the silver coin and two lengths
    of wing cloth for them and some dried meat, and ask to borrow a blanket for three days. Did she see the man who wore this
    scarf?
  replies:
    narrator:
    - |-
      The scarf is stiff with salt, but it stops the draught at your collar. Eulalia looks at the coin and puts her hands behind her. "That is their money. Spend it on them." The two lengths of cloth she takes, after spitting on one to see the wet run off.

      For those you keep the potatoes and get three strips of charqui. She drags a striped blanket off the lead llama and loads it into your arms. "Three days. Here, at this water. It was my mother's."

      She nods at the rail of tin mugs. "There were eighteen before your Frenchman. He stayed a month and mended my kettle. Then he went up to Number Four, to tell them the shift was over."

      <ActionResult>
      time: 09:00→09:40
      new: food Charqui / Dried llama meat
      new: clothing Striped Blanket / Eulalia's mother's llama-wool blanket / gives=warmth+6
      </ActionResult>
      <minor_summary>Sam put on the scarf. Eulalia refused the coin but took two cloth for the potatoes and three charqui, and lent her mother's blanket for three days. She said Emile went up to Number Four to tell the dead their shift was over.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"09:40"}],"gain":[{"item":"Charqui","count":3,"source":"Eulalia Mamani","who":"Sam","food":"snack"},{"item":"Striped
      Blanket","count":1,"source":"lent by Eulalia Mamani","who":"Sam"}],"transfer":[{"item":"Cloth","count":2,"from":"Sam","to":"Eulalia
      Mamani"}],"did":[{"what":"wore","thing":"Emile''s Scarf"}],"promises":[{"what":"Return the Striped Blanket at the spring","by":"Sam","to":"Eulalia
      Mamani","due":"day 5"}],"facts":[{"about":"Emile Varenne","fact":"Stayed a month with Eulalia, then went up to Number
      Four to tell the dead the shift was over."}]}'
  refused: 0
  expect:
    /裝備/Emile's Scarf/數量: 1
    /裝備/Emile's Scarf/已用: 0.0
    /攜帶物品/Cloth/數量: 1
    /攜帶物品/Charqui/數量: 3
    /攜帶物品/Charqui/已用: 0.0
    /攜帶物品/Striped Blanket/數量: 1
    /攜帶物品/Striped Blanket/已用: 0.0
    /攜帶物品/Emile's Scarf/數量: null
    /攜帶物品/Emile's Scarf/已用: null
    /系統/當前時間: 09:40
    /trackers/people/Eulalia Mamani/holds/Cloth: 2
    /trackers/promises/2/owed: null
    /trackers/promises/2/status: open
- say: I stay till mid-afternoon cutting grass and have Eulalia teach me to braid a sling and use it. I also set my last wire
    as a snare on the viscacha runs. Lunch is a strip of charqui, half for her.
  replies:
    narrator:
    - |-
      You cut eight sheaves of ichu, and two of them go into the sling, which Eulalia makes you unpick twice. The wire becomes a noose, pegged where a run squeezes between boulders. At noon you tear a strip of charqui and she chews her half without comment. You both drink from the spring.

      Afterwards she stands a lump of clay on a rock at twenty paces, and moves the llamas a long way off. "One turn. You are not stirring soup."

      <check who="Sam" attribute="Agility" skill="Slinging" difficulty="70" />

      <ActionResult>
      time: 09:40→14:00
      new: skill Slinging / The herder's sling
      </ActionResult>
    - |-
      The first dozen stones go into Bolivia. The thirteenth stays in the cradle, comes round, and cracks you on the left elbow. The skin holds, but a lump rises under it as you watch.

      "The Frenchman hit his ear," Eulalia says. The clay stands untouched in the sun.

      <ActionResult>
      time: 14:00→15:00
      injury: new Sam left elbow light
      </ActionResult>
      <minor_summary>Sam cut eight ichu, braided two into a sling, set a wire snare and shared a charqui with Eulalia. Sling practice ended with a bruised elbow.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"12:00"},{"do":"rest","until":"13:00"},{"do":"work","until":"15:00"}],"gain":[{"item":"Ichu
      Grass","count":8,"source":"cut","who":"Sam"}],"crafted":[{"item":"Sling","count":1,"uses":{"Ichu Grass":2},"who":"Sam","to":"Sam"}],"built":[{"name":"Wire
      Snare","uses":{"Wire":1},"about":"Set on a viscacha run"}],"ate":[{"item":"Charqui","count":1,"who":["Sam","Eulalia
      Mamani"]}],"did":[{"what":"drank"}]}'
  refused: 0
  expect:
    /攜帶物品/Charqui/數量: 2
    /攜帶物品/Ichu Grass/數量: 6
    /攜帶物品/Ichu Grass/已用: 0.0
    /攜帶物品/Sling/數量: 1
    /攜帶物品/Sling/已用: 0.0
    /攜帶物品/Wire/數量: null
    /攜帶物品/Wire/已用: null
    /系統/當前時間: '15:00'
    /狀態/受傷/left elbow/程度: Light
    /捷徑或大型裝置/Wire Snare/位置: Widow's Eye Spring
- say: I wrap the blanket round me, ask Eulalia to keep anything my snare catches, and walk to Santa Rita before dark. I look
    for the telegraph office and deliver the letters, reading each name aloud.
  replies:
    narrator:
    - |-
      "Half," says Eulalia. "I will dry the other half for you." You walk into the salt wind with the blanket over your head, and reach Santa Rita as the light turns brown.

      The telegraph office has kept its roof and its iron stove. You stand at the counter and read out forty-one names, laying each letter down. Whenever you look at the next, the last is gone. The floorboards take weight and give it up. The forty-second is for Ignacio Paz, and it stays where you put it.

      RECEIVED WITH THANKS STOP KEEP MINE STOP NOT READY STOP. You pocket it. A drawer slides open an inch; there is an iron key inside, tagged PULPERIA, and the sounder clicks until you take it.

      <ActionResult>
      time: 15:00→18:15
      place: Santa Rita Camp
      new: material Letter for Paz / Unopened, in a woman's hand
      new: tool Store Key / Opens the company store
      new: structure Telegraph Office / Adobe, with a sound roof and an iron stove / gives=roof
      </ActionResult>
      <minor_summary>Eulalia agreed to mind the snare for half the catch. Sam walked to Santa Rita in the blanket and delivered forty-one letters. Paz asked Sam to keep his unopened and gave the key to the company store.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"17:30","at":"Santa Rita Camp"},{"do":"idle","until":"18:15"}],"gain":[{"item":"Letter
      for Paz","count":1,"source":"the mail","who":"Sam"},{"item":"Store Key","count":1,"source":"Paz''s drawer","who":"Sam"}],"lose":[{"item":"Santa
      Rita Letters","count":1}],"did":[{"what":"wore","thing":"Striped Blanket"}],"promises":[{"id":1,"status":"kept"},{"what":"Mind
      the snare and dry half the catch for Sam","by":"Eulalia Mamani","to":"Sam"}],"built":[{"name":"Telegraph Office","found":true}]}'
  refused: 0
  expect:
    /裝備/Striped Blanket/數量: 1
    /裝備/Striped Blanket/已用: 0.0
    /攜帶物品/Letter for Paz/數量: 1
    /攜帶物品/Letter for Paz/已用: 0.0
    /攜帶物品/Store Key/數量: 1
    /攜帶物品/Store Key/已用: 0.0
    /攜帶物品/Santa Rita Letters/數量: null
    /攜帶物品/Santa Rita Letters/已用: null
    /攜帶物品/Striped Blanket/數量: null
    /攜帶物品/Striped Blanket/已用: null
    /系統/當前時間: '18:15'
    /環境/當前位置: Santa Rita Camp
    /捷徑或大型裝置/Telegraph Office/位置: Santa Rita Camp
    /捷徑或大型裝置/Telegraph Office/原有: true
    /trackers/promises/1/status: kept
    /trackers/promises/4/owed: null
    /trackers/promises/4/status: open
- say: 'I unlock the company store and try to buy a cooking pot, a lamp, a rifle and a sack of flour with my one coin. Then
    back to the office: light the stove, cook potatoes with charqui, and sleep on the counter.'
  replies:
    narrator:
    - |-
      The store is a cellar behind an iron hatch. You lay down your coin and look at the shelves; when you look back it is gone, and the ledger is open. *One pot, paid. One carbide lamp, on account, two bolivianos. Rifle and flour: the house regrets.* You carry out the pot and the lamp.

      The office stove draws well on two bundles of tola. Two handfuls of potatoes, a strip of charqui and a bottle of water make a grey stew, and you eat all of it.

      The counter is a foot too short. Toward morning the wind drops, and you hear a broom on the step.

      <ActionResult>
      time: 18:15→Day 3 07:00
      new: tool Carbide Lamp / A miner's brass lamp / gives=Perception+3
      </ActionResult>
      <minor_summary>Sam's coin bought a pot; a carbide lamp went on account for two bolivianos; rifle and flour were refused. Sam cooked and ate stew and slept in the office.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"20:00"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"07:00"}],"gain":[{"item":"Cooking
      Pot","count":1,"source":"company store","who":"Sam"},{"item":"Carbide Lamp","count":1,"source":"company store","who":"Sam"}],"lose":[{"item":"Silver
      Boliviano","count":1}],"built":[{"name":"Office stove fire","uses":{"Tola Brushwood":2}}],"crafted":[{"item":"Charqui
      Stew","count":1,"uses":{"Freeze-Dried Potatoes":2,"Charqui":1,"Fresh Water":1},"to":"Sam","food":"meal"}],"ate":[{"item":"Charqui
      Stew","count":1}],"promises":[{"what":"Bolivianos for the carbide lamp","by":"Sam","to":"Company store","owed":2}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Meal Break","description":"REGULATIONS REQUIRE ONE MEAL SEATED STOP","requirements":[{"text":"Eat
      something","target":1,"deed":"eat","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Llama Fleece","description":"Greasy
      and warm.","gives":[]},{"slot":"Tools","name":"Assayer''s Trowel","description":"Narrow and sharp.","gives":["Foraging+5","Farming+4"]},{"slot":"Curio","name":"Tin
      Saint","description":"Faces the nearest water.","gives":["Perception+10","Foraging+8"]},{"slot":"Medicine","name":"Yareta
      Plaster","description":"Resin on linen.","gives":["dressing","pain-10"]},{"slot":"Technician","name":"Mo Qing","description":"An
      artificer expelled from her sect.","age":31,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Atalanta","description":"Will
      not stop for apples again.","age":28,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Goro Tachibana","description":"A
      butler without a mansion.","age":58,"skills":["Cooking","Crafting"]},{"slot":"Friend","name":"Mary Seacole","description":"Has
      kept hotels in worse places.","age":50,"skills":["Medicine","Cooking"]}]}'
  refused: 0
  expect:
    /攜帶物品/Fresh Water/數量: 2
    /攜帶物品/Tola Brushwood/數量: 1
    /攜帶物品/Freeze-Dried Potatoes/數量: 1
    /攜帶物品/Charqui/數量: 1
    /攜帶物品/Cooking Pot/數量: 1
    /攜帶物品/Cooking Pot/已用: 0.0
    /攜帶物品/Carbide Lamp/數量: 1
    /攜帶物品/Carbide Lamp/已用: 0.0
    /攜帶物品/Silver Boliviano/數量: null
    /攜帶物品/Silver Boliviano/已用: null
    /系統/當前時間: 07:00
    /捷徑或大型裝置/Office stove fire/位置: Santa Rita Camp
    /trackers/promises/5/owed: 2.0
    /trackers/promises/5/status: open
- say: Biscuit and water for breakfast. I spend the morning searching the houses for food, glass and boards, stack the heavy
    stuff in the office, and try to find out who sweeps that step.
  replies:
    narrator:
    - |-
      You eat a biscuit on the step, drink a bottle, and start down the street. By eleven there are three whole panes and five planks stacked in the office, and four handfuls of dried potatoes in your bag.

      The broom marks lead to the bread oven. There are boots sticking out of it, and they have a shadow. Their owner backs out with a broom in one hand and a surveyor's brass level in the other: about thirty, burnt black, with a rag round his right palm that you can smell from here.

      "Tomas Quiroga, Railway Survey. My mules left nine days ago. I sweep because they leave me potatoes." He tries to swallow. "Have you any water?"

      <ActionResult>
      time: 07:00→11:30
      new: person Tomas Quiroga / A stranded railway surveyor with a festering right hand / role=surveyor / looks=sunburnt, thin / manner=precise, nervous / age=31
      </ActionResult>
      <minor_summary>Sam breakfasted, stacked three panes and five planks in the office and found four potatoes. The sweeper proved to be Tomas Quiroga, a stranded surveyor with a festering hand, who asked for water.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"11:30"}],"met":[{"name":"Tomas Quiroga","at":"Santa Rita Camp","has":{"Broom":1,"Brass
      Level":1}}],"gain":[{"item":"Glass","count":3,"source":"houses","who":"Santa Rita Camp"},{"item":"Plank","count":5,"source":"houses","who":"Santa
      Rita Camp"},{"item":"Freeze-Dried Potatoes","count":4,"source":"houses","who":"Sam"}],"ate":[{"item":"Aviator''s Biscuit","count":1},{"item":"Fresh
      Water","count":1}],"did":[{"what":"explored"}],"hurt":[{"part":"right palm","severity":"Moderate","who":"Tomas Quiroga"}]}'
  refused: 0
  expect:
    /inventions/people/Tomas Quiroga/row/stays: camp
    /攜帶物品/Aviator's Biscuit/數量: 1
    /攜帶物品/Fresh Water/數量: 1
    /攜帶物品/Freeze-Dried Potatoes/數量: 5
    /系統/當前時間: '11:30'
    /遺留物/Glass/數量: 3
    /遺留物/Glass/已用: 0.0
    /遺留物/Plank/數量: 5
    /遺留物/Plank/已用: 0.0
    /trackers/people/Tomas Quiroga/place: Santa Rita Camp
    /trackers/people/Tomas Quiroga/holds/Broom: 1
    /trackers/people/Tomas Quiroga/holds/Brass Level: 1
    /trackers/people/Tomas Quiroga/worn: []
- say: I give him my last water and my last biscuit, wash his hand with cognac and put my bandage on it. I lend him the scarf,
    too, and ask him to throw in with me.
  replies:
    narrator:
    - |-
      He drinks the bottle in measured thirds and eats the biscuit over his cupped hand. Under the rag is a mule-rope burn gone yellow. It takes a quarter of the flask to clean it, and he recites the stations to Antofagasta while you pour. Your bandage goes round four times.

      He lets you knot Emile's scarf at his throat. "Until the railway," he says. "I shall give it back on the platform. Yes, I will come. There is a train on Thursdays, below the pass, and I know exactly where, because I put it there."

      He fetches his estate out of the oven: a box of matches and two handfuls of potatoes.

      <ActionResult>
      time: 11:30→12:15
      </ActionResult>
      <minor_summary>Tomas had Sam's last water and biscuit; Sam cleaned and bandaged his hand and lent him the scarf until the railway. He joined, with matches and potatoes, and told of the Thursday train.</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"Tomas Quiroga","age":31,"about":"Stranded railway surveyor","has":{"Matches":1,"Freeze-Dried Potatoes":2}}],"steps":[{"do":"idle","until":"12:15"}],"transfer":[{"item":"Emile''s
      Scarf","count":1,"from":"Sam","to":"Tomas Quiroga"}],"did":[{"what":"wore","thing":"Emile''s Scarf","who":["Tomas Quiroga"]}],"ate":[{"item":"Fresh
      Water","count":1,"who":["Tomas Quiroga"]},{"item":"Aviator''s Biscuit","count":1,"who":["Tomas Quiroga"]}],"treated":[{"how":"clean","who":"Tomas
      Quiroga","by":"Sam","part":"right palm","item":"Flask of Cognac","count":0.25},{"how":"bandage","who":"Tomas Quiroga","by":"Sam","part":"right
      palm","item":"Bandage","count":1}],"promises":[{"what":"Return Emile''s Scarf at the railway","by":"Tomas Quiroga","to":"Sam"}]}'
  refused: 0
  expect:
    /技能/Medicine/等級: 1
    /裝備/Emile's Scarf/數量: null
    /裝備/Emile's Scarf/已用: null
    /攜帶物品/Flask of Cognac/已用: 0.45
    /攜帶物品/Aviator's Biscuit/數量: null
    /攜帶物品/Aviator's Biscuit/已用: null
    /攜帶物品/Fresh Water/數量: null
    /攜帶物品/Fresh Water/已用: null
    /攜帶物品/Bandage/數量: null
    /攜帶物品/Bandage/已用: null
    /系統/當前時間: '12:15'
    /同伴/Tomas Quiroga/裝備/Emile's Scarf/數量: 1
    /同伴/Tomas Quiroga/裝備/Emile's Scarf/已用: 0.0
    /同伴/Tomas Quiroga/攜帶物品/Broom/數量: 1
    /同伴/Tomas Quiroga/攜帶物品/Broom/已用: 0.0
    /同伴/Tomas Quiroga/攜帶物品/Brass Level/數量: 1
    /同伴/Tomas Quiroga/攜帶物品/Brass Level/已用: 0.0
    /同伴/Tomas Quiroga/攜帶物品/Matches/數量: 1
    /同伴/Tomas Quiroga/攜帶物品/Matches/已用: 0.0
    /同伴/Tomas Quiroga/攜帶物品/Freeze-Dried Potatoes/數量: 2
    /同伴/Tomas Quiroga/攜帶物品/Freeze-Dried Potatoes/已用: 0.0
    /同伴/Tomas Quiroga/位置: ''
    /trackers/people/Tomas Quiroga/place: null
    /trackers/people/Tomas Quiroga/holds/Broom: null
    /trackers/people/Tomas Quiroga/holds/Brass Level: null
    /trackers/people/Tomas Quiroga/worn: null
    /trackers/promises/6/owed: null
    /trackers/promises/6/status: open
- say: We split up. Tomas takes the pot, the blanket and three planks to the spring and gives Eulalia her blanket back. I
    go by the wreck for my scrap, more wire, cloth and brushwood, and meet him at the spring by dark.
  replies:
    narrator:
    - |-
      Tomas goes off with three planks on his shoulder, the blanket under them and the pot on his head. You take the other track, dry-mouthed. At the wreck your two plates lie where you left them. You draw three lengths of wire, cut four of cloth, and hack six bundles of tola. The wind has torn the windbreak half off its wire.

      It is nearly dark when you reach the spring and put your face in it. Tomas has been there since half past two, drinking. His planks are stacked by the rail, and the blanket is back on Eulalia's shoulders.

      "Early," she says. "And you send it by a clerk." She hands you half a viscacha from your snare, split and smoked. The noose is already set again.

      <ActionResult>
      time: 12:15→18:00
      place: Widow's Eye Spring
      new: food Smoked Viscacha / Half an animal, split and smoked
      </ActionResult>
      <minor_summary>Tomas carried pot, planks and blanket to the spring and returned the blanket. Sam fetched scrap, wire, cloth and tola from the wreck and rejoined him. Eulalia gave Sam half a smoked viscacha.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"14:30","at":"Widow''s Eye Spring","who":["Tomas Quiroga"]},{"do":"rest","until":"18:00","who":["Tomas
      Quiroga"]},{"do":"travel","until":"14:15","at":"The Wreck","who":["Sam"]},{"do":"work","until":"16:50","who":["Sam"]},{"do":"travel","until":"18:00","at":"Widow''s
      Eye Spring","who":["Sam"]}],"gain":[{"item":"Wire","count":3,"source":"wreck","who":"Sam"},{"item":"Cloth","count":4,"source":"wreck","who":"Sam"},{"item":"Tola
      Brushwood","count":6,"source":"wreck","who":"Sam"},{"item":"Smoked Viscacha","count":1,"source":"Eulalia Mamani","who":"Sam","food":"meal"}],"transfer":[{"item":"Cooking
      Pot","count":1,"from":"Sam","to":"Tomas Quiroga"},{"item":"Striped Blanket","count":1,"from":"Sam","to":"Eulalia Mamani"},{"item":"Plank","count":3,"from":"Santa
      Rita Camp","to":"Widow''s Eye Spring"},{"item":"Scrap Metal","count":2,"from":"The Wreck","to":"Sam"}],"did":[{"what":"drank","who":["Sam","Tomas
      Quiroga"],"at":"Widow''s Eye Spring"}],"changed":[{"thing":"Mailbag Windbreak","condition":50,"about":"Torn half off
      its wire"}],"promises":[{"id":2,"status":"kept"},{"id":4,"status":"kept"}],"companion":[{"name":"Tomas Quiroga","thought":"Two
      hours from sweet water, all nine days. Some surveyor."}]}'
  refused: 0
  expect:
    /裝備/Striped Blanket/數量: null
    /裝備/Striped Blanket/已用: null
    /攜帶物品/Cloth/數量: 5
    /攜帶物品/Tola Brushwood/數量: 7
    /攜帶物品/Wire/數量: 3
    /攜帶物品/Wire/已用: 0.0
    /攜帶物品/Smoked Viscacha/數量: 1
    /攜帶物品/Smoked Viscacha/已用: 0.0
    /攜帶物品/Scrap Metal/數量: 2
    /攜帶物品/Scrap Metal/已用: 0.0
    /攜帶物品/Cooking Pot/數量: null
    /攜帶物品/Cooking Pot/已用: null
    /系統/當前時間: '18:00'
    /環境/當前位置: Widow's Eye Spring
    /同伴/Tomas Quiroga/攜帶物品/Cooking Pot/數量: 1
    /同伴/Tomas Quiroga/攜帶物品/Cooking Pot/已用: 0.0
    /遺留物/Plank/數量: 2
    /遺留物/Plank (2)/數量: 3
    /遺留物/Plank (2)/已用: 0.0
    /遺留物/Scrap Metal/數量: null
    /遺留物/Scrap Metal/已用: null
    /trackers/people/Eulalia Mamani/holds/Striped Blanket: 1
    /trackers/promises/2/status: kept
    /trackers/promises/4/status: kept
- say: We make a fire and stew the viscacha with potatoes for all three of us, and sleep among the llamas. All next day Tomas
    and I build a proper stone shelter here, roofed with planks and wing cloth, eating what we have.
  replies:
    narrator:
    - |-
      Three stones and three bundles make the fire. The viscacha goes into the pot with three handfuls of your potatoes and comes out as three bowls. You sleep against a llama that digests all night.

      In the morning you and Tomas eat his two handfuls, boiled, and start on the wall. You carry twelve stones; he sets his level on each, left-handed, and asks for it to be turned. Three planks span the ring. Three lengths of cloth go over, thatched with your six sheaves and tied with one wire. At noon you split the last charqui, and you both drink at the spring whenever you pass.

      By dusk it is a shelter, and dead level. Another bundle goes on the fire, and your last two handfuls of potatoes make supper for two. Eulalia puts her head in and reads the ceiling. "Who is Postale?" On the rail there are now twenty-one mugs.

      <ActionResult>
      time: 18:00→Day 4 19:00
      </ActionResult>
      <minor_summary>Sam, Tomas and Eulalia shared stew. On day 4 Sam and Tomas built a stone shelter at the spring and ate the last of their food. Two new mugs appeared on the rail.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"19:30"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"07:00"},{"do":"work","until":"12:00"},{"do":"rest","until":"13:00"},{"do":"work","until":"17:30"},{"do":"rest","until":"19:00"}],"gain":[{"item":"Stone","count":15,"source":"spring","who":"Sam"}],"built":[{"name":"Campfire","uses":{"Stone":3,"Tola
      Brushwood":3}},{"name":"Shelter","uses":{"Stone":12,"Plank":3,"Cloth":3,"Ichu Grass":6,"Wire":1},"about":"Stone ring
      roofed with planks and wing cloth"}],"lose":[{"item":"Tola Brushwood","count":1}],"crafted":[{"item":"Viscacha Stew","count":3,"uses":{"Smoked
      Viscacha":1,"Freeze-Dried Potatoes":3},"to":"Sam","food":"meal"}],"ate":[{"item":"Viscacha Stew","count":3,"who":["Sam","Tomas
      Quiroga","Eulalia Mamani"]},{"item":"Freeze-Dried Potatoes","count":4,"who":["Sam","Tomas Quiroga"]},{"item":"Charqui","count":1,"who":["Sam","Tomas
      Quiroga"]}],"did":[{"what":"drank","who":["Sam","Tomas Quiroga"]}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Night Round","description":"INSPECT PREMISES BEFORE CLOSING STOP","requirements":[{"text":"Explore
      nearby","target":1,"deed":"explore","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Mule Rawhide","description":"Stiff
      as tin.","gives":[]},{"slot":"Tools","name":"Herder''s Bolas","description":"Three stones in hide.","gives":["Hunting+14"]},{"slot":"Curio","name":"Shift
      Whistle","description":"Heard best underground.","gives":["Will+10"]},{"slot":"Medicine","name":"Coca Quid","description":"Leaves
      and ash.","gives":["fatigue-15"]},{"slot":"Technician","name":"Daedalus","description":"Has opinions about your wings.","age":60,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Rin
      Kurogane","description":"A wandering trapper.","age":26,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Alexis
      Soyer","description":"Can feed an army from one stove.","age":45,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Captain
      Moth","description":"A gentle retired sidekick.","age":41,"skills":["Medicine","Fishing"]}]}'
  refused: 0
  expect:
    /技能/Building/等級: 1
    /攜帶物品/Cloth/數量: 2
    /攜帶物品/Tola Brushwood/數量: 3
    /攜帶物品/Wire/數量: 2
    /攜帶物品/Hatchet/數量: 1
    /攜帶物品/Hatchet/已用: 0.0
    /攜帶物品/Freeze-Dried Potatoes/數量: null
    /攜帶物品/Freeze-Dried Potatoes/已用: null
    /攜帶物品/Charqui/數量: null
    /攜帶物品/Charqui/已用: null
    /攜帶物品/Ichu Grass/數量: null
    /攜帶物品/Ichu Grass/已用: null
    /攜帶物品/Smoked Viscacha/數量: null
    /攜帶物品/Smoked Viscacha/已用: null
    /系統/當前時間: '19:00'
    /同伴/Tomas Quiroga/攜帶物品/Freeze-Dried Potatoes/數量: null
    /同伴/Tomas Quiroga/攜帶物品/Freeze-Dried Potatoes/已用: null
    /捷徑或大型裝置/Campfire (Widow's Eye Spring)/位置: Widow's Eye Spring
    /捷徑或大型裝置/Shelter/位置: Widow's Eye Spring
    /遺留物/Plank (2)/數量: null
    /遺留物/Plank (2)/已用: null
- say: I tap Paz an order for the bolas and for Daedalus, on credit if need be. Then I tell Tomas I am going to Number Four
    for Emile before any train, and if he does not like it he can walk to the pass alone. I go to bed angry.
  replies:
    narrator:
    - |-
      BOLAS DESPATCHED STOP NO CREDIT ON GREEKS STOP. Something drops on the roof and slides off: three stones sewn in hide. You bring them in.

      Tomas hears you out. "We have no food," he says. "We have a flare and a broom. Your friend has been in that hole a year, and you want to be next to him in the ledger." He waits for you to take it back. Then he unknots the scarf, folds it in four, and lays it on your knee. "I said the railway. I would rather not owe it so long."

      He sleeps against the far wall. At dawn he is still there, outside, not speaking, picking at the ice on the spring.

      <ActionResult>
      time: 19:00→Day 5 06:30
      bought: Herder's Bolas, 117
      dynamics: disagreement=the mine or the train / morale=45
      </ActionResult>
      <minor_summary>Sam bought bolas; Daedalus was refused. Sam and Tomas quarrelled over going to Number Four, and Tomas gave back the scarf, but was still there at dawn.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"20:30"},{"do":"sleep","until":"06:30"}],"transfer":[{"item":"Emile''s Scarf","count":1,"from":"Tomas
      Quiroga","to":"Sam"}],"promises":[{"id":6,"status":"kept"}],"companion":[{"name":"Tomas Quiroga","talked":"quarrel"}]}'
    author:
    - '{"quests":[{"kind":"Side","name":"Regulation Dress","description":"CUTTING OF MAILBAGS AUTHORISED STOP COVER YOUR EYES
      ALSO STOP","requirements":[{"text":"Make Slit Salt Goggles","target":1,"deed":"craft","thing":"Slit Salt Goggles"}],"advanced":[{"text":"Make
      a Mailbag Poncho","target":1,"deed":"craft","thing":"Mailbag Poncho"}]}],"goods":[{"slot":"Materials","name":"Borax
      Lumps","description":"White flux.","gives":[]},{"slot":"Curio","name":"Dead Letter Stamp","description":"Steadies the
      hand.","gives":["Will+8"]},{"slot":"Medicine","name":"Rica-Rica Tea","description":"Bitter and settling.","gives":["medicine","stress-15"]},{"slot":"Technician","name":"Nao
      Gearhart","description":"A mecha fitter.","age":25,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Tom
      Crean","description":"Has walked farther, colder.","age":40,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Mrs
      Pell","description":"Kept a secret lair tidy.","age":61,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Dusty
      Malone","description":"A singing cowboy.","age":36,"skills":["Cooking","Fishing"]},{"slot":"Tools","name":"Miner''s
      Gad","description":"A short steel wedge.","gives":["Building+8"]}]}'
  refused: 0
  expect:
    /攜帶物品/Herder's Bolas/數量: 1
    /攜帶物品/Herder's Bolas/已用: 0.0
    /攜帶物品/Emile's Scarf/數量: 1
    /攜帶物品/Emile's Scarf/已用: 0.0
    /系統/當前時間: 06:30
    /同伴/Tomas Quiroga/裝備/Emile's Scarf/數量: null
    /同伴/Tomas Quiroga/裝備/Emile's Scarf/已用: null
    /trackers/promises/6/status: kept
- say: 'I apologise to Tomas: food first. I strip and scrub myself in the spring, cut two pairs of slit goggles from the scrap
    and cloth, one each, check the snare and pick greens for breakfast.'
  replies:
    narrator:
    - |-
      "I should not have said ledger," says Tomas. He holds your clothes while you go into the outflow, which is like being hit with a plank, and you dry and dress at the embers.

      The hatchet opens a slit in each plate, and the two cloths make the straps. He puts his pair on, you put on yours, and the salt shrinks to a bright, bearable line.

      There is a viscacha in the snare, frozen in an attitude of inquiry. It dresses out to two portions of meat and a small hide. You pick four handfuls of cress, and the two of you eat it all with one portion, roasted, and drink from the spring. Tomas resets the noose. "Food, then your mine," he says. "Then my train."

      <ActionResult>
      time: 06:30→10:00
      dynamics: disagreement=none / morale=60
      </ActionResult>
      <minor_summary>Sam and Tomas made up. Sam bathed, made goggles for both, and took a viscacha from the snare; they ate half with cress. Tomas agreed to the mine before the train.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"09:30"},{"do":"rest","until":"10:00"}],"gain":[{"item":"Meat","count":2,"source":"snare","who":"Sam"},{"item":"Hide","count":1,"source":"snare","who":"Sam"},{"item":"Wild
      Greens","count":4,"source":"spring","who":"Sam"}],"crafted":[{"item":"Slit Salt Goggles","count":1,"uses":{"Scrap Metal":1,"Cloth":1},"who":"Sam","to":"Sam"},{"item":"Slit
      Salt Goggles","count":1,"uses":{"Scrap Metal":1,"Cloth":1},"who":"Sam","to":"Tomas Quiroga"},{"item":"Roast Meat","count":1,"uses":{"Meat":1},"to":"Sam","food":"meal"}],"did":[{"what":"washed","who":["Sam"]},{"what":"dried","who":["Sam"]},{"what":"wore","thing":"Slit
      Salt Goggles","who":["Sam","Tomas Quiroga"]},{"what":"drank","who":["Sam","Tomas Quiroga"]}],"ate":[{"item":"Wild Greens","count":4,"who":["Sam","Tomas
      Quiroga"]},{"item":"Roast Meat","count":1,"who":["Sam","Tomas Quiroga"]}],"companion":[{"name":"Tomas Quiroga","talked":"closer","thought":"Sam
      apologised first. I suppose I am going down a mine."}]}'
  refused: 0
  expect:
    /裝備/Slit Salt Goggles/數量: 1
    /裝備/Slit Salt Goggles/已用: 0.0
    /攜帶物品/Tola Brushwood/數量: 8
    /攜帶物品/Meat/數量: 1
    /攜帶物品/Meat/已用: 0.0
    /攜帶物品/Hide/數量: 1
    /攜帶物品/Hide/已用: 0.0
    /攜帶物品/Cloth/數量: null
    /攜帶物品/Cloth/已用: null
    /攜帶物品/Scrap Metal/數量: null
    /攜帶物品/Scrap Metal/已用: null
    /系統/當前時間: '10:00'
    /同伴/Tomas Quiroga/裝備/Slit Salt Goggles/數量: 1
    /同伴/Tomas Quiroga/裝備/Slit Salt Goggles/已用: 0.0
- say: I ask Eulalia where she grows her potatoes and offer two days of our labour there, for our keep, food for the road
    and the loan of a pack llama.
  replies:
    narrator:
    - |-
      She leads you an hour up a crack in the hill to five terraces and a hut. For two days you dig bitter potatoes, spread them for the frost, and tread the water out of them barefoot. Tomas relays her ditch. Your own meat goes into the first night's pot; all told you each get five bowls of her quinoa soup, with ditch water whenever you like, and sleep both nights on her floor.

      On the second morning after, she counts ten handfuls of dried potatoes and four strips of charqui into your bag, and fills four bottles. Then she puts a rope in your hand. On the other end is a brown gelding with a torn ear.

      "Obispo. Back by the tenth day. He will not go underground, having more sense."

      <ActionResult>
      time: 10:00→Day 7 07:30
      new: place Eulalia's Terraces / Five potato terraces and a hut in a ravine / near=Widow's Eye Spring / hours=1 / gives=Freeze-Dried Potatoes / water=yes / roof=yes
      new: animal Llama / A pack animal of the puna
      place: Eulalia's Terraces
      </ActionResult>
      <minor_summary>Sam and Tomas worked two days at Eulalia's terraces for their keep, ten potatoes, four charqui, four waters and the loan of the llama Obispo until day 10.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"11:00","at":"Eulalia''s Terraces"},{"do":"work","until":"18:00"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"07:00"},{"do":"work","until":"17:00"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:30"},{"do":"idle","until":"07:30"}],"met":[{"name":"Eulalia
      Mamani","at":"Eulalia''s Terraces"}],"gain":[{"item":"Quinoa Soup","count":10,"source":"Eulalia Mamani","who":"Sam","food":"meal"},{"item":"Freeze-Dried
      Potatoes","count":10,"source":"wages","who":"Sam"},{"item":"Charqui","count":4,"source":"wages","who":"Sam"},{"item":"Fresh
      Water","count":4,"source":"ditch","who":"Sam"}],"lose":[{"item":"Meat","count":1}],"ate":[{"item":"Quinoa Soup","count":10,"who":["Sam","Tomas
      Quiroga"]}],"did":[{"what":"drank","who":["Sam","Tomas Quiroga"]},{"what":"tamed","thing":"Llama","called":"Obispo"}],"promises":[{"what":"Return
      the llama Obispo","by":"Sam","to":"Eulalia Mamani","due":"day 10"}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Line Inspection","description":"NUMBER FOUR NOT ANSWERING STOP PLEASE CALL IN PERSON
      STOP","requirements":[{"text":"Visit Number Four Gallery","target":1,"deed":"visit","thing":"Number Four Gallery"}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Tallow
      Cake","description":"Hard and yellow.","gives":[]},{"slot":"Tools","name":"Timberman''s Adze","description":"For pit
      props.","gives":["Building+12"]},{"slot":"Curio","name":"Brass Canary","description":"Sings in good air.","gives":["Perception+12"]},{"slot":"Medicine","name":"Arnica
      Rub","description":"For bruises.","gives":["pain-20"]},{"slot":"Technician","name":"Doc Rivet","description":"A reformed
      gadget villain.","age":48,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Marta Reyes","description":"A
      scout from a western.","age":35,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Innkeeper Lu","description":"Retired
      from saving the world.","age":44,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Ekeko","description":"A small
      god with a large pack.","age":60,"skills":["Foraging","Cooking"]}]}'
  refused: 0
  expect:
    /inventions/places/Eulalia's Terraces/row/paths/spring: 1
    /攜帶物品/Freeze-Dried Potatoes/數量: 10
    /攜帶物品/Freeze-Dried Potatoes/已用: 0.0
    /攜帶物品/Charqui/數量: 4
    /攜帶物品/Charqui/已用: 0.0
    /攜帶物品/Fresh Water/數量: 4
    /攜帶物品/Fresh Water/已用: 0.0
    /攜帶物品/Meat/數量: null
    /攜帶物品/Meat/已用: null
    /系統/當前時間: 07:30
    /環境/當前位置: Eulalia's Terraces
    /狀態/受傷/left elbow/程度: null
    /畜牧/Llama/位置: Eulalia's Terraces
    /trackers/people/Eulalia Mamani/place: Eulalia's Terraces
    /trackers/promises/7/owed: null
    /trackers/promises/7/status: open
- say: I put the scarf on, load the brushwood and potatoes on Obispo, and we trek to Number Four, eating charqui on the way.
    Tomas waits outside with the llama and my flare pistol. I light the lamp and go in alone, calling for Emile.
  replies:
    narrator:
    - |-
      Obispo takes the eight bundles and all the potatoes with an air of having expected worse. It is five hours uphill. You and Tomas have a strip of charqui and a bottle each, walking. At the adit he takes the flare pistol and the lead rope and sits down facing the dark.

      You push up your goggles and light the lamp. Two hundred paces in, the sound of hammers stops, politely, to let you call. "Sam?" says someone ahead, beyond the light. "That is my scarf. Don't come round the corner, mon vieux. I am not presentable."

      A prop shifts. A slab the size of a mailbag comes down and lays your right shin open through the trouser. When the dust thins there is a logbook by your foot, with a lump of ruby silver on it, and you gather them up. "Pardon. They will not stop without a wire from the office. And Paz will not send it until he has heard from her."

      <ActionResult>
      time: 07:30→14:00
      place: Number Four Gallery
      injury: new Sam right shin moderate bleeding
      new: material Emile's Logbook / His last flight, and a month of notes
      find: Emile's fate
      </ActionResult>
      <minor_summary>Tomas waited with Obispo and the pistol while Sam entered Number Four. Emile, dead and unseen, gave his logbook and ruby silver and said the shift ends only when Paz wires, after hearing his letter. A slab cut Sam's shin.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"13:00","at":"Number Four Gallery"},{"do":"work","until":"14:00","who":["Sam"]},{"do":"rest","until":"14:00","who":["Tomas
      Quiroga"]}],"gain":[{"item":"Emile''s Logbook","count":1,"source":"Emile","who":"Sam"},{"item":"Ruby Silver","count":1,"source":"Emile","who":"Sam"}],"transfer":[{"item":"Flare
      Pistol","count":1,"from":"Sam","to":"Tomas Quiroga"},{"item":"Tola Brushwood","count":8,"from":"Sam","to":"Obispo"},{"item":"Freeze-Dried
      Potatoes","count":10,"from":"Sam","to":"Obispo"}],"did":[{"what":"wore","thing":"Emile''s Scarf","who":["Sam"]}],"ate":[{"item":"Charqui","count":2,"who":["Sam","Tomas
      Quiroga"]},{"item":"Fresh Water","count":2,"who":["Sam","Tomas Quiroga"]}],"companion":[{"name":"Tomas Quiroga","thought":"I
      will count to five thousand, and then I will have to go in."}],"facts":[{"about":"Emile Varenne","fact":"Is among the
      dead in Number Four. He says the shift ends only when Paz wires, after hearing his letter."}]}'
  refused: 0
  expect:
    /裝備/Emile's Scarf/數量: 1
    /裝備/Emile's Scarf/已用: 0.0
    /攜帶物品/Charqui/數量: 2
    /攜帶物品/Fresh Water/數量: 2
    /攜帶物品/Emile's Logbook/數量: 1
    /攜帶物品/Emile's Logbook/已用: 0.0
    /攜帶物品/Ruby Silver/數量: 1
    /攜帶物品/Ruby Silver/已用: 0.0
    /攜帶物品/Flare Pistol/數量: null
    /攜帶物品/Flare Pistol/已用: null
    /攜帶物品/Tola Brushwood/數量: null
    /攜帶物品/Tola Brushwood/已用: null
    /攜帶物品/Emile's Scarf/數量: null
    /攜帶物品/Emile's Scarf/已用: null
    /攜帶物品/Freeze-Dried Potatoes/數量: null
    /攜帶物品/Freeze-Dried Potatoes/已用: null
    /系統/當前時間: '14:00'
    /環境/當前位置: Number Four Gallery
    /狀態/受傷/right shin/程度: Moderate
    /同伴/Tomas Quiroga/攜帶物品/Flare Pistol/數量: 1
    /同伴/Tomas Quiroga/攜帶物品/Flare Pistol/已用: 0.0
    /畜牧/Llama/位置: Number Four Gallery
    /trackers/people/Obispo/place: Number Four Gallery
    /trackers/people/Obispo/holds/Tola Brushwood: 8
    /trackers/people/Obispo/holds/Freeze-Dried Potatoes: 10
    /trackers/people/Obispo/worn: []
- say: I limp out. Tomas washes the shin with the rest of the cognac and ties it up with a sleeve torn off my jacket. We camp
    at the adit with a fire and boiled potatoes, and I read the logbook before sleeping.
  replies:
    narrator:
    - |-
      "Recite something," Tomas says, and empties the flask over your shin. The left sleeve comes off your jacket at the seam, and he binds it on until the bleeding stops.

      He unloads four bundles from Obispo and makes a fire among three stones off the tip. Four handfuls of potatoes boil in one bottle of water; you share them, and the last bottle. The adit breathes warm on your backs.

      The logbook gives winds and headings, and then only days. *Paz was handed the order to close on 9 June 1911. He did not send it up the hill. He was keeping the line clear for an answer from a Miss Adela Roca. The roof came in at four.* All night the hammers go on. In the morning you each chew one of the last two strips of charqui.

      <ActionResult>
      time: 14:00→Day 8 06:30
      </ActionResult>
      <minor_summary>Tomas dressed Sam's shin with the last cognac and a jacket sleeve. They camped at the adit. The logbook told that Paz held back the closing order while awaiting Adela Roca's answer, and the roof fell.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"15:30"},{"do":"rest","until":"20:30"},{"do":"sleep","until":"06:30"}],"treated":[{"how":"clean","who":"Sam","by":"Tomas
      Quiroga","part":"right shin","item":"Flask of Cognac","count":0.55},{"how":"bandage","who":"Sam","by":"Tomas Quiroga","part":"right
      shin"}],"changed":[{"thing":"Jacket","condition":70,"about":"Left sleeve torn off"}],"transfer":[{"item":"Tola Brushwood","count":4,"from":"Obispo","to":"Sam"},{"item":"Freeze-Dried
      Potatoes","count":4,"from":"Obispo","to":"Sam"}],"gain":[{"item":"Stone","count":3,"source":"mine tip","who":"Sam"}],"built":[{"name":"Campfire","uses":{"Tola
      Brushwood":4,"Stone":3},"who":"Tomas Quiroga"}],"crafted":[{"item":"Boiled Potatoes","count":2,"uses":{"Freeze-Dried
      Potatoes":4,"Fresh Water":1},"to":"Sam","food":"meal"}],"ate":[{"item":"Boiled Potatoes","count":2,"who":["Sam","Tomas
      Quiroga"]},{"item":"Fresh Water","count":1,"who":["Sam","Tomas Quiroga"]},{"item":"Charqui","count":2,"who":["Sam","Tomas
      Quiroga"]}],"facts":[{"about":"Ignacio Paz","fact":"Held back the 1911 closing order while awaiting Adela Roca''s answer;
      the roof fell on the shift."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Something to Lean On","description":"LAME CARRIERS WILL PROVIDE OWN CRUTCH STOP","requirements":[{"text":"Make
      a crutch","target":1,"deed":"craft","thing":"Crutch"}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Copper Offcuts","description":"From
      the old line.","gives":[]},{"slot":"Tools","name":"Sail Palm","description":"For heavy stitching.","gives":["Crafting+8"]},{"slot":"Curio","name":"Glass
      Insulator","description":"Hums with warmth.","gives":["warmth+4","Intellect+8"]},{"slot":"Medicine","name":"Iodine Ampoule","description":"Stings
      honestly.","gives":["clean"]},{"slot":"Technician","name":"Max Ferro","description":"A heist film''s safecracker.","age":42,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Seo
      Yuna","description":"A tower climber on leave.","age":30,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Hestia","description":"Never
      lets a fire out.","age":50,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Kenji Aozora","description":"A country
      vet.","age":33,"skills":["Medicine","Farming"]}]}'
  refused: 0
  expect:
    /攜帶物品/Flask of Cognac/數量: null
    /攜帶物品/Flask of Cognac/已用: null
    /攜帶物品/Charqui/數量: null
    /攜帶物品/Charqui/已用: null
    /攜帶物品/Fresh Water/數量: null
    /攜帶物品/Fresh Water/已用: null
    /系統/當前時間: 06:30
    /捷徑或大型裝置/Campfire (Number Four Gallery)/位置: Number Four Gallery
    /trackers/people/Obispo/holds/Tola Brushwood: 4
    /trackers/people/Obispo/holds/Freeze-Dried Potatoes: 6
- say: I make a crutch from Tomas's broom, padded with the hide, and we go down to Santa Rita with Obispo. I settle my lamp
    debt with the ruby silver and ask for water with the change. Then I ask Paz if he is ready, and read him his letter.
  replies:
    narrator:
    - |-
      The hide goes over the broom head, and you come down to Santa Rita on three legs, in five hours. In the cellar the ruby silver vanishes off the scale. *Account closed.* Your change is four bottles of water and three bolivianos. You and Tomas drink a bottle each on the hatch.

      NO STOP, says Paz. PROCEED STOP. You slit the envelope on the counter. It is four lines. Adela Roca said yes; she said it on the eighth of June, and the boy who was to take it to the office went to a football match.

      For a long time nothing moves but dust. You leave the page under his key. Then the sounder goes, fast and beautiful, not to you: ALL HANDS NUMBER FOUR STOP COME UP STOP. Toward dusk a great many boots pass down the street. One pair stops at the door, and someone whistles two bars of a Toulouse dance tune, and goes on. Tomas has taken off his goggles.

      <ActionResult>
      time: 06:30→18:00
      place: Santa Rita Camp
      new: tool Crutch / A broom padded with hide
      find: The last shift comes up, +1 miracle points
      </ActionResult>
      <minor_summary>Sam made a crutch, reached Santa Rita and paid the store with ruby silver, getting water and three coins. Adela's letter said yes. Paz wired the mine, and the dead shift came down, Emile among them.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:00"},{"do":"travel","until":"12:00","at":"Santa Rita Camp"},{"do":"idle","until":"18:00"}],"crafted":[{"item":"Crutch","count":1,"uses":{"Broom":1,"Hide":1},"who":"Sam","to":"Sam"}],"lose":[{"item":"Ruby
      Silver","count":1}],"gain":[{"item":"Fresh Water","count":4,"source":"store","who":"Sam"},{"item":"Silver Boliviano","count":3,"source":"store","who":"Sam"}],"ate":[{"item":"Fresh
      Water","count":2,"who":["Sam","Tomas Quiroga"]}],"transfer":[{"item":"Letter for Paz","count":1,"from":"Sam","to":"Santa
      Rita Camp"}],"did":[{"what":"took_off","thing":"Slit Salt Goggles","who":["Tomas Quiroga"]}],"progress":[{"quest":"Daily","goal":"Make
      a crutch","amount":1}],"promises":[{"id":5,"paid":2,"status":"kept"}],"companion":[{"name":"Tomas Quiroga","thought":"I
      counted the boots. I shall leave it out of my report.","experience":"Heard the dead shift come down from Number Four."}],"facts":[{"about":"Ignacio
      Paz","fact":"Heard that Adela said yes, and wired the mine; the dead shift and Emile have left."}]}'
  refused: 0
  expect:
    /攜帶物品/Fresh Water/數量: 2
    /攜帶物品/Fresh Water/已用: 0.0
    /攜帶物品/Silver Boliviano/數量: 3
    /攜帶物品/Silver Boliviano/已用: 0.0
    /攜帶物品/Crutch/數量: 1
    /攜帶物品/Crutch/已用: 0.0
    /攜帶物品/Letter for Paz/數量: null
    /攜帶物品/Letter for Paz/已用: null
    /攜帶物品/Hide/數量: null
    /攜帶物品/Hide/已用: null
    /攜帶物品/Ruby Silver/數量: null
    /攜帶物品/Ruby Silver/已用: null
    /系統/當前時間: '18:00'
    /環境/當前位置: Santa Rita Camp
    /同伴/Tomas Quiroga/裝備/Slit Salt Goggles/數量: null
    /同伴/Tomas Quiroga/裝備/Slit Salt Goggles/已用: null
    /同伴/Tomas Quiroga/攜帶物品/Slit Salt Goggles/數量: 1
    /同伴/Tomas Quiroga/攜帶物品/Slit Salt Goggles/已用: 0.0
    /同伴/Tomas Quiroga/攜帶物品/Broom/數量: null
    /同伴/Tomas Quiroga/攜帶物品/Broom/已用: null
    /畜牧/Llama/位置: Santa Rita Camp
    /遺留物/Letter for Paz/數量: 1
    /遺留物/Letter for Paz/已用: 0.0
    /trackers/people/Obispo/place: Santa Rita Camp
    /trackers/promises/5/owed: 0.0
    /trackers/promises/5/status: kept
- say: We cook the rest of the potatoes off the llama and sleep in the office. In the morning I leave the store key in its
    drawer, load the glass on Obispo and go to the terraces to give him back, with my bolas as a thank-you.
  replies:
    narrator:
    - |-
      The stove takes Obispo's last four bundles over the night. Six handfuls of potatoes and one bottle make four bowls: two for supper, two cold at dawn, with the other bottle between you. Nobody sweeps the step. You shut the key in its drawer.

      It is four hours to the terraces on the crutch, with three panes chiming on the llama. You stand them against Eulalia's wall while she goes over his feet, one at a time, and turns him in with the others. You and Tomas drink from the ditch.

      She weighs the bolas, and hangs them on her belt. "The mugs are gone from the rail," she says. "All but two." She looks at your bare arm, goes indoors, and comes out with a brown poncho, which she drops over your head. "That is not a loan. I am tired of you bringing things back."

      <ActionResult>
      time: 18:00→Day 9 11:30
      place: Eulalia's Terraces
      new: clothing Brown Poncho / Eulalia's gift, llama wool / gives=warmth+6
      </ActionResult>
      <minor_summary>Sam left the key, brought the glass to the terraces, returned Obispo and gave Eulalia the bolas. She said only two mugs remained and gave Sam a poncho.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"20:30"},{"do":"sleep","until":"06:30"},{"do":"idle","until":"07:00"},{"do":"travel","until":"11:00","at":"Eulalia''s
      Terraces"},{"do":"idle","until":"11:30"}],"lose":[{"item":"Tola Brushwood","count":4,"who":"Obispo"}],"transfer":[{"item":"Freeze-Dried
      Potatoes","count":6,"from":"Obispo","to":"Sam"},{"item":"Store Key","count":1,"from":"Sam","to":"Santa Rita Camp"},{"item":"Glass","count":3,"from":"Santa
      Rita Camp","to":"Eulalia''s Terraces"},{"item":"Herder''s Bolas","count":1,"from":"Sam","to":"Eulalia Mamani"}],"crafted":[{"item":"Boiled
      Potatoes","count":4,"uses":{"Freeze-Dried Potatoes":6,"Fresh Water":1},"to":"Sam","food":"meal"}],"ate":[{"item":"Boiled
      Potatoes","count":4,"who":["Sam","Tomas Quiroga"]},{"item":"Fresh Water","count":1,"who":["Sam","Tomas Quiroga"]}],"gain":[{"item":"Brown
      Poncho","count":1,"source":"Eulalia Mamani","who":"Sam"}],"did":[{"what":"drank","who":["Sam","Tomas Quiroga"]},{"what":"wore","thing":"Brown
      Poncho","who":["Sam"]},{"what":"removed","thing":"Obispo"}],"promises":[{"id":7,"status":"kept"}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Provisions","description":"LARDER REPORTED EMPTY STOP REMEDY STOP","requirements":[{"text":"Gather
      potatoes","target":3,"deed":"gather","thing":"Freeze-Dried Potatoes"}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Spun
      Yarn","description":"A tight brown ball.","gives":[]},{"slot":"Tools","name":"Foot Plough","description":"For terraces.","gives":["Farming+12"]},{"slot":"Curio","name":"Green
      Eyeshade","description":"No longer needed.","gives":["Perception+12"]},{"slot":"Medicine","name":"Muna Leaves","description":"Mountain
      mint.","gives":["stress-15"]},{"slot":"Technician","name":"Bai Ling","description":"An array master.","age":33,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Skadi","description":"Finds
      it rather warm.","age":35,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Sumi Oda","description":"A dormitory
      cook.","age":46,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Adrienne Bolland","description":"Flew the Andes
      first.","age":35,"skills":["Crafting","Medicine"]}]}'
  refused: 0
  expect:
    /裝備/Brown Poncho/數量: 1
    /裝備/Brown Poncho/已用: 0.0
    /攜帶物品/Store Key/數量: null
    /攜帶物品/Store Key/已用: null
    /攜帶物品/Herder's Bolas/數量: null
    /攜帶物品/Herder's Bolas/已用: null
    /攜帶物品/Fresh Water/數量: null
    /攜帶物品/Fresh Water/已用: null
    /系統/當前時間: '11:30'
    /環境/當前位置: Eulalia's Terraces
    /畜牧/Llama/位置: null
    /遺留物/Store Key/數量: 1
    /遺留物/Store Key/已用: 0.0
    /trackers/people/Eulalia Mamani/holds/Herder's Bolas: 1
    /trackers/people/Obispo/place: null
    /trackers/people/Obispo/holds/Tola Brushwood: null
    /trackers/people/Obispo/holds/Freeze-Dried Potatoes: null
    /trackers/people/Obispo/worn: null
    /trackers/promises/7/status: kept
- say: My leg will not make the pass. I give Tomas the logbook and my three coins and send him to catch the train and bring
    help; he keeps the flare pistol. I stay to dig potatoes for Eulalia, and beg some food for his road and my supper.
  replies:
    narrator:
    - |-
      Tomas buttons the logbook and the three coins inside his shirt. Eulalia gives him three strips of charqui and two bottles of water, and he leaves you the pot. "Six days," he says. "With mules. Better mules." He pulls on his goggles and goes down the ravine at noon, counting his paces aloud, toward Postman's Pass.

      You dig sitting down, the bad leg out in front of you. At dusk your share is four handfuls from the drying floor, and a bowl of quinoa soup, which you eat on the wall with a drink from the ditch.

      The cold comes down. In your pocket the sounder clicks, slowly, like a man with his coat already on. RELIEF APPLIED FOR STOP WILL REMAIN UNTIL YOURS ARRIVES STOP

      <ActionResult>
      time: 11:30→18:30
      </ActionResult>
      <minor_summary>Tomas left for the pass with the logbook, coins and provisions, promising mules in six days. Sam dug potatoes for Eulalia. Paz said he would stay until Sam was rescued.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"12:00"},{"do":"travel","until":"18:30","at":"Postman''s Pass","who":["Tomas Quiroga"]},{"do":"work","until":"17:45","at":"Eulalia''s
      Terraces","who":["Sam"]},{"do":"rest","until":"18:30","who":["Sam"]}],"transfer":[{"item":"Emile''s Logbook","count":1,"from":"Sam","to":"Tomas
      Quiroga"},{"item":"Silver Boliviano","count":3,"from":"Sam","to":"Tomas Quiroga"},{"item":"Cooking Pot","count":1,"from":"Tomas
      Quiroga","to":"Sam"}],"gain":[{"item":"Charqui","count":3,"source":"Eulalia Mamani","who":"Tomas Quiroga"},{"item":"Fresh
      Water","count":2,"source":"Eulalia Mamani","who":"Tomas Quiroga"},{"item":"Freeze-Dried Potatoes","count":4,"source":"terraces","who":"Sam"},{"item":"Quinoa
      Soup","count":1,"source":"Eulalia Mamani","who":"Sam","food":"meal"}],"ate":[{"item":"Quinoa Soup","count":1,"who":["Sam"]}],"did":[{"what":"wore","thing":"Slit
      Salt Goggles","who":["Tomas Quiroga"]},{"what":"drank","who":["Sam"]}],"promises":[{"what":"Come back with mules and
      help","by":"Tomas Quiroga","to":"Sam","due":"day 15"}],"companion":[{"name":"Tomas Quiroga","talked":"closer","thought":"Six
      days. I have never been late with a survey."}]}'
  refused: 0
  expect:
    /攜帶物品/Freeze-Dried Potatoes/數量: 4
    /攜帶物品/Freeze-Dried Potatoes/已用: 0.0
    /攜帶物品/Cooking Pot/數量: 1
    /攜帶物品/Cooking Pot/已用: 0.0
    /攜帶物品/Emile's Logbook/數量: null
    /攜帶物品/Emile's Logbook/已用: null
    /攜帶物品/Silver Boliviano/數量: null
    /攜帶物品/Silver Boliviano/已用: null
    /系統/當前時間: '18:30'
    /同伴/Tomas Quiroga/裝備/Slit Salt Goggles/數量: 1
    /同伴/Tomas Quiroga/裝備/Slit Salt Goggles/已用: 0.0
    /同伴/Tomas Quiroga/攜帶物品/Charqui/數量: 3
    /同伴/Tomas Quiroga/攜帶物品/Charqui/已用: 0.0
    /同伴/Tomas Quiroga/攜帶物品/Fresh Water/數量: 2
    /同伴/Tomas Quiroga/攜帶物品/Fresh Water/已用: 0.0
    /同伴/Tomas Quiroga/攜帶物品/Emile's Logbook/數量: 1
    /同伴/Tomas Quiroga/攜帶物品/Emile's Logbook/已用: 0.0
    /同伴/Tomas Quiroga/攜帶物品/Silver Boliviano/數量: 3
    /同伴/Tomas Quiroga/攜帶物品/Silver Boliviano/已用: 0.0
    /同伴/Tomas Quiroga/攜帶物品/Cooking Pot/數量: null
    /同伴/Tomas Quiroga/攜帶物品/Cooking Pot/已用: null
    /同伴/Tomas Quiroga/攜帶物品/Slit Salt Goggles/數量: null
    /同伴/Tomas Quiroga/攜帶物品/Slit Salt Goggles/已用: null
    /同伴/Tomas Quiroga/位置: Postman's Pass
    /trackers/promises/11/owed: null
    /trackers/promises/11/status: open
