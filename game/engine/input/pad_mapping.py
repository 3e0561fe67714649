"""Maps the gamepad's controls to actions, as config/pad.yaml says."""

from collections.abc import Collection, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from game.engine.content.parsing.nodes import Node
from game.engine.content.parsing.reader import read_nodes
from game.engine.content.rows import Row
from game.engine.input.pad_controls import BUTTONS, Control
from game.engine.paths import config_files
from game.engine.problems import DataError, suggest

_SHARED_GROUPS = ("window", "menu")
_ALWAYS_NEEDED = ("menu.press", "menu.next")


class PadTable(Row):
    dead_zone: Annotated[float, Field(gt=0, lt=1)]
    repeat_delay: Annotated[float, Field(gt=0)]
    repeat_interval: Annotated[float, Field(gt=0)]
    controls: dict[str, dict[str, list[Control]]]
    borrowed: dict[str, dict[str, list[Control]]] = Field(default_factory=dict)
    repeating: dict[str, list[str]]
    occasional: dict[str, list[str]]


def _group(action: str) -> str:
    return action.partition(".")[0]


def _qualified(groups: Mapping[str, Sequence[str]]) -> set[str]:
    return {f"{group}.{name}" for group, names in groups.items() for name in names}


def _merged(base: Node, added: Node) -> Node:
    if not (isinstance(base.value, dict) and isinstance(added.value, dict)):
        return added
    old = base.value
    new = {key: _merged(old.get(key, node), node) for key, node in added.value.items()}
    return Node(old | new, added.place)


class PadMapping:
    def __init__(self, known: Mapping[str, Sequence[str]], *files: Path) -> None:
        """`known` is the actions of config/keys/, by group. Later files add to the first."""
        root = reduce(_merged, map(read_nodes, files or config_files("pad.yaml")))
        try:
            self.table = table = PadTable.model_validate(root.plain())
        except ValidationError as error:
            first = error.errors()[0]
            message = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
            raise DataError.at(root.follow(first["loc"]).place, message) from None
        actions = [action for group in known.values() for action in group]
        for section in ("controls", "borrowed", "repeating", "occasional"):
            for action in sorted(_qualified(getattr(table, section)).difference(actions)):
                message = f"config/keys/ has no action '{action}'; {suggest(action, actions)}"
                raise DataError.at(root.follow([section, *action.split(".")]).place, message)
        self._known = set(actions)
        self.repeating = _qualified(table.repeating)
        self.occasional = _qualified(table.occasional)
        self._usual = _by_control(table.controls, root.follow(["controls"]))
        self._borrowed = _by_control(table.borrowed, root.follow(["borrowed"]))
        self._models: Mapping[str, str] = {}
        self.use({})

    def follow(self, models: Mapping[str, str]) -> None:
        """Each of these actions gets the player's button for its model, unless they gave it one."""
        self._models = models
        self.use(self.own)

    def use(self, own: Mapping[str, Sequence[str]]) -> None:
        """A player's buttons replace their action's usual ones, and are taken from any other."""
        self.own: Mapping[str, Sequence[str]] = own
        chosen = {
            (_group(a), c): a for a in own if a in self._known for c in own[a] if c in BUTTONS
        }
        usual = self._usual.items()
        self._stored = chosen | {
            at: action
            for at, action in usual
            if at not in chosen and not (action in own and at[1] in BUTTONS)
        }
        self._actions = dict(self._stored)
        for action, model in self._models.items():
            if model in own and action not in own:
                self._swap(action, self.control(model))

    def _swap(self, action: str, button: str | None) -> None:
        """The button's holder gets the action's old one, unless the player gave it that button."""
        group, old = _group(action), self.control(action)
        if old and button in BUTTONS and self._actions.get((group, button)) not in self.own:
            del self._actions[group, old]
            if holder := self._actions.get((group, button)):
                self._actions[group, old] = holder
            self._actions[group, button] = action

    def can_change(self, action: str) -> bool:
        """Not one that belongs to a stick or the direction pad."""
        return self.control(action) in (None, *BUTTONS)

    def obstacle(self, action: str, button: str) -> str | None:
        """The action that works on every screen, and so keeps this one from having the button."""
        if _group(action) in _SHARED_GROUPS and self.control(action):
            return None  # they swap
        if holder := self._actions.get(("window", button)):
            return holder
        if (_group(action), button) in self._usual.keys() | self._actions.keys():
            return None
        return next((each for each in _ALWAYS_NEEDED if self.control(each) == button), None)

    def with_button(self, action: str, button: str) -> dict[str, list[str]]:
        """The new `own`. The two buttons swap in its group, or in all if that is a shared one."""
        group, old = _group(action), self.control(action)
        swap = {old: button, button: old}
        after: dict[str, list[str]] = {each: [] for each in self.own}
        after[action] = [] if old else [button]
        # Buttons that only follow a model's aren't stored, unless their own group is changed.
        is_follower = group in map(_group, self._models)
        for (each, control), holder in (self._actions if is_follower else self._stored).items():
            is_swapped = each == group or group in _SHARED_GROUPS
            new = swap.get(control, control) if is_swapped else control
            after.setdefault(holder, []).extend([new] if new in BUTTONS else [])
        usual = [(holder, at[1]) for at, holder in self._usual.items() if at[1] in BUTTONS]
        # A usual button is stored too where its action would otherwise follow a model's.
        kept = {a for a, model in self._models.items() if model in self.own}
        kept &= after.keys() if is_follower else self.own.keys()
        return {
            a: now
            for a, now in after.items()
            if a in kept or now != [c for b, c in usual if b == a]
        }

    def action(
        self, group: str, control: str, on_screen: Collection[str | None] = ()
    ) -> str | None:
        """`on_screen` is the actions that have a button, and so may borrow a control."""
        borrower = self._borrowed.get((group, control))
        return (
            borrower if borrower and borrower in on_screen else self._actions.get((group, control))
        )

    def control(self, action: str) -> str | None:
        pairs = *self._actions.items(), *self._borrowed.items()
        return next((control for (_, control), each in pairs if each == action), None)


def _by_control(
    groups: Mapping[str, Mapping[str, Sequence[str]]], section: Node
) -> dict[tuple[str, str], str]:
    actions: dict[tuple[str, str], str] = {}
    for group, mapped in groups.items():
        for name, control in ((n, each) for n, listed in mapped.items() for each in listed):
            if holder := actions.get((group, control)):
                message = f"'{control}' already is {holder}; give one of them another control"
                raise DataError.at(section.follow([group, name]).place, message)
            actions[group, control] = f"{group}.{name}"
    return actions
