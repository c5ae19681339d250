"""The character sheet, and how wounds come off it and go back on."""

from typing import Literal, get_args

from msgspec import Struct

from game.engines.microlight.numbers import Feed, Healing, Stat
from game.engines.requests import Setting
from game.model.ladders import Field, Standing

ROLLED_STATS: tuple[Stat, ...] = ("STR", "DEX", "MIND")
FIELDS: tuple[Field, ...] = get_args(Field)

SPILL = Setting(
    "spill",
    "Wounds past END",
    {
        "higher": "Take each on STR or DEX, whichever is higher",
        "str": "Take them on STR while it can bear them, to keep your aim",
        "dex": "Take them on DEX while it can bear them, to keep your arm",
    },
)


class Sheet(Struct):
    """A hero's sheet, or a foe's."""

    stats: dict[Stat, int]
    """As they stand now."""
    full: dict[Stat, int]
    """As they are when unhurt."""
    skills: dict[Field, int]
    career: str = ""
    expertise: list[str] = []
    spill: Literal["higher", "str", "dex"] = "higher"
    yields: bool = False
    """A foe takes every wound on the one stat, and so falls sooner than a hero would."""
    attacks: int = 1
    fired: dict[Feed, int] = {}
    """Bursts since the last town."""
    augments: dict[str, str] = {}
    """Each augment that raises something, and the stat or skill that it went to."""

    @property
    def out(self) -> bool:
        return not (self.stats["STR"] and self.stats["DEX"])

    @property
    def standing(self) -> Standing:
        stats, full = self.stats, self.full
        if self.out:
            return Standing.OUT
        if stats["STR"] * 2 <= full["STR"] or stats["DEX"] * 2 <= full["DEX"]:
            return Standing.CRITICAL
        wounded = stats["STR"] < full["STR"] or stats["DEX"] < full["DEX"]
        return Standing.HURT if wounded or stats["END"] * 2 < full["END"] else Standing.FINE

    def reserve(self, stats: dict[Stat, int]) -> int:
        """The most damage that it could take to put out someone with these stats."""
        if self.yields:
            return stats["END"] + stats[self._bearer(0)]
        return stats["END"] + stats["STR"] + stats["DEX"] - 1

    def wound(self, damage: int) -> None:
        stats = self.stats
        spilt = damage - stats["END"]
        stats["END"] = max(-spilt, 0)
        if spilt > 0:
            bearer = self._bearer(spilt)
            stats[bearer] = max(stats[bearer] - spilt, 0)

    def heal(self, healing: Healing) -> None:
        stats, full = self.stats, self.full
        stats["END"] = min(stats["END"] + healing.end, full["END"])
        hurt: tuple[Stat, ...] = ("STR", "DEX")
        for _ in range(healing.stats):
            hurt = tuple(stat for stat in hurt if stats[stat] < full[stat])
            if not hurt:
                return
            stats[min(hurt, key=stats.__getitem__)] += 1
        for stat in hurt:
            stats[stat] = max(stats[stat], 1)

    def raise_stat(self, stat: Stat, by: int) -> None:
        self.full[stat] += by
        self.stats[stat] += by

    def _bearer(self, spilt: int) -> Stat:
        stats = self.stats
        higher: Stat = "STR" if stats["STR"] >= stats["DEX"] else "DEX"
        if self.spill == "higher":
            return higher
        chosen: Stat = "STR" if self.spill == "str" else "DEX"
        return chosen if self.yields or stats[chosen] > spilt else higher
