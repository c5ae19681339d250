"""The March, the Encounter, and arriving somewhere."""

from bisect import bisect
from itertools import accumulate
from textwrap import shorten

from game.model.events import Moved
from game.model.ladders import Degree, Standing
from game.model.prompts import Facts, Flow, Option, Prompt, known
from game.model.state import Journey
from game.model.steps import Arrive, Encounter, March, PlayScene, Step, Town
from game.packs.schema.clauses import HasVehicle
from game.packs.schema.story import Scene
from game.procedures import charts, deck, flaws, forays, quests, wounds
from game.procedures.checks import chore
from game.procedures.game import Game
from game.procedures.routes import Going
from game.procedures.tasks import someone_for, volunteer
from game.procedures.traits import hurt_by

_GLIMPSE = 70
"""Characters of a scene that foresight shows."""
_GUIDED_HEXES = {Degree.BOTCH: -1, Degree.FAILURE: -1, Degree.TRIUMPH: 1}


def march(game: Game, _: March) -> Flow[None]:
    state, going = game.state, Going(game)
    journey = state.journey
    if journey is None:
        return
    state.phase = "march"
    weather = game.content.weather.get(state.weather)
    slowed = weather.traits.pace if weather and weather.traits else 0
    effort = going.effort + journey.spare + (state.haste + slowed) * going.step
    state.haste = 0
    prices = going.prices(journey.path)
    guided = 0
    if sum(prices) > effort - going.step:  # a short hop needs no guide
        reach = bisect(list(accumulate(prices)), effort)
        guided = yield from _guide(game, going, journey.path[max(reach - 1, 0)])
    if guided > 0 or sum(prices) > effort:  # bad guiding never loses a goal that is in reach
        effort += guided * going.step
    crossed = _advance(game, going, journey, prices, effort)
    arrived, terrain = state.hex == journey.goal, game.terrain
    if arrived or not crossed:
        game.halt()
    if not crossed:
        game.tell("way-cut", "warning")
        return
    game.events.append(Moved(crossed))
    if not (arrived and game.site):
        on_foot = not going.vehicle or game.fallen(state.hex)  # the sights are written for walkers
        sight = game.in_turn(terrain.id, terrain.sights) if terrain.sights and on_foot else ""
        phrase = "marched" if arrived else "marched-on"
        if sight or not arrived:
            game.tell(phrase, "travel", sight=game.fill(sight), hexes=len(journey.path))
    charts.survey(game, crossed, 2 if going.flying or state.companion else 1)
    if not going.vehicle:
        yield from _hard_ground(game)
    if not state.supplies and not game.fallen(state.hex) and not game.town:
        yield from forays.glean(game)
    flaws.stir(game)
    _after_the_march(game, arrived, lost=guided < 0)


def encounter(game: Game, step: Encounter) -> Flow[None]:
    state = game.state
    if state.settings.tutorial or not game.stream.chance(step.chance):
        return
    state.phase = "encounter"
    scene = deck.draw(game, "encounter")
    if scene and state.foresight:
        state.foresight -= 1
        scene = yield from _foresee(game, scene)
    if scene:
        # Most scenes are written for a band on the ground.
        grounded = not any(isinstance(clause, HasVehicle) for clause in scene.when)
        if grounded and not game.fallen(state.hex) and Going(game).flying:
            game.tell("puts-down", "travel")
        game.then(PlayScene(scene.id))


def arrive(game: Game, step: Arrive) -> None:
    state, site = game.state, game.site
    if site is None:
        return
    state.phase = "encounter"
    first, fallen = site.id not in state.visited, game.fallen(state.hex)
    state.visited[site.id] = state.day
    charts.mark(game, site.id)
    if first:
        game.head(site.name)
        game.narrate(site.text)
    else:
        game.tell("arrived", "travel", site=site.name)
    if fallen:
        game.tell("arrived-adrift", "travel", site=site.name)
    steps: list[Step] = []
    waiting = quests.waiting_here(game)
    fit = all(game.engine.standing(hero) < Standing.CRITICAL for hero in state.heroes)
    if waiting and step.intended and fit:
        steps.append(quests.play_stage(game, *waiting[0]))
    elif not (fallen or site.kind == "delve" or state.settings.tutorial):
        scene = deck.draw(game, "site", (site.id,)) or (game.town and deck.draw(game, "town"))
        if scene:
            steps.append(PlayScene(scene.id))
    if game.town:
        steps.append(Town())
    if waiting or game.town or site.kind == "delve":
        game.halt()
    game.then(*steps)


def _guide(game: Game, going: Going, toward: int) -> Flow[int]:
    """The hexes that the guide gains or loses."""
    ahead = game.terrain_at(toward)
    guide = volunteer(game, game.roles.pilot, "routine") if going.vehicle else None
    skill = game.roles.pilot if guide else ahead.skill
    guide = guide or someone_for(game, skill, "routine")
    doing = game.say(
        "steers" if going.vehicle else "guides",
        hero=guide.name,
        terrain=game.after_the(ahead),
        vehicle=going.vehicle.name if going.vehicle else "",
    )
    hexes = _GUIDED_HEXES.get((yield from chore(game, guide, skill, "routine", doing)), 0)
    if hexes:
        game.tell("short-cut" if hexes > 0 else "astray", "travel")
    return hexes


def _advance(
    game: Game, going: Going, journey: Journey, prices: list[int], effort: int
) -> list[int]:
    """Spend the day's effort along the path. Returns the hexes entered."""
    state = game.state
    crossed: list[int] = []
    for hex, price in zip(journey.path, prices, strict=True):
        if not going.can_enter(hex):
            game.halt()
            break
        if crossed and price > effort:
            break
        if hex not in game.atlas.neighbours[state.hex] and (mouth := game.site_at.get(hex)):
            game.tell(f"through-{mouth.kind}", "travel", site=mouth.name)
        effort -= price
        state.hex = hex
        crossed.append(hex)
    journey.path, journey.spare = journey.path[len(crossed) :], effort
    return crossed


def _hard_ground(game: Game) -> Flow[None]:
    terrain = game.terrain
    sufferers = hurt_by(game.content, terrain.id)
    for hero in game.able():
        if sufferers.of_hero(hero):
            game.tell("hard-ground", "loss", hero=hero.name, terrain=game.after_the(terrain))
            yield from wounds.harm(game, [hero], "graze")


def _after_the_march(game: Game, arrived: bool, lost: bool) -> None:
    """A band that has lost its way meets more than one that kept to it."""
    chance = game.rules.encounter_chance[min(game.terrain.danger + lost, 3)]
    if game.site:
        # Whatever is met on the road is met before the gate; a town has encounters of its own.
        steps: list[Step] = [] if game.town else [Encounter(chance * 3 // 4)]
        game.then(*steps, Arrive(arrived))
    else:
        game.then(Encounter(chance))


def _foresee(game: Game, first: Scene) -> Flow[Scene | None]:
    second = deck.draw(game, "encounter")
    options = [
        Option(
            f"meet-{scene.id}",
            game.fill(scene.title or scene.id),
            "meet",
            value=scene,
            look=known(Facts(notes=[game.fill(shorten(scene.text, _GLIMPSE, placeholder="…"))])),
        )
        for scene in ([first, second] if second and second is not first else [first])
    ]
    options.append(Option("neither", game.say("foresee-neither"), "avoid"))
    picked: Option = yield Prompt("foresee", game.say("foresee"), options)
    scene: Scene | None = picked.value
    return scene
