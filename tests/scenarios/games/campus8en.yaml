# A model-written game, with model-labelled expectations.
# The replies are as they came. Nothing is expected of Felix in turn 3 or of the promise in turn 20, which are slips.
name: campus8en
world: campus
lang: en
seed: 516026058
setup:
  setting:
    setting: |
      world: campus
      title: Ardcraig School of Music
      blurb: You reach Ardcraig with a few pounds and a scholarship that one bad exam can end. The girl who held it before you left in the night last May, so who is playing her unfinished tune in the locked boathouse?
      without: {items: [water], subjects: [chemistry], skills: [programming, basketball]}
    currency: |
      name: pounds
      symbol: £
      meal: 1.2
      decimals: 2
      aliases: [quid, pound]
    places: |
      - id: gun_room
        name: Gun Room
        aliases: [classroom]
        about: Lessons are held among the old shooting lodge's rifle racks, which now hold violas.
        classroom: true
        hours: [7, 21]
        kinds: [work]
        paths: {refectory: 2, library: 2, practice: 3}
      - id: dorm
        name: Attic Dormitory
        aliases: [dorm]
        about: Your bed lies under brand-new slates, and E.R. is scratched on its rail above nineteen bars of music.
        home: true
        hours: [0, 24]
        kinds: [rest, comfort]
        paths: {refectory: 3, library: 3}
      - id: refectory
        name: Refectory
        about: A stag with a tuning fork in its antlers watches over the till.
        hours: [7, 20]
        kinds: [social]
        sells: [meal, snack]
        paths: {lawn: 2}
      - id: library
        name: Score Library
        about: The board of Lorimer Scholars has one line freshly sanded bare.
        hours: [8, 22]
        kinds: [work, solitude]
        paths: {office: 1}
      - id: practice
        name: Kennels
        aliases: [practice rooms]
        about: Eight practice cells, each with a heater that eats 20p pieces and a dead deerhound's name on the door.
        hours: [6, 22]
        kinds: [work, solitude]
        paths: {lawn: 2}
      - id: office
        name: Bursary
        about: Three rain buckets stand dry beside a shelf of ledgers with a gap where 1997 should be.
        hours: [9, 17]
        kinds: [work]
        paths: {gun_room: 3}
      - id: lawn
        name: Shinty Field
        about: Pipers are banished to the far goal, where the deer have stopped minding.
        hours: [6, 21]
        kinds: [sport, outdoors]
        paths: {boathouse: 5, shop: 18}
      - id: boathouse
        name: Boathouse Shore
        aliases: [boathouse]
        about: The padlock is new, and curls of spruce float out beneath the door.
        hours: [6, 23]
        kinds: [walk, solitude, outdoors]
        paths: {pier: 15}
      - id: shop
        name: Mackenzie's Stores
        article: false
        town: true
        about: Violin strings hang between the midge nets and the second-hand jumpers.
        hours: [8, 18]
        kinds: [social]
        sells:
          - snack
          - stationery
          - gift
          - fun
          - exercise
          - daily
          - misc
          - hat
          - coat
          - top
          - bottoms
          - socks
          - shoes
          - accessory
        paths: {cafe: 2}
      - id: cafe
        name: Selkie Cafe
        town: true
        about: Envelopes with Glasgow postmarks poke out from behind the tea urn.
        hours: [8, 21]
        kinds: [social, comfort]
        sells: [meal, snack]
        paths: {pier: 3}
      - id: pier
        name: Prawn Pier
        town: true
        about: The only phone box for nine miles has a concert A pencilled beside the dialling instructions.
        hours: [5, 22]
        kinds: [walk, outdoors]
        paths: {shop: 3}
    abilities: |
      subjects: [{id: harmony, name: Harmony}, {id: performance, name: Performance, room: practice}]
      skills: [{id: fiddle, name: Fiddle}, {id: ensemble, name: Ensemble Playing}]
    items: |
      - id: skink
        name: Cullen Skink
        category: meal
        about: Morag ladles from the bottom for anyone who looks thin.
        price: 1.8
        sold_at: [cafe]
        effects: {health: 4, mood: 4}
      - id: tattie_roll
        name: Tattie Scone Roll
        category: meal
        about: The cheapest hot thing at Ardcraig, and a useful hand-warmer before scales.
        price: 0.55
        effects: {health: 2}
      - id: tablet
        name: Tablet
        category: snack
        about: Crumbling sugar squares wrapped in old concert programmes.
        price: 0.3
        effects: {mood: 3}
      - id: rosin
        name: Pine Rosin
        category: gift
        about: Poured locally into shoe-polish tins marked M.B.
        price: 2.5
      - id: tape
        name: Blank Cassette
        category: gift
        about: Ninety minutes, less the shipping forecast that Mackenzie tests them with.
        price: 0.99
      - id: gansey
        name: Darned Gansey
        category: top
        about: A fisherman's jumper, worn thin where a fiddle sat.
        price: 6
        style: 2
      - id: blacks
        name: Concert Jacket
        category: coat
        about: Four earlier owners' name tapes are stitched one over another.
        price: 18
        style: 4
    cast: |
      - id: kirsty
        name: Kirsty Rae
        aliases: [Kirsty]
        role: Fiddler, and sister of the last scholar
        avatar: 🎻
        voice: Quick and blunt, with her bow for a pointer. Wants Elspeth's name back on the board.
        persona: Elspeth rings home but will not say why she left. Kirsty has the last page of the air and fears that their final quarrel drove her away.
        likes: [rosin, tablet]
        hello: You've got her bed. That makes you my witness.
        signature: Ask me about my sister.
        posts: ['Whoever sanded the board: I own a chisel.']
        haunts: {evening: {boathouse: 3, practice: 1}}
      - id: felix
        name: Felix Geddes
        aliases: [Felix]
        role: Pianist, the bursar's son
        avatar: 🎹
        voice: Apologises before he speaks and jokes after. Wants everybody to like his father.
        persona: He read the 1997 ledger, saw that the scholarship fund paid for the roof, and hid it in his piano stool. He leaves 20p pieces on the player's heater.
        likes: [tape, paperback]
        hello: Sorry. Felix here. Need an accompanist? No charge.
        signature: Sorry in B flat
        posts: [Please do not move the stool in Kennel 4. It is at my height.]
        haunts: {after_school: {practice: 3, office: 1}}
      - id: priya
        name: Priya Nair
        aliases: [Priya]
        role: Cellist, runner-up for your scholarship
        avatar: 🎼
        voice: Exact and scrupulously fair; corrects your tuning even as she plans to beat you. Wants the Lorimer.
        persona: Her parents' Paisley shop is failing and her fees are paid only until Christmas. She has noticed that the night music has the same slip every time.
        likes: [gansey, skink]
        hello: Your audition was good. Your third bar was not. Six tomorrow?
        signature: Again, slower.
        posts: [Selling my spare bow. No reason.]
      - id: calum
        name: Calum Munro
        aliases: [Calum]
        role: Piper and would-be impresario
        avatar: 🐑
        voice: Talks at outdoor volume and prices everything in chip suppers. Wants a band that pays.
        persona: Cannot read music and has bluffed for two years. Carries long parcels to the post bus for Murdo.
        likes: [tattie_roll, football]
        hello: Heard you're skint. Grand! So's the band.
        signature: Weddings, wakes, sheep sales
        posts: [Paid in prawns again. Bring a bag.]
        haunts: {after_school: {lawn: 3, pier: 1}}
      - id: wren
        name: Wren Okafor
        aliases: [Wren]
        role: Singer who records everything
        avatar: 🎙️
        voice: Whispers to save her voice and hushes you for interesting drains. Wants a recording on Radio 3.
        persona: She taped Elspeth on her last night. The master vanished after she left her recorder with Murdo for mending.
        likes: [tape, juice]
        hello: Your left shoe squeaks in F. May I borrow it?
        signature: Shh. Rolling.
        posts: ['Lost since May: one cassette, green label.']
      - id: strachan
        name: Dr Ishbel Strachan
        aliases: [Dr Strachan, Strachan]
        adult: true
        teaches: music
        role: Your form teacher
        avatar: 👓
        voice: Dry, and counts four beats before answering. Wants a prizewinner and no questions.
        persona: She signed Elspeth's withdrawal for the bursar, Alasdair Geddes, without asking why, and is ashamed.
      - id: murdo
        name: Murdo Beaton
        aliases: [Murdo]
        adult: true
        workplace: boathouse
        role: The janitor
        avatar: 🔑
        voice: Soft Lewis speech, mostly about weather and timber. Wants to be left to his work.
        persona: Knows the fund went on the roof. Sells handmade fiddles to pay the player's fees, testing each at night against Elspeth's tape. Only three remain, and his hands are stiffening.
    clubs: |
      - id: ceilidh
        name: The Midges Ceilidh Band
        room: refectory
        about: Keeps its takings in a burst pipe bag.
        avatar: 🎻
        days: [1, 3]
        skill: fiddle
        members: [calum, kirsty]
        activity: 65
      - id: consort
        name: Cold Hands Consort
        room: practice
        about: Rehearses for exactly as long as 20p heats the room.
        avatar: 🎼
        days: [0, 2]
        skill: ensemble
        members: [priya, felix, wren]
    jobs: |
      - id: dishes
        name: Cafe Kitchen Hand
        place: cafe
        about: Wash pots for Morag Bain, who readdresses Glasgow letters on the bread board.
        starts: [9, 18]
        pay: 5
        skill: cooking
      - id: parts
        name: Part Copyist
        place: library
        about: Ink out orchestral parts, taking over mid-page from Elspeth's hand.
        pay: 4
        skill: writing
    calendar: |
      terms:
        - {name: Autumn term, first: 09-07, last: 12-18}
        - {name: Spring term, first: 01-06, last: 03-26}
        - {name: Summer term, first: 04-13, last: 06-25}
      holidays: [{name: Tattie holidays, first: 10-19, last: 10-23}]
      exams:
        - {name: October review, first: 10-13, last: 10-15}
        - {name: Christmas exams, first: 12-08, last: 12-10}
        - {name: Summer exams, first: 06-08, last: 06-10}
      bells: {lessons: 9, lunch: 13, after_school: 16, evening: 19, night: 22, day_off: 9}
    climate: |
      weather:
        autumn: {rainy: 5, windy: 3, foggy: 2, sunny: 1, stormy: 1}
        winter: {rainy: 3, snowy: 3, stormy: 2, cloudy: 2}
        spring: {rainy: 3, sunny: 3, windy: 2}
        summer: {cloudy: 3, rainy: 3, sunny: 3}
      temperatures: [4, 4, 5, 7, 10, 12, 14, 14, 12, 9, 6, 4]
    start: |
      opening: |-
        Rain runs down the Gun Room windows. You have {money} in your pocket, and you learned at breakfast that the Lorimer Scholarship does not include breakfast. You hardly slept: down by the loch a fiddle kept playing the same nineteen bars.

        "{name}," says Dr Strachan, and lets four beats go by. "Our new scholar. Your place is reviewed at every examination, the first in October. You will play for us at Friday's ceilidh." In the front row, a girl with a cello writes down the date.

        A bow taps your desk. "Kirsty Rae," its owner whispers. "You've got my sister's bed, and its window faces the boathouse. She's been gone since May, and that's her tune. Everyone else says it's the wind."

        Dr Strachan has stopped writing on the board. Kirsty does not look round. "Well? Did you hear it or not?"
      premise: 'A small boarding school for musicians in a Wester Ross shooting lodge, in 1998. There is no mobile signal: messages are notes in pigeonholes, and the feed is a corkboard.'
      role: the new, nearly penniless Lorimer Scholar
      tone: Warm, dry and a little eerie, alert to sounds, cold and the price of things.
      goal: Earn enough to eat, keep the scholarship, and find who plays in the boathouse
      default_name: Jamie
      time: 1998-09-07T08:30
      weather: rainy
      money: 4.6
      group:
        id: our_class
        name: Gun Room Corkboard
        avatar: 📌
        messages:
          - {sender: calum, text: New scholar tomorrow. Band has first refusal. Pay may be prawns.}
          - {sender: kirsty, text: Nineteen bars again. Tell me the wind can count.}
    events: |
      - id: welcome
        name: Lorimer Ceilidh
        type: festival
        date: 09-11
        place: refectory
        hours: [17, 20]
        description: The new scholar plays for the school. This year no trustee has been invited, and the bursar leaves before the toast.
      - id: andrew
        name: St Andrew's Concert
        type: festival
        date: 11-30
        place: refectory
        hours: [17, 20]
        description: The auditor has a front-row seat, and Kirsty has put her sister's air on the programme without asking.
      - id: air
        name: The Nineteen Bars
        type: ghost
        place: boathouse
        hours: [20, 23]
        description: They say Elspeth Rae's air plays in the locked boathouse, and that whoever hears bar twenty is next to leave.
        encounter: You put your ear to the wet boards. The air climbs, slips, and stops. There is a click and a whirr; then a different fiddle tries the same phrase, stiffly. You smell hot glue. Your foot shifts on the shingle, and the light under the door goes out.
      - id: parcel
        name: The Long Parcel
        place: shop
        description: A parcel for an Edinburgh violin dealer waits for the post bus, insured for exactly one term's fees.
      - id: tuner
        name: The Piano Tuner Calls
        place: practice
        description: The tuner wants the stool in Kennel 4 opened. Felix will not get off it.
    lore: |
      - title: The empty fund
        keys: [Lorimer, ledger, bursar, roof, Elspeth]
        content: Bursar Alasdair Geddes spent the fund on the roof to stop the school being condemned. Elspeth found out and left before her brother's inquiry at the bank could expose it. She is safe in Glasgow and writes through Morag Bain. Felix hides the ledger in his piano stool. Reveal this one clue at a time.
      - title: The night fiddler
        keys: [boathouse, nineteen, Murdo, parcel]
        content: Murdo makes fiddles in the boathouse, testing them against Wren's tape of Elspeth, and sells them to pay the player's fees. Three remain. The tape ran out at bar nineteen; Kirsty has the ending. He admits it only to someone he trusts.
  name: ''
  strength: bookish
  about: ''
  classmates: []
