"""Finding a campaign's packs again."""

import os
from collections.abc import Sequence
from pathlib import Path

from game.model.errors import UserError


def locate(saved: Sequence[Path], given: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """The packs to load, and those of them that are only guessed to stand for a missing one.

    A folder that is given stands for the saved pack of its name, or else for the next that is
    missing. Any left over join the campaign.
    """
    spare = [folder for folder in given if folder not in saved]
    found: list[Path | None] = []
    for pack in saved:
        namesakes = [folder for folder in spare if folder.name == pack.name and pack not in given]
        if namesakes:
            spare.remove(namesakes[0])
        found.append(namesakes[0] if namesakes else pack if os.path.isdir(pack) else None)
    missing = [pack for pack, folder in zip(saved, found, strict=True) if folder is None]
    if len(missing) > len(spare):
        raise UserError(
            f"This campaign uses a pack that is no longer at {' or '.join(map(str, missing))}."
            " Say where it is now with 'ephaphus play NAME --pack DIR'."
        )
    guessed = spare[: len(missing)]
    return [folder or spare.pop(0) for folder in found] + spare, guessed
