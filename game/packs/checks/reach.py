"""Records that nothing can ever bring into play."""

from collections import defaultdict
from collections.abc import Iterator
from typing import get_args

from game.packs.checks.references import noun
from game.packs.checks.routes import spread
from game.packs.content import Content
from game.packs.draft import Draft, Key
from game.packs.schema.clauses import Clause
from game.packs.schema.effects import CompleteQuest, FailQuest, LoseItem
from game.packs.schema.story import Cost, Stage

_MENDS = {
    "quests": "give it 'starts' or 'rumoured: true', or add a 'start' effect somewhere",
    "scenes": "give it a 'kind' that is drawn, or lead to it by 'goto', 'later' or 'stage'",
    "endings": "add an 'ending' effect somewhere",
    "recruits": "add a 'recruit' effect somewhere",
    "persons": "put them in a scene's 'cast'",
    "foes": "put it in a fight",
    "vehicles": "add a 'vehicle' effect somewhere, or put it in a fight",
    "gifts": "list it in a heritage",
    "items": "sell it at a price that markets allow, give it a 'rarity', or add an 'item' effect",
    "conditions": "add a 'condition' effect somewhere",
}
"""Records that bring in others come first, so that a cause is reported and not its effects."""

_BRING_NOTHING = {*get_args(Clause), CompleteQuest, FailQuest, LoseItem, Cost, Stage}


def advise(draft: Draft) -> None:
    brings = _brings(draft)
    roots = [key for key in draft.written if key[0] not in _MENDS or key[1] in draft.unread]
    reached = spread([*roots, *_drawn(draft.content)], brings.__getitem__, set())
    # A pack that removes or replaces things need not also remove what only they used.
    overlaid = any(draft.written.get(key) is not node for key, node in draft.built_in.items())
    lost = [
        (section, name)
        for section in _MENDS
        for name in getattr(draft.content, section)
        if (section, name) not in reached and not (overlaid and (section, name) in draft.built_in)
    ]
    followers = {other for key in lost for other in brings[key] if other != key}
    for key in sorted(lost, key=followers.__contains__):
        if key not in reached:
            section, name = key
            draft.warn(
                draft.written[key].place,
                f"Nothing brings the {noun(section)} '{name}' into play; {_MENDS[section]}.",
            )
            spread([key], brings.__getitem__, reached)


def _brings(draft: Draft) -> dict[Key, list[Key]]:
    brings: dict[Key, list[Key]] = defaultdict(list)
    for mention in draft.mentions:
        if mention.holder not in _BRING_NOTHING:
            brings[mention.owner].append((mention.sections[0], mention.id))
    for quest in draft.content.quests.values():
        entries = (quest.stages[0], quest.recovery)
        brings["quests", quest.id] += [("scenes", stage.scene) for stage in entries if stage]
    return brings


def _drawn(content: Content) -> Iterator[Key]:
    """What the procedures bring up by themselves."""
    house = content.house.get("rules")
    for scene in content.scenes.values():
        if scene.kind not in ("part", "quest", "flaw"):
            yield "scenes", scene.id
    for quest in content.quests.values():
        if quest.kind != "side" or quest.rumoured or quest.starts is not None:
            yield "quests", quest.id
    for item in content.items.values():
        affordable = house is None or 0 < item.price <= house.dearest_for_sale
        if item.rarity or (affordable and (item.staple or item.sold)):
            yield "items", item.id
