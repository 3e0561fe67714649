"""Turns the rules' events into particles, animations, sounds and notices."""

from game.engine.audio.mixer import Audio
from game.engine.graphics.textures import effect, icon
from game.engine.gui import Layer, Notifier, theme
from game.modes.defense.content.field import Point
from game.modes.defense.sim import events
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.components import Defender, Enemy
from game.modes.defense.view.advice import foes
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.effects.ability_effects import AbilityEffects
from game.modes.defense.view.effects.coins import CoinEffect
from game.modes.defense.view.effects.combat import show_death, show_impact
from game.modes.defense.view.effects.crowd import CrowdAlarm
from game.modes.defense.view.effects.cutscene_player import CutscenePlayer
from game.modes.defense.view.effects.particle_system import ParticleSystem
from game.modes.defense.view.effects.particles import (
    FloatingIcon,
    FlyingUnit,
    Halo,
    Particle,
    Pillar,
)
from game.modes.defense.view.effects.phase_banner import PhaseBanner
from game.modes.defense.view.effects.stragglers import StragglerAlarm
from game.modes.defense.view.effects.wall import WallEffect
from game.modes.defense.view.field.defenders import UNIT_SIZE, DefenderRenderer
from game.modes.defense.view.field.enemies import EnemyRenderer
from game.modes.defense.view.field.ground import FEET, FIELD, Ground

_GATHERING_SECONDS = 0.18
_BELOW_NOTICE = (FIELD.centre[0], FIELD.y + 100)


