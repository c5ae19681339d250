"""Text that is put together only when somebody reads it."""

import re
from collections.abc import Iterable, Mapping

from msgspec import Struct

PLACEHOLDER = re.compile(r"\{([a-z_]+)(?:\|([^{}|]*)\|([^{}|]*))?\}")
"""`{name}` is a value. `{count|day|days}` is a number followed by the right noun."""

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Text(Struct, frozen=True, gc=False):
    """A template and its values. Values are only ever inserted, never evaluated."""

    template: str
    values: Mapping[str, object]

    def __str__(self) -> str:
        return PLACEHOLDER.sub(self._fill, self.template)

    def _fill(self, found: re.Match[str]) -> str:
        name, one, many = found.groups()
        if name not in self.values:
            return found[0]
        value = self.values[name]
        if one is not None:
            return f"{value} {one if value == 1 else many}"
        return listed(value) if isinstance(value, list) else str(value)


Words = str | Text


def text(template: str, /, **values: object) -> Text:
    return Text(template, values)


def listed(items: Iterable[object]) -> str:
    """Join as prose does: "a", "a and b", "a, b and c"."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} and {last}" if most else last


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def printable(words: str) -> str:
    """The words with everything that could drive a terminal made harmless. Newlines stay."""
    return _CONTROLS.sub(lambda found: " " if found[0].isspace() else "\ufffd", words)
