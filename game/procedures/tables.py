"""Rolling on random tables."""

import re

from game.dice.pools import Pool
from game.dice.stream import Stream
from game.packs.content import Content
from game.packs.schema.rules import RandomTable, Row

_CALL = re.compile(r"\[([a-z0-9-]+)\]")


def roll_table(content: Content, table_id: str, stream: Stream) -> str:
    """A row, with any tables that it calls rolled in their turn."""
    row = _row(content.tables[table_id], stream)
    return _CALL.sub(lambda call: roll_table(content, call[1], stream), row.text)


def _row(table: RandomTable, stream: Stream) -> Row:
    if not table.dice:
        return stream.pick(table.rows)
    count, _, sides = table.dice.lower().partition("d")
    total = sum(stream.faces(Pool(int(count or 1), int(sides))))
    for row in table.rows:
        ends = [100 if end == "00" else int(end) for end in re.findall(r"\d+", row.roll)]
        if ends[0] <= total <= ends[-1]:
            return row
    return table.rows[-1]
