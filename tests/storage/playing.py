"""Small campaigns for tests of saves, and a pack whose scenes they can count on."""

from msgspec import structs

from game.bots.policies import answer_for, random_pick
from game.campaign import Campaign
from game.model.state import Settings

PACK = """\
scenes:
  - id: test-gate
    title: The Gate
    text: A gate bars the road.
    choices:
      - id: climb
        label: Climb it
        check: {skill: athletics, difficulty: average}
        success: {text: Over you go., goto: test-yard}
        failure: {text: Down you come., goto: test-yard}
      - {id: knock, label: Knock, effects: [{item: test-key}], goto: test-yard}
  - id: test-yard
    text: There is a yard.
    choices:
      - {id: wait, label: Wait, text: Nothing stirs., goto: test-yard}
      - {id: leave, label: Leave, text: You leave.}
items:
  - {id: test-key, name: test key, text: It opens the gate., price: 1}
"""


def write_pack(folder, text=PACK):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text(text, "utf-8")
    return folder


def begin(name="Ash", packs=(), folder=None, **settings):
    """With packs, at the gate."""
    usual = Settings(seed=1, quick=True, scene="test-gate" if packs else None)
    return Campaign.create(structs.replace(usual, **settings), name, packs, folder)


def play(campaign, answers):
    for _ in range(answers):
        if campaign.machine.prompt:
            campaign.answer(answer_for(campaign.machine, random_pick))


def saved(name="Ash", answers=5, **how):
    """The path and position of a campaign that has been played a little and closed."""
    with begin(name, **how) as campaign:
        play(campaign, answers)
        return campaign.path, position(campaign)


def position(campaign):
    """Equal only at the very same prompt of the very same story."""
    return campaign.machine.checkpoint(), list(campaign.journal)


def reopened(name="Ash", **how):
    with Campaign.open(name, **how) as campaign:
        return position(campaign)
