"""The stage's abilities, pool and twist, and the player's and army's buffs, in a corner."""

from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, Line, PagedCells, theme
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import OnField
from game.modes.defense.view.field.buff_looks import icon_of, stack_count, widespread_buffs
from game.modes.defense.view.field.ground import FIELD

_SIDE, _GAP, _CELLS = 34, 4, 5
_STAGE, _POOL, _TWIST = " stage", " pool", " twist"
"""In place of a buff's id."""


def build_player_buffs(layer: Layer, controls: Controls, twist: str | None) -> None:
    battle, describe = controls.battle, controls.describe
    player, stage = OnField(battle, battle.player), battle.scenario.stage
    has_rules = any(params is not None for params in stage.abilities.values())
    corner = Area(FIELD.right - _SIDE - 8, FIELD.y + 8, _SIDE, _SIDE)
    cells = [corner.moved((-index * (_SIDE + _GAP), 0)) for index in range(_CELLS)]

    def shown() -> list[str]:
        fixed = [_STAGE] * (has_rules or bool(stage.opening)) + [_POOL] * bool(stage.units)
        buffs = dict.fromkeys([*describe.shown_buffs(player), *controls.survey(widespread_buffs)])
        return [*fixed, *[_TWIST] * bool(twist), *buffs]

    def stacks(buff_id: str) -> str:
        buff = battle.player.buffs.get(buff_id)
        return stack_count(buff.stacks) if buff else ""

    def buff_tip(buff_id: str) -> list[Line]:
        units = widespread_buffs(battle).get(buff_id)
        if buff_id in battle.player.buffs or not units:
            return describe.buff(buff_id, player)
        holders = controls.texts("defense.buff_holders", count=len(units), all=len(battle.units))
        return [*describe.buff(buff_id, OnField(battle, units[0])), Line(holders, theme.MUTED)]

    def put(part: Layer, cell: Area, buff_id: str) -> None:
        """Each is a button, so that keys and a gamepad reach its tooltip too."""
        if buff_id == _STAGE:
            name, picture, tip = "stage rules", icon("wave"), partial(describe.stage, stage, player)
        elif buff_id == _POOL:
            name, picture, tip = "stage units", icon("draw"), partial(describe.pool, stage)
        elif buff_id == _TWIST and twist:
            name, picture, tip = "twist", describe.twist_icon(twist), partial(describe.twist, twist)
        else:
            name, picture = f"buff {buff_id}", icon_of(controls.tables.buffs[buff_id])
            tip = partial(buff_tip, buff_id)
            count = cell.padded(top=_SIDE - 14, right=2)
            part.text(count, partial(stacks, buff_id), theme.STRONG, theme.WHITE, "right")
        part.button(cell, Behaviour(name, lambda: None, tip=tip), style=theme.TILE)
        part.picture(picture, cell.centre, _SIDE - 8)

    paged = PagedCells("buffs", controls.texts, cells)
    layer.section(shown, lambda part: paged.fill(part, shown(), put))
