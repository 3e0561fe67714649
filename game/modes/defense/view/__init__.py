"""Defense on screen. This module keeps the contract `game.ui.listing.Screens`."""

from game.modes.defense.view.navigation import resume, start
from game.modes.defense.view.rules_page import how_to_play

__all__ = ["how_to_play", "resume", "start"]
