"""What an outcome can do. Each effect is written `{tag: value}`."""

from typing import Literal

from game.model.ladders import Care, Harm
from game.packs.schema.base import (
    ConditionId,
    Count,
    EffectBase,
    EndingId,
    FlawId,
    HeritageId,
    ItemId,
    Label,
    Prose,
    QuestId,
    RecruitId,
    SceneId,
    Shift,
    SiteId,
    SkillId,
    VehicleId,
)
from game.packs.schema.fight_effects import FightEffect

Rarity = Literal["common", "fine", "rare"]


class SetFlag(EffectBase, frozen=True, tag="flag"):
    """Remember something. Encounters that ask for a flag are drawn sooner."""

    flag: Label


class ClearFlag(EffectBase, frozen=True, tag="unflag"):
    """Forget a flag."""

    flag: Label


class TickClock(EffectBase, frozen=True, tag="clock"):
    """Add to named counters, which start at 0 and are not shown: `{clock: {alarm: 1}}`."""

    ticks: dict[Label, int]


class RecordDeed(EffectBase, frozen=True, tag="deed"):
    """A sentence in the past tense for recaps and the ending: "You freed the ferryman."."""

    deed: Prose


class Later(EffectBase, frozen=True, tag="later"):
    """Play a scene at the first dawn, this many days on or after, when its `when` holds."""

    scenes: dict[SceneId, Count]


class ChangeStanding(EffectBase, frozen=True, tag="standing"):
    """Change standing with a people, within -3 to 3: `{standing: {anuran: 1}}`."""

    changes: dict[HeritageId, int]


class Coin(EffectBase, frozen=True, tag="coin"):
    """Gain or lose coin. One buys a day's supplies."""

    amount: int


class Supplies(EffectBase, frozen=True, tag="supplies"):
    """Gain or lose days of supplies for the whole band."""

    amount: int


class Days(EffectBase, frozen=True, tag="days"):
    """Lose whole days, beginning with the next that has not been planned."""

    count: Count


class Doom(EffectBase, frozen=True, tag="doom"):
    """Hurry the Cosmos by some days or, with a negative number, hold it back."""

    days: Shift


class Grit(EffectBase, frozen=True, tag="grit"):
    """The hero gains or loses Grit."""

    amount: int


class HarmHero(EffectBase, frozen=True, tag="harm"):
    """Harm the hero, and anyone who assisted."""

    harm: Harm


class HarmAll(EffectBase, frozen=True, tag="harm-all"):
    """Harm every hero."""

    harm: Harm


class HealHero(EffectBase, frozen=True, tag="heal"):
    """Heal whoever is worst hurt."""

    care: Care


class HealAll(EffectBase, frozen=True, tag="heal-all"):
    """Heal every hero."""

    care: Care


class Kill(EffectBase, frozen=True, tag="kill"):
    """The hero dies. Any choice that can lead here says that it can kill."""

    who: Literal["hero"]


class Afflict(EffectBase, frozen=True, tag="condition"):
    """Put the hero under a condition, good or bad."""

    condition: ConditionId


class AfflictAll(EffectBase, frozen=True, tag="condition-all"):
    """Put every hero under a condition."""

    condition: ConditionId


class Cure(EffectBase, frozen=True, tag="cure"):
    """Lift every bad condition from the hero, or from the band."""

    who: Literal["hero", "band"]


class Teach(EffectBase, frozen=True, tag="teach"):
    """Raise the hero one level in a skill, opening it if it needs training."""

    skill: SkillId


class GrantAdvance(EffectBase, frozen=True, tag="advance"):
    """An advance for the hero, or for each of the band. Completed quests give their own."""

    who: Literal["hero", "band"]


class Overcome(EffectBase, frozen=True, tag="overcome"):
    """The hero is rid of this flaw, and earns an advance."""

    flaw: FlawId


class Join(EffectBase, frozen=True, tag="recruit"):
    """Someone joins the band, if it has room."""

    recruit: RecruitId


class GainItem(EffectBase, frozen=True, tag="item"):
    """Gain an item."""

    item: ItemId


class LoseItem(EffectBase, frozen=True, tag="lose-item"):
    """Lose an item, if the band has it."""

    item: ItemId


class Loot(EffectBase, frozen=True, tag="loot"):
    """Gain a random item of this rarity."""

    rarity: Rarity


class LoseGear(EffectBase, frozen=True, tag="lose-gear"):
    """Lose this many random things from the pack; never one that a story needs."""

    count: Count


class GainVehicle(EffectBase, frozen=True, tag="vehicle"):
    """Gain a vehicle. The band keeps the better of two, and sells the other."""

    vehicle: VehicleId


class VehicleFate(EffectBase, frozen=True, tag="own-vehicle"):
    """What befalls the band's vehicle: mended, a roll on a hit table, or gone."""

    fate: Literal["repaired", "external", "internal", "lost"]


class Reveal(EffectBase, frozen=True, tag="reveal"):
    """Put a site on the map."""

    site: SiteId


class Rumour(EffectBase, frozen=True, tag="rumour"):
    """Learn of this many unheard quests or unknown sites."""

    count: Count


class Survey(EffectBase, frozen=True, tag="survey"):
    """Lift the fog for this many hexes around."""

    radius: Count


class MoveTo(EffectBase, frozen=True, tag="move"):
    """Carry the band to a site."""

    site: SiteId


class Haste(EffectBase, frozen=True, tag="haste"):
    """The next march covers this many more hexes of open ground, or fewer."""

    hexes: Shift


class Foresee(EffectBase, frozen=True, tag="foresee"):
    """For this many encounters on the road, the band sees two coming and picks one, or neither."""

    count: Count


class StartQuest(EffectBase, frozen=True, tag="start"):
    """Begin a quest at its first stage."""

    quest: QuestId


class NextStage(EffectBase, frozen=True, tag="stage"):
    """Move a quest on to the stage that has this scene."""

    scene: SceneId


class CompleteQuest(EffectBase, frozen=True, tag="complete"):
    """Finish a quest. It earns advances and, for a main quest, its piece."""

    quest: QuestId


class FailQuest(EffectBase, frozen=True, tag="fail"):
    """Lose a quest. A main quest's piece goes to the rival, from whom it can be won back."""

    quest: QuestId


class DelayRival(EffectBase, frozen=True, tag="rival"):
    """Put off the rival's next theft by some days or, with a negative number, bring it on."""

    days: Shift


class End(EffectBase, frozen=True, tag="ending"):
    """End the campaign."""

    ending: EndingId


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
