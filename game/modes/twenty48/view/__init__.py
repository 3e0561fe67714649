"""2048 on screen. This module implements `game.engine.gui.host.GameView`."""

from game.modes.twenty48.view.game_screen import Twenty48Screen
from game.modes.twenty48.view.puzzle_screen import SpotScreen

start = Twenty48Screen.start
resume, how_to_play = SpotScreen.beside(Twenty48Screen)
