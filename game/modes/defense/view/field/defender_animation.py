"""How a defender moves on its slot: it winds up before a shot, strikes, and recoils."""

import math
from dataclasses import dataclass

from game.engine.graphics.easing import ease_out_back, phase, spring

WIND_UP_SECONDS = 0.22
RECOIL_SECONDS = 0.42
LANDING_SECONDS = 0.4
APPEARING_SECONDS = 0.28
LONGEST_ATTACK = 2
"""The most seconds that a clip takes after its blow."""
MUZZLE_SECONDS = 0.1
_WIND_UP_LEAN = -0.75


@dataclass(slots=True)
class DefenderAnimation:
    """There is one for each slot. Its times are seconds on screen, not ticks."""

    kind: str = ""
    """Of the last unit that stood here."""
    facing: int = -1
    aiming: bool = False
    wind_up: float = 0
    since_shot: float = math.inf
    since_landing: float = math.inf
    age: float = math.inf
    is_placed: bool = False
    """Its sprite already stands as it does at rest."""

    def update(self, seconds: float) -> None:
        step = seconds / WIND_UP_SECONDS
        self.wind_up = min(1, self.wind_up + step) if self.aiming else max(0, self.wind_up - step)
        self.since_shot += seconds
        self.since_landing += seconds
        self.age += seconds

    def fire(self, facing: int) -> None:
        self.facing, self.aiming, self.wind_up = facing, False, 0
        if self.since_shot > RECOIL_SECONDS / 2:  # or rapid fire would be a blur
            self.since_shot = 0

    def is_at_rest(self) -> bool:
        is_moving = self.since_shot < RECOIL_SECONDS or self.since_landing < LANDING_SECONDS
        return not (is_moving or self.wind_up or self.aiming or self.age < 1)

    def lean(self) -> float:
        """It leans toward its target at 1, and away from it below 0."""
        drawn_back = self.wind_up * (2 - self.wind_up)
        return spring(self.since_shot / RECOIL_SECONDS) + _WIND_UP_LEAN * drawn_back

    def squash(self) -> float:
        return 0.22 * spring(self.since_landing / LANDING_SECONDS) + 0.07 * self.wind_up

    def scale(self) -> float:
        return ease_out_back(self.age / APPEARING_SECONDS)

    def whiteness(self) -> float:
        return 1 - phase(self.age, 0.12, 0.45)
