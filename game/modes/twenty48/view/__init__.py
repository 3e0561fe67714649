"""2048 on screen. This module implements `game.engine.gui.host.GameView`."""

from game.modes.twenty48.view.game_screen import Twenty48Screen

start = Twenty48Screen.start
resume = Twenty48Screen.resume
how_to_play = Twenty48Screen.setup_screen.how_to_play
