"""Plays a turn's events one after another, with their animations, numbers and sounds."""

from collections import deque
from collections.abc import Collection

import arcade

from game.engine.audio.mixer import Audio
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.screen_shake import ScreenShake
from game.engine.graphics.textures import effect
from game.engine.gui import theme
from game.engine.text import Message
from game.modes.rpg.sim import battle_log
from game.modes.rpg.sim import events as ev
from game.modes.rpg.sim.rules import Rpg
from game.modes.rpg.view.art import MANA, POISON
from game.modes.rpg.view.effects.battle_effects import BattleEffects
from game.modes.rpg.view.field.battler import ENTRY_SECONDS, FALL_SECONDS, IMPACT_SECONDS, Battler

FIELD_LAYERS = "turn ring", "target rings", "battlers", "effects", "cursors"
_PAUSE_BETWEEN_FIGHTERS = 0.45
_SECONDS = {ev.Acted: IMPACT_SECONDS, ev.TurnLost: 0.3, ev.Fell: 0.25, ev.Poisoned: 0.3}
_DEFAULT_SECONDS = 0.06
_HEAVY_HIT = 0.2
"""The share of a fighter's full health at which a hit shakes the screen."""


class Playback:
    def __init__(self, canvas: Canvas, audio: Audio, game: Rpg) -> None:
        self._audio, self._game, self._adventure = audio, game, game.adventure
        self.scene = arcade.Scene()
        for name in (*FIELD_LAYERS, "numbers"):
            self.scene.add_sprite_list(name)
        fighters = [*game.adventure.side("heroes"), *game.adventure.side("monsters")]
        self.battlers = {e: Battler(canvas, self.scene, game.adventure, e) for e in fighters}
        self.screen_shake = ScreenShake(canvas)
        self.current_action: ev.Acted | None = None
        self.log: list[Message] = []
        self.round = 0
        self._effects = BattleEffects(canvas, self.scene)
        self._queue: deque[object] = deque()
        """Events, and pauses in seconds."""
        self._now = self._next_at = 0.0
        self.finish()

    def play_intro(self, has_boss: bool) -> None:
        """The monsters run in one by one, and a boss shakes the ground."""
        monsters = [battler for battler in self.battlers.values() if battler.side == "monsters"]
        for index, monster in enumerate(monsters):
            monster.enters_at = 0.1 * index
        if has_boss:
            boss = max(monsters, key=lambda monster: monster.size)
            self.screen_shake.start((3, 8), 1.2)
            for step in range(3):
                self._effects.shock_wave(boss, theme.BAD, ENTRY_SECONDS * (0.7 + 0.5 * step))

    def add(self, events: list[object]) -> None:
        self.busy, self._next_at = True, self._now
        for index, event in enumerate(events):
            if index and isinstance(event, ev.Acted | ev.TurnLost | ev.Poisoned | ev.RoundBegan):
                self._queue.append(_PAUSE_BETWEEN_FIGHTERS)
            self._queue.append(event)
        self._queue.append(0.2)

    def finish(self) -> None:
        """Skips the events that are left, and shows the state that the rules have."""
        self._queue.clear()
        self.busy, self.current_action = False, None
        if fight := self._adventure.state.fight:
            self.log, self.round, observed = list(fight.log), fight.round, self._game.observe()
            for battler in self.battlers.values():
                battler.sync(observed[battler.side][battler.number - 1])

    def update(self, seconds: float) -> None:
        self._now = self._effects.now = self._now + seconds
        self.screen_shake.update(seconds)
        for battler in self.battlers.values():
            battler.update(self._now, seconds)
        while self.busy and self._now >= self._next_at:
            if not self._queue:
                self.finish()
            elif isinstance(event := self._queue.popleft(), float):
                self._next_at += event
            else:
                self._next_at += _SECONDS.get(type(event), _DEFAULT_SECONDS)
                self.log += filter(None, [battle_log.entry(self._adventure, event)])
                self._show(event)
        self._effects.update()

    def animate(self, active_hero: int | None, targets: Collection[int]) -> None:
        """Call it before the scene is drawn. Whoever acted last stands in front."""
        for entity, battler in self.battlers.items():
            battler.animate(self._now, entity == active_hero, entity in targets)
        self.scene["battlers"].sort(key=lambda sprite: sprite.z_order)

    def _show(self, event: object) -> None:
        if isinstance(event, ev.RoundBegan | ev.Poisoned | ev.TurnLost):
            self.current_action = None
        if isinstance(event, ev.RoundBegan):
            self.round = event.round
        if not isinstance(event, ev.AboutFighter):
            return
        battler, effects = self.battlers[event.fighter], self._effects
        match event:
            case ev.Acted():
                self._show_action(battler, event)
            case ev.Hurt(_, amount, absorbed, affinity):
                battler.hp, battler.hit_at = max(0, battler.hp - amount), self._now
                colour = MANA if absorbed else theme.GOLD if affinity > 1 else theme.WHITE
                effects.number(battler, f"-{amount}", colour, 56 if affinity > 1 else 44)
                if affinity > 1 or amount >= _HEAVY_HIT * self._adventure.stats(battler.entity).hp:
                    self.screen_shake.start((-7 if battler.side == "heroes" else 7, 3), 0.3)
            case ev.Poisoned(_, amount):
                battler.hp, battler.hit_at = max(0, battler.hp - amount), self._now
                effects.number(battler, f"-{amount}", POISON)
                effects.play(battler, "sprites/rpg/effects/poison.png")
                self._audio.attack("sounds/rpg/poison.wav", 1)
            case ev.Healed(_, amount):
                battler.hp += amount
                battler.down = not battler.hp
                effects.number(battler, f"+{amount}", theme.GOOD)
            case ev.ManaGained(_, amount):
                battler.mp += amount
                effects.number(battler, f"+{amount}", MANA)
            case ev.StatusGained(_, status, rounds):
                battler.statuses = {**battler.statuses, status: {"rounds": rounds, "points": 0}}
            case ev.StatusResisted():
                self._audio.attack("sounds/rpg/resist.wav", 1)
            case ev.StatusEnded(_, status):
                battler.statuses = {k: v for k, v in battler.statuses.items() if k != status}
            case ev.TurnLost():
                battler.intent = None
                effects.play(battler, "sprites/rpg/effects/stun.png")
                self._audio.attack("sounds/rpg/dazed.wav", 1)
            case ev.Fell():
                battler.down, battler.fell_at = True, self._now
                battler.intent, battler.statuses = None, {}
                if battler.side == "monsters":
                    effects.shock_wave(battler, theme.WHITE, 0.6 * FALL_SECONDS)
                    effects.play(battler, effect("poof"), 0.6 * FALL_SECONDS)
                self._audio.attack("sounds/rpg/fall.wav", 1)

    def _show_action(self, user: Battler, event: ev.Acted) -> None:
        action = self._adventure.action(event.source, event.id)
        targets = [self.battlers[entity] for entity in event.targets]
        physical = event.source == "skill" and action.damage and action.damage.stat != "magic"
        melee = physical and not action.missile and len(targets) == 1
        self.current_action = event
        user.act(self._now, action.hostile, targets[0] if melee else None)
        if user.side == "heroes" and event.source == "skill":
            user.mp -= self._adventure.tables.skills[event.id].mp
        for target in targets:
            if action.missile:
                self._effects.missile(user, target, action.missile)
            if action.effect:
                self._effects.play(target, action.effect, IMPACT_SECONDS - 0.08)
        if action.sound:
            self._audio.attack(action.sound, 1)
