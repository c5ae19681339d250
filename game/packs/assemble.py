"""Laying packs one over another, to make a draft of the content."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import inspect as shapes

from game.model.errors import UserError
from game.packs.content import NumbersType
from game.packs.convert import BAD, Converter, listed
from game.packs.draft import Draft, Key
from game.packs.nodes import Node, PastLimit, parse
from game.packs.problems import Place, quoted
from game.packs.schema.rules import EngineRecord
from game.packs.shapes import EDITS, Shape, is_when, sections, shape_of, unwrapped
from game.packs.sources import Pack
from game.packs.values import Mistake, as_bool

_WORD = re.compile(r"[a-z0-9-]+")
_ID = re.compile(r"\bid:? +([a-z0-9-]+)")


def assemble(packs: Sequence[Pack], numbers_type: NumbersType) -> Draft:
    """The first pack is the built-in one."""
    draft = Draft(Place(packs[-1][0].path, 1))
    try:
        # The built-in pack is read last, so that a refusal need not wait for it.
        entries = [list(_entries(pack, draft)) for pack in reversed(packs)]
    except PastLimit:
        draft.abandoned = True
        return draft
    for pack in reversed(entries):
        _lay(pack, draft)
        draft.built_in = draft.built_in or dict(draft.written)
    _settle_sites(draft)
    converter = Converter(draft)
    for key, node in sorted(draft.written.items(), key=lambda item: item[0]):
        section, name = key
        record = converter.record(key, node, sections()[section], section)
        if isinstance(record, EngineRecord):
            record = _with_numbers(record, node, converter, numbers_type)
        if record is not BAD:
            getattr(draft.content, section)[name] = record
        if key in draft.damaged:
            draft.unread.update(_words(node))
    return draft


def _lay(pack: list[tuple[str, Node]], draft: Draft) -> None:
    seen: dict[Key, Place] = {}
    for section, node in pack:
        name = _at(node, "id")
        if not name or not isinstance(name.value, str) or not isinstance(node.value, dict):
            draft.refuse(node.place, f"Each entry under '{section}' needs an id: '- id: my-name'.")
            draft.unread.update(_words(node))
            continue
        key = section, name.value.strip().lower()
        if key in seen:
            message = f"The id {quoted(key[1])} is given twice: here and at {seen[key]}."
            draft.refuse(name.place, message)
            draft.unread.update(_words(node))
            continue
        seen[key] = name.place
        fields = {field: value for field, value in node.value.items() if field not in EDITS}
        _apply(key, _edit(node, draft), Node(fields, node.place, node.bare), draft)


def _entries(pack: Pack, draft: Draft) -> Iterator[tuple[str, Node]]:
    for source in pack:
        documents = parse(source, draft.problems)
        if documents is None:
            text = source.data.decode("ascii", "ignore").replace("\0", "")
            draft.unread.update(_WORD.findall(text))
            draft.maybe_defined.update(_ID.findall(text))
        for document in documents or []:
            if isinstance(document.value, dict):
                yield from _sections(document.value, draft)
            elif not document.blank:
                draft.refuse(document.place, "A file starts with a section, such as 'scenes:'.")
                draft.unread.update(_words(document))


def _sections(document: dict[str, Node], draft: Draft) -> Iterator[tuple[str, Node]]:
    for section, records in document.items():
        if section.lower() not in sections():
            mend = draft.near(section, sections()) or f" Choose from {', '.join(sections())}."
            draft.refuse(records.place, f"There is no section {quoted(section)}.{mend}")
            draft.unread.update(_words(records))
            draft.maybe_defined.update(_ID.findall(" ".join(records.texts())))
        elif not records.blank:
            yield from ((section.lower(), record) for record in listed(records))


def _edit(node: Node, draft: Draft) -> str:
    edits = []
    for edit in EDITS:
        if value := _at(node, edit):
            try:
                edits += [edit] if as_bool(value) else []
            except Mistake as mistake:
                draft.refuse(value.place, f"'{edit}' {mistake}")
    if len(edits) > 1:
        draft.refuse(node.place, f"Choose one of '{edits[0]}' and '{edits[1]}'.")
    return edits[0] if edits else ""


def _apply(key: Key, edit: str, node: Node, draft: Draft) -> None:
    section, name = key
    earlier = draft.written.get(key)
    if earlier and not edit:
        draft.refuse(
            node.place,
            f"The id {quoted(name)} is given twice: here and at {earlier.place}. Rename it, or add"
            " 'extend: true' or 'replace: true'.",
        )
        draft.unread.update(_words(node))
    elif edit and not earlier:
        mend = draft.near(name, (other for kind, other in draft.written if kind == section))
        message = f"No earlier pack has {quoted(name)} under '{section}' to {edit}.{mend}"
        draft.refuse(node.place, message)
        draft.unread.update(_words(node))
    elif edit == "remove":
        del draft.written[key]
        draft.removed[key] = node.place
    elif earlier and edit == "extend":
        draft.written[key] = _extended(earlier, node, sections()[section])
    else:
        draft.written[key] = node


def _extended(base: Node, more: Node, shape: Shape | None) -> Node:
    """Lists are appended to and mappings merged. Anything else is overridden."""
    shape = unwrapped(shape) if shape else None
    if isinstance(shape, shapes.VarTupleType) and not is_when(shape):
        if more.blank or (shape.min_length and shape.min_length == shape.max_length):
            return more
        return Node(listed(base) + listed(more), more.place)
    if not (isinstance(base.value, dict) and isinstance(more.value, dict)):
        return more  # with no shape to go by, an engine's lists are scales, to be given whole
    inner = {f.encode_name: f.type for f in getattr(shape, "fields", ())}
    merged = dict(base.value)
    for key, value in more.value.items():
        kind = shape.value_type if isinstance(shape, shapes.DictType) else inner.get(key)
        merged[key] = _extended(merged[key], value, kind) if key in merged else value
    return Node(merged, more.place, more.bare)


def _settle_sites(draft: Draft) -> None:
    """Put each site that names no map on the built-in one, if that is still there."""
    home = _at(_at(draft.built_in.get(("house", "rules")), "roles"), "map")
    for key, node in draft.written.items():
        if home and key[0] == "sites" and isinstance(node.value, dict) and not _at(node, "map"):
            fields = {**node.value, "map": Node(home.value, node.place)}
            draft.written[key] = Node(fields, node.place, node.bare)


def _with_numbers(
    record: EngineRecord, node: Node, converter: Converter, numbers_type: NumbersType
) -> object:
    draft, key = converter.draft, ("engines", record.id)
    try:
        kind = numbers_type(record.system)
    except UserError as error:
        draft.warn(draft.place(record, "system"), str(error))
        return record
    if kind is None:
        message = f"No system called {quoted(record.system)} is installed."
        draft.warn(draft.place(record, "system"), message)
        return record
    written = _at(node, "numbers") or Node({}, node.place)
    numbers = converter.record(key, written, shape_of(kind), "numbers")
    if key in draft.damaged:
        return BAD
    try:
        plain = msgspec.msgpack.decode(msgspec.msgpack.encode(numbers))
        msgspec.convert(plain, kind)
    except msgspec.ValidationError as error:
        draft.refuse(written.place, f"These numbers do not suit the system: {error}.")
        return BAD
    return draft.locate(msgspec.structs.replace(record, numbers=plain), node)


def _at(node: Node | None, key: str) -> Node | None:
    return node.value.get(key) if node and isinstance(node.value, dict) else None


def _words(node: Node) -> list[str]:
    return _WORD.findall(" ".join(node.texts()).lower())
