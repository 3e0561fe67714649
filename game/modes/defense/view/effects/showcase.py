"""The great moments: a card for a rare unit, a ceremony for the top tier, and a boss's entrance.

None takes input or stops the battle, and a click on the field ends a ceremony.
"""

from dataclasses import dataclass, replace
from typing import cast

import arcade

from game.engine.graphics.easing import ease_out_back, with_alpha
from game.engine.graphics.geometry import Area
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.screen import Screen
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.effects.ceremonies import Ceremony, Entrance, Star, Summoning
from game.modes.defense.view.field.ground import FIELD, Ground

CARD = Area(FIELD.x + 8, FIELD.bottom - 130, 270, 84)
CARD_SECONDS = 3.0


@dataclass(eq=False)
class _Card:
    star: Star
    age: float = 0


class Showcase:
    def __init__(self, controls: Controls, ground: Ground, layer: Layer) -> None:
        self._controls = controls
        self._host = controls.host
        self._ground = ground
        self._card: _Card | None = None
        self._ceremonies: list[Ceremony] = []
        """The first is on show."""
        layer.section(lambda: self._card, self._build_card)
        layer.section(lambda: self._ceremonies[:1], self._build_titles)

    def reveal(self, kind: str, slot: int) -> None:
        tables, texts = self._controls.tables, self._controls.texts
        describe = self._controls.describe
        unit, rank = tables.units[kind], tables.rank[kind]
        tier = texts.name(tables.tiers[unit.tier].name)
        name, role = describe.name(kind), texts.name(unit.job) if unit.job else ""
        star = Star(unit.sprite, name, tier, role, describe.colour(kind), rank)
        if rank < len(tables.tiers) - 1 or not self._host.canvas.motion:
            self._card = _Card(star)
            return
        recipes = [each for each in tables.recipes.values() if each.result == kind]
        parts = [tables.units[part].sprite for each in recipes[:1] for part in each.ingredients]
        home = self._controls.battle.field.slots[slot]
        self._card, self._ceremonies = None, [Summoning(self._ground, star, parts, home)]

    def announce_boss(self, kind: str) -> None:
        boss, texts = self._controls.tables.enemies[kind], self._controls.texts
        star = Star(boss.sprite, texts.name(boss.name), texts("defense.hud.boss"), "", theme.BAD)
        if self._host.canvas.motion and not any(isinstance(c, Entrance) for c in self._ceremonies):
            self._ceremonies.append(Entrance(self._ground, star))

    @property
    def takes_field(self) -> bool:
        return bool(self._ceremonies)

    def skip(self) -> None:
        self._ceremonies.clear()

    def update(self, seconds: float) -> None:
        if cast(Screen, arcade.get_window().current_view).dialogs:
            return  # it waits until it can be seen
        if card := self._card:
            card.age += seconds
            self._card = card if card.age < CARD_SECONDS else None
        for ceremony in self._ceremonies[:1]:
            ceremony.age += seconds * self._controls.pacer.speed ** (1 / 3)
            if ceremony.age >= ceremony.seconds or not self._host.canvas.motion:
                self._ceremonies.remove(ceremony)

    def paint(self, brush: SpriteBatch) -> None:
        for ceremony in self._ceremonies[:1]:
            ceremony.paint(brush)

    def _build_titles(self, layer: Layer) -> None:
        for ceremony in self._ceremonies[:1]:
            ceremony.build_titles(layer)

    def _build_card(self, layer: Layer) -> None:
        if not (card := self._card):
            return
        star, centre, x = card.star, (CARD.x + 48, CARD.centre[1]), CARD.x + 98
        layer.box(CARD, replace(theme.TOOLTIP, border=star.colour, border_width=2))
        rays = layer.picture(effect("rays"), centre, 128)
        portrait = layer.picture(star.sprite, (centre[0], centre[1] - 4), 88)
        width = layer.label(star.rank_name, (x, CARD.y + 17), theme.SMALL, star.colour).width
        for pip in range(star.pips):
            at = (x + width + 14 + 15 * pip, CARD.y + 17)
            layer.picture(effect("pip"), at, 16).color = star.colour
        room = CARD.right - x - 8
        layer.label(star.name, (x, CARD.y + 41), theme.HEADING, width=room)
        layer.label(star.note, (x, CARD.y + 66), theme.SMALL, theme.MUTED, width=room)
        wide, tall = portrait.width, portrait.height

        def animate() -> None:
            motion = self._host.canvas.motion
            scale = ease_out_back(0.1 + card.age / 0.3) if motion else 1
            portrait.size = wide * scale, tall * scale
            rays.angle, rays.color = 40 * card.age, with_alpha(star.colour, motion)

        layer.each_frame(animate)
