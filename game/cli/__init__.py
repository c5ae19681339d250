"""The command line. Each command is a module with `configure(parser)` and `run(args)`."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from game.model.errors import UserError, did_you_mean

COMMANDS = {
    "new": "start a campaign",
    "play": "go on with a campaign",
    "saves": "list, export, import, rewind or delete campaigns",
    "journal": "print a campaign's chronicle",
    "roll": "roll one rule, or plain dice",
    "odds": "show the exact odds of one rule",
    "oracle": "ask a yes-or-no question, or roll on a table",
    "check": "find the mistakes in packs",
    "pack": "make a pack, print its schema, or draw a quest",
    "simulate": "let bots play many campaigns",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. See '{self.prog} --help'.")


def _dispatch(words: list[str]) -> int:
    if words and not words[0].startswith("-"):
        name = words.pop(0)
        if name not in COMMANDS:
            mend = did_you_mean(name, COMMANDS) or " See 'ephaphus --help'."
            raise UserError(f"There is no command '{name}'.{mend}")
        parser = Parser(prog=f"ephaphus {name}", description=COMMANDS[name].capitalize() + ".")
    else:
        name = "title"
        parser = Parser(
            prog="ephaphus",
            usage="ephaphus [COMMAND] [options]",
            description="With no command, the title screen.",
            epilog="commands:\n" + "\n".join(f"  {c:<10}{does}" for c, does in COMMANDS.items()),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    if name in ("title", "new", "play"):
        gc.disable()  # until the first prompt is up: all that is made before then is kept
    command = import_module(f"game.cli.{name}")  # only the one, since imports are most of start-up
    command.configure(parser)
    # Without this, argparse refuses a list of words that has a flag in the middle.
    mixed = getattr(command, "FLAGS_AMONG_WORDS", False)
    status: int = command.run((parser.parse_intermixed_args if mixed else parser.parse_args)(words))
    return status


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an ASCII locale must not stop a command
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except UserError as error:
        return _fail(str(error), 2)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. This stops a second complaint at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        if os.environ.get("EPHAPHUS_DEBUG"):
            raise
        return _fail(
            f"a fault in the game stopped it ({type(error).__name__}: {error}). Your saves are as"
            " they were. Set EPHAPHUS_DEBUG=1 to see where.",
            1,
        )
    finally:
        gc.enable()


def _fail(message: str, status: int) -> int:
    from game.model.text import printable

    print(f"ephaphus: {' '.join(printable(message).split())}", file=sys.stderr)
    return status
