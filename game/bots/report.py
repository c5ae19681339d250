"""A simulation's findings as tables and charts."""

from collections.abc import Callable, Mapping

from rich import box
from rich.console import Console
from rich.table import Table

from game.bots.findings import grouped, interval, median, merged, never_reached
from game.bots.simulation import Setup, Totals
from game.packs.content import Content

_BAR = 20
_NAMED = 40
_DIMENSIONS: dict[str, Callable[[Setup], str]] = {
    "engine": lambda setup: setup.engine,
    "band size": lambda setup: str(setup.heroes),
    "length": lambda setup: setup.length,
}


def show(console: Console, content: Content, results: Mapping[Setup, Totals]) -> None:
    for bot in dict.fromkeys(setup.bot for setup in results):
        own = {setup: totals for setup, totals in results.items() if setup.bot == bot}
        whole = merged(own.values())
        for name, key in _DIMENSIONS.items():
            groups = grouped(own, key)
            if len(groups) > 1 or name == "engine":
                console.print(_campaigns(console, f"The {bot} bot, by {name}", groups))
        console.print(_heritages(console, f"The {bot} bot, by heritage in the band", whole))
        console.print(_endings(console, f"The {bot} bot's endings", content, whole))
    for kind, missed in never_reached(content, merged(results.values())).items():
        more = f", and {len(missed) - _NAMED} more (--json lists all)" if missed[_NAMED:] else ""
        listing = f": {', '.join(missed[:_NAMED])}{more}" if missed else ""
        console.print(f"{kind.capitalize()} never reached: {len(missed)}{listing}.")


def _table(title: str, *columns: str) -> Table:
    table = Table(
        title=title,
        title_justify="left",
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        collapse_padding=True,
    )
    for place, column in enumerate(columns):
        table.add_column(column, justify="right" if place and column else "left", no_wrap=not place)
    return table


def _bar(console: Console, share: float, width: int = _BAR) -> str:
    return ("#" if console.options.ascii_only else "█") * round(share * width)


def _rate(console: Console, wins: int, runs: int, width: int = _BAR) -> list[str]:
    low, high = interval(wins, runs)
    return [
        str(runs),
        f"{wins / runs:.0%}",
        f"{low:.0%}-{high:.0%}",
        _bar(console, wins / runs, width),
    ]


def _campaigns(console: Console, title: str, groups: Mapping[str, Totals]) -> Table:
    table = _table(title, "", "runs", "won", "95%", "", "prompts", "a fight", "win day", "faults")
    table.caption = "Prompts, prompts in a fight and the day of a win are medians."
    for name, totals in groups.items():
        medians = map(median, (totals.prompts, totals.fight_prompts, totals.win_days))
        table.add_row(
            name,
            *_rate(console, totals.wins, totals.runs, _BAR // 2),
            *["-" if value is None else str(value) for value in medians],
            str(totals.stuck + totals.raised),
        )
    return table


def _heritages(console: Console, title: str, totals: Totals) -> Table:
    table = _table(title, "", "runs", "won", "95%", "")
    for heritage, runs in sorted(totals.heritage_runs.items()):
        table.add_row(heritage, *_rate(console, totals.heritage_wins[heritage], runs))
    return table


def _endings(console: Console, title: str, content: Content, totals: Totals) -> Table:
    table = _table(title, "", "", "runs", "")
    for ending, runs in sorted(totals.endings.items(), key=lambda entry: (-entry[1], entry[0])):
        result = "won" if content.endings[ending].won else "lost"
        table.add_row(ending, result, str(runs), _bar(console, runs / totals.runs))
    return table
