"""Where everything goes, at any size."""

from collections.abc import Sequence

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
_CHOICES_WHILE_READING = 2
"""With pages still to read, the choices stand aside until they are wanted."""
_PAGES = (("F1", "help"), ("F2", "map"), ("F3", "band"), ("F4", "quests"), ("F5", "journal"))
FUNCTION_KEYS = (*_PAGES, ("F6", "inventory"))


def draw(desk: Desk, width: int, height: int, offers: Sequence[str] = ()) -> Frame:
    """`offers` are the completions of what is being typed."""
    frame = Frame(width, height, desk.preferences.ascii_only)
    session, left, wide = desk.session, 1, min(width - 2, _WIDEST_DOCK)
    if session is None:
        wide = min(wide, _WIDEST_MENU)
        left, height = (width - wide) // 2, min(height, (height + 26) // 2)
    notice = session.campaign.notice if session else ""
    alerts = wrapped(notice and f"{notice} ('save FOLDER')", wide, "warning")[: height // 5]
    alerts += wrapped(desk.complaint, wide, "risk name")[: max(height // 3, 1)]
    bottom = height - 2 - len(alerts)
    frame.put(left, bottom, [*alerts, (("cursor", ">"),)])
    frame.input = WritePosition(left + 2, max(height - 2, 0), max(wide - 2, 1), 1)
    if session is None:
        _menus(desk, frame, left, wide, bottom)
    elif desk.overlaid:
        _overlay(desk, frame, bottom)
    else:
        _play(desk, session, frame, wide, bottom)
    _footer(desk, frame, left, height - 1, offers)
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
    frame.put(0, bottom - 1, [(("faint", "─" * frame.width),)])
    _mark_more(desk, frame, left + wide, bottom - 1)


def _play(desk: Desk, session: Session, frame: Frame, wide: int, bottom: int) -> None:
    game, width = session.game, frame.width
    fight, top = game.state.fight, 1
    frame.put(0, 0, [panels.bar(game, width)])
    strip = panels.sides(game, fight, wide) if fight and bottom >= 16 else []
    if len(strip) > bottom // 3:
        strip[bottom // 3 - 1 :] = [(("key", "… 'foes' shows everyone"),)]
    has_panel = width >= _FOLDS_BELOW and bool(game.state.known) and not (strip and width < 120)
    if not (has_panel or strip) and bottom >= 14 and game.state.known:
        frame.put(1, 1, [panels.summary(game, width - 2)])
        top = 2
    panel = max(_LEAST_PANEL, (width - 28) // 2, width - _WIDEST_PROSE - 4) * has_panel
    prose = min(width - 2 - (panel + 2) * has_panel, _WIDEST_PROSE)

    question = _question(desk, wide)
    room = bottom - top - 1 - len(question) - (len(strip) + 1) * bool(strip)
    least = min(max(room // 2 - 1, 3), _ENOUGH_STORY if game.state.known else 3)
    unread = desk.story.lines_from_mark(prose, 2 * room)
    rows, about = _share(
        desk, wide, room - least, room - max(unread, least, _ENOUGH_STORY * has_panel)
    )
    if (
        unread > max(2 * (room - rows - about), room)
        and room >= _ENOUGH_STORY
        and not desk.dock.touched
    ):
        rows, about = min(rows, _CHOICES_WHILE_READING), 0
    body = max(room - rows - about, 1)
    _read(desk, frame, 1, top, prose, body)
    y = top + body
    frame.put(0, y, [(("faint", "─" * width),)])
    if has_panel:
        frame.put(prose + 2, top, [(("faint", "│"),)] * body + [(("faint", "┴"),)])
        panels.side(
            session, frame, (prose + 4, top, width - prose - 4, body), desk.preferences.theme
        )
    _mark_more(desk, frame, prose + 1, y)
    if fight and strip:
        frame.put(
            1, y, [fit((("quiet", f" {capital(panels.range_of(game, fight))} "),), prose - 18)]
        )
        frame.put(1, y + 1, strip)
        frame.mark(0, y + 1, width, len(strip), "command", "foes")
        y += len(strip) + 1
        frame.put(0, y, [(("faint", "─" * width),)])
    frame.put(1, y + 1, question)
    y += 1 + len(question)
    _mark_hidden(frame, desk.dock.draw(frame, 1, y, wide, rows, desk.reading), wide + 1, y - 1)
    if not desk.reading:
        desk.dock.draw_about(frame, 1, y + rows, wide, about)


def _read(desk: Desk, frame: Frame, x: int, y: int, width: int, height: int) -> None:
    frame.put(x, y, desk.reader.view(width, height))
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
    prompt, turn = desk.dialogue.prompt, desk.dialogue.turn
    if prompt is None:
        return _verdict(desk.session, width) if desk.session else []
    words = capital(prompt.text) + (f" (Enter for {prompt.default})" if prompt.default else "")
    chip: Line = (*fit((("turn", f" {turn} "),), width), ("", " ")) if turn else ()
    if width_of(chip) > width // 2:
        return [chip, *wrapped(words, width, "name")]
    lines = wrapped(words, width - width_of(chip), "name") or [()]
    return [(*chip, *lines[0]), *[(("", " " * width_of(chip)), *it) for it in lines[1:]]]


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
    if desk.reader.more_below:
        mark = f" ▼ more: {'Enter' if desk.reading else 'Space'} "
        frame.put(right - len(mark), y, [(("turn", mark),)])
        frame.mark(right - len(mark), y, len(mark), 1, "more")


def _mark_hidden(frame: Frame, hidden: tuple[int, int], right: int, y: int) -> None:
    mark = "".join(f" {arrow}{count}" for arrow, count in zip("▲▼", hidden, strict=True) if count)
    frame.put(right - len(mark), y, [(("key", mark),)])


def _footer(desk: Desk, frame: Frame, x: int, y: int, offers: Sequence[str]) -> None:
    keys: Sequence[tuple[str, str]] = (*FUNCTION_KEYS, ("PgUp", "scroll"))
    if offers:
        keys = [("Tab", offers[0]), *[("·", it) for it in offers[1:12]]]
    elif desk.session is None:
        keys = (("Up Down", "choose"), ("Enter", "pick"), ("Esc", "back"), ("Ctrl-C", "quit"))
    elif desk.chart:
        keys = (("Esc", "close"), ("Enter", "go there"), ("Tab", "next place"), ("Arrows", "look"))
    elif desk.page:
        keys = (("Esc", "close"), ("PgUp PgDn", "scroll"), *_PAGES[1:])
    for place, (key, meaning) in enumerate(keys):
        size = columns(f"{key} {meaning}")
        if x + size > frame.width and place:
            return
        frame.put(x, y, [(("key", key), ("quiet", f" {meaning}"))])
        if key == "Esc" or (key, meaning) in FUNCTION_KEYS:
            frame.mark(x, y, size, 1, "back" if key == "Esc" else "command", meaning)
        x += size + (1 if offers else 2)
