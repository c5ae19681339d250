"""Whole campaigns, played by bots."""

import json
import re
from pathlib import Path

import pytest

import game.bots
from game.bots.findings import interval
from game.bots.policies import BOTS, answer_for, play_out
from game.bots.simulation import Setup, simulate
from game.cli import main
from game.dice.stream import Stream
from game.model.state import Settings
from game.model.wording import word_all
from game.procedures.machine import Machine

ENGINES = ["d6", "microlight", "buckets", "delvers", "delvers-bands", "delvers-2d6", "percentile"]


@pytest.mark.parametrize("engine", ENGINES)
def test_campaigns_end_with_one_three_and_six_heroes_and_some_are_won_and_some_lost(engine):
    setups = [
        Setup(engine, bot, "short", size) for bot in ("careful", "random") for size in (1, 3, 6)
    ]
    results = simulate(setups, range(4)).values()
    assert [fault for totals in results for fault in totals.faults] == []
    assert 0 < sum(totals.wins for totals in results) < 24


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("seed", range(2))
def test_every_prompt_is_a_decision_and_can_be_put_into_words(content, engine, seed):
    """A monkey, who makes heroes by hand, opens every menu and lets players come and go."""
    machine = Machine.start(content, Settings(seed, engine, length="short", players=["A", "B"]))
    monkey = Stream.keyed("monkey", seed)
    while prompt := machine.prompt:
        words = [entry.text for entry in word_all(machine.take_events(), 1)] + [str(prompt.text)]
        for option in prompt.options:
            facts = option.facts
            words += map(str, (option.label, option.closed, facts.about, *facts.notes))
        assert not re.search(r"\{[a-z_]+[|}]", " ".join(words))
        if prompt.kind != "choice":
            machine.answer("")
            continue
        ids = [option.id for option in prompt.options]
        assert len(set(ids)) == len(ids)
        assert len(prompt.open_options) > 1
        machine.answer(monkey.pick(prompt.open_options).id)
    assert machine.state.ending


def test_a_bot_neither_reads_nor_disturbs_the_dice(content):
    machine = Machine.start(content, Settings(3, quick=True, length="short"))
    while machine.prompt:
        position, answer = machine.game.stream.position, answer_for(machine)
        assert machine.game.stream.position == position
        machine.game.stream.position ^= 0xFEEDFACECAFE
        assert answer_for(machine) == answer
        machine.game.stream.position = position
        machine.answer(answer)


def test_the_bots_name_no_quest_or_scene_and_never_look_behind_an_option(content):
    code = "".join(path.read_text("utf-8") for path in Path(game.bots.__file__).parent.glob("*.py"))
    assert not set(re.findall(r'"([a-z0-9-]+)"', code)) & {*content.scenes, *content.quests}
    assert "option.value" not in code


def test_the_tutorial_ends_however_it_is_played(content):
    for seed in range(10):
        machine = Machine.start(content, Settings(seed, quick=True, tutorial=True))
        play_out(machine, BOTS["careful" if seed % 2 else "random"])
        assert machine.state.ending
        assert machine.state.ending.won or not seed % 2


def test_results_do_not_depend_on_jobs(capsys):
    printed = []
    for jobs in ("1", "2"):
        assert (
            main(
                [
                    "simulate",
                    "--runs",
                    "25",
                    "--bot",
                    "random",
                    "--length",
                    "short",
                    "--jobs",
                    jobs,
                    "--json",
                ]
            )
            == 0
        )
        printed.append(json.loads(capsys.readouterr().out) | {"seconds": 0})
    assert printed[0] == printed[1]
    assert printed[0]["results"][0]["runs"] == 25


def test_a_campaign_that_raises_is_reported_with_its_seed(capsys, monkeypatch):
    def clumsy(machine):
        if machine.state.settings.seed == 8:
            raise ValueError("dropped the dice")
        return BOTS["careful"](machine)

    monkeypatch.setitem(BOTS, "random", clumsy)
    assert main(["simulate", "--runs", "2", "--seed", "7", "--bot", "random", "--jobs", "1"]) == 1
    assert re.search(r"dropped the dice\n.*--seed 8 ", capsys.readouterr().out)


@pytest.mark.parametrize(
    "flags", ["--runs 0", "--engine d7", "--heroes 9", "--bot wise", "--option a=b"]
)
def test_a_bad_flag_gets_one_line(capsys, flags):
    assert main(["simulate", *flags.split()]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_the_interval_is_wilsons():
    # Worked by hand: the roots of (81/263 - p)² = 1.96² p (1 - p) / 263.
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
