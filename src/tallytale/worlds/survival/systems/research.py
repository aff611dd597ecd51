"""Research ends as knowledge with a bonus, never as an item."""

import re
from collections.abc import Iterator
from typing import Any

from tallytale import Name, Piece, Refused, Signal, Text, Turn, mentioned
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Discipline, Knowledge, Study
from tallytale.worlds.survival.systems import building, checks, clock, items, signal_pieces
from tallytale.worlds.survival.systems.base import Deed, SignalCommand, bare, entries, key_in, keyed, tally
from tallytale.worlds.survival.systems.signal_parts import Stage, read_stage
from tallytale.worlds.survival.words import tr


def under_way(game: Survival) -> dict[str, tuple[str, Study]]:
    """Each study, with its field."""
    return {name: (field, study) for field, each in game.research.items() for name, study in each.under_way.items()}


def begin(game: Survival, turn: Turn, name: str, field: str = "") -> str:
    """Start a study, and return its key. One that goes deeper into what is known stays in that field."""
    if key := key_in(under_way(game), name, game.content.topics):
        return key
    topic = game.content.topics.called(name)
    known_in = next((each for each, held in game.knowledge.items() if key_in(held, name, game.content.topics)), "")
    skills = [game.content.skills[topic.field]] if topic else mentioned(game.content.skills.values(), name)
    field = known_in or field or (skills[0].name if len(skills) == 1 else tr("story.general")).to(turn.lang)
    study = Study(material=items.written(game, topic.uses, turn) if topic and topic.uses else "")
    discipline(game, field).under_way[name] = study
    return name


def discipline(game: Survival, field: str) -> Discipline:
    return game.research.setdefault(key_in(game.research, field, game.content.skills) or field, Discipline())


def experiment(game: Survival, turn: Turn, key: str, reached: int) -> None:
    """Advance a study to a percentage, for one of its material."""
    study = under_way(game)[key][1]
    if reached < study.progress:
        raise Refused(tr("refused.backwards", name=game.content.topics.shown(key), progress=study.progress))
    if study.material and reached > study.progress:
        items.use(game, turn, items.within_reach(game), study.material, 1)
    study.progress = min(reached, 100)
    tally(turn, "research")
    settle(game, turn)


def settle(game: Survival, turn: Turn) -> None:
    """Turn finished studies into knowledge, deepening an entry that exists, and earn their fields' skills."""
    rules = game.content.tuning.research
    for name, (field, study) in under_way(game).items():
        if study.progress < 100:
            continue
        del game.research[field].under_way[name]
        shelf = game.knowledge.setdefault(key_in(game.knowledge, field, game.content.skills) or field, {})
        if key := key_in(shelf, name, game.content.topics):
            entry = shelf[key]
            entry.depth, entry.bonus = entry.depth + 1, min(entry.bonus + rules.deeper, max(rules.most, entry.bonus))
            entry.description = " ".join(dict.fromkeys(filter(None, (entry.description, study.description))))
        else:
            shelf[name] = Knowledge(description=study.description, bonus=rules.bonus)
        if not checks.is_general(field):
            checks.learn(game, game, field, turn)


class ResearchSignal(SignalCommand):
    """New, advance with `X%→Y%`, or finish, each with the study's name. A new one may be `field/name`."""

    action = "research"
    wire = Signal(("研究", "研究進度", "研究-新建", "研究-推進", "研究-完成"))

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        yield from signal_pieces.named("study", text, entries(under_way(view)), "text")
        yield from signal_pieces.percent("progress", text)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        if (stage := read_stage(text)) is None:
            raise self.unreadable()
        field, name, rest = stage.fields.get("類別", ""), stage.name, [each for each in stage.rest if each.strip()]
        if rest and not field and re.match(rf"[^/]*{re.escape(name)}\s*/", text) and not re.search("[:=(]", rest[0]):
            field, name = (field, name) if key_in(under_way(game), name) else (name, bare(rest.pop(0)))
        self.ignore(bare(",".join(rest)), turn)
        key = self._study(name, field, stage, game, turn)
        study = under_way(game)[key][1]
        study.description = stage.fields.get("描述", study.description)
        if needed := next(iter(stage.needs or stage.uses), None):
            study.material = study.material or items.written(game, needed, turn)
        if stage.verb not in ("new", "advance"):
            experiment(game, turn, key, 100)
        elif stage.reached and stage.reached.number:
            experiment(game, turn, key, stage.reached.after(study.progress))
        elif stage.verb == "advance" and not stage.reached:
            experiment(game, turn, key, study.progress + game.content.tuning.research.step)

    def _study(self, name: str, field: str, stage: Stage, game: Survival, turn: Turn) -> str:
        """The key of the study that a signal means. A percentage begins one that is like none under way."""
        if stage.verb == "new":
            return begin(game, turn, name, field)
        if stage.reached:
            return building.alike(game, under_way(game), name) or begin(game, turn, name, field)
        return keyed(under_way(game), name, "study", game.content.topics)


class Experiment(Deed):
    """Two hours on a study, and one of its material. It advances by a quarter, or by a twentieth if the check fails."""

    told_by = ("research",)

    topic: Name

    _topic_name: Text

    def model_post_init(self, scope: Any) -> None:
        # The player's line is asked for with no state, so the name is looked up while the button is read.
        self._topic_name = scope.game.content.topics.shown(self.topic)

    def said(self) -> Text:
        return tr("commands.experiment.said", topic=self._topic_name)

    def do(self, game: Survival, turn: Turn) -> None:
        rules = game.content.tuning.research
        topic = game.content.topics.called(self.topic)
        key = begin(game, turn, topic.name.to(turn.lang)) if topic else keyed(under_way(game), self.topic, "study")
        field, study = under_way(game)[key]
        outcome = checks.check(
            game, turn, game, "intellect", known.id if (known := game.content.skills.called(field)) else "", 50
        )
        experiment(game, turn, key, study.progress + (rules.step if checks.passed(outcome) else rules.step // 5))
        if not checks.passed(outcome):
            turn.tell(tr("story.no_insight"))
        clock.spend(game, turn, checks.taking(120, outcome), "work")


COMMANDS = (ResearchSignal, Experiment)
