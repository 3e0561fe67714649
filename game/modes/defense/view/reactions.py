"""Turns the rules' events into sparks, poses, sounds and notices."""

from itertools import pairwise

from game.modes.defense import events
from game.modes.defense.components import Defender
from game.modes.defense.field import Point, distance
from game.modes.defense.view.actors import Actors
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.describe import figure
from game.modes.defense.view.ground import Ground
from game.modes.defense.view.sparks import Burst, Flight, Halo, Number, Ray, Sparks
from game.ui import theme
from game.ui.textures import effect

_ABILITY_BURSTS = {"heal": "heal", "summon": "poof", "dive": "splash", "harden": "spark"}
_CRITICAL = theme.colour("#ffb057")


class Reactions:
    def __init__(self, controls: Controls, ground: Ground, actors: Actors) -> None:
        self._controls = controls
        self._window = controls.window
        self._audio = controls.window.audio
        self._textures = controls.window.textures
        self._tables = controls.tables
        self._slots = controls.battle.field.slots
        self._ground = ground
        self._actors = actors
        self.sparks = Sparks()
        self.behind = Sparks()
        """Those that shine from behind the units."""

    def show(self, event: object) -> None:
        match event:
            case events.ShotFired():
                self._fired(event)
            case events.ShotLanded():
                self._landed(event)
            case events.EnemyDied():
                self._burst(effect("poof"), event.at, self._tables.enemies[event.kind].size * 1.2)
                if event.gold:
                    self._number(f"+{event.gold}", event.at, theme.GOLD, 15)
                self._audio.attack("sounds/death.wav", 1)
            case events.WallStruck():
                self._actors.struck_at[event.enemy] = self._actors.clock
                at = (event.at[0] + 0.5, event.at[1])
                self._burst(effect("dust"), at, 1.1)
                self._number(f"-{event.damage}", at, theme.BAD, 24)
                self._audio.event("wall_hit")
                self._warn_if_out_of_reach(event.at)
            case events.AbilityUsed():
                self._burst(effect(_ABILITY_BURSTS.get(event.ability, "ring")), event.at, 1.5, 0.5)
                if event.ability != "heal":
                    self._audio.event("ability")
            case events.UnitArrived():
                self._arrived(event)
            case events.UnitMoved():
                self._actors.poses[event.slot].arrived_at = self._actors.clock
                self._audio.event("place")
            case events.UnitSold():
                self._burst(effect("poof"), self._slots[event.slot], 1.2)
                self._number(f"+{event.gold}", self._slots[event.slot], theme.GOLD, 24)
                self._audio.event("sell")
            case events.WallRepaired(by_slot=int(slot)):
                self._number(f"+{event.amount}", self._slots[slot], theme.GOOD, 18)
            case events.WallRepaired():
                for lane in self._controls.battle.field.lanes:
                    self._burst(effect("heal"), lane.corners[-1], 2, 0.6)
                self._audio.event("repair")
            case events.Upgraded():
                self._audio.event("upgrade")
            case _:
                self._announce(event)

    def _announce(self, event: object) -> None:
        texts = self._controls.texts
        match event:
            case events.TokenEarned():
                self._window.tell(texts("defense.notice.token"), theme.GOOD)
                self._audio.event("token")
            case events.WaveStarted():
                key = "defense.notice.wave_interest" if event.interest else "defense.notice.wave"
                self._window.tell(
                    texts(key, wave=event.wave, gold=event.gold, interest=event.interest)
                )
                self._audio.event("wave")
            case events.BossEntered():
                boss = self._tables.enemies[event.kind]
                text = texts("defense.notice.boss", name=boss.name, advice=boss.advice)
                self._window.tell(text, theme.GOLD)
                self._audio.event("boss")

    def _warn_if_out_of_reach(self, at: Point) -> None:
        defenders = self._controls.battle.world.each(Defender)
        if self._window.notice.text or any(
            distance(at, self._slots[unit.slot]) <= self._tables.units[unit.kind].range
            for _, unit in defenders
        ):
            return
        self._window.tell(self._controls.texts("defense.notice.out_of_reach"), theme.BAD)

    def _burst(self, picture: str, at: Point, tiles: float, seconds: float = 0.3) -> None:
        size = tiles * self._ground.tile
        frames = self._textures.frames(picture, size)
        self.sparks.add(Burst(frames, self._ground.to_page(at), size, seconds=seconds))

    def _number(self, text: str, at: Point, colour: theme.Colour, size: float) -> None:
        self.sparks.add(Number(text, self._ground.to_page(at), size, colour))

    def _fired(self, event: events.ShotFired) -> None:
        pose = self._actors.poses[event.slot]
        pose.fired_at = self._actors.clock
        pose.facing = -1 if event.toward[0] < self._slots[event.slot][0] else 1
        sound = self._tables.sounds[self._tables.units[event.kind].sound]
        self._audio.attack(sound.file, sound.volume)

    def _landed(self, event: events.ShotLanded) -> None:
        look = self._tables.effects[self._tables.units[event.kind].effect]
        path = [self._ground.to_page(point) for point in event.path]
        if look.sprite:
            size = look.size * self._ground.tile
            texture = self._textures.picture(look.sprite, size)
            for start, end in pairwise(path):
                if not look.speed:
                    self.sparks.add(Ray(texture, start, end, size))
                elif start is not path[0]:  # a missile that chains flies on
                    self.sparks.add(Flight(texture, start, end, size, seconds=0.12))
        self._burst(look.impact, event.at, max(0.7 if look.sprite else 1.1, event.radius * 1.7))
        if event.critical:
            self._number(f"{figure(round(event.critical))}!", event.at, _CRITICAL, 20)

    def _arrived(self, event: events.UnitArrived) -> None:
        tile, rank = self._ground.tile, self._tables.rank[event.kind]
        at = self._ground.to_page(self._slots[event.slot])
        colour = self._controls.describe.colour(event.kind)
        self._actors.poses[event.slot].arrived_at = self._actors.clock
        glow = self._textures.picture(effect("glow"), tile)
        for slot in event.from_slots[1:]:
            start = self._ground.to_page(self._slots[slot])
            self._burst(effect("poof"), self._slots[slot], 1)
            self.sparks.add(Flight(glow, start, at, tile, colour))
        self._burst(effect("sparkle"), self._slots[event.slot], 1.5, 0.45)
        if rank and not self._window.settings.reduced_motion:
            size = tile * (1.6 + 0.9 * min(rank, 4))
            self.behind.add(Halo(self._textures.picture(effect("rays"), size), at, size, colour))
        if rank == len(self._tables.tiers) - 1:
            self._audio.event("mythic")
        elif event.from_slots:
            self._audio.event(event.by)
        else:
            self._audio.event("draw_rare" if rank else "draw")
        if rank > 1 or event.by == "merge":
            describe = self._controls.describe
            values = {"name": describe.name(event.kind), "role": describe.role(event.kind)}
            self._window.tell(self._controls.texts("defense.notice.unit", **values), colour)
