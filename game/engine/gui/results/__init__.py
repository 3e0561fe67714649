"""How a game ends on screen: a banner under the logo's roof, big numbers, and those who fought."""

from game.engine.gui.results.card import ResultCard
from game.engine.gui.results.ceremony import Ceremony, Figure

__all__ = ["Ceremony", "Figure", "ResultCard"]
