"""Madang: a yard of games."""
