"""The rules of a tight spot. The computer chooses each new tile, so luck plays no part."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from game.engine.board.puzzles.game import PUZZLE, RETRY, SOLUTION, Flaw, Ply, PuzzleRules, Verdict
from game.engine.board.puzzles.library import Kinds
from game.engine.problems import suggest
from game.engine.sim.game import Json, RefusedError
from game.engine.text import Message
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.grid import DIRECTIONS, Cell, Grid
from game.modes.twenty48.puzzles.proof import Prover, TooHardError, count_free, falls
from game.modes.twenty48.puzzles.schema import TightSpot
from game.modes.twenty48.rules import GAME_ID
from game.modes.twenty48.schema import TileColour

PROOF_NODES = 300_000


class Spot(NamedTuple):
    grid: Grid
    moves_left: int
    awaits_tile: bool = False
    new_tile: Cell | None = None


def _fall_name(cell: Cell, tile: int) -> str:
    """`2@b1` is a 2 in the second column of the top row."""
    return f"{tile}@{'abcdef'[cell[1]]}{cell[0] + 1}"


class SpotRules(PuzzleRules):
    game_id: ClassVar[str] = GAME_ID
    table: ClassVar[str] = "puzzles_2048"

    row: TightSpot
    tile_colours: dict[str, TileColour]

    def start(self, step: int) -> Spot:
        return Spot(grids.read_grid(self.row.position), self.row.moves)

    def after(self, position: Spot, move: str) -> Spot:
        grid, left = position.grid, position.moves_left
        tiles = {_fall_name(*fall): fall for fall in falls(grid)} if position.awaits_tile else {}
        if move in tiles:
            return Spot(grids.with_tile(grid, *tiles[move]), left, new_tile=tiles[move][0])
        if move not in DIRECTIONS or position.awaits_tile:
            fix = suggest(move, (*DIRECTIONS, RETRY, SOLUTION))
            raise RefusedError("refusal.unknown_command", word=move[:20], mend=fix)
        if (slid := grids.slide(grid, move)[0]) == grid:
            raise RefusedError("2048.refusal.nothing_moves")
        return Spot(slid, left - 1, awaits_tile=True)

    def legal(self, position: Spot) -> list[str]:
        return grids.legal_directions(position.grid)

    def is_goal(self, path: Sequence[Ply]) -> bool:
        return count_free(path[-1].position.grid) >= self.row.free

    def judge(self, step: int, position: Spot, move: str) -> Verdict:
        prover = Prover(self.row.free)
        is_right = prover.works(position.grid, move, position.moves_left)
        return Verdict(is_right, self._hardest_tile(prover, self.after(position, move)))

    def _hardest_tile(self, prover: Prover, slid: Spot) -> list[str]:
        """The one that leaves the fewest ways out, and of those the longest. None at the end."""

        def ways_out(fall: tuple[Cell, int]) -> list[int]:
            grid = grids.with_tile(slid.grid, *fall)
            return [len(prover.escapes(grid, left)) for left in range(slid.moves_left, 0, -1)]

        if count_free(slid.grid) >= self.row.free or not slid.moves_left:
            return []
        return [_fall_name(*min(falls(slid.grid), key=ways_out))]

    def solution(self, step: int, position: Spot) -> list[str]:
        """The quickest way out. A row that `madang check` would refuse may have none."""
        prover, line = Prover(self.row.free), list[str]()
        while not position.awaits_tile:
            ways = (prover.escapes(position.grid, n + 1) for n in range(position.moves_left))
            if not (moves := next(filter(None, ways), None)):
                return self.legal(position)[:1]
            position = self.after(position, moves[0])
            line.append(moves[0])
            for tile in self._hardest_tile(prover, position):
                position = self.after(position, tile)
                line.append(tile)
        return line

    def describe(self, step: int, position: Spot) -> Json:
        return {
            "grid": [list(row) for row in position.grid],
            "free": count_free(position.grid),
            "goal": self.row.free,
            "moves_left": position.moves_left,
        }

    def goal(self) -> Message:
        return Message("2048.puzzle.goal", {"free": self.row.free, "moves": self.row.moves})

    def flaws(self) -> list[Flaw]:
        row = self.row
        try:
            ways = Prover(row.free, PROOF_NODES).escapes(self.start(0).grid, row.moves)
        except TooHardError:
            message = f"proving it takes over {PROOF_NODES:,} positions; allow fewer moves"
            return [Flaw(["moves"], message)]
        if not ways:
            message = f"no play is sure of {row.free} free cells in {row.moves} moves"
            return [Flaw(["free"], f"{message}; lower 'free', or raise 'moves'")]
        if len(ways) > 1:
            message = f"{', '.join(ways)} are all sure to reach the goal"
            return [Flaw(["free"], f"{message}; raise 'free' or lower 'moves' until only one is")]
        return []


KINDS: Kinds = {PUZZLE: SpotRules}
