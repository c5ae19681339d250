"""Turning a scene's choices into options: who would act, at what odds, and at what risk."""

from functools import cached_property

from game.engines.requests import Task
from game.model.band import Hero
from game.model.prompts import Facts, Option, Stake
from game.model.rolls import Terms, Test
from game.model.text import Words
from game.packs.schema.clauses import IsHeritage
from game.packs.schema.story import Choice, Scene
from game.procedures import costs
from game.procedures.conditions import holds, names_a_hero
from game.procedures.effects import Actors
from game.procedures.fights.setup import danger
from game.procedures.game import Game
from game.procedures.stakes import battle_in, can_progress, stakes
from game.procedures.tasks import open_to, task_for, why_closed

_TOLD_OF_SUCCESS: tuple[Stake, ...] = ("death", "campaign", "fight")


class Offered:
    """One choice as it stands for this band. Finding the best hero waits until someone asks."""

    def __init__(
        self, game: Game, scene: Scene, choice: Choice, actors: Actors, chosen: Hero | None
    ) -> None:
        self.game, self.scene, self.choice, self.actors = game, scene, choice, actors
        self.candidates = self._candidates(chosen)
        self._tries: dict[Hero, tuple[Task, Test]] = {}

    def _candidates(self, chosen: Hero | None) -> list[Hero]:
        game, choice, lead = self.game, self.choice, self.actors.hero
        heroes = game.able()
        if choice.when and names_a_hero(choice.when):
            heroes = [hero for hero in heroes if holds(game, choice.when, hero)]
        if choice.check is None:
            return [lead] if lead in heroes or not choice.when else heroes[:1]
        heroes = open_to(game, choice.check.skill, heroes)
        if choice.check.who == "worst":
            return heroes
        if chosen in heroes and choice.check.who == "best" and not choice.flaw:
            return [chosen]
        if lead in heroes and (self.actors.personal or choice.check.who == "hero"):
            return [lead]
        return heroes

    @cached_property
    def hero(self) -> Hero:
        check = self.choice.check
        if check is None or len(self.candidates) < 2:
            return self.candidates[0] if self.candidates else self.actors.hero
        return (min if check.who == "worst" else max)(
            self.candidates, key=lambda hero: self._unaided(hero)[1].odds.rough
        )

    @property
    def helper(self) -> Hero | None:
        """An assistant must know the skill, and have a wound to share if it goes wrong."""
        helper, check = self.actors.helper, self.choice.check
        if helper is None or check is None or helper is self.hero or self.choice.flaw:
            return None
        skilled = helper.skills.get(check.skill, "feeble") != "feeble"
        return helper if skilled and "wound" in stakes(self.game, self.choice.failure) else None

    def trial(self) -> tuple[Task, Test]:
        """The task and the roll for it, as they stand for the hero who would act."""
        if helper := self.helper:
            return self._try(self.hero, [(f"{helper.name}'s help", 1)])
        return self._unaided(self.hero)

    def _unaided(self, hero: Hero) -> tuple[Task, Test]:
        if hero not in self._tries:
            self._tries[hero] = self._try(hero, ())
        return self._tries[hero]

    def _try(self, hero: Hero, help: Terms) -> tuple[Task, Test]:
        check = self.choice.check
        assert check
        task = task_for(self.game, hero, check.skill, check.difficulty, help)
        return task, self.game.engine.check(hero, task)

    @property
    def key(self) -> str:
        return f"{self.scene.id}/{self.choice.id}"

    def barred(self) -> Words:
        """Why it cannot be picked at all."""
        game, choice = self.game, self.choice
        if not self.candidates:
            if choice.check and not open_to(game, choice.check.skill, game.state.heroes):
                return why_closed(game, game.content.skills[choice.check.skill])
            return game.say("closed-hurt")
        return costs.lacking(game, choice.cost, self.hero) if choice.cost else ""

    def hopeless(self) -> Words:
        """Why its roll is not worth offering, so long as something else can be."""
        game, check = self.game, self.choice.check
        if check is None:
            return ""
        if self.key in game.state.spent:
            return game.say("closed-tried")
        for hero in [self.hero] if check.who == "worst" else self.candidates:
            if self._unaided(hero)[1].odds.possible:
                return ""
        return game.say("closed-hopeless")

    def option(self) -> Option:
        choice = self.choice
        label = self.game.fill(choice.label, self.hero) if "{" in choice.label else choice.label
        closed = self.barred() or self.hopeless()
        return Option(choice.id, label, choice.flaw or "choice", "", self, self.facts, closed)

    def facts(self) -> Facts:
        game, choice = self.game, self.choice
        facts = Facts()
        if choice.check and self.candidates:
            task, test = self.trial()
            facts = Facts(self.hero.name, task.skill.name, test)
        notes: list[Words] = []
        sure = stakes(game, choice)
        if choice.check:
            won = stakes(game, choice.success) + stakes(game, choice.triumph)
            sure += tuple(kind for kind in _TOLD_OF_SUCCESS if kind in won and kind not in sure)
            risks = stakes(game, choice.failure) + stakes(game, choice.botch)
            risks += stakes(game, choice.partial)
            facts.risks = tuple(dict.fromkeys(risks)) or ("trouble",)
            if helper := self.helper:
                notes.append(game.say("with-helper", helper=helper.name))
        elif any(isinstance(clause, IsHeritage) for clause in choice.when):
            heritage = game.content.heritages[self.hero.heritage].name
            notes.append(game.say("by-heritage", hero=self.hero.name, heritage=heritage))
        if choice.flaw == "give-in":
            facts.grit = -game.engine.numbers.spirit.unit
        facts.brings, facts.notes = sure, notes
        if "fight" in sure and (battle := battle_in(game, choice.success or choice)):
            facts.danger = danger(game, battle)
        if self.scene.kind in ("quest", "part") and can_progress(game, self.scene):
            facts.stalls = not can_progress(game, choice)
        if choice.cost:
            costs.show(game, choice.cost, facts)
        return facts


def options_for(game: Game, scene: Scene, actors: Actors, chosen: Hero | None) -> list[Option]:
    spent = game.state.spent
    options = [
        Offered(game, scene, choice, actors, chosen).option()
        for choice in scene.choices
        if not (choice.once and f"{scene.id}/{choice.id}" in spent) and holds(game, choice.when)
    ]
    if all(option.closed for option in options):
        for option in options:
            option.closed = option.value.barred()
    return options
