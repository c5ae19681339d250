"""The rules as `roll` and `odds` give them: worked examples, refusals, and icepool's odds."""

import json
from fractions import Fraction
from itertools import product

import icepool
import pytest
from icepool import d6, d10, d100

from game.cli import main


@pytest.fixture
def ask(capsys):
    def ask(command):
        assert main([*command.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


@pytest.fixture
def agree(ask):
    def agree(rule, die, chart="outcomes"):
        ours = {key: Fraction(share) for key, share in ask(f"odds {rule}")[chart].items()}
        theirs = {str(key): Fraction(n, die.denominator()) for key, n in die.items() if n}
        assert ours == theirs

    return agree


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("delvers check bonus=4 against=5 --dice 4,5", {"outcome": "partial", "total": 13}),
        ("delvers check bonus=4 against=5 --dice 6,6", {"outcome": "solid", "total": 16}),
        ("delvers check bonus=5 against=5 --dice 10,10", {"outcome": "critical", "total": 25}),
        ("delvers-bands check bonus=4 --dice 6,6", {"outcome": "major", "total": 16}),
        ("delvers-bands check --dice 6,6 bonus=4 against=3", {"outcome": "minor", "total": 13}),
        ("delvers-2d6 check against=1 --dice 3,4", {"outcome": "failure", "total": 6}),
        ("percentile check --dice 72", {"outcome": "success", "grades": 2}),
        ("percentile check --dice 79", {"outcome": "success", "grades": 9}),
        ("percentile check stat=20 skill=5 --dice 30", {"outcome": "success", "grades": 5}),
        ("percentile check --dice 00", {"outcome": "success", "grades": 0}),
        ("percentile check skill=5 --dice 49", {"outcome": "failure", "grades": 0}),
        ("buckets check dice=4 need=8 --dice 6,6,1,6", {"outcome": "success", "result": 8}),
        ("buckets check dice=1 flat=1 --dice 2", {"outcome": "nasty-failure", "result": 3}),
        ("buckets check dice=3 botch=ones --dice 6,1,1", {"outcome": "botch", "result": 6}),
        ("buckets check dice=-1 flat=9", {"outcome": "failure", "result": 0}),
        ("buckets opposed dice=1 foe=2 --dice 5,5,2", {"outcome": "failure", "margin": 0}),
        ("buckets damage dice=3 soak-dice=1 --dice 6,6,6,6", {"damage": 7, "penalty": 2}),
        ("d6 fight foe=3 weapon=1 --dice 6", {"outcome": "hit", "dealt": 2, "taken": 0}),
        ("d6 fight bonus=5 armour=3 --dice 1", {"outcome": "hurt", "taken": 0}),
        (
            "microlight vehicle armour=light weapon=small-arms effect=4 --dice 3,3,4,4",
            {"outcome": "internal-x2", "hits": ["cargo", "fuel"]},
        ),
        ("2d6+1 khan attacks --dice 4,5", {"total": 10, "label": "khan attacks"}),
        ("d6 khan attacks --dice 4", {"total": 4}),
    ],
)
def test_worked_examples(ask, command, expected):
    assert ask(f"roll {command}").items() >= expected.items()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("roll d6 check --dice 7", "not 7"),
        ("roll d6 check --dice 1,2", "too many"),
        ("roll delvers check --dice 4", "1 more"),
        ("roll d6 check luck=1", "luck"),
        ("roll d6 chek", "'check'"),
        ("roll d6 check bonus=x", "whole number"),
        ("roll d6 check bonus=1 bonus=2", "twice"),
        ("roll buckets check", "dice="),
        ("roll bukets check", "'buckets'"),
        ("roll 999999999d6", "too many"),
        ("odds buckets check dice=100000", "100000"),
        ("odds 1000d1000", "too many"),
        ("odds --compare skill=great", "adept"),
    ],
)
def test_mistakes_get_one_line(capsys, command, cause):
    assert main(command.split()) == 2
    printed = capsys.readouterr()
    assert not printed.out and printed.err.count("\n") == 1 and cause in printed.err


def test_a_seed_repeats_a_roll(ask):
    assert ask("roll 20d6 --seed 1") == ask("roll 20d6 --seed 1") != ask("roll 20d6 --seed 2")


def test_every_listed_rule_is_worded_and_charted(ask, capsys):
    required = {"armour": "light", "weapon": "support"}
    for engine, rules in ask("roll").items():
        for rule, arguments in rules.items():
            words = [f"{k}={required.get(k, 3)}" for k, it in arguments.items() if it is None]
            for command in ("roll", "odds"):
                assert main([command, engine, rule, *words]) == 0
                assert "outcome" in capsys.readouterr().out


