"""Gives a table game's mode and summary its puzzles. Each class goes before the game's own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

from game.engine.board.assistance import TableSummary
from game.engine.board.mode import TableAi, TableMode
from game.engine.board.puzzles.game import LESSON, NEXT, PUZZLE, RETRY, Puzzle, PuzzleRules
from game.engine.board.puzzles.library import DAILY, Kinds, PuzzleLibrary, puzzle_schemas
from game.engine.content.mods.contents import contents_of, table_of
from game.engine.content.mods.loading import open_mods
from game.engine.content.tables.database import load_tables
from game.engine.days import read_day
from game.engine.mode.lab import R
from game.engine.mode.mode import Mode
from game.engine.mode.options import OptionError
from game.engine.problems import DataError, Problem
from game.engine.rating import RatedGame
from game.engine.sim import slots
from game.engine.sim.game import AiTask, Game, Json, RefusedError
from game.engine.sim.match import Match
from game.engine.system import today
from game.engine.text import Texts

_CHOICES = {PUZZLE, LESSON, "date"}
_SECONDS_TO_READ = 4


class PuzzleSummary(TableSummary[Any]):
    def caption(self, rules: Any, texts: Texts) -> list[str]:
        if not isinstance(rules, PuzzleRules):
            return super().caption(rules, texts)
        if rules.daily:
            return [texts("puzzles.daily.title"), rules.daily]
        return [texts(f"puzzles.caption.{rules.puzzle_kind}", title=rules.title)]

    def result(self, match: Match[Any]) -> str:
        if not isinstance(game := match.game, Puzzle):
            return super().result(match)
        return "won" if game.won else "lost" if game.over else "unfinished"

    def standing(self, match: Match[Any], texts: Texts) -> str:
        if not isinstance(match.game, Puzzle):
            return super().standing(match, texts)
        return texts(f"puzzles.standing.{self.result(match)}")

    def has_record(self, match: Match[Any]) -> bool:
        return not isinstance(match.game, Puzzle) and super().has_record(match)

    def record_name(self, match: Match[Any]) -> str | None:
        return None if isinstance(match.game, Puzzle) else super().record_name(match)

    def rated_game(self, match: Match[Any]) -> RatedGame | None:
        return None if isinstance(match.game, Puzzle) else super().rated_game(match)

    def save_slots(self, rules: Any) -> list[str]:
        return [slots.PUZZLE] if isinstance(rules, PuzzleRules) else [*super().save_slots(rules)]

    def replay_steps(self, command: str) -> list[tuple[str, float]]:
        if command in (RETRY, NEXT):
            return [(command, _SECONDS_TO_READ)]
        return super().replay_steps(command)


class PuzzleAi(TableAi):
    """A game's own players, except that a puzzle answers and hints for itself."""

    def hint(self, match: Match[Any]) -> str:
        return match.game.task()() if isinstance(match.game, Puzzle) else super().hint(match)

    def reply(self, match: Match[Any]) -> AiTask | None:
        if not isinstance(game := match.game, Puzzle):
            return super().reply(match)
        return game.task() if game.computer_to_move else None


class PuzzleMode(TableMode[R]):
    """Its `schemas` must include `puzzle_schemas(puzzle_kinds)`."""

    puzzle_kinds: ClassVar[Kinds]

    def load_puzzles(self, mods: Sequence[Path]) -> PuzzleLibrary:
        return PuzzleLibrary.load(self.puzzle_kinds, self.load(mods)[0], mods)

    def prepare(self, options: Any) -> tuple[Any, list[Problem]]:
        chosen = options.chosen
        asked = {
            name: value
            for name in sorted(_CHOICES)
            if (value := getattr(options, name, None)) is not None
        }
        if not asked:
            return super().prepare(options)  # type: ignore[safe-super]
        if "date" in asked and asked.get(PUZZLE) == DAILY:
            del asked[PUZZLE], chosen[PUZZLE]
        name, value = next(iter(asked.items()))
        if other := next((each for each in chosen if each != name), None):
            raise OptionError(f"--{name} sets its own options; leave out --{other}")
        library = self.load_puzzles(options.mods)
        if name == "date" or (name, value) == (PUZZLE, DAILY):
            return library.daily(_day(value) if name == "date" else today()), []
        return library.rules(name, value), library.database.warnings

    def reopen(self, setup: Json) -> Any:
        kind = self.puzzle_kinds.get(setup.get("puzzle_kind", ""))
        return kind(**setup) if kind else super().reopen(setup)

    def check(self, mods: Sequence[Path], maps: Sequence[Path]) -> list[Problem]:
        """The window runs this as it starts, so it reads no puzzles for mods that have none."""
        problems, schemas = super().check(mods, maps), puzzle_schemas(self.puzzle_kinds)
        if self._are_changed(mods) or not mods:
            try:
                problems += load_tables(schemas, mods).warnings
            except DataError as error:
                problems += error.problems
        return list(dict.fromkeys(problems))

    def prove(self, mods: Sequence[Path]) -> list[Problem]:
        try:
            return list(self.load_puzzles(mods).prove_mods()) if self._are_changed(mods) else []
        except DataError:
            return []  # `check` reports it

    def _are_changed(self, mods: Sequence[Path]) -> bool:
        tables = {table_of(file) for mod in open_mods(mods) for file in contents_of(mod).tables}
        return not tables.isdisjoint(puzzle_schemas(self.puzzle_kinds))

    def for_new_game(self, rules: Any) -> Any:
        return rules if isinstance(rules, PuzzleRules) else super().for_new_game(rules)

    def open_transcript(self, match: Match[Any], text: str) -> Match[Any]:
        return super().open_transcript(_ordinary(match), text)

    def open_file(self, match: Match[Any], path: Path, number: int | None) -> Match[Any]:
        return super().open_file(_ordinary(match), path, number)

    def export(self, match: Match[Any], path: Path | None = None) -> str:
        return super().export(_ordinary(match), path)

    def choices_of(self, rules: Any) -> Json:
        if not isinstance(rules, PuzzleRules):
            return super().choices_of(rules)
        return {"date": rules.daily} if rules.daily else {rules.puzzle_kind: rules.row_id}

    def fingerprinted(self, rules: Any) -> Json:
        return rules.setup() if isinstance(rules, PuzzleRules) else super().fingerprinted(rules)

    def rules_from(self, choices: Json, seed: int, mods: Sequence[Path]) -> Any:
        if _CHOICES.isdisjoint(choices):
            return super().rules_from(choices, seed, mods)
        return Mode.rules_from(self, choices, seed, mods)

    def reread(self, rules: Any, mods: Sequence[Path]) -> tuple[Any, list[Problem]]:
        if not isinstance(rules, PuzzleRules):
            return super().reread(rules, mods)
        return self.load(mods, **self.choices_of(rules))

    def carry_over(self, game: Any, rules: Any) -> Game:
        if not isinstance(game, Puzzle):
            return super().carry_over(game, rules)
        carried = Mode.carry_over(self, game, rules)
        assert isinstance(carried, Puzzle)
        is_same = carried.path == game.path and rules.goal() == game.rules.goal()
        if len(game.path) > 1 and not is_same:  # its verdicts would no longer hold
            raise OptionError("the puzzle has changed")
        return carried


def _day(written: str) -> str:
    try:
        return read_day(written)
    except ValueError:
        raise OptionError(f"'{written}' is no date; write it like 2026-12-25") from None


def _ordinary(match: Match[Any]) -> Match[Any]:
    if isinstance(match.game, Puzzle):
        raise RefusedError("puzzles.refusal.ordinary")
    return match
