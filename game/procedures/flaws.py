"""Flaws: what the day stirs up comes out round the fire."""

from game.model.band import Hero
from game.model.steps import PlayScene
from game.packs.schema.people import Flaw
from game.procedures.conditions import any_holds, holds
from game.procedures.game import Game

_OVERDUE_DAYS = 2
"""When nothing has set a flaw off for this long past its time, one stirs by itself."""


def stir(game: Game) -> None:
    """Note the flaws that are set off by what is happening now."""
    state = game.state
    if _days_overdue(game) >= 0:
        for hero in state.heroes:
            for id in hero.flaws:
                if id not in state.stirred and any_holds(
                    game, game.content.flaws[id].triggers, hero
                ):
                    state.stirred.append(id)


def fire(game: Game) -> bool:
    """At camp, play the scene of one flaw that is stirring. Returns whether there was one."""
    state = game.state
    stir(game)
    stirred, state.stirred = state.stirred, []
    overdue = _days_overdue(game) >= _OVERDUE_DAYS
    if not (stirred or overdue) or state.settings.tutorial or game.fallen(state.hex):
        return False
    ready = [
        (hero, flaw, scene)
        for hero in game.able()
        for flaw in map(game.content.flaws.__getitem__, hero.flaws)
        if (overdue or flaw.id in stirred) and (scene := _next_scene(game, hero, flaw))
    ]
    if not ready:
        return False
    hero, flaw, scene = game.stream.pick([it for it in ready if it[1].id in stirred] or ready)
    state.last_flaw = state.day
    game.count("flaws-fired")
    game.tell("flaw-fires", "warning", hero=hero.name, flaw=flaw.name)
    game.then(PlayScene(scene, hero.id, personal=True))
    return True


def _days_overdue(game: Game) -> int:
    return game.state.day - game.state.last_flaw - game.rules.flaw_days


def _next_scene(game: Game, hero: Hero, flaw: Flaw) -> str | None:
    """A fresh temptation or, once it is earned or nothing else is left, the reckoning."""
    played, scenes = game.state.played, game.content.scenes
    if flaw.reckoning in played:  # its story is told, though the hero kept the flaw
        return None
    waiting = [id for id in flaw.scenes if id not in played]
    if hero.flaws[flaw.id] >= game.rules.flaw_reckoning or not waiting:
        waiting.insert(0, flaw.reckoning)
    return next((id for id in waiting if holds(game, scenes[id].when, hero)), None)
