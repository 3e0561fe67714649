"""Reads the clipboard, which holds whatever another program has put there."""

import arcade

from game.engine.sim.game import RefusedError

LONGEST_PASTE = 100_000


def pasted_text() -> str:
    """Raises RefusedError if there is nothing to paste."""
    try:
        text: str = arcade.get_window().get_clipboard_text()
        text.encode("utf-8")  # Windows passes on halves of characters
    except UnicodeError:
        raise RefusedError("refusal.clipboard_unreadable") from None
    except AttributeError:  # on macOS, pyglet trips over a clipboard that was never used
        text = ""
    if len(text) > LONGEST_PASTE:
        raise RefusedError("refusal.clipboard_too_long")
    if not text.strip():
        raise RefusedError("refusal.clipboard_empty")
    return text
