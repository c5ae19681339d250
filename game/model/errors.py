"""The one error that is the user's to mend, and the near match that helps them mend it."""

from collections.abc import Iterable


class UserError(Exception):
    """A mistake in input. Its message is one line that names the cause and the mend."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, such as " Did you mean 'adept'?", or nothing."""
    from difflib import get_close_matches  # slow to import, and needed only after a mistake

    near = get_close_matches(word[:80].lower(), list(known), n=1)
    return f" Did you mean '{near[0]}'?" if near else ""
