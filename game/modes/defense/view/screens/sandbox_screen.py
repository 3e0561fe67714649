"""A sandbox on screen: a battle with a palette and a log."""

from game.engine.graphics.geometry import Area
from game.engine.gui import Host, Layer
from game.engine.sim.match import Match
from game.modes.defense.sim.rules import Defense
from game.modes.defense.view.hud.side_panel import SidePanel
from game.modes.defense.view.sandbox.log_panel import LogPanel, LogState
from game.modes.defense.view.sandbox.palette import PaletteDialog, PaletteState
from game.modes.defense.view.screens.battle_screen import BattleScreen
from game.modes.defense.view.screens.routes import Navigation


class SandboxScreen(BattleScreen):
    def __init__(self, host: Host, match: Match[Defense], navigator: Navigation) -> None:
        super().__init__(host, match, navigator)
        self._palette, self._log = PaletteState(), LogState()

    def clone(self) -> "SandboxScreen":
        again = SandboxScreen(self.host, self.match, self.navigator)
        again._palette, again._log.only = self._palette, self._log.only
        return again

    def build_side_panel(self, layer: Layer) -> None:
        SidePanel(layer, self.controls, self._build_log)

    def _build_log(self, layer: Layer, area: Area) -> None:
        LogPanel(layer, area, self.controls, self._log, self.open_palette)

    def open_palette(self) -> None:
        self.cancel()
        self.dialogs.open(PaletteDialog(self.dialogs, self.controls, self._palette, self.begin_aim))
