# Model-labelled scenes that are held out: nothing is ever tuned on them.
- name: stocks up before the bell
  trap: none
  given: {place: store}
  en:
    say: Two rice balls and a green tea, to take with me.
    story: >-
      The clerk scans two rice balls and a green tea without once looking up from his crossword. You count the
      coins into the tray, and he nudges them towards the till with his pencil. Everything goes into your bag for
      later, the cold bottle well away from your homework.
  changes: {money: -370, rice_ball: 2, green_tea: 1}

- name: tries the straw hat
  trap: seen
  given: {place: square}
  en:
    say: I try on one of the hats.
    story: >-
      The stallholder drops a straw hat on your head and holds up a biscuit-tin lid for a mirror. "Seven hundred
      yen, and you look like a film star," she says. You look like a scarecrow with a test coming. You hang it back
      on its nail and thank her for her trouble.
  changes: {}

- name: caught at the desk
  trap: planned
  given: {place: classroom, melon_bread: 1}
  en:
    say: I go up to the rooftop and eat my melon bread there.
    story: >-
      You have one arm through your bag strap when Ms Fang arrives, thermos first. "The rooftop will still be there
      at lunch," she remarks, to nobody in particular, "and so will whatever is rustling in that bag." You sink back
      into your chair. The melon bread stays in its wrapper, and you get quadratic equations instead.
  changes: {}

- name: up to the weather station
  trap: none
  given: {place: classroom}
  en:
    say: I go and find Lu Yu on the roof.
    story: >-
      Three flights and one stubborn door later, the wind on the rooftop nearly takes your tie off. Lu Yu is lying
      beside the water tank with his eyes shut. "Sixty percent it's you," he says.
  changes: {place: rooftop}

- name: the president's treat
  trap: payer
  given: {place: cafeteria}
  en:
    say: I ask for a pudding to keep for later.
    story: >-
      Before you can find your wallet, Wen Xu has laid 180 yen of his own on the counter. "Think nothing of it," he
      says, smiling. "Or think of it on Thursday, when the council votes on the bicycle racks." Auntie Qiu passes
      the pudding over, and you stow it in your bag with the feeling of having signed something.
  changes: {pudding: 1}

- name: yiming's second breakfast
  trap: companion
  given: {place: cafeteria, milk: 1}
  en:
    say: I sit with Yiming and keep him company.
    story: >-
      Yiming slaps down 400 yen, collects his beef noodles and takes the seat across from you. "He's off to a strong
      start, folks, just look at that chopstick work!" The bowl is empty inside three minutes. You are asked only
      to keep time, which you do.
  changes: {}

- name: a token from the greenhouse
  trap: none
  given: {place: courtyard}
  en:
    say: I head into the greenhouse to see what Mai Sui is up to.
    story: >-
      The greenhouse is so warm that your collar wilts as you step in. Mai Sui surfaces from behind the vines, muddy
      to the elbows, holding a small wooden whistle that he has whittled from a broken rake. "It's meant to scare
      sparrows, but they like it. You have it!" You blow one wobbly note and put it in your pocket.
  changes: {place: greenhouse, other: 1}

- name: the confiscation drawer
  trap: seen
  given: {place: lab}
  en:
    say: I go to the staff room to ask about the timetable.
    story: >-
      When you walk into the staff room, Ms Fang is hunting for a stapler in the famous drawer. You glimpse a comic,
      two puzzle cubes and a pair of drumsticks, each tagged with a year. She catches you looking and shuts it with
      her knee. "The museum is closed. What was your question?"
  changes: {place: staff_room}

- name: chocolate on account
  trap: planned
  given: {place: library}
  en:
    say: I offer Tinglan a bar of chocolate if she tells me about the old building.
    story: >-
      "Two bars," Tinglan murmurs, squaring her index cards. You promise to buy them at the corner store tonight,
      400 yen the pair, and bring them in tomorrow. "Then tomorrow I'll take you to the old building," she says.
      "Wear shoes you can run in."
  changes: {}

- name: breakfast on the bank
  trap: none
  given: {place: field, rice_ball: 3, sports_drink: 1}
  en:
    say: I flop down on the grass and have something to eat.
    story: >-
      The first rice ball turns out to be pickled plum. The second is either tuna or a very confident mushroom, and
      you finish it without reaching a verdict. You wash both down with the whole of your sports drink and lie back
      on the bank, tongue blue, entirely at peace.
  changes: {rice_ball: -2, sports_drink: -1}

