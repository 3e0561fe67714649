"""A column at the edge of the field: the move charges, and a button for each cast."""

import math
from collections.abc import Callable
from copy import copy
from functools import partial

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.easing import with_alpha
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import effect, icon
from game.engine.gui import Behaviour, Layer, Line, Live, Notifier, Pager, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.gui.parts import stretch
from game.engine.input.inputs import Inputs
from game.modes.defense.sim import prices
from game.modes.defense.sim.commands import casting
from game.modes.defense.view.aiming import Aim, Aimer
from game.modes.defense.view.casts import Cast, CastAim
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import OnField
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.hud.moves import MOVES_HEIGHT, build_moves

CAST_KEYS = ("defense.cast_1", "defense.cast_2", "defense.cast_3", "defense.cast_4")
_WIDTH, _HEIGHT, _TURN_HEIGHT, _GAP = 76, 80, 40, 4
_TOP = FIELD.y + 48  # below the player's buffs
_HEIGHTS = (MOVES_HEIGHT, *[_HEIGHT] * len(CAST_KEYS), _TURN_HEIGHT)
_COLUMN = Area(0, _TOP, _WIDTH, sum(_HEIGHTS) + _GAP * (len(_HEIGHTS) - 1))
_LOWEST = FIELD.bottom - 58  # above the undo of a sale
_GATE_ABOVE, _GATE_BELOW, _GATE_BEHIND = 1.4, 0.5, 2
"""How far a gatehouse reaches from the end of its lane, in tiles."""
_SHADE = theme.colour("#0d0a14", 120)


def _least_in_the_way(ground: Ground) -> Area:
    """The column that covers the fewest slots of the whole map, so that no zoom moves it."""
    camera = copy(ground.camera)
    camera.fit()
    slots = list(map(camera.to_page, ground.field.slots))
    places = [
        _COLUMN._replace(x=x, y=y)
        for y in (_COLUMN.y, _LOWEST - _COLUMN.height)
        for x in (FIELD.right - _WIDTH - 6, FIELD.x + 6)
    ]
    return min(places, key=lambda place: sum(map(place.inset(-12).contains, slots)))


def _gatehouses(ground: Ground) -> list[Area]:
    """From the top down, with the whole map in view."""
    camera = copy(ground.camera)
    camera.fit()
    ends = [lane.point_at(lane.length) for lane in ground.field.lanes if lane.ends_at_wall]
    size = _GATE_BEHIND * camera.tile, (_GATE_ABOVE + _GATE_BELOW) * camera.tile_height
    corners = sorted((y - _GATE_ABOVE, x) for x, y in ends)
    return [Area(*camera.to_page((x, y)), *size) for y, x in corners]


def _around(gates: list[Area], cells: list[Area]) -> list[Area]:
    """The cells, with a gap left at each gatehouse. Without room for that, they stay together."""
    moved: list[Area] = []
    for cell in cells:
        y = moved[-1].bottom + _GAP if moved else cell.y
        for gate in gates:
            if gate.x < cell.right and cell.x < gate.right and gate.y - cell.height < y:
                y = max(y, gate.bottom)
        moved.append(cell._replace(y=y))
    return moved if all(cell.bottom <= _LOWEST for cell in moved) else cells


def new_cast_pager() -> Pager[tuple[str, Sprite]]:
    """It outlives the bar, so that each key keeps its ability when the screen is built again."""
    return Pager([], len(CAST_KEYS))


def is_meant(inputs: Inputs, notifier: Notifier, question: str) -> bool:
    """A thumb brushes a stick easily, so a flick counts only while this question is on screen."""
    if not inputs.was_flick:
        return True
    if notifier.text == question:
        notifier.hide()
        return True
    notifier.show(question, theme.GOLD)
    return False


