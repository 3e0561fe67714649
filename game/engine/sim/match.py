"""A game with its history. Mouse, keyboard, bots and scripts all change a game through here."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from game.engine.sim.delta import apply_delta, delta, only_numbers
from game.engine.sim.game import Game, Json, RefusedError, Rules, TableGame
from game.engine.text import Message

G = TypeVar("G", bound=Game)

UNDO, REDO = "undo", "redo"
CHECKPOINT_EVERY = 50
_RELOAD = "reload "


class Checkpoint(NamedTuple):
    """A snapshot taken during play. It lets a replay seek, and survive changes to the rules."""

    commands: int
    snapshot: Json


def is_reload(entry: str) -> bool:
    return entry.startswith(_RELOAD)


def setup_after(setup: Json, history: Iterable[str]) -> Json:
    """The setup that these entries of a history lead to. Only reloads change it."""
    for entry in filter(is_reload, history):
        change = json.loads(entry.removeprefix(_RELOAD))
        # In madang-save 1, a reload holds the whole setup.
        setup = change if isinstance(change, dict) else apply_delta(setup, change)
    return setup


class _Turn(NamedTuple):
    """A player's command and the computer's answers to it, which are undone together."""

    before: Json
    commands: list[str]


@dataclass
class _Trail:
    opening: list[str] = field(default_factory=list)
    """The computer's moves before the player's first. They can't be undone."""
    done: list[_Turn] = field(default_factory=list)
    undone: list[_Turn] = field(default_factory=list)


