"""The front end for other programs: a line in, and one JSON object out."""

import json
from collections.abc import Iterable
from typing import Any, TextIO

from game.model.text import printable
from game.ui.dialogue import Reply
from game.ui.facts import Choice, in_a_line
from game.ui.pages import capital
from game.ui.session import Session


def play(session: Session, lines: Iterable[str], out: TextIO) -> None:
    def write(reply: Reply) -> None:
        print(json.dumps(message(session, reply)), file=out, flush=True)
        session.campaign.rest()

    write(Reply(session.campaign.take_unseen()))
    for line in lines:
        write(reply := session.enter(line))
        if reply.quit:
            return


def message(session: Session, reply: Reply) -> dict[str, Any]:
    state = session.game.state
    events = [{"kind": entry.kind, "text": entry.text} for entry in reply.entries if entry.text]
    if reply.page:
        events.append({"kind": reply.page.kind, "text": str(reply.page)})
    if reply.error:
        events.append({"kind": "error", "text": reply.error})
    status = {
        "day": state.day,
        "phase": state.phase,
        "scene": None if state.fight else state.scene,
        "ending": state.ending and {"id": state.ending.id, "won": state.ending.won},
        "seed": state.settings.seed,
    }
    if session.campaign.notice:
        status["notice"] = session.campaign.notice
    return {"events": events, "prompt": _prompt(session), "status": status}


def _prompt(session: Session) -> dict[str, Any] | None:
    prompt = session.prompt
    if prompt is None:
        return None
    asked = {
        "kind": prompt.kind,
        "topic": prompt.topic,
        "seat": session.seat,
        "text": capital(printable(str(prompt.text))),
        "options": [_option(choice) for choice in session.choices() if choice.number],
    }
    if prompt.pool:
        return asked | {"dice": {"count": prompt.pool.count, "sides": prompt.pool.sides}}
    return asked | {"default": prompt.default} if prompt.kind == "text" else asked


def _option(choice: Choice) -> dict[str, Any]:
    option: dict[str, Any] = {"id": choice.option.id, "label": choice.label}
    if choice.odds:
        option["odds"] = float(choice.odds.success)
        if choice.odds.partial:
            option["partial"] = float(choice.odds.partial)
    told = {"facts": in_a_line(choice.facts), "about": choice.about}
    return option | {key: words for key, words in told.items() if words}
