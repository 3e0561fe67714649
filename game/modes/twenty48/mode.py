"""2048 as the app and the command line see it."""

from typing import Any, ClassVar

from game.engine.board.assistance import TableSummary
from game.engine.board.levels import LEVELS
from game.engine.board.mode import TableMode
from game.engine.board.puzzles.library import puzzle_schemas
from game.engine.board.puzzles.mode import PuzzleAi, PuzzleMode, PuzzleSummary
from game.engine.content.tables.database import Schemas, load_tables, schemas_of
from game.engine.mode.options import OptionError, require_option
from game.engine.problems import Problem
from game.engine.sim.game import Game
from game.engine.sim.match import Match
from game.engine.sim.slots import slot_for
from game.engine.text import Texts
from game.modes.twenty48.bots import player
from game.modes.twenty48.entry import Twenty48Options
from game.modes.twenty48.grid import Grid, largest, read_grid
from game.modes.twenty48.lab import Twenty48Lab
from game.modes.twenty48.puzzles.rules import KINDS
from game.modes.twenty48.reviewer import Twenty48Reviewer
from game.modes.twenty48.rules import Twenty48, Twenty48Rules


class Twenty48Summary(TableSummary[Twenty48Rules]):
    counts_when_taken_over = False  # a replay goes back as undo does, and the same tiles come

    def caption(self, rules: Twenty48Rules, texts: Texts) -> list[str]:
        return [texts.name(rules.board.name)] + [texts("replays.position")] * bool(rules.position)

    def standing(self, match: Match[Any], texts: Texts) -> str:
        score = texts("replays.score", score=match.game.score, tile=largest(match.game.grid))
        return score if match.game.over else f"{super().standing(match, texts)} · {score}"

    def has_record(self, match: Match[Any]) -> bool:
        return not match.game.rules.position

    def save_slots(self, rules: Twenty48Rules) -> list[str]:
        return ["position" if rules.position else slot_for("board", rules.board_id)]

    def replay_steps(self, command: str) -> list[tuple[str, float]]:
        return [(command, 0.25)]


class Twenty48Mode(TableMode[Twenty48Rules]):
    schemas = schemas_of(Twenty48Rules)
    rules_class = Twenty48Rules
    options = Twenty48Options
    ai = PuzzleAi(player)
    lab = Twenty48Lab(ai)
    reviewer = Twenty48Reviewer()
    summary = Twenty48Summary()

    def prepare(self, options: Twenty48Options) -> tuple[Twenty48Rules, list[Problem]]:
        database = load_tables(self.game_schemas, options.mods)
        database.require("levels_2048", LEVELS, only=True)
        boards = database.rows["boards"]
        require_option("board", options.rules, boards)
        rules = self.reopen(database.rows | {"board_id": options.rules or next(iter(boards))})
        if options.position is not None:
            try:
                rules = _from_position(rules, read_grid(options.position), options.rules)
            except ValueError as error:
                raise OptionError(str(error)) from None
        return rules, database.warnings

    def carry_over(self, game: Twenty48, rules: Twenty48Rules) -> Game:
        carried = super().carry_over(game, rules)
        if rules.board.size != len(game.grid):
            raise OptionError("the board's size has changed")
        return carried


def _from_position(rules: Twenty48Rules, grid: Grid, named: str | None) -> Twenty48Rules:
    """Uses the named board, or else the first one of the position's size."""
    size = len(grid)
    for board_id in [named] if named else rules.boards:
        if rules.boards[board_id].size == size:
            return rules.model_copy(update={"board_id": board_id, "position": grid})
    wanted = rules.board.size
    raise ValueError(f"the position is {size}x{size} and the board is not; give {wanted} rows")


class _SummaryWithPuzzles(PuzzleSummary, Twenty48Summary):
    pass


class _WithPuzzles(PuzzleMode[Twenty48Rules], Twenty48Mode):
    schemas: ClassVar[Schemas] = {**Twenty48Mode.schemas, **puzzle_schemas(KINDS)}
    summary: Twenty48Summary = _SummaryWithPuzzles()
    puzzle_kinds = KINDS


MODE = _WithPuzzles()
