import msgspec
import pytest

from game.dice.stream import Stream
from game.engines.microlight.sheet import FIELDS, Sheet
from game.engines.registry import make_engine
from game.engines.requests import Attack, Blow, Task
from game.model.band import Hero
from game.model.fight import Foe
from game.model.ladders import Standing
from game.model.table import Table
from game.model.wording import word_all
from game.packs.schema.people import Heritage
from game.packs.schema.things import Armour, FoeKind, Item, Weapon

SABRE = Weapon("common", skill="blades")
RAYGUN = Weapon("common", "long", "shooting", laser=True)
CARBINE = Weapon("common", "long", "shooting", automatic="clip")
MACHINE_GUN = Weapon("common", "long", "shooting", automatic="belt")


class Loaded(Stream):
    """Dice that fall as a test says."""

    def __init__(self, *faces):
        self.left = list(faces)

    def faces(self, pool):
        return [self.left.pop(0) for _ in range(pool.count)]


@pytest.fixture(scope="module")
def engine(content):
    items = [
        Item("flack", "flack", "", armour=Armour("medium")),
        Item("cloth", "cloth", "", armour=Armour("medium")),
        Item("vacc-suit", "vacc suit", "", armour=Armour("medium")),
        Item("reflec", "reflec", "", armour=Armour("heavy", lasers_only=True)),
        Item("subdermal-armour", "subdermal armour", "", armour=Armour(), implant=True),
        Item("augmented-stat", "augmented stat", "", implant=True),
        Item("augmented-skill", "augmented skill", "", implant=True),
        Item("raygun", "raygun", "", price=12, staple=True, weapon=RAYGUN),
    ]
    heritages = [
        Heritage("plain", "Plain", "Plains", "", "", {}),
        Heritage("burly", "Burly", "Burlies", "", "", {}, strong=("might",), weak=("wits",)),
    ]
    world = msgspec.structs.replace(
        content,
        items={item.id: item for item in items},
        heritages={heritage.id: heritage for heritage in heritages},
        foes={"thug": FoeKind("thug", "thug", "", 1, SABRE)},
    )
    return make_engine(world, "microlight")


def sheet(strength=7, dexterity=7, mind=7, end=7, **skills):
    stats = {"STR": strength, "DEX": dexterity, "MIND": mind, "END": end}
    return Sheet(stats, dict(stats), dict.fromkeys(FIELDS, 0) | skills)


def hero_with(*stats, **skills):
    return Hero(1, "Oona", "plain", sheet=sheet(*stats, **skills))


def thug(number=1, end=0):
    foe = Foe(number, "thug", f"thug {number}", sheet(end=end))
    foe.sheet.spill, foe.sheet.yields = "str", True
    return foe


def task(engine, skill, level="novice", **more):
    return Task(engine.content.skills[skill], level, **more)


def attack(engine, hero, foe, weapon, **more):
    return Attack(hero, foe, task(engine, weapon.skill), weapon, 0, **more)


def play(flow, *answers):
    """Run a flow, picking these ids and then first options. Gives its result and its prompts."""
    left, prompts = list(answers), []
    try:
        prompt = next(flow)
        while True:
            prompts.append(prompt)
            prompt = flow.send(prompt.find(left.pop(0)) if left else prompt.options[0])
    except StopIteration as finished:
        return finished.value, prompts


def fight(engine, faces, attacks=(), blows=(), answers=()):
    table = Table(Loaded(*faces))
    _, prompts = play(engine.fight_round(table, attacks, blows), *answers)
    assert not table.stream.left
    assert all("{" not in entry.text for entry in word_all(table.events, 1))
    return prompts


def dm(test):
    return sum(value for _, value in test.terms)


