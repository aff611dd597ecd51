# The agency guard's words. Each is a piece of a regular expression, matched in Simplified Chinese or in lower case.
zh:
  # What may stand before a clause's subject.
  link: 于是 然后 接着 随后 随即 这时 此时 此刻 这下 这才 那时 忽然 突然 猛地 终于 最终 最后 当下 当即 当 而 但是? 可是? 却 却说 且说 话说 不过 所以 因此 因为 虽然 尽管 直到 等到? 待 趁着? 现在 如今 眼下 今晚 今夜 说着 说罢 说完 闻言 见状 只见 那 不知为何 不知怎的 不知不觉 鬼使神差地? 下意识地? 不由自主地? 一时 半晌 良久 片刻 刹那 连 就连
  when: 时 之后 以后 过后 之间 之际 瞬间 那间 时间 一刻 一秒 之下 之中 片刻后
  supposing: 如果 若是? 倘若 假如 假使 要是 只要 一旦 除非 无论 不管 不论 即使 即便 哪怕 就算 万一 是否 要不要
  # After 你, these make it an owner.
  beside: 身[后前边旁侧上下] 面前 眼前 跟前 背[后上] 脚[下边旁底] 头[顶上] 手[里中上边] 耳[边畔旁] 腰[间上] 怀[里中] 肩[上头] 袖[中里口] 对面 左[边侧手] 右[边侧手] 周围 四周 上方 下方 前[方面] 后[方面] 旁边 隔壁 这[边里身] 那[边里位个把柄封匹只件条张块根支] 家 父亲 母亲 师[父傅兄弟姐妹] [兄哥姐妹弟叔舅姑][兄哥姐妹弟叔舅姑长父母] 爹 娘 祖[父母] 名下 口袋里 (?:[手脚]?腕|[腿臂脚颈额]|脖子)[上间](?=还?(?:有|是|没有|[戴缠插绑挂]着))
  beside_thing: '[里中上下]的(?=.{1,8}(?:还|已|正|在|是|不|被))'
  earlier: 昨[天日夜晚] 前[天日] 方才 刚才 刚刚(?=.*的) 先前 之前 此前 当初 当年 上[次回] 早[先上前] 今早 从前 以前 曾经? 从未 从没 所 要找 来时 小时候 儿时 [两三几多十][天年日]前 去年 随身 上个?[月周] .{1,3}时(?=.{1,4}的)
  adverb: 也 还 仍然? 依然 依旧 已经? 正 又 却 便 就 才 只 都 竟然? 这才 似乎 好像 仿佛 隐约 隐隐 依稀 清楚地? 清晰地? 分明 远远地? 忽然? 突然 猛然 终于 恰好 正好 刚好 勉强 几乎 立刻 顿时 渐渐 现在 此刻 此时 眼下 目前 如今 暂时 随时 完全 当然 自然 大可 尽 或许 也许 大概 至少 最多 甚至 同样 再次 不禁 莫名 十分 非常 很 更加? 越发 愈发 倍感 有些 深
  perceive: (?:看|望|瞧|瞥|瞅|窥|听|闻|嗅|尝|摸|触)[得不]?[到见清] 但见 只见 见(?!了|状) 听得 听闻 [听闻嗅尝认辨][得不]?出 分辨 辨认 注意到 留意到 发现 发觉 察觉 觉察 感到 感觉到? 感受到 觉出 目睹 认得 认识 不认[得识] 不知 不清楚 没有?(?:看|听|见)
  may: 可以? 能够? 不能 无法 不妨 不必 无需 无须 需要? 必须 得(?!意|出|了) 须 应该 该 未必 有机会 有权 来得及 来不及 要么 既可 想要?.*(?:就得|须|必须|只能) 会(?!心|意) 将(?:要|会)
  state: 是(?!真|多么) 不是 有(?!些|点|种|意|一种) 没有(?=.{0,2}(?:钥匙|武器|退路|时间|钱|灯|别的|任何|多少)) 剩 身处 身在 处在 位于 置身 [站坐躺待趴卧]在(?!.*[了起]) 离(?!开) 距 被 遭 受[了到] 面对 面临 拥有 持有 带着 穿着 背着 披着 独自一人$ 孤身一人$ 尚未 欠 死[了在去于] 断了?气 咽了?气 气绝 身亡 丧命 殒命
  together: 一起 一同 一道 一齐 并肩 双双 先后
  from: 在 从 透过 借着? 隔着 顺着 用余光
  where: 里 中 上 下 内 外 前 后 边 旁 处 间 口 头 面 侧 角 层 端 央
  # The end of a place's name.
  place: 滩 岸 店 房 屋 堂 院 巷 村 镇 庙 寺 林 牢 厅 室 园 洞 谷 寨 府 铺 馆 站 殿 场 棚 亭 阁 祠 庵 衙 庄 宅 舱 窖 坊 厢 廊 驿 栈 埠 书斋 [茶酒城钟鼓阁]楼 [县府京省]城 [山土]坡 [古野]渡
  # A clause that begins so, after one about the player, is about the player too.
  goes_on: 犹豫 迟疑 愣 怔 沉默 忙 遂 急 登时 不觉 当下 不胜 满心 好生 甚是 十分[欢高] 大[喜惊怒] 便 于是 不禁 不由 忍不住 连忙 赶紧 赶忙 急忙 慌忙 立刻 立即 当即 随即 顺手 随手 下意识 转身 伸手 起身 快步 抬手 抬脚 弯腰 俯身 拔[出腿剑刀] 走[上过了进] 上前 心[里中头下想底生知] 顿觉 顿时[觉感心] 只[好得] 决定 暗[自暗想道] 觉得 认定 断定 猜 吓得 松了 倒吸 开口 笑了 点了?点头
  mind: 心[里中头底下跳脏口间生] 心(?=[一猛顿怦狂砰提沉揪凉软不]) 内心 脑[海中子] 胸中 思绪 心情 直觉
  body: 心 胸口 喉[咙头] 嗓子 眼[眶睛泪角] 泪水 鼻[子尖] 脸[颊色]? 耳[根朵] 后背 脊背 背脊 头皮 手[心指脚]? 指尖 掌心 双[手腿脚膝眼] 脚步? 腿 膝盖 胃里? 呼吸 血液? 汗毛 寒毛 嘴[角唇] 眉头 拳头 目光 身[体子] 浑身 全身
  # A limb and what ails it, which is the player's state and not their doing.
  limb: '[左右双两]?(?:[手小]?臂|胳膊|肩[头膀]?|[手脚]?腕子?|肘|[大小]?腿|膝盖?|脚?踝|脚|手[背掌]?|脸颊?|颊|额[头角]?|后?背|腰|肋[下骨]?|颈|脖子|后脑)'
  hurt: (?:[淌流渗滴][着了出]?|[满全都]是|带着?)血 发?麻 红?肿 [生作]?[疼痛] 火辣辣 [断折]了$ 骨折 脱臼 淤青 [受带有][了着]?伤 (?:多了|留下了?|有)一?[道条个块处](?:口子|[伤刀]?疤|伤) 使不[上得出] 抬不起 动不了
  reacts: 一[紧沉酸热软滞凉震颤缩跳] 发[烫麻凉紧软抖酸热干颤] 收紧 握 攥 颤 抖 加[快速] 停 伸 不由 不自觉 下意识 不受控 不听使唤 上扬 扬起 皱 红了 湿[了润] 涌 沁出 渗出 冒 僵 急促 翻[腾涌搅] 竖 倒竖 凝固 摸向 按[上住] 移 迈 后退 夺眶 烧
  feeling: 心如 肝肠 黯然 动容 恐惧 害怕 惊[恐慌讶喜惧呆] 吃惊 大[惊喜怒] 震惊 不安 紧张 焦[虑急躁灼] 烦[躁闷] 愤怒 怒[火意气] 恼[火怒] 生气 悲[伤哀痛凉] 难[过受堪] 伤[心感] 心[酸疼痛寒慌动虚烦惊] 酸楚 喜[悦欢] 欢喜 高兴 开心 欣[慰喜] 兴奋 激动 感[动激] 愧疚 内疚 羞[愧耻] 惭愧 尴尬 绝望 失[望落] 孤[独单] 寂寞 厌[恶烦] 恶心 嫉妒 好奇 安心 放心 释然 后悔 懊[悔恼] 委屈 怀念 思念 寒意(?=.*心) 暖流 暖意(?=.*心) 毛骨悚然 不寒而栗 松了一?口气 如释重负 忐忑 困惑 茫然 自豪 得意 同情 怜悯 恨 爱上 慌[乱张] 胆[寒怯战] 恐慌 吓 勇气 冲动 预感 担[心忧] 踏实 轻松
  seizes: 啃 噬 刺[痛穿] 折磨 撕扯 揪 升起 蔓延 浮[上起] 占据 冲[上击] 攫住 涌[上向入遍] 淹没 袭[来上向] 笼罩 爬[上满] 席卷 吞[没噬] 漫[过上] 抓住 包[裹围] 填满 充满 击中 掠过 压[得在] 缠
  causes: 让 令 使得? 叫 教 惹
  involuntary: 忍不住 不由 不禁 想起 想到 打了个 倒吸 屏住 脸红 笑
  judges: 觉得 认为 以为 相信 确信 深信 坚信 怀疑 起疑 断定 认定 判断 推[断测] 猜 估[计摸] 料[定想] 意识到 明白 知道 确定 肯定 决定 打定 下定 信任 想 寻思 暗忖 思忖 恍然
  says: 说 道 问 答 喊 叫 喝[道问止令斥] 骂 吼 开口 告诉 解释 回应 低语 嘀咕 喃喃 反驳 承认 招呼 答应 拒绝
