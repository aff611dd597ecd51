"""Who is in the scene with the player. People stay where they are unless they are brought along."""

import re
from collections.abc import Collection
from datetime import datetime, timedelta

from tallytale import Turn, fold_text, mentioned
from tallytale.worlds.campus import almanac, homes, picks, schedule, workplaces
from tallytale.worlds.campus.ages import is_pupil
from tallytale.worlds.campus.newcomers import name_pattern, record
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import AWAY, Campus, Chat, Errand

_MOST_READ, _ONE_SCENE = 2000, timedelta(hours=1)
_LAST_TEXTS, _A_GATHERING = 12, 5
_EMPTIED = re.compile(
    r"\b(?:deserted|empties|emptied|to yoursel(?:f|ves)|(?:nobody|no one) else"
    r"|everyone (?:else )?(?:has|is) (?:gone|left))\b"
    r"|走[空光]了|空无一人|只剩下?你|没有别人|人都[走散]"
)
_GO_EN, _GO_ZH = r"(?:go|walk|head|run|ride|hurry|stroll|leave|return|set off)", "[去走回跑到出逛]"
_WORD = r"(?: (?!(?:and|then|to \w+ with|\w+ing)\b)[\w']+)"
SPEECH = re.compile(r"“[^”]*”|\"[^\"]*\"|「[^」]*」|(?<!\w)['‘].*?['’](?!\w)")
_FROM_AFAR = re.compile(
    r"\b(?:on the (?:phone|line|radio|screen)|texts?|rings?|letter|photo\w*|video|voice note|remember\w*|dream\w*)\b"
    r"|电话|短信|消息|语音|视频|照片|信[上里中]|想起|记得|梦"
)
# ◆ is the subject of a clause, and does something now.
_ACTS = re.compile(
    r"(?:^|[.,;:!?。，；：！？—]|\b(?:and|but|then|when|while|as|says|asks|calls)) ?(?:the )?◆"
    r"(?!['’]s|[的是曾住家]|以前|从前|,? (?:is|was|has|had|lives|used|would|will|always|never|once|who)\b)"
)
# ◆ is the one who says the speech ◈.
_SAY = r"(?:says|asks|calls|answers|replies|adds|whispers|mutters|shouts)\b"
_SPEAKS = re.compile(rf"◈ ?(?:{_SAY} ◆(?!['’]s)|◆ {_SAY}|◆[说问喊答])|◆(?: {_SAY}|[说问喊答]道?)[,:，：] ?◈")
_GOES = re.compile(r"\b(?:leaves|goes|gone|off|away|writes|phone|messages?)\b|走了|[走跑离]开|走远|出去|手机|群里")
_GONE_OUT = re.compile(
    r"◆(?:['’]s)?(?: \w+){0,3} (?:(?:gone|goes|went|heads) (?:out|off|to work)|(?:left|leaves) for|at work|is out)\b"
    r"|◆[^，,]{0,8}(?:出门|出去了|上班去|去上班|不在家)"
)
# In these patterns ◆ stands for the person's name, and ◇ for anyone else's.
_OTHERS = r"(?:◇(?:,| and|, and) )*"
_ALL_GO = re.compile(rf"\b(?:we|let's)(?: all)? {_GO_EN}\b|[我咱]们(?:一起|一块儿?)?{_GO_ZH}")
_COMES_ALONG = re.compile(
    rf"\b{_GO_EN}{_WORD}{{0,6}} with {_OTHERS}◆"
    rf"|\b(?:take|walk|drag|lead) {_OTHERS}◆(?:,? (?:and )?◇)* (?:to|home|back)\b"
    rf"|\bbring {_OTHERS}◆(?! (?:an?|the|some)\b)|◆(?:, ◇)* and i {_GO_EN}\b"
    rf"|[和跟同带陪拉送叫][着上]?(?:◇[、和跟])*◆(?:[、和跟]◇)*(?:一起|一块儿?|一同)?{_GO_ZH}"
)


