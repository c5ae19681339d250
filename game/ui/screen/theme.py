"""What each style looks like. Whatever a colour says, words or marks say too."""

import os
from functools import lru_cache

from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

# Each style's look on a dark terminal and on a light one. Prose keeps the terminal's own colour,
# and the dark colours are kept dim enough to read on white until the setting is found.
_STYLES = {
    "name": ("bold", "bold"),
    "quiet": ("#9e9e9e", "#626262"),
    "faint": ("#5f5f5f", "#a8a8a8"),
    "closed": ("#808080 italic", "#808080 italic"),
    "heading": ("#d7875f bold", "#af5f00 bold"),
    "day": ("#5fafaf bold", "#005f87 bold"),
    "chosen": ("#af87d7", "#5f00af"),
    "aside": ("#5fafaf", "#005f87"),
    "gain": ("#5faf5f", "#005f00"),
    "even": ("#afaf00", "#875f00"),
    "cost": ("#afaf5f", "#5f5f00"),
    "risk": ("#d7875f", "#af5f00"),
    "loss": ("#d75f5f", "#af0000"),
    "warning": ("#ff5f5f bold", "#d70000 bold"),
    "deadly": ("#d70000 bg:#ffffff bold reverse", "#d70000 bg:#ffffff bold reverse"),
    "quest": ("#d7af00", "#875f00"),
    "cosmos": ("#875fd7", "#5f00af"),
    "glass": ("#5fafd7", "#0087af"),
    "bar": ("#3a2f5b bg:#d0d0d0 reverse", "#d7d7ff bg:#303030 reverse"),
    "now": ("bg:#ffd75f bold", "bg:#5f00af bold"),
    "turn": ("#d7af00 bg:#000000 bold reverse", "#875f00 bg:#ffffff bold reverse"),
    "cursor": ("#d7af00 bold", "#5f00af bold"),
    "key": ("#af87d7 bold", "#5f00af bold"),
    "band": ("#ffffff bg:#000000 bold reverse", "#000000 bg:#ffffff bold reverse"),
    "goal": ("#ffd700 bg:#000000 bold reverse", "#ffaf00 bg:#000000 bold reverse"),
    "site": ("#ffffff", "#000000"),
    "route": ("#ffd75f bold", "#5f00af bold"),
    "doomed": ("#ff5f87", "#d7005f"),
    "pointer": (
        "#00d7ff bg:#000000 bold reverse underline",
        "#005fd7 bg:#ffffff reverse underline",
    ),
    "read": ("#767676 nobold", "#8a8a8a nobold"),
}


@lru_cache
def style_of(theme: str) -> Style:
    return Style([(name, looks[theme == "light"]) for name, looks in _STYLES.items()])


def depth_of(theme: str) -> ColorDepth | None:
    """None leaves it to the terminal."""
    if theme == "none":
        return ColorDepth.MONOCHROME
    true_colour = os.environ.get("COLORTERM") in ("truecolor", "24bit")
    return ColorDepth.from_env() or (ColorDepth.TRUE_COLOR if true_colour else None)


@lru_cache
def tile(colour: str, theme: str) -> str:
    """The style of ground of this colour: a bright mark on a wash of the same."""
    paper, ink = (255, 0) if theme == "light" else (0, 255)
    return f"fg:{_mix(colour, ink, 0.25)} bg:{_mix(colour, paper, 0.72)}"


def _mix(colour: str, grey: int, share: float) -> str:
    mixed = (round(part + (grey - part) * share) for part in bytes.fromhex(colour[1:]))
    return f"#{bytes(mixed).hex()}"
