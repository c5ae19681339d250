"""The quest log."""

from game.model.text import signed
from game.packs.schema.story import Quest, Stage
from game.procedures import charts, quests
from game.procedures.conditions import spare_pieces
from game.procedures.game import Game
from game.ui.pages import Page, counted
from game.ui.session import Session

_KINDS = {"main": "a piece", "side": "an errand", "ambition": "an ambition", "finale": "the finale"}


def log(session: Session, _: str) -> Page:
    game, page = session.game, Page("quests", "Quests")
    state = game.state
    page.text(f"The world has {counted(game.days_left, 'day')} left.")
    if state.drawn:
        short = -spare_pieces(game)
        need = f"and need {short} more for a majority" if short > 0 else "which is a majority"
        page.text(f"You hold {len(state.pieces)} of the {len(state.drawn)} pieces, {need}.")
    for quest, stage in quests.active(game):
        _write_lead(game, page, quest, stage)
    over = [(id, it.status) for id, it in state.quests.items() if it.status in ("done", "failed")]
    if over:
        page.heading("Behind you")
    for id, status in over:
        quest = game.world.quests[id]
        page.item(quest.title, f"you hold {quest.piece}" if id in state.pieces else status)
    if regard := {people: mark for people, mark in state.standing.items() if mark}:
        page.heading("Standing")
        peoples = game.content.heritages
        page.text(", ".join(f"{peoples[id].plural} {signed(mark)}" for id, mark in regard.items()))
    return page


def pressures(game: Game, quest: Quest, stage: Stage) -> list[tuple[int, str]]:
    """Each clock that is running against a quest, as days left and a sentence; soonest first."""
    state, progress = game.state, game.state.quests[quest.id]
    rival, clocks = state.rival, []
    if rival and rival.target == quest.id and progress.touched < rival.warned:
        days, site = rival.strikes - state.day, game.world.sites[stage.site].name
        clocks.append(
            (days, str(game.say("rival-warning", piece=quest.piece, site=site, days=days)))
        )
    if (grace := quests.days_to_deadline(game, quest)) and grace > 0:
        clocks.append((grace, f"Delay will cost you in {counted(grace, 'day')}."))
    if falls := game.falls_in(state.sites[stage.site]):
        clocks.append((falls, f"The Cosmos takes the place in {counted(falls, 'day')}."))
    return sorted(clocks)


def _write_lead(game: Game, page: Page, quest: Quest, stage: Stage) -> None:
    state, owner = game.state, quests.owner(game, quest)
    stolen = state.quests[quest.id].status == "stolen"
    note = f"{owner.name}'s ambition" if owner else quest.piece or _KINDS.get(quest.kind, "")
    page.heading(quest.title, f"{note}, stolen" if stolen else note)
    page.text(game.fill(stage.lead, owner))
    page.text(
        f"At {game.world.sites[stage.site].name}, {charts.way_to(game, stage.site)}.", "quest"
    )
    if game.fallen(state.sites[stage.site]):
        page.text(f"It is adrift in the Cosmos, and {game.say('closed-cosmos')}.", "warning")
    for _, sentence in pressures(game, quest, stage):
        page.text(sentence, "warning")
    page.text(game.fill(quest.summary, owner), "quiet")
