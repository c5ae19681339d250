"""A campaign as a front end meets it: a typed line goes in, and a reply comes out."""

from collections.abc import Iterable

from game.campaign import Campaign
from game.model.errors import UserError, did_you_mean
from game.model.prompts import Option, Prompt
from game.model.wording import Entry
from game.procedures.game import Game
from game.ui import matching
from game.ui.commands import SHORT_FORMS, commands
from game.ui.dialogue import Dialogue, Reply
from game.ui.facts import Choice, choices

_QUOTES = {'"': '"', "'": "'", "“": "”"}


class Session(Dialogue):
    campaign: Campaign

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @property
    def game(self) -> Game:
        return self.campaign.machine.game

    @property
    def prompt(self) -> Prompt | None:
        return self.campaign.machine.prompt

    @property
    def seat(self) -> str:
        """The player who decides."""
        return self.game.state.seats[self.campaign.machine.seat].name

    @property
    def turn(self) -> str:
        state = self.game.state
        if len(state.seats) == 1 or self.prompt is None:
            return ""
        return f"{self.seat} {'leads' if self.prompt.seat is None else 'decides'}"

    def choices(self) -> list[Choice]:
        spirit, lone = self.game.engine.numbers.spirit.name, len(self.game.state.heroes) == 1
        return choices(self.prompt, spirit, lone) if self.prompt else []

    def answer(self, answer: str) -> Reply:
        return Reply(self.campaign.answer(answer))

    def last_roll(self) -> Entry | None:
        journal, batch = self.campaign.journal, 200
        for stop in range(len(journal), 0, -batch):
            for entry in reversed(journal.entries(max(stop - batch, 0), stop)):
                if entry.why:
                    return entry
        return None

    def completions(self, line: str) -> Iterable[str]:
        slash = "/" * line.startswith("/")
        word, space, _ = line.removeprefix("/").partition(" ")
        command = commands().get(SHORT_FORMS.get(word.lower(), word.lower()))
        if space and command:
            yield from (f"{slash}{word} {it}" for it in command.completions(self))
        if slash or not (self.prompt and self.prompt.kind == "text"):
            yield from (slash + name for name in commands())
        yield from super().completions(line)

    def meant(self, line: str) -> Option | None:
        prompt = self.prompt
        return super().meant(line) if prompt and not self._command(prompt, line.strip()) else None

    def _understand(self, line: str) -> Reply:
        prompt = self.prompt
        if called := self._command(prompt, line):
            name, argument = called
            try:
                return commands()[name].run(self, argument)
            except UserError as error:
                if prompt and prompt.kind == "text" and not line.startswith("/"):
                    raise UserError(f"{error} If that was your answer, put it in quotes.") from None
                # "try again" names no skill, but it may well name a choice.
                if line.startswith("/") or not (argument and self._option_named(line)):
                    raise
        if line.startswith("/"):
            word = line[1:].partition(" ")[0]
            mend = did_you_mean(word, commands()) or " Type '/help' for the list."
            raise UserError(f"There is no command {matching.quoted(word)}.{mend}")
        if prompt is None:
            raise UserError("This campaign has ended. You can still look, 'undo' or 'quit'.")
        if prompt.kind == "choice":
            return self.answer(matching.choose(prompt, line, commands()).id)
        if prompt.kind == "text" and len(line) > 1 and _QUOTES.get(line[0]) == line[-1]:
            line = line[1:-1]
        return self.answer(line)

    def _option_named(self, line: str) -> Option | None:
        found = matching.by_words(self.prompt, line) if self.prompt else []
        return found[0] if len(found) == 1 else None

    def _command(self, prompt: Prompt | None, line: str) -> tuple[str, str] | None:
        """The command that a line calls, with its argument, unless the line is an answer."""
        forced = line.startswith("/")
        word, argument, *_ = *line.removeprefix("/").split(None, 1), "", ""
        if prompt and prompt.kind == "text" and not forced:
            # Only a whole command in small letters counts here, so a hero can be called Map.
            return (word, argument) if word in commands() else None
        name = SHORT_FORMS.get(word.lower(), word.lower())
        if " " in name and not argument:
            name, argument = name.split(" ", 1)
        if name not in commands():
            return None
        if prompt and not forced and self._is_an_answer(prompt, line):
            return None
        return name, argument

    def _is_an_answer(self, prompt: Prompt, line: str) -> bool:
        """An id always is, and so is "ask pilot" beside "Ask the pilot for news"."""
        if any(option.id == line.lower() for option in prompt.open_options):
            return True
        words = matching.words_of(line)
        option = self._option_named(line) if len(words) > 1 else None
        return option is not None and matching.words_of(option.label)[:1] == words[:1]
