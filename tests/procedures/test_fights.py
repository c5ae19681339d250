import pytest

from tests.procedures.stage import Stage, world_with

PACK = """
foes:
  - {id: test-thug, name: thug, text: Ugh., threat: 1, morale: mindless, coin: 3, parley: average}
  - {id: test-mouse, name: mouse, text: A mouse., threat: 1, morale: timid}
  - id: test-thief
    name: thief
    text: A thief.
    threat: 3
    morale: mindless
    trick: {intent: eyes your purse, text: Snatched!, effects: [{coin: -2}, {leave: foe}], first: 1}
scenes:
  - id: start
    text: Trouble.
    choices:
      - id: brawl
        label: Brawl
        fight:
          foes: [test-thug, test-thug, test-thug]
          range: close
          won: {text: You stand.}
          lost: {text: You sprawl.}
          fled: {text: You pant.}
          parley: {text: You chat.}
      - {id: duel, label: Duel, fight: {foes: [test-thug], range: close, deadly: true}}
      - {id: mice, label: Mice, fight: {foes: [test-mouse, test-mouse, test-mouse], range: close}}
      - {id: thief, label: Thief, fight: {foes: [test-thief], range: close}}
"""


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return world_with(tmp_path_factory.mktemp("pack"), PACK)


def fighting(world, choice, heroes=1):
    stage = Stage(world, heroes=heroes, heritages=["clurian"] * heroes)
    for hero in stage.state.heroes:
        hero.grit, hero.gifts = 0, {}
    stage.state.pack.clear()
    stage.answer(choice)
    return stage


def fight_out(stage, face):
    told = ""
    while stage.state.fight:
        told += stage.answer(face if stage.prompt.kind == "dice" else "fight")
    return told


@pytest.mark.parametrize(("heroes", "foes"), [(1, 1), (3, 3), (6, 6)])
def test_foes_scale_with_the_band(world, heroes, foes):
    assert len(fighting(world, "brawl", heroes).state.fight.foes) in (foes, foes + 1)


def test_victory_takes_the_spoils_and_goes_on_with_the_story(world):
    stage = fighting(world, "brawl")
    coin, foes = stage.state.coin, len(stage.state.fight.foes)
    assert "You stand." in fight_out(stage, 6)
    assert stage.state.coin == coin + 3 * foes


def test_a_lone_hero_is_not_asked_whose_orders_to_change(world):
    stage = fighting(world, "duel")
    stage.answer("orders")
    assert "withdraw" in stage.offered


def test_a_thief_who_gets_away_is_not_called_a_victory(world):
    told = fight_out(fighting(world, "thief"), 4)
    assert "Snatched!" in told
    assert world.phrases["fight-deserted"].lines[0] in told
    assert world.phrases["fight-won"].lines[0] not in told


def test_defeat_goes_somewhere_and_kills_nobody(world):
    stage = fighting(world, "brawl")
    assert "You sprawl." in fight_out(stage, 1)
    assert stage.game.able() == [stage.hero]


def test_a_deadly_fight_warns_first_and_kills_on_defeat(world):
    assert "death" in Stage(world).prompt.find("duel").facts.brings
    stage = fighting(world, "duel", heroes=2)
    assert "death" in stage.prompt.find("fight").facts.risks
    fight_out(stage, 1)
    assert len(stage.state.departed) == 1


def test_yielding_in_a_deadly_fight_kills_nobody(world):
    stage = fighting(world, "duel")
    stage.answer("fight", 1, "yield")
    assert stage.state.fight is None
    assert not stage.state.departed


def test_parley_can_be_tried_once(world):
    assert "You chat." in fighting(world, "brawl").answer("parley", 6)
    stage = fighting(world, "brawl")
    stage.answer("parley", 1)
    while stage.prompt.kind == "dice":
        stage.answer(4)
    assert "flee" in stage.offered
    assert "parley" not in stage.offered


def test_a_failed_flight_takes_blows_and_still_gets_away(world):
    stage = fighting(world, "brawl")
    told = stage.answer("flee", 1)
    while stage.state.fight:
        told += stage.answer(1)
    assert "You pant." in told
    assert stage.game.engine.vigour(stage.hero) < 1


def test_timid_foes_run_when_one_of_them_falls(world):
    stage = fighting(world, "mice", heroes=3)
    fight = stage.state.fight
    fight.foes[0].sheet.health = 1
    stage.answer("fight", 6)
    fight_out(stage, 3)
    assert [foe.fate for foe in fight.foes].count("fled") >= 1


def test_a_trick_is_announced_and_then_comes_off(world):
    stage = Stage(world)
    coin = stage.state.coin
    assert "eyes your purse" in stage.answer("thief")
    assert "Snatched!" in fight_out(stage, 3)
    assert stage.state.coin == coin - 2


def test_a_guard_meets_the_blows_meant_for_another(world):
    stage = fighting(world, "duel", heroes=2)
    ward, guard = stage.state.heroes
    stage.answer("orders", f"hero-{guard.id}", f"guard-{ward.id}", "fight")
    while stage.prompt.kind == "dice":
        stage.answer(1)
    vigour = stage.game.engine.vigour
    assert vigour(ward) == 1 > vigour(guard)


def test_a_fight_that_nobody_can_win_ends_at_no_cost(world):
    stage = fighting(world, "brawl")
    stage.hero.skills, stage.hero.weapon = {}, None  # a novice, for whom a 3 is always a standoff
    supplies, told = stage.state.supplies, ""
    for _ in range(200):
        if stage.state.fight:
            told += stage.answer(3 if stage.prompt.kind == "dice" else "fight")
    assert "You pant." in told
    assert (stage.state.supplies, stage.game.engine.vigour(stage.hero)) == (supplies, 1)
