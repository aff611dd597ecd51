# A model-written game, with model-labelled expectations.
# Reworded: the loans of turns 2 and 19 are due tomorrow, and turn 15 has Ini's full stop. The purse starts 1,800
# higher, since later replies spend a wage that turn 3 never told.
name: campus7en
world: campus
lang: en
seed: 686878406
setup:
  setting:
    setting: |
      world: campus
      title: Ketu Unity Senior Grammar School
      blurb: You have one year to win the scholarship that will keep you in Lagos, selling phone credit after the closing bell. But on your first morning the class fund's envelope is opened, and instead of ₦180,000 it holds used recharge cards, every one stamped by your aunt's stall.
      without: {items: [woolly_hat, sandwich], subjects: [music], skills: [guitar, piano]}
    currency: |
      name: naira
      symbol: ₦
      meal: 900
      decimals: 0
      aliases: [NGN]
    places: |
      - id: classroom
        name: SS1 Gold classroom
        about: Eighty-four pupils share thirty benches, and the padlock on the class cupboard has not a scratch on it.
        classroom: true
        hours: [7, 17]
        kinds: [work, social]
        paths: {yard: 1, library: 2}
      - id: yard
        name: Assembly Ground
        about: A lorry's wheel rim hangs from the almond tree and serves as the bell.
        kinds: [social, outdoors]
        paths: {canteen: 2, field: 3, gatehouse: 2}
      - id: canteen
        name: Food Shed
        about: Debtors' nicknames are chalked on the lid of the biggest jollof pot.
        hours: [7, 17]
        kinds: [social, comfort]
        sells: [meal, snack]
      - id: library
        name: Old Students' Library
        about: It has the only working socket, under a board of scholarship winners with one line left.
        hours: [8, 18]
        kinds: [work, solitude]
      - id: field
        name: Sand Pitch
        about: The north goal floods so often that the keeper brings a bailer.
        kinds: [sport, outdoors, walk]
      - id: gatehouse
        name: Gatehouse
        about: Baba Sule's late book lies beside a Milo tin that gets heavier every week.
        hours: [6, 19]
        kinds: [rest, solitude]
        sells: [stationery]
        paths: {junction: 8}
      - id: junction
        name: Ketu Bus Stop
        about: Aunty's yellow umbrella stands among the danfos, over a sack where customers drop their used cards.
        town: true
        article: false
        hours: [6, 22]
        kinds: [social, outdoors]
        sells: [snack, daily, misc]
        paths: {home: 6, market: 10, hospital: 15}
      - id: market
        name: Mile 12 Market
        about: Beyond the tomato baskets, a scrap dealer weighs waste paper on a baby scale.
        town: true
        article: false
        hours: [7, 20]
        kinds: [walk, social]
        sells: [meal, gift, fun, exercise, hat, coat, top, bottoms, socks, shoes, accessory]
      - id: hospital
        name: Mercy Clinic Veranda
        about: Pupils revise under the generator's all-night bulb, beside a sign that says DEPOSIT BEFORE ADMISSION.
        town: true
        hours: [6, 22]
        kinds: [work, solitude]
      - id: home
        name: Aunty Bisi's Room
        about: Your mat fits between the unplugged freezer and the yams Grandma sent with you.
        town: true
        home: true
        article: false
        hours: [0, 24]
        kinds: [rest, comfort, work]
    abilities: |
      subjects:
        - id: yoruba
          name: Yoruba
          about: The one lesson where your village accent is the right answer.
        - {id: civic, name: Civic Education, short: Civic}
      skills: [{id: trading, name: Trading}, {id: repair, name: Phone Repair}]
    items: |
      - id: jollof
        name: Jollof and Dodo
        category: meal
        about: Regulars get the smoky bottom of the pot.
        price: 900
        effects: {health: 6, mood: 2}
      - id: agoyin
        name: Ewa Agoyin
        category: meal
        about: Mashed beans under a sauce as black as engine oil.
        price: 800
        effects: {health: 6}
      - id: puff_puff
        name: Puff-Puff
        category: snack
        about: Three, wrapped in last year's maths paper.
        price: 300
        effects: {mood: 3}
      - id: zobo
        name: Cold Zobo
        category: snack
        about: Hibiscus and ginger, frozen if there was light last night.
        price: 300
        effects: {health: 1, mood: 2}
      - id: keyring
        name: Danfo Keyring
        category: gift
        about: A tin bus with NO CONDITION IS PERMANENT on its side.
        price: 1200
      - id: adire
        name: Adire Shirt
        category: top
        about: Its indigo smells like Grandma's dye yard.
        price: 7500
        style: 3
      - id: sandals
        name: Brown School Sandals
        category: shoes
        about: Soled with tyre, to outlast the rains.
        price: 5500
        style: 1
    cast: |
      - id: tolu
        name: Tolu Adeyemi
        aliases: [Tolu]
        role: Your class captain
        avatar: 🔑
        voice: Brisk and kind, and says 'leave it with me'. She wants the inquiry put off until after exams.
        persona: Before {{user}} arrived she lent the fund to her brother Kunle for their mother's hospital deposit, and padded the envelope with cards from his recycling sack. She never saw the stamps. Guilt makes her defend {{user}} too fiercely.
        looks: The cupboard key hangs on a shoelace at her neck. She has stopped buying lunch.
        likes: [jollof, greeting_card]
        signature: Service before self
        hello: Tolu here. If anybody disturbs you about that envelope, tell me first.
        posts: ['SS1 Gold, rumours are not on the timetable.']
        haunts: {evening: {hospital: 4}, lunch: {classroom: 3}}
      - id: chidi
        name: Chidi Okafor
        aliases: [Chidi]
        role: Your rival for the scholarship
        avatar: 🔧
        voice: Numbers his points, even in a quarrel. He wants the scholarship, and the thief named.
        persona: He mended nineteen phones to pay his share. He can read a card's batch date, and would clear {{user}} even at his own cost.
        looks: His glasses are hinged with fuse wire.
        likes: [exercise_book, zobo]
        signature: Show your working
        hello: One, this is Chidi. Two, what date exactly did you reach Lagos?
        posts: [Another week of titration with imaginary acid.]
      - id: zainab
        name: Zainab Bello
        aliases: [Zainab]
        role: Editor of the Ketu Gist page
        avatar: 🎤
        voice: Talks in headlines and adds 'allegedly' too late. She wants a scoop.
        persona: She coined 'Recharge Thief' and regrets it. An old photo of hers shows the envelope growing fatter in the holidays.
        likes: [puff_puff, bracelet]
        signature: Allegedly.
        hello: NEW PUPIL BREAKS SILENCE. That could be you. Five minutes?
        posts: [A padlock with no scratch. I am only asking.]
      - id: efe
        name: Efe Oghene
        aliases: [Efe]
        role: Goalkeeper and rival credit seller
        avatar: 🧤
        voice: Cheerful Warri Pidgin, always bargaining. He wants your corner of the bus stop.
        persona: His sales feed two small brothers. He knows who empties Aunty's card sack and will trade the name.
        likes: [football, agoyin]
        signature: Warri no dey carry last
        hello: Village! How much you go take for that umbrella?
        posts: ['Three saves, forty cards sold. Who be your daddy''s favourite keeper?']
        haunts: {after_school: {field: 2, junction: 3}}
      - id: ini
        name: Ini Akpan
        aliases: [Ini]
        role: Your seatmate
        avatar: 🚌
        voice: Speaks softly and answers hard questions with a drawing. She wants to keep all her friends.
        persona: She saw Tolu crying at the clinic cashier's window, and has folded down that page of her sketchbook.
        likes: [keyring, pencil_case]
        signature: No condition is permanent
        hello: It's Ini. You can have the end of the bench without the nail.
        posts: [Danfo number 112. Its door says WHO KNOWS TOMORROW.]
      - id: ogunleye
        name: Mrs Ogunleye
        aliases: [Ogunleye]
        role: Your form teacher
        adult: true
        teaches: chemistry
        avatar: 🧪
        voice: Asks 'Is that observation or inference?' She wants proof before punishment.
        persona: She once let an innocent boy be expelled, and is stalling the principal.
      - id: bisi
        name: Aunty Bisi
        aliases: [Bisi]
        role: Your aunt and employer
        adult: true
        workplace: junction
        avatar: ☂️
        voice: Scolds in proverbs while counting change. She wants a lock-up shop and a clean name.
        persona: She spent her shop savings on {{user}}'s uniform and will not admit it.
      - id: sule
        name: Baba Sule
        aliases: [Sule]
        role: The caretaker, and your Friday customer
        adult: true
        workplace: gatehouse
        avatar: 📻
        voice: Finishes every greeting, however late you are. He wants no child expelled.
        persona: He saw Tolu take the fund and is saving in a Milo tin to replace it. His Friday credit keeps alive the line of his late wife, Grandma's friend from Oke-Ila.
      - id: kunle
        name: Kunle Adeyemi
        aliases: [Kunle]
        role: Tolu's brother, a scrap collector
        adult: true
        workplace: market
        avatar: 🛒
        voice: Jokes without stopping his cart. He wants any extra work going.
        persona: Aged 22, he empties Aunty's sack. He has saved a third of the fund and hopes to repay it unnoticed.
    clubs: |
      - id: press
        name: Press Club
        room: library
        about: Reads the news at assembly through a megaphone that drops every third word.
        avatar: 📰
        days: [0, 2]
        skill: writing
        members: [zainab, ini, tolu]
      - id: jets
        name: JETS Club
        room: classroom
        about: The junior engineers are building a solar charger from dead torches.
        avatar: 🔋
        days: [1, 3]
        skill: repair
        members: [chidi, efe]
    jobs: |
      - id: credit
        name: Selling phone credit
        place: junction
        about: Stamp each card and get the change through the danfo window before it moves.
        starts: [14, 19]
        pay: 1800
        skill: trading
      - id: pepper
        name: Helping at the pepper stall
        place: market
        about: Heap peppers in paint tins, best ones on top.
        starts: [9, 17]
        pay: 1700
        skill: cooking
    calendar: |
      terms:
        - {name: First term, first: 09-15, last: 12-19}
        - {name: Second term, first: 01-12, last: 04-17}
        - {name: Third term, first: 05-04, last: 07-24}
      holidays:
        - {name: Independence Day, first: 10-01, last: 10-01}
        - {name: Democracy Day, first: 06-12, last: 06-12}
      bells: {lessons: 8, lunch: 12, after_school: 15, evening: 19, night: 22, day_off: 8}
    climate: |
      weather:
        winter: {sunny: 6, windy: 2, foggy: 2}
        spring: {sunny: 4, cloudy: 3, rainy: 2, stormy: 1}
        summer: {rainy: 5, cloudy: 3, stormy: 2, sunny: 1}
        autumn: {sunny: 3, cloudy: 3, rainy: 3, stormy: 1}
      temperatures: [28, 29, 29, 29, 28, 27, 26, 26, 26, 27, 28, 28]
    start: |
      opening: |-
        Nine days ago you woke to Grandma's goats. Today you have crossed six lanes of Ikorodu Road in a stiff new uniform, with {money} in your sock and a bundle of recharge cards to sell after closing. Win the Old Students' scholarship and you stay. Lose it, and you take the bus back to Oke-Ila.

        In SS1 Gold, the bell has not gone, but nobody is sitting. Mrs Ogunleye has just slit open the envelope that holds the class's ₦180,000. Used recharge cards slide across her table, each stamped in purple: BISI CONNECT, KETU.

        You put down your bag. Your own bundle drops out of it, purple side up. 'It could be anybody's, ma,' says a girl with a key round her neck, but a phone is already filming.

        Mrs Ogunleye looks over her glasses. 'You are {name}? I have made an observation. Before eighty-three people make an inference, is there anything you want to tell me?'
      premise: A crowded state secondary school in Ketu, Lagos, today. The class fund is missing, and suspicion falls on a newcomer who sells phone credit and needs a scholarship to stay.
      role: a new SS1 pupil from Grandma's village
      tone: Warm, quick and observant, in Nigerian English with some Pidgin, and exact about money.
      goal: Find out how Aunty's cards got into the envelope
      default_name: Dayo
      time: 2025-09-22T07:40
      weather: cloudy
      money: 4000
      group:
        id: ss1_gold
        name: SS1 Gold (No Adverts)
        avatar: 🟡
        messages:
          - sender: chidi
            text: Mrs Ogunleye opens the practicals envelope in the morning. Real test tubes at last.
          - {sender: tolu, text: 'Must it be tomorrow? Prices may come down next month.'}
    events: |
      - id: independence
        name: Independence March-Past
        type: festival
        date: 09-30
        place: yard
        hours: [9, 16]
        description: Everyone is in green and white, and the Old Students have come to look over the candidates. Their chairman asks to see the new lab equipment.
      - id: inter_house
        name: Inter-House Sports
        type: festival
        date: 02-19
        place: field
        hours: [9, 17]
        description: Families crowd the hired canopies. Tolu's mother, thin and on her feet again, thanks God for her son's generous employer.
      - id: night_caller
        name: The Gatehouse Voice
        type: ghost
        place: gatehouse
        hours: [17, 19]
        description: They say a dead woman greets the gatehouse at dusk, always in the same words.
        encounter: Through the louvres you hear a woman say she has gone to market and will call back. Her accent is Grandma's. Baba Sule lowers his phone, drops a note in the Milo tin and writes a figure under 180,000. 'If nobody loads it, they give her number to a stranger,' he says, without turning. He puts his cap over the tin.
      - id: network_down
        name: Network Down
        place: junction
        description: Transfers are failing and all Ketu wants paper cards. Chidi, queuing, notices that your serial numbers begin differently from those in the envelope.
      - id: flood
        name: Cloudburst
        place: classroom
        description: The roof leaks on Ini's sketchbook. She spreads every page to dry but one.
      - id: sack
        name: The Empty Sack
        place: junction
        description: Aunty's sack of used cards has been emptied again, and a cart track leads towards Mile 12.
    lore: |
      - title: The fund
        keys: [envelope, fund, Tolu, Kunle]
        content: In August, Tolu lent the fund to Kunle for their mother's clinic deposit and padded the envelope with scrap cards he had collected from Aunty's sack. He has saved 60,000. She confesses only to proof or real friendship. Reveal one clue at a time.
      - title: The evidence
        keys: [cards, batch, serial, sketchbook]
        content: The cards are a July batch, and Zainab's photo shows the envelope already fat before the player arrived. Efe knows who empties the sack. Ini drew Tolu at the clinic's cash window.
      - title: Baba Sule
        keys: [Sule, Milo, Friday]
        content: He saw Tolu and is saving to replace the money. Each Friday he buys 200 naira of credit to keep his late wife's line and recorded greeting. She was Grandma's friend. He will take the blame himself before he sees a child expelled.
  name: ''
  strength: bookish
  about: ''
  classmates: []
