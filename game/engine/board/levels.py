"""The levels of the table games' computer players."""

from collections.abc import Mapping
from typing import Literal, get_args

from game.engine.mode.options import require_option
from game.engine.text import Message, Texts

Level = Literal["easy", "normal", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
OPPONENT_HELP = f"Play against the computer: {', '.join(LEVELS)}."


def level_named(name: str | None) -> Level | None:
    require_option("level", name, LEVELS)
    return next((level for level in LEVELS if level == name), None)


def computer_name(texts: Texts, level: Level) -> str:
    return texts("board.computer", level=texts(f"board.level.{level}"))


def hardest_beaten(records: Mapping[str, int]) -> Message | None:
    """Until there is a win, it tells of the other results."""
    lost, drawn = (
        sum(records.get(f"versus/{level}/{result}", 0) for level in LEVELS)
        for result in ("lost", "drawn")
    )
    tally = Message("ui.record.no_win", {"lost": lost, "drawn": drawn}) if lost or drawn else None
    beaten = (level for level in reversed(LEVELS) if records.get(f"versus/{level}/won"))
    return next((Message(f"ui.record.beat.{level}") for level in beaten), tally)
