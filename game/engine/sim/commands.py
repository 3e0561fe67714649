"""Helpers for text commands.

A command is a function that first refuses what can't be done, changing nothing, and then returns
a function that executes it. Checking a command is planning it without executing it, so a disabled
button and its tooltip can never disagree with the rules.
"""

from collections.abc import Callable, Collection
from typing import TypeVar, cast

from game.engine.problems import suggest
from game.engine.sim.game import RefusedError

Execute = Callable[[], object]
S = TypeVar("S", bound=str)


def one_of(word: str, choices: Collection[S], refusal: str = "refusal.unknown_word") -> S:
    for spelling in (word, word.lower()):
        if spelling in choices:
            return cast(S, spelling)
    raise RefusedError(refusal, word=word, mend=suggest(word, choices))


def check_usage(verb: str, usage: str, words: Collection[str]) -> None:
    """Refuse the wrong number of arguments. In `usage`, a [WORD] may be left out."""
    if not 0 <= len(usage.split()) - len(words) <= usage.count("["):
        raise RefusedError("refusal.usage", usage=f"{verb} {usage}".strip())