- name: covers for bai lu
  trap: payer
  given: {place: cafeteria}
  en:
    say: I step in and pay for Bai Lu.
    story: >-
      Bai Lu has a tray of curry rice, an empty purse and a queue building behind her. You reach past and hand
      Auntie Qiu the 450 yen. "The Crown shall not forget this," Bai Lu declares, then adds a tiny "thanks" and bears
      her curry off to the corner table.
  changes: {money: -450}

- name: nadia at the stalls
  trap: companion
  given: {place: square}
  en:
    say: I browse the food stalls with Nadia and get myself a sweet potato for later.
    story: >-
      Nadia buys three mooncakes, counting 960 yen out of a purse shaped like a fish. "I am putting all my eggs in
      one biscuit," she explains. At the next barrow you pay 200 yen for a roast sweet potato and slip it into your
      bag, where it glows against your hip like a small stove.
  changes: {money: -200, sweet_potato: 1}

- name: lost to the river
  trap: none
  given: {place: park, cap: 1, notebook: 1}
  en:
    say: I hop out along the stepping stones.
    story: >-
      You are on the fourth stone, arms out, when a gust comes through the willows and lifts your baseball cap clean
      away. It lands upright on the water and sails over the weir with some dignity. That is the last anyone will
      see of it.
  changes: {cap: -1}

- name: holds the film
  trap: seen
  given: {place: gate}
  en:
    say: I ask Song Zhi if she needs a hand.
    story: >-
      "Hold these," says Song Zhi, and you find yourself with two rolls of camera film and a notebook while she
      climbs the bicycle rack for a better angle on the cat. The shutter clicks. She jumps down, plucks all three
      things out of your hands and is already trying headlines under her breath.
  changes: {}

- name: sold out of buns
  trap: planned
  given: {place: store}
  en:
    say: I buy two steamed buns and a milk.
    story: >-
      The steamer by the till holds nothing but fog. "Builders had the lot," says the clerk. "Next batch is in half
      an hour." So it is only the milk that you pay for, and the bottle clinks unopened into your bag while your
      stomach lodges a complaint.
  changes: {money: -100, milk: 1}

- name: a hundred and eight steps
  trap: none
  given: {place: park}
  en:
    say: I climb to the temple and buy an exam charm.
    story: >-
      You leave the willows behind and count every one of the steps up to the Hill Temple, getting a different
      total from the guidebook. At the little window a monk asks which subject, winces at your answer, and picks out
      an exam charm from the back of the box. You give him five hundred yen and tuck it into your bag. Overhead, the
      wish tree creaks.
  changes: {place: temple, money: -500, charm: 1}

- name: sells the cube
  trap: payer
  given: {place: lab, puzzle_cube: 1}
  en:
    say: I ask Qin Mo what he'd give me for my puzzle cube.
    story: >-
      Qin Mo turns it twice beside his ear, listening. "Retails at 680. Minor friction in the top layer. I can offer
      500." You shake on it, and a moment later the coin is in your pocket and the cube is in his, already solved.
  changes: {money: 500, puzzle_cube: -1}

- name: the captain limps off
  trap: companion
  given: {place: gym}
  en:
    say: I tell Jiang Wan she should get that knee looked at.
    story: >-
      Jiang Wan stares at you for the length of a free throw. Then she drains her sports drink, says "Fine," and
      walks off to the infirmary with Yiming hovering at her elbow. Through the open doors you watch them cross the
      courtyard. It falls to you to round up the basketballs.
  changes: {}

- name: under the folding seats
  trap: none
  given: {place: hall}
  en:
    say: I help sweep between the rows.
    story: >-
      Row M gives up a decade of dust, a 100-yen coin and a brass button stamped with an anchor. "Sweeper's rights,"
      says Wen Xu from the stage. "It's in the council's bylaws; I put it there." You pocket the coin and the button
      and start on row N.
  changes: {money: 100, other: 1}

- name: weighs up the rainwear
  trap: seen
  given: {place: store}
  en:
    say: I check out the rain gear, then grab some plasters.
    story: >-
      You open a clear umbrella halfway, read the 600-yen sticker, and furl it again. The yellow raincoat is 1,500
      and squeaks when you hold it against yourself. Both go back on the rack. What reaches the till is one box of
      plasters, and having paid, you drop the small brave bears into your bag.
  changes: {money: -250, plasters: 1}

