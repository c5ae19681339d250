"""The saves folder as a whole: listing, finding, restoring and deleting."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct

from game.model.errors import UserError, did_you_mean
from game.model.state import Ending
from game.model.text import printable
from game.storage import backups
from game.storage.database import FAULTS, Damaged, cause_of, settle, write_whole
from game.storage.folders import (
    IMPORTED,
    Folder,
    Lock,
    backups_of,
    packs_of,
    save_files,
    saves_folder,
)
from game.storage.save import Save

MOST_NAME_LENGTH = 500


class Listing(Struct, frozen=True):
    """One save. For a damaged one, the details are those of its backup, if it has one."""

    path: Path
    name: str
    band: tuple[str, ...] = ()
    engine: str = ""
    day: int = 0
    played: float = 0
    """In seconds since 1970."""
    ending: Ending | None = None
    problem: str = ""
    """Why it cannot be opened, with the mend."""
    damaged: bool = False
    has_backup: bool = False


def list_saves(folder: Folder = None) -> list[Listing]:
    """Every save, the last played first."""
    return [describe(path) for path in save_files(saves_folder(folder))]


def describe(path: Path) -> Listing:
    try:
        return _read(path, path)
    except Damaged as error:
        return damaged(path, error)
    except UserError as error:
        return Listing(path, printable(path.stem), problem=str(error))


def damaged(path: Path, error: Damaged) -> Listing:
    backup = backups.newest_sound(path)
    if not backup:
        problem = f"{error} It has no backup, and has been left as it is."
        return Listing(path, printable(path.stem), problem=problem, damaged=True)
    listing = _read(backup, path)
    mend = f"'ephaphus saves restore {path.stem}' goes back to its backup, on day {listing.day}."
    return msgspec.structs.replace(
        listing, problem=f"{error} {mend}", damaged=True, has_backup=True
    )


def _read(source: Path, path: Path) -> Listing:
    with Save.open(source) as save:
        head = save.head()
        save.checkpoint(save.last_turn())
    return Listing(
        path,
        printable(head.name),
        tuple(map(printable, head.band)),
        printable(head.engine),
        head.day,
        head.played,
        head.ending,
        has_backup=any(map(os.path.exists, backups_of(path))),
    )


def find(name: str | None = None, folder: Folder = None) -> Listing:
    """The save of that name or file name or, given none, the last played."""
    home = saves_folder(folder)
    if not name:
        for listing in map(describe, save_files(home)):
            if listing.has_backup or not listing.damaged:  # else it may be any stray file
                return listing
        raise UserError(f"There is no campaign to open in {home}. Start one with 'ephaphus new'.")
    saves, wanted = list_saves(home), _tidy(name)
    for matches in (
        [save for save in saves if save.name == wanted],
        [save for save in saves if name in (save.path.stem, save.path.name, str(save.path))],
        [save for save in saves if _fold(save.name) == _fold(wanted)],
    ):
        if len(matches) == 1:
            return matches[0]
        if matches:
            files = ", ".join(save.path.name for save in matches)
            raise UserError(f"Several campaigns are called '{name}'. Name its file: {files}.")
    near = did_you_mean(name, [save.name.lower() for save in saves]) or " See 'ephaphus saves'."
    raise UserError(f"There is no campaign '{name[:80]}' in {home}.{near}")


def find_sound(name: str | None = None, folder: Folder = None) -> Listing:
    listing = find(name, folder)
    if listing.problem:
        raise UserError(listing.problem)
    return listing


def read(name: str | None = None, folder: Folder = None) -> Save:
    """A save's `head()` and `journal`, even while it is being played. Close it afterwards."""
    return Save.open(find_sound(name, folder).path)


def unused_name(name: str, folder: Path) -> str:
    """The name as typed, with a number after it if a campaign has it already."""
    name = _tidy(name) or "Campaign"
    if len(name) > MOST_NAME_LENGTH:
        raise UserError(f"That name is {len(name)} characters; keep it to {MOST_NAME_LENGTH}.")
    taken = {save.name for save in list_saves(folder)}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(free for free in numbered if free not in taken)


def _tidy(name: str) -> str:
    return " ".join(printable(name).split())


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


@contextmanager
def changing(folder: Path) -> Iterator[None]:
    try:
        yield
    except FAULTS as fault:
        raise UserError(f"Nothing can be written in {folder}: {cause_of(fault)}.") from fault


def restore(name: str | None = None, folder: Folder = None) -> Listing:
    """Go back to the newest sound backup. The file that it replaces moves to `backups`."""
    listing = find(name, folder)
    if listing.problem and not listing.damaged:
        raise UserError(listing.problem)
    path = listing.path
    with changing(path.parent), Lock(path, listing.name):
        source = backups.newest_sound(path)
        if not source:
            raise UserError(f"'{listing.name}' has no backup that can be read.")
        places = (source.with_name(f"{path.stem}.replaced-{n}{path.suffix}") for n in count(1))
        settle(path)
        next(place for place in places if not place.exists()).write_bytes(path.read_bytes())
        with Save.open(source) as backup:
            write_whole(backup.database, path)
    return describe(path)


def delete(listing: Listing) -> None:
    """Remove a save, its backups, and any packs that came with it and that no other save uses."""
    import shutil

    path = listing.path
    with changing(path.parent), Lock(path, listing.name):
        carried = _carried_folders(path)
        settle(path)
        for file in (path, *backups_of(path)):
            file.unlink(missing_ok=True)
        for other in save_files(path.parent):
            carried -= _carried_folders(other)
        for folder in carried:
            shutil.rmtree(folder, ignore_errors=True)


def _carried_folders(path: Path) -> set[Path]:
    """The folders of imported packs that a save uses."""
    for source in (path, *backups_of(path)):
        with suppress(UserError), Save.open(source) as save:
            used = [path.parent / pack for pack in save.head().packs]
            imports = packs_of(path).parent.glob(f"*/{IMPORTED}")
            return {m.parent for m in imports if any(p.is_relative_to(m.parent) for p in used)}
    return set()
