"""Othello's endgame puzzles and lessons."""
