"""Packs that pass `check` can be played."""

import random

import pytest

from game.cli import main
from game.engines.registry import engine_ids, load_world
from game.model.errors import UserError
from game.model.state import Settings
from game.procedures.machine import Machine
from tests.packs.writing import yaml_blocks

NEW_WORLD = """
house: {id: rules, extend: true, roles: {map: moon}}
maps:
  - id: moon
    name: Moon
    start: moon-base
    heart: moon-base
    port: moon-base
    terrain: |
      . . . .
      . . . .

      . . . .
      . . . .
sites:
  - {id: moon-base, name: Base, kind: town, hex: 0101, map: moon}
  - {id: moon-pit, name: Pit, kind: delve, hex: 0302, map: moon}
"""


@pytest.fixture(scope="module")
def moths(tmp_path_factory):
    """The world with the tutorial's pack, made as its page says."""
    folder = tmp_path_factory.mktemp("packs") / "moths"
    assert main(["pack", "new", str(folder)]) == 0
    for number, block in enumerate(yaml_blocks("packs.md")):
        (folder / f"{number}.yaml").write_text(block, "utf-8")
    return load_world([folder])


def open_options(machine):
    return [option for option in machine.prompt.options if not option.closed]


def test_the_tutorials_heritage_finishes_its_quest_under_every_engine(moths):
    for engine in engine_ids(moths):
        machine = Machine.start(moths, quick(engine, heritages=["mothkin"], scene="lamp-nursery"))
        assert machine.state.heroes[0].heritage == "mothkin"
        picked = []
        for _ in range(40):
            if machine.state.quests["the-stolen-lamp"].status == "done":
                break
            options = open_options(machine)
            wanted = [o for o in options if o.id in ("sing", "fly") or "dabbery-mill" in o.id]
            picked.append((wanted or options)[0])
            machine.pick(picked[-1])
        assert machine.state.quests["the-stolen-lamp"].status == "done", engine
        assert {"sing", "fly"} <= {option.id for option in picked}
        assert "lamp-home" in machine.state.played


def test_the_new_packs_encounter_plays(moths):
    machine = Machine.start(moths, quick("d6", scene="moths-echo-seller"))
    machine.answer("buy")
    assert "moths-bottled-shout" in str(machine.state)


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_new_map_plays_to_an_ending(tmp_path, seed):
    (tmp_path / "moon.yaml").write_text(NEW_WORLD)
    machine = Machine.start(load_world([tmp_path]), quick("d6", seed), saving=False)
    chance = random.Random(seed)
    assert set(machine.state.sites) == {"moon-base", "moon-pit"}
    for _ in range(5000):
        if machine.prompt is None:
            break
        if machine.prompt.kind == "choice":
            machine.pick(chance.choice(open_options(machine)))
        else:
            machine.answer("")
    assert machine.state.ending


@pytest.mark.parametrize("table", ["twist", "twist-place", "no-but"])
def test_a_pack_cannot_take_away_a_table_that_the_oracle_rolls_on(tmp_path, table):
    (tmp_path / "pack.yaml").write_text(f"tables: [{{id: {table}, remove: true}}]")
    with pytest.raises(UserError, match=f"needs '{table}'"):
        load_world([tmp_path])


def quick(engine, seed=1, **more):
    return Settings(engine=engine, seed=seed, quick=True, **more)