class CastBar:
    def __init__(
        self,
        layer: Layer,
        controls: Controls,
        ground: Ground,
        pager: Pager[tuple[str, Sprite]],
        aimer: Aimer,
        toggle_aim: Callable[[Aim], None],
        key_name: Callable[[str], str],
        clock: Callable[[], float],
        confirm: Callable[[str], bool],
    ) -> None:
        self._controls, self._texts = controls, controls.texts
        self._aimer, self._toggle_aim, self._key_name = aimer, toggle_aim, key_name
        self._pager, self._clock, self._confirm = pager, clock, confirm
        has_charges = prices.charges_left(controls.battle) is not None
        cells = column(_least_in_the_way(ground), *_HEIGHTS[not has_charges :], gap=_GAP)
        if has_charges:
            build_moves(layer, controls, cells.pop(0))
        *self._cells, self._turn = cells
        self._gates = _gatehouses(ground)
        layer.section(self._contents, self._build)

    def _contents(self) -> object:
        """Each ability's id and picture. A new one goes last, so the others keep their keys."""
        pictures: dict[str, Sprite] = {}
        for holder, rule in casting.casters(self._controls.battle):
            own = holder.kind.row.sprite if holder.defender else icon("magic")
            pictures.setdefault(
                rule.owner.id, self._controls.tables.abilities[rule.owner.id].icon or own
            )
        order = dict.fromkeys([*(ability for ability, _ in self._pager.items), *pictures])
        self._pager.items = [(each, pictures[each]) for each in order if each in pictures]
        return self._pager.items, self._pager.page

    def _build(self, layer: Layer) -> None:
        pager = self._pager
        cells = self._cells
        if pager.pages <= 1:
            cells = _around(self._gates, cells[: len(pager.items)])
        for (ability, picture), cell, key in zip(pager.shown, cells, CAST_KEYS, strict=False):
            self._button(layer, cell, Cast(self._controls, ability), picture, key)
        if pager.pages > 1:
            tip, key = tip_of(pager.caption(self._texts)), "defense.more_casts"
            layer.button(self._turn, Behaviour("more casts", pager.turn, tip=tip, key=key))
            top, bottom = column(self._turn.inset(4), 14, 16)
            layer.text(top, partial(self._key_name, key), theme.SMALL, theme.GOLD)
            layer.text(bottom, f"{pager.page + 1}/{pager.pages} >", theme.SMALL, align="center")

    def _button(self, layer: Layer, cell: Area, cast: Cast, picture: Sprite, key: str) -> None:
        name, aimer = f"cast {cast.ability}", self._aimer
        press, refusal = partial(self._press, name, cast), partial(self._refusal, cast)
        behaviour = Behaviour(name, press, refusal, partial(self._tip, cast), key)
        first = cast.holders()[0]
        is_units, has_price = first[0].defender is not None, first[1].price is not None
        usual = theme.PRIMARY if is_units else theme.READY
        style = theme.chosen_while(lambda: bool(aimer.aim and aimer.aim.name == name), usual)
        button = layer.button(cell, behaviour, style=style)
        top = cell.padded(5, 3, 5)._replace(height=16)
        body, caption, footer = column(cell.padded(3, 4, 3, 5), FILL, 16, 17 * has_price)
        layer.text(caption, self._name(cast), theme.SMALL, button.text_colour, "center")
        middle = body.padded(top=0 if has_price else 8).centre  # clear of the key's name
        rays = layer.picture(effect("rays"), body.centre, 76)
        frame = layer.stretched(layer.canvas.textures.picture(effect("select"), 96), cell.inset(-7))
        button.pictures.append(layer.picture(picture, middle, min(40, body.height - 2)))
        if has_price:
            self._price(layer, footer, cast, partial(button.text_colour, theme.GOLD))

        def shine() -> None:
            """A unit's cast shines while it is ready and has enemies to be used on."""
            battle = self._controls.battle
            is_due = is_units and not button.reason and bool(battle.lane_index.entity_of)
            clock = self._clock()
            rays.angle, rays.color = 40 * clock % 360, with_alpha(theme.GOLD, is_due)
            frame.color = with_alpha(theme.GOLD, (0.7 + 0.3 * math.cos(5 * clock)) * is_due)

        layer.each_frame(shine)
        shade, pixels = layer.fill(cell, _SHADE), layer.canvas.fit.pixels(cell.inset(3))

        def seconds() -> str:
            """The shade sinks as the cooldown passes."""
            caster = cast.next_caster() if button.reason else None
            left, share = cast.cooldown(caster) if caster else (0, 0)
            stretch(shade, *pixels[:3], pixels[3] * share)
            return f"{math.ceil(left):,}" if left else ""

        def count() -> str:
            return self._texts("defense.count", count=n) if (n := len(cast.ready())) > 1 else ""

        layer.text(top, partial(self._key_name, key), theme.SMALL, theme.GOLD)
        layer.text(top, count, theme.SMALL, align="right")
        layer.text(body, seconds, theme.HEADING, theme.WHITE, "center")

    def _price(self, layer: Layer, area: Area, cast: Cast, colour: Live[theme.Colour]) -> None:
        def text() -> str:
            caster = cast.next_caster()
            return f"{casting.price(self._controls.battle, *caster):,}" if caster else ""

        coin, figures = row(area.padded(left=11), 15, FILL, gap=3)
        layer.picture(icon("gold"), coin.centre, 15)
        layer.text(figures, text, theme.STRONG, colour)

    def _refusal(self, cast: Cast) -> str | None:
        caster = cast.next_caster()
        return self._texts.say_if(cast.why_not(caster)) if caster else None

    def _press(self, name: str, cast: Cast) -> None:
        if not (caster := cast.next_caster()):
            return
        if kind := caster[1].aim:
            title = self._texts("defense.aim.cast", ability=self._name(cast))
            self._toggle_aim(CastAim(name, title, cast, kind))
        elif self._confirm(self._texts("defense.aim.again", ability=self._name(cast))):
            self._controls.send(casting.command_for(*caster))

    def _name(self, cast: Cast) -> str:
        return self._texts.name(self._controls.tables.abilities[cast.ability].name)

    def _tip(self, cast: Cast) -> list[Line]:
        if not (caster := cast.next_caster()):
            return []
        controls, holder = self._controls, caster[0]
        lines = controls.describe.ability(cast.ability, OnField(controls.battle, holder))
        if caster[1].price:
            gold = casting.price(controls.battle, *caster)
            lines.append(Line(self._texts("defense.prize.price", gold=gold), theme.GOLD))
        if holder.defender:
            by = self._texts("defense.aim.caster", unit=holder.kind.row.name)
            lines.append(Line(by, theme.MUTED))
        return lines
