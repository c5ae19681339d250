"""What a `when` can ask. It is written as one mapping, all of whose keys must hold."""

from typing import Literal

from msgspec import Struct

from game.model.ladders import Phase
from game.packs.schema.base import (
    ConditionId,
    EndingId,
    FlawId,
    HeritageId,
    ItemId,
    Label,
    PersonId,
    PlaceId,
    QuestId,
    SceneId,
    SiteId,
    SkillId,
    WeatherId,
)


class _Clause(Struct, frozen=True, array_like=True, gc=False):
    """Written `{tag: value}`, where the value is the record's only field."""


class IsHeritage(_Clause, frozen=True, tag="heritage"):
    """A hero has this heritage, and becomes the one who acts."""

    heritage: HeritageId


class HasSkill(_Clause, frozen=True, tag="skill"):
    """A hero is an apprentice or better at this skill, and becomes the one who acts."""

    skill: SkillId


class HasFlaw(_Clause, frozen=True, tag="flaw"):
    """A hero has this flaw, and becomes the one who acts."""

    flaw: FlawId


class Overcame(_Clause, frozen=True, tag="overcame"):
    """A hero has overcome this flaw, and becomes the one who acts."""

    flaw: FlawId


class Suffers(_Clause, frozen=True, tag="condition"):
    """A hero is under this condition, and becomes the one who acts."""

    condition: ConditionId


class IsHurt(_Clause, frozen=True, tag="hurt"):
    """A hero is hurt (or is not), and becomes the one who acts."""

    hurt: bool


class BandOf(_Clause, frozen=True, tag="heroes"):
    """The band has at least this many heroes."""

    count: int


class HasItem(_Clause, frozen=True, tag="item"):
    """The band carries this item."""

    item: ItemId


class HasCoin(_Clause, frozen=True, tag="coin"):
    """The band has at least this much coin."""

    amount: int


class HasSupplies(_Clause, frozen=True, tag="supplies"):
    """The band has at least this many days of supplies."""

    amount: int


class HasVehicle(_Clause, frozen=True, tag="vehicle"):
    """The band has a vehicle of this sort."""

    sort: Literal["any", "skiff", "crawler", "sky-ship"]


class CanSail(_Clause, frozen=True, tag="can-sail"):
    """The band has (or lacks) both the sky-ship and the air to enter the Cosmos."""

    able: bool


class Flagged(_Clause, frozen=True, tag="flag"):
    """This flag is set."""

    flag: Label


class ClockAt(_Clause, frozen=True, tag="clock"):
    """Each clock named has reached its number: `{clock: {alarm: 3}}`."""

    marks: dict[Label, int]


class StandingAt(_Clause, frozen=True, tag="standing"):
    """Standing with a people is this or better; for a negative number, this or worse."""

    marks: dict[HeritageId, int]


class Played(_Clause, frozen=True, tag="played"):
    """This scene has been played."""

    scene: SceneId


class Met(_Clause, frozen=True, tag="met"):
    """The band has met this person in an earlier scene."""

    person: PersonId


class At(_Clause, frozen=True, tag="at"):
    """The band is in this terrain, homeland or site. Fallen land counts as the Cosmos."""

    place: PlaceId


class InTown(_Clause, frozen=True, tag="in-town"):
    """The band is (or is not) in a town that still stands."""

    inside: bool


class InDelve(_Clause, frozen=True, tag="in-delve"):
    """The band is (or is not) inside a delve."""

    inside: bool


class InWeather(_Clause, frozen=True, tag="weather"):
    """Today has this weather."""

    weather: WeatherId


class InPhase(_Clause, frozen=True, tag="phase"):
    """The day is at this phase."""

    phase: Phase


class Tagged(_Clause, frozen=True, tag="tag"):
    """The scene being played, or a foe being fought, has this tag."""

    tag: Label


class FromDay(_Clause, frozen=True, tag="day"):
    """It is this day or later."""

    day: int


class DoomAt(_Clause, frozen=True, tag="doom"):
    """At least this percentage of the doom clock has run."""

    percent: int


class Fallen(_Clause, frozen=True, tag="fallen"):
    """The Cosmos has taken this site."""

    site: SiteId


class CutOff(_Clause, frozen=True, tag="cut-off"):
    """The next stage of a main quest lies (or does not) on fallen or threatened land."""

    cut_off: bool


class QuestOpen(_Clause, frozen=True, tag="open"):
    """The band is on this quest."""

    quest: QuestId


class QuestDone(_Clause, frozen=True, tag="done"):
    """This quest was completed."""

    quest: QuestId


class QuestLate(_Clause, frozen=True, tag="late"):
    """This quest's deadline has passed."""

    quest: QuestId


class HoldsPiece(_Clause, frozen=True, tag="piece"):
    """The band holds this main quest's piece."""

    quest: QuestId


class Pieces(_Clause, frozen=True, tag="pieces"):
    """The band holds at least this many pieces."""

    count: int


class SparePieces(_Clause, frozen=True, tag="spare-pieces"):
    """The band holds a majority of the pieces and this many more; 0 is a bare majority."""

    count: int


class AllPieces(_Clause, frozen=True, tag="all-pieces"):
    """The band holds (or does not hold) every piece in this campaign."""

    held: bool


class RivalPieces(_Clause, frozen=True, tag="rival-pieces"):
    """The rival holds at least this many pieces."""

    count: int


class EndedIn(_Clause, frozen=True, tag="ending"):
    """For epilogues: the campaign had this ending."""

    ending: EndingId


class Won(_Clause, frozen=True, tag="won"):
    """For epilogues: the campaign was won, or lost."""

    won: bool


class Not(_Clause, frozen=True, tag="not"):
    """This is not so of the band: `{not: {flag: bell-rung}}`."""

    when: "When"


class AnyOf(_Clause, frozen=True, tag="any"):
    """At least one of these holds."""

    whens: "tuple[When, ...]"


class AllOf(_Clause, frozen=True, tag="all"):
    """Every one of these holds; for asking the same kind of thing twice."""

    whens: "tuple[When, ...]"


HeroClause = IsHeritage | HasSkill | HasFlaw | Overcame | Suffers | IsHurt
"""The clauses that are about one hero."""

Clause = (
    HeroClause
    | BandOf
    | HasItem
    | HasCoin
    | HasSupplies
    | HasVehicle
    | CanSail
    | Flagged
    | ClockAt
    | StandingAt
    | Played
    | Met
    | At
    | InTown
    | InDelve
    | InWeather
    | InPhase
    | Tagged
    | FromDay
    | DoomAt
    | Fallen
    | CutOff
    | QuestOpen
    | QuestDone
    | QuestLate
    | HoldsPiece
    | Pieces
    | SparePieces
    | AllPieces
    | RivalPieces
    | EndedIn
    | Won
    | Not
    | AnyOf
    | AllOf
)
When = tuple[Clause, ...]
