"""The group's buttons. No model can change a group."""

from typing import Annotated

from tallytale import Character, Command, Flag, Pick, Text, Turn, Whole
from tallytale.worlds.groupchat.state import Group, Member, tr

InTheGroup = Annotated[Member, Pick(lambda group: group.present, tr("kinds.member"))]

_PLAYERS = "Only the player decides who is in the group."


def on_or_off(on: bool) -> Text:
    return tr("panel.is_on" if on else "panel.is_off")


def setting(option: str, value: bool | int) -> Text:
    return tr("receipt.is", name=tr(f"words.{option}"), value=on_or_off(value) if isinstance(value, bool) else value)


class Join(Command, Character):
    """Add a member, who sees only what is said from now on."""

    button_only = _PLAYERS

    def apply(self, game: Group, turn: Turn) -> None:
        game.admit(self)


class Leave(Command):
    """Take a member out of the group."""

    button_only = _PLAYERS

    name: InTheGroup

    def apply(self, game: Group, turn: Turn) -> None:
        self.name.present = False


class Edit(Command):
    """Rewrite a member. The name stays, since past messages are under it."""

    button_only = "It edits a character, and is no act in the chat."

    name: InTheGroup
    persona: str | None = None
    avatar: str | None = None

    def apply(self, game: Group, turn: Turn) -> None:
        turn.off_story = True
        self.name.persona = self.name.persona if self.persona is None else self.persona
        self.name.avatar = self.name.avatar if self.avatar is None else self.avatar


class Options(Command):
    """Change who speaks unasked, and how much a speaker sees."""

    button_only = "It is a setting, and no act in the chat."

    manager: Flag | None = None
    replies: Whole | None = None
    window: Whole | None = None

    def said(self) -> Text:
        changes = [setting(option, value) for option, value in self.model_dump(exclude_none=True).items()]
        return tr("commands.options.changed", changes=Text.join(changes)) if changes else super().said()

    def apply(self, game: Group, turn: Turn) -> None:
        turn.off_story = True
        for option, value in self.model_dump(exclude_none=True).items():
            setattr(game, option, value)


COMMANDS = (Join, Leave, Edit, Options)
