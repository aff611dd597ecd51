"""The public kinds of panel, and their parts."""

from tallytale.core.panels import (
    Action,
    App,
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
    Phone,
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
    "Action", "App", "Bubble", "Calendar", "Card", "Cells", "Chart", "Chats", "Dated", "Facts", "Feed", "Graph",
    "Items", "Map", "Member", "Members", "Meter", "Meters", "Panel", "Phone", "Progress", "Row", "Series", "Slots",
    "Spot", "Table", "Thread", "Tie",
]
# fmt: on
