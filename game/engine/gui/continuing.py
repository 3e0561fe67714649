"""Going on with a game's saved match."""

from game.engine.gui.screen import Screen
from game.engine.problems import DataError


def continue_game(screen: Screen, game_id: str) -> None:
    window = screen.window
    try:
        match = window.autosaver.take(game_id)
    except DataError as error:
        window.report(error)
        return
    if match:
        window.games[game_id].view.resume(window, match)
    else:
        screen.rebuild()  # its files were damaged, which the window tells
