"""Where a window goes on the desktop, and how large it is.

Areas are in the desktop's own units: pixels, but points on macOS. Inside the window all is pixels.
"""

import sys

import arcade
import pyglet

from game.engine.graphics.geometry import PAGE, Area

_USABLE = 0.84
"""The share of a screen's height that a title bar and a task bar leave, even at 200%."""
_FRAME = 16
"""A maximised window's frame hangs over the edge of its screen."""


def use_real_pixels() -> None:
    """Arcade would have a small picture stretched over a scaled screen, which blurs it."""
    pyglet.options.dpi_scaling = "platform"  # type: ignore[assignment]


def first_size() -> tuple[int, int]:
    """The page at the system's scale, as far as the screen allows."""
    screen = pyglet.display.get_display().get_default_screen()
    wanted = 1 if sys.platform == "darwin" else screen.get_scale()
    scale = min(wanted, screen.width / PAGE.width, _USABLE * screen.height / PAGE.height)
    return round(PAGE.width * scale), round(PAGE.height * scale)


def area_of(window: arcade.Window) -> Area:
    return Area(*window.get_location(), *(side / _density(window) for side in window.size))


def largest_scale(window: arcade.Window) -> float:
    """Of the page, in pixels, on the screen that the window is on."""
    screen = _screen_under(area_of(window))
    return min(screen.width / PAGE.width, screen.height / PAGE.height) * _density(window)


def is_on_a_screen(area: Area) -> bool:
    inner = area.inset(_FRAME)
    return _screen_under(area).overlap(inner) == inner


def move(window: arcade.Window, area: Area) -> None:
    if area[2:] != area_of(window)[2:]:
        window.set_size(round(area.width), round(area.height))
    window.set_location(round(area.x), round(area.y))


def resize(window: arcade.Window, width: float, height: float) -> None:
    """To so many pixels. It stays where it is, unless it would stick out or meet the task bar."""
    now, density = area_of(window), _density(window)
    area, screen = Area(now.x, now.y, width / density, height / density), _screen_under(now)
    if not is_on_a_screen(area.padded(bottom=-(1 - _USABLE) * 0.6 * screen.height)):
        top = screen.y + 0.4 * (screen.height - area.height)
        area = screen.centred(area.width, area.height)._replace(y=top)
    if area != now:
        move(window, area)


def _density(window: arcade.Window) -> float:
    return window.scale if sys.platform == "darwin" else 1


def _screen_under(area: Area) -> Area:
    """The one that its centre is on, or else the first."""
    screens = pyglet.display.get_display().get_screens()
    areas = [Area(each.x, each.y, each.width, each.height) for each in screens]
    return next((each for each in areas if each.contains(area.centre)), areas[0])
