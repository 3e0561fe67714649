"""Othello as the app and the command line see it."""

from typing import Any

from game.engine.board.duel import DuelLab, DuelSummary
from game.engine.board.levels import LEVELS, level_named
from game.engine.board.mode import TableAi, TableMode
from game.engine.content.tables.database import load_tables, schemas_of
from game.engine.mode.options import OptionError
from game.engine.problems import Problem
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.engine.text import Texts
from game.modes.othello.board import BLACK, other
from game.modes.othello.bots import player
from game.modes.othello.entry import OthelloOptions
from game.modes.othello.notation import START, read_position, read_transcript
from game.modes.othello.rules import OthelloRules
from game.modes.othello.schema import COACH, DISC_IDS


class OthelloSummary(DuelSummary):
    def caption(self, rules: OthelloRules, texts: Texts) -> list[str]:
        parts = super().caption(rules, texts)
        if rules.opponent:
            parts.append(texts("replays.side", side=rules.disc(other(rules.computer)).name))
        return parts + [texts("replays.position")] * (rules.position != START)

    def standing(self, match: Match[Any], texts: Texts) -> str:
        rules, position = match.game.rules, match.game.position
        discs = [position.count(other(rules.computer)), position.count(rules.computer)]
        return self.scoreline(match, texts, discs, rules.disc(position.winner or BLACK).name)

    def save_slots(self, rules: OthelloRules) -> list[str]:
        return super().save_slots(rules) if rules.position == START else ["position"]

    def has_record(self, match: Match[Any]) -> bool:
        return super().has_record(match) and match.game.rules.position == START


class OthelloMode(TableMode[OthelloRules]):
    schemas = schemas_of(OthelloRules)
    rules_class = OthelloRules
    options = OthelloOptions
    ai = TableAi(player)
    lab = DuelLab(ai)
    summary = OthelloSummary()

    def prepare(self, options: OthelloOptions) -> tuple[OthelloRules, list[Problem]]:
        position = START if options.position is None else options.position
        try:
            read_position(position)
        except ValueError as error:
            raise OptionError(str(error)) from None
        database = load_tables(self.schemas, options.mods)
        database.require("discs", DISC_IDS.values())
        database.require("othello_levels", [*LEVELS, COACH], only=True)
        chosen = {"position": position, "opponent": level_named(options.opponent)}
        return self.reopen(database.rows | chosen), database.warnings

    def open_transcript(self, match: Match[Any], text: str) -> Match[Any]:
        moves, opened = read_transcript(text), Match.start(match.rules, match.seed)
        opened.counts = False  # the computer made none of these moves
        if not moves:
            raise RefusedError("othello.refusal.no_moves")
        for number, move in enumerate(moves, 1):
            if reason := opened.game.check(move):
                cause = reason.key.rpartition(".")[2]
                raise RefusedError(f"othello.transcript.{cause}", number=number, move=move[:20])
            opened.send(move)
        return opened


MODE = OthelloMode()
