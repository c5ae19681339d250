import pytest

from game.dice.stream import Stream
from game.engines.registry import engine_ids
from game.engines.vehicles import hit_tables
from game.model.band import Vehicle
from game.model.rolls import Test
from game.packs.schema.things import Weapon
from game.procedures import tasks, vehicles
from game.procedures.routes import Going
from game.procedures.vehicles import combat, hits, repairs
from tests.procedures.stage import Stage, world_with

PACK = """
vehicles:
  - {id: test-cart, name: cart, text: A cart., sort: skiff, price: 40, gun: {reach: long}}
  - id: test-ship
    name: ship
    text: A ship.
    sort: sky-ship
    hull: medium
    pressurised: true
    price: 80
    gun: {reach: long, calibre: support, explosive: true}
foes:
  - {id: test-pirate, name: pirate, text: Arr., threat: 1, parley: average, weapon: {reach: long}}
scenes:
  - id: start
    text: Engines.
    choices:
      - {id: cart, label: Cart, fight: {foes: [test-pirate, test-pirate], vehicle: test-cart}}
      - {id: ship, label: Ship, fight: {foes: [test-pirate, test-pirate], vehicle: test-ship}}
"""


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return world_with(tmp_path_factory.mktemp("pack"), PACK)


class Loaded(Stream):
    def __init__(self, *faces):
        super().__init__(1)
        self.left = list(faces)

    def faces(self, pool):
        return [self.left.pop(0) if self.left else 6 for _ in range(pool.count)]


def aboard(world, kind="test-ship", **settings):
    stage = Stage(world, **{"heroes": 2, "heritages": ["tellurian"] * 2} | settings)
    stage.machine.set_own_dice(False)
    stage.state.vehicle = Vehicle(kind) if kind else None
    stage.state.pack.clear()
    return stage


