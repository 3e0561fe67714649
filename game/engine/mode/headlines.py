"""The one line of a player's records that a launcher card shows.

Each works from the records alone, so that the launcher imports no game and reads no table.
"""

from collections.abc import Callable, Mapping

from game.engine.text import Message

Bests = Mapping[str, int]
Headline = Callable[[Bests], Message | None]

_HARDEST_FIRST = ("master", "hard", "normal", "easy")


def stars(records: Bests) -> Message | None:
    by_stage: dict[str, int] = {}
    for name, count in records.items():
        if name.startswith("stars/"):
            stage = name.rpartition("/")[0]
            by_stage[stage] = max(count, by_stage.get(stage, 0))
    total = sum(by_stage.values())
    return Message("ui.record.stars", {"stars": total}) if total else None


def story(records: Bests) -> Message | None:
    if records.get("story/finished"):
        return Message("ui.record.story")
    level = records.get("story/level")
    return Message("ui.record.level", {"level": level}) if level else None


def hardest_beaten(records: Bests) -> Message | None:
    beaten = (level for level in _HARDEST_FIRST if records.get(f"versus/{level}/won"))
    return next((Message(f"ui.record.beat.{level}") for level in beaten), None)


def best_score(records: Bests) -> Message | None:
    best = max((score for name, score in records.items() if name.startswith("best/")), default=0)
    return Message("ui.record.score", {"score": best}) if best else None
