"""Scenes and their choices."""

from collections import defaultdict

from game.packs.checks.routes import exits, spread, within
from game.packs.draft import Draft
from game.packs.schema.effects import Kill
from game.packs.schema.fight_effects import FightEffect
from game.packs.schema.story import RESULTS, Choice, Outcome, Scene

COMMAND_WORDS = frozenset(
    "look map go band sheet inventory quests journal why rules note ask table try roll undo hint"  # noqa: SIM905
    " auto help quit who".split()
)
"""What a player can type at any prompt, and so could not type to pick a choice."""


def check(draft: Draft) -> None:
    for scene in draft.intact("scenes"):
        _check_where(scene, draft)
        _check_choices(scene, draft)
    _check_loops(draft)
    _check_fight_effects(draft)
    _check_tricks(draft)


def advise(draft: Draft) -> None:
    for scene in draft.intact("scenes"):
        for outcome in within(scene):
            _check_branch(outcome, draft)
            _check_idle_whens(outcome, draft)


def _check_where(scene: Scene, draft: Draft) -> None:
    if scene.kind in ("site", "audience", "fall") and not any(
        ("sites", name) in draft.written or name in draft.maybe_defined for name in scene.where
    ):
        message = f"A scene of kind '{scene.kind}' must name a site in 'where'."
        draft.warn(draft.place(scene, "where"), message)


def _check_choices(scene: Scene, draft: Draft) -> None:
    place = draft.place(scene, "choices")
    if len(scene.choices) == 1:
        draft.warn(
            place, "One choice is no decision; add another, or make it the scene's own text."
        )
    if scene.choices and not any(_is_always_open(choice, draft) for choice in scene.choices):
        draft.warn(
            place,
            f"Every choice in '{scene.id}' can be closed. One needs no 'when', no 'once', no cost"
            " but days or harm, and no check on a skill that some heroes cannot try.",
        )
    if scene.choices and (scene.goto or scene.fight or any(not b.when for b in scene.branch)):
        message = (
            "These are never offered: the scene's own 'goto', 'fight' or 'branch' comes first."
        )
        draft.warn(place, message)
    seen: dict[str, Choice] = {}
    for choice in scene.choices:
        place = draft.place(choice, "id")
        if (first := seen.setdefault(choice.id, choice)) is not choice:
            other = draft.place(first, "id")
            draft.refuse(place, f"The choice '{choice.id}' is given twice: here and at {other}.")
        if choice.id.isdigit() or choice.id in COMMAND_WORDS:
            clash = "picks by position" if choice.id.isdigit() else "is a command"
            draft.warn(place, f"Typing '{choice.id}' {clash}; give this choice another id.")
        _check_results(choice, draft)


def _is_always_open(choice: Choice, draft: Draft) -> bool:
    cost = choice.cost
    if choice.when or choice.once:
        return False
    if cost and (cost.coin or cost.supplies or cost.grit or cost.item):
        return False
    skill = draft.content.skills.get(choice.check.skill) if choice.check else None
    return skill is None or skill.access == "mundane"


def _check_results(choice: Choice, draft: Draft) -> None:
    if choice.check:
        if missing := [f"'{key}'" for key in ("success", "failure") if not getattr(choice, key)]:
            message = f"A choice with a check needs {' and '.join(missing)}."
            draft.refuse(draft.place(choice, "check"), message)
        return
    for key in RESULTS:
        if getattr(choice, key):
            draft.warn(draft.place(choice, key), f"'{key}' never happens without a 'check'.")


def _check_branch(outcome: Outcome, draft: Draft) -> None:
    for inner, following in zip(outcome.branch, outcome.branch[1:], strict=False):
        if not inner.when:
            message = "This branch never happens, since the one above it has no 'when'."
            draft.warn(draft.place(following), message)


def _check_idle_whens(outcome: Outcome, draft: Draft) -> None:
    results = [getattr(outcome, key) for key in RESULTS] if isinstance(outcome, Choice) else []
    if fight := outcome.fight:
        results += [fight.won, fight.lost, fight.fled, fight.parley]
    for result in results:
        if result and result.when:
            message = "The dice decide this, so its 'when' is ignored; use a 'branch' inside it."
            draft.warn(draft.place(result, "when"), message)


def _check_loops(draft: Draft) -> None:
    onward = {scene.id: exits(scene, [None]) for scene in draft.intact("scenes")}
    before: dict[str | None, list[str | None]] = defaultdict(list)
    for name, following in onward.items():
        for after in following or [None]:
            before[after if after in onward else None].append(name)
    settled = spread([None], before.__getitem__, set())
    for name in onward:
        trail: dict[str, None] = {}
        while name not in settled and name not in trail:
            trail[name] = None
            name = str(onward[name][0])
        if name in trail:
            loop = [*list(trail)[list(trail).index(name) :], name]
            message = f"These scenes loop with no way out: {' > '.join(loop[:12])}."
            draft.refuse(draft.place(draft.content.scenes[name]), message)
        settled.update(trail)


def _check_fight_effects(draft: Draft) -> None:
    content = draft.content
    powers = [gift.power for gift in content.gifts.values()]
    powers += [item.power for item in content.items.values() if item.power]
    peaceful = [e for power in powers if power.use != "fight" for e in power.effects]
    told = [part for (section, _), part in draft.terms if section in ("scenes", "quests")]
    for effect in (*peaceful, *told):
        if isinstance(effect, FightEffect):
            draft.refuse(
                draft.place(effect),
                f"'{effect.__struct_config__.tag}' works only in a foe's trick, or in a power with"
                " 'use: fight'.",
            )


def _check_tricks(draft: Draft) -> None:
    for foe in draft.intact("foes"):
        for effect in foe.trick.effects if foe.trick else ():
            if isinstance(effect, Kill):
                message = "A trick cannot kill, as no hero dies unwarned; make the fight 'deadly'."
                draft.refuse(draft.place(effect), message)
