"""Quests that can be finished, and flaws that can be overcome."""

from collections.abc import Iterator
from functools import cache

from game.packs.checks.routes import leads_to, spread, within
from game.packs.draft import Draft
from game.packs.schema.effects import CompleteQuest, End, NextStage, Overcome
from game.packs.schema.people import Flaw
from game.packs.schema.story import Choice, Outcome, Quest, Stage, stages_of


class _Story:
    """Searches through scenes. A broken or missing scene gets the benefit of the doubt."""

    def __init__(self, draft: Draft) -> None:
        self.scenes = {scene.id: scene for scene in draft.intact("scenes")}
        self.outcomes = cache(self._outcomes)

    def _outcomes(self, scene: str, lucky: bool) -> list[Outcome]:
        return list(within(self.scenes[scene], lucky)) if scene in self.scenes else []

    def ahead(self, start: str, lucky: bool = True) -> list[Outcome] | None:
        """Every outcome that can follow from a scene, or None if that cannot be known."""

        def onward(scene: str) -> Iterator[str]:
            return (name for outcome in self.outcomes(scene, lucky) for name in leads_to(outcome))

        reached = spread([start], onward, set())
        if not reached <= self.scenes.keys():
            return None
        return [outcome for scene in reached for outcome in self.outcomes(scene, lucky)]

    def can_finish(self, quest: Quest, start: str, lucky: bool) -> bool:
        ahead, goal = self.ahead(start, lucky), CompleteQuest(quest.id)
        return ahead is None or any(
            effect == goal or (isinstance(effect, End) and quest.kind != "main")
            for outcome in ahead
            for effect in outcome.effects
        )


def check(draft: Draft) -> None:
    _check_stages(draft)


def advise(draft: Draft) -> None:
    story = _Story(draft)
    _check_new_map(draft)
    for quest in draft.intact("quests"):
        _check_fields(quest, draft)
        _check_finish(quest, story, draft)
    for flaw in draft.intact("flaws"):
        _check_flaw(flaw, story, draft)


def _check_kind(name: str, kind: str, draft: Draft) -> None:
    scene = draft.content.scenes.get(name)
    if scene and scene.kind != kind and ("scenes", name) not in draft.damaged:
        message = f"The scene '{name}' belongs to a {kind}, so it needs 'kind: {kind}'."
        draft.warn(draft.place(scene, "kind"), message)


def _check_stages(draft: Draft) -> None:
    staged: dict[str, Stage] = {}
    for quest in draft.content.quests.values():
        for stage in stages_of(quest):
            _check_kind(stage.scene, "quest", draft)
            if (first := staged.setdefault(stage.scene, stage)) is not stage:
                draft.warn(
                    draft.place(stage, "scene"),
                    f"The scene '{stage.scene}' is already a stage, at {draft.place(first)}; each"
                    " stage needs its own.",
                )
    for _, effect in draft.terms:
        if not isinstance(effect, NextStage) or effect.scene in staged:
            continue
        if effect.scene in draft.content.scenes and effect.scene not in draft.unread:
            message = f"No quest lists '{effect.scene}' in its stages; add it, or use 'goto'."
            draft.refuse(draft.place(effect), message)


def _check_new_map(draft: Draft) -> None:
    """A new map leaves the built-in quests behind, and with them every way to win."""
    content, house = draft.content, draft.content.house.get("rules")
    if not house or ("maps", house.roles.map) in draft.built_in or draft.unread:
        return
    here = {site.id for site in content.sites.values() if site.map == house.roles.map}
    kinds = {quest.kind for quest in content.quests.values() if quest.stages[0].site in here}
    for kind in ("main", "finale"):
        if here and kind not in kinds:
            draft.warn(draft.place(house.roles, "map"), f"This map has no quest of kind '{kind}'.")


def _check_fields(quest: Quest, draft: Draft) -> None:
    wanted = {"main": ("piece", "people", "threat", "theft", "recovery"), "ambition": ("people",)}
    if missing := [f"'{key}'" for key in wanted.get(quest.kind, ()) if not getattr(quest, key)]:
        message = f"A quest of kind '{quest.kind}' needs {', '.join(missing)}."
        draft.warn(draft.place(quest), message)
    sites = [draft.content.sites.get(stage.site) for stage in stages_of(quest)]
    if len({site.map for site in sites if site}) > 1:
        message = "This quest's sites are on different maps, so it can never be drawn."
        draft.warn(draft.place(quest, "stages"), message)


def _check_finish(quest: Quest, story: _Story, draft: Draft) -> None:
    for stage in (quest.stages[0], *([quest.recovery] if quest.recovery else [])):
        place = draft.place(stage, "scene")
        if not story.can_finish(quest, stage.scene, lucky=True):
            draft.warn(
                place,
                f"The quest cannot be finished: nothing that follows from '{stage.scene}' has the"
                f" effect {{complete: {quest.id}}}.",
            )
        elif quest.kind in ("main", "finale") and not story.can_finish(quest, stage.scene, False):
            draft.warn(
                place,
                f"Every route from '{stage.scene}' to the quest's end needs a successful check;"
                " let a failure, a fight or a price lead on too.",
            )


def _check_flaw(flaw: Flaw, story: _Story, draft: Draft) -> None:
    for name in (*flaw.scenes, flaw.reckoning):
        _check_kind(name, "flaw", draft)
    for name in flaw.scenes:
        if (ahead := story.ahead(name)) is None:
            continue
        offered = {outcome.flaw for outcome in ahead if isinstance(outcome, Choice)}
        for answer in ("give-in", "resist"):
            if answer not in offered:
                message = f"A flaw's scene needs a choice with 'flaw: {answer}'."
                draft.warn(draft.place(story.scenes[name], "choices"), message)
    ahead = story.ahead(flaw.reckoning)
    if ahead is not None and not any(Overcome(flaw.id) in outcome.effects for outcome in ahead):
        draft.warn(
            draft.place(flaw, "reckoning"),
            f"Nothing that follows from '{flaw.reckoning}' has the effect {{overcome: {flaw.id}}}.",
        )
