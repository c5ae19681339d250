"""`ephaphus saves`, and what an import may and may not do."""

import io
import json
import shutil
import sqlite3
import zlib
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.campaign import Campaign
from game.cli import main
from game.model.errors import UserError
from game.model.wording import Entry
from game.storage import library, transfer
from game.storage.folders import saves_folder
from tests.storage.playing import begin, play, position, reopened, saved


@pytest.fixture
def saves(capsys, monkeypatch):
    def run(*words, typed="", status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(["saves", *map(str, words)]) == status
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def export(pack, tmp_path, saves):
    saved(packs=[pack], answers=2)
    saves("export", "Ash", tmp_path / "ash.export")
    return tmp_path / "ash.export"


def tamper(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement, values)


def files_in(folder):
    return {path for path in folder.rglob("*") if path.is_file() and ".locks" not in path.parts}


def test_the_list_shows_band_engine_day_and_damage(saves):
    assert "No campaigns" in saves()
    with begin("灰烬 [b]", engine="microlight") as campaign:
        play(campaign, 20)
        state = campaign.machine.state
    campaign.path.with_stem("empty").touch()
    _, row, damaged = saves().splitlines()
    assert row.split()[:4] == ["灰烬", "[b]", "microlight", str(state.day)]
    assert row.endswith(", ".join(hero.name for hero in state.heroes))
    assert "empty.ephaphus is damaged" in damaged
    listed = json.loads(saves("list", "--json"))["saves"]
    assert {save["name"]: save["day"] for save in listed} == {"灰烬 [b]": state.day, "empty": 0}


def test_delete_asks_first_and_takes_the_backups_too(saves):
    path, _ = saved()
    assert "--yes" in saves("delete", "Ash", status=2)
    assert "Nothing" in saves("delete", "Ash", typed="\n")
    assert "Did you mean 'ash'" in saves("delete", "Asj", "--yes", status=2)
    assert path.exists()
    saves("delete", "ash", typed="Y\n")
    assert files_in(saves_folder()) == set()


def test_restore_asks_only_when_the_save_looks_sound(saves):
    path, at = saved()
    saves("restore", "Ash", status=2)
    path.write_bytes(b"")
    assert "is back at day" in saves("restore", "Ash")
    assert reopened() == at


def test_rewind_reaches_a_dawn_beyond_undo_and_keeps_the_later_game(saves):
    with begin() as campaign:
        while campaign.machine.state.day < 4:
            play(campaign, 1)
        day, (checkpoint, journal) = campaign.machine.state.day, position(campaign)
        for _ in range(60):  # looking into a menu takes answers, but no time
            while campaign.machine.prompt.topic != "plan":
                play(campaign, 1)
            campaign.answer("arrange")
            campaign.answer("back")
        campaign.record_aside([note := Entry("note", "Later.", day)])
        later, last = position(campaign), campaign.machine.state.day
    assert "name a day" in saves("rewind", "Ash", last + 1, status=2)
    assert "name a day" in saves("rewind", "Ash", 0, status=2)
    saves("rewind", "Ash", day)
    now, lines = reopened(None)
    assert (now, lines[:-1], lines[-1].kind) == (checkpoint, [*journal, note], "undo")
    assert reopened(f"Ash (day {last})") == later
    with Campaign.open("Ash") as campaign:
        with pytest.raises(UserError, match="saves rewind"):
            for _ in range(day + 2):  # only dawns are left, which may be one answer apart
                campaign.undo()
        play(campaign, 3)


def test_rewind_keeps_to_no_undo(saves):
    saved(undo=False)
    assert "--no-undo" in saves("rewind", "Ash", 1, status=2)
    assert len(library.list_saves()) == 1


def test_an_export_carries_its_packs_to_another_machine(saves, export, pack, tmp_path):
    at, there = reopened(), tmp_path / "there"
    assert str(tmp_path).encode() not in export.read_bytes()
    shutil.rmtree(pack)
    for _ in range(2):
        saves("import", export, "--saves", there)
    there = there.rename(tmp_path / "moved")
    saves("--saves", there, "rewind", "Ash", 1)
    saves("delete", "Ash", "-y", "--saves", there)
    [copy] = [save.name for save in library.list_saves(there) if "day" in save.name]
    assert reopened("Ash 2", folder=there) == reopened(copy, folder=there) == at
    for name in ("Ash 2", copy):
        saves("delete", name, "-y", "--saves", there)
    assert files_in(there) == set()


def test_a_bare_save_can_be_imported(saves, pack, tmp_path):
    path, at = saved(packs=[pack], folder=tmp_path / "old")
    saves("import", path)
    assert reopened() == at
    saves("delete", "Ash", "-y")
    assert files_in(pack)


def test_an_export_replaces_nothing_unasked(saves, export):
    other, at = saved("Birch")
    export.write_text("mine")
    saves("export", "Ash", export, status=2)
    saves("export", "Ash", other, "--yes", status=2)
    assert (export.read_text(), reopened("Birch")) == ("mine", at)


@pytest.mark.parametrize("path", ["../../../../x.yaml", "/x.yaml", "C:\\x.py", "..", "CON.yaml"])
def test_an_import_writes_only_yaml_and_only_in_its_own_folder(export, tmp_path, path):
    tamper(export, "UPDATE carried SET path = ?", path)
    tamper(export, "UPDATE head SET json = json_set(CAST(json AS TEXT), '$.packs[0]', ?)", path)
    before, home = files_in(tmp_path), tmp_path / "a" / "b" / "c"
    transfer.import_save(export, home)
    new = files_in(tmp_path) - before
    assert all(file.is_relative_to(home) for file in new)
    assert {file.suffix for file in new} == {".ephaphus", ".yaml", ""}
    assert reopened(folder=home) == reopened()


@pytest.mark.parametrize(
    ("cause", "change"),
    [
        ("more than data", ["CREATE TRIGGER t AFTER INSERT ON turns BEGIN DELETE FROM head; END"]),
        ("more than data", ["CREATE VIEW v AS SELECT 1"]),
        ("tables", ["ALTER TABLE head ADD COLUMN x AS (1)"]),
        (
            "over 2 MB",
            ["UPDATE turns SET checkpoint = ? WHERE turn = 1", zlib.compress(bytes(10**7))],
        ),
        ("larger than", ["UPDATE carried SET data = zeroblob(1000001)"]),
        ("gap", ["DELETE FROM journal WHERE line = 1"]),
        ("control", ["UPDATE journal SET json = ?", b'{"kind":"a","text":"\\u001b[2J","day":1}']),
        ("newer release", ["PRAGMA user_version = 999"]),
    ],
)
def test_a_bad_import_is_refused_and_leaves_nothing(saves, export, tmp_path, cause, change):
    tamper(export, *change)
    assert cause in saves("import", export, "--saves", tmp_path / "there", status=2)
    assert not (tmp_path / "there").exists()


def test_an_import_is_limited_in_size_both_packed_and_unpacked(tmp_path, monkeypatch):
    path, _ = saved(answers=1)
    with Campaign.open() as campaign:
        campaign.machine.state.flags = {"x" * 500_000: 1}
        play(campaign, 10)
    for limit, cause in [(1000, "which no campaign is"), (10**6, "turns come to")]:
        monkeypatch.setattr(transfer, "MOST_IMPORT_BYTES", limit)
        with pytest.raises(UserError, match=cause):
            transfer.import_save(path, tmp_path)


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.randoms(use_true_random=False))
def test_a_mangled_file_imports_whole_or_is_refused_in_a_line(export, tmp_path_factory, chance):
    data, home = bytearray(export.read_bytes()), tmp_path_factory.mktemp("mangled")
    used = [place for place, byte in enumerate(data) if byte]
    for _ in range(chance.randint(1, 4)):
        data[chance.choice(used)] = chance.randrange(256)
    (mangled := home / "mangled").write_bytes(data)
    try:
        assert not transfer.import_save(mangled, home).problem
    except UserError:
        assert files_in(home) == {mangled}
