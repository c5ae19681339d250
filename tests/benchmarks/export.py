"""How export time grows with a campaign's length: `python -m tests.benchmarks.export`."""

import tempfile
import time

from msgspec.structs import replace

from game.bots.policies import answer_for
from game.campaign import Campaign
from game.cli.journal import export
from game.model.state import Settings
from game.storage import library

REPEATS = 7


def play(folder, times):
    """A whole campaign, its journal then repeated on later days to so many times the length."""
    with Campaign.create(Settings(seed=5, quick=True), f"x{times}", folder=folder) as campaign:
        while campaign.machine.prompt:
            campaign.answer(answer_for(campaign.machine))
        journal, days = list(campaign.journal), campaign.machine.state.day
        for lap in range(1, times):
            campaign.record_aside(replace(it, day=it.day + lap * days) for it in journal)
        return campaign.name, len(campaign.journal)


def measure(folder, name, form):
    """The least CPU time, and the size of the chronicle."""
    took = []
    for _ in range(REPEATS):
        start = time.process_time()
        with library.read(name, folder) as save:
            size = len(export(save, form, rolls=True))
        took.append(time.process_time() - start)
    return min(took), size


def main():
    with tempfile.TemporaryDirectory() as folder:
        campaigns = [play(folder, times) for times in (1, 10, 100)]
        for form in ("markdown", "html"):
            before = None
            for name, lines in campaigns:
                seconds, size = measure(folder, name, form)
                growth = f", {seconds / before:.1f} times the last" if before else ""
                print(
                    f"{form} {name}: {lines:,} lines, {size:,} characters,"
                    f" {seconds * 1000:.0f} ms{growth}"
                )
                before = seconds


if __name__ == "__main__":
    main()
