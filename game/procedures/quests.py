"""Quests: hearing of them, moving them on, and finishing them."""

from game.model.band import Hero
from game.model.state import UNDER_WAY, Deed, QuestState
from game.model.steps import PlayScene
from game.packs.schema.story import Quest, Stage
from game.procedures import advances, charts
from game.procedures.conditions import holds, spare_pieces
from game.procedures.game import Game
from game.procedures.tables import roll_table

_MOST_AMBITIONS = 2
_MOST_RUMOURED = 3
_URGENCY = {"finale": 0, "tutorial": 0, "main": 1, "ambition": 2, "side": 2}


def active(game: Game) -> list[tuple[Quest, Stage]]:
    """The quests that the band is on, with their next stages; the weightiest first."""
    return _weightiest_first(leads(game))


def leads(game: Game) -> list[tuple[Quest, Stage]]:
    """The same, in no particular order."""
    stages = game.world.stages
    return [stages[q.stage] for q in game.state.quests.values() if q.status in UNDER_WAY]


def waiting_here(game: Game) -> list[tuple[Quest, Stage]]:
    site = game.site
    return _weightiest_first([it for it in leads(game) if it[1].site == site.id]) if site else []


def with_deadlines(game: Game) -> list[tuple[Quest, Stage]]:
    return _weightiest_first([it for it in leads(game) if it[0].deadline])


def days_to_deadline(game: Game, quest: Quest) -> int | None:
    """None if no deadline is running. Taking a hand in the quest starts the count afresh."""
    progress = game.state.quests[quest.id]
    if quest.deadline is None or progress.late or progress.status != "open":
        return None
    return max(progress.began, progress.touched) + quest.deadline.days - game.state.day


def _weightiest_first(found: list[tuple[Quest, Stage]]) -> list[tuple[Quest, Stage]]:
    return sorted(found, key=lambda entry: _URGENCY[entry[0].kind])


def owner(game: Game, quest: Quest) -> Hero | None:
    """The hero whose ambition this is."""
    if quest.kind == "ambition":
        for hero in game.state.heroes:
            if hero.heritage == quest.people:
                return hero
    return None


def play_stage(game: Game, quest: Quest, stage: Stage) -> PlayScene:
    game.state.quests[quest.id].touched = game.state.day
    hero = owner(game, quest)
    return PlayScene(stage.scene, hero.id if hero else None, personal=hero is not None)


def can_start(game: Game, quest: Quest) -> bool:
    progress = game.state.quests.get(quest.id)
    if progress is None:
        return quest.kind != "main" and (quest.kind != "ambition" or bool(owner(game, quest)))
    return progress.status == "unheard" or (quest.repeats and progress.status in ("done", "failed"))


def start(game: Game, quest_id: str, stage: Stage | None = None) -> None:
    quest = game.world.quests.get(quest_id)
    if quest is None or not can_start(game, quest):
        return
    game.state.quests[quest_id] = QuestState("open", began=game.state.day)
    game.tell(f"quest-begins-{quest.kind}", "quest", title=quest.title)
    game.narrate(quest.summary, owner(game, quest))
    _point_to(game, quest, stage or quest.stages[0])


def start_those_due(game: Game) -> None:
    """An ambition waits its turn: for a day with no other news, and for room in the log."""
    state = game.state
    for quest in game.world.self_starting:
        if can_start(game, quest) and holds(game, quest.starts or ()):
            if quest.kind == "ambition" and (
                _open(game, "ambition") >= _MOST_AMBITIONS
                or any(progress.began == state.day for progress in state.quests.values())
            ):
                continue
            start(game, quest.id)


def _open(game: Game, kind: str) -> int:
    """How many quests of a kind are under way, and on land."""
    sites = game.state.sites
    return sum(it.kind == kind and not game.fallen(sites[stage.site]) for it, stage in leads(game))


def move_on(game: Game, scene_id: str) -> None:
    if scene_id not in game.world.stages:
        return
    quest, stage = game.world.stages[scene_id]
    if progress := _under_way(game, quest.id):
        progress.touched = game.state.day
        _point_to(game, quest, stage)
    else:
        start(game, quest.id, stage)


