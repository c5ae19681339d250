"""Carrying a campaign to another machine. An export is a save with its packs' files inside.

Nothing in an import is trusted: its rows are checked and copied into a new database, and its
packs' files are written under names of our own making.
"""

import os
import shutil
import time
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path, PureWindowsPath

import msgspec

from game.engines.registry import load_world
from game.model.errors import UserError
from game.model.state import State
from game.model.text import printable
from game.model.wording import Entry
from game.packs.sources import MOST_FILE_BYTES, MOST_PACK_ENTRIES, read_pack
from game.storage import backups, library, moved
from game.storage.database import in_memory, reading, write_whole
from game.storage.folders import IMPORTED, Folder, claim, packs_of, safe_stem, saves_folder
from game.storage.save import Head, Save, pack_names

MOST_IMPORT_BYTES = 100_000_000
"""Both for the file, and for its turns once they are decompressed."""
MOST_PACKS = 100

PackFile = tuple[int, str, bytes]
"""Which of the campaign's packs it is in, its path there, and its text."""


def export_save(
    name: str | None, target: Path, folder: Folder = None, packs: Sequence[Path] = ()
) -> None:
    with library.read(name, folder) as save, Save(in_memory(), target) as copy:
        with reading(save.path):
            save.database.backup(copy.database)
        backups.verify(Save(copy.database, save.path))
        folders, _ = moved.locate(save.pack_folders(), packs)
        load_world(folders)  # so that nothing but real packs is ever sent
        head = copy.head()
        head.packs = [pack.name for pack in folders]
        with copy.database:
            copy.put_head(head)
            copy.database.execute("DELETE FROM carried")
            copy.database.executemany("INSERT INTO carried VALUES (?, ?, ?)", _files_of(folders))
        copy.database.execute("VACUUM")
        with library.changing(target.parent):
            write_whole(copy.database, target)


def _files_of(folders: Sequence[Path]) -> Iterator[PackFile]:
    for number, pack in enumerate(folders):
        for source in read_pack(pack):
            yield number, Path(source.path).relative_to(pack).as_posix(), source.data


def import_save(source: Path, folder: Folder = None) -> library.Listing:
    """Add an export, or a bare save, to the saves. It never replaces one."""
    home = saves_folder(folder)
    if not os.path.isfile(source):
        raise UserError(f"There is no file {source}.")
    if os.path.getsize(source) > MOST_IMPORT_BYTES:
        raise UserError(f"{source} is over {MOST_IMPORT_BYTES // 10**6} MB, which no campaign is.")
    with Save.open(source) as theirs, Save(in_memory(), source) as ours:
        with reading(source), ours.database:
            backups.verify(theirs)
            head, files = _checked(theirs.head()), _carried(theirs)
            _copy_turns(theirs, ours)
            _copy_journal(theirs, ours)
        head.name, head.played = library.unused_name(head.name, home), time.time()
        with library.changing(home), claim(home, head.name) as lock:
            try:
                head.packs = pack_names(_unpack(head.packs, files, source, lock.save), home)
                with ours.database:
                    ours.put_head(head)
                write_whole(ours.database, lock.save)
            except BaseException:
                shutil.rmtree(packs_of(lock.save), ignore_errors=True)
                raise
            backups.roll(Save(ours.database, lock.save))
    return library.describe(lock.save)


def _checked(head: Head) -> Head:
    _refuse_controls(msgspec.to_builtins(head))
    if len(head.packs) > MOST_PACKS:
        raise ValueError(f"it has over {MOST_PACKS} packs")
    return head


def _refuse_controls(data: object) -> None:
    """The game never saves a character that could drive a terminal."""
    waiting = [data]
    while waiting:
        match waiting.pop():
            case str(text) if printable(text) != text:
                raise ValueError("its text holds control characters")
            case dict(mapping):
                waiting += [*mapping, *mapping.values()]
            case list(items) | tuple(items):
                waiting += items


def _carried(save: Save) -> list[PackFile]:
    rows = save.database.execute("SELECT * FROM carried LIMIT ?", [MOST_PACK_ENTRIES + 1])
    files = msgspec.convert(rows.fetchall(), list[PackFile], builtin_types=[bytes])
    if len(files) > MOST_PACK_ENTRIES or any(len(data) > MOST_FILE_BYTES for *_, data in files):
        raise ValueError("its packs are larger than a pack may be")
    return files


def _copy_turns(theirs: Save, ours: Save) -> None:
    room, length = MOST_IMPORT_BYTES, len(theirs.journal)
    for row in theirs.database.execute("SELECT * FROM turns"):
        turn, _, lines, _ = msgspec.convert(row, tuple[int, int | None, int, bytes])
        checkpoint = theirs.checkpoint(turn)
        room -= len(msgspec.msgpack.encode(checkpoint))
        if room < 0:
            raise ValueError(f"its turns come to over {MOST_IMPORT_BYTES // 10**6} MB")
        if not (0 <= lines <= length and 0 <= turn < 2**32):
            raise ValueError("its turns do not fit its journal")
        _refuse_controls(msgspec.to_builtins(msgspec.msgpack.decode(checkpoint.state, type=State)))
        ours.database.execute("INSERT INTO turns VALUES (?, ?, ?, ?)", row)


def _copy_journal(theirs: Save, ours: Save) -> None:
    lines = theirs.database.execute("SELECT line, aside, json FROM journal ORDER BY line")
    for aside, run in groupby(enumerate(lines), lambda row: bool(row[1][1])):
        entries = []
        for expected, (line, _, json) in run:
            if line != expected:
                raise ValueError("its journal has a gap")
            entries.append(entry := msgspec.json.decode(json, type=Entry))
            _refuse_controls(entry.kind + entry.text + entry.why)
        ours.add_lines(entries, aside)


def _unpack(names: list[str], files: list[PackFile], source: Path, save: Path) -> list[Path]:
    """Write out the packs that were carried, and say where each of the campaign's packs is."""
    folders = []
    for number, name in enumerate(names):
        own = [(path, data) for pack, path, data in files if pack == number]
        if not own:
            # A bare save only names its packs. It may not send us to another machine for them.
            elsewhere = PureWindowsPath(name).drive.startswith("\\\\")
            folders.append(source.parent / (PureWindowsPath(name).name if elsewhere else name))
            continue
        folders.append(packs_of(save) / str(number + 1) / safe_stem(name))
        folders[-1].mkdir(parents=True)
        (packs_of(save) / IMPORTED).touch()
        for count, (path, data) in enumerate(own, 1):
            stem = safe_stem(path.rpartition(".")[0])
            with (folders[-1] / f"{count:02}-{stem}.yaml").open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
    return [Path(os.path.abspath(folder)) for folder in folders]
