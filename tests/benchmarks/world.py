"""How large, how connected and how fresh the built-in world is.

uv run python -m tests.benchmarks.world [PLAYERS]
"""

import re
import sys
from collections import Counter
from statistics import mean

from game.bots.policies import answer_for
from game.engines.registry import load_world, numbers_type
from game.model.events import Story
from game.model.state import Settings
from game.packs.checks import examine
from game.packs.counts import counts
from game.packs.schema import clauses as c
from game.packs.schema.story import outcomes_in
from game.packs.sources import read_packs
from game.procedures.machine import Machine

LONG = 20
"""The fewest words in a "longer passage"."""
ENCOUNTERS = ("encounter", "town", "camp", "delve")


def required(when):
    """The clauses of a `when`, looking inside `any` and `all` but not `not`."""
    for clause in when:
        if isinstance(clause, c.AnyOf | c.AllOf):
            for inner in clause.whens:
                yield from required(inner)
        else:
            yield clause


def connections(content):
    deeds = c.Flagged | c.Played | c.Met | c.QuestDone | c.HoldsPiece
    met = [scene for scene in content.scenes.values() if scene.kind in ENCOUNTERS]
    choices = [choice for scene in content.scenes.values() for choice in scene.choices]
    own = Counter(it.heritage for ch in choices for it in ch.when if isinstance(it, c.IsHeritage))
    rolled = Counter(choice.check.skill for choice in choices if choice.check)
    fights = [any(part.fight for _, part in outcomes_in(scene)) for scene in met]
    forced = [
        scene.fight is not None or (bool(scene.choices) and all(ch.fight for ch in scene.choices))
        for scene in met
    ]
    return {
        "encounters that follow from a deed": sum(
            any(isinstance(clause, deeds) for clause in required(scene.when)) for scene in met
        ),
        "encounters only late in the doom": sum(
            any(isinstance(it, c.DoomAt) and it.percent >= 50 for it in scene.when) for scene in met
        ),
        "encounters in the Cosmos": sum("cosmos" in scene.where for scene in met),
        "encounters in a vehicle": sum(
            any(isinstance(it, c.HasVehicle) for it in required(scene.when)) for scene in met
        ),
        "encounters that can come to a fight": f"{mean(fights):.0%}",
        "encounters that must": f"{mean(forced):.0%}",
        "fewest choices that only one heritage opens": min(own[id] for id in content.heritages),
        "fewest choices that roll a skill": min((rolled[id], id) for id in content.skills),
    }


def repeated_runs(passages):
    """The share of six-word runs that occur more than once."""
    runs = Counter()
    for passage in passages:
        words = re.findall(r"[\w'{}]+", passage.text.lower())
        runs.update(tuple(words[at : at + 6]) for at in range(len(words) - 5))
    return sum(count for count in runs.values() if count > 1) / runs.total()


def passages_read(content, seed):
    """The longer passages of one standard campaign, as written, before names are put in."""
    machine, read = Machine.start(content, Settings(seed, quick=True), saving=False), []
    while True:
        told = [event.words for event in machine.take_events() if isinstance(event, Story)]
        read += [getattr(words, "template", words) for words in told]
        if not machine.prompt:
            return [passage for passage in read if len(passage.split()) >= LONG]
        machine.answer(answer_for(machine))


def size(passages):
    return sum(len(passage.split()) for passage in passages)


def freshness(content, players):
    rereads, new = [], {2: [], 5: []}
    for player in range(players):
        known = set()
        for nth in range(1, 6):
            read = passages_read(content, 1000 + player * 5 + nth)
            rereads.append(1 - size(set(read)) / size(read))
            if nth in new:
                new[nth].append(size(set(read) - known) / size(read))
            known.update(read)
    return {
        "reread within a campaign": f"{mean(rereads):.1%} (worst {max(rereads):.1%})",
        "new in a second campaign": f"{mean(new[2]):.0%}",
        "new in a fifth": f"{mean(new[5]):.0%}",
    }


def main(players):
    draft, content = examine(read_packs([]), numbers_type), load_world()
    prose = [passage for passage in draft.passages if passage.owner[0] != "tables"]
    figures = counts(draft) | connections(content)
    figures["six-word runs that occur twice"] = f"{repeated_runs(prose):.2%}"
    for name, figure in (figures | freshness(content, players)).items():
        print(f"{name}: {figure}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40)
