"""Loading content for play."""

from collections.abc import Sequence
from pathlib import Path

from game.packs.content import Content, NumbersType
from game.packs.problems import refusal
from game.packs.sources import read_packs


def load_content(packs: Sequence[Path], numbers_type: NumbersType) -> Content:
    """The built-in content with these packs on top. Refuses whatever would break play."""
    from game.packs.assemble import assemble

    draft = assemble(read_packs(packs), numbers_type)
    if fatal := [problem for problem in draft.problems if problem.fatal]:
        raise refusal(fatal)
    return draft.content
