counting:
  picnic_lunches:
    ask:
      en: 'A picnic stall has {sandwiches} kinds of sandwich, {drinks} kinds of drink and {fruits} kinds of fruit. A lunch is one sandwich, one drink and one fruit. One of the sandwiches is tuna and one of the drinks is milk, and Nora never has those two together. How many different lunches can she choose?'
      zh: '野餐小摊上有 {sandwiches} 种三明治、{drinks} 种饮料和 {fruits} 种水果，每份午餐从三类中各选一种。三明治里有一种是金枪鱼的，饮料里有一种是牛奶，而小诺从不同时选这两样。她能选出多少种不同的午餐？'
    hint:
      en: 'First count all the lunches as if Nora liked everything. Then think about which ones she would refuse.'
      zh: '先假设小诺不挑食，算出一共有多少种午餐，再想想她不要的有哪些。'
    solution:
      en: 'With no rule there would be \({sandwiches}\times{drinks}\times{fruits}={every}\) lunches. Tuna and milk can come with any of the {fruits} fruits, so Nora refuses {fruits} of them. That leaves \({every}-{fruits}\), which is \({answer}\).'
      zh: '如果没有限制，共有 \({sandwiches}\times{drinks}\times{fruits}={every}\) 种午餐。金枪鱼加牛奶可以配 {fruits} 种水果中的任何一种，所以要去掉 {fruits} 种。剩下的种数是 \({every}-{fruits}\)，即 \({answer}\)。'
  fence_posts:
    ask:
      en: 'Grandpa is fencing a rectangular goat pen {length} m long and {width} m wide. He puts a post at each corner and a post every {gap} m along all four sides. How many posts does he use?'
      zh: '爷爷要围一个长 {length} 米、宽 {width} 米的长方形羊圈。四个角上各立一根木桩，四条边上每隔 {gap} 米立一根。一共要用多少根木桩？'
    hint:
      en: 'Imagine walking once around the pen. How does the number of posts compare with the number of gaps between them?'
      zh: '想象绕着羊圈走一圈：木桩的根数和间隔的个数有什么关系？'
    solution:
      en: 'The distance around the pen is \(2\times({length}+{width})={around}\) m. The fence is a closed loop, so each post is followed by exactly one gap of {gap} m, and there are as many posts as gaps. The number of posts is \({around}\div{gap}\), which is \({answer}\).'
      zh: '羊圈的周长是 \(2\times({length}+{width})={around}\) 米。围栏首尾相接，每根木桩后面恰好跟着一个 {gap} 米的间隔，所以木桩和间隔一样多。木桩的根数是 \({around}\div{gap}\)，即 \({answer}\)。'
  both_clubs:
    ask:
      en: 'Of the {total} children in a class, {choir} sing in the choir, {chess} are in the chess club and {neither} do neither. How many children are in both the choir and the chess club?'
      zh: '全班有 {total} 名同学，其中 {choir} 人参加了合唱队，{chess} 人参加了棋社，{neither} 人两个都没参加。两个都参加的有多少人？'
    hint:
      en: 'First find how many children are in at least one of the two groups.'
      zh: '先算出至少参加了一个的有多少人。'
    solution:
      en: 'There are \({total}-{neither}={members}\) children in at least one group. Adding the two groups gives \({choir}+{chess}={places}\), which is too many because each child in both was counted twice. The number in both is \({places}-{members}\), which is \({answer}\).'
      zh: '至少参加一个的有 \({total}-{neither}={members}\) 人。把两边的人数相加得 \({choir}+{chess}={places}\)，多出来是因为两个都参加的人被算了两次。所以两个都参加的人数是 \({places}-{members}\)，即 \({answer}\)。'
  street_routes:
    ask:
      en: 'The map shows the streets between Omar''s home at A and the library at B. The crossing marked X is closed for a street party. Omar walks along the streets, always going east (right) or north (up). How many different routes from A to B avoid the closed crossing?'
      zh: '图中是从小航家 A 到图书馆 B 的街道，画叉的路口因为办庙会不能通行。小航沿着街道走，只能向东（右）或向北（上）。从 A 到 B 有多少条不经过这个路口的不同路线？'
    hint:
      en: 'Starting at A, write on each crossing how many ways there are to reach it. Which crossings can you come from?'
      zh: '从 A 开始，在每个路口标出走到那里有几种走法。想一想，上一步可能在哪些路口？'
    solution:
      en: 'Write on each crossing the number of ways to reach it. Those on the bottom and left edges get 1, and the closed one gets 0. Any other is reached from the left or from below, so add those two numbers. From the bottom up, the rows read {rows}. The last number is at B, so the number of routes is \({answer}\).'
      zh: '在每个路口标出走到那里的走法数：最下面一行和最左边一列都标 1，不能通行的路口标 0。其余路口只能从左边或下边走来，所以把这两处的数相加。从下往上，各行依次是 {rows}。最后一个数就在 B 处，所以路线的条数是 \({answer}\)。'
    figure:
      en: 'A grid of streets {east} blocks wide and {north} blocks high, with A at the bottom left corner and B at the top right. Counting blocks from A, the closed crossing is {over} east and {up} north.'
      zh: '方格状的街道，横向 {east} 格，纵向 {north} 格。A 在左下角，B 在右上角。从 A 向东 {over} 格、向北 {up} 格的路口画着叉。'
  even_numbers:
    ask:
      en: 'Priya wants an even three-digit number for her racing bike. Its digits must all be different and must come from this list: {digits}. It cannot start with 0. How many numbers can she choose from?'
      zh: '小雅想给自己的赛车选一个三位数作编号。这个数必须是偶数，三个数字互不相同，都从 {digits} 中选，而且 0 不能放在首位。她有多少个编号可以选？'
    hint:
      en: 'Choose the last digit first. Treat numbers that end in 0 separately from the rest.'
      zh: '先定个位。把个位是 0 和个位不是 0 的情况分开数。'
    solution:
      en: 'If the last digit is 0, there are {others} choices for the first digit and {rest} for the middle: \({others}\times{rest}={with_zero}\) numbers. Otherwise there are {evens} choices for the last digit, then {rest} for the first (not 0), then {rest} for the middle (0 is allowed): \({evens}\times{rest}\times{rest}={without}\) numbers. The total is \({with_zero}+{without}\), which is \({answer}\).'
      zh: '个位是 0 时，百位有 {others} 种选法，十位有 {rest} 种，共 \({others}\times{rest}={with_zero}\) 个。个位不是 0 时，个位有 {evens} 种选法，百位不能是 0，有 {rest} 种，十位可以是 0，也有 {rest} 种，共 \({evens}\times{rest}\times{rest}={without}\) 个。合起来是 \({with_zero}+{without}\)，即 \({answer}\)。'
  mixed_trio:
    ask:
      en: 'In a music club, {violins} children play the violin and {flutes} others play the flute. Three of the children will play at the spring fair, and the trio must have at least one violin and at least one flute. How many different trios are possible?'
      zh: '音乐社里有 {violins} 名同学拉小提琴，另有 {flutes} 名同学吹长笛。现在要选三人在春季游园会上合奏，两种乐器都至少要有一人。一共有多少种不同的选法？'
    hint:
      en: 'How many violins can the trio have? Count each case on its own.'
      zh: '三人中可以有几人拉小提琴？分情况来数。'
    solution:
      en: 'The trio has two of one instrument and one of the other. Order does not matter in a pair, so there are \({violins}\times({violins}-1)\div2={violin_pairs}\) pairs of violinists and \({flutes}\times({flutes}-1)\div2={flute_pairs}\) pairs of flute players. Two violins and a flute make \({violin_pairs}\times{flutes}={more_violins}\) trios. Two flutes and a violin make \({flute_pairs}\times{violins}={more_flutes}\). The total is \({more_violins}+{more_flutes}\), which is \({answer}\).'
      zh: '三人中必定一种乐器两人，另一种一人。选两人不分先后，所以选两名小提琴手有 \({violins}\times({violins}-1)\div2={violin_pairs}\) 种，选两名长笛手有 \({flutes}\times({flutes}-1)\div2={flute_pairs}\) 种。两把小提琴配一支长笛有 \({violin_pairs}\times{flutes}={more_violins}\) 种，两支长笛配一把小提琴有 \({flute_pairs}\times{violins}={more_flutes}\) 种。合起来是 \({more_violins}+{more_flutes}\)，即 \({answer}\)。'
  spaced_lanterns:
    ask:
      en: 'Along a garden wall there is a straight row of {hooks} hooks, each 1 m from the next. Lin hangs {lanterns} identical lanterns on them so that any two lanterns are at least {apart} m apart. In how many ways can she choose which hooks to use?'
      zh: '院墙上有 {hooks} 个挂钩排成一条直线，相邻两个相距 1 米。小琳要挂上 {lanterns} 盏完全相同的灯笼，任意两盏至少相距 {apart} 米。她有多少种不同的挂法？'
    hint:
      en: 'Some hooks between the lanterns have to stay empty. What is left to choose if you set those hooks aside?'
      zh: '灯笼之间有一些挂钩必须空着。先把这些挂钩拿走，问题会变成什么样？'
    solution:
      en: 'Between each lantern and the next, the number of empty hooks is at least {slide}. Take that many away from each gap, {saved} in all, leaving {free} hooks. Now any {lanterns} of these will do, because putting the empty hooks back always gives exactly one good arrangement. There are \({product}\) ways to pick them in order, and each set of hooks is picked in \({shuffles}={orders}\) different orders. The number of ways is \({product}\div{orders}\), which is \({answer}\).'
      zh: '相邻两盏灯笼之间至少要空 {slide} 个挂钩。从每个间隔里拿走这么多，共拿走 {saved} 个，还剩 {free} 个。从剩下的挂钩中任选 {lanterns} 个，再把空挂钩放回去，就恰好得到一种符合要求的挂法。按顺序选有 \({product}\) 种，而同一组挂钩有 \({shuffles}={orders}\) 种不同的顺序。所以挂法的种数是 \({product}\div{orders}\)，即 \({answer}\)。'
  rectangles_that_miss:
    ask:
      en: 'A patchwork quilt is a grid of equal squares, and one of them is shaded. How many rectangles with all four sides on the lines of the grid do not contain the shaded square? Squares count as rectangles, and rectangles in different places count as different.'
      zh: '一条拼布被子由大小相同的方格组成，其中一格涂了色。四条边都在格线上的长方形中，不包含涂色方格的有多少个？（正方形也算长方形，位置不同就算不同的长方形。）'
    hint:
      en: 'A rectangle is fixed by choosing two vertical lines and two horizontal lines. Which choices trap the shaded square?'
      zh: '选两条竖线和两条横线，就确定了一个长方形。怎样选会把涂色方格围在里面？'
    solution:
      en: 'A rectangle needs two of the {uprights} vertical lines, in \({uprights}\times{columns}\div2={wide}\) ways, and two of the {levels} horizontal lines, in \({levels}\times{rows}\div2={tall}\) ways. That makes \({wide}\times{tall}={every}\) rectangles. To contain the shaded square, it must use one of the {column} lines to its left, one of the {right} to its right, one of the {row} below and one of the {above} above: \({column}\times{right}\times{row}\times{above}={holding}\) rectangles. The rest number \({every}-{holding}\), which is \({answer}\).'
      zh: '从 {uprights} 条竖线中选两条，有 \({uprights}\times{columns}\div2={wide}\) 种；从 {levels} 条横线中选两条，有 \({levels}\times{rows}\div2={tall}\) 种。所以共有 \({wide}\times{tall}={every}\) 个长方形。要包含涂色方格，就得从它左边的 {column} 条、右边的 {right} 条、下边的 {row} 条、上边的 {above} 条线中各选一条，共 \({column}\times{right}\times{row}\times{above}={holding}\) 个。不包含它的个数是 \({every}-{holding}\)，即 \({answer}\)。'
    figure:
      en: 'A grid of squares with {columns} columns and {rows} rows. The shaded square is in column {column} from the left and row {row} from the bottom.'
      zh: '一个 {columns} 列、{rows} 行的方格图，涂色方格在从左数第 {column} 列、从下数第 {row} 行。'
