"""Draws the launcher: its backdrop, logo, card picture and window icon."""
