"""What a front end talks to: the menus before a campaign, or the campaign itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.campaign import Campaign
from game.model.errors import UserError
from game.model.prompts import Option, Prompt
from game.model.text import printable
from game.model.wording import Entry
from game.ui import matching
from game.ui.facts import Choice, choices
from game.ui.pages import Page

LONGEST_LINE = 4000


class Reply(NamedTuple):
    entries: Sequence[Entry] = ()
    page: Page | None = None
    error: str = ""
    """Why the line was not understood. Nothing has changed."""
    aside: bool = False
    """Whether the entries are beside the game, which has not moved."""
    undone: bool = False
    quit: bool = False


class Dialogue(ABC):
    campaign: Campaign | None = None
    """The one being played, or that the menus have led to."""
    announce_wait: Callable[[str], None] | None = None
    """A front end's way to show some words at once, before an answer that will take a while."""

    @property
    @abstractmethod
    def prompt(self) -> Prompt | None: ...

    @property
    def turn(self) -> str:
        """Whose turn it is, if there is anyone to take turns with."""
        return ""

    @abstractmethod
    def answer(self, answer: str) -> Reply:
        """Take an option's id, some text or some faces, none of which is read as a command."""

    @abstractmethod
    def _understand(self, line: str) -> Reply: ...

    def enter(self, line: str, as_answer: bool = False) -> Reply:
        """Take a line just as it was typed."""
        if len(line) > LONGEST_LINE:
            return Reply(error=f"That line is too long; keep it to {LONGEST_LINE} characters.")
        line = printable(line.replace("\n", " ")).strip().lstrip("\ufeff")
        try:
            return self.answer(line) if as_answer else self._understand(line)
        except UserError as error:
            return Reply(error=printable(str(error)))

    def choices(self) -> list[Choice]:
        return choices(self.prompt) if self.prompt else []

    def completions(self, line: str) -> Iterable[str]:
        """Whole lines that make sense here. The caller keeps those that begin as `line` does."""
        return [str(it.label).rstrip("…") for it in self.prompt.open_options] if self.prompt else []

    def meant(self, line: str) -> Option | None:
        """The option that a half-typed line would pick."""
        if self.prompt is None or self.prompt.kind != "choice" or not line.strip():
            return None
        found = matching.options_meant(self.prompt, line.strip())
        return found[0] if len(found) == 1 else None
