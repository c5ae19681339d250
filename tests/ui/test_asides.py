import json
import re
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.bots.policies import answer_for
from game.campaign import Campaign
from game.cli import main
from game.dice.odds import percent
from game.model.errors import UserError
from game.model.state import Settings
from game.procedures import tasks
from game.ui.asides import ASIDES
from game.ui.asides.attempts import read_request
from game.ui.session import Session

ONE_OF_EACH = [
    "note The ferryman is lying",
    "ask likely Is it locked?",
    "table stranger",
    "try athletics difficult to climb",
    "roll 2d6+1",
    "threads",
    "people",
    "search ferryman",
]


def begin(**chosen):
    return Campaign.create(Settings(seed=11, quick=True, **chosen))


@pytest.fixture
def campaign():
    with begin(heritages=["anuran", "tellurian", "automaton"]) as campaign:
        for hero, name in zip(
            campaign.machine.state.heroes, ["Oona", "Lore", "No Step"], strict=True
        ):
            hero.name = name
        yield campaign


def do(campaign, line):
    name, _, argument = line.partition(" ")
    return ASIDES[name].run(campaign, argument)


@pytest.mark.parametrize("engine", ["d6", "microlight"])
def test_asides_change_no_state_and_no_later_roll(engine):
    with begin(engine=engine) as plain, begin(engine=engine) as busy:
        for _ in range(25):
            for line in ONE_OF_EACH:
                with suppress(UserError):  # everyone may be down
                    do(busy, line)
            answer = answer_for(plain.machine)
            assert busy.answer(answer) == plain.answer(answer)
            assert busy.machine.checkpoint() == plain.machine.checkpoint()
        assert {"note", "ask", "table", "try"} <= {entry.kind for entry in busy.journal}


def test_asides_outlive_undo_and_reopening_and_never_repeat_their_dice():
    with begin() as campaign:
        campaign.answer(answer_for(campaign.machine))
        first = do(campaign, "roll d1000000")
        do(campaign, "people add Zoë")
        campaign.undo()
    with Campaign.open() as campaign:
        assert first[0] in list(campaign.journal)
        assert do(campaign, "people")[-1].text == "1. Zoë"
        assert do(campaign, "roll d1000000") != first


@pytest.mark.parametrize(
    ("typed", "hero", "skill", "difficulty", "what"),
    [
        ("athletics", None, "athletics", "average", ""),
        ("oona Bite from Behind easy", "Oona", "bite-from-behind", "easy", ""),
        (
            "no step athletics very difficult to swim",
            "No Step",
            "athletics",
            "very-difficult",
            "to swim",
        ),
        ("Survival (Mountains) Oona", "Oona", "mountains", "average", ""),
        ("notice the guard", None, "notice", "average", "the guard"),
        ("lore difficult", None, "lore", "difficult", ""),
        ("lore lore", "Lore", "lore", "average", ""),
    ],
)
def test_try_reads_what_is_meant(campaign, typed, hero, skill, difficulty, what):
    read = read_request(campaign.machine.game, typed)
    assert (read.hero and read.hero.name, read.skill.id, *read[2:]) == (
        hero,
        skill,
        difficulty,
        what,
    )


def test_try_is_the_roll_that_a_scene_would_make(campaign):
    game = campaign.machine.game
    game.own_dice = True
    (entry,) = do(campaign, "try bite from behind difficult")
    test = tasks.test_for(game, game.state.heroes[0], "bite-from-behind", "difficult")
    assert entry.text.startswith("Oona")
    assert test.explain() in entry.why
    assert percent(test.odds.success) in entry.why


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("table strnger", "'stranger'"),
        ("roll 2d6+", "3d6+1"),
        ("roll 999999999d6", "1,000"),
        ("try athletcs", "'athletics'"),
        ("try survival", "Survival (Mountains)"),
        ("try no step bite from behind", "No Step cannot"),
        ("try oona", "Name a skill"),
        ("ask likely", "question"),
        ("note", "note"),
        ("threads remove 3", "'threads'"),
        ("people Zoë", "people add"),
    ],
)
def test_a_mistake_gets_a_hint_and_writes_nothing(campaign, line, hint):
    before = len(campaign.journal)
    with pytest.raises(UserError, match=re.escape(hint)):
        do(campaign, line)
    assert len(campaign.journal) == before


@settings(
    max_examples=120, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)
@given(
    st.sampled_from(list(ASIDES)),
    st.sampled_from(["", "add ", "remove ", "oona ", "2d6 "]),
    st.text(),
)
def test_anything_typed_gives_printable_lines_or_a_hint(campaign, name, start, rest):
    with suppress(UserError):
        for entry in ASIDES[name].run(campaign, start + rest):
            assert not re.search(r"[\x00-\x1f\x7f-\x9f]", entry.text)


def test_nobody_tries_anything_before_the_band_is_made():
    with Campaign.create(Settings(seed=1)) as campaign:
        assert do(campaign, "ask Is it early?")[0].text.startswith(("Yes", "No"))
        with pytest.raises(UserError, match="band"):
            do(campaign, "try athletics")


def test_twists_draw_on_the_players_own_lists(campaign):
    do(campaign, "threads add The odd sock")
    assert any("The odd sock" in do(campaign, "ask Well?")[-1].text for _ in range(500))


def test_the_lists_and_the_journal_are_reached_from_the_prompt(campaign):
    session = Session(campaign)
    for line in ("threads add The odd sock", "threads add The gate", "threads remove sock"):
        assert not session.enter(line).error
    assert campaign.lists["threads"] == ("The gate",)
    assert "The gate" not in str(session.enter("journal ODD sock").page)
    assert "The odd sock" in str(session.enter("journal ODD sock").page)
    assert "The gate" in str(session.enter("journal 1").page)
    assert session.enter("journal 99").error


def test_the_oracle_works_outside_a_campaign(capsys, tmp_path):
    def printed(*words):
        assert main(["oracle", "--json", *words]) == 0
        return json.loads(capsys.readouterr().out)

    (tmp_path / "t.yaml").write_text("tables: [{id: soup, name: Soups, rows: [leek]}]")
    assert printed("soups", "--pack", str(tmp_path)) == {"table": "soup", "result": "Leek"}
    assert printed("ruin", "--seed", "1") == printed("table", "--seed", "1", "ruin")
    assert printed("ruin", "--seed", "1") != printed("ruin", "--seed", "2")
    answer = printed("remote", "Is", "it?")
    assert (answer["question"], answer["yes"]) == ("Is it?", answer["dice"][0] == 1)
    assert "stranger" in [table["id"] for table in printed()["tables"]]
    assert main(["oracle", "strnger"]) == 2
    assert "'stranger'" in capsys.readouterr().err