bookkeeping: auto
steps:
- say: 'I keep my eyes on the board, tear a corner off my manuscript paper and write: "Heard it. Nineteen bars, stops dead.
    Tell you more for a slice of toast." I slide it to Kirsty, then apologise to Dr Strachan.'
  replies:
    narrator:
    - |-
      Dr Strachan receives your apology, and four beats of rain go by. "Accepted. In this room, Jamie, we rest where it is written." The chalk resumes.

      Kirsty reads the scrap under the lid of her fiddle case. At the word *nineteen* her ears go red. She rummages in her blazer, and something cold and square lands on your knee, wrapped in a paper towel: a slice of refectory toast, with marmalade and a little rosin. Your note comes back on top of it. *Never told anyone it was 19. Score Library, 4 o'clock. You owe me the rest.*

      "That's twenty pence, that toast," observes a large boy behind you, in what he believes is a whisper. The girl with the cello turns round, looks at the toast, looks at the rule about food pinned above the violas, and visibly decides that it would be unsporting.
      [GAME_DATA]{"steps":[{"at":"Gun Room","do":"other","with":["Kirsty Rae","Dr Ishbel Strachan","Calum Munro","Priya Nair"],"minutes":10}],"items":[{"do":"get","name":"Slice of toast","who":"Kirsty Rae","category":"Snacks","description":"Cold, with marmalade, in a paper towel."}],"npc_relationship":[{"source":"Kirsty Rae","target":"player","delta":{"trust":3},"memory":"Jamie heard the tune and counted nineteen bars."}],"promises":[{"what":"Tell Kirsty more about the night fiddle in return for toast","by":"player","to":"Kirsty Rae","due":"09-07"}]}[/GAME_DATA]
      <add_calendar_event date="09-07" name="Meet Kirsty, Score Library, 16:00" />
      <minor_summary>Jamie passed Kirsty a note confirming the nineteen bars and apologised to Dr Strachan. Kirsty paid with cold toast and asked for the rest in the Score Library at four. Calum and Priya noticed.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-07T08:40
