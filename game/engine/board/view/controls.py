"""The ways to make a move: a cursor on a board, swipes, or a typed number."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.engine.audio.mixer import Audio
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
class Control:
    """Turns input into commands, and passes each to `play` without waiting for an animation."""

    play: Callable[[str], None]
    audio: Audio

    def on_key(self, action: str) -> None:
        """The action is from config/keys/, without its group."""

    def on_text(self, text: str) -> None:
        pass

    def on_hover(self, point: Point) -> None:
        pass

    def on_drag(self, start: Point, end: Point) -> None:
        """A click is a drag that ends where it started."""


@dataclass
class Cursor(Control):
    """Points at a cell, and plays that cell's command."""

    cells: Cells
    commands: Sequence[str]
    cell: int
    shown: bool = False

    def on_key(self, action: str) -> None:
        if action == "place" and self.shown:
            self.play(self.commands[self.cell])
        elif action == "place" or action in STEPS:  # a hidden cursor is shown before it plays
            size, (across, down) = self.cells.size, STEPS.get(action, (0, 0))
            row, column = divmod(self.cell, size)
            self.cell, self.shown = (row + down) % size * size + (column + across) % size, True
            self.audio.event("board/cursor")

    def on_hover(self, point: Point) -> None:
        cell = self.cells.under(point)
        self.cell, self.shown = self.cell if cell is None else cell, cell is not None

    def on_drag(self, start: Point, end: Point) -> None:
        self.on_hover(end)
        if self.shown and self.cells.under(start) == self.cell:
            self.play(self.commands[self.cell])


class Swipe(Control):
    """Turns arrow keys and swipes into the commands left, right, up and down."""

    def on_key(self, action: str) -> None:
        if action in STEPS:
            self.play(action)

    def on_drag(self, start: Point, end: Point) -> None:
        x, y = end[0] - start[0], end[1] - start[1]
        distances = {name: x * across + y * down for name, (across, down) in STEPS.items()}
        if max(distances.values()) >= _SHORTEST_SWIPE:
            self.play(max(distances, key=distances.__getitem__))


@dataclass
class NumberEntry(Control):
    """Keeps whatever is typed, so that the rules refuse `-1` and never see `1`."""

    verb: str
    text: str = ""
    suggested: bool = False
    """Whether the text is a hint, which typing replaces."""

    def on_text(self, text: str) -> None:
        typed = (("" if self.suggested else self.text) + text.strip())[:_LONGEST_ENTRY]
        if text.isprintable() and (self.suggested or typed != self.text):
            self.text, self.suggested = typed, False
            self.audio.event("board/cursor")

    def on_key(self, action: str) -> None:
        if action in STEPS:
            # The arrows count by ones and tens. They are silent, or a rival could count along.
            across, down = STEPS[action]
            number = int(self.text) if self.text.isdecimal() else 0
            self.text, self.suggested = str(max(0, number + 10 * across - down)), False
        elif action == "erase":
            self.text = self.text[:-1]
        elif action == "submit":
            command, self.text = f"{self.verb} {self.text}", ""
            self.play(command)
