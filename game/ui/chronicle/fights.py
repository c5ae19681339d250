"""A fight in a few sentences: who it was with, one moment of it, who fell, and how it ended."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.model.text import listed
from game.model.wording import Entry

FIGHT_ENDS = ("fight-won", "fight-deserted", "fight-lost", "fight-fled", "fight-parley")
_COUNTED = re.compile(r"(.+) x([2-9])")
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
_PLURALS = (
    ("fish$", "fish"),
    ("man$", "men"),
    ("(?<![aeiou])y$", "ies"),
    ("(s|x|ch|sh)$", r"\1es"),
)


def fights_told(entries: Iterable[Entry], moments: set[str]) -> Iterator[Entry]:
    """Fights repeat their prose, so each keeps one line that is not yet in `moments`."""
    fighting = wants_a_moment = False
    for entry in entries:
        if entry.phrase == "fight-begins":
            fighting = wants_a_moment = True
            yield replace(entry, text=_opening(entry.text))
        elif fighting and entry.kind == "story":
            # A number in it is one that tells two foes of a kind apart, which no story would do.
            if wants_a_moment and entry.text not in moments and not re.search(r"\d", entry.text):
                moments.add(entry.text)
                wants_a_moment = False
                yield replace(entry, kind="fight", phrase="fight-moment")
        else:
            fighting = fighting and entry.phrase not in FIGHT_ENDS
            yield entry


def _opening(words: str) -> str:
    """A pack may have reworded the roll call, and then it is left as it is."""
    _, colon, foes = words.partition(": ")
    if not colon:
        return words
    named = [_some(foe) for foe in re.split(", | and ", foes.rstrip("."))]
    return f"It comes to blows with {listed(named)}."


def _some(foe: str) -> str:
    if counted := _COUNTED.fullmatch(foe):
        return f"{_NUMBERS[int(counted[2]) - 2]} {_plural(counted[1])}"
    is_a_name = foe.startswith("the ") or foe.rpartition(" ")[2][:1].isupper()
    return foe if is_a_name else f"the {foe}"


def _plural(noun: str) -> str:
    for ending, plural in _PLURALS:
        if re.search(ending, noun):
            return re.sub(ending, plural, noun)
    return f"{noun}s"
