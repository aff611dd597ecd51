"""The novel world, as the engine sees it."""

from collections.abc import Iterable

from tallytale import (
    Audience,
    Call,
    Change,
    Guide,
    Import,
    Json,
    Lang,
    Look,
    Memory,
    Refused,
    Section,
    StatePath,
    Text,
    Topic,
    Turn,
    Upload,
    World,
    mentioned,
)
from tallytale.panels import Panel
from tallytale.worlds.novel import (
    events,
    form,
    looking_up,
    migration,
    moves,
    panels,
    prompt,
    receipts,
    rules,
    secrets,
    topics,
    voice,
)
from tallytale.worlds.novel.books import briefing, clock, flat, minds, people, plot
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.entering import choosing, corrections, entry, extraction, opening, roles as casting, steps
from tallytale.worlds.novel.guard.proofreader import Guard
from tallytale.worlds.novel.guard.strictness import SetGuard
from tallytale.worlds.novel.guide import guide
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.state import Novel
from tallytale.worlds.novel.tracking import TRACKING

_LEAD_IN = 2
_BOOKS = (*clock.COMMANDS, *people.COMMANDS, *minds.COMMANDS, *plot.COMMANDS)


class NovelWorld(World[Novel]):
    id = "novel"
    state = Novel
    setup = opening.Choices
    scratch = NovelScratch
    catalog = tr
    roles = ("reader", "opener", "rewriter")
    look = Look(accent="#6b3f7a", accent_dark="#d4aee3", cover=tr.read("cover.svg"))
    commands = (*steps.COMMANDS, *corrections.COMMANDS, *casting.COMMANDS, *_BOOKS, SetGuard)
    components = (TRACKING,)
    version = 2
    report = flat.TurnReport
    bookkeeping = "separate"
    # The last 5 turns in full, and turns 6 to 20 as decision and result.
    memory = Memory(minor_from=10, major_from=40, super_from=90, step=1)
    summarises = True

    def recognise(self, upload: Upload) -> Import | None:
        return opening.recognise(upload)

    def begin(self, turn: Turn) -> Novel:
        game, turn.off_story = opening.begin(turn), True
        if game.role and turn.setup.role == "ready":
            casting.anchor(game, turn, game.role)
            entry.from_the_book(game, turn)
        else:
            game.role = ""
        return game

    def view(self, game: Novel, audience: Audience) -> Novel:
        return game if audience.kind == "narrator" else secrets.as_the_player_knows(game)

    def interpret(self, view: Novel, words: str) -> Json | None:
        if view.phase in casting.TakeRole.phases:
            return {"action": casting.TakeRole.action, "name": choosing.chosen(view, words)}
        if view.phase != "story":
            raise Refused(tr("refused.not_in_yet"))
        if not view.player.alive:
            raise Refused(tr("refused.dead_player", name=view.role))
        return None

    def next_call(self, game: Novel, turn: Turn) -> Call | None:
        if super().next_call(game, turn) is None:
            return None
        thinking = moves.kind_of(turn.words) == "think" and not events.due(game, turn)
        guard = Guard(game, turn, _LEAD_IN if thinking else None, form.stock(game, turn))
        return Call(own_length=thinking, proofreader=guard, vets_additions=guard.check_addition)

    def player_name(self, view: Novel, turn: Turn) -> str:
        return view.role

    def prompt(self, view: Novel, call: Call, turn: Turn) -> Iterable[Section]:
        return briefing.sections(view, turn) if call.role == "bookkeeper" else prompt.sections(view, turn)

    def firm_rules(self, view: Novel, turn: Turn) -> Iterable[Text]:
        return [voice.parts(view, turn, view.guard)["wheel"]]

    def topics(self, view: Novel, turn: Turn) -> Iterable[Topic]:
        if turn.compact:
            # A small model writes about whatever it is told, and keeps no secret.
            return mentioned(topics.topics(secrets.as_the_player_knows(view)), turn.words)
        return topics.topics(view)

    def at_hand(self, view: Novel) -> Iterable[str]:
        return view.company

    def search(self, game: Novel, turn: Turn, words: str) -> list[tuple[str, str]]:
        return looking_up.search(game, turn, words)

    def end_turn(self, game: Novel, turn: Turn) -> None:
        if turn.command is None and not turn.corrects:
            rules.end_turn(game, turn)
        turn.number = game.turn

    def panels(self, view: Novel) -> Iterable[Panel]:
        return panels.panels(view)

    def recap(self, view: Novel) -> Text | None:
        return panels.recap(view)

    def guide(self, view: Novel, lang: Lang) -> Guide:
        return guide(view, lang)

    def describe(self, view: Novel, change: Change) -> Text | None:
        return receipts.describe(view, change)

    def figure(self, game: Novel, path: StatePath, number: float) -> str:
        return receipts.clock(number) if path == ("minutes",) else super().figure(game, path, number)

    def refresh(self, game: Novel, turn: Turn) -> None:
        if game.estimate:
            game.estimate = extraction.latest_estimate(game.source, turn) or game.estimate

    def migrate(self, state: Json, version: int) -> Json:
        return migration.from_first(state)
