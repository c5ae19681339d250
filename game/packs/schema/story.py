"""Scenes, quests and endings."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from game.model.ladders import Difficulty, Harm, Range
from game.packs.schema.base import (
    Count,
    FoeId,
    HeritageId,
    ItemId,
    Label,
    Part,
    PersonId,
    PlaceId,
    Prose,
    Record,
    SceneId,
    SiteId,
    SkillId,
    VehicleId,
)
from game.packs.schema.clauses import When
from game.packs.schema.effects import Effect

Amount = Annotated[int, Meta(ge=0)]

SceneKind = Literal[
    "part",
    "opening",
    "encounter",
    "town",
    "camp",
    "delve",
    "site",
    "audience",
    "dawn",
    "fall",
    "defeat",
    "flaw",
    "quest",
]


class Check(Part, frozen=True):
    """A roll."""

    skill: SkillId
    """What is rolled. If no hero has access to it, the choice is closed."""
    difficulty: Difficulty = "average"
    """An apprentice passes an average task a little over half the time."""
    who: Literal["best", "hero", "worst"] = "best"
    """Who rolls: the band's best, the scene's `{hero}`, or its worst (all must sneak past)."""
    timed: bool = False
    """Whether haste matters. Engines that measure time may make a slow success cost some."""


class Cost(Part, frozen=True):
    """What must be paid first. A choice that the band cannot afford is closed."""

    coin: Amount = 0
    """Coin to pay."""
    supplies: Amount = 0
    """Days of supplies to give up."""
    days: Count = 0
    """Days that it takes."""
    grit: Amount = 0
    """Grit that the hero spends."""
    item: ItemId | None = None
    """An item to part with."""
    harm: Harm | None = None
    """Harm that the hero accepts."""


class Outcome(Part, frozen=True, kw_only=True):
    """Something that happens: its text, effects and `also`, then a `branch`, `fight` or `goto`."""

    when: When = ()
    """What must hold for this to be offered or to happen."""
    text: Prose = ""
    """What the players read. A blank line starts a paragraph."""
    effects: tuple[Effect, ...] = ()
    """What changes, in order."""
    also: "tuple[Outcome, ...]" = ()
    """Further outcomes; every one whose `when` holds happens."""
    branch: "tuple[Outcome, ...]" = ()
    """Alternatives; the first whose `when` holds happens, in place of `fight` and `goto`."""
    fight: "Battle | None" = None
    """A fight that breaks out."""
    goto: SceneId | None = None
    """The scene that follows at once, with the same `{hero}`. Beside a `fight`, it follows
    victory or parley."""


class Battle(Part, frozen=True):
    """A fight, and what follows each way of ending it."""

    foes: Annotated[tuple[FoeId, ...], Meta(min_length=1, max_length=8)]
    """The foes for a band of three, leader first. Other bands meet more or fewer."""
    range: Range = "medium"
    """How far apart the sides begin."""
    ambush: Literal["band", "foes"] | None = None
    """The side that has the edge in the first round."""
    deadly: bool = False
    """Whether defeat kills a hero. The players are warned."""
    vehicle: VehicleId | None = None
    """A vehicle that the foes fight from."""
    won: Outcome | None = None
    """After victory."""
    lost: Outcome | None = None
    """After defeat or yielding. Without it, a `defeat` scene is drawn."""
    fled: Outcome | None = None
    """After flight. Without it, the band only drops some supplies."""
    parley: Outcome | None = None
    """After talking the foes out of it. Without it they simply go, and where `won` carries the
    story on there is no parley."""


class Choice(Outcome, frozen=True, kw_only=True):
    """An option in a scene. With a `check`, its own text and effects come before the roll."""

    id: Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
    """Unique in its scene. Players may type it, and saves refer to it."""
    label: Prose
    """What the players read in the list; best under 45 characters."""
    cost: Cost | None = None
    """What it costs."""
    once: bool = False
    """Gone once picked, for scenes that are returned to. A roll is always once only."""
    flaw: Literal["give-in", "resist"] | None = None
    """In a flaw's scene: giving in earns Grit, and no Grit can be spent on resisting."""
    check: Check | None = None
    """The roll that decides between `success` and `failure`."""
    success: Outcome | None = None
    """When the roll succeeds."""
    failure: Outcome | None = None
    """When the roll fails. It should cost something and move the story on."""
    triumph: Outcome | None = None
    """In place of `success`, on the best rolls. Without it: `success`, and 1 Grit."""
    partial: Outcome | None = None
    """On a near miss, under engines that have them. Without it: `failure` at half the cost."""
    botch: Outcome | None = None
    """In place of `failure`, on the worst rolls. Without it: `failure`, and a small mishap."""


