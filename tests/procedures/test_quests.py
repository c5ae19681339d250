"""Quests, the rival and flaws."""

import pytest

from game.procedures import flaws, quests, rival
from game.procedures.conditions import spare_pieces
from game.ui.views.quests import pressures
from tests.procedures.stage import Stage, world_with

PACK = """
flaws:
  - id: test-itch
    name: Itchy
    text: It itches.
    triggers: [{flag: nettles}]
    scenes: [test-itch-a, test-itch-b, test-itch-c]
    reckoning: test-itch-end
scenes:
  - id: start
    text: Waiting.
    choices: [{id: begin, label: Begin}, {id: dawdle, label: Dawdle}]
  - id: test-itch-a
    kind: flaw
    text: Nettles.
    choices: &itch
      - {id: scratch, label: Scratch, flaw: give-in}
      - id: bear
        label: Bear it
        flaw: resist
        check: {skill: nerve, difficulty: routine}
        success: {text: Calm.}
        failure: {text: Rash.}
  - {id: test-itch-b, kind: flaw, text: Fleas., choices: *itch}
  - {id: test-itch-c, kind: flaw, text: Wool., choices: *itch}
  - id: test-itch-end
    kind: flaw
    text: Enough.
    choices:
      - {id: keep, label: Keep it}
      - {id: salve, label: Salve, when: {heritage: anuran}, effects: [{overcome: test-itch}]}
"""


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return world_with(tmp_path_factory.mktemp("pack"), PACK)


def on_the_road(world, **settings):
    stage = Stage(world, **settings)
    stage.answer("begin")
    return stage


def with_status(state, status):
    return [id for id in state.drawn if state.quests[id].status == status]


@pytest.mark.parametrize(("length", "drawn"), [("short", 3), ("standard", 5), ("long", 7)])
def test_two_leads_stay_open_and_a_majority_of_pieces_opens_the_finale(world, length, drawn):
    stage = on_the_road(world, length=length)
    game, state = stage.game, stage.state
    assert len(state.drawn) == drawn
    for held in range(drawn):
        assert len(with_status(state, "open")) == min(2, drawn - held)
        finale = any(quest.kind == "finale" for quest, _ in quests.leads(game))
        assert finale == (spare_pieces(game) >= 0) == (2 * held > drawn)
        quests.complete(game, with_status(state, "open")[0], stage.hero)


def test_a_failed_main_quest_can_still_be_won(world):
    stage = on_the_road(world)
    quest = with_status(stage.state, "open")[0]
    quests.fail(stage.game, quest)
    assert stage.state.quests[quest].stage == world.quests[quest].recovery.scene
    quests.complete(stage.game, quest, stage.hero)
    assert stage.state.pieces == [quest]


def test_the_log_counts_a_deadline_from_the_last_day_that_the_band_took_a_hand(world):
    stage = on_the_road(world)
    quest, lead = next(it for it in quests.leads(stage.game) if it[0].deadline)
    stage.state.day += 2
    assert pressures(stage.game, quest, lead)[0][0] == quest.deadline.days - 2
    quests.play_stage(stage.game, quest, lead)
    assert pressures(stage.game, quest, lead)[0][0] == quest.deadline.days


def until_warned(stage):
    while stage.state.rival.target is None:
        pass_days(stage, 1)
    return stage.state.rival.target


def pass_days(stage, days):
    for _ in range(days):
        stage.state.day += 1
        rival.move(stage.game)


def test_the_rival_steals_only_when_the_warning_has_run_out(world):
    stage = on_the_road(world)
    target = until_warned(stage)
    pass_days(stage, world.rules.rival_warning - 1)
    assert not with_status(stage.state, "stolen")
    pass_days(stage, 1)
    assert with_status(stage.state, "stolen") == [target]


@pytest.mark.parametrize("days_to_spare", [1, 3])
def test_taking_a_hand_in_a_quest_foils_the_rival_and_the_band_is_told(world, days_to_spare):
    stage = on_the_road(world)
    quest = world.quests[until_warned(stage)]
    pass_days(stage, world.rules.rival_warning - days_to_spare)
    quests.play_stage(stage.game, quest, quest.stages[0])
    pass_days(stage, days_to_spare)
    assert not with_status(stage.state, "stolen")
    assert "rival-foiled" in [getattr(it, "phrase", "") for it in stage.machine.take_events()]


def itchy(world):
    stage = Stage(world, heroes=2, heritages=["clurian", "anuran"])
    stage.hero.flaws, stage.state.heroes[1].flaws = {"test-itch": 0}, {}
    stage.hero.grit = 0
    stage.state.flags["nettles"] = 1
    return stage


def tempt(stage):
    """Let the flaw come out, and go on to its scene."""
    stage.state.day += stage.game.rules.flaw_days
    assert flaws.fire(stage.game)
    stage.answer("begin")


def test_a_flaw_waits_its_days(world):
    stage = itchy(world)
    stage.state.day = world.rules.flaw_days - 1
    assert not flaws.fire(stage.game)


def test_giving_in_earns_grit_and_resisting_can_spend_none(world):
    stage = itchy(world)
    tempt(stage)
    stage.answer("scratch")
    assert (stage.hero.grit, stage.hero.flaws) == (1, {"test-itch": 1})
    stage = itchy(world)
    stage.hero.grit = 1
    tempt(stage)
    assert "Rash." in stage.answer("bear", 1)
    assert (stage.hero.grit, stage.hero.flaws) == (1, {"test-itch": 0})


def test_the_reckoning_frees_the_flaws_owner_whoever_does_the_deed(world):
    stage = itchy(world)
    stage.hero.flaws["test-itch"] = world.rules.flaw_reckoning
    tempt(stage)
    stage.answer("salve")
    assert (stage.hero.flaws, stage.hero.overcome) == ({}, ["test-itch"])
