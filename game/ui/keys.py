"""Hotkeys, from config/keys/GROUP.yaml."""

import arcade

from game.core.paths import CONFIG
from game.core.problems import DataError, Place
from game.data.nodes import read_nodes


class Keys:
    """An action is named `group.action`, such as `defense.draw`."""

    def __init__(self) -> None:
        self._actions: dict[tuple[str, int], str] = {}
        self._names: dict[str, str] = {}
        for file in sorted((CONFIG / "keys").glob("*.yaml")):
            root = read_nodes(file)
            for action, names in root.plain().items():
                for name in map(str, names):
                    self._bind(file.stem, action, name, root.follow([action]).place)

    def _bind(self, group: str, action: str, name: str, place: Place) -> None:
        symbol = getattr(arcade.key, f"KEY_{name}" if name.isdigit() else name.upper(), None)
        if not symbol:
            raise DataError.at(place, f"no key is called '{name}'; use a letter, or a name like F1")
        self._actions[group, symbol] = f"{group}.{action}"
        self._names.setdefault(f"{group}.{action}", name)

    def action(self, group: str, symbol: int) -> str | None:
        return self._actions.get((group, symbol))

    def name(self, action: str) -> str:
        return self._names[action]
