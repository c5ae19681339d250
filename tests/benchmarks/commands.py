"""Every command and view, on small and large inputs: `python -m tests.benchmarks.commands`.

Small is one young campaign. Large is a journal of ten whole campaigns, among a hundred other
saves, with a pack of a thousand scenes for the commands that read packs.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.campaign import Campaign
from game.model.state import Settings
from game.ui.preferences import Preferences
from game.ui.screen import layout
from game.ui.screen.desk import Desk
from game.ui.session import Session
from tests.benchmarks.screen import LONG_JOURNAL, answers_to_time
from tests.storage.playing import write_pack
from tests.ui.table import title

REPEATS = 3
OTHER_SAVES = 100
SCENES = 1000
VIEWS = (
    *("look", "map", "band", "sheet", "inventory", "quests", "journal", "journal 3"),
    *("journal the", "why", "why 1", "rules", "rules grit", "x 1", "help", "hint", "table"),
    *("ask is it so", "roll 3d6", "try notice", "note hello", "search the", "threads", "undo"),
)
COMMANDS = (
    *("saves", "play Timed --json", "new --quick --json", "journal Timed"),
    *("journal Timed --format html", "saves export Timed {out}", "saves import {out}"),
    *("saves rewind Timed 2", "roll 3d6", "odds --compare", "oracle ask is it so --pack {pack}"),
    *("check {pack}", "pack schema"),
)
SCENE = """
  - id: filler-{0}
    kind: camp
    text: Somebody has left {0} spoons by the fire.
    choices: [{{id: keep, label: Keep them}}, {{id: leave, label: Leave them}}]"""


def time_views():
    times = {}
    with Campaign.open("Timed") as campaign:
        campaign.rest()
        desk = Desk(Session(campaign), Preferences(), title)
        for line in VIEWS:
            began = time.perf_counter()
            desk.submit(f"/{line}")
            layout.draw(desk, 80, 24)
            times[f"> {line}"] = time.perf_counter() - began
            assert line == "undo" or not desk.complaint, desk.complaint
            desk.close()
    return times


def time_command(command, **places):
    words = [word.format(**places) for word in command.split()]
    began = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "game", *words], input=b"", capture_output=True)
    assert not done.stderr, done.stderr
    return time.perf_counter() - began


def measure(home, journal, others, scenes):
    """A view is timed at its first use, and a command at its quickest."""
    os.environ["EPHAPHUS_SAVES"] = str(home / "saves")
    pack = write_pack(home / "pack", "scenes:" + "".join(map(SCENE.format, range(scenes))))
    for seed in range(others):
        Campaign.create(Settings(seed, quick=True), f"Other {seed}").close()
    answers_to_time("Timed", journal)
    times = time_views()
    for command in COMMANDS:
        times[command] = min(
            time_command(command, pack=pack, out=home / f"out{n}.ephaphus")
            for n in range(1 if "import" in command or "rewind" in command else REPEATS)
        )
    return times


def main(home):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["EPHAPHUS_CACHE"] = str(home / "cache")
    small = measure(home / "small", 0, 0, 1)
    large = measure(home / "large", LONG_JOURNAL, OTHER_SAVES, SCENES)
    print(f"{'':36}{'small':>9}{'large':>12}")
    for name in small:
        print(f"{name:36}{small[name] * 1000:9.1f} ms{large[name] * 1000:9.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
