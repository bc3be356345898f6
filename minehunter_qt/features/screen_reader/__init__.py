"""The game for those who play by ear."""
