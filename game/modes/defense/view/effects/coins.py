"""Coins that fly from the field to the gold counter, which swells as each comes in."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.easing import ease_out_back, ease_out_cubic, lerp, phase, variation
from game.engine.graphics.geometry import Point

MOST_COINS = 24
HOP_SECONDS = 0.28
FLIGHT_SECONDS = 0.8
PULSE_SECONDS = 0.3
_GAP_SECONDS = 0.05


class _Coin(NamedTuple):
    born: float
    start: Point
    hop: Point
    """Where it springs to, before it is drawn to the counter."""


class CoinEffect:
    """It is only for show: the counter always has the gold that can be spent."""

    def __init__(self, canvas: Canvas) -> None:
        self.pulse = 0.0
        self._canvas = canvas
        self._clock = 0.0
        self._coins: list[_Coin] = []
        self._vary = variation()

    def earn(self, gold: int, at: Point) -> None:
        """`at` is on the page."""
        if gold <= 0 or not self._canvas.motion:
            return
        count, vary = min(1 + gold // 6, 10, MOST_COINS - len(self._coins)), self._vary
        for index in range(count):
            spread = 10 + 4 * count
            hop = at[0] + vary(-spread, spread), at[1] - vary(14, 24 + spread)
            self._coins.append(_Coin(self._clock + index * _GAP_SECONDS, at, hop))

    def update(self, seconds: float) -> None:
        self._clock += seconds
        flying = [coin for coin in self._coins if self._clock - coin.born < FLIGHT_SECONDS]
        arrived, self._coins = len(flying) < len(self._coins), flying
        self.pulse = 1 if arrived else max(0, self.pulse - seconds / PULSE_SECONDS)

    def coins(self, counter: Point) -> Iterator[tuple[Point, float]]:
        """The place and the scale of each."""
        for born, start, hop in self._coins:
            if (age := self._clock - born) > 0:
                sprung = lerp(start, hop, ease_out_cubic(age / HOP_SECONDS))
                drawn = phase(age, HOP_SECONDS * 0.7, FLIGHT_SECONDS) ** 2
                yield lerp(sprung, counter, drawn), ease_out_back(age / HOP_SECONDS)
