# Words that say nothing of what a passage is about, so recall never searches for them.
en: >-
  a about after again all also am an and any are around as ask at back be because been before but by can come could d
  did didn do does don down for from get go going got had has have he hello her here hers him his how i if in into is it
  its just know let like ll look m make me more much my no not now of off ok okay on once one only or other our out over
  please re really remember s said say see she should so some something still t take tell than that the their them then
  there these they thing think this those to too turn up us ve very wait want was we went were what when where which
  while who why will with would yes yet you your asked asks goes knew looked looks made says saw seen things told took
  turns wanted wants
zh: >-
  我们 你们 他们 她们 自己 什么 怎么 为什 这个 那个 这里 那里 哪里 这样 那样 一个 一下 一些 一点 没有 不是 就是 还是 可以 可能 已经
  现在 然后 但是 可是 因为 所以 如果 还有 时候 知道 觉得 记得 还记 看看 继续 起来 出来 过来 东西 事情 告诉 一起 回合 是不 有没
# A pair that holds one of these is usually the end of one word and the start of another.
particles: 的了吗呢吧啊呀么我你她它是这那
# A reply that was cut off and goes on with one of these was cut in the middle of a word.
endings: >-
  able al ally ance ate ation ble d ded dow e ed en ence ent er ers es est ful ght ible ic ies ight ily ine ing ings ion
  ish ity ive ized le less ling ly ment ness ning nt ous ped ping s se sion t ted ter th ting tion ture ty ure ward y
