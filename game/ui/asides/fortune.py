"""The oracle, the tables and plain dice."""

from collections.abc import Sequence

from game.campaign import Campaign
from game.dice import expression
from game.dice.pools import Pool, resolve
from game.dice.typed import DiceError
from game.model.errors import UserError, did_you_mean
from game.model.wording import Entry
from game.packs.content import Content
from game.packs.schema.rules import RandomTable
from game.procedures.oracle import YES_UP_TO, Answer, Subjects, consult
from game.procedures.tables import roll_table
from game.ui import matching
from game.ui.asides.notebook import PEOPLE, THREADS, kept, lines, tidy
from game.ui.pages import capital

ASKED = " You asked: "
"""Stands between an answer and its question, where the chronicle parts them again."""
FREE_ROLL = "free-roll"
"""Tells the players' own dice from the game's."""


def read_question(typed: str) -> tuple[str, str]:
    """The likelihood and the question."""
    words = tidy(typed)
    first, _, rest = words.partition(" ")
    likelihood = first.lower().rstrip(",:")
    if likelihood not in YES_UP_TO:
        likelihood, rest = "even", words
    if not rest:
        raise UserError(
            "Put a question, as in 'ask likely Is the door locked?' The likelihoods are"
            f" {', '.join(YES_UP_TO)}."
        )
    return likelihood, rest


def word_answer(answer: Answer, question: str) -> str:
    return f"{answer.words}{ASKED}{question} ({answer.dice})"


def ask(campaign: Campaign, typed: str) -> list[Entry]:
    game, (likelihood, question) = campaign.machine.game, read_question(typed)
    stream = campaign.aside_stream()
    answer = consult(game.content, stream, likelihood, game.doom_percent, _subjects(campaign))
    entries = [Entry("ask", word_answer(answer, question), game.state.day, answer.why)]
    return kept(campaign, entries + lines(campaign, "twist", *filter(None, [answer.twist])))


def _subjects(campaign: Campaign) -> Subjects:
    game = campaign.machine.game
    state = game.state
    return {
        "twist-hero": [hero.name for hero in state.heroes],
        "twist-person": PEOPLE.everything(campaign),
        "twist-thread": THREADS.everything(campaign),
        "twist-place": [
            site.name
            for hex, site in game.site_at.items()
            if site.id in state.known and not game.fallen(hex)
        ],
    }


def find_tables(content: Content, typed: str) -> list[RandomTable]:
    """The one table that is meant, or all that might be."""
    tables = content.tables.values()
    if exact := content.tables.get(typed.lower()):
        return [exact]
    found = matching.matches(typed, [(name, it) for it in tables for name in (it.id, it.name)])
    found = found or matching.matches(typed, [(f"{it.name} {it.about}", it) for it in tables])
    if not found:
        mend = did_you_mean(typed, content.tables) or " Leave out the name for a list of them."
        raise UserError(f"There is no table {matching.quoted(typed)}.{mend}")
    return found


def table(campaign: Campaign, typed: str) -> list[Entry]:
    content, name = campaign.machine.game.content, tidy(typed)
    found = find_tables(content, name) if name else list(content.tables.values())
    if len(found) != 1:
        listing = ", ".join(it.id for it in found)
        return lines(campaign, "tables", f"Type 'table' and one of these: {listing}.")
    result = capital(roll_table(content, found[0].id, campaign.aside_stream()))
    return kept(campaign, lines(campaign, "table", f"{found[0].name}: {result}"))


def roll(campaign: Campaign, typed: str) -> list[Entry]:
    if not (words := tidy(typed)):
        raise UserError("Name the dice, as in 'roll 2d6+1' or 'roll d20 for the weather'.")
    try:
        dice = expression.parse(words)
    except DiceError as error:
        raise UserError(str(error)) from error
    stream = campaign.aside_stream()
    thrown: list[Sequence[int]] = []

    def throw(pool: Pool) -> Sequence[int]:
        thrown.append(stream.faces(pool))
        return thrown[-1]

    line = dice.word(resolve(dice.rule(), throw), thrown)
    return kept(campaign, [Entry("roll", line, campaign.machine.state.day, line, phrase=FREE_ROLL)])
