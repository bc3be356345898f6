"""Backups: all of a player's data in one file, and merging such a file into what is here."""
