"""The menus before a campaign: the title, the saves and the settings."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from game.campaign import Campaign
from game.model.errors import UserError
from game.model.prompts import Flow, Option, Prompt
from game.model.state import Settings
from game.model.text import listed
from game.packs.loader import is_cached
from game.storage import library
from game.storage.folders import Folder
from game.storage.library import Listing
from game.ui import matching
from game.ui.dialogue import Dialogue, Reply
from game.ui.pages import counted
from game.ui.preferences import Preferences
from game.ui.setup import BACK, Setup, Wishes, item

UNPACKING = "Unpacking the world…"

_NEXT_THEME = {"dark": "light", "light": "none", "none": "dark"}
_THEMES = {"dark": "for a dark terminal", "light": "for a light terminal", "none": "none"}


def fresh_seed() -> int:
    """Short enough to read out to a friend."""
    return int.from_bytes(os.urandom(4)) % 1_000_000


class Lobby(Dialogue):
    def __init__(
        self,
        preferences: Preferences,
        folder: Folder,
        installed: Sequence[Path],
        wishes: Wishes | None = None,
    ) -> None:
        """It opens at the title or, given `wishes`, at the questions that those leave open."""
        self.preferences, self.folder, self.installed = preferences, folder, installed
        self._complaint = ""
        self._flow = self._menus(wishes)
        self._prompt: Prompt | None = next(self._flow, None)
        if self._complaint:
            raise UserError(self._complaint)

    @property
    def prompt(self) -> Prompt | None:
        return self._prompt

    def answer(self, answer: str) -> Reply:
        prompt, self._complaint = self._prompt, ""
        assert prompt
        reply = matching.choose(prompt, answer) if prompt.options else answer or prompt.default
        try:
            self._prompt = self._flow.send(reply)
        except StopIteration:
            self._prompt = None
        return Reply(error=self._complaint)

    def _understand(self, line: str) -> Reply:
        assert self._prompt
        if line in ("quit", "/quit", "q", "exit"):
            self._prompt = None
            return Reply(quit=True)
        if line in ("help", "?"):
            raise UserError("Type a number or a word of your choice, or 'quit'.")
        if line == "auto":
            line = "1" if self._prompt.options else ""
        return self.answer(line)

    def _complain(self, words: str) -> None:
        self._complaint = words

    def _before_loading(self, packs: Sequence[Path]) -> None:
        if self.announce_wait and not is_cached(packs):
            self.announce_wait(UNPACKING)

    def _try(self, make: Callable[[], Campaign], packs: Sequence[Path] = ()) -> None:
        try:
            self._before_loading(packs)
            self.campaign = make()
        except UserError as error:
            self._complain(str(error))

    def _menus(self, wishes: Wishes | None) -> Flow[None]:
        if wishes:
            yield from self._new(wishes)
        while not self.campaign:
            saves = library.list_saves(self.folder)
            picked: Option = yield Prompt("title", "", _title_options(saves))
            match picked.id:
                case "continue":
                    self._open(picked.value)
                case "new":
                    yield from self._new(Wishes(Settings(fresh_seed())))
                case "learn":
                    lesson = Settings(fresh_seed(), quick=True, tutorial=True)
                    self._create(Wishes(lesson, "Learning to play"))
                case "load":
                    yield from self._load(saves)
                case "settings":
                    yield from self._settings()
                case "quit":
                    return

    def _new(self, wishes: Wishes) -> Flow[None]:
        self._before_loading(wishes.packs)
        if (yield from Setup(wishes, self.installed, self._complain, self._before_loading).ask()):
            self._create(wishes)

    def _create(self, wishes: Wishes) -> None:
        settings, packs = wishes.settings, wishes.packs
        self._try(lambda: Campaign.create(settings, wishes.name, packs, self.folder), packs)

    def _open(self, save: Listing) -> None:
        self._try(lambda: Campaign.open(save.path.name, self.folder))

    def _load(self, saves: Sequence[Listing]) -> Flow[None]:
        options = [_save_option(f"save-{n}", save) for n, save in enumerate(saves, start=1)]
        picked: Option = yield Prompt("menu", "Which campaign?", [*options, BACK])
        save: Listing | None = picked.value
        if save and save.damaged:
            keep = "The damaged file is kept, in the backups folder."
            restore = item("restore", f"Go back to its backup, on day {save.day}", about=keep)
            if (yield Prompt("menu", f"{save.name} is damaged.", [restore, BACK])) is restore:
                self._try(lambda: self._restored(picked.value))
        elif save:
            self._open(save)

    def _restored(self, save: Listing) -> Campaign:
        library.restore(save.path.name, self.folder)
        return Campaign.open(save.path.name, self.folder)

    def _settings(self) -> Flow[None]:
        liked = self.preferences
        while True:
            picked: Option = yield Prompt("settings", "Settings", _setting_options(liked))
            if picked is BACK:
                return
            now = getattr(liked, picked.id)
            setattr(liked, picked.id, _NEXT_THEME[now] if picked.id == "theme" else not now)
            try:
                liked.save()
            except UserError as error:
                self._complain(str(error))


class SettingsMenu(Lobby):
    """The settings alone, for the middle of a campaign."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences, None, ())

    def _menus(self, wishes: Wishes | None) -> Flow[None]:
        return self._settings()


def _title_options(saves: Sequence[Listing]) -> list[Option]:
    going = [save for save in saves if not (save.problem or save.ending)]
    options = [
        item("continue", "Continue", f"{save.name}, day {save.day}", listed(save.band), save)
        for save in going[:1]
    ]
    options += [
        item("new", "New campaign", about="Choose your rules, gather a band, and race the Cosmos."),
        item("learn", "Learn to play", about="A ten-minute errand that shows you how it all goes."),
    ]
    if saves:
        broken = sum(save.damaged for save in saves)
        note = counted(len(saves), "campaign") + f", {broken} damaged" * bool(broken)
        options.append(item("load", "Load", note))
    return [*options, item("settings", "Settings"), item("quit", "Quit")]


def _save_option(id: str, save: Listing) -> Option:
    if save.problem and not (save.damaged and save.has_backup):
        return Option(id, save.name, closed=save.problem)
    state = ("won" if save.ending.won else "lost") if save.ending else ""
    notes = [save.engine, f"day {save.day}", "DAMAGED, but has a backup" if save.damaged else state]
    return item(id, save.name, ", ".join(filter(None, notes)), listed(save.band), save)


def _setting_options(liked: Preferences) -> list[Option]:
    def switch(id: str, label: str, about: str) -> Option:
        return item(id, label, "on" if getattr(liked, id) else "off", about)

    return [
        item("theme", "Colours", _THEMES[liked.theme], "Nothing is ever told by colour alone."),
        switch("ascii", "ASCII only", "For fonts that draw the lines and hearts badly."),
        switch("mouse", "Mouse", "With it off, your terminal can select text as usual."),
        switch("plain", "Plain text", "For screen readers: as --plain, from the next start."),
        BACK,
    ]
