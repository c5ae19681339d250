"""What a player can look at, as pages of plain data that every front end shows in its own way."""
