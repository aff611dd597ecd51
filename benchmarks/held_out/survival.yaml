# Model-labelled scenes that are held out: nothing is ever tuned on them.
- name: combs the tideline
  trap: none
  given: {place: beach}
  en:
    say: I work along the tideline for anything useful.
    story: >-
      The storm has been generous in its way. You drag four lengths of driftwood out of the weed and strap them to
      your pack, then add a coconut that has rolled up against a boulder. "Four and one," says Marit, and, a moment
      later, "four and one."
  changes: {wood: 4, coconut: 1}

- name: comb out of reach
  trap: seen
  given: {place: orchard}
  en:
    say: I follow the buzzing.
    story: >-
      It leads to a split trunk at the end of the row, where three slabs of honey hang shining in the hollow. Several
      hundred bees hang there with them. You admire it all from ten paces, hands behind your back, while Marit hums
      very quietly beside you.
  changes: {}

- name: the tide says no
  trap: planned
  given: {place: beach}
  en:
    say: I wade out to the wreck and bring back some sailcloth.
    story: >-
      You have barely started down the shingle when Marit takes hold of your collar. Between you and the wreck the
      tide is running like a mill race, rolling whole planks over as it goes. "Low water," she says. "Then you can
      have all the sailcloth you can carry." You sit down on the stones to wait.
  changes: {}

- name: first fresh water
  trap: none
  given: {place: beach}
  en:
    say: We head inland to the stream. I'm parched.
    story: >-
      You hear the stream long before you see it, and cover the last stretch at a stumbling run. Flat on the bank,
      you put your face in the current and swallow until your teeth ache. It is the first thing since the ferry
      that has not tasted of salt.
  changes: {place: stream, drank: true}

- name: evens out the rations
  trap: payer
  given: {place: beach, biscuit: 5}
  en:
    say: Marit should carry some of the food in case we get separated.
    story: >-
      You lay your five ship's biscuits on a flat rock and push two across to her. She counts them, counts them
      again, and buttons them into her apron. The other three go back where they came from.
  changes: {biscuit: -2, companion.biscuit: 2}

- name: the cook goes crabbing
  trap: companion
  given: {place: pools}
  en:
    say: I keep an eye on the waves while Marit hunts.
    story: >-
      Marit rolls up her sleeves and goes through the tide pools like a woman looking for her keys. Thumb and finger
      behind the claws, a flick of the wrist, and a crab is in her bag; she does it three times without a nip. You
      call out the big waves from your rock and feel moderately useful.
  changes: {companion.crab: 3}

- name: a bite and a swallow
  trap: none
  given: {place: ridge, biscuit: 2, water: 2}
  en:
    say: I get out of the wind and eat and drink something.
    story: >-
      In the lee of a boulder you gnaw your way through one ship's biscuit, which is like eating a roof tile. It
      takes one whole flask of your water to get it down. Far below, cloud shadows slide across the island.
  changes: {biscuit: -1, water: -1, drank: true}

- name: doubtful caps
  trap: seen
  given: {place: forest}
  en:
    say: I forage under the pines.
    story: >-
      You turn up five fat mushrooms and have them cupped in your hands when Marit leans over, sniffs once and shakes
      her head. You tip them back into the needles and wipe your palms. The fallen cones are more honest, and
      half an hour of picking puts two handfuls of pine nuts in your bag.
  changes: {nuts: 2}

- name: stops short of a mouthful
  trap: planned
  given: {place: marsh}
  en:
    say: I'm so thirsty. I drink from the nearest pool.
    story: >-
      You kneel and scoop, and the water has got as far as your chin when you notice that it is wriggling. It runs out
      between your fingers untasted. "The lake's an hour off," says Marit, as the mud sucks at her shoes. "When we
      get there you can drink till you slosh."
  changes: {}

- name: strips the ferry
  trap: none
  given: {place: beach}
  en:
    say: The tide's out. I cross to the wreck and salvage what I can.
    story: >-
      You pick your way over the bared reef and haul yourself into the wreck through what used to be a window. Walls
      are floors now, and everything drips. Out of the purser's locker come three ship's biscuits, dry in their
      foil, and from behind a burst panel two coils of wire. You pack the lot while Marit stands looking at the door
      of her galley.
  changes: {place: wreck, biscuit: 3, wire: 2}

