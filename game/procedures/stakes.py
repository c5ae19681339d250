"""What an outcome puts at risk, found by reading it, so that the warning can never be forgotten."""

from collections.abc import Iterator
from typing import get_args

from game.model.prompts import Stake
from game.packs.schema import effects as e
from game.packs.schema.story import Battle, Outcome, outcomes_in
from game.procedures.game import Game

_WORST_FIRST: tuple[Stake, ...] = get_args(Stake)


def stakes(game: Game, outcome: Outcome | None) -> tuple[Stake, ...]:
    """The trouble that can come of an outcome before the players next have a say."""
    if outcome is None:
        return ()
    key = ("stakes", id(outcome))
    found: tuple[Stake, ...] | None = game.world.memo.get(key)
    if found is None:
        kinds = {kind for part in _unasked(game, outcome, set()) for kind in _of(game, part)}
        found = game.world.remember(key, tuple(kind for kind in _WORST_FIRST if kind in kinds))
    return found


def battle_in(game: Game, outcome: Outcome) -> Battle | None:
    return next((part.fight for part in _unasked(game, outcome, set()) if part.fight), None)


def can_progress(game: Game, outcome: Outcome) -> bool:
    """Whether any way on from here settles a quest or moves it to another stage."""
    key = ("progress", id(outcome))
    found: bool | None = game.world.memo.get(key)
    if found is None:
        found = game.world.remember(key, _can_progress(game, outcome, set()))
    return found


def _can_progress(game: Game, outcome: Outcome, followed: set[str]) -> bool:
    for _, part in outcomes_in(outcome):
        if any(
            isinstance(it, e.NextStage | e.CompleteQuest | e.FailQuest | e.End)
            for it in part.effects
        ):
            return True
        if part.goto and part.goto not in followed:
            followed.add(part.goto)
            if _can_progress(game, game.content.scenes[part.goto], followed):
                return True
    return False


def _unasked(game: Game, outcome: Outcome, followed: set[str]) -> Iterator[Outcome]:
    yield outcome
    for inner in outcome.also + outcome.branch:
        yield from _unasked(game, inner, followed)
    if outcome.goto and not outcome.fight and outcome.goto not in followed:
        followed.add(outcome.goto)
        yield from _unasked(game, game.content.scenes[outcome.goto], followed)


def _of(game: Game, outcome: Outcome) -> Iterator[Stake]:
    if outcome.fight:
        yield "fight"
        if outcome.fight.deadly or _kills_afterwards(game, outcome.fight, outcome.goto):
            yield "death"
    for effect in outcome.effects:
        match effect:
            case e.Kill():
                yield "death"
            case e.End() if not game.content.endings[effect.ending].won:
                yield "campaign"
            case e.FailQuest():
                yield "quest"
            case e.HarmHero() | e.HarmAll():
                yield "wound"
            case e.Days() | e.Haste() | e.Doom() if _costs_time(effect):
                yield "time"
            case e.DelayRival() if effect.days < 0:
                yield "time"
            case e.LoseItem() | e.LoseGear():
                yield "gear"
            case e.VehicleFate() if effect.fate != "repaired":
                yield "gear"
            case e.ChangeStanding() if min(effect.changes.values(), default=0) < 0:
                yield "standing"
            case e.Coin() if effect.amount < 0:
                yield "coin"
            case e.Supplies() if effect.amount < 0:
                yield "supplies"
            case e.Afflict() | e.AfflictAll() if not game.content.conditions[effect.condition].good:
                yield "trouble"


def _kills_afterwards(game: Game, battle: Battle, goto: str | None) -> bool:
    onward = game.content.scenes[goto] if goto else None
    return any(
        isinstance(effect, e.Kill)
        for after in (battle.won, battle.lost, battle.fled, battle.parley, onward)
        if after
        for part in _unasked(game, after, set())
        for effect in part.effects
    )


def _costs_time(effect: e.Days | e.Haste | e.Doom) -> bool:
    if isinstance(effect, e.Haste):
        return effect.hexes < 0
    return isinstance(effect, e.Days) or effect.days > 0
