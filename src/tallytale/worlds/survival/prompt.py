"""What the narrator, the bookkeeper and the author are told."""

from collections.abc import Iterator

from tallytale import Call, OwnStyle, Section, Text, Turn, mentioned
from tallytale.worlds.survival import author, lexicon
from tallytale.worlds.survival.inventions import making, people, things
from tallytale.worlds.survival.inventions.base import counted, summary
from tallytale.worlds.survival.lines import aims, cast, goods, here
from tallytale.worlds.survival.lines.parts import listed, named_first
from tallytale.worlds.survival.scratch import Stock, SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import (
    animals,
    camps,
    clock,
    effects,
    forms,
    happenings,
    items,
    rewards,
    stocks,
    wounds,
)
from tallytale.worlds.survival.systems.base import entries
from tallytale.worlds.survival.words import tr

_MOST_REMINDED, _MOST_SCENES, _MOST_STOCKS = 6, 2, 4
_ANIMAL = lexicon.pattern("prompt.animal")


def sections(game: Survival, call: Call, turn: Turn) -> Iterator[Section]:
    story = f"{turn.words}\n{turn.prose}"
    if call.role == "author":
        yield from _for_author(game, turn)
    elif call.role == "bookkeeper":
        yield from _for_bookkeeper(game, turn, story)
    else:
        yield from _for_compact_narrator(game, turn) if turn.compact else _for_narrator(game, turn, story)
        if turn.command:
            yield Section("outcome", _outcome(game, turn), "last")


def _for_author(game: Survival, turn: Turn) -> Iterator[Section]:
    yield from author.sections(game, turn)
    places = listed("places", (each.name for each in game.content.places.values()), 20)
    yield _scene(here.now(game), *cast.party(game), listed("捷徑或大型裝置", game.devices), places)


def _for_bookkeeper(game: Survival, turn: Turn, story: str) -> Iterator[Section]:
    yield Section("rules", tr("prompts.bookkeeper", drink=game.content.base.plain_drink.name))
    scratch, start = SurvivalScratch.of(turn), clock.now(game) - clock.spent(turn)
    began = tr(
        "prompt.timed" if scratch.time_told else "prompt.untimed",
        day=start // clock.DAY + 1,
        time=clock.time_of(start),
        place=game.content.shown(scratch.set_out_from or game.environment.place),
    )
    yield _scene(
        here.now(game),
        began,
        *cast.party(game),
        *goods.holdings(game, turn, story),
        *goods.works(game, turn, story),
        *aims.open_goals(game),
        listed("技能", game.skills, 8),
        *cast.thoughts_due(game, story),
        listed("天賦特性", named_first(game.talents, story), 4),
    )
    if not turn.compact:
        yield Section("check", Text.join((*_loose_ends(game, turn, story), tr("prompt.check")), "\n"), "last")


