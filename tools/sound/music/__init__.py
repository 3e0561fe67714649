"""Composes and plays the music. Each piece is a loop."""
