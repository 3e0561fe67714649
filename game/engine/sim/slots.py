"""Slots: each way of playing a game has its own place to continue from."""

import hashlib
import re

TRYOUT = "tryout"
"""For a map that a designer is trying out."""
CODE = "code"
"""For a game from a share code."""
PRACTICE = "practice"
"""For a game that goes on from a move of a review."""
PUZZLE = "puzzle"
"""For a puzzle or a lesson. The next one replaces it without a question."""


def slot_for(kind: str, row_id: str) -> str:
    """A slot for one row of a table, such as a stage. It is safe in a file name on any system."""
    if not re.fullmatch(r"[a-z0-9_-]{1,48}", row_id):
        row_id = hashlib.sha256(row_id.encode(errors="replace")).hexdigest()[:12]
    return f"{kind}-{row_id}"
