"""The rules of the game: no files, no clock, no Qt and no global randomness."""
