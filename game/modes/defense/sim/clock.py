"""Game time is whole ticks. Tables and commands speak of seconds."""

TICKS_PER_SECOND = 20
MICROSECONDS_PER_TICK = 1_000_000 // TICKS_PER_SECOND


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)
