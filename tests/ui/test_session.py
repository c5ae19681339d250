from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.bots.policies import careful_pick, play_out, random_pick
from game.engines import d6
from game.engines.registry import engine_ids
from game.model import rolls
from game.model.prompts import Facts
from game.model.state import Settings
from game.procedures.machine import Machine
from game.ui.commands import commands
from game.ui.facts import beside, in_a_line
from game.ui.json_lines import message

LOOKS = ["l", "i", "b", "m", "j", "?", "sheet", "quests", "why", "rules", "hint", "dice", "save"]
LOOKS += ["why 1", "x 1", "x bribe", "rules grit", "rules athletics", "help go", "look around"]
LOOKS += ["journal gate", "journal 1"]
ASIDES = [
    "note hm",
    "ask likely Is it locked?",
    "roll 2d6 khan",
    "try athletics",
    "threads",
    "table",
]


def texts(reply):
    return " ".join(entry.text for entry in reply.entries)


def position(session):
    return session.campaign.machine.checkpoint()


def to_the_plan(session):
    session.enter("leave")
    while session.prompt.topic != "plan":
        session.enter("auto")
    return session


@pytest.mark.parametrize("line", ["5", "5.", "leave", " LEAVE\r\n", "walk", "wal away", "\ufeff5"])
def test_an_option_is_picked_by_number_id_or_words(session, line):
    assert "You leave." in texts(session.enter(line))


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("porter", "could be 'Ask the porter for a tale' or 'Duel the porter'"),
        ("bribe", "is closed"),
        ("clmib", "Did you mean 'climb'?"),
        ("invnetory", "Did you mean 'inventory'?"),
        ("7", "from 1 to 6"),
        ("0", "from 1 to 6"),
        ("", "from 1 to 6"),
        ("the", "not one of the choices"),
        ("c", "not one of the choices"),
        ("ne", "when you plan the day"),
        ("/climb", "no command"),
        ("x" * 5000, "too long"),
    ],
)
def test_a_slip_gets_a_hint_and_changes_nothing(session, line, hint):
    before = position(session)
    assert hint in session.enter(line).error
    assert position(session) == before


@pytest.mark.parametrize("line", ["ask", "ask porter", "Ask the porter for a tale"])
def test_an_option_is_not_hidden_by_a_command_with_its_name(session, line):
    assert "word000" in texts(session.enter(line))


def test_words_that_no_command_can_use_may_still_pick_an_option(sit):
    session = sit(own_dice=True, heroes=1)
    for line in ("climb", "1"):
        session.enter(line)
    label = str(session.prompt.find("reroll").label)
    session.prompt.find("reroll").label = f"{label}, or try afresh"
    assert label in texts(session.enter("try afresh"))


def test_looking_changes_nothing_and_no_later_roll(sit):
    curious, hasty = sit(), sit()
    before = position(curious)
    for line in LOOKS:
        assert str(curious.enter(line).page), line
    for line in ASIDES:
        assert curious.enter(line).aside, line
    assert position(curious) == before
    assert curious.enter("climb") == hasty.enter("climb")


def test_closed_options_have_no_number_and_stay_out_of_the_json(session):
    shown = {choice.option.id: choice.number for choice in session.choices()}
    assert list(shown.values()) == [1, None, 2, 3, 4, 5, 6]
    listed = [it["id"] for it in message(session, session.enter("l"))["prompt"]["options"]]
    assert listed == [id for id, number in shown.items() if number]


def test_the_odds_shown_are_those_of_the_faces_that_succeed(sit):
    wins = 0
    for face in range(1, 7):
        session = sit(own_dice=True, heroes=1)
        promised = session.choices()[0].odds.success
        session.enter("climb")
        wins += "Over you go." in texts(session.enter(str(face)))
    assert 0 < wins < 6
    assert promised == Fraction(wins, 6)


@pytest.mark.parametrize("faces", ["7", "0", "3 4", "three"])
def test_bad_dice_are_asked_for_again(sit, faces):
    session = sit(own_dice=True, heroes=1)
    session.enter("climb")
    before = position(session)
    assert session.enter(faces).error
    assert (position(session), session.prompt.kind) == (before, "dice")
    assert any(entry.kind == "roll" for entry in session.enter("").entries)


