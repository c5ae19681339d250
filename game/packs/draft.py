"""Content as it was written: the records, where each part came from, and what is wrong so far."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, TypeVar

from msgspec import Struct

from game.model.errors import did_you_mean
from game.packs.content import Content
from game.packs.nodes import Node
from game.packs.problems import Place, Problem

T = TypeVar("T")

MOST_COMPARISONS = 50_000

Key = tuple[str, str]
"""A record's section and id."""


class Mention(Struct, frozen=True, gc=False):
    """One record naming another."""

    sections: tuple[str, ...]
    id: str
    place: Place
    owner: Key
    holder: type
    """The part, clause or effect that holds the name, under `key`."""
    key: str


class Passage(Struct, frozen=True, gc=False):
    text: str
    place: Place
    owner: Key
    holder: type


class Draft:
    def __init__(self, root: Place) -> None:
        self.root = root
        """Where to report what belongs to no line."""
        self.abandoned = False
        """Whether reading stopped at a file past the limits, leaving no content."""
        self.content = Content()
        self.problems: list[Problem] = []
        self.mentions: list[Mention] = []
        self.passages: list[Passage] = []
        self.terms: list[tuple[Key, object]] = []
        """Every clause and effect, with the record that holds it."""
        self.written: dict[Key, Node] = {}
        """Every record, including those too broken to be in `content`."""
        self.built_in: dict[Key, Node] = {}
        """The built-in records, before any pack changed them."""
        self.removed: dict[Key, Place] = {}
        self.damaged: set[Key] = set()
        """Records that lost a part to some mistake, and so would mislead a check."""
        self.unread: set[str] = set()
        """The words of all that could not be made out. Any may be put to use there."""
        self.maybe_defined: set[str] = set()
        """The ids in all that could not be made out."""
        self._comparisons = 0
        self._nodes: dict[int, tuple[object, Node]] = {}

    def intact(self, section: str) -> list[Any]:
        records = getattr(self.content, section)
        return [record for name, record in records.items() if (section, name) not in self.damaged]

    def near(self, word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
        """A near match, until there have been so many mistakes that looking would be slow."""
        if self._comparisons > MOST_COMPARISONS:
            return ""
        names = list(known)
        self._comparisons += len(names)
        return did_you_mean(word, get_close_matches(word[:80].lower(), names, 1, cutoff))

    def locate(self, part: T, node: Node) -> T:
        self._nodes[id(part)] = part, node  # holding the part keeps its id its own
        return part

    def place(self, part: object, key: str | int | None = None) -> Place:
        """Where a part was written, or one of its keys or items."""
        if id(part) not in self._nodes:
            return self.root
        node = self._nodes[id(part)][1]
        if isinstance(node.value, dict) and key in node.value:
            return node.value[str(key)].place
        if isinstance(node.value, list) and isinstance(key, int):
            return node.value[key].place
        return node.place

    def refuse(self, place: Place, message: str) -> None:
        self.problems.append(Problem(place, message))

    def warn(self, place: Place, message: str) -> None:
        self.problems.append(Problem(place, message, fatal=False))
