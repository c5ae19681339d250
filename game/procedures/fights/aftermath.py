"""After a fight: spoils, flight or defeat, and back to the story."""

from game.model.fight import Fight
from game.model.prompts import Flow
from game.model.steps import PlayScene
from game.packs.schema.story import Outcome
from game.procedures import advances, deck, delves, gear, outcomes, vehicles, wounds
from game.procedures.effects import Actors
from game.procedures.fights.setup import holder_of
from game.procedures.game import Game
from game.procedures.stakes import can_progress

_DROP_CHANCE = 35
_DROPPED_IN_FLIGHT = 2


def finish(game: Game, fight: Fight) -> Flow[None]:
    state, holder = game.state, holder_of(game, fight)
    battle = holder.fight if holder else None
    written: Outcome | None = getattr(battle, fight.end or "won", None)
    game.count(f"fights-{fight.end}")
    deserted = fight.end == "won" and all(foe.fate == "fled" for foe in fight.foes)
    game.tell("fight-deserted" if deserted else f"fight-{fight.end}", "fight")
    # Drawn while the foes are still on the table, so that it can ask what they are, and
    # with the scene off it, so that the scene's tags are not mistaken for theirs.
    state.scene = None
    defeat = deck.draw_or_repeat(game, "defeat") if fight.end == "lost" and not written else None
    state.fight, state.scene = None, fight.scene or None
    game.engine.end_fight(state.heroes)
    wounds.get_up(game)
    if fight.end in ("lost", "fled"):
        _retreat(game, fight)
    elif fight.end == "won":
        _spoils(game, fight)
    if state.ending:
        return
    hero = game.hero(fight.hero) or state.heroes[0]
    diverted = written is not None and (yield from outcomes.play(game, written, Actors(hero)))
    if defeat:
        game.then(PlayScene(defeat.id))
    elif holder and holder.goto and not diverted and fight.end in ("won", "parley"):
        game.then(PlayScene(holder.goto, hero.id))
    state.scene = None


def can_end_in_talk(game: Game, fight: Fight) -> bool:
    """Not if the story goes on only from a victory, and nobody has written what talk achieves."""
    holder = holder_of(game, fight)
    battle = holder.fight if holder else None
    if battle is None or battle.parley or battle.won is None:
        return True
    return not (battle.won.goto or can_progress(game, battle.won))


def _retreat(game: Game, fight: Fight) -> None:
    delves.drive_out(game)
    game.halt()
    if fight.end == "fled":
        if "clean-escape" not in fight.tried:
            gear.change_supplies(game, -_DROPPED_IN_FLIGHT)
    elif fight.deadly and "yield" not in fight.tried:
        wounds.kill(game, game.stream.pick(game.state.heroes))
        wounds.end_if_nobody_left(game)


def _spoils(game: Game, fight: Fight) -> None:
    for hero in game.state.heroes:
        advances.practise(game, hero, gear.skill_of(game, gear.weapon_of(game, hero)))
    coin, drop = 0, None
    for foe in fight.foes:
        kind = game.content.foes[foe.kind]
        if foe.fate != "fled":
            coin += kind.coin
            drop = drop or kind.drops
        if foe.fate == "maimed":
            coin += 2 * kind.threat
            game.tell("prisoner", "gain", foe=foe.name)
    gear.change_coin(game, coin)
    if fight.prize:
        vehicles.take_prize(game, fight.prize)
    if drop and game.stream.chance(_DROP_CHANCE):
        gear.gain(game, drop)
