"""The dice of a table, and the totals that its rows answer to."""

import re

_DICE = re.compile(r"([1-9][0-9]?)?d([1-9][0-9]{0,3})")
_ROLL = re.compile(r"([0-9]{1,6})(?: *[-–—−] *([0-9]{1,6}))?")


def table_dice(dice: str) -> tuple[int, int] | None:
    """The count and sides of `2d6` or `d100`."""
    found = _DICE.fullmatch(dice.lower())
    return (int(found[1] or 1), int(found[2])) if found else None


def row_totals(roll: str) -> range:
    """The totals of `7`, `1-30` or `96-00`; none, if it is not of that form."""
    found = _ROLL.fullmatch(roll)
    return range(_total(found[1]), _total(found[2] or found[1]) + 1) if found else range(0)


def _total(digits: str) -> int:
    return int(digits) or int("1" + digits)  # as on the dice: 0 is ten, and 00 a hundred
