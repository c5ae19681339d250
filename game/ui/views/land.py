"""The land in words: where the band is, what a hex holds, and the whole map."""

from game.model.errors import UserError
from game.procedures import charts, quests
from game.procedures.atlas import DIRECTIONS
from game.procedures.game import Game
from game.ui.pages import Page, counted
from game.ui.session import Session
from game.ui.views import fight, rules

_ENOUGH_TO_FIND_A_SCENE = 60


def look(session: Session, thing: str) -> Page:
    if thing and thing.lower() != "around":
        return rules.examine(session, thing)
    game, page = session.game, Page("look")
    state = game.state
    if not state.heroes:
        page.text("There is no band here to look.", "aside")
        return page
    weather = game.content.weather.get(state.weather)
    sky = f" The weather: {weather.name.lower()}." if weather else ""
    page.text(f"Day {state.day}. You are {_whereabouts(game)}.{sky}", "aside")
    if days := game.falls_in(state.hex):
        page.text(f"This ground falls in {counted(days, 'day')}.", "warning")
    if state.fight:
        fight.write_sides(game, page, state.fight)
    elif state.scene:
        recent = session.campaign.journal.tail(_ENOUGH_TO_FIND_A_SCENE)
        told = [entry.text for entry in recent if entry.kind == "story"]
        page.text("".join(told[-1:]), apart=True)
    else:
        page.text(game.fill(game.site.text) if game.site else "", apart=True)
        page.text(_neighbours(game), "quiet", apart=True)
    return page


def chart(session: Session, _: str) -> Page:
    game, page = session.game, Page("map", "The map")
    state, atlas = game.state, game.atlas
    if not state.known:
        raise UserError("There is no map until the band sets out.")
    page.text(f"You are {_whereabouts(game)}. {_neighbours(game)}")
    land = [hex for hex in range(atlas.size) if game.falls[hex]]
    marked = sum(game.falls_in(hex) is not None for hex in land)
    page.text(
        f"The Cosmos has taken {sum(map(game.fallen, land))} of the {len(land)} hexes, and"
        f" {marked} more fall within {counted(game.rules.warning_days, 'day')}."
    )
    page.heading("Known places, nearest first")
    for id in sorted(state.known, key=lambda id: atlas.distance(state.hex, state.sites[id])):
        site, hex = game.world.sites[id], state.sites[id]
        notes = [site.kind, str(charts.way_to(game, id)), f"hex {atlas.label(hex)}"]
        notes += [f"quest: {quest.title}" for quest, it in quests.active(game) if it.site == id]
        page.item(site.name, ", ".join(filter(None, [*notes, fate(game, hex)])))
    return page


def ground(game: Game, hex: int) -> str:
    """What the band knows of a hex's terrain."""
    return game.terrain_at(hex).name if game.state.seen[hex] or game.fallen(hex) else "Unexplored"


def fate(game: Game, hex: int) -> str:
    if days := game.falls_in(hex):
        return f"falls in {counted(days, 'day')}"
    return "fallen" if game.fallen(hex) and game.falls[hex] else ""


def _whereabouts(game: Game) -> str:
    hex, homeland = game.state.hex, game.atlas.homeland[game.state.hex]
    place = f"at {game.site.name}, " if game.site else ""
    people = f" of the {game.content.heritages[homeland].plural}" if homeland else ""
    terrain = game.after_the(game.terrain)
    return f"{place}in the {terrain}{people} (hex {game.atlas.label(hex)})"


def _neighbours(game: Game) -> str:
    ways: dict[str, list[str]] = {}
    for way, hex in zip(DIRECTIONS, game.atlas.neighbours[game.state.hex], strict=True):
        site = game.site_at.get(hex)
        name = site.name if site and site.id in game.state.known else ground(game, hex)
        ways.setdefault(name, []).append(way.upper())
    return " ".join(f"{name}: {', '.join(found)}." for name, found in ways.items())
