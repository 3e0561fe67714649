"""Finds the table games' puzzles in self-play, and writes their tables."""
