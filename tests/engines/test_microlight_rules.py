from fractions import Fraction
from itertools import permutations

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.dice.odds import distribution
from game.dice.pools import resolve
from game.engines.microlight import rules
from game.model.ladders import DIFFICULTIES, Degree


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def test_stat_dms_round_down():
    assert [rules.stat_dm(stat) for stat in range(2, 13)] == [-3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize(
    ("difficulty", "dm"), list(zip(DIFFICULTIES, (4, 2, 0, -2, -4, -6), strict=True))
)
def test_effect_matches_icepool(difficulty, dm):
    odds = distribution(rules.check, 9, 2, 1, difficulty)
    assert {r.effect: p for r, p in odds.items()} == chances(2 @ icepool.d6 + (1 + 2 + 1 + dm - 8))
    assert all((r.outcome == "success") == (r.total >= 8) for r in odds)


@pytest.mark.parametrize(
    ("faces", "degree"),
    [
        ((1, 2), Degree.BOTCH),
        ((2, 2), Degree.FAILURE),
        ((3, 4), Degree.FAILURE),
        ((4, 4), Degree.SUCCESS),
        ((5, 6), Degree.SUCCESS),
        ((6, 6), Degree.TRIUMPH),
    ],
)
def test_degrees_follow_effect(faces, degree):
    assert resolve(rules.check(7, 0, 0, "average", 0, -5), lambda _: faces).degree == degree


def test_damage_matches_icepool():
    expected = (3 @ icepool.d6 + 2 - 12).map(lambda damage: max(damage, 0))
    assert distribution(rules.damage, 3, 0, 2, 12) == chances(expected)


@pytest.mark.parametrize("rating", [4, 5, 6])
def test_autofire_matches_icepool_with_skill_capped_at_one(rating):
    odds = distribution(rules.autofire, rating, 3, 3, 1)  # DM −2 + 1 + 1
    hits = sum(chance for burst, chance in odds.items() if burst.outcome == "success")
    assert hits == chances(icepool.d6.highest(rating, 2) >= 8)[True]


def test_more_hits_can_be_traded_for_a_harder_one():
    assert rules.pairings((6, 6, 2, 2), 0) == (((6, 2), (6, 2)), ((6, 6), (2, 2)))
    assert rules.pairings((6, 5, 4, 4, 1), 0) == (((6, 5), (4, 4)),)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(1, 6), min_size=2, max_size=7), st.integers(-3, 4))
def test_the_first_pairing_has_the_most_hits_of_any(faces, dm):
    most = max(
        sum(a + b + dm >= 8 for a, b in zip(order[::2], order[1::2], strict=False))
        for order in set(permutations(faces))
    )
    best = rules.pairings(tuple(sorted(faces, reverse=True)), dm)[0]
    assert sum(a + b + dm >= 8 for a, b in best) == most
    assert sorted(face for pair in best for face in pair) == sorted(faces)[len(faces) % 2 :]
