"""Seeded randomness that repeats on every platform and Python version."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Dice:
    """One stream for each purpose, so that a critical hit never changes the next draw.

    The nth number of a stream is a hash of (seed, purpose, n). The whole state is then a few
    counters, where `random.Random` would put 625 integers for each stream into every snapshot.
    """

    seed: int
    rolls: dict[str, int] = field(default_factory=dict)

    def fraction(self, purpose: str) -> float:
        """The stream's next number, at least 0 and below 1."""
        count = self.rolls.get(purpose, 0)
        self.rolls[purpose] = count + 1
        digest = hashlib.blake2b(f"{self.seed}/{purpose}/{count}".encode(), digest_size=8).digest()
        return (int.from_bytes(digest, "big") >> 11) / (1 << 53)

    def chance(self, purpose: str, probability: float) -> bool:
        return self.fraction(purpose) < probability

    def choice(self, purpose: str, options: Sequence[T]) -> T:
        return options[int(self.fraction(purpose) * len(options))]

    def weighted(self, purpose: str, weights: Mapping[T, int]) -> T:
        roll = int(self.fraction(purpose) * sum(weights.values()))
        for option, weight in weights.items():
            roll -= weight
            if roll < 0:
                return option
        raise ValueError("no option has any weight")
