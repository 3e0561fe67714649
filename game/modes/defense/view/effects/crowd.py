"""Warns that the living enemies are near the stage's limit, or that a boss's time is nearly up."""

import math

from game.engine.audio.mixer import Audio
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.easing import with_alpha
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect
from game.engine.gui import Notifier, theme
from game.modes.defense.sim import defeat
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.ground import FIELD

LAST_SECONDS = 10
# It calms down well below where it starts, or a crowd that hovers there would repeat the notice.
_ALARMING, _CALM = 0.75, 0.65
_RED = theme.colour("#ff4a3a")


class CrowdAlarm:
    def __init__(
        self, controls: Controls, canvas: Canvas, audio: Audio, notifier: Notifier
    ) -> None:
        self._texts, self._battle = controls.texts, controls.battle
        self._canvas, self._audio, self._notifier = canvas, audio, notifier
        self.is_on, self._was_late = self.share >= _ALARMING, self.is_late
        self._clock = 0.0

    @property
    def share(self) -> float:
        limit = self._battle.scenario.stage.lose_at
        return defeat.living(self._battle) / limit if limit else 0

    @property
    def is_late(self) -> bool:
        left = defeat.boss_seconds_left(self._battle)
        return left is not None and left <= LAST_SECONDS

    @property
    def _can_lose(self) -> bool:
        return not (self._battle.scenario.sandbox or self._battle.state.over)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        is_on, is_late = self.share >= (_CALM if self.is_on else _ALARMING), self.is_late
        if is_on and not self.is_on:
            self._warn("crowd", limit=self._battle.scenario.stage.lose_at)
        if is_late and not self._was_late:
            self._warn("boss_time", seconds=math.ceil(defeat.boss_seconds_left(self._battle) or 0))
        self.is_on, self._was_late = is_on, is_late

    def _warn(self, name: str, **values: object) -> None:
        if self._can_lose:
            self._notifier.show(self._texts(f"defense.notice.{name}", **values), theme.BAD)
            self._audio.event("drum")

    def paint(self, batch: SpriteBatch) -> None:
        """Red at the field's edges, for a player who is looking elsewhere."""
        if (self.is_on or self._was_late) and self._can_lose and self._canvas.motion:
            danger = 1 if self._was_late else min(1, (self.share - _CALM) / (1 - _CALM))
            colour = with_alpha(_RED, danger * (0.3 + 0.1 * math.sin(self._clock * 4)))
            edges = self._canvas.textures.picture(effect("vignette"), 128)
            batch.put(edges, *FIELD.centre, FIELD.width, FIELD.height, colour)
