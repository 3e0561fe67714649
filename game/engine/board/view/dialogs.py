"""The choices in a table game's dialogs, and the title of its result."""

from collections.abc import Callable
from typing import Any

from game.engine.gui import Behaviour, CardDialog, Choice, DialogStack, Menu, theme
from game.engine.sim.match import Match
from game.engine.text import Texts


class ResultDialog(CardDialog):
    """Esc closes it, to leave the last position in view."""


def choice(
    texts: Texts, name: str, icon: str, action: Callable[[], object], key: str | None = None
) -> Choice:
    return Choice(texts(f"board.choice.{name}"), icon, Behaviour(name, action, key=key))


def confirm_give_up(dialogs: DialogStack, match: Match[Any], action: Callable[[], object]) -> None:
    """Asks first, if the action would end a game that is under way."""
    if match.game.over or not match.history:
        action()
        return
    keep = choice(dialogs.texts, "keep", "play", dialogs.close)
    give_up = choice(dialogs.texts, "give_up", "odds", action)
    dialogs.open(Menu(dialogs, dialogs.texts("board.confirm"), [keep, give_up]))


def duel_title(texts: Texts, match: Match[Any], winner: str | None) -> tuple[str, theme.Colour]:
    """The title of a two-player result, and its colour."""
    if winner is None:
        return texts("board.result.draw"), theme.PAPER
    if not match.game.rules.opponent:
        return texts("board.result.winner", name=winner), theme.GOLD
    if match.game.won:
        return texts("board.result.won"), theme.GOLD
    return texts("board.result.lost"), theme.BAD
