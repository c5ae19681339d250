"""The table that everyone sits at: where dice are rolled and things are said."""

from collections.abc import Sequence
from typing import TypeVar

from game.dice.pools import Rule
from game.dice.stream import Stream
from game.model.band import Hero
from game.model.events import Event, Report, Rolled, Tone
from game.model.prompts import Flow, Prompt
from game.model.rolls import Roll, Test
from game.model.text import Words, text

T = TypeVar("T")


class Table:
    def __init__(self, stream: Stream, own_dice: bool = False) -> None:
        self.stream = stream
        self.own_dice = own_dice
        self.events: list[Event] = []

    def report(self, words: Words, tone: Tone = "report") -> None:
        self.events.append(Report(words, tone))

    def show(self, attempt: Words, roll: Roll, upshot: Words = "") -> None:
        self.events.append(Rolled(attempt, roll, upshot))

    def throw(
        self, rule: Rule[T], hero: Hero | None, purpose: Words
    ) -> Flow[tuple[T, list[Sequence[int]]]]:
        """Run any rule, giving its result and faces. A hero's dice may be the player's own."""
        thrown: list[Sequence[int]] = []
        try:
            pool = next(rule)
            while True:
                faces = self.stream.faces(pool)
                if self.own_dice and hero and faces and not pool.theirs:
                    ask = text(
                        "{hero}: roll {pool} for {purpose}. Type the faces, or Enter to have them"
                        " rolled.",
                        hero=hero.name,
                        pool=pool,
                        purpose=pool.purpose or purpose,
                    )
                    typed = yield Prompt("dice", ask, seat=hero.seat, kind="dice", pool=pool)
                    faces = typed or faces
                thrown.append(faces)
                pool = rule.send(pool.read(faces))
        except StopIteration as finished:
            return finished.value, thrown

    def roll(self, test: Test, hero: Hero | None, purpose: Words = "") -> Flow[Roll]:
        """Make a test, for a hero or (with None) for the opposition. `show` tells of it."""
        result, faces = yield from self.throw(test.rule(*test.args), hero, purpose)
        return Roll(test, result, faces)
