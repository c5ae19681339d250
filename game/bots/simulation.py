"""Bots playing many campaigns, and the sums of what happened.

Every figure is a count, so batches add up to the same totals however they are shared out.
"""

import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from game.bots.policies import BOTS, MOST_PROMPTS, take_turn
from game.engines.registry import load_world
from game.model.ladders import Length
from game.model.state import Settings
from game.packs.content import Content
from game.procedures.machine import Machine

_BATCH = 20
_FAULTS_KEPT = 10
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


@dataclass(frozen=True)
class Setup:
    engine: str
    bot: str
    length: Length
    heroes: int
    options: tuple[tuple[str, str], ...] = ()

    def settings(self, seed: int) -> Settings:
        return Settings(seed, self.engine, dict(self.options), self.length, self.heroes, quick=True)


@dataclass
class Totals:
    runs: int = 0
    wins: int = 0
    stuck: int = 0
    raised: int = 0
    choices: int = 0
    faults: list[tuple[int, str]] = field(default_factory=list)
    """The first few seeds that stuck or raised, and how."""
    prompts: Counter[int] = field(default_factory=Counter)
    win_days: Counter[int] = field(default_factory=Counter)
    """Days on the doom clock at each win."""
    fight_prompts: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    scenes: Counter[str] = field(default_factory=Counter)
    heritage_runs: Counter[str] = field(default_factory=Counter)
    heritage_wins: Counter[str] = field(default_factory=Counter)
    tally: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Totals") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)
        self.faults = sorted(self.faults)[:_FAULTS_KEPT]


def simulate(
    setups: Sequence[Setup],
    seeds: range,
    packs: Sequence[Path] = (),
    jobs: int = 1,
    progress: Callable[[int], object] = lambda played: None,
) -> dict[Setup, Totals]:
    """Play every seed under every setup."""
    totals = {setup: Totals() for setup in setups}
    for setup, batch in _played(setups, seeds, tuple(packs), jobs):
        totals[setup].add(batch)
        progress(batch.runs)
    return totals


def _played(
    setups: Sequence[Setup], seeds: range, packs: tuple[Path, ...], jobs: int
) -> Iterator[tuple[Setup, Totals]]:
    batches = [
        (it, seeds[at : at + _BATCH]) for it in setups for at in range(0, len(seeds), _BATCH)
    ]
    play = partial(_play_batch, packs)
    _world(packs)  # loaded here first, so that workers which are forked share it
    if jobs == 1 or len(batches) == 1:
        yield from map(play, batches)
        return
    pool = ProcessPoolExecutor(min(jobs, len(batches)), initializer=_settle_in)
    try:
        yield from pool.map(play, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _settle_in() -> None:
    """A worker makes little garbage that needs collecting, and the world is never any of it."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@cache
def _world(packs: tuple[Path, ...]) -> Content:
    return load_world(packs).unpack()


def _play_batch(packs: tuple[Path, ...], batch: tuple[Setup, range]) -> tuple[Setup, Totals]:
    (setup, seeds), totals = batch, Totals()
    for seed in seeds:
        totals.runs += 1
        try:
            _play(_world(packs), setup, seed, totals)
        except Exception as error:  # the very thing that a simulation is run to find
            totals.raised += 1
            totals.faults.append((seed, f"{type(error).__name__}: {error}"))
    return setup, totals


def _play(content: Content, setup: Setup, seed: int, totals: Totals) -> None:
    machine = Machine.start(content, setup.settings(seed), saving=False)
    state, bot = machine.state, BOTS[setup.bot]
    heritages = {hero.heritage for hero in state.heroes}
    asked = asked_in_fight = 0
    fight = None
    while machine.prompt and asked < MOST_PROMPTS:
        asked += 1
        asked_in_fight += fight is not None
        take_turn(machine, bot)
        if state.fight is not fight:
            if fight:
                totals.fight_prompts[asked_in_fight] += 1
            fight, asked_in_fight = state.fight, 0
    totals.choices += asked
    totals.scenes.update(state.played.keys())
    if state.ending is None:
        totals.stuck += 1
        totals.faults.append((seed, f"stuck on day {state.day}, at {state.scene or state.phase}"))
        return
    totals.prompts[asked] += 1
    totals.endings[state.ending.id] += 1
    totals.tally.update(state.tally)
    totals.heritage_runs.update(heritages)
    if state.ending.won:
        totals.wins += 1
        totals.win_days[state.doom] += 1
        totals.heritage_wins.update(heritages)
