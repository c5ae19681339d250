"""Making do with ASCII, for terminals and players that want nothing else."""

import sys
import unicodedata

_STAND_INS = {
    **dict.fromkeys("─━—–−", "-"),
    **dict.fromkeys("┬┴├┤┼", "+"),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    **dict(zip("│┃·›▲▼♥♡█░▒▀▄•×→…", '|#|>^v*-#.x"_ox>.', strict=True)),
}


def ascii_cell(character: str) -> str:
    """The nearest ASCII to one character, such as e for ë."""
    plain = _STAND_INS.get(character) or unicodedata.normalize("NFKD", character)[:1]
    return plain if plain.isascii() else "?"


def spelt_in_ascii(words: str) -> str:
    whole = unicodedata.normalize("NFC", words).replace("…", "...")
    return "".join(map(ascii_cell, whole))


def terminal_lacks_them() -> bool:
    """Whether the terminal's encoding is missing some of the characters that the game draws."""
    try:
        "".join(_STAND_INS).encode(sys.stdout.encoding)
    except UnicodeError:
        return True
    return False
