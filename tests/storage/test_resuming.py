"""Stopping never changes a campaign, and nor does the machine that it is played on."""

import os
import subprocess
import sys

import msgspec
import pytest

from game.bots.policies import answer_for, careful_pick, random_pick, whim
from game.campaign import Campaign
from game.engines.registry import engine_ids
from game.model.state import Settings
from game.model.wording import word_all
from game.procedures.machine import Machine
from tests.storage.playing import PACK, begin, play, position, reopened, saved, write_pack

TABLES = {
    "alone": {"heroes": 1, "quick": True},
    "typed dice": {"own_dice": True},
    "hot seat": {"players": ["Ana", "Bo", "Cy"], "heroes": 4, "own_dice": True},
}


def wander(machine):
    """An answer that strays into menus, and types real names and faces."""
    prompt, dice = machine.prompt, whim(machine)
    if prompt.kind == "dice":
        dice.position ^= machine.game.stream.position
        return " ".join(map(str, dice.faces(prompt.pool)))
    if prompt.kind == "text":
        return dice.pick(["", "Zoë", "灰烬"])
    if dice.chance(15):
        return dice.pick(prompt.open_options).id
    return answer_for(machine, dice.pick([careful_pick, random_pick]))


def on_screen(machine):
    prompt = machine.prompt
    options = prompt and [(it.id, str(it.label), str(it.closed)) for it in prompt.options]
    return prompt and (machine.seat, str(prompt.text), options), msgspec.json.encode(machine.state)


def reload_at_every_prompt(content, settings, most):
    """Returns how many prompts were compared."""
    steady, stopping = (Machine.start(content, msgspec.structs.replace(settings)) for _ in "ab")
    for prompts in range(most):
        assert word_all(stopping.take_events(), 0) == word_all(steady.take_events(), 0)
        stopping = Machine.resume(content, stopping.checkpoint())
        assert stopping.take_events() == []
        assert on_screen(stopping) == on_screen(steady)
        if steady.prompt is None:
            return prompts
        for machine in (steady, stopping):
            machine.answer(wander(machine))
    return most


@pytest.mark.parametrize("table", TABLES)
def test_reloading_at_every_prompt_plays_the_same_campaign(content, table):
    for engine in engine_ids(content):
        assert reload_at_every_prompt(content, Settings(3, engine, **TABLES[table]), 120) > 20


def test_so_does_closing_and_opening_the_file_at_every_prompt():
    _, steady = saved("Steady", answers=40, quick=False)
    begin(quick=False).close()
    for _ in range(40):
        with Campaign.open("Ash") as campaign:
            play(campaign, 1)
    assert reopened() == steady


def test_the_hash_seed_the_locale_and_the_order_of_files_make_no_difference(tmp_path):
    scenes, items = PACK.split("items:")
    with begin(packs=[write_pack(tmp_path / "whole")]) as campaign:
        play(campaign, 80)
        expected = position(campaign)
    for number, (locale, names) in enumerate([("C", "az"), ("tr_TR.UTF-8", "za")]):
        pack = tmp_path / f"split-{number}"
        pack.mkdir()
        for name, text in zip(names, (scenes, f"items:{items}"), strict=True):
            (pack / f"{name}.yaml").write_text(text, "utf-8")
        script = (
            "import sys; from tests.storage.playing import saved;"
            " saved(sys.argv[1], answers=80, packs=[sys.argv[2]])"
        )
        env = os.environ | {"PYTHONHASHSEED": str(number + 1), "LC_ALL": locale}
        subprocess.run([sys.executable, "-c", script, names, pack], env=env, check=True)
        assert reopened(names) == expected
