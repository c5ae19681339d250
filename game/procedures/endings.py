"""The end of a campaign, and its epilogues."""

from game.model.state import Ending
from game.packs.schema.clauses import EndedIn, Flagged
from game.packs.schema.story import Epilogue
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
    if state.settings.tutorial:  # it has no pieces to count
        return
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
    told = [it for it in epilogues if not it.hero and holds(game, it.when)]
    for epilogue in sorted(told, key=lambda it: _place_in_story(game, it)):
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
        lesser = [deed for deed in state.deeds if not deed.great]
        recalled = lesser[:: -max(-(-len(lesser) // _DEEDS_RECALLED), 1)]
        for deed in state.deeds:
            if deed.great or deed in recalled:
                game.tell("deed", "quest", day=deed.day, deed=deed.text)


def _place_in_story(game: Game, epilogue: Epilogue) -> int:
    """What follows from the ending comes first, then the rest as the band came to deserve it."""
    if any(isinstance(clause, EndedIn) for clause in epilogue.when):
        return -1
    flags = game.state.flags
    return max((flags[it.flag] for it in epilogue.when if isinstance(it, Flagged)), default=0)
