"""What the schema allows and the built-in world never does: none of it may break a campaign."""

from typing import get_args

import pytest
from msgspec import structs

from game.bots.policies import careful_pick, play_out, random_pick
from game.model.state import Settings
from game.packs.schema.effects import Effect
from game.packs.schema.fight_effects import FightEffect
from game.procedures.machine import Machine
from tests.procedures.stage import Stage, world_with

THINGS = """
recruits:
  - {id: test-stray, name: Stray, heritage: clurian}
endings:
  - {id: test-end, title: The End, won: false, text: That is that.}
"""

PACK = (
    THINGS
    + """
foes:
  - {id: test-rat, name: rat, text: Eek., threat: 1, morale: mindless}
  - {id: test-cat, name: cat, text: Hiss., threat: 1, morale: mindless}
quests:
  - id: test-debt
    title: Debt
    summary: Owed.
    stages: [{scene: test-debt-paid, site: coal-hole, lead: Pay.}]
    deadline: {days: 1, fight: {foes: [test-rat], range: close, won: {effects: [{flag: rat}]}}}
  - id: test-dues
    title: Dues
    summary: Owed.
    stages: [{scene: test-dues-paid, site: coal-hole, lead: Pay.}]
    deadline: {days: 1, fight: {foes: [test-cat], range: close, won: {effects: [{flag: cat}]}}}
scenes:
  - {id: test-debt-paid, kind: quest, text: Paid., effects: [{complete: test-debt}]}
  - {id: test-dues-paid, kind: quest, text: Paid., effects: [{complete: test-dues}]}
  - id: start
    text: Waiting.
    choices:
      - {id: owe, label: Owe, effects: [{start: test-debt}, {start: test-dues}, {days: 1}]}
      - id: both
        label: Both
        also:
          - fight: {foes: [test-rat], range: close, won: {effects: [{flag: rat}]}}
          - fight: {foes: [test-cat], range: close, won: {effects: [{flag: cat}]}}
      - {id: swap, label: Swap, effects: [{kill: hero}, {recruit: test-stray}]}
      - {id: fall, label: Fall, goto: test-fallen}
      - id: glory
        label: Glory
        check: {skill: athletics}
        success: {text: Good.}
        failure: {text: Bad.}
        triumph: {effects: [{kill: hero}]}
      - id: nearly
        label: Nearly
        check: {skill: athletics}
        success: {text: Good.}
        failure: {text: Bad.}
        partial: {effects: [{kill: hero}]}
      - {id: run, label: Run, fight: {foes: [test-rat], fled: {goto: test-fallen}}}
      - {id: win, label: Win, fight: {foes: [test-rat]}, goto: test-fallen}
  - id: test-fallen
    text: "{hero} falls."
    effects: [{kill: hero}]
    choices:
      - {id: weep, label: "{hero} weeps"}
      - {id: shrug, label: "{hero} shrugs"}
"""
)


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return world_with(tmp_path_factory.mktemp("pack"), PACK)


@pytest.mark.parametrize("choice", ["owe", "both"])
def test_fights_that_fall_due_together_are_each_fought_and_followed_up(world, choice):
    stage = Stage(world)
    stage.answer(choice)
    while not stage.state.tally.get("fights") or stage.state.fight:
        if stage.prompt.kind == "dice":
            stage.answer(6)
        else:
            stage.answer("fight" if stage.state.fight else careful_pick(stage.machine).id)
    assert {"rat", "cat"} <= stage.state.flags.keys()


def test_a_recruit_who_takes_a_dead_heros_place_does_not_make_a_seventh(world):
    stage = Stage(world, heroes=6, players=list("ABCDEF"))
    stage.machine.set_own_dice(False)
    stage.answer("swap")
    assert sorted(hero.seat for hero in stage.state.heroes) == list(range(6))


def test_the_living_carry_on_a_scene_that_has_killed_its_hero(world):
    stage = Stage(world, heroes=2)
    stage.answer("fall")
    (living,) = stage.state.heroes
    assert str(stage.prompt.find("weep").label) == f"{living.name} weeps"


@pytest.mark.parametrize("choice", ["glory", "nearly", "run", "win", "fall"])
def test_every_way_to_a_death_is_marked(world, choice):
    facts = Stage(world).prompt.find(choice).facts
    assert "death" in (*facts.brings, *facts.risks)


