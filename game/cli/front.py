"""What `ephaphus`, `new` and `play` share: choosing a front end, and running it."""

import argparse
import gc
import io
import os
import sys

from game.campaign import Campaign
from game.cli.folder import add_saves_argument
from game.cli.world import installed_packs
from game.ui.dialogue import Dialogue
from game.ui.preferences import Preferences
from game.ui.session import Session


def add_front_arguments(parser: argparse.ArgumentParser, json: bool = True) -> None:
    add_saves_argument(parser)
    fronts = parser.add_mutually_exclusive_group()
    fronts.add_argument("--plain", action="store_true", help="append-only text, with no screen")
    if json:
        fronts.add_argument("--json", action="store_true", help="a JSON object for each line read")


def run_json(campaign: Campaign) -> int:
    from game.ui import json_lines

    _reconfigure(sys.stdin, encoding="utf-8", errors="replace")
    _resume_collecting()
    with campaign:
        json_lines.play(Session(campaign), sys.stdin or (), sys.stdout)
    return 0


def title_menus(args: argparse.Namespace, preferences: Preferences) -> Dialogue:
    from game.ui.lobby import Lobby  # not needed for the first frame of `play`

    return Lobby(preferences, args.saves, installed_packs())


def run_front(args: argparse.Namespace, preferences: Preferences, first: Dialogue) -> int:
    """Play, starting from a campaign's session or from the menus that lead to one."""

    def title() -> Dialogue:
        return title_menus(args, preferences)

    if not (args.plain or preferences.plain) and _has_a_screen():
        from game.ui.screen import run_screen

        if run_screen(first, preferences, title, _resume_collecting):
            return 0
    from game.ui.plain import Plain

    _reconfigure(sys.stdin, errors="replace")
    _reconfigure(sys.stdout, errors="replace")
    _resume_collecting()
    Plain(preferences, title).run(first)
    return 0


def _resume_collecting() -> None:
    """Content and code last as long as the program, so the collector need never look at them."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def _has_a_screen() -> bool:
    simple = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    return not simple and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _reconfigure(stream: object, errors: str, encoding: str | None = None) -> None:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=encoding, errors=errors)
