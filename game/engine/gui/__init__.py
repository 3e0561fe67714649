"""Screens, dialogs and widgets. A game imports them from here, with `theme` and `layout`."""

from game.engine.gui.card import Card, CardDialog
from game.engine.gui.dialog import Dialog, DialogStack
from game.engine.gui.help import Help, HelpPage, plain_page, topics_of
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer, Live
from game.engine.gui.match_screen import MatchScreen
from game.engine.gui.menu import Choice, Menu, PagedCells, Pager, put_in_row
from game.engine.gui.notifier import Notifier
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour, Line, Tip, tip_of

__all__ = [
    "Behaviour",
    "Card",
    "CardDialog",
    "Choice",
    "Dialog",
    "DialogStack",
    "Help",
    "HelpPage",
    "Host",
    "Layer",
    "Line",
    "Live",
    "MatchScreen",
    "Menu",
    "Notifier",
    "PagedCells",
    "Pager",
    "Screen",
    "Tip",
    "plain_page",
    "put_in_row",
    "tip_of",
    "topics_of",
]