bookkeeping: auto
given:
  player.money: 5800
steps:
- say: I pick up my bundle and put it on her table. "Ma, those are my aunty Bisi's cards. She sells to the whole of Ketu.
    Mine are not scratched, you can count them. I have never seen that envelope before today."
  replies:
    narrator:
    - |-
      Mrs Ogunleye counts them with the cap of her biro. 'Twenty cards, ₦200 each, silver intact.' She lays one beside a card from the envelope, which is limp and brown at the corners. 'Same stamp. Different history. That is all I know so far.'

      'Number one, ma,' says a tall boy in front, 'the stamp is the same. Number two, the money was safe until a new person came.'

      'Was it, Chidi? Did you see it? Zainab, put that phone down before it becomes my phone.' The girl with the key, Tolu, says quickly that perhaps it can all wait until after exams. 'It can wait until Friday week,' says Mrs Ogunleye. 'On the third of October I report to the Principal.' She sweeps the used cards into the envelope, puts it in her handbag and pushes your bundle back to you. 'Not in school hours.'

      The bell goes. Bags have spread themselves over every free space, except on the back bench, where a small girl with pencil on her fingers shifts without a word. Her exercise book says Ini Akpan.
      [GAME_DATA]{"steps":[{"at":"SS1 Gold classroom","do":"other","with":["class","Mrs Ogunleye"],"until":"08:00"}],"items":[{"do":"get","name":"₦200 recharge card","count":20,"category":"Misc","description":"Aunty Bisi's unscratched stock, stamped in purple."},{"do":"get","name":"Class fund envelope","by":"Mrs Ogunleye","category":"Misc","description":"A brown envelope, slit open."}],"npc_relationship":[{"source":"Chidi Okafor","target":"player","delta":{"hostility":2},"memory":"Suspects Dayo over the fund."},{"source":"Mrs Ogunleye","target":"player","delta":{"trust":1}}]}[/GAME_DATA]
      <add_calendar_event date="10-03" name="Mrs Ogunleye reports to the Principal" />
      <minor_summary>Dayo denied seeing the envelope. Mrs Ogunleye counted Dayo's twenty unscratched ₦200 cards and returned them, keeping the envelope. Chidi accused Dayo; Tolu asked for delay. Mrs Ogunleye reports to the Principal on 3 October. Ini made room on her bench.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-22T08:00
    /player/inventory/₦200 recharge card/count: 20
    /npcs/Mrs Ogunleye/isAlive: true
    /trackers/people/Mrs Ogunleye/holds/Class fund envelope: 1
