"""The selected unit: its real numbers, and the orders that it can be given."""

from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, Line, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.defense.sim import army, prices
from game.modes.defense.sim.commands.orders import TARGETING_MODES
from game.modes.defense.sim.components import Defender
from game.modes.defense.view.advice import bonuses, combinations
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import OnField

_MOST_EMBLEMS = 2


def unit_card_key(controls: Controls, unit: Defender) -> object:
    actor = army.unit_at(controls.battle, unit.slot)
    gold = prices.sale(controls.battle, actor)
    return actor, unit.kind, unit.slot, unit.locked, unit.targeting, gold


def build_unit_card(layer: Layer, controls: Controls, unit: Defender, area: Area) -> None:
    describe, kind = controls.describe, unit.kind
    header, stats, buttons = column(area, 72, FILL, 88)
    picture, titles = row(header.padded(2, 0, 8, 2), 76, FILL)
    name, role = column(titles.padded(top=6), 28, FILL)
    layer.picture(describe.sprite(kind), picture.centre, 66)
    name = _emblems(layer, controls, kind, name)
    layer.text(name, describe.name(kind), theme.HEADING, describe.colour(kind))
    layer.paragraphs(role, [Line(describe.role(kind), theme.MUTED)])
    # A section of its own, since a changing number mustn't replace a button while it is pressed.
    holder = OnField(controls.battle, army.unit_at(controls.battle, unit.slot))
    stats = stats.padded(left=12, right=12)

    def lines() -> list[Line]:
        return [*describe.stats(kind, holder), *describe.family_line(kind)]

    layer.section(lines, lambda part: part.paragraphs(stats, lines()))
    _orders(layer, controls, unit, buttons.padded(6, 4, 6))


def _emblems(layer: Layer, controls: Controls, kind: str, line: Area) -> Area:
    """Those of its families, at the end of the line. Returns what is left of the line."""
    for key, family in list(controls.describe.families(kind).items())[:_MOST_EMBLEMS]:
        line, cell = row(line, FILL, line.height)
        layer.picture(family.icon, cell.centre, cell.height - 2)
        layer.hotspot(cell, partial(bonuses.family_tip, controls, key))
    return line


def _orders(layer: Layer, controls: Controls, unit: Defender, area: Area) -> None:
    texts, describe, cells = controls.texts, controls.describe, grid(area, 2, 37, gap=4)

    following = TARGETING_MODES[(TARGETING_MODES.index(unit.targeting) + 1) % len(TARGETING_MODES)]
    hint = Line(texts("defense.targeting.change"), theme.MUTED)
    is_by_laps = not controls.battle.field.has_wall and unit.targeting in ("first", "last")
    mode = unit.targeting
    key = f"defense.targeting.{mode}_on_loop" if is_by_laps else f"defense.targeting.{mode}_tip"
    tip = tip_of(texts(key), hint)
    target = controls.behaviour("target", f"target {unit.slot} {following}", tip, "target")
    layer.button(next(cells), target, texts(f"defense.targeting.{unit.targeting}"), icon("target"))

    verb, style = ("unlock", theme.CHOSEN) if unit.locked else ("lock", theme.PLAIN)
    tip = tip_of(texts("defense.unit.lock_tip"))
    lock = controls.behaviour("lock", f"{verb} {unit.slot}", tip, "lock")
    layer.button(next(cells), lock, texts(f"defense.unit.{verb}"), icon(verb), style)

    tip = tip_of(describe.merge(unit.kind)) if describe.tier(unit.kind).merges_into else tip_of()
    merge = combinations.merge_button(controls, unit.kind, tip)
    layer.button(next(cells), merge, texts("defense.unit.merge"), icon("merge"), theme.READY)

    holder = OnField(controls.battle, army.unit_at(controls.battle, unit.slot))
    gold = prices.sale(*holder)
    text, about = texts("defense.unit.sell", gold=gold), texts("defense.unit.sell_tip", gold=gold)
    if describe.stay(holder):
        text, about = texts("ability.card.not_for_sale"), texts("ability.card.brief")

    def sell_tip() -> list[Line]:
        return [Line(about), *bonuses.sale_lines(controls, unit.kind)]

    sell = controls.behaviour("sell", f"sell {unit.slot}", sell_tip, "sell")
    layer.button(next(cells), sell, text, icon("sell"))
