"""What an outcome can do. Each effect is written `{tag: value}`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.model.ladders import Care, Harm
from game.packs.schema.base import (
    ConditionId,
    EndingId,
    FlawId,
    FoeId,
    HeritageId,
    ItemId,
    Label,
    Prose,
    QuestId,
    RecruitId,
    SceneId,
    SiteId,
    SkillId,
    VehicleId,
)

Rarity = Literal["common", "fine", "rare"]
Count = Annotated[int, Meta(ge=0, le=100)]
Shift = Annotated[int, Meta(ge=-100, le=100)]


class _Effect(Struct, frozen=True, array_like=True, gc=False):
    """Written `{tag: value}`, where the value is the record's only field."""


class SetFlag(_Effect, frozen=True, tag="flag"):
    """Remember something. Encounters that ask for a flag are drawn sooner."""

    flag: Label


class ClearFlag(_Effect, frozen=True, tag="unflag"):
    """Forget a flag."""

    flag: Label


class TickClock(_Effect, frozen=True, tag="clock"):
    """Add to named counters, which start at 0 and are not shown: `{clock: {alarm: 1}}`."""

    ticks: dict[Label, int]


class RecordDeed(_Effect, frozen=True, tag="deed"):
    """A sentence in the past tense for recaps and the ending: "You freed the ferryman."."""

    deed: Prose


class Later(_Effect, frozen=True, tag="later"):
    """Play a scene at the first dawn, this many days on or after, when its `when` holds."""

    scenes: dict[SceneId, Count]


class ChangeStanding(_Effect, frozen=True, tag="standing"):
    """Change standing with a people, within -3 to 3: `{standing: {anuran: 1}}`."""

    changes: dict[HeritageId, int]


class Coin(_Effect, frozen=True, tag="coin"):
    """Gain or lose coin. One buys a day's supplies."""

    amount: int


class Supplies(_Effect, frozen=True, tag="supplies"):
    """Gain or lose days of supplies for the whole band."""

    amount: int


class Days(_Effect, frozen=True, tag="days"):
    """Lose whole days, once today is over."""

    count: Count


class Doom(_Effect, frozen=True, tag="doom"):
    """Hurry the Cosmos by some days or, with a negative number, hold it back."""

    days: Shift


class Grit(_Effect, frozen=True, tag="grit"):
    """The hero gains or loses Grit."""

    amount: int


class HarmHero(_Effect, frozen=True, tag="harm"):
    """Harm the hero, and anyone who assisted."""

    harm: Harm


class HarmAll(_Effect, frozen=True, tag="harm-all"):
    """Harm every hero."""

    harm: Harm


class HealHero(_Effect, frozen=True, tag="heal"):
    """Heal whoever is worst hurt."""

    care: Care


class HealAll(_Effect, frozen=True, tag="heal-all"):
    """Heal every hero."""

    care: Care


class Kill(_Effect, frozen=True, tag="kill"):
    """The hero dies. Any choice that can lead here says that it can kill."""

    who: Literal["hero"]


class Afflict(_Effect, frozen=True, tag="condition"):
    """Put the hero under a condition, good or bad."""

    condition: ConditionId


class AfflictAll(_Effect, frozen=True, tag="condition-all"):
    """Put every hero under a condition."""

    condition: ConditionId


class Cure(_Effect, frozen=True, tag="cure"):
    """Lift every bad condition from the hero, or from the band."""

    who: Literal["hero", "band"]


class Teach(_Effect, frozen=True, tag="teach"):
    """Raise the hero one level in a skill, opening it if it needs training."""

    skill: SkillId


class GrantAdvance(_Effect, frozen=True, tag="advance"):
    """An advance for the hero, or for each of the band. Completed quests give their own."""

    who: Literal["hero", "band"]


class Overcome(_Effect, frozen=True, tag="overcome"):
    """The hero is rid of this flaw, and earns an advance."""

    flaw: FlawId


class Join(_Effect, frozen=True, tag="recruit"):
    """Someone joins the band, if it has room."""

    recruit: RecruitId


class GainItem(_Effect, frozen=True, tag="item"):
    """Gain an item."""

    item: ItemId


class LoseItem(_Effect, frozen=True, tag="lose-item"):
    """Lose an item, if the band has it."""

    item: ItemId


class Loot(_Effect, frozen=True, tag="loot"):
    """Gain a random item of this rarity."""

    rarity: Rarity


class LoseGear(_Effect, frozen=True, tag="lose-gear"):
    """Lose this many random things from the pack; never one that a story needs."""

    count: Count


