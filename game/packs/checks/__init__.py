"""Finding the mistakes that a schema cannot. Each module has a `check(draft)` for one topic."""

import gc
from collections.abc import Sequence

from game.packs.assemble import assemble
from game.packs.checks import land, marks, quests, reach, references, scenes, tables, words
from game.packs.content import NumbersType
from game.packs.draft import Draft
from game.packs.sources import Pack


def examine(packs: Sequence[Pack], numbers_type: NumbersType) -> Draft:
    """Read and check everything. The draft's problems come back in order of file and line."""
    collecting = gc.isenabled()
    gc.disable()  # nothing made here is garbage yet, and looking for some takes a third of the time
    try:
        draft = assemble(packs, numbers_type)
        for topic in (references, land, tables, scenes, quests, reach, marks, words):
            topic.check(draft)
    finally:
        if collecting:
            gc.enable()
    draft.problems = sorted(set(draft.problems))
    return draft
