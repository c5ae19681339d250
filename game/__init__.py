"""Ephaphus: a GM-less text adventure on a sealed, dying world."""
