"""Where saves live, what their files are called, and the lock on each."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from game.model.errors import UserError

SUFFIX = ".ephaphus"
BACKUPS = 2
IMPORTED = ".imported"
"""Marks a folder of packs as ours to delete."""
_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"  # Windows will not have files of these names

Folder = Path | str | None


def saves_folder(chosen: Folder = None) -> Path:
    chosen = chosen or os.environ.get("EPHAPHUS_SAVES")
    if not chosen:
        return user_data_path("ephaphus", appauthor=False) / "saves"
    return Path(os.path.abspath(os.path.expanduser(chosen)))


def safe_stem(name: str) -> str:
    """A file name that means the same on every system, and cannot lead out of its folder."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall(r"[a-z0-9]+", plain))[:40].rstrip("-") or "campaign"
    return f"{stem}-campaign" if re.fullmatch(_DEVICES, stem) else stem


def save_files(folder: Path) -> list[Path]:
    """The most recently written first."""
    written = {}
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(OSError):
            if path.is_file() and not path.name.startswith("."):
                written[path] = path.stat().st_mtime_ns
    return sorted(written, key=lambda path: (-written[path], path))


def backups_of(save: Path) -> list[Path]:
    """Where its backups would be, the newest first."""
    return [save.parent / "backups" / f"{save.stem}.{n + 1}{SUFFIX}" for n in range(BACKUPS)]


def packs_of(save: Path) -> Path:
    """Where the packs that came with an import are kept."""
    return save.parent / "packs" / save.stem


class InUse(UserError):
    pass


class Lock:
    """The right to write one save. The system frees it when its process ends, however it ends.

    It is held on a file of its own, since closing any handle on a database drops the locks on it.
    That file is never deleted, or two processes could each lock a different one.
    """

    def __init__(self, save: Path, name: str = "") -> None:
        self.save = save
        locks = save.parent / ".locks"
        locks.mkdir(parents=True, exist_ok=True)
        self._file = (locks / save.stem).open("ab")
        try:
            _seize(self._file.fileno())
        except (BlockingIOError, PermissionError):
            self._file.close()
            raise InUse(
                f"'{name or save.stem}' is open in another window. Quit it there first."
            ) from None

    def release(self) -> None:
        self._file.close()

    def __enter__(self) -> "Lock":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()


def _seize(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def claim(folder: Path, name: str) -> Lock:
    """The lock on a file name that no campaign has, and that none has left a backup under."""
    for path in _candidates(folder, safe_stem(name)):
        if not _is_taken(path):
            with suppress(InUse):
                lock = Lock(path)
                if not _is_taken(path):
                    return lock
                lock.release()
    raise AssertionError("the candidates never run out")


def _candidates(folder: Path, stem: str) -> Iterator[Path]:
    yield folder / f"{stem}{SUFFIX}"
    for number in count(2):
        yield folder / f"{stem}-{number}{SUFFIX}"


def _is_taken(path: Path) -> bool:
    return any(map(os.path.lexists, (path, packs_of(path), *backups_of(path))))