- say: I eat the toast behind my hand and sit through the morning lessons. In Performance I have to admit I have no fiddle
    of my own, my old one belonged to the council, and ask if the school can lend me one.
  replies:
    narrator:
    - |-
      The toast lasts four bites. Harmony lasts rather longer. In Performance, when the cases snap open all round the room, you explain about the council, and there is the sort of silence in which everybody checks their tuning.

      Dr Strachan unlocks the end gun cabinet and lifts down a case with 7 painted on it in white. The fiddle inside is the colour of stewed tea and has a glued crack under the chinrest. "Until the October examination. Sign here. Strings are your own affair, and that E will not see out the week." It has a voice like a gate, but an honest gate. "Your third finger's flat," says the cellist. "Priya Nair. The rest was annoyingly good."

      Literature is drowned sailors; Maths is simultaneous equations. At one the gong goes and the smell of mince comes up the corridor, at £1.20 a plate. The large boy blocks the doorway with his pipe case. "Calum Munro. You look like somebody that needs a job."
      [GAME_DATA]{"steps":[{"at":"Gun Room","do":"lessons","with":["class"],"until":"13:00"}],"items":[{"do":"consume","name":"Slice of toast"},{"do":"lend","name":"School fiddle No. 7","by":"Dr Ishbel Strachan","who":"player","category":"Misc","description":"Tea-brown, glued crack under the chinrest, fraying E string.","due":"10-15"}],"npc_relationship":[{"source":"Priya Nair","target":"player","delta":{"intimacy":1}}],"exp":{"skills":{"Fiddle":10}}}[/GAME_DATA]
      <minor_summary>Jamie ate the toast and attended morning lessons. Dr Strachan lent school fiddle No. 7 until the October examination; its E string is failing. Priya grudgingly praised the playing. At lunch Calum hinted at a job.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-07T13:00
- say: I buy a plate of mince and sit with Calum to hear about the job. I also ask him to lend me two quid till Friday so
    I can get an E string.
  replies:
    narrator:
    - |-
      The mince is £1.20 and comes with two potatoes, under the glass eyes of eleven stags. Calum waits until your mouth is full.

      "Two things. Morag Bain at the Selkie needs a dishwasher, five pound a shift. That's three fish suppers. And the Midges need a second fiddle, which pays nothing yet, but I've a silver wedding in Gairloch nearly hooked." He pushes a page of reels across the table, upside down. "You could play me through those sometime. Just so I hear how you'd do them."

      At the mention of a loan he looks pained, then delighted, and unscrews the top of a tin marked REEDS. Two pound coins come out smelling of hemp. "Friday. No interest, I'm not the bursar. Sorry, Felix." Down the table a thin boy says sorry back. "Mackenzie's has E strings at one-eighty, behind the mousetraps. Shuts at six."
      [GAME_DATA]{"steps":[{"at":"Refectory","do":"hang_out","with":["Calum Munro"],"minutes":45}],"items":[{"do":"buy","name":"Mince and tatties","total":1.2,"category":"Meals"},{"do":"consume","name":"Mince and tatties"}],"delta":{"player.money":2},"promises":[{"what":"Repay £2 lent for an E string","by":"player","to":"Calum Munro","owed":2,"due":"09-11"}],"npcs":[{"name":"Morag Bain","role":"Runs the Selkie Cafe","adult":true,"here":false}],"npc_relationship":[{"source":"Calum Munro","target":"player","delta":{"intimacy":2}}]}[/GAME_DATA]
      <minor_summary>Over mince, Calum told Jamie of dishwashing at the Selkie and a place in the Midges, and lent £2 until Friday. Mackenzie's sells E strings for £1.80.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-07T13:45
    /player/location: refectory
    /player/money: 5.4
- say: 'Afternoon lessons, then I meet Kirsty in the Score Library and tell her everything: it started about one, the same
    little slip in bar eleven each time, and there was a yellow light under the boathouse door. I ask what her sister was
    like.'
  replies:
    narrator:
    - |-
      English and Physics drip by. At four Kirsty is already on the library steps-ladder, between Haydn and the bucket that used to catch the leak. She listens without interrupting, which seems to cost her.

      "The same slip? Elspeth never made the same mistake twice in her life. She'd find a new one." The bow droops. "She ate cereal out of a mug. She cut my fringe with the kitchen scissors and told Mum it was French. She rings home Sundays and says she's fine, and she won't say where or why." She points to the honours board, where under LORIMER SCHOLARS there is a strip of fresh varnish. "They didn't even wait for the end of term."

      She climbs down. "Ghosts don't need a light on. That boathouse is padlocked and there's one key, on Murdo's belt. Right. We're square for the toast."
      [GAME_DATA]{"steps":[{"at":"Gun Room","do":"lessons","with":["class"],"until":"16:00"},{"at":"Score Library","do":"hang_out","with":["Kirsty Rae"],"minutes":35}],"promises":[{"id":1,"status":"kept"}],"npcs":[{"name":"Kirsty Rae","learns":"The night tune starts about one, slips in bar eleven every time, and a light shows under the boathouse door."}],"npc_relationship":[{"source":"Kirsty Rae","target":"player","delta":{"trust":2,"intimacy":2},"add_groups":["friend"]}]}[/GAME_DATA]
      <minor_summary>Jamie told Kirsty about the repeated slip and the boathouse light. Kirsty described Elspeth, showed her name varnished off the board, and said Murdo holds the only key.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-07T16:35
    /player/location: library
