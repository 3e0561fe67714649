"""Key bindings: the defaults in config/keys/GROUP.yaml, overridden by the player's own."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import arcade

from game.engine.content.parsing.reader import read_nodes
from game.engine.disk_cache import cached_config
from game.engine.input.keystroke import MODIFIERS, Keystroke
from game.engine.paths import config_files
from game.engine.problems import DataError


def symbol_of(name: str) -> int | None:
    symbol = getattr(arcade.key, f"KEY_{name}" if name.isdigit() else name.upper(), None)
    return symbol if isinstance(symbol, int) else None


def keystroke_of(name: str) -> Keystroke | None:
    """Reads a name such as `F1` or `Ctrl+V`."""
    *held, last = name.title().split("+")
    if not (symbol := symbol_of(last)) or not MODIFIERS.keys() >= set(held):
        return None
    return Keystroke((symbol,), sum({MODIFIERS[each] for each in held}))


def name_of(stroke: Keystroke) -> str | None:
    known = vars(arcade.key).items()
    names = (n for symbol in stroke.symbols for n, value in known if value == symbol)
    plain = next((n for n in names if n.isupper() and not n.startswith(("MOD_", "MOTION_"))), None)
    if plain is None:
        return None
    held = [name for name, modifier in MODIFIERS.items() if stroke.modifiers & modifier]
    return "+".join([*held, plain.removeprefix("KEY_").title().replace("Return", "Enter")])


def _read_defaults(files: Sequence[Path]) -> dict[str, list[str]]:
    defaults = {}
    for file in files:
        root = read_nodes(file)
        for action, names in root.plain().items():
            defaults[f"{file.stem}.{action}"] = [str(name) for name in names]
            for name in (name for name in names if not keystroke_of(str(name))):
                message = f"no key is called '{name}'; use a letter, or a name like F1 or Ctrl+V"
                raise DataError.at(root.follow([action]).place, message)
    return defaults


class Keys:
    """An action is named `group.action`, such as `menu.press`."""

    def __init__(self, own: Mapping[str, str]) -> None:
        files = config_files("keys/*.yaml")
        self._defaults = cached_config("keys", files, lambda: _read_defaults(files))
        self._models: Mapping[str, str] = {}
        self.use(own)

    def follow(self, models: Mapping[str, str]) -> None:
        """Each of these actions gets the player's key for its model, unless they gave it one."""
        self._models = models
        self.use(self.own)

    def use(self, own: Mapping[str, str]) -> None:
        """A player's key replaces its action's defaults, and is taken from any other action.

        One that is left without a key, such as an action added since, gets the key that was freed.
        """
        self.own = own
        followed = {action: own[model] for action, model in self._models.items() if model in own}
        own = {action: key for action, key in followed.items() if action not in own} | dict(own)
        chosen = {a: [key] for a, key in own.items() if a in self._defaults and keystroke_of(key)}
        usual = {action: keys for action, keys in self._defaults.items() if action not in chosen}
        self._bound = usual | chosen
        self._actions = {
            (action.partition(".")[0], keystroke_of(name)): action
            for action, names in self._bound.items()
            for name in names
        }
        for action in usual:
            if usual[action] and not self.key_names(action):
                group = action.partition(".")[0]
                taker = self._actions[group, keystroke_of(usual[action][0])]
                for name in self._defaults[taker]:
                    if self._actions.setdefault((group, keystroke_of(name)), action) == action:
                        self._bound[action] = [name]
                        break

    def action(self, group: str, stroke: Keystroke) -> str | None:
        """Where a key has two names, the one that the player has bound wins."""
        named = ((group, Keystroke((symbol,), stroke.modifiers)) for symbol in stroke.symbols)
        actions = [self._actions[each] for each in named if each in self._actions]
        return min(actions, key=lambda action: action not in self.own, default=None)

    def key_name(self, action: str) -> str:
        return next(iter(self.key_names(action)), "-")

    def key_names(self, action: str) -> list[str]:
        group, names = action.partition(".")[0], self._bound[action]
        return [name for name in names if self._actions[group, keystroke_of(name)] == action]

    def groups(self) -> dict[str, list[str]]:
        grouped: dict[str, list[str]] = {}
        for action in self._defaults:
            grouped.setdefault(action.partition(".")[0], []).append(action)
        return grouped
