"""What `roll` and `odds` share: finding the rule, or the plain dice, that some words name."""

import argparse
import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from game.cli.world import add_pack_argument, resolve_packs
from game.dice.expression import Expression, parse
from game.dice.typed import DiceError
from game.engines.registry import engine_ids, load_world, make_engine
from game.engines.requests import Argument, PaperRule
from game.model.errors import UserError, did_you_mean
from game.model.text import printable
from game.packs.content import Content
from game.ui.glyphs import spelt_in_ascii, terminal_lacks_them

_DICE = re.compile(r"[-+0-9]|d([0-9%]|$)", re.IGNORECASE)


class Call(Struct, frozen=True):
    """A rule with its arguments."""

    title: str
    paper: PaperRule
    args: tuple[Any, ...]


class Listing(Struct, frozen=True):
    """Engines whose rules are to be listed, since none was named."""

    rules: Mapping[str, Mapping[str, PaperRule]]

    def as_json(self) -> dict[str, object]:
        return {
            engine: {
                name: {argument.name: argument.default for argument in paper.arguments}
                for name, paper in rules.items()
            }
            for engine, rules in self.rules.items()
        }

    def __str__(self) -> str:
        lines = []
        for engine, rules in self.rules.items():
            for name, paper in rules.items():
                lines.append(f"{engine} {name} {' '.join(map(_usage, paper.arguments))}")
                lines.append(f"    {paper.about}.")
            if not rules:
                lines.append(f"{engine} has no rules for use outside a campaign.")
        return "\n".join([*lines, "Plain dice work too: 3d6+1, d%, 2d6+1d4-2."])


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="WORD",
        help="ENGINE RULE [KEY=VALUE...], or dice such as 3d6+1; leave out to list the rules",
    )
    parser.add_argument("--json", action="store_true", help="print the result for other programs")
    add_pack_argument(parser)


def world(args: argparse.Namespace) -> Content:
    return load_world(resolve_packs(args.pack))


def find(args: argparse.Namespace) -> Call | Listing | Expression:
    content, words = world(args), " ".join(args.words).split()
    if not words:
        return Listing({id: make_engine(content, id).paper_rules() for id in engine_ids(content)})
    engine, name = words[0].lower(), "".join(words[1:2]).lower()
    like_dice = bool(_DICE.match(engine))
    if like_dice and engine not in content.engines:
        return _dice(words)
    rules = make_engine(content, engine).paper_rules()
    if name in rules:
        arguments = rules[name].arguments
        values = read_arguments(f"{engine} {name}", arguments, words[2:])
        given = " ".join(f"{it.name}={value}" for it, value in zip(arguments, values, strict=True))
        return Call(f"{engine} {name} {given}", rules[name], values)
    near = did_you_mean(name, rules)
    # `d6` is an engine and a die: what follows is a label, unless it looks meant for a rule.
    if like_dice and not near and "=" not in "".join(words):
        return _dice(words)
    if not name:
        return Listing({engine: rules})
    mend = near or f" Choose from: {', '.join(rules) or 'nothing'}."
    raise UserError(f"The {engine} engine has no rule '{name[:40]}'.{mend}")


def read_arguments(
    title: str, arguments: Sequence[Argument], words: Sequence[str]
) -> tuple[Any, ...]:
    """The arguments' values in order, from KEY=VALUE words and the defaults."""
    known = {argument.name: argument for argument in arguments}
    given: dict[str, int | str] = {}
    for word in words:
        key, equals, value = word.lower().partition("=")
        key = key.replace("_", "-")
        if key not in known:
            mend = did_you_mean(key, known) or f" It takes {', '.join(known) or 'none'}."
            raise UserError(f"{title} has no argument '{key[:40]}'.{mend}")
        if not equals:
            raise UserError(f"Give {key} a value, as in {_usage(known[key]).strip('[]')}.")
        if key in given:
            raise UserError(f"{key} is given twice; give it once.")
        given[key] = _value(known[key], value)
    if missing := [it for it in arguments if it.default is None and it.name not in given]:
        raise UserError(f"{title} needs {' and '.join(map(_usage, missing))}.")
    return tuple(given.get(argument.name, argument.default) for argument in arguments)


def showable(words: object) -> str:
    safe = printable(str(words))
    return spelt_in_ascii(safe) if terminal_lacks_them() else safe


def _dice(words: Sequence[str]) -> Expression:
    try:
        return parse(" ".join(words))
    except DiceError as error:
        raise UserError(str(error)) from None


def _value(argument: Argument, value: str) -> int | str:
    if argument.words:
        if value in argument.words:
            return value
        wanted = f"one of {', '.join(argument.words)}"
    else:
        value = value.replace("−", "-")
        if (
            re.fullmatch(r"[-+]?[0-9]{1,9}", value)
            and argument.least <= int(value) <= argument.most
        ):
            return int(value)
        wanted = f"a whole number from {argument.least} to {argument.most}"
    raise UserError(f"{argument.name} must be {wanted}, not '{value[:40]}'.")


def _usage(argument: Argument) -> str:
    if argument.default is None:
        return f"{argument.name}={'|'.join(argument.words) or 'N'}"
    others = [word for word in argument.words if word != argument.default]
    return f"[{argument.name}={'|'.join([str(argument.default), *others])}]"
