"""What the player's settings mean for the language and the window."""

from collections.abc import Sequence
from pathlib import Path

import arcade

from game.engine.content.texts import languages
from game.engine.graphics.fonts import font_for
from game.engine.graphics.geometry import PAGE
from game.engine.storage.settings import Settings
from game.engine.system import system_language
from game.engine.text import ENGLISH


def choose_language(
    asked: str | None, settings: Settings, mods: Sequence[Path] = ()
) -> tuple[str, bool]:
    """The language to show, and whether the wanted one was given up for lack of a font."""
    wanted = asked or settings.language or system_language()
    if wanted not in languages(mods):
        return ENGLISH, False
    return (wanted, False) if font_for(wanted) else (ENGLISH, True)


def size_window(window: arcade.Window, settings: Settings, before: Settings) -> None:
    if settings.full_screen != before.full_screen:
        window.set_fullscreen(settings.full_screen)
    if settings.scale and settings.scale != before.scale and not settings.full_screen:
        room = min(window.screen.width / PAGE.width, window.screen.height / PAGE.height)
        scale = min(settings.scale, room)
        window.set_size(round(PAGE.width * scale), round(PAGE.height * scale))
