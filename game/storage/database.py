"""The format of a save, and the opening, checking and copying of whole files."""

import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec

from game.model.errors import UserError

APPLICATION_ID = int.from_bytes(b"Epha")

TABLES = (
    "CREATE TABLE head (id INTEGER PRIMARY KEY, json BLOB NOT NULL)",
    "CREATE TABLE turns (turn INTEGER PRIMARY KEY, dawn INTEGER, lines INTEGER NOT NULL,"
    " checkpoint BLOB NOT NULL)",
    "CREATE TABLE journal (line INTEGER PRIMARY KEY, aside INTEGER NOT NULL, json BLOB NOT NULL)",
    "CREATE TABLE carried (pack INTEGER NOT NULL, path TEXT NOT NULL, data BLOB NOT NULL)",
)

MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = []
"""The first turns format 1 into format 2, and so on. Each works on a copy in memory."""

FAULTS = (sqlite3.Error, OSError)
"""What a full, locked or missing disk can raise."""

_NONSENSE = (sqlite3.Error, zlib.error, ValueError, TypeError, RecursionError, msgspec.MsgspecError)
_OUT_OF_REACH = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


class Damaged(UserError):
    pass


def current_format() -> int:
    return len(MIGRATIONS) + 1


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns every way in which a file can make no sense into one error."""
    try:
        yield
    except _NONSENSE as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _OUT_OF_REACH:
            raise UserError(
                f"The save {path} cannot be read ({error}). Check its disk and its permissions."
            ) from error
        raise Damaged(f"The save {path} is damaged ({error}).") from error


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A copy of a database or, given none, an empty save."""
    memory = sqlite3.connect(":memory:", check_same_thread=False)
    if source:
        source.backup(memory)
    else:
        memory.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        memory.execute(f"PRAGMA user_version = {current_format()}")
        for table in TABLES:
            memory.execute(table)
    return memory


def connect(path: Path) -> sqlite3.Connection:
    """Never creates the file. Even a reader asks to write, to roll back what a kill cut short."""
    address = f"{path.absolute().as_uri()}?mode=rw"
    database = sqlite3.connect(address, uri=True, timeout=2, check_same_thread=False)
    database.execute("PRAGMA trusted_schema = OFF")
    return database


def open_save(path: Path) -> tuple[sqlite3.Connection, bool]:
    """The save in today's format, and whether that is the file itself or a migrated copy."""
    with reading(path):
        database = connect(path)
        try:
            behind = MIGRATIONS[_format_of(database, path) - 1 :]
            if behind:
                with closing(database):
                    database = in_memory(database)
                with database:
                    for migrate in behind:
                        migrate(database)
                database.execute(f"PRAGMA user_version = {current_format()}")
            made = [sql for (sql,) in database.execute("SELECT sql FROM sqlite_master")]
            if sorted(made) != sorted(TABLES):
                raise ValueError("its tables are not those of a campaign")
        except BaseException:
            database.close()
            raise
    return database, not behind


def _format_of(database: sqlite3.Connection, path: Path) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID or version < 1:
        raise ValueError("it holds no campaign")
    if version > current_format():
        raise UserError(
            f"The save {path} is from a newer release of Ephaphus (format {version}; this one"
            f" reads up to {current_format()}). Upgrade to play it."
        )
    # Views and triggers are the only parts of a database that can run.
    if database.execute("SELECT 1 FROM sqlite_master WHERE type != 'table'").fetchone():
        raise ValueError("it holds more than data")
    return version


def check_pages(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("some of its pages are spoilt")


def write_whole(database: sqlite3.Connection, path: Path) -> None:
    """Put a copy at `path`, all at once or not at all."""
    partial = path.with_name(f".{path.name}.partial")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(partial)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            database.backup(copy)
        settle(path)
        os.replace(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink(missing_ok=True)


def settle(path: Path) -> None:
    """Finish with any write that was cut short, which would spoil the next file of this name."""
    leftover = path.with_name(f"{path.name}-journal")
    if leftover.exists():
        with suppress(sqlite3.Error), closing(connect(path)) as database:
            database.execute("PRAGMA user_version")
        leftover.unlink(missing_ok=True)


def cause_of(fault: Exception) -> str:
    return str(getattr(fault, "strerror", None) or fault).lower()
