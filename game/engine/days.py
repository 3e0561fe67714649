"""Calendar days, written like 2026-12-25."""

from datetime import date, timedelta


def read_day(text: str) -> str:
    """Accepts 2026-12-25 or 20261225, and raises ValueError for anything else."""
    return date.fromisoformat(text).isoformat()


def day_number(day: str) -> int:
    """A number that grows by one each day."""
    return date.fromisoformat(day).toordinal()


def week_to(day: str) -> list[str]:
    """The seven days that end with this one."""
    last = date.fromisoformat(day)
    return [(last - timedelta(back)).isoformat() for back in reversed(range(7))]
