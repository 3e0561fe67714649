"""Trains the Othello evaluation by self-play: `python -m tools.training.othello`."""
