"""Playing a scene: the one procedure behind encounters, towns, quests, delves, flaws and camp."""

from msgspec import structs

from game.model.band import Hero
from game.model.ladders import Degree
from game.model.prompts import Flow, Option, Prompt
from game.model.steps import PlayScene
from game.packs.schema.story import Choice, Outcome, Scene
from game.procedures import costs, flaws, outcomes, seats, wounds
from game.procedures.checks import attempt
from game.procedures.choices import Offered, options_for
from game.procedures.conditions import holds, names_a_hero
from game.procedures.effects import Actors, change_grit, change_spirit
from game.procedures.game import Game
from game.procedures.stakes import stakes


def play(game: Game, step: PlayScene) -> Flow[None]:
    state, scene = game.state, game.content.scenes[step.scene]
    actors = Actors(_leading_hero(game, scene, step), personal=step.personal)
    returning = bool(scene.again) and scene.id in state.played
    state.scene = scene.id
    state.played[scene.id] = state.played.get(scene.id, 0) + 1
    state.met += [person for person in scene.cast if person not in state.met]
    if scene.tags and scene.kind != "flaw":
        flaws.stir(game)
    if returning:
        game.narrate(scene.again, actors.hero)
        diverted = False
    else:
        if scene.title:
            game.head(game.fill(scene.title, actors.hero))
        diverted = yield from outcomes.tell(game, scene, actors)
    if not diverted:
        asks = scene.choices and not outcomes.branch_taken(game, scene)
        if not (yield from outcomes.follow(game, scene, actors)) and asks:
            if actors.hero not in state.heroes:
                actors = Actors(game.stream.pick(game.able()))
            yield from _decide(game, scene, actors)
    state.scene = None


def _leading_hero(game: Game, scene: Scene, step: PlayScene) -> Hero:
    if hero := game.hero(step.hero):
        return hero
    heroes = game.able() or game.state.heroes
    if names_a_hero(scene.when):
        heroes = [hero for hero in game.state.heroes if holds(game, scene.when, hero)] or heroes
    return game.stream.pick([hero for hero in heroes if hero.seat == game.state.lead] or heroes)


def _decide(game: Game, scene: Scene, actors: Actors) -> Flow[None]:
    chosen: Hero | None = None
    seat = actors.hero.seat if actors.personal else None
    while True:
        options = options_for(game, scene, actors, chosen)
        closed = [option for option in options if option.closed]
        if len(closed) == len(options):
            return
        if len(options) - len(closed) == 1 and closed:  # so it will be taken without asking
            reasons = [
                game.say("closed-because", label=it.label, reason=it.closed) for it in closed
            ]
            game.tell("only-one-way", closed=reasons)
        if len(game.state.heroes) > 1 and any(map(_anyone_may_roll, options)):
            options.append(Option("who", game.say("who-rolls"), "who", minor=True))
        picked: Option = yield Prompt("scene", game.say("what-do-you-do"), options, seat)
        if picked.verb != "who":
            break
        chosen, actors = yield from _choose_who(game, actors, seat)
    if not actors.personal:
        seats.pass_lead(game)
    yield from _resolve(game, picked.value)


def _anyone_may_roll(option: Option) -> bool:
    offered: Offered = option.value
    check = offered.choice.check
    return bool(check and check.who == "best" and not option.closed and not offered.choice.flaw)


def _choose_who(game: Game, actors: Actors, seat: int | None) -> Flow[tuple[Hero | None, Actors]]:
    options = [Option("best", game.say("best-rolls"), "best")]
    for verb in ("steps-up", "assists"):
        options += [
            Option(f"{verb}-{hero.id}", game.say(verb, hero=hero.name), verb, value=hero)
            for hero in game.able()
        ]
    picked: Option = yield Prompt("who", game.say("who-rolls-ask"), options, seat)
    helper = picked.value if picked.verb == "assists" else None
    return picked.value if picked.verb == "steps-up" else None, structs.replace(
        actors, helper=helper
    )


def _resolve(game: Game, offered: Offered) -> Flow[None]:
    choice, hero = offered.choice, offered.hero
    actors = Actors(hero, offered.helper, personal=offered.actors.personal)
    # The task is fixed before anything is paid, so that the roll is the one whose odds were shown.
    task, test = offered.trial() if choice.check else (None, None)
    if choice.once or (task and offered.scene.kind in ("quest", "part") and not choice.flaw):
        game.state.spent[offered.key] = game.state.day
    game.narrate(choice.text, hero)  # what happened, and then the numbers
    if choice.cost:
        yield from costs.pay(game, choice.cost, hero)
    if choice.flaw == "give-in":
        _give_in(game, offered.scene, hero)
    if (yield from outcomes.take_effect(game, choice, actors)):
        return
    if task and test and choice.check:
        risks = stakes(game, choice.failure)
        resisting = choice.flaw == "resist"
        degree = yield from attempt(game, hero, task, test, risks, resisting, choice.check.timed)
        if game.state.ending or (yield from _play_degree(game, choice, degree, actors)):
            return
    yield from outcomes.follow(game, choice, actors)


def _play_degree(game: Game, choice: Choice, degree: Degree, actors: Actors) -> Flow[bool]:
    """Every engine's degrees count, whether or not the author wrote for them."""
    written: Outcome | None = getattr(choice, degree.name.lower())
    if written:
        return (yield from outcomes.play(game, written, actors))
    if degree == Degree.PARTIAL:
        game.tell("near-miss")
        actors = structs.replace(actors, softened=True)
    plain = choice.success if degree >= Degree.SUCCESS else choice.failure
    diverted = plain is not None and (yield from outcomes.play(game, plain, actors))
    if not game.state.ending and actors.hero in game.state.heroes:
        if degree == Degree.TRIUMPH and choice.flaw != "resist":
            change_spirit(game, actors.hero, 1)
        elif degree == Degree.BOTCH:
            wounds.afflict(game, [actors.hero], _mishap(game, choice))
    return diverted


def _mishap(game: Game, choice: Choice) -> str:
    """The first mishap that hinders the very skill that was botched, else the first of all."""
    skill = choice.check.skill if choice.check else ""
    for id in game.roles.mishaps:
        if any(skill in edge.skills for edge in game.content.conditions[id].traits.edges):
            return id
    return game.roles.mishaps[0]


def _give_in(game: Game, scene: Scene, hero: Hero) -> None:
    for flaw in hero.flaws:
        if scene.id in game.content.flaws[flaw].scenes:
            hero.flaws[flaw] += 1
    change_grit(game, hero, 1)