def join(game: Campus, name: str) -> None:
    npc, place = game.npcs[name], game.player.location
    npc.is_alive, npc.location = True, place
    if npc.errand and (npc.errand.place != place or npc.errand.lingers):
        npc.errand = None
    if npc.met_at is None and npc.id not in game.content.cast:
        npc.met_at = place


def members(game: Campus) -> list[str]:
    return [name for name, npc in game.npcs.items() if npc.is_alive]


def is_sent(game: Campus, turn: Turn, name: str) -> bool:
    """Whether this reply has given someone an errand."""
    errand, before = game.npcs[name].errand, turn.began.npcs.get(name)
    return bool(errand and not errand.lingers and (not before or errand != before.errand))


def leave(game: Campus, but: Collection[str] = ()) -> None:
    """End the scene. Those who were in it stay where they are for a while, unless a bell has just gone."""
    periods = {almanac.period(game.content, game.time - timedelta(minutes=ago)) for ago in (0, 1)}
    lingers = len(periods) == 1 or game.content.places[game.player.location].town
    for name, npc in game.npcs.items():
        if npc.is_alive and name not in but:
            npc.is_alive = False
            if lingers and not npc.errand:
                npc.errand = Errand(place=game.player.location, until=schedule.lingers_until(game, name), lingers=True)


def gather_class(game: Campus, turn: Turn, *, whole_school: bool = False) -> list[str]:
    """Have the player's class be at this place until the hour is out, but for those on an errand. Returns who is due.

    The staff come too if it is the whole school, or a gathering in the grounds that is no lesson.
    """
    content, place = game.content, game.player.location
    due = [name for name in game.npcs if is_pupil(game, name)] if whole_school else schedule.classmates(game)
    in_the_grounds = not content.places[place].town and place != content.classroom
    if whole_school or (in_the_grounds and not almanac.lesson(content, game.time)):
        due += [name for name in game.npcs if workplaces.is_staff(game, name)]
    for name in due:
        npc = game.npcs[name]
        is_busy = npc.errand and npc.errand.until > game.time and not npc.errand.lingers
        if not (npc.is_alive or is_busy):
            npc.errand = Errand(place=place, until=_next_hour(game), lingers=True)
            CampusScratch.of(turn).gathered += (name,)
    return due


def gather_round(game: Campus, turn: Turn) -> None:
    """Bring into a large scene all who are at its place, but for those whom the reply has sent off."""
    if len(members(game)) >= _A_GATHERING:
        schedule.settle(game, turn)
        for name in schedule.here(game):
            if name not in CampusScratch.of(turn).sent_off and not game.is_animal(name):
                join(game, name)


def move(game: Campus, place: str, along: Collection[str] = ()) -> None:
    """Put the player somewhere, with those who come `along`."""
    if place != game.player.location:
        leave(game, along)
        if workplaces.is_far(game, game.player.location) and not workplaces.is_far(game, place):
            _break_up_the_trip(game)
        game.player.location = place
        for name in along:
            join(game, name)


def _break_up_the_trip(game: Campus) -> None:
    """Have the pupils whom the player leaves at a far place be on their way, since the story has not said who stays."""
    place, content = game.player.location, game.content
    back = game.time + timedelta(minutes=content.walks_from(content.classroom)[place]) + _ONE_SCENE
    for name, npc in game.npcs.items():
        is_visiting = is_pupil(game, name) and homes.home_of(game, name) != place
        if is_visiting and npc.errand and npc.errand.lingers and workplaces.is_far(game, npc.errand.place):
            npc.errand = Errand(place=AWAY, until=min(back, npc.errand.until), lingers=True)


