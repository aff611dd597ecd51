"""The campus world, as the engine sees it."""

import re
from collections.abc import Iterable

from tallytale import (
    Audience,
    Call,
    Change,
    Guide,
    Json,
    Lang,
    Look,
    LoreEntry,
    Proposal,
    Refused,
    Section,
    StatePath,
    Text,
    Topic,
    Turn,
    World,
    mentioned,
)
from tallytale.content import Inventing, bundled_content
from tallytale.panels import Panel
from tallytale.worlds.campus import (
    agenda,
    answers,
    emptiness,
    health,
    loans,
    phone,
    picks,
    post,
    prompt,
    prompt_phone,
    receipts,
    scene,
    schedule,
    sightings,
    texting,
    undressing,
    weather,
)
from tallytale.worlds.campus.bag import MONEY, tidy_bag
from tallytale.worlds.campus.commands import COMMANDS
from tallytale.worlds.campus.commands.feelings import make_friends
from tallytale.worlds.campus.commands.plans import forget_past_plans
from tallytale.worlds.campus.commands.rumours import Investigate
from tallytale.worlds.campus.commands.values import WRITABLE
from tallytale.worlds.campus.events import library
from tallytale.worlds.campus.events.rolling import Roller, forget_unheard
from tallytale.worlds.campus.guide import guide
from tallytale.worlds.campus.inventions.clubs import CLUBS
from tallytale.worlds.campus.inventions.goods import GOODS
from tallytale.worlds.campus.inventions.jobs import JOBS
from tallytale.worlds.campus.inventions.people import PEOPLE
from tallytale.worlds.campus.inventions.places import PLACES
from tallytale.worlds.campus.inventions.skills import SKILLS
from tallytale.worlds.campus.migration import from_version_1
from tallytale.worlds.campus.opening import Student, first_morning
from tallytale.worlds.campus.panels import panels
from tallytale.worlds.campus.report import TurnReport
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.setting import CampusFormat
from tallytale.worlds.campus.state import PLAYER, Campus, Player
from tallytale.worlds.campus.survey import survey, with_lists_as_text, with_totals_named
from tallytale.worlds.campus.topics import topics
from tallytale.worlds.campus.tracking import TRACKING, drop_stale_secrecy, end_open_secrets
from tallytale.worlds.campus.words import also, tr, word
from tallytale.worlds.campus.yardstick import Facts

# Any other key of the player's may be the currency's name.
_NOT_MONEY = "|".join((*(field.alias or name for name, field in Player.model_fields.items()), "hp", "bag", "goal"))
_MONEY_WORDS = rf"money|gold|cash|coins?|wallet|balance|[钱錢币幣额額元]|player[./](?!{_NOT_MONEY})[a-z]+"
_MONEY = rf"""(?:{_MONEY_WORDS})["'”]?\s*[:：]"""
_COSTS = (
    rf'{_MONEY}(?!\s*"?\+?\d)',  # money as a key, unless it is plainly income
    rf'"set": \{{"[^"]{{0,80}}{_MONEY}',
    r"delta\W{0,9}\{[^}]{0,999}\Z",  # a `delta` that never ends may have held one
    r'remove_?item|"buy"|\.count": -',
)
_COST = re.compile("|".join(_COSTS), re.IGNORECASE)

INVENTING = Inventing(PEOPLE, PLACES, GOODS, SKILLS, CLUBS, JOBS)


