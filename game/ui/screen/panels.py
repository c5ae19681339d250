"""What is always in view: the day's bar, the side panel, and both sides of a fight."""

from math import ceil

from game.dice.odds import percent
from game.engines.protocol import Fighter
from game.model.band import Hero
from game.model.fight import Fight, Foe
from game.model.ladders import DAY_PHASES, RANGES, Standing
from game.procedures import quests, seats
from game.procedures.fights import foes, orders
from game.procedures.fights.clash import planned_attack
from game.procedures.game import Game
from game.ui.pages import Span, capital
from game.ui.screen.canvas import Frame
from game.ui.screen.hexes import Hexes
from game.ui.screen.lines import Line, clip, columns, fit, joined, pad, restyled, spread, width_of
from game.ui.session import Session
from game.ui.views.band import state_of
from game.ui.views.quests import pressures

_HEARTS = 5
_DOOM_BAR = 6
_LEAST_MAP = 5
_LONGEST_HERITAGE = 8
_PRESSING_DAYS = 5
_HEART_STYLES = ("gain", "even", "loss", "loss")


def bar(game: Game, width: int) -> Line:
    """The day and its phase, and how the race against the Cosmos stands."""
    state = game.state
    if state.phase == "creation":
        seed = (("", f" seed {state.settings.seed} "),)
        return on_bar(spread((("name", " Gathering the band "),), seed, width))
    day: Line = (("name", f" Day {state.day}"), ("", " · "))
    now = ("now", f"[{capital(state.phase)}]")
    phases = joined(
        [now if it == state.phase else ("", capital(it)) for it in DAY_PHASES], ("", " ")
    )
    eaten, left = round(_DOOM_BAR * state.doom / game.last_day), game.days_left
    doom = f"Cosmos {'█' * eaten}{'░' * (_DOOM_BAR - eaten)} {left}d"
    pieces = f"  Pieces {len(state.pieces)}/{len(state.drawn)} " if state.drawn else " "
    for middle, right in (
        (phases, f"{doom[:-1]} days left{pieces}"),
        (phases, doom + pieces),
        ((now,), doom + pieces),
        ((now,), f"{left}d left{pieces.replace('Pieces ', '')}"),
    ):
        if width_of((*day, *middle)) + len(right) < width:
            break
    return on_bar(spread((*day, *middle), (("", right),), width))


def on_bar(line: Line) -> Line:
    return tuple((f"bar {style}", words) for style, words in line)


def side(session: Session, frame: Frame, box: tuple[int, int, int, int], theme: str) -> None:
    """The land around, the heroes, the purse and the leads; what is last gives way first."""
    x, y, width, height = box
    game, state = session.game, session.game.state
    land = Hexes(game, theme, frame.ascii_only)
    room = min(width, 44)
    band = [_hero(session, hero, room) for hero in state.heroes] + [_purse(game, room)]
    spare = height - len(band) - 1
    extras = (
        [] if state.ending else [*_leads(game, room), *_ailing(game, room), *_vehicle(game, room)]
    )
    tall = land.size(2)[1] if width >= land.size(2)[0] else land.size(1)[1]
    extras = extras[: max(spare - _LEAST_MAP - 2, int(spare > _LEAST_MAP), 0)]
    rows = min(spare - len(extras), tall)
    if rows >= 3:
        path = state.journey.path if state.journey else ()
        land.draw(frame, (x, y, width, rows), route=path)
        y, height = y + rows, height - rows
    weather = game.content.weather.get(state.weather)
    place = [("name", game.site.name if game.site else game.terrain.name)]
    place += [("quiet", weather.name.lower())] if weather else []
    where = joined(place) if width_of(joined(place)) <= room else fit(place[:1], room)
    gap: list[Line] = [()] if height > len(band) + len(extras) + 2 else []
    frame.put(x, y, [where, *gap, *band, *gap, *extras][-height:])
    frame.mark(x, y, width, height, "command", "band")


