"""The choices at the foot of the screen, and the cursor among them."""

from collections.abc import Sequence

from game.ui.facts import Choice
from game.ui.pages import Paragraph
from game.ui.screen.canvas import Frame
from game.ui.screen.lines import Line, columns, joined, spread, width_of, wrap, wrapped

_LONG_LIST = 12
"""From this many choices, dots lead the eye from each label to its facts."""


class Dock:
    def __init__(self, choices: Sequence[Choice]) -> None:
        self.choices = choices
        self.cursor = next((at for at, it in enumerate(choices) if it.number), 0)
        self.touched = False
        """Whether the player has moved the cursor, and so is choosing rather than reading."""
        self.folded = False
        """Whether the layout last put the choices away, to make room for unread story."""
        self._first = 0
        """The first row in view, when there is no room for them all."""
        self._gutter = 3 + len(str(len(choices)))
        self._laid: dict[int, list[list[Line]]] = {}
        self._abouts: dict[int, list[list[Line]]] = {}

    @property
    def chosen(self) -> Choice | None:
        return self.choices[self.cursor] if self.choices else None

    def move(self, by: int) -> None:
        if self.choices:
            self.cursor, self.touched = (self.cursor + by) % len(self.choices), True

    def point_at(self, option_id: str) -> None:
        ids = [choice.option.id for choice in self.choices]
        if option_id in ids:
            self.move(ids.index(option_id) - self.cursor)

    def rows_wanted(self, width: int) -> tuple[int, int]:
        """For all the choices, and for the longest of their descriptions."""
        return sum(map(len, self._rows(width))), max(map(len, self._about(width)), default=0)

    def draw(self, frame: Frame, x: int, y: int, width: int, height: int) -> tuple[int, int]:
        """Returns how many choices are out of sight, above and below."""
        laid = self._rows(width)
        rows = [(at, part) for at, lines in enumerate(laid) for part in range(len(lines))]
        if not rows or height < 1:
            return 0, 0
        start = rows.index((self.cursor, 0))
        self._first = max(min(self._first, len(rows) - height), 0)
        self._first = min(max(self._first, start + len(laid[self.cursor]) - height), start)
        shown = rows[self._first : self._first + height]
        for row, (at, part) in enumerate(shown, start=y):
            line = laid[at][part]
            if at == self.cursor:
                line = tuple(("cursor" if it == "label" else it, words) for it, words in line)
            frame.put(x + self._gutter, row, [line])
            if part == 0:
                mark, style = ("›", "cursor") if at == self.cursor else (" ", "key")
                number = self.choices[at].number
                label = f"{mark} {number or '-':>{self._gutter - 3}}"
                frame.put(x, row, [((style if number else "read", label),)])
            frame.mark(x, row, width, 1, "choice", at)
        return shown[0][0], len(laid) - 1 - shown[-1][0]

    def draw_about(self, frame: Frame, x: int, y: int, width: int, height: int) -> None:
        if not self.chosen or height < 1:
            return
        lines = self._about(width)[self.cursor]
        if len(lines) > height:
            rest = ("key", f"… (x {self.chosen.number} for more)")
            room = width - self._gutter - columns(rest[1])
            words = "".join(words for _, words in lines[height - 1])
            lines = [*lines[: height - 1], (*wrapped(words, room, "aside")[0], rest)]
        frame.put(x + self._gutter, y, lines)

    def _about(self, width: int) -> list[list[Line]]:
        if width not in self._abouts:
            room = width - self._gutter
            self._abouts[width] = [wrapped(it.about, room, "aside") for it in self.choices]
        return self._abouts[width]

    def _rows(self, width: int) -> list[list[Line]]:
        if width not in self._laid:
            room, leaders = max(width - self._gutter, 4), len(self.choices) >= _LONG_LIST
            self._laid[width] = [_lay(it, room, leaders) for it in self.choices]
        return self._laid[width]


def _lay(choice: Choice, width: int, leaders: bool) -> list[Line]:
    """The label, with its facts at the right margin if they fit, and else tucked under it."""
    style = "closed" if not choice.number else "quiet" if choice.option.minor else "label"
    label, facts = ((style, choice.label),), joined(choice.facts)
    if width_of(label) + 2 * bool(facts) + width_of(facts) <= width:
        if leaders and facts:
            return [spread((*label, ("", " ")), (("", " "), *facts), width, ("faint", "."))]
        return [spread(label, facts, width) if facts else label]
    lines = wrap(Paragraph(label), width)
    return lines + wrap(Paragraph(facts, indent=2), width) if facts else lines
