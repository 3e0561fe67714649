"""A game's rules on one page: illustrated topics, and its keys."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.pad_prompts import controls_of
from game.engine.gui.screen import Screen
from game.engine.problems import DataError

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


def live_rules(screen: Screen, game_id: str) -> Any:
    """Those being played or set up; or else those that a new game would have, with the mods."""
    window = screen.window
    shown = window.current_screen  # a replay's bar lies below the screen that has the match
    rules = shown.match.rules if shown.match else getattr(shown, "rules", None)
    if rules and rules.game_id == game_id:
        return rules
    mode = window.games[game_id].mode
    try:
        return mode.load(window.mods)[0]
    except DataError:
        return mode.load()[0]  # starting a game tells what is wrong with the mod


def topics_of(
    screen: Screen, file: str, pictures: Mapping[str, Sequence[str]], facts: Mapping[str, object]
) -> list[Topic]:
    """One for each entry of `pictures`, from the texts under `help`, filled with the facts."""
    texts = screen.texts
    return [
        Topic(
            texts(f"{file}.help.{name}_title", **facts),
            texts(f"{file}.help.{name}", **facts),
            shown,
        )
        for name, shown in pictures.items()
    ]


def keys_of(screen: Screen, actions: Iterable[str]) -> list[tuple[str, str]]:
    return [(screen.window.keys.name(each), screen.texts(f"keys.{each}")) for each in actions]


class Help(Dialog):
    default_button = "close"

    def __init__(self, screen: Screen, title: str, topics: Sequence[Topic], keys: KeyList) -> None:
        super().__init__(screen)
        self.title = title
        self.topics = topics
        self.keys = keys

    def open(self) -> None:
        """On top, even if an earlier one lies under the settings."""
        dialogs = self.screen.dialogs
        dialogs[:] = [dialog for dialog in dialogs if not isinstance(dialog, Help)]
        self.screen.open_dialog(self)

    def build(self, layer: Layer) -> None:
        topics_height = -(-len(self.topics) // _PER_ROW) * _TOPIC_PITCH + 10
        key_rows = -(-len(self.keys) // _KEYS_PER_ROW)
        height = 84 + topics_height + key_rows * _KEY_PITCH
        room = self.frame(layer, 1160, height, self.title)
        for index, topic in enumerate(self.topics):
            row, column = divmod(index, _PER_ROW)
            cards = Area(room.x, room.y + row * _TOPIC_PITCH, room.width, _TOPIC_PITCH - 10)
            self._topic(layer, cards.columns(_PER_ROW, 10)[column], topic)
        for index, (key, meaning) in enumerate(self.keys):
            row, column = divmod(index, _KEYS_PER_ROW)
            cells = Area(room.x, room.y + topics_height + row * _KEY_PITCH, room.width, 28)
            cell = cells.columns(_KEYS_PER_ROW)[column]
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


def game_help(screen: Screen, game_id: str, topics: Sequence[Topic], keys: KeyList) -> Help:
    title = screen.texts("ui.help_title", game=screen.texts(f"{game_id}.name"))
    if screen.window.pad.in_use:
        keys = controls_of(screen.window, game_id)
    return Help(screen, title, topics, keys)
