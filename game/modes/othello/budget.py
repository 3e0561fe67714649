"""A search is limited by nodes and not by time, so that it repeats on any machine."""

import sys

UNLIMITED = sys.maxsize


class OutOfNodesError(Exception):
    """Unwinds a search. Whoever began it falls back on the last answer that was complete."""