- say: I sit by Ini, whisper thanks and ask to borrow a biro since I have none. I keep my head down through the morning lessons,
    then at break I take her to the food shed and buy us both rice and dodo.
  replies:
    narrator:
    - |-
      Ini slides over a blue Bic with a chewed cap. 'Till tomorrow,' she whispers. It carries you through Yoruba tone marks, the duties of a citizen, a chapter of Achebe and a blackboard full of indices. Twice a paper ball lands on your desk. Both times Ini flattens it and draws on the clean side.

      At noon the Food Shed is all smoke and elbows. Mama Nkechi digs out two plates of jollof and dodo, ₦900 each, and holds your ₦1,800 at arm's length when she sees where it came from. 'Sock money. Na still money.'

      Ini eats her dodo last, one slice at a time. Across the yard Tolu is drinking from the tap, with no plate. Ini watches her a little too long, then moves her sketchbook, one page folded down, away from the stew. 'I don't think it was you,' she says softly. 'Is it true you had goats?'
      [GAME_DATA]{"new":[{"kind":"person","name":"Mama Nkechi","about":"Sharp-tongued cook at the Food Shed.","at":"Food Shed"}],"steps":[{"at":"SS1 Gold classroom","do":"lessons","with":["class"],"until":"12:00"},{"at":"Food Shed","do":"hang_out","with":["Ini Akpan"],"minutes":30}],"items":[{"do":"lend","due":"tomorrow","name":"Blue biro","by":"Ini Akpan","who":"player","category":"Stationery","description":"A Bic with a chewed cap."},{"do":"buy","name":"Jollof and Dodo","count":2,"total":1800,"who":"Food Shed"},{"do":"consume","name":"Jollof and Dodo"},{"do":"gift","name":"Jollof and Dodo","who":"Ini Akpan"},{"do":"consume","name":"Jollof and Dodo","by":"Ini Akpan"}],"npc_relationship":[{"source":"Ini Akpan","target":"player","delta":{"intimacy":3,"trust":2},"memory":"Dayo bought her lunch on the first day."}]}[/GAME_DATA]
      <minor_summary>Ini lent Dayo a biro till tomorrow. After morning lessons Dayo bought both of them jollof for ₦1,800. Tolu had no lunch; Ini watched her, guarding a folded sketchbook page, and said she believes Dayo.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-22T12:30
    /player/location: canteen
    /player/money: 4000
    /player/inventory/Blue biro/count: 1
    /npcs/Ini Akpan/isAlive: true
    /npcs/Mrs Ogunleye/isAlive: false
    /npcs/Mama Nkechi/isAlive: false
    /npcs/Mama Nkechi/adult: true
    /trackers/promises/1/owed: null
    /trackers/promises/1/due: 1064905919
    /trackers/promises/1/status: open
- say: I tell her about the goats, especially Senator who ate my report card. Then afternoon lessons, and after closing I
    go to the bus stop and hawk my cards until six, shouting like a conductor.
  replies:
    narrator:
    - |-
      By the time you reach the part where Senator swallows the headmaster's signature, Ini has drawn him in an agbada. She tears out the page and gives it to you. It sits in your bag through summary writing and vernier callipers.

      At Ketu Bus Stop you pitch your voice between 'Ojota! Ojota!' and 'Mile 12, enter with your change!' It works. A nurse takes three cards, a danfo driver takes two without stopping, and by six you have sold fourteen: ₦2,800, Aunty's until she says otherwise.

      'Village boy get throat o!' Efe Oghene from your class is leaning on the footbridge, his own cards fanned out and mostly unsold. 'This your corner sweet. See, those dead cards wey dey inside envelope, na from your aunty sack. And I sabi who dey carry that sack. Give me this corner one week, I give you name.'
      [GAME_DATA]{"new":[{"kind":"animal","name":"Senator","about":"Grandma's goat in Oke-Ila, who ate Dayo's report card."}],"steps":[{"at":"Food Shed","do":"hang_out","with":["Ini Akpan"],"until":"12:55"},{"at":"SS1 Gold classroom","do":"lessons","with":["class"],"until":"15:00"},{"at":"Ketu Bus Stop","do":"work","what":"Trading","with":["Efe Oghene"],"until":"18:00"}],"items":[{"do":"get","name":"Drawing of Senator","who":"Ini Akpan","category":"Gifts","description":"Ini's pencil sketch of a goat in an agbada."},{"do":"sell","name":"₦200 recharge card","count":14,"total":2800}],"npc_relationship":[{"source":"Efe Oghene","target":"player","delta":{"intimacy":1},"memory":"Offered the sack carrier's name for a week at Dayo's corner."}]}[/GAME_DATA]
      <minor_summary>Ini drew Senator the goat for Dayo. After school Dayo sold fourteen cards for ₦2,800. Efe offered the name of whoever carries off Aunty's sack of used cards in return for the corner for a week.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-22T18:00
    /player/location: junction
    /player/money: 6800
    /player/inventory/₦200 recharge card/count: 6
    /player/inventory/Drawing of Senator/count: 1
    /player/skillExp/trading: 60
    /npcs/Efe Oghene/isAlive: true
    /npcs/Ini Akpan/isAlive: false
    /npcs/Senator/isAlive: false
- say: '"One week ke? Wednesday and Thursday only, and you give me the name now." If he agrees I shake on it. Then I go home,
    hand Aunty her 2,800 and tell her everything that happened in class.'
  replies:
    narrator:
    - |-
      'Two days! You wan kill person.' But Efe's hand is already out. He shakes, snaps fingers, and lowers his voice. 'Na Kunle. The one wey dey push scrap cart for Mile 12. Every Saturday e dey empty that sack. Wednesday and Thursday, no near here o.'

      At home Aunty Bisi counts the ₦2,800 on the mat, turning every note to face the same way. She stops when you get to the purple stamp. 'My name. In front of eighty people.' She begins again from the top. 'The fowl sweats, but the feathers will not let you see it. Eleven years I have not short-changed anybody.'

      She pushes a bowl of eba and okra at you and watches until it is empty. 'You will go there tomorrow with your collar straight. And you will not fight. Do you hear?'
      [GAME_DATA]{"steps":[{"at":"Ketu Bus Stop","do":"other","with":["Efe Oghene"],"minutes":10},{"at":"Aunty Bisi's Room","do":"hang_out","with":["Aunty Bisi"],"until":"20:00"}],"delta":{"player.money":[-2800]},"items":[{"do":"get","name":"Eba and okra","category":"Meals"},{"do":"consume","name":"Eba and okra"}],"promises":[{"what":"Leave the bus stop corner to Efe on Wednesday and Thursday","by":"player","to":"Efe Oghene","due":"09-25"}],"npcs":[{"name":"Aunty Bisi","learns":"Her stamped cards were found in place of the class fund and Dayo is suspected."}],"facts":[{"about":"Kunle Adeyemi","fact":"Empties Aunty's sack of used cards every Saturday."}],"npc_relationship":[{"source":"Aunty Bisi","target":"player","delta":{"trust":3}}],"npc_mood":[{"name":"Aunty Bisi","mood":"stressed","reason":"Her name is in the scandal","duration":12}]}[/GAME_DATA]
      <minor_summary>Efe took the corner for Wednesday and Thursday and named Kunle, the scrap collector. Dayo gave Aunty ₦2,800 and told her of the accusation. Hurt, she fed Dayo and forbade fighting.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-22T20:00
    /player/location: home
    /player/money: 4000
    /npcs/Efe Oghene/isAlive: false
    /npcs/Aunty Bisi/isAlive: true
    /trackers/promises/2/owed: null
    /trackers/promises/2/due: 1064908799
    /trackers/promises/2/status: open
