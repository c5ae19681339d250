"""Drawing a scene that fits the place and the band, and has not been played."""

from bisect import bisect
from itertools import accumulate
from typing import NamedTuple

from game.packs.schema import clauses as c
from game.packs.schema.story import Scene, SceneKind
from game.procedures.conditions import holds
from game.procedures.game import Game

_BLIND_DRAWS = 12
_LOCAL_WEIGHT = 3
_SEQUEL_WEIGHT = 12
"""A scene that answers an earlier deed is worth far more to a player than a stranger."""
_FITTED_WEIGHT = 2


class _Deck(NamedTuple):
    scenes: list[Scene]
    weights: dict[str, int]
    edges: list[int]
    """The running total of the weights."""


def draw(game: Game, kind: SceneKind, places: tuple[str, ...] | None = None) -> Scene | None:
    scenes, weights, edges = _deck(game, kind, places or game.places)
    played = game.state.played
    if len(scenes) > _BLIND_DRAWS:
        # Drawing until one fits has the same odds as sifting first, and tests far fewer.
        for _ in range(_BLIND_DRAWS):
            scene = scenes[bisect(edges, game.stream.below(edges[-1]))]
            if scene.id not in played and holds(game, scene.when):
                return scene
    fitting = _fresh(game, scenes)
    return game.stream.weighted(fitting, [weights[it.id] for it in fitting]) if fitting else None


def draw_or_repeat(game: Game, kind: SceneKind) -> Scene | None:
    """For the kinds that cannot be gone without: when none is fresh, the least played."""
    if scene := draw(game, kind):
        return scene
    fitting = [scene for scene in _deck(game, kind, game.places).scenes if holds(game, scene.when)]
    return min(fitting, key=lambda scene: game.state.played[scene.id], default=None)


def fresh(game: Game, kind: SceneKind, places: tuple[str, ...] | None = None) -> list[Scene]:
    return _fresh(game, _deck(game, kind, places or game.places).scenes)


def _fresh(game: Game, scenes: list[Scene]) -> list[Scene]:
    played = game.state.played
    return [scene for scene in scenes if scene.id not in played and holds(game, scene.when)]


def _deck(game: Game, kind: SceneKind, places: tuple[str, ...]) -> _Deck:
    key = ("deck", kind, places)
    deck: _Deck | None = game.world.memo.get(key)
    if deck is None:
        # Scenes written for "anywhere" assume ground underfoot.
        anywhere = game.atlas.cosmos.id not in places or kind in ("defeat", "dawn")
        scenes = [
            scene
            for scene in game.content.scenes.values()
            if scene.kind == kind
            and (any(place in places for place in scene.where) if scene.where else anywhere)
        ]
        weights = {scene.id: _weight(scene) for scene in scenes}
        deck = game.world.remember(key, _Deck(scenes, weights, list(accumulate(weights.values()))))
    return deck


def _weight(scene: Scene) -> int:
    weight = scene.weight * (_LOCAL_WEIGHT if scene.where else 1)
    if _is_sequel(scene.when):
        return weight * _SEQUEL_WEIGHT
    return weight * _FITTED_WEIGHT if scene.when else weight


def _is_sequel(when: c.When) -> bool:
    return any(
        isinstance(clause, c.Flagged | c.Played | c.Met | c.QuestDone | c.HoldsPiece | c.Fallen)
        or (isinstance(clause, c.AnyOf | c.AllOf) and any(map(_is_sequel, clause.whens)))
        for clause in when
    )
