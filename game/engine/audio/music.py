"""Loops one piece of music, and cross-fades to the next."""

from dataclasses import dataclass

from game.engine.audio.loop import Loop
from game.engine.audio.speaker import Channel, Speaker

FADE_SECONDS = 1.2
_DUCKED_LEVEL = 0.3
_LONGEST_STEP = 0.1  # a slow frame must not skip the fade


@dataclass
class _Playing:
    channel: Channel
    level: float = 0


class Music:
    """The levels of all pieces never add up to more than 1.

    A piece goes on from where it was left, so that short visits don't repeat its opening.
    """

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._playing: dict[Loop, _Playing] = {}
        self.wanted: Loop | None = None
        self._updated = 0.0
        self._ducked_until = 0.0

    def duck(self, until: float) -> None:
        self._ducked_until = max(self._ducked_until, until)

    def update(self, gain: float, now: float) -> None:
        step, self._updated = min(now - self._updated, _LONGEST_STEP) / FADE_SECONDS, now
        if (wanted := self.wanted) and wanted not in self._playing:
            self._playing[wanted] = _Playing(self._speaker.loop(wanted))
        # Pieces that fade out go first, and the one that fades in takes the headroom they leave.
        headroom = 1.0
        for piece, playing in sorted(self._playing.items(), key=lambda pair: pair[0] is wanted):
            top = 0 if piece is not wanted else _DUCKED_LEVEL if now < self._ducked_until else 1
            playing.level += max(-step, min(step, min(top, headroom) - playing.level))
            headroom -= playing.level
            playing.channel.set_gain(playing.level * gain)
            if piece is not wanted and not playing.level:
                self._playing.pop(piece).channel.close()

    def stop(self) -> None:
        self.wanted = None
        while self._playing:
            self._playing.popitem()[1].channel.close()