- say: I run down to Mackenzie's alone, buy the E string and a packet of oatcakes, and try to get the best waterproof jacket
    in the shop too as I am soaked. Then I fit the string in the porch.
  replies:
    narrator:
    - |-
      Mackenzie's smells of paraffin and bacon. The E string is behind the mousetraps, £1.80, and the oatcakes are 45p. The best jacket in the shop is waxed green, with a corduroy collar, and Mrs Mackenzie lets you get one arm into it before she turns the ticket over. Forty-eight pounds.

      She looks at what is left in your palm, and at the puddle you are making. "No tick for the school. Not since the roofers." Then she goes through the back and returns with a yellow oilskin, stiff as a door, with BAIN inked inside. "Left here in 1994. He's in Canada. Take it before I think."

      In the porch the old string parts as soon as you touch the peg. The new one climbs up to pitch and stays, bright as a pin. Across the road a woman in the cafe window has stopped wiping a table to stare at the oilskin over your arm.
      [GAME_DATA]{"steps":[{"at":"Mackenzie's Stores","do":"other","with":["Mrs Mackenzie"],"minutes":35}],"npcs":[{"name":"Mrs Mackenzie","role":"Shopkeeper","adult":true}],"items":[{"do":"buy","name":"E string","total":1.8,"category":"Misc"},{"do":"buy","name":"Oatcakes","total":0.45,"category":"Snacks"},{"do":"get","name":"Yellow oilskin","who":"Mrs Mackenzie","category":"Coat","description":"Stiff, too big, BAIN inked inside."},{"do":"consume","name":"E string"},{"do":"alter","name":"School fiddle No. 7","description":"Tea-brown, glued crack under the chinrest, bright new E string."}]}[/GAME_DATA]
      <minor_summary>Jamie bought oatcakes and an E string and fitted it. The £48 jacket was out of reach, but Mrs Mackenzie gave an abandoned oilskin marked BAIN. A woman in the cafe stared at it.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-07T17:10
    /player/location: shop
    /player/money: 3.15
- say: I put the oilskin on, cross to the cafe and ask for the dishwashing job. If she will have me I work a shift right now.
  replies:
    narrator:
    - |-
      The oilskin creaks all the way across the road. "That's my Donnie's," says Morag Bain, before the bell has stopped. She turns back your cuffs, twice each. "Well. It's more use on you than he ever was in it. Can you wash a pot?"

      You can, it turns out, wash about sixty. The prawn crews come in at six and leave egg on everything. Through the hatch you hear the price of diesel, the shipping forecast, and Morag telling someone that the new scholar has wrists like pipe cleaners. Reaching for a dry cloth, you dislodge an envelope from behind the tea caddy: Glasgow postmark, a treble clef doodled on the flap. Morag has it in her apron before it lands.

      "Gas bill," she says, and counts five pounds into your wrinkled hand. "Wednesday again, if you want it."
      [GAME_DATA]{"steps":[{"at":"Selkie Cafe","do":"work","what":"Dishwasher","with":["Morag Bain"],"minutes":120,"wage":5}],"items":[{"do":"wear","name":"Yellow oilskin"},{"do":"alter","name":"Yellow oilskin","description":"Once Donnie Bain's; stiff, cuffs turned back twice, BAIN inked inside."}],"npc_relationship":[{"source":"Morag Bain","target":"player","delta":{"trust":2,"intimacy":2}}]}[/GAME_DATA]
      <add_calendar_event date="09-09" name="Shift at the Selkie" />
      <minor_summary>Morag recognised her son Donnie's oilskin and hired Jamie, paying £5. She hid a Glasgow letter with a treble clef on it and offered Wednesday's shift.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-07T19:10
    /player/location: cafe
    /player/money: 8.15
- say: Back at the dorm I put three pounds in a sock under my mattress as an emergency fund, hang the oilskin on the bedpost,
    eat half the oatcakes, and sleep till seven.
  replies:
    narrator:
    - |-
      It is twenty-five wet minutes up the drive. In the attic, three pounds go into a grey sock and the sock goes under the mattress, where someone has pencilled E.R. on a slat. The oilskin hangs on the bedpost with its arms out, like a man explaining a fish.

      You eat half the oatcakes and fold the packet over the rest. On top of the coin heater is a twenty-pence piece that was not there this morning. It is still lying there when you put out the light.

      Some time in the night the nineteen bars come over the water, stop, and come again, a little darker, as though on a different fiddle. Then it is seven, the pipes are knocking, and your breath hangs over the blanket.
      [GAME_DATA]{"steps":[{"at":"Attic Dormitory","do":"other","with":[],"until":"21:30"},{"at":"Attic Dormitory","do":"sleep","with":[],"until":"09-08 07:00"}],"items":[{"do":"hand","name":"money","total":3,"who":"Sock under the mattress"},{"do":"take_off","name":"Yellow oilskin"},{"do":"hand","name":"Yellow oilskin","who":"Attic Dormitory"},{"do":"alter","name":"Oatcakes","description":"Half a packet, folded over."}]}[/GAME_DATA]
      <minor_summary>Jamie hid £3 in a sock, hung up the oilskin, ate half the oatcakes and slept. Someone had left 20p on the heater. The night tune seemed to change fiddles.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-08T07:00
    /player/location: dorm
    /player/money: 5.15
- say: I pocket the 20p, grab the oilskin, get a tattie scone roll and go to all my lessons. In PE I throw myself into shinty
    much harder than is wise.
  replies:
    narrator:
    - |-
      The twenty pence goes a fair way towards the roll, which is 55p and hot enough to count as gloves. The day takes you through liverworts, the Clearances, glaciers and a still life of a boot.

      Then shinty. You leave the oilskin on your back, on the grounds that it is armour, and go for a high ball that wiser musicians are running away from. You score. You also put your left foot down a rabbit hole, and the ankle makes a noise that a small girl on the touchline asks if you could do again.

      "Sorry, sorry, is it your hands? Oh, thank God. Sorry." Felix Geddes gets a shoulder under your arm and ties his own college scarf round the swelling. "Keep it till you're mended. Matron will say four days and no running. She said that about my appendix." He glances at you sidelong. "Is your room warm enough, by the way?"
      [GAME_DATA]{"steps":[{"at":"Refectory","do":"other","with":[],"until":"08:50"},{"at":"Gun Room","do":"lessons","with":["class"],"until":"15:00"},{"at":"Shinty Field","do":"lessons","what":"PE","with":["class"],"until":"16:00"},{"at":"Shinty Field","do":"other","with":["Felix Geddes"],"minutes":10}],"items":[{"do":"get","name":"Yellow oilskin","who":"Attic Dormitory"},{"do":"wear","name":"Yellow oilskin"},{"do":"buy","name":"Tattie Scone Roll","total":0.55},{"do":"consume","name":"Tattie Scone Roll"},{"do":"lend","name":"Felix's scarf","by":"Felix Geddes","who":"player","category":"Accessory","description":"Striped wool, serving as an ankle bandage."},{"do":"wear","name":"Felix's scarf"}],"delta":{"player.money":0.2,"player.health":-12},"conditions":[{"name":"Sprained left ankle","effect":"No running; walks slowly","days":4}],"npc_relationship":[{"source":"Felix Geddes","target":"player","delta":{"intimacy":2}}]}[/GAME_DATA]
      <minor_summary>Jamie took the 20p, ate a roll, attended lessons and sprained an ankle scoring at shinty. Felix lent his scarf as a bandage and asked if the room was warm enough.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-08T16:10
    /player/location: lawn
    /player/money: 4.8
