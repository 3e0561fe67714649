"""Stars, unlocked stages and best waves, as they are kept in the player's records."""

from dataclasses import dataclass

from game.engine.sim.match import Match
from game.engine.storage.records import Records
from game.modes.defense.content.schema import Tables
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.observation import stars
from game.modes.defense.sim.rules import GAME_ID, Defense


@dataclass(frozen=True)
class Achievements:
    progress: Records
    tables: Tables

    def stars(self, stage_id: str, difficulty_id: str) -> int:
        return self.progress.best(GAME_ID, f"stars/{stage_id}/{difficulty_id}")

    def endless_wave(self, stage_id: str, difficulty_id: str) -> int:
        return self.progress.best(GAME_ID, f"endless/{stage_id}/{difficulty_id}")

    def daily_wave(self, day: str) -> int:
        return self.progress.best(GAME_ID, f"daily/{day}")

    def is_cleared(self, stage_id: str) -> bool:
        return any(self.stars(stage_id, difficulty) for difficulty in self.tables.difficulties)

    def blocker(self, stage_id: str, endless: bool = False) -> str | None:
        """The stage that must be cleared before this can be played."""
        if self.is_cleared(stage_id):
            return None
        if endless:
            return stage_id
        first = self.tables.unlocked_by(stage_id)
        return None if first and self.is_cleared(first) else first

    def withholds(self, match: Match[Defense]) -> bool:
        """A share code opens a locked stage, but is no way past the locks. A save is."""
        scenario = match.game.battle.scenario
        if match.counts or scenario.daily or scenario.map_file:
            return False
        return bool(self.blocker(scenario.stage_id, scenario.endless))

    def has_found(self, kind: str) -> bool:
        """Whether the unit has ever been made by a recipe."""
        return bool(self.progress.best(GAME_ID, f"found/{kind}"))

    def discover(self, kind: str) -> None:
        self.progress.record(GAME_ID, f"found/{kind}", 1)

    def record(self, battle: Battle) -> None:
        scenario = battle.scenario
        if scenario.daily:
            self.progress.record(GAME_ID, f"daily/{scenario.daily}", battle.state.wave)
            return
        is_expedition = battle.deeds is not None
        if scenario.map_file or scenario.lesson or scenario.sandbox or is_expedition:
            return  # none of them is the stage itself
        kind, value = (
            ("endless", battle.state.wave) if scenario.endless else ("stars", stars(battle))
        )
        self.progress.record(GAME_ID, f"{kind}/{scenario.stage_id}/{scenario.difficulty_id}", value)
