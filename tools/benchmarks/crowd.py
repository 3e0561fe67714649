"""A battle far larger than any stage's: all kinds of unit against all ordinary kinds of enemy.

`python -m tools.benchmarks.crowd` draws its enemies with our SpriteBatch and with a SpriteList.
"""

import itertools
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from game.modes.defense.content.field import Field, Lane, Point
from game.modes.defense.library import Library
from game.modes.defense.sim import army
from game.modes.defense.sim.components import Enemy, PathFollower
from game.modes.defense.sim.lane_index import STOP_DISTANCE
from game.modes.defense.sim.rules import Defense, DefenseRules
from tools.benchmarks.timing import ROUNDS, milliseconds, print_pair
from tools.benchmarks.windows import game_window

COLUMNS, ROWS, LANES, UNITS = 40, 24, 4, 100
TOUGHNESS = 12
"""Multiplies health, as in the middle of a stage."""
ENEMIES, FRAMES, TILE = 2000, 12, 23


def _lane(top: float) -> Lane:
    """A square wave from the left edge to the wall."""
    corners: list[Point] = []
    for step, left in enumerate(range(0, COLUMNS, 8)):
        y = top + (4.5 if step % 2 else 1.5)
        corners += [(left, y), (min(left + 8, COLUMNS - 1), y)]
    return Lane(corners)


def crowded_rules(mods: Sequence[Path] = ()) -> DefenseRules:
    tops = range(0, ROWS, ROWS // LANES)
    field = Field(
        COLUMNS,
        ROWS,
        [_lane(top) for top in tops],
        [(1.5 + 1.5 * step, top + 3) for top in tops for step in range(UNITS // LANES)],
        [(COLUMNS - 1, 0), (COLUMNS, 0), (COLUMNS, ROWS), (COLUMNS - 1, ROWS)],
    )
    scenario = Library.load(mods).scenario()
    changes: dict[str, Any] = {"opening_seconds": 3600, "wall": 1_000_000_000}
    scenario.tables.stages[scenario.stage_id] = scenario.stage.model_copy(update=changes)
    return DefenseRules(type(scenario)(**{**dict(scenario), "field": field}))


class Crowd:
    """Keeps the number of enemies steady: each that dies or reaches the wall is replaced."""

    def __init__(self, game: Defense, enemies: int, kinds: Sequence[str] = ()) -> None:
        self.game, self.battle, self.enemies = game, game.battle, enemies
        self._random = random.Random(1)
        tables = self.battle.tables
        self._kinds = itertools.cycle(kinds or [k for k, e in tables.enemies.items() if not e.boss])
        for slot, kind in zip(range(UNITS), itertools.cycle(tables.units)):
            army.spawn_unit(self.battle, kind, slot, "draw")
        self.replenish()

    def replenish(self) -> int:
        """Returns how many were replaced."""
        battle, lanes = self.battle, self.battle.field.lanes
        for lane, followers in zip(lanes, battle.lane_index.lanes, strict=True):
            while followers and followers[-1].travelled >= lane.length - STOP_DISTANCE:
                battle.despawn(battle.lane_index.entity_of[followers[-1]])
        lacking = max(0, self.enemies - len(battle.world.lookup(PathFollower)))
        for _ in range(lacking):
            index = self._random.randrange(len(lanes))
            travelled = self._random.random() * (lanes[index].length - 1)
            battle.spawn_enemy(next(self._kinds), index, travelled, TOUGHNESS)
        return lacking

    def tick(self) -> int:
        self.game.apply("wait 0.05")
        return self.replenish()

    def frames(self) -> Iterator[list[tuple[int, str, Point, int]]]:
        """Each enemy's entity, kind, place and step of its walk, three times in every tick."""
        lanes = self.battle.field.lanes
        for behind in itertools.cycle((2 / 3, 1 / 3, 0)):
            shown = []
            for entity, enemy, follower in self.battle.world.query(Enemy, PathFollower):
                travelled = follower.travelled - follower.last_step * behind
                at = lanes[follower.lane].point_at(travelled)
                shown.append((entity, enemy.kind, at, int(6 * travelled)))
            yield shown
            if not behind:
                self.tick()


def main() -> None:
    """Both draw the same walking bodies, the nearer in front. The list keeps its sprites."""
    import arcade

    from game.engine.graphics.canvas import new_sprite
    from game.engine.graphics.sprite_batch import SpriteBatch
    from game.engine.sim.match import Match

    crowd = Crowd(Match.start(crowded_rules(), 1).game, ENEMIES)
    for_batch, for_list = itertools.tee(list(itertools.islice(crowd.frames(), ROUNDS * FRAMES)))
    with game_window() as window:
        canvas, kinds = window.page_canvas, crowd.battle.tables.enemies
        walks = {kind: canvas.textures.frames(kinds[kind].sprite, TILE) for kind in kinds}
        batch, sprite_list = SpriteBatch(canvas), arcade.SpriteList[arcade.Sprite]()
        sprites: dict[int, arcade.Sprite] = {}

        def draw_batch() -> None:
            batch.clear()
            for _, kind, at, step in sorted(next(for_batch), key=lambda enemy: enemy[2][1]):
                batch.put(walks[kind][step % len(walks[kind])], *at, 1, 1)
            batch.draw()
            window.flip()

        def draw_list() -> None:
            enemies = next(for_list)
            for entity in sprites.keys() - {enemy[0] for enemy in enemies}:
                sprite_list.remove(sprites.pop(entity))
            for entity, kind, (x, y), step in enemies:
                texture = walks[kind][step % len(walks[kind])]
                if entity not in sprites:
                    sprites[entity] = new_sprite(texture, (x, y), (1, 1))
                    sprite_list.append(sprites[entity])
                sprites[entity].texture, sprites[entity].position = texture, (x, -y)
            sprite_list.sort(key=lambda sprite: sprite.center_y, reverse=True)
            sprite_list.draw()
            window.flip()

        with canvas.camera(zoom=TILE).activate():
            listed, batched = milliseconds(draw_list, draw_batch, repeats=FRAMES)
    print_pair(f"{ENEMIES} enemies in a SpriteList, against our SpriteBatch", listed, batched)


if __name__ == "__main__":
    main()
