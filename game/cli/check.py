"""`ephaphus check`: every problem in the built-in content and some packs, in one run."""

import argparse
import json
import os
from pathlib import Path

from game.cli.world import resolve_packs
from game.engines.registry import numbers_type
from game.model.errors import UserError
from game.model.text import printable, text
from game.packs.checks import examine
from game.packs.counts import counts, word_count
from game.packs.problems import Problem
from game.packs.sources import read_packs


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("packs", nargs="*", metavar="DIR", help="packs to lay on the built-in one")
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        metavar="PATH",
        help="show just the problems in this file or folder, and count its words (repeatable)",
    )
    parser.add_argument("--json", action="store_true", help="print the result for other programs")


def run(args: argparse.Namespace) -> int:
    packs = read_packs(resolve_packs(args.packs))
    files = [source.path for pack in packs for source in pack]
    chosen = _files_under(args.only, files) if args.only else set(files)
    draft = examine(packs, numbers_type)
    problems = [p for p in draft.problems if p.place.file in chosen or draft.abandoned]
    totals = counts(draft)
    if args.only:
        totals["words_shown"] = word_count(p for p in draft.passages if p.place.file in chosen)
    if args.json:
        print(json.dumps({"problems": [_as_json(p) for p in problems], "counts": totals}))
    elif draft.abandoned:
        _list(problems)
        print("Nothing more was checked.")
    else:
        _list(problems)
        _sum_up(problems, len(draft.problems) - len(problems), totals)
    return 1 if problems else 0


def _files_under(paths: list[str], files: list[str]) -> set[str]:
    chosen = set()
    for path in paths:
        real = os.path.realpath(path)
        found = {file for file in files if Path(os.path.realpath(file)).is_relative_to(real)}
        if not found:
            raise UserError(f"--only {path} names no file of the packs that are being checked.")
        chosen |= found
    return chosen


def _as_json(problem: Problem) -> dict[str, object]:
    return {
        "file": problem.place.file,
        "line": problem.place.line,
        "message": problem.message,
        "fatal": problem.fatal,
    }


def _list(problems: list[Problem]) -> None:
    for problem in problems:
        weight = "error" if problem.fatal else "warning"
        print(printable(f"{problem.place}: {weight}: {problem.message}"))


def _sum_up(problems: list[Problem], elsewhere: int, totals: dict[str, int]) -> None:
    shown = totals.pop("words_shown", None)
    print(", ".join(f"{count:,} {name.replace('_', ' ')}" for name, count in totals.items()) + ".")
    if shown is not None:
        print(f"{shown:,} words in the files chosen; other files have {elsewhere} problems.")
    verdict = str(text("{count|problem|problems}", count=len(problems)))
    if errors := sum(problem.fatal for problem in problems):
        verdict += f", of which {errors} would stop the game loading"
    print(f"{verdict}." if problems else "No problems.")
