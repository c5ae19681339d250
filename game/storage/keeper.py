"""Keeping a save on disk while it is played, whatever the disk does.

When a write fails, play moves to a copy in memory. Every later write tries to put that copy back
whole, so the file is always some prompt that the player really reached.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.model.errors import UserError
from game.storage import backups
from game.storage.database import (
    FAULTS,
    cause_of,
    check_pages,
    connect,
    in_memory,
    write_whole,
)
from game.storage.folders import SUFFIX, InUse, Lock, claim, safe_stem
from game.storage.save import Save

_FEWEST_WRITES_TO_A_BACKUP = 50


class Keeper:
    def __init__(self, save: Save, lock: Lock | None, stamp: float | None) -> None:
        self.save = save
        self.trouble = ""
        """Why the last write did not reach the disk, if it did not."""
        self._lock = lock
        self._stamp = stamp
        """The head's `played` in the file as we left it. None if we have no file."""
        self._since_backup = 0
        self._closed = False

    @classmethod
    def create(cls, folder: Path, name: str) -> "Keeper":
        """The file appears with the first write."""
        return cls(Save(in_memory(), folder / f"{safe_stem(name)}{SUFFIX}"), None, None)

    @classmethod
    def open(cls, path: Path, name: str) -> "Keeper":
        lock, trouble = None, ""
        try:
            lock = Lock(path, name)
        except OSError as fault:
            trouble = cause_of(fault)
        try:
            save = Save.open(path)
            keeper = cls(save, lock, save.head().played)
        except BaseException:
            if lock:
                lock.release()
            raise
        keeper.trouble = trouble
        return keeper

    def write(self, change: Callable[[Save], None]) -> None:
        """Make a change in one transaction. It must be safe to call `change` again."""
        save = self.save
        if save.on_disk and self._lock:
            try:
                self._commit(change)
            except (*FAULTS, UserError):
                pass  # the try below says why, unless it succeeds
            else:
                self._stamp = save.head().played
                self._count_write()
                return
        self._leave_disk()
        self._commit(change)
        self.retry()

    def _commit(self, change: Callable[[Save], None]) -> None:
        with self.save.database:
            change(self.save)

    def _leave_disk(self) -> None:
        save = self.save
        if not save.on_disk:
            return
        try:
            copy = in_memory(save.database)
            check_pages(copy)
        except FAULTS:  # the past cannot be read, so leave its file be and save the present anew
            copy, self._stamp = in_memory(), None
        save.database.close()
        save.database, save.on_disk = copy, False

    def retry(self) -> None:
        """Try to put the copy in memory back on disk."""
        if self.save.on_disk:
            return
        try:
            self._write_under(self._own_lock())
        except FAULTS as fault:
            self.trouble = cause_of(fault)

    def _own_lock(self) -> Lock:
        """The lock on our file or, if another window has played on in that, on a new one."""
        path = self.save.path
        if self._stamp is not None and not self._lock:
            with suppress(InUse):
                self._lock = Lock(path)
        if self._lock and os.path.lexists(path) and not self._is_as_we_left_it():
            self._lock.release()
            self._lock = None
        self._lock = self._lock or claim(path.parent, self.save.head().name)
        return self._lock

    def _is_as_we_left_it(self) -> bool:
        with suppress(UserError), Save.open(self.save.path) as there:
            return there.head().played == self._stamp
        return False

    def _write_under(self, lock: Lock) -> None:
        save = self.save
        write_whole(save.database, lock.save)
        save.path, self._stamp = lock.save, save.head().played
        database = connect(lock.save)
        save.database.close()
        save.database, save.on_disk, self.trouble = database, True, ""
        self.back_up()

    def move(self, folder: Path, change: Callable[[Save], None]) -> None:
        """Go on in a changed copy in another folder. The old file stays as it is."""
        old, lock = self.save, None
        try:
            with Save(in_memory(old.database), old.path) as copy:
                with copy.database:
                    change(copy)
                lock = claim(folder, copy.head().name)
                write_whole(copy.database, lock.save)
            database = connect(lock.save)
        except FAULTS as fault:
            if lock:
                lock.release()
            raise UserError(f"Nothing can be saved in {folder}: {cause_of(fault)}.") from fault
        self._let_go()
        old.database, old.path, old.on_disk = database, lock.save, True
        self._lock, self._stamp, self.trouble = lock, old.head().played, ""
        self.back_up()

    def _count_write(self) -> None:
        # A backup copies the whole file, so the longer the campaign, the rarer they are.
        self._since_backup += 1
        if self._since_backup >= max(_FEWEST_WRITES_TO_A_BACKUP, self.save.last_turn() // 10):
            self.back_up()

    def back_up(self) -> None:
        self._since_backup = 0
        if self._lock and self.save.on_disk:
            backups.roll(self.save)

    def close(self) -> None:
        """`trouble` outlasts this, so that nobody is told that an unsaved game was saved."""
        if self._closed:
            return
        self._closed = True
        if self.trouble:
            self.retry()
        if self._since_backup:
            self.back_up()
        self._let_go()

    def _let_go(self) -> None:
        self.save.close()
        if self._lock:
            self._lock.release()
        self._lock = None
