"""The end of a battle: stars, which enemies were the threat, who dealt the damage, and luck."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

from game.engine.graphics.easing import ease_out_back
from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import Choice, Dialog, Layer, Line, put_in_row, theme
from game.engine.gui.layout import FILL, column
from game.modes.defense.achievements import Achievements
from game.modes.defense.sim import defeat, prices
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.observation import possible_combinations, stars
from game.modes.defense.view.advice.counters import culprit, living, worst_of
from game.modes.defense.view.advice.foes import affix
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.describe import Portrait
from game.modes.defense.view.dialogs.counter_cards import build_counter_cards
from game.modes.defense.view.hud.lives import crowd_thresholds
from game.modes.defense.view.hud.meter import build_meter
from game.modes.defense.view.widgets import put_icon_label

_STAR_SECONDS = 0.35
_IDLE_DRAWS = 5


def outcome_key(battle: Battle) -> str:
    """The text that says how it ended."""
    has_wall = battle.field.has_wall
    if battle.state.won:
        return "defense.result.won" if has_wall else "defense.result.cleared"
    cause = defeat.cause(battle) or ("wall" if has_wall else "crowd")
    return "defense.result.lost" if cause == "wall" else f"defense.result.lost_{cause}"


@dataclass(eq=False)
class ResultDialog(Dialog):
    controls: Controls
    achievements: Achievements
    choices: Sequence[Choice]
    """The first is the default, and Esc presses the last."""
    is_unranked: bool

    def __post_init__(self) -> None:
        self._battle = self.controls.battle
        self._cause = None if self._battle.state.won else defeat.cause(self._battle)
        self.age = 0.0
        self.default_button = self.choices[0].behaviour.name

    def back(self) -> None:
        self.choices[-1].behaviour.action()

    def build(self, layer: Layer) -> None:
        texts, stats, describe = self.texts, self._battle.state.stats, self.controls.describe
        panel = PAGE.centred(1000, 600 if self._battle.state.won else 696)
        layer.box(panel, theme.PANEL)
        header, body, buttons = column(panel.padded(24, 16, 24, 24), 172, FILL, 52, gap=18)
        self._header(layer, header)
        if not self._battle.state.won:
            cards, body = column(body, 84, FILL, gap=12)
            build_counter_cards(layer, cards, self.controls, culprit(self._battle))
        left, middle, right = body.columns(3, 12)
        self._threat(layer, left)
        area = self._box(layer, middle, "meter", "defense.panel.damage")
        when_empty = texts("defense.result.no_damage")
        build_meter(layer, area, stats.damage_by_unit, describe.unit_portrait, when_empty)
        self._luck(layer, self._box(layer, right, "token", "defense.result.luck").inset(4))
        put_in_row(layer, buttons, self.choices)

    def _threat(self, layer: Layer, area: Area) -> None:
        def attacker(kind: str) -> Portrait:
            return self.controls.describe.enemy_portrait(kind)._replace(colour=theme.BAD)

        battle, hurt = self._battle, self._battle.state.stats.wall_damage_by_enemy
        limit = battle.scenario.stage.lose_at
        if self._cause in ("crowd", "boss"):
            inside = self._box(layer, area, "skull", "defense.result.left")
            build_meter(layer, inside, living(battle), attacker, "")
        elif limit and not any(hurt.values()):
            self._crowd(
                layer, self._box(layer, area, "skull", "defense.result.crowd").inset(4), limit
            )
        else:
            inside = self._box(layer, area, "wall", "defense.result.hurt")
            build_meter(layer, inside, hurt, attacker, self.texts("defense.result.untouched"))

    def _crowd(self, layer: Layer, area: Area, limit: int) -> None:
        most, (second, third) = (
            self._battle.state.most_enemies,
            crowd_thresholds(self._battle, limit),
        )
        title, bar, details = column(area, 28, 14, FILL, gap=8)
        layer.text(title, self.texts("defense.result.most", most=most, limit=limit), theme.HEADING)
        colour = theme.GOOD if most <= third else theme.GOLD if most <= second else theme.BAD
        layer.bar(bar, most / limit, colour)
        text = self.texts("defense.result.crowd_stars", second=second, third=third)
        layer.paragraphs(details.padded(top=4), [Line(text, theme.MUTED, theme.BODY)])

    def _header(self, layer: Layer, area: Area) -> None:
        texts, state = self.texts, self._battle.state
        title, middle, note, summary = column(area, 48, 84, 18, 24)
        colour = theme.GOLD if state.won else theme.BAD
        layer.text(title, texts(outcome_key(self._battle)), theme.TITLE, colour, "center")
        if self._battle.scenario.endless:
            wave, best = column(middle.padded(top=14), 40, 40)
            text = texts("defense.result.endless", wave=state.wave)
            layer.text(wave, text, theme.TITLE, align="center")
            layer.text(best, self._best(), theme.STRONG, theme.GOLD, "center")
        elif state.won:
            for index, cell in enumerate(middle.centred(3 * 78, 78).columns(3, 0)):
                self._star(layer, cell.centre, index)
        else:
            advice = Line(self._advice(), style=theme.HEADING)
            layer.paragraphs(middle.padded(96, 14, 96), [advice], "center")
        layer.text(summary, self._summary(), colour=theme.MUTED, align="center")
        if self.is_unranked:
            text = texts("defense.result.withheld")
            layer.text(note, text, theme.STRONG, theme.GOLD, "center")
        elif not (state.won or self._battle.scenario.endless) and (unused := self._unused()):
            layer.text(note, unused, theme.STRONG, theme.GOLD, "center")

    def _unused(self) -> str:
        """What could still have been spent. Small change is no lesson."""
        state, texts = self._battle.state, self.texts
        counts = {
            "gold": state.gold * (state.gold >= _IDLE_DRAWS * prices.draw(self._battle)),
            "tokens": state.tokens,
            "recipes": sum(
                each.startswith("combine") for each in possible_combinations(self._battle)
            ),
        }
        parts = [texts(f"defense.result.unused_{key}", count=n) for key, n in counts.items() if n]
        return texts("defense.result.unused", parts=" · ".join(parts)) if parts else ""

    def _summary(self) -> str:
        state, scenario = self._battle.state, self._battle.scenario
        minutes, seconds = divmod(state.tick // TICKS_PER_SECOND, 60)
        key = "both" if scenario.field.has_wall else "crowd"
        return self.texts(
            f"defense.result.summary_{key}" if scenario.stage.lose_at else "defense.result.summary",
            place=self.controls.describe.place(scenario),
            wave=state.wave,
            time=f"{minutes}:{seconds:02}",
            kills=state.stats.kills,
            lowest=state.lowest_wall / scenario.stage.wall,
            most=state.most_enemies,
            seed=self.controls.match.seed,
        )

    def _advice(self) -> str:
        """How to beat the enemy that did most to lose the battle."""
        battle, key, values = self._battle, "defense.advice.against", {}
        if self._cause == "crowd":
            key = "defense.advice.crowd"
        elif self._cause == "boss":
            health, key = battle.actors[min(battle.bosses)].health, "defense.advice.boss"
            values["health"] = math.ceil(100 * health.current / health.maximum) / 100
        elif not any(battle.state.stats.wall_damage_by_enemy.values()):
            return ""
        enemy = battle.tables.enemies[kind := culprit(battle)]
        traits = (trait for trait in ("flying", "armour", "ward") if getattr(enemy, trait))
        advice = enemy.advice or self.texts(f"defense.advice.{next(traits, 'other')}")
        if elite := worst_of(battle, kind).elite:  # the usual advice may be wrong for an elite
            advice = self.texts("defense.foes.as_elite", affix=affix(self.controls, elite)[0].text)
        return self.texts(key, name=enemy.name, advice=advice, **values)

    def _star(self, layer: Layer, at: Point, index: int) -> None:
        """The stars that were won pop into their places, one after another."""
        layer.picture(icon("star_empty"), at, 66)
        if index >= stars(self._battle):
            return
        star = layer.picture(icon("star"), at, 70)
        side = star.width

        def grow() -> None:
            progress = self.age / _STAR_SECONDS - 0.8 * index if layer.canvas.motion else 1
            star.size = (max(0.01, side * ease_out_back(progress)),) * 2

        layer.each_frame(grow)

    def _best(self) -> str:
        scenario = self._battle.scenario
        if day := scenario.daily:
            wave = self.achievements.daily_wave(day)
            return self.texts("defense.daily.result", day=day, wave=wave) if wave else ""
        wave = self.achievements.endless_wave(scenario.stage_id, scenario.difficulty_id)
        return self.texts("defense.result.best", wave=wave) if wave else ""

    def _box(self, layer: Layer, area: Area, picture: str, key: str) -> Area:
        """Draws a box with a heading, and returns the area inside it."""
        layer.box(area, theme.WELL)
        heading, inside = column(area.padded(10, 0, 10, 4), 40, FILL, gap=2)
        put_icon_label(layer, heading, icon(picture), 24, self.texts(key), gap=8)
        return inside

    def _luck(self, layer: Layer, area: Area) -> None:
        state, stats, texts = self._battle.state, self._battle.state.stats, self.texts
        if not stats.lucky_draws_variance:
            key = "defense.result.no_chance" if state.draws else "defense.result.no_luck"
            layer.text(area, texts(key), colour=theme.MUTED, wrap=True)
            return
        distribution = NormalDist(stats.expected_lucky_draws, stats.lucky_draws_variance**0.5)
        percentile = min(0.99, max(0.01, distribution.cdf(stats.lucky_draws)))
        verdict = "lucky" if percentile > 0.7 else "unlucky" if percentile < 0.3 else "average"
        title, bar, details = column(area, 28, 14, FILL, gap=8)
        layer.text(title, texts(f"defense.result.{verdict}"), theme.HEADING)
        layer.bar(bar, percentile, theme.GOOD)
        tier = self._battle.tables.tiers[self._battle.tables.lowest_tier].name
        counts = {"lucky": stats.lucky_draws, "expected": stats.expected_lucky_draws}
        draws = texts("defense.result.draws", tier=tier, draws=state.draws, **counts)
        share = Line(texts("defense.result.percentile", share=percentile), style=theme.BODY)
        layer.paragraphs(details.padded(top=4), [share, Line(draws, theme.MUTED, theme.BODY)])
