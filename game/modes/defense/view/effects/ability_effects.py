"""The effects of what rules do: their pictures and sounds, casts, and changes to gold and wall."""

from collections.abc import Callable

from game.engine.audio.mixer import Audio
from game.engine.graphics.textures import effect
from game.engine.gui import Notifier, theme
from game.modes.defense.content.field import Point
from game.modes.defense.sim import events
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import ABILITY, BUFF
from game.modes.defense.view.descriptions.phrases import short_number
from game.modes.defense.view.effects.combat import show_landing
from game.modes.defense.view.effects.particle_system import ParticleSystem
from game.modes.defense.view.effects.particles import FloatingIcon, Particle, Patch
from game.modes.defense.view.effects.wall import WallEffect

_USUAL_RADIUS = 0.75
_MOST_NAMED = 5


class AbilityEffects:
    """A rule may fire in every tick, so these use the pools and voices that a barrage may fill."""

    def __init__(
        self,
        controls: Controls,
        particles: ParticleSystem,
        wall: WallEffect,
        earn: Callable[[int, Point], None],
        audio: Audio,
        notifier: Notifier,
    ) -> None:
        self._texts, self._battle, self._tables = controls.texts, controls.battle, controls.tables
        self._particles, self._wall, self._earn = particles, wall, earn
        self._audio, self._notifier = audio, notifier
        self._patches = controls.patches
        self._forget_old_patches()
        for began, event in self._patches:  # the screen has been built again
            self._lay_patch(began, event)

    def show(self, event: object) -> None:
        particles, gate = self._particles, self._battle.player.point
        match event:
            case events.AbilityUsed():
                self._show_picture(event)
                if event.sound:
                    play = self._audio.alert if event.is_important else self._audio.attack
                    play(event.sound, event.volume)
            case events.MissileLanded():
                look = self._tables.effects[event.effect]
                show_landing(particles, look, [event.origin, event.at], event.at)
            case events.SpellCast():
                particles.ripple(event.at, 3, ABILITY, 0.5)
                if picture := self._tables.abilities[event.ability].icon:
                    particles.highlights.add(FloatingIcon(picture, event.at, 0.7, seconds=0.7))
                self._audio.event("ability")
            case events.GoldChanged():
                sign, colour = ("+", theme.GOLD) if event.gold > 0 else ("-", theme.BAD)
                particles.minor_number(sign + short_number(abs(event.gold)), event.at, colour, 20)
                self._earn(event.gold, event.at)
                self._audio.attack("sounds/coin.wav", 1)
            case events.WallRepaired(amount, slot):
                at = gate if slot is None else self._battle.field.slots[slot]
                particles.minor_number(f"+{amount}", at, theme.GOOD, 18)
                self._audio.attack("sounds/patch.wav", 1)
            case events.WallHarmed(damage) if damage:
                self._wall.strike(gate, damage)
                self._audio.attack("sounds/wall_hit.wav", 1)
            case events.Transformed():
                particles.hits.add(Particle(effect("poof"), event.at, 1.5))
                particles.hits.add(Particle(effect("sparkle"), event.at, 2, BUFF, 0.45))
                self._audio.attack("sounds/ability.wav", 1)
            case events.Vanished():
                particles.hits.add(Particle(effect("poof"), event.at, 1.2))
            case events.UnitArrived(slot=slot):
                particles.hits.add(Particle(effect("poof"), self._battle.field.slots[slot], 1.4))
                self._audio.attack("sounds/summon.wav", 1)
            case events.RulesCut():
                self._notifier.show(self._cut_notice(event), theme.BAD)

    def _show_picture(self, event: events.AbilityUsed) -> None:
        picture, at, radius = event.picture, event.at, event.radius
        if not picture:
            return
        if event.seconds:
            if not self._particles.patches.full:
                self._forget_old_patches()
                self._patches.append((self._now, event))
                self._lay_patch(self._now, event)
        elif radius is None:
            self._particles.hits.add(Particle(picture, at, 2 * _USUAL_RADIUS, seconds=0.5))
        else:
            self._particles.burst(picture, at, 2 * radius, event.is_important)

    @property
    def _now(self) -> float:
        return self._battle.state.tick / TICKS_PER_SECOND

    def _forget_old_patches(self) -> None:
        now = self._now
        self._patches[:] = [row for row in self._patches if now - row[0] < (row[1].seconds or 0)]

    def _lay_patch(self, began: float, event: events.AbilityUsed) -> None:
        assert event.picture and event.seconds
        pool, size = self._particles.patches, 2 * (event.radius or _USUAL_RADIUS)
        pool.add(Patch(event.picture, event.at, size, seconds=event.seconds), began - pool.clock)

    def _cut_notice(self, event: events.RulesCut) -> str:
        """It has the ids too, since the one who can fix it is a modder."""
        names = []
        for owner in event.owners[:_MOST_NAMED]:
            table, _, key = owner.partition(".")
            name = getattr(self._tables, table)[key].name
            names.append(self._texts("ability.cut.rule", name=name, id=owner))
        rules = ", ".join(names + ["…"] * (len(event.owners) > _MOST_NAMED))
        return self._texts(f"ability.cut.{event.reason}", rules=rules)
