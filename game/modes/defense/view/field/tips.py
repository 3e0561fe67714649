"""The tooltips of a map's entries, signs, zones and slots."""

from collections.abc import Iterable

from game.engine.gui import Line, theme
from game.modes.defense.content.field import Lane, Zone
from game.modes.defense.sim.stats import ENEMIES, UNITS
from game.modes.defense.view.advice.forecast import wave_tip
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.sign_painter import heading, percent
from game.modes.defense.view.field.signs import Branch, Sign

_COMPASS = ("right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right")


def entry_tip(controls: Controls, lane: int) -> list[Line]:
    texts, wave = controls.texts, controls.battle.state.wave + 1
    title = Line(texts("defense.waves.entry", lane=lane + 1), theme.PAPER, theme.STRONG)
    if not controls.battle.scenario.has_wave(wave):
        return [title, Line(texts("defense.waves.no_more"), theme.MUTED)]
    return [title, *wave_tip(controls, wave, lane)]


def sign_tip(controls: Controls, sign: Sign) -> list[Line]:
    if sign.zone:
        return zone_tip(controls, sign.zone)
    texts, limit = controls.texts, controls.battle.scenario.stage.lose_at
    about = "loop_without_limit" if sign.kind == "loop" and not limit else sign.kind
    lines = [
        Line(texts(f"defense.sign.{sign.kind}_title"), theme.GOLD, theme.STRONG),
        Line(texts(f"defense.sign.{about}", lanes=sign.joined, limit=limit)),
    ]
    return lines + [_branch_line(controls, sign, branch) for branch in sign.branches]


def _branch_line(controls: Controls, fork: Sign, branch: Branch) -> Line:
    lane = controls.battle.field.lanes[branch.lane]
    way = Lane([fork.at, lane.point_at(branch.travelled)]).segments or lane.segments
    side = _COMPASS[round(heading(way[0]) / 45) % len(_COMPASS)]
    values = {"chance": percent(branch.chance), "tiles": round(lane.length)}
    way_name = controls.texts(f"defense.sign.way.{side}")
    return Line(controls.texts("defense.sign.branch", way=way_name, **values), theme.GOOD)


def zone_tip(controls: Controls, zone: Zone) -> list[Line]:
    battle, buff_id = controls.battle, zone.buff
    terrain = battle.field.terrain[buff_id]
    present = [
        side for side, inside in ((ENEMIES, terrain.spans), (UNITS, terrain.slots)) if inside
    ]
    sides = [side for side in present if side in controls.terrain.sides[buff_id]] or present
    whom = sides[0] if len(sides) == 1 else "both"
    title = Line(controls.texts(f"defense.sign.zone_{whom}"), theme.GOLD, theme.STRONG)
    return [title, *controls.describe.terrain(buff_id, sides[0] if len(sides) == 1 else None)]


def slot_tip(controls: Controls, buffs: Iterable[str]) -> list[Line]:
    title = Line(controls.texts("defense.sign.slot"), theme.GOLD, theme.STRONG)
    return [title, *(line for each in buffs for line in controls.describe.terrain(each, UNITS))]
