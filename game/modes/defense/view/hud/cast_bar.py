"""A column at the edge of the field: the move charges, and a button for each cast."""

import math
from collections.abc import Callable
from functools import partial

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.easing import with_alpha
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import effect, icon
from game.engine.gui import Behaviour, Layer, Line, Live, Notifier, Pager, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.gui.parts import Align, stretch
from game.engine.gui.widgets import Button
from game.engine.input.inputs import Inputs
from game.modes.defense.sim import prices
from game.modes.defense.sim.commands import casting
from game.modes.defense.view.aiming import Aim, Aimer
from game.modes.defense.view.casts import Cast, CastAim
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import OnField
from game.modes.defense.view.field.ground import Ground
from game.modes.defense.view.hud.cast_column import CORNER, FULL_HEIGHT, CastColumn
from game.modes.defense.view.hud.moves import build_moves

CAST_KEYS = ("defense.cast_1", "defense.cast_2", "defense.cast_3", "defense.cast_4")
_SHADE = theme.colour("#0d0a14", 120)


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
        self._column = CastColumn(ground, len(CAST_KEYS), has_charges)
        if has_charges:
            build_moves(layer, controls, self._column.moves)
        self.takes_corner = False
        """Whether the buttons reach down to where the undo of a sale would be."""
        layer.section(self._contents, self._build)

    def _contents(self) -> object:
        """Each ability's id and picture. A new one goes last, so the others keep their keys."""
        pictures: dict[str, Sprite] = {}
        for holder, rule in self._controls.survey(casting.casters):
            own = holder.kind.row.sprite if holder.defender else icon("magic")
            pictures.setdefault(
                rule.owner.id, self._controls.tables.abilities[rule.owner.id].icon or own
            )
        order = dict.fromkeys([*(ability for ability, _ in self._pager.items), *pictures])
        self._pager.items = [(each, pictures[each]) for each in order if each in pictures]
        return self._pager.items, self._pager.page

    def _build(self, layer: Layer) -> None:
        pager = self._pager
        cells = self._column.cells(min(len(CAST_KEYS), len(pager.items)), pager.pages > 1)
        self.takes_corner = any(cell.bottom > CORNER + 1 for cell in cells)
        for (ability, picture), cell, key in zip(pager.shown, cells, CAST_KEYS, strict=False):
            self._button(layer, cell, Cast(self._controls, ability), picture, key)
        if pager.pages > 1:
            tip, key = tip_of(pager.caption(self._texts)), "defense.more_casts"
            layer.button(cells[-1], Behaviour("more casts", pager.turn, tip=tip, key=key))
            left, right = row(cells[-1].padded(5, 0, 5, 3), FILL, 38)
            layer.text(left, partial(self._key_name, key), theme.SMALL, theme.GOLD)
            layer.text(right, f"{pager.page + 1}/{pager.pages} >", theme.SMALL, align="right")

    def _button(self, layer: Layer, cell: Area, cast: Cast, picture: Sprite, key: str) -> None:
        name, aimer = f"cast {cast.ability}", self._aimer
        press, refusal = partial(self._press, name, cast), partial(self._refusal, cast)
        behaviour = Behaviour(name, press, refusal, partial(self._tip, cast), key)
        first = cast.holders()[0]
        is_units, has_price = first[0].defender is not None, first[1].price is not None
        usual = theme.PRIMARY if is_units else theme.READY
        style = theme.chosen_while(lambda: bool(aimer.aim and aimer.aim.name == name), usual)
        button = layer.button(cell, behaviour, style=style)
        top = cell.padded(5, 3, 5).inset(3 * is_units)._replace(height=16)  # inside the shine
        is_full = cell.height >= FULL_HEIGHT
        has_name = is_full or not has_price  # a small button has room for one line
        body, caption, footer = column(cell.padded(3, 4, 3, 5), FILL, 16 * has_name, 17 * has_price)
        if has_name:
            layer.text(caption, self._name(cast), theme.SMALL, button.text_colour, "center")
        middle = body.padded(top=8 * (is_full and not has_price)).centre  # clear of the key's name
        if is_units:
            self._shine(layer, button, body)
        button.pictures.append(layer.picture(picture, middle, min(40, body.height - 2)))
        if has_price:
            self._price(layer, footer, cast, partial(button.text_colour, theme.GOLD))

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
        # On a small button they share a line with the key, and a stick's name is wide.
        is_below_key = body.centre[1] - top.bottom >= theme.HEADING.size / 3
        align: Align = "center" if is_full or is_below_key else "right"
        layer.text(body.padded(2, right=2), seconds, theme.HEADING, theme.WHITE, align)

    def _shine(self, layer: Layer, button: Button, body: Area) -> None:
        """A unit's cast shines while it is ready and has enemies to be used on."""
        rays, around = layer.picture(effect("rays"), body.centre, 76), button.area.inset(-7)
        frame = layer.stretched(layer.canvas.textures.picture(effect("select"), 96), around)
        rays.color = theme.GOLD

        def shine() -> None:
            is_due = not button.reason and bool(self._controls.battle.lane_index.entity_of)
            if is_due != rays.visible:
                rays.visible = frame.visible = is_due
            if is_due:
                clock = self._clock()
                rays.angle = 40 * clock % 360
                frame.color = with_alpha(theme.GOLD, 0.7 + 0.3 * math.cos(5 * clock))

        layer.each_frame(shine)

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
