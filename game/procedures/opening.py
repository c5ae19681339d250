"""Setting a campaign up: the map, the quests, and the first scene."""

from collections import Counter

from game.dice.stream import Stream
from game.model.band import Seat
from game.model.errors import UserError, did_you_mean
from game.model.events import Moved
from game.model.state import MOST_HEROES, QuestState, Rival, Settings, State
from game.model.steps import Camp, FirstLeads, MakeBand, Night, Opening, Plan, PlayScene
from game.packs.content import Content
from game.procedures import charts, day, deck, quests
from game.procedures.game import Game
from game.procedures.world import World, world_of


def new_state(content: Content, settings: Settings) -> State:
    _refuse_the_impossible(content, settings)
    world, stream = world_of(content), Stream.keyed("campaign", settings.seed)
    rules, sites = content.rules, place_sites(world, stream, {})
    mains = [quest.id for quest in world.quests.values() if quest.kind == "main"]
    drawn = [] if settings.tutorial else stream.sample(mains, rules.lengths[settings.length].quests)
    return State(
        settings,
        stream.position,
        agenda=[Opening(), MakeBand()],
        seats=[
            Seat(name) for name in settings.players or [content.phrases["sole-player"].lines[0]]
        ],
        coin=rules.bands[settings.heroes - 1].coin,
        supplies=rules.supplies,
        map=map_label(world),
        hex=sites[world.atlas.map.start],
        seen=bytearray(world.atlas.size),
        sites=sites,
        quests={id: QuestState() for id in drawn},
        drawn=drawn,
        rival=Rival(rules.rival_days),
    )


def open_campaign(game: Game, _: Opening) -> None:
    state = game.state
    for site in game.world.towns:
        charts.mark(game, site.id)
    charts.mark(game, game.atlas.map.heart)
    for hex in game.atlas.around(state.hex, 2):
        state.seen[hex] = charts.SEEN
        if hex in game.site_at:
            charts.mark(game, game.site_at[hex].id)
    game.events.append(Moved([state.hex]))
    day.break_day(game)
    state.phase = "encounter"
    if not state.settings.tutorial:  # the lesson begins elsewhere
        state.visited[game.atlas.map.start] = state.day
    game.then(FirstLeads(), Plan(), Camp(), Night())
    if state.settings.scene:
        _open_at(game, state.settings.scene)
    elif state.settings.tutorial:
        lesson = next(quest for quest in game.world.quests.values() if quest.kind == "tutorial")
        _open_at(game, lesson.stages[0].scene)
    elif scene := deck.draw(game, "opening"):
        game.then(PlayScene(scene.id))


def first_leads(game: Game, _: FirstLeads) -> None:
    quests.hear_of_pieces(game)


def _open_at(game: Game, scene_id: str) -> None:
    """Begin at one scene; if it is a stage, at its site and on its quest."""
    state = game.state
    if scene_id not in game.world.stages:
        game.then(PlayScene(scene_id))
        return
    quest, stage = game.world.stages[scene_id]
    if quest.kind == "main" and quest.id not in state.drawn:
        state.drawn.append(quest.id)
    state.quests[quest.id] = QuestState("open", scene_id, state.day)
    charts.mark(game, stage.site)
    charts.put_band(game, state.sites[stage.site])
    game.then(quests.play_stage(game, quest, stage))


def map_label(world: World) -> str:
    return f"'{world.atlas.map.id}', {world.atlas.width} by {world.atlas.height}"


def place_sites(world: World, stream: Stream, kept: dict[str, int]) -> dict[str, int]:
    """A wandering site keeps to its own terrain, which its description takes for granted."""
    atlas = world.atlas
    hexes = {id: kept.get(id, atlas.parse(site.hex)) for id, site in world.sites.items()}
    taken = Counter(hexes.values())
    for id, site in world.sites.items():
        if site.wanders and id not in kept:
            home = hexes[id]
            taken[home] -= 1
            nearby = atlas.around(home, site.wanders)
            ground = atlas.terrain[home]
            hexes[id] = stream.pick(
                [h for h in nearby if atlas.terrain[h] is ground and not taken.get(h)] or [home]
            )
            taken[hexes[id]] += 1
    return hexes


def _refuse_the_impossible(content: Content, settings: Settings) -> None:
    if not 1 <= settings.heroes <= MOST_HEROES:
        raise UserError(f"A band has 1 to {MOST_HEROES} heroes, not {settings.heroes}.")
    if len(settings.players) > settings.heroes:
        raise UserError(f"{len(settings.players)} players need at least as many heroes, one each.")
    if settings.scene and settings.scene not in content.scenes:
        near = did_you_mean(settings.scene, content.scenes)
        raise UserError(f"There is no scene '{settings.scene}'.{near}")
    for heritage in settings.heritages:
        if heritage not in content.heritages:
            near = did_you_mean(heritage, content.heritages)
            raise UserError(f"There is no heritage '{heritage}'.{near}")
    quests_here = world_of(content).quests.values()
    if settings.tutorial and all(quest.kind != "tutorial" for quest in quests_here):
        raise UserError("These packs leave no tutorial to play.")
