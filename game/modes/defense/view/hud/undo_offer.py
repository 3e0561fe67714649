"""The button that takes the last sale back, in a corner of the field for as long as it can."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, Line, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.sim.clock import TICKS_PER_SECOND, ticks
from game.modes.defense.sim.commands.spending import last_sale
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.ground import FIELD

_OFFER = Area(FIELD.right - 206, FIELD.bottom - 54, 200, 50)
_QUIET_OFFER = _OFFER.padded(left=_OFFER.width - 76, top=8)
_ASIDE = _QUIET_OFFER.moved((-82, 0))


def build_undo_offer(
    layer: Layer, controls: Controls, key_name: Callable[[str], str], is_aside: Callable[[], bool]
) -> None:
    """It is small and steps aside while cast buttons have the corner."""
    battle, texts, describe = controls.battle, controls.texts, controls.describe

    def build(part: Layer) -> None:
        if not (last := last_sale(battle)):
            return
        kind, sale = last[0].kind.id, last[1]
        is_quiet = is_aside() or not controls.tables.rank[kind]  # the lowest tier is often sold

        def ticks_left() -> int:
            return sale.until - battle.state.tick

        def tip() -> list[Line]:
            values = {"unit": describe.name(kind), "gold": sale.gold}
            seconds = -(-ticks_left() // TICKS_PER_SECOND)
            return [Line(texts("defense.unsell.tip", seconds=seconds, **values))]

        area = _ASIDE if is_aside() else _QUIET_OFFER if is_quiet else _OFFER
        style = theme.CHOSEN if controls.tables.rank[kind] else theme.PLAIN
        button = part.button(
            area, controls.behaviour("unsell", "unsell", tip, "unsell"), style=style
        )
        body, clock = column(area.padded(4, 3, 6, 6), FILL, 4)
        picture, words = row(body, body.height, FILL, gap=3)
        button.pictures.append(part.picture(describe.sprite(kind), picture.centre, picture.height))
        top, bottom = column(words, FILL, FILL)
        part.text(top, partial(key_name, "defense.unsell"), theme.SMALL, theme.GOLD, "right")
        if is_quiet:
            part.picture(icon("board_undo"), (bottom.right - 8, bottom.centre[1]), 16)
        else:
            part.text(top.padded(right=16), texts("defense.unsell.title"), theme.STRONG)
            price = part.text(bottom, f"-{sale.gold:,}", theme.SMALL, theme.GOLD, "right")
            coin = bottom.right - price.width - 10
            part.picture(icon("gold"), (coin, bottom.centre[1]), 14)
            part.text(bottom.padded(right=price.width + 20), describe.name(kind), theme.SMALL)
        length = max(1, ticks(battle.economy.unsell_seconds))
        part.bar(clock.padded(left=2), lambda: ticks_left() / length, theme.GOLD)

    layer.section(lambda: (last := last_sale(battle)) and (last, is_aside()), build)
