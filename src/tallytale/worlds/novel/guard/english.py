"""Finds a breach in an English sentence.

Where "you" is a clause's subject, its verb must be one of the few that are allowed: perception, possibility, position.
"""

import re

from tallytale.worlds.novel.guard.lexicon import Breach, Kind, Lexicon
from tallytale.worlds.novel.guard.quotes import SPEECH

_ = Lexicon("en")
_OPENS = (
    rf"(?:^|[,;:—–(*…{SPEECH}]|--|, which|\b(?:<link>|<fronted>|\w{{3,}}ly)"
    r"|^\W*<opens_phrase> (?:(?!you\b)[\w']+ ){1,7}?(?=you ))\s*"
)
_SUBJECT = _(
    rf"{_OPENS}(?:(?:both|the (?:two|three|pair)|all) of )?(you)(?: (?:both|two|all))?(?=[ '])([^;:—–{SPEECH}]*)"
)
# In "you and the boy lift it", the verb comes after a partner of a word or two.
_PARTNER = _(r"^ and (?:(?:<title>\.?|the|his|her|your) )?(?:old |young |other |little )?[\w'-]+(?= )")
_PARTNERS_VERB = _(r"\s*(?:<acts>|<says>|<emotes>|<judges>|<together>)\b")
_SUPPOSING = _(
    r"\b<supposing> you\b|^\W*(?:were|had|should) you\b"
    r"|\b(?:will|would|could|may|might)\b.*\b(?:moment|instant|when|once|before) you\b"
)
_ADVERBS = _(r"^(?:,[^,]{1,40},|\s+(?:<adverb>|\w{2,}(?<!p)(?<!re)ly)\b)*\s*")
_NOT_A_VERB = _(r"(?:<not_a_verb>|\w+(?<![su])s)\b|\W|$")
_ALLOWED = _(r"(?:(?:do|did|have|had|'ve)(?: not|n't)? (?:<adverb> )?)?(?:<perceive>|<state>)\b")
_MAY = _(r"<may>(?:n't|not|'t)?\b")
_CANNOT_HELP = _(
    r"(?:can|could)(?:not|'t|n't| not| hardly| barely)? (?:help|resist|shake|believe|bear|stop yourself|tell that)"
)
_IS = _(r"(?:are|were|'re|feel|felt|sense|sensed|find yourself|found yourself|have|had|'ve)(?:n't)?\b(.*)")
_DONE = _(r"\s*(?:<adverb> )?(?!been|never|not)(?:\w{2,}ed|<done>)\b")
_SENSED = _(r"^\s*(?:\w+ly )?(?:<not_a_verb>|your|him|them|it|something|someone|no|nothing|\w+s)\b|\b<sensation>\b")
_INNER = _(r"\b(?:<feeling>|<judges>)\b")
_DOING = _(r"\s*(?:<adverb> |\w+ly )*(?:(?!<posture>\b)\w{2,}ing\b|yourself)")
_GOES_ON = _(r"(?:\band|\bthen|\bbut|\bso),? (?:then |\w+ly )?(?:<acts>|<says>|<judges>|<emotes>)\b(?! of\b)")
_FELT = _(
    # The body reacts.
    rf"{_OPENS}your (?!(?:\w+ )?<limb> (?:<adverb> )?<hurt>\b(?! (?:to|with)\b))"
    r"(?:\w+ )?<body>(?: (?:of its own accord|<adverb>|\w+ly|is|are|has|have|beg[ia]ns? to))* <reacts>\b"
    r"|\b(?:makes?|made|sets?|sends?|sent) your (?:<body>|skin) <reacts>\b"
    r"|\b(?:shiver|chill|thrill)s? (?:\w+ )?(?:up|down|through) you|\b<stirs> your (?:heart|spirits|blood|<feeling>)\b"
    r"|\b<outburst>s?(?: \w+){0,3} (?:escapes?|escaped|from|out of|to|down|fills?|stings?|pricks?) your?\b"
    # A feeling is the subject.
    r"|\b<feeling>(?: \w+){0,4} <seizes>(?: \w+){0,2} (?:you\b|your (?:<body>|spine)\b)"
    r"|\b(?:<moves>|fills?|filled) you\b(?! (?:a|in)\b)|\b(?:in|inside|of) you (?:<reacts>|wants?|<judges>)\b"
    # Something makes the player feel, think or do.
    r"|\b(?:makes?|made|making|leaves?|left|leaving|has|had) you (?:\w+ly )?"
    r"(?:(?:\w+ ){0,2}<feeling>|<emotes>|<judges>|<emotes>e?ing)\b"
    r"|\b<drives> you (?:to (?:<judges>|<emotes>|<says>)\b|into \w+ing)"
    # An opinion is given as theirs.
    r"|\b(?:strikes?|struck) you (?:as|that)\b|\b(?:occurs?|occurred|dawn(?:s|ed)?|seem(?:s|ed)|clear) (?:to|on) you\b"
    r"|\b(?:gut|instincts?|something) (?:tells?|told) you\b|\b(?:to|in) your (?:<feeling>|<opinion>)\b"
    r"|^\W*your (?:\w+ )?(?:<opinion>|<feeling>) (?:is|was|\w+s|\w+ed)\b|\bit (?:is|was) you who\b"
)
_OWN_VOICE = _(
    rf"{SPEECH}\s*(?:<says> you|(?:comes?|came|is) your)\b|\bhear yourself\b|\b(?:out of|from) you[:,]\s*{SPEECH}"
    rf"|{_OPENS}your (?:\w+ )?(?:voice|words|answer|reply)\b(?: (?:is|comes?|came)\b|.*{SPEECH})"
)
_KINDS: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    ("speech", _(r"<says>\b")),
    ("judgement", _(r"<judges>\b")),
    ("feeling", _(r"(?:<emotes>|feel|felt)\b|.*\b<feeling>\b")),
)


