"""Kills a playing process at random moments: `python -m tests.benchmarks.kills [COUNT]`. POSIX."""

import os
import random
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from game.bots.policies import answer_for
from game.campaign import Campaign
from game.engines.registry import engine_ids, load_world
from game.model.state import Settings
from game.model.wording import word_all
from game.procedures.machine import Machine
from game.storage import backups, library

LONGEST_LIFE = 0.15


def never_stopped(content, settings):
    """The journal, and each prompt's checkpoint and length of journal, with no save involved."""
    machine, journal, prompts, day = Machine.start(content, settings), [], [], 1
    while True:
        journal += word_all(machine.take_events(), day)
        prompts.append((machine.checkpoint(), len(journal)))
        if machine.prompt is None:
            return journal, prompts
        day = machine.state.day
        machine.answer(answer_for(machine))


def play_until_killed(folder, settings, turn, screen):
    """Writes a byte for each new prompt shown. It quits often, so that kills meet that too."""
    while True:
        if turn < 0:
            campaign, turn = Campaign.create(settings, folder=folder), 0
            os.write(screen, b".")
        else:
            campaign = Campaign.open(folder=folder)
        with campaign:
            for _ in range(20):
                if campaign.machine.prompt:
                    campaign.answer(answer_for(campaign.machine))
                    os.write(screen, b".")


def prompts_shown(folder, settings, turn, life, how):
    reading, screen = os.pipe()
    if (child := os.fork()) == 0:
        try:
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
            play_until_killed(folder, settings, turn, screen)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(screen)
    time.sleep(life)
    os.kill(child, how)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -how
    with open(reading, "rb") as pipe:
        return len(pipe.read())


def kill_at_random(home, kills, seed=0, how=signal.SIGKILL):
    chance, content, tally = random.Random(int(seed)), load_world(), Counter()
    engines, prompts, turn = engine_ids(content), [], -1
    for _ in range(kills):
        if turn == len(prompts) - 1:
            number = tally["campaigns"] = tally["campaigns"] + 1
            settings = Settings(seed=chance.randrange(10**6), engine=engines[number % len(engines)])
            folder, turn = home / str(number), -1
            journal, prompts = never_stopped(content, settings)
        shown = turn + prompts_shown(folder, settings, turn, chance.uniform(0, LONGEST_LIFE), how)
        tally["in the middle of a write"] += any(folder.glob("*-journal"))
        if shown < 0 and not library.list_saves(folder):
            tally["before the first prompt"] += 1
            continue
        with library.read(folder=folder) as save:
            backups.verify(save)
            turn = save.last_turn()
        # One further on means that the answer was saved, and its prompt was about to be shown.
        assert turn in (shown, shown + 1)
        tally["saved but not yet shown"] += turn - shown
        checkpoint, lines = prompts[turn]
        with Campaign.open(folder=folder) as campaign:
            assert campaign.take_unseen() == []
            assert campaign.machine.checkpoint() == checkpoint
            assert list(campaign.journal) == journal[:lines]
        assert len(library.list_saves(folder)) == 1
        tally["reopened"] += 1
    return tally


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    with tempfile.TemporaryDirectory() as scratch:
        print(f"{count} kills, none lost or moved: {dict(kill_at_random(Path(scratch), count))}")