def _loose_ends(game: Survival, turn: Turn, story: str) -> Iterator[Text]:
    """Reminders of what the story has brought up and only the bookkeeper can place."""
    if unheld := things.unheld(game, turn, story)[:_MOST_REMINDED]:
        yield tr("prompt.unheld", things=Text.join(each.name for each in unheld))
    if shared := _in_several_stocks(game, turn, story):
        counts = (line for line, _ in shared)
        yield tr("prompt.whose", things=Text.join(counts, "; "), example=shared[0][1])
    new = making.WORKS.just_told(game, turn)
    waiting = dict(SurvivalScratch.of(turn).aims)
    if unbuilt := [*waiting, *(key for key in new if key not in (*game.devices, *game.projects))][:_MOST_REMINDED]:
        yield tr("prompt.unbuilt", things=Text.join(unbuilt))
    idle = (key for key in game.projects if key not in dict(SurvivalScratch.of(turn).staged))
    if worked_on := mentioned(entries(idle, game.content.works), story)[:_MOST_REMINDED]:
        yield tr("prompt.worked_on", things=Text.join(each.name for each in worked_on))
    if SurvivalScratch.of(turn).set_out_from and (others := cast.may_come_along(game, turn, story)):
        yield tr("prompt.led", names=Text.join(others[:_MOST_REMINDED]))
    if vehicles := forms.in_question(game, turn)[:_MOST_REMINDED]:
        yield tr("prompt.vehicles", things=Text.join(vehicles))
    told = (each.id for each in mentioned(entries(game.devices), story) if making.WORKS.own(game, each.id))
    if altered := [key for key in told if game.devices[key].function and key not in vehicles][:_MOST_REMINDED]:
        yield tr("prompt.altered", things=Text.join(altered))
    if away := cast.elsewhere(game, story):
        yield tr("prompt.elsewhere", names=Text.join(away[:_MOST_REMINDED]))
    if clock.spent(turn) > clock.DAY / 2:
        yield tr("prompt.long_span", hours=clock.spent(turn) // 60)
    if game.status.illness or any(map(wounds.wounds_of, game.party)) or wounds.is_fever_due(game):
        yield tr("prompt.ailing")
    if mentioned(entries(game.companions), story):
        yield tr("prompt.their_skills")
    if game.trackers.promises:
        yield tr("prompt.old_promises")
    if game.trackers.facts:
        yield tr("prompt.old_facts")
    if new_people := people.PEOPLE.just_told(game, turn):
        yield tr("prompt.strangers", names=Text.join(new_people[:_MOST_REMINDED]))
    seen = (each for each in _ANIMAL.findall(story) if not animals.stray_of(game, each))
    if animal := next((each for each in seen if not animals.is_anyones(game, each)), None):
        yield tr("prompt.animal", kind=animal)
    if game.system.prizes:
        yield tr("prompt.prizes_booked", things=Text.join(game.system.prizes))
    for each in mentioned(entries(game.companions), story)[:_MOST_SCENES]:
        if scene := rewards.scene_at_hand(game, turn, each.id):
            yield tr("prompt.was_it_played", name=each.id, scene=scene.text[:200])


def _in_store(game: Survival, turn: Turn) -> Iterator[Text]:
    """What the rules have for the narrator to weave in: new prizes, and what a search would turn up."""
    if parts := wounds.turning_bad(game):
        yield tr("prompt.turning_bad", parts=Text.join(parts))
    if wounds.is_fever_due(game):
        yield tr("prompt.fever_due")
    if game.system.prizes:
        yield tr("prompt.prizes", counter=game.content.start.counter, things=Text.join(game.system.prizes))
    for key, (place, encounter) in happenings.within_reach(game, turn).items():
        text = summary(encounter.text, counted(game, encounter.gives))
        yield tr("prompt.encounter", place=place.name, text=text, id=key)


def _in_several_stocks(game: Survival, turn: Turn, story: str) -> list[tuple[Text, Text]]:
    """Each food or material that is in several stocks nearby: its counts, and how to name the last of them."""
    near = stocks.near(game, turn, Stock("bag", ""))
    names = dict.fromkeys(items.written(game, name, turn) for each in near for name in stocks.names_in(game, each))
    named = {each.id for each in mentioned(entries(names, game.content.items), story)}
    found = []
    for name in sorted(names, key=lambda each: each not in named):
        row = game.content.items.called(name)
        held = [(_called(game, each), count) for each in near if (count := stocks.amount(game, each, name))]
        if len(held) > 1 and not (row and row.kind in ("tool", "clothing", "curio")):
            counts = Text.join(Text.join((owner, f"{count:g}"), " ") for owner, count in held)
            found.append((Text.join((name, counts), ": "), Text.join((name, held[-1][0]), "@")))
    return found[:_MOST_STOCKS]


def _called(game: Survival, stock: Stock) -> Text:
    if stock.kind == "bag":
        return Text.of(stock.key or game.name)
    return game.content.shown(stocks.place_of(game, stock))


def _for_compact_narrator(game: Survival, turn: Turn) -> Iterator[Section]:
    yield Section("rules", _rules("narrator_compact", game, turn))
    feeling = Text.join(effect.name for effect in effects.holding(game, game) if effect.check < 0)
    place, about = game.content.shown(game.environment.place), camps.here(game).about
    yield _scene(tr("prompt.short_scene", time=game.system.time, place=place, about=about, feeling=feeling))
    yield Section("cue", _cue(game, turn), "last")


def _cue(game: Survival, turn: Turn) -> Text:
    """What a small model reads last."""
    parts = OwnStyle(length=tr("style.cue_length")).parts(turn, game.name)
    return tr("prompt.cue", begins=tr("style.beginning" if turn.style.length else "style.begins"), **parts)


def _for_narrator(game: Survival, turn: Turn, story: str) -> Iterator[Section]:
    yield Section("rules", _rules("narrator", game, turn))
    yield _scene(
        here.now(game),
        *here.surroundings(game),
        *here.condition(game),
        *cast.party(game),
        *goods.holdings(game, turn, story),
        *goods.works(game, turn, story),
        *cast.characters(game, story),
        *aims.pressing(game),
        *goods.offers(game, story),
        *(() if turn.command else _in_store(game, turn)),
    )


def _rules(prompt: str, game: Survival, turn: Turn) -> Text:
    """A narrator's fixed rules. The setting's words come first in them, and what is never written comes last."""
    start, places = game.content.start, Text.join(each.name for each in game.content.base.places.values())
    length = tr("style.compact_length" if turn.compact else "style.length")
    style = OwnStyle(length=length, person="second", tense="present", tone=start.tone)
    own = {"premise": start.premise, "counter": start.counter, "places": places} | style.parts(turn, game.name)
    return tr(f"prompts.{prompt}", name=game.name, about=turn.setup.about, **own)


def _outcome(game: Survival, turn: Turn) -> Text:
    """What a button led to that no changed value shows: its check, its scene, and what the rules tell of its hours."""
    told = [passage.prose for passage in turn.passages if passage.role == "rules"]
    ending = told if game.alive else [tr("prompt.died", name=game.name, time=game.system.time)]
    parts = (turn.cue, SurvivalScratch.of(turn).scene_played, *ending, tr("prompt.only_describe"))
    return Text.join(filter(None, parts), " ")


def _scene(*parts: Text) -> Section:
    return Section("scene", Text.join((line for line in parts if line.en), "\n"), "state")
