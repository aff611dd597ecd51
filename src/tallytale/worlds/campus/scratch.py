"""What campus's commands tell each other within a turn."""

from dataclasses import dataclass
from datetime import date, datetime

from tallytale import Scratch
from tallytale.worlds.campus.content.money import total


@dataclass
class CampusScratch(Scratch):
    """Those from `income` on are read from the whole reply before any of it applies, in `survey.py`."""

    stepped: bool = False
    """Whether it was the story's steps that moved the clock."""
    sleeps: tuple[tuple[datetime, datetime], ...] = ()
    """When each step of sleep began and ended."""
    sent_off: tuple[str, ...] = ()
    """The keys of those who, the reply says, are not with the player."""
    sent_to: tuple[tuple[str, str], ...] = ()
    """The key of each who, the reply says, goes to a place, and that place's id."""
    meetings: tuple[tuple[str, datetime], ...] = ()
    """The key of each person in each step, and when that step ended."""
    visited: tuple[str, ...] = ()
    """The id of each step's place."""
    on_hold: tuple[str, ...] = ()
    """The keys of the chats whose answer, the reply says, is yet to come."""
    supplied: tuple[tuple[str, str], ...] = ()
    """Who has come by what, other than the player."""
    loans: tuple[tuple[str, str, str, str], ...] = ()
    """The lender, the borrower and the name of each thing that is lent, and when it is due back."""
    made_over: tuple[str, ...] = ()
    """The names of the things that the player has sold, given or sent away for good."""
    put_by: float = 0
    """The money that went from the wallet into someone's keeping, less what came back."""
    paid_in: tuple[tuple[str, float], ...] = ()
    """The holder and the sum of each payment into someone's keeping."""
    paid_out: tuple[tuple[str, float], ...] = ()
    """The same, of each payment out of it."""
    received: float = 0
    """All the money that has come in so far."""
    tired: int = 0
    """The health that work has taken so far."""
    ends_alone: bool = False
    """Whether the last step says that nobody is with the player."""
    has_roll: bool = False
    """Whether the reply lists everyone who is there at its end."""
    gathered: tuple[str, ...] = ()
    """The keys of those who are with the player because the whole class is."""
    keeping_company: tuple[tuple[str, str], ...] = ()
    """The key of each who stays with someone other than the player, and that someone's."""
    planned: tuple[tuple[date, str], ...] = ()
    """The day and the name of each plan that is put on the calendar, even if it was there already."""
    hurt: float = 0
    """The health that `delta` has taken so far."""
    income: float = 0
    """The money that `delta` brings in."""
    sums: tuple[float, ...] = ()
    """Each sum of money in `delta`."""
    takings: float = 0
    """The money that sales, and other people's hands, bring in."""
    in_debt: tuple[str, ...] = ()
    """The keys of both parties to each debt that is made or repaid."""
    credit: tuple[tuple[str, str, float], ...] = ()
    """The creditor, the words and the sum of each new debt of the player's."""
    clubmates: tuple[str, ...] = ()
    """The keys of those who become the player's clubmates."""
    spends: bool = False
    """Whether `delta` takes money away."""
    gains: tuple[str, ...] = ()
    """The names of the things that the player gets."""
    dealt: tuple[str, ...] = ()
    """The names of the things that anyone gets, uses or parts with."""
    givers: tuple[str, ...] = ()
    """The keys of those from whom the player gets something."""
    groups: tuple[str, ...] = ()
    """The names of the group chats that the player joins."""
    declared: tuple[str, ...] = ()
    """The folded names of what the reply introduces as new."""
    route: tuple[str, ...] = ()
    """The places that the player goes to, as they are written."""
    worked_at: str = ""
    """That of them at which the player works."""
    renamed: tuple[tuple[str, str], ...] = ()
    """The old name and the new of each who gets one."""
    soured: tuple[str, ...] = ()
    """The keys of those who like the player less."""

    def receive(self, amount: float) -> None:
        self.received = total(self.received, amount)
