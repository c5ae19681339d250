from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.procedures import charts
from game.procedures.routes import Going
from game.procedures.world import world_of
from tests.procedures.stage import Stage, world_with

PACK = """
scenes:
  - id: start
    text: Waiting.
    choices:
      - {id: begin, label: Begin}
      - {id: ship, label: Ship, effects: [{vehicle: sky-ship}, {item: air-helmets}]}
      - {id: stall, label: Stall, effects: [{doom: -2}]}
"""


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return world_with(tmp_path_factory.mktemp("pack"), PACK)


@pytest.fixture(scope="module")
def atlas(world):
    return world_of(world).atlas


def planning(world, choice="begin", **settings):
    stage = Stage(world, **settings)
    stage.machine.set_own_dice(False)
    stage.answer(choice)
    return stage


def dawdle(stage):
    """Drift eastward with a full larder, and do no business with anyone."""
    stage.state.supplies = 5
    wanted = [
        "head-e",
        "head-w",
        "head-ne",
        "head-sw",
        "head-se",
        "head-nw",
        "rest",
        "flee",
        "leave",
    ]
    possible = [id for id in wanted if (option := stage.prompt.find(id)) and not option.closed]
    stage.answer((possible or stage.offered)[0])


def test_neighbours_are_mutual_and_wrap(atlas):
    for hex, beside in enumerate(atlas.neighbours):
        assert all(atlas.neighbours[n][(way + 3) % 6] == hex for way, n in enumerate(beside))
    assert atlas.width - 1 in atlas.neighbours[0]


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.integers(0, 99), st.sampled_from([36, 54, 70]), st.integers(1, 35))
def test_the_share_fallen_is_the_square_of_the_time_and_the_rest_is_one_piece(
    atlas, seed, limit, day
):
    falls = atlas.falls(seed, limit)
    land = [hex for hex in range(atlas.size) if falls[hex]]
    standing = {hex for hex in land if falls[hex] > day}
    assert len(land) - len(standing) == len(land) * day**2 // limit**2
    reached, frontier = {atlas.heart}, [atlas.heart]
    while frontier:
        onward = set(atlas.neighbours[frontier.pop()]) & standing - reached
        reached |= onward
        frontier += onward
    assert reached == standing
    assert falls[atlas.heart] == falls[atlas.port] == max(falls) == limit


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.data())
def test_a_path_is_as_cheap_as_brute_force_finds(atlas, data):
    falls = atlas.falls(0, 54)
    land = [hex for hex in range(atlas.size) if falls[hex] > 20]
    start, goal = data.draw(st.sampled_from(land)), data.draw(st.sampled_from(land))
    costs = [2 + hex * 7 % 3 for hex in range(atlas.size)]
    cheapest = {start: 0}
    for _ in range(atlas.width + atlas.height):
        for hex in land:
            known = [cheapest[n] + costs[hex] for n in atlas.neighbours[hex] if n in cheapest]
            if known and hex != start:
                cheapest[hex] = min(known)
    assert sum(costs[hex] for hex in atlas.path(start, goal, costs, 2, falls, 20)) == cheapest[goal]


def test_a_route_remembered_from_an_earlier_day_is_given_up_once_part_of_it_falls(world, atlas):
    stage = planning(world)
    game, state = stage.game, stage.state
    doom = game.last_day // 2
    shore = [hex for hex in range(atlas.size) if doom < game.falls[hex] <= doom + 3]
    cut = 0
    for start, goal in permutations(shore, 2):
        state.hex, state.doom = start, 0
        early = Going(game).direct(goal).path
        state.doom = doom
        late = Going(game).direct(goal).path
        cut += any(map(game.fallen, early))
        assert late[-1] == goal
        assert not any(map(game.fallen, late))
    assert cut


def test_a_journey_marches_day_by_day_eats_and_lifts_the_fog(world):
    stage = planning(world)
    state = stage.state
    goal = world.maps[world.rules.roles.map].port
    days, supplies, fog = (
        stage.prompt.find(f"go-{goal}").facts.days,
        state.supplies,
        state.seen.count(0),
    )
    stage.answer(f"go-{goal}")
    while state.hex != state.sites[goal]:
        stage.answer(f"go-{goal}" if stage.prompt.topic == "plan" else stage.offered[0])
    assert abs(state.day - days) <= 1
    assert state.supplies == supplies - (state.day - 1)
    assert state.seen.count(0) < fog


def test_the_cosmos_needs_a_ship_and_air_and_then_the_map_wraps(world, atlas):
    assert planning(world).prompt.find("go-0000").closed
    stage = planning(world, "ship")
    assert not stage.prompt.find("go-0000").closed
    stage.state.hex = atlas.parse("0110")
    assert len(Going(stage.game).direct(atlas.parse(f"{atlas.width - 2}10")).path) == 3


def test_a_ship_sails_off_one_edge_and_in_at_the_other(world, atlas):
    stage = planning(world, "ship")
    stage.state.hex, goal = atlas.parse(f"{atlas.width - 3}10"), atlas.parse("0310")
    told = ""
    while stage.state.hex != goal:
        told += stage.answer("go-0310" if stage.prompt.topic == "plan" else stage.offered[0])
    assert stage.state.day <= 4
    assert "the Cosmos" in told
    assert "the the" not in told.lower()
    stage.state.hex = 0
    assert str(stage.game.fill("{place}")) == "the Cosmos"


def test_what_is_sighted_on_a_march_is_told_together_and_nearest_first(world, atlas):
    stage = planning(world)
    game, state = stage.game, stage.state
    state.known.clear()
    state.seen = bytearray(atlas.size)
    charts.survey(game, [hex for hex in game.site_at if not game.fallen(hex)], 0)
    (report,) = game.events
    others = [id for id in state.known if state.sites[id] != state.hex]
    closest = min(others, key=lambda id: atlas.distance(state.hex, state.sites[id]))
    assert world.sites[closest].name in str(report.words)


def test_in_town_the_first_choices_are_free_and_keep_their_places(world):
    stage = planning(world)
    assert stage.offered[0] != "town"
    stage.answer("town")
    assert stage.offered[:2] == ["leave", "market"]
    stage.answer("provision")
    assert stage.offered[:2] == ["leave", "market"]


def test_the_lesson_has_been_nowhere_when_it_begins_and_counts_no_pieces(content):
    stage = Stage(content, scene=None, tutorial=True)
    stage.machine.set_own_dice(False)
    assert all(stage.state.sites[id] == stage.state.hex for id in stage.state.visited)
    while stage.prompt:
        stage.machine.answer(stage.offered[0])
    assert stage.state.ending.won
    assert "victory" not in [getattr(it, "phrase", "") for it in stage.machine.take_events()]


def test_holding_back_the_cosmos_stops_the_clock_and_never_gives_land_back(world):
    stage = planning(world, "stall")
    dooms = []
    for day in (2, 3, 4):
        while stage.state.day < day:
            dawdle(stage)
        dooms.append(stage.state.doom)
    assert dooms == [0, 0, 1]


def test_a_band_that_dawdles_is_driven_inward_robbed_by_the_rival_and_loses_on_the_last_day(world):
    stage = planning(world, length="short")
    state = stage.state
    for _ in range(500):
        if stage.prompt:
            assert not stage.game.fallen(state.hex)
            dawdle(stage)
    assert state.ending.id == world.rules.roles.doom_ending
    assert state.day == world.rules.lengths["short"].days
    assert any(state.quests[id].status == "stolen" for id in state.drawn)
