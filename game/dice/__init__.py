"""Dice: how a rule asks for them, the seeded stream, and exact odds."""
