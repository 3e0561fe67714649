"""The clips of one sprite at one size. A clip's textures are made when it is first shown."""

from collections.abc import Callable, Sequence
from functools import cached_property

import arcade

from game.engine.content.sprites.layout import Layout
from game.engine.pictures.clips import Clip

Frames = Clip[arcade.Texture]

_STAND_INS = {"idle": ("idle", "walk"), "walk": ("walk", "idle")}


class Animation:
    def __init__(
        self,
        layout: Layout,
        textures: Callable[[Sequence[int]], list[arcade.Texture]],
        lengths: Callable[[Sequence[int]], list[float]],
    ) -> None:
        self._layout, self._textures, self._lengths = layout, textures, lengths
        self._clips: dict[str, Frames] = {}
        self.aspect = layout.cutting.size[0] / layout.cutting.size[1]
        self.scale = layout.scale
        """How much larger than its figure a frame is shown."""
        self.is_strip = layout.is_strip
        """If so, it stands on its first frame and walks through all, at a pace of the game's."""

    def has(self, name: str) -> bool:
        """Without an attack, a hurt or a die clip, a game moves the figure about instead."""
        return name in self._layout.clips

    def clip(self, name: str) -> Frames:
        """`idle` and `walk` stand in for each other, and `idle` for the rest."""
        if (clip := self._clips.get(name)) is None:
            source, frames = self._chosen(name)
            fps = self._layout.fps.get(source)
            lengths = [1 / fps] * len(frames) if fps else self._lengths(frames)
            blow = self._layout.blow if source == "attack" else None
            clip = self._clips[name] = Clip.of(self._textures(frames), lengths, blow)
        return clip

    @property
    def whole(self) -> Frames:
        """What it shows as an effect: all of a strip, or the clip that a sheet loops."""
        return self.clip("walk" if self.is_strip else "idle")

    @cached_property
    def even_walk(self) -> tuple[Sequence[arcade.Texture], float]:
        return self.clip("walk").evenly()

    @cached_property
    def portrait(self) -> arcade.Texture:
        return self._textures(self._chosen("idle")[1][:1])[0]

    def _chosen(self, name: str) -> tuple[str, Sequence[int]]:
        clips = self._layout.clips
        for source in _STAND_INS.get(name, (name, "idle", "walk")):
            if source in clips:
                return source, clips[source]
        if clips:
            return "", next(iter(clips.values()))[:1]
        return "", range(1 if self.is_strip and name != "walk" else self._layout.count)
