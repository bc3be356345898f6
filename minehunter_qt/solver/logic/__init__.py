"""What is certain in a position, and each square's odds."""
