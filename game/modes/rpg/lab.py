"""What the balance lab notes about each adventure, sums up over many, and shows."""

from collections import Counter
from collections.abc import Sequence

from game.engine.mode.charts import Bar, Bars, Figure, Note
from game.engine.mode.lab import Lab
from game.engine.mode.stall import Stall, StallError, Suspect
from game.engine.sim.game import Json
from game.engine.text import Message, Texts
from game.modes.rpg.content.scenario import Scenario
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.events import Walked
from game.modes.rpg.sim.rules import RpgRules
from game.modes.rpg.sim.state import Fight

STALL_COMMANDS = 1000


class RpgLab(Lab[RpgRules]):
    def play_out(self, rules: RpgRules, seed: int, bot_name: str) -> Json:
        """The first defeat is a loss, and a stall is an error."""
        game, bot = rules.new(seed), self.ai.bots[bot_name](rules)
        state, tally = game.adventure.state, Counter[str]()
        progress, idle = (0, 0), 0
        while not game.over and (phase := game.adventure.phase) != "defeat":
            seen = {"seed": seed, **game.observe()}
            command = bot(seen) if seen["legal"] else ""
            events = game.apply(command) if command else []
            tally["turns"] += phase == "battle" and not command.startswith("learn ")
            tally["steps"] += sum(len(event.cells) for event in events if isinstance(event, Walked))
            reached = _progress(game.adventure)
            progress, idle = max(progress, reached), 0 if reached > progress else idle + 1
            if idle >= STALL_COMMANDS:
                raise StallError(_stall(rules.scenario, state.area, state.fight), bot_name, seed)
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


def _progress(adventure: Adventure) -> tuple[int, int]:
    """What the party has gained; then, in a battle, the tenths of their HP that the sides lost."""

    def tenths_lost(fighters: Sequence[int]) -> int:
        full = sum(adventure.stats(each).hp for each in fighters)
        return 10 * (full - sum(adventure.fighter(each).hp for each in fighters)) // full

    state = adventure.state
    sides = (adventure.side("heroes"), adventure.side("monsters")) if state.fight else ()
    return len(state.cleared) + len(state.heard) + len(state.visited), sum(map(tenths_lost, sides))


def _stall(scenario: Scenario, area: str, fight: Fight | None) -> Stall:
    if fight:
        values = {"commands": STALL_COMMANDS, "encounter": fight.encounter}
        monsters = scenario.tables.encounters[fight.encounter].monsters
        suspects = [
            Suspect("encounters", fight.encounter, ["monsters"]),
            *(Suspect("monsters", each, ["moves", "hp", "defence"]) for each in monsters),
        ]
        return Stall(Message("lab.rpg.stall.battle", values), suspects)
    trial = scenario.trial
    file = trial.map_file if trial and trial.area == area else scenario.tables.areas[area].map
    values = {"commands": STALL_COMMANDS, "encounter": scenario.tables.campaign.goal}
    return Stall(Message("lab.rpg.stall.map", values), map_file=file)
