"""Finding the mistakes that a schema cannot.

A module's `check` finds all that would break play in one topic, and its `advise` only flaws in
the story.
"""

import gc
from collections.abc import Sequence

from game.packs.assemble import assemble
from game.packs.checks import land, marks, quests, reach, references, scenes, tables, words
from game.packs.content import NumbersType
from game.packs.draft import Draft
from game.packs.sources import Pack


def examine(packs: Sequence[Pack], numbers_type: NumbersType, advise: bool = True) -> Draft:
    """Read and check. The draft's problems come back in order of file and line.

    Unless asked to `advise`, it looks only for what would break play.
    """
    collecting = gc.isenabled()
    gc.disable()  # nothing made here is garbage yet, and looking for some takes a third of the time
    try:
        draft = assemble(packs, numbers_type)
        for topic in (references, land, tables, scenes, quests):
            topic.check(draft)
        for adviser in (scenes, quests, reach, marks, words) if advise else ():
            adviser.advise(draft)
    finally:
        if collecting:
            gc.enable()
    draft.problems = sorted(set(draft.problems))
    return draft