- name: the galley knife
  trap: payer
  given: {place: bamboo, companion.knife: 1, companion.apple: 2}
  en:
    say: I ask Marit whether she has anything sharp.
    story: >-
      She is silent for a bit, and then draws the knife out of her bag and offers it handle first. "Nineteen years
      I've had that. It's yours now, so keep it dry and don't lever things with it." You slide it through your belt
      as the stems knock overhead.
  changes: {knife: 1, companion.knife: -1}

- name: marit drinks alone
  trap: companion
  given: {place: lake}
  en:
    say: I gather reeds while Marit has a rest.
    story: >-
      Marit kneels at the edge of the lake and drinks from her cupped hands, long and noisily, sending rings out
      across the whole still surface. You are too busy to join her. By the time she has dried her chin, you have
      pulled six reeds and stowed them in your pack.
  changes: {reed: 6}

- name: a hole in the pack
  trap: none
  given: {place: cave, flint: 3, compass: 1}
  en:
    say: I squeeze further along the wall to see how deep it goes.
    story: >-
      The passage narrows until a spur of rock hooks your bag and drags it open. Your compass and one of your flints
      skitter across the floor and over the lip of a crack. You count to three before you hear them land. No arm is
      that long, and you back out into the main chamber of the cave with the flap held shut.
  changes: {compass: -1, flint: -1}

- name: fish like a shop window
  trap: seen
  given: {place: forest}
  en:
    say: We carry on to the lake and look it over.
    story: >-
      The pines thin out, and you come down to the shore of the Still Lake. Seven fish hang over their own shadows an
      arm's length from your boots, in water so clear and sweet-looking that it hardly seems to be there. Wild greens
      crowd the bank. For now the two of you only stand and stare, like people outside a restaurant.
  changes: {place: lake}

- name: the one that got away
  trap: planned
  given: {place: stream}
  en:
    say: I catch a couple of fish with my bare hands.
    story: >-
      Twice you close your fingers on a fish, and twice it pours out of them and is gone. The third does not even
      trouble to hurry. You climb out numb to the elbows and salvage some pride from the brambles on the bank, where
      you pick three handfuls of berries to carry with you.
  changes: {berries: 3}

- name: through the long grass
  trap: none
  given: {place: meadow}
  en:
    say: Let's push on to those trees in rows.
    story: >-
      The goats escort you to the edge of the meadow and lose interest. An hour after setting out, you step over a
      tumbled wall into the Old Orchard, where the grass is dappled and the air is still. "Somebody used a string
      line," Marit says, sighting down the trunks.
  changes: {place: orchard}

- name: nuts for a jumper
  trap: payer
  given: {place: summit, nuts: 4, companion.jumper: 1}
  en:
    say: I'm freezing. I offer Marit my pine nuts for the spare jumper.
    story: >-
      "Three handfuls," says Marit, who has haggled with every fishmonger on the coast. You measure three into her
      bag, which leaves you one. Only then does she dig out the wool jumper and toss it over, and you hug it to
      your chest behind the cairn, its new and grateful owner.
  changes: {nuts: -3, companion.nuts: 3, jumper: 1, companion.jumper: -1}

- name: her own provisions
  trap: companion
  given: {place: station, apple: 1, water: 1, companion.apple: 3, companion.water: 1}
  en:
    say: I read through the old logbook.
    story: >-
      The entries run for eleven years, mostly about wind. Behind you, Marit settles on the doorstep, crunches through
      two of her apples, cores and all, and empties her flask of water in one long pull. "Does it say how he got
      off?" she calls. You look at the last page and tell her that the ink has run.
  changes: {companion.apple: -2, companion.water: -1}

- name: fills up at the spring
  trap: none
  given: {place: spring}
  en:
    say: I drink, stock up on water and see about that white crust.
    story: >-
      Above the steaming pool a cooler trickle runs out of the ferns, and you gulp from it until your stomach is
      tight. You fill two measures of fresh water to carry. The crust along the rocks proves to be salt, so you
      scrape one fistful into your bag, watched throughout by a monkey with the face of a customs officer.
  changes: {water: 2, salt: 1, drank: true}

- name: takes stock
  trap: seen
  given: {place: meadow, rope: 1, biscuit: 2, water: 1, companion.bandage: 2}
  en:
    say: Let's lay out everything we have.
    story: >-
      It does not cover much grass: one rope, two biscuits and a flask of water from your bag, two bandages from hers.
      Marit picks up each thing in turn, shakes the flask beside her ear, and arrives twice at the same discouraging
      total. When a goat begins to take an interest, you each quickly repack what you brought.
  changes: {}

