"""The action that only the window notices."""

from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from game.engine.content.rows import Picture, file_of
from game.engine.content.sprites.schema import Sprite
from game.engine.file_names import SOUND_SUFFIXES
from game.modes.defense.sim.abilities.actions.action import ANYWHERE, Act, Action
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.fields import Amount, EffectId
from game.modes.defense.sim.abilities.scope import Scope
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.events import AbilityUsed

_SOUND_FILE = file_of(*SOUND_SUFFIXES)


def _is_file(sound: str) -> bool:
    return "/" in sound or "\\" in sound or sound.lower().endswith(SOUND_SUFFIXES)


def _check_sound(sound: str, info: ValidationInfo) -> str:
    return _SOUND_FILE.func(sound, info) if _is_file(sound) else sound  # type: ignore[call-arg]


class Show(Action):
    """Shows a picture where the recipient is, and plays a sound. It does so for at most six."""

    sides = ANYWHERE
    most = 6

    effect: EffectId | None = None
    """Shows the `impact` picture of this effect."""
    picture: Picture | None = None
    """Shows this file, in place of an effect."""
    sound: Annotated[str, AfterValidator(_check_sound)] | None = None
    """An id in `sounds`, or a file."""
    radius: Amount | None = None
    """The picture's radius, in tiles."""
    seconds: Amount | None = None
    """How long the picture stays on the ground. Without it, it is a short burst."""

    def act(self, scope: Scope) -> Act:
        picture: Sprite | None = self.picture
        tables, sound, volume = scope.tables, self.sound, 1.0
        if not (self.effect or picture or sound):
            scope.error(None, "there is nothing to show; write 'effect', 'picture' or 'sound'")
        if self.effect:
            row = tables.effects.get(scope.fixed_word("effect", self.effect, "effects"))
            picture = picture or (row.impact if row else None)
        if sound and not _is_file(sound):
            found = tables.sounds.get(scope.fixed_word("sound", sound, "sounds"))
            sound, volume = (found.file, found.volume) if found else (None, 1)
        radius = None if self.radius is None else scope.number("radius", self.radius, 0, 100)
        seconds = None if self.seconds is None else scope.number("seconds", self.seconds, 0, 3600)

        def act(context: Context, at: Actor) -> None:
            size, length = (
                radius(context) if radius else None,
                seconds(context) if seconds else None,
            )
            place = context.battle.place_of(at)
            is_important = context.holder.kind.boss or scope.trigger == "cast"
            event = AbilityUsed(place, picture, sound, volume, size, length, is_important)
            context.battle.events.append(event)
            context.idle += 1

        return act
