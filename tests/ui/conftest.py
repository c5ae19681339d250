from functools import cache

import pytest
from msgspec import structs

import game.campaign
import game.ui.setup
from game.campaign import Campaign
from game.engines.registry import load_world
from game.model.state import Settings
from game.ui.preferences import Preferences
from game.ui.screen.desk import Desk
from game.ui.session import Session
from tests.ui.table import PACK, title

_world = cache(load_world)


@pytest.fixture(autouse=True)
def _each_world_read_once(monkeypatch):
    for module in (game.campaign, game.ui.setup):
        monkeypatch.setattr(module, "load_world", lambda packs: _world(tuple(packs)))


@pytest.fixture(scope="session")
def gate_pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gate")
    (folder / "pack.yaml").write_text(PACK, "utf-8")
    return folder


@pytest.fixture
def sit(gate_pack):
    """Starts a session, at the gate unless the settings say otherwise."""
    opened = []

    def sit(**settings):
        usual = Settings(seed=1, quick=True, scene="t-gate")
        opened.append(Campaign.create(structs.replace(usual, **settings), packs=[gate_pack]))
        return Session(opened[-1])

    yield sit
    for campaign in opened:
        campaign.close()


@pytest.fixture
def session(sit):
    return sit()


@pytest.fixture
def desk(session):
    return Desk(session, Preferences(), title)
