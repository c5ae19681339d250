"""The bots by name, and a bot's turn at a machine.

A pick depends only on the seed and what is on the screen. No bot sees dice to come.
"""

from collections.abc import Callable

from game.bots import careful
from game.bots.exploits import HABITS, Habit
from game.dice.stream import Stream
from game.model.prompts import Option
from game.procedures.machine import Machine

MOST_PROMPTS = 10_000
"""A campaign that has not ended by now is stuck."""

Bot = Callable[[Machine], Option]
"""Picks an open option of the machine's prompt, which is a choice."""


def whim(machine: Machine) -> Stream:
    """A bot's own dice, which owe nothing to the game's."""
    state = machine.state
    asked = sum([seat.decisions for seat in state.seats])
    stream = Stream((state.settings.seed * 1_000_003 + asked) * 0x9E3779B97F4A7C15 % 2**64)
    stream.position ^= stream.below(2**32)
    return stream


def random_pick(machine: Machine) -> Option:
    """Any option that is a real decision, with equal chance."""
    assert machine.prompt
    options = machine.prompt.options
    real = [option for option in options if not (option.closed or option.minor)]
    return whim(machine).pick(real or machine.prompt.open_options)


def careful_pick(machine: Machine) -> Option:
    return careful.pick(machine, whim(machine))


def curious_pick(machine: Machine) -> Option:
    """For reaching content: it finds its way with care, goes into everything, tries anything."""
    assert machine.prompt
    topic, sites = machine.prompt.topic, machine.game.content.sites
    if topic in ("scene", "foresee"):
        return random_pick(machine)
    for option in machine.prompt.open_options:
        unexplored = option.verb == "travel" and sites[option.subject].kind != "town"
        if option.verb in ("delve", "deeper") or (unexplored and whim(machine).chance(25)):
            return option
    return careful_pick(machine)


def _with_habit(habit: Habit) -> Bot:
    def pick(machine: Machine) -> Option:
        assert machine.prompt
        return habit(machine, machine.prompt.open_options) or careful_pick(machine)

    return pick


BOTS: dict[str, Bot] = {
    "careful": careful_pick,
    "random": random_pick,
    "curious": curious_pick,
    **{name: _with_habit(habit) for name, habit in HABITS.items()},
}


def answer_for(machine: Machine, bot: Bot = careful_pick) -> str:
    """What a bot would type. It takes the default for text, and has its dice rolled."""
    assert machine.prompt
    return bot(machine).id if machine.prompt.kind == "choice" else ""


def take_turn(machine: Machine, bot: Bot) -> None:
    """Answer one prompt, with nobody to read what comes of it."""
    assert machine.prompt
    if machine.prompt.kind == "choice":
        machine.pick(bot(machine))
    else:
        machine.answer("")
    machine.take_events()


def play_out(machine: Machine, bot: Bot, most_prompts: int = MOST_PROMPTS) -> int:
    """Play until the campaign ends or the limit is reached. Returns the prompts answered."""
    answered = 0
    while machine.prompt and answered < most_prompts:
        take_turn(machine, bot)
        answered += 1
    return answered