- say: I wash my uniform shirt, hang it out and sleep in my old Arsenal jersey. In the morning I dress, buy my own biro and
    an exercise book at the gatehouse, greet the caretaker properly in Yoruba, and give Ini her biro back before first lesson.
  replies:
    narrator:
    - |-
      You sleep in the faded Arsenal jersey while your shirt drips in the corridor. By morning it is dry everywhere but the collar, and you button it on anyway.

      At the Gatehouse your 'Ẹ kàárọ̀, Baba' brings the old caretaker right off his stool. Baba Sule asks after your night, your aunt, your road and your people, and will not reach for the shelf until each is answered. 'Oke-Ila? My late wife had a friend there.' The exercise book is ₦360 and the black biro ₦150. He closes your fingers over the change. 'Nobody is sending you anywhere, my child.'

      In class Ini takes back her Bic and looks surprised; things lent in SS1 Gold do not usually come home. She is sitting oddly, with her elbow spread across your half of the desk. Under it somebody has chalked RECHARGE THIEF.
      [GAME_DATA]{"steps":[{"at":"Aunty Bisi's Room","do":"other","what":"Laundry","minutes":45},{"do":"sleep","until":"09-23 06:30"},{"at":"Gatehouse","do":"other","with":["Baba Sule"],"until":"07:35"},{"at":"SS1 Gold classroom","do":"other","with":["Ini Akpan"],"until":"07:50"}],"items":[{"do":"get","name":"Old Arsenal jersey","category":"Top","description":"Faded red."},{"do":"get","name":"Uniform shirt","category":"Top"},{"do":"wear","name":"Uniform shirt"},{"do":"buy","name":"Exercise Book","total":360},{"do":"buy","name":"Black biro","total":150,"category":"Stationery"},{"do":"hand","name":"Blue biro","who":"Ini Akpan"}],"promises":[{"id":1,"status":"kept"}],"npc_relationship":[{"source":"Baba Sule","target":"player","delta":{"intimacy":3},"memory":"Greeted him properly in Yoruba."}]}[/GAME_DATA]
      <minor_summary>On Tuesday Dayo bought a book and biro from Baba Sule, whose late wife had a friend in Oke-Ila. Dayo returned Ini's biro. Someone had chalked RECHARGE THIEF on the desk.</minor_summary>
  refused: 0
  expect:
    /inventions/items/Black biro/row/price: 150.0
    /time: 2025-09-23T07:50
    /player/location: classroom
    /player/money: 3490
    /player/inventory/Old Arsenal jersey/count: 1
    /player/inventory/Uniform shirt/count: 1
    /player/inventory/Exercise Book/count: 1
    /player/inventory/Black biro/count: 1
    /player/inventory/Blue biro/count: null
    /player/equipment/top: Uniform shirt
    /npcs/Ini Akpan/isAlive: true
    /npcs/Aunty Bisi/isAlive: false
    /trackers/people/Ini Akpan/holds/Blue biro: 1
    /trackers/promises/1/status: kept
- say: 'I walk straight to Zainab. "You gave me this name, so come and rub it off yourself." Then I turn to Chidi: "And you,
    oga Number One, I bet you 500 naira you cannot prove those cards were sold after I reached Lagos."'
  replies:
    narrator:
    - |-
      Zainab has barely dropped her bag. 'Editor Denies Chalk,' she begins, and then sees the desk. She walks the length of the room with everybody watching and rubs it off with her own white handkerchief. 'I only typed it. I didn't think it would grow legs.' She folds the dirty part inside. 'You can have right of reply. Front page.'

      Chidi pushes up his fuse-wire glasses. 'Number one, gambling is against school rules. Number two, I accept.' He has already taken out a pencil. 'Every card has a batch code under the serial. I will ask Mrs Ogunleye to let me see them, and by tomorrow's break you will owe me ₦500.'

      'There's no need to disturb her,' Tolu says from the doorway. 'Leave it with me.' But Efe has already chopped your handshake with the side of his palm to make it legal.
      [GAME_DATA]{"steps":[{"do":"other","with":["Zainab Bello","Chidi Okafor","Ini Akpan","Tolu Adeyemi","Efe Oghene"],"minutes":10}],"promises":[{"what":"Bet of ₦500 that Chidi cannot prove the cards were sold after Dayo reached Lagos","by":"player","to":"Chidi Okafor","due":"09-24"},{"what":"Right of reply on Ketu Gist","by":"Zainab Bello","to":"player"}],"npc_relationship":[{"source":"Zainab Bello","target":"player","delta":{"trust":2},"memory":"Rubbed the nickname off Dayo's desk, ashamed."}]}[/GAME_DATA]
      <minor_summary>Zainab wiped the desk and offered Dayo a right of reply. Chidi took the ₦500 bet and will read the batch codes by Wednesday's break. Tolu tried to discourage him.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-23T08:00
    /npcs/Tolu Adeyemi/isAlive: true
    /npcs/Chidi Okafor/isAlive: true
    /npcs/Zainab Bello/isAlive: true
    /npcs/Efe Oghene/isAlive: true
    /npcs/Mrs Ogunleye/isAlive: true
    /trackers/promises/4/owed: null
    /trackers/promises/4/due: 1064907359
    /trackers/promises/4/status: open
    /trackers/promises/5/owed: null
    /trackers/promises/5/due: null
    /trackers/promises/5/status: open
- say: I do the lessons. At break I buy two puff-puff, eat one and leave the other on Tolu's desk without a word. For PE I
    change into my Arsenal jersey and play football barefoot, going in hard for every ball even if I get hurt.
  replies:
    narrator:
    - |-
      The morning goes by in mixtures, cells and the Nok people. At break two puff-puff cost you ₦600. Tolu looks at the one on her desk until the oil has come through the newspaper. Then she eats it in two bites, facing the wall, and wipes her eyes with her wrist.

      On the Sand Pitch somebody shouts 'Saka!' at your jersey, and it is a great improvement on your other name. You take the ball off a boy twice your size, and then off him again. In the last minutes you slide at a cross and poke it under Efe, and your left ankle folds over a buried half-block.

      It is as fat as a yam before the cheering stops. Coach Danladi straps it with a crepe bandage. 'Sprain. No running for four days.' Tolu has pushed through the crowd with your sandals and a sachet of cold water. 'Why did you give me that thing?' she says, almost angrily, pressing it to the swelling. 'You don't even know me.'
      [GAME_DATA]{"steps":[{"do":"lessons","with":["class"],"until":"12:00"},{"at":"Food Shed","do":"other","with":[],"minutes":20},{"at":"SS1 Gold classroom","do":"lessons","with":["class"],"until":"14:00"},{"at":"Sand Pitch","do":"lessons","what":"PE","with":["class"],"until":"15:00"}],"items":[{"do":"buy","name":"Puff-Puff","count":2,"total":600},{"do":"consume","name":"Puff-Puff"},{"do":"gift","name":"Puff-Puff","who":"Tolu Adeyemi"},{"do":"consume","name":"Puff-Puff","by":"Tolu Adeyemi"},{"do":"take_off","name":"Uniform shirt"},{"do":"wear","name":"Old Arsenal jersey"}],"npcs":[{"name":"Coach Danladi","role":"PE teacher","adult":true},{"name":"Tolu Adeyemi","here":true}],"conditions":[{"name":"Sprained left ankle","effect":"No running; limps","days":4}],"delta":{"player.health":-10},"npc_relationship":[{"source":"Tolu Adeyemi","target":"player","delta":{"intimacy":3},"memory":"Dayo quietly left her food when she was hungry."}]}[/GAME_DATA]
      <minor_summary>Dayo left Tolu a puff-puff, which she ate in tears. Dayo scored in PE but sprained an ankle. Tolu tended it and asked why Dayo had been kind.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-23T15:00
    /player/location: field
    /player/money: 2890
    /player/equipment/top: Old Arsenal jersey
    /npcs/Chidi Okafor/isAlive: false
    /npcs/Zainab Bello/isAlive: false
    /npcs/Efe Oghene/isAlive: false
    /npcs/Ini Akpan/isAlive: false
    /npcs/Mrs Ogunleye/isAlive: false
    /npcs/Coach Danladi/isAlive: true
- say: '"Because I know what hunger looks like." I ask her to help me hop to the gatehouse, and tell her to go on home. I
    stay with Baba Sule, foot up, doing my homework until dusk, and ask if he has a stick I can borrow.'
  replies:
    narrator:
    - |-
      Tolu has no answer to that. She takes your weight all the way to the Gatehouse, greets Baba Sule without looking at him, and goes. He watches her as far as the road.

      He props your foot on a paint bucket, and you work through two pages of indices. From behind the door he brings a guava-wood stick, smooth at the grip. 'It was my wife's. Bring it when you have two legs.' To reach it he has to shift a Milo tin, which clinks, and which he covers with his cap.

      At dusk he steps round the side of the hut. Then a woman speaks, small and crackling, in pure Oke-Ila Yoruba. 'This is Abike. I have gone to market. Greet your people for me.' A beep. After a moment she says it all again. When Baba Sule comes back he is putting an old Nokia in his pocket. 'So,' he says. 'Now you have met the ghost.'
      [GAME_DATA]{"steps":[{"at":"Gatehouse","do":"other","with":["Tolu Adeyemi"],"minutes":10},{"at":"Gatehouse","do":"study","what":"Maths","with":["Baba Sule"],"until":"18:30"}],"items":[{"do":"lend","name":"Guava-wood stick","by":"Baba Sule","who":"player","category":"Misc","description":"His late wife's walking stick."}],"npcs":[{"name":"Tolu Adeyemi","here":false,"goes_to":"home"},{"name":"player","learns":"The Gatehouse Voice is the recorded greeting of Baba Sule's late wife Abike."}],"npc_relationship":[{"source":"Baba Sule","target":"player","delta":{"intimacy":3,"trust":3}}]}[/GAME_DATA]
      <event_involved id="night_caller" />
      <minor_summary>Tolu helped Dayo to the Gatehouse. Baba Sule lent his late wife's stick and hid a clinking Milo tin. At dusk Dayo heard him play Abike's voicemail greeting: the ghost.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-23T18:30
    /player/location: gatehouse
    /player/inventory/Guava-wood stick/count: 1
    /npcs/Tolu Adeyemi/isAlive: false
    /npcs/Baba Sule/isAlive: true
    /npcs/Coach Danladi/isAlive: false
    /trackers/promises/7/owed: null
    /trackers/promises/7/due: null
    /trackers/promises/7/status: open
