"""Towns and markets, delves, hunger, gifts, and players who come and go."""

import pytest

from game.engines.registry import engine_ids
from game.model.steps import Camp, DelveDeeper, Market, Town
from game.procedures import camp, charts, delves, powers, wounds
from tests.procedures.stage import Stage, world_with

PACK = """
foes:
  - {id: test-rat, name: rat, text: Eek., threat: 1, morale: mindless}
gifts:
  - id: test-manna
    name: Manna
    text: Bread.
    power: {use: road, text: It falls., effects: [{supplies: 1}], recharge: 3, cost: {coin: 2}}
  - id: test-pyre
    name: Pyre
    text: Hot.
    power: {use: road, text: It burns., effects: [{kill: hero}]}
scenes:
  - id: start
    text: Waiting.
    choices: [{id: begin, label: Begin}, {id: dawdle, label: Dawdle}]
  - id: test-room
    kind: delve
    text: A room.
    choices:
      - {id: walk, label: Walk on}
      - {id: poke, label: Poke, fight: {foes: [test-rat]}}
      - {id: slide, label: Slide, effects: [{move: coal-hole}]}
"""


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    content = world_with(tmp_path_factory.mktemp("pack"), PACK)
    for id in [id for id, it in content.scenes.items() if it.kind == "delve" and id != "test-room"]:
        del content.scenes[id]
    return content


def at_a(kind, world, **settings):
    """A band that will find itself at a site of this kind, once it answers `begin`."""
    stage = Stage(world, **settings)
    site = stage.game.world.sites_by_kind[kind][0]
    charts.put_band(stage.game, stage.state.sites[site.id])
    stage.state.visited[site.id] = stage.state.day
    return stage


def test_nothing_sells_for_more_than_its_lowest_price_under_any_engine(world):
    for engine in engine_ids(world):
        stage = at_a("town", world, engine=engine)
        state, town = stage.state, stage.game.town
        state.standing[town.people], state.bargain = 3, -30
        state.spent[f"haggled/{town.id}"] = state.day
        state.coin, state.pack = 10_000, list(world.items)
        stage.game.then(Market())
        stage.answer("begin")
        coin = {option.id: option.facts.coin for option in stage.prompt.open_options}
        wares = [id.removeprefix("buy-") for id in coin if id.startswith("buy-")]
        assert wares
        for item in wares:
            assert coin[f"buy-{item}"] >= -coin.get(f"sell-{item}", 0), (engine, item)


def test_a_band_haggles_once_a_visit(world):
    stage = at_a("town", world)
    stage.game.then(Market())
    stage.answer("begin", "haggle", 1)
    assert "haggle" not in stage.offered


def test_a_town_charges_what_it_shows_and_hires_out_one_hero(world):
    stage = at_a("town", world)
    state = stage.state
    state.coin, state.supplies, stage.hero.sheet.health = 200, 0, 1
    stage.game.then(Town())
    stage.answer("begin")
    for service in ("provision", "healer", "hire"):
        coin, price = state.coin, stage.prompt.find(service).facts.coin
        stage.answer(service)
        assert state.coin == coin - price < coin
        assert service not in stage.offered
    assert (state.supplies, len(state.heroes)) == (world.rules.most_supplies, 2)
    assert not stage.game.hurt()


def delving(world):
    """At the second room, with the first room's haul."""
    stage = at_a("delve", world)
    delves.enter(stage.game, stage.game.site)
    stage.answer("begin", "walk", "deeper")
    assert stage.state.agenda[-1] == DelveDeeper()
    return stage, stage.state.coin, stage.state.delve.haul


def test_a_delve_pays_its_haul_on_leaving_and_is_then_closed(world):
    stage, coin, _ = delving(world)
    stage.answer("walk")
    haul = stage.state.delve.haul
    stage.answer("leave")
    assert stage.state.coin == coin + haul > coin
    assert "enter" not in stage.offered