class Scene(Outcome, frozen=True, kw_only=True):
    """A passage and its choices. Encounters, towns, quests, delves, flaws and camp all use it."""

    id: Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
    """Lower-case words joined by hyphens, unique among scenes. Saves refer to it."""
    kind: SceneKind = "part"
    """How it comes up. A `part` is reached only by `goto` or `later`, and `quest` and `flaw`
    scenes through their quest or flaw. The rest are drawn: an `opening` to begin a campaign,
    `encounter` on the road, `town` on entering one, `camp` at the fire, `delve` as a room, `site`
    on first reaching a site (for a delve, as its last chamber), `audience` on asking for one,
    `dawn` as an omen, `fall` when the Cosmos takes the site, and `defeat` after a lost fight."""
    title: Prose = ""
    """A heading. Scenes that carry straight on from another need none."""
    again: Prose = ""
    """For a scene that is returned to: told in place of its `text`, `effects` and `also`."""
    where: tuple[PlaceId, ...] = ()
    """Terrains, homelands, sites or site tags, any of which will do. Empty means any land."""
    tags: tuple[Label, ...] = ()
    """What it is about, for flaws and edges to notice."""
    cast: tuple[PersonId, ...] = ()
    """The recurring characters in it, whom the band has `met` afterwards."""
    weight: Annotated[int, Meta(ge=1, le=100)] = 1
    """How likely it is to be drawn, against others that fit."""
    choices: tuple[Choice, ...] = ()
    """What the band can do. At least one must be open whatever the band is or has."""


class Stage(Part, frozen=True):
    """A step of a quest, played when the band reaches its site."""

    scene: SceneId
    """The scene to play. If it ends without moving the quest, the band can try another day."""
    site: SiteId
    """Where to go."""
    lead: Prose
    """One sentence for the quest log that says what to do."""


class Deadline(Outcome, frozen=True, kw_only=True):
    """The cost of delay: what happens, once, if the quest is still open."""

    days: Annotated[int, Meta(ge=1)]
    """Days from when the band heard of the quest, or last took a hand in it."""


class Quest(Record, frozen=True):
    """A story in stages."""

    title: Prose
    """Its name in the quest log."""
    summary: Prose
    """What the band hears when the quest begins."""
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1)]
    """It begins at the first; a `stage` effect moves it to any other."""
    kind: Literal["main", "side", "ambition", "finale", "tutorial"] = "side"
    """Each `main` quest holds a piece. An `ambition` belongs to a hero of its `people`."""
    people: HeritageId | None = None
    """Whose quest it is."""
    piece: Prose = ""
    """For a main quest: the name of its piece."""
    starts: When | None = None
    """It begins by itself at the first dawn when this holds."""
    rumoured: bool = False
    """Whether rumours may begin this side quest."""
    repeats: bool = False
    """Whether it can start again after it ends."""
    deadline: Deadline | None = None
    """What delay costs."""
    threat: Prose = ""
    """For a main quest: the warning that the rival is closing on its piece."""
    theft: Prose = ""
    """For a main quest: the news that the rival has taken the piece."""
    recovery: Stage | None = None
    """For a main quest: where a stolen piece is won back. Without one the rival leaves it be."""


class Ending(Record, frozen=True):
    """A way for the campaign to end."""

    title: Prose
    """Its name."""
    won: bool
    """Whether it counts as victory."""
    text: Prose
    """What happens."""


class Epilogue(Record, frozen=True):
    """A paragraph after the ending, told if its `when` holds."""

    text: Prose
    """What became of a people, a person or a hero."""
    when: When = ()
    """What must hold."""
    hero: bool = False
    """Whether it is about one `{hero}`. Each hero gets the one that fits with the most clauses."""


class Person(Record, frozen=True):
    """A recurring character."""

    name: str
    """What they are called."""
    about: Prose
    """A line for the list of people met."""


RESULTS = ("success", "failure", "triumph", "partial", "botch")
FIGHT_ENDS = ("won", "lost", "fled", "parley")


def stages_of(quest: Quest) -> tuple[Stage, ...]:
    return (*quest.stages, quest.recovery) if quest.recovery else quest.stages


def outcomes_in(outcome: Outcome, path: str = "") -> Iterator[tuple[str, Outcome]]:
    """An outcome and all that are nested in it, each with a path such as "/pay/failure"."""
    yield path, outcome
    nested: list[tuple[object, Outcome | None]] = []
    if outcome.also or outcome.branch:
        nested += enumerate(outcome.also + outcome.branch)
    if outcome.fight:
        nested += [(name, getattr(outcome.fight, name)) for name in FIGHT_ENDS]
    if isinstance(outcome, Choice) and outcome.check:
        nested += [(name, getattr(outcome, name)) for name in RESULTS]
    if isinstance(outcome, Scene):
        nested += [(choice.id, choice) for choice in outcome.choices]
    for name, inner in nested:
        if inner:
            yield from outcomes_in(inner, f"{path}/{name}")
