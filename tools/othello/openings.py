"""Writes config/othello/othello_openings.yaml: `python -m tools.othello.openings`.

Lines of random moves are kept if searches of several depths all call them even.
"""

import textwrap
from collections.abc import Iterator
from itertools import islice

from game.engine.paths import CONFIG
from game.engine.sim.dice import Dice
from game.modes.othello.board import BLACK, NAMES, SQUARES, Position, squares
from game.modes.othello.notation import START, read_position
from game.modes.othello.patterns import DISC, symmetries
from game.modes.othello.search import Search

_LINES, _PLIES = 250, 8
_WIDEST_LEAD = {1: 4, 2: 3, 4: 2, 5: 2}
"""In discs, by the depth of the search. The shallow ones come first, to save time."""
_HEAD = f"""\
# Written by `python -m tools.othello.openings`.
balanced:
  name: {{en: Random, ko: 무작위}}
  about: {{en: "{_PLIES} random moves that leave an even game.", ko: 형세가 비슷한 무작위 {_PLIES}수로 시작합니다.}}
  lines: [
"""  # noqa: E501


def _is_even(position: Position) -> bool:
    search = Search(*position.bitboards(BLACK), 10**7)
    return all(
        abs(max(search.move_values(depth).values())) <= lead * DISC
        for depth, lead in _WIDEST_LEAD.items()
    )


def _shape(position: Position) -> tuple[int, ...]:
    """The same for a board that is turned or mirrored."""
    return min(
        tuple(sum(1 << symmetries(each)[n] for each in squares(discs)) for discs in position[:2])
        for n in range(8)
    )


def even_lines(seed: int) -> Iterator[str]:
    dice, seen = Dice(seed), set()
    while True:
        line, position = [SQUARES["f5"]], read_position(START).after(SQUARES["f5"])
        while len(line) < _PLIES and position.turn:
            line.append(dice.choice("move", position.legal))
            position = position.after(line[-1])
        if position.turn == BLACK and (shape := _shape(position)) not in seen:
            seen.add(shape)
            if _is_even(position):
                yield "".join(NAMES[square] for square in line)


if __name__ == "__main__":
    lines = ", ".join(sorted(islice(even_lines(1), _LINES)))
    body = textwrap.indent(textwrap.fill(lines, 96), "    ")
    path = CONFIG / "othello" / "othello_openings.yaml"
    path.write_text(f"{_HEAD}{body}\n    ]\n", encoding="utf-8", newline="\n")
