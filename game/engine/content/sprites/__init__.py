"""Sprite sheets: how a table describes one, and where its frames and clips are."""
