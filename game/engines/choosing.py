"""Asking a hero's player one of an engine's questions."""

from collections.abc import Sequence
from typing import Any

from game.model.band import Hero
from game.model.prompts import Flow, Option, Prompt
from game.model.text import Words


def choose(
    hero: Hero, topic: str, question: Words, options: Sequence[Option], ask: bool = True
) -> Flow[Any]:
    """The value of the option picked. The first is the recommended one, taken when not asking."""
    if not ask or len(options) == 1:
        return options[0].value
    picked: Option = yield Prompt(topic, question, options, seat=hero.seat)
    return picked.value
