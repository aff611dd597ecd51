"""The child's ledger. There is one for the data folder, and each save shows it."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeInt

from tallytale import Lang, State, Text
from tallytale.worlds.quiz.questions.base import Question, Topic

Stage = Literal[
    "child_idle",
    "child_selecting_game",
    "child_game_running",
    "child_quiz",
    "child_viewing_stats",
    "pending_password_verification",
    "parent_logged_in",
    "parent_viewing_reports",
]
Letter = Literal["A", "B", "C", "D"]
Minutes = Annotated[int, Field(ge=0, le=100_000)]
Clock = Annotated[str, Field(pattern=r"^(([01]\d|2[0-3]):[0-5]\d)?$")]

QUESTIONS = 25
PARENTS: tuple[Stage, ...] = ("parent_logged_in", "parent_viewing_reports")
CHILDS: tuple[Stage, ...] = (
    "child_idle", "child_selecting_game", "child_game_running", "child_quiz", "child_viewing_stats",
)  # fmt: skip


class Game(State):
    """With a `url` it is a browser window, and `command` is the browser. With no `command`, the usual one is sought.

    `recognise` are executables' names, or whole arguments, by which its processes are known.
    """

    name: Text
    command: list[str] = Field(default_factory=list)
    url: str = ""
    recognise: list[str] = Field(default_factory=list)


class Rules(State):
    daily_limit: Minutes | None = None
    opens: Clock = ""
    closes: Clock = ""
    watch_outside: bool = False
    model_questions: bool = False


class Tally(State):
    right: int = 0
    asked: int = 0


class Mark(State):
    """The last answer. `waiting` of its `minutes` went over the week's cap. A model can explain it if `tutored`."""

    index: int
    question: Question
    chosen: Letter
    right: Letter
    minutes: int = 0
    waiting: int = 0
    tutored: bool = False


class Entry(State):
    at: str
    text: Text


class Watch(State):
    """The last tick of a running game, by the steady clock, and the process that made it."""

    stamp: float = 0
    by: int = 0
    boot: str = ""
    warned: int = 0
    """The minutes left at the last warning."""


class Guessing(State):
    strikes: int = 0
    suspect: bool = False
    """From a strike until the next right answer that took thought."""
    winnings: int = 0
    """Minutes won meanwhile."""
    paused_at: float | None = None


class Viewer(State):
    """Who is looking. It is worked out at each load, and is no part of the ledger."""

    lang: Lang = "en"
    is_parent: bool = False
    child_lock: bool = False
    paused: bool = False
    password_log: list[Entry] = Field(default_factory=list)
    not_found: list[str] = Field(default_factory=list)
    """For a parent: the games whose programs are not on this computer."""


class Quiz(State):
    state: Stage = "child_idle"
    game_id: str | None = None
    game_process_id: int | None = None
    quiz_question_index: Annotated[int, Field(ge=1, le=QUESTIONS)] | None = None
    quiz_correct_count: NonNegativeInt = 0
    quiz_correct_option: Letter | None = None
    time_available_game: Minutes = 120
    time_weekly_limit: Minutes = 120
    time_used_this_week: NonNegativeInt = 0
    time_pending_reward: NonNegativeInt = 0
    time_weekly_bonus_cap: Minutes = 60
    stats_total_questions_answered: NonNegativeInt = 0
    stats_total_correct_answers: NonNegativeInt = 0
    stats_total_game_time_earned: NonNegativeInt = 0
    stats_last_quiz_date: str | None = None

    week: date
    """Its Monday."""
    day: date
    latest: float
    """The furthest that the wall clock has been seen to go, to the minute."""
    seconds: float = 0
    """Played of the current minute."""
    earned_this_week: NonNegativeInt = 0
    given_this_week: int = 0
    played: dict[str, int] = Field(default_factory=dict)
    """Minutes, by date."""
    watch: Watch = Field(default_factory=Watch)

    question: Question | None = None
    serial: int = 0
    """Counts every question ever put, so that an answer can say which one it is for."""
    asked_at: float = 0
    paper: list[str] = Field(default_factory=list)
    hinted: bool = False
    mark: Mark | None = None
    guessing: Guessing = Field(default_factory=Guessing)
    topics: dict[Topic, Tally] = Field(default_factory=dict)

    rules: Rules = Field(default_factory=Rules)
    games: dict[str, Game] = Field(default_factory=dict)
    before: Stage = "child_idle"
    before_index: int | None = None
    """Where the child was when a parent took over."""
    audit: list[Entry] = Field(default_factory=list)
    notice: Text | None = None
    drawn: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """A model's cards, until the next move."""
    viewer: Viewer = Field(default_factory=Viewer)
