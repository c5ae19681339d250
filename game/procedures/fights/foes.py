"""The foes' side of a fight: who is there, what they mean to do, and when they break."""

from game.model.band import Hero
from game.model.fight import Fight, Foe
from game.model.ladders import RANGES, Standing
from game.model.text import Words
from game.packs.schema.things import FoeKind
from game.procedures.game import Game

MOST_FOES = 9
_BREAKS_AT = {"timid": 30, "steady": 60, "fierce": 100}
"""Shocks, as a percentage of the side's whole threat."""


def add(game: Game, fight: Fight, kind: FoeKind, strength: int = 100) -> Foe:
    alike = [foe for foe in fight.foes if foe.kind == kind.id]
    peoples = tuple(f"{heritage.name} " for heritage in game.content.heritages.values())
    proper = kind.name[:1].isupper() and not kind.name.startswith(peoples)
    name = kind.name if proper or kind.name.startswith("the ") else f"the {kind.name}"
    if alike:
        alike[0].name, name = f"{kind.name} 1", f"{kind.name} {len(alike) + 1}"
    foe = Foe(len(fight.foes) + 1, kind.id, name, game.engine.foe_sheet(kind, strength))
    if kind.trick:
        # Foes of a kind take turns at their trick, or every round would be full of it.
        foe.trick_round = fight.round - 1 + kind.trick.first + 2 * len(alike)
    fight.foes.append(foe)
    return foe


def fighting(fight: Fight) -> list[Foe]:
    return [foe for foe in fight.foes if foe.fate is None]


def in_reach(game: Game, fight: Fight, foe: Foe, hero: Hero) -> bool:
    return fight.ranges[hero.id] <= RANGES.index(game.content.foes[foe.kind].weapon.reach)


def choose_intents(game: Game, fight: Fight) -> None:
    heroes, vigour = game.able(), game.engine.vigour
    for foe in fighting(fight):
        kind = game.content.foes[foe.kind]
        if kind.hunts != "anyone":
            foe.target = (min if kind.hunts == "weakest" else max)(heroes, key=vigour).id
        elif all(hero.id != foe.target for hero in heroes):
            foe.target = game.stream.pick(heroes).id
        tricky = kind.trick is not None and 0 < foe.trick_round <= fight.round
        foe.intent = "trick" if tricky else "attack"
    turn_on_attackers(game, fight)


def turn_on_attackers(game: Game, fight: Fight) -> None:
    """A foe answers those who engage it. Only one that is left alone keeps its own target."""
    heroes = game.able()
    for foe in fighting(fight):
        if foe.intent not in ("attack", "charge"):
            continue
        engaging = [
            hero
            for hero in heroes
            if (order := fight.orders[hero.id]).verb == "attack"
            and order.target == foe.id
            and in_reach(game, fight, foe, hero)
        ]
        if engaging and all(hero.id != foe.target for hero in engaging):
            foe.target = engaging[0].id
        target = game.hero(foe.target)
        foe.intent = "attack" if target and in_reach(game, fight, foe, target) else "charge"


def intent_of(game: Game, foe: Foe) -> Words:
    """What a foe is seen to be doing, to follow its name."""
    trick, target = game.content.foes[foe.kind].trick, game.hero(foe.target)
    if foe.intent == "trick" and trick:
        return game.fill(trick.intent, target, foe)
    return game.say(f"intent-{foe.intent}", hero=target.name if target else "")


def count_the_cost(game: Game, fight: Fight) -> None:
    """Mark those who are out, and let those whose nerve has gone run."""
    kinds = game.content.foes
    for foe in fight.foes:
        if foe.fate is None and game.engine.standing(foe) == Standing.OUT:
            foe.fate = "slain"
        if foe.fate and not foe.counted:
            foe.counted = True
            fight.morale += kinds[foe.kind].threat * (foe.fate == "slain")
            game.tell(f"foe-{foe.fate}", "fight", foe=foe.name)
    whole = sum(kinds[foe.kind].threat for foe in fight.foes)
    running = []
    for foe in fighting(fight):
        kind = kinds[foe.kind]
        # The mightiest are not scared off by the loss of their hangers-on.
        shocks = fight.morale - 2 * (kind.threat == 3)
        shocks += game.engine.standing(foe) == Standing.CRITICAL and kind.morale == "timid"
        if kind.morale != "mindless" and shocks * 100 >= _BREAKS_AT[kind.morale] * whole:
            foe.fate, foe.counted = "fled", True
            running.append(foe.name)
    if running:
        game.tell("foes-break", "fight", foes=running)


def trick_spent(game: Game, fight: Fight, foe: Foe) -> None:
    trick = game.content.foes[foe.kind].trick
    foe.trick_round = fight.round + trick.every if trick and trick.every else 0
