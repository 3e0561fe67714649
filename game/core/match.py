"""A game with its history. Mouse, keyboard, bots and scripts all change a game through here."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from game.core.game import Game, Rules

G = TypeVar("G", bound=Game)


@dataclass
class Match(Generic[G]):
    rules: Rules[G]
    seed: int
    game: G
    history: list[str] = field(default_factory=list)

    @classmethod
    def start(cls, rules: Rules[G], seed: int) -> "Match[G]":
        return cls(rules, seed, rules.new(seed))

    def send(self, command: str) -> list[object]:
        """Carry out and record a command, or raise RefusedError and change nothing."""
        command = " ".join(command.split())
        events = self.game.apply(command)
        folded = self.game.fold(self.history[-1], command) if self.history else None
        if folded is None:
            self.history.append(command)
        else:
            self.history[-1] = folded
        return events
