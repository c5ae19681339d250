"""A fight against a vehicle, from the band's own or on foot, until one side boards or bails out."""

from game.engines.requests import Attack, Blow
from game.engines.vehicles import MATRIX_RULE, TELLING_EFFECT, vehicle_hit
from game.model.band import Hero
from game.model.fight import Fight, Foe
from game.model.ladders import Degree
from game.model.prompts import Flow, Option, Prompt
from game.model.rolls import Roll, Test
from game.packs.schema.things import Weapon
from game.procedures import seats, vehicles
from game.procedures.checks import attempt
from game.procedures.fights import clash, foes
from game.procedures.game import Game
from game.procedures.vehicles import hits, repairs
from game.procedures.vehicles.hits import Crewed
from game.procedures.vehicles.tactics import (
    RANGE,
    driving,
    gun_attack,
    manoeuvre,
    our_side,
    plans,
    state_of,
    their_shots,
    their_side,
)

_EVASION = 2
_SCATTERED = 2
"""Heroes on foot spread out and take cover, which makes them poor marks for a moving gun."""
_LAST_ROUND = 3
"""After this the foes lose patience, and come to blows."""


def opening_shot(game: Game, fight: Fight, distance: int) -> Flow[None]:
    """Foes who come on foot across open country must first run the band's gun."""
    if fight.enemy or not distance or fight.surprise < 0 or game.site or not driving(game):
        return
    if attack := gun_attack(game, fight, 0):
        yield from game.engine.fight_round(game, [attack], ())
        foes.count_the_cost(game, fight)


def take_turn(game: Game, fight: Fight, exits: list[Option]) -> Flow[Option | None]:
    """Ask for a round's plan and play it. Returns the way out, if one was picked instead."""
    ours, theirs = our_side(game), their_side(game, fight)
    ask = game.say(
        "vehicle-deadly-ask" if fight.deadly else "vehicle-ask",
        round=fight.round,
        theirs=state_of(game, theirs),
        ours=state_of(game, ours) if ours else game.say("vehicle-on-foot"),
    )
    picked: Option = yield Prompt("fight", ask, [*plans(game, fight), *exits])
    if picked in exits:
        return picked
    game.count("vehicle-rounds")
    seats.pass_lead(game)
    if picked.id == "board":
        yield from _board(game, fight, theirs)
        return None
    shots, evasion = their_shots(game, fight), 0  # settled first: both sides fire at once
    if picked.id == "evade":
        hero, task = manoeuvre(game, fight, "routine")
        roll = yield from game.roll(game.engine.check(hero, task), hero, task.skill.name)
        game.show(game.say("vehicle-evading", hero=hero.name), roll)
        evasion = _EVASION * roll.passed
    elif picked.id == "repair" and ours:
        yield from repairs.repair(game, ours.vehicle, picked.subject)
    if picked.id == "crew":
        yield from game.engine.fight_round(game, picked.value, ())
    else:
        for attack in picked.value:
            if theirs.crew and "destroyed" not in theirs.vehicle.damage:
                roll = yield from _shoot(game, attack, f"the {theirs.kind.name}")
                yield from _land(game, theirs, attack.weapon, roll, attack.hero)
                foes.count_the_cost(game, fight)
                theirs = their_side(game, fight)
    yield from return_fire(game, fight, evasion, shots)
    return None


def return_fire(
    game: Game, fight: Fight, evasion: int = 0, shots: list[tuple[Foe, Weapon]] | None = None
) -> Flow[None]:
    """The foes' shots, and the end of the round."""
    blows = []
    for foe, weapon in their_shots(game, fight) if shots is None else shots:
        ours, able = our_side(game), game.able()
        if not able:
            break
        position = evasion + fight.surprise + (vehicles.aim_lost(fight.enemy) if fight.enemy else 0)
        if ours:
            roll = yield from game.roll(game.engine.foe_test(foe, position), None)
            target = game.say("vehicle-ours", name=ours.kind.name)
            game.show(game.say("vehicle-shot", who=foe.name, target=target), roll)
            yield from _land(game, ours, weapon, roll, None)
        else:  # a shot at someone on foot is an attack like any other
            hero = next((it for it in able if it.id == foe.target), None) or game.stream.pick(able)
            defence = clash.defence(game, hero)
            blows.append(Blow(foe, hero, defence, weapon, RANGE, position + _SCATTERED))
    yield from game.engine.fight_round(game, (), blows)
    foes.count_the_cost(game, fight)
    for side in (our_side(game), their_side(game, fight)):
        if side and "destroyed" not in side.vehicle.damage:
            yield from hits.pass_turn(game, side)
    foes.count_the_cost(game, fight)
    game.engine.end_round([*game.state.heroes, *fight.foes])
    fight.round, fight.surprise = fight.round + 1, 0
    _see_who_stays_aboard(game, fight)


def _see_who_stays_aboard(game: Game, fight: Fight) -> None:
    theirs = their_side(game, fight)
    damage = theirs.vehicle.damage
    if "destroyed" in damage or "fire" in damage:
        fight.morale += 1
        foes.count_the_cost(game, fight)
        _come_to_blows(game, fight, "vehicle-bail-out", surprise=1)
    elif not clash.settle(game, fight) and (
        fight.round > _LAST_ROUND or not their_shots(game, fight)
    ):
        fight.prize = theirs.vehicle
        _come_to_blows(game, fight, "vehicle-boarded", surprise=0)
    elif fight.end == "won" and not any(foe.fate == "fled" for foe in fight.foes):
        fight.prize = theirs.vehicle


def _come_to_blows(game: Game, fight: Fight, phrase: str, surprise: int) -> None:
    fight.enemy, fight.surprise = None, surprise
    if clash.settle(game, fight):
        return
    game.tell(phrase, "fight")
    fight.ranges = dict.fromkeys(fight.ranges, 0)
    clash.retarget(game, fight)
    foes.choose_intents(game, fight)


def _board(game: Game, fight: Fight, theirs: Crewed) -> Flow[None]:
    """A bad approach still gets aboard, but under their guns and off balance."""
    clean = not vehicles.moves(theirs.vehicle)
    if not clean:
        hero, task = manoeuvre(game, fight, "average")
        degree = yield from attempt(game, hero, task, game.engine.check(hero, task), ("wound",))
        clean = degree >= Degree.SUCCESS
    if not clean:
        yield from return_fire(game, fight)
    if fight.enemy and not fight.end:
        fight.prize = theirs.vehicle
        _come_to_blows(game, fight, "vehicle-boarding", surprise=0 if clean else -1)


def _shoot(game: Game, attack: Attack, target: str) -> Flow[Roll]:
    mounted = attack.task.skill.combat == "gunnery"
    phrase = game.say(
        "vehicle-gun-shot" if mounted else "vehicle-shot", who=attack.hero.name, target=target
    )
    return game.engine.shoot(game, attack, phrase)


def _land(game: Game, target: Crewed, weapon: Weapon, roll: Roll, hero: Hero | None) -> Flow[None]:
    if roll.result.degree >= Degree.PARTIAL:
        effect = TELLING_EFFECT if roll.result.degree == Degree.TRIUMPH else 0
        test = Test(vehicle_hit, (target.kind.hull, weapon.calibre, effect), MATRIX_RULE)
        yield from hits.strike(game, target, test, weapon, hero)
