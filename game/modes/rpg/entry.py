"""The RPG in the catalog: its options, share-code words and card text."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.engine.mode.entry import GameEntry
from game.engine.mode.options import Options, flag
from game.engine.storage.share_codes import CodeWords
from game.engine.text import Message

CODE_WORDS = CodeWords(number=2, words=[("encounter", "classic"), ("campaign", "stolen_sun")])


@dataclass(frozen=True)
class RpgOptions(Options):
    map: Path | None = flag("A Tiled map to play on.")
    encounter: str | None = flag("One battle, in place of the campaign.")
    campaign: str | None = flag("A campaign. The default is the last; play asks which.")
    answers: str | None = flag(
        "Dialogues that the bot's answers should lead to, with commas between.", only=("simulate",)
    )


def story_so_far(records: Mapping[str, int]) -> Message | None:
    if records.get("story/finished"):
        return Message("ui.record.story")
    level = records.get("story/level")
    return Message("ui.record.level", {"level": level}) if level else None


RPG = GameEntry("rpg", "game.modes.rpg", story_so_far, RpgOptions, CODE_WORDS)
