"""Finds a breach in a Chinese sentence, clause by clause.

Where 你 is a clause's subject, its verb must be one of the few that are allowed: perception, possibility, position.
"""

import re

from tallytale.worlds.novel.guard.lexicon import Breach, Kind, Lexicon
from tallytale.worlds.novel.guard.quotes import SPEECH

_ = Lexicon("zh")
_CLAUSE = re.compile(rf"[^,;:。!?—…\n()*{SPEECH}]+")
_SUPPOSING = _("^<link>?<supposing>|^你<adverb>?(?:若|如果|要是|只要|一旦|倘若)|的话$")
_SUBJECT = _(
    "(?:(?:<link>|.{1,8}<when>){0,2}|.{1,12}(?=你(?:便|不由|不禁|忍不住|连忙|终于|只好|只得)))你(?:们俩?|二人|两人|自己)?(.+)"
)
_WITH_ANOTHER = _("^<link>?[^你看望对向给把着]{1,5}[和与同]你<together>")
_PARTNER = _("^[和与跟同].{1,6}?(?=都|<may>|<perceive>)")
_OWNER = _("<beside>|的|.{0,3}<beside_thing>|[和与跟].{1,6}之间")
_RELATIVE = _("<earlier>.*的|<earlier>|[^了着的]{1,3}[来下过到好出]的|[^真].?着?的(?!确)")
_ADVERBS = _("<adverb>{0,4}")
_ALLOWED = _(
    "<perceive>|<may>|<state>|(?:<from>.{1,14}?|抬眼|一眼|低头|抬头)<adverb>*(?:<perceive>|<may>)|在.*(?<![坐停蹲跪躺放])<where>$"
    "|在[^了着进出回到向往上下扫找搜查逛搭拆]{1,7}<place>$"
)
_MAY = _("<may>")
_SENSING = _("感到|感觉|感受|觉出|发现自己|发觉自己")
_GOES_ON = _("<link>?(?:<goes_on>|<adverb>*(?:一[阵股时]|又)?<feeling>)")
_FEELING = _("<feeling>")
_ENABLED = "(?!<perceive>|<may>|得以|难以|[看听睁站的去把先等带坐进过])"
_FELT = _(
    # The mind or the body reacts.
    "你的?<mind>(?!事|思|的)|^<link>?你的?<body>(?![被上里中边旁]?[被有还是])[^的]{0,8}<reacts>"
    "|[从自]你的?(?:[口嘴喉][中里间]|唇[间边]|眼[中里角眶])"
    # A feeling is the subject.
    "|<feeling>.{0,12}<seizes>.{0,4}(?:你|心头)|<feeling>.{0,4}[在从自顺沿]着?你|你的<feeling>"
    # Something makes the player feel, think or do.
    "|[得把]你.{0,4}(?:<feeling>|<reacts>)|[吓惊气急逼激痛疼乐]得你"
    "|<causes>你<adverb>*(?:<feeling>|<judges>|<involuntary>)"
    "|<causes>你<adverb>*(?:感到|生出|产生|有些|有点|一阵|的?<body>).{0,6}(?:<feeling>|<reacts>)"
    f"|(?:(?<![命下指])[令使]|^<link>?[这那][^让]{{0,12}}让)你{_ENABLED}"
    # An opinion is given as theirs.
    "|直觉告诉你|在你看来|[依以照]你[之看的]|^你的(?:结论|判断|看法|决定|猜测)|你(?:可以|能够?|敢)(?:肯定|确定|断定)"
)
_WOUND = _("<link>?你的?<limb>[上里]?(?:的伤口?)?<adverb>{0,2}(?:在|一阵|隐隐)?<hurt>(?!.*(?:<feeling>|你))")
_OWN_VOICE = _("^<link>?你的声音|听[见到]自己")
_KINDS: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    ("feeling", _FEELING),
    ("judgement", _("<judges>")),
    ("speech", _("<says>")),
)


def breach(text: str) -> Breach | None:
    """Where a Chinese sentence acts for the player, if it does. `text` is folded and masked."""
    running = False
    for found in _CLAUSE.finditer(text):
        clause = "".join(found[0].split())
        if _SUPPOSING.search(clause):
            # All that hangs on a supposition is a possibility.
            return None
        if _WOUND.match(clause):
            running = True
            continue
        if _FELT.search(clause):
            return Breach("feeling", found.start())
        if _OWN_VOICE.search(clause) and SPEECH in text:
            return Breach("speech", found.start())
        subject = _SUBJECT.fullmatch(_WITH_ANOTHER.sub("你", clause))
        if subject and not _OWNER.match(subject[1]) and not _is_relative(subject[1]):
            if text[found.end() :].startswith("?"):
                return None
            verb = _ADVERBS.sub("", _PARTNER.sub("", subject[1]), count=1)
            if verb and not (_ALLOWED.match(subject[1]) or _ALLOWED.match(verb)):
                return Breach(_kind(verb, text), found.start())
            if _SENSING.search(verb) and (_FEELING.search(verb) or re.search("自己(?:在|竟|已|正|不)", verb)):
                return Breach("feeling", found.start())
            running = not _MAY.match(verb)
        elif running and _GOES_ON.match(clause):
            return Breach(_kind(clause, text), found.start())
        elif re.match("[他她它]", clause):
            running = False
    return None


def _is_relative(rest: str) -> bool:
    """Whether it is a relative clause, as in 你昨天见过的人, which tells of something already done."""
    return bool(_RELATIVE.match(rest)) and not _ADVERBS.sub("", rest, count=1).startswith("的")


def _kind(verb: str, sentence: str) -> Kind:
    found: Kind = next((kind for kind, pattern in _KINDS if pattern.search(verb)), "action")
    return "speech" if found == "action" and sentence.endswith(SPEECH) and ":" in sentence else found
