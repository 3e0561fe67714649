"""How an adventure is described, counted, saved and replayed."""

from pathlib import Path
from typing import Any

from game.engine.mode.summary import Summary
from game.engine.sim.match import Match
from game.engine.sim.slots import TRYOUT, slot_for
from game.engine.text import Texts
from game.modes.rpg.content.terrain import STEPS
from game.modes.rpg.sim.rules import RpgRules

STORY_SLOTS = ["sun", "moon", "star"]
STOLEN_SUN = "stolen_sun"
REPLAY_SECONDS = 1.6
REPLAY_STEP_SECONDS = 0.17


def story_slots(campaign_id: str) -> list[str]:
    """Each campaign has three. Those of the built-in one keep their released names."""
    if campaign_id == STOLEN_SUN:
        return STORY_SLOTS
    return [slot_for(slot, campaign_id) for slot in STORY_SLOTS]


class RpgSummary(Summary[RpgRules]):
    def caption(self, rules: RpgRules, texts: Texts) -> list[str]:
        scenario, tables = rules.scenario, rules.scenario.tables
        if scenario.trial:
            return [Path(scenario.trial.map_file).name]
        played = tables.encounters.get(scenario.encounter_id or "", tables.campaign)
        return [texts.name(played.name)]

    def standing(self, match: Match[Any], texts: Texts) -> str:
        adventure, result = match.game.adventure, super().standing(match, texts)
        if adventure.scenario.encounter_id:
            return result
        state = adventure.state
        where = result if match.game.over else adventure.tables.areas[state.area].name
        return texts("replays.level", where=where, level=state.level)

    def record_name(self, match: Match[Any]) -> str | None:
        scenario = match.game.adventure.scenario
        is_story = not (scenario.encounter_id or scenario.trial)
        return "story/finished" if match.game.won and is_story else None

    def replay_steps(self, command: str) -> list[tuple[str, float]]:
        return [(command, REPLAY_STEP_SECONDS if command in STEPS else REPLAY_SECONDS)]

    def save_slots(self, rules: Any) -> list[str]:
        if encounter := rules.scenario.encounter_id:
            return [slot_for("battle", encounter)]
        return [TRYOUT] if rules.scenario.trial else story_slots(rules.scenario.tables.campaign_id)
