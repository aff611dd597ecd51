probability:
  sweets_left:
    ask:
      en: 'A jar holds {cherry} cherry sweets, {lemon} lemon sweets and {mint} mint sweets. Theo eats {eaten} of the cherry ones. Then his sister takes one sweet from the jar at random. What is the probability that it is cherry?'
      zh: '糖罐里有 {cherry} 颗樱桃糖、{lemon} 颗柠檬糖和 {mint} 颗薄荷糖。乐乐吃掉 {eaten} 颗樱桃糖后，妹妹从罐里随机拿出一颗。她拿到樱桃糖的概率是多少？'
    hint:
      en: 'Work out what is in the jar after Theo has eaten. More than one number changes.'
      zh: '先算算乐乐吃完后罐里还剩什么。变了的可不止一个数。'
    solution:
      en: 'There are \({cherry}-{eaten}={left}\) cherry sweets left, and \({left}+{lemon}+{mint}={remaining}\) sweets in all. Each is equally likely to be taken, so the probability is {left} out of {remaining}, which is \({answer}\).'
      zh: '樱桃糖还剩 \({cherry}-{eaten}={left}\) 颗，罐里一共还有 \({left}+{lemon}+{mint}={remaining}\) 颗糖。每颗被拿到的可能性相同，所以概率是 \({left}\div{remaining}\)，即 \({answer}\)。'
  lucky_ticket:
    ask:
      en: 'A hat at the school fair holds {tickets} tickets, numbered 1 to {tickets}. A ticket wins a prize if its number is a multiple of {first}, a multiple of {second}, or both. Zara draws one ticket at random. What is the probability that she wins?'
      zh: '游园会的抽奖箱里有 {tickets} 张奖券，编号从 1 到 {tickets}。只要编号是 {first} 的倍数或 {second} 的倍数（两者都是也算），就能中奖。小然随机抽一张，中奖的概率是多少？'
    hint:
      en: 'List the multiples of each number. Is any ticket on both lists?'
      zh: '分别列出两个数的倍数，看看有没有重复的。'
    solution:
      en: 'Up to {tickets} there are {firsts} multiples of {first} and {seconds} multiples of {second}. Any multiple of {shared} is on both lists, so take away {both} to avoid counting twice: \({firsts}+{seconds}-{both}={winners}\) tickets win. The probability is {winners} out of {tickets}, which is \({answer}\).'
      zh: '1 到 {tickets} 中，{first} 的倍数有 {firsts} 个，{second} 的倍数有 {seconds} 个。其中 {shared} 的倍数被数了两次，这样的数有 {both} 个，所以中奖的奖券有 \({firsts}+{seconds}-{both}={winners}\) 张。概率是 \({winners}\div{tickets}\)，即 \({answer}\)。'
  toy_ducks:
    ask:
      en: 'Every toy duck in a paddling pool is either yellow or blue. If you hook one at random, the probability that it is yellow is \({chance}\). There are {blue} blue ducks. How many yellow ducks are there?'
      zh: '水池里漂着黄、蓝两种颜色的玩具鸭。随机钓起一只，钓到黄鸭的概率是 \({chance}\)。已知蓝鸭有 {blue} 只，黄鸭有多少只？'
    hint:
      en: 'What fraction of the ducks are blue?'
      zh: '蓝鸭占全部鸭子的几分之几？'
    solution:
      en: 'Think of the ducks as {whole} equal groups, of which {part} are yellow and the other {rest} are blue. Each group has \({blue}\div{rest}={group}\) ducks. The number of yellow ducks is \({part}\times{group}\), which is \({answer}\).'
      zh: '把全部鸭子平均分成 {whole} 份，黄鸭占 {part} 份，蓝鸭占剩下的 {rest} 份。每份有 \({blue}\div{rest}={group}\) 只，所以黄鸭的只数是 \({part}\times{group}\)，即 \({answer}\)。'
  two_spinners:
    ask:
      en: 'Each spinner in a board game is divided into equal sectors, as shown. Both are spun once. What is the probability that spinner A shows a greater number than spinner B?'
      zh: '如图，桌游里的两个转盘各自被分成了大小相等的扇形。把两个转盘各转一次，A 盘转出的数比 B 盘大的概率是多少？'
    hint:
      en: 'Take the numbers on A one at a time. How many of the numbers on B does each one beat?'
      zh: '逐个看 A 盘上的数：它比 B 盘上的几个数大？'
    solution:
      en: 'There are \({firsts}\times{seconds}={pairs}\) equally likely pairs. For each of A''s numbers {first}, count the smaller numbers on B (a tie does not count). The counts are {beaten}, which add up to {wins}. The probability is {wins} out of {pairs}, which is \({answer}\).'
      zh: '共有 \({firsts}\times{seconds}={pairs}\) 种等可能的结果。A 盘转出 {first} 时，B 盘上比它小的数分别有 {beaten} 个（相等的不算），合计 {wins} 种。概率是 \({wins}\div{pairs}\)，即 \({answer}\)。'
    figure:
      en: 'Two spinners, each in equal sectors. Spinner A has the numbers {first}. Spinner B has the numbers {second}.'
      zh: '两个等分的转盘。A 盘上的数是 {first}；B 盘上的数是 {second}。'
  matching_socks:
    ask:
      en: 'A drawer holds {red} red socks, {blue} blue socks and {white} white socks, all loose. During a power cut, Sam takes out two socks at random. What is the probability that they are the same colour?'
      zh: '抽屉里散放着 {red} 只红袜子、{blue} 只蓝袜子和 {white} 只白袜子。停电了，小山摸黑随机拿出两只。这两只颜色相同的概率是多少？'
    hint:
      en: 'Imagine taking the socks one after the other. After the first, how many are left, and how many of those match it?'
      zh: '想象一只一只地拿。拿走第一只后还剩几只？其中几只和它同色？'
    solution:
      en: 'Take the socks one after the other. There are {total} choices for the first and {fewer} for the second, so \({total}\times{fewer}={ways}\) equally likely ways. Two red, two blue or two white can be taken in \({products}={matches}\) ways. The probability is {matches} out of {ways}, which is \({answer}\).'
      zh: '一只一只地拿：第一只有 {total} 种拿法，第二只有 {fewer} 种，共 \({total}\times{fewer}={ways}\) 种等可能的拿法。其中两只都红、都蓝或都白的有 \({products}={matches}\) 种。概率是 \({matches}\div{ways}\)，即 \({answer}\)。'
  three_arrows:
    ask:
      en: 'At summer camp, each arrow that Maya shoots hits the target with probability \({chance}\), whatever happened to the others. She shoots 3 arrows. What is the probability that she hits the target with exactly {hits} of them?'
      zh: '夏令营里，小美练习射箭，每支箭射中靶子的概率都是 \({chance}\)，各次互不影响。她射了 3 支箭，恰好射中 {hits} 支的概率是多少？'
    hint:
      en: 'Write out the orders in which the hits and misses could come, and find the probability of just one order.'
      zh: '列出“中”和“不中”可能出现的顺序，先算其中一种顺序的概率。'
    solution:
      en: 'An arrow misses with probability \(1-{chance}={miss}\). One order of hits and misses that works has probability \({product}={one_order}\). The arrow that differs from the other two can be the first, second or third, so there are 3 such orders, all equally likely. The probability is \(3\times{one_order}\), which is \({answer}\).'
      zh: '一支箭射不中的概率是 \(1-{chance}={miss}\)。符合要求的某一种顺序，概率是 \({product}={one_order}\)。结果与另外两支不同的那支箭，可以是第一、第二或第三支，所以共有 3 种顺序，概率都相同。所求概率是 \(3\times{one_order}\)，即 \({answer}\)。'
  ring_toss:
    ask:
      en: 'Ava and Ben take turns throwing a ring at a peg, and Ava goes first. They keep going until someone lands a ring on the peg, and that person wins. Each of Ava''s throws lands with probability \({first}\) and each of Ben''s with probability \({second}\), whatever happened before. What is the probability that Ava wins?'
      zh: '安安和贝贝轮流玩套圈，安安先套，一直玩到有人套中为止，先套中的人获胜。安安每次套中的概率是 \({first}\)，贝贝每次套中的概率是 \({second}\)，各次互不影响。安安获胜的概率是多少？'
    hint:
      en: 'If both of them miss, the game is just as it was at the start. Compare their chances of winning within one round.'
      zh: '如果两人都没套中，游戏就回到了开始时的样子。比一比两人在同一轮里获胜的概率。'
    solution:
      en: 'Call one turn each a round. In a round, Ava wins with probability \({first}\). Ben wins only if she misses and he lands his ring: \({miss}\times{second}={reply}\). So the round has a winner with probability \({first}+{reply}={ends}\). If both miss, the game simply starts afresh, so only the round with a winner matters. Ava''s share of that is \({first}\div\left({ends}\right)\), which is \({answer}\).'
      zh: '把两人各套一次叫作一轮。在一轮里，安安获胜的概率是 \({first}\)；贝贝要获胜，得安安没中而自己套中，概率是 \({miss}\times{second}={reply}\)。所以这一轮分出胜负的概率是 \({first}+{reply}={ends}\)。两人都没中就等于重新开始，因此只需看分出胜负的那一轮。安安在其中所占的比例是 \({first}\div\left({ends}\right)\)，即 \({answer}\)。'
  painted_block:
    ask:
      en: 'A wooden block is {length} cm long, {width} cm wide and {height} cm high. A toymaker paints all six of its faces green, then saws it into 1 cm cubes. She picks one cube at random and rolls it like a fair die. What is the probability that the face on top is green?'
      zh: '一块长方体木料长 {length} 厘米、宽 {width} 厘米、高 {height} 厘米。玩具师傅把它的六个面都涂成绿色，再锯成棱长 1 厘米的小正方体。随机取一个小正方体，像掷均匀的骰子一样掷出，朝上的面是绿色的概率是多少？'
    hint:
      en: 'You do not have to sort the cubes into kinds. Think about all the little faces instead: is any more likely than another to end up on top?'
      zh: '不必给小正方体分类。想想所有的小面：它们最后朝上的可能性一样吗？'
    solution:
      en: 'Every face of every little cube is equally likely to end up on top. There are \({length}\times{width}\times{height}={cubes}\) cubes, with \(6\times{cubes}={faces}\) faces. The green ones made up the outside of the block, so there are \(2\times({length}\times{width}+{length}\times{height}+{width}\times{height})={painted}\) of them. The probability is {painted} out of {faces}, which is \({answer}\).'
      zh: '每个小正方体的每个面最后朝上的可能性都相同。小正方体有 \({length}\times{width}\times{height}={cubes}\) 个，共 \(6\times{cubes}={faces}\) 个小面。绿色的小面正好铺满木料的表面，有 \(2\times({length}\times{width}+{length}\times{height}+{width}\times{height})={painted}\) 个。概率是 \({painted}\div{faces}\)，即 \({answer}\)。'
