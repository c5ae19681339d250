"""A campaign of ten times the usual length against a fresh one: `python -m tests.benchmarks.saves`.

Also reloads whole campaigns at every prompt, under every engine.
"""

import tempfile
import time
from itertools import count
from pathlib import Path
from statistics import mean, median

from game.bots.policies import play_out, random_pick
from game.campaign import Campaign
from game.engines.registry import engine_ids, load_world
from game.model.state import Settings
from game.procedures.machine import Machine
from tests.storage.playing import play, write_pack
from tests.storage.test_resuming import TABLES, reload_at_every_prompt

PROMPTS = 3500
ROUNDS = 400
ENDLESS = "house: [{id: rules, extend: true, lengths: {standard: {days: 2000, quests: 5}}}]"


def a_long_life(content):
    for seed in count():
        settings = Settings(seed, quick=True)
        if play_out(Machine.start(content, settings, False), random_pick, PROMPTS + 1) > PROMPTS:
            return settings
    raise AssertionError


def seconds(job, *args):
    start = time.perf_counter()
    result = job(*args)
    return time.perf_counter() - start, result


def compare(what, times, average):
    fresh, long = (average(them) * 1000 for them in times.values())
    print(f"{what}: {fresh:.2f} ms fresh, {long:.2f} ms long, {long / fresh:.2f} times")


def growth(home):
    packs = [write_pack(home / "endless", ENDLESS)]
    settings, folders = a_long_life(load_world(packs)), {home / "fresh": 0, home / "long": PROMPTS}
    for folder, prompts in folders.items():
        with Campaign.create(settings, None, packs, folder) as campaign:
            play(campaign, prompts)
            day, lines = campaign.machine.state.day, len(campaign.journal)
        size = campaign.path.stat().st_size / 1e6
        print(f"{prompts} prompts: day {day}, {lines} lines of journal, {size:.2f} MB")
    opening, saving = ({folder: [] for folder in folders} for _ in "ab")
    for _ in range(ROUNDS // 4):  # by turns, so that both meet the same noise
        for folder in folders:
            taken, campaign = seconds(Campaign.open, None, folder)
            opening[folder].append(taken)
            campaign.close()
    campaigns = {folder: Campaign.open(None, folder) for folder in folders}
    for _ in range(ROUNDS):
        for folder, campaign in campaigns.items():
            # A new turn and a few lines, without the game's own work, which differs by prompt.
            turn, lines = campaign._turn + 1, campaign.journal.tail(3)
            saving[folder].append(seconds(campaign._save_turn, turn, lines)[0])
    for campaign in campaigns.values():
        campaign.close()
    compare("open, median", opening, median)
    compare("autosave, median", saving, median)
    compare("autosave, mean with backups", saving, mean)


def reloading(content, seeds=2):
    for engine in engine_ids(content):
        games = [Settings(s, engine, **table) for table in TABLES.values() for s in range(seeds)]
        prompts = sum(reload_at_every_prompt(content, settings, 5000) for settings in games)
        print(f"{engine}: the same at all {prompts} prompts of {len(games)} campaigns")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        growth(Path(scratch))
    reloading(load_world())
