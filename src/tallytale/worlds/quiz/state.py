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
    """A game on the parent's list.

    With a `url` it is a browser window, and `command` is the browser. With no `command`, the usual one is sought.

    `recognise` are the names by which its processes are known: see `games/matching.py`.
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
    """The last answer. A model can explain it if `tutored`.

    Of the `minutes` that it paid, `released` had been set aside before, and `waiting` went over the week's cap.
    """

    index: int
    question: Question
    chosen: Letter
    right: Letter
    minutes: int = 0
    released: int = 0
    waiting: int = 0
    tutored: bool = False


class Entry(State):
    at: str
    text: Text
    paper: int | None = None
    """For a paper's line, which is rewritten at each answer: the serial of its first question."""


class Watch(State):
    """The last tick of a running game, by the steady clock, and the process that made it."""

    stamp: float = 0
    by: int = 0
    boot: str = ""
    warned: int = 0
    """The last warning, as the minutes at which it falls due."""
    shown: int = 0
    """The minutes left that the page's warning gives."""
    began: float = 0
    waiting_since: float | None = None
    """Set while the launcher has gone and the game has yet to appear. That time is not play."""


class Guessing(State):
    """How the answers compare with chance: see `guessing.py`."""

    lead: int = 0
    strikes: int = 0
    advances: int = 0
    advanced: int = 0
    """The minutes that those `advances` came to."""
    set_aside: int = 0
    paused: bool = False
    last_seen: date | None = None
    """The last day on which the answers looked like guesses."""


class Preview(State):
    """A game's settings that are not saved yet, and the running programs that its names match."""

    id: str
    game: Game
    running: list[str]


class Viewer(State):
    """Who is looking at the page. It is worked out at each load, and is no part of the ledger."""

    lang: Lang = "en"
    is_parent: bool = False
    child_lock: bool = False
    hosted: bool = False
    paused: bool = False
    needed: int = 0
    """The right answers in a row that would end a pause, or release the minutes that are `set_aside`."""
    set_aside: int = 0
    seconds_left: int | None = None
    """Of a game whose time is being counted."""
    password_log: list[Entry] = Field(default_factory=list)
    not_found: list[str] = Field(default_factory=list)
    """For a parent, or a child who is choosing: the games whose programs are not on this computer."""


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
    right_this_week: NonNegativeInt = 0
    played: dict[str, int] = Field(default_factory=dict)
    """Minutes, by date."""
    watch: Watch = Field(default_factory=Watch)

    question: Question | None = None
    serial: int = 0
    """Counts every question ever put, so that an answer can say which one it is for."""
    asked_at: float = 0
    paper: list[str] = Field(default_factory=list)
    paper_id: int = 0
    paper_minutes: int = 0
    """The serial of this paper's first question, and what the paper has paid."""
    hinted: bool = False
    mark: Mark | None = None
    guessing: Guessing = Field(default_factory=Guessing)
    topics: dict[Topic, Tally] = Field(default_factory=dict)

    rules: Rules = Field(default_factory=Rules)
    games: dict[str, Game] = Field(default_factory=dict)
    preview: Preview | None = None
    before: Stage = "child_idle"
    before_index: int | None = None
    """Where the child was when a parent took over."""
    audit: list[Entry] = Field(default_factory=list)
    notice: Text | None = None
    drawn: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """A model's cards, until the next move."""
    viewer: Viewer = Field(default_factory=Viewer)
