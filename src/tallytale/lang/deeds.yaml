# The words by which a story shows a deed, as alternatives of a regular expression. English ones are whole words, and may end
# in -s, -ed or -ing. They only decide what a tiny bookkeeper is offered.
#
# `you` words count when the player is the subject, `other` words when someone else is, and `any` words always.
# With `one_sentence`, the thing must be named in the sign's own sentence.
# A deed is undone by an `undone` word after its last sign. The `other_` deeds are a companion's.
# `{currency}` stands for what the world calls its money.
you:
  en: (?:^|(?<=[,;:] )|(?<=—)|(?:and|but|as|when|then|before|after|until|that|which|where|while|so|now|last|later) )you
  zh: (?<![给对朝向跟和让帮替到进在了着请比为])你(?![的手书背包怀面身脚])
other:
  en: he|she|they|someone|somebody|your (?:eye|gaze|mind|thought)
  zh: "(?<![给对朝向跟和让帮替到进在了着请比为其吉])[他她](?![的手])|目光|视线"
# Nothing that follows one of these in its sentence has happened.
unreal:
  en: >-
    remember|recall|imagin|picture|dream|think|thought|wish|plan|promise|want|decide that|almost|nearly|mean to|meant to|would|will|might|could|can|tomorrow
    |last (?:week|year|night|summer)|yesterday|about to|if|without|instead of|like (?:a|an|yours)
  zh: 想起|回想|记得|记起|想象|梦见|想着|打算|计划|答应|盘算|明天|下次|改天|上周|上星期|去年|昨天|那天|那晚|正要|刚要|差点|如果|要是
never:
  en: "not|no|never|nothing|nobody|neither|\\w+n['’]t"
  zh: "没有?|不(?![大小少住紧慌])|未"
numbers:
  en: {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, fifteen: 15,
    twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, one: 1,
    couple: 2, both: 2, pair: 2, second: 2, another: 2, dozen: 12, hundred: 100, thousand: 1000}
  zh: {一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 百: 100, 千: 1000, 万: 10000}
# What follows a number, where the money has decimals: the main unit's usual names, and the small coins'.
change:
  whole: 块钱?|元|点
  tenth: 毛|角
  hundredth: (?:cents?|pence|penny|pennies|p|c)(?![a-z])|¢|便士|美分|分(?![钟之])

