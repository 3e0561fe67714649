"""Presents a rare unit with a card, and a unit of the top tier or a boss with a cutscene.

None takes input or stops the battle, and a click on the field ends a cutscene.
"""

from dataclasses import replace

from game.engine.graphics.easing import ease_out_back, with_alpha
from game.engine.graphics.geometry import Area
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect
from game.engine.gui import Layer, theme
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.effects.cutscenes import (
    BossCutscene,
    Cutscene,
    Portrait,
    SummonCutscene,
)
from game.modes.defense.view.field.ground import FIELD, Ground

CARD = Area(FIELD.x + 8, FIELD.bottom - 146, 270, 100)
"""With a note of two lines. A shorter note makes it end sooner."""
CARD_SECONDS = 3.0
_LEAST_HEIGHT = 84


class CutscenePlayer:
    def __init__(self, layer: Layer, controls: Controls, ground: Ground) -> None:
        self._controls = controls
        self._ground = ground
        self._card: Portrait | None = None
        self._card_age = 0.0
        self._queue: list[Cutscene] = []
        """The first is playing."""
        layer.section(lambda: self._card, self._build_card)
        layer.section(lambda: self._queue[:1], self._build_titles)

    def reveal_unit(self, kind: str, slot: int) -> None:
        tables, texts = self._controls.tables, self._controls.texts
        describe = self._controls.describe
        unit, rank = tables.units[kind], tables.rank[kind]
        tier = texts.name(tables.tiers[unit.tier].name)
        name, role = describe.name(kind), texts.name(unit.job) if unit.job else ""
        portrait = Portrait(unit.sprite, name, tier, role, describe.colour(kind), rank)
        if rank < len(tables.tiers) - 1 or not self._ground.canvas.motion:
            self._card, self._card_age = portrait, 0
            return
        recipes = [each for each in tables.recipes.values() if each.result == kind]
        parts = [tables.units[part].sprite for each in recipes[:1] for part in each.ingredients]
        summoning = SummonCutscene(self._ground, portrait, parts, self._ground.field.slots[slot])
        self._card, self._queue = None, [summoning]

    def announce_boss(self, kind: str) -> None:
        if self._ground.canvas.motion and BossCutscene not in map(type, self._queue):
            boss, texts = self._controls.tables.enemies[kind], self._controls.texts
            name, heading = texts.name(boss.name), texts("defense.hud.boss")
            portrait = Portrait(boss.sprite, name, heading, "", theme.BAD)
            self._queue.append(BossCutscene(self._ground, portrait))

    @property
    def playing(self) -> bool:
        return bool(self._queue)

    def skip(self) -> None:
        self._queue.clear()

    def drop_card(self) -> None:
        self._card = None

    def update(self, seconds: float) -> None:
        self._card_age += seconds
        if self._card_age >= CARD_SECONDS:
            self._card = None
        for cutscene in self._queue[:1]:
            cutscene.age += seconds * self._controls.pacer.speed ** (1 / 3)
            if cutscene.age >= cutscene.seconds or not self._ground.canvas.motion:
                self._queue.remove(cutscene)

    def paint(self, batch: SpriteBatch) -> None:
        for cutscene in self._queue[:1]:
            cutscene.paint(batch)

    def _build_titles(self, layer: Layer) -> None:
        for cutscene in self._queue[:1]:
            cutscene.build_titles(layer)

    def _build_card(self, layer: Layer) -> None:
        if not (portrait := self._card):
            return
        words = CARD.padded(98, 58, 8, 4)
        note = layer.text(words, portrait.note, theme.SMALL, theme.MUTED, wrap=True)
        note.cut_to(words.height)
        card = CARD._replace(height=min(CARD.height, max(_LEAST_HEIGHT, 68 + note.height)))
        centre, x = (card.x + 48, card.centre[1]), words.x
        layer.box(card, replace(theme.TOOLTIP, border=portrait.colour, border_width=2))
        rays = layer.picture(effect("rays"), centre, 128)
        picture = layer.picture(portrait.sprite, (centre[0], centre[1] - 4), 88)
        width = layer.label(portrait.heading, (x, CARD.y + 17), theme.SMALL, portrait.colour).width
        for star in range(portrait.stars):
            at = (x + width + 14 + 15 * star, CARD.y + 17)
            layer.picture(effect("pip"), at, 16).color = portrait.colour
        layer.label(portrait.name, (x, CARD.y + 41), theme.HEADING, width=words.width)
        wide, tall = picture.width, picture.height

        def animate() -> None:
            motion = self._ground.canvas.motion
            scale = ease_out_back(0.1 + self._card_age / 0.3) if motion else 1
            picture.size = wide * scale, tall * scale
            rays.angle, rays.color = 40 * self._card_age, with_alpha(portrait.colour, motion)

        layer.each_frame(animate)
