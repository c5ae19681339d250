import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wcwidth import wcswidth

from game.engines.registry import engine_ids
from game.model.wording import Entry
from game.ui import lobby
from game.ui.pages import Paragraph
from game.ui.preferences import Preferences
from game.ui.screen import reader
from game.ui.screen.desk import Desk
from game.ui.screen.lines import wrap
from tests.ui.table import TALE, painted, shown, title

SIZES = [(40, 12), (60, 18), (80, 24), (120, 40), (200, 60)]


def words_in(screen):
    return re.findall(r"word\d{3}", screen)


def read_on(desk, *size):
    """The screen once every page has been turned."""
    while (screen := shown(desk, *size)) and desk.reading:
        desk.submit("")
    return screen


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("abë灰", min_size=1, max_size=30), min_size=1), st.integers(8, 60))
def test_wrapping_fits_loses_nothing_and_keeps_words_whole(words, width):
    lines = wrap(Paragraph((("", " ".join(words)),)), width)
    rows = ["".join(part for _, part in line) for line in lines]
    assert max(map(wcswidth, rows)) <= width
    assert "".join(rows).replace(" ", "") == "".join(words)
    assert {it for it in words if wcswidth(it) <= width} <= set(" ".join(rows).split())


@pytest.mark.parametrize("size", SIZES[:4])
def test_a_long_passage_opens_at_its_start_and_enter_reads_all_of_it(desk, size):
    desk.submit("ask")
    screen = shown(desk, *size)
    assert words_in(screen)[0] == "word000" and "more" in screen
    read, before = words_in(screen), len(desk.session.campaign.journal)
    while desk.reader.more_below:
        desk.submit("")
        read += words_in(shown(desk, *size))
    assert list(dict.fromkeys(read)) == TALE.split()
    assert len(desk.session.campaign.journal) == before


@pytest.mark.parametrize("size", SIZES)
def test_scrolling_back_reaches_every_line(desk, size):
    desk.submit("ask")
    desk.reader.open_at_end()
    seen = shown(desk, *size)
    while desk.reader.more_above:
        desk.reader.turn(-1)
        seen += shown(desk, *size)
    assert set(words_in(seen)) == set(TALE.split()) and "THE BAND" in seen


def test_the_reading_position_outlives_a_resize(desk):
    desk.submit("ask")
    shown(desk)
    desk.reader.turn(1)
    first = words_in(shown(desk))[0]
    assert first in words_in(shown(desk, 40, 12))[:5]
    shown(desk, 200, 60)
    assert words_in(shown(desk))[0] == first != "word000"


@pytest.mark.parametrize("size", SIZES)
def test_every_choice_of_a_long_list_can_be_reached(desk, size):
    desk.submit("hall")
    for number in range(1, 31):
        assert re.search(rf"› +{number} Open door number {number}\b", shown(desk, *size))
        desk.dock.move(1)


@pytest.mark.parametrize("size", SIZES)
def test_death_and_closed_choices_are_spelt_out_at_any_size(desk, size):
    desk.dock.point_at("duel")
    assert "CAN KILL" in shown(desk, *size)
    desk.dock.point_at("bribe")
    assert "9000" in shown(desk, *size)
    desk.pick()
    assert "closed" in shown(desk, *size)


def test_only_the_story_in_view_is_wrapped(session, monkeypatch):
    session.campaign.record_aside(Entry("note", f"Line {n}.", 1) for n in range(5000))
    wrapped = []
    monkeypatch.setattr(reader, "wrap", lambda *args: wrapped.append(args) or wrap(*args))
    desk = Desk(session, Preferences(), title)
    desk.reader.open_at_end()
    assert "Line 4999." in shown(desk)
    desk.reader.turn(-1)
    assert "Line 4999." not in shown(desk) and len(wrapped) < 60


def test_odd_names_are_shown_as_text_with_columns_aligned(desk):
    names = ["Salt & <b>Iron", "Zoe\u0308", "灰烬"]
    for hero, name in zip(desk.session.game.state.heroes, names, strict=True):
        hero.name = name
    rows = [row for row in painted(desk, 120, 40) if "♥" in row]
    assert [name in "".join(row) for name, row in zip(names, rows, strict=True)] == [True] * 3
    assert len({wcswidth("".join(row).partition("♥")[0]) for row in rows}) == 1


def test_no_control_character_is_painted(desk):
    desk.session.game.state.heroes[0].name = "\x1b[2J\x07\x9b"
    desk.submit("note \x1b]0;<b>title\x07")
    assert "]0;<b>title" in shown(desk)
    for command in ("look", "band", "sheet", "duel"):
        desk.submit(command)
        assert shown(desk).replace("\n", "").isprintable()


def test_ascii_only_paints_nothing_else(session):
    desk = Desk(session, Preferences(ascii=True), title)
    session.game.state.heroes[0].name = "Zoë灰"
    for command in ("look", "map", "help", "duel"):
        desk.submit(command)
        assert shown(desk).isascii()


def test_a_fight_shows_wounds_intents_and_odds(desk):
    desk.submit("duel")
    row = next(row for row in shown(desk).split("\n") if "Porter ♥" in row)
    assert re.search(r"Porter ♥+ .*│ .*♥+.* \d+% → porter", row)


