"""Campaigns saved by each released format, which must open whole for ever. Never remake them."""

from pathlib import Path

import pytest

from game.bots.policies import answer_for
from game.campaign import Campaign
from game.cli import main
from game.storage.database import current_format

SHIPPED = Path(__file__).parents[2] / "saves"

# The format and engine, then the day, heroes and lines of journal at which each was saved.
FROZEN = [
    (1, "d6", 10, ["Oggolo", "Vinculus", "Slim"], 326),  # in a scene
    (1, "microlight", 10, ["Nuxx-Nuxx", "Nan Thimble", "Abscissa"], 280),  # three seats, mid-roll
    (1, "buckets", 13, ["Onoea", "Chekkerik", "Maxine"], 324),  # in a fight, with an option set
    (1, "delvers", 10, ["Hesh"], 275),  # alone, planning the day
]


def test_every_format_has_been_frozen():
    assert {version for version, *_ in FROZEN} == set(range(1, current_format() + 1))


@pytest.mark.parametrize(("version", "engine", "day", "heroes", "lines"), FROZEN)
def test_a_frozen_save_opens_whole_and_plays_to_its_end(version, engine, day, heroes, lines):
    assert main(["saves", "import", str(SHIPPED / f"format-{version}-{engine}.ephaphus")]) == 0
    with Campaign.open() as campaign:
        state = campaign.machine.state
        assert (state.settings.engine, state.day) == (engine, day)
        assert [hero.name for hero in state.heroes] == heroes
        assert len(campaign.journal) - len(campaign.take_unseen()) == lines
        for _ in range(3000):
            if campaign.machine.prompt:
                campaign.answer(answer_for(campaign.machine))
        assert campaign.machine.state.ending
