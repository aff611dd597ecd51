# The English verbs that are put into the present tense for the rules' word lists. Add one when a list begins to use it.
regular: >-
  add announce answer appear arrive ask award call carry change check climb clutch count cross cycle dance decide divide drag drift
  drop empty enter fill file finish follow greet halve hand head help hug hurry lend like listen live look mutter offer open owe
  pack pass pick play polish pour present pull push reach relieve remember reply return scroll settle share shout show slice slip
  start stay steer stream swallow text tip toss trickle troop trudge tuck turn unpack unwrap walk wave welcome whisper work burn
irregular: {
  ate: eat, began: begin, bit: bite, bought: buy, broke: break, brought: bring, burnt: burn, came: come, caught: catch, drank: drink,
  dug: dig, fed: feed, found: find, gave: give, got: get, held: hold, hung: hang, kept: keep, lay: lie, led: lead, left: leave,
  lent: lend, lost: lose, made: make, paid: pay, ran: run, rang: ring, repaid: repay, rode: ride, said: say, sang: sing, sank: sink,
  sat: sit, saw: see, sold: sell, spent: spend, stole: steal, stood: stand, threw: throw, took: take, tore: tear, went: go,
  won: win, wore: wear, wrote: write, did: do, had: have, was: be, were: be }
# After one of these a word such as "packed" or "bit" is no clause's verb.
not_after: >-
  a an the this your his her its their my our own some any every no more last little few one two three four five six
  of with for from in into on to by at is are was were be been being has have had having get gets got
