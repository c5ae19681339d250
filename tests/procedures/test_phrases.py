"""Stock phrases are named by strings, so a test ties the code's names to the content's."""

import ast
import re
from pathlib import Path

import game.procedures

NODES = [
    node
    for path in Path(game.procedures.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]


def names_in(node):
    if isinstance(node, ast.IfExp):
        return names_in(node.body) + names_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_every_phrase_that_is_said_exists_and_is_given_its_placeholders(content):
    for call in NODES:
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") in ("say", "tell"):
            given = {keyword.arg for keyword in call.keywords}
            for name in names_in(call.args[0]):
                wanted = set(re.findall(r"\{(\w+)", " ".join(content.phrases[name].lines)))
                assert None in given or wanted <= given, name


def test_every_phrase_is_said(content):
    patterns = [
        re.escape(node.value) for node in NODES if isinstance(getattr(node, "value", 0), str)
    ]
    patterns += [
        "".join(
            re.escape(part.value) if isinstance(part, ast.Constant) else ".+"
            for part in node.values
        )
        for node in NODES
        if isinstance(node, ast.JoinedStr)
        and any(
            "-" in str(getattr(p, "value", "")) for p in node.values if isinstance(p, ast.Constant)
        )
    ]
    said = re.compile("|".join(patterns))
    assert [id for id in content.phrases if not said.fullmatch(id)] == []
