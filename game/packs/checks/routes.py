"""Where a story can go from a scene."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from game.packs.schema.effects import End, Later, NextStage
from game.packs.schema.story import FIGHT_ENDS, RESULTS, Choice, Outcome, Scene

T = TypeVar("T")


def spread(starts: Iterable[T], onward: Callable[[T], Iterable[T]], seen: set[T]) -> set[T]:
    """Add to `seen` all that can be reached from the starts."""
    waiting = list(starts)
    while waiting:
        if (here := waiting.pop()) not in seen:
            seen.add(here)
            waiting += onward(here)
    return seen


def nested(outcome: Outcome, lucky: bool = True) -> Iterator[tuple[str, Outcome]]:
    """The outcomes directly within one, by name. Without luck, every check is a plain failure."""
    yield from (("also", inner) for inner in outcome.also)
    yield from (("branch", inner) for inner in outcome.branch)
    named: list[tuple[str, Outcome | None]] = []
    if fight := outcome.fight:
        named += [(name, getattr(fight, name)) for name in FIGHT_ENDS]
    if isinstance(outcome, Choice) and outcome.check:
        results = RESULTS if lucky else ("failure",)
        named += [(name, getattr(outcome, name)) for name in results]
    if isinstance(outcome, Scene):
        named += [("choice", choice) for choice in outcome.choices]
    yield from ((name, inner) for name, inner in named if inner and (lucky or name != "parley"))


def within(outcome: Outcome, lucky: bool = True) -> Iterator[Outcome]:
    yield outcome
    for _, inner in nested(outcome, lucky):
        yield from within(inner, lucky)


def leads_to(outcome: Outcome) -> Iterator[str]:
    """The scenes that this outcome itself brings on, now or later."""
    if outcome.goto:
        yield outcome.goto
    for effect in outcome.effects:
        if isinstance(effect, NextStage):
            yield effect.scene
        elif isinstance(effect, Later):
            yield from effect.scenes


Exits = list[str | None]
"""The scenes that can follow at once. None stands for play moving on."""


def exits(outcome: Outcome, otherwise: Exits) -> Exits:
    """`otherwise` is what follows if the outcome sends the story nowhere itself."""
    if any(isinstance(effect, End) for effect in outcome.effects):
        return [None]
    if isinstance(outcome, Scene) and outcome.choices:
        otherwise = [scene for choice in outcome.choices for scene in exits(choice, [None])]
    found = _followers(outcome, otherwise)
    if isinstance(outcome, Choice) and outcome.check:
        results = [inner for name, inner in nested(outcome) if name in RESULTS]
        found = [scene for result in results for scene in exits(result, found)]
    found = found + [scene for inner in outcome.also for scene in exits(inner, [])]
    return list(dict.fromkeys(found))


def _followers(outcome: Outcome, otherwise: Exits) -> Exits:
    found: Exits = []
    for inner in outcome.branch:
        found += exits(inner, [None])
        if not inner.when:
            return found
    if not (fight := outcome.fight):
        return found + ([outcome.goto] if outcome.goto else otherwise)
    for end, after in (
        (fight.won, outcome.goto),
        (fight.parley, outcome.goto),
        (fight.lost, None),
        (fight.fled, None),
    ):
        found += exits(end, [after]) if end else [after]
    return found
