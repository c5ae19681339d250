"""Carrying out the effects that content asks for."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct, structs

from game.model.band import Hero
from game.model.events import tone_of
from game.model.fight import Foe
from game.model.ladders import HARMS
from game.model.prompts import Flow
from game.model.state import Deed
from game.model.text import signed
from game.packs.schema import effects as e
from game.procedures import (
    advances,
    charts,
    costs,
    creation,
    endings,
    gear,
    quests,
    rival,
    vehicles,
    wounds,
)
from game.procedures.fights import effects as fight_effects
from game.procedures.game import Game
from game.procedures.vehicles import hits

_MOST_STANDING = 3


class Actors(Struct, frozen=True):
    """Whom an outcome is about."""

    hero: Hero
    helper: Hero | None = None
    foe: Foe | None = None
    personal: bool = False
    softened: bool = False
    """After a near miss, losses are halved."""


def apply_all(game: Game, effects: Iterable[e.Effect], actors: Actors) -> Flow[None]:
    for effect in effects:
        if game.state.ending:
            return
        if actors.softened:
            effect = _softened(effect)
        handler = _HANDLERS.get(type(effect))
        if handler is None:
            yield from fight_effects.apply(game, effect, actors.hero, actors.foe)
        elif flow := handler(game, effect, actors):
            yield from flow


def change_grit(game: Game, hero: Hero, grit: int) -> None:
    change_spirit(game, hero, grit * game.engine.numbers.spirit.unit)


def change_spirit(game: Game, hero: Hero, points: int) -> None:
    """In the engine's own points, of which it may take several to be worth 1 Grit."""
    if change := game.engine.gain_spirit(hero, points):
        values = {"hero": hero.name, "spirit": game.engine.numbers.spirit.name, "left": hero.grit}
        game.tell("spirit", tone_of(change), change=signed(change), **values)


