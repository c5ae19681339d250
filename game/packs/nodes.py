"""YAML as a tree of text that remembers its lines.

The tree is built from the parser's events. PyYAML's own builder would guess at types, let a
repeated key win in silence, and crash the process on deep nesting.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

from game.packs.problems import Place, Problem, quoted
from game.packs.slips import (
    MARK,
    explain_syntax,
    restore_quotes,
    straighten_quotes,
    straighten_spaces,
)
from game.packs.sources import MOST_FILE_BYTES, Source

MOST_DEPTH = 40
MOST_VALUES = 100_000
"""In one file, counting an alias as all that it stands for. Its text counts towards the size."""

_TOO_DEEP = f"This is nested over {MOST_DEPTH} deep; flatten it."
_NOT_A_KEY = "Text that starts with { or [ must be in quotes."
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff\ud800-\udfff]")


class Node(Struct):
    value: "str | list[Node] | dict[str, Node]"
    place: Place
    """For a value in a mapping, the line of its key."""
    bare: bool = False
    """Text without quotes, or a list or mapping within brackets."""

    @property
    def blank(self) -> bool:
        return self.bare and self.value == ""

    def texts(self) -> Iterator[str]:
        """All the keys and values within."""
        if isinstance(self.value, str):
            yield self.value
            return
        if isinstance(self.value, dict):
            yield from self.value
        for inner in self.value.values() if isinstance(self.value, dict) else self.value:
            yield from inner.texts()


class Unreadable(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


class PastLimit(Unreadable):
    """The file is too big to go on with."""


def parse(source: Source, problems: list[Problem]) -> list[Node] | None:
    """The documents in a file, or None if it cannot be made out. Raises PastLimit."""
    try:
        return _documents(_decode(source), source.path, problems)
    except Unreadable as error:
        problems.append(Problem(Place(source.path, error.line), error.message))
        if isinstance(error, PastLimit):
            raise
        return None


def _decode(source: Source) -> str:
    if source.unreadable:
        raise Unreadable(1, f"This file cannot be read: {source.unreadable}.")
    if len(source.data) > MOST_FILE_BYTES:
        raise PastLimit(1, f"This file is over {MOST_FILE_BYTES // 10**6} MB; split it.")
    try:
        text = source.data.decode(json.detect_encoding(source.data))
    except UnicodeDecodeError as error:
        line = source.data.count(b"\n", 0, error.start) + 1
        raise Unreadable(line, "This file is not in UTF-8; save it again as UTF-8.") from error
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise Unreadable(line, f"There is a control character (U+{ord(found[0]):04X}); delete it.")
    return text


def _documents(text: str, file: str, problems: list[Problem]) -> list[Node]:
    builder = _Builder(straighten_quotes(straighten_spaces(text)), file, problems)
    try:
        return builder.documents()
    except yaml.MarkedYAMLError as error:
        line, cause = explain_syntax(error, text)
        if "nesting depth" in str(error.problem):  # the scanner runs ahead, to a limit of its own
            raise PastLimit(line, _TOO_DEEP) from error
        raise Unreadable(line, cause) from error


class _Builder:
    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self.next_event: Any = yaml.CBaseLoader(text).get_event
        self.file, self.problems, self.has_marks = file, problems, MARK in text
        self.values = self.letters = self.deepest = 0
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}
        """Each anchored node, with its values, letters and height."""

    def documents(self) -> list[Node]:
        found = []
        while (event := self.next_event()) is not None:
            if isinstance(event, yaml.NodeEvent):
                found.append(self.node(event, 1))
        return found

    def node(self, event: Any, depth: int) -> Node:
        place = Place(self.file, event.start_mark.line + 1)
        if type(event) is yaml.AliasEvent:
            return self.alias(str(event.anchor), place, depth)
        if event.tag:
            raise Unreadable(
                place.line, "YAML tags are not allowed; put text that starts with ! in quotes."
            )
        if not event.anchor:
            return self.fresh(event, place, depth)
        values, letters, deepest, self.deepest = self.values, self.letters, self.deepest, 0
        node = self.fresh(event, place, depth)
        height = self.deepest - depth
        self.anchors[event.anchor] = node, self.values - values, self.letters - letters, height
        self.deepest = max(deepest, self.deepest)
        return node

    def fresh(self, event: Any, place: Place, depth: int) -> Node:
        if type(event) is yaml.ScalarEvent:
            self.count(place, 1, len(event.value), depth)
            return Node(restore_quotes(event.value), place, not event.style)
        self.count(place, 1, 0, depth)
        if type(event) is yaml.SequenceStartEvent:
            items = []
            while type(inner := self.next_event()) is not yaml.SequenceEndEvent:
                items.append(self.node(inner, depth + 1))
            return Node(items, place, bool(event.flow_style))
        return Node(self.pairs(depth + 1), place, bool(event.flow_style))

    def pairs(self, depth: int) -> dict[str, Node]:
        pairs: dict[str, Node] = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            place, inner = Place(self.file, event.start_mark.line + 1), self.next_event()
            if type(event) is type(inner) is yaml.ScalarEvent and not (
                event.tag or event.anchor or inner.tag or inner.anchor or self.has_marks
            ):  # most of any file is `key: text`, so that goes the short way
                key, value = event.value, Node(inner.value, place, not inner.style)
                self.count(place, 2, len(key) + len(inner.value), depth)
            elif isinstance(event, yaml.CollectionStartEvent):
                raise Unreadable(place.line, _NOT_A_KEY)
            else:
                named, value = self.node(event, depth), self.node(inner, depth)
                if not isinstance(named.value, str):
                    raise Unreadable(place.line, _NOT_A_KEY)
                key, value.place = named.value, place
            if key in pairs:
                message = f"The key {quoted(key)} is given twice: here and at {pairs[key].place}."
                self.problems.append(Problem(place, message))
            else:
                pairs[key] = value
        return pairs

    def alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            raise Unreadable(
                place.line,
                f"No anchor called {quoted(name)} ends above this; put text that starts with * in"
                " quotes.",
            )
        node, values, letters, height = self.anchors[name]
        self.count(place, values, letters, depth + height)
        return Node(node.value, place, node.bare)

    def count(self, place: Place, values: int, letters: int, depth: int) -> None:
        self.values += values
        self.letters += letters
        if depth > self.deepest:
            self.deepest = depth
            if depth > MOST_DEPTH:
                raise PastLimit(place.line, _TOO_DEEP)
        if self.values > MOST_VALUES or self.letters > MOST_FILE_BYTES:
            raise PastLimit(
                place.line,
                f"With any aliases written out, this file is over {MOST_VALUES:,} values or"
                f" {MOST_FILE_BYTES // 10**6} MB; split it.",
            )
