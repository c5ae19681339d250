"""Harm, healing, conditions and death, outside the exchange of blows."""

from collections.abc import Sequence

from game.model.band import Departed, Hero
from game.model.ladders import Care, Harm, Standing
from game.model.prompts import Flow
from game.model.steps import MakeHero
from game.procedures import endings
from game.procedures.game import Game


def harm(game: Game, heroes: Sequence[Hero], how_much: Harm) -> Flow[None]:
    engine = game.engine
    for hero in heroes:
        if engine.standing(hero) == Standing.OUT:
            continue
        yield from engine.harm(game, hero, how_much)
        if game.state.fight is None and engine.standing(hero) == Standing.OUT:
            game.tell("hero-out", "warning", hero=hero.name)
    come_round_if_all_out(game)


def come_round_if_all_out(game: Game) -> None:
    """Nobody dies unwarned, so a band with no one standing only loses time, or its fight."""
    if game.state.fight is None and game.state.heroes and not game.able():
        game.tell("all-out", "loss")
        game.state.days_to_lose += 1
        get_up(game)


def get_up(game: Game) -> None:
    for hero in game.state.heroes:
        if game.engine.standing(hero) == Standing.OUT:
            game.engine.heal(hero, "slight")


def heal(game: Game, heroes: Sequence[Hero], care: Care) -> None:
    engine = game.engine
    for hero in heroes:
        if engine.vigour(hero) < 1:
            engine.heal(hero, care)
            label, value = engine.rows(hero)[0]
            game.tell("healed", "gain", hero=hero.name, label=label, value=value)


def worst_hurt(game: Game) -> list[Hero]:
    return sorted(game.state.heroes, key=game.engine.vigour)[:1]


def afflict(game: Game, heroes: Sequence[Hero], condition_id: str) -> None:
    condition = game.content.conditions[condition_id]
    for hero in heroes:
        hero.conditions[condition_id] = game.state.day + condition.days
    game.tell(
        "afflicted",
        "gain" if condition.good else "loss",
        heroes=[hero.name for hero in heroes],
        condition=condition.name,
        days=condition.days,
        about=condition.text if game.first_time(f"condition/{condition_id}") else "",
    )


def ailments(game: Game, hero: Hero) -> list[str]:
    return [id for id in hero.conditions if not game.content.conditions[id].good]


def cure(game: Game, heroes: Sequence[Hero]) -> None:
    for hero in heroes:
        for id in ailments(game, hero):
            del hero.conditions[id]
            name = game.content.conditions[id].name.lower()
            game.tell("cured", "gain", hero=hero.name, condition=name)


def kill(game: Game, hero: Hero) -> None:
    state = game.state
    if hero not in state.heroes:
        return
    state.heroes.remove(hero)
    state.departed.append(Departed(hero.name, hero.heritage, state.day))
    state.pack += [item for item in (hero.weapon, hero.armour) if item]
    game.count("deaths")
    game.tell("hero-dies", "warning", hero=hero.name)
    if not state.heroes:
        # Deferred, since the scene that kills the last hero may have an ending of its own.
        return
    if all(other.seat != hero.seat for other in state.heroes):
        game.then(MakeHero(hero.seat, guided=not state.settings.quick))
    come_round_if_all_out(game)


def end_if_nobody_left(game: Game) -> None:
    if not game.state.heroes and not game.state.ending:
        endings.end(game, game.roles.death_ending)
