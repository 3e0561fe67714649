"""Key bindings: the defaults in config/keys/GROUP.yaml, overridden by the player's own."""

from collections.abc import Mapping

import arcade

from game.engine.content.parsing.reader import read_nodes
from game.engine.paths import config_files
from game.engine.problems import DataError


def symbol_of(name: str) -> int | None:
    symbol = getattr(arcade.key, f"KEY_{name}" if name.isdigit() else name.upper(), None)
    return symbol if isinstance(symbol, int) else None


def name_of(symbol: int) -> str | None:
    names = (n for n, value in vars(arcade.key).items() if value == symbol and n.isupper())
    plain = next((n for n in names if not n.startswith(("MOD_", "MOTION_"))), None)
    return plain and plain.removeprefix("KEY_").title().replace("Return", "Enter")


class Keys:
    """An action is named `group.action`, such as `menu.press`."""

    def __init__(self, own: Mapping[str, str]) -> None:
        self._defaults: dict[str, list[str]] = {}
        for file in config_files("keys/*.yaml"):
            root = read_nodes(file)
            for action, names in root.plain().items():
                self._defaults[f"{file.stem}.{action}"] = [str(name) for name in names]
                for name in (name for name in names if not symbol_of(str(name))):
                    message = f"no key is called '{name}'; use a letter, or a name like F1"
                    raise DataError.at(root.follow([action]).place, message)
        self.use(own)

    def use(self, own: Mapping[str, str]) -> None:
        """A player's key replaces its action's defaults, and is taken from any other action."""
        self.own = own
        chosen = {a: [key] for a, key in own.items() if a in self._defaults and symbol_of(key)}
        usual = {action: keys for action, keys in self._defaults.items() if action not in chosen}
        self._bound = usual | chosen
        self._actions = {
            (action.partition(".")[0], symbol_of(name)): action
            for action, names in self._bound.items()
            for name in names
        }

    def action(self, group: str, symbol: int | None) -> str | None:
        return self._actions.get((group, symbol))

    def key_name(self, action: str) -> str:
        return next(iter(self.key_names(action)), "-")

    def key_names(self, action: str) -> list[str]:
        group = action.partition(".")[0]
        return [key for key in self._bound[action] if self.action(group, symbol_of(key)) == action]

    def groups(self) -> dict[str, list[str]]:
        grouped: dict[str, list[str]] = {}
        for action in self._defaults:
            grouped.setdefault(action.partition(".")[0], []).append(action)
        return grouped
