"""A pack whose scenes the tests can count on, and ways to sit down at it."""

from game.ui.lobby import Lobby
from game.ui.preferences import Preferences
from game.ui.screen import layout
from game.ui.screen.canvas import cells

TALE = " ".join(f"word{number:03}" for number in range(400))
MANY = "".join(
    f"      - {{id: door-{n}, label: Open door number {n}, text: Behind door {n}., goto: t-gate}}\n"
    for n in range(1, 31)
)
PACK = f"""\
scenes:
  - id: t-gate
    title: The Gate
    text: A gate bars the road.
    choices:
      - id: climb
        label: Climb the gate
        check: {{skill: athletics, difficulty: average, who: hero}}
        success: {{text: Over you go., goto: t-gate}}
        failure: {{text: Down you come., effects: [{{harm: graze}}], goto: t-gate}}
      - {{id: bribe, label: Bribe the porter, cost: {{coin: 9000}}, text: He bows.}}
      - {{id: ask, label: Ask the porter for a tale, text: So {TALE}, goto: t-gate}}
      - {{id: hall, label: Enter the hall of doors, goto: t-hall}}
      - id: duel
        label: Duel the porter
        fight: {{foes: [t-porter], deadly: true, range: close}}
      - {{id: leave, label: Walk away, text: You leave.}}
      - {{id: win, label: Save the world, effects: [{{ending: t-saved}}]}}
  - id: t-hall
    text: There are thirty doors.
    choices:
{MANY}
foes:
  - {{id: t-porter, name: porter, text: He has a big key., threat: 3}}
endings:
  - {{id: t-saved, title: All Saved, won: true, text: That was easy.}}
"""


def title():
    return Lobby(Preferences(), None, [])


def painted(desk, width, height):
    """The rows of the screen, a string for each cell. The second half of a wide one is empty."""
    frame = layout.draw(desk, width, height)
    return [cells(frame.rows[y], width, frame.ascii_only)[1] for y in range(height)]


def shown(desk, width=80, height=24):
    return "\n".join("".join(row) for row in painted(desk, width, height))
