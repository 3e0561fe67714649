"""The four-frame walk."""

from typing import NamedTuple

from tools.art.characters.paint import at, layers, solid, turned
from tools.art.characters.people import shoe
from tools.art.characters.shapes import tube


class Step(NamedTuple):
    swing: int  # 1 with the near leg ahead, -1 with it behind
    lag: int  # a quarter cycle later: lifts the passing foot and drags tails and hems

    @property
    def bob(self) -> int:
        """The body rises as the legs pass each other."""
        return -6 * abs(self.lag)

    @property
    def opposite(self) -> "Step":
        return Step(-self.swing, -self.lag)


WALK = (Step(1, 0), Step(0, 1), Step(-1, 0), Step(0, -1))


def leg(
    step: Step, x: float, hip: float, width: float, colour: str, foot: str = "", reach: float = 17
) -> str:
    lift = 13 if step.lag < 0 else 0
    ankle_x, sole = x + reach * step.swing, 200 - lift
    ankle_y, hip_y = sole - width * 0.5, hip + step.bob
    knee = f"{(x + ankle_x) / 2 + 2 + lift * 0.6} {(hip_y + ankle_y) / 2} {width * 0.9}"
    limb = solid(
        tube(f"{x} {hip_y} {width * 1.1}, {knee}, {ankle_x} {ankle_y} {width * 0.75}"), colour
    )
    return limb + shoe(ankle_x, sole, foot or colour, width / 22)


def two_legs(step: Step, hip: float, width: float, colour: str, foot: str = "") -> str:
    far = leg(step.opposite, 100 + width * 0.2, hip, width, colour, foot, 23)
    return far + leg(step, 100 - width * 0.2, hip, width, colour, foot, 23)


def four_legs(
    step: Step,
    rear: float,
    front: float,
    hip: float,
    width: float,
    near: str,
    far: str,
    foot: str = "",
) -> str:
    """A trot: diagonal legs move together."""
    return layers(
        leg(step.opposite, rear + 12, hip, width, far, foot),
        leg(step, front + 12, hip, width, far, foot),
        leg(step, rear, hip, width, near, foot),
        leg(step.opposite, front, hip, width, near, foot),
    )


def bobbing(step: Step, *parts: str) -> str:
    return at(0, step.bob, turned(step.swing * 1.5, 100, 160, *parts))


def hovering(step: Step, *parts: str) -> str:
    return at(0, step.swing * 5 + step.lag * 2, *parts)
