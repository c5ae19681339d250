"""A save outlives edits to its content and rules."""

import random
import re
from functools import cache

import msgspec
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.bots.policies import answer_for, careful_pick, random_pick
from game.campaign import Campaign
from game.engines.registry import engine_ids, load_world
from game.model.errors import UserError
from game.model.state import Settings
from game.model.wording import word_all
from game.packs.content import Content
from game.packs.json_schema import json_schema
from game.procedures.machine import Machine
from tests.storage.playing import PACK, begin, play, position, reopened, saved, write_pack

SECTIONS = (
    *("scenes", "quests", "items", "skills", "gifts", "flaws", "conditions"),
    *("foes", "vehicles", "sites", "weather", "persons"),
)

OURS = """\
sites:
  - {id: test-well, name: Test Well, kind: landmark, hex: "0505", wanders: 2}
  - {id: test-pit, name: Test Pit, kind: delve, hex: "0606", wanders: 2}
quests:
  - id: test-errand
    title: The Errand
    summary: Fetch it.
    stages:
      - {scene: test-first, site: test-well, lead: Go to the well.}
      - {scene: test-second, site: test-pit, lead: Go to the pit.}
scenes:
  - id: test-first
    kind: quest
    text: The well.
    choices:
      - {id: go-on, label: Go on, effects: [{stage: test-second}]}
      - {id: stay, label: Stay}
  - {id: test-second, kind: quest, text: The pit., effects: [{complete: test-errand}]}
"""


def told(machine):
    return " ".join(entry.text for entry in word_all(machine.take_events(), 1))


def without(content, section, *ids):
    records = getattr(content, section)
    return replace(content, **{section: {id: it for id, it in records.items() if id not in ids}})


def changed(content, section, id, **fields):
    records = getattr(content, section)
    return replace(content, **{section: records | {id: replace(records[id], **fields)}})


@pytest.fixture(scope="module")
def world(tmp_path_factory, content):
    return load_world([write_pack(tmp_path_factory.mktemp("ours"), OURS)])


def at_the_second_stage(world):
    machine = Machine.start(world, Settings(seed=1, quick=True, scene="test-first"))
    machine.answer("go-on")
    return machine


# Packs edited on disk


def test_a_choice_added_above_the_saved_one_changes_nothing(pack):
    with begin(packs=[pack], own_dice=True) as campaign:
        while campaign.machine.prompt.kind == "dice":
            campaign.answer("")
        campaign.answer("climb")
        before = position(campaign)
    write_pack(
        pack, PACK.replace("      - id: climb", "      - {id: dig, label: Dig}\n      - id: climb")
    )
    assert reopened() == before


def test_a_choice_that_is_gone_starts_its_scene_again_and_says_so_once(pack):
    with begin(packs=[pack]) as campaign:
        campaign.set_own_dice(True)
        campaign.answer("climb")
    write_pack(pack, PACK.replace("id: climb", "id: scale"))
    with Campaign.open() as campaign:
        unseen = campaign.take_unseen()
        assert unseen[0].kind == "warning" and campaign.journal.tail(len(unseen)) == unseen
    with Campaign.open() as campaign:
        assert campaign.take_unseen() == []
        campaign.answer("scale")
        assert campaign.machine.prompt.kind == "dice"


def test_a_deleted_scene_and_item_are_named_and_play_goes_on(pack):
    with begin(packs=[pack]) as campaign:
        campaign.answer("knock")
    write_pack(pack, "scenes: [{id: test-other, text: Elsewhere.}]")
    with Campaign.open() as campaign:
        word = campaign.take_unseen()[0].text
        assert "test-yard" in word and "test-key" in word
        play(campaign, 20)
        assert campaign.machine.state.day > 1


@pytest.mark.parametrize("new_name", ["gatehouse", "renamed"])
def test_a_pack_that_has_moved_is_named_and_can_be_pointed_to(pack, tmp_path, new_name):
    path, before = saved(packs=[pack], answers=0)
    file = path.read_bytes()
    (tmp_path / "moved").mkdir()
    moved = pack.rename(tmp_path / "moved" / new_name)
    with pytest.raises(UserError, match=r"gatehouse.*--pack"):
        Campaign.open()
    with pytest.raises(UserError, match="does not fit"):
        Campaign.open(packs=[write_pack(tmp_path / "wrong", "scenes: [{id: test-x, text: X.}]")])
    assert path.read_bytes() == file
    assert reopened(packs=[moved]) == before == reopened()


# Each kind of change


def test_a_lost_stage_takes_its_quest_back_to_the_first(world):
    stages = world.quests["test-errand"].stages[:1]
    edited = changed(world, "quests", "test-errand", stages=stages)
    machine = Machine.resume(edited, at_the_second_stage(world).checkpoint())
    assert machine.state.quests["test-errand"].stage == "test-first"
    assert "Go to the well." in told(machine)


def test_a_lost_site_takes_its_quest_with_it(world):
    edited = without(without(world, "sites", "test-pit"), "quests", "test-errand")
    machine = Machine.resume(edited, at_the_second_stage(world).checkpoint())
    word, state = told(machine), machine.state
    assert "test-pit" in word and "test-errand" in word
    assert "test-pit" not in (*state.sites, *state.known) and "test-errand" not in state.quests


