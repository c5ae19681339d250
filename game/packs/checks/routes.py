"""Where a story can go from a scene."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from game.packs.schema.effects import End, Later, NextStage
from game.packs.schema.story import Choice, Outcome, Scene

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
        named += [(name, getattr(fight, name)) for name in ("won", "lost", "fled", "parley")]
    if isinstance(outcome, Choice) and outcome.check:
        results = ("success", "failure", "triumph", "partial", "botch") if lucky else ("failure",)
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


def exits(outcome: Outcome) -> Iterator[str | None]:
    """The scenes that can follow at once. None stands for play moving on."""
    if any(isinstance(effect, End) for effect in outcome.effects):
        yield None
        return
    for inner in outcome.also:
        yield from (scene for scene in exits(inner) if scene)
    for inner in outcome.branch:
        yield from exits(inner)
        if not inner.when:
            return
    if isinstance(outcome, Scene) and outcome.choices:
        for choice in outcome.choices:
            yield from exits(choice)
    elif isinstance(outcome, Choice) and outcome.check:
        for name, inner in nested(outcome):
            if name not in ("also", "branch"):
                yield from exits(inner)
    elif outcome.fight:
        for after in (outcome.fight.won, outcome.fight.lost, outcome.fight.fled):
            yield from exits(after) if after else [None]
        if outcome.fight.parley:
            yield from exits(outcome.fight.parley)
    else:
        yield outcome.goto