@dataclass
class Match(Generic[G]):
    """`undo` and `redo` are recorded like any command, so the history alone restores both.

    To replay a history, send it to a new match. Undo replaces `game`, so don't store it.
    """

    rules: Rules[G]
    seed: int
    game: G
    history: list[str] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    first_setup: Json | None = None
    """Its original setup, if its data has been reloaded since. Such a game sets no record."""
    first_version: int | None = None
    """The version of the rules that it began with, if it was loaded."""
    counts: bool = True
    """Whether its result has yet to be added to the player's tally against that opponent."""
    assisted: bool = False
    """Whether the player has taken the computer's advice. Undo doesn't take that back."""
    slot: str | None = None
    """Where a window saves it, if not where its rules would have it."""
    _known_trail: _Trail | None = field(default=None, init=False, repr=False, compare=False)

    @classmethod
    def start(cls, rules: Rules[G], seed: int) -> "Match[G]":
        return cls(rules, seed, rules.new(seed))

    @classmethod
    def already_played(
        cls, rules: Rules[G], seed: int, moves: Sequence[str], snapshots: Sequence[Json]
    ) -> "Match[G]":
        """As if the player had sent these moves, but without playing them again.

        There is a snapshot of the game before each move, and one after the last.
        """
        marks = range(CHECKPOINT_EVERY, len(moves) + 1, CHECKPOINT_EVERY)
        checkpoints = [Checkpoint(count, snapshots[count]) for count in marks]
        match = cls(rules, seed, rules.restore(snapshots[-1]), list(moves), checkpoints)
        turns = zip(snapshots[:-1], moves, strict=True)
        match._known_trail = _Trail(done=[_Turn(before, [move]) for before, move in turns])
        return match

    @property
    def undo_points(self) -> dict[int, Json]:
        """The snapshots that undo can go back to, each by how many of `moves` came before it."""
        trail = self._trail
        counts = accumulate((len(turn.commands) for turn in trail.done), initial=len(trail.opening))
        return {count: turn.before for count, turn in zip(counts, trail.done, strict=False)}

    @property
    def moves(self) -> list[str]:
        """The commands that led to the present state: the history, less what was undone."""
        if not self._undoable:
            return list(self.history)
        trail = self._trail
        return trail.opening + [command for turn in trail.done for command in turn.commands]

    def check(self, command: str) -> Message | None:
        """Why `send` would refuse the command."""
        word = command.strip().lower()
        if word not in (UNDO, REDO) or not isinstance(self.game, TableGame):
            return self.game.check(command)
        if not self._undoable:
            return Message("refusal.no_undo")
        if word == UNDO:
            return None if self._trail.done else Message("refusal.nothing_to_undo")
        return None if self._trail.undone else Message("refusal.nothing_to_redo")

    def send(self, command: str) -> list[object]:
        """Carry out and record a command, or raise RefusedError and change nothing."""
        command = " ".join(command.split())
        if command.lower() in (UNDO, REDO) and isinstance(self.game, TableGame):
            if reason := self.check(command):
                raise RefusedError(reason.key)
            events = self._undo() if command.lower() == UNDO else self._redo()
        elif self._undoable:
            events = self._apply_on_trail(command)
        else:
            events = self.game.apply(command)
        self._record(command)
        return events

    def _record(self, command: str) -> None:
        since = len(self.history) - (self.checkpoints[-1].commands if self.checkpoints else 0)
        if since and (folded := self.game.fold(self.history[-1], command)):
            self.history[-1] = folded
            return
        self.history.append(command)
        if since + 1 >= CHECKPOINT_EVERY:
            self.checkpoints.append(Checkpoint(len(self.history), self.game.snapshot()))

    def reload(self, rules: Rules[G], game: G) -> None:
        """Continue with changed data and a game that was adapted to it. Undo stops here."""
        before = setup_after(self.first_setup or self.rules.setup(), self.history)
        change, snapshot = delta(before, rules.setup()), game.snapshot()
        keeps_state = only_numbers(change) and snapshot == self.game.snapshot()
        self.record_reload(_RELOAD + json.dumps(change, separators=(",", ":")), rules, game)
        if self._undoable or not keeps_state:  # undo and replays can't adapt a game themselves
            self.checkpoints.append(Checkpoint(len(self.history), snapshot))

    def record_reload(self, entry: str, rules: Rules[G], game: G) -> None:
        self._known_trail = _Trail(opening=self.moves if self._undoable else [])
        self.first_setup = self.first_setup or self.rules.setup()
        self.rules, self.game = rules, game
        self.history.append(entry)

    @property
    def _undoable(self) -> bool:
        return isinstance(self.game, TableGame) and self.game.undoable

    def _apply_on_trail(self, command: str) -> list[object]:
        trail, before = self._trail, self.game.snapshot()
        is_answer = isinstance(self.game, TableGame) and self.game.computer_to_move
        events = self.game.apply(command)
        if is_answer:
            (trail.done[-1].commands if trail.done else trail.opening).append(command)
        else:
            trail.done.append(_Turn(before, [command]))
        trail.undone.clear()
        return events

    def _undo(self) -> list[object]:
        turn = self._trail.done.pop()
        self._trail.undone.append(turn)
        self.game = self.rules.restore(turn.before)
        return []

    def _redo(self) -> list[object]:
        turn = self._trail.undone.pop()
        self._trail.done.append(turn)
        return [event for command in turn.commands for event in self.game.apply(command)]

    @property
    def _trail(self) -> _Trail:
        if self._known_trail is None:
            self._known_trail = self._retrace() if self.history else _Trail()
        return self._known_trail

    def _retrace(self) -> _Trail:
        """Rebuild the undo stack. It is empty if the history was recorded under other rules."""
        again = Match.start(self.rules, self.seed)
        last_reload = max((n for n, e in enumerate(self.history, 1) if is_reload(e)), default=0)
        try:
            for number, command in enumerate(self.history, 1):
                if is_reload(command):
                    game = self.rules.restore(dict(self.checkpoints)[number])
                    again.record_reload(command, self.rules, game)
                # A move from before the last reload had other data, and may be refused with these.
                elif number > last_reload or not again.check(command):
                    again.send(command)
        except RefusedError:
            return _Trail()
        return again._trail if again.game.snapshot() == self.game.snapshot() else _Trail()
