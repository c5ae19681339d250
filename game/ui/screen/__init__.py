"""The full screen."""

import asyncio
from collections.abc import Callable
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.filters import Condition
from prompt_toolkit.layout import BufferControl, Layout, Window
from prompt_toolkit.output import create_output
from prompt_toolkit.styles import DynamicStyle

from game.model.text import printable
from game.storage.folders import saves_folder
from game.ui.dialogue import Dialogue
from game.ui.preferences import Preferences
from game.ui.screen.canvas import Canvas
from game.ui.screen.controls import Controls
from game.ui.screen.desk import Desk
from game.ui.screen.theme import depth_of, style_of

_ESCAPE_SECONDS = 0.05


def run_screen(
    first: Dialogue,
    preferences: Preferences,
    title: Callable[[], Dialogue],
    painted: Callable[[], None],
) -> bool:
    """Play until the player quits. Returns False, having done nothing, if there is no console."""
    try:
        output = create_output()
    except Exception:  # the error for a missing Windows console can only be imported on Windows
        return False
    desk = Desk(first, preferences, title)
    controls = Controls(desk)
    line = Window(BufferControl(controls.line, include_default_input_processors=False))

    def rest(_: object) -> None:
        painted()
        if desk.session:
            desk.session.campaign.rest()

    app: Application[None] = Application(
        Layout(Canvas(controls.draw, line, controls.mouse), focused_element=line),
        style=DynamicStyle(lambda: style_of(preferences.theme)),
        include_default_pygments_style=False,
        key_bindings=controls.bindings(),
        full_screen=True,
        color_depth=lambda: depth_of(preferences.theme),
        mouse_support=Condition(lambda: preferences.mouse),
        enable_page_navigation_bindings=False,
        max_render_postpone_time=None,
        after_render=rest,
        output=output,
    )
    app.ttimeoutlen = app.timeoutlen = _ESCAPE_SECONDS
    desk.paint = lambda: app.renderer.render(app, app.layout)

    def stop(_: object, context: dict[str, Any]) -> None:
        """Put the terminal back before a fault is reported, rather than print over the screen."""
        if app.is_running and not app.is_done and "exception" in context:
            app.exit(exception=context["exception"])

    try:
        app.run(
            pre_run=lambda: asyncio.get_running_loop().set_exception_handler(stop),
            set_exception_handler=False,
        )
    except EOFError:  # the terminal has gone
        return True
    finally:
        if desk.session:
            desk.session.campaign.close()
    if desk.session:
        campaign = desk.session.campaign
        folder = campaign.path.parent
        where = "" if folder == saves_folder(None) else f" --saves {printable(str(folder))}"
        parting = f"{campaign.name} is saved. 'ephaphus play{where}' goes on with it."
        if campaign.machine.state.ending:
            parting = f"{campaign.name} is over. 'ephaphus journal{where}' prints its story."
        output.write(f"{campaign.notice or parting}\r\n")
        output.flush()
    return True
