"""Finds the texts that a translation needs, and writes them out for a translator."""
