"""A mod with casts of every aim, and rules that stop at every gate. It is loaded once."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.modes.defense.mode import MODE
from tests.support.defense import TEXTS
from tests.support.fixed_numbers import fixed_mod


def cast_mod():
    return Path(__file__).with_name("cast_mod")


@cache
def sandbox_rules():
    with TemporaryDirectory() as folder:
        return MODE.load([fixed_mod(Path(folder)), cast_mod()], sandbox=True)[0]


class Box:
    """A sandbox on the first stage, with the fixed numbers."""

    def __init__(self, *commands):
        self.match = Match.start(sandbox_rules(), 1)
        self.send(*commands)

    @property
    def state(self):
        return self.match.game.observe()

    def send(self, *commands):
        """The log of these commands."""
        for command in commands:
            self.match.send(command)
        return MODE.take_report(self.match, TEXTS)["log"]

    def refusal(self, command):
        before = self.match.game.snapshot()
        with pytest.raises(RefusedError) as refused:
            self.match.send(command)
        assert self.match.game.snapshot() == before
        return TEXTS.say(refused.value.reason)