class BattleEffects:
    """All that it starts but a patch runs on real time, and none of it is read by the rules."""

    def __init__(
        self,
        layer: Layer,
        controls: Controls,
        ground: Ground,
        defenders: DefenderRenderer,
        enemies: EnemyRenderer,
        audio: Audio,
        notifier: Notifier,
    ) -> None:
        self._controls, self._battle, self._tables = controls, controls.battle, controls.tables
        self._canvas, self._camera, self._slots = ground.canvas, ground.camera, ground.field.slots
        self._audio, self._notifier = audio, notifier
        self._animations, self._enemies = defenders.animations, enemies
        self.particles = ParticleSystem(ground.canvas, ground.camera)
        self.wall = WallEffect(controls.battle, ground, self.particles)
        self.crowd = CrowdAlarm(controls, ground.canvas, audio, notifier)
        self.coins = CoinEffect(ground.canvas)
        self.cutscenes = CutscenePlayer(layer, controls, ground)
        self.phase_banner = PhaseBanner(layer, controls, ground)
        self.stragglers = StragglerAlarm(controls, ground, audio, notifier)
        self._announced: set[tuple[int, foes.Foe]] = set()
        """The elites that have had their notice, by wave."""
        self._abilities = AbilityEffects(
            controls, self.particles, self.wall, self._earn, audio, notifier
        )

    def update(self, seconds: float) -> None:
        pacer, patches = self._controls.pacer, self.particles.patches
        self.particles.update(seconds, pacer.speed)
        now = (self._battle.state.tick + pacer.fraction) / TICKS_PER_SECOND
        patches.update(max(0, now - patches.clock))
        self.wall.update(seconds)
        self.crowd.update(seconds)
        self.coins.update(seconds)

    def show(self, event: object) -> None:
        particles, audio, texts = self.particles, self._audio, self._controls.texts
        match event:
            case events.ShotFired():
                facing = -1 if event.toward[0] < self._slots[event.slot][0] else 1
                self._animations[event.slot].fire(facing)
                sound = self._tables.sounds[self._tables.units[event.kind].sound]
                audio.attack(sound.file, sound.volume)
            case events.ShotLanded():
                show_impact(particles, self._battle, event)
                self._enemies.flash(event.struck)
                if event.critical:
                    audio.attack("sounds/critical.wav", 1)
            case events.EnemyDied():
                show_death(particles, self._battle, event, self._canvas.motion)
                self._earn(event.gold, event.at)
                audio.attack("sounds/death.wav", 1)
            case events.WallStruck():
                self._enemies.strike(event.enemy)
                self.wall.strike(event.at, event.damage)
                audio.event("wall_hit")
            case events.UnitArrived(by="summon"):
                self._animations[event.slot].age = 0
                self._abilities.show(event)
            case events.UnitArrived():
                self._show_arrival(event)
            case events.RecipeFailed():
                self._show_failure(event)
            case events.UnitMoved():
                self.bounce(event.slot)
                audio.event("place")
            case events.UnitSold():
                at = self._slots[event.slot]
                particles.highlights.add(Particle(effect("poof"), at, 1.2))
                particles.number(f"+{event.gold}", at, theme.GOLD, 24)
                self._earn(event.gold, at)
                audio.event("sell")
            case events.WallRepaired(by_rule=False):
                for lane in (each for each in self._battle.field.lanes if each.ends_at_wall):
                    burst = Particle(effect("heal"), lane.corners[-1], 2, seconds=0.6)
                    particles.highlights.add(burst)
                audio.event("repair")
            case events.Upgraded():
                self._show_upgrade(event.what)
                audio.event("upgrade")
            case events.TokenEarned():
                self._notifier.show(texts("defense.notice.token"), theme.GOOD)
                audio.event("token")
            case events.WaveStarted():
                key = "defense.notice.wave_interest" if event.interest else "defense.notice.wave"
                text = texts(key, wave=event.wave, gold=event.gold, interest=event.interest)
                self._notifier.show(text)
                self.coins.earn(event.gold + event.interest, _BELOW_NOTICE)
                audio.event("wave")
            case events.BossEntered():
                self._show_boss(event.kind)
                audio.event("boss")
            case events.EliteEntered():
                self._show_elite(foes.Foe(event.kind, event.buff))
            case events.PhaseBegan():
                self._show_phase(event)
            case _:
                self._abilities.show(event)

    def bounce(self, slot: int) -> None:
        """A unit bounces when it is clicked or put down."""
        x, y = self._slots[slot]
        self._animations[slot].since_landing = 0
        self.particles.ripple((x, y + FEET), 1.7, theme.WHITE, 0.35)

    def _earn(self, gold: int, at: Point) -> None:
        x, y = self._camera.to_page(at)
        seen = min(max(x, FIELD.x), FIELD.right), min(max(y, FIELD.y), FIELD.bottom)
        self.coins.earn(gold, seen)

    def _show_boss(self, kind: str) -> None:
        battle, boss = self._battle, self._tables.enemies[kind]
        text = self._controls.texts("defense.notice.boss", name=boss.name, advice=boss.advice)
        self._notifier.show(text, theme.GOLD)
        self.cutscenes.announce_boss(kind)
        self.particles.screen_shake.start((3, 7), 0.9)
        alike = [entity for entity, each in battle.world.query(Enemy) if each.kind == kind]
        for step in range(3 if alike and self._canvas.motion else 0):
            self.particles.ripple(battle.position(alike[-1]), 8, theme.BAD, 0.9, 0.5 * step)

    def _show_elite(self, foe: foes.Foe) -> None:
        battle = self._battle
        if (key := (battle.state.wave, foe)) in self._announced:
            return
        self._announced.add(key)
        alike = [entity for entity, each in battle.world.query(Enemy) if each.elite == foe.elite]
        for step in range(2 if alike and self._canvas.motion else 0):
            self.particles.ripple(battle.position(alike[-1]), 5, foes.ELITE, 0.8, 0.4 * step)
        if not (battle.bosses and self._notifier.text):  # a boss's advice matters more
            name = foes.portrait(self._controls, foe).name
            text = self._controls.texts("defense.foes.elite_comes", name=name)
            self._notifier.show(text, foes.ELITE)
        self._audio.event("drum")

    def _show_phase(self, event: events.PhaseBegan) -> None:
        particles, (x, y) = self.particles, event.at
        self.phase_banner.show(event)
        self._audio.event("boss")
        if self._canvas.motion:
            particles.screen_shake.start((6, 4), 0.5)
            particles.glows.add(Halo(effect("rays"), (x, y - 0.5), 6, theme.BAD, 1))
            particles.scatter("pip", event.at, 10, 2.2, theme.BAD)
            for step in range(2):
                particles.ripple((x, y + FEET), 7, theme.BAD, 0.7, 0.25 * step)

    def _show_upgrade(self, what: str) -> None:
        """Its icon rises from each unit that gains by it."""
        for _, unit in self._battle.world.query(Defender):
            if self._tables.units[unit.kind].damage_type == what:
                x, y = self._slots[unit.slot]
                self._animations[unit.slot].since_landing = 0
                sign = FloatingIcon(icon(what), (x, y - 0.4), 0.55, seconds=0.7)
                self.particles.highlights.add(sign)

    def _show_arrival(self, event: events.UnitArrived) -> None:
        rank, at = self._tables.rank[event.kind], self._slots[event.slot]
        delay = _GATHERING_SECONDS if event.from_slots and self._canvas.motion else 0
        for slot in event.from_slots if delay else ():
            self._gather(slot, at)
        self._animations[event.slot].age = -delay
        colour = self._controls.describe.colour(event.kind)
        self.particles.ripple((at[0], at[1] + FEET), 2 + min(rank, 4), colour, 0.5, delay)
        self.particles.glows.add(Particle(effect("sparkle"), at, 2, seconds=0.45), delay)
        # Units of the second tier come every few seconds, so only the first of a kind is shown.
        if rank > 1 or (rank and self._battle.state.stats.units_made.get(event.kind) == 1):
            self.cutscenes.reveal_unit(event.kind, event.slot)
        if rank and self._canvas.motion:
            self._shine(at, min(rank, 4), colour, delay)
        if rank == len(self._tables.tiers) - 1:
            self._audio.event("mythic")
        elif event.from_slots:
            self._audio.event(event.by)
        else:
            self._audio.event("draw_rare" if rank else "draw")

    def _show_failure(self, event: events.RecipeFailed) -> None:
        recipe, particles = self._tables.recipes[event.recipe], self.particles
        for slot in event.slots:
            x, y = self._slots[slot]
            self._animations[slot].since_landing = 0
            particles.highlights.add(Particle(effect("poof"), (x, y - 0.2), 1.5, seconds=0.6))
            particles.ripple((x, y + FEET), 2.2, theme.BAD, 0.6)
        particles.number(f"-{recipe.price}", self._slots[event.slots[0]], theme.BAD, 26)
        values = {"unit": self._tables.units[recipe.result].name, "price": recipe.price}
        self._notifier.show(self._controls.texts("defense.recipe.failed", **values), theme.BAD)
        self._audio.event("fizzle")

    def _gather(self, slot: int, to: Point) -> None:
        """An ingredient flies in."""
        self.particles.glows.add(Particle(effect("poof"), self._slots[slot], 1))
        if unit := self._tables.units.get(self._animations[slot].kind):
            start, end = ((x, y - 0.2) for x, y in (self._slots[slot], to))
            flying = FlyingUnit(unit.sprite, start, UNIT_SIZE, seconds=_GATHERING_SECONDS, end=end)
            self.particles.highlights.add(flying)

    def _shine(self, at: Point, rank: int, colour: theme.Colour, delay: float) -> None:
        particles, foot = self.particles, (at[0], at[1] + 1.5 * FEET)
        particles.glows.add(Halo(effect("rays"), at, 2.4 + 0.8 * rank, colour, 0.9), delay)
        particles.glows.add(Pillar(effect("pillar"), foot, 1.3 + 0.2 * rank, colour, 0.6), delay)
        particles.scatter("pip", at, 3 + 3 * rank, 1 + 0.3 * rank, colour, delay)
        if rank > 2:
            particles.screen_shake.start((0, 4), 0.35)
