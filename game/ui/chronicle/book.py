"""All that a chronicle says, before it is set in any format."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.model.band import Hero
from game.model.text import listed, printable
from game.model.wording import Entry
from game.procedures.game import Game
from game.ui.chronicle.chart import Stop
from game.ui.chronicle.story import Chapter, chapters
from game.ui.pages import Page, counted
from game.ui.views.band import write_sheet


class Line(NamedTuple):
    name: str
    rest: str

    @property
    def words(self) -> str:
        return f"{self.name} ({self.rest})" if self.rest else self.name


class Part(NamedTuple):
    title: str
    note: str
    lines: list[Line]


Sheet = list[Part]
"""The first part is headed by the hero's name."""


class Book(NamedTuple):
    title: str
    summary: str
    chapters: list[Chapter]
    sheets: list[Sheet]
    lists: dict[str, Sequence[str]]
    """Appendices, by title."""
    route: list[Stop]


def compile_book(
    name: str,
    game: Game,
    journal: Iterable[Entry],
    lists: Mapping[str, Sequence[str]],
    rolls: bool = False,
) -> Book:
    entries, state = list(journal), game.state
    appendices: dict[str, Sequence[str]] = {
        "The fallen": [f"{gone.name} died on day {gone.day}." for gone in state.departed],
        **{f"Your {title}": items for title, items in lists.items()},
    }
    return Book(
        printable(name),
        _summary(game),
        chapters(entries, rolls),
        [_sheet(game, hero) for hero in state.heroes if hero.sheet is not None],
        {title: items for title, items in appendices.items() if items},
        [Stop(entry.day, hex) for entry in entries for hex in entry.hexes if hex < game.atlas.size],
    )


def _sheet(game: Game, hero: Hero) -> Sheet:
    """The sheet that the screen shows, without the rules that explain each line."""
    page = Page("sheet")
    write_sheet(game, page, hero)
    parts: Sheet = []
    for paragraph in page.paragraphs:
        (style, first), *others = paragraph.spans
        rest = "".join(words for _, words in others).lstrip(": ")
        if style == "heading":
            parts.append(Part(first, rest, []))
        elif style != "quiet":
            parts[-1].lines.append(Line(first, rest))
    return [part for part in parts if part.lines]


def _summary(game: Game) -> str:
    state = game.state
    if not state.drawn:
        return "The band has yet to set out."
    band = listed(hero.name for hero in state.heroes or state.departed)
    pieces = f"{len(state.pieces)} of the {counted(len(state.drawn), 'piece')}"
    if state.ending:
        end = "won" if state.ending.won else "lost"
        return f"The story of {band}, who {end} on day {state.day}, holding {pieces}."
    left = counted(game.days_left, "day")
    return f"The story of {band}, as far as day {state.day}: {pieces} in hand, and {left} left."
