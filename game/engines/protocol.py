"""What an engine must do, and what it may.

An engine owns every number on a sheet. Shared code sees a standing, a vigour and rows to display.
Methods that return a Flow may ask the players things, by yielding prompts.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from game.engines.requests import Attack, Blow, Boost, Offer, PaperRule, Setting, Spirit, Task
from game.model.band import Hero
from game.model.fight import Foe
from game.model.ladders import Care, Harm, Level, Standing
from game.model.prompts import Flow
from game.model.rolls import Roll, Test
from game.model.table import Table
from game.model.text import Words
from game.packs.content import Content
from game.packs.schema.rules import EngineRecord
from game.packs.schema.things import Armour, FoeKind, Item, Weapon


class Numbers(
    msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True, kw_only=True
):
    """The house numbers in an engine's YAML. Engines subclass it to add theirs."""

    spirit: Spirit = Spirit()
    coin: int = 6
    """What each hero brings to the purse."""
    loosening: tuple[int, ...] = (60,)
    """The percentages of the doom clock at each of which checks in scenes get a step harder.

    Heroes outgrow their tasks at a different rate under each engine, and this keeps up with them.
    """


N = TypeVar("N", bound=Numbers)
Fighter = Hero | Foe


class Engine(ABC, Generic[N]):
    numbers_type: ClassVar[type[Numbers]] = Numbers
    sheet_type: ClassVar[type[msgspec.Struct]]
    foe_sheet_type: ClassVar[type[msgspec.Struct]]
    options: ClassVar[Sequence[Setting]] = ()
    """What can be set for a whole campaign, with `--option`."""
    stances: ClassVar[Sequence[Setting]] = ()
    """Standing choices that each hero makes. Each is a field of the sheet, by its id."""

    def __init__(self, content: Content, record: EngineRecord, chosen: Mapping[str, str]) -> None:
        self.content = content
        self.record = record
        self.chosen = {option.id: option.default for option in self.options} | dict(chosen)
        numbers: Any = msgspec.convert(record.numbers, self.numbers_type)
        self.numbers: N = numbers

    # Sheets

    @abstractmethod
    def create(self, table: Table, hero: Hero, guided: bool) -> Flow[int]:
        """Give a new hero a sheet, and return the coin that the hero brings.

        Heritage, skills and gear are already chosen. Ask nothing unless `guided`.
        """

    @abstractmethod
    def foe_sheet(self, kind: FoeKind, strength: int) -> Any:
        """A foe's sheet. `strength` is a percentage of its usual staying power."""

    def restore(self, saved: Any, of_foe: bool) -> Any:
        """A sheet from its saved form. Override this to migrate older sheets."""
        return msgspec.convert(saved, self.foe_sheet_type if of_foe else self.sheet_type)

    def standing(self, fighter: Fighter) -> Standing:
        vigour = self.vigour(fighter)
        if vigour > 3 / 4:
            return Standing.FINE
        if vigour > 1 / 3:
            return Standing.HURT
        return Standing.CRITICAL if vigour else Standing.OUT

    @abstractmethod
    def vigour(self, fighter: Fighter) -> float:
        """From 0 (out) to 1 (unhurt), for the row of hearts."""

    @abstractmethod
    def rows(self, fighter: Fighter) -> list[tuple[str, str]]:
        """The sheet in the engine's own terms. The first row is the state of the wounds."""

    @abstractmethod
    def rating(self, hero: Hero, task: Task) -> str:
        """What a skill is worth on the sheet: "+2", "5 dice"."""

    def level_rating(self, level: Level) -> str:
        """What a new hero should know of a skill level's worth, where its name would mislead."""
        return ""

    @abstractmethod
    def item_rating(self, item: Item) -> str:
        """What a weapon, armour or implant is worth in the engine's terms, else nothing."""

    def stance_of(self, hero: Hero, stance: Setting) -> str:
        return str(getattr(hero.sheet, stance.id))

    def take_stance(self, hero: Hero, stance: Setting, choice: str) -> None:
        setattr(hero.sheet, stance.id, choice)

    def price(self, item: Item) -> int:
        """What an item costs, in coin."""
        return item.price

    # Checks

    @abstractmethod
    def check(self, hero: Hero, task: Task) -> Test: ...

    def failed(self, table: Table, hero: Hero) -> None:
        """A check that mattered has failed, with nothing spent on it."""
        return

    def boosts(self, hero: Hero, roll: Roll) -> Sequence[Boost]:
        """Ways to mend this failed check, beyond a reroll or an improvisation."""
        return ()

    def overran(self, table: Table, hero: Hero, roll: Roll) -> Flow[bool]:
        """Whether a timed task that succeeded took so long as to slow the next march."""
        yield from ()
        return False

    # Harm

    @abstractmethod
    def harm(self, table: Table, fighter: Fighter, harm: Harm) -> Flow[None]:
        """Hurt someone outside the exchange of blows, and report the numbers."""

    @abstractmethod
    def hit_with(self, table: Table, fighter: Fighter, weapon: Weapon) -> Flow[None]:
        """Deal a weapon's full damage to someone inside a vehicle, and report it."""

    def wreck(self, table: Table, fighter: Fighter) -> Flow[None]:
        """Hurt someone whose vehicle has been destroyed."""
        yield from self.harm(table, fighter, "serious")

    @abstractmethod
    def heal(self, fighter: Fighter, care: Care) -> None:
        """A night's sleep is `slight` care. Any care at all gets someone who is out back up."""

    # Fights

    def begin_fight(self, table: Table, heroes: Sequence[Hero], foes: Sequence[Foe]) -> None:
        return

    def attack_modes(self, hero: Hero, weapon: Weapon) -> Sequence[Offer]:
        """Special ways to attack that are open now. Each is ordered for one round."""
        return ()

    @abstractmethod
    def attack_test(self, attack: Attack) -> Test:
        """The roll that an attack makes. A partial or better is a hit."""

    def shoot(self, table: Table, attack: Attack, attempt: Words) -> Flow[Roll]:
        """Roll and show a shot whose damage is settled elsewhere, such as one at a vehicle."""
        roll = yield from table.roll(self.attack_test(attack), attack.hero, "the shot")
        table.show(attempt, roll)
        return roll

    @abstractmethod
    def foe_test(self, foe: Foe, position: int) -> Test:
        """A foe's shot at a vehicle whose pilot has won it `position` steps of advantage."""

    @abstractmethod
    def fight_round(
        self, table: Table, attacks: Sequence[Attack], blows: Sequence[Blow]
    ) -> Flow[None]:
        """Settle and report one round: who acts when, who is hurt, and how."""

    def end_round(self, fighters: Sequence[Fighter]) -> None:
        """A round is over for everyone in the fight, whether or not they traded blows."""
        return

    def end_fight(self, heroes: Sequence[Hero]) -> None:
        return

    def resupply(self, hero: Hero) -> None:
        """The band has reached a town."""
        return

    # Growth

    def camp_in(self, hero: Hero, homeland: str) -> None:
        """The band has camped in a people's land, which a hero might go on to study."""
        return

    @abstractmethod
    def advances(self, hero: Hero) -> Sequence[Offer]:
        """The engine's own advances. Skills and gifts are offered by the procedures."""

    @abstractmethod
    def advance(self, hero: Hero, advance: str) -> None: ...

    def settle_implants(self, table: Table, hero: Hero) -> Flow[None]:
        """Ask whatever a hero's new implants leave open. Calling it again does no harm."""
        yield from ()

    # Outside a campaign

    def paper_rules(self) -> Mapping[str, PaperRule]:
        return {}

    # For engines to call

    def armours(self, fighter: Fighter, against: Weapon | None = None) -> list[tuple[str, Armour]]:
        """What protects someone against a weapon, each with its item's id (or the foe's)."""
        if isinstance(fighter, Foe):
            worn = [(fighter.kind, self.content.foes[fighter.kind].armour)]
        else:
            items = self.content.items
            worn = [(id, items[id].armour) for id in (fighter.armour, *fighter.implants) if id]
        laser = against is not None and against.laser
        return [(id, armour) for id, armour in worn if armour and (laser or not armour.lasers_only)]

    def gain_spirit(self, hero: Hero, points: int) -> int:
        """Add Grit (or take it), within the hero's cap. Returns the change."""
        spirit = self.numbers.spirit
        before = hero.grit
        hero.grit = min(max(before + points, 0), spirit.lone_cap if hero.alone else spirit.cap)
        return hero.grit - before
