"""The sandbox's palette: every unit, enemy and buff, and the tools that set up a test."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Dialog, Layer, Line, PagedCells, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.commands.sandbox import MAX_AMOUNT
from game.modes.defense.view.aiming import Aim
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.buff_looks import icon_of
from game.modes.defense.view.sandbox.tools import ActOn, PlaceEnemy, PlaceUnit, name_in_command

_COLUMNS, _ROWS = 9, 4
_TABS = ("units", "enemies", "buffs")
_GOLD = 1000
_HURT_SHARE = 0.25
# A press on an option goes on to its next value. The first is the default.
_OPTIONS: dict[str, dict[str, Sequence[float]]] = {
    "units": {},
    "enemies": {"count": (1, 5, 20)},
    "buffs": {"seconds": (0, 3, 10), "strength": (1, 10, 0.25, 0.5), "on_player": (0, 1)},
}


@dataclass
class PaletteState:
    """The palette opens as it was left."""

    tab: str = "units"
    last: str | None = None
    presses: dict[str, int] = field(default_factory=dict)

    def value(self, option: str) -> float:
        values = _OPTIONS[self.tab][option]
        return values[self.presses.get(option, 0) % len(values)]


@dataclass(eq=False)
class PaletteDialog(Dialog):
    controls: Controls
    state: PaletteState
    begin: Callable[[Aim], None]

    def __post_init__(self) -> None:
        state = self.state
        is_listed = state.last in getattr(self.controls.tables, state.tab)
        self.default_button = f"place {state.last}" if is_listed else f"tab {state.tab}"

    def build(self, layer: Layer) -> None:
        title, state = self.texts("sandbox.palette.title"), self.state
        room = self.frame(layer, 1160, 640, title, "defense.palette")
        header, tiles, tools = column(room, 42, FILL, 44, gap=12)
        tabs, options = row(header, 480, FILL, gap=24)
        for tab, cell in zip(_TABS, tabs.columns(len(_TABS), 6), strict=True):
            behaviour = Behaviour(f"tab {tab}", partial(setattr, state, "tab", tab))
            style = theme.chosen_while(partial(self._shows, tab))
            layer.button(cell, behaviour, self.texts(f"sandbox.palette.{tab}"), style=style)
        layer.section(lambda: state.tab, partial(self._tab, tiles=tiles, options=options))
        self._tools(layer, tools)

    def _shows(self, tab: str) -> bool:
        return self.state.tab == tab

    def _tab(self, layer: Layer, tiles: Area, options: Area) -> None:
        state = self.state
        for option, cell in zip(_OPTIONS[state.tab], options.columns(3, 6), strict=False):
            tip = tip_of(self.texts(f"sandbox.option_tip.{option}"))
            behaviour = Behaviour(option, partial(self._step, option), tip=tip)
            layer.button(cell, behaviour, partial(self._option_text, option), style=theme.TILE)
        height = (tiles.height + 6) / _ROWS - 6
        cells = list(islice(grid(tiles, _COLUMNS, height, 6), _COLUMNS * _ROWS))
        rows = list(getattr(self.controls.tables, state.tab))
        PagedCells("palette", self.texts, cells).fill(layer, rows, self._tile, state.last)

    def _step(self, option: str) -> None:
        self.state.presses[option] = self.state.presses.get(option, 0) + 1

    def _option_text(self, option: str) -> str:
        value = self.state.value(option)
        key = f"sandbox.option.{option}" if value else f"sandbox.option_off.{option}"
        return self.texts(key, value=value)

    def _tile(self, layer: Layer, cell: Area, kind: str) -> None:
        describe, colour = self.controls.describe, theme.PAPER
        picture: Sprite
        if self.state.tab == "buffs":
            buff = self.controls.tables.buffs[kind]
            name, picture, size = self.texts.name(buff.name), icon_of(buff), 44
        else:
            is_unit, size = self.state.tab == "units", 64
            portrait_of = describe.unit_portrait if is_unit else describe.enemy_portrait
            name, colour, picture = portrait_of(kind)
        behaviour = Behaviour(f"place {kind}", partial(self._choose, kind, name))
        layer.button(cell, replace(behaviour, tip=partial(self._tip, kind)), style=theme.TILE)
        top, caption = column(cell.inset(4), FILL, 22)
        layer.picture(picture, top.centre, size)
        layer.text(caption, name, theme.SMALL, colour, "center")

    def _tip(self, kind: str) -> list[Line]:
        describe, battle = self.controls.describe, self.controls.battle
        if self.state.tab == "units":
            lines = describe.unit(kind)
        elif self.state.tab == "enemies":
            lines = describe.enemy(kind, battle.scenario.toughness(battle.state.wave))
        else:
            lines = describe.unheld_buff(kind, *map(self.state.value, ("strength", "seconds")))
        return [*lines, Line(f"{self.state.tab}.{kind}", theme.MUTED)]

    def _choose(self, kind: str, name: str) -> None:
        state, battle = self.state, self.controls.battle
        state.last, title = kind, self.texts("sandbox.aim.place", name=name)
        if state.tab == "units":
            self._aim(PlaceUnit(title, battle, kind))
        elif state.tab == "enemies":
            self._aim(PlaceEnemy(title, battle, kind, int(state.value("count"))))
        else:
            dose = f"{state.value('seconds')} 1 {state.value('strength')}"

            def command(actor: Actor) -> str:
                return f"place buff {kind} {name_in_command(actor)} {dose}"

            if state.value("on_player"):
                self._send(f"place buff {kind} player {dose}")
            else:
                self._aim(ActOn(title, battle, command))

    def _aim(self, aim: Aim) -> None:
        self.back()
        self.begin(aim)

    def _send(self, command: str) -> None:
        self.back()
        self.controls.send(command)

    def _tools(self, layer: Layer, area: Area) -> None:
        texts, battle = self.texts, self.controls.battle

        def hurt(enemy: Actor) -> str:
            amount = max(0.01, min(MAX_AMOUNT, enemy.health.maximum * _HURT_SHARE))
            return f"hurt {enemy.entity} {amount:.2f}"

        def remove(actor: Actor) -> str:
            return f"remove {name_in_command(actor)}"

        words = partial(texts, gold=_GOLD, share=_HURT_SHARE)
        gold = min(MAX_AMOUNT, battle.state.gold + _GOLD)
        actions: dict[str, Callable[[], None]] = {
            "gold": partial(self._send, f"set gold {gold}"),
            "hurt": partial(self._aim, ActOn(words("sandbox.tool.hurt"), battle, hurt, False)),
            "remove": partial(self._aim, ActOn(words("sandbox.tool.remove"), battle, remove)),
            **{
                f"clear_{what}": partial(self._send, f"clear {what}")
                for what in ("cooldowns", "buffs", "enemies", "all")
            },
        }
        for name, cell in zip(actions, area.columns(len(actions), 6), strict=True):
            layer.button(cell, Behaviour(name, actions[name]), words(f"sandbox.tool.{name}"))
