"""Content as it was written: the records, where each part came from, and what is wrong so far."""

from typing import TypeVar

from msgspec import Struct

from game.packs.content import Content
from game.packs.nodes import Node
from game.packs.problems import Place, Problem

T = TypeVar("T")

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
        self.content = Content()
        self.problems: list[Problem] = []
        self.mentions: list[Mention] = []
        self.passages: list[Passage] = []
        self.written: dict[Key, Node] = {}
        """Every record, including those too broken to be in `content`."""
        self.built_in: dict[Key, Node] = {}
        """The built-in records, before any pack changed them."""
        self.damaged: set[Key] = set()
        """Records that lost a part to some mistake, and so would mislead a check."""
        self.unread: set[str] = set()
        """The words of all that could not be made out. Any may be defined or used there."""
        self._nodes: dict[int, tuple[object, Node]] = {}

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
