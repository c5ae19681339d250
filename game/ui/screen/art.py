"""The picture on the title screen."""

from itertools import groupby

from game.ui.screen.canvas import Frame
from game.ui.screen.lines import Line, wrapped

_GLOBE = r"""
  *       _.--------._     .
      _.-'   .     O  '-._
 .  .'  *    ___      .   '.  *
   /    /\  /_|_\   |>      \
  |  /\/  \ |_n_|  _|_  &&   |
  |#/  \   \.....,;;;;&&&&&~#|
   \##~~~:::.......;;~~~~~##/
 *  '.####~~~~~~~~~~~~####.'  .
      '-.##############.-'
        /==============\
"""
_PAINT = """
  q       gggggggggggg     f
      gggg   f     q  gggg
 f  gg  q    hhh      f   gg  q
   g    ff  hhhhh   ll      g
  g  fffff  hhhhh  lll  ee   g
  gcf  f   feeeeeeeeeeeeeeegcg
   gccggghhheeeeeeeeegggggccg
 q  ggccccggggggggggggccccgg  f
      gggccccccccccccccggg
        hhhhhhhhhhhhhhhh
"""
_STYLES = {
    "q": "quest",
    "g": "glass",
    "h": "risk",
    "l": "loss",
    "e": "gain",
    "c": "cosmos",
}
_NAME = (
    "█▀▀▀ █▀▀▄ █  █ ▄▀▀▄ █▀▀▄ █  █ █  █ ▄▀▀▀",
    "█▀▀  █▄▄▀ █▀▀█ █▄▄█ █▄▄▀ █▀▀█ █  █  ▀▀▄",
    "█▄▄▄ █    █  █ █  █ █    █  █ ▀▄▄▀ ▄▄▄▀",
)
_TAGLINE = "A small world, sealed in glass. The Cosmos is eating it from the rim inward."


def draw(frame: Frame, height: int) -> None:
    """The globe beside the name or, with less room, the name alone."""
    globe = [_painted(*it) for it in zip(_GLOBE.split("\n"), _PAINT.split("\n"), strict=True)][1:-1]
    wide, beside = len(_NAME[0]), 35
    words: list[Line] = [(("heading", row),) for row in _NAME]
    if frame.ascii_only or height < len(_NAME) or frame.width < wide:
        words = [(("heading", "E P H A P H U S"),)]
    if height >= len(words) + 4:
        words += [(), *wrapped(_TAGLINE, min(wide, frame.width), "quiet")]
    left = max(frame.width - wide, 0) // 2
    if frame.width >= wide + beside and height >= len(globe):
        left = (frame.width - wide - beside) // 2
        frame.put(left, (height - len(globe) + 1) // 2, globe)
        left += beside
    frame.put(left, max(height - len(words) + 1, 0) // 2, words[:height])


def _painted(row: str, paint: str) -> Line:
    runs = groupby(zip(row, paint.ljust(len(row)), strict=False), key=lambda pair: pair[1])
    return tuple((_STYLES.get(ink, "quiet"), "".join(c for c, _ in run)) for ink, run in runs)