def breach(text: str) -> Breach | None:
    """Where an English sentence acts for the player, if it does. `text` is folded and masked."""
    end = supposed.start() if (supposed := _SUPPOSING.search(text)) else len(text)
    if found := _FELT.search(text, 0, end):
        return Breach("feeling", found.start())
    if found := _OWN_VOICE.search(text, 0, end):
        return Breach("speech", found.start())
    at = 0
    while found := _SUBJECT.search(text, at, end):
        at = found.end(1)
        verb = _ADVERBS.sub("", _PARTNER.sub("", found[2]))
        # The rest of a longer name would pass for a verb, so after a partner only a known one counts.
        if _PARTNER.match(found[2]) and not _PARTNERS_VERB.match(verb):
            continue
        if kind := _judge(verb):
            return Breach(kind, found.start(1))
    return None


def _judge(verb: str) -> Kind | None:
    """The kind of breach that a verb makes, if any. `verb` is what follows "you", to the end of its clause."""
    own = re.split(r"\byou\b", verb)[0]
    if _CANNOT_HELP.match(verb):
        return "feeling"
    if may := _MAY.match(verb):
        rest = _ADVERBS.sub("", verb[may.end() :])
        return _judge(rest) if re.match("feel|sense", rest) else None
    if being := _IS.match(verb):
        near = " ".join(re.split(r",| (?:that|when|as|while|in (?:his|her|the)) ", being[1])[0].split()[:7])
        if re.match("have|had|'ve", verb) and _DONE.match(near) and not _ALLOWED.match(verb):
            return "action"
        if _INNER.search(near) or (re.match("fe(?:el|lt)", verb) and not _SENSED.search(near)):
            return "feeling"
        return "action" if _DOING.match(near) or _GOES_ON.search(own) else None
    if _ALLOWED.match(verb):
        return "action" if _GOES_ON.search(own) else None
    known = next((kind for kind, pattern in _KINDS if pattern.match(verb)), None)
    return None if _NOT_A_VERB.match(verb) and not _KINDS[0][1].match(verb) else known or "action"
