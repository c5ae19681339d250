"""What the screen holds and what it does when told: everything but keys and pixels."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.model.prompts import Option, Prompt
from game.ui import matching
from game.ui.dialogue import Dialogue, Reply
from game.ui.facts import choices
from game.ui.pages import Page, Paragraph
from game.ui.preferences import Preferences
from game.ui.screen.dock import Dock
from game.ui.screen.reader import Reader, Story
from game.ui.session import Session
from game.ui.telling import paragraphs

if TYPE_CHECKING:
    from game.ui.screen.chart import Chart

_AFTERWARDS = Prompt(
    "ending",
    "",
    [
        Option("journal", "Read the whole story"),
        Option("band", "See the band"),
        Option("title", "Return to the title"),
        Option("quit", "Quit"),
    ],
)
"""What is offered once a campaign has ended. Each id but `title` is a command."""


class Desk:
    def __init__(
        self, dialogue: Dialogue, preferences: Preferences, title: Callable[[], Dialogue]
    ) -> None:
        """`title` makes the title's menus, for a player whose campaign has ended."""
        self.preferences, self._title = preferences, title
        self.paint: Callable[[], None] = lambda: None
        """Paints the screen at once, in the middle of an answer."""
        self._begin(dialogue)

    def _begin(self, dialogue: Dialogue) -> None:
        self.dialogue, dialogue.announce_wait = dialogue, self._announce_wait
        self.session: Session | None = None
        self.story: Story | None = None
        self.dock = Dock(())
        self.page: Page | None = None
        """What is being looked at in place of the story."""
        self.page_reader = Reader.of(())
        self.chart: Chart | None = None
        self.complaint = ""
        self.wait = ""
        """Why the screen is about to stand still."""
        self.finished = False
        self._catch_up()

    def _announce_wait(self, words: str) -> None:
        self.wait = words
        self.paint()
        self.wait = ""

    @property
    def reader(self) -> Reader:
        return self.story if self.story and not self.page else self.page_reader

    @property
    def overlaid(self) -> bool:
        return bool(self.page or self.chart)

    @property
    def reading(self) -> bool:
        """Whether Enter would turn the page, rather than pick."""
        return self.reader.more_below if self.page else self.dock.folded

    def submit(self, line: str) -> None:
        """Take a typed line. An empty one stands for whatever Enter does just now."""
        if not line.strip():
            self._press_enter()
            return
        if self.dialogue is self.session and self.session.prompt is None:
            found = matching.options_meant(_AFTERWARDS, line.strip())
            line = found[0].id if len(found) == 1 else line
            if line == "title":
                self.session.campaign.close()
                self._begin(self._title())
                return
        self._take(self.dialogue.enter(line))

    def pick(self) -> None:
        """Take the choice under the cursor."""
        chosen = self.dock.chosen
        if chosen and self.dialogue.prompt is None:
            self.submit(chosen.option.id)
        else:
            self._take(self.dialogue.enter(chosen.option.id if chosen else "", as_answer=True))

    def toggle(self, command: str) -> None:
        """Open a command's page, or close it if it is open."""
        if (self.page.kind if self.page else "map" if self.chart else "") == command:
            self.close()
        elif self.session:
            self._leave_settings()
            self.submit(f"/{command}")

    def close(self) -> None:
        self.page = self.chart = None
        self.complaint = ""

    def go_back(self) -> None:
        """Close what is open or, failing that, leave a menu that has a way back."""
        prompt = self.dialogue.prompt
        ways = [it for it in prompt.options if it.verb == "back"] if prompt else []
        if ways and not self.overlaid:
            self._take(self.dialogue.enter(ways[0].id, as_answer=True))
        self.close()

    def point_at(self, hex: int | None) -> None:
        from game.ui.screen.chart import Chart  # not needed for the first frame

        assert self.session
        self._leave_settings()
        self.page, self.chart = None, Chart(self.session.game, hex)

    def _leave_settings(self) -> None:
        if self.session and self.dialogue is not self.session:
            self.dialogue = self.session
            self._catch_up()

    def _press_enter(self) -> None:
        if self.chart and self.session and self.chart.pointer != self.session.game.state.hex:
            self.submit(f"/go {self.chart.destination}")
        elif self.reading and not self.chart:
            self.reader.turn(1)
        elif self.overlaid:
            self.close()
        else:
            self.pick()

    def _take(self, reply: Reply) -> None:
        self.complaint, self.finished = reply.error, reply.quit
        if (reply.error and self.session) or reply.quit:
            return
        self.page = self.chart = None
        if self.session and self.story:
            if reply.undone:
                self.story = Story(self.session.campaign.journal)
                self.complaint = reply.entries[0].text
            elif reply.aside:
                self._remark(paragraphs(reply.entries), self.story)
                return
            elif reply.page:
                self._show(reply.page, self.story)
                return
            else:
                self.story.tell(reply.entries)
        self._catch_up()

    def _show(self, page: Page, story: Story) -> None:
        assert self.session
        if page.kind == "map":
            self.point_at(None)
        elif page.kind == "settings":
            from game.ui.lobby import SettingsMenu  # not needed for the first frame

            self.dialogue = SettingsMenu(self.preferences)
            story.remark([])
            self._catch_up()
        elif not page.title:
            self._remark(page.paragraphs, story)
        elif page.kind == "journal":
            self.page, self.page_reader = page, Story(self.session.campaign.journal)
            self.page_reader.open_at(0)
            if self.session.prompt:
                self.page_reader.open_at_end()
        else:
            if page.kind == "help":
                _add_keys(page)
            self.page, self.page_reader = page, Reader.of(page.paragraphs)

    def _remark(self, text: list[Paragraph], story: Story) -> None:
        story.remark(text)
        self.dock.touched = False

    def _catch_up(self) -> None:
        """Move from the menus to their campaign if they are done, and lay out the prompt."""
        campaign = self.dialogue.campaign
        if campaign and not self.session:
            self.dialogue = self.session = Session(campaign)
            self.story = Story(campaign.journal)
            if unseen := campaign.take_unseen():
                self.story.begin_at(len(campaign.journal) - len(unseen))
        if self.session and self.dialogue.prompt is None:
            self.dialogue = self.session
        prompt, before = self.dialogue.prompt, self.dock
        self.finished = not (prompt or self.session)
        self.dock = Dock(self.dialogue.choices() if prompt else choices(_AFTERWARDS))
        # In a menu that comes round again, the cursor stays where it was.
        same = [it.option.id for it in before.choices] == [it.option.id for it in self.dock.choices]
        if same and not (self.session and prompt and prompt.topic in ("fight", "scene")):
            self.dock.cursor = before.cursor


def _add_keys(page: Page) -> None:
    page.heading("Keys")
    for keys, meaning in (
        ("Up, Down, Enter", "choose; while there is more to read, Enter reads on"),
        ("PgUp, PgDn", "scroll, as the mouse wheel does"),
        ("Tab", "complete what you are typing; on the map, the next place"),
        ("Ctrl-P, Ctrl-N", "lines that you typed before"),
        ("F1 to F6", "help, map, band, quests, journal, inventory"),
        ("Esc", "clear the line, close a page, or go back from a menu"),
        ("Ctrl-C", "quit; nothing is lost"),
    ):
        page.term(keys, meaning)
