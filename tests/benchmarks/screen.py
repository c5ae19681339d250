"""The screen against an empty prompt_toolkit program: `python -m tests.benchmarks.screen`.

Both run in an 80 by 24 pty, turn and turn about, and each figure is a median. A frame counts as
painted when the cursor is shown again, which is the last thing that prompt_toolkit writes.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

import pexpect

from game.bots.policies import answer_for
from game.campaign import Campaign
from game.model.state import Settings

STARTS = 15
COLD_STARTS = 5
ANSWERS_BEFORE = 40
ANSWERS_TIMED = 60
LONG_JOURNAL = 25_000
"""Lines: about ten whole campaigns."""
EMPTY = """
from prompt_toolkit import Application
from prompt_toolkit.layout import BufferControl, Layout, Window
Application(Layout(Window(BufferControl())), full_screen=True).run()
"""
FULL = """
from prompt_toolkit import Application
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
line = BufferControl()
def words():
    turn = len(line.buffer.text) % 7
    return "\\n".join([("the ferry stands on dry salt " * 4)[turn : turn + 70]] * 23)
rows = [Window(FormattedTextControl(words)), Window(line, height=1)]
Application(Layout(HSplit(rows), line), full_screen=True).run()
"""
"""For scale: the least program that paints a new screenful of plain words at each key."""
PAINTED = b"\x1b[?25h"


class Program:
    def __init__(self, arguments, **environment):
        began = time.perf_counter()
        self.child = pexpect.spawn(
            sys.executable,
            arguments,
            env=os.environ | {"TERM": "xterm-256color"} | environment,
            dimensions=(24, 80),
            maxread=65536,
        )
        self.child.delaybeforesend = self.child.delayafterread = None
        self.child.expect_exact(PAINTED)
        self.start = time.perf_counter() - began

    def press(self, key):
        began = time.perf_counter()
        self.child.send(key)
        self.child.expect_exact(PAINTED)
        return time.perf_counter() - began

    def type(self, words):
        self.child.send(words)
        self.child.expect_exact(PAINTED)
        while self.child.expect_exact([pexpect.TIMEOUT, PAINTED], timeout=0.06):
            pass

    def peak_megabytes(self):
        status = Path(f"/proc/{self.child.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def stop(self):
        self.child.close(force=True)
        return self


def answers_to_time(name, journal=0):
    """Leave a campaign saved part of the way through, and return the answers that follow.

    Its early story is told over again until the `journal` has so many lines.
    """
    with Campaign.create(Settings(seed=1, quick=True, length="long"), name) as campaign:
        answers = []
        while campaign.machine.prompt and len(answers) < ANSWERS_BEFORE + ANSWERS_TIMED:
            if len(answers) == ANSWERS_BEFORE // 2:
                told = list(campaign.journal)
                campaign.record_aside(told * (journal // len(told)))
            answers.append(answer_for(campaign.machine))
            campaign.answer(answers[-1])
        for _ in answers[ANSWERS_BEFORE:]:
            campaign.undo()
    return answers[ANSWERS_BEFORE:]


def report(what, ours, empty, target=None):
    ours, empty = median(ours) * 1000, median(empty) * 1000
    aim = f" (target {target}x)" if target else ""
    print(f"{what}: {ours:.1f} ms against {empty:.1f} ms, {ours / empty:.2f}x{aim}")


def main(home):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for name in ("EPHAPHUS_SAVES", "EPHAPHUS_CACHE", "XDG_CONFIG_HOME", "PYTHONPYCACHEPREFIX"):
        os.environ[name] = str(home / name)
    answers, game, empty = answers_to_time("Usual"), ["-m", "game", "play"], ["-c", EMPTY]
    elsewhere = {"EPHAPHUS_SAVES": str(home / "long")}
    with patch.dict(os.environ, elsewhere):
        answers_to_time("Long", LONG_JOURNAL)
    Program(game).stop()  # so that every module is compiled

    rivals = ((game, {}), (empty, {}), (game, elsewhere))
    starts = [[Program(it, **place).stop().start for it, place in rivals] for _ in range(STARTS)]
    usual, bare, long = zip(*starts, strict=True)
    report("Start to first frame", usual, bare, 1.5)
    report("The quickest of each", [min(usual)], [min(bare)])
    report("Ten times the journal against the usual", long, usual)
    starts = [
        (Program(game, EPHAPHUS_CACHE=str(home / str(n))).stop().start, Program(empty).stop().start)
        for n in range(COLD_STARTS)
    ]
    report("The same with a cold cache", *zip(*starts, strict=True), 4)

    ours, theirs, paints, arrows, keys = Program(game), Program(empty), [], [], []
    full, screenfuls = Program(["-c", FULL]), []
    longer, long_paints = Program(game, **elsewhere), []
    for answer in answers:
        arrows.append(ours.press("\x1b[B"))
        ours.type(answer)
        paints.append(ours.press("\r"))
        longer.type(answer)
        long_paints.append(longer.press("\r"))
        theirs.type("x")
        keys.append(theirs.press("x"))
        full.type("x")
        screenfuls.append(full.press("x"))
    report("Answer to paint, with the save", paints, keys, 2)
    report("The same against a bare screenful of words", paints, screenfuls)
    report("Ten times the journal against the usual", long_paints, paints)
    report("Arrow to paint", arrows, keys)
    print(f"The slowest tenth of answers take over {quantiles(paints, n=10)[-1] * 1000:.1f} ms")
    if sys.platform == "linux":
        print(f"Peak memory: {ours.peak_megabytes():.0f} MB against {theirs.peak_megabytes():.0f}")
    for program in (ours, theirs, full, longer):
        program.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
