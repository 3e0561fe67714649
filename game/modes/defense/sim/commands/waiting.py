"""Commands that advance time."""

import re
from decimal import Decimal

from game.engine.sim.commands import Execute
from game.engine.sim.game import RefusedError
from game.modes.defense.sim import prices
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import MICROSECONDS_PER_TICK
from game.modes.defense.sim.components import Spawner
from game.modes.defense.sim.systems.waves import start_wave

MAX_WAIT_SECONDS = 86_400
_NUMBER = re.compile(r"([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,3})?")


def microseconds(word: str) -> int:
    # Decimal, so that ten waits of 0.1 are exactly one wait of 1.
    if not _NUMBER.fullmatch(word) or Decimal(word) > MAX_WAIT_SECONDS:
        raise RefusedError("defense.refusal.seconds", word=word, most=MAX_WAIT_SECONDS)
    return round(Decimal(word) * 1_000_000)


def wait_command(length: int) -> str:
    """The command that waits this many microseconds."""
    return f"wait {Decimal(length) / 1_000_000:f}"


def fold_waits(earlier: str, later: str) -> str | None:
    if not (earlier.startswith("wait ") and later.startswith("wait ")):
        return None
    total = microseconds(earlier[5:]) + microseconds(later[5:])
    return wait_command(total) if total <= MAX_WAIT_SECONDS * 1_000_000 else None


def by_the_second(command: str) -> list[str]:
    """A wait as waits of a second or less, which add up to it. Other commands stay whole."""
    verb, _, word = command.partition(" ")
    if verb != "wait":
        return [command]
    seconds, rest = divmod(microseconds(word), 1_000_000)
    return ["wait 1"] * seconds + [wait_command(rest)] * bool(rest or not seconds)


def wait(battle: Battle, word: str) -> Execute:
    length = microseconds(word)

    def execute() -> None:
        state = battle.state
        due, spare = divmod(state.spare_microseconds + length, MICROSECONDS_PER_TICK)
        for _ in range(due):
            battle.world.process(battle)
            if state.over:
                break
        state.spare_microseconds = 0 if state.over else spare

    return execute


def call(battle: Battle) -> Execute:
    if not battle.scenario.has_wave(battle.state.wave + 1):
        raise RefusedError("defense.refusal.last_wave")
    if battle.world.query(Spawner):
        raise RefusedError("defense.refusal.still_entering")
    return lambda: start_wave(battle, prices.call_bonus(battle))
