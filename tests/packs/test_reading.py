"""Files as people type and save them."""

import codecs
from typing import Literal

import msgspec
import pytest

from game.packs.checks import examine
from game.packs.schema.clauses import AnyOf, Flagged, HasCoin, IsHeritage, Not
from game.packs.schema.effects import Coin, Days, SetFlag
from game.packs.schema.rules import Row
from tests.packs.writing import SMALL_WORLD, assert_only_problem, content_of, draft_of, source

CLEAN = """\
recruits:
  - id: zoe
    name: "Zoë: the Bold"
    heritage: folk
    skills: {wit: adept}
tables:
  - {id: cries, name: "Cries, loud", rows: ["Ho, there", 'Oh']}
"""


def scene(lines):
    return "scenes:\n  - id: one\n    kind: camp\n" + "".join(f"    {x}\n" for x in lines)


def test_the_small_world_has_no_problems():
    assert draft_of().problems == []


@pytest.mark.parametrize("text", ["No", "0712", "1:30", "1984", "null", "~", "1e3", "2001-01-01"])
def test_text_stays_as_written(text):
    assert content_of(scene([f"title: {text}"])).scenes["one"].title == text


@pytest.mark.parametrize(("text", "number"), [("+2", 2), ("010", 10), ("−3", -3), ("'4'", 4)])
def test_numbers_are_numbers_where_the_schema_wants_one(text, number):
    read = content_of(scene([f"effects: [{{coin: {text}}}]"]))
    assert read.scenes["one"].effects == (Coin(number),)


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.replace(' "', " “").replace('["', "[“").replace('"', "”").replace("'Oh'", "‘Oh’"),
        CLEAN.replace("adept", "Adept").replace("folk", "Folk").replace("name:", "Name:"),
        CLEAN.replace("  ", "\xa0\xa0").replace('name: "Z', 'name:\xa0"Z'),
        CLEAN.replace("tables:", "---\ntables:"),
        CLEAN.replace("\n", "  \n\n"),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(saved):
    read = content_of(saved)
    assert read.recruits["zoe"].name == "Zoë: the Bold"
    assert read.recruits["zoe"].skills == {"wit": "adept"}
    assert read.tables["cries"].rows == (Row("Ho, there"), Row("Oh"))
    assert msgspec.to_builtins(read) == msgspec.to_builtins(content_of(CLEAN))


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["text: >", "  “Go.”", "  Sign: “Stop”"], "“Go.” Sign: “Stop”"),
        (["text: >", "  “Go.”"], "“Go.”"),
        (["text: “Go”, she says, “now”"], "“Go”, she says, “now”"),
        (["text: '“Go.”'"], "“Go.”"),
    ],
)
def test_curly_quotes_within_prose_are_kept(lines, text):
    assert content_of(scene(lines)).scenes["one"].text == text


def test_the_short_forms():
    read = content_of(
        scene(
            [
                "where: grass",
                "when: {heritage: folk, not: {flag: X}, any: [{coin: 1}, {coin: 2, flag: y}]}",
                "effects: [{flag: x, coin: 1}, {days: 2}]",
            ]
        )
    ).scenes["one"]
    assert read.where == ("grass",)
    assert read.when == (
        IsHeritage("folk"),
        Not((Flagged("x"),)),
        AnyOf(((HasCoin(1),), (HasCoin(2), Flagged("y")))),
    )
    assert read.effects == (SetFlag("x"), Coin(1), Days(2))


def test_an_alias_stands_for_its_anchor():
    read = content_of(scene(["title: &same Echo", "text: *same"]))
    assert read.scenes["one"].text == "Echo"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("text: {hero} runs.", "starts with {hero}"),
        ("text: {hero}", "starts with a brace"),
        ("text: He says: run.", "colon"),
        ('text: "Run," he says.', "after its closing quotation mark"),
        ('text: "Run', "never closed"),
        ("text: [weather] is coming.", "starts with [weather]"),
        ("text: @home", "cannot start with this sign"),
        ("text: *sigh", "starts with *"),
        ("text: #1 fan", "starts with #"),
        ("also: [{text: You run, and fall.}]", "comma"),
        ("also: [{text: Off goes {hero} now.}]", "must be in quotes"),
        ("effects: [{coin: 1}", "never closed"),
        ("effects: [{coin:1}]", "space after its colon"),
        ("efects: []", "Did you mean 'effects'?"),
        ("effects: [{coins: 1}]", "Did you mean 'coin'?"),
        ("effects: [{harm: lite}]", "Did you mean 'light'?"),
        ("effects: [{coin: lots}]", "whole number"),
        ("effects: [{days: 5000}]", "at most 100"),
        ("effects: [{flag: [a, b]}]", "one value"),
        ("when: [{coin: 1}, {coin: 2}]", "one mapping"),
        ("when: {any: {coin: 1, day: 2}}", "is a list"),
        ("weight: 0", "at least 1"),
        ("fight: {range: close}", "needs 'foes'"),
        ("where: gras", "Did you mean 'grass'?"),
        ("kind: town", "twice: here and at pack.yaml:3"),
        ("text: !!python/object/apply:os.getcwd []", "tags are not allowed"),
        ("text: a\x1b[2Jb", "control character"),
    ],
)
def test_a_slip_is_named_with_its_line(line, cause):
    assert_only_problem(scene([f"{line} # <"]), cause)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("scenes:\n  - id: one\n\tkind: camp # <", "tab"),
        ("scenes:\n  - id: one\n   kind: camp # <", "line up"),
        ("```yaml # <\nscenes: []", "Markdown fence"),
        ("sceens: [] # <", "Did you mean 'scenes'?"),
        ("- id: one # <", "starts with a section"),
        ("scenes:\n  - kind: camp # <", "needs an id"),
        ("scenes:\n  - {id: my scene, kind: camp} # <", "joined by hyphens"),
        ("tables:\n  - {id: t, name: T, rows: [You rest, and eat.]} # <", "comma"),
        ("tables:\n  - id: t\n    name: T\n    rows:\n      - A sign: keep out # <", "colon"),
        ("endings:\n  - {id: dark, title: D, won: no, text: D} # <", "at world.yaml:"),
        ("endings:\n  - {id: drak, extend: true} # <", "Did you mean 'dark'?"),
        ("scenes:\n  - {id: a, kind: camp}\n  - {id: a, kind: camp} # <", "at pack.yaml:2"),
        ("phrases:\n  - {id: greeting, remove: true} # <", "The game needs 'greeting'"),
        ("engines:\n  - {id: e, system: d6, name: E, summary: E} # <", "needs 'levels'"),
    ],
)
def test_a_mistake_in_a_file_is_named_with_its_line(text, cause):
    assert_only_problem(text, cause)


