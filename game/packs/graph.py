"""A quest's branches, drawn for Mermaid or Graphviz."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from game.model.text import printable
from game.packs.checks.routes import leads_to, nested
from game.packs.content import Content
from game.packs.schema.effects import CompleteQuest, End, FailQuest
from game.packs.schema.story import Choice, Outcome, Quest


class Box(Struct, frozen=True):
    kind: Literal["entry", "scene", "end"]
    label: str
    scene: str = ""


class Arrow(Struct, frozen=True):
    start: Box
    end: Box
    label: str


def quest_arrows(content: Content, quest: Quest) -> list[Arrow]:
    arrows = [Arrow(Box("entry", quest.title), _scene_box(content, quest.stages[0].scene), "")]
    if quest.recovery:
        stolen = Box("entry", "The piece is stolen")
        arrows.append(Arrow(stolen, _scene_box(content, quest.recovery.scene), ""))
    if quest.deadline:
        late = Box("entry", f"After {quest.deadline.days} days")
        arrows += _arrows(content, late, quest.deadline, [])
    drawn = set()
    for arrow in arrows:  # grows as scenes are found
        box = arrow.end
        if box.scene in content.scenes and box not in drawn:
            drawn.add(box)
            arrows.extend(_arrows(content, box, content.scenes[box.scene], []))
    return list(dict.fromkeys(arrows))


def _scene_box(content: Content, name: str) -> Box:
    scene = content.scenes.get(name)
    return Box("scene", f"{scene.title} ({name})" if scene and scene.title else name, name)


def _arrows(content: Content, start: Box, outcome: Outcome, path: list[str]) -> Iterator[Arrow]:
    label = ", ".join(path)
    for scene in leads_to(outcome):
        yield Arrow(start, _scene_box(content, scene), label)
    for effect in outcome.effects:
        match effect:
            case CompleteQuest(name) | FailQuest(name) | End(name):
                yield Arrow(start, Box("end", f"{effect.__struct_config__.tag}: {name}"), label)
    for name, inner in nested(outcome):
        if isinstance(inner, Choice):
            step = [f"{inner.label} ({inner.check.skill})" if inner.check else inner.label]
        elif name in ("also", "branch"):
            step = ["if " + " and ".join(map(_tag, inner.when))] if inner.when else []
        else:
            step = [name]
        found = list(_arrows(content, start, inner, path + step))
        if not found and isinstance(inner, Choice) and not any(leads_to(outcome)):
            found = [Arrow(start, Box("end", "the scene ends"), step[0])]
        yield from found


def _tag(clause: Struct) -> str:
    value = getattr(clause, clause.__struct_fields__[0])
    tag = clause.__struct_config__.tag
    return f"{tag} {value}" if isinstance(value, str | int) else f"{tag} ..."


def _names(arrows: list[Arrow]) -> dict[Box, str]:
    """Ids of our own, since a scene's may be one of the language's keywords."""
    boxes = dict.fromkeys(box for arrow in arrows for box in (arrow.start, arrow.end))
    return {box: f"n{number}" for number, box in enumerate(boxes)}


def _one_line(label: str) -> str:
    return " ".join(printable(label).split())


def mermaid(arrows: list[Arrow]) -> str:
    def quote(label: str) -> str:
        safe = re.sub(r"""[^\w ,.!?'()-]|_""", lambda sign: f"#{ord(sign[0])};", _one_line(label))
        return f'"{safe}"'

    forms = {"entry": "([{}])", "scene": "[{}]", "end": "[[{}]]"}
    names = _names(arrows)
    lines = [name + forms[box.kind].format(quote(box.label)) for box, name in names.items()]
    for arrow in arrows:
        label = f"|{quote(arrow.label)}|" if arrow.label else ""
        lines.append(f"{names[arrow.start]} -->{label} {names[arrow.end]}")
    return "\n    ".join(["flowchart TD", *lines])


def dot(arrows: list[Arrow]) -> str:
    def quote(label: str) -> str:
        safe = _one_line(label).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
        return f'"{safe}"'

    forms = {"entry": "oval", "scene": "box", "end": "octagon"}
    names = _names(arrows)
    lines = [
        f"{n} [shape={forms[box.kind]}, label={quote(box.label)}];" for box, n in names.items()
    ]
    lines += [f"{names[a.start]} -> {names[a.end]} [label={quote(a.label)}];" for a in arrows]
    return "\n    ".join(["digraph quest {", *lines]) + "\n}"
