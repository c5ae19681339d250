"""`ephaphus simulate`: bots play many campaigns, to show how the game is balanced."""

import argparse
import json
import os
import shlex
import time
from itertools import product
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from game.bots import findings, report
from game.bots.policies import BOTS
from game.bots.simulation import Setup, simulate
from game.cli.world import add_pack_argument, resolve_packs
from game.engines.registry import engine_ids, load_world, make_engine
from game.model.errors import UserError, did_you_mean
from game.model.ladders import LENGTHS
from game.model.state import MOST_HEROES
from game.packs.content import Content

_MOST_RUNS = 10_000_000
_MOST_JOBS = 61  # all that Windows allows a process pool


def configure(parser: argparse.ArgumentParser) -> None:
    several = "; several with commas, or all"
    parser.add_argument(
        "--runs", type=int, default=100, metavar="N", help="for each combination (100)"
    )
    parser.add_argument("--engine", default="d6", metavar="ID", help=f"d6 by default{several}")
    parser.add_argument("--bot", default="careful", help=f"{', '.join(BOTS)}{several}")
    parser.add_argument("--length", default="standard", help=f"{', '.join(LENGTHS)}{several}")
    parser.add_argument("--heroes", default="3", metavar="N", help=f"1 to {MOST_HEROES}{several}")
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="an engine's option (repeatable)",
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="the first campaign's (1)")
    parser.add_argument("--jobs", type=int, metavar="N", help="processes (one for each core)")
    add_pack_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the result for other programs")


def run(args: argparse.Namespace) -> int:
    jobs = min(os.cpu_count() or 1, _MOST_JOBS) if args.jobs is None else args.jobs
    for flag, value, most in (("--runs", args.runs, _MOST_RUNS), ("--jobs", jobs, _MOST_JOBS)):
        if not 1 <= value <= most:
            raise UserError(f"{flag} must be from 1 to {most:,}, not {value}.")
    packs = resolve_packs(args.pack)
    content = load_world(packs)
    setups, seeds = _setups(content, args), range(args.seed, args.seed + args.runs)
    meter = Console(stderr=True)
    began = time.perf_counter()
    # Refreshed by hand, since a process that has threads is not safe to fork.
    with Progress(
        console=meter, transient=True, auto_refresh=False, disable=not meter.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=len(setups) * len(seeds))
        results = simulate(
            setups, seeds, packs, jobs, lambda runs: bar.update(task, advance=runs, refresh=True)
        )
    seconds = time.perf_counter() - began
    whole = findings.merged(results.values())
    if args.json:
        printed = {
            "choices": whole.choices,
            "seconds": round(seconds, 3),
            "results": [findings.summary(content, *result) for result in results.items()],
            "never_reached": findings.never_reached(content, whole),
        }
        print(json.dumps(printed))
    else:
        console = Console(markup=False, highlight=False, emoji=False)
        report.show(console, content, results)
        rate = whole.choices / seconds
        print(f"{whole.choices:,} prompts in {seconds:.1f} s: {rate:,.0f} a second.")
        for setup, totals in results.items():
            for seed, fault in totals.faults:
                print(f"FAULT: {fault}\n  {_to_repeat(setup, seed, packs)}")
    return 1 if whole.faults else 0


def _setups(content: Content, args: argparse.Namespace) -> list[Setup]:
    engines = _chosen("--engine", args.engine, engine_ids(content))
    bots = _chosen("--bot", args.bot, list(BOTS))
    lengths = [it for it in LENGTHS if it in _chosen("--length", args.length, list(LENGTHS))]
    sizes = _chosen("--heroes", args.heroes, [str(size + 1) for size in range(MOST_HEROES)])
    options = {key: value for key, _, value in (option.partition("=") for option in args.option)}
    for engine in engines:
        make_engine(content, engine, options)  # a bad option is the user's slip, not a fault
    return [
        Setup(engine, bot, length, int(size), tuple(options.items()))
        for engine, bot, length, size in product(engines, bots, lengths, sizes)
    ]


def _chosen(flag: str, typed: str, known: list[str]) -> list[str]:
    words = known if typed == "all" else [word.strip() for word in typed.split(",")]
    for word in words:
        if word not in known:
            mend = did_you_mean(word, known) or f" Choose from {', '.join(known)}, or all."
            raise UserError(f"{flag} cannot be '{word}'.{mend}")
    return list(dict.fromkeys(words))


def _to_repeat(setup: Setup, seed: int, packs: list[Path]) -> str:
    words = ["ephaphus", "simulate", "--runs", "1", "--seed", str(seed), "--engine", setup.engine]
    words += ["--bot", setup.bot, "--length", setup.length, "--heroes", str(setup.heroes)]
    words += [f"--option={key}={value}" for key, value in setup.options]
    return shlex.join([*words, *(f"--pack={pack}" for pack in packs)])
