"""Scrolling through text of any length. Only the paragraphs in view are ever wrapped."""

from collections.abc import Callable, Iterator, Sequence

from game.model.wording import Entry
from game.storage.journal import Journal
from game.ui.pages import Paragraph
from game.ui.screen.lines import Line, restyled, wrap
from game.ui.telling import close_set, runs_on

Place = tuple[int, int]
"""A paragraph, and a line of it."""

_BATCH = 64
_MOST_KEPT = 600
_FEWEST_OPENING_LINES = 5
_ANSWERS = ("choice", "menu")


class Reader:
    """The place is kept as a letter of a paragraph, so that it outlives a change of width."""

    def __init__(self, count: Callable[[], int], at: Callable[[int], Paragraph | None]) -> None:
        self._count, self._at = count, at
        self._mark = (0, 0)
        self._width = self._shown_width = self._height = 1
        self._top: Place = (0, 0)
        self._wrapped: dict[tuple[int, int], list[Line]] = {}
        """By paragraph and width."""
        self.faded_before = 0
        """Paragraphs above this one are shown as already read."""
        self.more_above = self.more_below = False
        self._resume: Place | None = None
        self.resume_row: int | None = None
        """After a page is turned, the row of the first line that was not yet read."""

    @classmethod
    def of(cls, text: Sequence[Paragraph]) -> "Reader":
        return cls(text.__len__, text.__getitem__)

    def open_at(self, index: int) -> None:
        """Have this paragraph at the top, unless the end of the text leaves room for more."""
        self._mark, self._resume = (index, 0), None

    def open_at_end(self) -> None:
        self.open_at(self._count())

    def view(self, width: int, height: int, paged: bool = False) -> list[Line]:
        """A page may end a little early, rather than hold only the start of a new passage."""
        self._resize(width)
        if width != self._shown_width:
            self._shown_width, self._resume = width, None
        top = self._marked()
        places = self._onward(top, height + 2)
        if places and not self._line(places[0]) and len(places) > height:
            del places[0]
        self.more_below = len(places) > height
        if not self.more_below:
            places = self._backward(top, height - len(places)) + places
        self._top = places[0] if places else top
        if paged and self.more_below and height > 3 * _FEWEST_OPENING_LINES:
            ends = range(height, height - _FEWEST_OPENING_LINES, -1)
            height = next((end for end in ends if not self._line(places[end - 1])), height)
        self._height, shown = height, places[:height]
        self.resume_row = shown.index(self._resume) if self._resume in shown else None
        self.more_above = any(map(self._line, self._backward(self._top, 2)))
        return [
            restyled(self._line(it), "read") if it[0] < self.faded_before else self._line(it)
            for it in shown
        ]

    def lines_left(self, width: int, most: int, start: int | None = None) -> int:
        """From the reading position or else from a paragraph, counting no further than `most`."""
        self._resize(width)
        places = self._onward(self._marked() if start is None else (start, 0), most + 1)
        return min(len(places) - (bool(places) and not self._line(places[0])), most)

    def scroll(self, lines: int) -> None:
        if lines < 0:
            self.faded_before = 0
            places = self._backward(self._top, -lines)[:1]
            if places and not self._line(places[0]):  # `view` would step over a blank line
                places = self._backward(places[0], 1) or places
        elif self.more_below:
            places = self._onward(self._top, lines + 1)[-1:]
        else:
            self._mark, places = (self._count(), 0), []
        for index, line in places:
            self._mark = (index, sum(map(_letters, self._lines(index)[:line])))
        self.view(self._shown_width, self._height)

    def turn(self, pages: int) -> None:
        """Move by a page, keeping a line of the last one in sight."""
        unread = filter(self._line, self._onward(self._top, self._height + 2)[self._height :])
        self._resume = next(unread, None) if pages > 0 else None
        self.scroll(pages * max(self._height - (2 if pages < 0 else 1), 1))

    def _resize(self, width: int) -> None:
        self._width = width
        if len(self._wrapped) > _MOST_KEPT:
            self._wrapped = {}

    def _marked(self) -> Place:
        index, letters = self._mark
        if not letters or index >= self._count():
            return index, 0
        for number, line in enumerate(self._lines(index)):
            letters -= _letters(line)
            if letters < 0:
                return index, number
        return index + 1, 0

    def _lines(self, index: int) -> list[Line]:
        if (key := (index, self._width)) not in self._wrapped:
            found = self._at(index)
            lines = wrap(found, self._width) if found else []
            self._wrapped[key] = lines[1:] if index == 0 and found and found.apart else lines
        return self._wrapped[key]

    def _line(self, place: Place) -> Line:
        return self._lines(place[0])[place[1]]

    def _onward(self, start: Place, most: int) -> list[Place]:
        index, first = start
        places: list[Place] = []
        while len(places) < most and index < self._count():
            places += [(index, line) for line in range(first, len(self._lines(index)))]
            index, first = index + 1, 0
        return places[:most]

    def _backward(self, end: Place, most: int) -> list[Place]:
        index, stop = end
        places = [(index, line) for line in range(stop)]
        while len(places) < most and index > 0:
            index -= 1
            places[:0] = [(index, line) for line in range(len(self._lines(index)))]
        return places[max(len(places) - most, 0) :]


