"""What a table game draws in its review. Its `BoardScreen` names the class as `review_board`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from game.engine.audio.mixer import Audio
from game.engine.board.review.study import Scene
from game.engine.board.view.controls import Control
from game.engine.board.view.renderer import BoardRenderer, PageSprites
from game.engine.graphics.geometry import Area, Point
from game.engine.gui import Layer
from game.engine.text import Texts

REVIEW_BOARD = Area(16, 40, 640, 640)
"""The board's part of the page."""


@dataclass(frozen=True)
class BoardParts:
    rules: Any
    renderer: BoardRenderer
    texts: Texts
    audio: Audio
    scene: Callable[[], Scene]
    """What to show now. It is the same object until it changes, so it can be a section's key."""
    play: Callable[[str], None]
    """Tries a move, and begins a retry if none is under way. Give it to the control."""


class ReviewBoard:
    """It draws only what the scene holds, so it can't give an answer away."""

    picture: ClassVar[str | None] = None
    """It fills REVIEW_BOARD, below all else."""
    uses_digits: ClassVar[bool] = False
    control: Control
    """It gets clicks and drags at any time, and the game's own keys and text during a retry."""

    def __init__(self, parts: BoardParts) -> None:
        self.parts = parts

    @property
    def scene(self) -> Scene:
        return self.parts.scene()

    def build(self, layer: Layer) -> None:
        """Labels, panels and buttons. What pieces lie on goes into `parts.renderer.under`."""

    def spawn_pieces(self, events: Sequence[object]) -> None:
        """The scene has a new position, and the old pieces are gone.

        If it is one move on from the last, the events are that move's, for tweens and a sound.
        """

    def marks_key(self) -> object:
        """Whatever the marks depend on besides the scene, such as a cursor."""
        return None

    def add_marks(self, sprites: PageSprites) -> None:
        """They lie over the pieces."""

    def begin_try(self) -> None:
        """A retry begins. Put the cursor in place, or clear the number."""

    def side_picture(self, side: int) -> str | None:
        """A picture's name, for the graph, the accuracy and the move list of a game of two."""
        return None

    def landmarks(self) -> dict[str, Point]:
        return {}
