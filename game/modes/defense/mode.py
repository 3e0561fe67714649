"""Defense as the command line sees it: the contract of game/core/mode.py."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.engine.days import read_day
from game.engine.mode.charts import Figure
from game.engine.mode.mode import Mode, OptionError, Options, require_option
from game.engine.problems import DataError, Problem
from game.engine.sim.game import Json, Rules
from game.engine.sim.match import Match
from game.engine.text import Name, Texts
from game.modes.defense import lab
from game.modes.defense.bots import BOTS
from game.modes.defense.bots.planner import Planner
from game.modes.defense.content.daily import daily_scenario, daily_seed
from game.modes.defense.content.library import Library
from game.modes.defense.content.map_loader import FORMS
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.content.schema import SCHEMAS
from game.modes.defense.sim.clock import MICROSECONDS_PER_TICK, TICKS_PER_SECOND
from game.modes.defense.sim.commands.waiting import microseconds, wait_command
from game.modes.defense.sim.hot_reload import carry_over
from game.modes.defense.sim.lesson import lesson_scenario, plan_lesson
from game.modes.defense.sim.rules import Defense, DefenseRules


class DefenseMode(Mode):
    schemas = SCHEMAS
    options = ("stage", "map", "difficulty", "endless", "daily", "lesson")
    map_classes = tuple(FORMS)
    bots = BOTS

    def prepare(self, options: Options) -> tuple[DefenseRules, list[Problem]]:
        if options.daily is not None or options.lesson:
            return self._prepare_occasion(options)
        library = Library.load(options.mods)
        require_option("stage", options.stage, library.tables.stages)
        require_option("difficulty", options.difficulty, library.tables.difficulties)
        scenario = library.scenario(options.stage, options.difficulty, options.endless, options.map)
        return DefenseRules(scenario), library.warnings

    def _prepare_occasion(self, options: Options) -> tuple[DefenseRules, list[Problem]]:
        given = [name for name, value in vars(options).items() if value and name != "mods"]
        if len(given) > 1:
            raise OptionError(f"--{given[-1]} sets its own options; leave out --{given[0]}")
        if options.daily is None:
            library = Library.load(options.mods)
            return DefenseRules(lesson_scenario(library.scenario())), library.warnings
        try:
            day = read_day(options.daily)
        except ValueError:
            raise OptionError(f"'{options.daily}' is no date; write it like 2026-12-25") from None
        return DefenseRules(daily_scenario(Library.load(), day)), []

    def own_seed(self, rules: Rules[Any]) -> int | None:
        assert isinstance(rules, DefenseRules)
        if rules.scenario.lesson:
            return plan_lesson(rules).seed
        return daily_seed(rules.scenario.daily) if rules.scenario.daily else None

    def choices_of(self, rules: Rules[Any]) -> Json:
        choices = super().choices_of(rules)
        return {"daily": True} if "daily" in choices else choices  # its seed is its day

    def rules_from(self, choices: Json, seed: int, mods: Sequence[Path]) -> Rules[Any]:
        return super().rules_from(
            {"daily": str(seed)} if "daily" in choices else choices, seed, mods
        )

    def reopen(self, setup: Json) -> DefenseRules:
        return DefenseRules(Scenario.model_validate(setup))

    def check(self, mods: Sequence[Path], maps: Sequence[Path]) -> list[Problem]:
        try:
            library = Library.load(mods)
        except DataError as error:
            return list(error.problems)
        errors: list[Problem] = []
        stages = [(stage_id, None) for stage_id in library.tables.stages]
        for stage_id, map_file in [*stages, *((None, file) for file in maps)]:
            try:
                library.scenario(stage_id, map_file=map_file)
            except DataError as error:
                errors += error.problems
        return library.warnings + errors

    def hint(self, match: Match[Any]) -> str:
        assert isinstance(match.rules, DefenseRules)
        return Planner(match.rules.scenario)(match.game.observe())

    def caption(self, rules: Rules[Any], texts: Texts) -> list[str]:
        assert isinstance(rules, DefenseRules)
        scenario = rules.scenario
        place = Path(scenario.map_file).name if scenario.map_file else scenario.stage.name
        if scenario.daily:
            kinds = [f"{texts('defense.hud.daily')} {scenario.daily}"]
        elif scenario.lesson:
            kinds = [texts("defense.choice.lesson")]
        else:
            kinds = [texts.name(scenario.difficulty.name)]
            kinds += [texts("defense.stages.endless")] * scenario.endless
        return [texts.name(place), *kinds]

    def standing(self, match: Match[Any], texts: Texts) -> str:
        battle = match.game.battle
        if battle.scenario.endless and match.game.over:
            return texts("replays.reached", wave=battle.state.wave)
        return texts("replays.wave", result=super().standing(match, texts), wave=battle.state.wave)

    def replay_steps(self, command: str) -> list[tuple[str, float]]:
        if not command.startswith("wait "):
            return [(command, 0)]
        whole, rest = divmod(microseconds(command.removeprefix("wait ")), MICROSECONDS_PER_TICK)
        steps = [(wait_command(MICROSECONDS_PER_TICK), 1 / TICKS_PER_SECOND)] * whole
        return steps + [(wait_command(rest), rest / 1_000_000)] * bool(rest or not whole)

    def options_of(self, rules: Rules[Any]) -> Options:
        assert isinstance(rules, DefenseRules)
        scenario = rules.scenario
        if scenario.daily or scenario.lesson:
            return Options(daily=scenario.daily, lesson=scenario.lesson)
        own_map = Path(scenario.map_file) if scenario.map_file else None
        return Options((), scenario.stage_id, own_map, scenario.difficulty_id, scenario.endless)

    def carry_over(self, game: Defense, rules: Rules[Any]) -> Defense:
        assert isinstance(rules, DefenseRules)
        return Defense(carry_over(game.battle, rules.scenario))

    def play_out(self, rules: Rules[Any], seed: int, bot_name: str) -> Json:
        assert isinstance(rules, DefenseRules)
        return lab.play_out(rules, seed, self.bots[bot_name](rules))

    def summarise(self, outcomes: Sequence[Json]) -> Json:
        return lab.summarise(outcomes)

    def illustrate(self, rules: Rules[Any], result: Json, texts: Texts) -> list[Figure]:
        assert isinstance(rules, DefenseRules)
        return lab.illustrate(rules.scenario, result, texts)

    def stage_names(self, rules: Rules[Any]) -> dict[str, Name]:
        assert isinstance(rules, DefenseRules)
        return {key: stage.name for key, stage in rules.scenario.tables.stages.items()}

    def stage_of(self, rules: Rules[Any]) -> str:
        assert isinstance(rules, DefenseRules)
        return rules.scenario.stage_id


MODE = DefenseMode()
