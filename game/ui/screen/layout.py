"""Where everything goes, at any size."""

from collections.abc import Sequence
from typing import NamedTuple

from prompt_toolkit.layout.screen import WritePosition

from game.model.text import printable
from game.ui.pages import capital, counted
from game.ui.screen import panels
from game.ui.screen.canvas import Frame
from game.ui.screen.desk import Desk
from game.ui.screen.lines import Line, columns, fit, joined, spread, width_of, wrapped
from game.ui.session import Session

_FOLDS_BELOW = 70
"""Any narrower, and the side panel is folded away."""
_LEAST_PANEL = 26
_WIDEST_PROSE = 92
_WIDEST_DOCK = 110
_WIDEST_MENU = 66
_ENOUGH_STORY = 10
_NEED_THE_MAP = ("plan", "route")
_LEAST_LIST = {"fight": 5, "plan": 7}
"""These lists are familiar and have their best first, so they shrink to spare a page's turn."""
_HIDDEN_MARK = 9
_OWN_FOOTER_FROM = 30
"""With fewer rows, the keys share the line that is typed on."""
_PAGES = (("F1", "help"), ("F2", "map"), ("F3", "band"), ("F4", "quests"), ("F5", "journal"))
FUNCTION_KEYS = (*_PAGES, ("F6", "inventory"))


