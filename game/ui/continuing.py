"""Going on with a game's saved match."""

from game.core.problems import DataError
from game.ui.screen import Screen


def continue_game(screen: Screen, game_id: str) -> None:
    window = screen.window
    try:
        match = window.keeper.take(game_id)
    except DataError as error:
        window.report(error)
        return
    if match:
        window.games[game_id].screens.resume(window, match)
    else:
        screen.rebuild()  # its files were damaged, which the window tells
