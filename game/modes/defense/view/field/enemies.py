"""Draws the enemies. There may be thousands, so what they share is looked up once a frame."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

import arcade

from game.engine.graphics.animation import Animation
from game.engine.graphics.easing import pulse
from game.engine.graphics.geometry import Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect, icon, white_shape
from game.engine.gui import theme
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Enemy, PathFollower
from game.modes.defense.sim.walking import go_back
from game.modes.defense.view.advice.foes import ELITE
from game.modes.defense.view.field.buff_looks import NO_BUFFS, BuffLook, BuffPainter
from game.modes.defense.view.field.enemy_clips import EnemyClips
from game.modes.defense.view.field.ground import FEET, Ground

FLIGHT_HEIGHT = 0.35  # in tiles
FRAMES_PER_TILE, WING_FPS = 6, 9
"""For a strip. A sheet has its own rate, which holds at the enemy's usual speed."""
LEFTWARD = -0.17
"""An enemy faces left where its lane's `across` is less than this."""
STRIKE_SECONDS = 0.25
FLASH_SECONDS = 0.14
FLASH_GAP_SECONDS = 0.34  # so that nothing flashes more than three times a second
MOST_FLASHES = 60
ELITE_SCALE = 1.4

_SHADOW = (0, 0, 0, 80)
_SUBMERGED = (110, 170, 255, 90)
# A crowd spreads out a little, or it would look like one enemy.
_SPREAD = [((n * 7 % 5 - 2) * 0.04, (n * 3 % 7 - 3) * 0.05) for n in range(35)]


class _Look(NamedTuple):
    clips: Animation
    frames: Sequence[arcade.Texture]
    frames_a_tile: float
    frames_a_second: float
    width: float
    size: float
    boss: bool
    elite: bool


_Placed = tuple[float, int, float, float, int, float, _Look]
"""An enemy's depth, entity, x and feet in the world, facing, distance walked, and look."""
_depth = itemgetter(0)


