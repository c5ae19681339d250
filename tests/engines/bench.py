"""A hero and a foe under an engine, with no campaign around them."""

from msgspec.structs import replace

from game.bots.comparison import new_heroes
from game.dice.stream import Stream
from game.engines.registry import make_engine
from game.engines.requests import Attack, Blow, Task
from game.model.fight import Foe
from game.model.table import Table
from game.model.wording import word_all
from game.packs.schema.things import FoeKind, Weapon

SWORD = Weapon("common")
GUN = Weapon("common", "extreme")


class Loaded(Stream):
    """Gives the faces in `coming`, and after them the seed's."""

    def __init__(self):
        super().__init__(1)
        self.coming = []

    def faces(self, pool):
        return [self.coming.pop(0) if self.coming else face for face in super().faces(pool)]


class Bench:
    def __init__(self, content, engine, threat=1, options=None):
        kind = FoeKind("dummy", "dummy", "Stuffed.", threat, SWORD)
        self.engine = make_engine(replace(content, foes={"dummy": kind}), engine, options)
        self.heroes = new_heroes(self.engine)
        self.hero = self.heroes[0]
        self.foe = Foe(1, "dummy", "dummy", self.engine.foe_sheet(kind, 100))
        self.task = Task(content.skills[content.rules.roles.unarmed], "apprentice")
        self.table = Table(Loaded())
        self.asked = []

    def attack(self, weapon=SWORD, range=0, **more):
        return Attack(self.hero, self.foe, self.task, weapon, range, **more)

    def blow(self):
        return Blow(self.foe, self.hero, self.task, SWORD, 0)

    def round(self, attacks=(), blows=(), dice=(), answers=()):
        self.table.stream.coming = list(dice)
        self.run(self.engine.fight_round(self.table, attacks, blows), answers)
        self.engine.end_round([self.hero, self.foe])

    def run(self, flow, answers=()):
        """Answers by id, and then with the first option. Everything said must word itself."""
        answers, picked = list(answers), None
        try:
            while True:
                prompt = flow.send(picked)
                self.asked.append(prompt)
                picked = prompt.find(answers.pop(0)) if answers else prompt.open_options[0]
        except StopIteration:
            assert not any(
                "{" in entry.text + entry.why for entry in word_all(self.table.events, 1)
            )
            self.table.events.clear()
