"""The RPG as the app and the command line see it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.engine.content.tables.database import schemas_of
from game.engine.mode.ai import Ai
from game.engine.mode.mode import Mode
from game.engine.mode.options import OptionError, require_option
from game.engine.problems import DataError, Problem
from game.engine.sim.game import Json, RefusedError
from game.engine.sim.match import Match
from game.modes.rpg.bots import BOTS
from game.modes.rpg.content.library import Library
from game.modes.rpg.content.map_loader import CLASSES
from game.modes.rpg.content.scenario import Scenario
from game.modes.rpg.content.schema import Tables
from game.modes.rpg.entry import RpgOptions
from game.modes.rpg.lab import RpgLab
from game.modes.rpg.sim.hot_reload import adapt
from game.modes.rpg.sim.rules import Rpg, RpgRules
from game.modes.rpg.summary import RpgSummary


def _answers(listed: str, tables: Tables) -> list[str]:
    choices = (choice for dialogue in tables.dialogues.values() for choice in dialogue.choices)
    known = dict.fromkeys(choice.then for choice in choices if choice.then)
    answers = [key.strip() for key in listed.split(",")]
    for key in answers:
        require_option("answer that leads to", key, known)
    return answers


class RpgAi(Ai):
    def hint(self, match: Match[Any]) -> str:
        seen = {"seed": match.seed, **match.game.observe()}
        if not seen["legal"]:
            raise RefusedError("rpg.refusal.walled_in")
        return self.bots["planner"](match.rules)(seen)


class RpgMode(Mode[RpgRules]):
    schemas = schemas_of(Tables)
    options = RpgOptions
    map_classes = CLASSES
    picture_fields = ("sprite", "walk")
    ai = RpgAi(BOTS)
    lab = RpgLab(ai)
    summary = RpgSummary()

    def prepare(self, options: RpgOptions) -> tuple[RpgRules, list[Problem]]:
        if options.encounter is not None and options.map:
            raise OptionError("a battle by itself has no map; give --encounter or --map")
        if options.encounter is not None and options.answers is not None:
            raise OptionError("a battle by itself asks nothing; give --encounter or --answers")
        library = Library.load(options.mods)
        require_option("encounter", options.encounter, library.tables.encounters)
        require_option("campaign", options.campaign, library.tables.campaigns)
        if options.campaign:
            library = library.choose(options.campaign)
        if options.encounter:
            return RpgRules(library.battle(options.encounter)), library.warnings
        scenario = library.campaign(options.map)
        if options.answers is not None:
            scenario.answers = _answers(options.answers, library.tables)
        return RpgRules(scenario), library.warnings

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

    def options_of(self, rules: RpgRules) -> Json:
        scenario, tables = rules.scenario, rules.scenario.tables
        goes_without_saying = scenario.encounter_id and len(tables.campaigns) == 1
        return {
            "encounter": scenario.encounter_id,
            "map": scenario.trial and Path(scenario.trial.map_file),
            "campaign": None if goes_without_saying else tables.campaign_id,
        }

    def asks_first(self, rules: RpgRules) -> bool:
        return len(rules.scenario.tables.campaigns) > 1

    def carry_over(self, game: Rpg, rules: RpgRules) -> Rpg:
        carried = rules.restore(game.snapshot())
        adapt(carried.adventure, game.adventure)
        return carried


MODE = RpgMode()
