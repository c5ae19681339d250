"""The two ends of the day: Dawn, and Night, when the Cosmos feeds."""

from game.model.events import NewDay
from game.model.prompts import Flow
from game.model.steps import Camp, Dawn, Night, Plan, PlayScene
from game.model.text import Words
from game.packs.schema.land import Weather
from game.procedures import charts, deck, endings, outcomes, quests, rival, vehicles, wounds
from game.procedures.conditions import holds
from game.procedures.effects import Actors
from game.procedures.game import Game


def dawn(game: Game, _: Dawn) -> Flow[None]:
    state = game.state
    state.phase = "dawn"
    lost = state.days_to_lose > 0
    break_day(game, lost)
    for hero in state.heroes:
        if hero.conditions:
            hero.conditions = {
                id: lifts for id, lifts in hero.conditions.items() if lifts > state.day
            }
    if lost:
        state.days_to_lose -= 1
        game.then(Camp(quiet=True), Night())
    else:
        game.then(Plan(), Camp(), Night())
        _omens(game)
    if not state.settings.tutorial:
        rival.move(game)
        quests.start_those_due(game)
    yield from _deadlines(game)


def break_day(game: Game, lost: bool = False) -> None:
    weather = _weather(game)
    game.state.weather = weather.id if weather else ""
    line: Words = game.say("day-lost") if lost else ""
    if weather and not lost:
        line = game.fill(game.in_turn(weather.id, weather.lines))
    game.events.append(NewDay(game.state.day, line))


def night(game: Game, _: Night) -> Flow[None]:
    state = game.state
    state.phase = "night"
    before = state.doom
    if state.doom_owed < 0:
        state.doom_owed += 1
    else:
        state.doom += 1 + state.doom_owed
        state.doom_owed = 0
    if state.doom >= game.last_day:
        state.doom = game.last_day
        endings.end(game, game.roles.doom_ending)
        return
    state.day += 1
    game.then(Dawn())
    _news_of_the_cosmos(game, before)
    if game.fallen(state.hex) and not vehicles.can_sail(game):
        yield from _flee_the_cosmos(game)
    elif game.falls_in(state.hex) == 1:
        game.tell("ground-falls-tonight", "warning")


def _weather(game: Game) -> Weather | None:
    terrain = game.terrain
    key = ("weather", terrain.id)
    local: list[Weather] | None = game.world.memo.get(key)
    if local is None:
        on_land = terrain is not game.atlas.cosmos
        kinds = game.content.weather.values()
        local = [it for it in kinds if (terrain.id in it.where if it.where else on_land)]
        game.world.remember(key, local)
    possible = [it for it in local if not it.when or holds(game, it.when)]
    return game.stream.weighted(possible, [it.weight for it in possible]) if possible else None


def _omens(game: Game) -> None:
    """A scene whose day has come or, now and then, one from the deck."""
    state, scenes = game.state, game.content.scenes
    for scene_id, day in state.due.items():
        if day <= state.day and holds(game, scenes[scene_id].when):
            del state.due[scene_id]
            game.then(PlayScene(scene_id))
            return
    if state.settings.tutorial or not game.stream.chance(game.rules.omen_chance):
        return
    if scene := deck.draw(game, "dawn"):
        game.then(PlayScene(scene.id))


def _deadlines(game: Game) -> Flow[None]:
    state = game.state
    for quest, _ in quests.with_deadlines(game):
        deadline, days = quest.deadline, quests.days_to_deadline(game, quest)
        if deadline is None or days is None or state.ending:
            continue
        if days <= 0 and holds(game, deadline.when):
            state.quests[quest.id].late = True
            game.tell("quest-late", "warning", title=quest.title)
            yield from outcomes.play(
                game, deadline, Actors(quests.owner(game, quest) or state.heroes[0])
            )


def _news_of_the_cosmos(game: Game, before: int) -> None:
    state = game.state
    wanted = {stage.site for _, stage in quests.leads(game)}
    horizon = state.doom + game.rules.warning_days
    mourned = False
    towns = sorted((town.id for town in game.world.towns), key=lambda id: id not in state.visited)
    for site_id in (*towns, *sorted(wanted)):
        falls = game.falls[state.sites[site_id]]
        if not before < falls <= horizon:
            continue
        site = game.world.sites[site_id]
        if falls <= state.doom and game.first_time(f"fallen/{site_id}"):
            game.tell("site-falls", "warning", site=site.name)
            # Towns often go several in a night, and one elegy is all that a reader can feel.
            if not mourned and (scene := deck.draw(game, "fall", (site_id,))):
                mourned = True
                game.then(PlayScene(scene.id))
        days = game.falls_in(state.sites[site_id])
        if (
            days
            and site_id in wanted
            and falls < game.last_day
            and game.first_time(f"marked/{site_id}")
        ):
            game.tell("site-marked", "warning", site=site.name, days=days)
            game.halt()
    if game.loosened(state.doom) > game.loosened(before):
        game.tell("loosens-further" if game.loosened(before) else "loosens", "warning")
    left = game.days_left
    if left in (10, 5, 3, 1) and state.doom > before:
        game.tell("days-left", "warning", days=left)


def _flee_the_cosmos(game: Game) -> Flow[None]:
    state, atlas = game.state, game.atlas
    margin = min(state.doom + 1, game.last_day - 1)
    safe = [hex for hex in range(atlas.size) if game.falls[hex] > margin]
    game.tell("cosmos-overtakes", "warning")
    game.count("overtaken")
    charts.put_band(game, min(safe, key=lambda hex: atlas.distance(state.hex, hex)))
    yield from wounds.harm(game, list(state.heroes), "light")
