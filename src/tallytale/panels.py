"""The public kinds of panel, and their parts."""

from tallytale.core.panels import (
    Action,
    Bubble,
    Calendar,
    Card,
    Cells,
    Chart,
    Chats,
    Dated,
    Facts,
    Feed,
    Graph,
    Items,
    Map,
    Member,
    Members,
    Meter,
    Meters,
    Panel,
    Progress,
    Row,
    Series,
    Slots,
    Spot,
    Table,
    Thread,
    Tie,
)

# fmt: off
__all__ = [
    "Action", "Bubble", "Calendar", "Card", "Cells", "Chart", "Chats", "Dated", "Facts", "Feed", "Graph", "Items",
    "Map", "Member", "Members", "Meter", "Meters", "Panel", "Progress", "Row", "Series", "Slots", "Spot", "Table",
    "Thread", "Tie",
]
# fmt: on
