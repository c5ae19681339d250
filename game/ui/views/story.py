"""Looking back: the journal, and the sums behind a roll."""

from game.dice.odds import percent
from game.model.errors import UserError
from game.model.prompts import Option
from game.ui import matching
from game.ui.asides.notebook import look_up
from game.ui.facts import beside, in_a_line
from game.ui.pages import Page, capital, remark
from game.ui.session import Session
from game.ui.telling import paragraphs

_RECENT_ENTRIES = 60


def journal(session: Session, wanted: str) -> Page:
    page, campaign = Page("search" if wanted else "journal", "The journal"), session.campaign
    entries = look_up(campaign, wanted) if wanted else campaign.journal.tail(_RECENT_ENTRIES)
    page.paragraphs = paragraphs(entries)
    return page


def why(session: Session, choice: str) -> Page:
    if not choice:
        roll = session.last_roll()
        return remark("why", roll.why if roll else "Nothing is rolled yet. Try 'why 1'.")
    prompt = session.prompt
    if prompt is None or prompt.kind != "choice":
        raise UserError("There is no choice to explain. 'why' alone explains the last roll.")
    found = matching.options_meant(prompt, choice)
    return explain(session, found[0] if len(found) == 1 else matching.choose(prompt, choice))


def explain(session: Session, option: Option) -> Page:
    page = Page("why")
    if option.closed:
        page.item(option.label, f"closed: {option.closed}")
        return page
    facts = option.facts
    page.item(option.label, in_a_line(beside(facts, session.game.engine.numbers.spirit.name)))
    page.text(facts.about, "aside")
    if facts.test:
        odds = facts.test.odds
        partly = f", and of a partial success {percent(odds.partial)}" if odds.partial else ""
        chance = f"The chance of success is {odds.success}, or {percent(odds.success)}{partly}."
        chance = "It cannot fail." if odds.certain else chance
        page.text(f"{capital(facts.test.explain())} {chance}", "aside")
    elif not facts.about:
        page.text("Picking it rolls no dice.", "aside")
    return page
