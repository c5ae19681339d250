import pytest

import game.campaign
from game.engines.registry import load_world
from tests.storage.playing import write_pack


@pytest.fixture(autouse=True)
def _built_in_world_read_once(content, monkeypatch):
    monkeypatch.setattr(
        game.campaign, "load_world", lambda packs: load_world(packs) if packs else content
    )


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "gatehouse")
