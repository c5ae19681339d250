"""The real program, in a pty."""

import os
import re
import sys
import time

import pytest

from game.campaign import Campaign

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")
pexpect, pyte = pytest.importorskip("pexpect"), pytest.importorskip("pyte")

DOWN, RIGHT, ENTER, ESCAPE, F2, PAGE_DOWN = "\x1b[B", "\x1b[C", "\r", "\x1b", "\x1bOQ", "\x1b[6~"
END = "\x1b[F"
PATIENCE = 30


class Terminal:
    def __init__(self, words, size, environment):
        self.screen, self.raw = pyte.Screen(*size), b""
        self.stream = pyte.ByteStream(self.screen)
        usual = {"TERM": "xterm-256color", "PYTHONUTF8": "1", "NO_COLOR": "", "COLORTERM": ""}
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "game", *words],
            dimensions=size[::-1],
            env=os.environ | usual | environment,
        )
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def sees(self, pattern, after=""):
        """Type some keys, and wait for a whole frame that shows the pattern."""
        self.child.send(after)
        deadline = time.monotonic() + PATIENCE
        while self.screen.cursor.hidden or not (found := re.search(pattern, self.text)):
            assert time.monotonic() < deadline, f"no {pattern!r} in\n{self.text}"
            if self.child.expect([b"(?s).+", pexpect.TIMEOUT], timeout=0.2) == 0:
                self.raw += self.child.after
                self.stream.feed(self.child.after)
        return found

    def click_at(self, words):
        y, row = next(it for it in enumerate(self.screen.display) if words in it[1])
        return "".join(f"\x1b[<0;{row.index(words) + 1};{y + 1}{end}" for end in "Mm")

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.screen.erase_in_display(2)
        self.child.setwinsize(height, width)

    def ends(self, after=""):
        self.child.send(after)
        self.child.expect(pexpect.EOF, timeout=PATIENCE)
        self.child.close()
        assert b"Traceback" not in self.raw + self.child.before
        return self.child.exitstatus


@pytest.fixture
def terminal(gate_pack):
    opened = []

    def terminal(*flags, size=(80, 24), words=None, **environment):
        gate = ["new", "--quick", "--seed", "1", "--pack", str(gate_pack), "--scene", "t-gate"]
        opened.append(Terminal([*gate, *flags] if words is None else words, size, environment))
        return opened[-1]

    yield terminal
    for it in opened:
        it.child.close(force=True)


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (200, 60)])
def test_a_campaign_is_played_to_its_ending(terminal, size):
    term = terminal(size=size)
    term.sees("Day 1")
    term.sees(r"› 1 Climb the gate", after=END)
    term.sees(r"mean\s+'hall'", after="halll" + ENTER)
    term.sees(r"› +1 Open door", after="3" + ENTER)
    term.sees(r"› +30 Open door", after="\x1b[A")
    term.sees(r"Behind door 30", after="30" + ENTER)
    term.sees(r"You are here", after=F2)
    term.sees(r"F1 help", after=ESCAPE)
    term.sees(r"Climb the gate", after=END)
    term.sees(r"V I C T O R Y", after="save the world" + ENTER + END)
    assert term.ends(after="quit" + ENTER) == 0


def test_a_resize_keeps_a_half_typed_note_and_the_reading_position(terminal):
    term = terminal()
    term.sees("Climb")
    term.sees("word000", after="2" + ENTER)
    first = term.sees(r"(?s)\A(?!.*word000).*?(word\d+).*> note half", PAGE_DOWN + "note half")[1]
    for size in ((40, 12), (200, 60), (80, 24)):
        term.resize(*size)
        term.sees(rf"(?s){first}.*> note half")
    assert re.search(r"word\d+", term.text)[0] == first


def test_no_old_paint_is_left_behind(terminal):
    term = terminal()
    term.sees("Day 1")
    steps = ("note 灰烬 ë\r", "2\r", ENTER, F2, ESCAPE, "help\r", ESCAPE, "3\r", DOWN, "1\r", "4\r")
    for number, keys in enumerate(steps):
        if keys == ESCAPE:  # alone, or it would be taken with the next key
            term.sees("F1 help", after=keys)
            continue
        term.sees(f"> zz{number} ", after=f"{keys}\x15zz{number}")
        patched = term.text
        term.screen.erase_in_display(2)
        term.sees(f"> zz{number} ", after="\x0c")  # Ctrl-L paints it all afresh
        assert term.text == patched
        term.sees("Esc close|F1 help", after="\x15")


def test_three_seats_take_turns_and_type_their_dice(terminal):
    term = terminal("--players", "Ana,Ben,Cy", "--own-dice")
    term.sees("Ana leads")
    term.sees("Ana decides .*roll", after="climb" + ENTER)
    term.sees("1 to 6, not 7", after="7" + ENTER)
    term.sees(r"(?s)\(6.*Over you go.*Ben leads", after="6" + ENTER)
    term.sees("Cy leads", after="hall" + ENTER)


def test_completion_history_and_the_mouse(terminal):
    term = terminal()
    term.sees("Climb")
    term.sees("> inventory", after="inve\t")
    term.sees("In the pack", after=ENTER)
    term.sees("Climb", after=term.click_at("Esc"))
    term.sees("> inventory", after="\x10")
    term.sees("thirty doors", after="\x15" + term.click_at("Enter the hall"))
    term.sees("\ufffd\\[2Jx y", after="\x1b[200~\x1b[2Jx\ny\x1b[201~")


def test_the_title_leads_to_a_campaign_that_outlives_its_terminal(terminal):
    term = terminal(words=[])
    term.sees("New campaign")
    term.sees("Roll me a band", after=ENTER * 6)
    term.sees("Make each hero", after=DOWN)
    term.sees("Anuran", after=ENTER)
    term.child.close(force=False)
    with Campaign.open() as campaign:
        assert campaign.machine.prompt.find("anuran")
    term = terminal(words=[])
    term.sees("Continue")
    term.sees("Anuran", after=ENTER)
    assert term.ends(after="\x03") == 0


def test_no_colour_and_an_ascii_locale_keep_the_screen(terminal):
    term = terminal(NO_COLOR="1", PYTHONIOENCODING="ascii")
    term.sees(r"(?s)\[Encounter\].*> 1 Climb the gate.*CAN KILL")
    term.sees("danger", after=F2 + RIGHT)
    assert term.raw.isascii() and not re.search(rb"\[0;[349]\d", term.raw)


def test_a_dumb_terminal_gets_plain_text(terminal):
    term = terminal(TERM="dumb")
    term.sees(r"1\. Climb the gate")
    assert b"\x1b" not in term.raw and term.ends(after="\x04") == 0
