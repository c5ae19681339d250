"""`try`: a real skill roll, for something that no scene has offered."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.campaign import Campaign
from game.model.band import Hero
from game.model.errors import UserError
from game.model.events import Rolled
from game.model.ladders import DIFFICULTIES, Difficulty
from game.model.wording import Entry, word
from game.packs.schema.people import Skill
from game.procedures import tasks
from game.procedures.game import Game
from game.ui import matching
from game.ui.asides.notebook import kept, tidy

T = TypeVar("T")

_MOST_WORDS_IN_A_NAME = 8


class Request(NamedTuple):
    hero: Hero | None
    skill: Skill
    difficulty: Difficulty
    what: str


def attempt(campaign: Campaign, typed: str) -> list[Entry]:
    # The stand-in shares the state, which is only read, and has dice of its own.
    game = copy(campaign.machine.game)
    game.own_dice, game.events = False, []
    if not game.state.heroes or game.state.phase == "creation":
        raise UserError("Nobody can try anything until the band is made.")
    named, skill, difficulty, what = read_request(game, typed)
    game.stream = campaign.aside_stream()
    hero = _who_rolls(game, named, skill, difficulty)
    try:
        next(game.roll(tasks.test_for(game, hero, skill.id, difficulty), hero))
    except StopIteration as finished:
        roll = finished.value
    doing = f"{hero.name} tries {skill.name}"
    if what:
        doing += f" {what}" if what.startswith("to ") else f": {what}"
    if difficulty != "average":
        doing += f", which is {difficulty.replace('-', ' ')}"
    return kept(campaign, [replace(word(Rolled(doing, roll), game.state.day), kind="try")])


def completions(campaign: Campaign) -> list[str]:
    game = campaign.machine.game
    return list(
        dict.fromkeys(
            line
            for hero in game.state.heroes
            for skill in game.content.skills.values()
            if tasks.level_of(hero, skill)
            for line in (skill.id, f"{hero.name} {skill.id}")
        )
    )


def read_request(game: Game, typed: str) -> Request:
    words = tidy(typed).split()
    heroes = [(hero.name, hero) for hero in game.state.heroes]
    skills = [(name, it) for it in game.content.skills.values() for name in (it.name, it.id)]
    name, rest = _leading(words, heroes)
    if name and not _leading(rest, skills)[0] and _leading(words, skills)[0]:
        name, rest = "", words
    if not rest:
        raise UserError("Name a skill, as in 'try athletics difficult climb the mast'.")
    skill_name, after = _leading(rest, skills)
    skill = matching.pick(skill_name or rest[0], skills, "skill or hero", " 'sheet' lists them.")
    difficulty, after = _difficulty(after)
    what = " ".join(after)
    if not name and any(what.casefold() == called.casefold() for called, _ in heroes):
        name, what = what, ""
    hero = matching.pick(name, heroes, "hero") if name else None
    return Request(hero, skill, difficulty, what)


def _leading(words: list[str], named: Sequence[tuple[str, T]]) -> tuple[str, list[str]]:
    """The longest run of opening words that fits a name, and the words after it."""
    best: tuple[str, list[str]] = "", words
    for count in range(1, min(len(words), _MOST_WORDS_IN_A_NAME) + 1):
        name = " ".join(words[:count])
        # "Notice the guard" matches as far as "the" only because such words are ignored.
        ends_well = count == 1 or words[count - 1].lower() not in matching.FILLERS
        length = len(matching.words_of(name))
        long_enough = [it for it in named if len(matching.words_of(it[0])) >= length]
        if ends_well and matching.matches(name, long_enough):
            best = name, words[count:]
    return best


def _difficulty(words: list[str]) -> tuple[Difficulty, list[str]]:
    for difficulty in DIFFICULTIES:
        for count in (1, 2):
            if "-".join(words[:count]).lower().rstrip(",:") == difficulty:
                return difficulty, words[count:]
    return "average", words


def _who_rolls(game: Game, named: Hero | None, skill: Skill, difficulty: Difficulty) -> Hero:
    trained = tasks.open_to(game, skill.id, [named] if named else game.state.heroes)
    if not trained:
        who = f"{named.name} cannot" if named else "Nobody can"
        raise UserError(f"{who} try that: {tasks.why_closed(game, skill)}.")
    able = [hero for hero in game.able() if hero in trained]
    if not able:
        raise UserError(f"{trained[0].name} is down, and can try nothing until mended.")
    return tasks.best_at(game, skill.id, difficulty, able)
