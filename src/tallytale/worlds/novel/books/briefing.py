"""What the bookkeeper is told. It hears of a secret only in a turn whose story may have let it out."""

import re
from collections.abc import Iterator

from tallytale import Section, Text, Turn, fold_text, key_terms
from tallytale.worlds.novel import events, mentions, secrets
from tallytale.worlds.novel.cast import Names
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.lines import away, course, line, lines, now, script, setting
from tallytale.worlds.novel.places import known_places, short_names
from tallytale.worlds.novel.state import Novel

_MOST_DESCRIBED, _MOST_PLACES = 10, 16
_MOST_LASTING, _MOST_HELD, _MOST_MEANT = 8, 4, 10
_DAYS = re.compile(
    r"\b(?:days|weeks?|fortnight|months?|years?)\b"
    r"|[\d一二两三四五六七八九十百半几数]个?[天日周月年]|星期"
)


def sections(game: Novel, turn: Turn) -> Iterator[Section]:
    event, seen = events.due(game, turn), secrets.as_the_player_knows(game)
    expected = tr("prompt.book_course" if game.source.complete else "prompt.likeliest_course")
    rules = (tr("prompts.bookkeeper", course=expected), script(game), *setting(seen))
    yield Section("rules", lines(rules))
    story = "\n".join(each.prose for each in turn.passages if each.shown)
    named = Names(game.people).named_in(f"{turn.words}\n{story}")
    described = list(dict.fromkeys((*game.present, *named)))[:_MOST_DESCRIBED]
    speaks_of_days = bool(_DAYS.search(fold_text(f"{turn.words}\n{story}")))
    scene = (
        now(game),
        line("player", game.role),
        *(_person(game, name) for name in described),
        line("others", Text.join(name for name in seen.people if name not in described)),
        line("places", Text.join(_place(seen, name, story) for name in known_places(seen)[-_MOST_PLACES:])),
        line("secrets", *_secrets(game, turn.words, story)),
        *course(seen),
        line("to_close", *seen.plot.coming),
        line("outlasted", *(_lasting(seen) if speaks_of_days else ())),
        line("event", tr(f"event.{event.strength}") if event else ""),
    )
    yield Section("scene", lines(scene), "state")
    unseen = (tr("known.thing", name=name, where=item) for name, item in mentions.concealed(game, story))
    meant = _meant(seen, f"{turn.words}\n{story}")
    dating = [tr("prompt.dating")] if speaks_of_days else []
    yield Section("check", lines((line("meant", *meant), line("unseen", *unseen), *dating, tr("prompt.check"))), "last")


def _meant(game: Novel, story: str) -> list[Text]:
    """The things of others that the story may speak of, and first those that are not in the scene."""
    found = [each for each in mentions.held(game, story) if each[0] != game.role]
    texts = []
    for holder, item in sorted(found, key=lambda each: each[0] in game.present)[:_MOST_MEANT]:
        count = game.trackers.people[holder].holds[item]
        is_dead = holder in game.people and not game.people[holder].alive
        where = tr("known.with_dead", name=holder) if is_dead else holder
        texts.append(tr("prompt.about", name=f"{item} ×{count}" if count > 1 else item, about=where))
    return texts


def _person(game: Novel, name: str) -> Text:
    person, safe = game.people[name], secrets.is_safe(game)
    parts = [line("role", *filter(safe, (person.role, person.looks)))]
    if not person.alive:
        parts.append(tr("card.dead"))
    elif name not in game.present:
        parts.append(away(game, person.place if person.located else ""))
    parts += [line("can", *filter(safe, person.can)), line("cannot", *filter(safe, person.cannot))]
    if person.alive:
        parts.append(line("goal", *filter(safe, [person.goal])))
    if person.alive and (bond := person.bonds.get(game.role)):
        parts.append(line("stances", Text.join((game.role, tr(f"stance.{bond.stance}")), " ")))
    if name in game.company:
        parts.append(line("voice", *filter(safe, person.samples)))
    return Text.join((f"- {name}", *(part for part in parts if part.en)), " ")


def _place(game: Novel, name: str, story: str) -> Text:
    """A place, with its description if the story may have changed it. That of this place is given already."""
    about = game.setting.places[name].about if name in game.setting.places else ""
    if about and name != game.place and any(each in fold_text(story) for each in short_names(name)):
        return tr("prompt.about", name=name, about=about)
    return Text.of(name)


def _lasting(game: Novel) -> list[Text]:
    """What others have that no date will end: their conditions, and the latest things that they came by."""
    found = []
    for name, sheet in game.trackers.people.items():
        if name == game.role or name not in game.people or not game.people[name].alive:
            continue
        conditions = [key for key, each in sheet.conditions.items() if each.until is None]
        if had := [*conditions, *[each for each in sheet.holds if each not in sheet.worn][-_MOST_HELD:]]:
            found.append((not conditions, tr("known.thing", name=name, where=Text.join(had))))
    return [text for _, text in sorted(found, key=lambda each: each[0])][:_MOST_LASTING]


def _secrets(game: Novel, words: str, story: str) -> Iterator[str]:
    """The secrets whose keeper the story names, or whose words it uses."""
    names = Names(game.people)
    named, said = names.named_in(story), set(key_terms(names.without(f"{words}\n{story}")))
    for number, (keeper, secret) in secrets.numbered(game).items():
        shared = said.intersection(key_terms(names.without(secret)))
        if keeper and (keeper in named or len(shared) > (0 if keeper in game.present else 1)):
            yield f"#{number} {keeper}: {secret}"
