import html5lib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from game.bots.policies import answer_for
from game.campaign import Campaign
from game.cli import main
from game.model.state import Settings
from game.model.wording import Entry
from game.ui.asides import ASIDES
from game.ui.chronicle import chart, html, markdown
from game.ui.chronicle.book import compile_book
from game.ui.chronicle.story import chapters

HOSTILE = [
    "A|B",
    "# x",
    "x #",
    "<script>alert(1)</script>",
    "Salt & <b>Iron",
    "&amp; &#60;",
    "*a* _b_ `c` ~~d~~ \\",
    "[a](b) ![c](d)",
    "[a]: b",
    "1. one",
    "2) two",
    "- item",
    "---",
    "===",
    "> Zoë 灰烬",
    '"></style></title><!--',
    "{{ 7 * 7 }} {hero} {}",
]
READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def parsed(page):
    return html5lib.HTMLParser(strict=True, namespaceHTMLElements=False).parse(page)


def shape_and_texts(game, words, form):
    """A chronicle with these words wherever a player can put any."""
    game.state.heroes[0].name = words
    journal = [Entry(kind, words, 1) for kind in ("heading", "choice", "story", "note", "try")]
    journal += [Entry("quest", words, 1), Entry("trail", "", 1, hexes=(game.state.hex,))]
    book = compile_book(words, game, journal, {"threads": [words]})
    if form == "html":
        body = parsed(html.render(book, game)).find("body")
    else:
        fragment = READER.render(markdown.render(book))
        body = html5lib.parse(fragment, namespaceHTMLElements=False).find("body")
    return [it.tag for it in body.iter()], [(it.text or "") for it in body.iter()]


@pytest.fixture
def campaign():
    with Campaign.create(Settings(seed=11, quick=True), "Ash") as campaign:
        yield campaign


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_hostile_words_come_back_unchanged_and_add_no_markup(campaign, form):
    game = campaign.machine.game
    shape, texts = shape_and_texts(game, "Plain", form)
    assert texts.count("Plain") == 9
    for words in HOSTILE:
        expected = [text.replace("Plain", words) for text in texts]
        assert shape_and_texts(game, words, form) == (shape, expected)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text("\\`*_{}[]()<>#+-=.!|~&;:$\"' 01aé灰", min_size=1).filter(str.strip))
def test_any_line_is_plain_text_in_markdown(words):
    for form in ("{}", "### {}", "> *{}*", "**{}**", "- {}"):
        tokens = READER.parse(form.format(markdown.escape(words)))
        (inline,) = [token for token in tokens if token.type == "inline"]
        text = [child.content for child in inline.children if child.type == "text"]
        assert "".join(text) == " ".join(words.split())


def test_a_journal_is_folded_into_a_story():
    def day(number, *lines):
        dawn = Entry("day", f"Day {number}. Fine.", number)
        return [dawn, *(Entry(kind, text, number, phrase=id) for kind, text, id in lines)]

    journal = [
        *day(1, ("menu", "Go", ""), ("travel", "A hill. 2 hexes to go.", "marched-on")),
        *day(
            2,
            ("gain", "Gained: hat. It is felt.", "item-gained"),
            ("choice", "Bite", ""),
            ("fight", "A fight, at long range: Ugzor, cook and fly x2.", "fight-begins"),
            ("story", "Fly 1 buzzes.", ""),
            ("fight", "Fly 2 is down.", "foe-slain"),
            ("story", "It rears.", ""),
            ("roll", "Oona bites (6).", ""),
            ("story", "It rears.", ""),
            ("fight", "Won.", "fight-won"),
            ("gain", "+2 coin (9).", "coin"),
            ("story", "It rears.", ""),
        ),
        *day(3, ("ask", "No. You asked: Is it (still) dead? (even: d10 9, d6 2, d20 9)", "")),
    ]
    first, second = chapters(journal)
    assert (first.title, second.title) == ("Days 1 to 2", "Day 3")
    assert first.passages == [
        ("road", "A hill."),
        ("choice", "Bite"),
        ("fight", "It comes to blows with Ugzor, the cook and two flies. It rears. Won."),
        ("prose", "It rears."),
        ("brief", "Gained: hat."),
    ]
    assert second.passages == [("oracle", "“Is it (still) dead?” No.")]
    first, second = chapters(journal, rolls=True)
    assert ("roll", "Oona bites (6).") in first.passages
    assert "d10 9" in second.passages[0].text


def test_the_map_shows_only_what_the_band_knows(campaign):
    game = campaign.machine.game
    book = compile_book("Ash", game, campaign.journal, {})
    (svg,) = parsed(html.render(book, game)).iter("{http://www.w3.org/2000/svg}svg")
    named = {title.text for title in svg.iter("{http://www.w3.org/2000/svg}title")}
    assert named == {game.world.sites[id].name for id in game.state.known}
    assert len(named) < len(game.state.sites)
    coloured = [it for it in svg.iter() if it.get("fill")]
    assert len(coloured) == sum(
        1 for hex, seen in enumerate(game.state.seen) if seen and game.falls[hex]
    )


def test_a_leap_is_not_drawn_as_a_march(campaign):
    drawn = chart.draw(campaign.machine.game, [chart.Stop(1, hex) for hex in (100, 101, 102, 300)])
    assert (drawn.marches.count("L"), drawn.leaps.count("L")) == (2, 1)


def test_a_campaign_exports_while_it_is_being_played(campaign, capsys):
    for _ in range(40):
        campaign.answer(answer_for(campaign.machine))
    ASIDES["note"].run(campaign, "<i>Zoë</i>\x1b[2J")
    rolls = [entry.text for entry in campaign.journal if entry.kind == "roll"]
    choices = [entry.text for entry in campaign.journal if entry.kind == "choice"]
    assert rolls and choices
    for flags in (["--format", "html"], ["--format", "html", "--rolls"], [], ["--rolls"]):
        assert main(["journal", "Ash", *flags]) == 0
        out = capsys.readouterr().out
        page = parsed(out) if "html" in flags else html5lib.parse(READER.render(out))
        words = "".join(page.itertext())
        assert "<i>Zoë</i>\ufffd[2J" in words
        assert all(choice in words for choice in choices)
        assert {roll in words for roll in rolls} == {"--rolls" in flags}
        assert not [it for it in page.iter() if it.get("src") or it.get("href", "#")[0] != "#"]


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_a_campaign_exports_at_every_prompt_of_its_making(form, capsys):
    with Campaign.create(Settings(seed=2, heroes=1, engine="microlight"), "New") as campaign:
        while campaign.machine.state.phase == "creation":
            assert main(["journal", "--format", form]) == 0
            assert "New" in capsys.readouterr().out
            prompt = campaign.machine.prompt
            options = [it for it in prompt.open_options if not it.minor]
            campaign.answer(options[-1].id if prompt.kind == "choice" else "")