VALUES = {
    **dict.fromkeys(["coin", "supplies", "grit", "haste", "rival", "rout"], -3),
    **dict.fromkeys(["days", "doom", "lose-gear", "rumour", "survey", "foresee", "push"], 2),
    **dict.fromkeys(["harm", "harm-all", "strike", "strike-all"], "grave"),
    **dict.fromkeys(["heal", "heal-all", "mend"], "full"),
    **dict.fromkeys(["cure", "advance", "ward", "hold", "leave"], "band"),
    **dict.fromkeys(["condition", "condition-all"], "shaken"),
    **dict.fromkeys(["flag", "unflag", "deed"], "done"),
    **dict.fromkeys(["item", "lose-item"], "test-charm"),
    **dict.fromkeys(["reveal", "move"], "coal-hole"),
    **dict.fromkeys(["start", "complete", "fail"], "test-errand"),
    **dict.fromkeys(["stun", "expose"], "all"),
    "clock": "{ticks: 1}",
    "later": "{start: 1}",
    "standing": "{clurian: 1}",
    "kill": "hero",
    "teach": "athletics",
    "overcome": "coward",
    "recruit": "test-stray",
    "loot": "rare",
    "vehicle": "test-cart",
    "own-vehicle": "internal",
    "stage": "test-errand-run",
    "ending": "test-end",
    "summon": "test-imp-coin",
}
TAGS = [effect.__struct_config__.tag for effect in get_args(Effect)]
TRICKS = [tag for tag in TAGS if tag != "kill"]  # which the loader refuses in a trick
PEACEFUL = TAGS[: -len(get_args(FightEffect))]


@pytest.fixture(scope="module")
def bazaar(tmp_path_factory, content):
    """For each effect, a foe with it for a trick, and a gift of each use."""
    foes, gifts, scenes = [], [], []
    for tag in TAGS:
        value = next(iter(content.vehicles)) if tag == "vehicle" else VALUES[tag]
        does = f"text: Lo., effects: [{{{tag}: {value}}}]"
        if tag in TRICKS:
            foes.append(
                f"{{id: test-imp-{tag}, name: imp, text: Imp., threat: 1, morale: mindless,"
                f" trick: {{intent: grins, first: 1, every: 1, {does}}}}}"
            )
            fight = f"{{foes: [test-imp-{tag}, test-imp-{tag}, test-imp-{tag}], range: extreme}}"
            scenes.append(f"{{id: test-trick-{tag}, text: Imps., fight: {fight}}}")
        for use in ("fight", "road", "rescue") if tag in PEACEFUL else ("fight",):
            power = f"{{use: {use}, {does}}}"
            gifts.append(f"{{id: test-{use}-{tag}, name: Knack, text: Hm., power: {power}}}")
    scenes.append("{id: test-errand-run, kind: quest, text: Run.}")
    scenes.append("{id: start, text: Go., choices: [{id: a, label: A}, {id: b, label: B}]}")
    rest = """
items: [{id: test-charm, name: charm, text: Small.}]
quests:
  - id: test-errand
    title: Errand
    summary: Go.
    stages: [{scene: test-errand-run, site: coal-hole, lead: Go.}]
"""
    lists = {"foes": foes, "gifts": gifts, "scenes": scenes}
    written = "".join(f"{name}: [{', '.join(records)}]\n" for name, records in lists.items())
    folder = tmp_path_factory.mktemp("pack")
    bare = world_with(folder, THINGS + rest + written)
    return structs.replace(bare, scenes={**content.scenes, **bare.scenes}, flaws=content.flaws)


def eager(machine):
    """Uses a gift whenever it can."""
    for option in machine.prompt.open_options:
        if option.verb in ("power", "powers", "rescue"):
            return option
    return random_pick(machine)


def assert_plays_on(machine, bot):
    for _ in range(40):
        if machine.state.ending:
            return
        assert machine.state.heroes
        machine.pick(bot(machine))


@pytest.mark.parametrize("heroes", [1, 3])
def test_every_effect_works_as_a_trick(bazaar, heroes):
    for tag in TRICKS:
        settings = Settings(1, heroes=heroes, quick=True, scene=f"test-trick-{tag}")
        assert_plays_on(Machine.start(bazaar, settings, saving=False), careful_pick)


@pytest.mark.parametrize("heroes", [1, 3])
@pytest.mark.parametrize("use", ["fight", "road", "rescue"])
def test_every_effect_works_as_a_gift(bazaar, use, heroes):
    for tag in TAGS if use == "fight" else PEACEFUL:
        scene = "test-trick-coin" if use == "fight" else "start"
        settings = Settings(1, heroes=heroes, quick=True, scene=scene)
        machine = Machine.start(bazaar, settings, saving=False)
        for hero in machine.state.heroes:
            hero.gifts = {f"test-{use}-{tag}": 0}
        assert_plays_on(machine, eager)


@pytest.mark.parametrize("lack", ["flaws", "weather", "heritages", "main quests"])
@pytest.mark.parametrize("quick", [True, False])
def test_a_sparse_world_plays_to_an_ending(content, lack, quick):
    if lack == "main quests":
        left = {"quests": {id: it for id, it in content.quests.items() if it.kind != "main"}}
    elif lack == "heritages":
        left = {lack: dict.fromkeys(content.heritages, content.heritages["clurian"])}
    else:
        left = {lack: {}}
    world = structs.replace(content, **left)
    machine = Machine.start(world, Settings(1, length="short", heroes=6, quick=quick), False)
    play_out(machine, random_pick)
    assert machine.state.ending
