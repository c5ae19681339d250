"""A small stage on which to try one rule: the built-in world, with scenes written by the test."""

from textwrap import dedent

from msgspec import structs

from game.engines.registry import load_world
from game.model.state import Settings
from game.model.wording import word_all
from game.procedures.machine import Machine


class Stage:
    """A band that starts at the scene `start` and types its own dice, so tests choose them."""

    def __init__(self, content, **settings):
        defaults = {"seed": 1, "heroes": 1, "heritages": ["clurian"], "scene": "start"}
        self.machine = Machine.start(content, Settings(quick=True, **defaults | settings))
        self.game, self.state = self.machine.game, self.machine.state
        self.hero = self.state.heroes[0]
        self.machine.set_own_dice(True)
        self.machine.take_events()

    @property
    def prompt(self):
        return self.machine.prompt

    @property
    def offered(self):
        return [option.id for option in self.prompt.open_options]

    def answer(self, *answers):
        """Returns all that was said."""
        for answer in answers:
            self.machine.answer(str(answer))
        return " ".join(entry.text for entry in word_all(self.machine.take_events(), 1))

    def phrases(self, answer):
        """Returns the ids of the stock phrases that were said."""
        self.machine.answer(answer)
        return {entry.phrase for entry in word_all(self.machine.take_events(), 1)}


def world_with(folder, yaml):
    """The built-in world with a pack on top, and without the scenes that come up by chance."""
    (folder / "pack.yaml").write_text(dedent(yaml), encoding="utf-8")
    content = load_world([folder])
    drawn = ("encounter", "camp", "dawn", "town", "site", "fall")
    scenes = {id: scene for id, scene in content.scenes.items() if scene.kind not in drawn}
    quests = {id: it for id, it in content.quests.items() if it.kind != "ambition"}
    flaws = {id: flaw for id, flaw in content.flaws.items() if id.startswith("test-")}
    return structs.replace(content, scenes=scenes, quests=quests, flaws=flaws, weather={})
