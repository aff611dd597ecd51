arithmetic:
  pair_off:
    ask:
      en: 'In this calculation the numbers go down in equal steps, and minus and plus take turns. What is \({first} - {second} + {third} - {fourth} +\cdots+ {next_to_last} - {last}\)?'
      zh: '下面的算式中，每个数都比前一个数小同样多，减号和加号轮流出现。\({first} - {second} + {third} - {fourth} +\cdots+ {next_to_last} - {last}\) 等于多少？'
    hint:
      en: 'Take the numbers two at a time. What is each pair worth?'
      zh: '把这些数两个两个分成一组，看看每组等于多少。'
    solution:
      en: 'Take the numbers in pairs: \({first} - {second} = {last}\), \({third} - {fourth} = {last}\), and so on. The numbers are the multiples of {last} up to {first}, so there are \({first}\div{last} = {count}\) of them, which makes {pairs} pairs. The total is \({pairs}\times{last}\), which is \({answer}\).'
      zh: '两个数一组：\({first} - {second} = {last}\)，\({third} - {fourth} = {last}\)，后面每组也一样。这些数正好是从 {last} 到 {first} 所有 {last} 的倍数，共 \({first}\div{last} = {count}\) 个，能分成 {pairs} 组。所以结果是 \({pairs}\times{last}\)，等于 \({answer}\)。'
  shared_factor:
    ask:
      en: 'Grandpa says he can work out \({factor}\times{first} + {second}\times{factor} + {factor}\) in his head in five seconds. What is the result?'
      zh: '爷爷说，\({factor}\times{first} + {second}\times{factor} + {factor}\) 这道题他五秒钟就能口算出来。结果是多少？'
    hint:
      en: 'The same number turns up in all three parts. How many lots of it are there altogether?'
      zh: '三个部分里都有同一个数。数一数，一共有多少个它？'
    solution:
      en: 'There are {first} lots of {factor}, then {second} lots, then one more. That is \({first} + {second} + 1 = {total}\) lots of {factor}. So the result is \({total}\times{factor}\), which is \({answer}\).'
      zh: '先是 {first} 个 {factor}，再加 {second} 个 {factor}，最后还有 1 个，一共是 \({first} + {second} + 1 = {total}\) 个 {factor}。所以结果是 \({total}\times{factor}\)，等于 \({answer}\)。'
  free_buns:
    ask:
      en: 'A bakery sells buns for {price} dollars each. For every {paid} buns you pay for, you get one more free. Nora needs {wanted} buns for a picnic. What is the least she can pay, in dollars?'
      zh: '面包店的小面包每个 {price} 元，每买 {paid} 个就再送 1 个。诺诺要为野餐准备 {wanted} 个小面包，她最少要付多少元？'
    hint:
      en: 'Put each free bun in a group with the buns that earned it. How many buns are in one group?'
      zh: '把买的几个和送的那一个看成一组。一组有几个面包？'
    solution:
      en: 'Paying for {paid} buns gets Nora a group of {group}. Since \({wanted} = {groups}\times{group} + {extra}\), she needs {groups} groups and {extra} more. She pays for \({groups}\times{paid} + {extra} = {bought}\) buns, so the cost in dollars is \({bought}\times{price}\), which is \({answer}\).'
      zh: '买 {paid} 送 1，一组就是 {group} 个。\({wanted} = {groups}\times{group} + {extra}\)，所以要买 {groups} 组，再单买 {extra} 个。需要付钱的面包有 \({groups}\times{paid} + {extra} = {bought}\) 个，最少要付 \({bought}\times{price}\)，也就是 \({answer}\) 元。'
  berry_basket:
    ask:
      en: 'Omar picked a basket of strawberries. He gave \({gift}\) of them to his grandmother and then ate {eaten}. After that he made jam with \({jam}\) of those still in the basket, which left {left} strawberries. How many strawberries did he pick?'
      zh: '小马摘了一篮草莓。他先把其中的 \({gift}\) 送给奶奶，接着自己吃了 {eaten} 颗，又把这时剩下的草莓的 \({jam}\) 做成果酱，最后还剩 {left} 颗。他一共摘了多少颗草莓？'
    hint:
      en: 'Work backwards from the end. What fraction of the berries was not used for jam?'
      zh: '从最后往前倒着推。做完果酱剩下的，是做果酱之前的几分之几？'
    solution:
      en: 'Work backwards. The last {left} berries are \({spared}\) of what he had before making jam, so he had \({left}\times{undo_jam} = {before_jam}\). Before eating any he had \({before_jam} + {eaten} = {after_gift}\). That is \({kept}\) of all he picked, so he picked \({after_gift}\times{undo_gift}\), which is \({answer}\).'
      zh: '倒着推。最后的 {left} 颗是做果酱之前的 \({spared}\)，所以做果酱之前有 \({left}\times{undo_jam} = {before_jam}\) 颗。吃之前有 \({before_jam} + {eaten} = {after_gift}\) 颗，这是整篮草莓的 \({kept}\)。所以总颗数是 \({after_gift}\times{undo_gift}\)，等于 \({answer}\)。'
  page_digits:
    ask:
      en: 'Ivy numbers the pages of her adventure story 1, 2, 3 and so on, using one sticker for each digit. Page 25, for example, takes two stickers. She uses {digits} stickers in all. How many pages does her story have?'
      zh: '小薇用数字贴纸给自己写的探险故事编页码，从第 1 页起依次往后编，每个数字用一张贴纸，比如第 25 页要用两张。她一共用了 {digits} 张贴纸。这个故事一共有多少页？'
    hint:
      en: 'First count the stickers on the one-digit pages, and then on the two-digit pages.'
      zh: '先算一位数的页码用了多少张贴纸，再算两位数的页码。'
    solution:
      en: 'Pages 1 to 9 take 9 stickers. Pages 10 to 99 take \(90\times2 = 180\). That leaves \({digits} - 9 - 180 = {rest}\) stickers for three-digit pages, enough for \({rest}\div3 = {long_pages}\) of them. These come after page 99, so the number of pages is \(99 + {long_pages}\), which is \({answer}\).'
      zh: '第 1 到 9 页用 9 张，第 10 到 99 页用 \(90\times2 = 180\) 张。剩下的 \({digits} - 9 - 180 = {rest}\) 张都贴在三位数的页码上，能贴 \({rest}\div3 = {long_pages}\) 页。加上前面的 99 页，总页数是 \(99 + {long_pages}\)，等于 \({answer}\)。'
  bottle_swap:
    ask:
      en: 'A farm shop gives one full bottle of juice for every {swap} empty bottles brought back. A football club buys {bought} full bottles and keeps swapping its empties for as long as it can, without borrowing any. How many bottles of juice can the club drink in all?'
      zh: '农场小店规定，每 {swap} 个空瓶可以换 1 瓶果汁（连瓶）。足球队买了 {bought} 瓶果汁，喝完就拿空瓶去换，直到不能再换为止，而且不能借瓶子。他们一共能喝到多少瓶果汁？'
    hint:
      en: 'The free bottles become empties too. After each round of swapping, count all the empties, including the spare ones.'
      zh: '换来的果汁喝完，又会有空瓶。每换一轮都数一数空瓶，别忘了上一轮剩下的。'
    solution:
      en: 'The first {bought} empties are swapped for {first} full bottles, with {spare} to spare. Once those are drunk there are \({first} + {spare} = {empties}\) empties to swap. Carry on like this, always keeping the spare ones, until fewer than {swap} are left. Adding up the bottles drunk in each round gives \({bought} + {rounds}\), which is \({answer}\).'
      zh: '最初的 {bought} 个空瓶能换 {first} 瓶，剩 {spare} 个空瓶。喝完后有 \({first} + {spare} = {empties}\) 个空瓶，可以接着换。每轮都把剩下的空瓶留着，一直换到空瓶不足 {swap} 个。把各轮喝到的瓶数加起来：\({bought} + {rounds}\)，等于 \({answer}\)。'
  folding_sum:
    ask:
      en: 'The fractions in this sum follow the same pattern all the way. What is \(\frac{1}{{first}\times{second}} + \frac{1}{{second}\times{third}} + \frac{1}{{third}\times{fourth}} +\cdots+ \frac{1}{{next_to_last}\times{last}}\)?'
      zh: '下面算式中的分数都按同一个规律排列。\(\frac{1}{{first}\times{second}} + \frac{1}{{second}\times{third}} + \frac{1}{{third}\times{fourth}} +\cdots+ \frac{1}{{next_to_last}\times{last}}\) 等于多少？'
    hint:
      en: 'Look at the two numbers under the first fraction bar. Work out one over the smaller minus one over the larger, and compare that with the fraction.'
      zh: '看第一个分数分母里的两个数：用较小数的倒数减去较大数的倒数，再和这个分数比一比。'
    solution:
      en: 'Notice that \(\frac{1}{{first}} - \frac{1}{{second}} = \frac{{gap}}{{first}\times{second}}\), which is {gap} times the first fraction. The same works for every fraction. So {gap} times the sum is \((\frac{1}{{first}} - \frac{1}{{second}}) + (\frac{1}{{second}} - \frac{1}{{third}}) +\cdots+ (\frac{1}{{next_to_last}} - \frac{1}{{last}})\). Everything in the middle cancels, leaving \(\frac{1}{{first}} - \frac{1}{{last}} = {ends}\). Divide that by {gap} to get \({answer}\).'
      zh: '注意 \(\frac{1}{{first}} - \frac{1}{{second}} = \frac{{gap}}{{first}\times{second}}\)，正好是第一个分数的 {gap} 倍，后面每个分数也都能这样拆。所以原式的 {gap} 倍是 \((\frac{1}{{first}} - \frac{1}{{second}}) + (\frac{1}{{second}} - \frac{1}{{third}}) +\cdots+ (\frac{1}{{next_to_last}} - \frac{1}{{last}})\)。中间的数全部抵消，只剩 \(\frac{1}{{first}} - \frac{1}{{last}} = {ends}\)。再除以 {gap}，得到 \({answer}\)。'
  locker_digits:
    ask:
      en: 'The lockers at a swimming pool carry every number from {first} to {last}, including both of those. Theo adds up all the digits on all the lockers. (A number such as 357 would add \(3 + 5 + 7\) to his total.) What total does he get?'
      zh: '游泳馆的储物柜从 {first} 号连续编到 {last} 号（含这两个号）。小涛把所有编号各个数位上的数字全部加起来（比如遇到 357，就加 \(3 + 5 + 7\)）。他得到的总和是多少？'
    hint:
      en: 'Add the ones, the tens and the hundreds separately. In a block of a hundred lockers, how often is each digit in the ones place?'
      zh: '把个位、十位、百位分开算。每连续一百个编号里，每个数字在个位上出现几次？'
    solution:
      en: 'Lockers {first} to {next_to_last} make {blocks} blocks of a hundred. In a block, each digit from 0 to 9 is in the ones place 10 times and in the tens place 10 times. Since \(0 + 1 +\cdots+ 9 = 45\), those places give \(20\times45 = 900\) a block, or {tails} in all. Each hundreds digit appears 100 times, giving \(100\times({leading}) = {hundreds}\). Locker {last} adds {high} more. The total is \({tails} + {hundreds} + {high}\), which is \({answer}\).'
      zh: '从 {first} 到 {next_to_last}，每一百个号分一段，共 {blocks} 段。每段里，0 到 9 在个位和十位上各出现 10 次。\(0 + 1 +\cdots+ 9 = 45\)，所以每段的个位和十位加起来是 \(20\times45 = 900\)，{blocks} 段共 {tails}。每个百位数字出现 100 次，共 \(100\times({leading}) = {hundreds}\)。最后的 {last} 号还要加上 {high}。总和是 \({tails} + {hundreds} + {high}\)，等于 \({answer}\)。'
