"""How a player likes the game to look. These outlast any campaign."""

from pathlib import Path
from typing import Literal

import msgspec
from platformdirs import user_config_path

from game.model.errors import UserError
from game.ui.glyphs import terminal_lacks_them


class Preferences(msgspec.Struct):
    theme: Literal["dark", "light", "none"] = "dark"
    ascii: bool = False
    mouse: bool = True
    plain: bool = False

    @classmethod
    def load(cls) -> "Preferences":
        """As last saved. Looks are not worth refusing to start over, so a bad file is ignored."""
        try:
            return msgspec.json.decode(_file().read_text("utf-8-sig"), type=cls)
        except (OSError, ValueError, msgspec.MsgspecError):
            return cls()

    def save(self) -> None:
        try:
            _file().parent.mkdir(parents=True, exist_ok=True)
            _file().write_bytes(msgspec.json.format(msgspec.json.encode(self)) + b"\n")
        except OSError as error:
            raise UserError(
                f"That holds until you quit, but {_file()} cannot be written: {error.strerror}."
            ) from error

    @property
    def ascii_only(self) -> bool:
        return self.ascii or terminal_lacks_them()


def _file() -> Path:
    return user_config_path("ephaphus", appauthor=False) / "settings.json"
