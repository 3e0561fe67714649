"""How near the battle is to being lost: the wall's health, and the count of living enemies."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, Line, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.sim import defeat
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.observation import stars_kept
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.effects.battle_effects import BattleEffects
from game.modes.defense.view.effects.crowd import CrowdAlarm
from game.modes.defense.view.effects.wall import WallEffect


class _Gauge(NamedTuple):
    picture: str
    text: Callable[[], str]
    tip: Callable[[], str]
    share: Callable[[], float]
    safety: Callable[[], float]
    """The share that is left before defeat."""
    marks: Sequence[float]
    """The shares at which the second and the third star are lost."""
    trail: Callable[[], float] | None = None
    is_alarming: Callable[[], bool] = lambda: False


def build_lives(layer: Layer, controls: Controls, effects: BattleEffects, area: Area) -> None:
    battle, gauges = controls.battle, []
    if battle.field.has_wall:
        gauges.append(_wall(controls, effects.wall))
    if limit := battle.scenario.stage.lose_at:
        gauges.append(_crowd(controls, effects.crowd, limit))
    layer.box(area, theme.WELL)
    for gauge, cell in zip(gauges, column(area, *[FILL] * len(gauges)), strict=True):
        _put(layer, controls, gauge, cell, is_alone=len(gauges) == 1)


def _put(layer: Layer, controls: Controls, gauge: _Gauge, area: Area, is_alone: bool) -> None:
    def colour() -> theme.Colour:
        left = gauge.safety()
        return theme.GOOD if left > 0.5 else theme.GOLD if left > 0.25 else theme.BAD

    def text_colour() -> theme.Colour:
        return theme.BAD if gauge.is_alarming() else theme.PAPER

    if is_alone:
        picture, details = row(area, 44, 134)
        caption, bar = column(details.padded(top=1), 19, 10)
    else:
        picture, caption, bar = row(area.padded(right=5), 22, FILL, 48)
        bar = bar.centred(bar.width, 10)
    layer.picture(icon(gauge.picture), picture.centre, 28 if is_alone else 15)
    layer.text(caption, gauge.text, theme.STRONG if is_alone else theme.SMALL, text_colour)
    layer.bar(bar.moved((-1, 0)), gauge.share, colour, gauge.trail)
    battle, scenario = controls.battle, controls.battle.scenario
    has_stars = not (scenario.endless or scenario.sandbox or scenario.lesson)
    has_stars &= not controls.is_expedition

    def put_stars(part: Layer) -> None:
        for share, is_kept in zip(gauge.marks, stars_kept(battle), strict=True):
            at, size = (bar.x + share * (bar.width - 2), bar.centre[1]), 17 if is_alone else 13
            part.picture(icon("star_empty"), at, size + 3).color = theme.NIGHT  # an outline
            part.picture(icon("star" if is_kept else "star_empty"), at, size)
            if not is_kept:
                part.picture(icon("close"), at, size - 4).color = theme.BAD

    def tip() -> list[Line]:
        lines = [Line(gauge.tip())]
        for star, is_kept in enumerate(stars_kept(battle) if has_stars else (), 2):
            text = controls.texts(f"defense.hud.star_{'kept' if is_kept else 'lost'}", star=star)
            lines.append(Line(text, theme.GOOD if is_kept else theme.BAD))
        return lines

    if has_stars:
        layer.section(lambda: stars_kept(battle), put_stars)
    layer.hotspot(area, tip)


def _wall(controls: Controls, wall: WallEffect) -> _Gauge:
    texts, state, full = controls.texts, controls.battle.state, controls.battle.scenario.stage.wall
    second, third = (math.ceil(share * full) for share in controls.battle.economy.stars)
    tip = "expedition.hud.wall_tip" if controls.is_expedition else "defense.hud.wall_tip"
    return _Gauge(
        "wall",
        lambda: texts("defense.hud.wall", wall=state.wall, full=full),
        lambda: texts(tip, lowest=state.lowest_wall, second=second, third=third),
        share=lambda: wall.share,
        safety=lambda: wall.share,
        marks=controls.battle.economy.stars,
        trail=lambda: wall.trail,
    )


def _crowd(controls: Controls, alarm: CrowdAlarm, limit: int) -> _Gauge:
    texts, battle = controls.texts, controls.battle
    second, third = crowd_thresholds(battle, limit)
    marks = {"limit": limit, "second": second, "third": third}
    return _Gauge(
        "skull",
        lambda: texts("defense.hud.crowd", living=defeat.living(battle), limit=limit),
        lambda: texts("defense.hud.crowd_tip", most=battle.state.most_enemies, **marks),
        share=lambda: alarm.share,
        safety=lambda: 1 - alarm.share,
        marks=battle.economy.crowd_stars,
        is_alarming=lambda: alarm.is_on,
    )


def crowd_thresholds(battle: Battle, limit: int) -> list[int]:
    """The most enemies that keep two stars, and three. It divides just as the rules do."""
    return [
        max(count for count in range(limit) if count / limit <= share)
        for share in battle.economy.crowd_stars
    ]
