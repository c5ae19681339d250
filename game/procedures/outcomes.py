"""Playing out an outcome: its text, its effects, and whatever follows."""

from msgspec import structs

from game.model.prompts import Flow
from game.model.steps import PlayScene
from game.packs.schema.story import Outcome
from game.procedures import wounds
from game.procedures.conditions import holds, names_a_hero
from game.procedures.effects import Actors, apply_all
from game.procedures.fights import setup
from game.procedures.game import Game


def play(game: Game, outcome: Outcome, actors: Actors) -> Flow[bool]:
    """Returns whether the story has been sent on elsewhere."""
    diverted = yield from tell(game, outcome, actors)
    return diverted or (yield from follow(game, outcome, actors))


def tell(game: Game, outcome: Outcome, actors: Actors) -> Flow[bool]:
    game.narrate(outcome.text, actors.hero)
    return (yield from take_effect(game, outcome, actors))


def take_effect(game: Game, outcome: Outcome, actors: Actors) -> Flow[bool]:
    if outcome.effects:
        yield from apply_all(game, outcome.effects, actors)
    diverted = False
    for further in outcome.also:
        if not game.state.ending and holds(game, further.when):
            diverted |= yield from play(game, further, _recast(game, further, actors))
    if not (game.state.heroes or outcome.branch):
        wounds.end_if_nobody_left(game)
    return diverted or game.state.ending is not None


def follow(game: Game, outcome: Outcome, actors: Actors) -> Flow[bool]:
    if alternative := branch_taken(game, outcome):
        return (yield from play(game, alternative, _recast(game, alternative, actors)))
    wounds.end_if_nobody_left(game)
    if game.state.ending:
        return True
    if outcome.fight:
        setup.schedule(game, outcome, actors.hero)
    elif outcome.goto:
        game.then(PlayScene(outcome.goto, actors.hero.id, actors.personal))
    return bool(outcome.fight or outcome.goto)


def branch_taken(game: Game, outcome: Outcome) -> Outcome | None:
    for alternative in outcome.branch:
        if holds(game, alternative.when):
            return alternative
    return None


def _recast(game: Game, outcome: Outcome, actors: Actors) -> Actors:
    """An outcome that asks for a certain hero is about that hero."""
    if not names_a_hero(outcome.when) or holds(game, outcome.when, actors.hero):
        return actors
    hero = next(hero for hero in game.state.heroes if holds(game, outcome.when, hero))
    return structs.replace(actors, hero=hero, helper=None)
