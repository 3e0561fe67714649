"""Walking an area, by keys or by clicks. Either way each step is one command."""

from collections import deque
from functools import partial

import arcade

from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour, Line
from game.modes.rpg.content.terrain import STEPS, Cell, beside, heading, route
from game.modes.rpg.sim import events as ev
from game.modes.rpg.view.art import MANA, emblem, health_colour
from game.modes.rpg.view.dialogs.counters import InnDialog, ShopDialog
from game.modes.rpg.view.dialogs.party_dialog import PartyDialog
from game.modes.rpg.view.field.area_view import ROOM, AreaView
from game.modes.rpg.view.hud.speech import SpeechBox
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen


class MapScreen(AdventureScreen):
    def on_show_view(self) -> None:
        self._view = AreaView(self.host, self.adventure)
        self._steps: deque[str] = deque()
        """Keys tapped, or the way to the cell that was clicked."""
        self._goal: Cell | None = None
        self._held: list[str] = []
        self._speech = SpeechBox(self)
        super().on_show_view()

    def build(self, layer: Layer) -> None:
        state, areas, name = self.adventure.state, self.tables.areas, self.texts.name
        self._view.refit()
        self.build_bar(layer)
        layer.label(lambda: name(areas[state.area].name), (60, 17), theme.HEADING, width=380)
        layer.label(self._quest, (60, 39), theme.SMALL, theme.MUTED, width=380)
        layer.section(lambda: self.adventure.side("heroes"), self._build_heroes)
        layer.box(Area(872, 6, 196, 40), theme.WELL)
        level = partial(self.texts, "rpg.hud.level")
        layer.label(lambda: level(level=state.level), (884, 26), theme.STRONG, width=76)
        layer.picture(icon("gold"), (980, 26), 26)
        layer.label(lambda: f"{state.gold:,}", (998, 26), theme.HEADING, theme.GOLD, width=64)
        party = Behaviour("party", self._open_party, None, self.tip("hud.party_tip"), "rpg.bag")
        layer.button(Area(1076, 6, 112, 40), party, self.texts("rpg.hud.party"), emblem("bag"))
        self._speech.add_to(layer)

    def _quest(self) -> str:
        """The area's own, until a talk that has been heard moves it on."""
        state = self.adventure.state
        quest = self.texts.name(self.tables.areas[state.area].quest)
        later = (f"rpg.quest_after.{state.area}.{talk}" for talk in reversed(state.heard))
        return quest and next((self.texts(key) for key in later if key in self.texts), quest)

    def _build_heroes(self, layer: Layer) -> None:
        for index, hero in enumerate(self.adventure.side("heroes")):
            self._build_hero(layer, hero, Area(452 + 140 * index, 6, 132, 40))

    def _build_hero(self, layer: Layer, hero: int, card: Area) -> None:
        fighter, stats = self.adventure.fighter(hero), partial(self.adventure.stats, hero)

        def health() -> float:
            return fighter.hp / stats().hp

        def tip() -> list[Line]:
            return [*self.describe.fighter(hero), Line(self.describe.vigour(hero))]

        layer.box(card, theme.WELL)
        layer.picture(self.adventure.creature(hero).sprite, (card.x + 21, card.centre[1]), 40)
        x = card.x + 42
        hp = partial(self.texts, "rpg.hud.hp")
        layer.label(
            lambda: hp(hp=fighter.hp, full=stats().hp), (x, card.y + 10), theme.SMALL, width=84
        )
        layer.bar(Area(x, card.y + 19, 84, 9), health, lambda: health_colour(health()))
        layer.bar(Area(x, card.y + 28, 84, 7), lambda: fighter.mp / max(1, stats().mp), MANA)
        layer.hotspot(card, tip)

    def _open_party(self) -> None:
        self.dialogs.open(PartyDialog(self))

    # Frames

    def update(self, seconds: float) -> None:
        self._view.update(seconds, self.navigator.speed)
        self._speech.update(seconds)
        phase = self.adventure.phase
        if phase in ("shop", "inn") and not self.dialogs:
            self.dialogs.open(ShopDialog(self) if phase == "shop" else InnDialog(self))
        if self.dialogs or phase != "explore":
            self._stop()
        elif not self._view.walking and (self._steps or self._held):
            self._step(self._steps.popleft() if self._steps else self._held[-1])
        elif not self._view.walking:
            self._goal = None

    def _stop(self) -> None:
        self._steps.clear()
        self._held, self._goal = [], None

    def _step(self, direction: str) -> None:
        self._view.facing = direction
        ahead = beside(self.adventure.state.at, direction)
        if ahead in self.adventure.occupied():
            self._stop()
            self.send(direction)
        elif not self.refusal(direction):  # a wall needs no notice
            self.send(direction)
        elif not self._held:
            self.host.audio.event("rpg/bump")

    def show(self, events: list[object]) -> None:
        for event in events:
            match event:
                case ev.Walked(cells):
                    self._view.facing = self.adventure.state.facing
                    for cell in cells:
                        self._view.step_to(cell)
                    self.host.audio.attack("sounds/rpg/step.wav", 0.6)
                case ev.Entered():
                    marks, self._view = (
                        self._view.shows_marks,
                        AreaView(self.host, self.adventure),
                    )
                    self._view.shows_marks = marks
                case ev.Healed() | ev.ManaGained():
                    self.host.audio.event("rpg/heal")

    def draw_under(self) -> None:
        pointed = self._cell_under(self.host.inputs.pointer)
        useful = pointed in self.adventure.terrain.floor or pointed in self.adventure.occupied()
        self._view.draw(pointed if useful else None, self._goal)

    # Input

    def _cell_under(self, point: Point | None) -> Cell | None:
        if (
            not point
            or self.dialogs
            or self.adventure.phase != "explore"
            or not ROOM.contains(point)
        ):
            return None
        cell, occupied = self._view.cell_at(point), self.adventure.occupied()
        below = beside(cell, "down")
        # A figure's head reaches into the wall above it.
        on_head = cell not in self.adventure.terrain.floor and cell not in occupied
        return below if on_head and below in occupied else cell

    def pointer_pressed(self, point: Point, button: int) -> None:
        self._stop()
        if button != arcade.MOUSE_BUTTON_LEFT:
            return
        if self.adventure.phase == "talk":
            self._speech.clicked()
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
            self._view.shows_marks = not self._view.shows_marks
        elif verb in STEPS and self.adventure.phase == "explore":
            if self._goal:
                self._stop()
            self._steps.append(verb)
            self._held.append(verb)
        elif verb == "confirm" and not self._steps:
            self._use_neighbour()

    def _use_neighbour(self) -> None:
        """Only what is faced, so that the Enter which ends a talk can't start a fight."""
        facing = self._view.facing
        thing = self.adventure.occupied().get(beside(self.adventure.state.at, facing))
        if thing and thing.kind != "encounter":
            self._steps.append(facing)

    def hotkey_released(self, action: str) -> None:
        self._held = [verb for verb in self._held if f"rpg.{verb}" != action]

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        if not (cell := self._cell_under(point)):
            return [], PAGE
        thing, area = self.adventure.occupied().get(cell), self._view.area_of(cell)
        lines = self.describe.thing(thing) if thing else []
        if self._view.shows_marks:
            texts, terrain = self.texts, self.adventure.terrain
            marks = [texts("rpg.map.cell", column=cell[0], row=cell[1])]
            marks += [] if cell in terrain.floor else [texts("rpg.map.solid")]
            marks += [texts("rpg.map.mark", kind=thing.kind, id=thing.id)] if thing else []
            marks += [
                texts("rpg.map.start", name=n) for n, at in terrain.starts.items() if at == cell
            ]
            lines += [Line(mark, MANA) for mark in marks]
        return lines, area._replace(y=area.y - 30, height=area.height + 30)

    def landmarks(self) -> dict[str, Point]:
        spots = {
            f"{thing.kind} {thing.id}": self._view.area_of(thing.cells[0]).centre
            for thing in self.adventure.objects()
        }
        return {name: at for name, at in spots.items() if ROOM.contains(at)}
