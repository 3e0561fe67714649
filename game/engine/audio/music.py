"""Loops one piece of music, and cross-fades to the next."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.engine.audio.speaker import Channel, Clip, Speaker

FADE_SECONDS = 1.2
_UNDER_A_FANFARE = 0.3
_LONGEST_STEP = 0.1  # a slow frame must not skip the fade

Piece = TypeVar("Piece", bound=Hashable)


@dataclass
class _Playing:
    channel: Channel
    began: float
    """When it would have begun, had it played from the top."""
    level: float = 0


class Music(Generic[Piece]):
    """The levels of all pieces never add up to more than 1."""

    def __init__(self, speaker: Speaker, load: Callable[[Piece], Clip | None]) -> None:
        self._speaker = speaker
        self._load = load
        self._playing: dict[Piece, _Playing] = {}
        self._left_at: dict[Piece, float] = {}
        self._wanted: Piece | None = None
        self._updated = 0.0
        self._fanfare_ends = 0.0

    def make_way(self, until: float) -> None:
        self._fanfare_ends = max(self._fanfare_ends, until)

    def update(self, wanted: Piece | None, gain: float, now: float) -> None:
        step, self._updated = min(now - self._updated, _LONGEST_STEP) / FADE_SECONDS, now
        if wanted != self._wanted:
            self._wanted = wanted
            self._begin(wanted, now)
        # Those that fade out go first, and the one that fades in takes the room that they leave.
        room = 1.0
        for piece, playing in sorted(self._playing.items(), key=lambda pair: pair[0] == wanted):
            top = 0 if piece != wanted else _UNDER_A_FANFARE if now < self._fanfare_ends else 1
            playing.level += max(-step, min(step, min(top, room) - playing.level))
            room -= playing.level
            playing.channel.set_gain(playing.level * gain)
            if piece != wanted and not playing.level:
                self._end(piece, now)

    def stop(self, now: float) -> None:
        self._wanted = None
        for piece in list(self._playing):
            self._end(piece, now)

    def _begin(self, piece: Piece | None, now: float) -> None:
        """It goes on from where it was left, so that short visits don't repeat its opening."""
        if piece is not None and piece not in self._playing and (clip := self._load(piece)):
            start = self._left_at.get(piece, 0)
            self._playing[piece] = _Playing(self._speaker.loop(clip, start), now - start)

    def _end(self, piece: Piece, now: float) -> None:
        playing = self._playing.pop(piece)
        self._left_at[piece] = now - playing.began
        playing.channel.close()
