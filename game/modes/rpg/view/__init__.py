"""The RPG on screen. This module keeps the contract `game.ui.launcher.Screens`."""

from game.modes.rpg.view.navigation import resume, start
from game.modes.rpg.view.rules_page import how_to_play

__all__ = ["how_to_play", "resume", "start"]
