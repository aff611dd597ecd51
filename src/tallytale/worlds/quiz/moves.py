"""What a child can do: the table of states, as buttons."""

from contextlib import suppress
from typing import Annotated, ClassVar, get_args

from pydantic import BeforeValidator, Field

from tallytale import Button, Command, ModelError, Models, Refused, Text, Turn, Whole, fold_text
from tallytale.worlds.quiz import ledger, minutes, paper, playtime, setter
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.scratch import QuizScratch
from tallytale.worlds.quiz.scrubbing import scrub
from tallytale.worlds.quiz.state import CHILDS, PARENTS, Letter, Quiz, Stage

EVERYWHERE: tuple[Stage, ...] = get_args(Stage)
LONGEST_MESSAGE = 300


class Move(Command):
    """A button of the quiz. `first` may be slow, and may use the password. `do` then has the ledger to itself."""

    private = True
    button_only = "It is the child's own choice or answer, and real minutes hang on it."
    stages: ClassVar[tuple[Stage, ...]]

    def apply(self, game: Quiz, turn: Turn) -> None:
        ledger.refresh(game, turn)
        self.check(game, turn)
        self.first(game, turn)
        with ledger.opened(game, turn):
            game.notice, game.drawn, game.preview = None, {}, None
            self.do(game, turn)

    def check(self, game: Quiz, turn: Turn) -> None:
        if game.state not in self.stages:
            raise Refused(tr("refused.not_now"))

    def first(self, game: Quiz, turn: Turn) -> None:
        pass

    def do(self, game: Quiz, turn: Turn) -> None:
        pass


class SelectGame(Move):
    """Show the list of games, or with no time left, invite the child to the quiz."""

    stages = ("child_idle",)

    def do(self, game: Quiz, turn: Turn) -> None:
        self.check(game, turn)
        seconds, reason = minutes.allowance(game, turn.now)
        game.mark = None
        if turn.host.hosted:
            game.notice = tr("refused.hosted")
        elif seconds:
            game.state = "child_selecting_game"
        elif game.time_available_game:
            game.notice = reason
        else:
            is_full = game.earned_this_week >= game.time_weekly_bonus_cap
            game.notice = tr("notice.earn_ahead" if is_full else "notice.earn_more", reason=reason)


class Play(Move):
    """Start a game from the parent's list."""

    told_by = ("mcp_actions",)
    stages = ("child_selecting_game",)

    game: str

    def check(self, game: Quiz, turn: Turn) -> None:
        if turn.host.hosted:
            raise Refused(tr("refused.hosted"))
        super().check(game, turn)

    def first(self, game: Quiz, turn: Turn) -> None:
        playtime.launch(game, turn, self.game)


class EndGame(Move):
    """Close the running game."""

    told_by = ("mcp_actions",)
    stages = ("child_game_running",)

    def first(self, game: Quiz, turn: Turn) -> None:
        playtime.close(game, turn)


class StartQuiz(Move):
    """Start a paper, and ask its first question."""

    stages = ("child_idle",)

    def do(self, game: Quiz, turn: Turn) -> None:
        self.check(game, turn)
        paper.begin(game, turn)


class Answer(Move):
    """Answer the open question.

    A button names its `question`, so that a second press, or one in another tab, does not answer the next.
    """

    stages = ("child_quiz",)

    answer: Annotated[Letter, BeforeValidator(lambda given: fold_text(str(given)).strip().upper())]
    question: Whole | None = None

    def said(self) -> Text:
        return Text.of(self.answer)

    def do(self, game: Quiz, turn: Turn) -> None:
        self.check(game, turn)
        if self.question not in (None, game.serial):
            raise Refused(tr("refused.answered"))
        paper.answer(game, turn, self.answer)

    def carry_out(self, game: Quiz, turn: Turn, models: Models) -> None:
        if game.mark and game.mark.chosen != game.mark.right:
            with suppress(ModelError):
                models.reach("narrator")
                with ledger.opened(game, turn):
                    game.mark = game.mark and game.mark.model_copy(update={"tutored": True})
        setter.offer_a_question(game, turn, models)


class Hint(Move):
    """Show the question's first step."""

    stages = ("child_quiz",)

    def do(self, game: Quiz, turn: Turn) -> None:
        game.hinted = True


class Explain(Move):
    """Have a model explain the last mistake."""

    wire = Button(narrated=True)
    stages = ("child_quiz", "child_idle")


class Ask(Move):
    """Typed words, for a model to answer. They are never stored, and reach it without the password."""

    wire = Button(narrated=True)
    stages = EVERYWHERE

    words: str

    def first(self, game: Quiz, turn: Turn) -> None:
        if len(self.words) > LONGEST_MESSAGE:
            raise Refused(tr("refused.too_long", limit=LONGEST_MESSAGE))
        QuizScratch.of(turn).asked = scrub(self.words, turn)


class ViewStats(Move):
    """Show the child's own figures."""

    stages = ("child_idle",)

    def do(self, game: Quiz, turn: Turn) -> None:
        self.check(game, turn)
        game.state, game.mark = "child_viewing_stats", None


class ParentMode(Move):
    """Ask for the password. A running game ends first."""

    stages = CHILDS

    def first(self, game: Quiz, turn: Turn) -> None:
        if game.game_id:
            playtime.close(game, turn)

    def do(self, game: Quiz, turn: Turn) -> None:
        if game.game_id or game.state not in CHILDS:
            raise Refused(tr("refused.not_now"))
        game.before, game.before_index = game.state, game.quiz_question_index
        game.state, game.quiz_question_index = "pending_password_verification", None


class Login(Move):
    """Sign in with the parent's password. Wrong tries slow down."""

    stages = ("pending_password_verification",)

    password: Annotated[str, BeforeValidator(str), Field(repr=False)] = ""

    def first(self, game: Quiz, turn: Turn) -> None:
        turn.host.guardian.sign_in(self.password)

    def do(self, game: Quiz, turn: Turn) -> None:
        self.check(game, turn)
        game.state = "parent_logged_in"
        minutes.log(game, turn.now, "login")


class Back(Move):
    """Go back to the state before. From a running game, that closes it."""

    stages = EVERYWHERE

    def first(self, game: Quiz, turn: Turn) -> None:
        if game.game_id:
            playtime.close(game, turn)
        QuizScratch.of(turn).leaving = game.state
        if game.state in PARENTS and (self.action != "back" or game.state == "parent_logged_in"):
            turn.host.guardian.sign_out()

    def do(self, game: Quiz, turn: Turn) -> None:
        if game.state != QuizScratch.of(turn).leaving:
            return
        if game.state == "parent_viewing_reports":
            game.state = "parent_logged_in"
        elif game.state == "pending_password_verification":
            ledger.hand_back(game)
        elif not game.game_id:
            paper.leave(game)
            game.mark = None


class ExitQuiz(Back):
    """Leave the quiz, as `back` does."""


class Logout(Back):
    """Leave parent mode, from anywhere in it."""


COMMANDS = (
    SelectGame,
    Play,
    EndGame,
    StartQuiz,
    Answer,
    Hint,
    Explain,
    Ask,
    ViewStats,
    ParentMode,
    Login,
    Back,
    ExitQuiz,
    Logout,
)
