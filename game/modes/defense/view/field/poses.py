"""How a unit moves on its slot: it draws back before a shot, strikes, and recoils."""

from dataclasses import dataclass

from game.engine.graphics.easing import ease_out_back, phase, spring

WIND_UP_SECONDS = 0.22
RECOIL_SECONDS = 0.42
LANDING_SECONDS = 0.4
APPEARING_SECONDS = 0.28
_WOUND_LEAN = -0.75
_LONG_AGO = -100.0


@dataclass(slots=True)
class Pose:
    """What a unit last did, by the view's own clock."""

    kind: str = ""
    """Of the last unit that stood here."""
    facing: int = -1
    aiming: bool = False
    wound: float = 0
    fired_at: float = _LONG_AGO
    landed_at: float = _LONG_AGO
    appears_at: float = _LONG_AGO

    def update(self, seconds: float) -> None:
        step = seconds / WIND_UP_SECONDS
        self.wound = min(1, self.wound + step) if self.aiming else max(0, self.wound - step)

    def fire(self, now: float) -> None:
        self.aiming, self.wound = False, 0
        if now - self.fired_at > RECOIL_SECONDS / 2:  # or rapid fire would be a blur
            self.fired_at = now

    def lean(self, now: float) -> float:
        """Toward its target at 1, and away from it below 0."""
        drawn_back = self.wound * (2 - self.wound)
        return spring((now - self.fired_at) / RECOIL_SECONDS) + _WOUND_LEAN * drawn_back

    def squash(self, now: float) -> float:
        return 0.22 * spring((now - self.landed_at) / LANDING_SECONDS) + 0.07 * self.wound

    def scale(self, now: float) -> float:
        return ease_out_back((now - self.appears_at) / APPEARING_SECONDS)

    def whiteness(self, now: float) -> float:
        return 1 - phase(now - self.appears_at, 0.12, 0.45)
