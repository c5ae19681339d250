"""What the band knows of the map."""

from collections.abc import Iterable

from game.model.events import Moved
from game.packs.schema.land import Site
from game.procedures.game import Game

FOG, SEEN, SEARCHED = range(3)
_SIGHTS_NAMED = 2


def survey(game: Game, centres: Iterable[int], radius: int) -> None:
    """Lift the fog round some hexes, and report together the sites that come into view."""
    seen, site_at = game.state.seen, game.site_at
    sighted = []
    for hex in (hex for centre in centres for hex in game.atlas.around(centre, radius)):
        if not seen[hex]:
            seen[hex] = SEEN
            new = hex in site_at and not game.fallen(hex) and mark(game, site_at[hex].id)
            if new and hex != game.state.hex:
                sighted.append(site_at[hex])
    if len(sighted) > _SIGHTS_NAMED:
        names = [site.name for site in nearest(game, sighted)[:_SIGHTS_NAMED]]
        game.tell("sites-sighted", "gain", count=len(sighted), nearest=names)
    else:
        for site in sighted:
            game.tell("site-sighted", "gain", site=site.name, way=way_to(game, site.id))


def reveal(game: Game, site_id: str) -> None:
    if mark(game, site_id) and game.state.sites[site_id] != game.state.hex:
        game.tell(
            "site-revealed", "gain", site=game.world.sites[site_id].name, way=way_to(game, site_id)
        )


def mark(game: Game, site_id: str) -> bool:
    """Put a site on the map without a word. Returns whether it is new."""
    state = game.state
    if site_id in state.known or site_id not in state.sites:
        return False
    state.known.append(site_id)
    state.seen[state.sites[site_id]] = state.seen[state.sites[site_id]] or SEEN
    return True


def way_to(game: Game, site_id: str) -> object:
    """Where a site lies from here, in words."""
    start, goal = game.state.hex, game.state.sites[site_id]
    if start == goal:
        return game.say("way-here")
    atlas = game.atlas
    return game.say("way", hexes=atlas.distance(start, goal), bearing=atlas.bearing(start, goal))


def nearest(game: Game, sites: list[Site]) -> list[Site]:
    """Those of these sites that still stand, nearest first."""
    hexes, falls, doom = game.state.sites, game.falls, game.state.doom
    away = game.atlas.distances(game.state.hex)
    standing = [site for site in sites if falls[hexes[site.id]] > doom]
    return sorted(standing, key=lambda site: away[hexes[site.id]])


def put_band(game: Game, hex: int) -> None:
    """Move the band at a stroke, as a scene or the Cosmos may."""
    game.state.hex = hex
    game.halt()
    game.events.append(Moved([hex]))
    survey(game, [hex], 1)
