"""Placeholders in prose and in phrases."""

import re
from collections.abc import Collection

from game.model.text import PLACEHOLDER
from game.packs.draft import Draft
from game.packs.problems import Place, quoted
from game.packs.schema.base import PLACEHOLDERS

_BRACES = re.compile(r"\{[^{}]*\}|[{}]")
_IN_FIGHTS = ("gifts", "items", "foes")


def advise(draft: Draft) -> None:
    peaceful = [name for name in PLACEHOLDERS if name != "foe"]
    for passage in draft.passages:
        allowed: Collection[str] = PLACEHOLDERS if passage.owner[0] in _IN_FIGHTS else peaceful
        allowed = [] if passage.owner[0] == "tables" else allowed
        _check_text(passage.text, allowed, passage.place, draft)
    for phrase in draft.intact("phrases"):
        original = draft.built_in.get(("phrases", phrase.id))
        if original is None:
            near = draft.near(phrase.id, (name for s, name in draft.built_in if s == "phrases"))
            draft.warn(draft.place(phrase), f"The game never says a phrase '{phrase.id}'.{near}")
            continue
        names = {found[1] for line in original.texts() for found in PLACEHOLDER.finditer(line)}
        for number, line in enumerate(phrase.lines):
            _check_text(line, sorted(names), draft.place(phrase.lines, number), draft)


def _check_text(text: str, allowed: Collection[str], place: Place, draft: Draft) -> None:
    for written in dict.fromkeys(_BRACES.findall(text)):
        found = PLACEHOLDER.fullmatch(written)
        if not found or found[1] not in allowed:
            choices = ", ".join(f"{{{name}}}" for name in allowed) or "none"
            mend = draft.near(written.strip("{}"), allowed) or f" This text can use {choices}."
            draft.warn(place, f"{quoted(written)} is not a placeholder here.{mend}")
