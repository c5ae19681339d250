"""What the totals of a simulation mean: rates, intervals, medians and gaps."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import sqrt
from typing import Any

from game.bots.simulation import Setup, Totals
from game.packs.content import Content
from game.packs.schema.effects import End
from game.packs.schema.story import outcomes_in

_Z = 1.96


def interval(wins: int, runs: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    if not runs:
        return 0, 1
    centre = (wins + _Z**2 / 2) / (runs + _Z**2)
    spread = _Z * sqrt(wins * (runs - wins) / runs + _Z**2 / 4) / (runs + _Z**2)
    return max(centre - spread, 0), min(centre + spread, 1)


def median(counts: Counter[int]) -> int | None:
    """The lower median of values with these frequencies."""
    left = (counts.total() + 1) // 2
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            return value
    return None


def merged(parts: Iterable[Totals]) -> Totals:
    whole = Totals()
    for part in parts:
        whole.add(part)
    return whole


def grouped(results: Mapping[Setup, Totals], key: Callable[[Setup], str]) -> dict[str, Totals]:
    groups: dict[str, Totals] = {}
    for setup, totals in results.items():
        groups.setdefault(key(setup), Totals()).add(totals)
    return groups


def never_reached(content: Content, totals: Totals) -> dict[str, list[str]]:
    """The scenes and endings that no bot saw, apart from the tutorial's, which none is given."""
    lessons = _tutorial(content)
    return {
        "scenes": [id for id in content.scenes if id not in totals.scenes and id not in lessons],
        "endings": [id for id in content.endings if id not in totals.endings and id not in lessons],
    }


def summary(content: Content, setup: Setup, totals: Totals) -> dict[str, Any]:
    """One entry of `results` in the JSON."""
    return {
        "engine": setup.engine,
        "bot": setup.bot,
        "length": setup.length,
        "heroes": setup.heroes,
        "runs": totals.runs,
        "wins": totals.wins,
        "stuck": totals.stuck,
        "raised": totals.raised,
        "interval": [round(end, 4) for end in interval(totals.wins, totals.runs)],
        "median_prompts": median(totals.prompts),
        "median_fight_prompts": median(totals.fight_prompts),
        "median_win_day": median(totals.win_days),
        "last_day": content.rules.lengths[setup.length].days,
        "endings": dict(sorted(totals.endings.items())),
        "heritages": {
            id: {"runs": runs, "wins": totals.heritage_wins[id]}
            for id, runs in sorted(totals.heritage_runs.items())
        },
        "counts": dict(sorted(totals.tally.items())),
        "faults": [{"seed": seed, "fault": fault} for seed, fault in totals.faults],
    }


def _tutorial(content: Content) -> set[str]:
    quests = [quest for quest in content.quests.values() if quest.kind == "tutorial"]
    waiting, found = [stage.scene for quest in quests for stage in quest.stages], set()
    while waiting:
        if (id := waiting.pop()) not in found:
            found.add(id)
            for _, outcome in outcomes_in(content.scenes[id]):
                waiting += [outcome.goto] if outcome.goto else []
                found.update(it.ending for it in outcome.effects if isinstance(it, End))
    return found
