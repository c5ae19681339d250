"""Taking a campaign back to one of its dawns."""

import time

import msgspec

from game.model.errors import UserError
from game.model.state import State
from game.model.wording import Entry
from game.storage import backups, library
from game.storage.database import in_memory, reading, write_whole
from game.storage.folders import Folder, Lock, claim
from game.storage.library import Listing
from game.storage.save import Save


def rewind(name: str | None, day: int, folder: Folder = None) -> tuple[Listing, Listing]:
    """Returns the campaign as it now is, and a copy of it as it was."""
    listing = library.find_sound(name, folder)
    path = listing.path
    with library.changing(path.parent), Lock(path, listing.name):
        with Save.open(path) as on_disk, reading(path):
            backups.verify(on_disk)
            memory = in_memory(on_disk.database)
        with Save(memory, path) as save:
            head, dawn = save.head(), save.dawn(day)
            if dawn is None or day > head.day:
                raise UserError(
                    f"'{listing.name}' is on day {head.day}; name a day from 1 to that."
                )
            turn, day = dawn
            with reading(path):
                state = msgspec.msgpack.decode(save.checkpoint(turn).state, type=State)
            if not state.settings.undo:
                raise UserError(f"'{listing.name}' was begun with --no-undo, so it cannot rewind.")
            later = _keep_copy(save)
            with memory:
                save.cut_back(turn)
                save.add_lines([Entry("undo", f"Rewound from day {head.day}.", day)], aside=True)
                head = head.showing(state)
                head.day, head.played = day, time.time()
                save.put_head(head)
            write_whole(memory, path)
            backups.roll(save)
    return library.describe(path), later


def _keep_copy(save: Save) -> Listing:
    head, home = save.head(), save.path.parent
    suffix = f" (day {head.day})"
    head.name = library.unused_name(head.name[: library.MOST_NAME_LENGTH - 20] + suffix, home)
    with save.database:
        save.put_head(head)
    with claim(home, head.name) as lock:
        write_whole(save.database, lock.save)
        backups.roll(Save(save.database, lock.save))
    return library.describe(lock.save)