class GainVehicle(_Effect, frozen=True, tag="vehicle"):
    """Gain a vehicle. The band keeps the better of two, and sells the other."""

    vehicle: VehicleId


class VehicleFate(_Effect, frozen=True, tag="own-vehicle"):
    """What befalls the band's vehicle: mended, a roll on a hit table, or gone."""

    fate: Literal["repaired", "external", "internal", "lost"]


class Reveal(_Effect, frozen=True, tag="reveal"):
    """Put a site on the map."""

    site: SiteId


class Rumour(_Effect, frozen=True, tag="rumour"):
    """Learn of this many unheard quests or unknown sites."""

    count: Count


class Survey(_Effect, frozen=True, tag="survey"):
    """Lift the fog for this many hexes around."""

    radius: Count


class MoveTo(_Effect, frozen=True, tag="move"):
    """Carry the band to a site."""

    site: SiteId


class Haste(_Effect, frozen=True, tag="haste"):
    """The next march covers this many more hexes of open ground, or fewer."""

    hexes: Shift


class Foresee(_Effect, frozen=True, tag="foresee"):
    """For this many encounters on the road, the band sees two coming and picks one, or neither."""

    count: Count


class StartQuest(_Effect, frozen=True, tag="start"):
    """Begin a quest at its first stage."""

    quest: QuestId


class NextStage(_Effect, frozen=True, tag="stage"):
    """Move a quest on to the stage that has this scene."""

    scene: SceneId


class CompleteQuest(_Effect, frozen=True, tag="complete"):
    """Finish a quest. It earns advances and, for a main quest, its piece."""

    quest: QuestId


class FailQuest(_Effect, frozen=True, tag="fail"):
    """Lose a quest. A main quest's piece goes to the rival, from whom it can be won back."""

    quest: QuestId


class DelayRival(_Effect, frozen=True, tag="rival"):
    """Put off the rival's next theft by some days or, with a negative number, bring it on."""

    days: Shift


class End(_Effect, frozen=True, tag="ending"):
    """End the campaign."""

    ending: EndingId


class Strike(_Effect, frozen=True, tag="strike"):
    """In a fight: harm the foe."""

    harm: Harm


class StrikeAll(_Effect, frozen=True, tag="strike-all"):
    """In a fight: harm every foe."""

    harm: Harm


class Stun(_Effect, frozen=True, tag="stun"):
    """In a fight: the foe, or all of them, lose this round's action, tricks included."""

    who: Literal["foe", "all"]


class Expose(_Effect, frozen=True, tag="expose"):
    """In a fight: attacks on the foe, or on all of them, have an edge from now on."""

    who: Literal["foe", "all"]


class Rout(_Effect, frozen=True, tag="rout"):
    """In a fight: shake the foes' morale as this many deaths would; a negative number steadies."""

    shocks: Shift


class Ward(_Effect, frozen=True, tag="ward"):
    """In a fight: the foes' blows are much less likely to land this round."""

    who: Literal["band"]


class Hold(_Effect, frozen=True, tag="hold"):
    """In a fight: the hero, or the whole band, loses the next action."""

    who: Literal["hero", "band"]


class Push(_Effect, frozen=True, tag="push"):
    """In a fight: open the range by some bands or, with a negative number, close it."""

    bands: Shift


class Summon(_Effect, frozen=True, tag="summon"):
    """In a fight: another foe joins."""

    foe: FoeId


class Mend(_Effect, frozen=True, tag="mend"):
    """In a fight: the worst hurt foe is healed."""

    care: Care


class Leave(_Effect, frozen=True, tag="leave"):
    """In a fight: the foe runs off, or the band gets clean away."""

    who: Literal["foe", "band"]


FightEffect = Strike | StrikeAll | Stun | Expose | Rout | Ward | Hold | Push | Summon | Mend | Leave
"""The effects that mean something only in a gift, an item's use or a foe's trick."""

Effect = (
    SetFlag
    | ClearFlag
    | TickClock
    | RecordDeed
    | Later
    | ChangeStanding
    | Coin
    | Supplies
    | Days
    | Doom
    | Grit
    | HarmHero
    | HarmAll
    | HealHero
    | HealAll
    | Kill
    | Afflict
    | AfflictAll
    | Cure
    | Teach
    | GrantAdvance
    | Overcome
    | Join
    | GainItem
    | LoseItem
    | Loot
    | LoseGear
    | GainVehicle
    | VehicleFate
    | Reveal
    | Rumour
    | Survey
    | MoveTo
    | Haste
    | Foresee
    | StartQuest
    | NextStage
    | CompleteQuest
    | FailQuest
    | DelayRival
    | End
    | FightEffect
)
