"""Checked content, kept for the next start. Whatever goes wrong here costs only time."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar
from zlib import crc32

import msgspec
from platformdirs import user_cache_path

import game
from game.packs import sources
from game.packs.content import Content
from game.packs.schema.rules import RandomTable
from game.packs.schema.story import Scene
from game.packs.sources import Pack

MOST_ENTRIES = 12
_SUFFIX = ".content"

T = TypeVar("T")

_Stored = tuple[Content, dict[str, msgspec.Raw], dict[str, msgspec.Raw]]
"""Scenes and tables are most of the world, and a first frame needs one or two, so they go apart."""


class _Shelf(Mapping[str, T]):
    """Records that are decoded when they are first wanted."""

    def __init__(self, packed: dict[str, msgspec.Raw], kind: type[T]) -> None:
        self._packed, self._kind = packed, kind
        self._opened: dict[str, T] = {}

    def __getitem__(self, id: str) -> T:
        if id not in self._opened:
            self._opened[id] = msgspec.msgpack.decode(self._packed[id], type=self._kind)
        return self._opened[id]

    def __contains__(self, id: object) -> bool:
        return id in self._packed

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


def entry_for(packs: Sequence[Pack]) -> Path:
    """The file for these very packs on this very game, as this very code reads them."""
    stamps = sorted([*_stamps(game.__path__[0]), *_stamps(sources.built_in_folder())])
    digest = sha256(msgspec.msgpack.encode((msgspec.__version__, stamps)))
    for pack in packs:
        digest.update(repr([(len(source.data), source.unreadable) for source in pack]).encode())
        for source in pack:
            digest.update(source.data)
    chosen = os.environ.get("EPHAPHUS_CACHE")
    folder = Path(chosen) if chosen else user_cache_path("ephaphus", appauthor=False)
    return folder / f"{digest.hexdigest()[:32]}{_SUFFIX}"


def _stamps(folder: Path | str) -> Iterator[tuple[int, int, int]]:
    """These change when any of the game's own files does, as in Python's own cache."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                with suppress(OSError):
                    status = entry.stat()
                    yield status.st_mtime_ns, status.st_ctime_ns, status.st_size
            elif entry.name != "__pycache__":
                yield from _stamps(entry.path)


def _seal(entry: Path, body: bytes | memoryview) -> bytes:
    """A damaged letter of prose would still decode, as would another entry under this name."""
    return crc32(body, crc32(entry.name.encode())).to_bytes(4)


def fetch(entry: Path) -> Content | None:
    with suppress(OSError, msgspec.DecodeError):
        data = memoryview(entry.read_bytes())
        if data[:4] == _seal(entry, data[4:]):
            content, scenes, tables = msgspec.msgpack.decode(data[4:], type=_Stored)
            content.scenes, content.tables = _Shelf(scenes, Scene), _Shelf(tables, RandomTable)
            return content
    return None


def store(entry: Path, content: Content) -> None:
    """A reader that meets a half-written entry finds its seal broken, so this needs no lock."""
    content.unpack()
    rest = msgspec.structs.replace(content, scenes={}, tables={})
    body = msgspec.msgpack.encode((rest, content.scenes, content.tables))
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.write_bytes(_seal(entry, body) + body)
        for old in sorted(entry.parent.glob(f"*{_SUFFIX}"), key=os.path.getmtime)[:-MOST_ENTRIES]:
            old.unlink()
