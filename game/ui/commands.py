"""Everything that can be typed at any prompt, besides an answer."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from game.model.errors import UserError
from game.model.prompts import Prompt
from game.ui import matching
from game.ui.dialogue import Reply
from game.ui.pages import Page, remark

if TYPE_CHECKING:
    from game.ui.asides import Aside
    from game.ui.session import Session

_COMPASS = {
    "n": "north",
    "ne": "northeast",
    "e": "east",
    "se": "southeast",
    "s": "south",
    "sw": "southwest",
    "w": "west",
    "nw": "northwest",
}
_BEARINGS = {
    spelling: short
    for short, name in _COMPASS.items()
    for spelling in (short, name, f"{name[:5]}-{name[5:]}".rstrip("-"))
}


class Command(NamedTuple):
    usage: str
    about: str
    run: Callable[["Session", str], Reply]
    completions: Callable[["Session"], Iterable[str]] = lambda _: ()


def _view(usage: str, about: str, address: str, names: str = "") -> Command:
    """A command that shows a page. Its module is not imported until it is wanted."""

    def run(session: "Session", argument: str) -> Reply:
        return Reply(page=resolve_name(f"game.ui.views.{address}")(session, argument))

    def completions(session: "Session") -> Iterable[str]:
        return resolve_name(f"game.ui.views.{names}")(session) if names else ()

    return Command(usage, about, run, completions)


def _aside(aside: "Aside") -> Command:
    return Command(
        aside.usage,
        aside.about,
        lambda session, argument: Reply(aside.run(session.campaign, argument), aside=True),
        lambda session: aside.completions(session.campaign),
    )


def _asking(session: "Session") -> Prompt:
    if session.prompt is None:
        raise UserError("This campaign has ended.")
    return session.prompt


def _go(session: "Session", place: str) -> Reply:
    prompt, game = _asking(session), session.game
    if prompt.unlisted is None:
        raise UserError("You can set out when you plan the day. Settle this first.")
    if not place:
        raise UserError("Go where? Name a place, a direction such as ne, or a hex such as 0712.")
    if bearing := _BEARINGS.get(place.lower().replace(" ", "-")):
        return session.answer(f"head-{bearing}")
    if place.isdigit():
        if not prompt.find(f"go-{place}"):
            last = game.atlas.label(game.atlas.size - 1)
            raise UserError(f"A hex is a column and a row, from 0000 to {last}.")
        return session.answer(f"go-{place}")
    named = [(game.world.sites[id].name, game.world.sites[id]) for id in game.state.known]
    named += [(site.id, site) for _, site in named]
    site = matching.pick(place, named, "known place called", " 'map' lists them.")
    return session.answer(f"go-{site.id}")


def _places(session: "Session") -> list[str]:
    return sorted(session.game.world.sites[id].name for id in session.game.state.known)


def _bots_answer(session: "Session") -> str:
    from game.bots.policies import answer_for  # most sittings never ask for a bot

    _asking(session)
    return answer_for(session.campaign.machine)


def _hint(session: "Session", _: str) -> Reply:
    answer = _bots_answer(session)
    for choice in session.choices():
        if choice.option.id == answer:
            advice = f"A careful player would pick {choice.number}: {choice.label}"
            return Reply(page=remark("hint", advice))
    return Reply(page=remark("hint", "A careful player would just press Enter."))


def _undo(session: "Session", _: str) -> Reply:
    return Reply(session.campaign.undo(), undone=True)


def _dice(session: "Session", setting: str) -> Reply:
    if setting.lower() in ("on", "off"):
        session.campaign.set_own_dice(setting.lower() == "on")
    elif setting:
        raise UserError("Type 'dice on' to roll your own dice, or 'dice off' to have them rolled.")
    if session.game.own_dice:
        return Reply(page=remark("dice", "You roll the heroes' dice, and type what they show."))
    return Reply(page=remark("dice", "The game rolls the dice. 'dice on' hands them to you."))


def _save(session: "Session", folder: str) -> Reply:
    campaign = session.campaign
    if folder:
        campaign.save_elsewhere(Path(folder.strip("\"'")).expanduser())
    return Reply(page=remark("save", campaign.notice or "Saved, as it is after every answer."))


def _command_names(_: "Session") -> list[str]:
    return list(commands())


def _help(session: "Session", topic: str) -> Reply:
    command = commands().get(topic.lower())
    if command:
        return Reply(page=remark("help", f"{command.usage}: {command.about}."))
    if topic:
        return commands()["rules"].run(session, topic)
    page = Page("help", "Help")
    page.text(
        "To choose, type a number, or a word or two of the choice. Looking, asking and mistyping"
        " cost no time, and the campaign is saved after every answer."
    )
    page.heading("Commands")
    for name, command in commands().items():
        short = [form for form, full in SHORT_FORMS.items() if full == name and len(form) == 1]
        page.term(command.usage + "".join(f" ({form})" for form in short[:1]), command.about)
    page.text(
        "When the game asks for words, such as a name, only a command in small letters counts as"
        ' one: Map and "map" are answers. A slash, as in /map, always makes a command.',
        "quiet",
        apart=True,
    )
    return Reply(page=page)


_PLAYING: dict[str, Command] = {
    "look": _view("look", "where you are, and what is happening", "land:look"),
    "examine": _view(
        "examine THING",
        "a choice's number, a hero, a place, an item or a foe",
        "rules:examine",
        "rules:things",
    ),
    "map": _view("map", "the land, and what the Cosmos has left of it", "land:chart"),
    "go": Command("go PLACE", "set out for a place or hex; or just n, ne, e, se…", _go, _places),
    "band": _view("band", "the heroes at a glance", "band:band"),
    "sheet": _view("sheet HERO", "skills, gifts and flaws in full", "band:sheet", "band:names"),
    "inventory": _view("inventory", "coin, supplies, gear and vehicle", "band:inventory"),
    "quests": _view("quests", "leads, deadlines, pieces and standing", "quests:log"),
    "foes": _view("foes", "in a fight: wounds, intents and orders", "fight:fight"),
    "journal": _view(
        "journal [DAY|WORDS]", "the story so far, one day, or a search", "story:journal"
    ),
    "why": _view("why [CHOICE]", "the sums behind the last roll, or a choice's odds", "story:why"),
    "rules": _view(
        "rules [TOPIC]", "any rule, skill, gift, flaw or item", "rules:rules", "rules:names"
    ),
}
_HOUSEKEEPING: dict[str, Command] = {
    "hint": Command("hint", "what a careful player would pick", _hint),
    "auto": Command(
        "auto",
        "take the hint, for this one prompt",
        lambda session, _: session.answer(_bots_answer(session)),
    ),
    "undo": Command("undo", "go back one answer", _undo),
    "dice": Command("dice on|off", "roll your own dice", _dice, lambda _: ("on", "off")),
    "save": Command("save [FOLDER]", "check the save, or move it to another folder", _save),
    "settings": Command(
        "settings",
        "colours, ASCII only, the mouse, plain text",
        lambda *_: Reply(page=remark("settings", "Settings hold for every campaign.")),
    ),
    "help": Command("help", "this list", _help, _command_names),
    "quit": Command("quit", "stop for now", lambda *_: Reply(quit=True)),
}


@cache
def commands() -> dict[str, Command]:
    from game.ui.asides import ASIDES  # not needed until something is typed

    return _PLAYING | {name: _aside(aside) for name, aside in ASIDES.items()} | _HOUSEKEEPING


SHORT_FORMS = {
    "l": "look",
    "x": "examine",
    "m": "map",
    "b": "band",
    "i": "inventory",
    "inv": "inventory",
    "j": "journal",
    "h": "help",
    "?": "help",
    "q": "quit",
    "exit": "quit",
    **{spelling: f"go {short}" for spelling, short in _BEARINGS.items()},
}
