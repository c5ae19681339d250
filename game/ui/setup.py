"""The questions before a new campaign."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.engines.registry import engine_ids, load_world, make_engine
from game.engines.requests import Setting
from game.model.errors import UserError
from game.model.prompts import Facts, Flow, Option, Prompt, known
from game.model.state import MOST_HEROES, Settings
from game.model.text import printable
from game.ui.pages import capital, counted

BACK = Option("back", "Back", "back", minor=True)
_LONGEST_NAME = 24


class Wishes(Struct):
    """A campaign that is yet to be made."""

    settings: Settings
    name: str | None = None
    packs: list[Path] = []
    given: Collection[str] = ()
    """What the command line has settled, which is therefore not asked."""


def item(id: str, label: str, note: str = "", about: str = "", value: Any = None) -> Option:
    return Option(id, label, value=value, look=known(Facts(notes=[note], about=about)))


def players_from(line: str) -> list[str]:
    names = [" ".join(name.split()) for name in printable(line).split(",") if name.strip()]
    if len(names) > MOST_HEROES:
        raise UserError(f"There are seats for {MOST_HEROES} players, not {len(names)}.")
    if len({name.casefold() for name in names}) < len(names):
        raise UserError("Two players have the same name; give one of them another.")
    if any(len(name) > _LONGEST_NAME for name in names):
        raise UserError(f"Keep each player's name to {_LONGEST_NAME} characters.")
    return names


class Setup:
    def __init__(
        self,
        wishes: Wishes,
        installed: Sequence[Path],
        complain: Callable[[str], None],
        before_loading: Callable[[Sequence[Path]], None],
    ) -> None:
        self.wishes, self.settings = wishes, wishes.settings
        self.installed, self.complain, self.before_loading = installed, complain, before_loading
        self.given_options = dict(wishes.settings.options)

    def ask(self) -> Flow[bool]:
        """Fill in the wishes. Returns False if the player backs out of the first question."""
        asked = 0
        while 0 <= asked < len(questions := self._questions()):
            asked += 1 if (yield from questions[asked]()) else -1
        return asked >= 0

    def _questions(self) -> list[Callable[[], Flow[bool]]]:
        engine = make_engine(load_world(self.wishes.packs), self.settings.engine)
        questions: Mapping[str, Callable[[], Flow[bool]]] = {
            **({"packs": self._packs} if self.installed else {}),
            "engine": self._engine,
            **{f"option {it.id}": partial(self._option, it) for it in engine.options},
            "length": self._length,
            "players": self._players,
            "heroes": self._heroes,
            "own_dice": self._dice,
        }
        return [ask for name, ask in questions.items() if name not in self.wishes.given]

    def _set(self, field: str, question: str, options: Sequence[Option]) -> Flow[bool]:
        picked: Option = yield Prompt("menu", question, [*options, BACK])
        if picked is not BACK:
            setattr(self.settings, field, picked.value)
        return picked is not BACK

    def _packs(self) -> Flow[bool]:
        while True:
            packs = self.wishes.packs
            options = [item("done", "Go on", counted(len(packs), "pack"))]
            for number, pack in enumerate(self.installed, start=1):
                label = f"{'Leave out' if pack in packs else 'Add'} {pack.name}"
                options.append(item(f"pack-{number}", label, value=pack))
            picked: Option = yield Prompt("menu", "Play with any of your packs?", [*options, BACK])
            if picked.value is None:
                return picked is not BACK
            toggled = [it for it in self.installed if (it in packs) != (it == picked.value)]
            try:
                self.before_loading(toggled)
                load_world(toggled)
            except UserError as error:
                self.complain(str(error))
            else:
                self.wishes.packs = toggled

    def _engine(self) -> Flow[bool]:
        content, options = load_world(self.wishes.packs), []
        for id in engine_ids(content):
            try:
                record = content.engines.get(id) or make_engine(content, id).record
            except UserError as error:
                options.append(Option(id, id, closed=str(error)))
            else:
                options.append(item(id, record.name, about=record.summary, value=id))
        self.settings.options = dict(self.given_options)
        return (yield from self._set("engine", "Which rules will you play by?", options))

    def _option(self, setting: Setting) -> Flow[bool]:
        options = [
            item(value.lower(), capital(value), about=about, value=value)
            for value, about in setting.choices.items()
        ]
        picked: Option = yield Prompt("menu", f"{capital(setting.label)}:", [*options, BACK])
        if picked is not BACK:
            self.settings.options[setting.id] = picked.value
        return picked is not BACK

    def _length(self) -> Flow[bool]:
        options = [
            item(length, length, f"{span.quests} pieces to seek, {span.days} days", value=length)
            for length, span in load_world(self.wishes.packs).rules.lengths.items()
        ]
        options.sort(key=lambda option: option.id != self.settings.length)
        return (yield from self._set("length", "How long a campaign?", options))

    def _players(self) -> Flow[bool]:
        table = "Up to six at one keyboard. Each decides for their own heroes, and the lead passes."
        options = [item("alone", "Just me"), item("table", "Several of us", about=table), BACK]
        picked: Option = yield Prompt("menu", "Who is playing?", options)
        self.settings.players = []
        while picked.id == "table":
            question = "Type the players' names, with commas between them."
            try:
                self.settings.players = players_from((yield Prompt("menu", question, kind="text")))
                break
            except UserError as error:
                self.complain(str(error))
        return picked is not BACK

    def _heroes(self) -> Flow[bool]:
        least = max(len(self.settings.players), 1)
        usual = max(self.settings.heroes, least)
        question = f"How many heroes, from {least} to {MOST_HEROES}? Foes grow with the band."
        while True:
            typed: str = yield Prompt("menu", question, kind="text", default=str(usual))
            if typed in map(str, range(least, MOST_HEROES + 1)):
                self.settings.heroes = int(typed)
            elif typed.lower() != BACK.id:
                self.complain(f"Type a number from {least} to {MOST_HEROES}, or 'back'.")
                continue
            return typed.lower() != BACK.id

    def _dice(self) -> Flow[bool]:
        own = "The game asks what the heroes' dice show. 'dice off' ends that at any time."
        options = [
            item("game", "The game rolls", value=False),
            item("own", "We roll real dice", about=own, value=True),
        ]
        return (yield from self._set("own_dice", "Who rolls the dice?", options))
