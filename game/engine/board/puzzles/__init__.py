"""Puzzles and lessons: what the table games that have them share."""
