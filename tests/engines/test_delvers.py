import pytest
from msgspec.structs import replace

from game.dice.odds import distribution
from game.engines.delvers.rules import Versus, attempt, push
from game.model.ladders import Degree, Standing
from game.model.rolls import Roll, Test
from tests.engines.bench import SWORD, Bench


def steered(bench, total):
    """An attack that has `total` to spare, or is that far short, on a throw of 5 and 5."""
    (trial,) = bench.engine.attack_test(bench.attack()).args
    bench.hero.sheet.stats["Fisticuffs"] = (
        bench.hero.sheet.stats.get("Fisticuffs", 0)
        + total
        - (10 + trial.bonus - trial.target - trial.against)
    )
    return [bench.attack()]


def test_a_partial_does_half_damage(content):
    dealt = []
    for spare in (0, -5):
        bench = Bench(content, "delvers", threat=2)
        bench.round(steered(bench, spare), dice=[5, 5])
        dealt.append(bench.foe.sheet.damage)
    assert dealt[1] == dealt[0] // 2 > 0


@pytest.mark.parametrize(("answer", "fate"), [("kill", "slain"), ("maim", "maimed")])
def test_a_critical_kills_or_maims_outright(content, answer, fate):
    bench = Bench(content, "delvers", threat=3)
    bench.round(steered(bench, 10), dice=[5, 5], answers=[answer])
    assert (bench.foe.fate, bench.engine.standing(bench.foe)) == (fate, Standing.OUT)


def test_a_foe_maims(content):
    bench = Bench(content, "delvers", threat=3)
    bench.round(blows=[replace(bench.blow(), position=-9)], dice=[10, 10])
    assert bench.hero.sheet.maimed and bench.engine.standing(bench.hero) == Standing.OUT


@pytest.mark.parametrize(("threat", "spare", "earned"), [(2, -6, 2), (2, 0, 0), (3, 0, 3)])
def test_heroism_swings_with_threat(content, threat, spare, earned):
    bench = Bench(content, "delvers", threat)
    bench.hero.sheet.heroism = "save"
    bench.engine.begin_fight(bench.table, [bench.hero], [bench.foe])
    assert bench.hero.grit == threat
    bench.round(steered(bench, spare), dice=[5, 5])
    assert bench.hero.grit == threat + earned


@pytest.mark.parametrize(
    ("stance", "answers", "left", "hit"),
    [("spend", [], 2, True), ("ask", ["push-1"], 2, True), ("ask", ["keep"], 4, False)],
)
def test_a_stance_turns_a_miss_and_a_pushed_roll_earns_nothing(content, stance, answers, left, hit):
    bench = Bench(content, "delvers")
    bench.hero.sheet.heroism, bench.hero.grit = stance, 3
    bench.round(steered(bench, -6), dice=[5, 5], answers=answers)
    assert (bench.hero.grit, bench.foe.sheet.damage > 0) == (left, hit)
    assert len(bench.asked) == len(answers)


def test_spent_points_never_make_a_critical():
    results = distribution(push, Versus(0, 0, 10), 9, 6, 1, True)
    assert {result.outcome for result in results} == {"solid"}


def test_a_failed_check_can_be_pushed_by_just_enough(content):
    bench = Bench(content, "delvers")
    trial, bench.hero.grit = Versus(0, 0, 10), 6
    roll = Roll(Test(attempt, (trial,)), trial.judge(7), [[3, 4]])
    pushed, stunt = bench.engine.boosts(bench.hero, roll)
    assert (pushed.cost, pushed.test.odds.certain) == (3, True)
    assert [it.degree for it in distribution(stunt.test.rule)] == [Degree.TRIUMPH]


def test_position_moves_only_the_difficulty(content):
    bench = Bench(content, "delvers")
    level, above = (bench.engine.attack_test(bench.attack(position=n)).args[0] for n in (0, 1))
    assert above.target < level.target and replace(above, target=level.target) == level


def test_a_wild_stunt_is_paid_for(content):
    bench = Bench(content, "delvers", threat=2)
    assert not bench.engine.attack_modes(bench.hero, SWORD)
    bench.hero.grit = bench.engine.numbers.stunt
    (mode,) = bench.engine.attack_modes(bench.hero, SWORD)
    bench.round([bench.attack(mode=mode.id)])
    assert bench.hero.grit == 0 < bench.foe.sheet.damage


def test_percentile_grades_are_damage(content):
    dealt = []
    for face in (92, 99):
        bench = Bench(content, "percentile", threat=3)
        bench.round([bench.attack()], dice=[face])
        dealt.append(bench.foe.sheet.damage)
    assert dealt[1] - dealt[0] == 7


@pytest.mark.parametrize(("grit", "left"), [(1, 1 + 1), (6, 0)])
def test_heroism_is_not_wasted_on_a_blow_that_would_fell_the_hero_anyway(content, grit, left):
    """The blow just meets its D#: one point halves it, and six make it miss."""
    bench = Bench(content, "delvers")
    engine, hero = bench.engine, bench.hero
    hero.grit = grit
    hero.sheet.damage += engine.health(hero) - 1
    (trial,) = engine.blow_test(bench.blow()).args
    needed = trial.target + trial.against - trial.bonus
    bench.round(blows=[bench.blow()], dice=[needed // 2, needed - needed // 2])
    assert (hero.grit, engine.health(hero)) == (left, int(left == 0))
