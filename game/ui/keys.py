"""Hotkeys, from config/keys.yaml."""

import arcade

from game.core.paths import CONFIG
from game.core.problems import DataError
from game.data.nodes import read_nodes


class Keys:
    """An action is named `group.action`, such as `defense.draw`."""

    def __init__(self) -> None:
        self._actions: dict[tuple[str, int], str] = {}
        self._names: dict[str, str] = {}
        root = read_nodes(CONFIG / "keys.yaml")
        for group, actions in root.plain().items():
            for action, names in actions.items():
                for name in map(str, names):
                    symbol = getattr(
                        arcade.key, f"KEY_{name}" if name.isdigit() else name.upper(), 0
                    )
                    if not symbol:
                        place = root.follow([group, action]).place
                        raise DataError.at(place, f"no key is called '{name}'; use a letter or F1")
                    self._actions[group, symbol] = f"{group}.{action}"
                    self._names.setdefault(f"{group}.{action}", name)

    def action(self, group: str, symbol: int) -> str | None:
        return self._actions.get((group, symbol))

    def name(self, action: str) -> str:
        return self._names[action]