- say: '"It was you with the 20p." I give Felix the rest of my oatcakes and tell him I do not like charity. Then I hop off
    on my own to find the janitor and ask if he has anything I could use as a walking stick.'
  replies:
    narrator:
    - |-
      Felix goes the colour of the marking flags. "Sorry. Yes. It isn't charity, exactly. It's more that you're owed—" He stops, and takes the oatcakes as if they were a summons. "Owed a heater that works. Ha."

      It takes a quarter of an hour to hop to the shore. Murdo Beaton is just closing the boathouse door behind him, and he closes it the rest of the way before he turns round. There is a curl of pale, striped wood in his eyebrow.

      "That is a soft field," he says. He measures you with one eye, goes to the woodpile and saws a length of hazel off at the height of your hip, then rounds the top with six strokes of a very small, very beautiful knife. "Keep it. It was only going to be smoke." He nods at the case on your back. "Number seven. Her soundpost is leaning. There will be wind tomorrow."
      [GAME_DATA]{"steps":[{"at":"Boathouse Shore","do":"other","with":["Murdo Beaton"],"minutes":35}],"items":[{"do":"gift","name":"Oatcakes","who":"Felix Geddes"},{"do":"get","name":"Hazel stick","who":"Murdo Beaton","category":"Misc","description":"Hip-high, the top rounded by Murdo."}],"npcs":[{"name":"player","learns":"Felix leaves the 20p pieces on the heater."}],"npc_mood":[{"name":"Felix Geddes","mood":"stressed","reason":"Caught over the 20p","duration":4}],"npc_relationship":[{"source":"Murdo Beaton","target":"player","delta":{"trust":1}}]}[/GAME_DATA]
      <minor_summary>Felix admitted leaving the 20p, nearly said Jamie was owed it, and took the oatcakes. Murdo, with a maple shaving in his eyebrow, cut Jamie a hazel stick and remarked that No. 7's soundpost leans.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-08T16:45
    /player/location: boathouse
- say: I ask Murdo if he could fix the soundpost, and leave the fiddle with him till Thursday. In return I promise to stack
    his woodpile on Saturday. I stay an hour and get him to show me how to whittle.
  replies:
    narrator:
    - |-
      "I am only the janitor," says Murdo, who already has the case open and is sighting through the f-hole. "Thursday, then. And Saturday for the logs, bark side up, if the foot allows." He slides number seven in at the boathouse door without opening it wider than the case. You get a breath of warm varnish.

      You sit on an upturned dinghy under the eaves. He gives you an old clasp knife for the hour and an offcut of spruce, and says "away from the thumb" about forty times, never louder. His own right hand sticks now and then, and he has to open it with the left.

      By the end you have something that is either a seal or a slug. "A seal," Murdo rules, taking back his knife. Sweeping the shavings with his boot, he hums a slow air, and stops where it always stops.
      [GAME_DATA]{"new":[{"kind":"skill","name":"Whittling"}],"steps":[{"at":"Boathouse Shore","do":"study","what":"Whittling","with":["Murdo Beaton"],"minutes":60}],"items":[{"do":"lend","name":"School fiddle No. 7","who":"Murdo Beaton","due":"09-10"},{"do":"get","name":"Whittled seal","category":"Gifts","description":"A thumb-long spruce seal, rather like a slug."}],"promises":[{"what":"Stack Murdo's woodpile in return for the soundpost repair","by":"player","to":"Murdo Beaton","due":"09-12"}],"npc_relationship":[{"source":"Murdo Beaton","target":"player","delta":{"trust":3,"intimacy":2}}]}[/GAME_DATA]
      <add_calendar_event date="09-12" name="Stack Murdo's woodpile" />
      <minor_summary>Murdo took No. 7 to mend by Thursday; Jamie promised to stack logs on Saturday. Jamie whittled a seal, saw Murdo's stiff hand and heard him hum the nineteen bars.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-08T17:45
- say: At supper I buy soup for me and Kirsty, give her the seal, and tell her about the Glasgow envelope at the cafe. I keep
    quiet about Murdo humming. When she wants to storm down there I tell her maybe her sister has a reason not to want her
    knowing.
  replies:
    narrator:
    - |-
      Two bowls of lentil come to £1.40. Kirsty stands the seal against the salt, says it's a very good slug, and is actually smiling when you get to the treble clef.

      "With a wee tail on it? Like a pig's?" She is half into her coat. "Morag Bain sold me a scone on Sunday. She asked how Mum was *bearing up*."

      Then you say it, and she stops with one sleeve on. "A reason," she says. "Who told you? Who told you what I said to her?" Nobody did, and she sees that, and it makes it worse. "Two days you've been here. You've her bed and her money and now you've her reasons." She drinks off the soup standing, out of spite, and bangs away up the dormitory stairs. A moment later she comes back, takes the seal, and bangs away again.
      [GAME_DATA]{"steps":[{"at":"Refectory","do":"other","with":["Kirsty Rae"],"minutes":50}],"items":[{"do":"buy","name":"Soup","count":2,"total":1.4},{"do":"consume","name":"Soup"},{"do":"consume","name":"Soup","by":"Kirsty Rae"},{"do":"gift","name":"Whittled seal","who":"Kirsty Rae"}],"npcs":[{"name":"Kirsty Rae","learns":"Morag hides a Glasgow letter with Elspeth's treble clef on it.","here":false,"goes_to":"Attic Dormitory"}],"npc_mood":[{"name":"Kirsty Rae","mood":"angry","reason":"Jamie said Elspeth may have a reason to hide from her","duration":24}],"npc_relationship":[{"source":"Kirsty Rae","target":"player","delta":{"hostility":3}}]}[/GAME_DATA]
      <minor_summary>Jamie bought soup, gave Kirsty the seal and told her of the envelope, but not Murdo's humming. Kirsty let slip that she had said something to Elspeth, quarrelled with Jamie and stormed off with the seal.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-08T18:35
    /player/location: refectory
    /player/money: 3.4
