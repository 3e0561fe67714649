"""Black and White 2 on screen. This module implements `game.engine.gui.host.GameView`."""

from game.modes.blackwhite.view.game_screen import BlackWhiteScreen

start = BlackWhiteScreen.start
resume = BlackWhiteScreen.resume
how_to_play = BlackWhiteScreen.setup_screen.how_to_play
