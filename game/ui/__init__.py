"""The window, the launcher, and the widgets and drawing tools that all games share."""

from game.ui.speaker import keep_arcade_from_opening_the_device

keep_arcade_from_opening_the_device()
