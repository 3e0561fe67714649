"""Synthesises the sound effects."""
