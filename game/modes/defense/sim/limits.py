"""Keeps rules that set each other off, or that act on a whole crowd, from stopping the game.

Work is counted in steps and not in seconds, so every machine cuts at the same place. Trying a rule
is a step, and so is each candidate that a search looks at and each one that an action acts on.
"""

from game.modes.defense.sim.events import Limit
from game.modes.defense.sim.program import Owner

MAX_DEPTH = 50
"""How many rules may set each other off in a row."""
STEPS, STEPS_PER_ENEMY = 10_000, 2
"""What one ability or buff may do in a tick or a command."""
SHARES = 3
"""All of them together may do this many times as much."""
GLANCES_PER_STEP = 10
"""Passing over a unit outside a radius, or an enemy in an attack's shape, is much less work."""
SPAWN_STEPS = 10
MAX_SPAWNED = 20_000
"""No rule brings more than this onto the field."""
MAX_DELAYED = 20_000
STEPS_PER_MODIFIER = 3
"""What working one out costs, beside its own steps. It counts only toward the next limit."""
MODIFIER_STEPS_PER_TICK = 300
MAX_MODIFIER_TICKS = 20
"""Live modifiers that take more steps are worked out less often, but at least this often."""


class LimitError(Exception):
    """Ends the rule that is running."""

    def __init__(self, reason: Limit) -> None:
        self.reason = reason


class Work:
    """Each row has a share of its own, so that one that runs wild leaves the others working."""

    def __init__(self) -> None:
        self.share = STEPS
        self.total = 0
        self.spent: dict[Owner, int] = {}
        self.stopped: set[Owner] = set()

    def renew(self, enemies: int) -> None:
        self.share = STEPS + STEPS_PER_ENEMY * enemies
        if self.total or self.stopped:
            self.total, self.spent, self.stopped = 0, {}, set()

    def spend(self, owner: Owner, steps: int) -> None:
        spent, total = self.spent.get(owner, 0) + steps, self.total + steps
        is_stopped = self.stopped and owner in self.stopped
        if spent > self.share or total > self.share * SHARES or is_stopped:
            self.stopped.add(owner)
            raise LimitError("work")
        self.spent[owner], self.total = spent, total

    def to_blame(self, owner: Owner) -> list[Owner]:
        """When the total has run out, the row that is stopped may have done next to nothing."""
        if self.total < self.share * (SHARES - 1):
            return [owner]
        return sorted(self.spent, key=self.spent.__getitem__, reverse=True)[: SHARES + 1]
