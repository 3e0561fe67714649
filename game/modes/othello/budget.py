"""Thought is bounded by positions seen and not by the clock, so that it repeats on any machine."""

import sys

UNLIMITED = sys.maxsize


class OutOfNodesError(Exception):
    """Unwinds a search. Whoever began it falls back on the last answer that was complete."""
