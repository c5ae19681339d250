"""Styled text as plain data. A style names a meaning; only the screen gives it a colour."""

from typing import NamedTuple

from game.model.text import printable

Span = tuple[str, str]
"""A style, such as "quiet" or "warning", and some words."""


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    indent: int = 0
    hang: int = 0
    """Further indentation for every line but the first."""
    apart: bool = False
    """Whether a blank line goes above it."""

    def __str__(self) -> str:
        return printable("".join(words for _, words in self.spans))


class Page:
    """Something looked up. It takes no time and stays out of the journal."""

    def __init__(self, kind: str, title: str = "") -> None:
        """A page with no title is short enough to be read among the story."""
        self.kind = kind
        self.title = title
        self.paragraphs: list[Paragraph] = []

    def heading(self, words: object, note: object = "") -> None:
        spans = (("heading", str(words)), ("quiet", f"  {note}" if note else ""))
        self.paragraphs.append(Paragraph(spans, hang=2, apart=True))

    def text(self, words: object, style: str = "", indent: int = 0, apart: bool = False) -> None:
        if words := str(words).strip():
            self.paragraphs.append(Paragraph(((style, words),), indent, apart=apart))

    def item(
        self, name: object, note: object = "", about: object = "", style: str = "name"
    ) -> None:
        """A named thing, with its numbers beside it and its description below."""
        spans = ((style, capital(name)), ("", f": {note}" if note else ""))
        self.paragraphs.append(Paragraph(spans, hang=4))
        self.text(about, "quiet", indent=2)

    def term(self, name: str, meaning: str, column: int = 19) -> None:
        """A row of a two-column list."""
        gap = "  " if len(name) <= column - 2 else ": "
        spans = (("name", f"{name:<{column - 2}}"), ("", gap + meaning))
        self.paragraphs.append(Paragraph(spans, hang=column))

    def __str__(self) -> str:
        lines = [self.title] if self.title else []
        for paragraph in self.paragraphs:
            lines += [""] * (paragraph.apart and bool(lines))
            lines.append(" " * paragraph.indent + str(paragraph))
        return printable("\n".join(lines))


def remark(kind: str, words: object) -> Page:
    page = Page(kind)
    page.text(words, "aside")
    return page


def capital(words: object) -> str:
    line = str(words)
    return line[:1].upper() + line[1:]


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"