- say: I leave her be. I sleep, get through Wednesday's lessons with a sandwich for lunch, and limp down through the storm
    for my shift at the Selkie, where I own up to Morag that I told Kirsty about the letter.
  replies:
    narrator:
    - |-
      Wednesday arrives sideways. Kirsty sits on the far side of the Gun Room; you spend Performance fingering a ruler, and lunch with an 80p egg sandwich. After four, the hazel stick and Donnie's oilskin get you down the drive between gusts.

      Morag hears you out with her back turned, buttering. "I thought that. She stood across the road at dinner time for twenty minutes, in that." The knife scrapes. "I gave my word to a lassie and I'll keep it. But I never said I wouldn't put a thing in the post. If Kirsty writes a letter, it'll get where it's going. You tell her that and nobody else."

      No boats are out, so you scour the fryer until the lights fail at half past six, and finish by candle. She pays the five pounds and wraps two unsold scones. "For owning up. Mind the burn, it's over the road."
      [GAME_DATA]{"steps":[{"at":"Attic Dormitory","do":"other","with":[],"until":"22:00"},{"at":"Attic Dormitory","do":"sleep","until":"09-09 07:30"},{"at":"Gun Room","do":"lessons","with":["class"],"until":"09-09 16:00"},{"at":"Selkie Cafe","do":"work","what":"Cafe Kitchen Hand","with":["Morag Bain"],"minutes":150,"wage":5}],"items":[{"do":"buy","name":"Sandwich","total":0.8,"who":"Refectory"},{"do":"consume","name":"Sandwich"},{"do":"get","name":"Scone","count":2,"who":"Morag Bain","category":"Snacks"}],"npcs":[{"name":"Morag Bain","learns":"Jamie told Kirsty about the Glasgow letter."}],"promises":[{"what":"Forward any letter Kirsty writes to Elspeth","by":"Morag Bain","to":"player"}],"npc_relationship":[{"source":"Morag Bain","target":"player","delta":{"trust":3}}]}[/GAME_DATA]
      <minor_summary>Kirsty avoided Jamie on Wednesday. Jamie confessed to Morag, who offered to forward a letter from Kirsty, paid £5 for the shift and gave two scones.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-09T18:30
    /player/location: cafe
    /player/money: 7.6
- say: 'Back at school I leave a scone and a note in Kirsty''s pigeonhole: "Sorry. Write to her and M. will post it. J." I
    eat the other scone, and pin a card on the corkboard: "Boots cleaned, parts copied, 50p. Ask Jamie." Then bed.'
  replies:
    narrator:
    - |-
      The power is off at the lodge too. You find R for Rae by feel, post the scone and the note, and eat your own scone in front of the corkboard by the light of the fire exit. Your card goes up beside one in very level handwriting: *Selling my spare bow. No reason.*

      The new slates do not so much as rattle. There is no fiddle tonight, which, with the electricity off, is interesting.

      In the morning your pigeonhole holds a paper towel with crumbs in it. *Dry scone. Wrote six pages. Still not speaking to you till lunch. K.* Under your card someone has printed, large, WILL TAKE 3 PARTS, COPIED AS LETTERS NOT DOTS, FOR A FRIEND.
      [GAME_DATA]{"steps":[{"at":"Attic Dormitory","do":"other","with":[],"until":"21:30"},{"at":"Attic Dormitory","do":"sleep","until":"09-10 07:30"}],"items":[{"do":"gift","name":"Scone","count":1,"who":"Kirsty Rae"},{"do":"consume","name":"Scone"},{"do":"consume","name":"Scone","by":"Kirsty Rae"}],"npcs":[{"name":"Kirsty Rae","learns":"Morag will post a letter to Elspeth."}],"npc_relationship":[{"source":"Kirsty Rae","target":"player","delta":{"hostility":-3,"trust":2}}]}[/GAME_DATA]
      <social_msg from="player" to="Kirsty Rae" time="19:15">Sorry. Write to her and M. will post it. J.</social_msg>
      <social_msg from="Kirsty Rae" to="player" time="07:10">Dry scone. Wrote six pages. Still not speaking to you till lunch. K.</social_msg>
      <moment_post user="player" time="19:20">Boots cleaned, parts copied, 50p. Ask Jamie.</moment_post>
      <moment_comment id="new" user="Calum Munro">WILL TAKE 3 PARTS, COPIED AS LETTERS NOT DOTS, FOR A FRIEND.</moment_comment>
      <minor_summary>Jamie left Kirsty a scone and an apology and advertised odd jobs. No fiddle played during the power cut. Kirsty wrote six pages; Calum ordered three parts in letters.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-10T07:30
    /player/location: dorm
- say: Lessons, sitting out PE, where I copy Calum's three parts. I hand them over and tell him to knock it off what I owe,
    and pay the rest in cash. I quietly offer to teach his "friend" to read music on Sundays. Then I fetch the fiddle from
    Murdo.
  replies:
    narrator:
    - |-
      You spend PE in the shinty shed turning three reels into rows of capitals. Calum reads them at the far goal, lips moving, and a great peace comes over him. "One-fifty off two pound." Your fifty pence goes into the REEDS tin. "Square."

      At the word *friend* he looks at the deer for a while. "Two years he's been getting away with it," he says, in the first quiet voice you have heard from him. "It's me. You knew that. Sunday at two, in the Kennels, and you tell nobody."

      Murdo has the case waiting on the dinghy. He has stood the post up, and also, without mentioning it, cut a new bridge. You draw one open string and a heron leaves the far side of the loch. "She was always in there," he says. "It was only a matter of asking."
      [GAME_DATA]{"steps":[{"at":"Gun Room","do":"lessons","with":["class"],"until":"15:00"},{"at":"Shinty Field","do":"other","what":"Copying parts","with":["Calum Munro"],"until":"16:15"},{"at":"Boathouse Shore","do":"other","with":["Murdo Beaton"],"minutes":25}],"delta":{"player.money":-0.5},"items":[{"do":"hand","name":"School fiddle No. 7","by":"Murdo Beaton","who":"player"},{"do":"alter","name":"School fiddle No. 7","description":"Tea-brown, glued crack, new E string and bridge, soundpost reset; it sings."}],"promises":[{"id":3,"paid":0.5,"status":"kept"},{"id":7,"status":"kept"},{"what":"Teach Calum to read music on Sundays, in secret","by":"player","to":"Calum Munro","due":"09-13"}],"npcs":[{"name":"player","learns":"Calum cannot read music."}],"npc_relationship":[{"source":"Calum Munro","target":"player","delta":{"trust":4},"add_groups":["friend"]}]}[/GAME_DATA]
      <add_calendar_event date="09-13" name="Calum's reading lesson, Kennels, 14:00" />
      <minor_summary>Jamie cleared Calum's loan with three copied parts and 50p. Calum confessed he cannot read music and agreed to Sunday lessons. Murdo returned No. 7 transformed.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-10T16:40
    /player/location: boathouse
    /player/money: 7.1
