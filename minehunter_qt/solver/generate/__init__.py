"""Makes boards and puzzles."""
