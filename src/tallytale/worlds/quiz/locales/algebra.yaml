algebra:
  muddled_robot:
    ask:
      en: 'Zoe types a number into her robot. It is meant to add {add} and then multiply by {times}. But the muddled robot multiplies by {times} first and then adds {add}, and it shows {shown}. What should it have shown?'
      zh: '小卓给机器人输入了一个数，让它先加 {add}，再乘 {times}。糊涂的机器人却先乘 {times}，再加 {add}，得到 {shown}。正确的结果应该是多少？'
    hint:
      en: 'Undo what the robot really did, last step first, to find the number that Zoe typed.'
      zh: '把机器人实际做的两步倒着推回去，先求出输入的数。'
    solution:
      en: 'Undo the steps: \({shown} - {add} = {product}\), and \({product}\div{times} = {number}\). So Zoe typed {number}. The robot should have shown \(({number} + {add})\times{times}\), which is \({answer}\).'
      zh: '倒着推：\({shown} - {add} = {product}\)，\({product}\div{times} = {number}\)，所以输入的数是 {number}。正确的结果是 \(({number} + {add})\times{times}\)，等于 \({answer}\)。'
  house_numbers:
    ask:
      en: 'Ben delivers newspapers to {count} houses in a row. Each house number is 2 more than the one before, and the {count} numbers add up to {total}. What is the largest of these house numbers?'
      zh: '小奔给连成一排的 {count} 户人家送报纸。每一户的门牌号都比前一户大 2，这 {count} 个门牌号的和是 {total}。其中最大的门牌号是多少？'
    hint:
      en: 'The numbers are evenly spaced. Which house has the average number?'
      zh: '这些门牌号是均匀增加的。哪一户的门牌号正好是它们的平均数？'
    solution:
      en: 'The numbers are evenly spaced, so the middle one is their average: \({total}\div{count} = {middle}\). There are {side} houses after the middle one, and each adds 2. The largest number is \({middle} + {side}\times2\), which is \({answer}\).'
      zh: '门牌号均匀增加，所以正中间的那个就是平均数：\({total}\div{count} = {middle}\)。它后面还有 {side} 户，每户增加 2。最大的门牌号是 \({middle} + {side}\times2\)，等于 \({answer}\)。'
  honey_jars:
    ask:
      en: 'A basket with {few} jars of honey in it weighs {light} grams. The same basket with {many} jars in it weighs {heavy} grams. All the jars weigh the same. How many grams does the empty basket weigh?'
      zh: '一个篮子装 {few} 罐蜂蜜，连篮共重 {light} 克；装 {many} 罐蜂蜜，连篮共重 {heavy} 克。每罐蜂蜜一样重。空篮子重多少克？'
    hint:
      en: 'Compare the two weighings. What makes the second one heavier?'
      zh: '比较两次称的结果。第二次多出来的重量是什么的重量？'
    solution:
      en: 'The {more} extra jars add \({heavy} - {light} = {difference}\) grams, so one jar weighs \({difference}\div{more} = {jar}\) grams. Take the {few} jars out of the first weighing. The basket''s weight in grams is \({light} - {few}\times{jar}\), which is \({answer}\).'
      zh: '多装 {more} 罐，就重了 \({heavy} - {light} = {difference}\) 克，所以一罐重 \({difference}\div{more} = {jar}\) 克。从第一次的重量里去掉 {few} 罐蜂蜜，空篮子重 \({light} - {few}\times{jar}\)，也就是 \({answer}\) 克。'
  aunt_and_niece:
    ask:
      en: 'Tess and her aunt share a birthday, and it is today. Exactly {ago} years ago, her aunt was {was} times as old as Tess. In {ahead} years, her aunt will be {will} times as old as Tess. How many years old is Tess today?'
      zh: '今天是甜甜和姑姑共同的生日。{ago} 年前，姑姑的年龄是甜甜的 {was} 倍；{ahead} 年后，姑姑的年龄将是甜甜的 {will} 倍。甜甜今年多少岁？'
    hint:
      en: 'Use a letter for Tess''s age at the earlier time. How many years pass between the earlier time and the later one?'
      zh: '用一个字母表示甜甜几年前的年龄。从那时到几年后，一共过了多少年？'
    solution:
      en: 'Say that {ago} years ago Tess was \(x\) and her aunt was \({was}x\). The later time is \({ago} + {ahead} = {span}\) years after that, so \({was}x + {span} = {will}(x + {span}) = {will}x + {spans}\). Taking \({will}x\) and {span} from both sides gives \({lead}x = {rest}\), so \(x = {then}\). Today Tess''s age is \({then} + {ago}\), which is \({answer}\).'
      zh: '设 {ago} 年前甜甜 \(x\) 岁，那时姑姑 \({was}x\) 岁。从那时到 {ahead} 年后，一共过了 \({ago} + {ahead} = {span}\) 年，所以 \({was}x + {span} = {will}(x + {span}) = {will}x + {spans}\)。两边都减去 \({will}x\) 和 {span}，得 \({lead}x = {rest}\)，\(x = {then}\)。甜甜今年 \({then} + {ago}\)，也就是 \({answer}\) 岁。'
  nature_quiz:
    ask:
      en: 'A nature quiz has {count} questions. A right answer earns {gain} points, a wrong answer loses {loss} points, and a blank scores 0. Kai leaves {blank} questions blank, answers all the others and scores {score} points. How many does he get right?'
      zh: '自然知识竞赛共 {count} 道题，答对一题得 {gain} 分，答错一题倒扣 {loss} 分，不答得 0 分。小凯有 {blank} 道题没答，其余的都答了，最后得了 {score} 分。他答对了多少道题？'
    hint:
      en: 'Imagine that every answer he gave was right. How far does the score fall when one right answer turns into a wrong one?'
      zh: '假设他答了的题全都对。每把一道对的换成错的，总分会少多少？'
    solution:
      en: 'Kai answers \({count} - {blank} = {answered}\) questions. If all were right he would score \({answered}\times{gain} = {best}\), which is {lost} more than he got. Each wrong answer misses out on {gain} points and loses another {loss}, so it costs {swing}. He has \({lost}\div{swing} = {wrong}\) wrong answers, so the number right is \({answered} - {wrong}\), which is \({answer}\).'
      zh: '小凯答了 \({count} - {blank} = {answered}\) 道题。如果全对，应得 \({answered}\times{gain} = {best}\) 分，比实际多 {lost} 分。每错一题，不但拿不到 {gain} 分，还要倒扣 {loss} 分，一共少 {swing} 分。所以他错了 \({lost}\div{swing} = {wrong}\) 道，答对的题数是 \({answered} - {wrong}\)，等于 \({answer}\)。'
  campers:
    ask:
      en: 'At a summer camp, if {few} children sleep in each tent, {over} children have no place. If {many} sleep in each tent instead, everyone has a place, {empty} tents stay empty and all the other tents are full. How many children are at the camp?'
      zh: '夏令营分帐篷。如果每顶住 {few} 人，就有 {over} 人没地方住；如果每顶住 {many} 人，所有人都能住下，还空出 {empty} 顶，其余的正好住满。夏令营一共有多少名营员？'
    hint:
      en: 'Find the number of tents first. Counting the empty tents too, how many more places does the second plan have than the first?'
      zh: '先求帐篷的顶数。把空帐篷也算上，第二种住法比第一种一共多出多少个床位？'
    solution:
      en: 'The first plan is {over} places short. The second has \({empty}\times{many} = {spare}\) places to spare, so it has \({over} + {spare} = {extra}\) more places than the first. Each tent gives {more} of those extra places, so there are \({extra}\div{more} = {tents}\) tents. The number of children is \({tents}\times{few} + {over}\), which is \({answer}\).'
      zh: '第一种住法缺 {over} 个床位，第二种住法富余 \({empty}\times{many} = {spare}\) 个床位，两种住法相差 \({over} + {spare} = {extra}\) 个床位。每顶帐篷多住 {more} 人，所以有 \({extra}\div{more} = {tents}\) 顶帐篷。营员人数是 \({tents}\times{few} + {over}\)，等于 \({answer}\)。'
  growing_queue:
    ask:
      en: 'When the zoo opens, a queue is already waiting, and more people keep joining it at a steady rate. Every gate lets people in at the same steady rate. With {few} gates open, the queue would be gone in {slow} minutes. With {many} gates open, it would be gone in {fast} minutes. In how many minutes would it be gone with {gates} gates open?'
      zh: '动物园开门时，门口已经排起了队，之后每分钟还会新来同样多的游客。每个检票口每分钟放进的人数相同。如果开 {few} 个检票口，{slow} 分钟后队伍正好消失；如果开 {many} 个，{fast} 分钟后队伍正好消失。如果开 {gates} 个检票口，多少分钟后队伍正好消失？'
    hint:
      en: 'Call the people that one gate lets in during one minute a group. Count the groups let in each time. Why are the two counts different?'
      zh: '把一个检票口一分钟放进的人数看作 1 份，算算两种情况各放进了多少份。为什么不一样多？'
    solution:
      en: 'Call the people that one gate lets in during one minute a group. The two cases let in \({few}\times{slow} = {slow_total}\) and \({many}\times{fast} = {fast_total}\) groups. The first case has {extra} more groups because it lasts {longer} minutes longer, so \({extra}\div{longer} = {arriving}\) groups arrive each minute. The queue at opening time is \({slow_total} - {arriving}\times{slow} = {queue}\) groups. Of the {gates} groups let in each minute, {arriving} just make up for the newcomers, so the queue shrinks by the difference. The number of minutes is \({queue}\div({gates} - {arriving})\), which is \({answer}\).'
      zh: '把一个检票口一分钟放进的人数看作 1 份。两种情况分别放进 \({few}\times{slow} = {slow_total}\) 份和 \({many}\times{fast} = {fast_total}\) 份。多出的 {extra} 份是在多出的 {longer} 分钟里新来的，所以每分钟新来 \({extra}\div{longer} = {arriving}\) 份。开门时原有 \({slow_total} - {arriving}\times{slow} = {queue}\) 份。开 {gates} 个检票口时，每分钟放进 {gates} 份，又新来 {arriving} 份，两者的差就是队伍每分钟减少的份数。所以需要 \({queue}\div({gates} - {arriving})\)，也就是 \({answer}\) 分钟。'
  fruit_stall:
    ask:
      en: 'A stall sells each fruit at a fixed price per kilogram. One cook pays {cost} dollars for {apples} kg of apples, {pears} kg of pears and {plums} kg of plums. Another pays {more_cost} dollars for {more_apples} kg of apples, {more_pears} kg of pears and {more_plums} kg of plums. How many dollars do 1 kg of apples, 1 kg of pears and 1 kg of plums cost altogether?'
      zh: '水果摊上每种水果的单价是固定的。王师傅买 {apples} 千克苹果、{pears} 千克梨和 {plums} 千克李子，付了 {cost} 元；李师傅买 {more_apples} 千克苹果、{more_pears} 千克梨和 {more_plums} 千克李子，付了 {more_cost} 元。三种水果各买 1 千克，一共要多少元？'
    hint:
      en: 'You do not need the separate prices. Work out what extra fruit the second cook bought, and compare that with the first order.'
      zh: '不必求出每种水果的单价。先看李师傅比王师傅多买了什么，再把多买的部分和王师傅买的比一比。'
    solution:
      en: 'The second cook bought an extra {extra_apples} kg of apples, {extra_pears} kg of pears and {extra_plums} kg of plums, for \({more_cost} - {cost} = {difference}\) dollars. Multiply all of that by {times}: {lot_apples} kg of apples, {lot_pears} kg of pears and {lot_plums} kg of plums cost \({times}\times{difference} = {lot_cost}\) dollars. The first order is exactly 1 kg more of each fruit than that. So the cost in dollars of 1 kg of each is \({cost} - {lot_cost}\), which is \({answer}\).'
      zh: '李师傅多买了 {extra_apples} 千克苹果、{extra_pears} 千克梨和 {extra_plums} 千克李子，多付 \({more_cost} - {cost} = {difference}\) 元。这些水果的 {times} 倍分别是 {lot_apples} 千克、{lot_pears} 千克和 {lot_plums} 千克，要 \({times}\times{difference} = {lot_cost}\) 元。和这些相比，王师傅每种水果恰好多买了 1 千克。所以各买 1 千克一共要 \({cost} - {lot_cost}\)，也就是 \({answer}\) 元。'
