geometry:
  notched_card:
    ask:
      en: 'To make a castle wall, Ella takes a rectangular card {width} cm wide and {height} cm high. From its top edge she cuts out a rectangular notch {notch} cm wide and {depth} cm deep, as shown. What is the perimeter of the shape that is left, in centimetres?'
      zh: '小艾用一张长 {width} 厘米、宽 {height} 厘米的长方形卡纸做城墙。如图，她在上边剪出一个宽 {notch} 厘米、深 {depth} 厘米的长方形缺口。剩下图形的周长是多少厘米？'
    hint:
      en: 'Imagine sliding the bottom of the notch up to the top edge. Which edges are left over?'
      zh: '想象把缺口的底边平移到最上面，还多出哪些边？'
    solution:
      en: 'Slide the bottom of the notch up to fill the opening. That makes the whole rectangle again, with perimeter \(2\times({width}+{height})={around}\) cm. The two walls of the notch are extra, and each is {depth} cm. The perimeter in centimetres is \({around}+2\times{depth}\), which is \({answer}\).'
      zh: '把缺口的底边向上平移，正好补成原来的长方形，周长是 \(2\times({width}+{height})={around}\) 厘米。此外还多出缺口两侧的两条边，各长 {depth} 厘米。所以周长（厘米）是 \({around}+2\times{depth}\)，即 \({answer}\)。'
    figure:
      en: 'A rectangle {width} wide and {height} high. A notch {notch} wide and {depth} deep is cut into its top edge, away from the corners.'
      zh: '一个长 {width}、宽 {height} 的长方形，上边中部有一个宽 {notch}、深 {depth} 的缺口。'
  outside_angle:
    ask:
      en: 'The front of a tent is a triangle \(ABC\) with \(AB=AC\) and \(\angle BAC={apex}^\circ\). The points \(B\), \(C\) and \(D\) lie on a straight line along the ground. How many degrees is \(\angle ACD\), marked \(x\)?'
      zh: '如图，帐篷的正面是三角形 \(ABC\)，其中 \(AB=AC\)，\(\angle BAC={apex}^\circ\)。地面上的 \(B\)、\(C\)、\(D\) 三点在一条直线上。标着 \(x\) 的 \(\angle ACD\) 是多少度？'
    hint:
      en: 'Two sides of the triangle are equal. What does that tell you about its angles?'
      zh: '三角形有两条边相等，它的角有什么特点？'
    solution:
      en: 'The angles of a triangle add up to \(180^\circ\). Since \(AB=AC\), the angles at \(B\) and \(C\) are equal, so each is \((180^\circ-{apex}^\circ)\div2={base}^\circ\). The two angles at \(C\) make a straight line, so \(x\) is \(180^\circ-{base}^\circ\), which is \({answer}\).'
      zh: '三角形的内角和是 \(180^\circ\)。因为 \(AB=AC\)，两个底角相等，都是 \((180^\circ-{apex}^\circ)\div2={base}^\circ\)。\(C\) 处的两个角合成一个平角，所以 \(x\) 是 \(180^\circ-{base}^\circ\)，即 \({answer}\)。'
    figure:
      en: 'Triangle ABC with A at the top and equal sides AB and AC. The base BC continues past C to D. The angle between CA and CD is marked x.'
      zh: '三角形 ABC，A 在顶端，AB 与 AC 相等。底边 BC 延长到 D，CA 与 CD 的夹角标着 x。'
  pond_path:
    ask:
      en: 'A rectangular lily pond is {length} m long and {width} m wide. A path {path} m wide, with square corners, runs all the way around the outside of it. What is the area of the path, shown shaded, in square metres?'
      zh: '一个长方形荷花池长 {length} 米、宽 {width} 米。如图，池子外面围着一圈宽 {path} 米的小路（涂色部分），小路的外沿也是长方形。小路的面积是多少平方米？'
    hint:
      en: 'The pond and the path together make a bigger rectangle. How long and how wide is it?'
      zh: '池子和小路合起来是一个大长方形，它的长和宽各是多少？'
    solution:
      en: 'The path adds {path} m on both sides, so the big rectangle is \({length}+2\times{path}={long}\) m long and \({width}+2\times{path}={wide}\) m wide. Its area is \({long}\times{wide}={outer}\), and the pond''s is \({length}\times{width}={pond}\). The area of the path in square metres is \({outer}-{pond}\), which is \({answer}\).'
      zh: '两侧各多出 {path} 米，所以大长方形长 \({length}+2\times{path}={long}\) 米，宽 \({width}+2\times{path}={wide}\) 米，面积是 \({long}\times{wide}={outer}\)。池子的面积是 \({length}\times{width}={pond}\)。小路的面积（平方米）是 \({outer}-{pond}\)，即 \({answer}\)。'
    figure:
      en: 'A white rectangle {length} by {width}, inside a shaded border that is {path} wide on every side.'
      zh: '一个长 {length}、宽 {width} 的白色长方形，四周是宽 {path} 的涂色边框。'
  tilted_triangle:
    ask:
      en: 'Kai cuts a sail for a model boat from a rectangle of cloth \(ABCD\) with \(AB={width}\) cm and \(AD={height}\) cm. Point \(E\) is on \(BC\) with \(BE={rise}\) cm, and \(F\) is on \(DC\) with \(DF={run}\) cm. What is the area of the sail, the shaded triangle \(AEF\), in square centimetres?'
      zh: '小凯要从长方形布料 \(ABCD\) 上剪下一面模型船的帆。\(AB={width}\) 厘米，\(AD={height}\) 厘米；点 \(E\) 在 \(BC\) 上，\(BE={rise}\) 厘米；点 \(F\) 在 \(DC\) 上，\(DF={run}\) 厘米。这面帆（涂色的三角形 \(AEF\)）的面积是多少平方厘米？'
    hint:
      en: 'The three white triangles all have right angles, so their areas are easier to find.'
      zh: '三个白色三角形都是直角三角形，它们的面积更好算。'
    solution:
      en: 'The rectangle has area \({width}\times{height}={whole}\). Triangle \(ABE\) has area \({width}\times{rise}\div2={lower}\), and \(ADF\) has \({height}\times{run}\div2={upper}\). Since \(CF={across}\) and \(CE={down}\), triangle \(ECF\) has \({across}\times{down}\div2={corner}\). The sail is what is left, so its area in square centimetres is \({whole}-{lower}-{upper}-{corner}\), which is \({answer}\).'
      zh: '长方形的面积是 \({width}\times{height}={whole}\)。三角形 \(ABE\) 的面积是 \({width}\times{rise}\div2={lower}\)，三角形 \(ADF\) 是 \({height}\times{run}\div2={upper}\)。因为 \(CF={across}\)，\(CE={down}\)，三角形 \(ECF\) 是 \({across}\times{down}\div2={corner}\)。剩下的就是帆，面积（平方厘米）是 \({whole}-{lower}-{upper}-{corner}\)，即 \({answer}\)。'
    figure:
      en: 'Rectangle ABCD with AB = {width} along the bottom and AD = {height} up the left. E is on the right side, {rise} above B. F is on the top side, {run} from D. Triangle AEF is shaded.'
      zh: '长方形 ABCD，下边 AB 长 {width}，左边 AD 长 {height}。E 在右边上，距 B 为 {rise}；F 在上边上，距 D 为 {run}。三角形 AEF 涂了色。'
  flower_bed:
    ask:
      en: 'A flower bed in the park is a trapezoid. Its parallel sides are {top} m and {bottom} m long, and each of its two slanting sides is {slant} m long. What is its area, in square metres?'
      zh: '公园里有一个等腰梯形花坛，上底长 {top} 米，下底长 {bottom} 米，两腰各长 {slant} 米。花坛的面积是多少平方米？'
    hint:
      en: 'Draw lines straight down from the two top corners. What do you know about the right triangles at the ends?'
      zh: '从上底的两端向下底作高。两头的直角三角形中，哪些边长是可以知道的？'
    solution:
      en: 'Lines straight down from the top corners cut off two matching right triangles, each with base \(({bottom}-{top})\div2={run}\). By Pythagoras'' theorem, the height squared is \({slant}^{2}-{run}^{2}={square}\), so the height is {height} m. The area in square metres is \(({top}+{bottom})\times{height}\div2\), which is \({answer}\).'
      zh: '从上底两端作高，切出两个相同的直角三角形，底边都是 \(({bottom}-{top})\div2={run}\)。由勾股定理，高的平方是 \({slant}^{2}-{run}^{2}={square}\)，所以高是 {height} 米。花坛的面积（平方米）是 \(({top}+{bottom})\times{height}\div2\)，即 \({answer}\)。'
    figure:
      en: 'A trapezoid with top {top}, bottom {bottom} and two slanting sides of {slant}.'
      zh: '一个上底为 {top}、下底为 {bottom}、两腰都是 {slant} 的梯形。'
  three_arches:
    ask:
      en: 'A club badge is made of three semicircles with diameters \(AB\), \(BC\) and \(AC\), as shown. Point \(B\) is on \(AC\), with \(AB={left}\) mm and \(BC={right}\) mm. What is the area of the shaded part, in square millimetres?'
      zh: '如图，一枚社团徽章由分别以 \(AB\)、\(BC\)、\(AC\) 为直径的三个半圆组成。点 \(B\) 在 \(AC\) 上，\(AB={left}\) 毫米，\(BC={right}\) 毫米。涂色部分的面积是多少平方毫米？'
    hint:
      en: 'Find the radius of each of the three semicircles first.'
      zh: '先分别求出三个半圆的半径。'
    solution:
      en: 'A semicircle of radius \(r\) has area \(\pi r^{2}\div2\). The white ones have radii {first} and {second}, so together they cover \(({first}^{2}+{second}^{2})\times\pi\div2={small}\pi\). The big one has radius \(({left}+{right})\div2={radius}\) and area \({radius}^{2}\times\pi\div2={large}\pi\). The shaded area in square millimetres is \({large}\pi-{small}\pi\), which is \({answer}\).'
      zh: '半径为 \(r\) 的半圆，面积是 \(\pi r^{2}\div2\)。两个白色半圆的半径是 {first} 和 {second}，面积共 \(({first}^{2}+{second}^{2})\times\pi\div2={small}\pi\)。大半圆的半径是 \(({left}+{right})\div2={radius}\)，面积是 \({radius}^{2}\times\pi\div2={large}\pi\)。涂色部分的面积（平方毫米）是 \({large}\pi-{small}\pi\)，即 \({answer}\)。'
    figure:
      en: 'A large semicircle on AC. Inside it, two white semicircles stand side by side on AB = {left} and BC = {right}. The rest of the large semicircle is shaded.'
      zh: '以 AC 为直径的大半圆里，并排放着两个白色半圆，直径 AB 为 {left}，BC 为 {right}。大半圆的其余部分涂了色。'
  stained_glass:
    ask:
      en: 'A stained-glass panel is a rectangle \(ABCD\) with \(AB={width}\) cm and \(AD={height}\) cm. Point \(E\) is on \(DC\) with \(DE={part}\) cm, and the lines \(AE\) and \(BD\) cross at \(F\). What is the area of the shaded piece \(BCEF\), in square centimetres?'
      zh: '一块彩色玻璃是长方形 \(ABCD\)，\(AB={width}\) 厘米，\(AD={height}\) 厘米。点 \(E\) 在 \(DC\) 上，\(DE={part}\) 厘米，\(AE\) 与 \(BD\) 相交于点 \(F\)。涂色的四边形 \(BCEF\) 的面积是多少平方厘米？'
    hint:
      en: 'Two of the triangles that meet at \(F\) have the same shape. Use them to find how far \(F\) is from the top edge.'
      zh: '以 \(F\) 为顶点的三角形中，有两个形状相同。用它们求出 \(F\) 到上边的距离。'
    solution:
      en: 'Since \(DE\) is parallel to \(AB\), triangles \(DEF\) and \(BAF\) have the same shape, so their heights are in the same ratio as their bases, {part} to {width}. The two heights add up to {height}, so the height of \(DEF\) is \({height}\times\frac{{part}}{{total}}={drop}\), and its area is \({part}\times{drop}\div2={tip}\). Triangle \(BCD\) is half of the rectangle, with area \({width}\times{height}\div2={half}\). The shaded area in square centimetres is \({half}-{tip}\), which is \({answer}\).'
      zh: '因为 \(DE\) 与 \(AB\) 平行，三角形 \(DEF\) 和 \(BAF\) 形状相同，高的比等于底的比，也就是 {part} 比 {width}。两条高加起来是 {height}，所以三角形 \(DEF\) 的高是 \({height}\times\frac{{part}}{{total}}={drop}\)，面积是 \({part}\times{drop}\div2={tip}\)。三角形 \(BCD\) 是长方形的一半，面积是 \({width}\times{height}\div2={half}\)。涂色部分的面积（平方厘米）是 \({half}-{tip}\)，即 \({answer}\)。'
    figure:
      en: 'Rectangle ABCD with AB = {width} along the bottom and AD = {height} up the left. E is on the top side, {part} from D. AE crosses the diagonal BD at F, and BCEF is shaded.'
      zh: '长方形 ABCD，下边 AB 长 {width}，左边 AD 长 {height}。E 在上边上，距 D 为 {part}。AE 与对角线 BD 交于 F，四边形 BCEF 涂了色。'
  round_window:
    ask:
      en: 'The front of a doll''s house roof is a triangle with a base of {base} cm and two slanting sides of {slant} cm each. A round window in it just touches all three sides. What is the radius of the window, in centimetres?'
      zh: '娃娃屋的屋顶从正面看是一个等腰三角形，底边长 {base} 厘米，两腰各长 {slant} 厘米。上面开了一扇圆窗，恰好与三条边都相切。圆窗的半径是多少厘米？'
    hint:
      en: 'Join the centre of the circle to the three corners. What is the height of each of the three triangles you get?'
      zh: '把圆心和三个顶点分别连起来。得到的三个小三角形，高各是什么？'
    solution:
      en: 'Half of the base is {half}. By Pythagoras'' theorem, the height squared is \({slant}^{2}-{half}^{2}={square}\), so the height is {height} and the area is \({base}\times{height}\div2={area}\). Joining the centre to the corners makes three triangles, each with one side as its base and the radius \(r\) as its height. Their areas add up to \(({base}+{slant}+{slant})\times r\div2={share}\times r\), and this must be {area}. The radius in centimetres is \({area}\div{share}\), which is \({answer}\).'
      zh: '底边的一半是 {half}。由勾股定理，高的平方是 \({slant}^{2}-{half}^{2}={square}\)，所以高是 {height}，面积是 \({base}\times{height}\div2={area}\)。连接圆心和三个顶点，得到三个小三角形，它们分别以三条边为底，高都是半径 \(r\)。面积之和是 \(({base}+{slant}+{slant})\times r\div2={share}\times r\)，应当等于 {area}。所以半径（厘米）是 \({area}\div{share}\)，即 \({answer}\)。'
    figure:
      en: 'A triangle with base {base} and two equal sides of {slant}. A shaded circle inside it touches all three sides.'
      zh: '一个底边为 {base}、两腰都是 {slant} 的三角形，里面有一个与三条边都相切的涂色圆。'
