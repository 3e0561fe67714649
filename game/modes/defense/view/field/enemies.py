"""Draws the enemies. There may be thousands, so what they share is looked up once a frame."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from operator import itemgetter

import arcade

from game.engine.graphics.animation import Animation
from game.engine.graphics.easing import pulse
from game.engine.graphics.geometry import Area, Point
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
from game.modes.defense.view.field.ground import ABOVE_FEET, FEET, Ground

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
_SPREADS = 35
_SPREAD = [((n * 7 % 5 - 2) * 0.04, (n * 3 % 7 - 3) * 0.05) for n in range(_SPREADS)]
_GOOD, _GOLD, _BAD = theme.GOOD, theme.GOLD, theme.BAD
_ICON_ROOM = 0.32  # in tiles
_SHARES_ICONS = 0.7  # enemies do, within this many tiles
_STRIP = 2 * _SHARES_ICONS
_SMALL_ICON, _LARGE_ICON = 0.26, 0.42
_WHITEST = 150  # of a flash, so that the figure still shows through it


@dataclass(slots=True)
class _Look:
    """What the enemies of one kind share."""

    clips: Animation
    frames: Sequence[arcade.Texture]
    frame_count: int
    frames_a_tile: float
    frames_a_second: float
    size: float
    width: float
    height: float
    """Of a frame, which may have room around the figure."""
    boss: bool
    elite: bool
    shadows: list[Point] = field(default_factory=list)
    """Where their feet are in this frame."""


_Placed = tuple[float, int, float, float, float, float, _Look]
"""An enemy's depth, entity, x and feet in the world, facing, distance walked, and look."""
_Body = tuple[arcade.Texture, float, float, float, float, theme.Colour, float]
"""What `_paint_flinch` takes."""
_IconsShown = defaultdict[float, list[tuple[float, float, frozenset[str]]]]
"""For each strip of the field, the x, depth and icons of the rows near it, from back to front."""
_depth = itemgetter(0)


