"""Game time is whole ticks. Tables and commands speak of seconds."""

TICKS_PER_SECOND = 20
MICROSECONDS_PER_TICK = 1_000_000 // TICKS_PER_SECOND
MAX_SECONDS = 86_400
"""The longest time that a rule can name."""


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


# A tick has three phases in which timers run and buffs end. A *moment* counts them from the start.
PHASES = ("before_moving", "after_moving", "after_attacks")
BEFORE_MOVING, AFTER_MOVING, AFTER_ATTACKS = range(len(PHASES))
MOMENTS_PER_TICK = len(PHASES)
NEVER = 1 << 50
