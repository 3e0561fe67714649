"""Adapts a game in progress to tables and maps that have just been changed."""

from collections.abc import Iterator

from game.engine.mode.options import OptionError
from game.modes.rpg.content.terrain import Cell, blocked_cells
from game.modes.rpg.sim import battles, party, story
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Fighter, Gear, Intent, Status, WindUp


def adapt(adventure: Adventure, old: Adventure) -> None:
    """`adventure` is a copy of `old` under the new scenario. Fighters keep their share of HP."""
    for table, key in _ids_in_use(adventure):
        if key and key not in getattr(adventure.tables, table):
            raise OptionError(f"the game under way still needs '{key}' in {table}")
    for entity, fighter in adventure.world.query(Fighter):
        if fighter.side == "heroes":
            party.update_stats(adventure, entity)
        else:
            adventure.world.add(entity, battles.stats_of(adventure.tables.monsters[fighter.kind]))
        if hp := old.fighter(entity).hp:
            fighter.hp = max(1, hp * adventure.stats(entity).hp // old.stats(entity).hp)
    state = adventure.state
    for talk in state.talks:
        talk.line = min(talk.line, len(story.script(adventure, talk)) - 1)
    if state.area:
        state.at = _valid_cell(adventure, state.area, state.at)
        state.respawn_point = state.respawn_point[0], _valid_cell(adventure, *state.respawn_point)


def _valid_cell(adventure: Adventure, area: str, cell: Cell) -> Cell:
    terrain = adventure.scenario.terrains[area]
    taken = blocked_cells([obj for obj in adventure.objects(area) if not obj.condition])
    return cell if cell in terrain.floor and cell not in taken else terrain.start(adventure.facts())


def _ids_in_use(adventure: Adventure) -> Iterator[tuple[str, str | None]]:
    state, world, fight = adventure.state, adventure.world, adventure.state.fight
    worn = [item for _, gear in world.query(Gear) for item in gear.worn.values()]
    yield from (("items", key) for key in [*state.bag, *worn, *(fight.bag_before if fight else ())])
    yield from (("areas", area) for area in state.visited)
    yield from (("dialogues", talk.dialogue) for talk in state.talks)
    yield from (("shops", state.shop), ("inns", state.inn))
    yield "encounters", fight.encounter if fight else None
    yield from ((fighter.side, fighter.kind) for _, fighter in world.query(Fighter))
    yield from (("statuses", status.kind) for _, status in world.query(Status))
    yield from (("skills", wind_up.skill) for _, wind_up in world.query(WindUp))
    for _, intent in world.query(Intent):
        yield from (("skills", intent.skill), ("skills", intent.then))
