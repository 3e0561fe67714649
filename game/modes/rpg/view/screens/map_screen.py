"""Walking an area, by keys or by clicks. Either way, each step is one command."""

from collections import deque
from functools import partial

import arcade

from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, Line, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.rpg.content.schema import MAX_PARTY
from game.modes.rpg.content.terrain import STEPS, Cell, beside, heading, route
from game.modes.rpg.sim import events as ev
from game.modes.rpg.sim.party import offers
from game.modes.rpg.view.art import MANA, health_colour, rpg_icon
from game.modes.rpg.view.dialogs.adventure_dialog import AdventureDialog
from game.modes.rpg.view.dialogs.party_dialog import PartyDialog
from game.modes.rpg.view.dialogs.quest_dialog import QuestDialog
from game.modes.rpg.view.dialogs.shop_dialogs import InnDialog, ShopDialog
from game.modes.rpg.view.field.area_view import VIEWPORT, AreaView
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen


class MapScreen(AdventureScreen):
    def on_show_view(self) -> None:
        self._enter_area()
        self._steps: deque[str] = deque()
        """The keys that were tapped, or the path to the cell that was clicked."""
        self._goal: Cell | None = None
        self._held: list[str] = []
        self._debug = False
        super().on_show_view()

    def _enter_area(self) -> None:
        host = self.host
        self._view = AreaView(self.canvas, host.assets, self.adventure, host.notifier.report)

    def build(self, layer: Layer) -> None:
        state, areas, texts = self.adventure.state, self.tables.areas, self.texts
        bar = self.build_bar(layer, lambda: texts.name(areas[state.area].name), self._quest, 346)
        heroes, status, button, log = row(bar, FILL, 184, 108, 42, gap=8)
        level, coin, gold = row(status.padded(left=12), 72, 34, 62)
        layer.section(lambda: self.adventure.side("heroes"), partial(self._build_heroes, heroes))
        layer.box(status, theme.WELL)
        layer.text(level, lambda: texts("rpg.hud.level", level=state.level), theme.STRONG)
        layer.picture(icon("gold"), coin.centre, 26)
        layer.text(gold, lambda: f"{state.gold:,}", theme.HEADING, theme.GOLD)
        tip = self.describe.tip("rpg.hud.party_tip")
        party = Behaviour("party", partial(self._open, PartyDialog), tip=tip, key="rpg.bag")
        layer.button(button, party, texts("rpg.hud.party"), rpg_icon("bag"), self._party_style)
        tip = self.describe.tip("rpg.hud.quests_tip")
        quests = Behaviour("quests", partial(self._open, QuestDialog), tip=tip, key="rpg.log")
        layer.button(log, quests, icon=icon("book"))
        self.speech.build(layer)

    def _party_style(self) -> theme.ButtonStyle:
        return theme.READY if offers(self.adventure) else theme.PLAIN

    def _quest(self) -> str:
        """The area's quest, unless a dialogue that has been heard replaces it."""
        state = self.adventure.state
        quest = self.texts.name(self.tables.areas[state.area].quest)
        later = (f"rpg.quest_after.{state.area}.{talk}" for talk in reversed(state.heard))
        return quest and next((self.texts(key) for key in later if key in self.texts), quest)

    def _build_heroes(self, area: Area, layer: Layer) -> None:
        for hero, card in zip(self.adventure.side("heroes"), area.columns(MAX_PARTY), strict=False):
            self._build_hero(layer, hero, card)

    def _build_hero(self, layer: Layer, hero: int, card: Area) -> None:
        fighter, stats = self.adventure.fighter(hero), partial(self.adventure.stats, hero)

        def health() -> float:
            return fighter.hp / stats().hp

        def tip() -> list[Line]:
            return [*self.describe.fighter(hero), Line(self.describe.hp_and_mp(hero))]

        portrait, lines = row(card, 42, 84)
        points, hp_bar, mp_bar = column(lines.padded(top=1), 18, 9, 7)
        layer.box(card, theme.WELL)
        layer.picture(self.adventure.creature(hero).sprite, portrait.centre, 40)
        hp = partial(self.texts, "rpg.hud.hp")
        layer.text(points, lambda: hp(hp=fighter.hp, full=stats().hp), theme.SMALL)
        layer.bar(hp_bar, health, lambda: health_colour(health()))
        layer.bar(mp_bar, lambda: fighter.mp / max(1, stats().mp), MANA)
        layer.hotspot(card, tip)

    def _open(self, dialog: type[AdventureDialog]) -> None:
        self.dialogs.open(dialog(self.dialogs, self.controller))

    # Frames

    def update(self, seconds: float) -> None:
        self._view.update(seconds, self.navigator.speed)
        super().update(seconds)
        phase = self.adventure.phase
        if phase in ("shop", "inn") and not self.dialogs:
            self._open(ShopDialog if phase == "shop" else InnDialog)
        if self.dialogs or phase != "explore":
            self.let_go()
        elif not self._view.party.walking and (self._steps or self._held):
            self._step(self._steps.popleft() if self._steps else self._held[-1])
        elif not self._view.party.walking:
            self._goal = None

    def let_go(self) -> None:
        self._steps.clear()
        self._held, self._goal = [], None

    def _step(self, direction: str) -> None:
        self._view.party.facing = direction
        ahead = self.adventure.occupied().get(beside(self.adventure.state.at, direction))
        if ahead and ahead.kind != "scenery":
            self.let_go()
            self.controller.send(direction)
        elif not self.controller.refusal(direction):  # a wall needs no notice
            self.controller.send(direction)
        elif not self._held:
            self.host.audio.event("rpg/bump")

    def show_events(self, events: list[object]) -> None:
        self._view.refresh()
        for event in events:
            match event:
                case ev.Walked(cells):
                    self._view.party.facing = self.adventure.state.facing
                    for cell in cells:
                        self._view.party.step_to(cell)
                    self.host.audio.attack("sounds/rpg/step.wav", 0.6)
                case ev.Entered():
                    self._enter_area()
                case ev.Healed() | ev.ManaGained():
                    self.host.audio.event("rpg/heal")

    def draw_under(self) -> None:
        pointed = self._cell_under(self.host.inputs.pointer)
        useful = pointed in self.adventure.terrain.floor or pointed in self.adventure.occupied()
        self._view.draw(pointed if useful else None, self._goal, self._debug)

    # Input

    def _cell_under(self, point: Point | None) -> Cell | None:
        exploring = self.adventure.phase == "explore" and not self.dialogs
        if not (exploring and point and VIEWPORT.contains(point)):
            return None
        cell, occupied = self._view.cell_at(point), self.adventure.occupied()
        below = beside(cell, "down")
        if cell in occupied or below not in occupied:
            return cell
        # A character's head reaches into the wall above it.
        on_head = cell not in self.adventure.terrain.floor
        return below if on_head or self._view.is_on_sign(occupied[below], below, point) else cell

    def pointer_pressed(self, point: Point, button: int) -> None:
        self.let_go()
        if button != arcade.MOUSE_BUTTON_LEFT:
            return
        if self.adventure.phase == "talk":
            self.speech.click()
        elif (goal := self._cell_under(point)) and goal != self.adventure.state.at:
            if goal in (ways := self.adventure.ways()):
                cells = [self.adventure.state.at, *route(ways, goal)]
                self._steps.extend(map(heading, cells, cells[1:]))
                self._goal = goal
            else:
                self.host.notifier.refuse(self.texts("rpg.refusal.no_way"))

    def hotkey(self, action: str) -> None:
        verb = action.removeprefix("rpg.")
        if verb == "marks":
            self._debug = not self._debug
        elif self.speech.is_asking:
            super().hotkey(action)
        elif verb in STEPS and self.adventure.phase == "explore":
            if self._goal:
                self.let_go()
            self._steps.append(verb)
            self._held.append(verb)
        elif verb == "confirm" and not self._steps:
            self._use_neighbour()

    def _use_neighbour(self) -> None:
        """It never starts a battle, in case Enter is pressed once too often after a dialogue."""
        facing = self._view.party.facing
        obj = self.adventure.occupied().get(beside(self.adventure.state.at, facing))
        if obj and obj.kind not in ("encounter", "scenery"):
            self._steps.append(facing)

    def hotkey_released(self, action: str) -> None:
        self._held = [verb for verb in self._held if f"rpg.{verb}" != action]

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        if not (cell := self._cell_under(point)):
            return [], PAGE
        obj, area = self.adventure.occupied().get(cell), self._view.area_of(cell)
        lines = self.describe.map_object(obj) if obj else []
        if self._debug:
            texts, terrain = self.texts, self.adventure.terrain
            marks = [texts("rpg.map.cell", column=cell[0], row=cell[1])]
            marks += [] if cell in terrain.floor else [texts("rpg.map.solid")]
            there = self.adventure.objects()
            for each in (each for each in terrain.objects if cell in each.cells):
                if each in there or each.condition:
                    key = "rpg.map.mark" if each in there else "rpg.map.mark_away"
                    marks.append(texts(key, kind=each.kind, id=each.id))
                    marks += [f"if: {each.condition}"] if each.condition else []
            starts = [name for name, start in terrain.starts.items() if start == cell]
            marks += [texts("rpg.map.start", name=name) for name in starts]
            lines += [Line(mark, MANA) for mark in marks]
        return lines, area.padded(top=-30)  # the tooltip clears a character's head

    def landmarks(self) -> dict[str, Point]:
        spots = {
            f"{obj.kind} {obj.id}": self._view.area_of(obj.cells[0]).centre
            for obj in self.adventure.objects()
            if obj.kind not in ("scenery", "trigger")
        }
        return {name: at for name, at in spots.items() if VIEWPORT.contains(at)}
