"""The RPG as the command line sees it: the contract of game/core/mode.py."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.engine.mode.charts import Bar, Bars, Figure, Note
from game.engine.mode.mode import Mode, OptionError, Options, require_option
from game.engine.problems import DataError, Problem
from game.engine.sim.game import Json, RefusedError, Rules
from game.engine.sim.match import Match
from game.engine.text import Texts
from game.modes.rpg.bots import BOTS, planner
from game.modes.rpg.content.library import Library
from game.modes.rpg.content.map_loader import CLASSES
from game.modes.rpg.content.scenario import Scenario
from game.modes.rpg.content.schema import SCHEMAS
from game.modes.rpg.content.terrain import STEPS
from game.modes.rpg.sim.events import Walked
from game.modes.rpg.sim.hot_reload import adapt
from game.modes.rpg.sim.rules import Rpg, RpgRules
from game.modes.rpg.sim.state import Fight

STALL_COMMANDS = 1000
REPLAY_SECONDS = 1.6
REPLAY_STEP_SECONDS = 0.17


class RpgMode(Mode):
    schemas = SCHEMAS
    options = ("encounter", "map")
    map_classes = CLASSES
    bots = BOTS

    def prepare(self, options: Options) -> tuple[RpgRules, list[Problem]]:
        if options.encounter is not None and options.map:
            raise OptionError("a battle by itself has no map; give --encounter or --map")
        library = Library.load(options.mods)
        require_option("encounter", options.encounter, library.tables.encounters)
        if options.encounter:
            return RpgRules(library.battle(options.encounter)), library.warnings
        return RpgRules(library.campaign(options.map)), library.warnings

    def reopen(self, setup: Json) -> RpgRules:
        return RpgRules(Scenario.model_validate(setup))

    def check(self, mods: Sequence[Path], maps: Sequence[Path]) -> list[Problem]:
        try:
            library = Library.load(mods)
        except DataError as error:
            return list(error.problems)
        found: list[Problem] = []
        for map_file in [None, *maps]:
            try:
                library.campaign(map_file, strict=True)
            except DataError as error:
                found.extend(error.problems)
        return library.warnings + found

    def hint(self, match: Match[Any]) -> str:
        if not (seen := match.game.observe())["legal"]:
            raise RefusedError("rpg.refusal.walled_in")
        return planner(match.rules)(seen)

    def tally(self, match: Match[Any]) -> str | None:
        return "story/finished" if match.game.won and not self.is_aside(match.rules) else None

    def caption(self, rules: Rules[Any], texts: Texts) -> list[str]:
        assert isinstance(rules, RpgRules)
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

    def replay_steps(self, command: str) -> list[tuple[str, float]]:
        return [(command, REPLAY_STEP_SECONDS if command in STEPS else REPLAY_SECONDS)]

    def options_of(self, rules: Rules[Any]) -> Options:
        assert isinstance(rules, RpgRules)
        trial = rules.scenario.trial
        return Options(
            encounter=rules.scenario.encounter_id, map=Path(trial.map_file) if trial else None
        )

    def carry_over(self, game: Rpg, rules: Rules[Any]) -> Rpg:
        assert isinstance(rules, RpgRules)
        carried = rules.restore(game.snapshot())
        adapt(carried.adventure, game.adventure)
        return carried

    def play_out(self, rules: Rules[Any], seed: int, bot_name: str) -> Json:
        """The first defeat is a loss, and a stall is an error."""
        assert isinstance(rules, RpgRules)
        game, bot = rules.new(seed), self.bots[bot_name](rules)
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

    def illustrate(self, rules: Rules[Any], result: Json, texts: Texts) -> list[Figure]:
        assert isinstance(rules, RpgRules)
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
        mend = f"see that one side can win the encounter '{fight.encounter}'"
        return DataError.at(Path("encounters.yaml"), f"{lead}; {mend}")
    trial = scenario.trial
    file = trial.map_file if trial and trial.area == area else scenario.tables.areas[area].map
    goal = scenario.tables.campaign.goal
    return DataError.at(Path(file), f"{lead}; open a way from here to the encounter '{goal}'")


MODE = RpgMode()