- say: I promise him I will tell nobody, and give him one of my cards for her line; I will pay Aunty for it myself. I take
    a keke home, put 1,000 naira inside a Bournvita tin under my mat as savings, text Grandma to ask if she knew an Abike,
    and sleep.
  replies:
    narrator:
    - |-
      Baba Sule takes the card with both hands. 'And it is not even Friday.' He prays for you so thoroughly that two kekes go past. The third takes you home for ₦300, stick across your knees.

      Aunty has a proverb for the ankle and another for the free card, which she writes in her book: Dayo, ₦200. While she is at the tap you fold ₦1,000 into an empty Bournvita tin and push it under the head of your mat.

      Grandma's answer comes after nine, typed by the catechist's son, who loves capitals. ABIKE WAS MY BRIDESMAID. SHE MARRIED A LAGOS MAN WHO GREETS TOO MUCH. WHO TOLD YOU THAT NAME. ARE YOU EATING. You sleep with your foot on a yam, and wake to a grey Wednesday and the first danfo horns.
      [GAME_DATA]{"steps":[{"at":"Aunty Bisi's Room","do":"other","with":["Aunty Bisi"],"until":"21:30"},{"do":"sleep","until":"09-24 06:30"}],"items":[{"do":"gift","name":"₦200 recharge card","count":1,"who":"Baba Sule"},{"do":"hand","name":"money","total":1000,"who":"Bournvita tin"}],"delta":{"player.money":[-300]},"npcs":[{"name":"Grandma","role":"Dayo's grandmother in Oke-Ila","adult":true,"here":false}],"promises":[{"what":"Tell nobody about Abike's voice","by":"player","to":"Baba Sule"},{"what":"Pay for the card given to Baba Sule","by":"player","to":"Aunty Bisi","owed":200}]}[/GAME_DATA]
      <social_msg from="player" to="Grandma" time="20:30">Grandma, did you know somebody called Abike?</social_msg>
      <social_msg from="Grandma" to="player" time="21:10">ABIKE WAS MY BRIDESMAID. SHE MARRIED A LAGOS MAN WHO GREETS TOO MUCH. WHO TOLD YOU THAT NAME. ARE YOU EATING.</social_msg>
      <minor_summary>Dayo promised Baba Sule secrecy and gave him a card, owing Aunty ₦200. Dayo saved ₦1,000 in a tin. Grandma texted that Abike was her bridesmaid.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-24T06:30
    /player/location: home
    /player/money: 1590
    /player/inventory/₦200 recharge card/count: 5
    /npcs/Baba Sule/isAlive: false
    /npcs/Grandma/isAlive: false
    /trackers/people/Baba Sule/holds/₦200 recharge card: 1
    /trackers/people/Bournvita tin/holds/naira: 1000
    /trackers/promises/8/owed: null
    /trackers/promises/8/due: null
    /trackers/promises/8/status: open
    /trackers/promises/9/owed: 200.0
    /trackers/promises/9/due: null
    /trackers/promises/9/status: open
- say: Uniform back on. I limp to school, sit through the morning, and at break I find Chidi in the library to settle our
    bet.
  replies:
    narrator:
    - |-
      The stick gets you across Ikorodu Road faster than two legs ever did; even the danfos are ashamed. After four lessons you find Chidi behind the encyclopaedias, with a sheet of foolscap ruled into columns.

      'Number one, I examined all of them. Number two, they are one batch, 0725. July. Number three, you were with your goats.' He takes off his glasses. 'Number four, I have already told Mrs Ogunleye, although with you gone the scholarship was mine.'

      He counts out ₦500 in fifties and hundreds, which is plainly his lunch until Friday, and lays the foolscap on top, signed. 'Old cards can still be put in on a new day, so you are not fully cleared. But I mended nineteen phones to pay my share of that fund. I want the right person.'
      [GAME_DATA]{"steps":[{"at":"SS1 Gold classroom","do":"lessons","with":["class"],"until":"12:00"},{"at":"Old Students' Library","do":"other","with":["Chidi Okafor"],"minutes":20}],"items":[{"do":"take_off","name":"Old Arsenal jersey"},{"do":"wear","name":"Uniform shirt"},{"do":"get","name":"Chidi's batch list","who":"Chidi Okafor","category":"Misc","description":"Signed foolscap showing the cards are a July batch."}],"delta":{"player.money":[500]},"promises":[{"id":4,"status":"kept"}],"npcs":[{"name":"Mrs Ogunleye","learns":"The envelope's cards are a July batch."},{"name":"Chidi Okafor","learns":"The envelope's cards are a July batch."}],"npc_relationship":[{"source":"Chidi Okafor","target":"player","delta":{"hostility":-2,"trust":3},"memory":"Lost the bet and no longer suspects Dayo."}]}[/GAME_DATA]
      <minor_summary>Chidi found the cards were a July batch, told Mrs Ogunleye, paid Dayo ₦500 and gave a signed list. He wants the real thief.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-24T12:20
    /player/location: library
    /player/money: 2090
    /player/inventory/Chidi's batch list/count: 1
    /player/equipment/top: Uniform shirt
    /npcs/Chidi Okafor/isAlive: true
    /trackers/promises/4/status: kept
- say: I push the 500 back. "Eat. Pay me by teaching me phone repair." After afternoon lessons, since Efe has my corner, I
    follow Chidi to wherever he fixes phones and learn till six. I also try to buy a second-hand smartphone there.
  replies:
    narrator:
    - |-
      Chidi looks for a numbered objection and cannot find one. 'Five lessons,' he says, pocketing the money. 'At ₦100 each. It is not charity.'

      After Physics he walks at your pace to Emeka's Phone Hospital, a blue kiosk behind the bus stop with a generator chained to it. He sets you on a dead Itel. You learn to lay the screws out in the order they came, scrub a charging port with spirit and a toothbrush, and never blow on anything. Just before six it lights up. 'Adequate,' says Chidi, delighted, and lets you keep his spare screwdriver.

      The cheapest smartphone in the glass case is a Tecno Spark with a crack across one corner. '₦38,000,' says Oga Emeka. 'How much you hold?' Chidi, who saw your sock, tells him about fifteen hundred. Emeka laughs until he coughs. 'That one go buy the pouch. Learn work finish, come Saturdays, we go talk.'
      [GAME_DATA]{"new":[{"kind":"place","name":"Emeka's Phone Hospital","about":"A blue repair kiosk.","at":"Ketu Bus Stop","hours":"9-19"},{"kind":"person","name":"Oga Emeka","about":"Owns the phone repair kiosk.","at":"Emeka's Phone Hospital"},{"kind":"item","name":"Used Tecno Spark","at":"Emeka's Phone Hospital","price":38000}],"steps":[{"at":"SS1 Gold classroom","do":"lessons","with":["class"],"until":"15:00"},{"at":"Emeka's Phone Hospital","do":"study","what":"Phone Repair","with":["Chidi Okafor","Oga Emeka"],"until":"18:00"}],"delta":{"player.money":[-500]},"items":[{"do":"get","name":"Small screwdriver","who":"Chidi Okafor","category":"Misc"}],"promises":[{"what":"Four more phone repair lessons","by":"Chidi Okafor","to":"player"}],"npc_relationship":[{"source":"Chidi Okafor","target":"player","delta":{"intimacy":4},"add_groups":["friend"]}]}[/GAME_DATA]
      <minor_summary>Dayo returned Chidi's ₦500 for five repair lessons and took the first at Emeka's kiosk, gaining a screwdriver. A ₦38,000 Tecno was far out of reach.</minor_summary>
  refused: 0
  expect:
    /inventions/items/Used Tecno Spark/row/price: 38000.0
    /time: 2025-09-24T18:00
    /player/location: Emeka's Phone Hospital
    /player/money: 1590
    /player/inventory/Small screwdriver/count: 1
    /player/skillExp/repair: 26
    /npcs/Oga Emeka/isAlive: true
    /npcs/Oga Emeka/adult: true
    /trackers/promises/10/owed: null
    /trackers/promises/10/due: null
    /trackers/promises/10/status: open
