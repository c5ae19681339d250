"""What must hold under every engine."""

from itertools import pairwise
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from game.dice.odds import distribution
from game.engines.registry import engine_ids
from game.engines.requests import Task
from game.model.ladders import DIFFICULTIES, LEVELS, Care, Standing
from tests.engines.bench import GUN, SWORD, Bench

ENGINES = ["d6", "microlight", "buckets", "delvers", "delvers-bands", "delvers-2d6", "percentile"]


@pytest.fixture(params=ENGINES)
def bench(content, request):
    return Bench(content, request.param)


def test_this_suite_covers_every_engine(content):
    assert sorted(engine_ids(content)) == sorted(ENGINES)


def test_odds_sum_to_one(bench):
    engine = bench.engine
    for test in (
        engine.check(bench.hero, bench.task),
        engine.attack_test(bench.attack()),
        engine.attack_test(bench.attack(GUN, 3)),
        engine.foe_test(bench.foe, 1),
    ):
        assert sum(distribution(test.rule, *test.args).values()) == 1


@pytest.mark.parametrize("edges", [(), (("hindered", -3),)])
def test_harder_is_never_easier_and_better_skill_is_never_worse(bench, content, edges):
    for hero in bench.heroes:
        for skill in map(content.skills.get, hero.skills):
            grid = [
                [
                    bench.engine.check(hero, Task(skill, level, rung, edges)).odds.rough
                    for rung in DIFFICULTIES
                ]
                for level in LEVELS
            ]
            assert all(row == sorted(row, reverse=True) for row in grid)
            assert all(list(column) == sorted(column) for column in zip(*grid, strict=True))
            assert grid[-1][0] > grid[0][-1]


@pytest.mark.parametrize("engine", [id for id in ENGINES if id != "microlight"])
def test_every_skill_level_changes_the_roll(content, engine):
    bench = Bench(content, engine)  # microlight has six broad skills in place of levels
    for hero in bench.heroes:
        tests = [bench.engine.check(hero, replace(bench.task, level=level)) for level in LEVELS]
        assert all(a.args != b.args for a, b in pairwise(tests))


@pytest.mark.parametrize("care", get_args(Care))
def test_enough_harm_puts_a_hero_out_and_any_care_gets_them_up(bench, care):
    engine = bench.engine
    for hero in bench.heroes:
        assert (engine.standing(hero), engine.vigour(hero)) == (Standing.FINE, 1)
        for _ in range(20):
            bench.run(engine.harm(bench.table, hero, "light"))
        assert (engine.standing(hero), engine.vigour(hero)) == (Standing.OUT, 0)
        engine.heal(hero, care)
        assert engine.standing(hero) != Standing.OUT and engine.vigour(hero) > 0
        assert care != "full" or engine.vigour(hero) == 1


@pytest.mark.parametrize("threat", [1, 2, 3])
@pytest.mark.parametrize("engine", ENGINES)
def test_every_fight_can_end_under_every_option(content, engine, threat):
    settings = Bench(content, engine).engine.options
    for options in [{}, *[{it.id: value} for it in settings for value in list(it.choices)[1:]]]:
        bench = Bench(content, engine, threat, options)
        bench.engine.begin_fight(bench.table, [bench.hero], [bench.foe])
        for count in range(200):
            bench.round([bench.attack(GUN if count % 2 else SWORD)], [bench.blow()])
            if Standing.OUT in map(bench.engine.standing, (bench.hero, bench.foe)):
                break
        else:
            pytest.fail(f"no end with {options}")


def test_sheets_survive_a_save(bench):
    bench.round([bench.attack()], [bench.blow()])
    for fighter in (*bench.heroes, bench.foe):
        saved = msgspec.json.decode(msgspec.json.encode(fighter.sheet))
        assert bench.engine.restore(saved, fighter is bench.foe) == fighter.sheet


def test_every_offered_advance_changes_the_sheet(bench):
    engine = bench.engine
    for hero in bench.heroes:
        assert engine.advances(hero)
        for _ in range(8):
            saved, rows = msgspec.to_builtins(hero.sheet), engine.rows(hero)
            for offer in engine.advances(hero):
                hero.sheet = engine.restore(saved, False)
                engine.advance(hero, offer.id)
                assert engine.rows(hero) != rows, offer.id
            hero.level += 1


def test_a_lone_hero_lasts_longer(bench):
    def blows_borne(alone):
        hero = replace(bench.hero, alone=alone, sheet=None)
        bench.table.stream.position = 1
        bench.run(bench.engine.create(bench.table, hero, guided=False))
        for count in range(100):
            if bench.engine.standing(hero) == Standing.OUT:
                return count
            bench.run(bench.engine.harm(bench.table, hero, "graze"))
        pytest.fail("never out")

    assert blows_borne(True) > blows_borne(False)
