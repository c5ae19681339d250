"""`check` and `pack` as an author runs them, and the pages that describe them."""

import io
import json

import jsonschema
import pytest
import yaml

from game.cli import main
from game.packs import graph, sources
from game.packs.json_schema import json_schema
from tests.packs import reference
from tests.packs.writing import SMALL_WORLD, content_of, yaml_blocks

QUEST = r"""
quests:
  - id: q
    title: Q
    summary: Q
    starts: {}
    stages: [{scene: start, site: home, lead: Go}, {scene: end, site: home, lead: Go}]
scenes:
  - id: start
    kind: quest
    choices:
      - {id: a, label: 'Say "A|B" <i> \', effects: {stage: end}}
      - id: b
        label: Think
        check: {skill: wit}
        success: {effects: {complete: q}}
        failure: {goto: start}
  - {id: end, kind: quest, effects: {fail: q}}
"""


@pytest.fixture
def small(tmp_path, monkeypatch):
    """Works in an empty folder, with the small world in place of the built-in one."""
    (tmp_path / "base").mkdir()
    (tmp_path / "base" / "world.yaml").write_bytes(SMALL_WORLD[0].data)
    monkeypatch.setattr(sources, "built_in_folder", lambda: tmp_path / "base")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


@pytest.fixture(scope="module")
def validator():
    jsonschema.Draft7Validator.check_schema(json_schema())
    return jsonschema.Draft7Validator(json_schema())


def test_check_reports_file_line_and_cause_and_exits_1(small, capsys):
    assert main(["check"]) == 0
    (small / "a.yaml").write_text("scenes:\n  - {id: a, kind: camp, where: gras}")
    capsys.readouterr()
    assert main(["check", "mine", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    [problem] = report["problems"]
    assert (problem["file"], problem["line"]) == (str(small / "a.yaml"), 2)
    assert problem["message"].endswith("Did you mean 'grass'?")
    assert report["counts"]["encounters"] == 1


def test_only_narrows_the_problems_and_counts_words(small, capsys):
    (small / "bad.yaml").write_text("scenes: {id: a, text: Lost for good.}")
    (small / "good.yaml").write_text("scenes: {id: b, kind: camp, text: Two words.}")
    assert main(["check", "mine", "--only", "mine/good.yaml", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["counts"]["words_shown"] == 2
    assert main(["check", "mine", "--only", "mine"]) == 1
    assert main(["check", "mine", "--only", "elsewhere"]) == 2


def test_check_sends_no_control_character_to_the_terminal(small, capsys):
    (small / "a.yaml").write_text(r'"\e[2J": []')
    assert main(["check", "mine"]) == 1
    assert "\x1b" not in capsys.readouterr().out


def test_check_speaks_in_an_ascii_locale(small, monkeypatch):
    (small / "a.yaml").write_text("scenes: {id: a, kind: Zoë}", "utf-8")
    screen = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr("sys.stdout", screen)
    assert main(["check", "mine"]) == 1
    assert b"cannot be 'Zo" in screen.buffer.getvalue()


def test_pack_new_never_overwrites(small):
    (small / "encounters.yaml").write_text("mine")
    assert main(["pack", "new", "mine"]) == 2
    assert (small / "encounters.yaml").read_text() == "mine"


def test_new_packs_and_the_pages_examples_pass_check_together(tmp_path, capsys):
    folders = [str(tmp_path / "moths"), str(tmp_path / "My Pack 2")]
    for folder in folders:
        assert main(["pack", "new", folder]) == 0
    for number, block in enumerate(yaml_blocks("packs.md") + yaml_blocks("pack-reference.md")):
        (tmp_path / "moths" / f"{number}.yaml").write_text(block, "utf-8")
    assert main(["check", *folders, "--only", str(tmp_path)]) == 0, capsys.readouterr().out


def test_the_graph_has_an_arrow_for_each_way_on():
    content = content_of(QUEST)
    arrows = graph.quest_arrows(content, content.quests["q"])
    assert [(arrow.start.label, arrow.label, arrow.end.label) for arrow in arrows] == [
        ("Q", "", "start"),
        ("start", 'Say "A|B" <i> \\', "end"),
        ("start", "Think (wit), success", "complete: q"),
        ("start", "Think (wit), failure", "start"),
        ("end", "", "fail: q"),
    ]


@pytest.mark.parametrize(
    ("form", "arrow"),
    [
        ("mermaid", 'n1 -->|"Say #34;A#124;B#34; #60;i#62; #92;"| n2'),
        ("dot", r'n1 -> n2 [label="Say \"A|B\" <i> \\"];'),
    ],
)
def test_a_graphs_labels_stay_text(small, capsys, form, arrow):
    (small / "a.yaml").write_text(QUEST)
    assert main(["pack", "graph", "q", "--pack", "mine", "--format", form]) == 0
    assert arrow in capsys.readouterr().out
    assert main(["pack", "graph", "qq", "--pack", "mine"]) == 2


def test_the_schema_accepts_the_built_in_content_and_the_examples(validator):
    texts = [source.data for source in sources.read_pack(sources.built_in_folder())]
    for text in [*texts, *yaml_blocks("packs.md"), *yaml_blocks("pack-reference.md")]:
        for document in yaml.load_all(text, yaml.CSafeLoader):
            validator.validate(document)


@pytest.mark.parametrize(
    "text",
    [
        "scenes: [{id: a, titel: T}]",
        "scenes: [{id: a, effects: [{harm: lite}]}]",
        "scenes: [{id: a, when: {not: {flg: x}}}]",
        "endings: [{id: a, title: T}]",
    ],
)
def test_the_schema_refuses_mistakes(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))


def test_every_field_in_the_schema_is_described():
    for name, definition in json_schema()["definitions"].items():
        for key, field in definition["properties"].items():
            assert field["description"], f"{name}.{key}"


def test_the_reference_is_current():
    mend = "Run: uv run python -m tests.packs.reference"
    assert reference.PAGE.read_text("utf-8") == reference.current_page(), mend
