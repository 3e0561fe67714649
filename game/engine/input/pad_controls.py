"""The names of a gamepad's buttons and directions."""

from typing import Literal, get_args

Control = Literal[
    "left", "right", "up", "down", "a", "b", "x", "y", "lb", "rb", "lt", "rt", "ls", "rs",
    "back", "start", "look_left", "look_right", "look_up", "look_down",
]  # fmt: skip
CONTROLS: tuple[str, ...] = get_args(Control)
DIRECTIONS = CONTROLS[:4]
BUTTONS = CONTROLS[4:16]
"""The controls that a player may give to another action."""
