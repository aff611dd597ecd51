"""The quiz world, as the engine sees it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from tallytale import Audience, Call, Change, Json, Look, Memory, Refused, Section, Setup, Text, Turn, World, fold_text
from tallytale.panels import Card, Panel, plain_maths
from tallytale.worlds.quiz import cards, ledger, migration, minutes, moves, parent, playtime, proposals, tutor
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.scratch import QuizScratch
from tallytale.worlds.quiz.state import CHILDS, Game, Guessing, Quiz, Watch

PLANS = {"generous": (120, 60), "strict": (60, 60)}
_SPOKEN = (moves.SelectGame, moves.StartQuiz, moves.ViewStats, moves.ParentMode, moves.EndGame, moves.Back, moves.Hint)
_A_LETTER = re.compile(r"(?:我?选|答案是?|(?:the )?answer(?: is)?|i (?:choose|pick))?\W*([a-d])")


class FirstRun(Setup):
    """The new-game options, which count only the first time. After that a new save opens the same ledger."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    password: Annotated[str, Field(exclude=True)] = ""
    plan: Literal["generous", "strict"] = "generous"

    @classmethod
    def settled(cls, turn: Turn) -> Mapping[str, Text]:
        is_settled = {"password": turn.host.guardian.has_password, "plan": bool(turn.vault.get(ledger.KEY))}
        return {name: tr(f"setup.{name}.settled") for name, settled in is_settled.items() if settled}


class QuizWorld(World[Quiz]):
    id = "quiz"
    state = Quiz
    version = migration.VERSION
    setup = FirstRun
    scratch = QuizScratch
    catalog = tr
    roles = ("setter", "solver")
    look = Look(accent="#2f62b5", accent_dark="#9cc0fa", cover=tr.read("cover.svg"), layout="cards")
    commands = (*moves.COMMANDS, *parent.COMMANDS, *proposals.COMMANDS)
    bookkeeping = "inline"
    rewindable = False
    for_children = True
    memory = Memory(summaries=False, recall_budget=0)

    def begin(self, turn: Turn) -> Quiz:
        chosen: FirstRun = turn.setup
        guardian = turn.host.guardian
        given = chosen.model_fields_set - ({"password"} if not chosen.password else set())
        unused = [why for name, why in chosen.settled(turn).items() if name in given]
        if not guardian.has_password:
            if not chosen.password:
                raise Refused(tr("refused.no_password"))
            guardian.set_password(chosen.password)
        turn.tell(tr("card.welcome"))
        stored = turn.vault.get(ledger.KEY)
        game = ledger.parsed(stored) if stored else _first_ledger(turn, chosen.plan)
        if unused:
            with ledger.opened(game, turn) if stored else nullcontext():
                game.notice = Text.join(unused, " ")
                turn.tell(game.notice)
        return game

    def migrate(self, state: Json, version: int) -> Json:
        return migration.upgraded(state)

    def refresh(self, game: Quiz, turn: Turn) -> None:
        ledger.refresh(game, turn)

    def tick(self, turn: Turn) -> bool:
        return playtime.tick(turn)

    def view(self, game: Quiz, audience: Audience) -> Quiz:
        question = game.question and game.question.model_copy(update={"solution": Text.of("")})
        hidden: dict[str, object] = {
            "question": question,
            "quiz_correct_option": None,
            "watch": Watch(),
        }
        if not game.viewer.is_parent:
            games = {key: Game(name=each.name) for key, each in game.games.items()}
            hidden |= {"audit": [], "games": games, "guessing": Guessing(), "preview": None}
        return game.model_copy(update=hidden)

    def interpret(self, view: Quiz, words: str) -> Json | None:
        """The button that typed words stand for. They always become one, so that none is ever stored."""
        said = re.sub(r"^\W+|\W+$", "", fold_text(words))
        for kind in _SPOKEN:
            spoken = tr(f"commands.{kind.action}.spoken")
            if said in f"{spoken.en}|{spoken.zh}".split("|"):
                return {"action": kind.action}
        if view.state == "pending_password_verification":
            return {"action": "login", "password": words}
        if view.state == "child_quiz" and (letter := _A_LETTER.fullmatch(said)):
            return {"action": "answer", "answer": letter[1]}
        for key, game in view.games.items() if view.state == "child_selecting_game" else ():
            if said in (key, fold_text(game.name.en), fold_text(game.name.zh)):
                return {"action": "play", "game": key}
        return {"action": "ask", "words": words}

    def next_call(self, game: Quiz, turn: Turn) -> Call | None:
        if game.state not in CHILDS or super().next_call(game, turn) is None:
            return None
        guarded = None if QuizScratch.of(turn).asked is None else game.question
        return Call(optional=True, proofreader=tutor.HoldBack(guarded))

    def prompt(self, view: Quiz, call: Call, turn: Turn) -> Iterable[Section]:
        return tutor.sections(view, turn)

    def end_turn(self, game: Quiz, turn: Turn) -> None:
        # A turn of the quiz stands alone: the tutor is told the state, and none of what came before.
        turn.off_story, typed = True, isinstance(turn.command, moves.Ask | moves.Explain)
        with ledger.opened(game, turn):
            if typed and (notice := _why_no_reply(game, turn)):
                game.notice, game.hinted = notice, game.hinted or QuizScratch.of(turn).asked is not None
        for line in _told(game, turn):
            turn.tell(plain_maths(line.to(turn.lang)))

    def panels(self, view: Quiz) -> Iterator[Panel]:
        own = cards.own(view)
        for name in ("global", "assist"):
            for title, card in ((name, own.get(name)), (f"tutor_{name}", view.drawn.get(name))):
                if card:
                    yield Card(
                        title=tr(f"panel.{title}"),
                        tab=tr("title"),
                        card=card,
                        place="story" if view.state in CHILDS else "instead",
                    )

    def describe(self, view: Quiz, change: Change) -> Text | None:
        return tr("receipt.minutes", count=change.signed) if change.path == ("time_available_game",) else None


def _first_ledger(turn: Turn, plan: str) -> Quiz:
    today, (limit, cap) = turn.now.date(), PLANS[plan]
    game = Quiz(week=minutes.monday(today), day=today, latest=0, time_weekly_bonus_cap=cap)
    game.games = {key: Game.model_validate(each) for key, each in tr.data("content/games.yaml")["games"].items()}
    minutes.set_limit(game, limit)
    return game


def _why_no_reply(game: Quiz, turn: Turn) -> Text | None:
    """The reason, if the tutor failed or was not asked."""
    if reason := next((each.error for each in turn.passages if each.error), None):
        return tr("notice.no_tutor", reason=reason)
    return tr("notice.tutor_is_the_childs") if not turn.passages and game.state not in CHILDS else None


def _told(game: Quiz, turn: Turn) -> Iterator[Text]:
    """What the cards show, in words, for whoever has no cards."""
    if game.mark and isinstance(turn.command, moves.Answer):
        yield from (cards.verdict(game.mark), game.mark.question.solution)
        yield from filter(None, [cards.standing(game)])
    if game.notice:
        yield game.notice
    if game.question and game.quiz_question_index and game.serial != turn.began.serial:
        yield tutor.written_out(game.question, game.quiz_question_index)
    if game.question and isinstance(turn.command, moves.Hint):
        yield game.question.hint


WORLD = QuizWorld()
