"""What the rows of every table of puzzles have."""

from typing import Annotated, ClassVar

from pydantic import Field

from game.engine.content.rows import Row, Text

GRADES = range(1, 6)


class PuzzleRow(Row):
    may_be_empty: ClassVar[bool] = True

    grade: Annotated[int, Field(ge=GRADES[0], le=GRADES[-1])]
    """The list that it is in, from the easiest to the hardest."""
    name: Text | None = None
    """The title that players see, in place of its id."""
