"""Synthesises the sound effects and the music, and measures them."""
