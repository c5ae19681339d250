"""Single values. Everything is written as text, and the schema alone says what it means."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import inspect as shapes

from game.model.errors import did_you_mean
from game.packs.nodes import Node
from game.packs.problems import quoted
from game.packs.slips import QUOTE_IT

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"[-+]?[0-9]{1,9}")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,9}(\.[0-9]*)?|\.[0-9]+)")
_PATTERNS = {
    "^[a-z0-9]+(-[a-z0-9]+)*$": "lower-case words joined by hyphens",
    "^#[0-9a-fA-F]{6}$": 'a colour in quotes, such as "#a07840"',
    "^[0-9]{4}$": "four digits, column then row, such as 0712",
}


class Mistake(Exception):
    """What is wrong with a value, worded to follow its key."""


def scalar(node: Node) -> str:
    if isinstance(node.value, str):
        return node.value.strip()
    if isinstance(node.value, list):
        raise Mistake("takes one value, not a list. (Text that starts with [ must be in quotes.)")
    key, inner = next(iter(node.value.items()), ("", node))
    if node.bare and inner.blank:
        raise Mistake(f"starts with a brace, which YAML reads as a mapping; {QUOTE_IT}.")
    raise Mistake(f"takes one value, but the colon after {quoted(key)} makes a key; {QUOTE_IT}.")


def as_text(node: Node, shape: shapes.StrType) -> str:
    text = scalar(node)
    if shape.pattern and not re.search(shape.pattern, text):
        if not re.search(shape.pattern, text.lower()):
            wanted = _PATTERNS.get(shape.pattern, f"of the form {shape.pattern}")
            raise Mistake(f"must be {wanted}, not {quoted(text)}.")
        text = text.lower()
    if shape.min_length or shape.max_length:
        check_length(len(text), shape, "characters")
    return text


def as_number(node: Node, shape: shapes.IntType | shapes.FloatType) -> float:
    text = scalar(node).replace("−", "-").replace("–", "-")
    whole = isinstance(shape, shapes.IntType)
    if not (_WHOLE if whole else _DECIMAL).fullmatch(text):
        wanted = "a whole number of up to nine digits" if whole else "a number"
        raise Mistake(f"must be {wanted}, not {quoted(text)}.")
    number = int(text) if whole else float(text)
    if shape.ge is not None and number < shape.ge:
        raise Mistake(f"must be at least {shape.ge}, not {number}.")
    if shape.le is not None and number > shape.le:
        raise Mistake(f"must be at most {shape.le}, not {number}.")
    return number


def as_bool(node: Node) -> bool:
    text = scalar(node)
    if text.lower() not in _TRUTHS:
        raise Mistake(f"must be true or false, not {quoted(text)}.")
    return _TRUTHS[text.lower()]


def as_member(node: Node, members: Sequence[Any]) -> Any:
    text = scalar(node)
    if text in members:
        return members[members.index(text)]
    spelt = text.lower().replace(" ", "-").replace("_", "-")
    for member in members:
        if member in (text, spelt) or str(member).lower() == text.lower().removeprefix("+"):
            return member
    names = [str(member) for member in members]
    mend = did_you_mean(text, names) or f" Choose from {', '.join(names)}."
    raise Mistake(f"cannot be {quoted(text)}.{mend}")


def check_length(length: int, shape: Any, units: str) -> None:
    least, most = shape.min_length or 0, shape.max_length
    if length < least or (most is not None and length > most):
        bound = "exactly" if least == most else "at least" if length < least else "at most"
        raise Mistake(
            f"has {length} {units}; it needs {bound} {least if length < least else most}."
        )
