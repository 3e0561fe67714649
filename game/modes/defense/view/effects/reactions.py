"""Turns the rules' events into sparks, poses, sounds and notices."""

from game.engine.graphics.textures import effect, icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.modes.defense.content.field import Point, distance
from game.modes.defense.sim import events
from game.modes.defense.sim.components import Defender, Enemy
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.effects.coins import CoinEffect
from game.modes.defense.view.effects.field_effects import FieldEffects
from game.modes.defense.view.effects.fighting import Fighting
from game.modes.defense.view.effects.showcase import Showcase
from game.modes.defense.view.effects.sparks import Flight, Halo, Pillar, Rise
from game.modes.defense.view.effects.wall import Wall
from game.modes.defense.view.field.actors import UNIT_SIZE, Actors
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.field.horde import FEET

_OWN_SOUND = {"summon", "harden", "dive", "charm"}
_ABILITY_BURSTS = {"heal": "heal", "summon": "poof", "dive": "splash", "harden": "spark"}
_GATHERING_SECONDS = 0.18
_BELOW_NOTICE = (FIELD.centre[0], FIELD.y + 100)


class Reactions:
    """All that it starts runs on real time, and none of it is read by the rules."""

    def __init__(self, controls: Controls, ground: Ground, actors: Actors, layer: Layer) -> None:
        self._controls = controls
        self._host = controls.host
        self._audio = controls.host.audio
        self._textures = controls.host.canvas.textures
        self._tables = controls.tables
        self._slots = controls.battle.field.slots
        self._ground = ground
        self._actors = actors
        self.effects = FieldEffects(ground)
        self.wall = Wall(controls.battle, ground, self.effects)
        self.coins = CoinEffect(controls.host)
        self.showcase = Showcase(controls, ground, layer)
        self._fighting = Fighting(controls, actors, self.effects)

    def update(self, seconds: float) -> None:
        self.effects.update(seconds, self._controls.pacer.speed)
        for part in (self.wall, self.coins, self.showcase):
            part.update(seconds)

    def show(self, event: object) -> None:
        effects = self.effects
        match event:
            case events.ShotFired():
                self._fighting.fired(event)
            case events.ShotLanded():
                self._fighting.landed(event)
            case events.EnemyDied():
                self._fighting.died(event)
                self._earn(event.gold, event.at)
            case events.WallStruck():
                self._actors.struck_at[event.enemy] = self._actors.clock
                self.wall.strike(event.at, event.damage)
                self._audio.event("wall_hit")
                self._warn_if_out_of_reach(event.at)
            case events.AbilityUsed():
                picture = effect(_ABILITY_BURSTS.get(event.ability, "ring"))
                effects.hits.add(effects.burst(picture, event.at, 1.5, 0.5))
                if event.ability == "heal":
                    self._audio.attack("sounds/enemy_heal.wav", 1)
                else:
                    self._audio.event(event.ability if event.ability in _OWN_SOUND else "ability")
            case events.UnitArrived():
                self._arrived(event)
            case events.UnitMoved():
                self.touch(event.slot)
                self._audio.event("place")
            case events.UnitSold():
                at = self._slots[event.slot]
                effects.highlights.add(effects.burst(effect("poof"), at, 1.2))
                effects.highlights.add(effects.number(f"+{event.gold}", at, theme.GOLD, 24))
                self._earn(event.gold, at)
                self._audio.event("sell")
            case events.WallRepaired(by_slot=int(slot)):
                effects.count(f"+{event.amount}", self._slots[slot], theme.GOOD, 18)
                self._audio.attack("sounds/patch.wav", 1)
            case events.WallRepaired():
                for lane in self._controls.battle.field.lanes:
                    effects.highlights.add(effects.burst(effect("heal"), lane.corners[-1], 2, 0.6))
                self._audio.event("repair")
            case events.Upgraded():
                self._upgraded(event.what)
                self._audio.event("upgrade")
            case _:
                self._announce(event)

    def touch(self, slot: int) -> None:
        """A unit bounces when it is clicked or put down."""
        x, y = self._slots[slot]
        self._actors.poses[slot].landed_at = self._actors.clock
        self.effects.glows.add(self.effects.ripple((x, y + FEET), 1.7, theme.WHITE, 0.35))

    def _earn(self, gold: int, at: Point) -> None:
        x, y = self._ground.to_page(at)
        seen = min(max(x, FIELD.x), FIELD.right), min(max(y, FIELD.y), FIELD.bottom)
        self.coins.earn(gold, seen)

    def _announce(self, event: object) -> None:
        texts = self._controls.texts
        match event:
            case events.TokenEarned():
                self._host.notifier.show(texts("defense.notice.token"), theme.GOOD)
                self._audio.event("token")
            case events.WaveStarted():
                key = "defense.notice.wave_interest" if event.interest else "defense.notice.wave"
                self._host.notifier.show(
                    texts(key, wave=event.wave, gold=event.gold, interest=event.interest)
                )
                self.coins.earn(event.gold + event.interest, _BELOW_NOTICE)
                self._audio.event("wave")
            case events.BossEntered():
                boss = self._tables.enemies[event.kind]
                text = texts("defense.notice.boss", name=boss.name, advice=boss.advice)
                self._host.notifier.show(text, theme.GOLD)
                self._boss_entered(event.kind)
                self._audio.event("boss")

    def _boss_entered(self, kind: str) -> None:
        battle, effects = self._controls.battle, self.effects
        self.showcase.announce_boss(kind)
        effects.screen_shake.start((3, 7), 0.9)
        alike = [entity for entity, each in battle.world.query(Enemy) if each.kind == kind]
        for step in range(3 if alike and self._host.canvas.motion else 0):
            ripple = effects.ripple(battle.position(alike[-1]), 8, theme.BAD, 0.9)
            effects.glows.add(ripple, 0.5 * step)

    def _warn_if_out_of_reach(self, at: Point) -> None:
        defenders = self._controls.battle.world.query(Defender)
        if self._host.notifier.text or any(
            distance(at, self._slots[unit.slot]) <= self._tables.units[unit.kind].range
            for _, unit in defenders
        ):
            return
        self._host.notifier.show(self._controls.texts("defense.notice.out_of_reach"), theme.BAD)

    def _upgraded(self, what: str) -> None:
        """Its sign rises from each unit that gains by it."""
        ground = self.effects.ground
        for _, unit in self._controls.battle.world.query(Defender):
            if self._tables.units[unit.kind].damage_type == what:
                (x, y), size = self._slots[unit.slot], 0.55 * ground.tile
                sign = self._textures.picture(icon(what), size)
                self._actors.poses[unit.slot].landed_at = self._actors.clock
                self.effects.highlights.add(Rise(sign, ground.to_page((x, y - 0.4)), size))

    def _arrived(self, event: events.UnitArrived) -> None:
        effects, rank, at = self.effects, self._tables.rank[event.kind], self._slots[event.slot]
        delay = _GATHERING_SECONDS if event.from_slots and self._host.canvas.motion else 0
        for slot in event.from_slots if delay else ():
            self._gather(slot, at)
        self._actors.poses[event.slot].appears_at = self._actors.clock + delay
        colour, feet = self._controls.describe.colour(event.kind), (at[0], at[1] + FEET)
        effects.glows.add(effects.ripple(feet, 2 + min(rank, 4), colour, 0.5), delay)
        effects.glows.add(effects.burst(effect("sparkle"), at, 2, 0.45), delay)
        if rank:
            self.showcase.reveal(event.kind, event.slot)
        if rank and self._host.canvas.motion:
            self._shine(at, min(rank, 4), colour, delay)
        if rank == len(self._tables.tiers) - 1:
            self._audio.event("mythic")
        elif event.from_slots:
            self._audio.event(event.by)
        else:
            self._audio.event("draw_rare" if rank else "draw")

    def _gather(self, slot: int, end: Point) -> None:
        """An ingredient flies in."""
        effects, ground, start = self.effects, self.effects.ground, self._slots[slot]
        effects.glows.add(effects.burst(effect("poof"), start, 1))
        if unit := self._tables.units.get(self._actors.poses[slot].kind):
            size = UNIT_SIZE * ground.tile
            here, there = (ground.to_page((x, y - 0.2)) for x, y in (start, end))
            texture = self._textures.picture(unit.sprite, size)
            effects.highlights.add(Flight(texture, here, there, size, seconds=_GATHERING_SECONDS))

    def _shine(self, at: Point, rank: int, colour: theme.Colour, delay: float) -> None:
        effects, ground, picture = self.effects, self.effects.ground, self._textures.picture
        size, foot = ground.tile * (2.4 + 0.8 * rank), ground.to_page((at[0], at[1] + 1.5 * FEET))
        width = ground.tile * (1.3 + 0.2 * rank)
        halo = Halo(picture(effect("rays"), 128), ground.to_page(at), size, colour)
        effects.glows.add(halo, delay)
        effects.glows.add(Pillar(picture(effect("pillar"), 128), foot, width, colour), delay)
        effects.scatter(effect("pip"), at, 3 + 3 * rank, 1 + 0.3 * rank, colour, delay)
        if rank > 2:
            effects.screen_shake.start((0, 4), 0.35)
