"""The course of a match: the moves that stand after undo and redo, and the game before each."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.engine.sim.game import Json, RefusedError, Rules
from game.engine.sim.match import REDO, UNDO, Match, is_reload, setup_after

Reopen = Callable[[Json], Rules[Any]]


class _State(NamedTuple):
    rules: Rules[Any]
    snapshot: Json

    def game(self) -> Any:
        return self.rules.restore(self.snapshot)


class Course:
    """A *ply* is the number of moves that came before a position, so the last is `len(moves)`.

    It doesn't follow later changes to the match.
    """

    def __init__(self, match: Match[Any], reopen: Reopen) -> None:
        self.seed, self._reopen = match.seed, reopen
        self._first_rules = reopen(match.first_setup) if match.first_setup else match.rules
        self._states: list[_State] = []
        self.moves: list[str] = []
        self._is_solitaire = False
        """Whether every move was the player's own, and was played with the same data."""
        if match.first_setup or not match.game.undoable:
            self._follow(match)
        else:
            self._borrow(match)
        self._states.append(_State(match.rules, match.game.snapshot()))

    def _borrow(self, match: Match[Any]) -> None:
        """A match may have thousands of moves, so only those that undo skips are played again."""
        self.moves, known = match.moves, match.undo_points
        self._is_solitaire = len(known) == len(self.moves)
        for ply in range(len(self.moves)):
            if ply not in known:
                game = self.game_at(ply - 1) if ply else match.rules.new(match.seed)
                if ply:
                    game.apply(self.moves[ply - 1])
                known[ply] = game.snapshot()
            self._states.append(_State(match.rules, known[ply]))

    def _follow(self, match: Match[Any]) -> None:
        """Each move is played with the data of its time."""
        again, snapshots = Match.start(self._first_rules, match.seed), dict(match.checkpoints)
        made: list[tuple[str, _State]] = []
        count = 0
        for number, entry in enumerate(match.history, 1):
            before = _State(again.rules, again.game.snapshot())
            if is_reload(entry):
                rules = self._reopen(setup_after(match.first_setup or {}, match.history[:number]))
                game = rules.restore(snapshots.get(number, before.snapshot))
                again.record_reload(entry, rules, game)
                continue
            if again.check(entry):
                raise RefusedError("review.refusal.other_rules")
            again.send(entry)
            if entry.lower() in (UNDO, REDO):
                count = len(again.moves)
            else:
                made[count:] = [(entry, before)]
                count += 1
        self.moves = [move for move, _ in made[:count]]
        self._states = [state for _, state in made[:count]]

    def rules_at(self, ply: int) -> Any:
        return self._states[ply].rules

    def game_at(self, ply: int) -> Any:
        """A copy, which the caller may change."""
        return self._states[ply].game()

    def match_at(self, ply: int, options: Json) -> Match[Any]:
        """A new match that has come this far, with these fields of its rules changed."""
        rules = self._first_rules
        if self._is_solitaire and not options:
            snapshots = [state.snapshot for state in self._states[: ply + 1]]
            return Match.already_played(rules, self.seed, self.moves[:ply], snapshots)
        match = Match.start(self._reopen(rules.setup() | options), self.seed)
        for index in range(ply + 1):
            state = self._states[index]
            if state.rules is not rules and state.rules.setup() != rules.setup():
                changed = self._reopen(state.rules.setup() | options)
                match.reload(changed, changed.restore(state.snapshot))
            rules = state.rules
            if index < ply:
                match.send(self.moves[index])
        return match
