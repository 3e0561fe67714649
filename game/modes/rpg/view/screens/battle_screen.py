"""A battle on screen: it draws the field, plays turns back, and takes the player's input."""

from functools import partial

import arcade

from game.engine.graphics.backdrop import Backdrop
from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.gui import Layer, Line
from game.modes.rpg.content.terrain import STEPS
from game.modes.rpg.view.dialogs.results import ClassicResult, DefeatDialog, VictoryDialog
from game.modes.rpg.view.dialogs.skill_choice_dialog import offer_skills
from game.modes.rpg.view.effects.playback import FIELD_LAYERS, Playback
from game.modes.rpg.view.field.battler import Battler
from game.modes.rpg.view.hud.action_menu import ActionMenu
from game.modes.rpg.view.hud.battle_hud import PANEL, BattleHud
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen

_RESULT_DELAY_SECONDS = 0.6
_DEFAULT_BACKDROP = "sprites/rpg/backdrops/forest.png"
_SHAKEN = Area(0, 0, PANEL.width, PANEL.y).inset(8)


class BattleScreen(AdventureScreen):
    music = "rpg_battle"
    uses_digits = True

    def on_show_view(self) -> None:
        fight = self.adventure.state.fight
        assert fight
        self._fight, self._encounter = fight, self.tables.encounters[fight.encounter]
        self._playback = Playback(self.canvas, self.host.audio, self.match.game)
        if len(fight.log) <= 1:  # it holds only the first round's heading
            self._playback.play_intro(self._encounter.boss)
        self._hud = BattleHud(self.controller, self._playback, self.dialogs, self.focus)
        self._seconds_since_end = 0.0
        self._result_shown = False
        self._offer_menu()
        self.host.audio.event("boss" if self._encounter.boss else "rpg/encounter")
        super().on_show_view()

    def _offer_menu(self) -> None:
        if not self._hud.menu and not self._playback.busy and self.adventure.phase == "battle":
            choose_skills = partial(offer_skills, self.dialogs, self.controller)
            self._hud.menu = ActionMenu(self.controller, self._fight.queue[0], choose_skills)

    def build(self, layer: Layer) -> None:
        area, texts = self.tables.areas.get(self.adventure.state.area), self.texts
        picture = self._encounter.backdrop or (area.backdrop if area else _DEFAULT_BACKDROP)
        self.backdrop = Backdrop(self.canvas, picture, self.canvas.whole_area)
        title, playback = texts.name(self._encounter.name), self._playback
        self.build_bar(layer, title, lambda: texts("rpg.battle.round", round=playback.round), 360)
        self._hud.build(layer, self._skip_hint)

    def _skip_hint(self) -> str:
        if self.host.replaying or not self._playback.busy:
            return ""
        return self.texts("rpg.battle.hurry", key=self.host.inputs.name("rpg.confirm"))

    # Frames

    def show_events(self, events: list[object]) -> None:
        if self.adventure.state.fight is not self._fight:  # a retry, with new monsters
            self.show_again()
            return
        self._hud.menu = None
        self._playback.add(events)

    def perform(self, command: str) -> None:
        self._playback.finish()
        super().perform(command)

    def update(self, seconds: float) -> None:
        seconds *= self.navigator.speed
        if not (self.dialogs and self._playback.busy):
            self._playback.update(seconds)
        self._offer_menu()
        if self._fight.result and not self._playback.busy and not self.dialogs:
            self._seconds_since_end += seconds
            if self._seconds_since_end >= _RESULT_DELAY_SECONDS and not self._result_shown:
                self._open_result()

    def draw_under(self) -> None:
        playback, menu = self._playback, self._hud.menu
        targets = menu.target.targets if menu and menu.target else []
        playback.animate(menu.hero if menu else None, targets)
        cameras = [self.canvas.camera()]
        if any(shake := playback.screen_shake.offset):  # the still picture fills the gap behind it
            cameras.append(self.canvas.camera(_SHAKEN.moved(shake), shake))
        assert isinstance(self.backdrop, Backdrop)
        for camera in cameras:
            self.backdrop.draw(camera)
            with camera.activate():
                playback.scene.draw(FIELD_LAYERS)

    def draw_layers(self) -> None:
        """Damage numbers are drawn last, or the monsters' intents would hide them."""
        super().draw_layers()
        if not self.dialogs:
            with self.canvas.camera().activate():
                self._playback.scene["numbers"].draw()

    # Dialogs

    def _open_result(self) -> None:
        fight, dialogs, exits = self._fight, self.dialogs, self.exit_choices()
        if not self._result_shown:
            levelled = fight.rewards and fight.rewards.old_level < self.adventure.state.level
            self.host.audio.event("rpg/level_up" if levelled else str(fight.result))
        self._result_shown = True
        if fight.rewards:
            dialogs.open(VictoryDialog(dialogs, self.controller))
        elif not self.match.game.over:
            dialogs.open(DefeatDialog(dialogs, self.controller, to_title=exits[-1]))
        else:
            dialogs.open(ClassicResult(dialogs, self.controller, exits))

    # Input

    def _menu_for_input(self) -> ActionMenu | None:
        """Any input first skips a playback, or reopens a result that was closed."""
        if self._playback.busy:
            self._playback.finish()
            self._offer_menu()
            return None
        if self._fight.result:
            self._open_result()
        return self._hud.menu

    def _battler_at(self, point: Point) -> Battler | None:
        present = (each for each in self._playback.battlers.values() if not each.is_gone)
        hit = (b for b in present if b.body.contains(point) or b.nameplate.contains(point))
        return next(hit, None)

    def hotkey(self, action: str) -> None:
        verb = action.removeprefix("rpg.")
        if not (menu := self._menu_for_input()):
            return
        if verb in STEPS:
            menu.move(verb)
        elif verb == "confirm":
            menu.confirm()
        elif verb.startswith("target_"):
            menu.use_on(lambda entity: verb == f"target_{self.adventure.fighter(entity).number}")

    def pointer_pressed(self, point: Point, button: int) -> None:
        if not (menu := self._menu_for_input()):
            return
        if button != arcade.MOUSE_BUTTON_LEFT:
            menu.cancel()
        elif battler := self._battler_at(point):
            menu.use_on(lambda entity: entity == battler.entity)

    def pointer_moved(self, point: Point) -> None:
        if self._hud.menu and (battler := self._battler_at(point)):
            self._hud.menu.point_at(battler.entity)

    def back(self) -> None:
        if not (self._hud.menu and self._hud.menu.cancel()):
            self.open_menu()

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        battler = self._battler_at(point)
        if not battler or not self._hud.menu or self._hud.menu.target:
            return [], PAGE
        # The tooltip goes above the intent, which the player needs to see while choosing.
        return self.describe.fighter(battler.entity), battler.body.moved((0, -58))

    def landmarks(self) -> dict[str, Point]:
        battlers = self._playback.battlers.values()
        return {f"{each.side} {each.number}": each.body.centre for each in battlers}