- name: she won't have it
  trap: planned
  given: {place: pools, biscuit: 1}
  en:
    say: I give Marit my last biscuit.
    story: >-
      Marit looks at the biscuit, then at you, and folds her arms. "I've been tasting gravy for twenty years. I have
      reserves." You hold it out until your arm aches, and in the end have to put it away again. Tomorrow, she says,
      she will dig you a dozen clams, and then you can talk about sharing.
  changes: {}

- name: digs for dinner
  trap: none
  given: {place: meadow, berries: 2}
  en:
    say: I dig where the vines look promising.
    story: >-
      The soil is so soft that fingers are enough. One yam comes up, then a second, then, after a struggle that puts
      you on your back, a third, and all of them go in your bag. You reward yourself with both handfuls of the
      berries you were carrying, grit and all.
  changes: {tuber: 3, berries: -2}

- name: from her flask
  trap: payer
  given: {place: ridge, companion.water: 2}
  en:
    say: I admit to Marit that I'm getting dizzy.
    story: >-
      "And you were going to mention it when?" She pulls one of her two flasks of water out of her bag, puts it in
      your hands and stands over you. You drink it to the last drop, and gradually the scree stops swimming.
  changes: {companion.water: -1, drank: true}

- name: side by side in the grove
  trap: companion
  given: {place: stream}
  en:
    say: We go to the bamboo grove and both collect what we can.
    story: >-
      The light turns green as you enter the bamboo grove. You go after the fallen poles and shoulder two sound lengths
      of bamboo. Marit, being a cook, looks down rather than up, and has twisted five bamboo shoots out of the ground
      and into her own bag before you have got your load balanced.
  changes: {place: bamboo, bamboo: 2, companion.shoots: 5}

- name: listening to the pines
  trap: none
  given: {place: forest, wood: 2}
  en:
    say: I ask Marit if she thinks anyone is looking for us.
    story: >-
      She takes her time. "The harbourmaster will have noticed by breakfast," she says, "because I owe him money."
      You laugh more than it deserves, and for a while you both listen to the wind going through the tops of the
      pines.
  changes: {}

- name: too heavy to bother
  trap: seen
  given: {place: station}
  en:
    say: I search the instrument room.
    story: >-
      Under the bench lies a sheet of scrap metal; you heave it up to your waist, imagine carrying it all day, and let
      it boom back down. A hammer on the wall looks better until you lift it and find it rusted to lace, so it goes
      back on its hook. In the end you take a single pane of glass from the barometer case and wedge it carefully in
      your bag.
  changes: {glass: 1}

- name: plans on the way up
  trap: planned
  given: {place: cave, water: 1}
  en:
    say: We climb to the ridge and work out what to do next.
    story: >-
      An hour of loose scree brings you out on the ridge, with the island spread below like a chart. You point it
      out piece by piece: the summit this afternoon for eggs, then down to the forest for ten good logs, and the water
      in your bag not to be touched before noon. "Lovely," says Marit, sitting down hard. "Tell me again when I've
      got my breath."
  changes: {place: ridge}

- name: robs the nests
  trap: none
  given: {place: bamboo, apple: 2}
  en:
    say: I go on to the marsh and look for eggs.
    story: >-
      Firm ground gives out, and soon you are shin-deep in the marsh with every bird on the island screaming at you.
      You get four eggs safely into your bag before the parents organise. Afterwards, perched on a tussock, you eat
      one of your apples and try to breathe through your mouth.
  changes: {place: marsh, egg: 4, apple: -1}

- name: passes them down
  trap: payer
  given: {place: orchard}
  en:
    say: I climb a tree and pick apples for both of us.
    story: >-
      From the fork of the oldest tree you can reach six apples, and you pick them all. Four you drop, one at a time, to
      Marit, who fields them in her apron and transfers them to her bag. The last two come down with you in your own.
  changes: {apple: 2, companion.apple: 4}

- name: marit's spill
  trap: companion
  given: {place: stream, wood: 2, companion.wood: 3}
  en:
    say: I follow Marit along the bank.
    story: >-
      A stone turns under Marit's foot and she sits down in the shallows, unhurt and astonished. Two of her three
      pieces of firewood bob out of her bag and race away round the bend. You haul her upright, your own load still
      snug on your back. "One," she says bitterly, checking what is left. "One."
  changes: {companion.wood: -2}