def hit(game, table, roll, explosive=False):
    game.stream = Loaded(roll // 2, roll - roll // 2)
    weapon = Weapon("heavy", explosive=explosive)
    test = Test(hit_tables, (table,))
    assert not list(hits.strike(game, hits.own(game), test, weapon))


def abilities(game):
    owned, kind = game.state.vehicle, game.content.vehicles["test-ship"]
    return {
        "moves": vehicles.moves(owned),
        "gun": vehicles.gun_of(kind, owned),
        "air": vehicles.sealed(kind, owned),
        "aim": vehicles.aim_lost(owned),
        "pace": Going(game).effort,
        "supplies": game.state.supplies,
        "hurt": len(game.hurt()),
        "leak": owned.fuel_turns,
    }


@pytest.mark.parametrize(
    ("table", "roll", "changed"),
    [
        ("external", 3, "aim"),
        ("external", 4, "moves pace"),
        ("external", 5, "gun"),
        ("external", 6, "pace"),
        ("external", 7, "air"),
        ("external", 12, ""),
        ("internal", 3, "moves gun air pace"),
        ("internal", 5, "air aim"),
        ("internal", 6, "air supplies"),
        ("internal", 7, "air hurt"),
        ("internal", 8, "air leak"),
        ("internal", 10, "air aim pace"),
        ("internal", 11, "air hurt"),
        ("internal", 12, "air"),
    ],
)
def test_each_result_has_its_effect(world, table, roll, changed):
    game = aboard(world, engine="microlight").game
    before = abilities(game)
    hit(game, table, roll)
    assert [key for key, now in abilities(game).items() if now != before[key]] == changed.split()


def test_destruction_hurts_everyone(world):
    game = aboard(world).game
    hit(game, "internal", 2)
    assert (game.state.vehicle, len(game.hurt())) == (None, 2)


def test_a_leak_stops_the_vehicle_and_only_explosives_light_it(world):
    game = aboard(world, "test-cart").game
    hit(game, "internal", 8)
    hit(game, "internal", 8)
    assert game.state.vehicle.damage == ["fuel"]
    for _ in range(6):
        assert vehicles.running(game)
        list(hits.pass_turn(game, hits.own(game)))
    assert not vehicles.running(game)
    hit(game, "internal", 8, explosive=True)
    assert game.state.vehicle.damage == ["fuel", "fire"]


def test_camp_mends_the_most_pressing_faults(world):
    game = aboard(world).game
    game.state.vehicle = Vehicle("test-ship", ["lights", "fuel", "drive"], 0)
    game.stream = Loaded()
    list(repairs.at_camp(game))
    assert game.state.vehicle == Vehicle("test-ship", ["lights"])


@pytest.mark.parametrize("ours", [None, "test-cart", "test-ship"])
@pytest.mark.parametrize("theirs", ["cart", "ship"])
def test_every_vehicle_fight_ends_under_every_engine(world, ours, theirs):
    for engine in engine_ids(world):
        for seed in range(6):
            stage, picks = aboard(world, ours, engine=engine, seed=seed), Stream.keyed(seed)
            told = stage.answer(theirs)
            for _ in range(80):
                if not (stage.state.fight and stage.state.fight.enemy):
                    break
                options = [option for option in stage.prompt.open_options if not option.minor]
                told += " ".join(str(option.facts.about) for option in options)
                told += stage.answer(picks.pick(options).id)
            else:
                pytest.fail(f"{engine}, seed {seed}")
            assert "{" not in told


def on_foot_against_a_cart(world, **settings):
    """The heroes are poor shots, with no armour and no Heroism."""
    stage = aboard(world, None, **settings)
    for hero in stage.state.heroes:
        hero.skills["shooting"] = "feeble"
    stage.answer("cart")
    for hero in stage.state.heroes:
        hero.armour, hero.grit = None, 0
    return stage


def test_a_shot_at_a_hero_on_foot_adds_its_effect(world):
    losses = []
    for face in (5, 6):
        stage = on_foot_against_a_cart(world, engine="microlight", heroes=1, heritages=["clurian"])
        stage.hero.sheet.stats["END"] = 99
        stage.game.stream = Loaded(6, face)
        assert not list(combat.return_fire(stage.game, stage.state.fight))
        losses.append(99 - stage.hero.sheet.stats["END"])
    assert losses[1] == losses[0] + 1


def test_missing_a_vehicle_and_being_shot_from_it_earn_heroism(world):
    stage = on_foot_against_a_cart(world, engine="delvers")
    stage.game.stream = Loaded(*[1] * 8)
    stage.answer("fire")
    assert [hero.grit for hero in stage.state.heroes] == [1, 1]
    for hero in stage.state.heroes:
        hero.sheet.heroism = "save"
    stage.game.stream = Loaded()
    assert not list(combat.return_fire(stage.game, stage.state.fight))
    assert sum(hero.grit for hero in stage.state.heroes) > 2


def test_the_plan_of_a_vehicle_fight_passes_round_the_table(world):
    stage = on_foot_against_a_cart(world, engine="delvers", players=["Ana", "Ben"])
    stage.game.stream = Loaded(*[1] * 8)
    lead = stage.state.lead
    stage.answer("fire")
    assert stage.state.fight.enemy and stage.state.lead != lead


@pytest.mark.parametrize(
    ("kind", "pilot", "gunner"),
    [("test-cart", "DEX Technical", "DEX Technical"), ("test-ship", "DEX Space", "MIND Space")],
)
def test_microlight_tells_driving_from_piloting(world, kind, pilot, gunner):
    stage = aboard(world, kind, engine="microlight")
    game = stage.game
    for skill, pairing in ((game.roles.pilot, pilot), (game.roles.gunner, gunner)):
        terms = tasks.test_for(game, stage.hero, skill, "average").terms
        assert [name for name, _ in terms[:2]] == pairing.split()


def test_the_opening_shot_at_foes_on_foot_adds_its_effect(world):
    wounds = []
    for faces in ((5, 5), (6, 6)):
        stage = aboard(world, "test-cart", engine="microlight")
        stage.answer("cart")
        game, fight = stage.game, stage.state.fight
        fight.enemy, game.site_at = None, {}
        game.stream = Loaded(*faces, 1, 1)
        sheet = fight.foes[0].sheet
        sheet.stats["END"] = 99
        list(combat.opening_shot(game, fight, 1))
        wounds.append(99 - sheet.stats["END"])
    assert wounds[1] == wounds[0] + 2
