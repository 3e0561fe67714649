"""The one palette, type scale and set of box styles."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.engine.graphics import colours

Colour = colours.Colour
colour = colours.colour


WHITE, NIGHT, INK = colours.WHITE, colours.NIGHT, colours.INK
PAPER = colour("#f6efe0")
MUTED = colour("#c0b9d4")
GOLD = colour("#ffd25e")
GOOD = colour("#86e08a")
BAD = colour("#ff8a7d")
VEIL = colour("#0d0a14", 190)

LINE_SPACING = 1.17  # fixed, so that a paragraph is as tall in any font


class TextStyle(NamedTuple):
    size: float
    bold: bool = True
    lettered: bool = False
    """In the logo's letters. A text that they can't write is set in the plain font."""


SMALL = TextStyle(13, bold=False)
BODY = TextStyle(15, bold=False)
STRONG = TextStyle(15)
PROSE = TextStyle(20, bold=False)
LEAD = TextStyle(20)
"""For a sentence that stands out. Lettering is for names, titles and numbers."""
CODE = TextStyle(32)
HEADING = TextStyle(20, lettered=True)
SUBTITLE = TextStyle(26, lettered=True)
TITLE = TextStyle(32, lettered=True)
FIGURE = TextStyle(42, lettered=True)
SCORE = TextStyle(56, lettered=True)
TALLY = TextStyle(88, lettered=True)


@dataclass(frozen=True)
class BoxStyle:
    fill: Colour
    border: Colour
    radius: float = 8
    lip: float = 0
    """A darker edge along the bottom, which makes a button stand out."""
    border_width: float = 1.5


BAR = BoxStyle(colour("#262138"), colour("#262138"), radius=0)
PANEL = BoxStyle(colour("#262138"), colour("#6b5a86"), radius=14, border_width=2)
HONOUR = replace(PANEL, border=colour("#f2b544"), border_width=3)
WELL = BoxStyle(colour("#1b1729"), colour("#352e4d"))
PLAQUE = BoxStyle(colour("#262138"), colour("#352e4d"))
TOOLTIP = BoxStyle(colour("#130f1d"), colour("#8a7aab"))
BADGE = BoxStyle(colour("#2f9e57"), colour("#d9ffe0"), radius=9)


@dataclass(frozen=True)
class ButtonStyle:
    rest: BoxStyle
    hover: BoxStyle
    pressed: BoxStyle


def _button(fill: str, hover: str, border: str, lip: float = 3) -> ButtonStyle:
    return ButtonStyle(
        rest=BoxStyle(colour(fill), colour(border), lip=lip),
        hover=BoxStyle(colour(hover), GOLD, lip=lip, border_width=2),
        pressed=BoxStyle(colour(fill), GOLD, border_width=2),
    )


PLAIN = _button("#433a63", "#5a4e85", "#655891")
PRIMARY = _button("#c2452f", "#e05a3e", "#f08c66")
READY = _button("#276b4a", "#33895f", "#56b886")
CHOSEN = _button("#8a6420", "#a67a2a", "#ffd25e")
TILE = _button("#1b1729", "#3a3257", "#40375c", lip=0)
TILE_DISABLED = _button("#17141f", "#1b1729", "#262138", lip=0)
TILE_READY = _button("#1f3a34", "#2a5245", "#3f8f68", lip=0)
_FRAMED = BoxStyle(colour("#352e52"), GOLD, border_width=3.5)
CARD_CHOSEN = ButtonStyle(_FRAMED, replace(_FRAMED, fill=PLAIN.rest.fill), _FRAMED)
DISABLED = ButtonStyle(
    rest=BoxStyle(colour("#2c2740"), colour("#3a3453")),
    hover=BoxStyle(colour("#352f4c"), colour("#7d7399")),
    pressed=BoxStyle(colour("#2c2740"), colour("#7d7399")),
)


def chosen_while(is_on: Callable[[], bool], off: ButtonStyle = PLAIN) -> Callable[[], ButtonStyle]:
    """The style of a tab or a switch."""
    return lambda: CHOSEN if is_on() else off