- name: nanqiao won't take it
  trap: planned
  given: {place: art_room, sketchbook: 1}
  en:
    say: I give Nanqiao my sketchbook.
    story: >-
      Nanqiao riffles the sixty blank pages with real longing. "Do you think what I need is more places to begin?"
      he asks. He slides the sketchbook back into your bag himself, and does up the buckle.
  changes: {}

- name: pays the cat's fine
  trap: none
  given: {place: store, cat_treats: 2}
  en:
    say: I walk to the school gate and bribe the cat.
    story: >-
      Five minutes' brisk walk brings you to the school gate, where the ginger cat is sitting squarely in the way.
      You tear open one of your two packets of cat treats and empty it on the wall. He eats every last one, washes
      a paw, and marks you present.
  changes: {place: gate, cat_treats: -1}

- name: a swap and a sweetener
  trap: payer
  given: {place: music_room, soda: 2}
  en:
    say: I'll trade Tang Guo a soda for that guitar pick.
    story: >-
      "One soda AND fifty yen, it's a historic pick, it's going to be in a museum," says Tang Guo, all in one breath.
      You hand over a bottle and the coin. She flips the guitar pick across the snare drum to you, and as you put it
      away she informs you that you are now the guitarist.
  changes: {soda: -1, money: -50, guitar_pick: 1}

- name: two puddings, two spoons
  trap: companion
  given: {place: courtyard, pudding: 2}
  en:
    say: I take a break with Zhixia under the cherry tree.
    story: >-
      Zhixia has scheduled six minutes for this. She unpacks her own pudding and a bottle of milk and gets through
      both in the order listed, while you peel the lid off one of your puddings and scrape the cup clean. "One, that
      was pleasant," she says. "Two, we have forty seconds left."
  changes: {pudding: -1}

- name: provisions on the platform
  trap: none
  given: {place: square}
  en:
    say: I go to the station and get a lunch box and a couple of postcards.
    story: >-
      The station is empty apart from a pigeon and the woman in the kiosk. She ties string round a station lunch box
      and lets you pick two postcards off the spinner, both showing the same bridge. "That's 850 yen." You pay with a
      thousand-yen note, pocket 150 in change, and pack your shopping flat so that nothing leaks.
  changes: {place: station, money: -850, boxed_lunch: 1, postcard: 2}

- name: the fund-raising tin
  trap: seen
  given: {place: classroom}
  en:
    say: I help Zhixia count the class trip money.
    story: >-
      She tips the tin out on your desk, and you build the coins into towers. It comes to 3,200 yen, plus a cat
      keyring that somebody has evidently tried to pass as legal tender. For a moment you feel rich. Then you sweep
      it all back into the tin, keyring included, and Zhixia locks it in the cupboard.
  changes: {}

- name: remembers the dumplings
  trap: planned
  given: {place: home}
  en:
    say: I take the long walk over to the riverside park and think about the weekend.
    story: >-
      By the time you reach Riverside Park the mist has lifted off the water. You sit under a willow and think of
      Saturday, when you spent 380 yen on dumplings in the market and ate all eight standing up. Next weekend, you
      decide, it will be the arcade, and you will come home with that plush heron whatever it costs. A duck regards
      you doubtfully.
  changes: {place: park}

- name: allergic to mondays
  trap: none
  given: {place: infirmary, torch: 1}
  en:
    say: I tell Nurse Du that I think I'm allergic to Mondays.
    story: >-
      "Four out of ten," says Nurse Du. "I had that one twice before the kettle boiled." Still, she lets you sit on
      the end of the bed and asks how you are settling in, and it turns out that you have quite a lot to say.
  changes: {}

- name: huo ran's errand money
  trap: payer
  given: {place: store}
  en:
    say: I agree to buy the cat treats for Huo Ran so nobody sees him do it.
    story: >-
      Behind the magazine rack, Huo Ran presses exactly 180 yen into your palm. You carry his coins and a packet of
      cat treats to the till, come back, and pass him the packet, which vanishes up his sleeve. "This never
      happened," he growls. Then he shoves a chocolate bar from his own bag into yours and refuses to discuss that
      either.
  changes: {chocolate: 1}

- name: tinglan's find
  trap: companion
  given: {place: courtyard}
  en:
    say: I follow Tinglan into the old building.
    story: >-
      The lock on the old building opens at Tinglan's touch, and you follow her in across the freshly swept boards.
      She kneels by the third stair and draws a blossom bookmark out of the crack, then a 500-yen coin. "He leaves
      them on Mondays," she whispers, putting both in her cardigan pocket. You decide not to ask who.
  changes: {place: old_wing}
