"""Drives Madang in a real window, with real mouse and key events, for tests and pictures."""
