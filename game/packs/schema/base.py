"""What all records share, and the kinds of string that the checker follows."""

from typing import Annotated

from msgspec import Meta, Struct


class Part(
    Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, rename="kebab", gc=False
):
    """Any mapping in a pack."""


class Record(Part, frozen=True):
    """An entry in one of a pack's top-level lists."""

    id: Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
    """Lower-case words joined by hyphens, unique in its list. Saves refer to it."""


class EffectBase(Struct, frozen=True, array_like=True, gc=False):
    """Written `{tag: value}`, where the value is the record's only field."""


def refers_to(*sections: str) -> Meta:
    """Marks a string as the id of a record in one of these sections."""
    return Meta(extra={"refers": sections})


Prose = Annotated[str, Meta(extra={"prose": True})]
"""Text for players, which may hold placeholders and counts as words written."""

Label = Annotated[str, Meta(extra={"label": True})]
"""A flag, clock or tag: a word that authors make up, read in lower case."""

Count = Annotated[int, Meta(ge=0, le=100)]
Shift = Annotated[int, Meta(ge=-100, le=100)]

ConditionId = Annotated[str, refers_to("conditions")]
EndingId = Annotated[str, refers_to("endings")]
FlawId = Annotated[str, refers_to("flaws")]
FoeId = Annotated[str, refers_to("foes")]
GiftId = Annotated[str, refers_to("gifts")]
HeritageId = Annotated[str, refers_to("heritages")]
ItemId = Annotated[str, refers_to("items")]
MapId = Annotated[str, refers_to("maps")]
PersonId = Annotated[str, refers_to("persons")]
QuestId = Annotated[str, refers_to("quests")]
RecruitId = Annotated[str, refers_to("recruits")]
SceneId = Annotated[str, refers_to("scenes")]
SiteId = Annotated[str, refers_to("sites")]
SkillId = Annotated[str, refers_to("skills")]
TableId = Annotated[str, refers_to("tables")]
TerrainId = Annotated[str, refers_to("terrains")]
VehicleId = Annotated[str, refers_to("vehicles")]
WeatherId = Annotated[str, refers_to("weather")]

PlaceId = Annotated[str, refers_to("terrains", "heritages", "sites", "site-tags")]
"""A terrain, a people (meaning its homeland), a site, or a tag that sites carry."""

PLACEHOLDERS = ("hero", "other", "place", "foe")
"""What prose may name in braces: the acting hero, another of the band, here, and a power's foe."""
