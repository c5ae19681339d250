"""The `--pack` argument that commands share, and the user's own folder of packs."""

import argparse
import os
from collections.abc import Iterable
from pathlib import Path

from platformdirs import user_data_path

from game.model.errors import UserError, did_you_mean


def add_pack_argument(parser: argparse.ArgumentParser) -> None:
    """Adds `args.pack`, a list of names for `resolve_packs`."""
    parser.add_argument(
        "--pack",
        action="append",
        default=[],
        metavar="DIR",
        help="a pack's folder, or the name of one in your packs folder (repeatable)",
    )


def packs_folder() -> Path:
    chosen = os.environ.get("EPHAPHUS_PACKS")
    return Path(chosen) if chosen else user_data_path("ephaphus", appauthor=False) / "packs"


def installed_packs() -> list[Path]:
    """The packs in the user's folder, in order of name. Each is known by its `name`."""
    try:
        found = [path for path in packs_folder().iterdir() if path.is_dir()]
    except OSError:
        return []
    return sorted(path for path in found if not path.name.startswith("."))


def resolve_packs(names: Iterable[str | Path]) -> list[Path]:
    """The absolute folder of each pack named, once each, in the order given."""
    return list(dict.fromkeys(_resolve(str(name)).resolve() for name in names))


def _resolve(name: str) -> Path:
    folder = os.path.expanduser(name)
    if os.path.isdir(folder):
        return Path(folder)
    installed = {path.name: path for path in installed_packs()}
    if name in installed:
        return installed[name]
    if os.path.exists(folder):
        raise UserError(f"'{name}' is a file; a pack is the folder that holds it.")
    mend = did_you_mean(name, installed)
    raise UserError(f"There is no folder '{name}', nor such a pack in {packs_folder()}.{mend}")
