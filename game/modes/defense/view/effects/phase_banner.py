"""The banner that says which phase a boss has begun, and what that does."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import effect
from game.engine.gui import Layer, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.sim.events import PhaseBegan
from game.modes.defense.sim.program import Owner
from game.modes.defense.view.advice.foes import phase_words
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.enemies import FLIGHT_HEIGHT
from game.modes.defense.view.field.ground import FEET, FIELD, Ground

_HIGH = Area(FIELD.centre[0] - 310, FIELD.y + 60, 620, 80)
_LOW = Area(FIELD.x + 290, FIELD.bottom - 126, 620, 80)
_PLACES = _HIGH, _LOW, FIELD.centred(620, 80)
"""Just below a notice, or else beside a new unit's card, or else between two bosses."""
_AHEAD = 4  # in tiles
_SECONDS = 5.0
_RED = theme.colour("#d8454c")
_BOX = replace(theme.TOOLTIP, fill=theme.colour("#2e1219", 235), border=_RED, border_width=2)


class _Words(NamedTuple):
    sprite: Sprite
    title: str
    text: str
    area: Area


class PhaseBanner:
    """A later phase takes the place of an earlier one, which it may have ended."""

    def __init__(self, layer: Layer, controls: Controls, ground: Ground) -> None:
        self._controls, self._ground = controls, ground
        self._shown: _Words | None = None
        self._age = 0.0
        layer.section(lambda: self._shown, self._build)

    def show(self, event: PhaseBegan) -> None:
        boss = self._controls.tables.enemies[event.kind]
        name, words = phase_words(self._controls, event.kind, Owner(event.table, event.row))
        title = self._controls.texts("defense.foes.phase", boss=boss.name, name=name)
        self._shown = _Words(boss.sprite, title, " · ".join(words)[:400], self._clearest(_HIGH))
        self._age = 0

    def _clearest(self, present: Area) -> Area:
        """The place that covers the fewest bosses, and then the least of their way ahead."""
        now, soon = self._bosses(0), self._bosses(_AHEAD)

        def covered(place: Area) -> tuple[int, int, bool]:
            return sum(map(place.overlaps, now)), sum(map(place.overlaps, soon)), place != present

        return min(_PLACES, key=covered)

    def _bosses(self, tiles_ahead: int) -> list[Area]:
        """On the page, with their bars and icons."""
        battle, camera, areas = self._controls.battle, self._ground.camera, []
        for boss in (battle.actors[entity] for entity in battle.bosses):
            if (follower := boss.follower) and boss.enemy:
                lane = battle.field.lanes[follower.lane]
                side = battle.tables.enemies[boss.enemy.kind].size * camera.tile
                tall = side * (1 + FLIGHT_HEIGHT * bool(boss.stats["flying"])) + camera.tile / 2
                for ahead in range(tiles_ahead + 1):
                    x, y = camera.to_page(
                        lane.point_at(min(lane.length, follower.travelled + ahead))
                    )
                    areas.append(Area(x - side / 2, y + FEET * camera.tile - tall, side, tall))
        return areas

    @property
    def is_shown(self) -> bool:
        return self._shown is not None

    def hide(self) -> None:
        self._shown = None

    def update(self, seconds: float) -> None:
        """It steps aside when a boss walks or leaps under it, or the map is scrolled."""
        if not (shown := self._shown):
            return
        self._age += seconds
        if self._age >= _SECONDS:
            self.hide()
        elif any(map(shown.area.overlaps, self._bosses(0))):
            self._shown = shown._replace(area=self._clearest(shown.area))

    def _build(self, layer: Layer) -> None:
        if not (words := self._shown):
            return
        picture, details = row(words.area.padded(8, 6, 14, 4), 84, FILL, gap=8)
        title, text = column(details, 28, FILL)
        layer.box(words.area, _BOX)
        rays = layer.picture(effect("rays"), picture.centre, 128)
        rays.color = _RED
        layer.picture(words.sprite, picture.centre, 84)
        layer.text(title, words.title, theme.HEADING, theme.GOLD)
        layer.text(text, words.text, wrap=True).cut_to(text.height)

        def turn() -> None:
            rays.angle = 40 * self._age * layer.canvas.motion

        layer.each_frame(turn)
