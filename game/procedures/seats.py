"""The players round the table: who leads, and who comes and goes."""

from game.model.band import Seat
from game.model.prompts import Flow, Option, Prompt
from game.model.state import MOST_HEROES
from game.model.steps import MakeHero
from game.procedures import quests
from game.procedures.game import Game

_DEEDS_IN_A_RECAP = 6


def present(game: Game) -> list[int]:
    return [index for index, seat in enumerate(game.state.seats) if seat.away_since is None]


def pass_lead(game: Game) -> None:
    """To whoever else has had the least say, and so round the table when all is even."""
    state = game.state
    if len(state.seats) > 1:
        here = present(game)
        in_turn = [s for s in here if s > state.lead] + [s for s in here if s < state.lead]
        state.lead = min(in_turn, key=lambda s: state.seats[s].decisions, default=here[0])


def deciding(game: Game, seat: int | None) -> int:
    """The lead decides for the band, and for the heroes of anyone who is away."""
    if seat is None or game.state.seats[seat].away_since is not None:
        return game.state.lead
    return seat


def emptiest(game: Game) -> int:
    heroes = game.state.heroes
    return min(present(game), key=lambda seat: sum(hero.seat == seat for hero in heroes))


def options(game: Game) -> list[Option]:
    seats, found = game.state.seats, []
    if len(seats) < MOST_HEROES:
        found.append(Option("join", game.say("seat-join"), "seat"))
    for index, seat in enumerate(seats):
        if seat.away_since is not None:
            label = game.say("seat-return", player=seat.name)
            found.append(Option(f"return-{index + 1}", label, "seat", value=index))
        elif len(present(game)) > 1:
            label = game.say("seat-leave", player=seat.name)
            found.append(Option(f"leave-{index + 1}", label, "seat", value=index))
    return found


def change(game: Game, picked: Option) -> Flow[None]:
    state = game.state
    if picked.value is None:
        yield from _join(game)
        return
    seat = state.seats[picked.value]
    if seat.away_since is None:
        seat.away_since = state.day
        game.tell("seat-left", player=seat.name)
        if state.lead == picked.value:
            pass_lead(game)
    else:
        _recap(game, seat, seat.away_since)


def _join(game: Game) -> Flow[None]:
    state = game.state
    default = str(game.say("seat-name", number=len(state.seats) + 1))
    name: str = yield Prompt("seats", game.say("seat-ask"), kind="text", default=default)
    index = len(state.seats)
    state.seats.append(seat := Seat(name))
    _recap(game, seat, 0)
    held = [hero.seat for hero in state.heroes]
    spare = [hero for hero in state.heroes if held.count(hero.seat) > 1]
    offered = [
        Option(f"take-{hero.id}", game.say("seat-take", hero=hero.name), value=hero)
        for hero in spare
    ]
    if len(state.heroes) < MOST_HEROES:
        offered.append(Option("new", game.say("seat-new-hero")))
    picked: Option = yield Prompt("seats", game.say("seat-whom"), offered, index)
    if picked.value:
        picked.value.seat = index
    else:
        game.then(MakeHero(index, guided=True))


def _recap(game: Game, seat: Seat, since: int) -> None:
    state = game.state
    seat.away_since = None
    # Otherwise the lead would stay with a latecomer until they had caught up.
    seat.decisions = max(other.decisions for other in state.seats)
    game.head(game.say("recap", player=seat.name))
    game.tell(
        "recap-state",
        day=state.day,
        left=game.days_left,
        pieces=len(state.pieces),
        drawn=len(state.drawn),
    )
    for deed in [deed for deed in state.deeds if deed.day >= since][-_DEEDS_IN_A_RECAP:]:
        game.tell("deed", day=deed.day, deed=deed.text)
    for quest, stage in quests.active(game):
        lead = game.fill(stage.lead, quests.owner(game, quest))
        game.tell("recap-quest", "quest", title=quest.title, lead=lead)
