"""Reads data files, applies mods to them, and validates their rows."""
