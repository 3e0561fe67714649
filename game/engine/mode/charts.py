"""What a game has to show about a run of simulated games. The lab prints and draws these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Point = tuple[float, float]


@dataclass(frozen=True)
class Bar:
    label: str
    share: float
    """1 is 100%. Below 0, no bar is drawn."""
    note: str = ""


@dataclass(frozen=True)
class Bars:
    title: str
    bars: Mapping[str, Bar]
    """By an id, so that a comparison can pair the bars of a thing that a mod renamed."""


@dataclass(frozen=True)
class Curve:
    title: str
    shares: Sequence[float]
    """From 0 to 1, for step 1, 2 and so on."""


@dataclass(frozen=True)
class Note:
    title: str
    text: str


@dataclass(frozen=True)
class HeatMap:
    """Counts on the tiles of a map. Lengths are in tiles, with y growing downward."""

    title: str
    columns: int
    rows: int
    counts: Mapping[tuple[int, int], int]
    """By column and row."""
    routes: Sequence[Sequence[Point]]
    map: Path | str
    """A file, or the name of one in a mod or in resources/."""
    areas: Sequence[Sequence[Point]] = ()
    """The corners of places that are outlined."""


Figure = Bars | Curve | Note | HeatMap
