# Patterns for the player's words, in Simplified Chinese or lower case. The first kind that matches is the move's.
# A time skip is looked for before these, in skips.py.
think:
  - ^\W*我?(?:在心里|默默地?|仔细地?|努力)?(?:思考|思索|回想|回忆|琢磨|心想|想一想|想想|沉思|盘算|寻思|暗想)[^,。;]*\W*$
  - ^\W*(?:i )?(?:try to )?(?:think (?:about|over|back|of|it)|ponder|reflect|recall|consider|wonder|mull|think\W*$)(?!.*\b(?:and|then)\b)
look:
  - ^\W*我?(?:仔细地?)?(?:看看|观察|环顾|打量|查看|张望)
  - ^\W*(?:i )?(?:look|watch|examine|observe|study|listen)\b
go:
  - ^\W*我?(?:走|跑|赶|回|前)?(?:去|到|往|向|进)
  - ^\W*(?:i )?(?:go|walk|run|head|ride|step|return|hurry) (?:\w+ )?(?:to|into|outside|upstairs|downstairs)\b