def test_new_sites_and_quests_appear_and_move_nothing(content, world):
    old = Machine.start(content, Settings(seed=1, quick=True))
    machine = Machine.resume(changed(world, "quests", "test-errand", starts=()), old.checkpoint())
    sites = machine.state.sites
    assert old.state.sites.items() < sites.items() and len(set(sites.values())) == len(sites)
    assert "2 places" in told(machine)
    while machine.state.day < 3:
        machine.answer(answer_for(machine))
    assert "test-errand" in machine.state.quests


@pytest.mark.parametrize("held", [False, True])
def test_another_main_quest_stands_in_for_a_lost_one(world, held):
    errand = world.quests["test-errand"]
    main = {id: it for id, it in world.quests.items() if it.kind != "main"}
    before = replace(world, quests=main | {errand.id: replace(errand, kind="main", piece="Cog")})
    machine = at_the_second_stage(before)
    while held and not machine.state.pieces:
        machine.answer(answer_for(machine))
    stand_in = replace(errand, id="test-twin", kind="main", piece="Spring")
    after = without(replace(world, quests=main | {"test-twin": stand_in}), "quests", errand.id)
    state = Machine.resume(after, machine.checkpoint()).state
    assert (state.drawn, state.pieces) == (["test-twin"], ["test-twin"] * held)
    assert state.quests["test-twin"].status == ("done" if held else "open")
    with pytest.raises(UserError, match=r"test-errand.*no others"):
        Machine.resume(without(after, "quests", "test-twin"), machine.checkpoint())


def test_a_weapon_that_is_no_longer_one_goes_in_the_pack(content):
    old = Machine.start(content, Settings(seed=1, quick=True))
    weapon = next(hero.weapon for hero in old.state.heroes if hero.weapon)
    state = Machine.resume(changed(content, "items", weapon, weapon=None), old.checkpoint()).state
    assert weapon in state.pack and all(hero.weapon != weapon for hero in state.heroes)


def test_a_lost_heritage_or_another_map_is_refused(content):
    old = Machine.start(content, Settings(seed=1, quick=True))
    heritage, plan = old.state.heroes[0].heritage, old.game.atlas.map
    for edited, cause in [
        (without(content, "heritages", heritage), heritage),
        (
            changed(
                content, "maps", plan.id, terrain=f"{plan.terrain.strip()}\n" * 2, homelands=""
            ),
            "map",
        ),
    ]:
        with pytest.raises(UserError, match=f"{cause}.*Nothing has been written"):
            Machine.resume(edited, old.checkpoint())


# Any records at all


@cache
def checkpoints(content, engine, seed):
    machine, trail = Machine.start(content, Settings(seed, engine, quick=True)), []
    while machine.prompt and len(trail) < 200:
        trail.append(machine.checkpoint())
        machine.answer(answer_for(machine, careful_pick if len(trail) % 3 else random_pick))
    return trail


@cache
def deletable(content):
    """All ids but those that are also a word of the schema, or the id of something that stays."""
    staying = [content.heritages, content.terrains, content.maps, content.engines]
    taken = quoted_words(msgspec.json.encode([json_schema(), *map(list, staying)]))
    return {id for section in SECTIONS for id in getattr(content, section)} - taken


def quoted_words(json):
    return set(re.findall(r'"([a-z0-9-]+)"', json.decode()))


def named_in(state):
    return quoted_words(msgspec.json.encode(state))


def with_others_in_place_of(content, ids):
    """Deletes records. Whatever referred to one refers to a new one, so the content stays sound."""
    pattern = f'"({"|".join(ids)})"'.encode()
    json = re.sub(
        pattern, rb'"\1-anew"', msgspec.json.encode(replace(content.unpack(), phrases={}))
    )
    return replace(msgspec.json.decode(json, type=Content), phrases=content.phrases)


def play_on_without_some_records(content, engine, seed, chance):
    checkpoint = chance.choice(checkpoints(content, engine, seed))
    named = sorted(named_in(msgspec.msgpack.decode(checkpoint.state)) & deletable(content))
    gone = chance.sample(named, chance.randint(1, len(named)))
    machine = Machine.resume(with_others_in_place_of(content, gone), checkpoint)
    assert Machine.resume(machine.game.content, machine.checkpoint()).take_events() == []
    state, edited = machine.state, machine.game.content
    assert set(state.sites) == set(machine.game.world.sites)
    assert len(state.drawn) == len(msgspec.msgpack.decode(checkpoint.state)["drawn"])
    assert set(state.pack) <= set(edited.items)
    for _ in range(60):
        told(machine)
        for hero in state.heroes:
            assert machine.game.engine.rows(hero)
        if machine.prompt:
            machine.answer(answer_for(machine, chance.choice([careful_pick, random_pick])))


def test_any_records_can_go_at_any_prompt(content):
    @settings(max_examples=25, derandomize=True, deadline=None, phases=[Phase.generate])
    @given(st.sampled_from(engine_ids(content)), st.integers(0, 2**32))
    def plays_on(engine, seed):
        play_on_without_some_records(content, engine, 1, random.Random(seed))

    plays_on()
