"""Rolling on random tables. The checker has already refused rings and runaway nesting."""

import re

from game.dice.pools import Pool
from game.dice.stream import Stream
from game.packs.content import Content
from game.packs.rows import row_totals, table_dice
from game.packs.schema.rules import RandomTable, Row

_CALL = re.compile(r"\[([a-z0-9-]+)\]")
_STOPS = (".", "!", "?")


def roll_table(content: Content, table_id: str, stream: Stream) -> str:
    """A row, with any tables that it calls rolled in their turn.

    Within one result, a table without dice repeats no row until it has given them all.
    """
    left: dict[str, list[Row]] = {}

    def roll(table_id: str) -> str:
        table = content.tables[table_id]
        if not left.get(table_id):
            left[table_id] = list(table.rows)
        return _CALL.sub(fill, _row(table, left[table_id], stream).text)

    def fill(call: re.Match[str]) -> str:
        words = roll(call[1])
        return words[:1].upper() + words[1:] if _opens_a_sentence(call) else words

    return roll(table_id)


def _row(table: RandomTable, left: list[Row], stream: Stream) -> Row:
    dice = table_dice(table.dice)
    if dice is None:
        return left.pop(stream.below(len(left)))
    total = sum(stream.faces(Pool(*dice)))
    return next(row for row in table.rows if total in row_totals(row.roll))


def _opens_a_sentence(call: re.Match[str]) -> bool:
    before = call.string[: call.start()].rstrip()
    return (before or call.string.rstrip()).endswith(_STOPS)
