"""Exact odds from cold, against icepool: `python -m tests.benchmarks.odds`."""

import time
from collections import Counter
from fractions import Fraction

import icepool

from game.dice.odds import distribution, readings
from game.engines.buckets import rules


class Highest(icepool.MultisetEvaluator):
    """The highest die, +1 for each 6 after the first, in one pass over the faces."""

    def next_state(self, state, order, outcome, count):
        return max(state or 0, (5 + count if outcome == 6 else outcome) if count else 0)


def their_pool(dice):
    # icepool keeps its work in the evaluator and the pool, so new ones start cold.
    return Highest().evaluate(icepool.Die(range(1, 7)).pool(dice))


def their_damage(dice):
    return icepool.highest(their_pool(dice) - 4 @ (icepool.Die(range(1, 7)) == 6), 0)


def ours(field, rule, *args):
    readings.cache_clear()
    odds = Counter()
    for result, chance in distribution(rule, *args).items():
        odds[getattr(result, field)] += chance
    return odds


def theirs(make, dice):
    die = make(dice)
    return {key: Fraction(count, die.denominator()) for key, count in die.items()}


def fastest(work, *args):
    times = []
    for _ in range(30):
        start = time.perf_counter()
        work(*args)
        times.append(time.perf_counter() - start)
    return min(times) * 1000


def main():
    for dice in (5, 12, 30):
        for name, own, other in (
            ("check", ("result", rules.check, dice, 6, 0, "result"), their_pool),
            ("damage", ("damage", rules.damage, dice, 4, "sixes"), their_damage),
        ):
            assert ours(*own) == theirs(other, dice)
            we, they = fastest(ours, *own), fastest(theirs, other, dice)
            print(
                f"{name:7}{dice:3} dice: {we:.2f} ms, icepool {they:.2f} ms, {they / we:.1f} times"
            )


if __name__ == "__main__":
    main()
