"""What a player is good and bad at: each game's analysis, and the diagnosis across games."""