def draw(desk: Desk, width: int, height: int, typed: str = "", offers: Sequence[str] = ()) -> Frame:
    """`offers` are the completions of what is being typed."""
    frame = Frame(width, height, desk.preferences.ascii_only)
    session, left, wide = desk.session, 1, min(width - 2, _WIDEST_DOCK)
    if session is None:
        wide = min(wide, _WIDEST_MENU)
        left, height = (width - wide) // 2, min(height, (height + 26) // 2)
    notice = session.campaign.notice if session else ""
    alerts = wrapped(notice and f"{notice} ('save FOLDER')", wide, "warning")[: height // 5]
    alerts += wrapped(desk.complaint, wide, "risk name")[: max(height // 3, 1)]
    shared = session is not None and height < _OWN_FOOTER_FROM
    line, room = height - 2 + shared, wide - 2
    if shared and (offers or not typed):
        room = min(max(columns(typed) + 3, (wide - 2) // 7), room)
    bottom = line - len(alerts)
    frame.put(left, bottom, [*alerts, (("cursor", "> "), ("typed", " " * room))])
    frame.input = WritePosition(left + 2, max(line, 0), max(room, 1), 1)
    if session is None:
        _menus(desk, frame, left, wide, bottom)
    elif desk.overlaid:
        _overlay(desk, frame, bottom)
    else:
        _play(desk, session, frame, wide, bottom)
    _footer(desk, frame, left + (room + 2) * shared, height - 1, offers)
    return frame


def _menus(desk: Desk, frame: Frame, left: int, wide: int, bottom: int) -> None:
    from game.ui.screen import art

    question = _question(desk, wide)
    rows, about = _share(desk, wide, bottom - len(question) - 1, bottom - len(question) - 4)
    top = bottom - rows - about - len(question)
    top -= max(min(top - 13, 10 - rows - about - len(question)), 0)  # so that the art keeps still
    art.draw(frame, top)
    frame.put(left, top, question)
    hidden = desk.dock.draw(frame, left, top + len(question), wide, rows)
    desk.dock.draw_about(
        frame, left, bottom - about - (top + rows + about + 2 < bottom), wide, about
    )
    _mark_hidden(frame, hidden, left + wide, top)


def _overlay(desk: Desk, frame: Frame, bottom: int) -> None:
    assert desk.session
    if desk.chart:
        frame.put(0, 0, [panels.bar(desk.session.game, frame.width)])
        desk.chart.draw(frame, 1, bottom - 1, desk.preferences.theme)
        return
    assert desk.page
    wide = min(frame.width - 2, _WIDEST_PROSE)
    left, title = (frame.width - wide) // 2, (("name", printable(desk.page.title)),)
    _read(desk, frame, left, 1, wide, max(bottom - 2, 1))
    above = (("", "▲ more "),) if desk.reader.more_above else ()
    frame.put(0, 0, [panels.on_bar(spread((("", " " * left), *title), above, frame.width))])
    _rule(frame, bottom - 1)
    if desk.reader.more_below:
        _mark_more(desk, frame, left + wide, bottom - 1)


def _play(desk: Desk, session: Session, frame: Frame, wide: int, bottom: int) -> None:
    game, width, dock = session.game, frame.width, desk.dock
    fight = game.state.fight
    frame.put(0, 0, [panels.bar(game, width)])
    strip = panels.sides(game, fight, wide) if fight and bottom >= 16 else []
    if len(strip) > bottom // 3:
        strip[bottom // 3 - 1 :] = [(("key", "… 'foes' shows everyone"),)]
    question = _question(desk, wide - _HIDDEN_MARK)
    fixed = 1 + max(len(question), 1) + (len(strip) + 1) * bool(strip)
    room = _arrange(desk, session, width, wide, bottom - fixed, bool(strip))

    unread = desk.reader.lines_left(room.prose, room.story + 1)
    dock.folded = unread > room.story and not dock.touched
    body = bottom - room.top - 1 if dock.folded else room.story
    y = room.top + max(body, 1)
    _read(desk, frame, 1, room.top, room.prose, y - room.top)
    _rule(frame, y)
    if room.top > 1:
        frame.put(1, 1, [panels.summary(game, width - 2)])
    if room.has_panel:
        frame.put(room.prose + 2, 1, [(("faint", "│"),)] * body + [(("faint", "┴"),)])
        box = room.prose + 4, 1, width - room.prose - 4, body
        panels.side(session, frame, box, desk.preferences.theme)
    if dock.folded:
        frame.put(2, y, [_whose_turn(desk, room.prose // 2)])
        _mark_more(desk, frame, room.prose + 1, y)
        return
    if fight and strip:
        distance = (("quiet", f" {capital(panels.range_of(game, fight))} "),)
        frame.put(1, y, [fit(distance, wide), *strip])
        frame.mark(0, y + 1, width, len(strip), "command", "foes")
        _rule(frame, y := y + len(strip) + 1)
    frame.put(1, y, [(("name", " "), *line, ("name", " ")) for line in question])
    below = y + max(len(question), 1)
    hidden = dock.draw(frame, 1, below, wide, room.choices)
    _mark_hidden(frame, hidden, wide + 1, y, desk.reader.more_below)
    dock.draw_about(frame, 1, below + room.choices, wide, room.about)


class _Room(NamedTuple):
    """How the screen is shared while the choices are showing."""

    has_panel: bool
    prose: int
    """The story's width."""
    top: int
    story: int
    choices: int
    about: int


def _arrange(
    desk: Desk, session: Session, width: int, wide: int, rows: int, fighting: bool
) -> _Room:
    """With the side panel, unless its room would spare the turn of a page, or hidden choices."""
    story, known = desk.story, bool(session.game.state.known)
    topic = session.prompt.topic if session.prompt else ""
    assert story

    def sharing(has_panel: bool) -> tuple[tuple[int, bool], _Room]:
        panel = max(_LEAST_PANEL, (width - 28) // 2, width - _WIDEST_PROSE - 4) + 2
        prose = min(width - 2 - panel * has_panel, _WIDEST_PROSE)
        summary = known and not (has_panel or fighting) and rows >= 12
        room = rows - summary
        news = story.lines_left(prose, 3 * room, story.news)
        enough = _ENOUGH_STORY if has_panel else news * known
        least = max(min(room // 2 - 1, enough, _ENOUGH_STORY), 3)
        if news <= room - _LEAST_LIST.get(topic, room):
            least = max(least, news)
        spare = room - max(news, least, _ENOUGH_STORY * has_panel)
        choices, about = _share(desk, wide, room - least, spare)
        if about > 1 and news + choices + about == room + 1:
            about -= 1
        left = max(room - choices - about, 1)
        turns = -(-max(news - left, 0) // max(room - 1, 1))
        scrolls = desk.dock.rows_wanted(wide)[0] > choices
        return (turns, scrolls), _Room(has_panel, prose, 1 + summary, left, choices, about)

    if width < _FOLDS_BELOW or not known or (fighting and width < 120):
        return sharing(False)[1]
    bother, with_panel = sharing(True)
    if any(bother) and topic not in _NEED_THE_MAP:
        less, without = sharing(False)
        if less < bother or (less == bother and bother[1]):
            return without
    return with_panel


def _rule(frame: Frame, y: int) -> None:
    frame.put(0, y, [(("faint", "─" * frame.width),)])


def _read(desk: Desk, frame: Frame, x: int, y: int, width: int, height: int) -> None:
    frame.put(x, y, desk.reader.view(width, height, paged=desk.dock.folded and not desk.page))
    if desk.reader.resume_row:
        frame.put(x - 1, y + desk.reader.resume_row, [(("cursor", "›"),)])


def _share(desk: Desk, width: int, most: int, spare: int) -> tuple[int, int]:
    """Rows for the choices and for a description, which goes past two lines only into `spare`."""
    rows, about = desk.dock.rows_wanted(width)
    about = min(about, max(spare - rows, 2 if most >= 8 else 1 if most >= 5 else 0))
    if rows + about > most and rows <= most:
        about = max(most - rows, min(about, 1))
    if rows > most >= 9:  # a long list scrolls anyway, so its descriptions may as well be whole
        about = min(desk.dock.rows_wanted(width)[1], most // 2)
    return max(min(rows, most - about), min(rows, 1)), about


def _question(desk: Desk, width: int) -> list[Line]:
    prompt = desk.dialogue.prompt
    if prompt is None:
        return _verdict(desk.session, width) if desk.session else []
    words = capital(prompt.text) + (f" (Enter for {prompt.default})" if prompt.default else "")
    chip = _whose_turn(desk, width)
    if width_of(chip) > width // 2:
        return [chip, *wrapped(words, width, "name")]
    lines = wrapped(words, width - width_of(chip), "name") or [()]
    return [(*chip, *lines[0]), *[(("", " " * width_of(chip)), *it) for it in lines[1:]]]


def _whose_turn(desk: Desk, width: int) -> Line:
    turn = desk.dialogue.turn
    return (*fit((("turn", f" {turn} "),), width), ("name", " ")) if turn else ()


def _verdict(session: Session, width: int) -> list[Line]:
    game, state = session.game, session.game.state
    assert state.ending
    ending = game.content.endings.get(state.ending.id)
    word = ("turn", " V I C T O R Y ") if state.ending.won else ("deadly", " D E F E A T ")
    tally = [
        counted(state.day, "day"),
        f"{len(state.pieces)} of {len(state.drawn)} pieces" if state.drawn else "",
        counted(len(state.visited), "place"),
        counted(state.tally.get("fights", 0), "fight"),
        f"{len(state.departed)} dead" if state.departed else "",
        f"seed {state.settings.seed}",
    ]
    title = ("heading", f"  {ending.title if ending else ''}")
    return [fit((word, title), width), fit(joined(("quiet", it) for it in tally if it), width)]


def _mark_more(desk: Desk, frame: Frame, right: int, y: int) -> None:
    mark = f" ▼ {'more' if desk.reader.more_below else 'choices'}: Enter "
    frame.put(right - len(mark), y, [(("turn", mark),)])
    frame.mark(0, y, frame.width, 1, "more")


def _mark_hidden(
    frame: Frame, hidden: tuple[int, int], right: int, y: int, unread: bool = False
) -> None:
    """Choices out of sight or, failing those, story."""
    mark = "".join(f" {arrow}{count}" for arrow, count in zip("▲▼", hidden, strict=True) if count)
    mark = mark or " ▼ PgDn" * unread
    frame.put(right - len(mark), y, [(("key", mark),)])


def _footer(desk: Desk, frame: Frame, x: int, y: int, offers: Sequence[str]) -> None:
    keys: Sequence[tuple[str, str]] = (*FUNCTION_KEYS, ("PgUp", "scroll"))
    if desk.wait:
        frame.put(x, y, [(("name", desk.wait),)])
        return
    if offers:
        keys = [("Tab", offers[0]), *[("·", it) for it in offers[1:12]]]
    elif desk.session is None:
        keys = (("Up Down", "choose"), ("Enter", "pick"), ("Esc", "back"), ("Ctrl-C", "quit"))
    elif desk.chart:
        keys = (("Esc", "close"), ("Enter", "go there"), ("Tab", "next place"), ("Arrows", "look"))
    elif desk.page:
        keys = (("Esc", "close"), ("PgUp PgDn", "scroll"), *_PAGES[1:])
    for key, meaning in keys:
        size = columns(f"{key} {meaning}")
        if x + size >= frame.width:
            return
        frame.put(x, y, [(("key", key), ("quiet", f" {meaning}"))])
        if key == "Esc" or (key, meaning) in FUNCTION_KEYS:
            frame.mark(x, y, size, 1, "back" if key == "Esc" else "command", meaning)
        x += size + (1 if offers else 2)
