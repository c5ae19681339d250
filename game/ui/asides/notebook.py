"""The players' notes and lists, and finding things in the journal."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.campaign import Campaign
from game.model.errors import UserError
from game.model.text import printable
from game.model.wording import Entry
from game.procedures import quests
from game.procedures.game import Game
from game.ui import matching
from game.ui.pages import counted

LONGEST_ARGUMENT = 4000
_MOST_FOUND = 20


def tidy(typed: str) -> str:
    if len(typed) > LONGEST_ARGUMENT:
        raise UserError(f"That is too long; keep it to {LONGEST_ARGUMENT:,} characters.")
    return " ".join(printable(typed).split())


def lines(campaign: Campaign, kind: str, *words: str) -> list[Entry]:
    return [Entry(kind, printable(line), campaign.machine.state.day) for line in words]


def kept(campaign: Campaign, entries: list[Entry]) -> list[Entry]:
    campaign.record_aside(entries)
    return entries


def note(campaign: Campaign, typed: str) -> list[Entry]:
    if not (words := tidy(typed)):
        raise UserError("Write the note after the word, as in 'note The ferryman is lying'.")
    return kept(campaign, lines(campaign, "note", words))


def search(campaign: Campaign, typed: str) -> list[Entry]:
    if not (words := tidy(typed)):
        raise UserError("Say what to look for, as in 'search ferry'.")
    found = campaign.journal.search(words)
    count = f"{matching.quoted(words)} is in {counted(len(found), 'line')} of the journal."
    if len(found) > _MOST_FOUND:
        count += f" Here are the last {_MOST_FOUND}; add a word to narrow it."
    dated = [f"Day {entry.day}: {entry.text}" for entry in found[-_MOST_FOUND:]]
    return lines(campaign, "search", count, *dated)


def look_up(campaign: Campaign, typed: str) -> list[Entry]:
    """The whole of one day, given as "3" or "day 3"; else a search."""
    day = re.fullmatch(r"(?:day )?([0-9]{1,6})", tidy(typed).lower())
    if not day:
        return search(campaign, typed)
    if entries := [entry for entry in campaign.journal if entry.day == int(day[1])]:
        return entries
    raise UserError(f"The journal runs from day 1 to day {campaign.machine.state.day}.")


class Roster(NamedTuple):
    """One of the players' lists, shown beside what the game has recorded of the same kind."""

    name: str
    example: str
    recorded: Callable[[Game], dict[str, str]]
    """Names, each with a line about it."""

    def everything(self, campaign: Campaign) -> list[str]:
        return [*self.recorded(campaign.machine.game), *campaign.lists[self.name]]

    def run(self, campaign: Campaign, typed: str) -> list[Entry]:
        verb, _, item = tidy(typed).partition(" ")
        if not verb:
            return lines(campaign, self.name, *self._listing(campaign))
        if verb.lower() == "add" and item:
            if item in campaign.lists[self.name]:
                raise UserError(f"{matching.quoted(item)} is among your {self.name} already.")
            campaign.lists.add(self.name, item)
            return kept(campaign, lines(campaign, self.name, f"Added to your {self.name}: {item}"))
        if verb.lower() == "remove" and item:
            item = self._find(campaign, item)
            campaign.lists.remove(self.name, item)
            return kept(campaign, lines(campaign, self.name, f"Crossed off: {item}"))
        raise UserError(
            f"Type '{self.name}' alone, '{self.name} add {self.example}' or '{self.name} remove 1'."
        )

    def completions(self, campaign: Campaign) -> list[str]:
        return ["add", "remove", *(f"remove {item}" for item in campaign.lists[self.name])]

    def _listing(self, campaign: Campaign) -> list[str]:
        recorded = self.recorded(campaign.machine.game)
        own = [f"{number}. {item}" for number, item in enumerate(campaign.lists[self.name], 1)]
        invitation = f"You have none of your own yet. Try '{self.name} add {self.example}'."
        return [f"{name}: {about}" for name, about in recorded.items()] + (own or [invitation])

    def _find(self, campaign: Campaign, typed: str) -> str:
        own = campaign.lists[self.name]
        numbered = {str(number): item for number, item in enumerate(own, 1)}
        mend = f" '{self.name}' numbers those that you can remove."
        named = [(item, item) for item in own]
        return numbered.get(typed) or matching.pick(typed, named, "line of yours like", mend)


def _open_quests(game: Game) -> dict[str, str]:
    return {
        quest.title: str(game.fill(stage.lead, quests.owner(game, quest)))
        for quest, stage in quests.active(game)
    }


def _persons_met(game: Game) -> dict[str, str]:
    persons = game.content.persons
    met = [persons[id] for id in game.state.met if id in persons]
    return {person.name: str(game.fill(person.about)) for person in met}


THREADS = Roster("threads", "Who sent the letter?", _open_quests)
PEOPLE = Roster("people", "The one-eyed ferryman", _persons_met)
