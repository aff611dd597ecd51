"""What the player's amendments have made of one turn's receipt."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tallytale.core.correction import Amendment, Fix
from tallytale.core.errors import Refused
from tallytale.core.receipt import Line, Receipt
from tallytale.core.values import add, is_number
from tallytale.lang.catalog import tr


@dataclass
class Amended:
    """The amendments that stand, by the number of their deed, refusal or line. A later one replaces an earlier."""

    receipt: Receipt
    deeds: dict[int, Amendment] = field(default_factory=dict)
    refusals: dict[int, Amendment] = field(default_factory=dict)
    lines: dict[int, Amendment] = field(default_factory=dict)

    @classmethod
    def of(cls, receipt: Receipt, amendments: Iterable[Amendment]) -> "Amended":
        """Raises `Refused` if an amendment names nothing on the receipt."""
        amended = cls(receipt)
        for amendment in amendments:
            amended._take(amendment)
        return amended

    @property
    def every_line(self) -> list[Line]:
        return [line for entry in self.receipt.entries for line in entry.changes]

    def group_of(self, number: int) -> list[int]:
        """The deeds that stand or fall with this one, itself among them."""
        group = self.receipt.deeds[number].group
        return [at for at, deed in enumerate(self.receipt.deeds) if deed.group == group]

    def stands(self, number: int) -> bool:
        """Whether a deed is to be applied. Fixing one part of a refused exchange brings the other parts back."""
        if own := self.deeds.get(number):
            return own.do == "replace"
        return self.receipt.deeds[number].outcome == "applied" or self.is_revived(number)

    def is_revived(self, number: int) -> bool:
        """Whether a deed was refused, and another of its group has been fixed."""
        made_good = any(each.deed == number and each.restated for each in self.receipt.refusals)
        if self.receipt.deeds[number].outcome != "refused" or made_good:
            return False
        return any(each in self.deeds and self.deeds[each].do == "replace" for each in self.group_of(number))

    def fixes(self) -> list[Fix]:
        """What puts the amended lines right, at the end of their turn."""
        return [_fix(self.every_line[number], amendment) for number, amendment in self.lines.items()]

    def _take(self, amendment: Amendment) -> None:
        listed, standing = {
            "deed": (self.receipt.deeds, self.deeds),
            "refusal": (self.receipt.refusals, self.refusals),
            "line": (self.every_line, self.lines),
        }[amendment.of]
        number = amendment.number
        if number >= len(listed) or (amendment.of == "line" and not self.every_line[number].path):
            raise Refused(tr("amend.not_on_receipt"))
        group = self.group_of(number) if amendment.of == "deed" else [number]
        for each in group:
            if amendment.do != "replace" or (each in standing and standing[each].do == "undo"):
                standing.pop(each, None)
        if amendment.do == "replace":
            standing[number] = amendment
        elif amendment.do == "undo":
            undone = amendment.model_copy(update={"number": group[0], "value": None, "source": ""})
            standing |= {each: undone for each in group if self._happened(amendment.of, each)}

    def _happened(self, kind: str, number: int) -> bool:
        return kind == "line" or (kind == "deed" and self.receipt.deeds[number].outcome == "applied")


def _fix(line: Line, amendment: Amendment) -> Fix:
    """A number is put right by the difference, so that whatever else moved it still stands."""
    wanted = amendment.value
    if line.amount is not None:
        if amendment.do == "replace" and not is_number(wanted):
            raise Refused(tr("amend.not_a_number"))
        return Fix(op="add", path=line.path, value=add(wanted if amendment.do == "replace" else 0, -line.amount))
    if amendment.do == "replace":
        return Fix(op="set", path=line.path, value=wanted)
    return Fix(op="set", path=line.path, value=line.before[0]) if line.before else Fix(op="remove", path=line.path)
