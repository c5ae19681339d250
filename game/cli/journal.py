"""`ephaphus journal`: a campaign's chronicle, which can be read even while it is being played."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from game.cli.folder import add_saves_argument
from game.cli.world import add_pack_argument, resolve_packs
from game.engines.registry import load_world
from game.procedures.machine import Machine
from game.storage import library, moved
from game.storage.save import Save
from game.ui.chronicle import markdown
from game.ui.chronicle.book import compile_book


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="the latest campaign by default")
    parser.add_argument("--format", choices=("markdown", "html"), default="markdown")
    parser.add_argument("--rolls", action="store_true", help="show the dice as well")
    add_saves_argument(parser)
    add_pack_argument(parser)


def run(args: argparse.Namespace) -> int:
    with library.read(args.name, args.saves) as save:
        chronicle = export(save, args.format, args.rolls, resolve_packs(args.pack))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # it is a document, whatever the locale
    sys.stdout.write(chronicle)
    return 0


def export(save: Save, form: str, rolls: bool = False, given: Sequence[Path] = ()) -> str:
    packs, _ = moved.locate(save.pack_folders(), given)
    game = Machine.resume(load_world(packs), save.checkpoint(save.last_turn())).game
    head = save.head()
    book = compile_book(head.name, game, save.journal, head.lists, rolls)
    if form == "markdown":
        return markdown.render(book)
    from game.ui.chronicle import html  # Jinja is slow to import

    return html.render(book, game)
