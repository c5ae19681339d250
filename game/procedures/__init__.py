"""The turn procedure: short steps that read like the rulebook, run by `machine`."""
