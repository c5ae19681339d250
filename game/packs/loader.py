"""Loading content for play."""

import os
from collections.abc import Sequence
from pathlib import Path

from game.model.errors import UserError
from game.packs import cache
from game.packs.content import Content, NumbersType
from game.packs.sources import Pack, read_added, read_built_in


def load_content(packs: Sequence[Path], numbers_type: NumbersType) -> Content:
    """The built-in content with these packs on top. Refuses whatever would break play."""
    added = read_added(packs)
    entry = cache.entry_for(added)
    content = cache.fetch(entry)
    if content is None:
        content = _checked([read_built_in(), *added], numbers_type)
        if all(_is_ours(record.system, numbers_type) for record in content.engines.values()):
            cache.store(entry, content)
    return content


def is_cached(packs: Sequence[Path]) -> bool:
    """Whether loading these is likely to be quick."""
    return os.path.exists(cache.entry_for(read_added(packs)))


def _checked(sources: Sequence[Pack], numbers_type: NumbersType) -> Content:
    from game.packs.checks import examine  # these bring in yaml, which a cached start spares
    from game.packs.problems import refusal

    draft = examine(sources, numbers_type, advise=False)
    if fatal := [problem for problem in draft.problems if problem.fatal]:
        raise refusal(fatal)
    return draft.content


def _is_ours(system: str, numbers_type: NumbersType) -> bool:
    """Another package's engine can change, or arrive, without the cache's knowing."""
    try:
        kind = numbers_type(system)
    except UserError:
        return False
    return kind is not None and kind.__module__.startswith("game.")
