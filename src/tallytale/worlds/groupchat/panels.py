"""The members and the options, beside the chat."""

from collections.abc import Iterator

from tallytale import Character, Text, panels
from tallytale.panels import Items, Members, Panel, Row
from tallytale.worlds.groupchat.commands import Edit, Join, Leave, Options, on_or_off
from tallytale.worlds.groupchat.state import MOST_MEMBERS, MOST_REPLIES, WIDEST_WINDOW, Group, Member, tr

_WINDOW_STEP = 5


def group_panels(group: Group) -> Iterator[Panel]:
    rows = [_member(member) for member in sorted(group.members, key=lambda member: not member.present)]
    add = Join.button() if len(group.present) < MOST_MEMBERS else None
    yield Members(title=tr("panel.members"), tab=tr("panel.members"), rows=rows, add=add, empty=tr("panel.nobody"))

    switch = Options.button(tr("panel.turn_off" if group.manager else "panel.turn_on"), manager=not group.manager)
    options = [
        Row(
            label=tr("words.manager"), value=on_or_off(group.manager), detail=tr("setup.manager.hint"), actions=[switch]
        ),
        _stepper("replies", group.replies, 1, 0, MOST_REPLIES),
        _stepper("window", group.window, _WINDOW_STEP, 1, WIDEST_WINDOW),
    ]
    yield Items(title=tr("panel.options"), tab=tr("panel.options"), rows=options)


def _member(member: Member) -> panels.Member:
    character = Character(name=member.name, persona=member.persona, avatar=member.avatar)
    back = Join.button(tr("panel.invite_back"), **character.model_dump())
    return panels.Member(
        label=Text.of(member.name),
        value=None if member.present else tr("panel.left"),
        avatar=member.avatar,
        character=character,
        present=member.present,
        edit=Edit.button(name=member.name) if member.present else None,
        actions=[Leave.button(name=member.name) if member.present else back],
    )


def _stepper(option: str, value: int, step: int, low: int, high: int) -> Row:
    targets = ((tr("panel.fewer"), max(value - step, low)), (tr("panel.more"), min(value // step * step + step, high)))
    actions = [Options.button(label, **{option: target}) for label, target in targets if target != value]
    actions = [action.model_copy(update={"repeats": True}) for action in actions]
    return Row(label=tr(f"words.{option}"), value=Text.of(value), detail=tr(f"setup.{option}.hint"), actions=actions)
