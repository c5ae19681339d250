"""Packs written in a test, laid over a small world."""

import re
from pathlib import Path
from textwrap import dedent

from game.engines.registry import numbers_type
from game.packs.checks import examine
from game.packs.sources import Source

SMALL_WORLD = [Source("world.yaml", Path(__file__).with_name("small_world.yaml").read_bytes())]
DOCS = Path(__file__).parents[2] / "docs"


def source(text, name="pack.yaml"):
    return Source(name, text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())


def draft_of(*packs, numbers=numbers_type):
    """Each pack is the text of its one file."""
    return examine([SMALL_WORLD, *([source(pack)] for pack in packs)], numbers)


def content_of(*packs, numbers=numbers_type):
    draft = draft_of(*packs, numbers=numbers)
    assert [str(problem) for problem in draft.problems if problem.fatal] == []
    return draft.content


def assert_only_problem(text, *fragments, fatal=True):
    """The pack has one problem, on the line marked `# <`, and its message has these fragments."""
    lines = dedent(text).lstrip("\n").split("\n")
    [marked] = [number for number, line in enumerate(lines, 1) if line.endswith("# <")]
    problems = draft_of(text).problems
    assert [str(p.place) for p in problems] == [f"pack.yaml:{marked}"], list(map(str, problems))
    for fragment in fragments:
        assert fragment in problems[0].message
    assert problems[0].fatal == fatal


def yaml_blocks(page):
    return re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
