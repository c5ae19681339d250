"""The one wording of what stands beside an option: who, what odds, what cost and what risk."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.dice.odds import percent
from game.model.prompts import Facts, Option, Prompt, Stake
from game.model.rolls import Odds
from game.model.text import listed, printable
from game.ui.pages import Span, capital, counted

_AT_STAKE: dict[Stake, str] = {
    "campaign": "the campaign",
    "quest": "the quest",
    "fight": "a fight",
    "wound": "a wound",
}
_SURE: dict[Stake, str] = {
    "campaign": "LOSES THE CAMPAIGN",
    "quest": "loses the quest",
    "fight": "a fight",
    "trouble": "brings trouble",
}
_DANGERS = ("", "low", "some", "high")
_GOOD_ODDS, _POOR_ODDS = 0.65, 0.35


class Choice(NamedTuple):
    """An option as it is shown."""

    option: Option
    number: int | None
    """What to type for it. Closed options have none."""
    label: str
    facts: list[Span]
    about: str = ""
    odds: Odds | None = None


def choices(prompt: Prompt, spirit: str = "", lone: bool = False) -> list[Choice]:
    """`spirit` is the engine's word for Grit. A `lone` hero need not be named."""
    shown, number = [], 0
    for option in prompt.options:
        label = capital(printable(str(option.label)))
        if option.closed:
            shown.append(Choice(option, None, label, [("closed", str(option.closed))]))
            continue
        number += 1
        facts = replace(option.facts, hero="") if lone else option.facts
        about, odds = capital(printable(str(facts.about))), facts.test.odds if facts.test else None
        phrases = beside(facts, spirit, label, price_last=prompt.topic == "market")
        shown.append(Choice(option, number, label, phrases, about, odds))
    return shown


def beside(facts: Facts, spirit: str, label: str = "", price_last: bool = False) -> list[Span]:
    """The facts as short phrases. Whoever and whatever the label names is not named again."""
    phrases = [("quiet", name) for name in (facts.hero, facts.skill) if name not in label]
    if facts.test:
        phrases.append(_odds(facts))
    costs, notes = list(_costs(facts, spirit)), [("quiet", str(it)) for it in facts.notes if it]
    phrases += notes + costs if price_last else costs + notes
    return [*phrases, *_trouble(facts)]


def in_a_line(phrases: Sequence[Span]) -> str:
    return printable("; ".join(words for _, words in phrases))


def _odds(facts: Facts) -> Span:
    assert facts.test
    odds = facts.test.odds
    style = "gain" if odds.rough >= _GOOD_ODDS else "loss" if odds.rough < _POOR_ODDS else "even"
    partly = f" (+{percent(odds.partial)} partial)" if odds.partial else ""
    return f"{style} name", percent(odds.success) + partly


def _costs(facts: Facts, spirit: str) -> Iterator[Span]:
    for cost, one, many in (
        (facts.days, "day", "days"),
        (facts.coin, "coin", "coin"),
        (facts.supplies, "supply", "supplies"),
        (facts.grit, spirit, spirit),
    ):
        if cost > 0:
            yield "cost", counted(cost, one, many)
        elif cost < 0:
            yield "gain", f"gain {counted(-cost, one, many)}"


def _trouble(facts: Facts) -> Iterator[Span]:
    priced = {"coin": facts.coin, "supplies": facts.supplies, "time": facts.days}
    sure = [kind for kind in facts.brings if kind != "death" and priced.get(kind, 0) <= 0]
    for kind in sure:
        if kind in _SURE:
            yield "deadly" if kind == "campaign" else "loss", _SURE[kind]
    if lost := [_AT_STAKE.get(kind, kind) for kind in sure if kind not in _SURE]:
        yield "loss", f"costs {listed(lost)}"
    risked = [kind for kind in facts.risks if kind != "death" and kind not in facts.brings]
    if risked and not (facts.test and facts.test.odds.certain):
        style = "deadly" if "campaign" in risked else "risk"
        yield style, "risks " + ", ".join(_AT_STAKE.get(kind, kind) for kind in risked)
    if facts.danger:
        level = min(facts.danger, len(_DANGERS) - 1)
        yield ("quiet", "risk", "loss")[level - 1], f"{_DANGERS[level]} danger"
    if facts.stalls:
        yield "risk", "quest waits"
    if facts.falls_in:
        yield "warning", f"falls in {counted(facts.falls_in, 'day')}"
    if "death" in facts.brings or "death" in facts.risks:
        yield "deadly", "CAN KILL"
