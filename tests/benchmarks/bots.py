"""The speed and memory of bots under every engine: `python -m tests.benchmarks.bots [RUNS]`."""

import gc
import sys
import time

from game.bots.simulation import Setup, simulate
from game.engines.registry import engine_ids, load_world

LAPS = 10


def timed(setup, seeds, jobs):
    """Prompts a second by the clock, and this process's microseconds of CPU a prompt."""
    began, cpu = time.perf_counter(), time.process_time()
    totals = simulate([setup], seeds, jobs=jobs)[setup]
    seconds, cpu = time.perf_counter() - began, time.process_time() - cpu
    if totals.faults:
        raise SystemExit(f"{setup} went wrong: {totals.faults[0]}")
    return totals.choices / seconds, cpu / totals.choices * 1e6


def speed(runs):
    print(f"{'engine':15}{'bot':9}{'CPU µs':>7}{'one core':>10}{'two cores':>11}")
    fresh = 0  # no seed is played twice, so that no cache has seen its campaign before
    for engine in engine_ids(load_world()):
        for bot in ("random", "careful"):
            setup = Setup(engine, bot, "standard", 3)
            one, cpu = timed(setup, range(fresh, fresh + runs), 1)
            two, _ = timed(setup, range(fresh + runs, fresh + 3 * runs), 2)
            fresh += 3 * runs
            print(f"{engine:15}{bot:9}{cpu:7.0f}{one:10,.0f}{two:11,.0f}", flush=True)


def memory(runs):
    """The caches fill at first, and then the count of Python's memory blocks should level off."""
    print(f"\n{'campaigns':>9}{'blocks held':>13}")
    setup = Setup("d6", "careful", "standard", 3)
    for lap in range(LAPS):
        simulate([setup], range(lap * runs, (lap + 1) * runs))
        gc.collect()
        print(f"{(lap + 1) * runs:9,}{sys.getallocatedblocks():13,}", flush=True)


if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 200
    speed(runs)
    memory(runs)
