"""Components that take input, and the systems that turn it into commands."""

from collections.abc import Sequence
from dataclasses import dataclass

import esper

from game.engine.board.view.frame import Dragged, Frame, Key, Pointed, Typed
from game.engine.graphics.geometry import Area, Point

STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_SHORTEST_SWIPE = 24
_LONGEST_ENTRY = 8


@dataclass(frozen=True)
class Cells:
    """A square of cells on the page, numbered in rows from the top left."""

    area: Area
    size: int

    @property
    def pitch(self) -> float:
        return self.area.width / self.size

    def centre(self, cell: int) -> Point:
        row, column = divmod(cell, self.size)
        return self.area.x + (column + 0.5) * self.pitch, self.area.y + (row + 0.5) * self.pitch

    def under(self, point: Point) -> int | None:
        if not self.area.contains(point):
            return None
        x, y = point[0] - self.area.x, point[1] - self.area.y
        return int(y / self.pitch) * self.size + int(x / self.pitch)


@dataclass
class Cursor:
    """Points at a cell, and chooses that cell's command."""

    cells: Cells
    commands: Sequence[str]
    cell: int
    shown: bool = False


@dataclass
class Pusher:
    """Makes arrow keys and swipes the commands left, right, up and down."""


@dataclass
class Entry:
    """Whatever is typed is kept, so that the rules refuse `-1` and never see `1`.

    The directions count it up and down, by ones and tens, which needs nothing to be seen.
    """

    verb: str
    text: str = ""
    suggested: bool = False
    """The text is not the player's, so typing replaces it."""


class MoveCursors(esper.Processor):
    def process(self, frame: Frame) -> None:
        for _, cursor in frame.world.query(Cursor):
            match frame.input:
                case Pointed(at) | Dragged(_, at):
                    cell = cursor.cells.under(at)
                    cursor.cell, cursor.shown = (
                        cursor.cell if cell is None else cell,
                        cell is not None,
                    )
                case Key(action) if action in STEPS:
                    size, (across, down) = cursor.cells.size, STEPS[action]
                    row, column = divmod(cursor.cell, size)
                    cursor.cell = (row + down) % size * size + (column + across) % size
                    cursor.shown = True


class ChooseCells(esper.Processor):
    def process(self, frame: Frame) -> None:
        for _, cursor in frame.world.query(Cursor):
            match frame.input:
                case Dragged(start, _) if cursor.shown and cursor.cells.under(start) == cursor.cell:
                    frame.commands.append(cursor.commands[cursor.cell])
                case Key("place") if cursor.shown:
                    frame.commands.append(cursor.commands[cursor.cell])
                case Key("place"):
                    cursor.shown = True  # nobody should play a cell unseen


class Push(esper.Processor):
    def process(self, frame: Frame) -> None:
        for _ in frame.world.query(Pusher):
            match frame.input:
                case Key(action) if action in STEPS:
                    frame.commands.append(action)
                case Dragged(start, end):
                    x, y = end[0] - start[0], end[1] - start[1]
                    reach = {name: x * across + y * down for name, (across, down) in STEPS.items()}
                    if max(reach.values()) >= _SHORTEST_SWIPE:
                        frame.commands.append(max(reach, key=reach.__getitem__))


class FillEntries(esper.Processor):
    def process(self, frame: Frame) -> None:
        for _, entry in frame.world.query(Entry):
            match frame.input:
                case Typed(text) if text.isprintable():
                    kept = "" if entry.suggested else entry.text
                    entry.text, entry.suggested = (kept + text.strip())[:_LONGEST_ENTRY], False
                case Key(action) if action in STEPS:
                    across, down = STEPS[action]
                    number = int(entry.text) if entry.text.isdecimal() else 0
                    entry.text, entry.suggested = str(max(0, number + 10 * across - down)), False
                case Key("erase"):
                    entry.text = entry.text[:-1]
                case Key("submit"):
                    frame.commands.append(f"{entry.verb} {entry.text}")
                    entry.text = ""
