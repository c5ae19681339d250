"""Finding and reading the files of packs."""

import os
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from stat import S_ISREG

from msgspec import Struct

from game.model.errors import UserError

MOST_FILE_BYTES = 1_000_000
MOST_PACK_BYTES = 20_000_000
MOST_PACK_ENTRIES = 10_000


class Source(Struct, frozen=True):
    path: str
    data: bytes
    """Cut off just past the limit, so that a huge file costs no more than a large one."""
    unreadable: str = ""


Pack = list[Source]


def built_in_folder() -> Path:
    return Path(import_module("game.content").__path__[0])


def read_packs(folders: Sequence[Path]) -> list[Pack]:
    """The built-in content, then each pack."""
    return [read_built_in(), *read_added(folders)]


def read_built_in() -> Pack:
    return read_pack(built_in_folder())


def read_added(folders: Sequence[Path]) -> list[Pack]:
    """The packs on top of the built-in one. A folder counts once, however often it is named."""
    distinct: dict[str, Path] = {}
    for folder in (built_in_folder(), *folders):
        distinct.setdefault(os.path.realpath(folder), folder)
    return [read_pack(folder) for folder in list(distinct.values())[1:]]


def read_pack(folder: Path) -> Pack:
    if not os.path.isdir(folder):
        raise UserError(f"There is no pack at {folder}: a pack is a folder of .yaml files.")
    pack, size = [], 0
    for path in sorted(_yaml_files(folder)):
        pack.append(_read(path))
        size += len(pack[-1].data)
        if size > MOST_PACK_BYTES:
            raise UserError(f"The pack {folder} is over {MOST_PACK_BYTES // 10**6} MB; split it.")
    if not pack:
        raise UserError(f"The folder {folder} holds no .yaml files; try 'ephaphus pack new'.")
    return pack


def _yaml_files(folder: Path) -> Iterator[str]:
    def refuse(error: OSError) -> None:
        raise UserError(f"The folder {error.filename} cannot be read: {error.strerror}.")

    entries = 0
    for parent, folders, names in os.walk(folder, onerror=refuse):
        # Hidden names are other programs' business: .git, editors' locks, macOS's "._" twins.
        folders[:] = [name for name in folders if not name.startswith(".")]
        entries += len(folders) + len(names)
        if entries > MOST_PACK_ENTRIES:
            raise UserError(
                f"The folder {folder} holds over {MOST_PACK_ENTRIES:,} files; name the pack's own."
            )
        for name in names:
            if name.lower().endswith((".yaml", ".yml")) and not name.startswith("."):
                yield os.path.join(parent, name)


def _read(path: str) -> Source:
    try:
        status = os.stat(path)
        if not S_ISREG(status.st_mode):  # reading a pipe would never end
            return Source(path, b"", "it is not an ordinary file")
        with open(path, "rb") as file:
            return Source(path, file.read(min(status.st_size, MOST_FILE_BYTES) + 1))
    except OSError as error:
        return Source(path, b"", str(error.strerror))
