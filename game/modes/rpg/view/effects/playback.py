"""Plays a turn's events one after another, with their effects, numbers and sounds."""

from collections import deque

from game.engine.graphics.screen_shake import ScreenShake
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.sim.match import Match
from game.engine.text import Message
from game.modes.rpg.sim import battle_log
from game.modes.rpg.sim import events as ev
from game.modes.rpg.sim.rules import Rpg
from game.modes.rpg.view.art import MANA, VENOM
from game.modes.rpg.view.effects.flourishes import Flourishes
from game.modes.rpg.view.field.figures import (
    ENTRY_SECONDS,
    FALL_SECONDS,
    IMPACT_SECONDS,
    Figure,
    line_up,
)

_PAUSE_BETWEEN_FIGHTERS = 0.45
_SECONDS = {ev.Acted: IMPACT_SECONDS, ev.TurnLost: 0.3, ev.Fell: 0.25, ev.Poisoned: 0.3}
_BRIEF = 0.06
_HEAVY_BLOW = 0.2
"""The share of a fighter's full health at which a blow shakes the ground."""


class Playback:
    def __init__(self, host: Host, match: Match[Rpg]) -> None:
        self._host, self._game, self._adventure = host, match.game, match.game.adventure
        self.figures = {
            figure.entity: figure
            for side in ("heroes", "monsters")
            for figure in line_up(host, self._adventure, side)
        }
        self.now = 0.0
        self.caption: ev.Acted | None = None
        self.log: list[Message] = []
        self.round = 0
        self._queue: deque[object] = deque()
        self._flourishes = Flourishes(host)
        self._next_at = 0.0
        self.screen_shake = ScreenShake(host.canvas)
        self.finish()
        if len(self.log) <= 1:  # nothing but the first round's heading
            self._enter()

    def _enter(self) -> None:
        """Monsters run in one by one, and a boss's ground shakes."""
        fight = self._adventure.state.fight
        for figure in self.figures.values():
            if figure.side == "monsters":
                figure.enters_at = 0.1 * (figure.number - 1)
        if fight and self._adventure.tables.encounters[fight.encounter].boss:
            boss = max(self.figures.values(), key=lambda each: (each.side != "heroes", each.size))
            self.screen_shake.start((3, 8), 1.2)
            for step in range(3):
                self._flourishes.shock(boss, theme.BAD, ENTRY_SECONDS * (0.7 + 0.5 * step))

    def add(self, events: list[object]) -> None:
        self.busy, self._next_at = True, self.now
        for index, event in enumerate(events):
            if index and isinstance(event, ev.Acted | ev.TurnLost | ev.Poisoned | ev.RoundBegan):
                self._queue.append(_PAUSE_BETWEEN_FIGHTERS)
            self._queue.append(event)
        self._queue.append(0.2)

    def finish(self) -> None:
        """Skip what is left, and show things as the rules have them."""
        self._queue.clear()
        self.busy, self.caption = False, None
        seen, fight = self._game.observe(), self._adventure.state.fight
        if not fight:
            return
        self.log, self.round = list(fight.log), fight.round
        for figure in self.figures.values():
            figure.catch_up(seen[figure.side][figure.number - 1])

    def update(self, seconds: float) -> None:
        self.now += seconds
        self.screen_shake.update(seconds)
        for figure in self.figures.values():
            figure.drain(self.now, seconds)
        self._flourishes.update(self.now)
        while self.busy and self.now >= self._next_at:
            if not self._queue:
                self.finish()
            elif isinstance(event := self._queue.popleft(), float):
                self._next_at += event
            else:
                self._next_at += _SECONDS.get(type(event), _BRIEF)
                self.log += filter(None, [battle_log.entry(self._adventure, event)])
                self._show(event)

    def _show(self, event: object) -> None:
        if isinstance(event, ev.RoundBegan):
            self.round, self.caption = event.round, None
        if not isinstance(event, ev.AboutFighter):
            return
        figure = self.figures[event.fighter]
        match event:
            case ev.Acted():
                self._act(figure, event)
            case ev.Hurt(_, amount, absorbed, affinity):
                figure.hp, figure.hit_at = max(0, figure.hp - amount), self.now
                colour = MANA if absorbed else theme.GOLD if affinity > 1 else theme.WHITE
                self._flourishes.number(figure, f"-{amount}", colour, 56 if affinity > 1 else 44)
                if affinity > 1 or amount >= _HEAVY_BLOW * self._adventure.stats(figure.entity).hp:
                    self.screen_shake.start((-7 if figure.side == "heroes" else 7, 3), 0.3)
            case ev.Poisoned(_, amount):
                figure.hp, figure.hit_at, self.caption = max(0, figure.hp - amount), self.now, None
                self._flourishes.number(figure, f"-{amount}", VENOM)
                self._flourishes.effect(figure, "sprites/rpg/effects/poison.png", 0)
                self._host.audio.attack("sounds/rpg/poison.wav", 1)
            case ev.Healed(_, amount):
                figure.hp += amount
                figure.down = not figure.hp
                self._flourishes.number(figure, f"+{amount}", theme.GOOD)
            case ev.ManaGained(_, amount):
                figure.mp += amount
                self._flourishes.number(figure, f"+{amount}", MANA)
            case ev.StatusGained(_, status, rounds):
                figure.statuses = {**figure.statuses, status: {"rounds": rounds, "points": 0}}
            case ev.StatusResisted():
                self._host.audio.attack("sounds/rpg/resist.wav", 1)
            case ev.StatusEnded(_, status):
                figure.statuses = {k: v for k, v in figure.statuses.items() if k != status}
            case ev.TurnLost():
                figure.intent, self.caption = None, None
                self._flourishes.effect(figure, "sprites/rpg/effects/stun.png", 0)
                self._host.audio.attack("sounds/rpg/dazed.wav", 1)
            case ev.Fell():
                figure.down, figure.fell_at = True, self.now
                figure.intent, figure.statuses = None, {}
                if figure.side == "monsters":
                    self._flourishes.shock(figure, theme.WHITE, 0.6 * FALL_SECONDS)
                    self._flourishes.effect(figure, effect("poof"), 0.6 * FALL_SECONDS)
                self._host.audio.attack("sounds/rpg/fall.wav", 1)

    def _act(self, figure: Figure, event: ev.Acted) -> None:
        action = self._adventure.action(event.source, event.id)
        self.caption, figure.intent = event, None
        figure.lunged_at, figure.lunge = self.now, 70 if action.hostile else 12
        strikes = event.source == "skill" and action.damage and action.damage.stat != "magic"
        if action.missile:
            for target in event.targets:
                self._flourishes.missile(figure, self.figures[target], action.missile)
        elif strikes and len(event.targets) == 1:
            foe = self.figures[event.targets[0]]
            gap = abs(foe.feet[0] - figure.feet[0]) - (foe.body.width + figure.body.width) / 2
            figure.lunge = max(70, gap)
        if figure.side == "heroes" and event.source == "skill":
            figure.mp -= self._adventure.tables.skills[event.id].mp
        for target in event.targets if action.effect else ():
            self._flourishes.effect(
                self.figures[target], action.effect or "", IMPACT_SECONDS - 0.08
            )
        if action.sound:
            self._host.audio.attack(action.sound, 1)

    def paint(self, brush: SpriteBatch) -> None:
        for figure in sorted(
            self.figures.values(), key=lambda each: (each.lunged_at, each.feet[1])
        ):
            figure.paint(self._host, brush, self.now)
        self._flourishes.paint(brush)

    def paint_numbers(self, brush: SpriteBatch) -> None:
        self._flourishes.paint(brush, numbers=True)
