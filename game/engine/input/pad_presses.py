"""Turns the positions of sticks, triggers and buttons into presses, repeats and releases."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.engine.input.pad_devices import Moved

if TYPE_CHECKING:
    from game.engine.input.pad_mapping import PadTable

_STICKS = {"dpad": "", "leftstick": "", "rightstick": "look_"}
# A control is released only well inside the dead zone, or a trembling thumb would press it again.
_HYSTERESIS = 0.7


class Press(NamedTuple):
    control: str
    kind: Literal["down", "repeat", "up"]


@dataclass
class _Hold:
    control: str
    repeats_in: float


class Presses:
    def __init__(self, table: PadTable) -> None:
        self._table = table
        self._holds: dict[tuple[int, str], _Hold] = {}

    def move(self, moved: Moved) -> Iterator[Press]:
        pad, part, x, y = moved
        pulls = {part: x}
        if part in _STICKS:
            ways = {"left": -x, "right": x, "up": y, "down": -y}
            pulls = {_STICKS[part] + way: pull for way, pull in ways.items()}
        strongest = max(pulls, key=pulls.__getitem__)
        if hold := self._holds.get((pad, part)):
            if pulls[hold.control] >= _HYSTERESIS * max(self._table.dead_zone, pulls[strongest]):
                return
            yield Press(self._holds.pop((pad, part)).control, "up")
        if pulls[strongest] >= self._table.dead_zone:
            self._holds[pad, part] = _Hold(strongest, self._table.repeat_delay)
            yield Press(strongest, "down")

    def wait(self, seconds: float) -> Iterator[Press]:
        """Repeats each control at most once, so that a slow frame doesn't move the focus far."""
        for hold in list(self._holds.values()):
            hold.repeats_in -= seconds
            if hold.repeats_in <= 0:
                hold.repeats_in = self._table.repeat_interval
                yield Press(hold.control, "repeat")

    def unplug(self, pad: int) -> Iterator[Press]:
        for key in [key for key in self._holds if key[0] == pad]:
            yield Press(self._holds.pop(key).control, "up")