class EnemyRenderer:
    """`fraction` is always how far the frame lies between the last two ticks."""

    def __init__(self, battle: Battle, ground: Ground) -> None:
        self._battle, self._ground = battle, ground
        self._buffs = BuffPainter(battle.tables.buffs, ground)
        self.rows: defaultdict[float, SpriteBatch] = defaultdict(lambda: SpriteBatch(ground.canvas))
        """The bodies, by the y of the row of defenders that they are behind."""
        # Plain tuples unpack faster than named ones.
        self._segments = [[each[:] for each in lane.segments] for lane in battle.field.lanes]
        self._starts = [[each.start for each in lane.segments] for lane in battle.field.lanes]
        self._clips = EnemyClips(battle)
        self._since_strike: dict[int, float] = {}
        self._since_hit: dict[int, float] = {}
        self._bosses: list[_Body] = []
        self.keeps_below: Callable[[], Area] | None = None
        """A part of the page that lies over the top of the field, and mustn't hide a bar."""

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
        for _, entity, x, feet, _, _, look in sorted(self._place(fraction, {}), key=_depth)[::-1]:
            if abs(point[0] - x) < look.size / 2 and 0 < feet - point[1] < look.size:
                return entity
        return None

    def _look(self, enemy: Enemy) -> _Look:
        row = self._battle.tables.enemies[enemy.kind]
        size = row.size * (ELITE_SCALE if enemy.elite and not row.boss else 1)
        clips = self._ground.animation(row.sprite, size)
        height, elite = size * clips.scale, bool(enemy.elite)
        frames, fps = clips.even_walk
        per_tile, width = fps / (row.speed or 1), height * clips.aspect
        if clips.is_strip:
            per_tile, fps = FRAMES_PER_TILE, WING_FPS
        return _Look(
            clips, frames, len(frames), per_tile, fps, size, width, height, row.boss, elite
        )

    def _place(self, fraction: float, looks: dict[object, _Look]) -> Iterator[_Placed]:
        enemies = self._battle.world.lookup(Enemy)
        behind, row_height = 1 - fraction, self._ground.camera.aspect
        lanes, segments, starts = self._battle.field.lanes, self._segments, self._starts
        for entity, follower in self._battle.world.query(PathFollower):
            enemy = enemies[entity]
            if (
                look := looks.get(key := (enemy.kind, True) if enemy.elite else enemy.kind)
            ) is None:
                look = looks[key] = self._look(enemy)
            lane, travelled = follower.lane, follower.travelled - follower.last_step * behind
            if travelled < 0.0:  # this frame is short of a junction, or of the end of a lap
                go_back(lanes, earlier := replace(follower, travelled=travelled))
                lane, travelled = earlier.lane, earlier.travelled
            start, _, x, y, across, down = segments[lane][
                bisect_right(starts[lane], travelled, 1) - 1
            ]
            (aside, below), along = _SPREAD[entity % _SPREADS], travelled - start
            x, y = x + across * along + aside, y + down * along + below
            depth = y + 2 if look.boss else y  # a boss is never hidden by its escort
            facing = -1.0 if across < LEFTWARD else 1.0
            yield depth, entity, x, y * row_height + FEET, facing, travelled, look

    def paint(
        self, below: SpriteBatch, above: SpriteBatch, rows: list[float], fraction: float, now: float
    ) -> None:
        """Shadows go `below` and bars `above`. The bodies are shared among the sorted `rows`.

        Those of the bosses wait for `paint_bosses`. Python is quicker with two floats than with
        a float and a whole number, hence the 0.0.
        """
        ground, actors, look_of = self._ground, self._battle.actors, self._buffs.look
        self._buffs.start_frame()
        busy = self._clips.start_frame(fraction) if ground.canvas.motion else ()
        self._bosses.clear()
        strikes, hits = (self._since_strike, self._since_hit) if ground.canvas.motion else ({}, {})
        eventful = {*busy, *strikes, *hits}  # one look-up for most enemies, in place of three
        pixel = 1 / ground.camera.tile  # bars don't zoom
        looks: dict[object, _Look] = {}
        placed, first, put_bar = sorted(self._place(fraction, looks), key=_depth), 0, above.put_bar
        left, right, ceiling = self._covered()
        icons_shown, paint_buffs = _IconsShown(list), self._buffs.paint
        icon_rise = 3.0 * pixel + _SMALL_ICON / 2
        giants = _boss_boxes(placed) if self._battle.bosses else ()
        for row in rows:
            bodies, end = self.rows[row], bisect_left(placed, row, key=_depth)
            bodies.clear()
            for depth, entity, x, feet, facing, travelled, look in placed[first:end]:
                actor, size, height = actors[entity], look.size, look.height
                stats, buffs = actor.stats, look_of(tuple(actor.buffs)) if actor.buffs else NO_BUFFS
                look.shadows.append((x, feet))
                if look.elite:
                    self._paint_elite_ring(below, x, feet, size)
                # Feet keep step with the ground, so a slowed enemy looks slow; wings never stop.
                beat = travelled * look.frames_a_tile
                if stats["flying"] > 0.0:
                    if feet > (highest := 0.9 * size):  # or it would rise under the top bar
                        feet -= FLIGHT_HEIGHT * size if look.boss else FLIGHT_HEIGHT
                        feet = highest if feet < highest else feet
                    beat = now * look.frames_a_second
                frame = look.frames[(int(beat) + entity) % look.frame_count]
                tint, hit = _SUBMERGED if stats["hidden"] > 0.0 else buffs.tint, 0.0
                if entity in eventful:
                    if entity in busy and not look.clips.is_strip:
                        frame = self._clips.frame(actor, look.clips, now) or frame
                    if entity in strikes:
                        x += facing * 0.25 * pulse(strikes[entity] / STRIKE_SECONDS)
                    if entity in hits:
                        hit = 1 - hits[entity] / FLASH_SECONDS
                if look.boss:  # it is hit all the time, and must still be seen
                    self._bosses.append(
                        (frame, x, feet, look.width * facing, height, tint, hit / 2)
                    )
                elif hit > 0.0:
                    _paint_flinch(bodies, frame, x, feet, look.width * facing, height, tint, hit)
                else:
                    bodies.put(
                        frame, x, feet - height * ABOVE_FEET, look.width * facing, height, tint
                    )
                health, is_marked = actor.health, look.boss or look.elite
                head = feet - size * 0.95
                if head < 0.5:  # a bar and its icons stay on the map
                    head = 0.5
                if giants and not is_marked and _is_behind(giants, x, head, feet):
                    continue  # its bar and icons would only bury the boss
                if head < ceiling and left < x < right:
                    head = ceiling
                if health.current < health.maximum:
                    share = health.current / health.maximum
                    colour = _GOOD if share > 0.5 else _GOLD if share > 0.25 else _BAD
                    width = 1.3 if look.boss else 0.95 if is_marked else 0.62
                    put_bar(x, head, width, pixel, share, colour)
                if is_marked:
                    self._paint_icons(above, x, head - 3.0 * pixel, actor, buffs, look)
                elif buffs.icons and _is_news(icons_shown, x, depth, buffs.kinds):
                    paint_buffs(above, buffs, actor.buffs, (x, head - icon_rise), _SMALL_ICON)
            first = end
        shadow = ground.texture(effect("shadow"), 1)
        for look in looks.values():
            below.put_copies(shadow, look.shadows, look.size * 0.8, look.size * 0.3, _SHADOW)

    def _covered(self) -> tuple[float, float, float]:
        """Between which x, in the world, a bar must be how low for it and its icons to be seen."""
        if not self.keeps_below:
            return 0.0, 0.0, -math.inf
        area, camera = self.keeps_below(), self._ground.camera
        left, bottom = camera.to_world(camera.to_map((area.x, area.bottom)))
        return left - 0.5, left + area.width / camera.tile + 0.5, bottom + _ICON_ROOM

    def paint_bosses(self, batch: SpriteBatch) -> None:
        for boss in self._bosses:
            _paint_flinch(batch, *boss)

    def _paint_elite_ring(self, batch: SpriteBatch, x: float, feet: float, size: float) -> None:
        picture = self._ground.canvas.textures.picture
        batch.put(picture(effect("glow"), 128), x, feet - 0.3 * size, 1.9 * size, 1.7 * size, ELITE)
        batch.put(picture(effect("ripple"), 128), x, feet, 1.25 * size, 0.55 * size, ELITE)

    def _paint_icons(
        self, batch: SpriteBatch, x: float, y: float, actor: Actor, buffs: BuffLook, look: _Look
    ) -> None:
        """Of a boss or an elite."""
        stats = actor.stats
        if look.boss and stats["armour"] != stats["ward"]:
            defence = icon("armour" if stats["armour"] > stats["ward"] else "ward")
            buffs = buffs._replace(icons=(*buffs.icons, defence))
        if look.elite:
            buffs = buffs._replace(
                icons=(icon("elite"), *buffs.icons),
                counted=tuple((index + 1, buff) for index, buff in buffs.counted),
            )
        if buffs.icons:
            self._buffs.paint(batch, buffs, actor.buffs, (x, y - _LARGE_ICON / 2), _LARGE_ICON)


