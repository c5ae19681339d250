"""Rewrites the tables of docs/pack-reference.md: `uv run python -m tests.packs.reference`."""

from pathlib import Path

import msgspec
from msgspec import inspect as shapes

from game.packs.descriptions import description, summary
from game.packs.schema.story import Outcome
from game.packs.shapes import by_tag, is_effects, is_when, sections, shape_of

PAGE = Path(__file__).parents[2] / "docs" / "pack-reference.md"
MARK = "tests.packs.reference`. -->\n"


def link(shape):
    return f"[{shape.cls.__name__}](#{shape.cls.__name__.lower()})"


def written(shape, parts):
    """How a value is written. Adds to `parts` each mapping that needs a table of its own."""
    match shape:
        case shapes.Metadata(extra={"refers": kinds}):
            return f"id in {' or '.join(kinds)}"
        case shapes.Metadata(extra={"prose": _}):
            return "prose"
        case shapes.Metadata():
            return written(shape.type, parts)
        case shapes.UnionType():
            members = [m for m in shape.types if not isinstance(m, shapes.NoneType)]
            return " or ".join(written(member, parts) for member in members)
        case shapes.StructType():
            if all(part.cls is not shape.cls for part in parts):
                parts.append(shape)
            return link(shape)
        case shapes.VarTupleType() if is_when(shape):
            return "[when](#when)"
        case shapes.VarTupleType() if is_effects(shape):
            return "[effects](#effects)"
        case shapes.VarTupleType():
            return f"list of {written(shape.item_type, parts)}"
        case shapes.DictType():
            return f"{{{written(shape.key_type, parts)}: {written(shape.value_type, parts)}}}"
        case shapes.LiteralType():
            return " ".join(f"`{value}`" for value in shape.values)
        case shapes.IntType(ge=None):
            return "number"
        case shapes.IntType():
            return f"{shape.ge} or more" if shape.le is None else f"{shape.ge} to {shape.le}"
    return {shapes.BoolType: "true or false", shapes.StrType: "text"}.get(type(shape), "anything")


def default(field):
    if field.required:
        return "required"
    if field.default is msgspec.NODEFAULT or field.default in (None, "", ()):
        return ""
    return f"`{msgspec.json.encode(field.default).decode().replace(chr(34), '')}`"


def table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join("| " + " | ".join(c.replace("|", "\\|") for c in r) + " |" for r in lines)


def part_table(shape, parts):
    shared = Outcome.__struct_fields__ if Outcome in shape.cls.__bases__ else ()
    rows = [
        [f"`{f.encode_name}`", written(f.type, parts), default(f), description(shape.cls, f.name)]
        for f in shape.fields
        if f.name not in shared
    ]
    more = " It also has every key of an [Outcome](#outcome)." if shared else ""
    return [
        f"### {shape.cls.__name__}",
        summary(shape.cls) + more,
        table(["Key", "Value", "Default", "Meaning"], rows),
    ]


def current_page():
    parts = list(sections().values())
    rows = [[f"`{name}`", link(shape), summary(shape.cls)] for name, shape in sections().items()]
    blocks = ["## Sections", table(["Section", "Record", "What it is"], rows)]
    outcome = {field.name: field.type for field in shape_of(Outcome).fields}
    for name in ("when", "effects"):
        rows = [
            [f"`{tag}`", written(member.fields[0].type, parts), summary(member.cls)]
            for tag, member in by_tag(outcome[name]).items()
        ]
        blocks += [f"## {name.title()}", table(["Key", "Value", "Meaning"], rows)]
    blocks.append("## Records and their parts")
    for shape in parts:  # grows as parts are met
        blocks += part_table(shape, parts)
    by_hand = PAGE.read_text("utf-8").partition(MARK)[0]
    return by_hand + MARK + "\n" + "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(current_page(), "utf-8")