def summary(game: Game, width: int) -> Line:
    """The side panel in one line, for a narrow screen."""
    state = game.state
    purse = (("quiet", f" Supplies {state.supplies} Coin {state.coin}"),)
    each = max((width - width_of(purse)) // max(len(state.heroes), 1) - 4, 1)
    heroes = [
        span
        for hero in state.heroes
        for span in (("", hero.name[:each]), *_hearts(game, hero, 3), ("", " "))
    ]
    return spread(tuple(heroes), purse, width)


def sides(game: Game, fight: Fight, width: int) -> list[Line]:
    """The foes with their intents and the heroes with their orders, abreast if there is room."""
    abreast = width >= 70
    room = width // 2 - 1 if abreast else width
    enemies, heroes = foes.fighting(fight), game.state.heroes
    left = [_fighter(game, it, enemies, _intent(game, it), room) for it in enemies]
    if fight.enemy:
        damage = ", ".join(fight.enemy.damage) or "undamaged"
        name = game.content.vehicles[fight.enemy.kind].name
        left.append(fit((("loss", f"Their {name}: "), ("quiet", damage)), room))
    right = [_fighter(game, it, heroes, _order(game, fight, it), room) for it in heroes]
    if not abreast:
        return left + right
    rows = max(len(left), len(right))
    left, right = (it + [()] * (rows - len(it)) for it in (left, right))
    return [
        (*spread(foe, (), room), ("faint", "│ "), *hero)
        for foe, hero in zip(left, right, strict=True)
    ]


def range_of(game: Game, fight: Fight) -> str:
    bands: dict[str, list[str]] = {}
    for hero in game.able():
        bands.setdefault(RANGES[fight.ranges.get(hero.id, 0)], []).append(hero.name)
    if len(bands) == 1:
        return f"{next(iter(bands))} range"
    return "; ".join(f"{', '.join(names)} {band}" for band, names in bands.items())


def _fighter(
    game: Game, one: Fighter, side: list[Foe] | list[Hero], doing: Span, width: int
) -> Line:
    names = {it.id: capital(it.name.removeprefix("the ")) for it in side}
    room = min(max(map(columns, names.values())), max(width * 2 // 5, 4))
    name, number = names[one.id], names[one.id].rpartition(" ")[2]
    if columns(name) > room and number.isdigit():  # the number is what tells two of a kind apart
        name = clip(name, room - len(number)) + number
    style = "loss name" if isinstance(one, Foe) else "name"
    line = ((style, pad(name, room) + " "), *_hearts(game, one), ("", " "), doing)
    return fit(line, width)


def _intent(game: Game, foe: Foe) -> Span:
    intent = str(foes.intent_of(game, foe)).removeprefix("is ")
    return ("warning", f"! {intent}") if foe.intent == "trick" else ("quiet", intent)


def _order(game: Game, fight: Fight, hero: Hero) -> Span:
    if game.engine.standing(hero) == Standing.OUT:
        return "warning", "out"
    if hero.id not in fight.orders:
        return "", ""
    doing = str(orders.describe(game, fight, hero)).removeprefix(f"{hero.name} ")
    if attack := planned_attack(game, fight, hero, fight.orders[hero.id]):
        odds = game.engine.attack_test(attack).odds
        doing = f"{percent(odds.hit)} → {attack.foe.name.removeprefix('the ')}"
    return "quiet", doing


def _hearts(game: Game, fighter: Fighter, count: int = _HEARTS) -> Line:
    vigour = max(game.engine.vigour(fighter), 0)
    full = count if vigour >= 1 else min(ceil(vigour * count), count - 1)
    return (_HEART_STYLES[game.engine.standing(fighter)], "♥" * full), (
        "faint",
        "♡" * (count - full),
    )


def _hero(session: Session, hero: Hero, width: int) -> Line:
    game, state = session.game, session.game.state
    spirit = ("quiet", f" {game.engine.numbers.spirit.name[0]}{hero.grit}")
    wounds = game.engine.rows(hero)[0][1]
    numbers = (("quiet", f" {wounds:>5}"),) if len(wounds) <= 5 else ()
    room = width - width_of((*numbers, spirit)) - _HEARTS - 1
    longest = max(columns(it.name) for it in state.heroes)
    name: Line = (("name", pad(hero.name, min(room, longest))),)
    about = game.content.heritages[hero.heritage].name
    if session.turn:
        about = state.seats[hero.seat].name
        if seats.deciding(game, hero.seat) == session.campaign.machine.seat:
            name = restyled(name, "turn")
    if room - longest > (3 if session.turn else _LONGEST_HERITAGE):
        name += (("quiet", " " + clip(about, room - longest - 1)),)
    return spread(name, (("", " "), *_hearts(game, hero), *numbers, spirit), width)


def _purse(game: Game, width: int) -> Line:
    state = game.state
    food = "warning" if state.supplies <= 2 else ""
    line = [("quiet", "Supplies "), (food, str(state.supplies)), ("quiet", "  Coin ")]
    line.append(("", str(state.coin)))
    return fit(line, width)


def _vehicle(game: Game, width: int) -> list[Line]:
    owned = game.state.vehicle
    if owned is None:
        return []
    name = (("quiet", capital(game.content.vehicles[owned.kind].name)),)
    return [spread(name, (("loss", " damaged" if owned.damage else ""),), width)]


def _ailing(game: Game, width: int) -> list[Line]:
    return [
        fit((("risk", f"{hero.name}: {', '.join(state_of(game, hero))}"),), width)
        for hero in game.state.heroes
        if hero.conditions
    ]


def _leads(game: Game, width: int) -> list[Line]:
    """Each quest with its distance in hexes or, in front of those, the days that it has left."""
    state, urgent, others = game.state, [], []
    for quest, stage in quests.active(game):
        title, goal = (("quest", f"! {quest.title}"),), state.sites[stage.site]
        if (clocks := pressures(game, quest, stage)) and clocks[0][0] <= _PRESSING_DAYS:
            urgent.append(spread(title, (("warning", f" {clocks[0][0]}d left"),), width))
        else:
            far = game.atlas.distance(state.hex, goal)
            way = "".join(it[0] for it in game.atlas.bearing(state.hex, goal).upper().split("-"))
            others.append(spread(title, (("quiet", f" {far} {way}" if far else " here"),), width))
    return urgent + others
