"""Where a told turn leaves those who are not with the player, if its report does not say."""

import re
from datetime import timedelta

from tallytale import Turn, fold_text, mentioned
from tallytale.worlds.campus import almanac, picks, scene, schedule, workplaces
from tallytale.worlds.campus.content.rows import Place
from tallytale.worlds.campus.newcomers import name_pattern
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import AWAY, OWN_HOME, Campus, Errand
from tallytale.worlds.campus.words import tr

_A_WHILE = timedelta(hours=1)
_MOVES = r"(?:go|goes|head|walk|run|runn|hurry|hurries|pass|cycle|cycling|ride|riding|set|sett|trudge)(?:s|es|ing)?"
# ◆ stands for the person's name. The first group of each language is a bearing, which need not be on the map.
_HEADING = re.compile(
    rf"◆(?: is)? {_MOVES}(?: (?:by|past|off|away|out|back|up|down|over))* (?:(towards?|(?<=off )for)|to|for) "
    r"(?:the )?(?P<en>.+)"
    r"|◆[^，,你]{0,8}?(?:([往朝])(?=[^，,]{2,10}[走跑去])|去了|回了)(?P<zh>.+)"
)
# A sentence opens by saying where ◆ is now.
_IS_AT = re.compile(
    r"(?:^|[.!?。！？“\"「]) ?◆(?:(?:['’]s| is)(?: still| up| down| over| \w+ing)* (?:in|at|on) "
    r"(?:the )?([^.!?]+)(?:[.!]|$)"
    r"|(?:现在|这会儿)?[正还]?在([^。！？?!过了]+)(?:[。！!]|$))"
)


def place_newcomers(game: Campus, turn: Turn, story: str) -> None:
    """Leave those whom the story has just brought on, and puts nowhere, at the step's place where it shows them."""
    visited = [game.content.places.get(key) for key in dict.fromkeys(CampusScratch.of(turn).visited)]
    route = [place for place in visited if place]
    for name, npc in game.npcs.items():
        if name in turn.began.npcs or npc.met_at or not scene.has_walked_in(game, turn, name, story):
            continue
        lines = re.split(r"(?<!\bMr)(?<!\bMs)(?<!\bMrs)[.!?。！？\n]", story)
        shown = mentioned(route, next((line for line in lines if fold_text(name) in fold_text(line)), ""))
        places = route if len(route) == 1 else shown
        if len(places) != 1 or places[0].home:
            continue
        npc.met_at = places[0].id
        if npc.met_at == game.player.location and workplaces.post_of(game, name) == game.content.home:
            npc.errand = Errand(place=npc.met_at, until=game.time + _A_WHILE, lingers=True, unseen=True)
        schedule.settle(game, turn)


def place_the_absent(game: Campus, turn: Turn, story: str) -> None:
    """Put those whom the reply sends nowhere at the place where its last paragraph says that they are."""
    ending = fold_text(story.strip().rpartition("\n")[2])
    for person in mentioned(picks.npcs(game), ending):
        npc, is_sent = game.npcs[person.key], scene.is_sent(game, turn, person.key)
        found = _IS_AT.search(re.sub(name_pattern(game, person), "◆", ending))
        if npc.is_alive or is_sent or not found:
            continue
        words = found[1] or found[2]
        places = mentioned(game.content.places.values(), words)
        is_free = not npc.errand and almanac.period(game.content, game.time) not in schedule.FIXED
        if not places and is_free and npc.location in game.content.places and npc.location != game.player.location:
            # The words may name a spot that the map lacks, which their routine would contradict.
            npc.location, npc.errand = AWAY, Errand(place=AWAY, until=game.time + _A_WHILE, lingers=True)
        for place in _opening(game, words):
            if not place.home and place.id != game.player.location:
                npc.location, npc.errand = place.id, Errand(place=place.id, until=game.time + _A_WHILE)


def follow_headings(game: Campus, turn: Turn, story: str) -> None:
    """Put those whom the last paragraph last shows going somewhere at that place, or on their way."""
    ending = scene.SPEECH.sub(".", story.strip().rpartition("\n")[2])
    for person in mentioned(picks.npcs(game), ending):
        npc, is_sent = game.npcs[person.key], scene.is_sent(game, turn, person.key)
        marked = re.sub(name_pattern(game, person), "◆", fold_text(ending))
        last = next((each for each in reversed(re.split(r"[.!?。！？;；]", marked)) if "◆" in each), "")
        if npc.is_alive or is_sent or not (found := _HEADING.search(last)):
            continue
        words = found["en"] or found["zh"]
        is_free = almanac.period(game.content, game.time) not in schedule.FIXED
        is_elsewhere = npc.location in game.content.places and npc.location != game.player.location
        if place := next(iter(_opening(game, words)), None):
            if not place.home and place.id != game.player.location:
                npc.location, npc.errand = place.id, Errand(place=place.id, until=game.time + _A_WHILE, lingers=True)
        elif (found[1] or found[3]) and is_free and is_elsewhere:
            npc.location, npc.errand = AWAY, Errand(place=AWAY, until=game.time + _A_WHILE, lingers=True)


def keep_company(game: Campus, turn: Turn) -> None:
    """Put each who stays with someone where that one is, for as long."""
    for name, other in CampusScratch.of(turn).keeping_company:
        if name == other or not {name, other} <= game.npcs.keys():
            continue
        npc, host = game.npcs[name], game.npcs[other]
        if host.is_alive:
            scene.join(game, name)
            continue
        if host.errand is None:
            host.errand = Errand(place=host.location, until=game.time + _A_WHILE, lingers=True)
        npc.is_alive, npc.location, npc.errand = False, host.location, host.errand.model_copy()
        if host.location == OWN_HOME:
            # Another's home that is not on the map must not read as their own.
            npc.location = npc.errand.place = AWAY
            npc.errand.name = tr("prompt.with_someone", name=picks.called(game, other)).to(turn.lang)


def _opening(game: Campus, words: str) -> list[Place]:
    """The places whose name the words begin with."""
    return [
        place
        for place in mentioned(game.content.places.values(), words)
        if words.startswith(tuple(fold_text(each) for each in (place.name.en, place.name.zh, *place.aliases) if each))
    ]
