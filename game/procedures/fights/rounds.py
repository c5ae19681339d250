"""The step that runs a fight: orders, rounds, and the ways out."""

from functools import partial

from game.engines.requests import Task
from game.model.band import Hero
from game.model.fight import Fight
from game.model.ladders import Degree, Difficulty, Standing, harder
from game.model.prompts import Facts, Flow, Option, known
from game.model.steps import FightRound
from game.procedures import seats, vehicles
from game.procedures.checks import attempt
from game.procedures.fights import aftermath, clash, foes, orders
from game.procedures.game import Game
from game.procedures.tasks import facts_of, task_for, volunteer
from game.procedures.vehicles import combat, tactics

_ROUNDS_AT_ONE_KEY = 3
_LONGEST_FIGHT = 30
"""Rounds, after which two sides that cannot hurt each other give it up."""


def fight_on(game: Game, step: FightRound) -> Flow[None]:
    state, fight = game.state, game.state.fight
    if fight is None:
        return
    state.scene = fight.scene or None
    if not clash.settle(game, fight):
        yield from (_against_a_vehicle if fight.enemy else _until_something_changes)(game, fight)
    if state.ending:
        return
    if fight.end is None and fight.round > _LONGEST_FIGHT:
        game.tell("stalemate", "fight")
        fight.end = "fled"
        fight.tried.append("clean-escape")
    if fight.end:
        yield from aftermath.finish(game, fight)
    else:
        game.then(step)


def _against_a_vehicle(game: Game, fight: Fight) -> Flow[None]:
    if way_out := (yield from combat.take_turn(game, fight, _exits(game, fight))):
        yield from _try_to_leave(game, fight, way_out)


def _until_something_changes(game: Game, fight: Fight) -> Flow[None]:
    """Orders stand, so rounds follow each other until there is something new to decide."""
    clash.retarget(game, fight)
    for foe in foes.fighting(fight):
        if foe.intent == "trick":
            game.tell("foe-intends", "warning", foe=foe.name, intent=foes.intent_of(game, foe))
    way_out = yield from _take_orders(game, fight)
    if way_out:
        yield from _try_to_leave(game, fight, way_out)
        return
    plain = all(
        order.verb in ("attack", "guard") and not order.detail for order in fight.orders.values()
    )
    in_peril = _in_peril(game)
    for _ in range(_ROUNDS_AT_ONE_KEY if plain and not fight.deadly else 1):
        yield from clash.fight_round(game, fight)
        if fight.end or game.state.ending or _in_peril(game) > in_peril:
            return
        if any(foe.intent == "trick" for foe in foes.fighting(fight)):
            return


def _in_peril(game: Game) -> int:
    return sum(max(game.engine.standing(hero) - Standing.HURT, 0) for hero in game.state.heroes)


def _take_orders(game: Game, fight: Fight) -> Flow[Option | None]:
    """The lead goes first, and alone may call for flight, parley or surrender."""
    lead = game.state.lead
    squads: dict[int, list[Hero]] = {lead: []}
    for hero in game.able():
        squads.setdefault(seats.deciding(game, hero.seat), []).append(hero)
    exits = _exits(game, fight)
    for seat, heroes in squads.items():
        if heroes:
            picked = yield from orders.ask(game, fight, seat, heroes, exits)
            if picked in exits:
                return picked
            exits = []
    return None


def _exits(game: Game, fight: Fight) -> list[Option]:
    kinds = [game.content.foes[foe.kind] for foe in foes.fighting(fight)]
    close = any(fight.ranges[hero.id] == 0 for hero in game.able())
    running = harder("routine", close + any(kind.quick for kind in kinds) + bool(fight.down))
    options = [_exit(game, "flee", game.roles.runner, running, fight.deadly)]
    if kinds[0].parley:
        if "parley" not in fight.tried and aftermath.can_end_in_talk(game, fight):
            # They listen more readily once they have been bloodied.
            talking = harder(kinds[0].parley, -1 if fight.morale > 0 else 0)
            options.append(
                parley := _exit(game, "parley", game.roles.talker, talking, fight.deadly)
            )
            if not game.engine.check(*parley.value()).odds.possible:
                parley.closed = game.say("closed-hopeless")
        if fight.round > 1:
            facts = Facts(about=game.say("yield-about"))
            options.append(Option("yield", game.say("yield"), "yield", look=known(facts)))
    return options


def _exit(game: Game, verb: str, skill: str, difficulty: Difficulty, deadly: bool) -> Option:
    def look() -> Facts:
        facts = facts_of(game, *attempter())
        facts.risks = ("death", "wound") if deadly else ("wound",)
        facts.about = game.say(f"{verb}-about")
        return facts

    attempter = partial(_attempter, game, skill, difficulty)
    return Option(verb, game.say(verb), verb, value=attempter, look=look)


def _attempter(game: Game, skill: str, difficulty: Difficulty) -> tuple[Hero, Task]:
    fight = game.state.fight
    if fight and fight.enemy and skill == game.roles.runner:
        chased = vehicles.moves(fight.enemy)
        return tactics.manoeuvre(game, fight, "average" if chased else "easy")
    hero = volunteer(game, skill, difficulty) or game.able()[0]
    return hero, task_for(game, hero, skill, difficulty)


def _try_to_leave(game: Game, fight: Fight, way_out: Option) -> Flow[None]:
    fight.tried.append(way_out.verb)
    if way_out.verb == "yield":
        fight.end = "lost"
        return
    hero, task = way_out.value()
    degree = yield from attempt(game, hero, task, game.engine.check(hero, task), ("wound",))
    if degree < Degree.SUCCESS:
        game.tell(f"{way_out.verb}-fails", "loss")
        if fight.enemy:
            yield from combat.return_fire(game, fight)
        else:
            yield from clash.fight_round(game, fight, band_acts=False)
    if way_out.verb == "flee":  # a bad flight still gets away, if anyone is left to run
        fight.end = fight.end or "fled"
    elif degree >= Degree.SUCCESS:
        fight.end = "parley"
