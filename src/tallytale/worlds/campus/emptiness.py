"""A place that the story calls empty is empty, whatever the timetable says."""

import re
from datetime import timedelta

from tallytale import Turn, fold_text, mentioned, sentences
from tallytale.worlds.campus import picks, scene, schedule
from tallytale.worlds.campus.newcomers import name_pattern
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import AWAY, Campus, Errand

_HOUR, _MOST_READ = timedelta(hours=1), 2000
_ANY_ROOM = r"\b(?:room|place)\b|房间|屋[子里]|这里"
_A_CLASSROOM, _A_HOME = r"\bclassroom\b|教室", r"\b(?:house|flat|apartment)\b|家里"
# ◆ stands for the player's place.
_EMPTY = re.compile(
    r"◆(?:['’]s| is| was| stands| lies| sits|,)?(?: (?:still|now|quite|completely|totally|\w+ and))? "
    r"(?:empty|deserted)\b"
    r"|(?<!half-)(?<!half )(?<!almost )(?<!nearly )\b(?:empty|deserted),? (?:\w+ )?◆"
    r"|◆ (?:all )?to yoursel(?:f|ves)\b"
    r"|\b(?:nobody|no one|not a soul)(?: else)?(?: is| was|['’]s)? "
    r"(?:(?:here|there|around|about|home)(?: yet)?[.,;]|in the ◆[.,;])"
    r"|◆里?(?:还是|却|已经|还)?(?:空荡荡|空空|是空的|空了|没有?人[，。影]|一个人[都也]没有|只[有剩]下?你)|空荡荡的◆|空无一人"
)
_FILLS = re.compile(
    r"\b(?:fills?|filled|filling|(?:file|pour|troop|trickle|drift|stream|come)s? (?:back )?in(?:to)?"
    r"|(?:lesson|class) (?:begin|start)s)\b"
    r"|陆续|[涌坐挤][进满]|开始上课"
)


def clear_the_room(game: Campus, turn: Turn, story: str) -> None:
    """Have those whom only their routine puts at the player's place be away for the hour, if it ends up empty.

    Whoever the story then names stays, and so do a shop's keeper and an animal.
    """
    place, scratch = game.player.location, CampusScratch.of(turn)
    if scratch.gathered or (rest := _since_it_was_empty(game, turn, story)) is None:
        return
    until = game.time.replace(minute=0) + _HOUR
    for person in picks.npcs(game):
        npc, is_at_home = game.npcs[person.key], place == game.content.home
        has_a_routine = schedule.keeps_festivals(game, person.key) or (is_at_home and not game.is_animal(person.key))
        if npc.location != place or npc.is_alive or not has_a_routine or scene.is_sent(game, turn, person.key):
            continue
        if not re.search(name_pattern(game, person) + "(?!['’]s|的)", rest):
            npc.location, npc.errand = AWAY, Errand(place=AWAY, until=until, lingers=True)
            scratch.sent_off += (person.key,)


def _since_it_was_empty(game: Campus, turn: Turn, story: str) -> str | None:
    """The folded narration from the sentence that last calls this place empty, or None if none does or it fills."""
    content, place = game.content, game.content.places[game.player.location]
    paragraphs = list(filter(str.strip, story.splitlines()))
    if game.time - turn.began.time > _HOUR:
        paragraphs = paragraphs[-1:]
    elif place.id != turn.began.player.location:
        paragraphs = paragraphs[-2:]
    lines = sentences(fold_text(scene.SPEECH.sub("", "\n".join(paragraphs)[-_MOST_READ:])))
    names = sorted({fold_text(each) for each in (place.name.en, place.name.zh, *place.aliases) if each}, key=len)
    kinds = {content.classroom: [_A_CLASSROOM], content.home: [_A_HOME]}.get(place.id, [])
    own = re.compile("|".join((*map(re.escape, reversed(names)), *kinds)))
    others = [each for each in content.places.values() if each is not place]
    for number in reversed(range(len(lines))):
        line = own.sub("◆", lines[number])
        if mentioned(others, line) and "◆" not in line:
            continue
        if found := _EMPTY.search(line if mentioned(others, line) else re.sub(_ANY_ROOM, "◆", line)):
            after = found.string[found.end() :] + "".join(lines[number + 1 :])
            return None if _FILLS.search(after) else "".join(lines[number:])
    return None
