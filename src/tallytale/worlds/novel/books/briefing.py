"""What the bookkeeper is told. It hears of a secret only in a turn whose story may have let it out."""

from collections.abc import Iterator

from tallytale import Section, Text, Turn, key_terms
from tallytale.worlds.novel import events, secrets
from tallytale.worlds.novel.cast import Names
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.lines import course, line, lines, now, setting
from tallytale.worlds.novel.places import known_places
from tallytale.worlds.novel.state import Novel

_MOST_DESCRIBED, _MOST_PLACES = 10, 16


def sections(game: Novel, turn: Turn) -> Iterator[Section]:
    event, seen = events.due(game, turn), secrets.as_the_player_knows(game)
    expected = tr("prompt.book_course" if game.source.complete else "prompt.likeliest_course")
    rules = (tr("prompts.bookkeeper", course=expected), *setting(seen), line("announced", *seen.plot.coming))
    yield Section("rules", lines(rules))
    story = "\n".join(each.prose for each in turn.passages if each.shown)
    named = Names(game.people).named_in(f"{turn.words}\n{story}")
    described = list(dict.fromkeys((*game.present, *named)))[:_MOST_DESCRIBED]
    scene = (
        now(game),
        line("player", game.role),
        *(_person(game, name) for name in described),
        line("others", Text.join(name for name in seen.people if name not in described)),
        line("places", Text.join(known_places(seen)[-_MOST_PLACES:])),
        line("secrets", *_secrets(game, turn.words, story)),
        *course(seen),
        line("event", tr(f"event.{event.strength}") if event else ""),
    )
    yield Section("scene", lines(scene), "state")


def _person(game: Novel, name: str) -> Text:
    person, safe = game.people[name], secrets.is_safe(game)
    parts = [line("role", *filter(safe, (person.role, person.looks)))]
    if not person.alive:
        parts.append(tr("card.dead"))
    elif name not in game.present:
        parts.append(line("elsewhere", person.place if person.located and person.place else "?"))
    parts += [line("can", *filter(safe, person.can)), line("cannot", *filter(safe, person.cannot))]
    if name in game.company:
        parts += [line("goal", *filter(safe, [person.goal])), line("voice", *filter(safe, person.samples))]
    return Text.join((f"- {name}", *(part for part in parts if part.en)), " ")


def _secrets(game: Novel, words: str, story: str) -> Iterator[str]:
    """The secrets whose keeper the story names, or whose words it uses."""
    names = Names(game.people)
    named, said = names.named_in(story), set(key_terms(names.without(f"{words}\n{story}")))
    for number, (keeper, secret) in secrets.numbered(game).items():
        shared = said.intersection(key_terms(names.without(secret)))
        if keeper in named or len(shared) > (0 if keeper in game.present else 1):
            yield f"#{number} {keeper}: {secret}"
