"""Learns Black and White 2's books by self-play, and measures how far they can be exploited."""