def test_guided_creation_follows_the_source(engine):
    hero = Hero(1, "Oona", "plain", seat=2)
    table = Table(Loaded(2, 3, 4, 4, 5, 6, 3, 3, 2, 3))
    answers = ("stats-5-11-8", "scouts", "sneaking", "reflec")
    coin, prompts = play(engine.create(table, hero, True), *answers)
    assert hero.sheet.stats == {"STR": 5, "DEX": 11, "MIND": 8, "END": 6}
    assert list(hero.sheet.skills.values()) == [1, 1, 1, 0, 1, 0]
    assert [len(prompt.options) for prompt in prompts[:2]] == [6, 10]
    assert {(prompt.topic, prompt.seat) for prompt in prompts} == {("creation", 2)}
    assert dm(engine.check(hero, task(engine, "sneaking"))) == 2 + 1 + 1
    # Of Cr5,000, Reflec leaves Cr500 under the cap: too little for the raygun.
    assert (hero.armour, hero.weapon, coin, len(prompts)) == ("reflec", None, 35, 4)
    assert not prompts[3].find("vacc-suit")


def test_unguided_creation_asks_nothing_and_buys_flack(engine):
    hero = Hero(1, "Oona", "burly")
    coin, prompts = play(engine.create(Table(Loaded(*[4] * 10), own_dice=True), hero, False))
    assert (prompts, hero.armour, coin) == ([], "flack", 79)
    assert hero.sheet.stats["STR"] > 8 == hero.sheet.stats["DEX"] > hero.sheet.stats["MIND"]


def test_own_dice_roll_the_stats(engine):
    prompt = next(engine.create(Table(Stream(1), own_dice=True), Hero(1, "Oona", "plain"), True))
    assert (prompt.kind, str(prompt.pool)) == ("dice", "2d6")


def test_attacks_roll_the_sources_pairings(engine):
    hero = hero_with(3, 9, 13, physical=10, technical=20, space=30)
    javelin = Weapon("common", "medium", "shooting", thrown=True)
    dms = [
        dm(engine.attack_test(attack(engine, hero, thug(), w))) for w in (SABRE, RAYGUN, javelin)
    ]
    assert dms == [-2 + 10, 1 + 10, -2 + 10]
    assert dm(engine.check(hero, task(engine, "gunnery"))) == 1 + 20
    assert dm(engine.check(hero, task(engine, "gunnery", aboard_ship=True))) == 3 + 30


def test_adept_counts_as_an_expertise_and_only_once(engine):
    hero = hero_with()
    levels = ("apprentice", "adept", "fantastic")
    assert [dm(engine.check(hero, task(engine, "lore", level))) for level in levels] == [0, 1, 1]
    hero.sheet.expertise.append("lore")
    assert [dm(engine.check(hero, task(engine, "lore", level))) for level in levels] == [1, 1, 1]


def test_mutual_kills_stand(engine):
    hero, foe = hero_with(7, 7, 7, 0), thug()
    swing = attack(engine, hero, foe, SABRE)
    fight(engine, [4, 4, 6, 6] * 2, [swing], [Blow(foe, hero, swing.task, SABRE, 0)])
    assert engine.standing(hero) == engine.standing(foe) == Standing.OUT


def test_damage_adds_effect(engine):
    foe = thug(end=20)
    fight(engine, [5, 6, 2, 3], [attack(engine, hero_with(), foe, SABRE)])
    assert foe.sheet.stats["END"] == 20 - (2 + 3 + 3)


@pytest.mark.parametrize(
    ("spill", "damage", "after"),
    [("str", 6, (4, 9)), ("dex", 6, (7, 6)), ("higher", 6, (7, 6)), ("str", 11, (7, 1))],
)
def test_wounds_spill_past_end_as_chosen(spill, damage, after):
    body = sheet(7, 9, 7, 3)
    body.spill = spill
    body.wound(damage)
    assert (body.stats["END"], body.stats["STR"], body.stats["DEX"]) == (0, *after)


def test_a_wounded_stat_lowers_its_dm(engine):
    hero = hero_with(7, 7, 7, 0)
    hero.sheet.wound(3)
    assert dm(engine.check(hero, task(engine, "blades"))) == -2


