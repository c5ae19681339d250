"""A disk that really refuses writes, and a process that is really killed."""

import os
import shutil
import signal
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.campaign import Campaign
from game.model.errors import UserError
from game.storage import library
from tests.benchmarks.kills import kill_at_random
from tests.storage.playing import begin, play, position, reopened, saved

resource = pytest.importorskip("resource", reason="these need POSIX limits, users and signals")
NOBODY = 65534


@contextmanager
def full(_, room=1024):
    """The system refuses to write past `room` bytes of any file, even for root."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(folder):
    """Root may write anywhere, so it gives that up for the while."""
    paths, user = [folder, *folder.rglob("*")], os.geteuid()
    for path in paths:
        path.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755)


@pytest.fixture
def home(monkeypatch):
    """Outside pytest's own folders, which no other user may enter."""
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("EPHAPHUS_SAVES", folder)
        yield Path(folder)


@pytest.fixture(scope="module")
def untroubled(tmp_path_factory, content):
    """Where 25 answers lead on a good disk. It also imports all that they need."""
    return saved(answers=25, folder=tmp_path_factory.mktemp("untroubled"))[1]


@pytest.mark.parametrize("trouble", [full, read_only])
def test_play_goes_on_the_last_save_survives_and_saving_resumes_whole(home, untroubled, trouble):
    with begin() as campaign:
        play(campaign, 5)
        good = list(campaign.journal)
        with trouble(home):
            for _ in range(19):
                play(campaign, 1)
                assert "not being saved" in campaign.notice and "elsewhere" in campaign.notice
        with library.read() as save:
            assert list(save.journal) == good
        play(campaign, 1)
        assert campaign.notice == ""
    assert reopened() == untroubled
    assert len(library.list_saves()) == 1


def test_a_disk_that_fills_part_way_through_a_write_leaves_a_sound_save(home, untroubled):
    reached = []
    with begin() as campaign, full(home, campaign.path.stat().st_size + 6000):
        for _ in range(25):
            play(campaign, 1)
            reached += [] if campaign.notice else [position(campaign)]
        assert campaign.notice and position(campaign) == untroubled
        campaign.close()
    assert campaign.notice
    assert reopened() == reached[-1]


@pytest.mark.parametrize("trouble", [full, read_only])
def test_a_campaign_that_was_never_saved_can_be_saved_elsewhere(
    home, tmp_path, untroubled, trouble
):
    with trouble(home):
        campaign = begin()
        play(campaign, 24)
        assert campaign.notice
        with pytest.raises(UserError, match="Nothing can be saved"):
            campaign.save_elsewhere(home / "inner")
    with campaign:
        campaign.save_elsewhere(tmp_path)
        assert campaign.notice == ""
        play(campaign, 1)
    assert (reopened(folder=tmp_path), library.list_saves()) == (untroubled, [])


def test_play_from_a_read_only_folder_never_overwrites_another_windows(home, untroubled):
    path, _ = saved()
    with read_only(home):
        campaign = Campaign.open()
        assert campaign.notice
        play(campaign, 19)
    with Campaign.open() as other:
        other.undo()
        theirs = position(other)
    with campaign:
        play(campaign, 1)
    assert (reopened(path.name), reopened(campaign.path.name)) == (theirs, untroubled)


def test_a_save_that_is_deleted_during_play_comes_back_whole(home, untroubled):
    with begin() as campaign:
        play(campaign, 24)
        shutil.rmtree(home)
        play(campaign, 1)
    assert reopened() == untroubled


def test_a_save_that_is_spoilt_during_play_is_left_and_the_present_saved_anew(home, untroubled):
    with begin() as campaign:
        play(campaign, 24)
        spoilt = campaign.path
        spoilt.write_bytes(b"x" * 9000)
        play(campaign, 1)
    assert spoilt.read_bytes() == b"x" * 9000
    assert reopened(campaign.path.name)[0] == untroubled[0]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGHUP])
def test_a_killed_campaign_reopens_whole_at_the_last_prompt_shown(tmp_path, how):
    assert kill_at_random(tmp_path, kills=8, seed=how, how=how)["reopened"]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_closing_the_terminal_ends_the_game_and_frees_its_save(pack, flags):
    import pexpect

    _, at = saved(packs=[pack], answers=0)
    env = os.environ | {"TERM": "xterm"}
    game = pexpect.spawn(sys.executable, ["-m", "game", "play", *flags], env=env, timeout=60)
    try:
        game.expect("Knock")
        game.ptyproc.fileobj.close()
        patience = time.monotonic() + 60
        while game.isalive():
            assert time.monotonic() < patience
            time.sleep(0.02)
    finally:
        game.terminate(force=True)
    assert reopened() == at
