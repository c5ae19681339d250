"""Lines of styled text, measured in the terminal's columns."""

import re
from collections.abc import Iterable, Iterator

from prompt_toolkit.utils import get_cwidth

from game.model.text import printable
from game.ui.pages import Paragraph, Span

Line = tuple[Span, ...]

_PIECES = re.compile(r"\n| +|[^ \n]+")


def columns(words: str) -> int:
    return len(words) if words.isascii() else sum(map(get_cwidth, words))


def width_of(line: Iterable[Span]) -> int:
    return sum(columns(words) for _, words in line)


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
    for style, piece in _pieces(paragraph, max(width - indent, 2)):
        if piece[0] == " ":
            gap += piece
            continue
        size = columns(piece)
        if piece == "\n" or (used + len(gap) + size > width and used > paragraph.indent):
            lines.append(tuple(line))
            line, used, gap = [("", " " * indent)], indent, ""
            if piece == "\n":
                continue
        if line[-1][0] == style:
            line[-1] = (style, line[-1][1] + gap + piece)
        else:
            line += [("", gap), (style, piece)]
        used, gap = used + len(gap) + size, ""
    return [*lines, tuple(line)]


def wrapped(words: object, width: int, style: str = "") -> list[Line]:
    return wrap(Paragraph(((style, str(words)),)), width) if words else []


def _pieces(paragraph: Paragraph, widest: int) -> Iterator[Span]:
    for style, words in paragraph.spans:
        for piece in _PIECES.findall(printable(words)):
            while len(piece) * 2 > widest and piece[0] != " ":
                head, rest = _split(piece, widest)
                if not rest:
                    break
                yield style, head
                piece = rest
            yield style, piece


def _split(words: str, width: int) -> tuple[str, str]:
    for at, character in enumerate(words):
        width -= columns(character)
        if width < 0:
            return words[:at], words[at:]
    return words, ""
