"""Checked content, kept for the next start. Whatever goes wrong here costs only time."""

import os
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from zlib import crc32

import msgspec
from platformdirs import user_cache_path

import game
from game.packs.content import Content
from game.packs.sources import Pack

MOST_ENTRIES = 12
_SUFFIX = ".content"


def entry_for(packs: Sequence[Pack]) -> Path:
    """The file for these very packs, as this very code reads them."""
    digest = sha256(f"{msgspec.__version__} {_code_stamp()}".encode())
    for pack in packs:
        digest.update(repr([(len(source.data), source.unreadable) for source in pack]).encode())
        for source in pack:
            digest.update(source.data)
    chosen = os.environ.get("EPHAPHUS_CACHE")
    folder = Path(chosen) if chosen else user_cache_path("ephaphus", appauthor=False)
    return folder / f"{digest.hexdigest()[:32]}{_SUFFIX}"


def _code_stamp() -> list[tuple[int, int]]:
    """Changes with the schema, the checks or an engine's numbers, as Python's own cache would."""
    stamp = []
    for parent, folders, names in os.walk(game.__path__[0]):
        folders[:] = [name for name in folders if name != "__pycache__"]
        for name in names:
            with suppress(OSError):
                status = os.stat(os.path.join(parent, name))
                stamp.append((status.st_mtime_ns, status.st_size))
    return sorted(stamp)


def _seal(entry: Path, body: bytes | memoryview) -> bytes:
    """A damaged letter of prose would still decode, as would another entry under this name."""
    return crc32(body, crc32(entry.name.encode())).to_bytes(4)


def fetch(entry: Path) -> Content | None:
    with suppress(OSError, msgspec.DecodeError):
        data = memoryview(entry.read_bytes())
        if data[:4] == _seal(entry, data[4:]):
            return msgspec.msgpack.decode(data[4:], type=Content)
    return None


def store(entry: Path, content: Content) -> None:
    """A reader that meets a half-written entry finds its seal broken, so this needs no lock."""
    body = msgspec.msgpack.encode(content)
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.write_bytes(_seal(entry, body) + body)
        for old in sorted(entry.parent.glob(f"*{_SUFFIX}"), key=os.path.getmtime)[:-MOST_ENTRIES]:
            old.unlink()
