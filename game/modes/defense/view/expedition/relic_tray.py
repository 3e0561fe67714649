"""The commander and the relics along the top of the field. A relic shines when it acts."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.easing import with_alpha
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import effect, icon
from game.engine.gui import Behaviour, Layer, PagedCells, theme, tip_of
from game.engine.gui.layout import row
from game.modes.defense.sim.state import Deeds
from game.modes.defense.view.expedition.company import Company
from game.modes.defense.view.field.ground import FIELD
from game.modes.defense.view.hud import timeline

_SIDE, _CELLS = 32, 18
TRAY = Area(FIELD.x + 168, FIELD.y + 4, (_CELLS + 1) * (_SIDE + 2), _SIDE)
_WAITING = Area(FIELD.right - 422, FIELD.bottom - 54, 210, 50)  # beside the undo of a sale
_SHINE_SECONDS = 0.6


def filled_tray(company: Company) -> Area:
    return TRAY._replace(width=min(TRAY.width, (len(company.run.relics) + 1) * (_SIDE + 2)))


def build_relic_tray(
    layer: Layer,
    company: Company,
    open_list: Callable[[str | None], None],
    clock: Callable[[], float],
) -> None:
    first, *cells = row(TRAY, *[_SIDE] * (_CELLS + 1), gap=2)
    tip = tip_of(company.texts("expedition.hud.relics_tip"))
    behaviour = Behaviour("relics", partial(open_list, None), tip=tip, key="defense.relics")
    layer.button(first, behaviour, style=theme.CHOSEN)
    layer.picture(company.commander.portrait, first.centre, _SIDE - 2)

    def put(part: Layer, cell: Area, relic: str) -> None:
        _, colour, picture = company.words.relic(relic)
        tip = partial(company.held_tip, relic)
        part.button(
            cell, Behaviour(f"relic {relic}", partial(open_list, relic), tip=tip), style=theme.TILE
        )
        glow = part.stretched(part.canvas.textures.picture(effect("glow"), 128), cell.inset(-12))
        part.picture(picture, cell.centre, _SIDE - 3)

        def done() -> object:
            """Not its damage, or one that adds to every hit would never stop shining."""
            deeds = company.run.deeds.get(relic) or Deeds()
            return deeds.times, deeds.gold, deeds.saved, deeds.wounds

        seen, since = done(), -_SHINE_SECONDS

        def shine() -> None:
            nonlocal seen, since
            age = clock() - since
            if age >= _SHINE_SECONDS and seen != (now := done()):
                seen, since = now, clock()
            glow.color = with_alpha(colour, max(0, 1 - age / _SHINE_SECONDS) * part.canvas.motion)

        part.each_frame(shine)

    relics, paged = company.run.relics, PagedCells("relics", company.texts, cells)
    layer.section(lambda: len(relics), lambda part: paged.fill(part, relics, put))


def build_offer_marks(layer: Layer, company: Company) -> None:
    """On the strip of waves, those that bring an offer of relics."""
    battle, shape = company.controls.battle, company.charter.row

    def build(part: Layer) -> None:
        for wave, cell in timeline.cells(battle).items():
            since = wave - shape.first_relic
            if wave > battle.state.wave and since >= 0 and not since % shape.relic_every:
                part.picture(icon("relic"), (cell.x + 10, cell.centre[1]), 16)

    layer.section(lambda: battle.state.wave, build)


def build_waiting_offer(
    layer: Layer, company: Company, is_waiting: Callable[[], bool], reopen: Callable[[], None]
) -> None:
    """The way back to an offer that was put aside."""

    def build(part: Layer) -> None:
        if is_waiting():
            text = company.texts("expedition.relic.back")
            part.button(_WAITING, Behaviour("offer", reopen), text, icon("play"), theme.PRIMARY)

    layer.section(is_waiting, build)
