"""Which props each place has."""

from collections.abc import Callable

from tools.art.terrain.palette import PALETTES
from tools.art.terrain.svg import cel, oval


def _rocks() -> dict[str, str]:
    return {"rock": cel(oval(0, -14, 30, 20), "#b9b2a8")}


CATALOGUES: dict[str, Callable[[], dict[str, str]]] = dict.fromkeys(PALETTES, _rocks)
