"""Fitting a saved state to content that has changed since it was saved.

With nothing changed, this changes nothing, and it never touches the game's dice.
"""

from collections.abc import Container, Iterable

from game.dice.stream import Stream
from game.model.band import Hero
from game.model.errors import UserError
from game.model.events import Report
from game.model.state import UNDER_WAY, QuestState
from game.model.steps import FirstLeads, MakeHero, Opening, PlayScene
from game.model.text import listed
from game.procedures import charts, opening, quests, wounds
from game.procedures.game import Game

_MEND = "Nothing has been written. Put back the packs or the release that it was played with."


class _Losses:
    """Sifts ids, and remembers those that the player should hear of."""

    def __init__(self) -> None:
        self.told: dict[str, None] = {}

    def has(self, noun: str, id: str, known: Container[str]) -> bool:
        if id not in known and noun:
            self.told[f"the {noun} '{id}'"] = None
        return id in known

    def sift(self, noun: str, held: list[str] | dict[str, int], known: Container[str]) -> None:
        """Drop what is no longer known. With no noun, it is not worth a word."""
        for id in [id for id in held if not self.has(noun, id, known)]:
            held.remove(id) if isinstance(held, list) else held.pop(id)


def reconcile(game: Game) -> None:
    """Mend the state, telling what was done, or raise a UserError if it cannot be mended."""
    _refuse_the_unmendable(game)
    lost = _Losses()
    for hero in game.state.heroes:
        _hero(game, hero, lost)
    _band(game, lost)
    _sites(game, lost)
    _fight(game, lost)
    _scenes(game, lost)
    _quests(game, lost)
    if game.state.doom >= game.last_day and not game.state.ending:
        game.state.doom = game.last_day - 1
        game.tell("mended-doom", "warning")
    if lost.told:
        words = game.say("mended-lost", things=list(lost.told))
        game.events.insert(0, Report(words, "warning", "mended-lost"))


def _refuse_the_unmendable(game: Game) -> None:
    state, now = game.state, opening.map_label(game.world)
    if state.map not in ("", now) or len(state.seen) != game.atlas.size:
        raise UserError(f"This campaign's map is {state.map}, but the map is now {now}. {_MEND}")
    for hero in state.heroes:
        if hero.heritage not in game.content.heritages:
            raise UserError(f"{hero.name}'s heritage, '{hero.heritage}', is gone. {_MEND}")
    if state.drawn and not _main_quests(game):
        gone = listed(f"'{id}'" for id in state.drawn)
        raise UserError(f"The main quests {gone} are gone, and there are no others. {_MEND}")


def _hero(game: Game, hero: Hero, lost: _Losses) -> None:
    content, items = game.content, game.content.items
    hero.skills = {
        id: level for id, level in hero.skills.items() if lost.has("skill", id, content.skills)
    }
    lost.sift("", hero.practice, content.skills)
    lost.sift("gift", hero.gifts, content.gifts)
    lost.sift("flaw", hero.flaws, content.flaws)
    lost.sift("", hero.overcome, content.flaws)
    lost.sift("condition", hero.conditions, content.conditions)

    def still_worn(id: str | None, slot: str) -> bool:
        if not id or not lost.has("item", id, items):
            return False
        if not getattr(items[id], slot):
            game.state.pack.append(id)
            game.tell("mended-stowed", "warning", item=items[id].name, hero=hero.name)
        return bool(getattr(items[id], slot))

    hero.weapon = hero.weapon if still_worn(hero.weapon, "weapon") else None
    hero.armour = hero.armour if still_worn(hero.armour, "armour") else None
    hero.implants = [id for id in hero.implants if still_worn(id, "implant")]


def _band(game: Game, lost: _Losses) -> None:
    state, content = game.state, game.content
    lost.sift("item", state.pack, content.items)
    lost.sift("", state.recharging, content.items)
    lost.sift("", state.met, content.persons)
    lost.sift("", state.standing, content.heritages)
    lost.sift("", state.settings.heritages, content.heritages)
    for step in state.agenda:
        if isinstance(step, MakeHero) and step.heritage:
            known = lost.has("heritage", step.heritage, content.heritages)
            step.heritage = step.heritage if known else None
    if state.vehicle and not lost.has("vehicle", state.vehicle.kind, content.vehicles):
        state.vehicle = None
        game.halt()
    if state.weather and not lost.has("weather", state.weather, content.weather):
        state.weather = ""


