"""The oracle, which answers the questions that a referee would."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.dice.pools import Pool, Rule, resolve
from game.dice.stream import Stream
from game.packs.content import Content
from game.procedures.tables import roll_table

YES_UP_TO = {"remote": 1, "unlikely": 3, "even": 5, "likely": 7, "certain": 9}
"""For each likelihood, the highest face of the d10 that means yes."""

_RIDERS = {1: "but", 6: "and"}

Subjects = Mapping[str, Sequence[str]]
"""What a twist may concern, by the table that says what becomes of such a thing."""


class Verdict(Struct, frozen=True):
    yes: bool
    rider: str
    """The word that follows: "and", "but" or none."""
    twist: bool
    faces: tuple[int, int, int]


class Answer(Struct, frozen=True):
    verdict: Verdict
    words: str
    """A sentence that begins with Yes or No."""
    twist: str
    dice: str
    why: str


def twist_up_to(doom_percent: int) -> int:
    """The highest face of the d20 that brings a twist."""
    return 2 + min(max(doom_percent, 0) // 20, 4)


def verdict(likelihood: str, doom_percent: int) -> Rule[Verdict]:
    answer = yield Pool(1, 10)
    rider = yield Pool(1, 6)
    twist = yield Pool(1, 20)
    return Verdict(
        answer <= YES_UP_TO[likelihood],
        _RIDERS.get(rider, ""),
        twist <= twist_up_to(doom_percent),
        (answer, rider, twist),
    )


def consult(
    content: Content,
    stream: Stream,
    likelihood: str,
    doom_percent: int = 0,
    subjects: Subjects | None = None,
) -> Answer:
    found = resolve(verdict(likelihood, doom_percent), stream.faces)
    word = "Yes" if found.yes else "No"
    if found.rider:
        word += f", {found.rider} {roll_table(content, f'{word.lower()}-{found.rider}', stream)}"
    dice = "{}: d10 {}, d6 {}, d20 {}".format(likelihood, *found.faces)
    why = (
        f"The oracle ({dice}). The d10 means yes on {YES_UP_TO[likelihood]} or less; the d6 adds"
        f" 'but' on 1 and 'and' on 6; the d20 brings a twist on {twist_up_to(doom_percent)} or"
        " less."
    )
    twist = _twist(content, stream, subjects or {}) if found.twist else ""
    return Answer(found, f"{word}.", twist, dice, why)


def _twist(content: Content, stream: Stream, subjects: Subjects) -> str:
    tables = [table for table, named in subjects.items() if named]
    if not tables:
        return f"A twist: {roll_table(content, 'twist', stream)}."
    table = stream.pick(tables)
    subject = stream.pick(subjects[table]).rstrip(".")
    return f"A twist, concerning {subject}: {roll_table(content, table, stream)}."
