"""The end of a campaign, and its epilogues."""

from game.model.state import Ending
from game.procedures.conditions import holds
from game.procedures.game import Game

_DEEDS_RECALLED = 8


def end(game: Game, ending_id: str) -> None:
    state, ending = game.state, game.content.endings[ending_id]
    if state.ending:
        return
    state.ending = Ending(ending_id, ending.won)
    game.count("pieces", len(state.pieces))
    game.count("levels", sum(hero.level - 1 for hero in state.heroes))
    state.agenda.clear()
    state.fight = state.delve = state.journey = state.scene = None
    game.head(ending.title)
    game.narrate(ending.text)
    if not state.settings.tutorial:
        _epilogues(game)
    game.tell(
        "victory" if ending.won else "defeat",
        "quest",
        day=state.day,
        pieces=len(state.pieces),
        drawn=len(state.drawn),
    )


def _epilogues(game: Game) -> None:
    state = game.state
    epilogues = game.content.epilogues.values()
    game.head(game.say("afterwards"))
    for epilogue in epilogues:
        if not epilogue.hero and holds(game, epilogue.when):
            game.narrate(epilogue.text)
    personal = [epilogue for epilogue in epilogues if epilogue.hero]
    for hero in state.heroes:
        if fitting := [epilogue for epilogue in personal if holds(game, epilogue.when, hero)]:
            closest = max(fitting, key=lambda epilogue: len(epilogue.when))
            personal.remove(closest)
            game.narrate(closest.text, hero)
    for gone in state.departed:
        game.tell("remember-the-dead", hero=gone.name, day=gone.day)
    if state.deeds:
        game.head(game.say("deeds"))
        every = -(-len(state.deeds) // _DEEDS_RECALLED)
        for deed in state.deeds[::-every][::-1]:
            game.tell("deed", day=deed.day, deed=deed.text)