class Story(Reader):
    """The journal as it was when this was made, fetched as needed, and then all that is added."""

    def __init__(self, journal: Journal) -> None:
        super().__init__(lambda: self._saved + len(self._added), self._paragraph)
        self._journal, self._saved = journal, len(journal)
        self._batches: dict[int, list[Entry]] = {}
        self._added: list[Paragraph] = []
        recent = range(self._saved - 1, max(self._saved - _BATCH, 0) - 1, -1)
        last = self._before(self._saved)
        self._last_kind = last.kind if last else ""
        answers = (at + 1 for at in recent if self._entry(at).kind in _ANSWERS)
        self.news = 0
        """The paragraph where the latest telling starts, after the answer that led to it."""
        self.begin_at(next(answers, recent.stop + 1))

    def begin_at(self, index: int) -> None:
        self.news = index
        self.open_at(index)

    def tell(self, entries: Sequence[Entry]) -> None:
        told = close_set(entries, self._last_kind)
        if any(entry.kind in ("story", "day") for entry in entries) or len(told) > 2:
            self.faded_before = self._count()
        if told:
            self._last_kind = next(entry.kind for entry in entries[::-1] if entry.text)
        echoed = bool(told) and entries[0].kind in _ANSWERS and bool(close_set(entries[:1]))
        self.begin_at(self._count() + echoed)
        self._added += told

    def remark(self, text: Sequence[Paragraph]) -> None:
        self.begin_at(self._count())
        self._added += [*[first._replace(apart=True) for first in text[:1]], *text[1:]]

    def _paragraph(self, index: int) -> Paragraph | None:
        """Entries that run together are all shown at the first of them."""
        if index >= self._saved:
            return self._added[index - self._saved]
        before, run = self._before(index), [self._entry(index)]
        if not run[0].text or (before and runs_on(before, run[0])):
            return None
        for entry in self._worded(range(index + 1, self._saved)):
            if not runs_on(run[-1], entry):
                break
            run.append(entry)
        return next(iter(close_set(run, before.kind if before else "")), None)

    def _before(self, index: int) -> Entry | None:
        return next(self._worded(range(index - 1, -1, -1)), None)

    def _worded(self, places: range) -> Iterator[Entry]:
        return (entry for entry in map(self._entry, places) if entry.text)

    def _entry(self, index: int) -> Entry:
        batch, within = divmod(index, _BATCH)
        if batch not in self._batches:
            self._batches[batch] = self._journal.entries(batch * _BATCH, (batch + 1) * _BATCH)
        return self._batches[batch][within]


def _letters(line: Line) -> int:
    return sum(len(words) - words.count(" ") for _, words in line)
