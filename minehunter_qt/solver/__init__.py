"""What logic can tell from a position. Pure functions: no files, no clock, no Qt and no global randomness."""
