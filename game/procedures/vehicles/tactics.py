"""The two sides of a vehicle fight: what each can fire, and the plans open to the band."""

from game.engines.requests import Attack, Task
from game.engines.vehicles import TELLING_EFFECT, matrix
from game.model.band import Hero
from game.model.fight import Fight, Foe
from game.model.ladders import Difficulty
from game.model.prompts import Facts, Option
from game.model.text import Words
from game.packs.schema.things import Hull, Weapon
from game.procedures import gear, vehicles
from game.procedures.fights import foes
from game.procedures.game import Game
from game.procedures.tasks import best_at, chances_to_hit, facts_of, task_for
from game.procedures.vehicles import hits, repairs
from game.procedures.vehicles.hits import Crewed

RANGE = 1
_COVER = 1
_SWERVING = 1
_FOES_SHOTS = 2


def driving(game: Game) -> bool:
    """Whether the band fights from a vehicle that will go."""
    return not game.state.delve and vehicles.running(game) is not None


def our_side(game: Game) -> Crewed | None:
    return None if game.state.delve else hits.own(game)


def their_side(game: Game, fight: Fight) -> Crewed:
    assert fight.enemy
    kind = game.content.vehicles[fight.enemy.kind]
    return Crewed(fight.enemy, kind, foes.fighting(fight), ours=False)


def state_of(game: Game, side: Crewed) -> Words:
    faults = [fault.replace("-", " ") for fault in repairs.faults(side.vehicle)]
    return game.say(
        "vehicle-damaged" if faults else "vehicle-sound",
        name=side.kind.name,
        hull=side.kind.hull,
        faults=faults,
    )


def their_shots(game: Game, fight: Fight) -> list[tuple[Foe, Weapon]]:
    """The gun, then whatever the crew hold that could hurt its target."""
    ours, crew = our_side(game), foes.fighting(fight)
    shots = [(foe, game.content.foes[foe.kind].weapon) for foe in crew]
    theirs = their_side(game, fight)
    if crew and (gun := vehicles.gun_of(theirs.kind, theirs.vehicle)):
        shots[0] = (crew[0], gun)
    hull = ours.kind.hull if ours else "light"
    return [shot for shot in shots if _can_hurt(shot[1], hull, effect=0)][:_FOES_SHOTS]


def gun_attack(game: Game, fight: Fight, position: int, busy: Hero | None = None) -> Attack | None:
    ours, skill = our_side(game), game.roles.gunner
    gun = vehicles.gun_of(ours.kind, ours.vehicle) if ours else None
    free = [hero for hero in game.able() if hero is not busy]
    if not (ours and gun and free):
        return None
    gunner = best_at(game, skill, "average", free)
    task = task_for(
        game, gunner, skill, extra=_hindrance("damage", vehicles.aim_lost(ours.vehicle))
    )
    return Attack(gunner, foes.fighting(fight)[0], task, gun, RANGE, position + fight.surprise)


def manoeuvre(game: Game, fight: Fight, difficulty: Difficulty) -> tuple[Hero, Task]:
    """Steering, or running for it on foot, against whatever handling the foes have left."""
    ours = our_side(game) if driving(game) else None
    edges = _hindrance("damage", vehicles.handling_lost(ours.vehicle)) if ours else []
    if fight.enemy:
        edges += _hindrance("their damage", -vehicles.handling_lost(fight.enemy))
    skill = game.roles.pilot if ours else game.roles.runner
    hero = best_at(game, skill, difficulty, game.able())
    return hero, task_for(game, hero, skill, difficulty, edges)


