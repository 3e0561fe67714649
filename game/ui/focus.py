"""Choosing buttons with the keyboard."""

from collections.abc import Sequence

from game.ui.widgets import Button

_DIRECTIONS = {"menu.left": (-1, 0), "menu.right": (1, 0), "menu.up": (0, -1), "menu.down": (0, 1)}


def next_focus(buttons: Sequence[Button], current: Button, action: str) -> Button:
    if action not in _DIRECTIONS:
        return buttons[(buttons.index(current) + 1) % len(buttons)]
    across, down = _DIRECTIONS[action]

    def offsets(button: Button) -> tuple[float, float]:
        x, y = (button.area.centre[axis] - current.area.centre[axis] for axis in (0, 1))
        return x * across + y * down, abs(x * down + y * across)

    ahead = [button for button in buttons if offsets(button)[0] > 1]
    # Sideways distance counts more, so that the focus keeps to its row or column.
    return min(ahead, key=lambda b: offsets(b)[0] + 3 * offsets(b)[1], default=current)
