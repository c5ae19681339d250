"""Plain text and JSON, through the real command line."""

import io
import json
import os
import subprocess
import sys

import pytest

from game.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*words, lines=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return main(list(words)), *capsys.readouterr()

    return run


@pytest.fixture
def gate(gate_pack):
    return "new", "--quick", "--seed", "1", "--pack", str(gate_pack), "--scene", "t-gate"


def spawn(*words, typed, **environment):
    command = [sys.executable, "-m", "game", *words]
    done = subprocess.run(command, input=typed, capture_output=True, env=os.environ | environment)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def test_json_gives_a_line_at_the_start_and_for_each_line_read(run, gate):
    status, out, _ = run(*gate, "--json", "--players", "Ana", lines=["what", "", "win", "1"])
    first, puzzled, blank, last, after = map(json.loads, out.splitlines())
    assert status == 0
    assert {"kind": "story", "text": "A gate bars the road."} in first["events"]
    assert (first["prompt"]["kind"], first["prompt"]["seat"]) == ("choice", "Ana")
    assert ["odds" in it for it in first["prompt"]["options"][:2]] == [True, False]
    assert (first["status"]["scene"], first["status"]["ending"]) == ("t-gate", None)
    for reply in (puzzled, blank):
        assert [it["kind"] for it in reply["events"]] == ["error"]
        assert reply["prompt"] == first["prompt"]
    assert last["prompt"] is None and last["status"]["ending"] == {"id": "t-saved", "won": True}
    assert after["events"][0]["kind"] == "error"


def test_play_resumes_at_the_same_prompt_with_no_events(run, gate):
    left = json.loads(run(*gate, "--json", "--own-dice", lines=["hall"])[1].splitlines()[-1])
    assert json.loads(run("play", "--json")[1]) == left | {"events": []}


def test_the_same_seed_and_answers_give_the_same_bytes():
    typed = b"auto\nlook\nquests\nmap\nauto\nsheet\nauto\n" * 30
    outputs = [
        spawn("new", name, "--json", "--seed", "5", typed=typed, PYTHONHASHSEED=name, LC_ALL=locale)
        for name, locale in (("1", "C"), ("2", "C.UTF-8"))
    ]
    assert outputs[0] == outputs[1] and outputs[0].count(b"\n") == 211


def test_a_pipe_gets_plain_text_even_in_ascii_with_bad_bytes(gate):
    typed = b"map\n\xff\xfe\n\x1b[2J\nsheet\nduel\n1\n"
    out = spawn(*gate, typed=typed, PYTHONIOENCODING="ascii").decode("ascii")
    assert "1. Climb the gate" in out and "Closed: Bribe the porter" in out and "CAN KILL" in out
    assert "hexes east" in out and "\x1b" not in out


def test_plain_asks_for_what_the_flags_left_open(run):
    flags = "--engine", "d6", "--players", "Ana,Ben", "--seed", "77"
    _, out, _ = run("new", "--plain", *flags, lines=["short", "", "1", "roll"])
    assert "How long" in out and "Which rules" not in out and "Who is playing" not in out
    assert "seed 77" in out and "Ana leads" in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--engine d7", "d6"),
        ("--option luck", "KEY=VALUE"),
        ("--option luck=on", "no option 'luck'"),
        ("--heroes 0", "1 to 6"),
        ("--heroes 1 --players A,B", "2 players"),
        ("--players A,B,C,D,E,F,G", "6 players"),
        ("--seed 99999999999999999999999", "seed"),
        ("--heritages elf", "no heritage"),
        ("--scene nowhere-at-all", "no scene"),
        ("--plain --json", "not allowed"),
    ],
)
def test_a_bad_flag_gets_one_line_before_any_question(run, flags, cause):
    status, out, err = run("new", *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_with_no_console_the_game_falls_back_to_plain_text(run, gate, monkeypatch):
    def no_console():
        raise OSError("No Windows console found.")

    monkeypatch.setattr("game.cli.front._has_a_screen", lambda: True)
    monkeypatch.setattr("game.ui.screen.create_output", no_console)
    assert "1. Climb the gate" in run(*gate)[1]


def test_plain_text_goes_back_to_the_title_only_after_an_ending(run, gate):
    status, out, _ = run(*gate, "--plain", lines=["title", "win", "title", "quit"])
    before, _, after = out.partition("All Saved".upper())
    assert status == 0 and "New campaign" not in before and "New campaign" in after


def test_json_names_a_scene_only_while_it_is_the_one_asking(run):
    _, out, _ = run("new", "--quick", "--seed", "1", "--json", lines=["auto"] * 120)
    asked = [it for it in map(json.loads, out.splitlines()) if it["prompt"]]
    named = {(it["prompt"]["topic"], it["status"]["scene"] is not None) for it in asked}
    assert {("scene", True), ("fight", False), ("plan", False)} <= named
    assert not {("scene", False), ("fight", True), ("plan", True)} & named