class CampusWorld(World[Campus]):
    id = "campus"
    state = Campus
    setup = Student
    name_option = "name"
    catalog = tr
    look = Look(accent="#ad3a5b", accent_dark="#f2a0b7", cover=tr.read("cover.svg"))
    version = 2
    commands = COMMANDS
    components = (TRACKING, INVENTING)
    scratch = CampusScratch
    writable = WRITABLE
    resources = ("player.money", "player.inventory.*.count")
    report = TurnReport
    yardstick = Facts()
    expects_block = True
    settings = CampusFormat()

    def begin(self, turn: Turn) -> Campus:
        game = first_morning(turn)
        _catch_up(game, turn)
        return game

    def view(self, game: Campus, audience: Audience) -> Campus:
        return texting.known_to(game, audience.name) if audience.kind == "character" else game

    def next_call(self, game: Campus, turn: Turn) -> Call | None:
        if isinstance(turn.command, texting.Light):
            return texting.next_call(game, turn, turn.command)
        return None if isinstance(turn.command, Investigate) else super().next_call(game, turn)

    def player_name(self, view: Campus, turn: Turn) -> str:
        return view.player.name

    def prompt(self, view: Campus, call: Call, turn: Turn) -> Iterable[Section]:
        if isinstance(turn.command, texting.Light):
            return texting.sections(view, call, turn, turn.command)
        return prompt.sections(view, call, turn)

    def topics(self, view: Campus, turn: Turn) -> Iterable[Topic]:
        return topics(view, turn)

    def vet(self, game: Campus, turn: Turn, proposals: list[Proposal]) -> list[Proposal | Refused | None]:
        proposals = [with_totals_named(game, with_lists_as_text(each)) for each in proposals]
        survey(game, turn, proposals)
        return list(proposals)

    def migrate(self, state: Json, version: int) -> Json:
        return from_version_1(state, bundled_content(self))

    def reads(self, entry: LoreEntry) -> bool:
        return library.kind_of(entry) is not None

    def lore(self, view: Campus, turn: Turn) -> Iterable[LoreEntry]:
        return view.content.lore_entries[turn.lang]

    def at_hand(self, view: Campus) -> Iterable[str]:
        return [name for name, npc in view.npcs.items() if npc.is_alive]

    def end_turn(self, game: Campus, turn: Turn) -> None:
        if isinstance(turn.command, texting.Light):
            texting.record(game, turn, turn.command)
        turn.witnesses = _witnesses(game, turn)
        written = "\n".join(each.prose for each in turn.passages if each.role == "narrator")
        story = turn.retold(game, written)
        for person in mentioned(picks.npcs(game), story):
            game.npcs[person.key].in_story = True
        phone.read_in_story(game, turn, written)
        answers.answer_requests(game, turn)
        make_friends(game)
        tidy_bag(game)
        GOODS.keep_bag(game, turn)
        post.deliver(game, turn)
        loans.keep(game, turn)
        loans.sort_out(game, turn)
        receipts.announce_undressing(game, turn)
        undressing.overnight(game, turn)
        agenda.keep_in_step(game, turn)
        forget_past_plans(game, turn)
        drop_stale_secrecy(game, turn)
        end_open_secrets(game, turn)
        health.keep_wounds(game, turn)
        receipts.announce_tiredness(game, turn)
        receipts.announce_money(game, turn)
        receipts.announce_funds(game, turn)
        _catch_up(game, turn)
        forget_unheard(game, turn)
        receipts.announce_events(game, turn, written)
        if story:
            emptiness.clear_the_room(game, turn, story)
            scene.clear(game, turn, story)
        scene.notice(game, turn, story)
        sightings.place_newcomers(game, turn, story)
        scene.keep_to_the_roll(game, turn)
        scene.let_out(game, story)
        sightings.place_the_absent(game, turn, story)
        sightings.follow_headings(game, turn, story)
        sightings.keep_company(game, turn)
        if story:
            phone.drop_unmentioned_groups(game, turn, written)
            phone.read_on_meeting(game, turn)

    def tied_to(self, change: Change) -> Iterable[StatePath]:
        return receipts.tied_to(change)

    def panels(self, view: Campus) -> Iterable[Panel]:
        return panels(view)

    def guide(self, view: Campus, lang: Lang) -> Guide:
        return guide(view, lang)

    def describe(self, view: Campus, change: Change) -> Text | None:
        return receipts.describe(view, change)

    def name_of(self, game: Campus, path: StatePath) -> Text:
        return receipts.name_of(game, path)

    def figure(self, game: Campus, path: StatePath, number: float) -> str:
        return game.content.currency.figure(number) if path == MONEY else super().figure(game, path, number)

    def aliases(self, game: Campus, key: str) -> Iterable[str]:
        content, stack = game.content, game.player.inventory.get(key)
        if thing := (key in game.npcs and content.cast.get(game.npcs[key].id)) or (
            stack and content.items.get(stack.id)
        ):
            return (thing.id, thing.name.en, thing.name.zh, *thing.aliases)
        rows = [row for row in (content.clubs.get(key), content.abilities.get(key)) if row]
        names = [name for row in rows for name in (row.name.en, row.name.zh, *row.aliases)]
        if key == PLAYER:
            names.append(game.player.name)
        elif key == MONEY[-1]:
            names += content.currency.names
        return (*names, word(key).zh, *also(key))

    def is_cost(self, source: str) -> bool:
        return bool(_COST.search(source))


def _catch_up(game: Campus, turn: Turn) -> None:
    schedule.settle(game, turn)
    game.phone.forecast = weather.forecast(game, turn)
    roller = Roller(game, turn)
    roller.roll()
    for problem in roller.problems:
        turn.note(problem)


def _witnesses(game: Campus, turn: Turn) -> list[str]:
    """Those in the scene, who may recall it when they text. Nobody, if its prose could have quoted a private chat."""
    before: Campus = turn.began
    on_the_phone = any(
        not chat.group and (chat.awaiting or key in prompt_phone.lively_chats(before))
        for key, chat in before.phone.chats.items()
    )
    if on_the_phone or before.phone.chats != game.phone.chats or turn.corrects:
        return []
    named = {each.key for each in mentioned(picks.npcs(game), turn.prose)}
    return [name for name in schedule.here(game) if game.npcs[name].is_alive or name in named]
