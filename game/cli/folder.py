"""The `--saves` argument that commands share."""

import argparse


def add_saves_argument(parser: argparse.ArgumentParser, default: object = None) -> None:
    """Adds `args.saves`, to be given as the `folder` of a campaign or of the library."""
    parser.add_argument(
        "--saves",
        metavar="DIR",
        default=default,
        help="the folder of saves (else EPHAPHUS_SAVES, else your data folder)",
    )
