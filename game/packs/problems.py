"""What can be wrong with a pack, and where."""

import os
from collections.abc import Sequence

from msgspec import Struct

from game.model.errors import UserError


class Place(Struct, frozen=True, order=True, gc=False):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file.removeprefix(os.getcwd() + os.sep)}:{self.line}"


class Problem(Struct, frozen=True, order=True):
    place: Place
    message: str
    fatal: bool = True
    """Whether it would break play. The others are flaws in a story, which only `check` reports."""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


def refusal(problems: Sequence[Problem]) -> UserError:
    first, *others = problems
    more = f" ({len(others)} more; 'ephaphus check' lists them.)" if others else ""
    return UserError(f"{first}{more}")


def quoted(words: str) -> str:
    """An author's words, short enough for a one-line message."""
    line = " ".join(words[:200].split())
    return f"'{line}'" if len(line) <= 50 else f"'{line[:47]}...'"