def test_the_last_chamber_holds_a_prize_and_an_advance(world):
    stage, _, _ = delving(world)
    stage.answer(*["walk", "deeper"] * (world.rules.delve_rooms - 1))
    assert {"item-gained", "advance-earned"} <= stage.phrases("walk")


def test_a_band_that_runs_drops_its_haul(world):
    stage, coin, _ = delving(world)
    stage.answer("poke", "flee", 6)
    assert (stage.state.delve, stage.state.coin) == (None, coin)


def test_a_band_that_a_scene_carries_out_of_a_delve_keeps_its_haul(world):
    stage, coin, haul = delving(world)
    stage.answer("slide")
    assert stage.state.delve is None
    assert stage.state.coin > coin + haul


def nights(stage, count):
    stage.machine.set_own_dice(False)
    stage.hero.skills.pop("medicine", None)
    healths = []
    for _ in range(count):
        assert not list(camp.camp(stage.game, Camp()))
        healths.append(stage.hero.sheet.health)
    return healths


def test_hunger_stops_healing_and_wounds_from_the_third_day(world):
    stage = Stage(world)
    stage.state.supplies, stage.hero.sheet.health = 0, 6
    graze = stage.game.engine.numbers.harms["graze"]
    assert nights(stage, 4) == [6, 6, 6 - graze, 6 - 2 * graze]


def test_a_band_that_eats_nothing_is_never_hungry(world):
    stage = Stage(world, heritages=["automaton"])
    stage.state.supplies, stage.state.hunger = 0, 2  # as its last eater left it
    nights(stage, 1)
    assert stage.state.hunger == 0


def test_a_starving_band_that_collapses_still_gets_its_turn(world):
    for engine in engine_ids(world):
        stage = Stage(world, engine=engine)
        stage.machine.set_own_dice(False)
        stage.state.supplies, stage.state.hunger = 0, 5
        while not stage.state.days_to_lose:
            list(wounds.harm(stage.game, [stage.hero], "light"))
        stage.state.agenda.pop(-2)  # the first day's plan
        stage.answer("begin")
        assert stage.state.day <= 5, engine


def test_rest_lifts_ailments_once_there_is_food_again(world):
    stage = Stage(world)
    stage.state.hunger, stage.hero.conditions = 2, {"shaken": 99}
    for stage.state.supplies, left in ((0, ["shaken"]), (1, [])):
        list(camp.rest(stage.game))
        assert list(stage.hero.conditions) == left


def test_a_gift_takes_its_price_and_no_time_and_must_recharge(world):
    stage = Stage(world)
    state = stage.state
    stage.hero.gifts, state.pack, state.coin, state.supplies = {"test-manna": 0}, [], 4, 5
    stage.answer("begin", "use", "test-manna-1")
    assert (state.day, state.coin, state.supplies) == (1, 2, 6)
    for state.day, state.coin, usable in ((3, 2, False), (4, 2, True), (4, 1, False)):
        assert bool(powers.ready(stage.game, "road", state.heroes)) == usable


def test_a_gift_that_kills_says_so(world):
    stage = Stage(world)
    stage.hero.gifts = {"test-pyre": 0}
    stage.answer("begin", "use")
    assert "death" in stage.prompt.find("test-pyre-1").facts.brings


def test_a_player_joins_takes_a_hero_leaves_and_comes_back(world):
    stage = Stage(world, heroes=2, players=["Ann"])
    state = stage.state
    stage.answer("begin", "arrange", "join", "Bo", "take-2")
    assert [state.seats[hero.seat].name for hero in state.heroes] == ["Ann", "Bo"]
    stage.answer("arrange", "leave-1", "arrange")
    assert "leave-2" not in stage.offered  # somebody must stay
    stage.answer("equip-1")
    assert stage.machine.seat == 1
    stage.answer("back", "arrange")
    assert "recap-state" in stage.phrases("return-1")
    stage.answer("arrange", "equip-1")
    assert stage.machine.seat == 0
