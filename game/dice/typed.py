"""Faces that a player rolled on a real table and typed in."""

import re

from game.dice.pools import Pool


class DiceError(ValueError):
    """Dice that cannot be rolled or read; the message is for the player."""


def read_faces(text: str) -> list[int]:
    """The numbers in "4 5", "4,5" or "4+5". Percentile dice show 100 as 00."""
    words = [word for word in re.split(r"[\s,+;]+", text) if word]
    for word in words:
        if not re.fullmatch(r"[0-9]{1,7}", word):
            raise DiceError(f"'{word[:20]}' is not a face of a die; type numbers, such as 4 5.")
    return [100 if word == "00" else int(word) for word in words]


def check_faces(pool: Pool, faces: list[int]) -> list[int]:
    """The faces as the pool counts them, or a DiceError that says why they do not fit."""
    if len(faces) != pool.count:
        wanted = "1 face" if pool.count == 1 else f"{pool.count} faces"
        raise DiceError(f"{pool} needs {wanted}, not {len(faces)}.")
    if pool.sides == 10:  # most ten-sided dice print their 10 as 0
        faces = [face or 10 for face in faces]
    for face in faces:
        if not 1 <= face <= pool.sides:
            raise DiceError(f"A d{pool.sides} shows 1 to {pool.sides}, not {face}.")
    return faces
