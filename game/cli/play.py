"""`ephaphus play`: go on with a campaign, at the prompt where it stopped."""

import argparse

from game.campaign import Campaign
from game.cli.front import add_front_arguments, run_front, run_json
from game.cli.world import add_pack_argument, resolve_packs
from game.ui.preferences import Preferences
from game.ui.session import Session


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="by default, the last one played")
    parser.add_argument("--own-dice", action="store_true", help="roll real dice from now on")
    add_pack_argument(parser)
    add_front_arguments(parser)


def run(args: argparse.Namespace) -> int:
    campaign = Campaign.open(args.name, args.saves, resolve_packs(args.pack))
    if args.own_dice:
        campaign.set_own_dice(True)
    if args.json:
        return run_json(campaign)
    return run_front(args, Preferences.load(), Session(campaign))