def _softened(effect: e.Effect) -> e.Effect:
    match effect:
        case e.HarmHero() | e.HarmAll():
            return structs.replace(effect, harm=HARMS[max(HARMS.index(effect.harm) - 1, 0)])
        case e.Coin() | e.Supplies() if effect.amount < 0:
            return structs.replace(effect, amount=-(-effect.amount // 2))
        case e.Days():
            return e.Days(effect.count // 2)
        case e.LoseGear():
            return e.LoseGear(effect.count // 2)
    return effect


def _set_flag(game: Game, effect: e.SetFlag, _: Actors) -> None:
    game.state.flags.setdefault(effect.flag, game.state.day)


def _clear_flag(game: Game, effect: e.ClearFlag, _: Actors) -> None:
    game.state.flags.pop(effect.flag, None)


def _tick(game: Game, effect: e.TickClock, _: Actors) -> None:
    for clock, ticks in effect.ticks.items():
        game.state.clocks[clock] = game.state.clocks.get(clock, 0) + ticks


def _record_deed(game: Game, effect: e.RecordDeed, actors: Actors) -> None:
    game.state.deeds.append(Deed(game.state.day, str(game.fill(effect.deed, actors.hero))))


def _schedule(game: Game, effect: e.Later, _: Actors) -> None:
    for scene, days in effect.scenes.items():
        game.state.due[scene] = game.state.day + days


def _change_standing(game: Game, effect: e.ChangeStanding, _: Actors) -> None:
    standing = game.state.standing
    for people, change in effect.changes.items():
        before = standing.get(people, 0)
        now = standing[people] = min(max(before + change, -_MOST_STANDING), _MOST_STANDING)
        if now != before:
            name = game.content.heritages[people].plural
            phrase = "standing-rises" if change > 0 else "standing-falls"
            game.tell(phrase, tone_of(change), people=name, standing=signed(now))


def _change_doom(game: Game, effect: e.Doom, _: Actors) -> None:
    game.state.doom_owed += effect.days
    phrase = "doom-hurried" if effect.days > 0 else "doom-slowed"
    game.tell(phrase, tone_of(-effect.days), days=abs(effect.days))


def _overcome(game: Game, effect: e.Overcome, actors: Actors) -> None:
    """It is the flaw's owner who is freed, though another hero may have done the deed."""
    if hero := next((h for h in (actors.hero, *game.state.heroes) if effect.flaw in h.flaws), None):
        del hero.flaws[effect.flaw]
        hero.overcome.append(effect.flaw)
        game.count("flaws-overcome")
        game.tell(
            "flaw-overcome", "gain", hero=hero.name, flaw=game.content.flaws[effect.flaw].name
        )
        advances.grant(game, [hero])


def _hear_rumours(game: Game, effect: e.Rumour, _: Actors) -> None:
    for _rumour in range(effect.count):
        quests.rumour(game)


def _move(game: Game, effect: e.MoveTo, _: Actors) -> None:
    if effect.site in game.state.sites:
        charts.mark(game, effect.site)
        charts.put_band(game, game.state.sites[effect.site])
        game.tell("moved", "travel", site=game.world.sites[effect.site].name)


def _survey(game: Game, effect: e.Survey, _: Actors) -> None:
    game.tell("surveyed", "gain", hexes=effect.radius)
    charts.survey(game, [game.state.hex], effect.radius)


def _hasten(game: Game, effect: e.Haste, _: Actors) -> None:
    game.state.haste += effect.hexes
    phrase = "hastened" if effect.hexes > 0 else "slowed"
    game.tell(phrase, tone_of(effect.hexes), hexes=abs(effect.hexes))


def _foresee(game: Game, effect: e.Foresee, _: Actors) -> None:
    game.state.foresight += effect.count
    game.tell("foresight", "gain", count=game.state.foresight)


def _whom(game: Game, who: str, actors: Actors) -> list[Hero]:
    return list(game.state.heroes) if who == "band" else [actors.hero]


_HANDLERS: dict[type, Callable[[Game, Any, Actors], Flow[None] | None]] = {
    e.SetFlag: _set_flag,
    e.ClearFlag: _clear_flag,
    e.TickClock: _tick,
    e.RecordDeed: _record_deed,
    e.Later: _schedule,
    e.ChangeStanding: _change_standing,
    e.Coin: lambda game, it, actors: gear.change_coin(game, it.amount),
    e.Supplies: lambda game, it, actors: gear.change_supplies(game, it.amount),
    e.Days: lambda game, it, actors: costs.lose_days(game, it.count),
    e.Doom: _change_doom,
    e.Grit: lambda game, it, actors: change_grit(game, actors.hero, it.amount),
    e.HarmHero: lambda game, it, actors: wounds.harm(
        game, [actors.hero, actors.helper] if actors.helper else [actors.hero], it.harm
    ),
    e.HarmAll: lambda game, it, actors: wounds.harm(game, list(game.state.heroes), it.harm),
    e.HealHero: lambda game, it, actors: wounds.heal(game, wounds.worst_hurt(game), it.care),
    e.HealAll: lambda game, it, actors: wounds.heal(game, game.state.heroes, it.care),
    e.Kill: lambda game, it, actors: wounds.kill(game, actors.hero),
    e.Afflict: lambda game, it, actors: wounds.afflict(game, [actors.hero], it.condition),
    e.AfflictAll: lambda game, it, actors: wounds.afflict(game, game.state.heroes, it.condition),
    e.Cure: lambda game, it, actors: wounds.cure(game, _whom(game, it.who, actors)),
    e.Teach: lambda game, it, actors: advances.raise_skill(game, actors.hero, it.skill),
    e.GrantAdvance: lambda game, it, actors: advances.grant(game, _whom(game, it.who, actors)),
    e.Overcome: _overcome,
    e.Join: lambda game, it, actors: creation.recruit(game, game.content.recruits[it.recruit]),
    e.GainItem: lambda game, it, actors: gear.gain(game, it.item),
    e.LoseItem: lambda game, it, actors: gear.lose(game, it.item),
    e.Loot: lambda game, it, actors: gear.loot(game, it.rarity),
    e.LoseGear: lambda game, it, actors: gear.lose_some(game, it.count),
    e.GainVehicle: lambda game, it, actors: vehicles.gain(game, it.vehicle),
    e.VehicleFate: lambda game, it, actors: hits.befall(game, it.fate),
    e.Reveal: lambda game, it, actors: charts.reveal(game, it.site),
    e.Rumour: _hear_rumours,
    e.Survey: _survey,
    e.MoveTo: _move,
    e.Haste: _hasten,
    e.Foresee: _foresee,
    e.StartQuest: lambda game, it, actors: quests.start(game, it.quest),
    e.NextStage: lambda game, it, actors: quests.move_on(game, it.scene),
    e.CompleteQuest: lambda game, it, actors: quests.complete(game, it.quest, actors.hero),
    e.FailQuest: lambda game, it, actors: quests.fail(game, it.quest),
    e.DelayRival: lambda game, it, actors: rival.delay(game, it.days),
    e.End: lambda game, it, actors: endings.end(game, it.ending),
}
