"""Buckets of d6: pools read by their highest die, and wounds that cost dice."""
