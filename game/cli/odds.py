"""`ephaphus odds`: the exact odds of one rule or of plain dice, or the engines side by side."""

import argparse
import json
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from game.bots.comparison import chance, new_heroes
from game.cli import paper
from game.dice.expression import Expression
from game.dice.odds import distribution, percent
from game.dice.typed import DiceError
from game.engines.registry import engine_ids, make_engine
from game.engines.requests import Argument
from game.model.errors import UserError
from game.model.ladders import DIFFICULTIES, LEVELS

FLAGS_AMONG_WORDS = True

Chart = Mapping[Any, Fraction]

_BAR = 30
_LONGEST_FRACTION = 17
_COMPARED = (
    Argument("skill", "apprentice", LEVELS),
    Argument("difficulty", "average", DIFFICULTIES),
)


def configure(parser: argparse.ArgumentParser) -> None:
    paper.configure(parser)
    parser.add_argument(
        "--compare",
        action="store_true",
        help="set the engines side by side; takes skill=LEVEL and difficulty=WORD",
    )


def run(args: argparse.Namespace) -> int:
    if args.compare:
        _compare(args)
        return 0
    found = paper.find(args)
    if isinstance(found, paper.Listing):
        print(json.dumps(found.as_json()) if args.json else paper.showable(found))
        return 0
    if isinstance(found, Expression):
        try:
            title, charts = str(found), {"outcomes": found.odds()}
        except DiceError as error:
            raise UserError(str(error)) from None
    else:
        title, charts = f"{found.title}\n{found.paper.about}.", _charts(found)
    if args.json:
        print(json.dumps({name: _exact(chart) for name, chart in charts.items()}))
        return 0
    print(paper.showable(title))
    for name, chart in charts.items():
        _draw(name, chart)
    return 0


def _charts(call: paper.Call) -> dict[str, dict[Any, Fraction]]:
    results = distribution(call.paper.rule, *call.args)
    outcomes: dict[Any, Fraction] = defaultdict(Fraction)
    for result in sorted(results, key=lambda result: (-result.degree, result.outcome)):
        outcomes[result.outcome] += results[result]
    charts = {"outcomes": outcomes}
    for field in call.paper.charted:
        chart: dict[Any, Fraction] = defaultdict(Fraction)
        for result, share in results.items():
            value = getattr(result, field)
            # Of a list, such as a vehicle's hits, chart the chance of each at least once.
            for item in set(value) if isinstance(value, tuple) else (value,):
                chart[item] += share
        if chart:
            charts[field] = dict(sorted(chart.items()))
    return charts


def _exact(chart: Chart) -> dict[str, str]:
    return {str(key): str(share) for key, share in chart.items()}


def _draw(name: str, chart: Chart) -> None:
    tallest = max(chart.values())
    rows = []
    for key, share in chart.items():
        exact = str(share) if len(str(share)) <= _LONGEST_FRACTION else ""
        rows.append([str(key), percent(share), exact, "█" * round(_BAR * share / tallest)])
    _print_table([name, "chance", "exactly", ""], rows)


def _compare(args: argparse.Namespace) -> None:
    skill, difficulty = paper.read_arguments("odds --compare", _COMPARED, args.words)
    content = paper.world(args)
    by_skill: dict[str, Chart] = {}
    by_difficulty: dict[str, Chart] = {}
    for id in engine_ids(content):
        engine = make_engine(content, id)
        heroes = new_heroes(engine)
        by_skill[id] = {level: chance(engine, heroes, level, difficulty) for level in LEVELS}
        by_difficulty[id] = {rung: chance(engine, heroes, skill, rung) for rung in DIFFICULTIES}
    if args.json:
        tables = {"by_skill": by_skill, "by_difficulty": by_difficulty}
        exact = {name: {id: _exact(row) for id, row in it.items()} for name, it in tables.items()}
        print(json.dumps({"skill": skill, "difficulty": difficulty, **exact}))
        return
    print("The chance of success, averaged over a new hero of each people and the common skills.")
    for corner, columns, table in (
        (f"{difficulty} task", LEVELS, by_skill),
        (skill, DIFFICULTIES, by_difficulty),
    ):
        rows = [[id, *map(percent, row.values())] for id, row in table.items()]
        _print_table([corner, *columns], rows)


def _print_table(headings: list[str], rows: list[list[str]]) -> None:
    from rich.console import Console  # slow to import, and --json has no use for it
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0))
    for place, heading in enumerate(headings):
        table.add_column(
            Text(paper.showable(heading)),
            justify="right" if place and heading else "left",
            style=None if heading else "cyan",
            overflow="fold" if heading else "crop",
        )
    for row in rows:
        table.add_row(*[Text(paper.showable(cell)) for cell in row])
    print()
    Console(highlight=False).print(table)
