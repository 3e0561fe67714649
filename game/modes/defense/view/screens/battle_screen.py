"""A battle on screen: runs its clock, and adds the HUD and the dialogs to the field."""

from functools import partial

import arcade

from game.engine.graphics.geometry import Area, Point
from game.engine.gui import Choice, Host, Layer, Line, Menu, theme
from game.engine.gui.match_screen import Overview
from game.engine.sim.match import Match
from game.modes.defense.achievements import Achievements
from game.modes.defense.sim.clock import MICROSECONDS_PER_TICK
from game.modes.defense.sim.commands.waiting import wait_command
from game.modes.defense.sim.events import UnitArrived
from game.modes.defense.sim.rules import Defense
from game.modes.defense.view.advice.combinations import make_best
from game.modes.defense.view.advice.forecast import wave_tip
from game.modes.defense.view.dialogs.almanac import Almanac, reopen_almanac
from game.modes.defense.view.dialogs.almanac_entries import Appendix, Entry
from game.modes.defense.view.dialogs.book_dialog import BookDialog
from game.modes.defense.view.dialogs.ending_dialog import EndingDialog
from game.modes.defense.view.dialogs.result_dialog import ResultDialog
from game.modes.defense.view.dialogs.token_dialog import TokenDialog
from game.modes.defense.view.dialogs.waves_dialog import WavesDialog
from game.modes.defense.view.effects.cutscene_player import CARD
from game.modes.defense.view.hints import HintLog
from game.modes.defense.view.hud.banners import build_aim_sign, build_banners
from game.modes.defense.view.hud.cast_bar import CastBar, is_meant, new_cast_pager
from game.modes.defense.view.hud.hint_card import HintCard
from game.modes.defense.view.hud.moves import build_move_tag
from game.modes.defense.view.hud.player_buffs import build_player_buffs
from game.modes.defense.view.hud.shop_bar import ShopBar
from game.modes.defense.view.hud.side_panel import SidePanel
from game.modes.defense.view.hud.timeline import wave_at
from game.modes.defense.view.hud.top_bar import SPEEDS, build_top_bar
from game.modes.defense.view.hud.undo_offer import build_undo_offer
from game.modes.defense.view.screens.field_screen import FieldScreen
from game.modes.defense.view.screens.routes import Navigation
from game.modes.defense.view.widgets import choice

# The player sees the last hit before the result covers it.
RESULT_DELAY_SECONDS = 1.0


