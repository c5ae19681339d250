"""The chronicle as Markdown."""

import re
from collections.abc import Iterator

from game.model.text import printable
from game.ui.chronicle.book import Book, Sheet
from game.ui.chronicle.story import Role

_MARKUP_ANYWHERE = re.compile(r"[\\`*_\[\]<>&#|~$]")
_MARKUP_AT_THE_START = re.compile(r"^([0-9]+(?=[.)])|(?=[-+=]))")

_FORMS: dict[Role, str] = {
    "scene": "### {}",
    "choice": "→ *{}*",
    "milestone": "**{}**",
    "note": "> {}",
    "oracle": "> *{}*",
    "roll": "⚄ {}",
    "brief": "*{}*",
}


def escape(words: str) -> str:
    """One line that a Markdown reader will show just as it is."""
    line = _MARKUP_ANYWHERE.sub(r"\\\g<0>", " ".join(printable(words).split()))
    return _MARKUP_AT_THE_START.sub(r"\1\\", line)


def render(book: Book) -> str:
    return "\n\n".join(_blocks(book)) + "\n"


def _blocks(book: Book) -> Iterator[str]:
    yield f"# {escape(book.title)}"
    yield escape(book.summary)
    for chapter in book.chapters:
        yield f"## {chapter.title}"
        if chapter.weather:
            yield f"*{escape(chapter.weather)}*"
        for role, words in chapter.passages:
            yield _FORMS.get(role, "{}").format(escape(words))
    if book.sheets:
        yield "## The band"
    for sheet in book.sheets:
        yield from _sheet(sheet)
    for title, items in book.lists.items():
        yield f"## {escape(title)}"
        yield "\n".join(f"- {escape(item)}" for item in items)


def _sheet(sheet: Sheet) -> Iterator[str]:
    head, *parts = sheet
    yield f"### {escape(head.title)}"
    yield escape(". ".join([head.note, *(line.words for line in head.lines)]) + ".")
    for part in parts:
        yield f"**{escape(part.title)}.** {escape('; '.join(it.words for it in part.lines))}."
