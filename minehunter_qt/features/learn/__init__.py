"""Lessons, the tutorial and the daily board. All but `lesson` are loaded when first asked for."""
