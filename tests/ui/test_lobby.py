import pytest

from game.campaign import Campaign
from game.model.state import Settings
from game.ui.lobby import Lobby
from game.ui.preferences import Preferences
from game.ui.setup import Wishes


def through(lobby, *lines):
    for line in lines:
        assert not lobby.enter(line).error, line
    return lobby


def settings_of(lobby):
    with lobby.campaign as campaign:
        return campaign.machine.state.settings


def saved(name):
    with Campaign.create(Settings(1, quick=True), name) as campaign:
        return campaign.path


def test_a_new_campaign_is_made_from_the_answers():
    lobby = through(Lobby(Preferences(), None, []), "new", "d6", "long", "back", "short")
    through(lobby, "several")
    assert "same name" in lobby.enter("Ana, ana").error
    through(lobby, "Ana, Ben")
    assert "from 2 to 6" in lobby.enter("1").error
    chosen = settings_of(through(lobby, "4", "real dice"))
    assert (chosen.length, chosen.players, chosen.heroes) == ("short", ["Ana", "Ben"], 4)
    assert chosen.own_dice


def test_what_flags_gave_is_not_asked_and_packs_can_be_added(gate_pack):
    wishes = Wishes(Settings(heroes=2), given=("engine", "length", "players", "heroes"))
    lobby = through(Lobby(Preferences(), None, [gate_pack], wishes), "add", "go on", "game")
    assert lobby.campaign.packs == [gate_pack] and settings_of(lobby).heroes == 2


def test_continue_is_offered_only_with_a_campaign_to_go_on_with():
    assert Lobby(Preferences(), None, []).prompt.find("continue") is None
    saved("Ash")
    with through(Lobby(Preferences(), None, []), "1").campaign as campaign:
        assert campaign.name == "Ash"


def test_a_campaign_that_is_open_elsewhere_is_refused_and_the_title_stays():
    saved("Ash")
    with Campaign.open("Ash"):
        lobby = Lobby(Preferences(), None, [])
        assert "Ash" in lobby.enter("continue").error
        assert lobby.prompt.topic == "title"


def test_a_damaged_save_is_named_and_its_backup_offered():
    path = saved("Ash")
    path.write_bytes(b"")
    path.with_stem("stray").write_bytes(b"not a save")
    lobby = through(Lobby(Preferences(), None, []), "load")
    listed = {choice.label: choice for choice in lobby.choices()}
    assert "DAMAGED" in str(listed["Ash"].facts) and listed["Stray"].number is None
    through(lobby, "ash")
    assert path.read_bytes() == b""
    with through(lobby, "restore").campaign as campaign:
        assert campaign.name == "Ash"


def test_settings_persist():
    through(Lobby(Preferences.load(), None, []), "settings", "colours", "ascii", "mouse")
    assert Preferences.load() == Preferences(theme="light", ascii=True, mouse=False)


@pytest.mark.parametrize("written", [b"", b"\xff\x00", b'{"theme": "plaid"}'])
def test_a_bad_settings_file_gives_the_defaults(written, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.preferences._file", lambda: tmp_path / "settings.json")
    (tmp_path / "settings.json").write_bytes(written)
    assert Preferences.load() == Preferences()
