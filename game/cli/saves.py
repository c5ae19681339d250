"""`ephaphus saves`: list, export, import, rewind, restore and delete campaigns."""

import argparse
import json
import os
import sys
import time
from pathlib import Path

from rich.cells import cell_len

from game.cli.folder import add_saves_argument
from game.cli.world import add_pack_argument, resolve_packs
from game.model.errors import UserError
from game.model.text import printable
from game.storage import library
from game.storage.folders import saves_folder
from game.storage.library import Listing
from game.storage.rewind import rewind

_WIDEST_COLUMN = 32


def configure(parser: argparse.ArgumentParser) -> None:
    add_saves_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the list for other programs")
    parser.set_defaults(act=_list)
    tools = parser.add_subparsers(metavar="{list,export,import,rewind,restore,delete}")

    def tool(act: object, does: str, named: bool = True) -> argparse.ArgumentParser:
        added = tools.add_parser(getattr(act, "__name__", "").strip("_"), help=does)
        added.set_defaults(act=act)
        add_saves_argument(added, argparse.SUPPRESS)
        if named:
            added.add_argument("name", metavar="NAME", help="the campaign's name, or its file's")
        return added

    listing = tool(_list, "list campaigns, the last played first", named=False)
    listing.add_argument("--json", action="store_true", default=argparse.SUPPRESS)
    export = tool(_export, "write a campaign and its packs to one file")
    export.add_argument("file", metavar="FILE", type=_path)
    add_pack_argument(export)
    tool(_import, "add an export or a save", named=False).add_argument(
        "file", metavar="FILE", type=_path
    )
    tool(_rewind, "go back to a dawn, keeping the later game as a copy").add_argument(
        "day", metavar="DAY", type=int
    )
    restore = tool(_restore, "go back to a campaign's backup")
    for asking in (export, restore, tool(_delete, "delete a campaign and its backups")):
        asking.add_argument("-y", "--yes", action="store_true", help="do not ask first")


def run(args: argparse.Namespace) -> int:
    args.act(args)
    return 0


def _path(typed: str) -> Path:
    return Path(os.path.abspath(os.path.expanduser(typed)))


def _say(line: str) -> None:
    print(printable(line))


def _list(args: argparse.Namespace) -> None:
    saves = library.list_saves(args.saves)
    if args.json:
        print(json.dumps({"saves": [_as_json(save) for save in saves]}))
        return
    if not saves:
        _say(f"No campaigns in {saves_folder(args.saves)}. Start one with 'ephaphus new'.")
        return
    rows = [("Campaign", "Engine", "Day", "Last played", "Band")]
    rows += [_row(save) for save in saves if not save.problem]
    widths = [min(max(map(cell_len, column)), _WIDEST_COLUMN) for column in zip(*rows, strict=True)]
    for row in rows if rows[1:] else ():
        cells = zip(row, widths, strict=True)
        _say("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip())
    for save in saves:
        if save.problem:
            _say(f"{save.name}: {save.problem}")


def _row(save: Listing) -> tuple[str, str, str, str, str]:
    ended = "" if save.ending is None else ", won" if save.ending.won else ", lost"
    played = time.strftime("%Y-%m-%d %H:%M", time.localtime(save.played))
    return save.name, save.engine, f"{save.day}{ended}", played, ", ".join(save.band)


def _as_json(save: Listing) -> dict[str, object]:
    fields = {field: getattr(save, field) for field in save.__struct_fields__}
    ending = save.ending and {"id": save.ending.id, "won": save.ending.won}
    return fields | {"path": str(save.path), "ending": ending}


def _agreed(args: argparse.Namespace, question: str) -> bool:
    if args.yes:
        return True
    print(printable(f"{question} [y/N] "), end="", flush=True)
    reply = sys.stdin.readline()
    if not reply:
        print()
        raise UserError("Nothing was changed, since nobody answered. Add --yes to go ahead.")
    agreed = reply.strip().lower() in ("y", "yes")
    if not agreed:
        _say("Nothing was changed.")
    return agreed


def _export(args: argparse.Namespace) -> None:
    from game.storage.transfer import export_save  # which brings in the pack loader

    save, target = library.find_sound(args.name, args.saves), args.file
    if os.path.isdir(target):
        target /= save.path.name
    if os.path.exists(target):
        if not target.is_file() or target.resolve().parent == save.path.parent.resolve():
            raise UserError(f"{target} cannot be replaced by an export. Name a new file.")
        if not _agreed(args, f"Replace {target}?"):
            return
    export_save(str(save.path), target, args.saves, resolve_packs(args.pack))
    _say(f"Wrote '{save.name}' to {target}.")


def _import(args: argparse.Namespace) -> None:
    from game.storage.transfer import import_save

    save = import_save(args.file, args.saves)
    _say(f"Imported '{save.name}', on day {save.day}. Go on with 'ephaphus play'.")


def _rewind(args: argparse.Namespace) -> None:
    save, later = rewind(args.name, args.day, args.saves)
    passed = f"Day {args.day} passed without a choice. " if save.day != args.day else ""
    _say(f"{passed}'{save.name}' is back at day {save.day}. The later game is '{later.name}'.")


def _restore(args: argparse.Namespace) -> None:
    save = library.find(args.name, args.saves)
    if save.problem or _agreed(args, f"'{save.name}' looks sound. Go back to its backup?"):
        restored = library.restore(str(save.path), args.saves)
        _say(
            f"'{restored.name}' is back at day {restored.day}. The file that it replaced is in"
            f" {save.path.parent / 'backups'}."
        )


def _delete(args: argparse.Namespace) -> None:
    save = library.find(args.name, args.saves)
    if _agreed(args, f"Delete '{save.name}' ({save.path.name}) and its backups for good?"):
        library.delete(save)
        _say(f"Deleted '{save.name}'.")
