"""All that is needed to come back to a prompt. It stands apart so that saves list quickly."""

from msgspec import Struct


class Checkpoint(Struct, frozen=True):
    state: bytes
    """The state before the current step began, as MessagePack."""
    answers: tuple[str, ...]
    fingerprint: str
    """Of the prompt that those answers led to, and the dice rolled on the way."""