en:
  link: and but so then yet as when while because though although before after until once now since whereupon still
  # The last word of a phrase that may stand before the subject with no comma.
  fronted: together moment instant second time last first thinking hesitation somehow again today tonight later meanwhile already soon yourself instinct reason word breath
  supposing: if as_though unless whether should would could can will might may do did does whatever whichever wherever however provided until
  adverb: also still just now almost never not already even then too only again soon quite very somehow no_longer yet always at_once at_last perhaps half ever instead
  not_a_verb: a an the and or but in on at to of by with from for as like that this there here is was has his her their its again loomed (?:lay|stood|stretched|rose|sat|hung)(?!_(?:up|down|back|to|from|and|still|your)\b|\W*$|,)
  perceive: see saw seen hear heard smell smelled smelt taste tasted noticed? spot spotted glimpsed? observed? detect detected perceived? discern discerned overhear overheard recogni[sz]ed? (?:make|made)_out (?:catch|caught)_(?:sight|a|an|the_(?:\w+_)?(?:scent|smell|sound|glint|gleam|flash|tail|end)|only|snatches|fragments) (?:find|found)(?=_(?:the_\w+_(?:empty|locked|open|unlocked|ajar)|a_|no_|nothing|only))
  state: (?:stand|stood|sit|sat|lie|lay)(?=_(?:in|at|on|before|alone|among|between|beneath|under|near|inside|outside|beside)\b) bleed bled die died drown drowned perish perished need needed lack lacked own owned owe owed (?:hold|held|carry|carried|wear|wore)(?=_(?:a|an|the|no|only|nothing)\b) remain remained (?:do_not|don't|did_not|didn't)_(?:yet_)?know
  may: can could may might would will shall should must 'd 'll (?:are|were|'re)_free_to (?:have|had)_(?:time|room)_(?:enough_)?to
  posture: standing sitting lying holding carrying wearing facing being bleeding missing nothing something running_out
  acts: step stepped walk walked run ran turn turned reach reached grab grabbed take took pick picked pull pulled push pushed follow followed hurry hurried rush rushed draw drew duck ducked nod nodded smile smiled freeze froze move moved go went lean leaned kneel knelt pocket snatch raise rise climb head slip crouch stoop dive hide back pocketed snatched raised rose climbed slipped crouched stooped hid
  title: mr mrs ms miss dr sir lady lord captain aunt uncle
  # What two people do as one.
  together: exchanged? shared? cross crossed lift lifted carry carried leave left enter entered set_(?:off|out) (?:sit|sat)_down make_your_way
  done: put made taken drawn gone come run thrown torn hidden sworn spoken chosen written drunk eaten set cut
  stirs: breaks? broke lifts? lifted warms? warmed stirs? stirred chills? chilled rouses? wins? won earns? melts? boils? tries piques?
  outburst: sigh laugh gasp sob scream curse oath groan tear smile
  opens_phrase: with by without in after at on from for
  drives: leads? led drives? drove goads? prompts? moves? stings? provokes? inclines?
  opinion: opinion mind view judge?ment estimation conclusion verdict decision guess theory eyes(?=,)
  sensation: cold warm warmth hot heat wind rain water air pain wet damp dizzy feverish thirsty hungry stone wood rough smooth
  says: says replies asks returned observed continued exclaimed say said ask asked answer answered reply replied tell told whisper whispered murmur murmured mutter muttered shout shouted call called cry cried demand demanded explain explained admit admitted add added insist insisted snap snapped agree agreed promise promised thank thanked greet greeted protest protested
  judges: think thought believed? suspect suspected decided? concluded? reali[sz]ed? know knew doubt doubted trust trusted distrust suppose assumed? guess guessed reckon judged? wonder wondered understand understood resolved? sure certain convinced consider considered suspicious
  emotes: laugh cry weep sigh grin blink gag squirm love loved hate hated fear feared dread hope hoped wish wished long longed want wanted regret shudder shuddered shiver shivered flinch flinched blush blushed wince winced gasp gasped tremble trembled smile laugh jump relax panic pity envy
  feeling: ashamed elated overjoyed miserable wretched content peace bored weary_of fond impatient impatience tempted determined indignant resentful heartbroken stunned appalled disappointed disappointment contempt admiration sympathy satisfaction triumph unnerved humbled flattered sorry fear afraid dread terror terrified panic horror horrified anger angry rage fury furious relief relieved joy happy happiness glad delight delighted sad sadness sorrow grief guilt guilty shame ashamed embarrassed embarrassment unease uneasy anxious anxiety nervous worried worry hope hopeful despair lonely loneliness pity envy jealous jealousy disgust disgusted pride proud curious curiosity excited excitement grateful gratitude affection fondness tenderness love hatred regret resentment irritation irritated annoyed annoyance surprised? astonished astonishment startled shocked confused calm foolish pang thrill urge frightened scared homesick longing awe dismay indignation mortified mortification suspicion doubt foreboding (?:chill|shiver)(?=_(?:runs?|ran|creeps?|crawls?|of))
  seizes: go(?:es)? went shoots? shot stabs? hits? strikes? eats? gets? lodges? pools? swells? bubbles? grips? gripped seizes? seized fills? filled floods? flooded wash(?:es|ed)? sweeps? swept rises? rose wells? welled surges? surged settles? settled creeps? crept crawls? runs? ran coils? twists? knots? takes? took overwhelms? gnaws? burns? flares? blooms? spreads? tightens? stirs? courses? claws? prickles? comes? came steals? stole stabbed struck lodged pooled swelled bubbled crawled coiled twisted knotted overwhelmed gnawed burned flared bloomed tightened stirred coursed clawed prickled
  moves: frightens frightened terrifies terrified unsettles unsettled unnerves unnerved angers angered annoys annoyed irritates irritated surprises surprised startles startled saddens saddened reassures reassured delights delighted horrifies horrified appals? sickens? shames? thrills? comforts? alarms? disturbs? enrages? astonishes pleases exasperates? dismays? touches(?=_you_deeply) moves(?=_you_(?:deeply|to_tears)) worries worried troubles troubled disgusts disgusted convinces convinced amuses amused infuriates infuriated puzzles puzzled appalled sickened shamed thrilled comforted alarmed disturbed enraged astonished pleased exasperated dismayed
  body: hearts? stomachs? pulse throat breath chest blood cheeks face ears eyes hands? fingers fists? feet legs knees mouth lips jaw mind thoughts spirits gut hair voice body head temper courage veins
  limb: hands? fingers feet legs knees
  hurt: aches? stings? (?:go|goes|went)_numb
  reacts: shoots? shot darts? jerks? snatch(?:es)? grabs? seizes? slams? strays? falls? fell slips? sinks? sank leaps? leapt races? raced pounds? pounded hammers? hammered skips? skipped lurch(?:es|ed)? drops? dropped twists? twisted knots? knotted tightens? tightened quickens? quickened catch(?:es)? caught aches? swells? burns? burned flush(?:es|ed)? runs? ran crawls? trembles? trembled shakes? shook clench(?:es|ed)? curls? closes? closed moves? moved reach(?:es|ed)? go(?:es)? went carry carried finds? found fills? filled stings? wells? lifts? lifted soars? rises? rose turns? turned churns? freezes? froze stops? stopped flutters? breaks? broke softens? boils? drifts? wanders? reels? buckles? flies flew cracks? racing pounding trembling shaking darted jerked snatched grabbed seized slammed strayed slipped ached swelled crawled curled carried stung welled soared churned fluttered softened boiled drifted wandered reeled buckled cracked reddens? reddened
writing:
  thing: letter note notice message telegram wire card postcard diary journal entry page paper slip scrap sheet envelope inscription sign label epitaph headline scroll plaque handwriting writing postscript confession
  reads: reads? written wrote writes scrawled scribbled pencill?ed inscribed carved printed chalked
  # What the player's character may not be made to do, even on paper.
  authors: writes? wrote scrawls? scribbles? jots? pens? adds? says? said asks? asked repl(?:y|ies|ied) answers? mutters? whispers? thinks? thought
  salutes: dear dearest my_dear my_dearest my_darling to_whom to_my
  signs: yours your_(?:loving|devoted|affectionate|obedient|friend|father|mother|brother|sister) ever_yours sincerely faithfully affectionately signed with_love love(?=,)
  zh_thing: (?<![相不确坚深自迷轻])信(?![任心念赖步手]) 字条 纸条 便[条笺] 纸[上背] 日记 告示 榜文 [石墓]碑 碑[上文] 匾 帖子 遗[书嘱] 电报 字迹 留言 家书 血书 [一两几]行小?字
  zh_reads: 写[着道的] 上[写书] 刻着 [书诗词]曰 [诗词]云 [读念][道到]
  zh_authors: 写 说 问 答 想 (?<![读念])道
  zh_itself: 信[上中里] 上面 纸上 条上 写着 写的是 [读念]道
  zh_salutes: 吾[儿兄弟妻友] 贤[弟侄妹] [亲台钧]启 台鉴 如晤 如面 膝下
  zh_signs: 敬上 顿首 手书 绝笔 亲笔 [谨拜][上启] 泣书 [父母兄弟]字 留字 此致
menu:
  offers: options? choices? choose possibilities alternatives courses_of_action
  move: ask tell go leave follow wait stay search examine inspect investigate confront question try take look talk speak say run hide return keep call listen check read head walk climb enter accept refuse offer give use do attack fight flee demand pretend remain sit explore approach persuade ignore continue agree admit confess lie_(?:to|about|low) press_(?:him|her|on|them|mrs?|miss) something_else
  # What a thing's name or a statement begins with.
  function: the a an one two three four five six some several no each every both another his her their its your my this that these those there here on in at by under beside behind above below near inside outside to from with across along over through beyond against upon first second third last only and but then now nobody nothing someone something
  zh_offers: 选[项择] 抉择 [办做]法 条路
  zh_adverb: 先 再 直接 继续 暂且 悄悄地? 偷偷地? 立刻 立即 马上 仔细地? 独自 假装 试着 设法 趁.{1,4}?
  zh_move: 追[问上赶出] 询问 质问 盘问 问 离开 去 前往 走[出进向过开] 回[到去房] 留[下在] 等[待候一] 跟[上着随踪] 查[看探问] 检查 调查 搜[查索] 寻找 找 观察 打[开听探量] 推开 拿[起走出] 取[出下走] 交[出给] 告诉 [向对跟和与同].{1,6}?(?:打听|询问|说|谈|商量|求|坦白|道|请教|搭话) 把 接受 拒绝 答应 同意 保持 不动声色 按兵不动 静观 逃 躲 藏起 上[前楼] 出[门去] 进[入去] 试探 休息 拔[刀剑] 动手 转身 叫[醒住] 其他
  zh_where: '[东南西北左右上下里外前后正][边面侧首头方间中]'