def complete(game: Game, quest_id: str, hero: Hero) -> None:
    progress, state = _under_way(game, quest_id), game.state
    if progress is None:
        return
    quest, progress.status = game.world.quests[quest_id], "done"
    game.tell("quest-done", "quest", title=quest.title)
    if quest.kind != "main":
        game.count("side-quests")
        advances.grant(game, [owner(game, quest) or hero])
        return
    state.pieces.append(quest_id)
    state.deeds.append(Deed(state.day, str(game.say("piece-deed", piece=quest.piece)), great=True))
    short = -spare_pieces(game)
    phrase = "piece-won-short" if short > 0 else "piece-won"
    game.tell(phrase, "quest", piece=quest.piece, held=len(state.pieces), short=short)
    advances.grant(game, state.heroes)
    hear_of_pieces(game)
    start_those_due(game)


def fail(game: Game, quest_id: str) -> None:
    progress = _under_way(game, quest_id)
    if progress is None:
        return
    quest = game.world.quests[quest_id]
    if quest.kind == "main" and quest.recovery:
        lose_to_rival(game, quest)
    elif quest.kind not in ("main", "finale"):  # the campaign must stay winnable
        progress.status = "failed"
        game.tell("quest-failed", "loss", title=quest.title)


def lose_to_rival(game: Game, quest: Quest) -> None:
    progress = game.state.quests[quest.id]
    if quest.recovery and progress.status != "stolen":
        progress.status = "stolen"
        game.count("thefts")
        game.tell("piece-stolen", "warning", piece=quest.piece)
        _point_to(game, quest, quest.recovery)
        hear_of_pieces(game)


def hear_of_pieces(game: Game) -> None:
    """Keep two main leads on the map, for as long as there are two to give."""
    quests = game.state.quests
    open_now = sum(quests[id].status == "open" for id in game.state.drawn)
    for quest in _unheard_pieces(game)[: max(2 - open_now, 0)]:
        start(game, quest.id)


def rumour(game: Game) -> None:
    """Learn of a side quest or a site near by; failing those, of a piece, or of nothing much."""
    state, world = game.state, game.world
    errands = [q for q in world.quests.values() if q.rumoured and q.id not in state.quests]
    errands = _nearest(game, errands)[:2]
    errands = [q for q in errands if not game.fallen(state.sites[q.stages[0].site])]
    lesser = [s for s in world.sites.values() if s.wanders and s.id not in state.known]
    lesser = charts.nearest(game, lesser)
    if errands and _open(game, "side") < _MOST_RUMOURED and (not lesser or game.stream.chance(60)):
        start(game, game.stream.pick(errands).id)
    elif lesser:
        charts.reveal(game, lesser[0].id)
    elif pieces := _unheard_pieces(game):
        start(game, pieces[0].id)
    else:
        game.tell("nothing-new")


def gossip(game: Game) -> None:
    if game.roles.rumours:
        game.tell("gossip", talk=roll_table(game.content, game.roles.rumours, game.stream))


def _unheard_pieces(game: Game) -> list[Quest]:
    unheard = [id for id in game.state.drawn if game.state.quests[id].status == "unheard"]
    return _nearest(game, [game.world.quests[id] for id in unheard])


def _nearest(game: Game, quests: list[Quest]) -> list[Quest]:
    sites, away = game.state.sites, game.atlas.distances(game.state.hex)
    return sorted(quests, key=lambda quest: away[sites[quest.stages[0].site]])


def _under_way(game: Game, quest_id: str) -> QuestState | None:
    progress = game.state.quests.get(quest_id)
    return progress if progress and progress.status in UNDER_WAY else None


def _point_to(game: Game, quest: Quest, stage: Stage) -> None:
    game.state.quests[quest.id].stage = stage.scene
    charts.mark(game, stage.site)
    game.halt()
    game.tell(
        "lead",
        "quest",
        lead=game.fill(stage.lead, owner(game, quest)),
        site=game.world.sites[stage.site].name,
        way=charts.way_to(game, stage.site),
    )
