"""How a battle is described, saved and replayed."""

from pathlib import Path
from typing import Any

from game.engine.mode.summary import Summary
from game.engine.sim.match import Match
from game.engine.sim.slots import TRYOUT, slot_for
from game.engine.text import Texts
from game.modes.defense.expedition.rules import ExpeditionGame, ExpeditionRules
from game.modes.defense.library import DEFAULT_DIFFICULTY
from game.modes.defense.sim.clock import MICROSECONDS_PER_TICK, TICKS_PER_SECOND
from game.modes.defense.sim.commands.waiting import microseconds, wait_command
from game.modes.defense.sim.rules import DefenseRules

_OFFER_SECONDS = 3
"""For how long a replay shows an expedition's offer."""


class DefenseSummary(Summary[DefenseRules]):
    def caption(self, rules: DefenseRules, texts: Texts) -> list[str]:
        scenario = rules.scenario
        if isinstance(rules, ExpeditionRules):
            charter = rules.charter
            commander = texts.name(charter.tables.commanders[charter.commander].name)
            words = [
                texts("expedition.name"),
                commander,
                texts("expedition.rank", rank=charter.rank),
            ]
            is_usual = scenario.difficulty_id == DEFAULT_DIFFICULTY
            return words if is_usual else [*words, texts.name(scenario.difficulty.name)]
        place = Path(scenario.map_file).name if scenario.map_file else scenario.stage.name
        if scenario.daily:
            kinds = [f"{texts('defense.hud.daily')} {scenario.daily}"]
        elif scenario.lesson:
            kinds = [texts("defense.choice.lesson")]
        else:
            kinds = [texts.name(scenario.difficulty.name)]
            kinds += [texts("defense.stages.endless")] * scenario.endless
            kinds += [texts("sandbox.name")] * scenario.sandbox
        return [texts.name(place), *kinds]

    def standing(self, match: Match[Any], texts: Texts) -> str:
        battle = match.game.battle
        if isinstance(match.game, ExpeditionGame):
            result, number = super().standing(match, texts), match.game.journey.number
            wave = battle.state.wave
            return texts("expedition.standing", result=result, battle=number, wave=wave)
        if battle.scenario.endless and match.game.over:
            return texts("replays.reached", wave=battle.state.wave)
        return texts("replays.wave", result=super().standing(match, texts), wave=battle.state.wave)

    def replay_steps(self, command: str) -> list[tuple[str, float]]:
        if command.lower().startswith(("choose ", "skip")):
            return [(command, _OFFER_SECONDS)]
        if not command.startswith("wait "):
            return [(command, 0)]
        whole, rest = divmod(microseconds(command.removeprefix("wait ")), MICROSECONDS_PER_TICK)
        steps = [(wait_command(MICROSECONDS_PER_TICK), 1 / TICKS_PER_SECOND)] * whole
        return steps + [(wait_command(rest), rest / 1_000_000)] * bool(rest or not whole)

    def save_slots(self, rules: DefenseRules) -> list[str]:
        scenario = rules.scenario
        if isinstance(rules, ExpeditionRules):
            return ["expedition"]
        if scenario.lesson or scenario.sandbox:
            return []
        if scenario.map_file or scenario.daily:
            return ["daily" if scenario.daily else TRYOUT]
        return [slot_for("endless" if scenario.endless else "stage", scenario.stage_id)]
