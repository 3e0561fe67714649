"""What the player's settings mean for the language and the window."""

from collections.abc import Collection, Sequence
from pathlib import Path

import arcade

from game.engine.content.texts import languages
from game.engine.graphics import desktop
from game.engine.graphics.geometry import PAGE, Area
from game.engine.mode.entry import GameEntry
from game.engine.problems import Problem
from game.engine.storage.settings import Settings
from game.engine.storage.window_place import WindowPlace, load_place, store_place
from game.engine.system import system_language
from game.engine.text import ENGLISH, Texts, closest_language, language_code


def choose_language(
    asked: str | None, settings: Settings, mods: Sequence[Path], games: Collection[GameEntry]
) -> str:
    wanted = asked or settings.language
    if wanted and mods:
        from game.app.languages import find_language  # it may read the mods' tables

        return find_language(wanted, mods, games) or ENGLISH
    code = language_code(wanted) if wanted else system_language()
    return closest_language(code, languages(mods)) or ENGLISH


def font_advice(texts: Texts, language: str) -> str:
    """For a language that no font can draw."""
    if language == "ko":
        return texts("settings.no_font")
    return texts("settings.no_font_for", language=language)


def size_window(window: arcade.Window, settings: Settings, before: Settings) -> None:
    if settings.full_screen != before.full_screen:
        window.set_fullscreen(settings.full_screen)
    is_changed = (settings.scale, settings.full_screen) != (before.scale, before.full_screen)
    if settings.scale and is_changed and not settings.full_screen:
        scale = min(settings.scale, desktop.largest_scale(window))
        desktop.resize(window, PAGE.width * scale, PAGE.height * scale)


def remembered_area(problems: list[Problem]) -> Area | None:
    place = load_place(problems)
    return Area(place.x, place.y, place.width, place.height) if place else None


def remember_area(area: Area, problems: list[Problem]) -> None:
    x, y, width, height = map(round, area)
    store_place(WindowPlace(x=x, y=y, width=width, height=height), problems)
