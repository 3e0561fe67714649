"""A battle's HUD: the headline, the action menu, its description, the log and the nameplates."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, DialogStack, Layer, Line, theme
from game.engine.gui.focus import Focus
from game.engine.gui.layout import FILL, column, row
from game.modes.rpg.content.schema import Item, Monster, Skill
from game.modes.rpg.sim import forecast
from game.modes.rpg.sim.events import Acted
from game.modes.rpg.view.controller import Controller
from game.modes.rpg.view.dialogs.log_dialog import LogDialog, put_log
from game.modes.rpg.view.effects.playback import Playback
from game.modes.rpg.view.hud.action_menu import ActionMenu
from game.modes.rpg.view.hud.battler_hud import BattlerHud

PANEL = Area(0, 540, 1280, 180)
_MENU, _DESCRIPTION, _LOG = row(PANEL.inset(8), 640, 284, FILL, gap=8)
_SPOTLIGHT = _MENU._replace(width=_DESCRIPTION.right - _MENU.x)
_TURNS, _ENTRIES = column(_LOG.padded(10, 8, 10, 6), 52, FILL, gap=6)
_FOE_LINES = 5
_ROOMY_LINES, _LETTERS_IN_LINE = 5, 24  # a description this short is set larger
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
        open_log = Behaviour("log", self._open_log, tip=log_tip, key="rpg.log")
        layer.button(_LOG, open_log, style=theme.TILE)
        layer.section(self._turns, self._build_turns)
        layer.section(lambda: playback.log[-8:], self._build_log)
        layer.section(
            lambda: (
                (self.menu, self.menu.source, self.menu.grid.page)
                if self.menu
                else playback.current_action
            ),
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
            return
        picture, title, text = self._spotlight()
        layer.box(_SPOTLIGHT, theme.WELL)
        portrait, words, targets = row(_SPOTLIGHT.padded(16, 6, 16, 8), 150, FILL, 320, gap=16)
        heading, about, hint = column(words.padded(top=12), 44, FILL, 22, gap=4)
        layer.picture(picture, portrait.centre, 148)
        layer.text(heading, title, theme.TITLE, theme.GOLD)
        layer.text(about, text, theme.PROSE, wrap=True).cut_to(about.height)
        layer.text(hint, skip_hint, colour=theme.MUTED)
        if acted := self._playback.current_action:
            self._put_targets(layer, targets, acted)

    def _put_targets(self, layer: Layer, area: Area, acted: Acted) -> None:
        adventure, (picture, line) = self._describe.adventure, row(area, 72, FILL, gap=8)
        layer.picture(self._used(acted).icon, picture.centre, 64)
        for target, cell in zip(
            acted.targets, line.columns(len(acted.targets) or 1, 0), strict=False
        ):
            size = min(128, round(1.2 * cell.width))
            layer.picture(adventure.creature(target).sprite, cell.centre, size)

    def _spotlight(self) -> tuple[Sprite, str, str]:
        """A picture, a title and a text: who is acting, or before that, who is met."""
        adventure, name = self._describe.adventure, self._texts.name
        if acted := self._playback.current_action:
            used = self._used(acted)
            return adventure.creature(acted.fighter).sprite, name(used.name), name(used.text)
        foe = adventure.creature(self._foe())
        return foe.sprite, name(foe.name), name(foe.text) if isinstance(foe, Monster) else ""

    def _used(self, acted: Acted) -> Skill | Item:
        tables = self._describe.adventure.tables
        return tables.skills[acted.id] if acted.source == "skill" else tables.items[acted.id]

    def _foe(self) -> int:
        monsters = [each for each in self._playback.battlers.values() if each.side == "monsters"]
        return max(monsters, key=lambda monster: monster.size).entity

    def _turns(self) -> list[tuple[int, bool]]:
        """Who is standing, in the order of a round, and whether it is their turn."""
        acted = self._playback.current_action
        actor = self.menu.hero if self.menu else acted and acted.fighter
        return [(key, key == actor) for key, each in self._playback.battlers.items() if each.hp]

    def _build_turns(self, layer: Layer) -> None:
        turns, adventure = self._turns(), self._describe.adventure
        side = min(_TURNS.height, _TURNS.width / max(1, len(turns)))
        waiting = not any(is_now for _, is_now in turns)
        for (fighter, is_now), cell in zip(turns, row(_TURNS, *[side] * len(turns)), strict=True):
            waiting = waiting or is_now
            if is_now:
                layer.box(cell.centred(side, side), theme.CHOSEN.rest)
            picture = layer.picture(adventure.creature(fighter).sprite, cell.centre, side - 4)
            picture.alpha = 255 if waiting else 90

    def _build_log(self, layer: Layer) -> None:
        """Until something has happened, it tells of the foe."""
        if len(self._playback.log) > 1:
            put_log(layer, _ENTRIES, self._playback.log, self._texts)
            return
        lines = self._describe.fighter(self._foe())
        if len(lines) < _FOE_LINES:
            layer.paragraphs(_ENTRIES, lines)
            return
        about = self._spotlight()[2]  # it would take two lines from the foe's weaknesses
        facts = (line for line in lines if line.text != about)
        for line, cell in zip(facts, column(_ENTRIES, *[FILL] * _FOE_LINES), strict=False):
            layer.text(cell, line.text, line.style, line.colour)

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

    def _description(self) -> tuple[Sprite, list[Line]] | None:
        if not self.menu:
            return None
        if (option := self.menu.target) and len(option.targets) == 1:
            target = option.targets[0]
            return self._describe.adventure.creature(target).sprite, self._describe.fighter(target)
        hovered = (button.behaviour.name for button in self._layer.buttons() if button.hovered)
        return self.menu.description(next(hovered, self._focus.name))

    def _build_description(self, layer: Layer) -> None:
        if not (description := self._description()):
            return
        picture, (title, *lines) = description
        layer.box(_DESCRIPTION, theme.WELL)
        header, body = column(_DESCRIPTION.padded(10, 6, 10, 2), 44, FILL, gap=4)
        portrait, name = row(header, 44, FILL, gap=8)
        layer.picture(picture, portrait.centre, 44)
        layer.text(name, title.text, theme.HEADING, title.colour)
        if sum(1 + len(line.text) // _LETTERS_IN_LINE for line in lines) <= _ROOMY_LINES:
            lines = [replace(line, style=theme.BODY) for line in lines]
        layer.paragraphs(body, lines)

    def _headline(self) -> str:
        name = self._describe.name
        if acted := self._playback.current_action:
            used = self._used(acted)
            return self._texts("rpg.battle.action", name=name(acted.fighter), action=used.name)
        return self._texts("rpg.battle.turn", name=name(self.menu.hero)) if self.menu else ""

    def _prompt(self) -> str:
        if not (menu := self.menu):
            return ""
        step = "choose" if not menu.target else "aim" if len(menu.legal_targets) > 1 else "confirm"
        return self._texts(f"rpg.battle.{step}")
