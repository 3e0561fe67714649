"""A table game's questions, the choices in its dialogs, and the title of its result."""

from collections.abc import Callable
from typing import Any

from game.engine.board.assistance import TableSummary, take_help
from game.engine.board.duel import DuelSummary
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Card, CardDialog, Choice, DialogStack, Layer, Menu, theme
from game.engine.gui.layout import FILL, row
from game.engine.gui.results import ResultCard
from game.engine.sim.match import Match
from game.engine.text import Texts


class ResultDialog(ResultCard):
    """Esc closes it, to leave the last position in view."""


def choice(
    texts: Texts, name: str, icon: str, action: Callable[[], object], key: str | None = None
) -> Choice:
    return Choice(texts(f"board.choice.{name}"), icon, Behaviour(name, action, key=key))


def confirm_give_up(
    dialogs: DialogStack, match: Match[Any], action: Callable[[], object], warning: str = ""
) -> None:
    """Asks first, if the action would end a game that is under way."""
    if match.game.over or not match.history:
        action()
        return
    keep = choice(dialogs.texts, "keep", "play", dialogs.close)
    give_up = choice(dialogs.texts, "give_up", "odds", action)
    dialogs.open(Menu(dialogs, dialogs.texts("board.confirm"), [keep, give_up], warning))


def confirm_help(
    dialogs: DialogStack, summary: TableSummary[Any], match: Match[Any], action: Callable[[], None]
) -> None:
    """All help is given through here. It asks first, if that would cost the game its record."""
    texts, game_id = dialogs.texts, match.rules.game_id

    def give_help() -> None:
        take_help(match)
        action()

    def agree() -> None:
        dialogs.close()
        give_help()

    def explain(layer: Layer, well: Area) -> None:
        picture, words = row(well, 124, FILL)
        layer.picture(icon("board_coach"), picture.centre, 76)
        explanation = texts(f"{game_id}.coach.explanation")
        layer.text(words.padded(top=20, right=20), explanation, wrap=True)

    def card() -> Card:
        agreed = Choice(texts(f"{game_id}.coach.agree"), "board_coach", Behaviour("agree", agree))
        choices = [choice(texts, "keep", "play", dialogs.close), agreed]
        title, cost = texts(f"{game_id}.coach.ask"), texts(f"{game_id}.coach.cost")
        return Card(title, cost, explain, choices, size=(660, 316))

    if summary.help_costs_record(match):
        dialogs.open(CardDialog(dialogs, card))
    else:
        give_help()


def duel_title(
    texts: Texts, summary: DuelSummary, match: Match[Any], winner: str | None
) -> tuple[str, theme.Colour]:
    """The title of a two-player result, and its colour."""
    if winner is None:
        return texts("board.result.draw"), theme.PAPER
    if not summary.is_players_own(match):
        return texts("board.result.winner", name=winner), theme.GOLD
    if match.game.won:
        return texts("board.result.won"), theme.GOLD
    return texts("board.result.lost"), theme.BAD
