"""The one door for front ends: a campaign that is saved before every prompt is shown."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from game.dice.stream import Stream
from game.engines.registry import load_world
from game.model.errors import UserError
from game.model.state import Settings, State
from game.model.text import printable
from game.model.wording import Entry, word_all
from game.packs.content import Content
from game.procedures.machine import Machine
from game.storage import library, moved
from game.storage.database import Damaged
from game.storage.folders import Folder, saves_folder
from game.storage.keeper import Keeper
from game.storage.lists import Lists
from game.storage.save import UNDO_DEPTH, Head, Save, pack_names


class Campaign:
    def __init__(self, keeper: Keeper, head: Head, machine: Machine, packs: list[Path]) -> None:
        """Use `create` or `open`."""
        self.machine = machine
        """Replaced by an undo or a fault, so do not keep it."""
        self.packs = packs
        self.journal = keeper.save.journal
        self.lists = Lists(head.lists, self._write)
        self._keeper = keeper
        self._head = head
        self._turn = 0
        self._checkpoint = machine.checkpoint()
        self._unseen: list[Entry] = []

    @classmethod
    def create(
        cls,
        settings: Settings,
        name: str | None = None,
        packs: Sequence[Path] = (),
        folder: Folder = None,
    ) -> Self:
        home, packs = saves_folder(folder), _absolute(packs)
        machine = Machine.start(load_world(packs), replace(settings))
        name = name or _band_name(machine.state)
        head = Head(library.unused_name(name, home), awaits_name=not name)
        campaign = cls(Keeper.create(home, head.name), head, machine, packs)
        campaign._unseen = word_all(machine.take_events(), 1)
        campaign._save_turn(0, campaign._unseen)
        return campaign

    @classmethod
    def open(
        cls, name: str | None = None, folder: Folder = None, packs: Sequence[Path] = ()
    ) -> Self:
        """The latest campaign by default. `packs` says where any that have moved are now."""
        listing = library.find_sound(name, folder)
        keeper = Keeper.open(listing.path, listing.name)
        try:
            return cls._resume(keeper, _absolute(packs))
        except BaseException as error:
            keeper.close()
            if isinstance(error, Damaged):
                raise UserError(library.damaged(listing.path, error).problem) from error
            raise

    @classmethod
    def _resume(cls, keeper: Keeper, given: list[Path]) -> Self:
        save = keeper.save
        head, turn, saved = save.head(), save.last_turn(), save.pack_folders()
        packs, guessed = moved.locate(saved, given)
        machine = _resumed(load_world(packs), save, turn)
        changes = word_all(machine.take_events(), head.day)
        if changes and guessed:
            raise UserError(
                f"{guessed[0]} does not fit this campaign as its missing pack did. If it is that"
                " pack, give its folder the old name."
            )
        campaign = cls(keeper, head, machine, packs)
        campaign._turn, campaign._unseen = turn, changes
        if changes:
            keeper.back_up()
        if changes or packs != saved:
            campaign._save_turn(turn, changes)
        return campaign

    @property
    def name(self) -> str:
        return printable(self._head.name)

    @property
    def path(self) -> Path:
        return self._keeper.save.path

    @property
    def notice(self) -> str:
        """A line to keep on the screen for as long as play is not being saved."""
        trouble = self._keeper.trouble
        return trouble and f"Play is not being saved ({trouble}). Mend that, or save elsewhere."

    def take_unseen(self) -> list[Entry]:
        """The opening of a new campaign, or word of what changed. The journal ends with these."""
        unseen, self._unseen = self._unseen, []
        return unseen

    # Play

    def answer(self, text: str) -> list[Entry]:
        """Answer the prompt, and save. After a UserError, nothing has changed."""
        machine, day = self.machine, self.machine.state.day
        try:
            machine.answer(text)
            entries = word_all(machine.take_events(), day)
            today = machine.state.day
            self._save_turn(self._turn + 1, entries, dawn=today if today > day else None)
        except BaseException as error:
            if isinstance(error, UserError) and machine.checkpoint() == self._checkpoint:
                raise
            self.machine = Machine.resume(machine.game.content, self._checkpoint)
            if not isinstance(error, Exception):
                raise
            raise UserError(
                f"A fault in the game stopped that ({type(error).__name__}: {error}). Nothing is"
                " lost: you are back at the same prompt, and can try another answer."
            ) from error
        return entries

    def undo(self) -> list[Entry]:
        """Go back one answer, and say so. The journal loses that answer's lines."""
        save, turn, settings = self._keeper.save, self._turn - 1, self.machine.state.settings
        if not settings.undo:
            raise UserError("This campaign was begun with --no-undo, so what is done is done.")
        if turn < 0:
            raise UserError("There is nothing to undo yet.")
        if not save.has_turn(turn):
            raise UserError(
                f"Undo goes back {UNDO_DEPTH} answers at most. To go further, quit and use"
                " 'ephaphus saves rewind'."
            )
        machine = _resumed(self.machine.game.content, save, turn)
        changes = word_all(machine.take_events(), machine.state.day)
        if machine.state.settings.own_dice != settings.own_dice:
            machine.set_own_dice(settings.own_dice)
        rolled = any(entry.kind == "roll" for entry in save.told_since(turn))
        words = "Undone: an answer, and the roll that followed." if rolled else "Undone: an answer."
        mark = Entry("undo", words, machine.state.day)

        def cut_back(save: Save) -> None:
            save.cut_back(turn)
            save.add_lines([mark] if rolled else [], aside=True)

        later, self.machine = self.machine, machine
        try:
            self._save_turn(turn, changes, first=cut_back)
        except BaseException:
            self.machine = later
            raise
        return [mark, *changes]

    def set_own_dice(self, own: bool) -> None:
        self.machine.set_own_dice(own)
        self._save_turn(self._turn, [])

    # Asides

    def aside_stream(self) -> Stream:
        """Fresh dice that owe nothing to the game's. Their count is saved with the next write."""
        self._head.asides += 1
        return Stream.keyed("aside", self.machine.state.settings.seed, self._head.asides)

    def record_aside(self, entries: Iterable[Entry]) -> None:
        lines = [replace(e, text=printable(e.text), why=printable(e.why)) for e in entries]
        self._write(lambda save: save.add_lines(lines, aside=True))

    # Saving

    def save_elsewhere(self, folder: Path | str) -> None:
        """Save in another folder from now on."""
        home = saves_folder(folder)
        self._keeper.move(home, lambda save: save.put_head(self._head_for(home)))

    def rest(self) -> None:
        """Call this once a prompt is showing. It does what a player need not wait for."""
        self.machine.game.content.unpack()

    def close(self) -> None:
        self._keeper.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _save_turn(
        self,
        turn: int,
        entries: list[Entry],
        dawn: int | None = None,
        first: Callable[[Save], None] = lambda _: None,
    ) -> None:
        checkpoint = self.machine.checkpoint()

        def change(save: Save) -> None:
            first(save)
            save.add_lines(entries)
            save.put_turn(turn, checkpoint, dawn)

        self._write(change)
        self._turn, self._checkpoint = turn, checkpoint

    def _write(self, change: Callable[[Save], None] = lambda _: None) -> None:
        head = self._head_for(self.path.parent)

        def with_head(save: Save) -> None:
            if not save.has_turn(self._turn):  # a new save, or one whose past could not be read
                save.put_turn(self._turn, self._checkpoint, dawn=self._head.day)
            change(save)
            save.put_head(head)

        self._keeper.write(with_head)
        self._head = head

    def _head_for(self, folder: Path) -> Head:
        head = self._head.showing(self.machine.state)
        if head.awaits_name and (name := _band_name(self.machine.state)):
            head.name, head.awaits_name = library.unused_name(name, folder), False
        return replace(head, played=time.time(), packs=pack_names(self.packs, folder))


def _band_name(state: State) -> str:
    return f"{state.heroes[0].name}'s band" if state.heroes and state.phase != "creation" else ""


def _resumed(content: Content, save: Save, turn: int) -> Machine:
    try:
        return Machine.resume(content, save.checkpoint(turn))
    except UserError:
        raise
    except Exception as error:
        raise UserError(
            f"The game cannot take up the save {save.path} there ({type(error).__name__}: {error})."
            " Nothing has been written. 'ephaphus saves rewind' goes back to an earlier dawn."
        ) from error


def _absolute(packs: Sequence[Path]) -> list[Path]:
    return list(dict.fromkeys(Path(os.path.abspath(pack)) for pack in packs))
