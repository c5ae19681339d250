"""How the journal's entries are set on a page: prose to the fore, and bookkeeping set back."""

import re
from collections.abc import Iterable

from game.model.wording import Entry
from game.ui.pages import Paragraph, Span

_STANDS_APART = ("day", "heading", "story", "choice", "menu")
_STYLES = {
    "story": "",
    "report": "quiet",
    "roll": "quiet",
    "travel": "",
    "fight": "",
    "menu": "chosen",
    "choice": "chosen",
}
_WORKING = re.compile(r"(.*? )(\([^()]*[0-9].*?\)\.)(.*)")
_TONES = ("gain", "loss", "warning", "quest")
_LEDGER = ("gain", "loss", "report")
_RUNNING = (*_LEDGER, "roll", "travel", "quest", "fight")
_SHORT_LINE = 60


def paragraph(entry: Entry, before: str = "") -> Paragraph | None:
    """An entry that follows one of the kind `before`. Some entries have no words."""
    kind, words = entry.kind, entry.text
    if not words or (kind == "menu" and words.endswith("…")):  # which only opened another menu
        return None
    apart = (kind in _STANDS_APART or before == "story") and before != "heading"
    style = _STYLES.get(kind, kind if kind in _TONES else "aside")
    if kind == "day":
        day, _, weather = words.partition(". ")
        return Paragraph((("day", day.rstrip(".")), ("quiet", f"  {weather}")), apart=True)
    if kind == "heading":
        return Paragraph((("heading", words.upper()),), apart=True)
    if kind in ("choice", "menu"):
        return Paragraph(((style, f"> {words}"),), hang=2, apart=True)
    if kind == "note":
        return Paragraph((("aside name", "Note: "), (style, words)), hang=2, apart=True)
    if kind == "warning":
        return Paragraph(((style, f"! {words}"),), hang=2, apart=apart)
    if kind == "story":
        return Paragraph(_prose(words), apart=apart and before not in ("choice", "menu"))
    if kind in ("roll", "try") and (roll := _WORKING.fullmatch(words)):
        spans = (("quiet", roll[1]), ("", roll[2]), ("quiet", roll[3]))
        return Paragraph(spans, hang=2, apart=apart)
    if kind in ("gain", "loss"):  # the news is in its first sentence, and the rest explains
        news, stop, rest = words.partition(". ")
        return Paragraph(((style, news + stop), ("quiet", rest)), hang=2, apart=apart)
    return Paragraph(((style, words),), hang=0 if kind == "travel" else 2, apart=apart)


def _prose(words: str) -> tuple[Span, ...]:
    """Later passages are indented, as in a book. One wholly in brackets speaks to the player."""
    return tuple(
        ("aside" if passage[:1] + passage[-1:] == "()" else "", "\n  " * bool(place) + passage)
        for place, passage in enumerate(words.split("\n"))
    )


def paragraphs(entries: Iterable[Entry], before: str = "") -> list[Paragraph]:
    found = []
    for entry in entries:
        if told := paragraph(entry, before):
            found.append(told)
            before = entry.kind
    return found


def runs_on(before: Entry, entry: Entry) -> bool:
    """Whether an entry goes on in the same paragraph, as short lines of bookkeeping do."""
    if entry.kind == "travel":
        return before.kind in ("travel", "roll", "report")
    if entry.kind == "fight":
        return before.kind in ("roll", "fight")
    short = max(len(before.text), len(entry.text)) <= _SHORT_LINE
    return entry.kind in _LEDGER and (
        before.kind in ("travel", "roll") or (short and before.kind in _LEDGER)
    )


def close_set(entries: Iterable[Entry], before: str = "") -> list[Paragraph]:
    """As `paragraphs`, for a screen, where rows are dear: prose is indented instead of spaced."""
    found: list[Paragraph] = []
    last = None
    for entry in entries:
        if not (told := paragraph(entry, before)):
            continue
        if last and runs_on(last, entry):
            found[-1] = found[-1]._replace(spans=(*found[-1].spans, ("", " "), *told.spans))
        elif entry.kind == "story" and told.apart:
            (style, words), *rest = told.spans
            found.append(Paragraph(((style, f"  {words}"), *rest)))
        elif entry.kind in _RUNNING:
            found.append(Paragraph(told.spans))
        else:
            close = before == "day" or before == entry.kind == "menu"
            found.append(told._replace(apart=told.apart and not close))
        last, before = entry, entry.kind
    return found