- say: I go home and pay Aunty her 200. The rest of the week I go to school as normal, stay off the corner Thursday as promised,
    and sell my last five cards on Friday and give Aunty the money. Saturday morning I wait by her sack for this Kunle.
  replies:
    narrator:
    - |-
      Aunty rules a line through your ₦200. On Thursday it rains so hard that Efe has your corner and a small lake to himself, but he notices that you keep away. On Friday your last five cards go in half an hour, and Aunty has her ₦1,000 before the umbrella is down.

      By Saturday the ankle takes your weight. At nine a cart comes through the danfos, piled with dead fans and bottles, and behind it a lean young man with Tolu's forehead. 'Mama Connect! I have come for my dividends!' He swings up the sack without stopping.

      Then he sees you. 'You're the new one in SS1 Gold. My sister said...' He glances into the sack, at all that purple, and for the first time the cart stands still. 'They are not really going to send you home, are they?'
      [GAME_DATA]{"steps":[{"at":"Aunty Bisi's Room","do":"sleep","until":"09-25 06:30"},{"at":"SS1 Gold classroom","do":"lessons","with":["class"],"until":"09-25 15:00"},{"at":"Aunty Bisi's Room","do":"sleep","until":"09-26 06:30"},{"at":"SS1 Gold classroom","do":"lessons","with":["class"],"until":"09-26 15:00"},{"at":"Ketu Bus Stop","do":"other","what":"Trading","minutes":30},{"at":"Aunty Bisi's Room","do":"sleep","until":"09-27 07:00"},{"at":"Ketu Bus Stop","do":"other","with":["Aunty Bisi","Kunle Adeyemi"],"until":"09-27 09:05"}],"items":[{"do":"sell","name":"₦200 recharge card","count":5,"total":1000}],"delta":{"player.money":[-200,-1000]},"promises":[{"id":9,"paid":200,"status":"kept"},{"id":2,"status":"kept"}],"conditions":[{"name":"Sprained left ankle","ended":true}]}[/GAME_DATA]
      <minor_summary>Dayo paid Aunty, kept the deal with Efe and sold the last cards. On Saturday Kunle, who resembles Tolu, came for the sack and anxiously asked if Dayo would be sent home.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-27T09:05
    /player/location: junction
    /player/money: 1390
    /player/inventory/₦200 recharge card/count: null
    /npcs/Chidi Okafor/isAlive: false
    /npcs/Aunty Bisi/isAlive: true
    /npcs/Kunle Adeyemi/isAlive: true
    /npcs/Oga Emeka/isAlive: false
    /trackers/promises/2/status: kept
    /trackers/promises/9/owed: 0.0
    /trackers/promises/9/status: kept
- say: '"They are, unless somebody talks." I offer to help push his cart to Mile 12 for whatever he can pay, and on the way,
    out of Aunty''s hearing, I show him Chidi''s list and ask who took July''s cards from him.'
  replies:
    narrator:
    - |-
      The cart pulls to the left and Kunle jokes all the way past the pedestrian bridge: this is his Lexus, you are his driver. Among the tomato lorries at Mile 12 he reads Chidi's foolscap twice and gives it back. The jokes have run out.

      'July's sack stayed in our room. I didn't sell it, because our mother was on admission.' He ties a rope that is already tied. 'Mercy Clinic wanted a deposit before they would touch her. ₦180,000. Somebody brought it to me and I didn't ask enough questions. I have ₦60,000 saved. If anybody must be called thief, call me.'

      He will not say the name. When the scrap is weighed he pays you ₦500, and you can see him subtract it. 'She goes to the clinic on Sundays after church, for Mummy's dressing. Don't shout at her, abeg.'
      [GAME_DATA]{"steps":[{"at":"Mile 12 Market","do":"work","what":"Pushing Kunle's cart","with":["Kunle Adeyemi"],"minutes":120,"wage":500}],"npcs":[{"name":"Kunle Adeyemi","learns":"Chidi has dated the cards to July."},{"name":"player","learns":"The fund paid the clinic deposit for Kunle and Tolu's mother; Kunle has saved ₦60,000."}],"npc_relationship":[{"source":"Kunle Adeyemi","target":"player","delta":{"trust":4}}],"set":{"player.currentGoal":"Talk to Tolu before 3 October"}}[/GAME_DATA]
      <minor_summary>Dayo pushed Kunle's cart for ₦500. Kunle admitted that ₦180,000 paid his mother's deposit and he has saved ₦60,000. He said she is at the clinic on Sundays.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-27T11:05
    /player/location: market
    /player/money: 1890
    /npcs/Aunty Bisi/isAlive: false
- say: I haggle for 400 naira of oranges. At home I boil one of Grandma's yams for me and Aunty. On Sunday after church I
    go alone to Mercy Clinic in my jersey, give the oranges to Tolu's mother, then sit with Tolu outside and say quietly,
    "I know. I have not told anyone."
  replies:
    narrator:
    - |-
      You walk away twice and get six oranges for ₦400. That evening Aunty eats Grandma's yam with palm oil and salt, and says Lagos yam is only firewood.

      On Sunday the clinic veranda smells of Dettol. Mrs Adeyemi, thin inside her church lace, takes the oranges into her lap and tells you that her daughter is class captain, and that a charity paid for her operation. Then the nurse calls her in.

      Tolu hears you out with the key shut in her fist. 'Leave it with...' she starts, and cannot finish. 'It was August. They had her on a bench, Dayo. I took it, and I stuffed the envelope in the dark. I never saw the stamp. Then your bag fell.' She is crying without any noise. 'I will tell Mrs Ogunleye. But what do I tell eighty-three people, with ₦60,000?'
      [GAME_DATA]{"steps":[{"at":"Mile 12 Market","do":"other","with":[],"minutes":20},{"at":"Aunty Bisi's Room","do":"other","what":"Cooking","with":["Aunty Bisi"],"until":"20:00"},{"do":"sleep","until":"09-28 07:00"},{"at":"Church","do":"other","with":["Aunty Bisi"],"until":"12:00"},{"at":"Mercy Clinic Veranda","do":"hang_out","with":["Tolu Adeyemi"],"minutes":45}],"npcs":[{"name":"Mrs Adeyemi","role":"Tolu and Kunle's mother","adult":true,"here":false},{"name":"Tolu Adeyemi","learns":"Dayo knows she took the fund."}],"items":[{"do":"buy","name":"Orange","count":6,"total":400,"category":"Snacks"},{"do":"get","name":"Boiled yam","category":"Meals"},{"do":"consume","name":"Boiled yam","by":"player, Aunty Bisi"},{"do":"wear","name":"Old Arsenal jersey"},{"do":"gift","name":"Orange","count":6,"who":"Mrs Adeyemi"}],"promises":[{"what":"Confess to Mrs Ogunleye","by":"Tolu Adeyemi","to":"player","due":"10-03"}],"npc_relationship":[{"source":"Tolu Adeyemi","target":"player","delta":{"trust":5,"intimacy":4},"memory":"Confessed to Dayo at the clinic."}],"set":{"player.currentGoal":"Help Tolu own up and repay the fund"}}[/GAME_DATA]
      <minor_summary>Dayo gave oranges to Mrs Adeyemi, who believes a charity paid. Tolu confessed and promised to tell Mrs Ogunleye, but fears facing the class with only ₦60,000.</minor_summary>
  refused: 0
  expect:
    /inventions/items/Orange/row/price: null
    /time: 2025-09-28T12:45
    /player/location: hospital
    /player/money: 1490
    /player/equipment/top: Old Arsenal jersey
    /npcs/Tolu Adeyemi/isAlive: true
    /npcs/Kunle Adeyemi/isAlive: false
    /npcs/Mrs Adeyemi/isAlive: false
    /trackers/promises/12/owed: null
    /trackers/promises/12/due: 1064920319
    /trackers/promises/12/status: open
