"""From what a player typed to the one thing that they meant, or to a hint."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.model.errors import UserError, did_you_mean
from game.model.prompts import Option, Prompt

T = TypeVar("T")

FILLERS = frozenset(("a", "an", "the", "to", "of", "and", "at"))
_SHORTEST_STEM = 3
"""Anything shorter must be a whole word, so that a slip of the finger picks nothing."""
_MOST_NAMED = 5


def words_of(line: object) -> list[str]:
    """Words without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", str(line).casefold())
    return re.findall(r"[^\W_]+", re.sub("['’\u0300-\u036f]", "", letters))


def matches(typed: str, named: Iterable[tuple[str, T]]) -> list[T]:
    """The things whose names fit best: exactly, else by whole words, else by their beginnings."""
    exact = words_of(typed)
    wanted = [word for word in exact if word not in FILLERS]
    tiers: tuple[list[T], ...] = ([], [], [])
    for name, thing in named:
        words = words_of(name)
        if name.casefold() == typed.casefold() or (exact and words == exact):
            tier = 0
        elif not wanted or (len(wanted) == 1 and len(wanted[0]) == 1 and typed.isascii()):
            continue
        elif all(word in words for word in wanted):
            tier = 1
        elif all(word in words or _begins_one(word, words) for word in wanted):
            tier = 2
        else:
            continue
        if not any(thing is found for found in tiers[tier]):
            tiers[tier].append(thing)
    return next(filter(None, tiers), [])


def pick(typed: str, named: Sequence[tuple[str, T]], what: str, mend: str = "") -> T:
    """The one thing meant. A thing may be listed under several names, its usual one first."""
    found = matches(typed, named)
    if len(found) == 1:
        return found[0]
    if found:
        names = [next(name for name, it in named if it is thing) for thing in found]
        raise UserError(f"{quoted(typed)} could be {_either(names)}. Which?")
    near = did_you_mean(typed, [name.lower() for name, _ in named])
    raise UserError(f"There is no {what} {quoted(typed)}.{near or mend}")


def by_words(prompt: Prompt, typed: str) -> list[Option]:
    """Open options that the words fit or, failing those, closed ones."""
    for options in (prompt.open_options, prompt.options):
        if found := matches(typed, [(str(n), it) for it in options for n in (it.label, it.id)]):
            return found
    return []


def options_meant(prompt: Prompt, typed: str) -> list[Option]:
    """Every option that a number, an id or some words could mean."""
    exact = _by_number(prompt, typed) or prompt.find(typed.lower())
    return [exact] if exact else by_words(prompt, typed) if re.search(r"[^\d\W]", typed) else []


def choose(prompt: Prompt, typed: str, commands: Iterable[str] = ()) -> Option:
    """The one open option that was meant."""
    found = options_meant(prompt, typed)
    if len(found) > 1:
        raise UserError(f"{quoted(typed)} could be {_either([it.label for it in found])}. Which?")
    if found and found[0].closed:
        raise UserError(f"{found[0].label} is closed: {found[0].closed}.")
    if found:
        return found[0]
    how = f"Type a number from 1 to {len(prompt.open_options)}, or 'help'."
    if not typed:
        raise UserError(how)
    known = [word for it in prompt.open_options for word in (it.id, *words_of(it.label))]
    known = [word for word in (*known, *commands) if word not in FILLERS and word != typed]
    near = "" if typed.isdigit() else did_you_mean(typed, known)
    raise UserError(f"{quoted(typed)} is not one of the choices.{near or ' ' + how}")


def quoted(typed: str) -> str:
    return f"'{typed[:40]}…'" if len(typed) > 40 else f"'{typed}'"


def _by_number(prompt: Prompt, typed: str) -> Option | None:
    number = re.fullmatch(r"([1-9][0-9]{0,3})\.?", typed)
    options = prompt.open_options
    return options[int(number[1]) - 1] if number and int(number[1]) <= len(options) else None


def _begins_one(stem: str, words: list[str]) -> bool:
    return len(stem) >= _SHORTEST_STEM and any(word.startswith(stem) for word in words)


def _either(names: Sequence[object]) -> str:
    shown = [f"'{name}'" for name in names[:_MOST_NAMED]]
    last = "another" if names[_MOST_NAMED:] else shown.pop()
    return f"{', '.join(shown)} or {last}"
