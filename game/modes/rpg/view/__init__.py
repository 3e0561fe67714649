"""The RPG on screen. This module implements `game.engine.gui.host.GameView`."""

from game.modes.rpg.view.dialogs.rules_page import how_to_play
from game.modes.rpg.view.screens.navigation import prepare, resume, start

__all__ = ["how_to_play", "prepare", "resume", "start"]
