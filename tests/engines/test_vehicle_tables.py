from fractions import Fraction

import icepool
import pytest

from game.dice.odds import distribution
from game.dice.pools import resolve
from game.engines.vehicles import vehicle_hit

CLASSES = ("small-arms", "support", "heavy")
# For each class of weapon: the usual result, then the result at Effect 4.
MATRIX = {
    "light": "external internal-x2, internal-x2 destroyed, destroyed destroyed",
    "medium": "none external, external internal-x2, internal-x2 destroyed",
    "heavy": "none none, none internal, internal internal-x2",
}
EXTERNAL = "- - internal sensors drive weapon lights breach breach weapon drive sensors absorbed"
INTERNAL = (
    "- - destroyed power-plant power-plant life-support cargo passengers fuel cargo computers"
    " cockpit breach"
)


def hit(armour, weapon, effect, *pools):
    left = list(pools)
    result = resolve(vehicle_hit(armour, weapon, effect), lambda _: left.pop(0))
    assert not left
    return result


def test_the_sources_example_rolls_twice_on_the_internal_table():
    result = hit("light", "small-arms", 4, (3, 3), (4, 4))
    assert (result.outcome, result.hits) == ("internal-x2", ("cargo", "fuel"))


def test_an_external_two_goes_inside():
    result = hit("light", "small-arms", 0, (1, 1), (5, 6))
    assert (result.outcome, result.hits, result.holed) == ("external", ("cockpit",), True)
    assert not hit("light", "small-arms", 0, (3, 3)).holed


def test_nothing_is_rolled_after_destruction():
    assert hit("light", "support", 0, (1, 1)).hits == ("destroyed",)


@pytest.mark.parametrize("armour", MATRIX)
def test_artillery_always_destroys(armour):
    assert hit(armour, "artillery", 0).destroyed


@pytest.mark.parametrize("effect", [0, 3, 4, 9])
@pytest.mark.parametrize("weapon", CLASSES)
@pytest.mark.parametrize("armour", MATRIX)
def test_every_cell_matches_icepool(armour, weapon, effect):
    word = MATRIX[armour].split(", ")[CLASSES.index(weapon)].split()[effect >= 4]
    inside = (2 @ icepool.d6).map(lambda roll: INTERNAL.split()[roll])
    outside = (2 @ icepool.d6).map(lambda roll: inside if roll == 2 else EXTERNAL.split()[roll])
    twice = icepool.map(lambda a, b: a if a == "destroyed" else f"{a} {b}", inside, inside)
    tables = {"external": outside, "internal": inside, "internal-x2": twice}
    die = tables.get(word, icepool.Die([""]))

    found = {}
    for result, chance in distribution(vehicle_hit, armour, weapon, effect).items():
        assert result.outcome == word
        found[" ".join(result.hits)] = found.get(" ".join(result.hits), 0) + chance
    assert found == {hits: Fraction(ways, die.denominator()) for hits, ways in die.items()}
