"""A save or a replay in a list: what was played, how far it came, and when."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from game.engine.graphics.geometry import Area
from game.engine.gui import Layer, Line, theme
from game.engine.gui.layout import FILL, column, row
from game.engine.mode.entry import GameEntry
from game.engine.sim.match import Match
from game.engine.text import Texts

ROW_HEIGHT = 50
_DATE_WIDTH = 88
_COLOURS = {"won": theme.GOOD, "unfinished": theme.MUTED}


@dataclass(frozen=True)
class Description:
    when: datetime
    caption: str = "..."
    standing: str = ""
    colour: theme.Colour = theme.PAPER
    warning: str = ""
    """What it would cost to give the match up."""

    def tip(self) -> list[Line]:
        parts = self.caption, self.standing, f"{self.when:%Y-%m-%d %H:%M}"
        return [Line(part) for part in parts if part]


def slot_name(slot: str, texts: Texts) -> str:
    """Most slots have none, since the caption of their match tells them apart."""
    key = f"saves.slot.{slot.partition('-')[0]}"
    return texts(key) if key in texts else ""


def describe(
    game: GameEntry, match: Match[Any] | None, when: datetime, texts: Texts, slot: str = ""
) -> Description:
    if match is None:
        return Description(when, texts("replays.damaged"))  # a click on it says why
    summary = game.mode.summary
    caption = " · ".join(
        filter(None, [slot_name(slot, texts), *summary.caption(match.rules, texts)])
    )
    colour = _COLOURS.get(summary.result(match), theme.PAPER)
    standing, warning = summary.standing(match, texts), summary.cost_of_giving_up(match, texts)
    return Description(when, caption, standing, colour, warning)


def put_description(layer: Layer, cell: Area, shown: Callable[[], Description]) -> None:
    above, below = column(cell.padded(10, 5, 10), 20, 18)
    standing, date = row(below, FILL, _DATE_WIDTH)
    layer.text(above, lambda: shown().caption, theme.STRONG)
    layer.text(standing, lambda: shown().standing, theme.SMALL, lambda: shown().colour)
    layer.text(date, f"{shown().when:%m-%d %H:%M}", theme.SMALL, theme.MUTED, "right")
