"""Othello on screen. This module implements `game.engine.gui.host.GameView`."""

from game.modes.othello.view.game_screen import OthelloScreen

start = OthelloScreen.start
resume = OthelloScreen.resume
offer_games = OthelloScreen.offer_games
how_to_play = OthelloScreen.setup_screen.how_to_play
