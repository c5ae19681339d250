"""What is inside a save: its head, its turns and its journal."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.model.state import Ending, State
from game.model.wording import Entry
from game.procedures.checkpoint import Checkpoint
from game.storage.database import open_save, reading
from game.storage.journal import Journal

T = TypeVar("T")

UNDO_DEPTH = 100
MOST_CHECKPOINT_BYTES = 2_000_000
_TURNS_TO_A_BASE = 50
"""States grow, but differ little. So most turns hold only how they differ from one of these."""
_CHECKPOINT = "SELECT checkpoint FROM turns WHERE turn = ?"


class Head(Struct):
    """What a list of saves shows, and all that outlives an undo."""

    name: str
    engine: str = ""
    band: list[str] = []
    day: int = 1
    ending: Ending | None = None
    played: Annotated[float, Meta(ge=0, le=2**34)] = 0
    """When it was last written, in seconds since 1970."""
    packs: list[str] = []
    """Their folders. Those inside the saves folder are relative to it, so that it can move."""
    asides: int = 0
    lists: dict[str, list[str]] = {}
    awaits_name: bool = False
    """Whether it was given no name, and has as yet no band to be named for."""

    def showing(self, state: State) -> "Head":
        band = [hero.name for hero in state.heroes]
        return msgspec.structs.replace(
            self, engine=state.settings.engine, band=band, day=state.day, ending=state.ending
        )


class Save:
    """Reading needs no lock. Writing is done inside `Keeper.write`, or on a copy in memory."""

    def __init__(self, database: sqlite3.Connection, path: Path, on_disk: bool = False) -> None:
        self.database = database
        self.path = path
        self.on_disk = on_disk
        """False while the database is a copy in memory."""
        self.journal = Journal(self._query)

    @classmethod
    def open(cls, path: Path) -> Self:
        database, on_disk = open_save(path)
        return cls(database, path, on_disk)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Reading

    def _query(self, read: Callable[[Any], T], sql: str, *values: object) -> list[T]:
        with reading(self.path):
            return [read(value) for (value,) in self.database.execute(sql, values).fetchall()]

    def _one(self, read: Callable[[Any], T], sql: str, *values: object) -> T:
        with reading(self.path):
            found = self._query(read, sql, *values)
            if not found:
                raise ValueError("part of it is missing")
            return found[0]

    def head(self) -> Head:
        return self._one(lambda json: msgspec.json.decode(json, type=Head), "SELECT json FROM head")

    def last_turn(self) -> int:
        return self._one(int, "SELECT turn FROM turns ORDER BY turn DESC LIMIT 1")

    def has_turn(self, turn: int) -> bool:
        return bool(self._query(int, "SELECT turn FROM turns WHERE turn = ?", turn))

    def checkpoint(self, turn: int) -> Checkpoint:
        return self._one(partial(_unpack, base=self._base(turn)), _CHECKPOINT, turn)

    def _base(self, turn: int) -> bytes:
        """The earlier state that a turn is compressed against, if there is one."""
        since = turn % _TURNS_TO_A_BASE
        found = self._query(_unpack_base, _CHECKPOINT, turn - since) if since else []
        return found[0] if found else b""

    def dawn(self, day: int) -> tuple[int, int] | None:
        """A day's first turn, and that day. One that had no prompt gives way to the day before."""
        with reading(self.path):
            dawns = "SELECT turn, dawn FROM turns WHERE dawn NOT NULL ORDER BY turn DESC"
            return next(
                (row for row in self.database.execute(dawns).fetchall() if row[1] <= day), None
            )

    def lines_at(self, turn: int) -> int:
        """How long the journal was when that turn's prompt was shown."""
        return self._one(int, "SELECT lines FROM turns WHERE turn = ?", turn)

    def told_since(self, turn: int) -> list[Entry]:
        """What the game, and not an aside, has put in the journal since that turn."""
        lines = "SELECT json FROM journal WHERE line >= ? AND NOT aside ORDER BY line"
        return self._query(msgspec.json.Decoder(Entry).decode, lines, self.lines_at(turn))

    def pack_folders(self) -> list[Path]:
        return [self.path.parent / folder for folder in self.head().packs]

    # Writing

    def put_head(self, head: Head) -> None:
        self.database.execute("REPLACE INTO head VALUES (1, ?)", [msgspec.json.encode(head)])

    def add_lines(self, entries: Iterable[Entry], aside: bool = False) -> None:
        rows = [(aside, msgspec.json.encode(entry)) for entry in entries]
        self._append(rows)

    def _append(self, rows: list[tuple[bool, bytes]]) -> None:
        numbered = [(line, *row) for line, row in enumerate(rows, len(self.journal))]
        self.database.executemany("INSERT INTO journal VALUES (?, ?, ?)", numbered)

    def put_turn(self, turn: int, checkpoint: Checkpoint, dawn: int | None = None) -> None:
        """Add a turn, or change the last. `dawn` is the day, if this is its first prompt."""
        self.database.execute(
            "INSERT INTO turns VALUES (?, ?, ?, ?) ON CONFLICT (turn)"
            " DO UPDATE SET lines = excluded.lines, checkpoint = excluded.checkpoint",
            (turn, dawn, len(self.journal), _pack(checkpoint, self._base(turn))),
        )
        too_old = turn - UNDO_DEPTH - 1
        if too_old % _TURNS_TO_A_BASE:
            self.database.execute("DELETE FROM turns WHERE turn = ? AND dawn IS NULL", [too_old])

    def cut_back(self, turn: int) -> None:
        """Forget all that came after a turn, except for the asides."""
        run, lines = self.database.execute, [self.lines_at(turn)]
        later = "FROM journal WHERE line >= ?"
        asides = run(f"SELECT aside, json {later} AND aside ORDER BY line", lines).fetchall()
        run(f"DELETE {later}", lines)
        run("DELETE FROM turns WHERE turn > ?", [turn])
        self._append(asides)


def _pack(checkpoint: Checkpoint, base: bytes) -> bytes:
    deflater = zlib.compressobj(1, zdict=base)
    return deflater.compress(msgspec.msgpack.encode(checkpoint)) + deflater.flush()


@lru_cache(maxsize=2)
def _unpack_base(packed: bytes) -> bytes:
    return _unpack(packed, b"").state


def _unpack(packed: bytes, base: bytes) -> Checkpoint:
    inflater = zlib.decompressobj(zdict=base)
    data = inflater.decompress(packed, MOST_CHECKPOINT_BYTES)
    if not inflater.eof:
        raise ValueError(f"a turn is cut off, or over {MOST_CHECKPOINT_BYTES // 10**6} MB")
    return msgspec.msgpack.decode(data, type=Checkpoint)


def pack_names(packs: Iterable[Path], folder: Path) -> list[str]:
    """Packs' folders as a head holds them, for a save in `folder`."""
    return [
        pack.relative_to(folder).as_posix() if pack.is_relative_to(folder) else str(pack)
        for pack in packs
    ]
