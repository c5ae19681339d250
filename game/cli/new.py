"""`ephaphus new`: start a campaign."""

import argparse

from game.campaign import Campaign
from game.cli.front import add_front_arguments, run_front, run_json
from game.cli.world import add_pack_argument, installed_packs, resolve_packs
from game.engines.registry import load_world
from game.model.errors import UserError
from game.model.ladders import LENGTHS
from game.model.state import Settings
from game.procedures.machine import Machine
from game.ui.lobby import Lobby, fresh_seed
from game.ui.preferences import Preferences
from game.ui.session import Session
from game.ui.setup import Wishes, players_from

_SEEDS = 2**63
"""A save holds a seed in eight bytes."""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="NAME", help="what to call the campaign")
    add("--quick", action="store_true", help="ask nothing, and roll a band")
    add("--engine", metavar="ID", help="the rules to play by (default: d6)")
    add("--option", action="append", default=[], metavar="KEY=VALUE", help="an engine's option")
    add("--seed", type=int, metavar="N", help="the same seed and answers give the same campaign")
    add("--length", choices=LENGTHS, help="default: standard")
    add("--heroes", type=int, metavar="N", help="1 to 6 (default: 3, or one for each player)")
    add("--players", metavar="A,B,...", help="the names of those who share the keyboard")
    add("--heritages", default="", metavar="A,B,...", help="heritages for the first heroes")
    add("--own-dice", action="store_true", help="roll real dice, and type what they show")
    add("--no-undo", action="store_true", help="what is done is done")
    add("--tutorial", action="store_true", help="learn to play, on a ten-minute errand")
    add("--scene", metavar="ID", help="begin at this scene, to try it out")
    add_pack_argument(parser)
    add_front_arguments(parser)


def run(args: argparse.Namespace) -> int:
    settings, packs = _settings(args), resolve_packs(args.pack)
    if args.json:
        return run_json(Campaign.create(settings, args.name, packs, args.saves))
    preferences = Preferences.load()
    if settings.quick:
        campaign = Campaign.create(settings, args.name, packs, args.saves)
        return run_front(args, preferences, Session(campaign))
    Machine.start(load_world(packs), settings, saving=False)  # refuse bad flags before any question
    given = [name for name in ("engine", "length", "players", "heroes") if getattr(args, name)]
    given += ["packs"] * bool(packs) + ["own_dice"] * args.own_dice
    given += ["engine", *[f"option {key}" for key in settings.options]] * bool(settings.options)
    wishes = Wishes(settings, args.name, packs, given)
    return run_front(args, preferences, Lobby(preferences, args.saves, installed_packs(), wishes))


def _settings(args: argparse.Namespace) -> Settings:
    if args.seed is not None and not 0 <= args.seed < _SEEDS:
        raise UserError(f"A seed is a whole number from 0 to {_SEEDS - 1}.")
    usual, players = Settings(), players_from(args.players or "")
    heritages = ["-".join(it.lower().split()) for it in args.heritages.split(",") if it.strip()]
    heroes = max(usual.heroes, len(players), len(heritages)) if args.heroes is None else args.heroes
    if 0 < heroes < len(heritages):
        raise UserError(f"--heritages names {len(heritages)} heroes, but --heroes is {heroes}.")
    return Settings(
        seed=fresh_seed() if args.seed is None else args.seed,
        engine=args.engine or usual.engine,
        options=dict(map(_option, args.option)),
        length=args.length or usual.length,
        heroes=heroes,
        players=players,
        quick=args.quick or args.tutorial,
        heritages=heritages,
        own_dice=args.own_dice,
        undo=not args.no_undo,
        tutorial=args.tutorial,
        scene=args.scene,
    )


def _option(written: str) -> tuple[str, str]:
    key, equals, value = written.partition("=")
    if not equals:
        raise UserError(f"--option takes KEY=VALUE, and '{written}' has no '='.")
    return key.strip(), value.strip()
