"""Who is an adult, and who is a pupil. Anyone who is not known to be an adult is a minor."""

import re

from tallytale.worlds.campus.state import PLAYER, Campus

ADULT = re.compile(
    r"\b(?:mrs?|ms|miss|dr|teacher|coach|principal|nurse|uncle|grand[pm]a|aunt\w*|m[uo]m|dad|mother|father)\b"
    r"|^(?:mama|papa|baba|oga|madame?|sir|alhaj[ia]|pastor|imam|engineer|prof(?:essor)?|doctor|officer|señora?) \w"
    r"|师傅$|医生$|大[爷娘]$|婆婆$|[伯婶]$"
    r"|老[师師板闆]|校[长長医]|主任|教[练練]|店[长長]|先生|女士|阿姨|叔|爷爷|奶奶|[妈媽爸]|[父母][亲親]",
    re.I,
)
_PUPIL = re.compile(
    r"\b(?:(?:class|school|desk)mate|pupil|student|prefect|senior|junior)\b"
    r"|\b(?:(?:first|second|third|final)[- ]year|year \d+)\b"
    r"|同[学學班桌]|[学學][生长長姐弟妹]|年[级級]|高[一二三]|[班社部][长長]|社[员員]",
    re.I,
)
_ELSEWHERE = re.compile(
    r"\b(?:former|retired|citizen|university|college|primary|(?:an)?other school|rival)\b"
    r"|外校|[邻别]校|[大小][学學]|毕业",
    re.I,
)
_SOMEONE_ELSES = re.compile(
    r"['’]s (?:son|daughter|nephew|niece|grand|kid|child|pet)|的?(?:[儿侄孙]子|[孙侄]女|女儿|孩子)"
)
_A_LIVING = re.compile(
    r"(?:[\w-]+ ){0,3}(?:owner|trader|shopkeeper|stallholder|cook|doctor|driver|landl(?:ord|ady)|caretaker|mechanic"
    r"|tailor|guard|gateman|watchman|widow(?:er)?|(?:wo)?man)\b(?!['’]s)|owns [^,.;]*\b(?:shop|kiosk|stall|store)\b"
    r"|[^，。,]*(?:[店摊]主|医生|司机|门卫|厨师|房东|保安|护士)(?:[，。,]|$)",
    re.I,
)
_YOUNG = re.compile(
    r"\b(?:son|daughter|nephew|niece|boy|girl|kid|child|apprentice|young|teen\w*|class|team|club|point|best|wants?)\b"
    r"|[想小]|少[年女]",
    re.I,
)
_AT_SCHOOL = {"classmate", "clubMember", "senior", "junior"}


def is_adult(game: Campus, key: str) -> bool:
    """Whether someone is an adult. The cast's ages are known; for anyone else, the story or their name must say so."""
    if (npc := game.npcs.get(key)) is None:
        return False
    person = game.content.cast.get(npc.id)
    return person.adult if person else npc.adult or bool(ADULT.search(key))


def is_pupil(game: Campus, key: str) -> bool:
    """Whether someone goes to the player's school. A tie or a club there shows that a minor does."""
    if is_adult(game, key) or game.is_animal(key):
        return False
    if (person := game.person(key)) and not person.outsider:
        return True
    ties = {*game.bond(key, PLAYER).groups, *game.bond(PLAYER, key).groups}
    class_chat = game.phone.chats.get(f"#{game.content.start.group.id}")
    circles = (class_chat.members if class_chat else (), *(club.members for club in game.clubs.values()))
    return bool(ties & _AT_SCHOOL) or any(key in members for members in circles)


def age_in(role: str) -> str:
    """`adult` or `pupil` if a role plainly says so, and otherwise nothing."""
    if _PUPIL.search(role):
        return "" if _ELSEWHERE.search(role) else "pupil"
    return "adult" if has_a_living(role) or (ADULT.search(role) and not _SOMEONE_ELSES.search(role)) else ""


def has_a_living(words: str) -> bool:
    """Whether a description opens with a grown-up's trade, and has no sign of youth."""
    return bool(_A_LIVING.match(words)) and not (_YOUNG.search(words) or _PUPIL.search(words))
