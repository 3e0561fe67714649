"""Notices about the army: a goal made, a bonus that comes or goes, and what a cast has drawn."""

from game.engine.audio.mixer import Audio
from game.engine.gui import Line, Notifier, theme
from game.modes.defense.sim.components import Defender
from game.modes.defense.sim.events import BossEntered, RulesCut, SpellCast, TokenEarned, UnitArrived
from game.modes.defense.view.advice import bonuses
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.effects.particle_system import ParticleSystem

_MOST_LINES = 3


class ArmyNews:
    def __init__(self, controls: Controls, audio: Audio, notifier: Notifier) -> None:
        self._controls, self._audio, self._notifier = controls, audio, notifier
        self._kinds = set(bonuses.on_field(controls.battle))

    def show(self, events: list[object], particles: ParticleSystem) -> None:
        """After each command. They share one notice, since a second would replace the first."""
        news = *self._goal(events), *self._prize(events, particles), *self._bonuses(particles)
        lines = news[:_MOST_LINES]
        if lines and not any(isinstance(each, BossEntered | RulesCut) for each in events):
            colour = lines[0].colour if len({line.colour for line in lines}) == 1 else theme.PAPER
            self._notifier.show("\n".join(line.text for line in lines), colour)

    def _goal(self, events: list[object]) -> list[Line]:
        controls = self._controls
        if not (goal := controls.made_goal(events)):
            return []
        text = controls.texts("defense.goal.made", goal=controls.describe.name(goal))
        return [Line(text, theme.GOOD)]

    def _bonuses(self, particles: ParticleSystem) -> list[Line]:
        controls, battle = self._controls, self._controls.battle
        before, self._kinds = self._kinds, set(bonuses.on_field(battle))
        if before == self._kinds or battle.scenario.lesson:
            return []
        change = bonuses.swing(controls.tables, before, self._kinds)
        for family, _ in change.gained:
            colour = theme.colour(controls.tables.families[family].colour)
            for _, unit in battle.world.query(Defender):
                if unit.kind in controls.tables.members[family]:
                    particles.ripple(battle.field.slots[unit.slot], 2.2, colour, 0.7)
        if change.gained:
            self._audio.event("upgrade")
        return bonuses.swing_lines(controls, change, is_done=True)

    def _prize(self, events: list[object], particles: ParticleSystem) -> list[Line]:
        controls, tables = self._controls, self._controls.tables
        has_token = any(isinstance(each, TokenEarned) for each in events)
        if not (cast := next((each for each in events if isinstance(each, SpellCast)), None)):
            return [Line(controls.texts("defense.notice.token"), theme.GOOD)] * has_token
        texts, ability = controls.texts, tables.abilities[cast.ability].name
        drawn = [each for each in events if isinstance(each, UnitArrived) and each.by == "draw"]
        if not drawn:
            return [Line(texts("defense.prize.token", ability=ability), theme.MUTED)] * has_token
        best = max(drawn, key=lambda each: tables.rank[each.kind])
        name, colour, _ = controls.describe.unit_portrait(best.kind)
        is_grand = tables.rank[best.kind] >= max(2, len(tables.tiers) - 2)
        if is_grand:
            at = controls.battle.field.slots[best.slot]
            self._audio.event("mythic")
            for step in range(3):
                particles.ripple(at, 9, colour, 0.9, 0.3 * step)
                particles.scatter("coin", at, 12, 2 + step, delay=0.3 * step)
        values = {"ability": ability, "tier": controls.describe.tier(best.kind).name, "unit": name}
        return [Line(texts(f"defense.prize.{'grand' if is_grand else 'unit'}", **values), colour)]
