"""What a gift, an item or a foe's trick can do in a fight, and nowhere else."""

from typing import Literal

from game.model.ladders import Care, Harm
from game.packs.schema.base import EffectBase, FoeId, Shift


class Strike(EffectBase, frozen=True, tag="strike"):
    """In a fight: harm the foe."""

    harm: Harm


class StrikeAll(EffectBase, frozen=True, tag="strike-all"):
    """In a fight: harm every foe."""

    harm: Harm


class Stun(EffectBase, frozen=True, tag="stun"):
    """In a fight: the foe, or all of them, lose this round's action, tricks included."""

    who: Literal["foe", "all"]


class Expose(EffectBase, frozen=True, tag="expose"):
    """In a fight: attacks on the foe, or on all of them, have an edge from now on."""

    who: Literal["foe", "all"]


class Rout(EffectBase, frozen=True, tag="rout"):
    """In a fight: shake the foes' morale as this many deaths would; a negative number steadies."""

    shocks: Shift


class Ward(EffectBase, frozen=True, tag="ward"):
    """In a fight: the foes' blows are much less likely to land this round."""

    who: Literal["band"]


class Hold(EffectBase, frozen=True, tag="hold"):
    """In a fight: the hero, or the whole band, loses the next action."""

    who: Literal["hero", "band"]


class Push(EffectBase, frozen=True, tag="push"):
    """In a fight: open the range by some bands or, with a negative number, close it."""

    bands: Shift


class Summon(EffectBase, frozen=True, tag="summon"):
    """In a fight: another foe joins."""

    foe: FoeId


class Mend(EffectBase, frozen=True, tag="mend"):
    """In a fight: the worst hurt foe is healed."""

    care: Care


class Leave(EffectBase, frozen=True, tag="leave"):
    """In a fight: the foe runs off, or the band gets clean away."""

    who: Literal["foe", "band"]


FightEffect = Strike | StrikeAll | Stun | Expose | Rout | Ward | Hold | Push | Summon | Mend | Leave
