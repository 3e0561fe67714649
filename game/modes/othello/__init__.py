"""Othello (Reversi)."""
