data:
  recycling_chart:
    across: {en: Team, zh: 小队}
    up: {en: Cans, zh: 易拉罐（个）}
    ask:
      en: 'The chart shows how many cans each of five teams, A to E, collected on a beach clean-up. How many more cans did the top team collect than the mean (average) of all five teams?'
      zh: '统计图显示了 A 到 E 五个小队在清洁海滩活动中捡到的易拉罐个数。捡得最多的小队比五个小队的平均数多捡了多少个？'
    hint:
      en: 'Read the height of every bar. How many cans would each team have if they shared them equally?'
      zh: '先读出每个直条表示的数。如果把易拉罐平均分给五个小队，每队有多少个？'
    solution:
      en: 'The teams collected \({a}+{b}+{c}+{d}+{e}={total}\) cans, so the mean is \({total}\div5={mean}\). The top team collected {most}. The difference is \({most}-{mean}\), which is \({answer}\).'
      zh: '五个小队共捡了 \({a}+{b}+{c}+{d}+{e}={total}\) 个，平均数是 \({total}\div5={mean}\)。最多的小队捡了 {most} 个，比平均数多 \({most}-{mean}\)，即 \({answer}\)。'
    figure:
      en: 'A bar chart of cans collected. Team A: {a}. Team B: {b}. Team C: {c}. Team D: {d}. Team E: {e}.'
      zh: '易拉罐个数的条形统计图：A 队 {a} 个，B 队 {b} 个，C 队 {c} 个，D 队 {d} 个，E 队 {e} 个。'
  reading_goal:
    ask:
      en: 'From Monday to Thursday, Iris read these numbers of pages of her dragon book: {pages}. She wants her mean (average) for the five days from Monday to Friday to be exactly {goal} pages a day. How many pages must she read on Friday?'
      zh: '小晴在读一本童话书，周一到周四分别读了 {pages} 页。她想让周一到周五这五天平均每天正好读 {goal} 页。周五她要读多少页？'
    hint:
      en: 'How many pages must she read in all five days together?'
      zh: '五天一共要读多少页？'
    solution:
      en: 'A mean of {goal} over five days needs \(5\times{goal}={needed}\) pages in all. The first four days add up to {read} pages. The number left for Friday is \({needed}-{read}\), which is \({answer}\).'
      zh: '五天平均每天 {goal} 页，一共要读 \(5\times{goal}={needed}\) 页。前四天加起来读了 {read} 页，所以周五要读的页数是 \({needed}-{read}\)，即 \({answer}\)。'
  miscopied_height:
    ask:
      en: 'Leo measured {count} sunflowers and worked out that their mean (average) height was {mean} cm. Then he noticed that he had written one height as {wrong} cm when it was really {right} cm. What is the correct mean height, in centimetres?'
      zh: '小磊量了 {count} 株向日葵，算出平均高度是 {mean} 厘米。后来他发现，有一株实际高 {right} 厘米，却被记成了 {wrong} 厘米。正确的平均高度是多少厘米？'
    hint:
      en: 'By how much was the total of all the heights wrong?'
      zh: '记错的这个数，让高度的总和差了多少？'
    solution:
      en: 'The total was too small by \({right}-{wrong}={error}\) cm. Shared among {count} sunflowers, that raises the mean by \({error}\div{count}={shift}\) cm. The correct mean in centimetres is \({mean}+{shift}\), which is \({answer}\).'
      zh: '总和少算了 \({right}-{wrong}={error}\) 厘米。平均分给 {count} 株，平均高度要增加 \({error}\div{count}={shift}\) 厘米。正确的平均高度（厘米）是 \({mean}+{shift}\)，即 \({answer}\)。'
  goals_chart:
    across: {en: Goals in a match, zh: 一场的进球数}
    up: {en: Matches, zh: 场数}
    ask:
      en: 'The chart shows all the matches that the Otters football team played this season. The number under a bar is a number of goals, and the height of the bar is the number of matches in which the Otters scored that many. What is their mean (average) number of goals per match?'
      zh: '统计图记录了水獭足球队本赛季的全部比赛。直条下面的数是进球数，直条的高度是进了这么多球的比赛场数。水獭队平均每场进多少个球？'
    hint:
      en: 'You need two totals: all the matches and all the goals. How many goals does each bar stand for?'
      zh: '需要两个总数：总场数和总进球数。每个直条一共代表多少个进球？'
    solution:
      en: 'The Otters played \({zero}+{one}+{two}+{three}+{four}={matches}\) matches, counting those with no goals. They scored \(0\times{zero}+1\times{one}+2\times{two}+3\times{three}+4\times{four}={goals}\) goals. The mean is \({goals}\div{matches}\), which is \({answer}\).'
      zh: '连同没进球的比赛，一共踢了 \({zero}+{one}+{two}+{three}+{four}={matches}\) 场，进了 \(0\times{zero}+1\times{one}+2\times{two}+3\times{three}+4\times{four}={goals}\) 个球。平均每场的进球数是 \({goals}\div{matches}\)，即 \({answer}\)。'
    figure:
      en: 'A bar chart of the number of matches for each score. No goals: {zero}. One goal: {one}. Two goals: {two}. Three goals: {three}. Four goals: {four}.'
      zh: '比赛场数的条形统计图：进 0 球的 {zero} 场，进 1 球的 {one} 场，进 2 球的 {two} 场，进 3 球的 {three} 场，进 4 球的 {four} 场。'
  two_baskets:
    ask:
      en: 'At an orchard, Rosa picks {first} green apples and {second} red apples. The mean (average) weight of the green apples is {mean} g, and the mean weight of all her apples is {overall} g. What is the mean weight of the red apples, in grams?'
      zh: '小柔在果园摘了 {first} 个青苹果和 {second} 个红苹果。青苹果平均每个重 {mean} 克，全部苹果平均每个重 {overall} 克。红苹果平均每个重多少克？'
    hint:
      en: 'Altogether, how far do the green apples fall short of the overall mean? The red ones have to make that up.'
      zh: '和总平均数相比，青苹果一共少了多少克？这些都要由红苹果补上。'
    solution:
      en: 'On average a green apple is \({overall}-{mean}={gap}\) g below the overall mean, so together they are \({first}\times{gap}={short}\) g short. The {second} red apples make this up, so on average each is \({short}\div{second}={lift}\) g above the overall mean. Their mean in grams is \({overall}+{lift}\), which is \({answer}\).'
      zh: '青苹果平均每个比总平均数少 \({overall}-{mean}={gap}\) 克，一共少 \({first}\times{gap}={short}\) 克。这些要由 {second} 个红苹果补上，平均每个要比总平均数多 \({short}\div{second}={lift}\) 克。红苹果的平均重量（克）是 \({overall}+{lift}\)，即 \({answer}\)。'
  piano_week:
    ask:
      en: 'Noah practised the piano every day from Monday to Sunday, for a mean (average) of {week} minutes a day. His mean from Monday to Thursday was {early} minutes a day, and his mean from Thursday to Sunday was {late} minutes a day. For how many minutes did he practise on Thursday?'
      zh: '小宇从周一到周日每天都练琴，平均每天练 {week} 分钟。其中周一到周四平均每天练 {early} 分钟，周四到周日平均每天练 {late} 分钟。他周四练了多少分钟？'
    hint:
      en: 'Turn each mean into a total. What happens to Thursday when you add the two parts of the week?'
      zh: '把每个平均数都换算成总时间。把前后两段加起来时，周四被算了几次？'
    solution:
      en: 'Monday to Thursday comes to \(4\times{early}={first}\) minutes, and Thursday to Sunday to \(4\times{late}={last}\). Adding these counts Thursday twice and every other day once. The whole week is \(7\times{week}={total}\) minutes, so the extra is Thursday: \({first}+{last}-{total}\), which is \({answer}\).'
      zh: '周一到周四共 \(4\times{early}={first}\) 分钟，周四到周日共 \(4\times{late}={last}\) 分钟。两段相加，周四算了两次，其余每天各算一次。整周共 \(7\times{week}={total}\) 分钟，多出来的就是周四的分钟数：\({first}+{last}-{total}\)，即 \({answer}\)。'
  fewest_shells:
    ask:
      en: 'Seven friends collect shells. Each finds at least one, and no two find the same number. The mean (average) of their seven numbers is {mean}, and the median (the middle number in order) is {median}. Tia finds the most. What is the smallest number of shells that she could have found?'
      zh: '七个小伙伴去捡贝壳，每人至少捡到一个，而且个数各不相同。这七个数的平均数是 {mean}，中位数（按大小排在正中间的数）是 {median}。甜甜捡得最多，她最少捡了多少个？'
    hint:
      en: 'The total is fixed. For Tia to have as few as possible, what should be true of everyone else?'
      zh: '总数是固定的。要让甜甜的尽量少，其他人的应该怎样？'
    solution:
      en: 'There are \(7\times{mean}={total}\) shells. For Tia to have few, the others must have as many as they can. The fourth number is {median}, so the lowest four have at most \({lows}={lower}\), which leaves at least {upper} for the top three. If Tia had {fewer} or fewer, those three would have at most \({too_few}={short}\), which is not enough. But \({enough}={upper}\) works. So the smallest number she could have is \({answer}\).'
      zh: '贝壳共有 \(7\times{mean}={total}\) 个。要让甜甜的尽量少，其他人的就要尽量多。排在第四的是 {median}，所以较少的四人最多有 \({lows}={lower}\) 个，较多的三人至少有 {upper} 个。如果甜甜不超过 {fewer} 个，这三人最多只有 \({too_few}={short}\) 个，不够；而 \({enough}={upper}\) 正好可以。所以她捡到的个数最少是 \({answer}\)。'
  pumpkin_pairs:
    ask:
      en: 'A farmer weighs five pumpkins two at a time, weighing every possible pair once. The ten results, in kilograms, are {sums}. What is the median weight of the five pumpkins (the middle one in order), in kilograms?'
      zh: '农场主把五个南瓜两个两个地称，每两个都一起称过一次。十次的结果（单位：千克）是 {sums}。这五个南瓜重量的中位数（按大小排在正中间的数）是多少千克？'
    hint:
      en: 'How many times is each pumpkin weighed? Use that to find the weight of all five together.'
      zh: '每个南瓜被称了几次？由此先求出五个南瓜的总重量。'
    solution:
      en: 'The ten results add up to {every}. Each pumpkin is weighed once with each of the other 4, so all five together weigh \({every}\div4={total}\) kg. The smallest result, {lightest}, is the two lightest pumpkins, and the largest, {heaviest}, is the two heaviest. Only the middle one is left, so its weight in kilograms is \({total}-{lightest}-{heaviest}\), which is \({answer}\).'
      zh: '十个结果的和是 {every}。每个南瓜都和另外 4 个各称了一次，所以五个南瓜共重 \({every}\div4={total}\) 千克。最小的结果 {lightest} 是最轻的两个之和，最大的结果 {heaviest} 是最重的两个之和。剩下的就是正中间的那个，重量（千克）是 \({total}-{lightest}-{heaviest}\)，即 \({answer}\)。'