class EnemyRenderer:
    """`fraction` is always how far the frame lies between the last two ticks."""

    def __init__(self, battle: Battle, ground: Ground) -> None:
        self._battle, self._ground = battle, ground
        self._buffs = BuffPainter(battle.tables.buffs, ground)
        self.rows: defaultdict[float, SpriteBatch] = defaultdict(lambda: SpriteBatch(ground.canvas))
        """The bodies, by the y of the row of defenders that they are behind."""
        self._clips = EnemyClips(battle)
        self._since_strike: dict[int, float] = {}
        self._since_hit: dict[int, float] = {}

    def update(self, seconds: float) -> None:
        self._clips.update(seconds)
        self._since_strike = _aged(self._since_strike, seconds, STRIKE_SECONDS)
        self._since_hit = _aged(self._since_hit, seconds, FLASH_GAP_SECONDS)

    def strike(self, enemy: int) -> None:
        self._since_strike[enemy] = 0
        self._clips.strike(enemy)

    def flash(self, struck: Collection[int]) -> None:
        self._clips.hurt(struck)
        for enemy in islice(struck, MOST_FLASHES):
            if len(self._since_hit) >= MOST_FLASHES:
                return
            self._since_hit.setdefault(enemy, 0)

    def enemy_at(self, point: Point, fraction: float) -> int | None:
        """The one in front, where several overlap. `point` is in the world."""
        for _, entity, x, feet, _, _, look in sorted(self._place(fraction), key=_depth)[::-1]:
            if abs(point[0] - x) < look.size / 2 and 0 < feet - point[1] < look.size:
                return entity
        return None

    def _look(self, enemy: Enemy) -> _Look:
        row = self._battle.tables.enemies[enemy.kind]
        size = row.size * (ELITE_SCALE if enemy.elite and not row.boss else 1)
        clips = self._ground.animation(row.sprite, size)
        frames, fps = clips.even_walk
        per_tile = fps / (row.speed or 1)
        if clips.is_strip:
            per_tile, fps = FRAMES_PER_TILE, WING_FPS
        return _Look(
            clips, frames, per_tile, fps, size * clips.aspect, size, row.boss, bool(enemy.elite)
        )

    def _place(self, fraction: float) -> Iterator[_Placed]:
        enemies, looks = self._battle.world.lookup(Enemy), dict[object, _Look]()
        behind, row_height = 1 - fraction, self._ground.camera.aspect
        lanes = self._battle.field.lanes
        segments_at = [lane.segment_at for lane in lanes]
        for entity, follower in self._battle.world.query(PathFollower):
            enemy = enemies[entity]
            if (key := (enemy.kind, True) if enemy.elite else enemy.kind) not in looks:
                looks[key] = self._look(enemy)
            look, travelled = looks[key], follower.travelled - follower.last_step * behind
            lane = follower.lane
            if travelled < 0:  # this frame is short of a junction, or of the end of a lap
                go_back(lanes, earlier := replace(follower, travelled=travelled))
                lane, travelled = earlier.lane, earlier.travelled
            start, _, x, y, across, down = segments_at[lane](travelled)
            aside, below = _SPREAD[entity % len(_SPREAD)]
            x, y = x + across * (travelled - start) + aside, y + down * (travelled - start) + below
            depth = y + 2 if look.boss else y  # a boss is never hidden by its escort
            facing = -1 if across < LEFTWARD else 1
            yield depth, entity, x, y * row_height + FEET, facing, travelled, look

    def paint(
        self, below: SpriteBatch, above: SpriteBatch, rows: list[float], fraction: float, now: float
    ) -> None:
        """Shadows go `below` and bars `above`. The bodies are shared among the sorted `rows`."""
        actors, motion, look_of = self._battle.actors, self._ground.canvas.motion, self._buffs.look
        self._buffs.start_frame()
        strikes, hits = (self._since_strike, self._since_hit) if motion else ({}, {})
        busy = self._clips.start_frame(fraction) if motion else ()
        shadow = self._ground.texture(effect("shadow"), 1)
        placed, first = sorted(self._place(fraction), key=_depth), 0
        for row in rows:
            bodies, end = self.rows[row], bisect_left(placed, row, key=_depth)
            bodies.clear()
            for _, entity, x, feet, facing, travelled, look in placed[first:end]:
                actor, (clips, frames, per_tile, fps, width, size, boss, elite) = (
                    actors[entity],
                    look,
                )
                health, stats = actor.health, actor.stats
                buffs = look_of(tuple(actor.buffs)) if actor.buffs else NO_BUFFS
                below.put(shadow, x, feet, size * 0.8, size * 0.3, _SHADOW)
                if elite:
                    self._paint_elite_ring(below, x, feet, size)
                # Feet keep step with the ground, so a slowed enemy looks slow; wings never stop.
                beat = travelled * per_tile
                if stats["flying"] > 0:
                    headroom = max(0, feet - 0.9 * size)  # or it would rise under the top bar
                    feet, beat = (
                        feet - min(FLIGHT_HEIGHT * (size if boss else 1), headroom),
                        now * fps,
                    )
                if entity in strikes:
                    x += facing * 0.25 * pulse(strikes[entity] / STRIKE_SECONDS)
                frame = frames[(int(beat) + entity) % len(frames)]
                if entity in busy and not clips.is_strip:
                    frame = self._clips.frame(actor, clips, now) or frame
                if entity in hits and (hit := 1 - hits[entity] / FLASH_SECONDS) > 0:
                    hit *= 0.5 if boss else 1  # it is hit all the time, and must still be seen
                    _paint_flinch(bodies, frame, x, feet, width * facing, size, hit)
                else:
                    tint = _SUBMERGED if stats["hidden"] > 0 else buffs.tint
                    bodies.put(frame, x, feet - size * 0.43, width * facing, size, tint)
                if health.current < health.maximum or boss or elite or buffs.icons:
                    head = max(0.5, feet - size * 0.95)  # a bar and its icons stay on the map
                    self._paint_status(above, x, head, actor, buffs, look)
            first = end

    def _paint_elite_ring(self, batch: SpriteBatch, x: float, feet: float, size: float) -> None:
        picture = self._ground.canvas.textures.picture
        batch.put(picture(effect("glow"), 128), x, feet - 0.3 * size, 1.9 * size, 1.7 * size, ELITE)
        batch.put(picture(effect("ripple"), 128), x, feet, 1.25 * size, 0.55 * size, ELITE)

    def _paint_status(
        self, batch: SpriteBatch, x: float, y: float, actor: Actor, buffs: BuffLook, look: _Look
    ) -> None:
        ground, health, stats, boss = self._ground, actor.health, actor.stats, look.boss
        pixel = 1 / ground.camera.tile  # a bar is as thick at any zoom
        if (share := health.current / health.maximum) < 1:
            colour = theme.GOOD if share > 0.5 else theme.GOLD if share > 0.25 else theme.BAD
            white, width = (
                ground.canvas.textures.white,
                1.3 if boss else 0.95 if look.elite else 0.62,
            )
            filled = (width - 2 * pixel) * share
            batch.put(white, x, y, width, 6 * pixel, theme.INK)
            batch.put(white, x + pixel + (filled - width) / 2, y, filled, 4 * pixel, colour)
        if boss and stats["armour"] != stats["ward"]:
            defence = icon("armour" if stats["armour"] > stats["ward"] else "ward")
            buffs = buffs._replace(icons=(*buffs.icons, defence))
        if look.elite:
            buffs = buffs._replace(
                icons=(icon("elite"), *buffs.icons),
                counted=tuple((index + 1, buff) for index, buff in buffs.counted),
            )
        if buffs.icons:
            size = 0.42 if boss or look.elite else 0.26
            self._buffs.paint(batch, buffs, actor.buffs, (x, y - 3 * pixel - size / 2), size)


def _aged(ages: dict[int, float], seconds: float, limit: float) -> dict[int, float]:
    return {entity: age + seconds for entity, age in ages.items() if age + seconds < limit}


def _paint_flinch(
    batch: SpriteBatch,
    frame: arcade.Texture,
    x: float,
    feet: float,
    width: float,
    height: float,
    hit: float,
) -> None:
    width, height = width * (1 + 0.14 * hit), height * (1 - 0.12 * hit)
    x, y = x - 0.08 * width * hit, feet - height * 0.43
    batch.put(frame, x, y, width, height)
    batch.put(white_shape(frame), x, y, width, height, (255, 255, 255, min(235, int(330 * hit))))