- say: '"You tell them a plan." I tear a page from my exercise book and we write one: 60,000 now, then 10,000 a week from
    a Saturday phone-charging and repair stand. I give her the page, and lend her 500 for lunch this week. That night I make
    a group chat with Tolu, Chidi, Ini and Efe and text: "Library, break tomorrow. Important."'
  replies:
    narrator:
    - |-
      Arithmetic steadies her. 'Twelve Saturdays,' she says, takes your biro, corrects your spelling of instalment and hands it back. She signs at the bottom, and folds the page into her Bible. The ₦500 is harder. 'It's a loan. Next Monday. I am finished with borrowing things quietly.'

      That night NEPA takes the light, and you make the group by the glow of your small phone while Aunty fans herself with her account book. Chidi wants an agenda. Efe wants to know about refreshments. Ini sends a single full stop, and then, a minute later, asks if Tolu is all right.

      Tolu's answer comes last, when the first rain is already ticking on the zinc.
      [GAME_DATA]{"steps":[{"do":"hang_out","with":["Tolu Adeyemi"],"minutes":40},{"at":"Aunty Bisi's Room","do":"other","with":["Aunty Bisi"],"until":"21:30"}],"items":[{"do":"alter","name":"Exercise Book","description":"One page torn out."},{"do":"get","name":"Repayment plan","category":"Misc","description":"A signed page: ₦60,000 now, then ₦10,000 for twelve Saturdays."},{"do":"hand","name":"Repayment plan","who":"Tolu Adeyemi"}],"delta":{"player.money":[-500]},"promises":[{"what":"Repay lunch loan","by":"Tolu Adeyemi","to":"player","owed":500,"due":"10-06"}]}[/GAME_DATA]
      <join_group name="Library Committee" members="Tolu Adeyemi, Chidi Okafor, Ini Akpan, Efe Oghene" />
      <social_msg from="player" to="Library Committee" time="20:30">Library, break tomorrow. Important.</social_msg>
      <social_msg from="Chidi Okafor" to="Library Committee" time="20:33">1. Noted. 2. Agenda?</social_msg>
      <social_msg from="Efe Oghene" to="Library Committee" time="20:40">Item 7 go dey?</social_msg>
      <social_msg from="Ini Akpan" to="Library Committee" time="20:51">.</social_msg>
      <social_msg from="Ini Akpan" to="Library Committee" time="20:52">Is Tolu all right?</social_msg>
      <social_msg from="Tolu Adeyemi" to="Library Committee" time="21:25">I will be there. I will talk first.</social_msg>
      <add_calendar_event date="09-29" name="Library meeting at break" />
      <minor_summary>Dayo and Tolu wrote a repayment plan, which she keeps. Dayo lent her ₦500 until 6 October and called the friends to the library on Monday.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-28T21:30
    /player/location: home
    /player/money: 990
    /npcs/Tolu Adeyemi/isAlive: false
    /npcs/Aunty Bisi/isAlive: true
    /trackers/people/Tolu Adeyemi/holds/Repayment plan: 1
    /trackers/promises/13/owed: 500.0
    /trackers/promises/13/due: 1064924639
    /trackers/promises/13/status: open
- say: Monday I wear my uniform, take the 1,000 out of my tin, return the stick to Baba Sule and tell him my grandma was Abike's
    friend. At break in the library I let Tolu talk. If Chidi starts shouting I shout back.
  replies:
    narrator:
    - |-
      You cross to school in the rain with the tin's ₦1,000 in your sock. Baba Sule stands the stick behind his door, hears your news, and for once in his life leaves a greeting unfinished. 'The bridesmaid,' he says. 'Then you are my own child, and I have been selling you biros.'

      At break Tolu tells it standing up, in six sentences. Ini unfolds the page in her sketchbook: Tolu at a cash window, in August. 'I didn't know who to be loyal to,' she whispers.

      'NINETEEN PHONES!' Chidi has forgotten to number it. You shout back, just as loudly, and it goes on until the librarian bangs a stapler. He sits, shaking. 'My father died on a bench like that. She should have asked us.' Efe has been reading the plan upside down. 'Ten thousand a week? E fit work, if na me price am.' Chidi does not look at Tolu. 'I will repair. But she tells Mrs Ogunleye today.'
      [GAME_DATA]{"steps":[{"do":"sleep","until":"09-29 06:30"},{"at":"Gatehouse","do":"other","with":["Baba Sule"],"until":"07:45"},{"at":"SS1 Gold classroom","do":"lessons","with":["class"],"until":"12:00"},{"at":"Old Students' Library","do":"other","with":["Tolu Adeyemi","Chidi Okafor","Ini Akpan","Efe Oghene"],"minutes":35}],"items":[{"do":"wear","name":"Uniform shirt"},{"do":"get","name":"money","total":1000,"who":"Bournvita tin"},{"do":"hand","name":"Guava-wood stick","who":"Baba Sule"}],"promises":[{"id":7,"status":"kept"}],"npcs":[{"name":"Baba Sule","learns":"Dayo's grandma was Abike's friend."},{"name":"Chidi Okafor","learns":"Tolu took the fund for her mother's deposit."},{"name":"Efe Oghene","learns":"Tolu took the fund for her mother's deposit."},{"name":"Ini Akpan","learns":"Tolu took the fund for her mother's deposit."}],"npc_mood":[{"name":"Chidi Okafor","mood":"angry","duration":6}],"npc_relationship":[{"source":"Chidi Okafor","target":"Tolu Adeyemi","delta":{"trust":-5,"hostility":3}},{"source":"Baba Sule","target":"player","delta":{"intimacy":5}}]}[/GAME_DATA]
      <minor_summary>Dayo returned the stick and told Baba Sule about Grandma. Tolu confessed to the friends; Ini showed her sketch. Chidi and Dayo quarrelled, but he will help if Tolu tells Mrs Ogunleye today.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-29T12:35
    /player/location: library
    /player/money: 1990
    /player/inventory/Guava-wood stick/count: null
    /player/equipment/top: Uniform shirt
    /npcs/Tolu Adeyemi/isAlive: true
    /npcs/Chidi Okafor/isAlive: true
    /npcs/Efe Oghene/isAlive: true
    /npcs/Ini Akpan/isAlive: true
    /npcs/Aunty Bisi/isAlive: false
    /trackers/people/Baba Sule/holds/Guava-wood stick: 1
    /trackers/people/Bournvita tin/holds/naira: null
    /trackers/promises/7/status: kept
- say: I tell Chidi sorry for shouting. I skip English to go with Tolu to the staff room, and send Efe to fetch Kunle with
    the 60,000. I beg Mrs Ogunleye not to let her be expelled.
  replies:
    narrator:
    - |-
      'Accepted,' Chidi says, and takes Ini off to English. Efe runs into the rain with a bag over his head.

      In the staff room Mrs Ogunleye listens to Tolu, then to you, and reads the plan twice. Kunle arrives dripping, with ₦60,000 in a bread wrapper; Efe is sent back to class. She is still counting when Baba Sule comes in and sets his Milo tin on her table. 'Madam, it was I who took it.' 'Baba, you are ten minutes late,' she says gently. The tin holds ₦14,000, and he will not carry it away.

      '₦74,000. That leaves ₦106,000, by Christmas.' She locks it all in her drawer with the plan, and holds out her palm. Tolu lifts the shoelace over her head. 'You are no longer captain, and on Friday you will tell the class. But I watched one child walk out of that gate, and I will not watch another. Dayo, you are cleared. That is an observation.'
      [GAME_DATA]{"steps":[{"at":"Staff Room","do":"other","with":["Tolu Adeyemi","Mrs Ogunleye","Kunle Adeyemi","Baba Sule"],"until":"14:00"}],"items":[{"do":"hand","name":"money","total":60000,"by":"Kunle Adeyemi","who":"Mrs Ogunleye"},{"do":"hand","name":"money","total":14000,"by":"Baba Sule","who":"Mrs Ogunleye"},{"do":"hand","name":"Repayment plan","by":"Tolu Adeyemi","who":"Mrs Ogunleye"},{"do":"hand","name":"Cupboard key","by":"Tolu Adeyemi","who":"Mrs Ogunleye"}],"npcs":[{"name":"Mrs Ogunleye","learns":"Tolu took the fund for her mother's deposit."},{"name":"Tolu Adeyemi","role":"Former class captain"}],"promises":[{"id":12,"status":"kept"},{"what":"Repay the rest of the class fund","by":"Tolu Adeyemi","to":"Mrs Ogunleye","owed":106000,"due":"12-19"}],"npc_relationship":[{"source":"Mrs Ogunleye","target":"player","delta":{"trust":5}}],"set":{"player.currentGoal":"Start the Saturday stand and win the scholarship"}}[/GAME_DATA]
      <minor_summary>Tolu confessed to Mrs Ogunleye. Kunle brought ₦60,000 and Baba Sule ₦14,000; ₦106,000 is due by Christmas. Tolu lost the captaincy and will tell the class on Friday. Dayo is cleared.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-29T14:00
    /player/location: Staff Room
    /npcs/Chidi Okafor/isAlive: false
    /npcs/Efe Oghene/isAlive: false
    /npcs/Ini Akpan/isAlive: false
    /npcs/Mrs Ogunleye/isAlive: true
    /npcs/Baba Sule/isAlive: true
    /npcs/Kunle Adeyemi/isAlive: true
    /trackers/people/Mrs Ogunleye/holds/naira: 74000
    /trackers/people/Mrs Ogunleye/holds/Repayment plan: 1
    /trackers/people/Mrs Ogunleye/holds/Cupboard key: 1
    /trackers/people/Tolu Adeyemi/holds/Repayment plan: null
    /trackers/promises/12/status: kept
    /trackers/promises/14/owed: 106000.0
    /trackers/promises/14/due: 1065031199
    /trackers/promises/14/status: open
