"""Othello on screen. This module implements `game.engine.gui.host.GameView`."""

from game.modes.othello.view.game_screen import OthelloScreen
from game.modes.othello.view.puzzle_screen import OthelloPuzzleScreen

start = OthelloScreen.start
offer_games = OthelloScreen.offer_games
resume, how_to_play = OthelloPuzzleScreen.beside(OthelloScreen)
