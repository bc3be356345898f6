"""The Statistics dialog, and its parts."""
