"""Looking things up: the rules, and anything that the game has a name for."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.model.errors import UserError
from game.packs.schema.rules import Topic
from game.procedures import charts
from game.procedures.game import Game
from game.ui import matching
from game.ui.pages import Page, capital
from game.ui.session import Session
from game.ui.views import band, story

Lookup = list[tuple[str, Callable[[], Page]]]
"""Names, each with the page that it leads to."""

_ACCESS = {
    "mundane": "a skill that anyone may try",
    "training": "a skill that needs training",
    "heritage": "a skill of one heritage",
    "innate": "an inborn skill",
}


def rules(session: Session, topic: str) -> Page:
    game = session.game
    if not topic:
        return _contents(game)
    topics = _topics(game)
    lookup = topics if len(matching.matches(topic, topics)) == 1 else []
    everything = _records(game) + topics
    if any(name.casefold() == topic.casefold() for name, _ in everything) or not lookup:
        lookup = everything
    if same := [page for name, page in lookup[::-1] if name.casefold() == topic.casefold()]:
        return same[0]()
    return matching.pick(topic, lookup, "rule about", " 'rules' lists the topics.")()


def names(session: Session) -> list[str]:
    game = session.game
    return [topic.id for topic in _in_force(game)] + [name for name, _ in _records(game)]


def examine(session: Session, thing: str) -> Page:
    prompt = session.prompt
    if not thing:
        raise UserError("Examine what? Give a choice's number, or name a hero, place, item or foe.")
    lookup = _at_hand(session)
    options = matching.options_meant(prompt, thing) if prompt and prompt.kind == "choice" else []
    if len(options) == 1 and (thing.isdigit() or not matching.matches(thing, lookup)):
        return story.explain(session, options[0])
    if not matching.matches(thing, lookup):
        lookup += _records(session.game)
    return matching.pick(thing, lookup, "such thing as")()


def things(session: Session) -> list[str]:
    return [name for name, _ in _at_hand(session)]


def _at_hand(session: Session) -> Lookup:
    game = session.game
    state, content = game.state, game.content
    lookup: Lookup = [(it.name, partial(band.sheet, session, it.name)) for it in state.heroes]
    for site in map(game.world.sites.__getitem__, state.known):
        about = site.text if site.id in state.visited else "You have not been there."
        where = f"{site.kind}, {charts.way_to(game, site.id)}"
        lookup.append((site.name, partial(_entry, game, site.name, where, about)))
    held = [id for it in state.heroes for id in (it.weapon, it.armour, *it.implants) if id]
    items = [content.items[id] for id in dict.fromkeys(state.pack + held)]
    return lookup + _named(game, items, partial(_item_note, game)) + _foes(game)


def _contents(game: Game) -> Page:
    page, record = Page("rules", "The rules"), game.engine.record
    page.item(record.name, record.summary)
    page.text(f"This campaign's seed is {game.state.settings.seed}.", "quiet")
    page.heading("Topics", "type 'rules' and one of these")
    topics = _in_force(game)
    for topic in topics:
        page.term(topic.id, topic.title, max(len(it.id) for it in topics) + 2)
    closing = (
        "Or name any skill, gift, flaw, item, condition, heritage, terrain or foe you have met."
    )
    page.text(closing, "quiet", apart=True)
    return page


def _in_force(game: Game) -> list[Topic]:
    """The topics for this engine. A variant with none of its own has its system's."""
    record, topics = game.engine.record, game.content.topics.values()
    ours = record.id if any(record.id in it.engines for it in topics) else record.system
    return [it for it in topics if not it.engines or ours in it.engines]


def _topics(game: Game) -> Lookup:
    pages = [(topic, partial(_topic, topic)) for topic in _in_force(game)]
    return [(name, page) for topic, page in pages for name in (topic.title, topic.id)]


def _topic(topic: Topic) -> Page:
    page = Page("rules", topic.title)
    for passage in topic.text.split("\n"):
        page.text(passage, apart=True)
    return page


def _records(game: Game) -> Lookup:
    content = game.content
    terrains: Lookup = [
        (
            it.name,
            partial(
                _entry,
                game,
                it.name,
                f"{it.going} going, danger {it.danger} of 3",
                f"Guides and foragers roll {content.skills[it.skill].name}."
                f" Foraging is {it.forage.replace('-', ' ')}.",
            ),
        )
        for it in content.terrains.values()
    ]
    return [
        *_named(game, content.skills.values(), lambda skill: _ACCESS[skill.access]),
        *_named(game, content.gifts.values(), lambda _: "a gift"),
        *_named(game, content.flaws.values(), lambda _: "a flaw"),
        *_named(game, content.conditions.values(), lambda it: f"lasts {it.days} days"),
        *_named(game, content.heritages.values(), lambda it: it.summary),
        *_named(game, content.items.values(), partial(_item_note, game)),
        *_named(game, content.vehicles.values(), lambda it: f"{it.pace} hexes a day"),
        *_foes(game),
        *terrains,
    ]


def _foes(game: Game) -> Lookup:
    state = game.state
    fighting = [foe.kind for foe in state.fight.foes] if state.fight else []
    met = [
        it for id, it in game.content.foes.items() if id in fighting or f"foe/{id}" in state.spent
    ]
    return _named(game, met, lambda it: f"threat {it.threat} of 3, {it.morale}")


def _item_note(game: Game, item: Any) -> str:
    price = game.engine.price(item)
    notes = (game.engine.item_rating(item), f"worth {price} coin" if price else "")
    return ", ".join(filter(None, notes))


def _named(game: Game, records: Iterable[Any], note: Callable[[Any], str]) -> Lookup:
    return [(it.name, partial(_entry, game, it.name, note(it), it.text)) for it in records]


def _entry(game: Game, name: str, note: str, about: str) -> Page:
    page = Page("rules")
    page.item(capital(name), note)
    page.text(game.fill(about), "aside")
    return page
