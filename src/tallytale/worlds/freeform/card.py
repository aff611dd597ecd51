"""A character card's part of the prompt."""

from collections.abc import Iterator

from tallytale import CharacterCard, Macros, Section, Text
from tallytale.worlds.freeform.wording import tr


def sections(card: CharacterCard, macros: Macros, length: Text) -> Iterator[Section]:
    def told(name: str, text: str, heading: str = "", *, optional: bool = False) -> Iterator[Section]:
        if text:
            filled = macros.fill(text)
            body = tr(f"prompt.{heading}", name=card.name, text=filled) if heading else Text.of(filled)
            yield Section(name, body, "state" if macros.varies(text) else "fixed", optional=optional)

    usual = tr("prompts.card", user=macros.fill("{{user}}"), length=length).to(macros.turn.lang)
    yield Section(
        "rules",
        macros.fill(card.system_prompt, usual) or usual,
        "state" if macros.varies(card.system_prompt) else "fixed",
    )
    # A card may replace the rules, but not this.
    yield Section("limits", tr("prompt.limits"))
    yield from told("character", card.description or card.name, "description")
    yield from told("character", card.personality, "personality")
    yield from told("scenario", card.scenario, "scenario")
    for example in card.examples:
        yield from told("examples", example, "example", optional=True)
    yield Section("note", macros.fill(card.note), "state")
    yield Section("post_history", macros.fill(card.post_history_instructions), "last")
    if card.post_history_instructions or card.note or macros.varies(card.system_prompt):
        # These stand after the fixed text, and must not have the last word.
        yield Section("limits", tr("prompt.limits"), "last" if card.post_history_instructions else "state")
