"""Presses that were meant for what was on screen before keep coming, and must do nothing."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.gui import Choice


class Guard:
    """No press counts until none has come for this many seconds."""

    def __init__(self, seconds: float) -> None:
        self._seconds = self._deaf_for = seconds

    def advance(self, seconds: float) -> None:
        self._deaf_for -= seconds

    def __call__(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            if self._deaf_for > 0:
                self._deaf_for = self._seconds
            else:
                action()

        return act

    def choice(self, choice: Choice) -> Choice:
        behaviour = choice.behaviour
        return replace(choice, behaviour=replace(behaviour, action=self(behaviour.action)))
