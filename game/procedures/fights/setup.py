"""Beginning a fight: foes to match the band, the range, and who is surprised."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from game.model.band import Hero, Vehicle
from game.model.fight import Fight, Order
from game.model.ladders import RANGES, Degree
from game.model.prompts import Flow
from game.model.steps import BeginFight, FightRound
from game.packs.schema.story import Battle, Outcome, outcomes_in
from game.packs.schema.things import FoeKind
from game.procedures.fights import foes
from game.procedures.game import Game
from game.procedures.tasks import task_for, volunteer
from game.procedures.traits import band_has
from game.procedures.vehicles import combat

_DEEPER_FOES = 10
"""The percentage by which foes grow with each room of a delve."""


def schedule(game: Game, holder: Outcome, hero: Hero) -> None:
    """A fight is a step of its own, so that it never begins in the middle of another."""
    scene = game.state.scene or ""
    path = next(path for path, outcome in _written(game, scene) if outcome is holder)
    game.then(BeginFight(scene, path, hero.id))


def holder_of(game: Game, fight: Fight | BeginFight) -> Outcome | None:
    """The outcome that calls for this fight, unless its pack has since dropped it."""
    key = ("holder", fight.scene, fight.path)
    holder: Outcome | None = game.world.memo.get(key)
    if holder is None:
        found = (outcome for path, outcome in _written(game, fight.scene) if path == fight.path)
        holder = game.world.remember(key, next((it for it in found if it.fight), None))
    return holder


def _written(game: Game, scene_id: str) -> Iterator[tuple[str, Outcome]]:
    if scene := game.content.scenes.get(scene_id):
        return outcomes_in(scene)
    quests = game.world.quests.values()
    return chain.from_iterable(outcomes_in(it.deadline, it.id) for it in quests if it.deadline)


def begin(game: Game, step: BeginFight) -> Flow[None]:
    state, holder = game.state, holder_of(game, step)
    battle = holder.fight if holder else None
    if battle is None:
        return
    state.scene = step.scene or None
    fight = Fight(step.scene, step.path, step.hero, deadly=battle.deadly)
    kinds, strength = muster(game, battle)
    fight.strength = strength
    for kind in kinds:
        foes.add(game, fight, kind, strength)
    if battle.vehicle:
        fight.enemy = Vehicle(battle.vehicle)
    game.count("fights")
    game.tell("fight-begins", "fight", foes=_roll_call(game, kinds), range=battle.range)
    for kind in kinds:
        if game.first_time(f"foe/{kind.id}"):
            phrase = "foe-described" if len({it.id for it in kinds}) > 1 else "sole-foe-described"
            game.tell(phrase, "fight", foe=kind.name, about=game.fill(kind.text))
    if battle.deadly:
        game.tell("fight-deadly", "warning")
    fight.surprise = yield from _surprise(game, battle)
    for place, fighter in enumerate(state.heroes):
        fight.ranges[fighter.id] = RANGES.index(battle.range)
        fight.orders[fighter.id] = Order("attack", fight.foes[place % len(fight.foes)].id)
    state.fight = fight
    game.engine.begin_fight(game, game.able(), fight.foes)
    foes.choose_intents(game, fight)
    if fight.enemy:
        kind_of = game.content.vehicles[fight.enemy.kind]
        game.tell("vehicle-met", "fight", vehicle=kind_of.name, about=kind_of.text)
    yield from combat.opening_shot(game, fight, RANGES.index(battle.range))
    game.then(FightRound())


def muster(game: Game, battle: Battle) -> tuple[list[FoeKind], int]:
    """The foes that this band meets, and their strength as a percentage.

    Numbers are matched first, always keeping the leader; strength makes up what is left over.
    """
    state, known = game.state, game.content.foes
    kinds = [known[id] for id in battle.foes]
    percent = game.band_size.foes
    growth = game.rules.late_foes * game.doom_percent // 100
    growth += _DEEPER_FOES * (state.delve.depth - 1) if state.delve else 0
    percent += percent * growth // 100
    threat = sum(kind.threat for kind in kinds)
    wanted = threat * percent
    while len(kinds) > 1 and (threat - kinds[-1].threat) * 100 + 50 >= wanted:
        threat -= kinds.pop().threat
    last = kinds[-1]
    extra = known[last.follower] if last.follower else last if last.threat < 3 else None
    while extra and len(kinds) < foes.MOST_FOES and (threat + extra.threat) * 100 - 50 <= wanted:
        kinds.append(extra)
        threat += extra.threat
    return kinds, min(max(wanted // threat, 30), 250)


def danger(game: Game, battle: Battle) -> int:
    """From 1 to 3: how a fight compares with one threat-1 foe for each hero."""
    threats = [game.content.foes[id].threat for id in battle.foes]
    weight = sum(threats) + (3 in threats) + (battle.vehicle is not None)
    return 1 if weight <= 2 else 2 if weight <= 4 else 3


def _roll_call(game: Game, kinds: list[FoeKind]) -> list[object]:
    counts = Counter(kind.name for kind in kinds)
    return [game.say("foe-count", foe=foe, count=n) if n > 1 else foe for foe, n in counts.items()]


def _surprise(game: Game, battle: Battle) -> Flow[int]:
    if battle.ambush == "band":
        game.tell("ambush-sprung", "fight")
        return 1
    skill = game.roles.lookout
    lookout = volunteer(game, skill, "average") if battle.ambush else None
    if lookout is None or band_has(game, "alert"):
        return 0
    scouted = [(game.state.companion, 1)] if game.state.companion else []
    task = task_for(game, lookout, skill, "average", scouted)
    roll = yield from game.roll(game.engine.check(lookout, task), lookout, task.skill.name)
    warned = roll.result.degree >= Degree.SUCCESS
    upshot = game.say("ambush-seen" if warned else "ambushed")
    game.show(game.say("keeps-watch", hero=lookout.name), roll, upshot)
    return 0 if warned else -1
