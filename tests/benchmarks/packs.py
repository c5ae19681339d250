"""How `check` grows with content, and what the cache saves: `python -m tests.benchmarks.packs`."""

import os
import tempfile
import time
from functools import partial

import yaml

from game.engines.registry import load_world, numbers_type
from game.packs.checks import examine
from game.packs.counts import counts
from game.packs.sources import Source, built_in_folder, read_pack

ONE_OF_A_KIND = ("house", "engines", "phrases", "terrains", "maps", "sites")
STORY_KEYS = ("goto", "scene", "stage", "reckoning", "scenes", "later", "start", "complete", "fail")


def renamed(tree, suffix, naming=False):
    """A copy whose stories lead to its own scenes and quests, and not to the original's."""
    if isinstance(tree, str):
        return tree + suffix * naming
    if isinstance(tree, list):
        return [renamed(item, suffix, naming) for item in tree]
    return {
        key + suffix * naming: renamed(value, suffix, key in (*STORY_KEYS, "overcome"))
        for key, value in tree.items()
    }


def multiplied(times):
    files = []
    for source in read_pack(built_in_folder()):
        original = yaml.load(source.data, yaml.CBaseLoader)
        copies = [original]
        for suffix in (f"-copy{number}" for number in range(1, times)):
            copies.append(
                {
                    section: [{**renamed(r, suffix), "id": r["id"] + suffix} for r in records]
                    for section, records in original.items()
                    if section not in ONE_OF_A_KIND
                }
            )
        files += [Source(source.path, yaml.dump(c, Dumper=yaml.CDumper).encode()) for c in copies]
    return files


def cpu_seconds(job, runs):
    times = []
    for _ in range(runs):
        start = time.process_time()
        result = job()
        times.append(time.process_time() - start)
    return min(times), result


def main():
    costs = []
    for times in (1, 10):
        pack = multiplied(times)
        seconds, draft = cpu_seconds(partial(examine, [pack], numbers_type), 3)
        size = sum(len(source.data) for source in pack)
        costs.append((seconds, size))
        print(
            f"check, {times:2} times: {seconds:.2f} s for {size / 1e6:.1f} MB,"
            f" {counts(draft)['words']:,} words, {len(draft.problems)} problems"
        )
    (short, small), (long, large) = costs
    print(f"{large / small:.1f} times the bytes take {long / short:.1f} times as long")
    with tempfile.TemporaryDirectory() as os.environ["EPHAPHUS_CACHE"]:
        cold, warm = cpu_seconds(load_world, 1)[0], cpu_seconds(load_world, 20)[0]
    print(
        f"load: {cold * 1000:.0f} ms afresh, {warm * 1000:.1f} ms cached ({cold / warm:.0f} times)"
    )


if __name__ == "__main__":
    main()
