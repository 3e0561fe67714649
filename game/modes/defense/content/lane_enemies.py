"""Adds the enemies that a map's lane properties name to its stage's waves."""

from game.engine.content.removals import Removals
from game.engine.problems import Problem, raise_errors
from game.engine.tiled.model import Shape, TiledMap
from game.modes.defense.content.schema import Group, Tables

MAX_COUNT = 1000
MAX_GROUPS = 50


def with_lane_enemies(
    tables: Tables, stage_id: str, tiled_map: TiledMap, removals: Removals
) -> Tables:
    """Changes the stage itself, so that previews, bots and saves need no special case."""
    stage = tables.stages[stage_id]
    waves = [list(groups) for groups in stage.waves]
    problems: list[Problem] = []

    def whole_number(lane: Shape, name: str, low: int, high: int) -> int:
        value = lane.properties.get(name, low)
        if type(value) is int and low <= value <= high:
            return value
        problems.append(lane.problem(f"'{name}' is {value!r}; make it an int, {low} to {high}"))
        return low

    lanes = [shape for shape in tiled_map.shapes if shape.kind == "lane"]
    for number, lane in enumerate(lanes, 1):
        if not (enemy := str(lane.properties.get("enemy") or "")):
            continue
        count = whole_number(lane, "count", 1, MAX_COUNT)
        wave = whole_number(lane, "wave", 0, len(waves))
        joined = [waves[wave - 1]] if wave else waves
        if enemy not in tables.enemies:
            fix = removals.fix(enemy, tables.enemies, "enemies")
            problems.append(lane.problem(f"there is no enemy '{enemy}'; {fix}"))
        elif any(len(groups) >= MAX_GROUPS for groups in joined):
            problems.append(lane.problem(f"a wave has {MAX_GROUPS} groups; clear 'enemy'"))
        else:
            for groups in joined:
                groups.append(Group(enemy=enemy, count=count, lane=number))
    raise_errors(problems)
    stages = {**tables.stages, stage_id: stage.model_copy(update={"waves": waves})}
    return tables if waves == stage.waves else tables.model_copy(update={"stages": stages})
