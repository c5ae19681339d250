"""Names, locks, damage, backups and formats."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game.campaign import Campaign
from game.model.errors import UserError
from game.storage import database, library
from game.storage.folders import backups_of, saves_folder
from tests.storage.playing import begin, play, position, reopened, saved


def sql(path, *statements):
    with closing(sqlite3.connect(path)) as connection, connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


def test_campaigns_of_one_name_never_overwrite_each_other():
    made = [saved(name, seed=seed) for seed, name in enumerate(["Ash", "Ash", "ash"])]
    assert len({path.name.lower() for path, _ in made}) == 3
    assert [reopened(name) for name in ("Ash", "Ash 2", "ash")] == [at for _, at in made]
    with pytest.raises(UserError, match="Several"):
        library.find("ASH")


@pytest.mark.parametrize(
    "name", ["../x", "a/b", "C:\\x", "CON", "lpt1", "灰烬", "Zoë", ".", "a?b#c%20'", "x" * 300]
)
def test_any_name_stays_in_the_folder_and_shows_as_typed(name):
    path, at = saved(name, answers=1)
    assert path.parent == saves_folder()
    assert set(path.stem) <= set("abcdefghijklmnopqrstuvwxyz0123456789-")
    assert path.stem not in ("con", "lpt1") and len(path.name) < 64
    assert [save.name for save in library.list_saves()] == [name]
    assert reopened(name) == at


def test_the_saves_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "my saves #1 100% [é]"
    _, at = saved(folder=folder)
    assert reopened(folder=folder) == at


def test_the_last_played_opens_by_default():
    old, _ = saved("Old")
    os.utime(saved("New")[0], (1, 1))
    with Campaign.open() as campaign:
        assert campaign.path == old


def test_a_campaign_cannot_be_opened_twice_but_can_be_read():
    with begin() as campaign:
        play(campaign, 60)  # past a backup, which opens and closes files
        other = subprocess.run(
            [sys.executable, "-m", "game", "saves", "delete", "Ash", "--yes"],
            capture_output=True,
            text=True,
        )
        assert other.returncode == 2 and "open in another window" in other.stderr
        with pytest.raises(UserError, match="open in another window"):
            Campaign.open("Ash")
        with library.read("Ash") as save:
            play(campaign, 1)
            assert list(save.journal) == list(campaign.journal)
        at = position(campaign)
    assert reopened() == at


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:100],
        lambda data: data[: len(data) // 2],
        lambda data: b"Dear diary,\n" * 500,
        lambda data: data[:4096] + bytes(len(data) - 4096),
    ],
)
def test_a_damaged_save_is_named_left_alone_and_restored_from_its_backup(spoil):
    _, other = saved("Birch", seed=2)
    path, at = saved()
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    saves = {save.name: (save.damaged, save.has_backup) for save in library.list_saves()}
    assert saves == {"Ash": (True, True), "Birch": (False, True)}
    for name in ("Ash", None):
        with pytest.raises(UserError, match=r"ash\.ephaphus is damaged.*saves restore ash"):
            Campaign.open(name)
    assert reopened("Birch") == other
    assert path.read_bytes() == spoilt
    library.restore("Ash")
    assert reopened() == at
    assert (path.parent / "backups" / "ash.replaced-1.ephaphus").read_bytes() == spoilt


def test_a_stray_file_does_not_stand_in_the_way():
    path, at = saved()
    sql(path.with_stem("recipes"), "CREATE TABLE soup (name)")
    assert {s.name: s.damaged for s in library.list_saves()} == {"Ash": False, "recipes": True}
    assert reopened(None) == at


def test_a_spoilt_backup_gives_way_to_the_one_before():
    path, first = saved()
    with Campaign.open() as campaign:
        play(campaign, 3)
    for spoilt in (path, backups_of(path)[0]):
        spoilt.write_bytes(b"")
    library.restore("Ash")
    assert reopened() == first


def test_backups_are_made_during_play():
    with begin() as campaign:
        play(campaign, 55)
        assert sql(backups_of(campaign.path)[0], "SELECT max(turn) FROM turns") == [(50,)]


def test_a_save_from_a_newer_release_is_refused_and_not_offered_a_backup():
    path, _ = saved()
    sql(path, "PRAGMA user_version = 999")
    file = path.read_bytes()
    for attempt in (Campaign.open, library.restore):
        with pytest.raises(UserError, match="newer release"):
            attempt("Ash")
    assert path.read_bytes() == file


def test_an_older_format_is_migrated_once_and_only_when_played(monkeypatch):
    def rename(connection):
        connection.execute("UPDATE head SET json = replace(CAST(json AS TEXT), 'Ash', 'Ash II')")

    path, at = saved()
    file = path.read_bytes()
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, rename])
    assert reopened("Ash II") == at
    assert path.read_bytes() == file
    with Campaign.open("Ash II") as campaign:
        play(campaign, 1)
        at = position(campaign)
    assert sql(path, "PRAGMA user_version") == [(len(database.MIGRATIONS) + 1,)]
    assert reopened("Ash II") == at


def test_a_migration_that_fails_writes_nothing(monkeypatch):
    path, _ = saved()
    file = path.read_bytes()
    broken = [lambda it: it.execute("DELETE FROM journal"), lambda it: it.execute("nonsense")]
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, *broken])
    with pytest.raises(UserError):
        Campaign.open("Ash")
    assert path.read_bytes() == file