def test_dice_can_be_taken_up_in_play_and_why_explains_the_roll(sit):
    session = sit(heroes=1)
    session.enter("dice on")
    session.enter("climb")
    roll = next(entry for entry in session.enter("6").entries if entry.kind == "roll")
    assert str(session.enter("why").page) == roll.why != ""


def test_undo_goes_back_to_the_same_dice(session):
    first = session.enter("climb")
    assert session.enter("undo").undone
    assert session.enter("climb") == first


@pytest.fixture
def naming(sit):
    session = sit(quick=False, heroes=1)
    for line in ("choose", "1"):
        session.enter(line)
    assert session.prompt.kind == "text"
    return session


@pytest.mark.parametrize(
    ("typed", "name"), [("Map", "Map"), ("Quit", "Quit"), ('"map"', "map"), ("i", "i"), ("7", "7")]
)
def test_a_hero_can_be_named_after_a_command(naming, typed, name):
    naming.enter(typed)
    while not naming.game.state.heroes:
        naming.enter("auto")
    assert naming.game.state.heroes[0].name == name


def test_commands_still_work_at_a_text_prompt(naming):
    assert naming.enter("help").page and naming.enter("/I").page and naming.enter("quit").quit
    assert naming.prompt.kind == "text"
    naming.enter("auto")
    assert naming.prompt.kind == "choice"


def test_go_takes_a_place_a_hex_or_a_bearing(sit):
    session = to_the_plan(sit())
    game, start = session.game, session.game.state.hex
    town = next(it for it in game.world.towns if game.state.sites[it.id] != start)
    east = game.atlas.label(start + 1)
    for line, said in ((f"go {town.name}", town.name), (f"go {east}", east), ("north-east", "NE")):
        assert said in session.enter(line).entries[0].text
        session.enter("undo")
    assert "0000 to" in session.enter("go 9999").error
    assert town.name.lower() in session.enter(f"go {town.name[1:]}").error


def test_hint_names_what_auto_picks(session):
    hint = str(session.enter("hint").page)
    assert hint.endswith(session.enter("auto").entries[0].text)


def test_rules_knows_a_foe_only_once_it_is_met(session):
    assert "big key" not in str(session.enter("rules porter").page)
    session.enter("duel")
    assert "big key" in str(session.enter("rules porter").page)


def test_every_name_that_completes_can_be_looked_up(session):
    to_the_plan(session)
    for command in ("rules", "examine", "sheet", "help"):
        for name in commands()[command].completions(session):
            assert not session.enter(f"/{command} {name}").error, name


@pytest.mark.parametrize(("bonus", "risky"), [(3, True), (4, False)])
def test_a_roll_that_cannot_fail_risks_nothing(bonus, risky):
    facts = Facts(test=rolls.Test(d6.check, (bonus,), "", ()), risks=("wound",))
    assert ("risks" in in_a_line(beside(facts, "Grit"))) == risky


def test_sure_trouble_is_told_from_risk_and_death_comes_last():
    facts = Facts(coin=2, days=1, brings=("coin", "gear"), risks=("death", "wound"), stalls=True)
    assert in_a_line(beside(facts, "Grit")) == (
        "1 day; 2 coin; costs gear; risks a wound; quest waits; CAN KILL"
    )


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(["", "/", *[f"{it} " for it in commands() if it != "save"]]), st.text())
def test_no_line_breaks_the_parser_or_comes_back_with_control_characters(session, lead, rest):
    reply = session.enter(lead + rest)
    told = f"{reply.error}{reply.page}{texts(reply)}"
    assert not any(ord(it) < 32 or 127 <= ord(it) < 160 for it in told.replace("\n", ""))


def test_no_option_has_an_id_that_reads_as_a_number_or_cannot_be_typed(content):
    def watchful(machine):
        ids = [option.id for option in machine.prompt.options]
        assert all(id == id.lower().strip() and not id.isdigit() for id in ids), ids
        return random_pick(machine)

    for engine in engine_ids(content):
        assert play_out(Machine.start(content, Settings(2, engine), False), watchful, 300)


@pytest.mark.parametrize("seed", range(6))
def test_no_seat_of_three_gets_under_a_quarter_of_the_decisions(content, seed):
    machine = Machine.start(content, Settings(seed, quick=True, players=list("ABC")), False)
    asked = []
    play_out(machine, lambda it: (asked.append(it.seat), careful_pick(it))[1])
    assert min(map(asked.count, range(3))) >= len(asked) / 4