def _boss_boxes(placed: list[_Placed]) -> list[tuple[float, float, float, float]]:
    """The left, right, top and bottom of what each boss hides."""
    return [
        (x - 0.3 * look.size, x + 0.3 * look.size, feet - 0.9 * look.size, feet + 0.2)
        for _, _, x, feet, _, _, look in placed
        if look.boss
    ]


def _is_behind(
    boxes: Sequence[tuple[float, float, float, float]], x: float, head: float, feet: float
) -> bool:
    for left, right, top, bottom in boxes:
        if left < x < right and top < head and feet < bottom:
            return True
    return False


def _is_news(shown: _IconsShown, x: float, depth: float, icons: frozenset[str]) -> bool:
    """Unless a close neighbour shows them all, since a throng's icons would bury its bars."""
    for other_x, other_depth, other in reversed(shown[x // _STRIP]):
        if depth - other_depth > _SHARES_ICONS:
            break
        if -_SHARES_ICONS < x - other_x < _SHARES_ICONS and icons <= other:
            return False
    left, entry = (x - _SHARES_ICONS) // _STRIP, (x, depth, icons)
    shown[left].append(entry)
    shown[left + 1.0].append(entry)
    return True


def _aged(ages: dict[int, float], seconds: float, limit: float) -> dict[int, float]:
    return {entity: age + seconds for entity, age in ages.items() if age + seconds < limit}


def _paint_flinch(
    batch: SpriteBatch,
    frame: arcade.Texture,
    x: float,
    feet: float,
    width: float,
    height: float,
    tint: theme.Colour,
    hit: float,
) -> None:
    hit = max(0, hit)
    width, height = width * (1 + 0.14 * hit), height * (1 - 0.12 * hit)
    x, y = x - 0.06 * width * hit, feet - height * ABOVE_FEET
    batch.put(frame, x, y, width, height, tint)
    if hit:
        flash = 255, 255, 255, min(_WHITEST, int(240 * hit))
        batch.put(white_shape(frame), x, y, width, height, flash)