- say: I find Priya in the practice rooms and ask why she is selling her bow. I get my sock money and offer her all three
    pounds as a loan, no date on it, if she will keep the bow and accompany me tomorrow. We rehearse till late.
  replies:
    narrator:
    - |-
      "It says no reason," says Priya, in Kennel 2. Then, because it is inaccurate: "The shop's going under. My fees are paid until Christmas. I wanted to be able to ring home without reversing the charges."

      When you come back from the attic with the sock she regards it for some time. "The bow is worth sixty pounds. This is a ludicrous offer." She takes the three coins and writes you a receipt on manuscript paper. "I'll take the card down. I shall still try to beat you in October, and I'll play as well as I possibly can for you tomorrow. Those aren't in conflict."

      You settle on a slow air and two reels, and she works you until the lights go off at ten. Packing up, she says, "Your ghost is a tape, you know. Nobody alive is that consistent. Ask Wren what she's lost."
      [GAME_DATA]{"steps":[{"at":"Kennels","do":"hang_out","with":["Priya Nair"],"minutes":25},{"at":"Attic Dormitory","do":"other","with":[],"minutes":15},{"at":"Kennels","do":"study","what":"Ensemble Playing","with":["Priya Nair"],"until":"22:00"}],"items":[{"do":"get","name":"money","total":3,"who":"Sock under the mattress"},{"do":"get","name":"Priya's receipt","category":"Stationery","description":"For £3, on manuscript paper."}],"delta":{"player.money":-3},"promises":[{"what":"Repay £3 loan, no date","by":"Priya Nair","to":"player","owed":3},{"what":"Keep her bow and accompany Jamie at the ceilidh","by":"Priya Nair","to":"player","due":"09-11"}],"npcs":[{"name":"player","learns":"Priya's family shop is failing and her fees are paid only until Christmas."}],"npc_relationship":[{"source":"Priya Nair","target":"player","delta":{"trust":4,"intimacy":2}}]}[/GAME_DATA]
      <minor_summary>Priya admitted her fees run out at Christmas, borrowed Jamie's £3 and agreed to keep her bow and accompany Jamie. After rehearsing she said the ghost is a tape and to ask Wren.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-10T22:00
    /player/location: practice
- say: Sleep, Friday lessons, a hot meal. I borrow a decent shirt from anyone my size, leave the oilskin and stick in the
    dorm, and play the ceilidh with Priya. For an encore I play the nineteen bars and look at Kirsty.
  replies:
    narrator:
    - |-
      Friday goes by in a blur, with fish pie at £1.20 in the middle of it. Felix owns four white concert shirts and apologises for the one he lends you. With the oilskin and stick left on your bed, you reach the Refectory platform by way of the chair backs.

      Priya is as good as her word, and number seven fills the room to the antlers. The reels get the cooks dancing. Then you begin the encore, and the floor goes still. The bursar, Mr Geddes, sets down a full glass and leaves by the kitchen. Dr Strachan shuts her eyes.

      You reach the end of bar nineteen and lift your bow. For a second there is only rain. Then from the back bench, without standing up, Kirsty plays bar twenty, and the twelve after it, climbing and coming home. In the doorway Murdo has taken off his cap. "So that is how it goes," he says, to nobody. A small girl with a microphone turns and stares at him.
      [GAME_DATA]{"steps":[{"at":"Attic Dormitory","do":"sleep","with":[],"until":"09-11 07:30"},{"at":"Gun Room","do":"lessons","with":["class"],"until":"09-11 16:00"},{"at":"Attic Dormitory","do":"other","with":[],"until":"16:50"},{"at":"Refectory","do":"other","what":"Lorimer Ceilidh","with":["Priya Nair","Kirsty Rae","Felix Geddes","Wren Okafor","Murdo Beaton","Dr Ishbel Strachan","Calum Munro"],"until":"19:30"}],"items":[{"do":"buy","name":"Hot Meal","total":1.2},{"do":"consume","name":"Hot Meal"},{"do":"lend","name":"White concert shirt","by":"Felix Geddes","who":"player","category":"Top"},{"do":"take_off","name":"Yellow oilskin"},{"do":"hand","name":"Yellow oilskin","who":"Attic Dormitory"},{"do":"hand","name":"Hazel stick","who":"Attic Dormitory"},{"do":"wear","name":"White concert shirt"}],"promises":[{"id":13,"status":"kept"}],"exp":{"skills":{"Fiddle":30}},"npc_relationship":[{"source":"Kirsty Rae","target":"player","delta":{"intimacy":4},"memory":"She finished Elspeth's air after Jamie at the ceilidh."}]}[/GAME_DATA]
      <minor_summary>In Felix's shirt, Jamie played the ceilidh with Priya. At the nineteen bars the bursar left; Kirsty played the ending. Wren heard Murdo say, "So that is how it goes."</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-11T19:30
    /player/location: refectory
    /player/money: 5.9
- say: I head Wren off and beg her to give me till tomorrow noon before she says anything. Next morning I put the oilskin
    over Felix's shirt, stack Murdo's logs, and ask him straight out about the tape.
  replies:
    narrator:
    - |-
      "Noon," Wren whispers. "He had my recorder to mend, and Elspeth was in it. I want her back."

      On Saturday the ankle holds. You stack birch for two hours, bark side up, and discover too late that a snag has gone in under the oilskin and torn Felix's cuff to the elbow. Then you ask. Murdo looks at the weather for a long time, and unhooks the key.

      Inside, three fiddles hang from a wire above a mains cassette player. "I try each one against her, to hear is it good enough. Then it goes on the post bus to a man in Edinburgh, and the money goes to the Bursary with your name on it." He works his stiff fingers. "There is no Lorimer fund. Where it went is not mine to tell. There's three left, and I'll not make many more." He ejects the tape and puts it in your hand. "Give the wee one that, and say I am ashamed. The fees you will keep to yourself, I hope."
      [GAME_DATA]{"steps":[{"at":"Refectory","do":"other","with":["Wren Okafor"],"until":"20:00"},{"at":"Attic Dormitory","do":"sleep","with":[],"until":"09-12 08:00"},{"at":"Boathouse Shore","do":"other","what":"Stacking logs","with":["Murdo Beaton"],"until":"09-12 11:00"}],"items":[{"do":"get","name":"Yellow oilskin","who":"Attic Dormitory"},{"do":"wear","name":"Yellow oilskin"},{"do":"alter","name":"White concert shirt","description":"Felix's; one cuff torn to the elbow."},{"do":"get","name":"Wren's master tape","who":"Murdo Beaton","category":"Misc","description":"Elspeth's last night; runs out at bar nineteen."}],"promises":[{"id":6,"status":"kept"},{"what":"Say nothing about Murdo until Saturday noon","by":"Wren Okafor","to":"player","due":"09-12"}],"conditions":[{"name":"Sprained left ankle","ended":true}],"npcs":[{"name":"player","learns":"Murdo makes fiddles, tests them against Wren's tape and sells them to pay Jamie's fees; the Lorimer fund is gone."}],"npc_relationship":[{"source":"Murdo Beaton","target":"player","delta":{"trust":5}}],"set":{"player.currentGoal":"Keep the scholarship and find where the Lorimer fund went"}}[/GAME_DATA]
      <minor_summary>Wren agreed to wait till noon. Jamie stacked the logs, tearing Felix's shirt. Murdo confessed to selling fiddles for Jamie's fees, said the fund is gone, handed over Wren's tape and asked for silence about the fees.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-12T11:00
    /player/location: boathouse
    /trackers/facts/15/about: Murdo Beaton
