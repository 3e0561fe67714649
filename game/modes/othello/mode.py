"""Othello as the app and the command line see it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

from pydantic import ValidationError

from game.engine.board.duel import DuelLab, DuelSummary
from game.engine.board.mode import TableMode
from game.engine.board.puzzles.library import puzzle_schemas
from game.engine.board.puzzles.mode import PuzzleAi, PuzzleMode, PuzzleSummary
from game.engine.content.tables.database import Schemas, load_tables, schemas_of
from game.engine.mode.options import OptionError, require_option
from game.engine.problems import Problem
from game.engine.rating import RatedGame
from game.engine.sim.game import Json, RefusedError
from game.engine.sim.match import UNDO, Match
from game.engine.text import Texts
from game.modes.othello.board import BLACK, SQUARES, other
from game.modes.othello.bots import player
from game.modes.othello.entry import NUMBERED_LEVELS, OthelloOptions
from game.modes.othello.formats.collection import Collection
from game.modes.othello.formats.files import SUFFIXES, read_games, save_pgn
from game.modes.othello.formats.pgn import write_pgn
from game.modes.othello.levels import (
    TABLE,
    check_levels,
    levels_in_code,
    with_newer_levels,
    with_ratings,
)
from game.modes.othello.notation import START, read_position
from game.modes.othello.openings import TABLE as OPENINGS
from game.modes.othello.puzzles.rules import KINDS
from game.modes.othello.reviewer import OthelloReviewer
from game.modes.othello.rules import OthelloRules
from game.modes.othello.schema import DISC_IDS

_MOVES_THAT_BIND = 20
"""A game that is given up after this many moves is rated as a loss."""


class OthelloSummary(DuelSummary):
    def caption(self, rules: OthelloRules, texts: Texts) -> list[str]:
        parts = super().caption(rules, texts) if rules.opponent or not rules.source else []
        if rules.opponent:
            parts.append(texts("replays.side", side=rules.disc(other(rules.computer)).name))
        if rules.opening:
            parts.append(
                texts("othello.opening.caption", name=rules.othello_openings[rules.opening].name)
            )
        if source := rules.source:
            named = texts("othello.versus", black=source.black or "?", white=source.white or "?")
            parts.insert(0, named if source.black or source.white else texts("othello.imported"))
        return parts + [texts("replays.position")] * (rules.position != START)

    def is_players_own(self, match: Match[Any]) -> bool:
        return super().is_players_own(match) and not match.game.rules.source

    def standing(self, match: Match[Any], texts: Texts) -> str:
        rules, position = match.game.rules, match.game.position
        first = other(rules.computer) if self.is_players_own(match) else BLACK
        discs = [position.count(first), position.count(other(first))]
        return self.scoreline(match, texts, discs, rules.disc(position.winner or BLACK).name)

    def save_slots(self, rules: OthelloRules) -> list[str]:
        if rules.source:
            return ["imported"]
        return super().save_slots(rules) if rules.position == START else ["position"]

    def has_record(self, match: Match[Any]) -> bool:
        rules = match.game.rules
        return super().has_record(match) and rules.position == START and not rules.source

    def as_rated(self, match: Match[Any]) -> RatedGame | None:
        """The match as the rating would see it. One that is unfinished is a loss."""
        rules, history = match.game.rules, [command.lower() for command in match.history]
        if not self.is_players_own(match):
            return None
        return RatedGame(
            key=f"{match.seed}/{rules.opponent}/{rules.computer}/{rules.opening or ''}",
            level=rules.opponent,
            opponent=rules.levels[rules.opponent].rating,
            score={"won": 1, "drawn": 0.5}.get(self.result(match), 0),
            was_aided=match.assisted or UNDO in history,
            length=len(history),
        )

    def rated_game(self, match: Match[Any]) -> RatedGame | None:
        """An assisted game is rated too, or one hint would wipe out a coming loss."""
        if not self.has_record(match) or match.first_setup is not None:
            return None
        moves = sum(command.lower() in SQUARES for command in match.history)
        return self.as_rated(match) if match.game.over or moves >= _MOVES_THAT_BIND else None


class OthelloMode(TableMode[OthelloRules]):
    schemas = schemas_of(OthelloRules)
    rules_class = OthelloRules
    options = OthelloOptions
    ai = PuzzleAi(player)
    lab = DuelLab(ai)
    summary: OthelloSummary = OthelloSummary()
    reviewer: OthelloReviewer = OthelloReviewer()
    review_tables = ("othello_grades",)
    reads_files = SUFFIXES

    def prepare(self, options: OthelloOptions) -> tuple[OthelloRules, list[Problem]]:
        position = START if options.position is None else _position(options.position)
        database = load_tables(self.game_schemas, options.mods)
        database.require("discs", DISC_IDS.values())
        check_levels(database)
        levels = with_ratings(database.rows[TABLE])
        rules = self.reopen(database.rows | {TABLE: levels, "position": position})
        require_option("level", options.opponent, rules.levels)
        require_option("opening", options.opening, rules.othello_openings)
        if options.opening and position != START:
            raise OptionError("an opening begins from the usual start; leave out --position")
        chosen = {"opponent": options.opponent, "opening": options.opening}
        return rules.model_copy(update=chosen), database.warnings

    def reopen(self, setup: Json) -> OthelloRules:
        return super().reopen(with_newer_levels(setup))

    def reread(
        self, rules: OthelloRules, mods: Sequence[Path]
    ) -> tuple[OthelloRules, list[Problem]]:
        try:
            return super().reread(rules, mods)
        except ValidationError:
            raise OptionError("the game under way uses something that has changed") from None

    def choices_of(self, rules: OthelloRules) -> Json:
        choices = super().choices_of(rules)
        if choices.get("opponent") in NUMBERED_LEVELS:
            choices["level"] = [NUMBERED_LEVELS.index(choices.pop("opponent"))]
        return choices

    def rules_from(self, choices: Json, seed: int, mods: Sequence[Path]) -> OthelloRules:
        named = dict(choices)
        for number, level in enumerate(NUMBERED_LEVELS):
            if choices.get("level") == [number]:
                del named["level"]
                named["opponent"] = level
        return super().rules_from(named, seed, mods)

    def fingerprinted(self, rules: OthelloRules) -> Json:
        setup = rules.setup() | {TABLE: levels_in_code(rules.othello_levels, rules.opponent)}
        openings = setup.pop(OPENINGS)
        return setup | {OPENINGS: openings[rules.opening]["lines"]} if rules.opening else setup

    def for_new_game(self, rules: OthelloRules) -> OthelloRules:
        return rules.for_new_game()

    def open_transcript(self, match: Match[Any], text: str) -> Match[Any]:
        return Collection.of(text).open(match)

    def open_file(self, match: Match[Any], path: Path, number: int | None) -> Match[Any]:
        return read_games(path).open(match, number)

    def export(self, match: Match[Any], path: Path | None = None) -> str:
        text = write_pgn(match)
        if path:
            save_pgn(text, path)
        return text


def _position(written: str) -> str:
    """Any board that could be pasted, in the form that the rules keep."""
    try:
        game = Collection.of(written).read()
        if game.position and not game.moves:
            return game.position
    except RefusedError:
        pass  # the usual form's own check says what is wrong
    try:
        read_position(written)
    except ValueError as error:
        raise OptionError(str(error)) from None
    return written


class _SummaryWithPuzzles(PuzzleSummary, OthelloSummary):
    pass


class _WithPuzzles(PuzzleMode[OthelloRules], OthelloMode):
    schemas: ClassVar[Schemas] = {**OthelloMode.schemas, **puzzle_schemas(KINDS)}
    summary: OthelloSummary = _SummaryWithPuzzles()
    puzzle_kinds = KINDS


MODE = _WithPuzzles()
