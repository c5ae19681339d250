"""The full screen."""

from game.ui.dialogue import Dialogue
from game.ui.preferences import Preferences


def run_screen(first: Dialogue, preferences: Preferences) -> bool:
    return False
