"""Names that lead nowhere, and records that the game cannot do without."""

from collections import defaultdict

from game.packs.draft import Draft
from game.packs.problems import quoted

_NOUNS = {"site-tags": "site tag", "weather": "weather", "foes": "foe"}
_ORACLE_TABLES = (
    *("yes-and", "yes-but", "no-and", "no-but"),
    *("twist", "twist-hero", "twist-person", "twist-thread", "twist-place"),
)
_ESSENTIAL = {("house", "rules"), *[("tables", id) for id in _ORACLE_TABLES]}


def noun(section: str) -> str:
    return _NOUNS.get(section, section.removesuffix("s"))


def check(draft: Draft) -> None:
    _check_mentions(draft)
    _check_essentials(draft)


def _check_mentions(draft: Draft) -> None:
    known: dict[str, set[str]] = defaultdict(set)
    for section, name in draft.written:
        known[section].add(name)
    known["site-tags"] = {tag for site in draft.content.sites.values() for tag in site.tags}
    broken_site = any(section == "sites" for section, _ in draft.damaged)
    for mention in draft.mentions:
        if any(mention.id in known[section] for section in mention.sections):
            continue
        if mention.id in draft.maybe_defined:
            continue
        if broken_site and "site-tags" in mention.sections and mention.id in draft.unread:
            continue
        wanted = " or ".join(noun(section) for section in mention.sections)
        near = draft.near(mention.id, (n for s in mention.sections for n in known[s]))
        draft.refuse(mention.place, f"There is no {wanted} {quoted(mention.id)}.{near}")


def _check_essentials(draft: Draft) -> None:
    for key, node in draft.built_in.items():
        if key not in draft.written and (key[0] == "phrases" or key in _ESSENTIAL):
            place = draft.removed.get(key, node.place)
            draft.refuse(place, f"The game needs '{key[1]}'; replace it, but do not remove it.")
    sections = {section for section, _ in draft.written}
    for key, place in draft.removed.items():
        if key[0] in ("engines", "heritages", "flaws", "weather") and key[0] not in sections:
            draft.refuse(place, f"The game needs at least one {noun(key[0])}; none is left.")
    for name, house in draft.content.house.items():
        if name != "rules":
            draft.warn(draft.place(house), "The game uses only the house record called 'rules'.")
