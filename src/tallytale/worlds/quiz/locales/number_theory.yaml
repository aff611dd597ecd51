number_theory:
  lighthouses:
    ask:
      en: 'From her window Ada can see two lighthouses. One flashes every {short} seconds and the other every {long} seconds. They have just flashed together. In how many seconds will they next flash together?'
      zh: '安安从窗口能看到两座灯塔，一座每 {short} 秒闪一次，另一座每 {long} 秒闪一次。它们刚刚同时闪了一下。再过多少秒，它们下一次同时闪光？'
    hint:
      en: 'List the times when the slower light flashes. At which of them does the other light flash too?'
      zh: '把闪得慢的那座灯塔闪光的时刻列出来，看看哪个时刻另一座也正好闪光。'
    solution:
      en: 'The slower light flashes after {flashes} seconds, and so on. The other flashes at every multiple of {short}. The first number in the list that is also a multiple of {short} is \({answer}\).'
      zh: '闪得慢的灯塔在第 {flashes}……秒闪光，另一座在秒数是 {short} 的倍数时闪光。这列数中第一个 {short} 的倍数是 \({answer}\)。'
  smudged_digit:
    ask:
      en: 'The code for a treasure chest is a five-digit multiple of 9. On the map a star hides one of its digits: {before}★{after}. What is the hidden digit?'
      zh: '宝箱的密码是一个五位数，而且是 9 的倍数。藏宝图上，密码的一个数字被星星盖住了：{before}★{after}。被盖住的数字是几？'
    hint:
      en: 'What is special about the sum of the digits of a multiple of 9?'
      zh: '9 的倍数，各个数位上的数字之和有什么特点？'
    solution:
      en: 'The digits of a multiple of 9 add up to a multiple of 9. The ones we can see give \({digits} = {seen}\). The only multiple of 9 that one more digit can reach is {target}. So the hidden digit is \({target} - {seen}\), which is \({answer}\).'
      zh: '9 的倍数，各位数字之和也是 9 的倍数。看得见的数字之和是 \({digits} = {seen}\)，再加一个数字，能凑成的 9 的倍数只有 {target}。所以被盖住的数字是 \({target} - {seen}\)，等于 \({answer}\)。'
  party_bags:
    ask:
      en: 'Ravi has {pencils} pencils and {stickers} stickers for party bags. Every bag must be exactly the same, with nothing left over, and he makes as many bags as he can. How many things, pencils and stickers together, go in each bag?'
      zh: '瑞瑞要把 {pencils} 支铅笔和 {stickers} 张贴纸全部装进礼物袋，每袋装的东西完全一样，而且袋数要尽可能多。每个袋子里，铅笔和贴纸一共有多少件？'
    hint:
      en: 'Find the number of bags first. It has to divide both amounts exactly.'
      zh: '先求袋数。铅笔数和贴纸数都要能被它整除。'
    solution:
      en: 'The number of bags must divide both {pencils} and {stickers}, and the greatest number that does is {bags}. Each bag gets \({pencils}\div{bags} = {pencils_each}\) pencils and \({stickers}\div{bags} = {stickers_each}\) stickers. Together that is \({pencils_each} + {stickers_each}\), which is \({answer}\).'
      zh: '袋数必须是 {pencils} 和 {stickers} 的公因数，最大是 {bags}。每袋有 \({pencils}\div{bags} = {pencils_each}\) 支铅笔和 \({stickers}\div{bags} = {stickers_each}\) 张贴纸，总件数是 \({pencils_each} + {stickers_each}\)，等于 \({answer}\)。'
  last_digit:
    ask:
      en: 'The number \({first}^{{first_power}} + {second}^{{second_power}}\) is far too long for a calculator screen. What is its ones digit?'
      zh: '\({first}^{{first_power}} + {second}^{{second_power}}\) 的结果太长了，计算器的屏幕根本显示不下。它的个位数字是几？'
    hint:
      en: 'Only the ones digits matter. Write down the ones digits of the first few powers of each number, and look for a pattern.'
      zh: '只需要看个位。分别写出两个数前几次方的个位数字，找找规律。'
    solution:
      en: 'The powers of {first} end in {first_cycle}, and then those four digits repeat. Since \({first_power} = 4\times{first_full} + {first_place}\), we want digit number {first_place} in that list, which is {first_end}. The powers of {second} end in {second_cycle}. Since \({second_power} = 4\times{second_full} + {second_place}\), we want digit number {second_place}, which is {second_end}. Then \({first_end} + {second_end} = {total}\), so the ones digit is \({answer}\).'
      zh: '{first} 的各次方，个位按 {first_cycle} 四个一组循环。\({first_power} = 4\times{first_full} + {first_place}\)，所以取一组里的第 {first_place} 个，是 {first_end}。{second} 的各次方，个位按 {second_cycle} 循环。\({second_power} = 4\times{second_full} + {second_place}\)，所以取第 {second_place} 个，是 {second_end}。\({first_end} + {second_end} = {total}\)，所求的个位数字是 \({answer}\)。'
  seashells:
    ask:
      en: 'Lena has more than {bound} seashells. Putting them in piles of {small} leaves {small_over} over. Putting them in piles of {large} leaves {large_over} over. What is the smallest number of seashells she could have?'
      zh: '乐乐收集的贝壳超过 {bound} 个。每 {small} 个放一堆，最后余 {small_over} 个；每 {large} 个放一堆，最后余 {large_over} 个。她最少有多少个贝壳？'
    hint:
      en: 'Start with small numbers and find one that leaves both remainders. How much can you add to it without changing either remainder?'
      zh: '先从小的数里找一个同时符合两个余数的。给它加上多少，两个余数都不会变？'
    solution:
      en: 'The numbers that leave {large_over} over in piles of {large} begin {tries}. The first that also leaves {small_over} over in piles of {small} is {least}. Both remainders come round again every \({small}\times{large} = {period}\), so the numbers that fit begin {climb}. The first one above {bound} is \({answer}\).'
      zh: '除以 {large} 余 {large_over} 的数有 {tries}……其中第一个除以 {small} 余 {small_over} 的是 {least}。每增加 \({small}\times{large} = {period}\)，这两个余数就同时再出现一次，所以符合条件的数有 {climb}……第一个超过 {bound} 的是 \({answer}\)。'
  special_factors:
    ask:
      en: 'Jun writes every positive factor of {number} on the board, including 1 and {number}. Then he circles each one that is a multiple of {multiple}. How many numbers does he circle?'
      zh: '小俊把 {number} 的所有正因数（包括 1 和 {number}）写在黑板上，再把其中 {multiple} 的倍数圈出来。他圈了多少个数？'
    hint:
      en: 'Divide the larger number by the smaller one. How could each factor of the result help you make a circled number?'
      zh: '先用较大的数除以较小的数。想一想：商的因数和被圈的数有什么关系？'
    solution:
      en: 'Since \({number} = {multiple}\times{rest}\), a circled number is {multiple} times a factor of {rest}, and each factor of {rest} gives one circled number. The factors of {rest} are {factors}. Counting them gives \({answer}\).'
      zh: '\({number} = {multiple}\times{rest}\)，所以被圈的数都等于 {multiple} 乘 {rest} 的一个因数，{rest} 有几个因数，就圈了几个数。{rest} 的因数有 {factors}，数一数，个数是 \({answer}\)。'
  consecutive_sums:
    ask:
      en: 'A choir of {number} singers stands in two or more rows. Each row has exactly one more singer than the row in front of it, and the front row has at least one singer. How many different numbers of rows are possible?'
      zh: '合唱团的 {number} 名团员要站成两排或更多排，第一排至少 1 人，往后每一排都比前一排正好多 1 人。排数一共有多少种可能？'
    hint:
      en: 'With an odd number of rows, the total is the middle row times the number of rows. With an even number, try pairing the front row with the back row.'
      zh: '排数是奇数时，总人数等于中间一排的人数乘排数。排数是偶数时，试着把第一排和最后一排配成一对。'
    solution:
      en: 'With an odd number of rows, {number} is the middle row times the number of rows, so the number of rows is an odd factor of {number}. With an even number of rows, pair front with back: every pair has the same odd total, again an odd factor of {number}. Each odd factor above 1 works in just one of these two ways, because the other would need a front row of 0 or less. Those factors are {odd}. In that order, they give these row sizes from front to back: {runs}. The number of possibilities is \({answer}\).'
      zh: '排数是奇数时，{number} 等于中间一排的人数乘排数，所以排数是 {number} 的奇因数。排数是偶数时，把首尾两排依次配对，每对的人数是同一个奇数，它也是 {number} 的奇因数。每个大于 1 的奇因数，在这两种用法里恰好有一种行得通，另一种会让第一排不足 1 人。这样的因数有 {odd}，对应的站法中，从前到后各排的人数分别是 {runs}。所以可能的种数是 \({answer}\)。'
  keep_dividing:
    ask:
      en: 'A wizard works out \(1\times2\times3\times\cdots\times{top}\). She divides the result by {divisor}, divides that by {divisor}, and keeps going for as long as the division leaves no remainder. How many divisions with no remainder can she do?'
      zh: '魔法师算出了 \(1\times2\times3\times\cdots\times{top}\) 的积。她把积除以 {divisor}，再把得到的商除以 {divisor}，只要能整除就一直除下去。她一共能整除多少次？'
    hint:
      en: 'Split the number she divides by into primes. How many copies of each of those primes are in the long product?'
      zh: '先把除数分解质因数，再想一想：那个长长的乘积里，这些质因数各有多少个？'
    solution:
      en: 'Since \({divisor} = {split}\), each division uses up {small_need} of the {small}s in the product and {large_need} of the {large}s. Each multiple of {small} up to {top} gives one {small}, each multiple of {small_square} gives another, and so on: \({smalls} = {small_count}\) in all. In the same way, the number of {large}s is \({larges} = {large_count}\). The {small}s last for {small_lasts} divisions and the {large}s last for {large_lasts}. She stops when either runs out, so the number of divisions is \({answer}\).'
      zh: '\({divisor} = {split}\)，每除一次要用掉 {small_need} 个 {small} 和 {large_need} 个 {large}。从 1 到 {top}，每个 {small} 的倍数提供一个 {small}，每个 {small_square} 的倍数再多提供一个，依此类推，共有 \({smalls} = {small_count}\) 个 {small}。同样，共有 \({larges} = {large_count}\) 个 {large}。这些 {small} 够除 {small_lasts} 次，这些 {large} 够除 {large_lasts} 次。有一种不够了就得停下，所以能整除的次数是 \({answer}\)。'
