"""What the balance lab notes about each adventure, sums up over many, and shows."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game.engine.mode.charts import Bar, Bars, Figure, Note
from game.engine.mode.lab import Lab
from game.engine.problems import DataError
from game.engine.sim.game import Json
from game.engine.text import Texts
from game.modes.rpg.content.scenario import Scenario
from game.modes.rpg.sim.events import Walked
from game.modes.rpg.sim.rules import RpgRules
from game.modes.rpg.sim.state import Fight

STALL_COMMANDS = 1000


class RpgLab(Lab[RpgRules]):
    def play_out(self, rules: RpgRules, seed: int, bot_name: str) -> Json:
        """The first defeat is a loss, and a stall is an error."""
        game, bot = rules.new(seed), self.ai.bots[bot_name](rules)
        state, tally = game.adventure.state, Counter[str]()
        progress, idle = 0, 0
        while not game.over and (phase := game.adventure.phase) != "defeat":
            seen = game.observe()
            events = game.apply(bot(seen)) if seen["legal"] else []
            tally["turns"] += phase == "battle"
            tally["steps"] += sum(len(event.cells) for event in events if isinstance(event, Walked))
            reached = len(state.cleared) + len(state.heard) + len(state.visited)
            progress, idle = reached, idle + 1 if reached == progress else 0
            if idle >= STALL_COMMANDS:
                raise _stall(rules.scenario, state.area, state.fight, f"{bot_name}, seed {seed}")
        lost_to = state.fight.encounter if state.fight and not game.won else None
        return {"won": game.won, "lost_to": lost_to, "level": state.level, **tally}

    def summarise(self, outcomes: Sequence[Json]) -> Json:
        means = {
            f"mean_{name}": sum(outcome.get(name, 0) for outcome in outcomes) / len(outcomes)
            for name in ("turns", "steps", "level")
        }
        losses = Counter(outcome["lost_to"] for outcome in outcomes if outcome["lost_to"])
        return {**means, "lost_to": dict(losses.most_common())}

    def illustrate(self, rules: RpgRules, result: Json, texts: Texts) -> list[Figure]:
        bars = {
            key: Bar(texts.name(encounter.name), result["lost_to"][key] / result["games"])
            for key, encounter in rules.scenario.tables.encounters.items()
            if key in result["lost_to"]
        }
        means = {name: result[f"mean_{name}"] for name in ("turns", "steps", "level")}
        length = Note(texts("lab.rpg.length"), texts("lab.rpg.means", **means))
        return [Bars(texts("rpg.lost_to"), bars), length]


def _stall(scenario: Scenario, area: str, fight: Fight | None, who: str) -> DataError:
    lead = f"the game stalled ({who}): nothing was gained in {STALL_COMMANDS:,} commands"
    if fight:
        fix = f"see that one side can win the encounter '{fight.encounter}'"
        return DataError.at(Path("encounters.yaml"), f"{lead}; {fix}")
    trial = scenario.trial
    file = trial.map_file if trial and trial.area == area else scenario.tables.areas[area].map
    goal = scenario.tables.campaign.goal
    return DataError.at(Path(file), f"{lead}; open a way from here to the encounter '{goal}'")
