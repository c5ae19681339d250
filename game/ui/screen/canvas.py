"""One surface for the whole screen.

A prompt_toolkit window lays out each character on every frame, and the renderer then compares and
writes them one by one. Here a row becomes a few cells once; only the input line is a real window.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from prompt_toolkit.layout import Container, Dimension, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent

from game.model.text import printable
from game.ui.glyphs import ascii_cell
from game.ui.screen.lines import Line, columns

Row = tuple[tuple[int, Line], ...]
"""Lines, each with the column where it starts. The later lie over the earlier."""


class Frame:
    """What is to be painted, and what the mouse would find where."""

    def __init__(self, width: int, height: int, ascii_only: bool = False) -> None:
        self.width, self.height, self.ascii_only = width, height, ascii_only
        self.rows: dict[int, Row] = defaultdict(tuple)
        self.targets: list[tuple[range, range, tuple[str, Any]]] = []
        self.input = WritePosition(0, 0, 1, 1)

    def put(self, x: int, y: int, lines: Iterable[Line]) -> None:
        for row, line in enumerate(lines, start=y):
            if line and 0 <= row < self.height:
                self.rows[row] += ((x, line),)

    def mark(self, x: int, y: int, width: int, height: int, kind: str, value: Any = None) -> None:
        self.targets.append((range(x, x + width), range(y, y + height), (kind, value)))

    def target_at(self, x: int, y: int) -> tuple[str, Any]:
        found = (it for across, down, it in self.targets[::-1] if x in across and y in down)
        return next(found, ("", None))


class Canvas(Container):
    def __init__(
        self, draw: Callable[[int, int], Frame], input: Window, mouse: Callable[[MouseEvent], Any]
    ) -> None:
        self._draw, self._input, self._mouse = draw, input, mouse

    def reset(self) -> None:
        self._input.reset()

    def get_children(self) -> list[Container]:
        return [self._input]

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return Dimension()

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        width, height = write_position.width, write_position.height
        frame = self._draw(width, height)
        for y, row in frame.rows.items():
            screen.data_buffer[y].update(_runs(row, width, frame.ascii_only))
        for y in range(height):
            mouse_handlers.mouse_handlers[y] = defaultdict(lambda: self._mouse)
        screen.height = height
        self._input.write_to_screen(screen, mouse_handlers, frame.input, "", False, z_index)


def cells(row: Row, width: int, ascii_only: bool) -> tuple[list[str], list[str]]:
    """The style and the character of each column. The second half of a wide one is empty."""
    styles, letters = [""] * width, [" "] * width
    for x, line in row:
        for style, words in line:
            shown = words if words.isascii() and words.isprintable() else _spelt(words, ascii_only)
            end = x + len(shown)
            if 0 <= x <= width and (style or words.strip()):
                styles[x:end], letters[x:end] = [style] * len(shown), shown
            x = end
    if letters[width : width + 1] == [""]:
        letters[width - 1] = " "
    return styles[:width], letters[:width]


@lru_cache(maxsize=1024)
def _spelt(words: str, ascii_only: bool) -> tuple[str, ...]:
    letters: list[str] = []
    for letter in printable(words).replace("\n", " "):
        if not (width := columns(letter)):  # a combining accent
            if letters and letters[-1] and not ascii_only:
                letters[-1] += letter
        elif ascii_only:
            letters += ascii_cell(letter).ljust(width, "?")
        else:
            letters += (letter, "")[:width]
    return tuple(letters)


@lru_cache(maxsize=256)
def _runs(row: Row, width: int, ascii_only: bool) -> dict[int, Char]:
    """Each run of one style as a single wide cell, with no gap in which old paint could stay."""
    styles, letters = cells(row, width, ascii_only)
    end = width
    while end and letters[end - 1] == " " and not styles[end - 1]:
        end -= 1
    # The renderer wipes all after the start of a row's last mark, so the tail goes cell by cell.
    tail = end - 1
    while tail > 0 and not letters[tail].strip():
        tail -= 1
    runs = {x: _cell(letters[x], styles[x]) for x in range(max(tail, 0), end)}
    x = 0
    for style, run in groupby(styles[: max(tail, 0)]):
        size = len(list(run))
        runs[x] = _run("".join(letters[x : x + size]), style, size)
        x += size
    return runs


@lru_cache(maxsize=1024)
def _cell(letter: str, style: str) -> Char:
    return Char(letter, _classes(style))


@lru_cache(maxsize=1024)
def _run(words: str, style: str, width: int) -> Char:
    cell = Char(" ", _classes(style))  # given the words, it would measure them and keep them
    cell.char, cell.width = words, width
    return cell


@cache
def _classes(style: str) -> str:
    return " ".join(it if ":" in it else f"class:{it}" for it in style.split())
