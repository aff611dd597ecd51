"""The group chat world, as the engine sees it. `Room` decides who speaks and what each speaker sees."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated

from pydantic import Field

from tallytale import (
    Audience,
    Call,
    Change,
    Character,
    Guide,
    Lang,
    Look,
    Macros,
    Mark,
    Memory,
    OwnStyle,
    Room,
    Section,
    Setup,
    Text,
    Turn,
    World,
)
from tallytale.panels import Panel
from tallytale.worlds.groupchat.commands import COMMANDS, setting
from tallytale.worlds.groupchat.panels import group_panels
from tallytale.worlds.groupchat.state import Group, Replies, Window, tr

_SKETCH = 200
# Not the one in an e-mail address or a link.
_AT_SOMEONE = re.compile(r"(?<![A-Za-z0-9._/-])[@＠]\w")


class NewGroup(Setup):
    members: list[Character] | None = None
    """By default, the first ready group's."""
    you: Annotated[str, Field(max_length=40)] = ""
    manager: bool = False
    # These two mean little before one has chatted, so they are in the options panel and not on the form.
    replies: Annotated[Replies, Field(repr=False)] = 0
    window: Annotated[Window, Field(repr=False)] = 10


@cache
def ready_groups(lang: Lang) -> dict[str, NewGroup]:
    def member(entry: dict[str, dict[str, str]]) -> Character:
        name, persona = (Text(**entry[field]).to(lang) for field in ("name", "persona"))
        return Character(name=name, persona=persona, avatar=str(entry["avatar"]))

    groups = tr.data("content/groups.yaml")
    return {Text(**group["name"]).to(lang): NewGroup(members=list(map(member, group["members"]))) for group in groups}


class GroupChat(World[Group]):
    id = "groupchat"
    state = Group
    setup = NewGroup
    name_option = "you"
    catalog = tr
    look = Look(accent="#1d7268", accent_dark="#7fd6c8", cover=tr.read("cover.svg"), layout="chat")
    commands = COMMANDS
    # A round is shorter than its minor summary would be, and making one would double a message's calls.
    memory = Memory(minors=False)

    def presets(self, lang: Lang) -> dict[str, NewGroup]:
        return ready_groups(lang)

    def begin(self, turn: Turn) -> Group:
        setup: NewGroup = turn.setup
        group = Group(members=[], manager=setup.manager, replies=setup.replies, window=setup.window)
        chosen = next(iter(ready_groups(turn.lang).values())) if setup.members is None else setup
        for character in chosen.members or ():
            group.admit(character)
        names = Text.join(member.name for member in group.members)
        turn.tell(tr("opening.members", names=names) if group.members else tr("opening.empty"))
        return group

    def view(self, game: Group, audience: Audience) -> Group:
        """The group as an audience sees it. A member knows the others by name, and by what they say."""
        if audience.kind != "character":
            return game
        members = [
            each if each.name == audience.name else each.model_copy(update={"persona": ""}) for each in game.members
        ]
        return game.model_copy(update={"members": members})

    def next_call(self, game: Group, turn: Turn) -> Call | None:
        if turn.command is not None:
            return None
        return Room(
            members=[member.name for member in game.present],
            words=turn.words,
            manager=game.manager,
            replies=game.replies,
            window=game.window,
            last_speaker=game.last_speaker,
            outsiders=[self.player_name(game, turn), *(member.name for member in game.members if not member.present)],
        ).next_call(turn)

    def macros(self, view: Group, call: Call, turn: Turn) -> Macros:
        return Macros(turn, call.speaker, self.player_name(view, turn) or tr("prompt.the_user").to(turn.lang))

    def prompt(self, view: Group, call: Call, turn: Turn) -> Iterator[Section]:
        if not call.speaker:
            sketches = (f"- {each.name}: {' '.join(each.persona.split())[:_SKETCH]}" for each in view.present)
            yield Section("members", tr("prompt.members", members="\n".join(sketches)))
            return
        me = next(member for member in view.members if member.name == call.speaker)
        you = self.player_name(view, turn) or tr("prompt.the_user")
        persona = self.macros(view, call, turn).fill(me.persona)
        others = Text.join((you, *(member.name for member in view.present if member is not me)))
        yield Section(
            "character",
            tr("prompts.chat.persona", name=me.name, persona=persona),
            "state" if Macros.varies(me.persona) else "fixed",
        )
        # The compact English rule leaves out the control word, since a tiny model echoes one that it has read.
        rule = "prompts.chat.speaking_rule_compact" if turn.compact else "prompts.chat.speaking_rule"
        length = OwnStyle(length=tr("style.compact_length" if turn.compact else "style.length")).parts(turn)["length"]
        mood = "" if turn.style.tone else tr("style.friendly")
        yield Section("speaking_rule", tr(rule, name=me.name, others=others, length=length, mood=mood))
        if view.replies and not turn.compact:
            yield Section("speaking_rule", tr("prompt.may_mention"))
        if Macros.varies(me.persona):
            # Such a persona stands after the fixed text, and must not have the last word.
            yield Section("speaking_rule", tr("style.limits"), "state")

    def end_turn(self, game: Group, turn: Turn) -> None:
        turn.witnesses = [member.name for member in game.present]
        speakers = [passage for passage in turn.passages if passage.speaker]
        if not speakers and turn.command is None and turn.words and not turn.corrects:
            turn.note(_why_silent(game, turn.words))
        game.last_speaker = next((each.speaker for each in reversed(speakers) if each.prose), game.last_speaker)

    def guide(self, view: Group, lang: Lang) -> Guide:
        marks = {"last_speaker": Mark("members"), "avatar": Mark(hidden=True)}
        return Guide(marks, {"members": {member.name: member.name for member in view.members}})

    def panels(self, view: Group) -> Iterable[Panel]:
        return group_panels(view)

    def describe(self, view: Group, change: Change) -> Text | None:
        match change.path:
            case ("members",):
                return tr("receipt.members", count=len(view.present))
            case ("manager" | "replies" | "window" as option,):
                return setting(option, change.after)
        return None


def _why_silent(group: Group, words: str) -> Text:
    if not group.present:
        return tr("opening.empty")
    if _AT_SOMEONE.search(words):
        return tr("notes.no_such_member", names=Text.join(member.name for member in group.present))
    return tr("notes.nobody")
