"""A world's tables as a value of the save: its setting, and what the story invented. The names here are public."""

from tallytale.content.growth import GrowingContent, GrowingState
from tallytale.content.inventing import Inventing
from tallytale.content.kinds import Inventable, within
from tallytale.content.loading import bundled_content, bundled_ids
from tallytale.content.rows import Fixed, Id, Listed, Paragraph, Phrase, Ref
from tallytale.content.slips import refuse_slip, slip_for
from tallytale.core.setting import Fault, SettingFormat, SettingId

__all__ = [
    "Fault",
    "Fixed",
    "GrowingContent",
    "GrowingState",
    "Id",
    "Inventable",
    "Inventing",
    "Listed",
    "Paragraph",
    "Phrase",
    "Ref",
    "SettingFormat",
    "SettingId",
    "bundled_content",
    "bundled_ids",
    "refuse_slip",
    "slip_for",
    "within",
]