deeds:
  went:
    one_sentence: true
    you:
      en: >-
        go|went|walk|run|ran|head|reach|arrive|enter|step|come|came|climb|cross|follow|make|made|take|took|find|found|push|slip|hurry|hurrie|stroll
        |wander|march|burst|duck|stand|stood|sit|sat|are|get|got|return|pick|settle|lead|trudge|emerge|wade|hike|jog|dash|race|kick|stop|rest|in the|at the
      zh: 走|到|来|去|进|跑|爬|回|站|坐|穿|登|上|钻|赶|奔|抵达
    other:
      en: "(?:lead|take|help|walk|show|drag|pull|steer)s? you"
      zh: "[带领扶拉拽]着?你"
    any:
      en: "(?:bring|let|greet|take|welcome|lead|carr(?:y|ie)|put|see)s? (?:the two of )?you|inside|you both|of you|around you|behind you|announces you|swallows you|(?:so )?this is|welcome to|home"
      zh: 里|到了|迎接你|迎面|你们|你俩
    undone:
      en: turn(?:s|ed)? (?:you )?back
      zh: 折回|折返
  bought:
    you:
      en: buy|bought|pay|paid|purchase|order|hand over|(?:spend|spent)(?! the| an? )|count out
      zh: 买|付|点了|结账|花了|掏|递[上过]
    any:
      en: sells? you|takes? your(?! time)|your (?:change|note|coin|\d+)|rings? up|the till|coins?|is (?:paid|surrendered)
      zh: 卖给你|收[下了]你|接过你|找[给你零]
    undone: &returned
      en: (?:it|them|both|go|goes|is|are|hand|handing|coin|coins|money) back(?! (?:to you|for))|return(?:s|ed)? (?:it|them)|leave (?:it|them)|up again
      zh: 放回|挂回|还给|递回|推回|收回|搁回|退回|摆回|还回|塞回|放下
  got:
    you:
      en: >-
        (?<!it )take(?! your time| out)|took|get|got|put away|come away with|wear|have(?= (?:one|two|three|four|five|six))|pick|gather|collect|pocket|keep|kept|stow|pack|bag|tuck|accept|receive|win|won|catch|caught|land|dig|dug|cut|pull
        |pluck|twist|snap|tear|strip|fill|cork|fish|shoulder|bundle|harvest|chop|salvage|prise|pry|prie|scrape|free|save|carry|carrie|coil|roll
      zh: 拿|捡|拾|收|摘|采|挖|砍|割|装|塞|揣|接过|得到|赢|钓|抓|捉|捞|拔|扛|灌|掰|撬|卷|拆|抠|带
    other:
      en: (?:give|gave|hand|pass|toss|award|present|lend|slip|throw)s? you
      zh: "[给送]了?你"
    any:
      en: (?:in|into|to) (?:your (?:own )?(?:\w+ )?(?:bag|pack|pocket|hand|palm|arm)|yours)|(?:is|are|now|both) yours|owner|go in(?= on)|on your (?:arm|wrist|head)|down your pack
      zh: 你的?(?:手|书包|背?包|口袋|怀)|归了?你|是你的
    undone:
      en: (?:it|them|both|go|goes|is|are|handing) back|return(?:s|ed)? (?:it|them)|leave (?:it|them)|up again|(?:stays|back) in(?:to)? your|into (?:her|his)|(?:out of|from) your (?:own )?(?:bag|pocket)
      zh: 放回|挂回|还给|递回|搁回|摆回|还回|放下|从(?:你的|自己的)?(?:书|背)?包里
  ate:
    you:
      en: >-
        eat|ate|bite|chew|swallow|drink|drank|sip|gulp|drain|empty|emptie|finish|devour|munch|nibble|wolf|down|polish off|taste|slurp|gnaw|work through|get all of it down
      zh: 吃|喝|咬|嚼|啃|吞|咽|饮|尝|下肚
    any:
      en: mouthful|spoonful|last (?:crumb|drop|bite)|your (?:back )?teeth|bites|(?:go|goes|went|sent) down|is soon|the last of|throat|crumb
      zh: 下肚|最后一口|见了?底
    undone:
      en: unopened|untouched|intact|still sealed|back it goes|goes back|go back
      zh: 放回|塞回|收回|原封
  lost:
    you:
      en: give|gave|hand|pass|toss|lend|lent|sell|sold|trade|swap|drop|lose|lost|leave|left|throw|threw|dump|offer|burn|use|feed|fed
      zh: 给|送|递|借|卖|换|丢|扔|掉|留|输|烧|用|喂
    other:
      en: take|took|accept|keep|pocket|file|tuck|relieve|snatch|steal|stole
      zh: 接|收|拿|偷|抢|夹|揣
    any:
      en: "(?:out of|from) your (?:bag|pocket|hand)|gone|disappear|vanish|goes onto|to keep|for good|goes under|is spent|is lost|are broken|change (?:hand|owner)"
      zh: 不见|消失|没了|沉|冲走|叼走|滑出|掉
    undone: &refused
      en: (?:back|away) (?:down )?in(?:to)? your|still sealed|gives? it back
      zh: 塞回你|还给你|推回|收回|放回
  paid:
    you:
      en: pay|paid|repay|buy|bought|donate|(?:spend|spent|hand|give|gave|lend|lent|toss|drop|feed|hold out|count|put|tip)(?=.*(?:{currency}|coin|note|money|\d))
      zh: 付|给|递|借|花|投|扔|掏|还|买|塞|数
    any:
      en: takes? your(?! time)|from you|sells? you|your (?:coin|\d+)
      zh: 收[下了]你|接过你|从你|卖给你
    undone: *returned
  received:
    you:
      en: accept|receive|earn|pocket|win|won|find|found|keep|take the (?:coin|note|money|cash)
      zh: 收|接过|挣|赚|赢|捡|揣
    other:
      en: "(?:pay|paid|repay|give|gave|hand|lend|lent|slip|owe)s? you"
      zh: "[给还借付找]了?你"
    any:
      en: in(?:to)? your (?:\w+ )?(?:hand|palm|wallet|purse|pocket)|your fingers over
      zh: 你的?(?:手|掌|钱包)
    undone: *returned
  drank:
    you:
      en: drink|drank|sip|gulp|swallow|drain|empty|emptie|swig|quench|lap
      zh: 喝|饮|咽|灌了|啜
    any:
      en: your throat|(?:goes|sent) down|last drop
      zh: 下肚|喝了个|一滴不剩
  slept:
    you:
      en: sleep|slept|doze|nap|asleep|drift off|wake|woke
      zh: 睡|眠|盹|醒
  other_got:
    other:
      en: take|took|pick|gather|collect|pocket|keep|stow|pack|tuck|accept|catch|caught|land|dig|dug|pull|add|relieve
      zh: 拿|捡|拾|收|摘|采|挖|装|塞|揣|接过|赢|钓|抓|捞|拔|扛
    any:
      en: (?:her|his) (?:own )?(?:bag|pack|pocket)|hers
      zh: "[她他]的?(?:背?包|口袋)|自己的?包"
    undone:
      en: back (?:down )?into your|into your bag|stays in
      zh: 塞回你|还给你|你的?背?包
  other_ate:
    other:
      en: eat|ate|bite|chew|drink|drank|gulp|drain|finish|munch|tips? back|way through
      zh: 吃|喝|咬|嚼|啃|吞|饮
    any:
      en: bites
      zh: 下肚
  given:
    other:
      en: (?:give|gave|hand|pass|toss|award|present|lend|slip|throw)s? you|in(?:to)? your|on your|to you
      zh: "[给送]了?你|你的?(?:手|书包|背?包|桌)"
    any:
      en: (?:is|are|now|both) yours|owner|a gift
      zh: 归了?你|是你的|到了你
    undone: *returned
  gave:
    you:
      en: give|gave|hand|pass|toss|lend|lent|trade|swap|offer
      zh: 给|送|递|借|换|输
    other:
      en: take|took|accept|relieve|(?:her|his) (?:own )?(?:bag|pack)
      zh: 接|收|拿|揣|装进
    any:
      en: change (?:hand|owner)
      zh: 易主
    undone: *refused
