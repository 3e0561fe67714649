"""A battle's HUD: the headline, the action menu, its description, the log and the nameplates."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, DialogStack, Layer, Line, theme
from game.engine.gui.focus import Focus
from game.engine.gui.layout import FILL, column, row
from game.modes.rpg.sim import forecast
from game.modes.rpg.view.controller import Controller
from game.modes.rpg.view.dialogs.log_dialog import LogDialog, put_log
from game.modes.rpg.view.effects.playback import Playback
from game.modes.rpg.view.hud.action_menu import ActionMenu
from game.modes.rpg.view.hud.battler_hud import BattlerHud

PANEL = Area(0, 540, 1280, 180)
_MENU, _DESCRIPTION, _LOG = row(PANEL.inset(8), 640, 284, FILL, gap=8)
_HEADLINE, _PROMPT = column(Area(430, 6, 420, 44), FILL, FILL)


class BattleHud:
    def __init__(
        self, controller: Controller, playback: Playback, dialogs: DialogStack, focus: Focus
    ) -> None:
        describe, self._texts = controller.describe, controller.texts
        self._describe, self._playback, self._focus = describe, playback, focus
        self._open_log = partial(dialogs.open, LogDialog(dialogs, controller))
        self._battlers = {key: BattlerHud(describe, b) for key, b in playback.battlers.items()}
        self.menu: ActionMenu | None = None
        """There is one only while the game waits for the player."""

    def build(self, layer: Layer, skip_hint: Callable[[], str]) -> None:
        self._layer = layer
        playback, log_tip = self._playback, self._describe.tip("rpg.battle.log_tip")
        layer.text(_HEADLINE, self._headline, theme.HEADING, theme.GOLD, "center")
        layer.text(_PROMPT, self._prompt, theme.SMALL, theme.MUTED, "center")
        layer.box(PANEL, theme.BAR)
        layer.box(_DESCRIPTION, theme.WELL)
        open_log = Behaviour("log", self._open_log, tip=log_tip, key="rpg.log")
        layer.button(_LOG, open_log, style=theme.TILE)
        layer.section(
            lambda: playback.log[-8:],
            lambda part: put_log(part, _LOG.inset(10), playback.log, self._texts),
        )
        layer.section(
            lambda: self.menu and (self.menu, self.menu.source, self.menu.grid.page),
            partial(self._build_menu, skip_hint=skip_hint),
        )
        layer.section(self._description, self._build_description)
        for hud in self._battlers.values():
            hud.build(layer, lambda: self.menu.hero if self.menu else None)
        layer.section(
            lambda: self.menu and (self.menu, self.menu.action, self.menu.target),
            self._build_forecasts,
        )

    def _build_menu(self, layer: Layer, skip_hint: Callable[[], str]) -> None:
        if self.menu:
            self.menu.build(layer, _MENU)
        else:
            layer.box(_MENU, theme.WELL)
            layer.text(_MENU, skip_hint, colour=theme.MUTED, align="center")

    def _build_forecasts(self, layer: Layer) -> None:
        if not (menu := self.menu):
            return
        adventure = self._describe.adventure
        intents = [each.intent for each in self._playback.battlers.values() if each.intent]
        for hero in adventure.side("heroes"):
            self._battlers[hero].build_incoming_damage(layer, intents)
        for option in menu.legal_targets:
            assert menu.action
            action = adventure.action(*menu.action)
            for target in option.targets:
                outcome = forecast.outcome(adventure, menu.hero, action, target)
                self._battlers[target].build_preview(layer, outcome, option == menu.target)

    def _description(self) -> list[Line]:
        if not self.menu:
            return []
        if (option := self.menu.target) and len(option.targets) == 1:
            return self._describe.fighter(option.targets[0])
        hovered = (button.behaviour.name for button in self._layer.buttons() if button.hovered)
        return self.menu.description(next(hovered, self._focus.name))

    def _build_description(self, layer: Layer) -> None:
        layer.paragraphs(_DESCRIPTION.padded(10, 10, 10, 2), self._description())

    def _headline(self) -> str:
        name, tables = self._describe.name, self._describe.adventure.tables
        if acted := self._playback.current_action:
            used = (tables.skills if acted.source == "skill" else tables.items)[acted.id]
            return self._texts("rpg.battle.action", name=name(acted.fighter), action=used.name)
        return self._texts("rpg.battle.turn", name=name(self.menu.hero)) if self.menu else ""

    def _prompt(self) -> str:
        if not (menu := self.menu):
            return ""
        step = "choose" if not menu.target else "aim" if len(menu.legal_targets) > 1 else "confirm"
        return self._texts(f"rpg.battle.{step}")
