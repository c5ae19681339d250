"""The state machine: it runs the agenda until a player is needed, and takes their answer.

A running step is a generator, which cannot be saved. A checkpoint is therefore the state as it
was before that step began, plus the answers given since; resuming replays only those.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from game.dice.typed import DiceError, check_faces, read_faces
from game.engines.protocol import Engine
from game.engines.registry import make_engine
from game.model import steps
from game.model.errors import UserError
from game.model.events import Chose, Event, Report
from game.model.prompts import Flow, Option, Prompt
from game.model.state import Settings, State
from game.model.text import printable
from game.packs.content import Content
from game.procedures import (
    advances,
    camp,
    creation,
    day,
    delves,
    market,
    opening,
    plan,
    scenes,
    seats,
    towns,
    travel,
)
from game.procedures.checkpoint import Checkpoint
from game.procedures.fights import rounds, setup
from game.procedures.game import Game
from game.procedures.reconcile import reconcile

_PROCEDURES: dict[type, Callable[[Game, Any], Flow[None] | None]] = {
    steps.MakeBand: creation.make_band,
    steps.MakeHero: creation.make_hero,
    steps.Opening: opening.open_campaign,
    steps.FirstLeads: opening.first_leads,
    steps.Dawn: day.dawn,
    steps.Plan: plan.plan,
    steps.March: travel.march,
    steps.Encounter: travel.encounter,
    steps.Arrive: travel.arrive,
    steps.Camp: camp.camp,
    steps.Fireside: camp.fireside,
    steps.Advance: advances.spend,
    steps.Night: day.night,
    steps.PlayScene: scenes.play,
    steps.BeginFight: setup.begin,
    steps.FightRound: rounds.fight_on,
    steps.Town: towns.visit,
    steps.Market: market.shop,
    steps.DelveDeeper: delves.go_deeper,
}

_OWN_DICE = {"\0own dice on": True, "\0own dice off": False}
"""These stand among a checkpoint's answers, since they change what is asked. None can be typed."""
_TOLD_IN_A_CHRONICLE = ("scene", "delve", "foresee")
_MOST_STEPS_UNASKED = 20_000