def send_off(game: Campus, turn: Turn, name: str, *, is_gone: bool = False) -> None:
    """Have someone be out of the player's sight, unless a lesson, a festival, their shop or their home keeps them here.

    They are nearby, or away if the story shows that they have gone. No other place is made up for them.
    """
    npc, place, content = game.npcs[name], game.player.location, game.content
    was_here, npc.is_alive = npc.is_alive or npc.location == place, False
    CampusScratch.of(turn).sent_off += (name,)
    if npc.errand and npc.errand.place != place and npc.errand.until > game.time:
        return
    told = npc.errand.until if npc.errand and npc.errand.place == place else game.time
    npc.errand = None
    # Whoever was in the last step is still about, though their routine would have them elsewhere by now.
    stays_on = (name, game.time) in CampusScratch.of(turn).meetings and place not in schedule.whereabouts(game, name)
    if not was_here or (_belongs_here(game, name) and not stays_on):
        return
    until = max(schedule.lingers_until(game, name), told)
    if sent_to := dict(CampusScratch.of(turn).sent_to).get(name):
        npc.errand = Errand(place=sent_to, until=_next_hour(game), lingers=True)
    elif is_gone and not workplaces.is_far(game, place):
        npc.errand = Errand(place=AWAY, until=_next_hour(game), lingers=True)
    elif place != content.home or almanac.period(content, game.time) != "night":
        npc.errand = Errand(place=place, until=until, lingers=True, unseen=True)


def _belongs_here(game: Campus, name: str) -> bool:
    place, content = game.player.location, game.content
    if (festival := almanac.festival(content, game.time)) and festival.place and schedule.keeps_festivals(game, name):
        return festival.place == place
    if place == content.home:
        return homes.home_of(game, name) == place
    if workplaces.post_of(game, name) == place:
        return bool(game.is_animal(name) or content.goods(place)) and place in schedule.whereabouts(game, name)
    return almanac.period(content, game.time) in schedule.FIXED and set(schedule.whereabouts(game, name)) == {place}


def clear(game: Campus, turn: Turn, story: str) -> None:
    """Send off those whom only their schedule puts here, if they have texted or the story empties the place."""
    is_empty = _EMPTIED.search(fold_text(" ".join(list(filter(None, story.splitlines()))[-2:])))
    named = {each.key for each in mentioned(picks.npcs(game), story)}
    texted = {
        message.sender
        for key, chat in game.phone.chats.items()
        for message in chat.messages[-_LAST_TEXTS:]
        if message.number >= turn.began.phone.chats.get(key, Chat()).next_number
    }
    met = {*dict(CampusScratch.of(turn).meetings), *CampusScratch.of(turn).gathered}
    for name in schedule.here(game):
        if not game.npcs[name].is_alive and (name in texted - met or (is_empty and name not in named)):
            send_off(game, turn, name, is_gone=True)
    schedule.settle(game, turn)


def keep_to_the_roll(game: Campus, turn: Turn) -> None:
    """Put out of sight those who only linger here or keep a timetable, if the reply has listed who is there."""
    scratch = CampusScratch.of(turn)
    if not scratch.has_roll:
        return
    for name in schedule.here(game):
        npc = game.npcs[name]
        is_sent_here = npc.errand and not npc.errand.lingers
        if not (npc.is_alive or is_sent_here or name in scratch.gathered or game.is_animal(name)):
            send_off(game, turn, name, is_gone=was_left_elsewhere(game, turn, name))
    schedule.settle(game, turn)


def was_left_elsewhere(game: Campus, turn: Turn, name: str) -> bool:
    """Whether someone lingered at another place as the turn began, and has had no part in it."""
    errand = turn.began.npcs[name].errand if name in turn.began.npcs else None
    is_met = name in dict(CampusScratch.of(turn).meetings)
    return bool(errand and errand.lingers and errand.place != game.player.location and not is_met)


def let_out(game: Campus, story: str) -> None:
    """Have those of the household be away whom a story that ends at home last shows going out."""
    home, sentences = game.content.home, re.split(r"(?<!\bMr)(?<!\bMs)(?<!\bMrs)[.!?。！？\n]", SPEECH.sub("", story))
    for person in picks.npcs(game) if game.player.location == home else ():
        npc = game.npcs[person.key]
        if npc.location == home and not npc.is_alive:
            name = rf"{name_pattern(game, person)}|\b{re.escape(fold_text(person.key.split()[-1]))}\b"
            lines = [re.sub(name, "◆", fold_text(each)) for each in sentences]
            if _GONE_OUT.search(next((line for line in reversed(lines) if "◆" in line), "")):
                npc.location, npc.errand = AWAY, Errand(place=AWAY, until=_next_hour(game) + _ONE_SCENE)


