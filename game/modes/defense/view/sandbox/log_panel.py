"""The sandbox's log, in the lower half of the side panel."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from textwrap import shorten

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, Line, Pager, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.defense.log_text import LogText
from game.modes.defense.sim import army
from game.modes.defense.sim.rule_log import RuleTried
from game.modes.defense.view.controls import Controls

_ROWS, _ROW_HEIGHT = 4, 52
_LETTERS_IN_A_ROW = 40
_UPDATES_PER_SECOND = 4  # text is expensive to lay out
_COLOURS = {"fired": theme.GOOD, "depth": theme.BAD, "work": theme.BAD, "crowd": theme.BAD}


@dataclass
class LogState:
    """It outlives the panel, which is built again when the window is resized."""

    frozen: list[RuleTried] | None = None
    """The entries as they were when the log was paused."""
    only: int | None = None
    """The serial of the holder whose entries are shown."""
    pager: Pager[RuleTried] = field(default_factory=lambda: Pager([], _ROWS))


class LogPanel:
    def __init__(
        self,
        layer: Layer,
        area: Area,
        controls: Controls,
        state: LogState,
        open_palette: Callable[[], None],
    ) -> None:
        assert controls.battle.log
        self._controls, self._texts, self._state = controls, controls.texts, state
        self._log, self._words = controls.battle.log, LogText(controls.texts, controls.tables)
        self._seen: object = None
        self._selected = self._selected_serial()
        self._shown: list[RuleTried] = []
        layer.box(area, theme.WELL)
        header, rows, footer = column(area.inset(5), 34, FILL, 28, gap=4)
        self._buttons(layer, header, open_palette)
        layer.each_frame(self._update)
        layer.section(lambda: len(self._shown), partial(self._rows, area=rows))
        layer.section(lambda: state.pager.pages > 1, partial(self._turn_buttons, area=footer))

    def _buttons(self, layer: Layer, area: Area, open_palette: Callable[[], None]) -> None:
        texts, state = self._texts, self._state
        place, pause, only, clear = row(area, FILL, 36, 36, 36, gap=4)
        tip = tip_of(texts("sandbox.panel.place_tip"))
        behaviour = Behaviour("palette", open_palette, tip=tip, key="defense.palette")
        layer.button(place, behaviour, texts("sandbox.panel.place"), style=theme.PRIMARY)

        tip, style = tip_of(texts("sandbox.panel.pause")), lambda: state.frozen is not None
        behaviour = Behaviour("pause log", self._toggle_pause, tip=tip, key="defense.pause_log")
        layer.button(pause, behaviour, icon=icon("pause"), style=theme.chosen_while(style))

        def refusal() -> str | None:
            is_idle = state.only is None and self._selected_serial() is None
            return texts("defense.notice.select_first") if is_idle else None

        tip, style = tip_of(texts("sandbox.panel.filter")), lambda: state.only is not None
        behaviour = Behaviour("filter log", self._toggle_filter, refusal, tip)
        layer.button(only, behaviour, icon=icon("target"), style=theme.chosen_while(style))

        behaviour = Behaviour("clear log", self._clear, tip=tip_of(texts("sandbox.panel.clear")))
        layer.button(clear, behaviour, icon=icon("close"))

    def _selected_serial(self) -> int | None:
        unit = self._controls.selected
        return army.unit_at(self._controls.battle, unit.slot).entity if unit else None

    def _toggle_pause(self) -> None:
        self._state.frozen = self._log.entries() if self._state.frozen is None else None

    def _toggle_filter(self) -> None:
        self._state.only = self._selected_serial() if self._state.only is None else None

    def _filter_by(self, index: int) -> None:
        self._state.only = self._shown[index].holder.serial if self._state.only is None else None

    def _clear(self) -> None:
        self._log.clear()
        self._state.frozen = self._seen = None

    def _update(self) -> None:
        controls, state, selected = self._controls, self._state, self._selected_serial()
        if state.only is not None and selected not in (None, self._selected):
            state.only = selected
        self._selected, pacer = selected, controls.pacer
        beat = (
            controls.battle.state.tick
            * _UPDATES_PER_SECOND
            // (pacer.ticks_per_second * pacer.speed)
        )
        choices = state.frozen is None, state.only, state.pager.page
        if self._seen == (now := (beat, len(controls.match.history), pacer.paused, choices)):
            return
        self._seen = now
        entries = self._log.entries() if state.frozen is None else state.frozen
        wanted = (each for each in entries if state.only in (None, each.holder.serial))
        # The first page has the latest, but in a fixed order, so that rows don't jump about.
        state.pager.items = sorted(wanted, key=attrgetter("tick", "number"), reverse=True)
        self._shown = sorted(state.pager.shown, key=attrgetter("number"))

    def _rows(self, layer: Layer, area: Area) -> None:
        if not self._shown:
            hint = Line(self._texts("sandbox.panel.empty"), theme.MUTED, theme.BODY)
            layer.paragraphs(area.inset(6), [hint])
        for index, cell in zip(
            range(len(self._shown)), grid(area, 1, _ROW_HEIGHT, 2), strict=False
        ):
            self._row(layer, cell, index)

    def _row(self, layer: Layer, cell: Area, index: int) -> None:
        words = self._words

        def live(say: Callable[[RuleTried], str]) -> Callable[[], str]:
            return lambda: say(self._shown[index])

        def colour() -> theme.Colour:
            return _COLOURS.get(self._shown[index].outcome, theme.GOLD)

        tip = partial(self._tip, index)
        behaviour = Behaviour(f"entry {index}", partial(self._filter_by, index), tip=tip)
        layer.button(cell, behaviour, style=theme.TILE)
        top, middle, bottom = column(cell.padded(6, 2, 6, 2), FILL, FILL, FILL)
        holder, time = row(top, FILL, 92, gap=2)
        layer.text(holder, live(lambda tried: words.subject(tried.holder)), theme.SMALL)
        layer.text(time, live(words.time), theme.SMALL, theme.MUTED, "right")
        layer.text(middle, live(words.rule), theme.SMALL, theme.MUTED)
        layer.text(bottom, live(self._brief_outcome), theme.SMALL, colour)

    def _brief_outcome(self, tried: RuleTried) -> str:
        """A formula may be long. The row's tooltip has all of it."""
        return shorten(self._words.outcome(tried), _LETTERS_IN_A_ROW, placeholder=" …")

    def _tip(self, index: int) -> list[Line]:
        tried = self._shown[index]
        lines = [Line(self._words.line(tried))]
        if tried.failure and tried.failure.formula != tried.failure.part:
            lines.append(Line(f"if: {tried.failure.formula}", theme.GOLD))
        hint = self._texts("sandbox.panel.entry_tip", row=tried.rule.owner)
        return [*lines, Line(hint, theme.MUTED)]

    def _turn_buttons(self, layer: Layer, area: Area) -> None:
        pager = self._state.pager
        if pager.pages > 1:
            back, caption, onward = row(area, 44, FILL, 44, gap=4)
            layer.button(back, Behaviour("newer", partial(pager.turn, -1)), "<")
            layer.text(caption, partial(pager.caption, self._texts), theme.SMALL, align="center")
            layer.button(onward, Behaviour("older", pager.turn), ">")