def _sites(game: Game, lost: _Losses) -> None:
    state, sites, before = game.state, game.world.sites, game.state.sites
    lost.sift("place", state.known, sites)
    lost.sift("", state.visited, sites)
    if state.delve and state.delve.site not in sites:
        state.coin, state.delve = state.coin + state.delve.haul, None
    fixed = {id: game.atlas.parse(site.hex) for id, site in sites.items() if not site.wanders}
    taken = set(fixed.values())
    kept = {id: hex for id, hex in before.items() if id not in fixed and hex not in taken}
    placed = opening.place_sites(game.world, Stream.keyed("sites", state.settings.seed), kept)
    if placed == before:
        return
    state.sites = placed
    game.site_at = {hex: sites[id] for id, hex in placed.items()}
    game.halt()
    new = [id for id, hex in placed.items() if before.get(id) != hex]
    for id in new:
        # Sites are sighted as the fog lifts, so one on land already seen would never be.
        if sites[id].kind == "town" or state.seen[placed[id]]:
            charts.mark(game, id)
    if new:
        game.tell("mended-sites", "warning", count=len(new))


def _fight(game: Game, lost: _Losses) -> None:
    state, content, fight = game.state, game.content, game.state.fight
    if fight is None:
        return
    if fight.scene and not lost.has("scene", fight.scene, content.scenes):
        fight.scene = ""
    if fight.enemy and not lost.has("vehicle", fight.enemy.kind, content.vehicles):
        fight.enemy = None
    known = [foe for foe in fight.foes if lost.has("foe", foe.kind, content.foes)]
    if len(known) < len(fight.foes):
        state.fight = state.scene = None
        game.tell("mended-fight", "warning")
        game.engine.end_fight(state.heroes)
        wounds.get_up(game)
    for foe in known:
        if foe.intent == "trick" and not content.foes[foe.kind].trick:
            foe.intent = "attack"


def _scenes(game: Game, lost: _Losses) -> None:
    state, scenes = game.state, game.content.scenes
    state.agenda = [
        step
        for step in state.agenda
        if not isinstance(step, PlayScene) or lost.has("scene", step.scene, scenes)
    ]
    lost.sift("", state.due, scenes)
    if state.scene not in scenes:
        state.scene = None
    if state.settings.scene not in scenes:
        state.settings.scene = None


def _quests(game: Game, lost: _Losses) -> None:
    state, world = game.state, game.world
    mains = _main_quests(game)
    gone = [id for id in state.drawn if not lost.has("main quest", id, mains)]
    for id in gone:
        _replace_piece(game, id, mains)
    for id, progress in list(state.quests.items()):
        if not lost.has("quest" if progress.status in UNDER_WAY else "", id, world.quests):
            del state.quests[id]
        elif progress.stage:
            _stage(game, id, progress)
    if state.rival and state.rival.target not in state.drawn:
        state.rival.target = None
    begun = not any(isinstance(step, Opening | FirstLeads) for step in state.agenda)
    if gone and begun and not state.ending:
        quests.hear_of_pieces(game)


def _main_quests(game: Game) -> list[str]:
    return [id for id, quest in game.world.quests.items() if quest.kind == "main"]


def _replace_piece(game: Game, gone: str, mains: Iterable[str]) -> None:
    """Another main quest stands in if there is one, so that the same share of pieces is held."""
    state, held = game.state, gone in game.state.pieces
    state.drawn.remove(gone)
    state.quests.pop(gone, None)
    if held:
        state.pieces.remove(gone)
    spare = [id for id in mains if id not in state.drawn]
    if not spare:
        return
    quest = game.world.quests[Stream.keyed("piece", state.settings.seed, gone).pick(spare)]
    state.drawn.append(quest.id)
    state.quests[quest.id] = QuestState("done" if held else "unheard")
    if held:
        state.pieces.append(quest.id)
        game.tell("mended-piece-held", "warning", piece=quest.piece)
    else:
        game.tell("mended-piece", "warning", title=quest.title)


def _stage(game: Game, quest_id: str, progress: QuestState) -> None:
    quest = game.world.quests[quest_id]
    owner, stage = game.world.stages.get(progress.stage, (None, quest.stages[0]))
    if owner is not quest:
        stolen = progress.status == "stolen"
        stage = quest.recovery if stolen and quest.recovery else quest.stages[0]
        progress.stage = stage.scene
        if stolen and not quest.recovery:
            progress.status = "open"
        if progress.status in UNDER_WAY:
            game.halt()
            lead = game.fill(stage.lead, quests.owner(game, quest))
            game.tell("mended-stage", "warning", title=quest.title, lead=lead)
    if progress.status in UNDER_WAY:
        charts.mark(game, stage.site)
