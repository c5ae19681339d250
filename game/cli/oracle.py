"""`ephaphus oracle`: the oracle and the tables, with no campaign."""

import argparse
import json
import secrets
import textwrap
from collections.abc import Iterable
from shutil import get_terminal_size
from typing import Any

from game.cli.world import add_pack_argument, resolve_packs
from game.dice.stream import Stream
from game.engines.registry import load_world
from game.model.errors import UserError
from game.model.text import printable
from game.packs.content import Content
from game.packs.schema.rules import RandomTable
from game.procedures.oracle import YES_UP_TO, consult
from game.procedures.tables import roll_table
from game.ui.asides.fortune import find_tables, read_question, word_answer
from game.ui.asides.notebook import tidy
from game.ui.pages import capital

MOST_TIMES = 1000

_Result = tuple[dict[str, Any], list[str]]
"""The same thing as JSON and as lines."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "ephaphus oracle [ask [LIKELIHOOD] QUESTION | table NAME | tables [WORD]]"
    parser.epilog = (
        f"The likelihoods are {', '.join(YES_UP_TO)}. 'ask' may be left out before a likelihood or"
        " a question that ends in '?', and 'table' may always be."
    )
    parser.add_argument("words", nargs="*", help="with none, the tables are listed")
    parser.add_argument("--seed", type=int, metavar="N", help="give the same result each time")
    parser.add_argument("--times", type=int, default=1, metavar="N", help="roll several times")
    parser.add_argument("--json", action="store_true", help="one JSON object for each result")
    add_pack_argument(parser)
    # Otherwise a flag could not stand between the words, as in "ask --seed 1 likely …".
    parser.parse_args = parser.parse_intermixed_args  # type: ignore[method-assign]


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.times <= MOST_TIMES:
        raise UserError(f"--times takes a number from 1 to {MOST_TIMES:,}.")
    content = load_world(resolve_packs(args.pack))
    stream = Stream.keyed("oracle", secrets.randbits(64) if args.seed is None else args.seed)
    for fields, lines in _results(content, stream, tidy(" ".join(args.words)), args.times):
        print(json.dumps(fields) if args.json else printable("\n".join(lines)))
    return 0


def _results(content: Content, stream: Stream, typed: str, times: int) -> list[_Result]:
    verb, _, rest = typed.partition(" ")
    verb = verb.lower()
    if verb in ("", "tables", "list") or (verb == "table" and not rest):
        return [_listing(find_tables(content, rest) if rest else content.tables.values())]
    if verb == "ask" or verb in YES_UP_TO or typed.endswith("?"):
        likelihood, question = read_question(rest if verb == "ask" else typed)
        return [_answer(content, stream, likelihood, question) for _ in range(times)]
    found = find_tables(content, rest if verb == "table" else typed)
    if len(found) > 1:
        raise UserError(f"That could be {', '.join(table.id for table in found)}. Name one.")
    results = [capital(roll_table(content, found[0].id, stream)) for _ in range(times)]
    return [({"table": found[0].id, "result": result}, [result]) for result in results]


def _answer(content: Content, stream: Stream, likelihood: str, question: str) -> _Result:
    answer = consult(content, stream, likelihood)
    verdict = answer.verdict
    fields = {
        "question": question,
        "likelihood": likelihood,
        "answer": answer.words,
        "yes": verdict.yes,
        "rider": verdict.rider or None,
        "twist": answer.twist or None,
        "dice": verdict.faces,
    }
    return fields, [word_answer(answer, question), *filter(None, [answer.twist])]


def _listing(tables: Iterable[RandomTable]) -> _Result:
    rows = [{"id": t.id, "name": t.name, "rows": len(t.rows), "about": t.about} for t in tables]
    lines = [
        textwrap.fill(
            f"{row['id']:<20} {row['about'] or row['name']}",
            max(get_terminal_size().columns, 40),
            subsequent_indent=" " * 21,
        )
        for row in rows
    ]
    return {"tables": rows}, lines
