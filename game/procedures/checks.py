"""Making a check, and the second chances that Grit and gifts can buy."""

from functools import partial

from game.engines.requests import Boost, Task
from game.model.band import Hero
from game.model.ladders import Degree, Difficulty, harder
from game.model.prompts import Facts, Flow, Option, Prompt, Stake, known
from game.model.rolls import Roll, Test
from game.model.text import Words
from game.procedures import advances, powers
from game.procedures.game import Game
from game.procedures.tasks import task_for

_DAYS_BETWEEN_IMPROVISATIONS = 7


def chore(game: Game, hero: Hero, skill: str, difficulty: Difficulty, doing: Words) -> Flow[Degree]:
    """A routine roll, on which nothing is spent and from which nothing is earned."""
    test = game.engine.check(hero, task_for(game, hero, skill, difficulty))
    if test.odds.certain or not test.odds.possible:
        return Degree.SUCCESS if test.odds.certain else Degree.FAILURE
    roll = yield from game.roll(test, hero, game.content.skills[skill].name)
    game.show(doing, roll)
    degree: Degree = roll.result.degree
    return degree


def attempt(
    game: Game,
    hero: Hero,
    task: Task,
    test: Test,
    risks: tuple[Stake, ...] = (),
    resisting: bool = False,
    timed: bool = False,
) -> Flow[Degree]:
    """A roll that matters. A hero who is `resisting` a flaw gets no help and earns nothing."""
    game.count("checks")
    doing = game.say("tries", hero=hero.name, skill=task.skill.name)
    if test.odds.certain:
        game.tell("certain", attempt=doing)
        return Degree.SUCCESS
    roll = yield from game.roll(test, hero, task.skill.name)
    game.show(doing, roll)
    if not resisting:
        advances.practise(game, hero, task.skill.id)
        if not roll.passed:
            game.count("checks-missed")
            mended = yield from _second_chance(game, hero, task, roll, risks)
            if mended is None:
                game.engine.failed(game, hero)
            roll = mended or roll
            game.count("checks-mended", roll.passed)
    if timed and roll.passed and (yield from game.engine.overran(game, hero, roll)):
        game.state.haste -= 1
        game.tell("overran", "loss")
    degree: Degree = roll.result.degree
    return degree


def _second_chance(
    game: Game, hero: Hero, task: Task, failed: Roll, risks: tuple[Stake, ...]
) -> Flow[Roll | None]:
    spirit = game.engine.numbers.spirit
    options = [
        Option(b.id, b.label, "boost", value=b, look=known(Facts(test=b.test, grit=b.cost)))
        for b in game.engine.boosts(hero, failed)
    ]
    improvised: list[tuple[Task, Test]] = []
    if hero.grit >= spirit.unit:
        if failed.test.odds.possible:
            options.append(
                _retry(
                    game, hero, task, game.engine.check(hero, task), "reroll", game.say("reroll")
                )
            )
        improvised = _improvisations(game, hero, task)
        options += [_improvise(game, hero, *it) for it in improvised[:1]]
    options += powers.rescues(game, hero, task)
    if not options:
        return None
    accept = Option("accept", game.say("accept"), "accept", look=known(Facts(brings=risks)))
    options.insert(0, accept)
    if improvised:
        options.append(Option("describe", game.say("improvise-menu"), "describe", minor=True))
    ask = game.say("second-chance", hero=hero.name, points=hero.grit, spirit=spirit.name)
    while True:
        picked: Option = yield Prompt("second-chance", ask, options, hero.seat)
        if picked.verb == "describe":
            picked = yield from _describe(game, hero, improvised)
        if picked.verb == "accept":
            return None
        if picked.verb == "rescue":
            return (yield from _rescue(game, picked.value, task))
        if picked.verb != "back":
            return (yield from _spend(game, hero, picked))


def _retry(game: Game, hero: Hero, task: Task, test: Test, option_id: str, label: Words) -> Option:
    cost = game.engine.numbers.spirit.unit
    boost = Boost(option_id, task.skill.name, cost, test)
    look = partial(Facts, hero.name, task.skill.name, test, grit=cost)
    return Option(option_id, label, "retry", task.skill.id, boost, look)


def _improvisations(game: Game, hero: Hero, failed: Task) -> list[tuple[Task, Test]]:
    """A retry with each other skill that the hero has learnt, likeliest first.

    The wrong tool makes the job a step harder, and the same trick will not serve again for some
    days; otherwise a hero's best skill would be the answer to everything.
    """
    tries, difficulty = [], harder(failed.difficulty, 1)
    for skill_id, level in hero.skills.items():
        fresh = game.state.spent.get(_improvised(hero, skill_id), 0) <= game.state.day
        if skill_id != failed.skill.id and level != "feeble" and fresh:
            own = task_for(game, hero, skill_id)
            task = Task(own.skill, level, difficulty, own.edges, own.homeland)
            test = game.engine.check(hero, task)
            if test.odds.possible:
                tries.append((task, test))
    return sorted(tries, key=lambda it: -it[1].odds.rough)


def _improvised(hero: Hero, skill_id: str) -> str:
    return f"improvised/{hero.id}/{skill_id}"


def _improvise(game: Game, hero: Hero, task: Task, test: Test) -> Option:
    label = game.say("improvise", skill=task.skill.name)
    return _retry(game, hero, task, test, f"improvise-{task.skill.id}", label)


def _describe(game: Game, hero: Hero, improvised: list[tuple[Task, Test]]) -> Flow[Option]:
    options = [*[_improvise(game, hero, *it) for it in improvised], game.way_back()]
    picked: Option = yield Prompt("improvise", game.say("improvise-which"), options, hero.seat)
    if picked.verb != "back":
        ask = game.say("improvise-how", hero=hero.name)
        how: str = yield Prompt("improvise", ask, seat=hero.seat, kind="text", limit=300)
        if how:
            game.tell("improvised", "quest", hero=hero.name, how=how)
    return picked


def _spend(game: Game, hero: Hero, picked: Option) -> Flow[Roll]:
    boost: Boost = picked.value
    hero.grit -= boost.cost
    roll = yield from game.roll(boost.test, hero, boost.label)
    spirit = game.engine.numbers.spirit.name
    phrase = "spends"
    if picked.id.startswith("improvise"):
        again = game.state.day + _DAYS_BETWEEN_IMPROVISATIONS
        phrase, game.state.spent[_improvised(hero, picked.subject)] = "spends-improvising", again
    doing = game.say(phrase, hero=hero.name, points=boost.cost, spirit=spirit, skill=boost.label)
    game.show(doing, roll)
    return roll


def _rescue(game: Game, ready: powers.Ready, failed: Task) -> Flow[Roll]:
    task = powers.rescue_task(game, ready, failed)
    test = game.engine.check(ready.hero, task)
    yield from powers.pay(game, ready)
    roll = yield from game.roll(test, ready.hero, task.skill.name)
    game.show(game.say("uses", hero=ready.hero.name, power=ready.name), roll)
    if roll.passed:
        yield from powers.take_effect(game, ready)
    return roll
