"""Derelicts and ruins: room after room, with the choice to press on or leave with the haul."""

from game.model.prompts import Facts, Flow, Option, Prompt, known
from game.model.state import Delve
from game.model.steps import DelveDeeper, PlayScene
from game.packs.schema.land import Site
from game.procedures import advances, deck, gear
from game.procedures.game import Game
from game.procedures.traits import band_has


def is_open(game: Game, site: Site) -> bool:
    state = game.state
    return (
        site.kind == "delve"
        and f"delved/{site.id}" not in state.spent
        and not game.fallen(state.hex)
    )


def enter(game: Game, site: Site) -> None:
    state = game.state
    state.phase, state.delve = "encounter", Delve(site.id)
    state.spent[f"delved/{site.id}"] = state.day
    game.count("delves")
    game.then(DelveDeeper())


def go_deeper(game: Game, step: DelveDeeper) -> Flow[None]:
    delve, rooms = game.state.delve, game.rules.delve_rooms
    if delve is None:  # the band was driven out
        return
    if delve.depth:
        found = delve.depth + 1 + game.stream.below(3) + 2 * band_has(game, "salvage")
        delve.haul += found
        game.tell("haul", "gain", coin=found, haul=delve.haul)
        if delve.depth > rooms:
            gear.loot(game, "rare" if game.stream.chance(35) else "fine")
            advances.grant(game, game.state.heroes)
        carried_out = game.state.hex != game.state.sites[delve.site]
        if delve.depth > rooms or carried_out or not (yield from _press_on(game, delve)):
            game.state.delve = None
            game.tell("delve-left")
            gear.change_coin(game, delve.haul)
            return
    delve.depth += 1
    last = deck.draw(game, "site", (delve.site,)) if delve.depth > rooms else None
    scene = last or deck.draw_or_repeat(game, "delve")
    game.then(*([PlayScene(scene.id)] if scene else []), step)


def drive_out(game: Game) -> None:
    """A band that is beaten or runs drops what it has found."""
    if delve := game.state.delve:
        game.state.delve = None
        game.tell("haul-lost" if delve.haul else "delve-left", "loss", haul=delve.haul)


def _press_on(game: Game, delve: Delve) -> Flow[bool]:
    last = delve.depth == game.rules.delve_rooms
    deeper = Facts(
        danger=min(delve.depth + last, 3), about=game.say("deeper-about", haul=delve.haul)
    )
    options = [
        Option("deeper", game.say("deepest" if last else "deeper"), "deeper", look=known(deeper)),
        Option("leave", game.say("delve-leave"), "leave", look=known(Facts(coin=-delve.haul))),
    ]
    ask = game.say("delve-ask", room=delve.depth, rooms=game.rules.delve_rooms + 1)
    picked: Option = yield Prompt("delve", ask, options)
    return picked.verb == "deeper"
