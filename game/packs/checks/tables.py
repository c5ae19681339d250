"""Random tables: their dice, their rows, and the tables that they call."""

import re
from graphlib import CycleError, TopologicalSorter

from game.packs.draft import Draft
from game.packs.problems import quoted
from game.packs.rows import row_totals, table_dice
from game.packs.schema.rules import RandomTable

MOST_ROLLS = 100
"""For one result, counting every table that it calls."""
LONGEST_RESULT = 10_000
"""In characters, counted in the same way."""

_CALL = re.compile(r"\[([^\[\]\s]+)\]")

Calls = dict[str, list[list[str]]]
"""For each table, the tables that each of its rows calls."""


def check(draft: Draft) -> None:
    for table in draft.intact("tables"):
        if table.dice:
            _check_coverage(table, draft)
        elif row := next((row for row in table.rows if row.roll), None):
            draft.refuse(draft.place(row), "A row has a 'roll', so its table needs 'dice'.")
    _check_rings({name: _calls(t, draft) for name, t in draft.content.tables.items()}, draft)


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}-{last}"


def _check_coverage(table: RandomTable, draft: Draft) -> None:
    dice = table_dice(table.dice)
    if dice is None:
        message = f"'dice' must be like 2d6 or d100, not {quoted(table.dice)}."
        draft.refuse(draft.place(table, "dice"), message)
        return
    lowest, highest = dice[0], dice[0] * dice[1]
    rows = [(row_totals(row.roll), draft.place(row, "roll")) for row in table.rows]
    if unclear := [place for totals, place in rows if not totals]:
        for place in unclear:
            draft.refuse(place, "A table with dice needs a 'roll' like 7 or 1-30 on every row.")
        return
    reached, reached_at = lowest - 1, draft.place(table)
    for totals, place in sorted(rows, key=lambda row: (row[0].start, row[1])):
        first, last = totals[0], totals[-1]
        if first < lowest or last > highest:
            draft.refuse(place, f"{table.dice} gives only {lowest} to {highest}.")
        elif first <= reached:
            overlap = _span(first, min(last, reached))
            draft.refuse(place, f"This row overlaps the one at {reached_at}, on {overlap}.")
        elif first > reached + 1:
            draft.refuse(place, f"There is a gap: no row covers {_span(reached + 1, first - 1)}.")
        if last > reached:
            reached, reached_at = last, place
    if reached < highest:
        draft.refuse(reached_at, f"There is a gap: no row covers {_span(reached + 1, highest)}.")


def _calls(table: RandomTable, draft: Draft) -> list[list[str]]:
    calls = []
    for row in table.rows:
        names = _CALL.findall(row.text)
        for name in names:
            if ("tables", name) not in draft.written and name not in draft.maybe_defined:
                near = draft.near(name, draft.content.tables)
                draft.refuse(draft.place(row), f"There is no table {quoted(name)}.{near}")
        calls.append([name for name in names if name in draft.content.tables])
    return calls


def _check_rings(calls: Calls, draft: Draft) -> None:
    called = {table: sorted({n for row in rows for n in row}) for table, rows in calls.items()}
    for _ in range(20):  # each search finds one ring, and costs a pass over every table
        try:
            order = list(TopologicalSorter(called).static_order())
        except CycleError as error:
            ring = error.args[1][::-1]
            place = draft.place(draft.content.tables[ring[0]])
            draft.refuse(place, f"These tables call each other in a ring: {' > '.join(ring[:12])}.")
            called[ring[0]].remove(ring[1])
        else:
            _check_rolls(order, calls, draft)
            _check_lengths(order, calls, draft)
            return


def _check_rolls(order: list[str], calls: Calls, draft: Draft) -> None:
    rolls: dict[str, int] = {}
    for name in order:
        rolls[name] = 1 + max(sum(rolls.get(inner, 0) for inner in row) for row in calls[name])
        if rolls[name] > MOST_ROLLS:
            message = f"One result from this table can take over {MOST_ROLLS} rolls; call fewer."
            draft.refuse(draft.place(draft.content.tables[name]), message)
            rolls[name] = 0


def _check_lengths(order: list[str], calls: Calls, draft: Draft) -> None:
    lengths: dict[str, int] = {}
    for name in order:
        table = draft.content.tables[name]
        lengths[name] = max(
            len(row.text) + sum(lengths.get(inner, 0) for inner in called)
            for row, called in zip(table.rows, calls[name], strict=True)
        )
        if lengths[name] > LONGEST_RESULT:
            message = f"One result can run past {LONGEST_RESULT:,} characters; shorten the rows."
            draft.refuse(draft.place(table), message)
            lengths[name] = 0