def test_a_legacy_encoding_is_named_with_its_line():
    [problem] = draft_of(CLEAN.encode("cp1252")).problems
    assert problem.place.line == 3
    assert "UTF-8" in problem.message


def test_every_problem_is_reported_in_one_run():
    draft = draft_of(scene(["weight: 0", "goto: nowhere", "titel: x", "text: Hi {her}."]))
    assert [problem.place.line for problem in draft.problems] == [4, 5, 6, 7]


def test_a_broken_file_causes_no_problems_in_others():
    broken = source("scenes:\n  - id: two\n    effects: {flag: seen}\n    text: a: b", "b.yaml")
    sound = source(scene(["when: {flag: seen}", "goto: two"]), "a.yaml")
    problems = examine([SMALL_WORLD, [sound, broken]], lambda _: None).problems
    assert [str(problem.place) for problem in problems] == ["b.yaml:4"]


def test_extending_appends_lists_merges_mappings_and_overrides_the_rest():
    read = content_of("""
        terrains: {id: grass, extend: true, name: Lawn, sights: Mown.}
        heritages: {id: folk, extend: true, skills: {magic: novice}}
        sites: {id: home, extend: true, people: null}
        house: {id: rules, extend: true, encounter-chance: [1, 2, 3, 4],
                lengths: {long: {days: 99}}}
    """)
    assert (read.terrains["grass"].name, read.terrains["grass"].glyph) == ("Lawn", ".")
    assert read.terrains["grass"].sights == ("Green.", "Mown.")
    assert read.heritages["folk"].skills == {"wit": "adept", "magic": "novice"}
    assert read.sites["home"].people is None
    assert read.rules.encounter_chance == (1, 2, 3, 4)
    assert msgspec.structs.astuple(read.rules.lengths["long"])[:2] == (99, 1)


def test_later_packs_replace_and_remove_what_earlier_ones_add():
    first = "scenes: [{id: z, title: Z, text: Old}, {id: m}, {id: a}]"
    read = content_of(first, "scenes: [{id: z, replace: true, text: New}, {id: m, remove: true}]")
    assert list(read.scenes) == ["a", "z"]
    assert (read.scenes["z"].title, read.scenes["z"].text) == ("", "New")


def test_sites_without_a_map_stay_on_the_built_in_one():
    read = content_of("""
        house: {id: rules, extend: true, roles: {map: moon}}
        maps: {id: moon, name: Moon, start: base, heart: base, port: base, terrain: ". .\\n. ."}
        sites:
          - {id: base, name: Base, kind: town, hex: 0000, map: moon}
          - {id: barn, name: Barn, kind: landmark, hex: 0101}
    """)
    assert {name: site.map for name, site in read.sites.items()} == {
        "barn": "isle",
        "base": "moon",
        "home": "isle",
    }


class Tuning(msgspec.Struct, rename="kebab"):
    hit_bonus: int
    die: str
    scale: dict[Literal["low", "high"], tuple[int, float]]


def test_an_engines_numbers_are_read_by_its_own_type():
    pack = """
        engines:
          - {id: e, system: s, name: E, summary: E,
             numbers: {hit-bonus: +2, die: 20, scale: {Low: [1, 0.5], high: [2, 3]}}}
    """
    numbers = content_of(pack, numbers=lambda _: Tuning).engines["e"].numbers
    assert msgspec.convert(numbers, Tuning) == Tuning(2, "20", {"low": (1, 0.5), "high": (2, 3.0)})
    [problem] = draft_of(pack.replace(", high: [2, 3]", ""), numbers=lambda _: Tuning).problems
    assert "needs high under 'scale'" in problem.message
