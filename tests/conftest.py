import pytest

from game.engines.registry import load_world


@pytest.fixture(scope="session", autouse=True)
def _shared_folders(tmp_path_factory):
    """Keep the run out of the user's own folders. Tests share one cache, for speed."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EPHAPHUS_CACHE", str(home / "cache"))
        _point_at(home, patch)
        yield


@pytest.fixture(autouse=True)
def _own_folders(tmp_path_factory, monkeypatch):
    _point_at(tmp_path_factory.mktemp("home"), monkeypatch)


def _point_at(home, patch):
    patch.setenv("EPHAPHUS_SAVES", str(home / "saves"))
    patch.setenv("EPHAPHUS_PACKS", str(home / "packs"))
    patch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    patch.setenv("XDG_DATA_HOME", str(home / "data"))
    patch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home / "data"))


@pytest.fixture(scope="session")
def content(_shared_folders):
    """The built-in world."""
    return load_world()
