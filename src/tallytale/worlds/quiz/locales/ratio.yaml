ratio:
  flower_bed:
    ask:
      en: 'A flower bed holds only tulips and daffodils. The ratio of tulips to daffodils is \({big}:{small}\), and there are {gap} more tulips than daffodils. How many flowers are in the bed?'
      zh: '花坛里只种了郁金香和水仙，郁金香与水仙的株数之比是 \({big}:{small}\)，郁金香比水仙多 {gap} 株。花坛里一共有多少株花？'
    hint:
      en: 'Think of the flowers in equal shares. How many more shares do the tulips have?'
      zh: '把花看成同样多的若干份。郁金香比水仙多几份？'
    solution:
      en: 'The tulips have \({big} - {small} = {more}\) more shares than the daffodils, so one share is \({gap}\div{more} = {share}\) flowers. There are \({big} + {small} = {shares}\) shares in all, so the number of flowers is \({shares}\times{share}\), which is \({answer}\).'
      zh: '郁金香比水仙多 \({big} - {small} = {more}\) 份，所以一份是 \({gap}\div{more} = {share}\) 株。两种花一共 \({big} + {small} = {shares}\) 份，总株数是 \({shares}\times{share}\)，等于 \({answer}\)。'
  music_box:
    ask:
      en: 'Inside a music box, a large gear with {big} teeth meshes with a small gear with {small} teeth. During one tune the large gear makes {turns} full turns. How many full turns does the small gear make?'
      zh: '八音盒里有两个互相咬合的齿轮，大齿轮有 {big} 个齿，小齿轮有 {small} 个齿。放完一首曲子，大齿轮正好转了 {turns} 圈。小齿轮转了多少圈？'
    hint:
      en: 'Each tooth of the large gear pushes one tooth of the small gear. How many teeth go by during the tune?'
      zh: '大齿轮每转过一个齿，小齿轮也转过一个齿。一首曲子里一共转过多少个齿？'
    solution:
      en: 'During the tune, \({big}\times{turns} = {teeth}\) teeth of the large gear pass the place where the gears touch. Just as many teeth of the small gear pass it, {small} for each turn. So its number of turns is \({teeth}\div{small}\), which is \({answer}\).'
      zh: '大齿轮一共转过 \({big}\times{turns} = {teeth}\) 个齿，小齿轮转过的齿数和它一样多。小齿轮每圈转过 {small} 个齿，所以圈数是 \({teeth}\div{small}\)，等于 \({answer}\)。'
  up_then_down:
    ask:
      en: 'A bicycle cost {price} dollars. In spring the shop raised its price by \({rise}\%\). In autumn the shop took \({cut}\%\) off the spring price. What was the autumn price, in dollars?'
      zh: '一辆自行车原价 {price} 元。春天，商店把价格提高了 \({rise}\%\)；到了秋天，又在春天价格的基础上降价 \({cut}\%\)。秋天的价格是多少元？'
    hint:
      en: 'Find the spring price first. The second percentage is a part of that price.'
      zh: '先求春天的价格。第二个百分数是按这个价格来算的。'
    solution:
      en: 'The rise is \({rise}\%\) of {price}, or {added} dollars, so the spring price is {raised} dollars. The cut is \({cut}\%\) of {raised}, or {saving} dollars. The autumn price in dollars is \({raised} - {saving}\), which is \({answer}\).'
      zh: '{price} 元的 \({rise}\%\) 是 {added} 元，所以春天的价格是 {raised} 元。{raised} 元的 \({cut}\%\) 是 {saving} 元，所以秋天的价格是 \({raised} - {saving}\)，也就是 \({answer}\) 元。'
  book_corner:
    ask:
      en: 'A reading corner has {total} books, and each is a storybook, a science book or a comic. The ratio of storybooks to science books is \({story}:{science}\). The ratio of science books to comics is \({science_again}:{comics}\). How many storybooks are there?'
      zh: '图书角有故事书、科普书和漫画书三种书，共 {total} 本。故事书与科普书的本数之比是 \({story}:{science}\)，科普书与漫画书的本数之比是 \({science_again}:{comics}\)。故事书有多少本？'
    hint:
      en: 'Science books are in both ratios. Rewrite the ratios so that science books have the same number in each.'
      zh: '两个比里都有科普书。改写这两个比，让科普书的份数变得一样。'
    solution:
      en: 'Give the science books {common} shares in both ratios: \({story}:{science} = {story_shares}:{common}\) and \({science_again}:{comics} = {common}:{comic_shares}\). That makes \({story_shares} + {common} + {comic_shares} = {shares}\) shares, so one share is \({total}\div{shares} = {share}\) books. The number of storybooks is \({story_shares}\times{share}\), which is \({answer}\).'
      zh: '把两个比里的科普书都化成 {common} 份：\({story}:{science} = {story_shares}:{common}\)，\({science_again}:{comics} = {common}:{comic_shares}\)。三种书共 \({story_shares} + {common} + {comic_shares} = {shares}\) 份，一份是 \({total}\div{shares} = {share}\) 本。故事书的本数是 \({story_shares}\times{share}\)，等于 \({answer}\)。'
  round_trip:
    ask:
      en: 'A library van drives {distance} km to a village at {out} km per hour, then straight back along the same road at a steady speed. Its average speed for the whole trip is {average} km per hour. What is its speed on the way back, in km per hour?'
      zh: '流动图书车以每小时 {out} 千米的速度开往 {distance} 千米外的村庄，到达后立即沿原路匀速返回。往返全程的平均速度是每小时 {average} 千米。返回时每小时行多少千米？'
    hint:
      en: 'Average speed is total distance divided by total time. How long does the whole trip take?'
      zh: '平均速度等于总路程除以总时间。往返一共用了多长时间？'
    solution:
      en: 'The whole trip is {both_ways} km, so it takes \({both_ways}\div{average} = {hours}\) hours. The way there takes \({distance}\div{out} = {out_hours}\) hours, which leaves {back_hours} hours for the way back. The speed back, in km per hour, is \({distance}\div{back_hours}\), which is \({answer}\).'
      zh: '往返共 {both_ways} 千米，用了 \({both_ways}\div{average} = {hours}\) 小时。去时用了 \({distance}\div{out} = {out_hours}\) 小时，所以返回用了 {back_hours} 小时。返回时每小时行 \({distance}\div{back_hours}\)，也就是 \({answer}\) 千米。'
  two_hoses:
    ask:
      en: 'A green hose alone fills a paddling pool in {green} minutes, and a blue hose alone fills it in {blue} minutes. Sam starts filling the empty pool with the green hose. After {start} minutes he turns on the blue hose as well. How many minutes does the pool take to fill, counting from the very start?'
      zh: '给一个戏水池放水，单用绿水管 {green} 分钟能放满，单用蓝水管 {blue} 分钟能放满。小山先用绿水管往空池里放水，{start} 分钟后把蓝水管也打开。从一开始算起，放满水池一共要多少分钟？'
    hint:
      en: 'Pretend the pool holds a number of buckets that both filling times divide into. How many buckets does each hose give in a minute?'
      zh: '假设水池能装若干桶水，桶数取两个时间的公倍数。每根水管一分钟放几桶？'
    solution:
      en: 'Say the pool holds {pool} buckets. Each minute the green hose gives {green_rate} and the blue hose gives {blue_rate}, so together they give {rate}. After {start} minutes there are \({pool} - {start}\times{green_rate} = {rest}\) buckets to go, which takes both hoses \({rest}\div{rate} = {together}\) minutes. The whole time in minutes is \({start} + {together}\), which is \({answer}\).'
      zh: '假设水池能装 {pool} 桶水，那么绿水管每分钟放 {green_rate} 桶，蓝水管每分钟放 {blue_rate} 桶，合起来是 {rate} 桶。{start} 分钟后还差 \({pool} - {start}\times{green_rate} = {rest}\) 桶，两根水管一起放要 \({rest}\div{rate} = {together}\) 分钟。一共要 \({start} + {together}\)，也就是 \({answer}\) 分钟。'
  meet_twice:
    ask:
      en: 'A path joins a windmill and a bridge. Mia sets off from the windmill at the same moment as Leo sets off from the bridge, each at their own steady speed. They first meet {first} metres from the windmill. Each walks on to the far end and turns back at once. When both are on their way back, they meet again {second} metres from the bridge. How many metres long is the path?'
      zh: '一条小路连着风车和石桥。小米从风车、小乐从石桥同时出发，各自匀速相向而行，第一次相遇在离风车 {first} 米处。两人继续往前走，到达另一端后立即返回，在两人都往回走的途中第二次相遇，这里离石桥 {second} 米。这条小路长多少米？'
    hint:
      en: 'Draw both walks. How many lengths of the path have they covered between them at the first meeting, and how many at the second?'
      zh: '画出两人走的路线。第一次相遇时，两人合起来走了几个全程？第二次相遇时呢？'
    solution:
      en: 'At the first meeting they have covered one length of the path between them, and Mia has walked {first} metres. At the second meeting they have covered three lengths, which takes three times as long, so Mia has walked \(3\times{first} = {walked}\) metres. That is the whole path and {second} metres back from the bridge. The length in metres is \({walked} - {second}\), which is \({answer}\).'
      zh: '第一次相遇时，两人合走了 1 个全程，其中小米走了 {first} 米。第二次相遇时，两人合走了 3 个全程，时间是原来的 3 倍，所以小米走了 \(3\times{first} = {walked}\) 米。这正好是一个全程再加上从石桥往回走的 {second} 米。小路长 \({walked} - {second}\)，也就是 \({answer}\) 米。'
  early_train:
    ask:
      en: 'A train usually runs from the mountains to the sea at one steady speed. If it went \({boost}\%\) faster all the way, it would arrive {early} minutes early. If it went the first {stretch} km at its usual speed and the rest \({late_boost}\%\) faster than usual, it would arrive {late_early} minutes early. How many km long is the whole journey?'
      zh: '一列火车平时以固定的速度从山城开往海边。如果全程提速 \({boost}\%\)，可以提前 {early} 分钟到达；如果先按原速行驶 {stretch} 千米，剩下的路程再提速 \({late_boost}\%\)，可以提前 {late_early} 分钟到达。全程是多少千米？'
    hint:
      en: 'Over the same distance, twice the speed means half the time. What fraction of the usual time does the first plan save?'
      zh: '路程不变时，速度变成两倍，时间就变成一半。想一想，第一种走法省下了原来时间的几分之几？'
    solution:
      en: 'Going \({boost}\%\) faster means \({faster}\) of the speed, so it takes \({time}\) of the time and saves \({saved}\). The usual trip therefore takes \({early}\times{parts} = {usual}\) minutes, or {hours} hours. In the same way, going \({late_boost}\%\) faster takes \({late_time}\) of the time and saves \({late_saved}\), so the part after the first {stretch} km usually takes \({late_early}\times{late_parts} = {rest}\) minutes. The first {stretch} km then take \({usual} - {rest} = {opening}\) minutes, a speed of {speed} km per hour. The journey in km is \({speed}\times{hours}\), which is \({answer}\).'
      zh: '提速 \({boost}\%\)，速度是原来的 \({faster}\)，时间就是原来的 \({time}\)，省下 \({saved}\)。所以平时全程要 \({early}\times{parts} = {usual}\) 分钟，也就是 {hours} 小时。同样，提速 \({late_boost}\%\)，时间是原来的 \({late_time}\)，省下 \({late_saved}\)，所以后一段路平时要 \({late_early}\times{late_parts} = {rest}\) 分钟。于是前 {stretch} 千米用 \({usual} - {rest} = {opening}\) 分钟，原速是每小时 {speed} 千米。全程是 \({speed}\times{hours}\)，也就是 \({answer}\) 千米。'
