"""Flaws firing."""

from game.model.band import Hero
from game.model.steps import PlayScene, StirFlaws
from game.packs.schema.people import Flaw
from game.procedures.conditions import any_holds, holds
from game.procedures.game import Game

_OVERDUE_DAYS = 2
"""When nothing has set a flaw off for this long past its time, one stirs by itself at camp."""


def stir(game: Game, step: StirFlaws) -> None:
    state = game.state
    quiet_for = state.day - state.last_flaw - game.rules.flaw_days
    if quiet_for < 0 or state.delve or state.settings.tutorial or game.fallen(state.hex):
        return
    overdue = step.phase == "camp" and quiet_for >= _OVERDUE_DAYS
    state.stirring = step.tags
    stirred = [
        (hero, flaw, scene)
        for hero in game.able()
        for flaw in map(game.content.flaws.__getitem__, hero.flaws)
        if (overdue or any_holds(game, flaw.triggers, hero))
        and (scene := _next_scene(game, hero, flaw))
    ]
    state.stirring = ()
    if stirred:
        hero, flaw, scene = game.stream.pick(stirred)
        state.last_flaw = state.day
        game.count("flaws-fired")
        game.tell("flaw-fires", "warning", hero=hero.name, flaw=flaw.name)
        game.then(PlayScene(scene, hero.id, personal=True))


def _next_scene(game: Game, hero: Hero, flaw: Flaw) -> str | None:
    """A fresh temptation, or the reckoning once it is earned or nothing else is left."""
    played, scenes = game.state.played, game.content.scenes
    waiting = [id for id in flaw.scenes if id not in played]
    if hero.flaws[flaw.id] >= game.rules.flaw_reckoning or not waiting:
        waiting.insert(0, flaw.reckoning)
    return next(
        (id for id in waiting if id not in played and holds(game, scenes[id].when, hero)), None
    )