def test_the_comparison_counts_real_checks(ask):
    assert ask("odds --compare difficulty=difficult")["by_skill"]["d6"]["adept"] == "1/2"


@pytest.mark.parametrize("bonus", [-5, -1, 0, 2, 6])
def test_d6_odds(agree, bonus):
    agree(f"d6 check bonus={bonus}", (d6 + bonus >= 5).if_else("success", "failure"))

    def who(n):
        by_total = "hit" if n + bonus - 1 >= 5 else "hurt" if n + bonus - 1 <= 2 else "standoff"
        return {6: "hit", 1: "hurt"}.get(n, by_total)

    fight = f"d6 fight bonus={bonus} foe=1 weapon=2 foe-armour=1 armour=1"
    agree(fight, d6.map(who))
    agree(fight, d6.map(lambda n: (max(n + bonus - 5, 1) + 1) * (who(n) == "hit")), "dealt")
    agree(fight, d6.map(lambda n: (max(4 - n - bonus, 1) - 1) * (who(n) == "hurt")), "taken")


def throws(dice):
    return d6.pool(dice).expand()


def best(faces):
    return max(faces) + max(faces.count(6) - 1, 0)


@pytest.mark.parametrize(("dice", "need", "flat"), list(product((1, 3, 7), (5, 7), (-1, 0, 1))))
def test_buckets_check_odds(agree, dice, need, flat):
    def by_result(faces):
        result = best(faces) + flat
        misses = ("huge-botch", "huge-botch", "awful-botch", "nasty-failure", "failure")
        return "success" if result >= need else misses[min(result, 4)]

    def by_ones(faces):
        if faces.count(1) > faces.count(5) + faces.count(6):
            return "botch"
        return "success" if best(faces) + flat >= need else "failure"

    rule = f"buckets check dice={dice} need={need} flat={flat}"
    agree(rule, throws(dice).map(by_result, star=False))
    agree(f"{rule} botch=ones", throws(dice).map(by_ones, star=False))


@pytest.mark.parametrize(("dice", "other"), [(1, 1), (5, 3), (8, 7)])
def test_buckets_opposed_and_damage_odds(agree, dice, other):
    own, theirs = throws(dice).map(best, star=False), throws(other).map(best, star=False)
    agree(f"buckets opposed dice={dice} foe={other}", (own > theirs).if_else("success", "failure"))
    soaks = {
        "sixes": other @ (d6 == 6),
        "toughness": icepool.highest(theirs - 4, 0),
        "flat": other // 3,
    }
    names = ["none"] * 4 + ["scratch", "scratch", "serious", "multiple"]
    for soak, soaked in soaks.items():
        left = icepool.highest(own - soaked, 0)
        rule = f"buckets damage dice={dice} soak-dice={other} soak={soak}"
        agree(rule, left, "damage")
        agree(rule, left.map(lambda n: names[min(n, 7)]))
        agree(rule, left.map(lambda n: max(n - 5, 1) if n > 3 else 0), "penalty")


@pytest.mark.parametrize(("bonus", "against"), [(0, 0), (4, 5), (7, 1), (0, 4), (3, 1)])
def test_delvers_odds(agree, bonus, against):
    def chart(*bands):
        return lambda total: next((name for name, at in bands if total >= at), "failure")

    sides, net = f"check bonus={bonus} against={against}", bonus - against
    over = (2 @ d10 + net - 13).map(chart(("critical", 10), ("solid", 0), ("partial", -5)))
    agree(f"delvers {sides} target=13", over)
    bands = (2 @ d10 + net).map(chart(("critical", 20), ("major", 15), ("minor", 10)))
    agree(f"delvers-bands {sides}", bands)
    small = (2 @ d6 + round(net * 0.6)).map(chart(("critical", 13), ("major", 10), ("minor", 7)))
    agree(f"delvers-2d6 {sides}", small)


@pytest.mark.parametrize(("stat", "skill", "target"), [(0, 0, 50), (20, 5, 70), (-30, 2, 90)])
def test_percentile_odds(agree, stat, skill, target):
    rule = f"percentile check stat={stat} skill={skill} target={target}"
    agree(rule, (d100 + stat >= target).if_else("success", "failure"))
    agree(rule, d100.map(lambda n: (n % 10 + skill) * (n + stat >= target)), "grades")
