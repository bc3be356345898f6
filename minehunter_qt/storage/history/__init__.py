"""Every game that was played, in SQLite: the games, their statistics and their export."""
