"""Whether a `when` holds."""

from collections.abc import Callable, Iterable
from itertools import repeat
from typing import Any, get_args

from game.model.band import Hero
from game.model.ladders import LEVELS, Standing
from game.model.state import UNDER_WAY
from game.packs.schema import clauses as c
from game.procedures import vehicles
from game.procedures.game import Game

_ABOUT_A_HERO = frozenset(get_args(c.HeroClause))


def holds(game: Game, when: c.When, hero: Hero | None = None) -> bool:
    """Clauses about a hero are asked of this one or, with None, of anyone in the band."""
    for clause in when:
        kind = type(clause)
        if kind in _OF_THE_BAND:
            if not _OF_THE_BAND[kind](game, clause):
                return False
        elif isinstance(clause, c.AnyOf):
            if not any_holds(game, clause.whens, hero):
                return False
        elif hero is None:
            return _holds_for_anyone(game, when)
        elif not _OF_A_HERO[kind](game, clause, hero):
            return False
    return True


def any_holds(game: Game, whens: Iterable[c.When], hero: Hero | None) -> bool:
    return any(map(holds, repeat(game), whens, repeat(hero)))


def _holds_for_anyone(game: Game, when: c.When) -> bool:
    return any(map(holds, repeat(game), repeat(when), game.state.heroes))


def names_a_hero(when: c.When) -> bool:
    """Whether it singles out the hero who is to act."""
    for clause in when:
        if type(clause) in _ABOUT_A_HERO:
            return True
        if isinstance(clause, c.AnyOf) and any(map(names_a_hero, clause.whens)):
            return True
    return False


def spare_pieces(game: Game) -> int:
    """Pieces held beyond a bare majority; negative while the band is short of one."""
    return len(game.state.pieces) - (len(game.state.drawn) // 2 + 1)


def _tags(game: Game) -> tuple[str, ...]:
    state = game.state
    scene = game.content.scenes.get(state.scene or "")
    tags = scene.tags if scene else ()
    for foe in state.fight.foes if state.fight else ():
        tags += game.content.foes[foe.kind].tags
    return tags


def _stands_at(game: Game, clause: c.StandingAt) -> bool:
    standing = game.state.standing
    return all(
        standing.get(people, 0) >= mark if mark >= 0 else standing.get(people, 0) <= mark
        for people, mark in clause.marks.items()
    )


def _cut_off(game: Game) -> bool:
    state = game.state
    return any(
        game.falls[state.sites[game.world.stages[quest.stage][1].site]]
        <= min(state.doom + game.rules.warning_days, game.last_day - 1)
        for quest in map(state.quests.__getitem__, state.drawn)
        if quest.status in UNDER_WAY
    )


def _status(game: Game, quest: str) -> str:
    progress = game.state.quests.get(quest)
    return progress.status if progress else "unheard"


def _has_vehicle(game: Game, clause: c.HasVehicle) -> bool:
    owned = game.state.vehicle
    return owned is not None and clause.sort in ("any", game.content.vehicles[owned.kind].sort)


def carries(game: Game, item: str) -> bool:
    return item in game.state.pack or any(
        item in (hero.weapon, hero.armour, *hero.implants) for hero in game.state.heroes
    )


_OF_A_HERO: dict[type, Callable[[Game, Any, Hero], bool]] = {
    c.IsHeritage: lambda game, it, hero: hero.heritage == it.heritage,
    c.HasSkill: lambda game, it, hero: hero.skills.get(it.skill) in LEVELS[2:],
    c.HasFlaw: lambda game, it, hero: it.flaw in hero.flaws,
    c.Overcame: lambda game, it, hero: it.flaw in hero.overcome,
    c.Suffers: lambda game, it, hero: it.condition in hero.conditions,
    c.IsHurt: lambda game, it, hero: (game.engine.standing(hero) != Standing.FINE) == it.hurt,
}

_OF_THE_BAND: dict[type, Callable[[Game, Any], bool]] = {
    c.BandOf: lambda game, it: len(game.state.heroes) >= it.count,
    c.HasItem: lambda game, it: carries(game, it.item),
    c.HasCoin: lambda game, it: game.state.coin >= it.amount,
    c.HasSupplies: lambda game, it: game.state.supplies >= it.amount,
    c.HasVehicle: _has_vehicle,
    c.CanSail: lambda game, it: vehicles.can_sail(game) == it.able,
    c.Flagged: lambda game, it: it.flag in game.state.flags,
    c.ClockAt: lambda game, it: all(game.state.clocks.get(k, 0) >= n for k, n in it.marks.items()),
    c.StandingAt: _stands_at,
    c.Played: lambda game, it: it.scene in game.state.played,
    c.Met: lambda game, it: it.person in game.state.met,
    c.At: lambda game, it: it.place in game.places,
    c.InTown: lambda game, it: (game.town is not None) == it.inside,
    c.InDelve: lambda game, it: (game.state.delve is not None) == it.inside,
    c.InWeather: lambda game, it: game.state.weather == it.weather,
    c.InPhase: lambda game, it: game.state.phase == it.phase,
    c.Tagged: lambda game, it: it.tag in _tags(game),
    c.FromDay: lambda game, it: game.state.day >= it.day,
    c.DoomAt: lambda game, it: game.doom_percent >= it.percent,
    c.Fallen: lambda game, it: (
        it.site in game.state.sites and game.fallen(game.state.sites[it.site])
    ),
    c.CutOff: lambda game, it: _cut_off(game) == it.cut_off,
    c.QuestOpen: lambda game, it: _status(game, it.quest) in UNDER_WAY,
    c.QuestDone: lambda game, it: _status(game, it.quest) == "done",
    c.QuestLate: lambda game, it: (
        it.quest in game.state.quests and game.state.quests[it.quest].late
    ),
    c.HoldsPiece: lambda game, it: it.quest in game.state.pieces,
    c.Pieces: lambda game, it: len(game.state.pieces) >= it.count,
    c.SparePieces: lambda game, it: spare_pieces(game) >= it.count,
    c.AllPieces: lambda game, it: (len(game.state.pieces) == len(game.state.drawn)) == it.held,
    c.RivalPieces: lambda game, it: (
        sum(_status(game, quest) == "stolen" for quest in game.state.drawn) >= it.count
    ),
    c.EndedIn: lambda game, it: game.state.ending is not None and game.state.ending.id == it.ending,
    c.Won: lambda game, it: game.state.ending is not None and game.state.ending.won == it.won,
    c.Not: lambda game, it: not holds(game, it.when),
    c.AllOf: lambda game, it: all(holds(game, inner) for inner in it.whens),
}