- say: I promise Murdo I will keep the fees secret. I give Wren her tape and his apology, nothing more. Then I find Felix,
    give back his scarf, show him the cuff and offer him two pounds for the shirt. "What did you mean, I am owed?"
  replies:
    narrator:
    - |-
      Murdo nods once. You find Wren at ten to twelve, recording a downpipe outside the Kennels. She checks the tape against the light. "He's kept it wound properly," she whispers. "Tell him he can have a copy."

      Felix is back from the shop and playing scales in Kennel 4. He takes the scarf, inspects the cuff, and tries to refuse the two pounds until he sees your face. "One, then. And it's your shirt. Sorry. I never liked it."

      At your question the scales stop. He gets up, shuts the door, and lifts the lid of the piano stool. Under the Czerny is a green ledger marked 1997. He holds it open at one line without letting go: *Lorimer Fund, to Macrae & Sons, slaters, £41,000.* "They were going to condemn the building. He didn't take a penny for himself. You sleep under it, actually." His voice wobbles. "Please. Give me till half-term to get him to own up."
      [GAME_DATA]{"steps":[{"at":"Kennels","do":"other","with":["Wren Okafor"],"until":"12:00"},{"at":"Kennels","do":"other","with":["Felix Geddes"],"minutes":40}],"items":[{"do":"hand","name":"Wren's master tape","who":"Wren Okafor"},{"do":"take_off","name":"Felix's scarf"},{"do":"hand","name":"Felix's scarf","who":"Felix Geddes"},{"do":"alter","name":"White concert shirt","description":"Bought from Felix; one cuff torn to the elbow."}],"delta":{"player.money":-1},"promises":[{"id":4,"status":"kept"},{"id":14,"status":"cancelled"},{"id":16,"status":"kept"},{"what":"Keep secret that Murdo pays the fees","by":"player","to":"Murdo Beaton"}],"npcs":[{"name":"player","learns":"The bursar spent the Lorimer fund on the roof; Felix hides the ledger in his piano stool."},{"name":"Wren Okafor","learns":"Murdo took her tape and is ashamed."}],"npc_relationship":[{"source":"Wren Okafor","target":"player","delta":{"trust":4}},{"source":"Felix Geddes","target":"player","delta":{"trust":4}}]}[/GAME_DATA]
      <minor_summary>Jamie promised Murdo silence, returned Wren's tape and Felix's scarf, and bought the torn shirt for £1. Felix showed the ledger proving the fund paid for the roof and begged for time until half-term.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-12T12:40
    /player/location: practice
    /player/money: 4.9
- say: I give Felix till the first of October, no longer. After lunch I go off alone along the coast past the pier to busk
    for the tourists at whatever viewpoint the coaches stop at, and pick brambles on the way home.
  replies:
    narrator:
    - |-
      "The first," says Felix, and sits back down on the evidence. "I'll make him. Sorry. Thank you."

      After 70p of soup you walk out past the Prawn Pier to Seal Point, a lay-by with a bus shelter and a plaque describing the view you would have. You play in the shelter with the case open. Two coaches come. The Germans give coins; the pensioners from Bolton give coins and advice. Their driver, a narrow man called Dougie Sinclair, listens through a whole cigarette. "Saturdays at three, till the clocks change," he says. "I'll tell them you're traditional." It comes to £6.35 and a peseta.

      The brambles on the way home are fat and rain-cold. You fill a bread bag from the oilskin's pocket, and arrive at the lodge gates with purple fingers and Felix's cuff past all hope.
      [GAME_DATA]{"new":[{"kind":"place","name":"Seal Point","about":"A coach lay-by with a shelter and a view.","at":"Prawn Pier","minutes":20}],"steps":[{"at":"Refectory","do":"other","with":[],"minutes":30},{"at":"Seal Point","do":"work","what":"Busking","with":["Dougie Sinclair"],"minutes":150,"wage":6.35},{"at":"Attic Dormitory","do":"other","what":"Picking brambles on the way home","with":[],"minutes":90}],"npcs":[{"name":"Dougie Sinclair","role":"Coach driver","adult":true,"here":false}],"items":[{"do":"buy","name":"Soup","total":0.7},{"do":"consume","name":"Soup"},{"do":"get","name":"Bag of brambles","category":"Snacks"},{"do":"get","name":"Peseta","category":"Misc"},{"do":"alter","name":"White concert shirt","description":"Bought from Felix; cuff torn and bramble-stained."}],"promises":[{"what":"Get his father to own up about the fund","by":"Felix Geddes","to":"player","due":"10-01"}],"exp":{"skills":{"Fiddle":15}}}[/GAME_DATA]
      <add_calendar_event date="09-19" name="Busk for Dougie's coach, Seal Point, 15:00" />
      <minor_summary>Felix promised to make his father confess by 1 October. Jamie busked at Seal Point for £6.35, was invited back by driver Dougie Sinclair, and picked brambles.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-12T17:10
    /player/location: dorm
    /player/money: 10.55
- say: I share the brambles with Kirsty and we walk her letter down to Morag on Sunday morning, me paying for the stamp. At
    two I give Calum his lesson and ask to join the Midges, and bet him 50p he can read a whole reel by the end of the month.
  replies:
    narrator:
    - |-
      You finish the brambles on the attic stairs. "I told her she'd only got the Lorimer because they felt sorry for us," Kirsty says, to the bag. "That's what I said. That's pages one to five."

      On Sunday Morag opens the side door in her church hat, sells you a first-class stamp for 26p, and puts the letter in her handbag. "Tomorrow's bus. I've seen nothing." Kirsty talks about bowing all the way back, very fast.

      At two Calum wedges a chair under the handle of Kennel 6. In an hour he has mastered Every Good Boy and is personally offended by ledger lines. "You're in the Midges, obviously. You were in from Friday." He considers the bet from all sides. "So if I stay ignorant, I win fifty pence." He shakes on it, and then, scowling, pulls the page back towards him. "What's the one with the wee flag?"
      [GAME_DATA]{"steps":[{"at":"Attic Dormitory","do":"hang_out","with":["Kirsty Rae"],"minutes":60},{"at":"Attic Dormitory","do":"sleep","with":[],"until":"09-13 08:30"},{"at":"Selkie Cafe","do":"other","with":["Kirsty Rae","Morag Bain"],"minutes":45},{"at":"Attic Dormitory","do":"other","with":[],"until":"09-13 13:50"},{"at":"Kennels","do":"hang_out","with":["Calum Munro"],"until":"09-13 15:00"}],"items":[{"do":"consume","name":"Bag of brambles","by":"player, Kirsty Rae"},{"do":"hand","name":"Kirsty's letter","by":"Kirsty Rae","who":"Morag Bain"}],"delta":{"player.money":-0.26},"promises":[{"id":10,"status":"kept"},{"what":"Bet of 50p: Jamie wins if Calum can read a whole reel by the month's end","by":"player","to":"Calum Munro","due":"09-30"}],"npcs":[{"name":"player","learns":"Kirsty told Elspeth she only won the Lorimer out of pity."}],"npc_relationship":[{"source":"Kirsty Rae","target":"player","delta":{"trust":4}}]}[/GAME_DATA]
      <join_club id="The Midges Ceilidh Band" />
      <minor_summary>Kirsty confessed her quarrel with Elspeth. They took her letter to Morag, Jamie buying the stamp. Jamie taught Calum, joined the Midges and bet 50p he would read a reel by the month's end.</minor_summary>
  refused: 0
  expect:
    /time: 1998-09-13T15:00
    /player/location: practice
    /player/money: 10.29
