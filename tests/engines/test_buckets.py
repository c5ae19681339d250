from msgspec.structs import replace

from game.engines.requests import Task
from game.model.ladders import Standing
from tests.engines.bench import GUN, Bench


def pool(bench, task, hero=None):
    dice, _, flat, _ = bench.engine.check(hero or bench.hero, task).args
    return dice, flat


def test_a_scratch_costs_a_die_until_the_end_of_next_round(content):
    bench = Bench(content, "buckets")
    whole, _ = pool(bench, bench.task)
    bench.hero.sheet.suffer(scratches=1)
    bench.round()
    assert pool(bench, bench.task)[0] == whole - 1
    bench.round()
    assert pool(bench, bench.task)[0] == whole


def test_penalties_must_exceed_muscles_and_guts_and_a_faded_scratch_lifts_nobody(content):
    bench = Bench(content, "buckets")
    sheet = bench.hero.sheet
    sheet.suffer(sheet.stats["might"] + sheet.stats["endurance"])
    assert bench.engine.standing(bench.hero) != Standing.OUT
    sheet.suffer(scratches=1)
    bench.round()
    bench.round()
    assert bench.engine.standing(bench.hero) == Standing.OUT


def test_range_costs_dice_and_then_result(content):
    bench = Bench(content, "buckets")
    shots = [bench.engine.attack_test(bench.attack(GUN, band)).args for band in range(4)]
    costs = [(shot[0] - shots[0][0], shot[2] - shots[0][2]) for shot in shots]
    assert costs == [(0, 0), (-1, 0), (-2, 0), (-2, -1)]


def test_a_land_camped_in_can_be_studied(content):
    bench = Bench(content, "buckets")
    abroad = replace(bench.task, homeland=bench.heroes[1].heritage)
    before, _ = pool(bench, abroad)
    assert pool(bench, replace(abroad, homeland=bench.hero.heritage))[0] > before
    bench.engine.camp_in(bench.hero, abroad.homeland)
    assert f"lore-{abroad.homeland}" in [it.id for it in bench.engine.advances(bench.hero)]
    bench.engine.advance(bench.hero, f"lore-{abroad.homeland}")
    assert pool(bench, abroad)[0] == before + bench.engine.numbers.most_lore


def test_beasts_gain_on_heritage_skills(content):
    bench = Bench(content, "buckets")
    numbers = bench.engine.numbers
    task = Task(next(s for s in content.skills.values() if s.access == "heritage"), "adept")
    high, low, neither = (
        pool(bench, task, replace(bench.hero, heritage=people))
        for people in (numbers.high_beasts[0], numbers.low_beasts[0], "other")
    )
    assert (high, low) == ((neither[0] + 1, 0), (neither[0] + 1, 1))


def test_wounds_spare_soak_unless_the_option_says_so(content):
    for option, lost in (("no", 0), ("yes", 1)):
        bench = Bench(content, "buckets", options={"soak-penalties": option})
        bench.hero.sheet.suffer(1)
        soak = dict(bench.engine.rows(bench.hero))["Soak"]
        assert int(soak.split()[0]) == bench.hero.sheet.limit - lost
