"""The rival, who takes the pieces that the band neglects."""

from game.procedures import quests
from game.procedures.game import Game
from game.procedures.routes import Going


def move(game: Game) -> None:
    state, rival = game.state, game.state.rival
    if rival is None:
        return
    if rival.target is None:
        if state.day >= rival.strikes - game.rules.rival_warning:
            _choose_target(game)
        return
    quest, progress = game.world.quests[rival.target], state.quests[rival.target]
    if progress.status == "open":
        if progress.touched >= rival.warned:
            game.tell("rival-foiled", "gain", piece=quest.piece)
        elif state.day < rival.strikes:
            return
        else:
            game.narrate(quest.theft)
            quests.lose_to_rival(game, quest)
    rival.target = None
    rival.strikes = max(rival.strikes, state.day) + game.rules.rival_days


def delay(game: Game, days: int) -> None:
    if rival := game.state.rival:
        rival.strikes = max(rival.strikes + days, game.state.day + 1)
        game.tell("rival-delayed" if days > 0 else "rival-hastened", "quest", days=abs(days))


def _choose_target(game: Game) -> None:
    state, rival = game.state, game.state.rival
    assert rival
    heading_for = state.journey.goal if state.journey else state.hex
    neglected = [
        quest
        for quest in map(game.world.quests.__getitem__, state.drawn)
        if quest.recovery
        and (progress := state.quests[quest.id]).status in ("unheard", "open")
        and progress.touched + game.rules.rival_warning < state.day
        and state.sites[_next_site(game, quest.id)] != heading_for
    ]
    if not neglected:
        return
    # A notice that the band could answer is a decision, and one that it could not is only bad
    # news, so he waits a little for the first sort.
    near = [quest for quest in neglected if _in_time_for(game, quest.id)]
    if not near and state.day < rival.strikes:
        return
    shuffled = game.stream.sample(near or neglected, len(neglected))
    quest = min(shuffled, key=lambda it: state.quests[it.id].touched)
    rival.target, rival.warned = quest.id, state.day
    rival.strikes = state.day + game.rules.rival_warning
    quests.start(game, quest.id)
    game.narrate(quest.threat)
    site = game.world.sites[_next_site(game, quest.id)].name
    game.tell(
        "rival-warning", "warning", piece=quest.piece, site=site, days=rival.strikes - state.day
    )
    game.halt()


def _in_time_for(game: Game, quest_id: str) -> bool:
    going, goal = Going(game), game.state.sites[_next_site(game, quest_id)]
    days = game.rules.rival_warning
    if game.atlas.distances(game.state.hex)[goal] * going.step > days * going.effort:
        return False  # too far even over open ground, which spares a search
    route = going.direct(goal)
    return route is not None and route.days <= days


def _next_site(game: Game, quest_id: str) -> str:
    stage = game.state.quests[quest_id].stage
    return (game.world.stages[stage][1] if stage else game.world.quests[quest_id].stages[0]).site