- say: After Physics I give Zainab my right of reply, without naming anybody, and have her advertise our Saturday stand. Then
    I go to Oga Emeka and ask to take an extension board on credit, with 1,000 down.
  replies:
    narrator:
    - |-
      Zainab interviews you on the back bench after Physics. She asks 'But who?' in four different ways, and then, to her own surprise, stops. The post is up before you reach the gate, with the word sorry in it and no allegedly.

      Oga Emeka has already read it. He pulls down a six-socket extension board with a burn on one corner. '₦4,500. Na original, na the burn make am cheap.' He takes your ₦1,000 and writes the rest on the kiosk wall, under a pastor and two bus conductors. '₦3,500, Saturday evening. You fit plug am for my generator, but if you thief my customer, I go unplug you.'

      Outside the rain has thinned. Across the road, women are already selling little green-and-white flags for tomorrow's march-past.
      [GAME_DATA]{"steps":[{"at":"SS1 Gold classroom","do":"lessons","with":["class"],"until":"15:00"},{"do":"hang_out","with":["Zainab Bello"],"minutes":30},{"at":"Emeka's Phone Hospital","do":"other","with":["Oga Emeka"],"minutes":25}],"items":[{"do":"buy","name":"Extension board","total":1000,"who":"Oga Emeka","category":"Misc","description":"Six sockets, one burnt corner."}],"promises":[{"id":5,"status":"kept"},{"what":"Balance on the extension board","by":"player","to":"Oga Emeka","owed":3500,"due":"10-04"}]}[/GAME_DATA]
      <moment_post user="Zainab Bello" time="15:30">DAYO CLEARED. Ketu Gist was wrong and is sorry. Charge and repair your phone this Saturday beside Emeka's!</moment_post>
      <add_calendar_event date="10-04" name="First Saturday charging stand" />
      <minor_summary>Zainab published an apology and advert. Dayo got an extension board for ₦1,000 down, owing Emeka ₦3,500 on Saturday.</minor_summary>
  refused: 0
  expect:
    /inventions/items/Extension board/row/price: 4500.0
    /time: 2025-09-29T15:55
    /player/location: Emeka's Phone Hospital
    /player/money: 990
    /player/inventory/Extension board/count: 1
    /npcs/Tolu Adeyemi/isAlive: false
    /npcs/Mrs Ogunleye/isAlive: false
    /npcs/Baba Sule/isAlive: false
    /npcs/Kunle Adeyemi/isAlive: false
    /npcs/Oga Emeka/isAlive: true
    /trackers/promises/5/status: kept
    /trackers/promises/15/owed: 3500.0
    /trackers/promises/15/due: 1064921759
    /trackers/promises/15/status: open
- say: I buy a small flag and go home to tell Aunty her name is clean. Next day at the march-past I borrow a green beret from
    Efe, march with the class, and afterwards introduce myself to the Old Students chairman.
  replies:
    narrator:
    - |-
      The flag is ₦100. Aunty makes you read Zainab's post aloud three times, the third in the corridor for the neighbours, and there are two pieces of fish in your stew.

      On Tuesday, after Chemistry, Efe produces a green beret. 'Tomorrow make e come back. I no go charge you, but no tell anybody.' It slides over one eye at every 'Eyes right!', but SS1 Gold comes second, with Tolu marching at the very back.

      Engineer Balogun, chairman of the Old Students, is under the canopy, asking the Principal again where the new microscopes are. He turns and takes your hand. 'The recharge card child. I sold kerosene at that bus stop in 1981.' He gives you his card. 'The examination is in December. But first, one page from each candidate, by the tenth: what this school needs. So tell me, have you ever seen a microscope here?'
      [GAME_DATA]{"steps":[{"at":"Aunty Bisi's Room","do":"hang_out","with":["Aunty Bisi"],"until":"21:00"},{"do":"sleep","until":"09-30 06:30"},{"at":"SS1 Gold classroom","do":"lessons","with":["class"],"until":"09:00"},{"at":"Assembly Ground","do":"other","what":"Independence March-Past","with":["class","Engineer Balogun"],"until":"12:30"}],"npcs":[{"name":"Engineer Balogun","role":"Chairman of the Old Students","adult":true},{"name":"Aunty Bisi","learns":"Dayo has been cleared."}],"items":[{"do":"buy","name":"Small flag","total":100,"category":"Misc"},{"do":"lend","due":"tomorrow","name":"Green beret","by":"Efe Oghene","who":"player","category":"Hat"},{"do":"wear","name":"Green beret"},{"do":"get","name":"Balogun's card","who":"Engineer Balogun","category":"Misc"}],"npc_mood":[{"name":"Aunty Bisi","mood":"happy","duration":24}]}[/GAME_DATA]
      <add_calendar_event date="10-10" name="Scholarship essay due" />
      <minor_summary>Aunty rejoiced. Dayo marched in Efe's beret and met Engineer Balogun, who set an essay for 10 October and asked about the missing microscopes.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-30T12:30
    /player/location: yard
    /player/money: 890
    /player/inventory/Small flag/count: 1
    /player/inventory/Green beret/count: 1
    /player/inventory/Balogun's card/count: 1
    /player/equipment/hat: Green beret
    /npcs/Oga Emeka/isAlive: false
    /npcs/Engineer Balogun/isAlive: true
    /trackers/promises/16/owed: null
    /trackers/promises/16/due: 1064917439
    /trackers/promises/16/status: open
- say: '"No sir. Only the one on the blackboard." Afterwards I return Efe''s beret, give my flag to his small brother, share
    one zobo with Ini, and ask her to paint a signboard for Saturday with Senator on it.'
  replies:
    narrator:
    - |-
      The Principal begins a sentence about storage. Engineer Balogun writes something in a small notebook. 'On the blackboard,' he says. 'Put that in your one page.' Behind him Mrs Ogunleye is examining the sky, very nearly smiling.

      Efe checks the beret inside and out, as if you had hired a car. His brother Ovie, six years old and attached to his trouser leg, takes your flag and at once begins stopping traffic with it.

      The zobo is ₦300, with two straws. Ini is drawing before you finish asking: Senator in his agbada, chewing a charger, above the words WE EAT YOUR PROBLEM. 'Kunle has plywood,' she says. 'Friday. After Tolu tells the class, I will need something to do with my hands.' She pushes the last of the zobo to your side.
      [GAME_DATA]{"steps":[{"do":"other","with":["Engineer Balogun","Efe Oghene"],"minutes":20},{"at":"Food Shed","do":"hang_out","with":["Ini Akpan"],"minutes":30}],"npcs":[{"name":"Ovie","role":"Efe's six-year-old brother","adult":false,"here":false}],"items":[{"do":"hand","name":"Green beret","who":"Efe Oghene"},{"do":"gift","name":"Small flag","who":"Ovie"},{"do":"buy","name":"Cold Zobo","total":300},{"do":"consume","name":"Cold Zobo","by":"player, Ini Akpan"}],"promises":[{"id":16,"status":"kept"},{"what":"Paint the Senator signboard","by":"Ini Akpan","to":"player","due":"10-03"}],"npc_relationship":[{"source":"Engineer Balogun","target":"player","delta":{"trust":3}}]}[/GAME_DATA]
      <minor_summary>Dayo told Balogun the truth about the microscopes, returned the beret, gave Ovie the flag and shared zobo with Ini, who will paint the signboard by Friday.</minor_summary>
  refused: 0
  expect:
    /time: 2025-09-30T13:20
    /player/location: canteen
    /player/money: 590
    /player/inventory/Small flag/count: null
    /player/inventory/Green beret/count: null
    /player/equipment/hat: null
    /npcs/Ini Akpan/isAlive: true
    /npcs/Engineer Balogun/isAlive: false
    /npcs/Ovie/isAlive: false
    /trackers/people/Efe Oghene/holds/Green beret: 1
    /trackers/people/Ovie/holds/Small flag: 1
    /trackers/promises/16/status: kept
    /trackers/promises/17/owed: null
    /trackers/promises/17/due: 1064920319
    /trackers/promises/17/status: open
