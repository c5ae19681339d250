from fractions import Fraction

import pytest

from game.model.errors import UserError
from tests.procedures.stage import Stage, world_with

PACK = """
skills:
  - {id: test-juggling, name: Juggling, text: Balls., talent: agility, field: physical}
  - {id: test-surgery, name: Surgery, text: Cuts., talent: wits, field: technical, access: training}
  - {id: test-gills, name: Gills, text: Wet., talent: might, field: physical, access: heritage}
scenes:
  - id: start
    text: Waiting.
    choices:
      - {id: begin, label: Begin, goto: test-fair}
      - {id: dawdle, label: Dawdle, goto: test-fair}
  - id: test-fair
    text: A fair.
    again: The fair again.
    effects: [{flag: test-seen}, {supplies: -1}]
    also:
      - branch: [{when: {heroes: 2}, text: It is crowded.}, {text: It is quiet.}]
    choices:
      - id: juggle
        label: Juggle
        check: {skill: test-juggling}
        success: {text: "{hero} keeps them up.", effects: [{coin: 4}]}
        failure: {text: They fall., effects: [{harm: light}], goto: test-fair}
      - id: hopeless
        label: Juggle anvils
        check: {skill: test-juggling, difficulty: formidable}
        success: {text: Never.}
        failure: {text: Always.}
      - id: operate
        label: Operate
        check: {skill: test-surgery}
        success: {text: Fine.}
        failure: {text: Oops.}
      - id: dive
        label: Dive
        check: {skill: test-gills}
        success: {text: Fine.}
        failure: {text: Oops.}
      - {id: croak, label: Croak, when: {heritage: anuran}, text: "{hero} croaks."}
      - {id: splurge, label: Splurge, cost: {coin: 9999}, text: Gone.}
      - {id: leap, label: Leap off, effects: [{kill: hero}]}
      - {id: stroll, label: Stroll, text: Pleasant.}
"""


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return world_with(tmp_path_factory.mktemp("pack"), PACK)


def at_the_fair(world, grit=0, **settings):
    stage = Stage(world, **settings)
    for hero in stage.state.heroes:
        hero.grit, hero.gifts, hero.skills = grit, {}, {"athletics": "adept"}
    stage.state.pack.clear()
    stage.answer("begin")
    return stage


def test_closed_choices_say_why_and_others_heritages_are_hidden(world):
    stage = at_the_fair(world)
    closed = {option.id: str(option.closed) for option in stage.prompt.options if option.closed}
    assert stage.offered == ["juggle", "leap", "stroll"]
    assert set(closed) == {"hopeless", "operate", "dive", "splurge"}
    assert "training" in closed["operate"]
    assert "heritage" in closed["dive"]


def test_a_branch_that_only_adds_words_leaves_the_choices_to_be_made(world):
    stage = Stage(world)
    assert "It is quiet." in stage.answer("begin")
    assert "stroll" in stage.offered


def test_a_heritage_opens_its_choice_and_is_the_one_who_acts(world):
    stage = at_the_fair(world, heroes=2, heritages=["clurian", "anuran"])
    assert f"{stage.state.heroes[1].name} croaks." in stage.answer("croak")


def test_anyone_tries_a_mundane_skill_as_a_novice_and_sees_the_stakes(world):
    facts = at_the_fair(world).prompt.find("juggle").facts
    assert facts.test.odds.success == Fraction(2, 6)
    assert "wound" in facts.risks


@pytest.mark.parametrize("answer", ["splurge", "croak", "nonsense", ""])
def test_a_bad_answer_spends_nothing(world, answer):
    stage = at_the_fair(world)
    before = stage.machine.checkpoint()
    with pytest.raises(UserError):
        stage.answer(answer)
    assert stage.machine.checkpoint() == before


@pytest.mark.parametrize("faces", ["7", "0", "3 4", "six"])
def test_wrong_faces_are_asked_for_again(world, faces):
    stage = at_the_fair(world)
    stage.answer("juggle")
    with pytest.raises(UserError):
        stage.answer(faces)
    assert "keeps them up" in stage.answer(5)


def test_a_failed_roll_is_not_offered_twice_and_a_scene_returned_to_pays_once(world):
    stage = at_the_fair(world)
    supplies = stage.state.supplies
    told = stage.answer("juggle", 3)
    assert "The fair again." in told
    assert "juggle" not in stage.offered
    assert stage.state.supplies == supplies


def test_grit_buys_a_reroll(world):
    stage = at_the_fair(world, grit=1)
    assert "keeps them up" in stage.answer("juggle", 3, "reroll", 5)
    assert stage.hero.grit == 0


def test_grit_buys_an_improvisation_a_step_harder_with_a_line_for_the_journal(world):
    stage = at_the_fair(world, grit=1)
    stage.answer("juggle", 3)
    assert stage.prompt.find("improvise-athletics").facts.test.odds.success == Fraction(3, 6)
    told = stage.answer("describe", "improvise-athletics", "with both feet", 4)
    assert "with both feet" in told
    assert "keeps them up" in told


def test_an_unwritten_triumph_pays_grit_and_an_unwritten_botch_brings_a_mishap(world):
    lucky, unlucky = at_the_fair(world), at_the_fair(world)
    lucky.answer("juggle", 6)
    unlucky.answer("juggle", 1)
    assert lucky.hero.grit == 1
    assert set(unlucky.hero.conditions) & set(world.rules.roles.mishaps)


def test_an_assistant_adds_an_edge_and_shares_the_wound(world):
    stage = at_the_fair(world, heroes=2, heritages=["clurian", "clurian"])
    roller, helper = stage.state.heroes
    roller.skills["test-juggling"], helper.skills["test-juggling"] = "adept", "apprentice"
    stage.answer("who", f"assists-{helper.id}")
    assert stage.prompt.find("juggle").facts.test.odds.success == Fraction(5, 6)
    stage.answer("juggle", 1)
    assert all(stage.game.engine.vigour(hero) < 1 for hero in (roller, helper))


def test_another_hero_may_step_up(world):
    stage = at_the_fair(world, heroes=2, heritages=["clurian", "clurian"])
    best, other = stage.state.heroes
    best.skills["test-juggling"] = "adept"
    stage.answer("who", f"steps-up-{other.id}", "juggle", 5)
    assert "test-juggling" in other.practice
    assert "test-juggling" not in best.practice


def test_a_choice_that_can_kill_says_so_and_the_last_death_loses_the_campaign(world):
    stage = at_the_fair(world)
    assert "death" in stage.prompt.find("leap").facts.brings
    stage.answer("leap")
    assert stage.prompt is None
    assert (stage.state.ending.id, stage.state.ending.won) == (
        world.rules.roles.death_ending,
        False,
    )


def test_a_dead_heros_player_gets_another_at_once(world):
    stage = at_the_fair(world, heroes=2, players=["Ana", "Bo"], heritages=["clurian", "clurian"])
    stage.machine.set_own_dice(False)
    stage.answer("leap")
    assert len(stage.state.departed) == 1
    assert sorted(hero.seat for hero in stage.state.heroes) == [0, 1]


def test_the_lead_passes_after_a_decided_scene(world):
    stage = Stage(world, heroes=2, players=["Ana", "Bo"])
    assert stage.machine.seat == 0
    stage.answer("begin")
    assert stage.machine.seat == 1


def test_one_supply_is_spoken_of_in_the_singular(world):
    assert "−1 supply " in Stage(world).answer("begin")
