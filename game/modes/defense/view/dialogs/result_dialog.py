"""The end of a battle: stars or advice, the army and its figures, and a page of details."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Choice, Dialog, Layer, Line, put_in_row, theme
from game.engine.gui.layout import FILL, column
from game.engine.gui.results import Ceremony, Figure
from game.modes.defense.achievements import Achievements
from game.modes.defense.sim import defeat, prices
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.observation import possible_combinations, stars
from game.modes.defense.view.advice.counters import culprit, living, worst_of
from game.modes.defense.view.advice.foes import affix
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.describe import Portrait
from game.modes.defense.view.descriptions.phrases import short_number
from game.modes.defense.view.dialogs.counter_cards import build_counter_cards
from game.modes.defense.view.dialogs.ending_dialog import army_pictures
from game.modes.defense.view.hud.lives import crowd_thresholds
from game.modes.defense.view.hud.meter import build_meter
from game.modes.defense.view.widgets import put_icon_label

_HONOURS, _LESSON = Area(140, 188, 1000, 100), Area(140, 192, 1000, 168)
_STAGE = Area(140, 230, 1000, 264)
_PLAQUE, _NOTE = Area(140, 494, 1000, 122), Area(40, 620, 1200, 24)
_DETAILS, _BUTTONS = Area(140, 150, 1000, 480), Area(34, 650, 1212, 52)
_IDLE_DRAWS = 5


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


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
    """The first is the default, and Esc presses the last, except on the page of details."""
    is_unranked: bool

    def __post_init__(self) -> None:
        self._battle = self.controls.battle
        self._cause = None if self._battle.state.won else defeat.cause(self._battle)
        self._shows_details = False
        self.default_button = self.choices[0].behaviour.name

    def back(self) -> None:
        if self._shows_details:
            self._turn()
        else:
            self.choices[-1].behaviour.action()

    def build(self, layer: Layer) -> None:
        ceremony = Ceremony(layer, lambda: self.age, self.is_won)
        ceremony.sky(_STAGE.centre)
        if self._shows_details:
            self.build_details(layer, ceremony)
        else:
            self._build_front(layer, ceremony)
        key, picture = ("overview", "back") if self._shows_details else ("details", "meter")
        turn = Behaviour("details", self._turn)
        details = Choice(self.texts(f"defense.result.{key}"), picture, turn)
        put_in_row(layer, _BUTTONS, [*self.choices[:-1], details, self.choices[-1]])

    def _turn(self) -> None:
        self._shows_details = not self._shows_details
        self.dialogs.rebuild()

    def _build_front(self, layer: Layer, ceremony: Ceremony) -> None:
        ceremony.banner(self.title())
        if self.is_won:
            self.build_honours(layer, ceremony, _HONOURS)
        else:
            self._build_lesson(layer)
        ground = _STAGE.centre[0], _STAGE.bottom
        ceremony.parade(ground, army_pictures(self.controls), 200 if self.is_won else 124)
        ceremony.plaque(_PLAQUE)
        figures, caption = column(_PLAQUE.padded(20, 8, 20, 8), FILL, 22, gap=6)
        ceremony.figures(figures, self.figures())
        layer.text(caption, self.caption(), theme.SMALL, theme.MUTED, "center")
        layer.text(_NOTE, self.note(), theme.STRONG, theme.GOLD, "center")

    def _build_lesson(self, layer: Layer) -> None:
        words, cards = column(_LESSON, FILL, 84, gap=6)
        if self._battle.scenario.endless:
            wave, best = column(words, FILL, 22)
            text = self.texts("defense.result.endless", wave=self._battle.state.wave)
            layer.text(wave, text, theme.FIGURE, theme.GOLD, "center")
            layer.text(best, self._best(), theme.STRONG, align="center")
        else:
            advice = Line(self._advice(), style=theme.LEAD)
            layer.paragraphs(words.padded(top=2), [advice], "center")
        build_counter_cards(layer, cards, self.controls, culprit(self._battle))

    # What the result of an expedition does in its own way

    @property
    def is_won(self) -> bool:
        return self._battle.state.won

    def title(self) -> str:
        return self.texts(outcome_key(self._battle))

    def build_honours(self, layer: Layer, ceremony: Ceremony, area: Area) -> None:
        ceremony.stars(area.centre, stars(self._battle))

    def figures(self) -> list[Figure]:
        state, scenario = self._battle.state, self._battle.scenario
        numbers = {
            "wave": str(state.wave),
            "kills": f"{state.stats.kills:,}",
            "damage": short_number(math.ceil(sum(state.stats.damage_by_unit.values()))),
            "time": clock(state.tick),
        }
        if self.is_won:  # the figure that the stars were given for takes the wave's place
            del numbers["wave"]
            if scenario.field.has_wall:
                numbers = {"wall": f"{state.lowest_wall / scenario.stage.wall:.0%}"} | numbers
            else:
                numbers = {"crowd": str(state.most_enemies)} | numbers
        return [Figure(n, self.texts(f"defense.result.figure.{key}")) for key, n in numbers.items()]

    def caption(self) -> str:
        """What the figures above it don't say."""
        place = self.controls.describe.place(self._battle.scenario)
        return self.texts("defense.result.caption", place=place, seed=self.controls.match.seed)

    def note(self) -> str:
        if self.is_unranked:
            return self.texts("defense.result.withheld")
        if self.is_won:
            return self.next_star()
        return "" if self._battle.scenario.endless else self._unused()

    def next_star(self) -> str:
        """What the first star that was missed asks for."""
        battle, missed = self._battle, stars(self._battle) - 1
        stage, shares = battle.scenario.stage, battle.economy.stars
        if missed == len(shares):
            return ""
        if stage.lose_at and battle.state.lowest_wall / stage.wall >= shares[missed]:
            count = crowd_thresholds(battle, stage.lose_at)[missed]
            return self.texts("defense.result.next_star_crowd", count=count)
        return self.texts("defense.result.next_star_wall", share=shares[missed])

    def build_details(self, layer: Layer, ceremony: Ceremony) -> None:
        stats, describe = self._battle.state.stats, self.controls.describe
        ceremony.plaque(_DETAILS)
        ceremony.banner(self.title())
        boxes, summary = column(_DETAILS.padded(18, 46, 18, 10), FILL, 22, gap=8)
        layer.text(summary, self.summary(), colour=theme.MUTED, align="center")
        left, middle, right = boxes.columns(3, 12)
        self._threat(layer, left)
        area = self._box(layer, middle, "meter", "defense.panel.damage")
        when_empty = self.texts("defense.result.no_damage")
        build_meter(layer, area, stats.damage_by_unit, describe.unit_portrait, when_empty)
        self._luck(layer, self._box(layer, right, "token", "defense.result.luck").inset(4))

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

    def summary(self) -> str:
        state, scenario = self._battle.state, self._battle.scenario
        key = "both" if scenario.field.has_wall else "crowd"
        return self.texts(
            f"defense.result.summary_{key}" if scenario.stage.lose_at else "defense.result.summary",
            place=self.controls.describe.place(scenario),
            wave=state.wave,
            time=clock(state.tick),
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
