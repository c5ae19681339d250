"""Rolling copies of a save, for when the file itself is damaged."""

import os
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from game.model.errors import UserError
from game.storage.database import FAULTS, check_pages, reading, write_whole
from game.storage.folders import backups_of
from game.storage.save import Save


def verify(save: Save) -> None:
    """Raises Damaged unless every page is in order and the last turn can be read."""
    with reading(save.path):
        check_pages(save.database)
    save.head()
    save.checkpoint(save.last_turn())


def roll(save: Save) -> None:
    """Damage never pushes out a good backup, and a backup that fails costs nothing."""
    places = backups_of(save.path)
    fresh = places[0].with_name(f".{places[0].name}")
    with suppress(*FAULTS, UserError):
        verify(save)
        write_whole(save.database, fresh)
        for older, newer in pairwise(reversed([fresh, *places])):
            with suppress(FileNotFoundError):
                os.replace(newer, older)


def newest_sound(save: Path) -> Path | None:
    for path in backups_of(save):
        with suppress(UserError), Save.open(path) as backup:
            verify(backup)
            return path
    return None
