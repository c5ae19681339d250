"""All that the careful bot may know besides its options: the side panel and the quest log."""

from functools import cached_property

from game.model.ladders import Standing
from game.procedures import gear
from game.procedures.conditions import spare_pieces
from game.procedures.fights import foes
from game.procedures.game import Game


class Sight:
    def __init__(self, game: Game) -> None:
        self._game = game
        state = game.state
        self.content = game.content
        self.coin, self.supplies = state.coin, state.supplies
        self.days_left = game.days_left
        self.spirit_unit: int = game.engine.numbers.spirit.unit
        self.spare_pieces = spare_pieces(game)
        self.threatened_quest = state.rival.target if state.rival else None
        self.days_to_theft = state.rival.strikes - state.day if state.rival else 0
        self.heroes = len(state.heroes)
        self.pack = state.pack

    @cached_property
    def vigours(self) -> dict[str, float]:
        return {hero.name: self._game.engine.vigour(hero) for hero in self._game.state.heroes}

    @cached_property
    def vigour(self) -> float:
        return sum(self.vigours.values()) / self.heroes

    @cached_property
    def worst(self) -> Standing:
        return max(map(self._game.engine.standing, self._game.state.heroes))

    @property
    def most_supplies(self) -> int:
        return gear.most_supplies(self._game)

    @property
    def been_to_market(self) -> bool:
        state = self._game.state
        return state.spent.get("market") == state.day

    @property
    def ground_falls_in(self) -> int | None:
        return self._game.falls_in(self._game.state.hex)

    @property
    def deadly(self) -> bool:
        fight = self._game.state.fight
        return fight is not None and fight.deadly

    @cached_property
    def foe_strength(self) -> float:
        """The foes' threat for each hero, by their staying power and their wounds."""
        game, fight = self._game, self._game.state.fight
        if fight is None:
            return 0
        kinds, vigour = game.content.foes, game.engine.vigour
        threat = sum(
            kinds[it.kind].threat * (0.4 + 0.6 * vigour(it)) for it in foes.fighting(fight)
        )
        lone_hero = 0.4 * (self.heroes == 1)  # who is made of sterner stuff
        return threat * min(fight.strength / 100, 1.3) / (self.heroes + lone_hero)

    @property
    def trick_coming(self) -> bool:
        fight = self._game.state.fight
        return fight is not None and any(foe.intent == "trick" for foe in foes.fighting(fight))

    def stolen(self, quest: str) -> bool:
        return self._game.state.quests[quest].status == "stolen"

    def under_way(self, quest: str) -> bool:
        return self._game.state.quests[quest].touched > 0
