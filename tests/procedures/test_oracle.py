import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from game.dice.odds import distribution
from game.dice.stream import Stream
from game.engines.registry import load_world
from game.model.errors import UserError
from game.procedures.oracle import YES_UP_TO, consult, verdict
from game.procedures.tables import roll_table

MANUAL = (Path(__file__).parents[2] / "docs" / "solo.md").read_text(encoding="utf-8")
COLUMNS = [(True, "and"), (True, ""), (True, "but"), (False, "but"), (False, ""), (False, "and")]


def world_with(folder, tables):
    (folder / "tables.yaml").write_text(f"tables:\n{tables}", encoding="utf-8")
    return load_world([folder])


@pytest.mark.parametrize("likelihood", YES_UP_TO)
def test_the_manual_gives_the_enumerated_odds(likelihood):
    up_to, *printed = re.search(rf"^\| {likelihood} \|(.*)\|$", MANUAL, re.M)[1].split("|")
    counted = Counter()
    for found, chance in distribution(verdict, likelihood, 0).items():
        counted[found.yes, found.rider] += chance
        assert found.yes == (found.faces[0] <= int(up_to))
    assert counted == dict(zip(COLUMNS, map(Fraction, printed), strict=True))


def test_the_manual_gives_the_odds_of_a_twist():
    rows = re.findall(r"^\| (\d+)–(\d+)% \| (\S+) \|$", MANUAL, re.M)
    assert (rows[0][0], rows[-1][1]) == ("0", "100")
    for low, high, printed in rows:
        for doom in (int(low), int(high)):
            odds = distribution(verdict, "even", doom)
            assert sum(chance for it, chance in odds.items() if it.twist) == Fraction(printed)


def test_an_answer_says_what_its_dice_did_and_twists_what_it_is_given(content):
    subjects = {"twist-person": ["Zoë"], "twist-place": []}
    answers = [consult(content, Stream.keyed(n), "even", 90, subjects) for n in range(200)]
    for answer in answers:
        d10, d6, d20 = answer.verdict.faces
        opening = ("Yes" if d10 <= 5 else "No") + {1: ", but ", 6: ", and "}.get(d6, ".")
        assert answer.words.startswith(opening)
        assert ("Zoë" in answer.twist) == (d20 <= 6)


def test_every_table_gives_finished_words(content):
    for table in content.tables.values():
        assert len({row.text for row in table.rows}) == len(table.rows), table.id
        for seed in range(20):
            words = roll_table(content, table.id, Stream.keyed(table.id, seed))
            assert not re.search(r"[\[\]]|\.\.|  |[.?] [a-z]| [,.]", words), words


def test_names_fit_the_side_panel_and_belong_to_nobody_famous(content):
    famous = [person.name for person in content.persons.values()]
    for heritage in content.heritages.values():
        for row in content.tables[heritage.names].rows:
            assert len(row.text) <= 14
            assert not any(re.search(rf"\b{row.text}\b", name) for name in famous), row.text


def test_rolling_twice_gives_two_rows_and_a_sentence_gains_a_capital(tmp_path):
    world = world_with(
        tmp_path,
        "- {id: coin, name: Coin, rows: [heads, tails]}\n"
        "- {id: toss, name: Toss, rows: ['[coin] and [coin]. [coin]!']}",
    )
    assert {roll_table(world, "toss", Stream.keyed(n)) for n in range(40)} == {
        f"{pair}. {third}!"
        for pair in ("Heads and tails", "Tails and heads")
        for third in ("Heads", "Tails")
    }


@pytest.mark.parametrize(
    ("depth", "leaf", "limit"), [(40, "x", "100 rolls"), (5, "x" * 400, "10,000")]
)
def test_tables_that_double_at_each_step_are_refused(tmp_path, depth, leaf, limit):
    doubling = [f"- {{id: t{n}, name: T, rows: ['[t{n + 1}][t{n + 1}]']}}" for n in range(depth)]
    with pytest.raises(UserError, match=limit):
        world_with(tmp_path, "\n".join([*doubling, f"- {{id: t{depth}, name: T, rows: [{leaf}]}}"]))
