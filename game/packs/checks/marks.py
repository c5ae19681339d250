"""Things with two ends, of which one is missing: flags, clocks, tags and skills."""

from collections import defaultdict

from game.packs.draft import Draft
from game.packs.problems import Place, quoted
from game.packs.schema.clauses import AllOf, AnyOf, ClockAt, Flagged, Tagged, When
from game.packs.schema.effects import ClearFlag, SetFlag, TickClock
from game.packs.schema.land import Terrain
from game.packs.schema.rules import Roles
from game.packs.schema.story import Check
from game.packs.schema.things import Weapon

Uses = dict[str, list[Place]]


def advise(draft: Draft) -> None:
    uses: dict[type, Uses] = defaultdict(lambda: defaultdict(list))
    for _, term in draft.terms:
        match term:
            case SetFlag(name) | ClearFlag(name) | Flagged(name) | Tagged(name):
                uses[type(term)][name].append(draft.place(term))
            case TickClock(names) | ClockAt(names):
                for name in names:
                    uses[type(term)][name].append(draft.place(term))
    tags = {tag for scene in draft.content.scenes.values() for tag in scene.tags}
    tags |= {tag for foe in draft.content.foes.values() for tag in foe.tags}
    for one, other, wording in (
        (Flagged, set(uses[SetFlag]), "The flag {} is read but never set."),
        (ClearFlag, set(uses[SetFlag]), "The flag {} is cleared but never set."),
        (SetFlag, set(uses[Flagged]), "The flag {} is set but never read."),
        (ClockAt, set(uses[TickClock]), "The clock {} is read but never ticked."),
        (TickClock, set(uses[ClockAt]), "The clock {} is ticked but never read."),
        (Tagged, tags, "The tag {} is asked for, but no scene or foe has it."),
    ):
        for name in sorted(uses[one].keys() - other - draft.unread):
            message = wording.format(quoted(name)) + draft.near(name, other, cutoff=0.85)
            for place in uses[one][name]:
                draft.warn(place, message)
    _check_triggers(tags | draft.unread, draft)
    _check_skills(draft)


def _check_triggers(tags: set[str], draft: Draft) -> None:
    for flaw in draft.intact("flaws"):
        if not any(_can_hold(trigger, tags) for trigger in flaw.triggers):
            message = f"The flaw '{flaw.id}' is never triggered: no scene or foe has its tags."
            draft.warn(draft.place(flaw, "triggers"), message)


def _can_hold(when: When, tags: set[str]) -> bool:
    for clause in when:
        match clause:
            case Tagged(tag) if tag not in tags:
                return False
            case AnyOf(whens) if not any(_can_hold(inner, tags) for inner in whens):
                return False
            case AllOf(whens) if not all(_can_hold(inner, tags) for inner in whens):
                return False
    return True


def _check_skills(draft: Draft) -> None:
    rolled = {
        mention.id
        for mention in draft.mentions
        if mention.sections == ("skills",) and mention.holder in (Check, Weapon, Terrain, Roles)
    }
    for name, skill in draft.content.skills.items():
        if name not in rolled and name not in draft.unread:
            message = f"The skill '{name}' is never rolled; name it in a check or a weapon."
            draft.warn(draft.place(skill), message)
