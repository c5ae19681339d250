"""Turning written text into typed records, by the schema, noting every mistake on the way."""

from collections.abc import Callable, Collection
from itertools import pairwise
from typing import Any

from msgspec import Struct
from msgspec import inspect as shapes

from game.packs.draft import Draft, Key, Mention, Passage
from game.packs.nodes import Node
from game.packs.problems import quoted
from game.packs.shapes import SHORTHAND, Shape, by_tag, is_effects, is_when, unwrapped
from game.packs.slips import QUOTE_IT
from game.packs.values import Mistake, as_bool, as_member, as_number, as_text, check_length

BAD: Any = object()
"""Stands for a value that could not be made, whose problem has been noted."""


class Slot(Struct, frozen=True, gc=False):
    """What a value is for."""

    holder: type
    key: str


class Converter:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.owner: Key = ("", "")
        self._members: dict[int, dict[str, Any]] = {}
        self._readers: dict[type, Callable[[Node, Any, Slot], Any]] = {
            shapes.Metadata: self._annotated,
            shapes.StrType: lambda node, shape, _: as_text(node, shape),
            shapes.IntType: lambda node, shape, _: as_number(node, shape),
            shapes.FloatType: lambda node, shape, _: as_number(node, shape),
            shapes.BoolType: lambda node, *_: as_bool(node),
            shapes.LiteralType: lambda node, shape, _: as_member(node, shape.values),
            shapes.EnumType: lambda node, shape, _: as_member(node, [m.value for m in shape.cls]),
            shapes.UnionType: self._union,
            shapes.StructType: self._struct,
            shapes.DictType: self._dict,
            shapes.TupleType: self._fixed_list,
            shapes.VarTupleType: self._list,
            shapes.ListType: self._list,
        }

    def record(self, owner: Key, node: Node, shape: Shape, key: str) -> Any:
        self.owner = owner
        return self._value(node, shape, Slot(object, key))

    def _value(self, node: Node, shape: Shape, slot: Slot) -> Any:
        try:
            if node.blank:
                raise Mistake("has no value. (Text that starts with # must be in quotes.)")
            return self._read(node, shape, slot)
        except Mistake as mistake:
            return self._refuse(node, f"{quoted(slot.key)} {mistake}")

    def _read(self, node: Node, shape: Shape, slot: Slot) -> Any:
        reader: Callable[[Node, Any, Slot], Any] = self._readers.get(type(shape)) or self._untyped
        return reader(node, shape, slot)

    def _refuse(self, node: Node, message: str) -> Any:
        self.draft.refuse(node.place, message)
        self.draft.damaged.add(self.owner)
        return BAD

    def _untyped(self, node: Node, shape: Shape, slot: Slot) -> Any:
        if isinstance(node.value, dict):
            return {key: self._untyped(inner, shape, slot) for key, inner in node.value.items()}
        if isinstance(node.value, list):
            return [self._untyped(inner, shape, slot) for inner in node.value]
        return node.value

    def _annotated(self, node: Node, shape: shapes.Metadata, slot: Slot) -> Any:
        value = self._value(node, shape.type, slot)
        extra = shape.extra or {}
        if value is not BAD and "refers" in extra:
            value = value.lower()
            self.draft.mentions.append(
                Mention(extra["refers"], value, node.place, self.owner, slot.holder, slot.key)
            )
        elif value is not BAD and "prose" in extra:
            self.draft.passages.append(Passage(value, node.place, self.owner, slot.holder))
        elif value is not BAD and "label" in extra:
            value = value.lower()
        return value

    def _union(self, node: Node, shape: shapes.UnionType, slot: Slot) -> Any:
        if shape.includes_none and node.bare and node.value in ("null", "~"):
            return None
        *others, last = sorted(
            (member for member in shape.types if not isinstance(member, shapes.NoneType)),
            key=lambda member: isinstance(member, shapes.StrType),  # text fits anything
        )
        for member in others:
            try:
                return self._read(node, member, slot)
            except Mistake:
                continue
        return self._value(node, last, slot)

    def _struct(self, node: Node, shape: shapes.StructType, slot: Slot) -> Any:
        if shape.cls in SHORTHAND and isinstance(node.value, str):
            node = Node({SHORTHAND[shape.cls]: node}, node.place)
        if id(shape) not in self._members:
            self._members[id(shape)] = {field.encode_name: field for field in shape.fields}
        fields = self._members[id(shape)]
        values, strays = {}, False
        for key, inner in _pairs(node, fields).items():
            if name := self._known(key, inner, node, fields, "key"):
                values[fields[name].name] = self._value(
                    inner, fields[name].type, Slot(shape.cls, name)
                )
            else:
                strays = True
        required = [field for field in shape.fields if field.required]
        missing = [repr(field.encode_name) for field in required if field.name not in values]
        if missing and not strays:  # a misspelt key is one mistake, and has been named
            raise Mistake(f"needs {' and '.join(missing)} in this entry.")
        if any(values.get(field.name, BAD) is BAD for field in required):
            return BAD
        for field in required:
            if isinstance(field.type, shapes.DictType) and self.owner not in self.draft.damaged:
                _check_ladder(values[field.name], field.type, field.encode_name)
        try:
            made = shape.cls(**{name: v for name, v in values.items() if v is not BAD})
        except (TypeError, ValueError) as error:  # an engine's own __post_init__
            raise Mistake(f"is not right: {error}") from error
        return self.draft.locate(made, node)

    def _known(self, key: str, value: Node, parent: Node, known: Collection[str], noun: str) -> str:
        """The key as the schema spells it, or nothing."""
        if key in known:
            return key
        if isinstance(parent.value, dict) and key.lower() in known:
            if key.lower() not in parent.value:
                return key.lower()
            self._refuse(value, f"The key {quoted(key.lower())} is given twice.")
        elif value.blank and parent.bare and ":" in key:
            self._refuse(value, f"{quoted(key)} needs a space after its colon.")
        elif value.blank and parent.bare:
            self._refuse(
                value,
                f"{quoted(key)} stands alone in braces. Text that starts with a placeholder, or"
                " that holds a comma within braces, must be in quotes.",
            )
        elif " " in key and not self.draft.near(key, known):
            self._refuse(value, f"The colon after {quoted(key)} makes it a key; {QUOTE_IT}.")
        else:
            mend = self.draft.near(key, known) or f" Choose from {', '.join(known)}."
            self._refuse(value, f"There is no {noun} {quoted(key)} here.{mend}")
        return ""

    def _dict(self, node: Node, shape: shapes.DictType, slot: Slot) -> Any:
        made = {}
        for written, inner in _pairs(node, ["name"]).items():
            key = self._value(Node(written, inner.place), shape.key_type, slot)
            value = self._value(inner, shape.value_type, Slot(slot.holder, written))
            if key in made:
                self._refuse(inner, f"The key {quoted(written)} is given twice.")
            elif key is not BAD and value is not BAD:
                made[key] = value
        check_length(len(_pairs(node, ["name"])), shape, "entries")
        return made

    def _fixed_list(self, node: Node, shape: shapes.TupleType, slot: Slot) -> Any:
        items = listed(node)
        if len(items) != len(shape.item_types):
            raise Mistake(f"needs exactly {len(shape.item_types)} entries.")
        made = [self._value(n, s, slot) for n, s in zip(items, shape.item_types, strict=True)]
        return BAD if any(item is BAD for item in made) else tuple(made)

    def _list(self, node: Node, shape: shapes.VarTupleType | shapes.ListType, slot: Slot) -> Any:
        if is_when(shape):
            if isinstance(node.value, list):
                raise Mistake("is one mapping, such as {flag: a, coin: 2}; use 'any' for a list.")
            return self._tagged([node], shape, "condition")
        if is_effects(shape):
            return self._tagged(listed(node), shape, "effect")
        if is_when(shape.item_type) and isinstance(node.value, dict) and len(node.value) > 1:
            raise Mistake("is a list, such as [{flag: a}, {coin: 2}].")
        items = listed(node)
        check_length(len(items), shape, "entries")
        if node.bare and _is_cut_sentence(items):
            raise Mistake("holds a sentence that a comma has cut in two; put it in quotes.")
        made = [self._value(item, shape.item_type, slot) for item in items]
        kept = tuple(item for item in made if item is not BAD)
        if made and not kept:
            return BAD
        return self.draft.locate(kept, node) if len(kept) == len(made) else kept

    def _tagged(self, nodes: list[Node], shape: Shape, noun: str) -> Any:
        if id(shape) not in self._members:
            self._members[id(shape)] = by_tag(shape)
        members, made = self._members[id(shape)], []
        for node in nodes:
            for key, inner in _pairs(node, ["flag"]).items():
                if not (tag := self._known(key, inner, node, members, noun)):
                    continue
                kind, field = members[tag].cls, members[tag].fields[0].type
                if isinstance(inner.value, list) and not isinstance(
                    unwrapped(field), shapes.VarTupleType
                ):
                    mend = "list them under 'any' or 'all'" if is_when(shape) else "repeat it"
                    self._refuse(inner, f"'{tag}' takes one value; for several, {mend}.")
                elif (value := self._value(inner, field, Slot(kind, tag))) is not BAD:
                    made.append(self.draft.locate(kind(value), inner))
                    self.draft.terms.append((self.owner, made[-1]))
        return tuple(made)


def listed(node: Node) -> list[Node]:
    """A list's items. A single value stands for a list of one."""
    return node.value if isinstance(node.value, list) else [node]


def _pairs(node: Node, keys: Collection[str]) -> dict[str, Node]:
    if isinstance(node.value, dict):
        return node.value
    found = quoted(node.value) if isinstance(node.value, str) else "a list"
    raise Mistake(
        f"needs keys and values, such as {{{next(iter(keys), 'key')}: ...}}, not {found}."
    )


def _check_ladder(mapping: dict[str, Any], shape: shapes.DictType, key: str) -> None:
    """A required mapping from a fixed set of words may be looked up by any of them."""
    words = getattr(shape.key_type, "values", ())
    if missing := [str(word) for word in words if word not in mapping]:
        raise Mistake(f"needs {', '.join(missing)} under '{key}'.")


def _is_cut_sentence(items: list[Node]) -> bool:
    """Whether `[You rest, and eat.]` was meant as one line."""
    words = [item.value if item.bare and isinstance(item.value, str) else "" for item in items]
    return any(
        " " in before
        and before[0].isupper()
        and before[-1].isalnum()
        and after[:1].islower()
        and after[-1] in ".!?"
        for before, after in pairwise(words)
    )