def notice(game: Campus, turn: Turn, story: str) -> None:
    """Bring into the scene those at the place whom the story names, unless the reply has them gone.

    Of a story that has moved on from where it began, only the last paragraph counts.
    """
    before: Campus = turn.began
    has_moved = game.player.location != before.player.location
    if has_moved or game.time - before.time > _ONE_SCENE:
        story = story.strip().rpartition("\n")[2]
    gone = {*CampusScratch.of(turn).sent_off, *(name for name, npc in before.npcs.items() if npc.is_alive)}
    for person in [] if CampusScratch.of(turn).has_roll else mentioned(picks.npcs(game), story):
        if person.key not in gone and person.key in schedule.here(game) and not game.npcs[person.key].errand:
            join(game, person.key)
    for name in [name for name in game.npcs if name not in before.npcs and name not in gone]:
        if has_walked_in(game, turn, name, story):
            join(game, name)
    for person in mentioned(picks.npcs(game), story):
        has_left = person.key in (gone if has_moved else CampusScratch.of(turn).sent_off)
        if not has_left and _has_the_last_word(game, turn, person, story):
            join(game, person.key)


def _has_the_last_word(game: Campus, turn: Turn, person: picks.Entry, story: str) -> bool:
    """Whether someone whom the reply puts nowhere speaks face to face in its last paragraph, and stays."""
    scratch, errand = CampusScratch.of(turn), game.npcs[person.key].errand
    is_sent_away = errand and errand.place != game.player.location and is_sent(game, turn, person.key)
    if scratch.ends_alone or is_sent_away or person.key in dict(scratch.meetings):
        return False
    return speaks_last(game, person, story)


def speaks_last(game: Campus, person: picks.Entry, story: str) -> bool:
    """Whether someone speaks face to face in a story's last paragraph, in which nobody goes."""
    line = fold_text(SPEECH.sub("◈", story.strip().rpartition("\n")[2]))
    line = re.sub(name_pattern(game, person), "◆", line)
    return bool(_SPEAKS.search(line)) and not _GOES.search(line) and not _FROM_AFAR.search(fold_text(story))


def has_walked_in(game: Campus, turn: Turn, name: str, story: str) -> bool:
    """Whether a newcomer whom the reply puts nowhere speaks or acts in its narration, and is not just spoken of."""
    scratch = CampusScratch.of(turn)
    if scratch.ends_alone or game.npcs[name].errand or name in dict(scratch.meetings) or name in game.phone.chats:
        return False
    lines = (fold_text(SPEECH.sub(".", line)).replace(fold_text(name), "◆") for line in story.splitlines())
    return any(_ACTS.search(line) and not _FROM_AFAR.search(line) for line in lines)


def take_in(game: Campus, turn: Turn, name: str) -> None:
    """Let an animal of the story's live at the player's home, if that is where it is with them."""
    is_the_storys = game.is_animal(name) and game.npcs[name].id not in game.content.cast
    if is_the_storys and game.player.location == game.content.home:
        record(game, turn, name, workplace=game.content.home)


def brought_along(game: Campus, turn: Turn) -> list[str]:
    """Those here whom the player's words take with them, as "I walk home with Ann" does."""
    words, people = fold_text(turn.words[:_MOST_READ]).replace("’", "'"), picks.npcs(game)
    names = {fold_text(name): each.key for each in people for name in (each.name.en, each.name.zh, *each.aliases)}
    anyone = re.compile("|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True))) or "(?!)")

    def comes(key: str) -> bool:
        marked = anyone.sub(lambda found: "◆" if names[found[0]] == key else "◇", words)
        return bool(_COMES_ALONG.search(marked) or (game.npcs[key].is_alive and _ALL_GO.search(words)))

    return [key for key in schedule.here(game) if comes(key)]


def _next_hour(game: Campus) -> datetime:
    return game.time.replace(minute=0) + timedelta(hours=1)
