"""Append-only text with no box art, for screen readers, pipes and simple terminals."""

import shutil
import sys
import textwrap
from collections.abc import Callable

from game.model.text import printable
from game.ui.dialogue import Dialogue, Reply
from game.ui.facts import in_a_line
from game.ui.glyphs import spelt_in_ascii
from game.ui.lobby import SettingsMenu
from game.ui.pages import Page, capital
from game.ui.preferences import Preferences
from game.ui.session import Session
from game.ui.telling import paragraphs
from game.ui.views import fight

_RECAP_ENTRIES = 8
_WIDEST = 100


class Plain:
    def __init__(self, preferences: Preferences, title: Callable[[], Dialogue]) -> None:
        """`title` makes the title's menus, for a player whose campaign has ended."""
        self._preferences, self._title = preferences, title
        self._next: Dialogue | None = None

    def run(self, first: Dialogue) -> None:
        self._next = first
        while dialogue := self._next:
            self._next = None
            self._run(dialogue)

    def _run(self, dialogue: Dialogue) -> None:
        dialogue.announce_wait = self.say
        if not dialogue.campaign:
            self.say("EPHAPHUS")
        if self._menus(dialogue) and dialogue.campaign:
            with dialogue.campaign:
                self._play(Session(dialogue.campaign))

    def _menus(self, dialogue: Dialogue) -> bool:
        """Returns whether the player is still there."""
        while dialogue.prompt and not dialogue.campaign:
            self._ask(dialogue)
            if self._take(dialogue) is None:
                return False
        return True

    def _play(self, session: Session) -> None:
        campaign = session.campaign
        settings, unseen = session.game.state.settings, campaign.take_unseen()
        self.say(f"{campaign.name}, seed {settings.seed}. Type 'help' for commands.")
        recap = [it for it in campaign.journal.tail(_RECAP_ENTRIES) if it not in unseen]
        self._show(Reply([*recap, *unseen]))
        reply: Reply | None = Reply()
        while reply is not None:
            if not (reply.aside or (reply.page and reply.page.kind in ("hint", "why"))):
                self._show_standing(session)
                self._ask(session)
            campaign.rest()
            reply = self._take(session)
            if reply and reply.page and reply.page.kind == "settings":
                reply = reply if self._menus(SettingsMenu(self._preferences)) else None

    def say(self, words: str = "") -> None:
        words = printable(words)
        for line in (spelt_in_ascii(words) if self._preferences.ascii_only else words).split("\n"):
            if sys.stdout.isatty():
                width = min(shutil.get_terminal_size().columns - 1, _WIDEST)
                indent = " " * (len(line) - len(line.lstrip()))
                line = textwrap.fill(line, max(width, 20), subsequent_indent=indent)
            print(line)

    def _take(self, dialogue: Dialogue) -> Reply | None:
        """Read a line and show what comes of it. None means that the player has gone."""
        try:
            line = input("> ")
        except EOFError:
            self.say()
            return None
        if not sys.stdin.isatty():
            self.say(line[:200])
        if dialogue.prompt is None and line.strip().lower() == "title":
            self._next = self._title()
            return None
        self._show(reply := dialogue.enter(line))
        return None if reply.quit else reply

    def _show(self, reply: Reply) -> None:
        told = Page("story")
        told.paragraphs = paragraphs(reply.entries)
        for words in (told, reply.page, reply.error):
            if words and str(words):
                self.say(f"\n{words}")

    def _show_standing(self, session: Session) -> None:
        game, prompt, state = session.game, session.prompt, session.game.state
        if session.campaign.notice:
            self.say(f"\nWARNING: {session.campaign.notice}")
        if prompt is None:
            self.say(
                "\nThe campaign is over. You can still look, or type 'undo', 'title' or 'quit'."
            )
        elif prompt.topic == "fight" and state.fight:
            fight.write_sides(game, page := Page("fight"), state.fight)
            self.say(f"\n{page}")
        elif prompt.topic in ("plan", "town"):
            heroes = [f"{it.name} {' '.join(game.engine.rows(it)[0])}" for it in state.heroes]
            self.say(
                f"\nDay {state.day}, {state.phase}; {game.days_left} left. Pieces"
                f" {len(state.pieces)} of {len(state.drawn)}, supplies {state.supplies}, coin"
                f" {state.coin}. {', '.join(heroes)}."
            )

    def _ask(self, dialogue: Dialogue) -> None:
        prompt = dialogue.prompt
        if prompt is None:
            return
        turn = f"{dialogue.turn}. " if dialogue.turn else ""
        default = f" (Enter for {prompt.default})" if prompt.default else ""
        self.say(f"\n{turn}{capital(prompt.text)}{default}")
        for choice in dialogue.choices():
            facts = f" ({in_a_line(choice.facts)})" if choice.facts else ""
            lead = f"{choice.number}." if choice.number else "Closed:"
            # In a campaign 'examine' gives the description; in the menus nothing else would.
            about = f" - {choice.about}" if choice.about and not dialogue.campaign else ""
            self.say(f"  {lead} {choice.label}{facts}{about}")
