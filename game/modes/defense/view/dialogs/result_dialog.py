"""The end of a battle: stars, what hurt the wall, who dealt the damage, and luck."""

from collections.abc import Sequence
from statistics import NormalDist

from game.engine.graphics.easing import ease_out_back
from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.menu import Choice, put_in_row
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Line
from game.modes.defense.achievements import Achievements
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.observation import stars
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.hud.meter import MeterRow, build_meter, damage_rows

_STAR_SECONDS = 0.35


class ResultDialog(Dialog):
    def __init__(
        self, screen: Screen, controls: Controls, choices: Sequence[Choice], is_withheld: bool
    ) -> None:
        """The first choice is the default, and the last is where Esc leads."""
        super().__init__(screen.dialogs)
        self.screen = screen
        self._controls = controls
        self._battle = controls.battle
        self._choices = choices
        self._is_withheld = is_withheld
        self.age = 0.0
        self.default_button = choices[0].behaviour.name

    def back(self) -> None:
        self._choices[-1].behaviour.action()

    def build(self, layer: Layer) -> None:
        panel = PAGE.centred(1000, 600)
        layer.box(panel, theme.PANEL)
        self._headline(layer, panel)
        wall, damage, luck = Area(panel.x + 24, panel.y + 206, panel.width - 48, 300).columns(3, 12)
        self._column(layer, wall, "wall", "defense.result.hurt")
        build_meter(layer, _inside(wall), self._wall_rows(), self.texts("defense.result.untouched"))
        self._column(layer, damage, "meter", "defense.panel.damage")
        build_meter(
            layer,
            _inside(damage),
            damage_rows(self._controls),
            self.texts("defense.result.no_damage"),
        )
        self._column(layer, luck, "token", "defense.result.luck")
        self._luck(layer, _inside(luck).inset(4))
        row = Area(panel.x + 24, panel.bottom - 76, panel.width - 48, 52)
        put_in_row(layer, row, self._choices)

    def _headline(self, layer: Layer, panel: Area) -> None:
        state, scenario, x = self._battle.state, self._battle.scenario, panel.centre[0]
        title = self.texts("defense.result.won" if state.won else "defense.result.lost")
        layer.label(
            title, (x, panel.y + 40), theme.TITLE, theme.GOLD if state.won else theme.BAD, "center"
        )
        if scenario.endless:
            text = self.texts("defense.result.endless", wave=state.wave)
            layer.label(text, (x, panel.y + 98), theme.TITLE, align="center")
            layer.label(self._best(), (x, panel.y + 138), theme.STRONG, theme.GOLD, "center")
        elif not state.won:
            at = (x, panel.y + 88)
            layer.label(self._advice(), at, theme.HEADING, align="center", width=760, wrap=True)
        else:
            for index in range(3):
                self._star(layer, (x + (index - 1) * 78, panel.y + 106), index)
        minutes, seconds = divmod(state.tick // TICKS_PER_SECOND, 60)
        summary = self.texts(
            "defense.result.summary",
            place=self._controls.describe.place(scenario),
            wave=state.wave,
            time=f"{minutes}:{seconds:02}",
            kills=state.stats.kills,
            lowest=state.lowest_wall / scenario.stage.wall,
            seed=self._controls.match.seed,
        )
        width = panel.width - 48
        layer.label(summary, (x, panel.y + 178), theme.BODY, theme.MUTED, "center", width)
        if self._is_withheld:
            text = self.texts("defense.result.withheld")
            layer.label(text, (x, panel.y + 157), theme.STRONG, theme.GOLD, "center", width)

    def _advice(self) -> str:
        """Against the enemy that did the wall most harm."""
        harm = self._battle.state.stats.wall_damage_by_enemy
        if not harm:
            return ""
        enemy = self._battle.tables.enemies[max(harm, key=harm.__getitem__)]
        traits = (trait for trait in ("flying", "armour", "ward") if getattr(enemy, trait))
        advice = enemy.advice or self.texts(f"defense.advice.{next(traits, 'other')}")
        return self.texts("defense.advice.against", name=enemy.name, advice=advice)

    def _star(self, layer: Layer, at: Point, index: int) -> None:
        """Those that were won pop into their places, one after another."""
        layer.picture(icon("star_empty"), at, 66)
        if index >= stars(self._battle):
            return
        star = layer.picture(icon("star"), at, 70)
        side = star.width

        def grow() -> None:
            progress = (
                self.age / _STAR_SECONDS - 0.8 * index if self.screen.host.canvas.motion else 1
            )
            star.size = (max(0.01, side * ease_out_back(progress)),) * 2

        layer.each_frame(grow)

    def _best(self) -> str:
        scenario = self._battle.scenario
        achievements = Achievements(self.screen.host.records, scenario.tables)
        if day := scenario.daily:
            wave = achievements.daily_wave(day)
            return self.texts("defense.daily.result", day=day, wave=wave) if wave else ""
        wave = achievements.endless_wave(scenario.stage_id, scenario.difficulty_id)
        return self.texts("defense.result.best", wave=wave) if wave else ""

    def _column(self, layer: Layer, area: Area, picture: str, key: str) -> None:
        layer.box(area, theme.WELL)
        layer.picture(icon(picture), (area.x + 22, area.y + 20), 24)
        layer.label(
            self.texts(key),
            (area.x + 42, area.y + 20),
            theme.STRONG,
            theme.GOLD,
            width=area.width - 50,
        )

    def _wall_rows(self) -> list[MeterRow]:
        enemies = self._battle.tables.enemies
        return [
            MeterRow(enemies[kind].sprite, self.texts.name(enemies[kind].name), damage, theme.BAD)
            for kind, damage in self._battle.state.stats.wall_damage_by_enemy.items()
        ]

    def _luck(self, layer: Layer, area: Area) -> None:
        state, stats, texts = self._battle.state, self._battle.state.stats, self.texts
        if not stats.lucky_draws_variance:
            lines = [Line(texts("defense.result.no_luck"), theme.MUTED, theme.BODY)]
            layer.paragraphs(lines, (area.x, area.y), area.width)
            return
        promised = NormalDist(stats.expected_lucky_draws, stats.lucky_draws_variance**0.5)
        beaten = min(0.99, max(0.01, promised.cdf(stats.lucky_draws)))
        verdict = "lucky" if beaten > 0.7 else "unlucky" if beaten < 0.3 else "average"
        layer.label(
            texts(f"defense.result.{verdict}"),
            (area.x, area.y + 14),
            theme.HEADING,
            width=area.width,
        )
        layer.bar(Area(area.x, area.y + 36, area.width, 14), beaten, theme.GOOD)
        counts = {
            "draws": state.draws,
            "lucky": stats.lucky_draws,
            "expected": stats.expected_lucky_draws,
        }
        tier = self._battle.tables.tiers[self._battle.tables.lowest_tier].name
        lines = [
            Line(texts("defense.result.percentile", share=beaten), style=theme.BODY),
            Line(texts("defense.result.draws", tier=tier, **counts), theme.MUTED, theme.BODY),
        ]
        layer.paragraphs(lines, (area.x, area.y + 62), area.width)


def _inside(column: Area) -> Area:
    return Area(column.x + 10, column.y + 42, column.width - 20, column.height - 46)