class BattleScreen(FieldScreen):
    def __init__(self, host: Host, match: Match[Defense], navigator: Navigation) -> None:
        super().__init__(host, match)
        self.navigator = navigator
        self._achievements = Achievements(host.records, self.scenario.tables)
        self.is_unranked = self._achievements.withholds(match)
        """Whether it sets no record. It is read early, since a match stops counting at its end."""
        self._over_for = 0.0
        self._lost_focus = False
        self._casts = new_cast_pager()
        self._hint_log = HintLog(host.records)
        self.hints = HintCard(self.controls, self._hint_log, host.inputs)
        stage = self.scenario.stage
        self._opening = None if self.controls.battle.state.tick else stage.opening
        self._announces_twist = bool(self.scenario.twist) and not self.controls.battle.state.tick
        # A save may outlive the mod that had its music.
        self._music = stage.music if stage.music and host.assets.find(stage.music) else "defense"
        # A loaded game waits for its player.
        self.controls.pacer.paused = bool(match.history) and not host.replaying

    @property
    def music(self) -> str:
        return self._music if self.controls.boss is None else "defense_boss"

    @property
    def twist(self) -> str | None:
        return self.scenario.twist

    def twist_notice(self) -> list[str]:
        """Its name, and the first line of what it does."""
        lines = self.controls.describe.twist(self.twist) if self.twist else []
        return [line.text for line in lines[:2]]

    def save_point(self) -> object:
        return self.controls.battle.state.wave

    def clone(self) -> "BattleScreen":
        """Makes a new screen for the same match."""
        return BattleScreen(self.host, self.match, self.navigator)

    def show_again(self) -> None:
        again = self.clone()
        again.controls.pacer, again.is_unranked = self.controls.pacer, self.is_unranked
        again._opening, again._announces_twist = self._opening, self._announces_twist
        again.controls.patches, again._casts = self.controls.patches, self._casts
        if again.ground.field.slots == self.ground.field.slots:
            again.controls.selected_slot = self.controls.selected_slot
        again.camera_controller.look_like(self.camera_controller)
        self.host.show_view(again)
        tables, stage = again.controls.tables, again.scenario.stage
        reopen_almanac(self.dialogs, again.dialogs, tables, stage, again.relic_pages)

    def perform(self, command: str) -> None:
        self.controls.send(command)

    def between_steps(self, fraction: float) -> None:
        self.controls.pacer.fraction = fraction

    def build(self, layer: Layer) -> None:
        super().build(layer)
        build_top_bar(layer, self.controls, self.field.effects, self.open_menu, self.open_waves)
        ShopBar(layer, self.controls, self.host.inputs.name, self.open_tokens, self.open_book)
        self.build_side_panel(layer)
        build_banners(layer, self.controls)
        build_player_buffs(layer, self.controls, self.twist)
        key_name, aiming = self.host.inputs.name, (self.aimer, self.toggle_aim)
        clock, confirm = (
            self.field.idle_time,
            partial(is_meant, self.host.inputs, self.host.notifier),
        )
        bar = CastBar(
            layer, self.controls, self.ground, self._casts, *aiming, key_name, clock, confirm
        )
        build_undo_offer(layer, self.controls, key_name, lambda: bar.takes_corner)
        build_move_tag(layer, self.controls, self.ground, self.field.move_in_hand)
        build_aim_sign(layer, self.controls, self.aimer, key_name, self.field.legend_rows)
        slot_area = partial(self.slot_area, tiles=1)
        self.hints.build(layer, self.ground, slot_area, lambda: self.focus_areas().values())

    def build_side_panel(self, layer: Layer) -> None:
        SidePanel(layer, self.controls)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if isinstance(self.top, EndingDialog):
            if self.host.replaying and self.top.is_read:
                self.top.back()
        elif self._opening and not (self.dialogs or self.host.notifier.text):
            # It waits its turn, since a map's warnings are shown at the same moment.
            self.host.notifier.show(self.texts.name(self._opening), theme.GOLD)
            self._opening = None
        elif self._announces_twist and not (self.dialogs or self.host.notifier.text):
            self.host.notifier.show("\n".join(self.twist_notice()), theme.GOLD)
            self._announces_twist = False

    def on_update(self, delta_time: float) -> None:
        """The battle runs in real time; only its effects follow the animation speed."""
        super().on_update(delta_time)
        self.advance(delta_time)
        effects = self.field.effects
        self.hints.is_held_back = effects.cutscenes.playing or effects.phase_banner.is_shown
        if self._has_hints and not (self.dialogs or self.aimer.aim):
            self.hints.advance(delta_time)
        if self.hints.covers(CARD):
            effects.cutscenes.drop_card()

    @property
    def _has_hints(self) -> bool:
        return not (self.host.replaying or self.scenario.sandbox or self.scenario.lesson)

    def on_deactivate(self) -> None:
        self._lost_focus = True

    def on_activate(self) -> None:
        self._lost_focus = False  # a window may lose and regain it at once as it opens

    def advance(self, seconds: float) -> None:
        if self._lost_focus and not self.host.replaying:
            self._lost_focus, self.controls.pacer.paused = False, True
        if self.dialogs:
            return
        if self.match.game.over:
            self._over_for += seconds
            if self._over_for >= RESULT_DELAY_SECONDS:
                self.host.notifier.hide()
                self.field.effects.phase_banner.hide()
                self._open_end()
        elif not self.host.replaying and (due := self.controls.pacer.ticks_due(seconds)):
            self.controls.send(wait_command(due * MICROSECONDS_PER_TICK))

    def show_events(self, events: list[object]) -> None:
        super().show_events(events)
        for event in events:
            if (
                isinstance(event, UnitArrived)
                and event.by == "combine"
                and not self.scenario.sandbox
            ):
                self._achievements.discover(event.kind)
        if self.controls.made_goal(events) and not self.host.replaying:
            self.controls.send("unpin")  # or it would go on guarding the parts of a second one
        if self.match.game.over:
            self._save_record()
            self.host.audio.event("victory" if self.match.game.won else "defeat")

    def _save_record(self) -> None:
        if not self.is_unranked:
            self._achievements.record(self.controls.battle)

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        if cell := wave_at(self.controls.battle, point):
            return wave_tip(self.controls, cell[0]), cell[1]
        return super().tip_at(point)

    def pointer_pressed(self, point: Point, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT and (cell := wave_at(self.controls.battle, point)):
            self.open_waves(cell[0])
        else:
            super().pointer_pressed(point, button)

    def hotkey(self, action: str) -> None:
        verb, pacer = action.removeprefix("defense."), self.controls.pacer
        if verb == "faster":
            pacer.speed = SPEEDS[(SPEEDS.index(pacer.speed) + 1) % len(SPEEDS)]
            self.host.audio.event("click")
        elif verb == "almanac":
            self.open_almanac()
        elif verb in {"repair", "unsell"}:  # these don't always have a button
            self.controls.send(verb)
        elif verb in {"combine", "merge"}:
            if reason := make_best(self.controls, verb):
                self.host.notifier.refuse(reason)
        elif verb.startswith(("cast_", "more_casts")):
            self.host.notifier.refuse(self.texts("defense.notice.no_cast"))
        elif verb in {"palette", "pause_log"}:
            self.host.notifier.refuse(self.texts("sandbox.panel.outside"))
        elif verb == "relics":
            self.host.notifier.refuse(self.texts("expedition.hud.outside"))
        elif verb != "close_hint":  # the hint may have just gone by itself
            super().hotkey(action)

    def back(self) -> None:
        """A pad has no control to spare for closing a hint, so this one does it."""
        held = self.field.holds_unit
        self.field.let_go()
        if self.hints.shown and self.host.inputs.pad_in_use and not held:
            self.hints.close()
        elif self.controls.selected:
            self.controls.selected_slot = None
        else:
            self.open_menu()

    # Dialogs. The battle is paused while one is open.

    def open_tokens(self) -> None:
        self.dialogs.open(TokenDialog(self.dialogs, self.controls))

    def open_book(self) -> None:
        self.dialogs.open(BookDialog(self.dialogs, self.controls, self._achievements))

    def open_waves(self, wave: int | None = None) -> None:
        wave = wave or self.controls.battle.state.wave + 1
        self.dialogs.open(WavesDialog(self.dialogs, self.controls, wave))

    def overview(self) -> Overview:
        wave = self.controls.battle.state.wave + 1
        return lambda dialogs, key: WavesDialog(dialogs, self.controls, wave, key)

    def open_almanac(self) -> None:
        entry = Entry("units", self.controls.selected.kind if self.controls.selected else "")
        tables, stage = self.scenario.tables, self.scenario.stage
        self.dialogs.open(Almanac(self.dialogs, tables, entry, stage, self.relic_pages()))

    def relic_pages(self) -> Appendix | None:
        return self.navigator.relic_pages()

    def open_menu(self) -> None:
        choices = [
            choice(self.texts, "resume", "play", self.dialogs.close),
            choice(self.texts, "help", "help", self.show_help),
            choice(self.texts, "almanac", "book", self.open_almanac),
            *self._hint_choices(),
            choice(self.texts, "settings", "settings", self.host.open_settings),
            *self.menu_exits(),
        ]
        self.dialogs.open(Menu(self.dialogs, self.texts("defense.hud.menu"), choices))

    def menu_exits(self) -> list[Choice]:
        return self.exits()

    def _hint_choices(self) -> list[Choice]:
        def switch() -> None:
            self._hint_log.switch()
            self.dialogs.close()

        name = "hints_off" if self._hint_log.is_on else "hints_again"
        can_switch = self._has_hints and self._hint_log.is_kept
        return [choice(self.texts, name, "board_hint", switch)] if can_switch else []

    def _open_end(self) -> None:
        """Only a stage's own map leads to its ending."""
        scenario = self.scenario
        is_story = scenario.stage.ending and not (scenario.map_file or scenario.lesson)
        if self.match.game.won and is_story:
            self.host.audio.event("mythic")
            self.dialogs.open(EndingDialog(self.dialogs, self.controls, self.open_result))
        else:
            self.open_result()

    def open_result(self) -> None:
        scenario, following = self.scenario, self._next_stage()
        share, *restarts, leave = self.exits()
        choices = [*restarts, share, leave]
        if self.match.game.won and following and not (scenario.map_file or self.is_unranked):
            onward = partial(self._leave, following)
            choices.insert(0, choice(self.texts, "next", "play", onward))
        dialogs, controls = self.dialogs, self.controls
        dialogs.open(ResultDialog(dialogs, controls, self._achievements, choices, self.is_unranked))

    def _next_stage(self) -> str | None:
        """One that this stage unlocks, or else the next that is open."""
        tables, here = self.scenario.tables, self.scenario.stage_id
        order = list(tables.stages)
        unlocked = [key for key in order if tables.unlocked_by(key) == here]
        later = order[order.index(here) + 1 :]
        return next((key for key in unlocked + later if not self._achievements.blocker(key)), None)

    def exits(self) -> list[Choice]:
        """The choices that the menu and the result share."""
        texts, is_daily = self.texts, self.scenario.daily
        again = choice(texts, "again", "odds", lambda: self._restart(self.host.matches.next_seed()))
        leave = partial(self._leave, None if is_daily else self.scenario.stage_id)
        return [
            self.share_choice(),
            choice(texts, "retry", "again", partial(self._restart, self.match.seed)),
            *([] if is_daily else [again]),
            choice(texts, "stages", "wave", leave),
        ]

    def _restart(self, seed: int) -> None:
        again = self.host.matches.rematch(self.match, seed)
        again.counts = not self.is_unranked
        self.navigator.show_match(again)

    def _leave(self, stage_id: str | None) -> None:
        self.navigator.show_stages(stage_id, self.scenario.difficulty_id)

    def save_records(self) -> None:
        """An endless battle that is abandoned still counts the wave that it reached."""
        if self.scenario.endless:
            self._save_record()
