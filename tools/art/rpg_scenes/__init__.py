"""Paints the RPG's battle backdrops, story scenes and launcher card."""
