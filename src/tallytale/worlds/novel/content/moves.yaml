# Patterns for the player's words, in Simplified Chinese or lower case. The first kind that matches is the move's.
skip:
  - 跳[过到至].{0,6}(?:天|日|夜|晚|时|周|月|年|剧情)|快进|一直等|[等睡歇]到.{0,4}[天日夜晚午亮明晨更时昏]
  - (?:^|[。;!?])\W*[^,。;我你他她]{0,5}(?:(?:[天日周月年]|小时|时辰)[之以过]?后|第二天|次日)
  - \b(?:skip (?:to|ahead|forward)|fast.forward|time passes|the next (?:day|morning))\b
  - \b(?:wait|sleep|rest) (?:until|till|for (?:\w+ ){1,2}(?:hours?|days?|weeks?))
  - \b(?:hours?|days?|weeks?|months?) (?:later|pass)
think:
  - ^\W*我?(?:在心里|默默地?|仔细地?|努力)?(?:思考|思索|回想|回忆|琢磨|心想|想一想|想想|沉思|盘算|寻思|暗想)[^,。;]*\W*$
  - ^\W*(?:i )?(?:try to )?(?:think (?:about|over|back|of|it)|ponder|reflect|recall|consider|wonder|mull|think\W*$)(?!.*\b(?:and|then)\b)
look:
  - ^\W*我?(?:仔细地?)?(?:看看|观察|环顾|打量|查看|张望)
  - ^\W*(?:i )?(?:look|watch|examine|observe|study|listen)\b
go:
  - ^\W*我?(?:走|跑|赶|回|前)?(?:去|到|往|向|进)
  - ^\W*(?:i )?(?:go|walk|run|head|ride|step|return|hurry) (?:\w+ )?(?:to|into|outside|upstairs|downstairs)\b
