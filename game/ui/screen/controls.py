"""The keyboard, the mouse and the line that is being typed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from game.model.text import printable
from game.ui.dialogue import LONGEST_LINE
from game.ui.screen import layout
from game.ui.screen.canvas import Frame
from game.ui.screen.desk import Desk

_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}
_WHEEL_LINES = 3


class Controls:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.line = Buffer(multiline=False, on_text_changed=self._typed)
        self._frame = Frame(0, 0)
        self._history: list[str] = []
        self._recalled = 0
        """How far back in the history the line is from."""
        self._offers: list[str] = []

    def draw(self, width: int, height: int) -> Frame:
        self._frame = layout.draw(self.desk, width, height, self.line.text, self._offers)
        return self._frame

    def bindings(self) -> KeyBindings:
        keys, desk = KeyBindings(), self.desk
        on_map = Condition(lambda: desk.chart is not None and not self.line.text)
        idle = Condition(lambda: not self.line.text)

        def bind(key: str, action: Callable[[], object], when: Condition | bool = True) -> None:
            keys.add(key, filter=when, eager=True)(lambda _: self._act(action))

        bind("enter", self._enter)
        bind("escape", self._escape)
        bind("c-c", self._interrupt)
        bind("c-d", self._interrupt, idle)
        bind("c-z", lambda: get_app().suspend_to_background())
        bind("space", lambda: desk.reader.turn(1), idle)
        for by, (arrow, page, tab, recall, sideways) in (
            (-1, ("up", "pageup", "s-tab", "c-p", "left")),
            (1, ("down", "pagedown", "tab", "c-n", "right")),
        ):
            bind(arrow, partial(self._arrow, by))
            bind(page, partial(self._turn, by))
            bind(tab, partial(self._tab, by))
            bind(recall, partial(self._recall, by))
            bind(sideways, partial(self._move_pointer, by, 0), on_map)
        bind("home", lambda: desk.reader.open_at(0), idle)
        bind("end", lambda: desk.reader.open_at_end(), idle)
        for key, command in layout.FUNCTION_KEYS:
            bind(key.lower(), partial(desk.toggle, command))
        keys.add("<bracketed-paste>")(self._paste)
        return keys

    def mouse(self, event: MouseEvent) -> Any:
        """NotImplemented tells prompt_toolkit that there is nothing new to paint."""
        desk, (x, y) = self.desk, event.position
        kind, value = self._frame.target_at(x, y)
        if by := _WHEEL.get(event.event_type):
            if kind == "choice":
                desk.dock.cursor = min(max(desk.dock.cursor + by, 0), len(desk.dock.choices) - 1)
            else:
                desk.reader.scroll(by * _WHEEL_LINES)
        elif event.event_type == MouseEventType.MOUSE_DOWN and event.button == MouseButton.LEFT:
            self._act(partial(self._click, kind, value, x))
        elif event.event_type == MouseEventType.MOUSE_MOVE and kind == "choice":
            if desk.dock.cursor == value:
                return NotImplemented
            desk.dock.move(value - desk.dock.cursor)
        else:
            return NotImplemented
        return None

    def _click(self, kind: str, value: Any, x: int) -> None:
        desk = self.desk
        match kind:
            case "choice":
                desk.dock.cursor = value
                desk.pick()
            case "hex":
                first, left, zoom = value
                hex = first + (x - left) // (2 * zoom)
                if desk.chart and desk.chart.pointer == hex:
                    desk.submit("")
                else:
                    desk.point_at(hex)
            case "command":
                desk.toggle(value)
            case "more":
                desk.reader.turn(1)
            case "back":
                desk.go_back()

    def _act(self, action: Callable[[], object]) -> None:
        app = get_app()
        if self.desk.finished:  # keys typed ahead of a quit
            return
        action()
        if self.desk.finished:
            app.exit()
        elif app.key_processor.input_queue:
            # Keys typed ahead must meet the screen as it would have been painted.
            self.draw(self._frame.width, self._frame.height)

    def _enter(self) -> None:
        line = self.line.text
        if line.strip() and not line.isdigit() and [line] != self._history[-1:]:
            self._history.append(line)
        self._clear()
        self.desk.submit(line)

    def _escape(self) -> None:
        if self.line.text:
            self._clear()
        else:
            self.desk.go_back()

    def _interrupt(self) -> None:
        self.desk.finished = not self.line.text
        self._clear()

    def _clear(self) -> None:
        self.line.reset()
        self._offers, self._recalled = [], 0

    def _arrow(self, by: int) -> None:
        desk = self.desk
        if desk.chart:
            self._move_pointer(0, by)
        elif desk.page:
            desk.reader.scroll(by)
        elif desk.dock.choices and (not self.line.text or desk.dialogue.meant(self.line.text)):
            self._clear()
            desk.dock.move(by)
        else:
            self._recall(by)

    def _turn(self, by: int) -> None:
        self.desk.reader.turn(by)

    def _move_pointer(self, right: int, down: int) -> None:
        assert self.desk.chart
        self.desk.chart.move(right, down)
        self.desk.complaint = ""

    def _tab(self, by: int) -> None:
        offers = self._offers
        if self.desk.chart and not self.line.text:
            self.desk.chart.next_site(by)
        elif offers:
            if self.line.text == offers[0]:
                offers = offers[by:] + offers[:by]
            self._fill(offers[0])
            self._offers = offers

    def _recall(self, by: int) -> None:
        back = min(max(self._recalled - by, 0), len(self._history))
        if back != self._recalled:
            self._fill(self._history[-back] if back else "")
            self._recalled = back

    def _fill(self, line: str) -> None:
        self.line.document = Document(line)

    def _paste(self, event: KeyPressEvent) -> None:
        self.line.insert_text(" ".join(printable(event.data[: LONGEST_LINE + 1]).split("\n")))

    def _typed(self, line: Buffer) -> None:
        """Bring the cursor to whatever the line would pick, and work out how it might go on."""
        desk, typed = self.desk, line.text.casefold()
        desk.complaint, self._offers = "", []
        if len(typed) > 80:
            return
        if option := desk.dialogue.meant(line.text):
            desk.dock.point_at(option.id)
        if typed.strip() and not typed.isdigit():
            offers = dict.fromkeys(map(printable, desk.dialogue.completions(line.text)))
            self._offers = [it for it in offers if it.casefold().startswith(typed)]
