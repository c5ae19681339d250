"""JSON Schema for a pack's files as they are written, for editors to complete and explain."""

from typing import Any

from msgspec import inspect as shapes

from game.packs.descriptions import description, summary
from game.packs.shapes import EDITS, SHORTHAND, Shape, by_tag, is_effects, is_when, sections

Schema = dict[str, Any]

_BOUNDS = {"ge": "minimum", "le": "maximum", "pattern": "pattern"}


def json_schema() -> Schema:
    writer = _Writer()
    properties = {name: writer.section(shape) for name, shape in sections().items()}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A file of an Ephaphus pack",
        **_mapping(properties),
        "definitions": writer.definitions,
    }


def _mapping(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _one_or_many(item: Schema, shape: Any = None) -> Schema:
    many: Schema = {"type": "array", "items": item}
    for bound, name in (("min_length", "minItems"), ("max_length", "maxItems")):
        if getattr(shape, bound, None) is not None:
            many[name] = getattr(shape, bound)
    return many if many.get("minItems", 0) > 1 else {"anyOf": [many, item]}


def _described(schema: Schema, words: str) -> Schema:
    """Whatever stands beside a `$ref` is ignored, so the reference is wrapped."""
    return {**({"allOf": [schema]} if "$ref" in schema else schema), "description": words}


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def section(self, shape: shapes.StructType) -> Schema:
        """A record that extends or removes another need not repeat what is required."""
        name = shape.cls.__name__
        whole, partial = self.fields(shape, partial=False), self.fields(shape, partial=True)
        for schema in (whole, partial):
            for edit, words in EDITS.items():
                schema["properties"][edit] = {"type": "boolean", "description": words}
        self.definitions[name] = whole
        self.definitions[f"Partial{name}"] = {**partial, "required": ["id"]}
        record = {
            "if": {"anyOf": [{"required": ["extend"]}, {"required": ["remove"]}]},
            "then": {"$ref": f"#/definitions/Partial{name}"},
            "else": {"$ref": f"#/definitions/{name}"},
        }
        return _described(_one_or_many({"type": "object", **record}), summary(shape.cls))

    def fields(self, shape: shapes.StructType, partial: bool) -> Schema:
        properties = {
            field.encode_name: _described(
                self.value(field.type, partial), description(shape.cls, field.name)
            )
            for field in shape.fields
        }
        required = [field.encode_name for field in shape.fields if field.required and not partial]
        return {**_mapping(properties), "required": required, "description": summary(shape.cls)}

    def value(self, shape: Shape, partial: bool = False) -> Schema:
        match shape:
            case shapes.Metadata():
                return self.value(shape.type, partial)
            case shapes.UnionType():
                return {"anyOf": [self.value(member, partial) for member in shape.types]}
            case shapes.StructType():
                return self.part(shape, partial)
            case shapes.VarTupleType() if is_when(shape):
                return self.tagged("When", shape)
            case shapes.VarTupleType() if is_effects(shape):
                return _one_or_many(self.tagged("Effect", shape))
            case shapes.VarTupleType():
                return _one_or_many(self.value(shape.item_type), shape)
            case shapes.DictType():
                return {
                    "type": "object",
                    "propertyNames": self.value(shape.key_type),
                    "additionalProperties": self.value(shape.value_type, partial),
                }
        return _scalar(shape)

    def part(self, shape: shapes.StructType, partial: bool) -> Schema:
        name = ("Partial" if partial else "") + shape.cls.__name__
        if name not in self.definitions:
            self.definitions[name] = {}  # outcomes hold outcomes
            self.definitions[name] = self.fields(shape, partial)
        reference = {"$ref": f"#/definitions/{name}"}
        if shape.cls in SHORTHAND:
            return {"anyOf": [_scalar(shapes.StrType()), reference]}
        return reference

    def tagged(self, name: str, shape: Shape) -> Schema:
        if name not in self.definitions:
            self.definitions[name] = {}  # conditions hold conditions
            self.definitions[name] = _mapping(
                {
                    tag: _described(self.value(member.fields[0].type), summary(member.cls))
                    for tag, member in by_tag(shape).items()
                }
            )
        return {"$ref": f"#/definitions/{name}"}


def _scalar(shape: Shape) -> Schema:
    bounds = {name: getattr(shape, bound, None) for bound, name in _BOUNDS.items()}
    bounds = {name: bound for name, bound in bounds.items() if bound is not None}
    match shape:
        case shapes.StrType():  # an editor's YAML reads `1984` and `No` as other things
            return {"type": ["string", "number", "boolean"], **bounds}
        case shapes.IntType():
            return {"type": "integer", **bounds}
        case shapes.BoolType():
            return {"type": "boolean"}
        case shapes.LiteralType():
            return {"enum": list(shape.values)}
        case shapes.NoneType():
            return {"type": "null"}
    return {}
