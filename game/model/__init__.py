"""State, prompts and events: the plain typed data that every other layer shares."""
