"""Turns a battle into a snapshot and back, also across releases and hot reloads."""
