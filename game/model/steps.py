"""The steps of the turn procedure. The agenda is a stack of these, and is saved with the state."""

from msgspec import Struct


class _Step(Struct, tag=True, tag_field="step", gc=False):
    pass


class MakeBand(_Step):
    pass


class MakeHero(_Step):
    seat: int
    guided: bool
    heritage: str | None = None
    alone: bool = False


class Opening(_Step):
    pass


class FirstLeads(_Step):
    pass


class Dawn(_Step):
    pass


class Plan(_Step):
    pass


class March(_Step):
    pass


class Encounter(_Step):
    chance: int


class Arrive(_Step):
    intended: bool
    """Whether this is where the band was going."""


class Camp(_Step):
    quiet: bool = False
    """A day that was lost has no scenes at its fire."""


class Fireside(_Step):
    pass


class Advance(_Step):
    hero: int


class Night(_Step):
    pass


class PlayScene(_Step):
    scene: str
    hero: int | None = None
    """The scene's `{hero}`, when it is already known."""
    personal: bool = False
    """Whether the scene is that hero's own, to decide and to roll."""


class BeginFight(_Step):
    scene: str
    path: str
    """Where the fight is written, as in `Fight`."""
    hero: int


class FightRound(_Step):
    pass


class Town(_Step):
    pass


class Market(_Step):
    pass


class DelveDeeper(_Step):
    pass


Step = (
    MakeBand
    | MakeHero
    | Opening
    | FirstLeads
    | Dawn
    | Plan
    | March
    | Encounter
    | Arrive
    | Camp
    | Fireside
    | Advance
    | Night
    | PlayScene
    | BeginFight
    | FightRound
    | Town
    | Market
    | DelveDeeper
)
