"""A bot that plays as a sensible newcomer would: by the odds and stakes that the screen shows.

Each option gets a score, in rough days of world: a day wasted is worth about -1.
"""

from collections.abc import Callable

from game.bots.sight import Sight
from game.dice.stream import Stream
from game.model.ladders import Standing
from game.model.prompts import Facts, Option, Stake
from game.packs.schema.effects import HealAll, HealHero
from game.packs.schema.fight_effects import Leave, Strike, StrikeAll, Stun
from game.packs.schema.people import Power
from game.procedures.machine import Machine

_DREAD: dict[Stake, float] = {
    "death": 5,
    "campaign": 100,
    "quest": 7,
    "fight": 0.2,
    "wound": 0.8,
    "time": 1.2,
    "gear": 0.7,
    "standing": 0.4,
    "coin": 0.3,
    "supplies": 0.4,
    "trouble": 0.4,
}
_NEVER = -1000.0
_FINALE_MARGIN = 7
"""Days to keep in hand for the finale, beyond the journey there."""
_DAYS_FOR_A_QUEST = 8


def pick(machine: Machine, whim: Stream) -> Option:
    prompt = machine.prompt
    assert prompt
    options = [option for option in prompt.open_options if not option.minor]
    score = _SCORES.get(prompt.topic)
    if score is None or not options:  # elsewhere, the game lists the sensible choice first
        return (options or prompt.open_options)[0]
    sight = Sight(machine.game)
    # A little noise settles near ties, and gets it out of scenes that go round in circles.
    return max(options, key=lambda option: score(sight, option) + whim.below(100) / 150)


def _chance(facts: Facts) -> float:
    return facts.test.odds.rough if facts.test else 1


def _dread(sight: Sight, facts: Facts, stakes: tuple[Stake, ...]) -> float:
    total = 0.0
    for stake in stakes:
        frailty = 2.5 - 1.5 * sight.vigours.get(facts.hero, sight.vigour) if stake == "wound" else 1
        total += _DREAD[stake] * frailty
        if stake == "fight":
            total += (facts.danger or 2) * (1.7 - 1.3 * sight.vigour)
    return total


def _price(sight: Sight, facts: Facts) -> float:
    return (
        facts.days
        + facts.coin * (0.06 if sight.coin > 25 else 0.14)
        + facts.supplies * (0.12 if sight.supplies > 5 else 0.4)
        + facts.grit / sight.spirit_unit * 0.7
    )


def _choice(sight: Sight, option: Option) -> float:
    """Whatever asks for a roll or a price presumably pays for it."""
    facts = option.facts
    chance = _chance(facts)
    paid = facts.coin > 0 or facts.supplies or facts.notes
    hope = 1.6 * chance if facts.test else 0.9 if paid or "fight" in facts.brings else 0.3
    fear = _dread(sight, facts, tuple(facts.brings))
    fear += (1 - chance) * _dread(sight, facts, tuple(facts.risks))
    return hope - fear - _price(sight, facts) - 4 * facts.stalls


def _second_chance(sight: Sight, option: Option) -> float:
    facts = option.facts
    if option.verb == "accept":
        return 2.2 - 3 * _dread(sight, facts, tuple(facts.brings)) * 0.3
    return (
        4 * _chance(facts) - _price(sight, facts) - _dread(sight, facts, tuple(facts.brings)) + 0.8
    )


def _quest(sight: Sight, quest_id: str, days: int) -> float:
    kind = sight.content.quests[quest_id].kind
    if kind in ("finale", "tutorial"):
        return 40 if sight.days_left < days + _FINALE_MARGIN + _DAYS_FOR_A_QUEST else 12
    if kind != "main":
        if sight.content.quests[quest_id].repeats:  # the game's own offer of a way into the Cosmos
            return 8 - days
        return _errand(sight, days)
    worth = 20.0 - days + 3 * sight.under_way(quest_id) - 2 * sight.stolen(quest_id)
    if quest_id == sight.threatened_quest and days <= sight.days_to_theft:
        worth += 1.5
    return worth


def _errand(sight: Sight, days: float) -> float:
    """Anything off the main road is worth a short detour, while there is time in hand."""
    needed = max(-sight.spare_pieces, 0) * _DAYS_FOR_A_QUEST + _FINALE_MARGIN
    return 21 - 4 * days if sight.days_left > needed + 6 else -2 * days


