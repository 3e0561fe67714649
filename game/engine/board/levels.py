"""The levels of the table games' computer players."""

from collections.abc import Mapping
from typing import Literal, get_args

from game.engine.mode.options import require_option
from game.engine.text import Message, Name, Texts

Level = Literal["easy", "normal", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
OPPONENT_HELP = f"Play against the computer: {', '.join(LEVELS)}."


def level_named(name: str | None) -> Level | None:
    require_option("level", name, LEVELS)
    return next((level for level in LEVELS if level == name), None)


def level_title(texts: Texts, level: str, own_name: Name | None = None) -> str:
    if own_name:
        return texts.name(own_name)
    return texts(f"board.level.{level}") if level in LEVELS else level


def computer_name(texts: Texts, level: str, own_name: Name | None = None) -> str:
    return texts("board.computer", level=level_title(texts, level, own_name))


def tally_without_a_win(records: Mapping[str, int]) -> Message | None:
    games = sum(count for name, count in records.items() if name.startswith("versus/"))
    return Message("ui.record.played", {"games": games}) if games else None


def hardest_beaten(records: Mapping[str, int]) -> Message | None:
    """Until there is a win, it tells how many games were played."""
    beaten = (level for level in reversed(LEVELS) if records.get(f"versus/{level}/won"))
    return next(
        (Message(f"ui.record.beat.{each}") for each in beaten), tally_without_a_win(records)
    )
