"""`ephaphus` with no command: the title screen."""

import argparse

from game.cli.front import add_front_arguments, run_front, title_menus
from game.ui.preferences import Preferences


def configure(parser: argparse.ArgumentParser) -> None:
    add_front_arguments(parser, json=False)


def run(args: argparse.Namespace) -> int:
    preferences = Preferences.load()
    return run_front(args, preferences, title_menus(args, preferences))
