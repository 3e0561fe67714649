"""The sprites on a map: its doors, chests, people and monsters, and the party in single file."""

import math

import arcade

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.animation import Animation
from game.engine.graphics.camera import MapCamera
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.easing import lerp
from game.engine.graphics.geometry import Point
from game.engine.graphics.textures import PLACEHOLDER, effect
from game.engine.gui import theme
from game.modes.rpg.content.schema import MAX_PARTY
from game.modes.rpg.content.terrain import STEPS, Cell, MapObject, heading
from game.modes.rpg.sim import battles, story
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.view.art import FEET, WIDEST, rpg_icon
from game.modes.rpg.view.field.animated_sprite import AnimatedSprite

TILE = 56
_PERSON = 72
_STEP_SECONDS = 0.16
_SHADOW_TINT = theme.colour("#ffffff", 90)


class Party:
    """The heroes' walk, which lags up to one step behind the rules."""

    def __init__(self, adventure: Adventure) -> None:
        self.facing = adventure.state.facing
        self.trail = [adventure.state.at]
        """The leader's last cells, newest first. Hero n walks from cell n + 1 to cell n."""
        self._progress, self._steps = 1.0, 0
        free = adventure.terrain.floor - adventure.occupied().keys()
        across, down = STEPS[self.facing]
        for _ in range(MAX_PARTY):
            behind = self.trail[-1][0] - across, self.trail[-1][1] - down
            self.trail.append(behind if behind in free else self.trail[-1])

    @property
    def walking(self) -> bool:
        return self._progress < 1

    def step_to(self, cell: Cell) -> None:
        self.trail = [cell, *self.trail[:-1]]
        # The last step's overshoot is carried over, so that a long walk has an even pace.
        self._progress, self._steps = min(0.9, max(0, self._progress - 1)), self._steps + 1

    def update(self, seconds: float) -> None:
        self._progress = self._progress + seconds / _STEP_SECONDS if self.walking else 1

    def position(self, index: int) -> Point:
        return lerp(self.trail[index], self.trail[index + 1], max(0, 1 - self._progress))

    def pose(self, index: int) -> tuple[str, float | None]:
        """The direction in which a hero faces, and the steps walked, unless it stands."""
        cell, previous = self.trail[index : index + 2]
        stepped = (cell[0] - previous[0], cell[1] - previous[1]) in STEPS.values()
        steps = self._steps + self._progress if self.walking and stepped else None
        return heading(previous, cell) if stepped and index else self.facing, steps


class Actor:
    """A hero or a map object: a shadow, a picture and an icon overhead, in world units."""

    def __init__(
        self,
        canvas: Canvas,
        camera: MapCamera,
        adventure: Adventure,
        sprite_list: arcade.SpriteList[AnimatedSprite],
    ) -> None:
        self._canvas, self._camera, self._adventure = canvas, camera, adventure
        self._sprites = [AnimatedSprite(sprite_list) for _ in range(3)]
        self._shadow, self._body, self._icon = self._sprites

    def hide(self) -> None:
        for sprite in self._sprites:
            sprite.visible = False

    def show_hero(self, entity: int, party: Party, index: int, now: float) -> None:
        hero = self._adventure.tables.heroes[self._adventure.fighter(entity).kind]
        cell, (facing, steps) = party.position(index), party.pose(index)
        sprite = getattr(hero.walk, facing if facing in ("up", "down") else "side", hero.sprite)
        textures = self._canvas.textures
        if "walk" in textures.layout(hero.sprite).clips and textures.layout(sprite).is_built_in:
            sprite = hero.sprite  # a mod has given one of the game's heroes a sheet
        self._move_to(cell, (cell[1] - index / 100, 1))  # the leader is in front of the others
        self._stand(sprite, _PERSON, now, steps, mirrored=facing == "left")

    def show_object(self, obj: MapObject, cell: Cell, now: float, has_news: bool) -> None:
        state, tables = self._adventure.state, self._adventure.tables
        sway = self._canvas.motion * math.sin(3 * now + cell[0] + cell[1])
        now += 0.37 * (cell[0] + cell[1])  # so that neighbours don't move in step
        self._move_to(cell, (cell[1] - (obj.kind == "door"), 0))  # a door lies on the ground
        if obj.kind == "door":
            door = self._canvas.textures.picture("sprites/rpg/things/door.png", TILE)
            glow = (255, 255, 255, round(215 + 40 * sway))
            self._show(self._body, door, self._camera.tile_height / 2 - 8, (TILE, TILE), glow)
        elif obj.kind == "chest":
            lid = "_open" if obj.key in state.cleared else ""
            self._stand(f"sprites/rpg/things/chest{lid}.png", TILE, now)
        elif obj.kind == "encounter":
            monsters = (tables.monsters[kind] for kind in battles.line_up(self._adventure, obj.id))
            leader = max(monsters, key=lambda monster: monster.hp)
            size, mirrored = round(_PERSON * leader.size), state.at[0] > cell[0]
            self._stand(leader.sprite, size, now, mirrored=mirrored, breath=sway / 40)
        else:
            if obj.kind == "npc":
                person, icon = story.face_of(self._adventure, obj), "talk" if has_news else None
            else:
                business = (tables.shops if obj.kind == "shop" else tables.inns)[obj.id]
                person, icon = tables.speakers[business.keeper], obj.kind
            self._stand(person.sprite if person else PLACEHOLDER, _PERSON, now, breath=sway / 80)
            if icon:
                texture = self._canvas.textures.picture(rpg_icon(icon), 30)
                self._show(self._icon, texture, _PERSON + 2 - 3 * sway, (30, 30))

    def _move_to(self, cell: Point, z_order: tuple[float, float]) -> None:
        x, bottom = self._camera.to_world((cell[0] + 0.5, cell[1] + 1))
        self._feet = x, bottom - 8 / TILE
        for sprite in self._sprites:
            sprite.z_order = z_order

    def _stand(
        self,
        picture: Sprite,
        size: float,
        now: float,
        steps: float | None = None,
        mirrored: bool = False,
        breath: float = 0,
    ) -> None:
        shadow = self._canvas.textures.picture(effect("shadow"), TILE)
        self._show(self._shadow, shadow, 2, (0.7 * size, 0.28 * size), _SHADOW_TINT)
        clips = self._canvas.textures.animation(picture, size)
        texture = self._frame(clips, now, steps)
        size *= clips.scale * min(1, WIDEST / clips.aspect)
        height = size * (1 + breath * clips.is_strip)
        width = size * clips.aspect * (-1 if mirrored else 1)
        self._show(self._body, texture, (FEET - 0.5) * height, (width, height))

    def _frame(self, clips: Animation, now: float, steps: float | None) -> arcade.Texture:
        if steps is None:
            marches = clips.has("walk") and not clips.has("idle")
            return (
                clips.portrait if marches else clips.clip("idle").looped(now * self._canvas.motion)
            )
        walk = clips.clip("walk")
        if clips.is_strip:
            return walk.frames[(int(2 * steps) + 1) % len(walk.frames)]
        return walk.looped(steps * _STEP_SECONDS)

    def _show(
        self,
        sprite: AnimatedSprite,
        texture: arcade.Texture,
        above_feet: float,
        size: Point,
        colour: theme.Colour = theme.WHITE,
    ) -> None:
        """The lengths are given in page units."""
        centre = self._feet[0], self._feet[1] - above_feet / TILE
        sprite.show(texture, centre, (size[0] / TILE, size[1] / TILE), colour)
