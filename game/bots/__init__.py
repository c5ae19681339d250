"""Players that are programs: for hints, tests and balancing the game."""
