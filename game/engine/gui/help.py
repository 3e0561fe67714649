"""A game's rules on one page: illustrated topics, and its keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog, DialogStack
from game.engine.gui.layer import Layer
from game.engine.gui.layout import FILL, column, grid
from game.engine.input.inputs import Inputs
from game.engine.text import Texts

_PER_ROW = 3
_KEYS_PER_ROW = 6
_TOPIC_PITCH = 232
_KEY_PITCH = 34
_MOST_PICTURES = 6
WINDOW_KEYS = ("window.back", "window.settings", "window.full_screen")

KeyList = Sequence[tuple[str, str]]
"""Each key's name, with what it does."""


@dataclass(frozen=True)
class Topic:
    title: str
    text: str
    pictures: Sequence[str]


class HelpPage(NamedTuple):
    topics: Sequence[Topic]
    keys: KeyList


def topics_of(
    texts: Texts, file: str, pictures: Mapping[str, Sequence[str]], facts: Mapping[str, object]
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
    """With every key of a group of config/keys/."""
    return HelpPage(topics, inputs.legend(*inputs.keys.groups()[group], *WINDOW_KEYS))


class Help(Dialog):
    default_button = "close"

    def __init__(
        self, dialogs: DialogStack, title: str, topics: Sequence[Topic], keys: KeyList
    ) -> None:
        super().__init__(dialogs)
        self.title = title
        self.topics = topics
        self.keys = keys

    def open(self) -> None:
        """On top, even if an earlier one lies under the settings."""
        self.dialogs[:] = [dialog for dialog in self.dialogs if not isinstance(dialog, Help)]
        self.dialogs.open(self)

    def build(self, layer: Layer) -> None:
        topics_height = -(-len(self.topics) // _PER_ROW) * _TOPIC_PITCH + 10
        key_rows = -(-len(self.keys) // _KEYS_PER_ROW)
        height = 84 + topics_height + key_rows * _KEY_PITCH
        room = self.frame(layer, 1160, height, self.title)
        cards, legend = column(room, topics_height, FILL)
        for topic, card in zip(
            self.topics, grid(cards, _PER_ROW, _TOPIC_PITCH - 10, 10), strict=False
        ):
            self._topic(layer, card, topic)
        for (key, meaning), cell in zip(
            self.keys, grid(legend, _KEYS_PER_ROW, 28, 8, 6), strict=False
        ):
            cap = cell._replace(width=62)
            layer.box(cap, theme.PLAIN.rest)
            at = (cap.centre[0], cap.y + 13)
            layer.label(key, at, theme.SMALL, align="center", width=cap.width - 4)
            at = (cap.right + 8, cap.y + 13)
            layer.label(meaning, at, theme.SMALL, theme.MUTED, width=cell.width - cap.width - 10)

    @staticmethod
    def _topic(layer: Layer, card: Area, topic: Topic) -> None:
        layer.box(card, theme.WELL)
        pictures = topic.pictures[-_MOST_PICTURES:]
        sizes = [34 if "/icons/" in name else 68 if len(pictures) < 6 else 56 for name in pictures]
        x = card.centre[0] - sum(sizes) / 2 - 2 * (len(sizes) - 1)
        for name, size in zip(pictures, sizes, strict=True):
            layer.picture(name, (x + size / 2, card.y + 46), size)
            x += size + 4
        layer.label(
            topic.title,
            (card.x + 16, card.y + 100),
            theme.HEADING,
            theme.GOLD,
            width=card.width - 32,
        )
        at = (card.x + 16, card.y + 118)
        layer.label(topic.text, at, width=card.width - 32, wrap=True)
