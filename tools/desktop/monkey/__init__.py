"""Sends a real window seeded random input, on every screen, and reports each exception."""
