title: The Salt Line
text: |
  The last train to Marrow Halt ran on Thursdays, and on this Thursday it brought one passenger, one trunk, and the fog.

  Edith Vane had been sent by the railway to find out why the Salt Line's accounts were perfect. No line's accounts were perfect. For eleven years the halt had sold exactly nine tickets a week, and every one of them had been a return.

  The stationmaster met her with a lamp. He was a long, tidy man, who looked as if he had been folded for storage.

  “You will be the auditor,” said Mr. Pell. “We had not prepared for thoroughness.”

  “Who buys the nine tickets, Mr. Pell?”

  “Passengers, as a rule,” said Mr. Pell.

  In the waiting room a fire was burning for nobody. A woman in sea boots sat with her back to it, mending a net that did not need it, and a boy of ten was ruling lines in the ledger with his tongue out.

  “That's her, then,” said Mrs. Orrock, to the net. “Thought she'd be older.”

  “I do the sevens,” said Wick. “Mr. Pell can't do sevens. Is it true they'll shut us?”

  Nobody answered him. Edith took off her gloves, turned the ledger round, and read. Nine names, in the same order, week upon week. She knew the first of them. She had seen it that morning from the carriage window, cut very clearly on a stone in the churchyard, above the words LOST ON THE SANDS.

  The inspector was to come on Saturday for her signature. The tide would be over the causeway by nine.

  She had just laid her finger on the name when, far out across the marsh, where the rails had been under water for eleven years, a signal bell rang twice.

  Mr. Pell took out his watch. “That will be the wind,” he said, and went to light the platform lamps.
snapshot:
  role: Edith Vane
  place: the waiting room at Marrow Halt
  hour: evening
  present: [Edith Vane, Mrs. Orrock, Wick]
  prospects: [The tide will be over the causeway by nine]
  people:
    Edith Vane:
      aliases: [Edith, Miss Vane]
      role: an auditor of the railway company
      looks: trim and upright
      traits: exact, unhurried
      layers: {desire: to have a thing add up, feeling: guarded, intellect: reads a ledger like a face, reason: evidence first}
      dominant: intellect
      bonds: {Mr. Pell: {stance: wary, strength: 3}}
      goal: to find out why the accounts are perfect
      knows: [The first name in the ledger is on a gravestone, The halt sells exactly nine returns a week]
      can: [audit accounts, read Morse]
      cannot: [swim, drive an engine]
    Mr. Pell:
      aliases: [Pell]
      role: the stationmaster
      looks: long and tidy, as if folded for storage
      traits: courteous, evasive
      hidden_traits: worn thin by guilt
      layers: {desire: to keep the halt open, feeling: old grief, intellect: knows every timetable, reason: a duty is a duty}
      dominant: reason
      high_status: true
      bonds: {Edith Vane: {stance: wary, strength: 6}, Wick: {stance: close, strength: 8}, Mrs. Orrock: {stance: friendly, strength: 5}}
      place: the platform
      located: true
      mood: -3
      baseline: -2
      goal: to light the lamps before the bell rings again
      hides: [Mr. Pell gave the all-clear on the night when a carriage drowned, Mr. Pell pays the fares out of his own wages]
      cannot: [run, tell a direct lie]
      samples: ["You will be the auditor", We had not prepared for thoroughness., "Passengers, as a rule"]
    Mrs. Orrock:
      aliases: [Orrock]
      role: a fisherwoman and widow
      looks: weathered, broad in the shoulder
      traits: blunt, watchful
      hidden_traits: cannot stop hoping
      layers: {desire: one more sight of her husband, feeling: anger gone cold, intellect: knows the sands, reason: trust nobody from inland}
      dominant: feeling
      bonds: {Edith Vane: {stance: cold, strength: 4}, Wick: {stance: close, strength: 9}, Mr. Pell: {stance: friendly, strength: 4}}
      mood: -2
      baseline: -1
      goal: to see the auditor gone by morning
      hides: [Mrs. Orrock rows out each week and rings the sunken signal herself but did not do so tonight]
      can: [cross the sands in the dark]
      cannot: [read]
      samples: ["That's her, then", Thought she'd be older.]
    Wick:
      role: a boy of ten who helps with the ledger
      looks: inky, small for his age
      traits: eager, says what comes into his head
      layers: {desire: to be a signalman, feeling: sunny, intellect: quick at figures, reason: asks why}
      dominant: desire
      bonds: {Edith Vane: {stance: friendly, strength: 3}, Mr. Pell: {stance: close, strength: 8}, Mrs. Orrock: {stance: close, strength: 8}}
      mood: 2
      baseline: 4
      goal: to learn whether the halt will be shut
      hides: [Wick has found punched stubs on the platform still wet with brine]
      conceals: [punched ticket stubs]
      samples: [I do the sevens, "Is it true they'll shut us?"]
  trackers:
    people:
      Edith Vane: {holds: {grey travelling coat: 1, gloves: 1, handbag: 1}, worn: [grey travelling coat]}
      the platform: {holds: {trunk: 1}}
      Mr. Pell: {holds: {Mr. Pell's lamp: 1, Mr. Pell's watch: 1}}
      Mrs. Orrock: {holds: {Mrs. Orrock's net: 1, sea boots: 1}, worn: [sea boots]}
      the waiting room at Marrow Halt: {holds: {ledger: 1}}
  setting:
    date: a Thursday
    era: the English east coast, about 1905
    genre: detection
    culture: a marsh village that closes ranks
    rules: [The causeway floods at each high tide, Nothing uncanny is ever seen plainly]
    places:
      the waiting room at Marrow Halt: {about: a fire and a bench, atmosphere: -1}
      the platform: {about: lamps in the fog, atmosphere: -2}
      the churchyard: {about: nine stones in a row, atmosphere: -3, secluded: true}
      the marsh: {about: drowned rails running out to sea, atmosphere: -4, secluded: true}
  plot:
    scene: A bell has rung where there is no railway, and Mr. Pell has gone out to light the lamps.
    events: [Edith arrived to audit the Salt Line, She found a dead man's name in the ticket ledger, A signal bell rang out on the marsh]
    threads:
      Who buys the nine tickets?: {kind: mystery}
      Who rang the bell on the marsh?: {kind: mystery}
      The company may shut the halt: {kind: thread}
      Every ticket is a return: {kind: foreshadowing}
    coming: [The tide covers the causeway at nine, The inspector comes on Saturday for Edith's signature]
  style:
    viewpoint: close to Edith, in the past tense
    density: spare
    dialogue: dry and indirect
    pace: measured
    devices: understatement, and one odd simile at a time
    tone: wry, with a chill under it
