"""A game's rules on one page: illustrated topics, and its keys."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui import theme
from game.ui.geometry import Area
from game.ui.layer import Layer
from game.ui.screen import Dialog, Screen

_PER_ROW = 3
_KEYS_PER_ROW = 6


@dataclass(frozen=True)
class Topic:
    title: str
    text: str
    pictures: Sequence[str]


class Help(Dialog):
    default_button = "close"

    def __init__(
        self, screen: Screen, title: str, topics: Sequence[Topic], keys: Sequence[tuple[str, str]]
    ) -> None:
        """`keys` pairs each key's name with what it does."""
        super().__init__(screen)
        self._title = title
        self._topics = topics
        self._keys = keys

    def open(self) -> None:
        if not any(isinstance(dialog, Help) for dialog in self.screen.dialogs):
            self.screen.open_dialog(self)

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 1160, 660, self.texts("ui.help_title", game=self._title))
        for index, topic in enumerate(self._topics):
            row, column = divmod(index, _PER_ROW)
            card = Area(room.x, room.y + row * 232, room.width, 222).columns(_PER_ROW, 10)[column]
            self._topic(layer, card, topic)
        for index, (key, meaning) in enumerate(self._keys):
            row, column = divmod(index, _KEYS_PER_ROW)
            cell = Area(room.x, room.y + 474 + row * 34, room.width, 28).columns(_KEYS_PER_ROW)[
                column
            ]
            cap = cell._replace(width=70)
            layer.box(cap, theme.PLAIN.rest)
            layer.label(key, (cap.centre[0], cap.y + 13), theme.SMALL, align="center", width=66)
            at = (cap.right + 8, cap.y + 13)
            layer.label(meaning, at, theme.SMALL, theme.MUTED, width=cell.width - 78)

    @staticmethod
    def _topic(layer: Layer, card: Area, topic: Topic) -> None:
        layer.box(card, theme.WELL)
        sizes = [34 if "/icons/" in name else 68 for name in topic.pictures]
        x = card.centre[0] - sum(sizes) / 2 - 2 * (len(sizes) - 1)
        for name, size in zip(topic.pictures, sizes, strict=True):
            layer.picture(name, (x + size / 2, card.y + 46), size)
            x += size + 4
        layer.label(topic.title, (card.x + 16, card.y + 100), theme.HEADING, width=card.width - 32)
        at = (card.x + 16, card.y + 118)
        layer.label(topic.text, at, colour=theme.MUTED, width=card.width - 32, wrap=True)