def plans(game: Game, fight: Fight) -> list[Option]:
    """Each option's value is the attacks that go with it."""
    ours, theirs = our_side(game), their_side(game, fight)
    options: list[Option] = []

    def offer(
        plan: str,
        verb: str,
        attacks: list[Attack],
        roll: tuple[Hero, Task] | None = None,
        fault: str = "",
    ) -> None:
        def look() -> Facts:
            facts = facts_of(game, *roll) if roll else Facts()
            tests = [game.engine.attack_test(attack) for attack in attacks]
            if tests and not _can_hurt(attacks[0].weapon, theirs.kind.hull, effect=0):
                facts.notes = [game.say("vehicle-glancing")]
            elif len(tests) == 1 and not roll:
                facts.hero, facts.test = attacks[0].hero.name, tests[0]
            elif tests:
                facts.notes = [chances_to_hit(game, tests)]
            results = [matrix(theirs.kind.hull, attack.weapon.calibre, 0) for attack in attacks]
            facts.about = game.say(f"vehicle-{plan}-about", hits=list(dict.fromkeys(results)))
            idle = [it.name for it in game.able() if all(it is not a.hero for a in attacks)]
            if idle and attacks and not roll:
                facts.about = game.say("vehicle-idle", about=facts.about, heroes=idle)
            facts.risks = ("death",) if fight.deadly else ("wound",) if plan == "board" else ()
            return facts

        label = game.say(
            f"vehicle-plan-{plan}", vehicle=theirs.kind.name, fault=fault.replace("-", " ")
        )
        options.append(Option(plan, label, verb, fault, attacks, look))

    if broadside := _broadside(game, fight, 0):
        telling = _can_hurt(broadside[0].weapon, theirs.kind.hull, effect=0)
        offer("fire", "fight" if telling else "long-shot", broadside)
    if theirs.kind.hull == "light" and (sniping := _hand_attacks(game, fight, -_COVER)):
        offer("crew", "focus", sniping)
    if driving(game) and (swerving := _broadside(game, fight, -_SWERVING)):
        offer("evade", "guard", swerving, manoeuvre(game, fight, "routine"))
    if ours and (faults := repairs.faults(ours.vehicle)):
        mechanic, task = repairs.job(game, faults[0])
        offer("repair", "repair", _broadside(game, fight, 0, mechanic), (mechanic, task), faults[0])
    offer(
        "board",
        "board",
        [],
        manoeuvre(game, fight, "average") if vehicles.moves(theirs.vehicle) else None,
    )
    return options


def _broadside(game: Game, fight: Fight, position: int, busy: Hero | None = None) -> list[Attack]:
    """Everything that could hurt their hull: the gun, and hand weapons from the rail."""
    hull, gun = their_side(game, fight).kind.hull, gun_attack(game, fight, position, busy)
    attacks = [gun] if gun and _can_hurt(gun.weapon, hull) else []
    taken = [busy, *[attack.hero for attack in attacks]]
    rail = _hand_attacks(game, fight, position)
    attacks += [it for it in rail if it.hero not in taken and _can_hurt(it.weapon, hull)]
    # Shots that need a triumph to mark the hull are worth taking only when there are no others.
    return [it for it in attacks if _can_hurt(it.weapon, hull, effect=0)] or attacks


def _hand_attacks(game: Game, fight: Fight, position: int) -> list[Attack]:
    ours, crew, attacks = our_side(game), foes.fighting(fight), []
    fumes = _hindrance("fumes", "life-support" in ours.vehicle.damage) if ours else []
    for place, hero in enumerate(game.able()):
        weapon = gear.weapon_of(game, hero)
        if weapon.reach != "close":
            task = task_for(game, hero, gear.skill_of(game, weapon), extra=fumes)
            foe = crew[place % len(crew)]
            attacks.append(Attack(hero, foe, task, weapon, RANGE, position + fight.surprise))
    return attacks


def _can_hurt(weapon: Weapon, hull: Hull, effect: int = TELLING_EFFECT) -> bool:
    return weapon.reach != "close" and matrix(hull, weapon.calibre, effect) != "none"


def _hindrance(name: str, steps: int) -> list[tuple[str, int]]:
    return [(name, -steps)] if steps else []
