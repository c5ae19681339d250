"""One surface for the whole screen.

A prompt_toolkit window lays out each character on every frame. Here a line becomes cells once, and
painting it again is one dictionary update; only the input line is a real window.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from prompt_toolkit.layout import Container, Dimension, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent

from game.model.text import printable
from game.ui.glyphs import ascii_cell
from game.ui.screen.lines import Line, columns


class Frame:
    """What is to be painted, and what the mouse would find where."""

    def __init__(self, width: int, height: int, ascii_only: bool = False) -> None:
        self.width, self.height, self.ascii_only = width, height, ascii_only
        self.lines: list[tuple[int, int, Line]] = []
        self.targets: list[tuple[range, range, tuple[str, Any]]] = []
        self.input = WritePosition(0, 0, 1, 1)

    def put(self, x: int, y: int, lines: Iterable[Line]) -> None:
        self.lines += [(x, row, line) for row, line in enumerate(lines, start=y) if line]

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
        for x, y, line in frame.lines:
            if 0 <= y < height:
                screen.data_buffer[y].update(cells(line, x, width, frame.ascii_only))
        handlers = dict.fromkeys(range(width), self._mouse)
        for y in range(height):
            mouse_handlers.mouse_handlers[y].update(handlers)
        screen.height = height
        self._input.write_to_screen(screen, mouse_handlers, frame.input, "", False, z_index)


@lru_cache(maxsize=512)
def cells(line: Line, x: int, edge: int, ascii_only: bool) -> dict[int, Char]:
    row: dict[int, Char] = {}
    last = None
    for style, words in line:
        if not words.isprintable():
            words = printable(words).replace("\n", " ")
        if words.isascii():
            if style or words.strip():
                glyphs = _glyphs(style)
                row.update(zip(range(x, edge), map(glyphs.__getitem__, words), strict=False))
            x += len(words)
            last = x - 1 if x - 1 in row else None
            continue
        glyphs = _glyphs(style)
        for character in words:
            width = columns(character)
            if width and 0 <= x <= edge - width:
                row[last := x] = glyphs[ascii_cell(character) if ascii_only else character]
                if width == 2:
                    row[x + 1] = glyphs["?" if ascii_only else ""]
            elif not width and last is not None and not ascii_only:  # a combining accent
                row[last] = glyphs[row[last].char + character]
            x += width
    return row


class _Glyphs(dict[str, Char]):
    """The characters of one style, each made when first wanted."""

    def __init__(self, style: str) -> None:
        self.style = " ".join(it if ":" in it else f"class:{it}" for it in style.split())

    def __missing__(self, character: str) -> Char:
        made = self[character] = Char(character, self.style)
        return made


_glyphs = lru_cache(maxsize=None)(_Glyphs)
