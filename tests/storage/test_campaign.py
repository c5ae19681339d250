"""Answering, undoing, asides, and faults in the middle of a step."""

import pytest

from game.bots.policies import answer_for
from game.campaign import Campaign
from game.model.errors import UserError
from game.model.state import Settings
from game.model.wording import Entry
from game.procedures import outcomes
from game.storage import library
from tests.storage.playing import begin, play, position, reopened, saved


def rolls(entries):
    return [entry.text for entry in entries if entry.kind == "roll"]


def test_the_journal_is_all_that_was_shown_and_resuming_shows_nothing_new(pack):
    with begin(packs=[pack]) as campaign:
        shown = campaign.take_unseen() + campaign.answer("knock") + campaign.answer("wait")
        assert campaign.take_unseen() == []
    with Campaign.open() as campaign:
        journal = campaign.journal
        assert campaign.take_unseen() == []
        assert (list(journal), len(journal)) == (shown, len(shown))
        assert (journal.tail(2), journal.tail(0), journal.tail(999)) == (shown[-2:], [], shown)
        assert journal.entries(1, 3) == shown[1:3]
        assert [entry.text for entry in journal.search("ROAD bars")] == ["A gate bars the road."]
        assert journal.search("%") == [e for e in shown if "%" in e.text]


def test_a_bad_answer_changes_nothing():
    with begin() as campaign:
        before, file = position(campaign), campaign.path.read_bytes()
        with pytest.raises(UserError, match="not one of the choices"):
            campaign.answer("no-such-thing")
        assert (position(campaign), campaign.path.read_bytes()) == (before, file)


@pytest.mark.parametrize("fault", [KeyError("x"), UserError("x"), KeyboardInterrupt()])
def test_a_fault_in_the_middle_of_a_step_writes_nothing_and_play_goes_on(pack, monkeypatch, fault):
    real = outcomes.apply_all

    def breaking(game, effects, actors):
        yield from real(game, effects, actors)
        raise fault

    with begin(packs=[pack]) as campaign:
        before, file = position(campaign), campaign.path.read_bytes()
        with monkeypatch.context() as patch:
            patch.setattr(outcomes, "apply_all", breaking)
            with pytest.raises((UserError, KeyboardInterrupt), match=r"Nothing is lost|^$"):
                campaign.answer("knock")
        assert (position(campaign), campaign.path.read_bytes()) == (before, file)
        assert "test-key" not in campaign.machine.state.pack
        campaign.answer("knock")
        assert campaign.machine.state.pack.count("test-key") == 1


def test_a_load_that_fails_writes_nothing_and_frees_the_lock(pack, monkeypatch):
    path, before = saved(packs=[pack], answers=0)
    file = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(outcomes, "tell", None)
        with pytest.raises(UserError, match="Nothing has been written"):
            Campaign.open()
    assert path.read_bytes() == file
    assert reopened() == before


@pytest.mark.parametrize("seed", range(3))
def test_the_same_choice_meets_the_same_dice_after_undo_asides_or_quitting(pack, seed):
    with begin(packs=[pack], seed=seed) as campaign:
        first = campaign.answer("climb")
        assert rolls(first)
        campaign.undo()
        campaign.answer("knock")
        campaign.undo()
        campaign.aside_stream().below(6)
        assert campaign.answer("climb") == first
        campaign.undo()
    with Campaign.open() as campaign:
        assert campaign.answer("climb") == first


def test_undo_drops_the_games_lines_keeps_asides_and_marks_only_a_roll(pack):
    with begin(packs=[pack]) as campaign:
        opening, note = campaign.take_unseen(), Entry("note", "Mind the \x1b[2J dog", 1)
        campaign.answer("knock")
        campaign.record_aside([note])
        campaign.lists.add("threads", "The dog")
        campaign.undo()
        kept = Entry("note", "Mind the \ufffd[2J dog", 1)
        assert list(campaign.journal) == [*opening, kept]
        campaign.answer("climb")
        [mark] = campaign.undo()
        assert "roll" in mark.text
        with pytest.raises(UserError, match="nothing to undo"):
            campaign.undo()
    with Campaign.open() as campaign:
        assert list(campaign.journal) == [*opening, kept, mark]
        assert (campaign.lists["threads"], campaign.lists["people"]) == (("The dog",), ())
        campaign.lists.remove("threads", "The dog")
        with library.read() as save:
            assert save.head().lists == {}


def test_undo_goes_back_a_hundred_answers_even_after_quitting():
    trail = []
    with begin() as campaign:
        for _ in range(110):
            trail.append(campaign.machine.checkpoint())
            play(campaign, 1)
    with Campaign.open() as campaign:
        for checkpoint in trail[:-101:-1]:
            campaign.undo()
            assert campaign.machine.checkpoint() == checkpoint
        assert campaign.machine.prompt


def test_no_undo_is_kept_to():
    saved(undo=False)
    with Campaign.open() as campaign, pytest.raises(UserError, match="--no-undo"):
        campaign.undo()


def test_asides_never_repeat_their_dice_but_follow_the_seed():
    def throw(campaign):
        position = campaign.aside_stream().position
        campaign.record_aside([])
        return position

    with begin() as campaign:
        play(campaign, 1)
        thrown = [throw(campaign)]
        campaign.undo()
        thrown.append(throw(campaign))
    with Campaign.open() as campaign:
        thrown.append(throw(campaign))
    with begin("Twin") as twin:
        assert [throw(twin) for _ in thrown] == thrown
    assert len(set(thrown)) == 3


def test_own_dice_outlive_quitting_in_the_middle_of_a_roll_and_undo(pack):
    with begin(packs=[pack]) as campaign:
        campaign.answer("knock")
        campaign.set_own_dice(True)
        campaign.undo()
        campaign.answer("climb")
        asked = str(campaign.machine.prompt.text)
    with Campaign.open() as campaign:
        assert (campaign.machine.prompt.kind, str(campaign.machine.prompt.text)) == ("dice", asked)


def test_a_campaign_given_no_name_is_named_for_its_band_once_there_is_one():
    with Campaign.create(Settings(seed=1)) as campaign:
        assert campaign.name == "Campaign"
        while campaign.machine.state.phase == "creation":
            campaign.answer(answer_for(campaign.machine))
        name = f"{campaign.machine.state.heroes[0].name}'s band"
    with Campaign.open(name) as campaign:
        assert campaign.name == name
