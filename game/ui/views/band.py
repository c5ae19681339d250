"""The band, its sheets and its belongings."""

from collections import Counter

from game.engines.requests import Task
from game.model.band import Hero
from game.model.ladders import LEVELS, Standing
from game.packs.schema.things import Item
from game.procedures import gear, vehicles
from game.procedures.game import Game
from game.ui import matching
from game.ui.pages import Page, Paragraph, capital, counted
from game.ui.session import Session


def band(session: Session, _: str) -> Page:
    game, page = session.game, Page("band", "The band")
    content = game.content
    for hero in game.state.heroes:
        _headline(game, page, hero)
        worn = [content.items[id].name for id in _worn(hero)]
        best = [f"{content.skills[id].name} {_rating(game, hero, id)}" for id in _by_level(hero)]
        page.term("Best at", ", ".join(best[:4]), 9)
        page.term("Gifts", ", ".join(_gift(game, hero, id) for id in hero.gifts) or "none", 9)
        page.term("Flaws", ", ".join(content.flaws[id].name for id in hero.flaws) or "none", 9)
        page.term("Gear", ", ".join(worn) or "none", 9)
    if game.state.companion:
        page.heading(game.state.companion, "carries and scouts, and does not fight")
    for gone in game.state.departed:
        page.text(f"{gone.name} died on day {gone.day}.", "quiet", apart=True)
    closing = "'sheet NAME' shows a hero in full." if game.state.heroes else "Nobody, as yet."
    page.text(closing, "quiet", apart=True)
    return page


def sheet(session: Session, name: str) -> Page:
    game = session.game
    heroes = game.state.heroes
    if not heroes:
        return band(session, "")
    if name:
        mend = f" The band is {', '.join(names(session))}."
        heroes = [matching.pick(name, [(it.name, it) for it in heroes], "hero called", mend)]
    page = Page("sheet", heroes[0].name if len(heroes) == 1 else "Sheets")
    for hero in heroes:
        write_sheet(game, page, hero)
    return page


def names(session: Session) -> list[str]:
    return [hero.name for hero in session.game.state.heroes]


def inventory(session: Session, _: str) -> Page:
    game, page = session.game, Page("inventory", "Inventory")
    state, items = game.state, game.content.items
    page.item("Coin", str(state.coin))
    page.item("Supplies", f"{state.supplies} of the {gear.most_supplies(game)} that you can carry")
    if state.hunger:
        page.text(f"You have gone hungry for {counted(state.hunger, 'day')}.", "warning")
    if state.vehicle:
        kind = game.content.vehicles[state.vehicle.kind]
        page.heading("Vehicle")
        page.item(kind.name, f"{kind.hull} hull, {kind.pace} hexes a day", kind.text)
        if damage := ", ".join(part.replace("-", " ") for part in state.vehicle.damage):
            stopped = "" if vehicles.running(game) else " It will not go until it is repaired."
            page.text(f"Damaged: {damage}.{stopped}", "warning", indent=2)
    page.heading("In the pack", "" if state.pack else "nothing")
    for id, count in Counter(state.pack).items():
        _write_item(game, page, items[id], count)
    for hero in state.heroes:
        page.heading(hero.name, "" if _worn(hero) else "carries nothing")
        for id in _worn(hero):
            _write_item(game, page, items[id])
    return page


def state_of(game: Game, hero: Hero) -> list[str]:
    """Words for what ails a hero, so that hearts and colours are never the only sign."""
    standing = game.engine.standing(hero)
    words = [standing.name.lower()] if standing != Standing.FINE else []
    return words + [game.content.conditions[id].name.lower() for id in hero.conditions]


def _headline(game: Game, page: Page, hero: Hero) -> None:
    seats, engine = game.state.seats, game.engine
    player = f", played by {seats[hero.seat].name}" if seats[1:] else ""
    heritage = game.content.heritages[hero.heritage].name
    page.heading(hero.name, f"{heritage}, level {hero.level}{player}")
    rows = [*engine.rows(hero), (engine.numbers.spirit.name, str(hero.grit))]
    spans = [it for name, value in rows for it in (("", f"; {name}"), ("name", f": {value}"))]
    page.paragraphs.append(Paragraph((("", rows[0][0]), *spans[1:])))
    page.text(capital(", ".join(state_of(game, hero))), "warning")


def write_sheet(game: Game, page: Page, hero: Hero) -> None:
    content, state = game.content, game.state
    _headline(game, page, hero)
    for id, lifts in hero.conditions.items():
        condition = content.conditions[id]
        page.item(condition.name, f"for {counted(lifts - state.day, 'more day')}", condition.text)
    page.heading("Skills", f"{counted(game.rules.practice - hero.rolls, 'roll')} to an advance")
    for id in _by_level(hero):
        skill = content.skills[id]
        page.item(skill.name, f"{hero.skills[id]}, {_rating(game, hero, id)}", skill.text)
    page.heading("Gifts")
    for id in hero.gifts:
        page.item(_gift(game, hero, id), "", game.fill(content.gifts[id].text, hero))
    page.heading("Flaws", "" if hero.flaws or hero.overcome else "none")
    for id, given in hero.flaws.items():
        note = f"given in to {counted(given, 'time')}" if given else ""
        page.item(content.flaws[id].name, note, game.fill(content.flaws[id].text, hero))
    for id in hero.overcome:
        page.item(content.flaws[id].name, "overcome")
    for quest in game.world.quests.values():
        if quest.kind == "ambition" and quest.people == hero.heritage and quest.id in state.quests:
            page.heading("Ambition")
            page.item(quest.title, state.quests[quest.id].status, game.fill(quest.summary, hero))
    page.heading("Gear", "" if _worn(hero) else "none")
    for id in _worn(hero):
        _write_item(game, page, content.items[id])
    page.heading(content.heritages[hero.heritage].name)
    page.text(content.heritages[hero.heritage].text, "quiet")


def _write_item(game: Game, page: Page, item: Item, count: int = 1) -> None:
    ready = game.state.recharging.get(item.id, 0)
    notes = [
        f"{count} of them" if count > 1 else "",
        game.engine.item_rating(item),
        f"works again on day {ready}" if ready > game.state.day else "",
    ]
    page.item(item.name, ", ".join(filter(None, notes)), game.fill(item.text))


def _worn(hero: Hero) -> list[str]:
    return [id for id in (hero.weapon, hero.armour, *hero.implants) if id]


def _by_level(hero: Hero) -> list[str]:
    return sorted(hero.skills, key=lambda id: -LEVELS.index(hero.skills[id]))


def _rating(game: Game, hero: Hero, skill: str) -> str:
    return game.engine.rating(hero, Task(game.content.skills[skill], hero.skills[skill]))


def _gift(game: Game, hero: Hero, gift: str) -> str:
    name, ready = game.content.gifts[gift].name, hero.gifts[gift]
    return f"{name} (ready on day {ready})" if ready > game.state.day else name
