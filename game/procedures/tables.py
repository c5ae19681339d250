"""Rolling on random tables."""

import re

from game.dice.pools import Pool
from game.dice.stream import Stream
from game.packs.content import Content
from game.packs.rows import row_totals, table_dice
from game.packs.schema.rules import RandomTable, Row

_CALL = re.compile(r"\[([a-z0-9-]+)\]")


def roll_table(content: Content, table_id: str, stream: Stream) -> str:
    """A row, with any tables that it calls rolled in their turn."""
    row = _row(content.tables[table_id], stream)
    return _CALL.sub(lambda call: roll_table(content, call[1], stream), row.text)


def _row(table: RandomTable, stream: Stream) -> Row:
    dice = table_dice(table.dice)
    if dice is None:
        return stream.pick(table.rows)
    total = sum(stream.faces(Pool(*dice)))
    return next(row for row in table.rows if total in row_totals(row.roll))
