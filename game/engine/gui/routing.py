"""Decides what a key or a control of the pad does on a screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.engine.gui.focus import DIRECTIONS, ROUNDS

if TYPE_CHECKING:
    from game.engine.gui.screen import Screen

Lookup = Callable[[str], str | None]
"""Given a group of config/keys/, the action that the key has in it."""


class Order(NamedTuple):
    action: str
    carry_out: Callable[[], object]


def route(screen: "Screen", lookup: Lookup) -> Order | None:
    """The window's keys come first. A game's own come next, except while the focus is shown."""
    if common := lookup("window"):
        return Order(common, partial(screen.common_key, common))
    own, menu = lookup(screen.key_group), lookup("menu")
    steer = Order(menu, partial(screen.focus.act, menu)) if menu else None
    if steer and screen.focus.name and (menu in DIRECTIONS or not screen.focus_is_cursor):
        return steer
    for button in screen.top_layer.buttons():
        if own and button.behaviour.key == own:
            return Order(own, button.press)
    if not screen.in_play:
        return steer
    if own:
        return Order(own, partial(screen.hotkey, own))
    return steer if screen.focus_is_cursor or menu in ROUNDS else None