def test_the_map_previews_a_route_and_enter_takes_it(desk):
    desk.submit("leave")
    while desk.session.prompt.topic != "plan":
        desk.submit("auto")
    desk.submit("map")
    start = desk.chart.pointer
    desk.chart.move(3, 0)
    assert re.search(r"\d days? · \d suppl", shown(desk)) and "•" in shown(desk)
    desk.submit("")
    while desk.session.prompt.topic == "route":
        desk.submit("1")
    assert desk.chart is None and desk.session.game.state.hex != start


def test_the_map_keeps_unknown_places_secret(desk):
    game = desk.session.game
    hidden = next(it for it in game.world.sites.values() if it.id not in game.state.known)
    desk.point_at(game.state.sites[hidden.id])
    assert hidden.name not in shown(desk, 200, 60) + str(desk.session.enter("map").page)


def test_the_save_notice_stays_until_play_is_saved_elsewhere(sit, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("EPHAPHUS_SAVES", str(tmp_path / "file" / "saves"))
    desk = Desk(sit(), Preferences(), title)
    for command in ("ask", "map", "band"):
        desk.submit(command)
        assert "not being saved" in shown(desk) and "not being saved" in shown(desk, 40, 12)
    desk.submit(f"save {tmp_path / 'elsewhere'}")
    assert "not being saved" not in shown(desk)


def test_the_ending_is_shown_and_can_be_undone(desk):
    desk.submit("win")
    assert "V I C T O R Y" in read_on(desk) and "All Saved" in shown(desk)
    desk.submit("undo")
    assert "Save the world" in shown(desk) and "That was easy" not in shown(desk)
    desk.submit("win")
    desk.submit("4")
    assert desk.finished


def test_the_ending_leads_back_to_the_title_and_lets_go_of_the_save(desk):
    desk.submit("win")
    desk.dock.point_at("title")
    desk.pick()
    assert "New campaign" in shown(desk) and not desk.finished
    desk.submit("load")
    desk.submit("1")
    assert "V I C T O R Y" in read_on(desk)
    desk.session.campaign.close()


@pytest.mark.parametrize("cached", [False, True])
def test_the_title_says_so_before_a_slow_load(monkeypatch, cached):
    monkeypatch.setattr(lobby, "is_cached", lambda packs: cached)
    desk, frames = Desk(title(), Preferences(), title), []
    desk.paint = lambda: frames.append(shown(desk))
    desk.submit("new")
    assert [lobby.UNPACKING in frame for frame in frames] == [True] * (not cached)
    assert lobby.UNPACKING not in shown(desk)


def test_every_prompt_and_page_paints_under_every_engine(sit, content):
    sizes = [*SIZES[:4], (1, 1), (12, 5), (70, 9), (41, 50), (200, 60)]
    pages = [
        "map",
        "band",
        "sheet",
        "inventory",
        "quests",
        "journal",
        "look",
        "foes",
        "rules",
        "why",
    ]
    for seed, engine in enumerate(engine_ids(content)):
        table = {"players": ["Ana", "Ben"], "heroes": 6} if seed % 2 else {"heroes": 1}
        desk = Desk(
            sit(seed=seed, engine=engine, scene=None, quick=False, **table), Preferences(), title
        )
        for turn in range(70):
            desk.submit(f"/{pages[turn % len(pages)]}")
            shown(desk, *sizes[turn % len(sizes)])
            desk.close()
            if prompt := desk.session.prompt:
                assert prompt.kind != "choice" or "› " in read_on(desk, *sizes[turn % 3])
                desk.submit("/auto")
                assert not desk.complaint


def test_a_player_who_joins_gets_a_recap_and_a_turn(sit):
    desk = Desk(sit(players=["Ana", "Ben"]), Preferences(), title)
    desk.submit("leave")
    while desk.session.prompt.topic != "plan":
        desk.submit("auto")
    for line in ("arrange", "join", "Dee"):
        desk.submit(line)
    screen = shown(desk, 120, 40)
    assert "Dee decides" in screen and "DEE" in screen


@pytest.mark.parametrize("size", SIZES[:3])
def test_choices_are_folded_away_until_the_story_is_read_or_one_is_reached_for(desk, size):
    desk.submit("ask")
    assert "Climb the gate" not in shown(desk, *size)
    assert "Climb the gate" in read_on(desk, *size)
    desk.submit("ask")
    desk.dock.point_at("climb")
    assert "Climb the gate" in shown(desk, *size) and "word000" in shown(desk, *size)


def test_what_fits_needs_no_key(desk):
    desk.submit("climb")
    assert "› 1" in shown(desk) and not desk.reading


def test_bookkeeping_runs_together_and_reads_the_same_after_a_reload(session):
    lines = [("story", "It opens."), ("gain", "One."), ("trail", ""), ("loss", "Two.")]
    entries = [Entry(kind, text, 1) for kind, text in lines]
    live = Desk(session, Preferences(), title)
    live.story.tell(entries)
    session.campaign.record_aside(entries)
    for desk in (live, Desk(session, Preferences(), title)):
        assert re.search(r"It opens\..*\n One\. Two\.", read_on(desk))


def test_settings_can_be_changed_in_play(desk):
    for line in ("settings", "ascii"):
        desk.submit(line)
    assert shown(desk).isascii() and Preferences.load().ascii
    desk.go_back()
    assert "Climb the gate" in read_on(desk)
