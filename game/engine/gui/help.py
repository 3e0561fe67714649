"""A game's rules on one page: illustrated topics, and its keys."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from game.engine.content.sprites.layout import file_name
from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.gui.widgets import Line
from game.engine.input.inputs import Inputs
from game.engine.text import Texts

if TYPE_CHECKING:
    from game.engine.content.sprites.schema import Sprite

_PER_ROW = 3
_KEYS_PER_ROW = 6
_TOPIC_PITCH = 232
_KEY_PITCH = 34
_MAX_PICTURES = 6
WINDOW_KEYS = ("window.back", "window.settings", "window.full_screen")

KeyList = Sequence[tuple[str, str]]
"""Each key's name, with what it does."""


@dataclass(frozen=True)
class Topic:
    title: str
    text: str
    pictures: Sequence[Sprite]


class HelpPage(NamedTuple):
    topics: Sequence[Topic]
    keys: KeyList


def topics_of(
    texts: Texts, file: str, pictures: Mapping[str, Sequence[Sprite]], facts: Mapping[str, object]
) -> list[Topic]:
    """One for each entry of `pictures`, from the texts under `help`, filled with the facts."""
    return [
        Topic(
            texts(f"{file}.help.{name}_title", **facts),
            texts(f"{file}.help.{name}", **facts),
            shown,
        )
        for name, shown in pictures.items()
    ]


def plain_page(topics: Sequence[Topic], inputs: Inputs, group: str) -> HelpPage:
    """A page that lists every key of a group of config/keys/."""
    return HelpPage(topics, inputs.legend(*inputs.keys.groups()[group], *WINDOW_KEYS))


@dataclass(eq=False)
class Help(Dialog):
    default_button = "close"
    title: str
    topics: Sequence[Topic]
    keys: KeyList

    def open(self) -> None:
        """Opens on top, even if an earlier help page lies under the settings."""
        self.dialogs[:] = [dialog for dialog in self.dialogs if not isinstance(dialog, Help)]
        self.dialogs.open(self)

    def build(self, layer: Layer) -> None:
        topics_height = math.ceil(len(self.topics) / _PER_ROW) * _TOPIC_PITCH + 10
        key_rows = math.ceil(len(self.keys) / _KEYS_PER_ROW)
        height = 84 + topics_height + key_rows * _KEY_PITCH
        room = self.frame(layer, 1160, height, self.title)
        cards, legend = column(room, topics_height, FILL)
        cells = grid(cards, _PER_ROW, _TOPIC_PITCH - 10, 10)
        for topic in self.topics:
            self._topic(layer, next(cells), topic)
        cells = grid(legend, _KEYS_PER_ROW, 28, 8, 6)
        for key, meaning in self.keys:
            cap, beside = row(next(cells), 62, FILL, gap=8)
            layer.box(cap, theme.PLAIN.rest)
            layer.text(cap.padded(2, 0, 2, 2), key, theme.SMALL, align="center")
            layer.text(beside.padded(0, 0, 2, 2), meaning, theme.SMALL, theme.MUTED)

    @staticmethod
    def _topic(layer: Layer, card: Area, topic: Topic) -> None:
        layer.box(card, theme.WELL)
        top, title, text = column(card.padded(16, 10, 16), 72, 36, FILL)
        pictures = topic.pictures[-_MAX_PICTURES:]
        large = 68 if len(pictures) < 6 else 56
        sizes = [34 if "/icons/" in file_name(name) else large for name in pictures]
        cells = row(top, FILL, *sizes, FILL, gap=4)[1:-1]
        for name, cell in zip(pictures, cells, strict=True):
            layer.picture(name, cell.centre, cell.width, top.width if len(cells) == 1 else None)
        layer.text(title, topic.title, theme.HEADING, theme.GOLD)
        layer.paragraphs(text, [Line(topic.text, style=theme.BODY)])
