"""Defense as the app and the command line see it."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

from game.engine.days import read_day
from game.engine.mode.ai import Ai
from game.engine.mode.lab import Lab
from game.engine.mode.mode import Mode
from game.engine.mode.options import OptionError, require_option
from game.engine.mode.stall import Stall
from game.engine.problems import DataError, Problem
from game.engine.sim.game import Json
from game.engine.sim.match import Match
from game.engine.system import today
from game.engine.text import Texts
from game.modes.defense.bots.planner import Planner
from game.modes.defense.content.map_loader import FORMS
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.entry import DefenseOptions
from game.modes.defense.expedition.bots import BOTS, Chooser, planner_for
from game.modes.defense.expedition.lab import ExpeditionLab
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.defense.expedition.rules import OPTIONS, ExpeditionRules
from game.modes.defense.expedition.schema import Charter
from game.modes.defense.lab import DefenseLab
from game.modes.defense.lesson import lesson_scenario, plan_lesson
from game.modes.defense.library import Library, LibraryWithTwists, built_in_abilities, daily_seed
from game.modes.defense.log_text import LogText
from game.modes.defense.sim.commands.waiting import by_the_second
from game.modes.defense.sim.rules import Defense, DefenseRules
from game.modes.defense.stalls import Workload
from game.modes.defense.summary import DefenseSummary

_SHORT_WAIT_SECONDS = 60


class DefenseAi(Ai):
    def hint(self, match: Match[Any]) -> str:
        """A new planner is told what was done since the last wait, as one that plays would know."""
        assert isinstance(match.rules, DefenseRules)
        rules, state = match.rules, match.game.observe()
        if not isinstance(rules, ExpeditionRules):
            planner = Planner(rules)
        elif state["offer"]:
            return Chooser(rules)(state)
        else:
            planner = planner_for(rules, state)
        history = (command.strip().lower() for command in reversed(match.history))
        for command in takewhile(lambda command: not command.startswith("wait"), history):
            planner.note(command, state)
        return planner(state)


class DefenseMode(Mode[DefenseRules]):
    schemas = ExpeditionLibrary.schemas()
    options = DefenseOptions
    map_classes = tuple(FORMS)
    picture_fields = ("sprite", "portrait")
    ai = DefenseAi(BOTS)
    lab = DefenseLab(ai)
    summary = DefenseSummary()
    _labs: Mapping[type, Lab[Any]] = {DefenseRules: lab, ExpeditionRules: ExpeditionLab(ai)}

    def prepare(self, options: DefenseOptions) -> tuple[DefenseRules, list[Problem]]:
        if options.expedition or options.commander is not None or options.rank is not None:
            return self._prepare_expedition(options)
        if options.daily or options.date is not None or options.lesson:
            return self._prepare_special(options)
        library = (LibraryWithTwists if options.endless else Library).load(options.mods)
        require_option("stage", options.stage, library.tables.stages)
        require_option("difficulty", options.difficulty, library.tables.difficulties)
        scenario = library.scenario(options.stage, options.difficulty, options.endless, options.map)
        if options.goal is not None:
            require_option("goal", options.goal, scenario.tables.peaks)
            scenario = scenario.model_copy(update={"goal": options.goal})
        return DefenseRules(
            scenario.as_sandbox() if options.sandbox else scenario
        ), library.warnings

    def _prepare_expedition(self, options: DefenseOptions) -> tuple[DefenseRules, list[Problem]]:
        """A commander or a rank asks for one too."""
        if others := [name for name in options.chosen if name not in OPTIONS]:
            raise OptionError(f"an expedition chooses its own battles; leave out --{others[0]}")
        library = ExpeditionLibrary.load(options.mods)
        return library.rules(options.commander, options.rank, options.difficulty), library.warnings

    def _prepare_special(self, options: DefenseOptions) -> tuple[DefenseRules, list[Problem]]:
        """The lesson, or a daily challenge."""
        given = [name for name in options.chosen if name != "daily" or not options.date]
        if len(given) > 1:
            raise OptionError(f"--{given[-1]} sets its own options; leave out --{given[0]}")
        if options.lesson:
            library = Library.load(options.mods)
            return DefenseRules(lesson_scenario(library.scenario())), library.warnings
        try:
            day = read_day(today() if options.daily and not options.date else options.date or "")
        except ValueError:
            raise OptionError(f"'{options.date}' is no date; write it like 2026-12-25") from None
        return DefenseRules(Library.daily_scenario(day, options.mods)), []

    def options_of(self, rules: DefenseRules) -> Json:
        options = rules.options()
        return options | {"map": Path(options["map"])} if options.get("map") else options

    def lab_for(self, rules: DefenseRules) -> Lab[Any]:
        return self._labs[type(rules)]

    def own_seed(self, rules: DefenseRules) -> int | None:
        if rules.scenario.lesson:
            return plan_lesson(rules).seed
        return daily_seed(rules.scenario.daily) if rules.scenario.daily else None

    def send(self, match: Match[Defense], command: str) -> Stall | None:
        command = " ".join(command.split())
        steps = [] if match.check(command) else by_the_second(command.lower())
        if len(steps) <= _SHORT_WAIT_SECONDS:
            return super().send(match, command)
        workload = Workload(match.game.battle)
        for step in steps:
            match.send(step)
            if match.game.battle.state.over:
                break
            if stall := workload.overrun():
                return stall
        return None

    def take_report(self, match: Match[Defense], texts: Texts) -> Json:
        battle = match.game.battle
        if not (log := battle.log):
            return {}
        entries = map(LogText(texts, battle.tables).data, log.entries())
        report = {"log": list(entries), "log_dropped": log.dropped}
        log.clear()
        return report

    def choices_of(self, rules: DefenseRules) -> Json:
        return rules.for_code(super().choices_of(rules))

    def rules_from(self, choices: Json, seed: int, mods: Sequence[Path]) -> DefenseRules:
        match choices:
            case {
                "expedition": [int(commander), int(rank), int(left_out)],
                "difficulty": str(name),
            }:
                return ExpeditionLibrary.load(mods).rules_by_number(commander, rank, left_out, name)
        return super().rules_from(
            {"date": str(seed)} if "daily" in choices else choices, seed, mods
        )

    def reread(
        self, rules: DefenseRules, mods: Sequence[Path]
    ) -> tuple[DefenseRules, list[Problem]]:
        fresh, warnings = super().reread(rules, mods)
        return fresh.in_place_of(rules), warnings

    def reopen(self, setup: Json) -> DefenseRules:
        if "expedition" in setup:
            charter = Charter.model_validate(setup["expedition"])
            return ExpeditionRules(Scenario.model_validate(setup), charter=charter)
        tables = setup["tables"]
        if "abilities" not in tables:  # in madang-save 1, their meaning was in the code
            tables = tables | built_in_abilities()
        return DefenseRules(Scenario.model_validate(setup | {"tables": tables}))

    def check(self, mods: Sequence[Path], maps: Sequence[Path]) -> list[Problem]:
        try:
            library = ExpeditionLibrary.load(mods)
        except DataError as error:
            return list(error.problems)
        errors: list[Problem] = []
        stages = [(stage_id, None) for stage_id in library.tables.stages]
        for stage_id, map_file in [*stages, *((None, file) for file in maps)]:
            try:
                library.scenario(stage_id, map_file=map_file)
            except DataError as error:
                errors += error.problems
        errors += [each for each in library.check_start() if each not in errors]
        return library.warnings + errors

    def carry_over(self, game: Defense, rules: DefenseRules) -> Defense:
        return rules.carry_over(game)


MODE = DefenseMode()