class Machine:
    def __init__(self, content: Content, engine: Engine[Any], state: State, saving: bool) -> None:
        """Use `start` or `resume`. A machine that is not `saving` cannot give checkpoints."""
        self.game = Game(content, engine, state)
        self.state = state
        self.prompt: Prompt | None = None
        """None once the campaign has ended."""
        self._saving = saving
        self._flow: Flow[None] | None = None
        self._before_step = b""
        self._answers: list[str] = []
        self._run(None)

    @classmethod
    def start(cls, content: Content, settings: Settings, saving: bool = True) -> "Machine":
        engine = make_engine(content, settings.engine, settings.options)
        return cls(content, engine, opening.new_state(content, settings), saving)

    @classmethod
    def resume(cls, content: Content, checkpoint: Checkpoint) -> "Machine":
        """Back at the checkpoint's prompt. The only events to take are word of what has changed.

        If content or rules have changed so that the answers lead elsewhere, the step begins again,
        and its events follow. A UserError means that the save cannot be fitted to this content.
        """
        machine, mended = cls._before(content, checkpoint)
        with suppress(UserError):
            for answer in checkpoint.answers:
                machine._replay(answer)
            if machine._fingerprint() == checkpoint.fingerprint:
                machine.game.events = mended
                return machine
        machine, mended = cls._before(content, checkpoint)
        restarted = Report(machine.game.say("step-restarted"), "warning", "step-restarted")
        machine.game.events[:0] = [*mended, restarted]
        for mark in [answer for answer in checkpoint.answers if answer in _OWN_DICE][-1:]:
            machine._replay(mark)
        return machine

    @classmethod
    def _before(cls, content: Content, checkpoint: Checkpoint) -> tuple["Machine", list[Event]]:
        state = msgspec.msgpack.decode(checkpoint.state, type=State)
        engine = make_engine(content, state.settings.engine, state.settings.options)
        for hero in state.heroes:
            hero.sheet = engine.restore(hero.sheet, of_foe=False)
        for foe in state.fight.foes if state.fight else ():
            foe.sheet = engine.restore(foe.sheet, of_foe=True)
        mending = Game(content, engine, state)
        reconcile(mending)
        return cls(content, engine, state, saving=True), mending.events

    def checkpoint(self) -> Checkpoint:
        assert self._saving
        return Checkpoint(self._before_step, tuple(self._answers), self._fingerprint())

    def take_events(self) -> list[Event]:
        """What has happened since this was last called."""
        events, self.game.events = self.game.events, []
        return events

    @property
    def seat(self) -> int:
        """Who answers the current prompt."""
        return seats.deciding(self.game, self.prompt.seat if self.prompt else None)

    def answer(self, answer: str) -> None:
        """Take an option's id, some text, or faces. A UserError means that nothing has changed."""
        prompt = self.prompt
        if prompt is None:
            raise UserError("This campaign has ended.")
        if prompt.kind == "choice":
            option = prompt.find(answer)
            if option is None:
                raise UserError(f"'{answer[:40]}' is not one of the choices.")
            if option.closed:
                raise UserError(f"{option.label} is closed: {option.closed}.")
            self.pick(option)
            return
        reply = _read_dice(prompt, answer) if prompt.kind == "dice" else _read_text(prompt, answer)
        self._answers.append(printable(answer))
        self._run(reply)

    def pick(self, option: Option) -> None:
        """Answer with one of the current prompt's open options."""
        assert self.prompt
        seats_taken = self.state.seats
        seat = seats_taken[self.seat]
        seat.decisions += 1
        self._answers.append(option.id)
        self.game.stream.fork(option.id)
        in_story = self.prompt.topic in _TOLD_IN_A_CHRONICLE and not option.minor
        self.game.events.append(Chose(option.label, seat.name if seats_taken[1:] else "", in_story))
        self._run(option)

    def set_own_dice(self, own: bool) -> None:
        self.game.own_dice = self.state.settings.own_dice = own
        self._answers += [mark for mark, on in _OWN_DICE.items() if on == own]

    def _replay(self, answer: str) -> None:
        if answer in _OWN_DICE:
            self.set_own_dice(_OWN_DICE[answer])
        else:
            self.answer(answer)

    def _run(self, reply: object) -> None:
        game, state, flow = self.game, self.state, self._flow
        for _ in range(_MOST_STEPS_UNASKED):
            if flow is None:
                if self._saving:
                    state.luck = game.stream.position
                    self._before_step, self._answers = msgspec.msgpack.encode(state), []
                if state.ending:
                    self.prompt = self._flow = None
                    return
                step = state.agenda.pop()
                flow, reply = _PROCEDURES[type(step)](game, step), None
                if flow is None:
                    continue
            try:
                prompt = flow.send(reply)
            except StopIteration:
                flow = None
                continue
            reply = _only_option(prompt)
            if reply is None:
                self.prompt, self._flow = prompt, flow
                return
            if prompt.topic == "scene":
                game.events.append(Chose(reply.label, "", in_story=True))
        raise RuntimeError(
            f"the scene {state.scene!r} goes round and round without asking anything"
        )

    def _fingerprint(self) -> str:
        prompt = self.prompt
        asking = f"{prompt.topic} {prompt.kind} {self.state.scene}" if prompt else "ended"
        return f"{asking} {self.game.stream.position:x}"


def _only_option(prompt: Prompt) -> Option | None:
    """The answer to a prompt that is no decision, which is therefore never asked."""
    if prompt.kind != "choice":
        return None
    real = way_back = None
    for option in prompt.options:
        if option.verb == "back":
            way_back = option
        elif not (option.closed or option.minor):
            if real:
                return None
            real = option
    if way_back and real:
        return None
    return real or way_back


def _read_dice(prompt: Prompt, typed: str) -> list[int] | None:
    assert prompt.pool
    try:
        return check_faces(prompt.pool, read_faces(typed)) if typed.strip() else None
    except DiceError as error:
        raise UserError(str(error)) from error


def _read_text(prompt: Prompt, typed: str) -> str:
    words = " ".join(printable(typed).split())
    if len(words) > prompt.limit:
        raise UserError(f"That is {len(words)} characters; keep it to {prompt.limit}.")
    return words or prompt.default
