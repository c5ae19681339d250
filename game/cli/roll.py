"""`ephaphus roll`: one rule, or plain dice, for play on paper."""

import argparse
import json
import os
from typing import Any

from game.cli import paper
from game.dice.expression import Expression
from game.dice.pools import Pool, Rule, resolve
from game.dice.stream import Stream
from game.dice.typed import DiceError, check_faces, read_faces
from game.model.errors import UserError
from game.model.text import text

FLAGS_AMONG_WORDS = True


def configure(parser: argparse.ArgumentParser) -> None:
    paper.configure(parser)
    parser.add_argument("--dice", metavar="4,5", help="the faces that you rolled, in order")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")


def run(args: argparse.Namespace) -> int:
    found = paper.find(args)
    fields: dict[str, Any]
    if isinstance(found, paper.Listing):
        fields, line = found.as_json(), str(found)
    elif isinstance(found, Expression):
        total, faces = _throw(found.rule(), args)
        fields = {"total": total, "dice": faces, "expression": str(found), "label": found.label}
        line = found.word(total, faces)
    else:
        result, faces = _throw(found.paper.rule(*found.args), args)
        fields = {name: getattr(result, name) for name in ("outcome", *found.paper.fields)}
        summary = "; ".join(f"{name}: {_worded(value)}" for name, value in fields.items())
        line = f"{result.working(faces)}\n{summary}"
        fields["dice"] = faces
    print(json.dumps(fields) if args.json else paper.showable(line))
    return 0


def _throw(rule: Rule[Any], args: argparse.Namespace) -> tuple[Any, list[list[int]]]:
    """The rule's result and the faces of each pool, from `--dice` or else from the seed."""
    stream = Stream.keyed("roll", os.urandom(8) if args.seed is None else args.seed)
    thrown: list[list[int]] = []

    def faces_for(pool: Pool) -> list[int]:
        if args.dice is None:
            thrown.append(stream.faces(pool))
            return thrown[-1]
        used = sum(map(len, thrown))
        if used + pool.count > len(typed):
            raise DiceError(
                f"--dice gives {text('{n|face|faces}', n=len(typed))}, and this roll needs"
                f" {used + pool.count - len(typed)} more for its {pool}."
            )
        thrown.append(check_faces(pool, typed[used : used + pool.count]))
        return thrown[-1]

    try:
        typed = read_faces(args.dice or "")
        result = resolve(rule, faces_for)
    except DiceError as error:
        raise UserError(str(error)) from None
    if len(typed) > (used := sum(map(len, thrown))):
        raise UserError(f"--dice gives too many faces: this roll uses {used}, not {len(typed)}.")
    return result, thrown


def _worded(value: object) -> str:
    return (", ".join(map(str, value)) or "none") if isinstance(value, tuple) else str(value)
