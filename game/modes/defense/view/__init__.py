"""Defense on screen. This module implements `game.engine.gui.host.GameView`."""

from game.modes.defense.view.expedition.help_page import how_to_play
from game.modes.defense.view.screens.navigation import resume, start, take_shortcut

__all__ = ["how_to_play", "resume", "start", "take_shortcut"]
