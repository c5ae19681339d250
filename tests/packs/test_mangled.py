"""Whatever is in a pack, reading it ends in a list of problems."""

import tracemalloc

import msgspec
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from game.packs.checks import examine
from game.packs.content import Content
from game.packs.counts import counts
from game.packs.nodes import MOST_DEPTH
from game.packs.sources import MOST_FILE_BYTES
from tests.packs.writing import SMALL_WORLD, draft_of, source, yaml_blocks

NAMED_BY_THE_TUTORIAL = """
skills:
  - {id: notice, name: N, text: N, talent: wits, field: space}
  - {id: might, name: M, text: M, talent: wits, field: space}
terrains: {id: mountains, name: M, glyph: M, colour: "#000000", skill: wit}
sites:
  - {id: pottle-cross, name: P, kind: town, hex: 0100}
  - {id: dabbery-mill, name: D, kind: landmark, hex: 0101}
tables:
  - {id: a, name: A, dice: d6, rows: [{roll: 1-3, text: "[b]"}, {roll: 4-6, text: B}]}
  - {id: b, name: B, rows: [One, Two]}
"""
WHOLE = "\n---\n".join(
    [SMALL_WORLD[0].data.decode(), NAMED_BY_THE_TUTORIAL, *yaml_blocks("packs.md")]
)
DOCUMENTS = list(yaml.load_all(WHOLE, yaml.CBaseLoader))
SCRAPS = [*"{}[]:,-&*!|>'\"#%?\t\n\0“”‘\\", ": ", "- ", "&a ", "*a", "\ue000", "\u2028", "\ufeff"]
ODD_VALUES = [
    "",
    "x",
    "-1",
    "9" * 30,
    "null",
    "home",
    "true",
    [],
    {},
    [[]],
    [{}],
    {"id": "x"},
    None,
]

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def assert_survives(text):
    draft = examine([[source(text.encode())]], lambda _: None)
    counts(draft)
    for problem in draft.problems:
        assert problem.place.line >= 1
    if not any(problem.fatal for problem in draft.problems):
        encoded = msgspec.msgpack.encode(draft.content)
        assert msgspec.msgpack.encode(msgspec.msgpack.decode(encoded, type=Content)) == encoded


def slots(tree):
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from slots(tree[key])


def test_the_pack_is_sound_before_it_is_mangled():
    problems = examine([[source(WHOLE.encode())]], lambda _: None).problems
    assert [str(problem) for problem in problems if problem.fatal] == []


@seeded
@given(st.randoms(use_true_random=True))
def test_mangled_text(random):
    text = WHOLE
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(text))
        text = text[:at] + random.choice(SCRAPS) + text[at + random.choice([0, 0, 1, 20]) :]
    assert_survives(text)


@seeded
@given(st.randoms(use_true_random=True))
def test_mangled_structure(random):
    documents = msgspec.json.decode(msgspec.json.encode(DOCUMENTS))
    places = list(slots(documents))
    for parent, key in random.sample(places, random.randint(1, 4)):
        other, other_key = random.choice(list(slots(DOCUMENTS)))
        parent[key] = random.choice([other[other_key], random.choice(ODD_VALUES)])
    assert_survives(yaml.dump_all(documents, Dumper=yaml.CSafeDumper))


@seeded
@given(st.binary(max_size=60))
def test_any_bytes(data):
    assert all(problem.place.file == "pack.yaml" for problem in draft_of(data).problems)


def doubling(first):
    steps = [f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 30)]
    return "\n".join([f"a0: &a0 {first}", *steps])


PAST_LIMITS = {
    "open brackets": ("[" * 200_000, "nested over 40"),
    "open braces": ("scenes: " + "{a: " * 200_000, "nested over 40"),
    "dashes": ("- " * 200_000, "nested over 40"),
    "doubling aliases": (doubling("x"), "aliases"),
    "aliases of long text": (doubling("x" * 100_000), "aliases"),
    "deepening aliases": (
        "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 200)),
        "nested over 40",
    ),
    "a huge file": ("#" * (MOST_FILE_BYTES + 1), "over 1 MB"),
}


@pytest.mark.parametrize("name", PAST_LIMITS)
def test_a_file_past_a_limit_is_refused_in_little_memory(name):
    text, limit = PAST_LIMITS[name]
    tracemalloc.start()
    [problem] = draft_of(text).problems
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert limit in problem.message
    assert peak < 20_000_000


def test_an_alias_within_its_own_anchor_is_refused():
    [problem] = draft_of("scenes: &a [*a]").problems
    assert "No anchor called 'a'" in problem.message


def test_nesting_up_to_the_limit_is_read():
    depth = MOST_DEPTH - 5
    when = "{not: " * depth + "{coin: 1}" + "}" * depth
    assert draft_of(f"scenes: [{{id: s, kind: camp, when: {when}}}]").problems == []


def test_a_long_chain_of_scenes_or_tables_is_no_trouble():
    scenes = "".join(f"  - {{id: s{n}, goto: s{n + 1}}}\n" for n in range(2000))
    tables = "".join(f"  - {{id: t{n}, name: T, rows: '[t{n + 1}]'}}\n" for n in range(2000))
    draft = draft_of(f"scenes:\n{scenes}  - {{id: s2000}}\ntables:\n{tables}")
    assert sum("into play" in problem.message for problem in draft.problems) == 1
    assert any("over 100 rolls" in problem.message for problem in draft.problems)
