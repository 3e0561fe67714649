"""Finds what is wrong between a map and the tables that it is played with."""

from collections.abc import Iterator, Sequence

from game.engine.content.tables.database import Database
from game.engine.problems import Problem
from game.engine.tiled.model import TiledMap
from game.modes.defense.content.field import Field
from game.modes.defense.content.map_loader import buff_of, shapes_of
from game.modes.defense.content.routes import Routes
from game.modes.defense.content.schema import Tables


def check_buffs(tiled_map: TiledMap, tables: Tables, database: Database) -> Iterator[Problem]:
    for shape in (*shapes_of(tiled_map, "zone"), *shapes_of(tiled_map, "slots")):
        if (buff := buff_of(shape)) and buff not in tables.buffs:
            fix = database.removals.fix(buff, tables.buffs, "buffs")
            yield shape.problem(f"there is no buff '{buff}'; {fix}")


def check_loops(
    tiled_map: TiledMap, field: Field, tables: Tables, stage_id: str, own_stages: Sequence[str]
) -> Iterator[Problem]:
    """Enemies on a loop never reach a wall, so the stage needs another way to be lost."""
    stage = tables.stages[stage_id]
    lanes = zip(shapes_of(tiled_map, "lane"), field.lanes, strict=True)
    loop = next((shape for shape, lane in lanes if lane.is_loop), None)
    if not loop:
        return
    groups = [group for wave in stage.waves for group in wave]
    total = sum(group.count for group in groups)
    has_timed_boss = stage.boss_seconds and any(tables.enemies[g.enemy].boss for g in groups)
    start = f"the lane is a loop, and the stage '{stage_id}' can't be lost on it"
    if stage.lose_at is None:
        start += " except to a boss" if has_timed_boss else ""
        fix = "give the stage a 'lose_at', the number of living enemies that loses it"
        if tiled_map.properties.get("stage") == stage_id:
            fix += ", or clear the map's property 'stage'"
            if own := next((key for key in own_stages if tables.stages[key].lose_at), None):
                fix = f"under Map > Map Properties, clear 'stage', so that '{own}' is played"
        if field.wall:
            fix += ", or draw the lane again without closing it"
        yield loop.problem(f"{start}; {fix}", warning=field.has_wall)
    elif total < stage.lose_at and not (field.has_wall or has_timed_boss):
        reason = f"its waves send {total:,} enemies, and 'lose_at' is {stage.lose_at:,}"
        yield loop.problem(f"{start}: {reason}; lower it, or send more", warning=True)


def check_groups(
    field: Field, tables: Tables, stage_id: str, database: Database
) -> Iterator[Problem]:
    """Built-in waves are meant to be reused on any map, so they are not checked."""
    entries = Routes(field.lanes).entries
    for number, wave in enumerate(tables.stages[stage_id].waves):
        for index, group in enumerate(wave):
            place = database.place("stages", stage_id, "waves", number, index, "lane")
            if not group.lane or group.lane - 1 in entries or database.is_built_in(place):
                continue
            if group.lane > len(field.lanes):
                message = f"its map has no lane {group.lane}; draw it, or leave 'lane' out"
            else:
                numbers = " or ".join(str(entry + 1) for entry in entries)
                message = f"lane {group.lane} is a branch, by which no enemy enters; use {numbers}"
            yield Problem(place, f"{stage_id}: {message}", warning=True)