def _plan(sight: Sight, option: Option) -> float:
    match option.verb:
        case "quest":
            return _quest(sight, option.subject, 0) + 3
        case "pursue":
            facts = option.facts
            too_late = facts.falls_in is not None and facts.falls_in <= facts.days
            return (
                _NEVER if too_late or not facts.days else _quest(sight, option.subject, facts.days)
            )
        case "travel":
            site = sight.content.sites[option.subject]
            if site.kind == "delve" and sight.vigour > 0.8:
                return _errand(sight, option.facts.days + 0.5)
            wanting = (sight.supplies < 3 and sight.coin > 3) or sight.vigour < 0.5
            return 25 - 4 * option.facts.days if wanting and site.kind == "town" else -1
        case "rest":
            safe = sight.ground_falls_in is None and sight.days_left > 4 and sight.supplies > 0
            unfit = sight.vigour < 0.55 or sight.worst >= Standing.CRITICAL
            return 45 if safe and unfit else -2
        case "forage":
            return 30 if sight.supplies == 0 and _chance(option.facts) > 0.4 else -3
        case "delve":
            return 24 if sight.vigour > 0.8 and sight.days_left > 15 else -3
    return -5


def _town(sight: Sight, option: Option) -> float:
    match option.verb:
        case "provision":
            return 9 if sight.supplies < min(8, sight.most_supplies) else _NEVER
        case "healer":
            return 8 if sight.vigour < 0.85 else _NEVER
        case "yard":
            return 8
        case "audience":
            return 7
        case "rumours":
            return 6 if sight.coin > 5 else _NEVER
        case "market":
            return 5 if sight.coin >= 12 and not sight.been_to_market else _NEVER
    return 0 if option.verb == "leave" else _NEVER


def _market(sight: Sight, option: Option) -> float:
    if option.verb in ("leave", "haggle"):
        return 0 if option.verb == "leave" else _NEVER
    item = sight.content.items[option.subject]
    if option.verb == "sell":
        useless = item.weapon or item.armour or not (item.traits or item.power)
        return 20 if useless else _NEVER
    if option.facts.coin > sight.coin - 4 or item.id in sight.pack:
        return _NEVER
    if option.verb == "upgrade":
        return 10 + item.price / 10
    helps = item.power is not None or (item.traits is not None and bool(item.traits.edges))
    return 3 if helps and sight.coin > 25 and not (item.weapon or item.armour) else _NEVER


def _power(sight: Sight, power: Power) -> float:
    worth = 0.0
    for effect in power.effects:
        if isinstance(effect, HealHero | HealAll):
            worth += 3 if sight.worst >= Standing.CRITICAL else -2
        elif isinstance(effect, Leave):
            worth += 4 if _losing(sight) else _NEVER
        elif isinstance(effect, Stun):
            worth += 3 if sight.trick_coming or effect.who == "all" else 1
        elif isinstance(effect, Strike | StrikeAll):
            worth += 2.5
        else:
            worth += 1
    return worth


def _losing(sight: Sight) -> bool:
    return sight.foe_strength > sight.vigour * (1.8 if sight.deadly else 3)


def _fight(sight: Sight, option: Option) -> float:
    match option.verb:
        case "fight":
            return 1
        case "focus":
            return 1.3 if sight.trick_coming else 0.5
        case "board":
            return 1.5 * _chance(option.facts) * sight.vigour
        case "repair":
            return 1.2 if option.subject in ("fire", "power-plant", "weapon") else 0.4
        case "mode":
            return 1.6
        case "power":
            content, facts = sight.content, option.facts
            source = content.gifts.get(option.subject) or content.items[option.subject]
            assert source.power
            worth = (
                _power(sight, source.power) * _chance(facts) * min(sight.foe_strength + 0.3, 1.3)
            )
            return worth - _price(sight, facts) - _dread(sight, facts, tuple(facts.brings))
        case "parley":
            return (
                3.2 * _chance(option.facts) * min(sight.foe_strength / max(sight.vigour, 0.1), 2)
                - 0.8
            )
        case "flee":
            return 2.5 if _losing(sight) else _NEVER
    return _NEVER


def _advance(sight: Sight, option: Option) -> float:
    return {"gift": 3, "train": 1}.get(option.verb, 0.9)


def _delve(sight: Sight, option: Option) -> float:
    return 6 * (sight.vigour - 0.55) if option.verb == "deeper" else 0


def _route(sight: Sight, option: Option) -> float:
    facts = option.facts
    return -2 * facts.days - facts.danger * (2.5 - 2 * sight.vigour)


_SCORES: dict[str, Callable[[Sight, Option], float]] = {
    "scene": _choice,
    "second-chance": _second_chance,
    "plan": _plan,
    "route": _route,
    "town": _town,
    "market": _market,
    "fight": _fight,
    "advance": _advance,
    "delve": _delve,
}
