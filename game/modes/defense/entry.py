"""Defense in the catalog: its options, share-code words and card text."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.engine.mode.entry import GameEntry
from game.engine.mode.options import Options, flag
from game.engine.storage.share_codes import CodeWords, Numbers
from game.engine.text import Message

CODE_WORDS = CodeWords(
    number=1,
    words=[
        *(("stage", stage) for stage in ("fields", "pass", "grove", "lake", "underworld")),
        *(("difficulty", difficulty) for difficulty in ("easy", "normal", "hard")),
        ("endless", True),
        ("daily", True),
        *(("stage", stage) for stage in ("lantern_ring", "tide_fork", "reed_marsh")),
        ("expedition", Numbers(3)),  # its commander, its rank and the relics that are left out
    ],
)


@dataclass(frozen=True)
class DefenseOptions(Options):
    map: Path | None = flag("A Tiled map to play on.")
    stage: str | None = flag("A stage's id, or in `simulate` all. Default: the first.")
    difficulty: str | None = flag("easy, normal (default) or hard.")
    endless: bool = flag("The waves never end.", False)
    sandbox: bool = flag(
        "Place anything for free, and see why rules fire.", False, only=("play", "run")
    )
    daily: bool = flag("Today's challenge, by UTC.", False, only=("play", "run"))
    date: str | None = flag("The challenge of a day, like 2026-12-25.", only=("play", "run"))
    lesson: bool = flag("The guided first wave.", False, only=("play",))
    expedition: bool = flag("A run of three battles, with relics.", False)
    commander: str | None = flag("Who leads the expedition. Default: the first.")
    rank: str | None = flag("The expedition's handicaps, 0 (default) to 10.")
    unit: str | None = flag("Judge this unit in trials, and play no games.", only=("simulate",))
    goal: str | None = flag("The only top-tier unit that `planner` makes.", only=("simulate",))

    @property
    def warning(self) -> str | None:
        ignores_mods = self.mods and (self.daily or self.date)
        return "the daily challenge is played without mods" if ignores_mods else None


def stars_by_stage(records: Mapping[str, int]) -> dict[str, int]:
    by_stage: dict[str, int] = {}
    for name, count in records.items():
        if name.startswith("stars/"):
            stage = name.rpartition("/")[0]
            by_stage[stage] = max(count, by_stage.get(stage, 0))
    return by_stage


def stars_won(records: Mapping[str, int]) -> Message | None:
    total = sum(stars_by_stage(records).values())
    return Message("ui.record.stars", {"stars": total}) if total else None


DEFENSE = GameEntry(
    "defense",
    "game.modes.defense",
    stars_won,
    DefenseOptions,
    CODE_WORDS,
    "expedition.name",
    "expeditions",
)
