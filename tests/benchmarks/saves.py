"""A campaign of ten times the usual length against a fresh one: `python -m tests.benchmarks.saves`.

With `--reload`, it also reloads whole campaigns at every prompt, under every engine.
"""

import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import mean, median

from game.bots.policies import answer_for, play_out, whim
from game.campaign import Campaign
from game.engines.registry import engine_ids, load_world
from game.model.state import Settings
from game.procedures.machine import Machine
from tests.storage.playing import write_pack
from tests.storage.test_resuming import TABLES, reload_at_every_prompt

PROMPTS = 3500
ROUNDS = 400
ENDLESS = "house: [{id: rules, extend: true, lengths: {standard: {days: 2000, quests: 5}}}]"


def dawdle(machine):
    """Wanders, and keeps clear of whatever would end the campaign."""
    options = [it for it in machine.prompt.open_options if not it.minor]
    safe = [
        it
        for it in options
        if it.verb not in ("quest", "pursue")
        and not {"death", "campaign"} & {*it.facts.risks, *it.facts.brings}
    ]
    return whim(machine).pick(safe or machine.prompt.open_options)


def play(campaign, answers):
    for _ in range(answers):
        campaign.answer(answer_for(campaign.machine, dawdle))


def a_long_life(content):
    enough = PROMPTS + ROUNDS
    for seed in range(20):
        settings = Settings(seed, quick=True)
        if play_out(Machine.start(content, settings, False), dawdle, enough) == enough:
            return settings
    raise SystemExit(f"No band lived for {enough} prompts.")


def seconds(job, *args):
    start = time.perf_counter()
    result = job(*args)
    return time.perf_counter() - start, result


def time_saving(campaign, times):
    """Times the save alone, since the game's own work differs from prompt to prompt."""
    save = campaign._save_turn
    campaign._save_turn = lambda *args, **named: times.append(
        seconds(partial(save, *args, **named))[0]
    )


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
    for folder, campaign in campaigns.items():
        time_saving(campaign, saving[folder])
    for _ in range(ROUNDS):
        for campaign in campaigns.values():
            play(campaign, 1)
    for campaign in campaigns.values():
        campaign.close()
    compare("open, median", opening, median)
    early = {folder: times[:50] for folder, times in saving.items()}
    compare("autosave, median of the first 50", early, median)
    compare(f"autosave, median of {ROUNDS}", saving, median)
    compare(f"autosave, mean of {ROUNDS} with backups", saving, mean)


def reloading(content, seeds=2):
    for engine in engine_ids(content):
        games = [Settings(s, engine, **table) for table in TABLES.values() for s in range(seeds)]
        prompts = sum(reload_at_every_prompt(content, settings, 5000) for settings in games)
        print(f"{engine}: the same at all {prompts} prompts of {len(games)} campaigns")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        growth(Path(scratch))
    if "--reload" in sys.argv:
        reloading(load_world())
