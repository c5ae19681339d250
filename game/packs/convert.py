"""Turning written text into typed records, by the schema, noting every mistake on the way."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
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


Reader = Callable[[Node, Slot], Any]


class _Form:
    """What a struct asks for, worked out once."""

    def __init__(self, shape: shapes.StructType) -> None:
        self.fields = {
            field.encode_name: (field.name, field.type, Slot(shape.cls, field.encode_name))
            for field in shape.fields
        }
        self.required = [field for field in shape.fields if field.required]
        self.ladders = [it for it in self.required if isinstance(it.type, shapes.DictType)]


class Converter:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.owner: Key = ("", "")
        self._readers: dict[int, Reader] = {}
        self._by_kind: dict[type, Callable[[Any], Reader]] = {
            shapes.Metadata: self._annotated,
            shapes.StrType: lambda shape: lambda node, _: as_text(node, shape),
            shapes.IntType: lambda shape: lambda node, _: as_number(node, shape),
            shapes.FloatType: lambda shape: lambda node, _: as_number(node, shape),
            shapes.BoolType: lambda _: lambda node, _: as_bool(node),
            shapes.LiteralType: lambda shape: _one_of(shape.values),
            shapes.EnumType: lambda shape: _one_of([member.value for member in shape.cls]),
            shapes.UnionType: self._union,
            shapes.StructType: lambda shape: partial(self._struct, shape.cls, _Form(shape)),
            shapes.DictType: lambda shape: partial(self._dict, shape),
            shapes.TupleType: lambda shape: partial(self._fixed_list, shape),
            shapes.VarTupleType: self._sequence,
            shapes.ListType: self._sequence,
        }

    def record(self, owner: Key, node: Node, shape: Shape, key: str) -> Any:
        self.owner = owner
        return self._value(node, shape, Slot(object, key))

    def _value(self, node: Node, shape: Shape, slot: Slot) -> Any:
        try:
            if node.value == "" and node.bare:
                raise Mistake("has no value. (Text that starts with # must be in quotes.)")
            return (self._readers.get(id(shape)) or self._reader(shape))(node, slot)
        except Mistake as mistake:
            return self._refuse(node, f"{quoted(slot.key)} {mistake}")

    def _reader(self, shape: Shape) -> Reader:
        """All that depends on the shape alone is settled here, and not for every value."""
        make = self._by_kind.get(type(shape))
        reader = self._readers[id(shape)] = make(shape) if make else self._untyped
        return reader

    def _refuse(self, node: Node, message: str) -> Any:
        self.draft.refuse(node.place, message)
        self.draft.damaged.add(self.owner)
        return BAD

    def _untyped(self, node: Node, slot: Slot) -> Any:
        if isinstance(node.value, dict):
            return {key: self._untyped(inner, slot) for key, inner in node.value.items()}
        if isinstance(node.value, list):
            return [self._untyped(inner, slot) for inner in node.value]
        return node.value

    def _annotated(self, shape: shapes.Metadata) -> Reader:
        read, extra, draft = self._reader(shape.type), shape.extra or {}, self.draft

        def mention(node: Node, slot: Slot) -> Any:
            name = read(node, slot).lower()
            draft.mentions.append(
                Mention(extra["refers"], name, node.place, self.owner, slot.holder, slot.key)
            )
            return name

        def prose(node: Node, slot: Slot) -> Any:
            text = read(node, slot)
            draft.passages.append(Passage(text, node.place, self.owner, slot.holder))
            return text

        def label(node: Node, slot: Slot) -> Any:
            return read(node, slot).lower()

        marks = {"refers": mention, "prose": prose, "label": label}
        return next((marks[mark] for mark in marks if mark in extra), read)

    def _union(self, shape: shapes.UnionType) -> Reader:
        members = [member for member in shape.types if not isinstance(member, shapes.NoneType)]
        members.sort(key=lambda member: isinstance(member, shapes.StrType))  # text fits anything
        *others, last = map(self._reader, members)

        def read(node: Node, slot: Slot) -> Any:
            if node.bare and node.value in ("null", "~") and shape.includes_none:
                return None
            for other in others:
                with suppress(Mistake):
                    return other(node, slot)
            return last(node, slot)

        return read

    def _struct(self, kind: type, form: _Form, node: Node, _: Slot) -> Any:
        if isinstance(node.value, str) and kind in SHORTHAND:
            node = Node({SHORTHAND[kind]: node}, node.place)
        fields, values, spoilt, strays = form.fields, {}, set(), False
        for key, inner in _pairs(node, fields).items():
            if field := fields.get(key) or fields.get(self._known(key, inner, node, fields, "key")):
                name, shape, slot = field
                if (value := self._value(inner, shape, slot)) is BAD:
                    spoilt.add(name)
                else:
                    values[name] = value
            else:
                strays = True
        if form.required and (lacking := [it for it in form.required if it.name not in values]):
            missing = [repr(it.encode_name) for it in lacking if it.name not in spoilt]
            if missing and not strays:  # a misspelt key is one mistake, and has been named
                raise Mistake(f"needs {' and '.join(missing)} in this entry.")
            return BAD
        for ladder in form.ladders:
            if self.owner not in self.draft.damaged:
                _check_ladder(values[ladder.name], ladder.type, ladder.encode_name)
        try:
            made = kind(**values)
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

    def _dict(self, shape: shapes.DictType, node: Node, slot: Slot) -> Any:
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

    def _fixed_list(self, shape: shapes.TupleType, node: Node, slot: Slot) -> Any:
        items = listed(node)
        if len(items) != len(shape.item_types):
            raise Mistake(f"needs exactly {len(shape.item_types)} entries.")
        made = [self._value(n, s, slot) for n, s in zip(items, shape.item_types, strict=True)]
        return BAD if any(item is BAD for item in made) else tuple(made)

    def _sequence(self, shape: shapes.VarTupleType | shapes.ListType) -> Reader:
        if is_when(shape) or is_effects(shape):
            return partial(self._tagged, by_tag(shape), "condition" if is_when(shape) else "effect")
        return partial(self._list, shape)

    def _list(self, shape: shapes.VarTupleType | shapes.ListType, node: Node, slot: Slot) -> Any:
        if isinstance(node.value, dict) and len(node.value) > 1 and is_when(shape.item_type):
            raise Mistake("is a list, such as [{flag: a}, {coin: 2}].")
        items = listed(node)
        check_length(len(items), shape, "entries")
        if node.bare and len(items) > 1 and _is_cut_sentence(items):
            raise Mistake("holds a sentence that a comma has cut in two; put it in quotes.")
        made = [self._value(item, shape.item_type, slot) for item in items]
        kept = tuple([item for item in made if item is not BAD])
        if made and not kept:
            return BAD
        return self.draft.locate(kept, node) if len(kept) == len(made) else kept

    def _tagged(self, members: dict[str, Any], noun: str, whole: Node, _: Slot) -> Any:
        if noun == "condition" and isinstance(whole.value, list):
            raise Mistake("is one mapping, such as {flag: a, coin: 2}; use 'any' for a list.")
        made = []
        for node in listed(whole):
            for key, inner in _pairs(node, ["flag"]).items():
                if not (tag := self._known(key, inner, node, members, noun)):
                    continue
                kind, field = members[tag].cls, members[tag].fields[0].type
                if isinstance(inner.value, list) and not isinstance(
                    unwrapped(field), shapes.VarTupleType
                ):
                    mend = "repeat it" if noun == "effect" else "list them under 'any' or 'all'"
                    self._refuse(inner, f"'{tag}' takes one value; for several, {mend}.")
                elif (value := self._value(inner, field, Slot(kind, tag))) is not BAD:
                    made.append(self.draft.locate(kind(value), inner))
                    self.draft.terms.append((self.owner, made[-1]))
        return tuple(made)


def listed(node: Node) -> list[Node]:
    """A list's items. A single value stands for a list of one."""
    return node.value if isinstance(node.value, list) else [node]


def _one_of(members: Sequence[Any]) -> Reader:
    return lambda node, _: as_member(node, members)


def _pairs(node: Node, keys: Collection[str]) -> dict[str, Node]:
    if isinstance(node.value, dict):
        return node.value
    found = quoted(node.value) if isinstance(node.value, str) else "a list"
    raise Mistake(
        f"needs keys and values, such as {{{next(iter(keys), 'key')}: ...}}, not {found}."
    )


def _check_ladder(mapping: dict[str, Any], shape: Any, key: str) -> None:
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