@pytest.mark.parametrize(
    ("armour", "implants", "weapon", "taken"),
    [
        ("flack", [], SABRE, 8),
        ("cloth", [], SABRE, 9),
        ("reflec", [], SABRE, 12),
        ("reflec", [], RAYGUN, 2),
        ("flack", ["subdermal-armour"], SABRE, 5),
    ],
)
def test_armour_is_as_printed(engine, armour, implants, weapon, taken):
    hero = hero_with(7, 7, 7, 20)
    hero.armour, hero.implants = armour, implants
    play(engine.hit_with(Table(Loaded(6, 6)), hero, weapon))
    assert hero.sheet.stats["END"] == 20 - taken


def test_a_wreck_deals_4d6(engine):
    hero = hero_with(7, 7, 7, 20)
    play(engine.wreck(Table(Loaded(1, 2, 3, 4)), hero))
    assert hero.sheet.stats["END"] == 10


def test_prices_round_up_to_whole_coin(engine):
    assert [engine.price(engine.content.items[i]) for i in ("flack", "cloth")] == [1, 3]


def test_the_player_pairs_a_burst_and_hits_walk_on(engine):
    first, second = thug(1), thug(2)
    burst = attack(engine, hero_with(), first, CARBINE, mode="autofire", others=[second])
    (prompt,) = fight(engine, [6, 2, 6, 2, 4, 4, 1, 2], [burst])
    assert [option.id for option in prompt.options] == ["hits-2", "hits-1"]
    assert (first.sheet.stats["STR"], second.sheet.stats["STR"]) == (0, 4)

    burst = attack(engine, hero_with(), second, CARBINE, mode="autofire")
    fight(engine, [6, 2, 6, 2, 1, 1], [burst], answers=["hits-1"])
    assert second.sheet.out  # by 2 + Effect 4


@pytest.mark.parametrize(("weapon", "bursts_a_load"), [(CARBINE, 2), (MACHINE_GUN, 10)])
def test_bursts_use_ammunition_until_a_town(engine, weapon, bursts_a_load):
    hero, feed = hero_with(), engine.numbers.automatics[weapon.automatic]
    for _ in range(bursts_a_load * feed.carried):
        (mode,) = engine.attack_modes(hero, weapon)
        assert not fight(
            engine, [1] * feed.auto, [attack(engine, hero, thug(), weapon, mode=mode.id)]
        )
    assert not engine.attack_modes(hero, weapon)
    engine.resupply(hero)
    assert engine.attack_modes(hero, weapon)


def test_each_augment_is_taken_once_where_its_host_says(engine):
    hero = hero_with()
    hero.implants = ["augmented-stat", "augmented-skill", "augmented-stat"]
    play(engine.settle_implants(Table(Stream(1)), hero), "mind", "social")
    assert play(engine.settle_implants(Table(Stream(1)), hero))[1] == []
    assert hero.sheet.stats == {"STR": 7, "DEX": 7, "MIND": 9, "END": 7}
    assert sum(hero.sheet.skills.values()) == hero.sheet.skills["social"] == 1
    # The edge that the item gives under other engines is not counted as well.
    assert dm(engine.check(hero, task(engine, "might", edges=[("augmented stat", 1)]))) == 0


def test_timing_is_one_die(engine):
    slow = [play(engine.overran(Table(Loaded(face)), hero_with(), None))[0] for face in (1, 6)]
    assert slow == [False, True]


def test_every_advance_changes_the_sheet_and_survives_a_save(engine):
    def practised():
        hero = hero_with()
        hero.practice = {"lore": 3}
        return hero

    for offer in engine.advances(practised()):
        hero = practised()
        engine.advance(hero, offer.id)
        assert engine.rows(hero) != engine.rows(practised())
        assert engine.restore(msgspec.to_builtins(hero.sheet), False) == hero.sheet


def test_a_wound_names_its_bearer_and_the_stat_it_leaves(engine):
    hero, table = hero_with(7, 7, 7, 2), Table(Loaded(6, 6))
    play(engine.hit_with(table, hero, SABRE))
    (entry,) = word_all(table.events, 1)
    assert entry.text.startswith("Oona takes 12") and "END 0, STR 0" in entry.text
