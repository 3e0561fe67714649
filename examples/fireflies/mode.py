"""Makes the rules from a YAML table and a Tiled map, or from a save; and offers a bot."""

from math import dist
from pathlib import Path

from examples.fireflies.rules import STEPS, Species, YardRules
from game.engine.content.tables.database import load_tables
from game.engine.mode.ai import Ai
from game.engine.mode.lab import Lab
from game.engine.mode.mode import Mode
from game.engine.mode.options import Options
from game.engine.problems import DataError, Problem
from game.engine.sim.game import Json
from game.engine.tiled.reader import read_map

YARD = Path(__file__).parent / "resources/maps/yard.tmx"
SCHEMAS = {"fireflies": Species}  # config/*/fireflies.yaml


def chase(seen: Json) -> str:
    """The bot of `madang simulate` and of `hint`. It walks straight at the nearest firefly."""
    x, y = seen["child"]
    cells = {str(step): (x + STEPS[step][0], y + STEPS[step][1]) for step in seen["legal"]}
    return min(cells, key=lambda step: min(dist(cells[step], fly[:2]) for fly in seen["fireflies"]))


class FirefliesMode(Mode[YardRules]):
    schemas = SCHEMAS
    ai = Ai({"chaser": lambda rules: chase})
    lab = Lab(ai)

    def prepare(self, options: Options) -> tuple[YardRules, list[Problem]]:
        tables, yard = load_tables(SCHEMAS, options.mods), read_map(YARD)
        # `grass` and `start` are properties of tiles, set in Tiled.
        grass, starts = sorted(yard.cells_with("grass")), yard.cells_with("start")
        if len(starts) != 1:
            raise DataError.at(YARD, f"the map has {len(starts)} stepping stones; paint one")
        setup = {"species": tables.rows["fireflies"], "grass": grass, "start": starts.pop()}
        return self.reopen(setup), [*tables.warnings, *yard.warnings]

    def reopen(self, setup: Json) -> YardRules:
        return YardRules.model_validate(setup)


MODE = FirefliesMode()
