from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.dice.expression import parse
from game.dice.odds import distribution
from game.dice.pools import resolve
from game.dice.stream import Stream
from game.dice.typed import DiceError


@pytest.mark.parametrize(
    ("written", "dice", "label", "least", "most"),
    [
        ("3d6+1", "3d6+1", "", 4, 19),
        (" 3D6 + 1 ", "3d6+1", "", 4, 19),
        ("d%", "1d100", "", 1, 100),
        ("2d6+1d4-2", "2d6+1d4-2", "", 1, 14),
        ("2d6 − d4", "2d6-1d4", "", -2, 11),
        ("1+d8", "1d8+1", "", 2, 9),
        ("0d20", "0d20", "", 0, 0),
        ("2d6 khan attacks", "2d6", "khan attacks", 2, 12),
        ("2d6: khan attacks", "2d6", "khan attacks", 2, 12),
        ("d6 3 drommets", "1d6", "3 drommets", 1, 6),
        ("2d6+1 damage", "2d6+1", "damage", 3, 13),
    ],
)
def test_dice_are_read_as_written(written, dice, label, least, most):
    found = parse(written)
    assert (str(found), found.label, found.least, found.most) == (dice, label, least, most)


@pytest.mark.parametrize(
    "written",
    [
        *["", "7", "khan", "d", "d0", "2d6+", "2d6 +", "2d6+-1", "2d6*2", "2d6 x 2", "4d6kh3"],
        *["2d6 d8", "2d6+1.5", "999999999d6", "600d6+600d6", "d99999999", "d6+99999999", "٣d6"],
        pytest.param("9" * 10_000 + "d6", id="endless"),
    ],
)
def test_what_is_not_dice_is_refused_in_a_line(written):
    with pytest.raises(DiceError) as refusal:
        parse(written)
    assert "\n" not in str(refusal.value) and len(str(refusal.value)) < 120


def test_a_roll_is_worded_with_its_faces():
    dice = parse("2d6-1d4+2 khan attacks")
    faces = iter([[4, 5], [3]])
    assert resolve(dice.rule(), lambda pool: next(faces)) == 8
    assert dice.word(8, [[4, 5], [3]]) == "khan attacks, 2d6-1d4+2: [4 5] - [3] + 2 = 8"


def test_odds_match_counting_every_throw():
    totals = Counter(a + b - c + 2 for a, b, c in product(range(1, 7), range(1, 7), range(1, 5)))
    expected = {total: Fraction(count, 144) for total, count in totals.items()}
    dice = parse("2d6-1d4+2")
    assert dice.odds() == distribution(dice.rule) == expected


def test_odds_of_too_many_totals_are_refused():
    with pytest.raises(DiceError, match="too many totals"):
        parse("1000d1000").odds()


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("0123456789dD%+- kx", max_size=10))
def test_any_text_rolls_within_its_bounds_or_is_refused(written):
    try:
        dice = parse(written)
    except DiceError:
        return
    assert dice.least <= resolve(dice.rule(), Stream(1).faces) <= dice.most
    assert parse(str(dice)).groups == dice.groups
