"""Lines of styled text, measured in the terminal's columns."""

from collections.abc import Iterable
from functools import lru_cache

from prompt_toolkit.utils import get_cwidth

from game.model.text import printable
from game.ui.pages import Paragraph, Span

Line = tuple[Span, ...]


@lru_cache(maxsize=4096)
def columns(words: str) -> int:
    return len(words) if words.isascii() else sum(map(get_cwidth, words))


def width_of(line: Iterable[Span]) -> int:
    return sum([columns(words) for _, words in line])


def clip(words: str, width: int) -> str:
    """The words, cut short with an ellipsis if they are too wide."""
    return words if columns(words) <= width else _split(words, width - 1)[0] + "…" * (width > 0)


def pad(words: str, width: int) -> str:
    words = clip(words, width)
    return words + " " * (width - columns(words))


def fit(line: Iterable[Span], width: int) -> Line:
    """The line, cut short if it is too wide."""
    kept = []
    for style, words in line:
        kept.append((style, clip(words, width)))
        width -= columns(words)
        if width <= 0:
            break
    return tuple(kept)


@lru_cache(maxsize=256)
def spread(left: Line, right: Line, width: int, fill: Span = ("", " ")) -> Line:
    """One line at each margin. The left gives way."""
    left = fit(left, max(width - width_of(right), 0))
    gap = width - width_of(left) - width_of(right)
    return fit((*left, (fill[0], fill[1] * gap), *right), width)


def joined(spans: Iterable[Span], between: Span = ("faint", " · ")) -> Line:
    return tuple(it for span in spans for it in (between, span))[1:]


def restyled(line: Line, style: str) -> Line:
    return tuple((f"{own} {style}", words) for own, words in line)


def wrap(paragraph: Paragraph, width: int) -> list[Line]:
    """Break between words, and inside only those that are wider than a whole line."""
    hang = paragraph.hang if paragraph.hang <= width // 3 else 2
    indent = min(paragraph.indent + hang, max(width - 2, 0))
    lines: list[Line] = [()] if paragraph.apart else []
    line: list[Span] = [("", " " * paragraph.indent)]
    used, gap = paragraph.indent, ""
    for style, words in paragraph.spans:
        words, at = printable(words), 0
        while at < len(words):
            if words[at] == " ":
                gap, at = gap + " ", at + 1
                continue
            piece = _what_fits(words, at, width - used - len(gap))
            if not piece and words[at] != "\n" and len(line) == 1:  # too wide for any line
                piece = _split(
                    words[at : at + 2 * width].partition("\n")[0], width - used - len(gap)
                )[0]
                piece = piece or words[at]
            if not piece:
                lines.append(tuple(line))
                line, used, gap = [("", " " * indent)], indent, ""
                at += words[at] == "\n"
                continue
            line += [("", gap), (style, piece)] if gap else [(style, piece)]
            used, gap, at = used + len(gap) + columns(piece), "", at + len(piece)
    return [*lines, tuple(line)]


def wrapped(words: object, width: int, style: str = "") -> list[Line]:
    return wrap(Paragraph(((style, str(words)),)), width) if words else []


def _what_fits(words: str, start: int, room: int) -> str:
    """As many whole words as there is room for, up to any line break."""
    ahead = words[start : start + 2 * max(room, 0) + 1].partition("\n")[0]  # accents take no room
    head = ahead[: max(room, 0)] if ahead.isascii() else _split(ahead, room)[0]
    after = start + len(head)
    if words[after : after + 1] not in ("", " ", "\n"):
        head = head.rpartition(" ")[0]
    return head.rstrip(" ")


def _split(words: str, width: int) -> tuple[str, str]:
    for at, character in enumerate(words):
        width -= columns(character)
        if width < 0:
            return words[:at], words[at:]
    return words, ""
