"""The schema as the loader, the JSON Schema and the reference all see it."""

from functools import cache
from typing import Any, get_args

from msgspec import inspect as shapes

from game.packs.content import Content
from game.packs.schema.clauses import Clause
from game.packs.schema.effects import Effect
from game.packs.schema.rules import Row

Shape = shapes.Type

SHORTHAND: dict[type, str] = {Row: "text"}
"""Records that may be written as plain text, and the field that the text fills."""

EDITS = {
    "replace": "Take the place of the record with this id in an earlier pack.",
    "extend": "Add to that record: lists grow, mappings merge, and other values are overridden.",
    "remove": "Take that record out of the game.",
}
"""What a record may do to the one with its id in an earlier pack."""


@cache
def shape_of(kind: Any) -> Shape:
    return shapes.type_info(kind)


@cache
def sections() -> dict[str, shapes.StructType]:
    """The shape of the records in each section."""
    content: Any = shape_of(Content)
    return {field.name: field.type.value_type for field in content.fields}


def unwrapped(shape: Shape) -> Shape:
    """A shape without its annotations, and without None as an alternative."""
    if isinstance(shape, shapes.Metadata):
        return unwrapped(shape.type)
    if isinstance(shape, shapes.UnionType) and shape.includes_none and len(shape.types) == 2:
        return unwrapped(next(t for t in shape.types if not isinstance(t, shapes.NoneType)))
    return shape


def _holds(shape: Shape, member: type) -> bool:
    return (
        isinstance(shape, shapes.VarTupleType)
        and isinstance(shape.item_type, shapes.UnionType)
        and getattr(shape.item_type.types[0], "cls", None) is member
    )


_A_CLAUSE, _AN_EFFECT = get_args(Clause)[0], get_args(Effect)[0]


def is_when(shape: Shape) -> bool:
    return _holds(shape, _A_CLAUSE)


def is_effects(shape: Shape) -> bool:
    return _holds(shape, _AN_EFFECT)


def by_tag(shape: Any) -> dict[str, shapes.StructType]:
    """The clauses of a `when`, or the effects of a list of them, by the key that writes each."""
    return {member.tag: member for member in shape.item_type.types}
