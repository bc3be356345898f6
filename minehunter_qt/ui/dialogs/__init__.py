"""Dialogs. Each is imported and built when it is first opened."""
