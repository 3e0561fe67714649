"""Relics, each about 100 units across and drawn around the origin."""
