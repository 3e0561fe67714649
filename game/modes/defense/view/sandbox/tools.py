"""The aims that place things on the field, or do something to what stands there."""

from collections.abc import Callable
from itertools import accumulate, islice, pairwise

from game.engine.graphics.geometry import Point
from game.modes.defense.content.field import Lane, distance
from game.modes.defense.sim import army
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.commands.casting import snapped
from game.modes.defense.view.aiming import MAX_STOPS, Aim, Pick
from game.modes.defense.view.field.defenders import UNIT_SIZE
from game.modes.defense.view.field.rings import REACH_COLOUR, Ring

_CROWD_GAP = 0.4


class PlaceUnit(Aim):
    repeats = True

    def __init__(self, title: str, battle: Battle, kind: str) -> None:
        super().__init__("palette", title)
        self._battle, self._kind = battle, kind

    def stops(self) -> dict[int, Point]:
        """Taken slots are among them, so that the cursor stays where it has placed a unit."""
        taken, slots = army.by_slot(self._battle), enumerate(self._battle.field.slots)
        return dict(sorted(slots, key=lambda each: each[0] in taken))

    def pick(self, point: Point) -> Pick:
        slots, row = self._battle.field.slots, self._battle.tables.units[self._kind]
        slot = min(range(len(slots)), key=lambda each: distance(point, slots[each]))
        rings = (Ring(slots[slot], row.range, REACH_COLOUR),)
        return Pick(f"place unit {self._kind} {slot}", slots[slot], rings, (row.sprite, UNIT_SIZE))


class PlaceEnemy(Aim):
    repeats = True

    def __init__(self, title: str, battle: Battle, kind: str, count: int) -> None:
        super().__init__("palette", title)
        self._lanes, self._kind, self._count = battle.field.lanes, kind, count
        self._row = battle.tables.enemies[kind]

    def pick(self, point: Point) -> Pick:
        places = [(lane, _nearest_on(lane, point)) for lane in self._lanes]
        gaps = [distance(point, lane.point_at(tiles)) for lane, tiles in places]
        lane, tiles = places[index := gaps.index(min(gaps))]
        crowd = f" {self._count} {_CROWD_GAP}" if self._count > 1 else ""
        command = f"place enemy {self._kind} {tiles:.2f} {index + 1}{crowd}"
        return Pick(command, lane.point_at(tiles), ghost=(self._row.sprite, self._row.size))


def _nearest_on(lane: Lane, point: Point) -> float:
    """How far along the lane it comes nearest to the point."""
    legs = [(a, b, length) for a, b in pairwise(lane.corners) if (length := distance(a, b))]
    starts, found = accumulate((length for *_, length in legs), initial=0.0), []
    for ((ax, ay), (bx, by), length), start in zip(legs, starts, strict=False):
        along = ((point[0] - ax) * (bx - ax) + (point[1] - ay) * (by - ay)) / length
        found.append(min(lane.length, start + max(0, min(length, along))))
    return min(found, key=lambda tiles: distance(point, lane.point_at(tiles)))


class ActOn(Aim):
    """Its command is made for the unit or the enemy that is picked."""

    repeats = True

    def __init__(
        self, title: str, battle: Battle, command: Callable[[Actor], str], units_too: bool = True
    ) -> None:
        super().__init__("palette", title)
        self._battle, self._command, self._units_too = battle, command, units_too

    def _actors(self) -> list[Actor]:
        enemies = [each for each in self._battle.actors.values() if each.enemy]
        return [*self._battle.units.values(), *enemies] if self._units_too else enemies

    def stops(self) -> dict[int, Point]:
        actors = islice(self._actors(), len(self._battle.units) + MAX_STOPS)
        return {each.entity: self._battle.place_of(each) for each in actors}

    def pick(self, point: Point) -> Pick | None:
        actor = snapped(self._battle, self._actors(), point)
        return Pick(self._command(actor), self._battle.place_of(actor)) if actor else None


def name_in_command(actor: Actor) -> str:
    return f"unit {actor.defender.slot}" if actor.defender else f"enemy {actor.entity}"
