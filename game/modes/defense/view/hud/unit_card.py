"""The chosen unit: its real numbers, and the orders that it can be given."""

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Line
from game.modes.defense.sim import prices
from game.modes.defense.sim.commands.orders import TARGETING_MODES
from game.modes.defense.sim.components import Defender
from game.modes.defense.sim.systems.support import boosts
from game.modes.defense.view.controls import Controls


def unit_card_key(controls: Controls, unit: Defender) -> object:
    return unit.kind, unit.slot, unit.locked, unit.targeting, boosts(controls.battle, unit)


def build_unit_card(layer: Layer, controls: Controls, unit: Defender, area: Area) -> None:
    describe, kind = controls.describe, unit.kind
    layer.picture(controls.tables.units[kind].sprite, (area.x + 40, area.y + 38), 66)
    x, width = area.x + 78, area.width - 86
    layer.label(
        describe.name(kind), (x, area.y + 22), theme.HEADING, describe.colour(kind), width=width
    )
    layer.label(
        describe.role(kind), (x, area.y + 36), theme.SMALL, theme.MUTED, width=width, wrap=True
    )
    stats = describe.stats(kind, *boosts(controls.battle, unit))
    layer.paragraphs(stats, (area.x + 12, area.y + 78), area.width - 24, bottom=area.bottom - 88)
    row = Area(area.x + 6, area.bottom - 84, area.width - 12, 37)
    _orders(layer, controls, unit, row)
    _trades(layer, controls, unit, row._replace(y=row.y + 41))


def _orders(layer: Layer, controls: Controls, unit: Defender, row: Area) -> None:
    texts, (left, right) = controls.texts, row.columns(2, 4)
    following = TARGETING_MODES[(TARGETING_MODES.index(unit.targeting) + 1) % len(TARGETING_MODES)]
    tip = [
        Line(texts(f"defense.targeting.{unit.targeting}_tip")),
        Line(texts("defense.targeting.change"), theme.MUTED),
    ]
    behaviour = controls.behaviour("target", f"target {unit.slot} {following}", tip.copy, "target")
    layer.button(left, behaviour, texts(f"defense.targeting.{unit.targeting}"), icon("target"))
    verb, tip = "unlock" if unit.locked else "lock", [Line(texts("defense.unit.lock_tip"))]
    behaviour = controls.behaviour("lock", f"{verb} {unit.slot}", tip.copy, "lock")
    style = theme.CHOSEN if unit.locked else theme.PLAIN
    layer.button(right, behaviour, texts(f"defense.unit.{verb}"), icon(verb), style)


def _trades(layer: Layer, controls: Controls, unit: Defender, row: Area) -> None:
    texts, tables, (left, right) = controls.texts, controls.tables, row.columns(2, 4)
    merges = tables.tiers[tables.units[unit.kind].tier].merges_into
    tip = [controls.describe.merge(unit.kind)] if merges else []
    behaviour = controls.behaviour("merge", f"merge {unit.kind} {unit.slot}", tip.copy)
    layer.button(left, behaviour, texts("defense.unit.merge"), icon("merge"), theme.READY)
    gold = prices.sale(controls.battle, unit.kind)
    tip = [Line(texts("defense.unit.sell_tip", gold=gold))]
    behaviour = controls.behaviour("sell", f"sell {unit.slot}", tip.copy, "sell")
    layer.button(right, behaviour, texts("defense.unit.sell", gold=gold), icon("sell"))
