"""Defense on screen. This module keeps the contract `game.engine.gui.listing.Screens`."""

from game.modes.defense.view.dialogs.rules_page import how_to_play
from game.modes.defense.view.screens.navigation import resume, start

__all__ = ["how_to_play", "resume", "start"]
