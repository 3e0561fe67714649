"""Giving the hero whose turn it is an order: first an action, then a target."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour, Line
from game.modes.rpg.content.terrain import STEPS
from game.modes.rpg.sim import choices
from game.modes.rpg.sim.choices import TargetOption
from game.modes.rpg.sim.components import Source
from game.modes.rpg.view.art import MANA, emblem
from game.modes.rpg.view.item_grid import ItemGrid, Ware
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen

GUARD = ("skill", "guard")


class Orders:
    """Made afresh for each turn."""

    def __init__(self, screen: AdventureScreen, hero: int) -> None:
        self._screen, self._adventure, self.hero = screen, screen.adventure, hero
        self._shelf = ItemGrid(4, 3)
        self._aims = {
            use: choices.target_options(self._adventure, hero, *use)
            for use in choices.available_actions(self._adventure, hero)
        }
        self._refusals = {
            aim.command: screen.refusal(aim.command) for aims in self._aims.values() for aim in aims
        }
        self._open("skill")

    def _open(self, source: Source) -> None:
        self.source = source
        self._uses = [use for use in self._aims if use[0] == source]
        self._wares = [*map(self._ware, self._uses), *self._other_wares()]
        self._select(0)

    def _select(self, cursor: int) -> None:
        self.cursor, self.aiming, self._target = cursor, False, 0
        self._shelf.page = cursor // self._shelf.per_page(len(self._wares))

    @property
    def use(self) -> tuple[Source, str] | None:
        return self._uses[self.cursor] if self.cursor < len(self._uses) else None

    @property
    def open_aims(self) -> list[TargetOption]:
        aims = self._aims[self.use] if self.use else []
        return [aim for aim in aims if not self._refusals[aim.command]]

    @property
    def aim(self) -> TargetOption | None:
        return self.open_aims[self._target] if self.aiming else None

    @property
    def layout_key(self) -> object:
        return self.hero, self.source, self._shelf.page

    # The buttons

    def build(self, layer: Layer, area: Area) -> None:
        wares = [replace(w, style=partial(self._style, n)) for n, w in enumerate(self._wares)]
        self._shelf.build(layer, area, wares)

    def _style(self, index: int) -> theme.ButtonStyle:
        return theme.CHOSEN if index == self.cursor else theme.PLAIN

    def _ware(self, use: tuple[Source, str]) -> Ware:
        (source, key), texts, tables = use, self._screen.texts, self._adventure.tables
        reasons = [self._refusals[aim.command] for aim in self._aims[use]]
        behaviour = Behaviour(
            f"{source} {key}",
            partial(self._choose, use),
            lambda: reasons[0] if all(reasons) else None,
            key="rpg.guard" if use == GUARD else None,
        )
        if source == "item":
            item, count = (
                tables.items[key],
                texts("rpg.count", count=self._adventure.state.bag[key]),
            )
            return Ware(behaviour, item.icon, texts.name(item.name), count, theme.PAPER)
        skill = tables.skills[key]
        cost = texts("rpg.hud.mp", mp=skill.mp) if skill.mp else ""
        return Ware(behaviour, skill.icon, texts.name(skill.name), cost, MANA)

    def _other_wares(self) -> list[Ware]:
        screen = self._screen

        def turn_to(source: Source, name: str, picture: str) -> Ware:
            behaviour = Behaviour(name, partial(self._open, source), key="rpg.bag")
            return Ware(behaviour, picture, screen.texts(f"rpg.battle.{name}"))

        if self.source == "item":
            return [turn_to("skill", "back", icon("back"))]
        has_items = any(source == "item" for source, _ in self._aims)
        wares = [turn_to("item", "bag", emblem("bag"))] if has_items else []
        if not self._adventure.scenario.encounter_id:
            flee = screen.behaviour("flee", key="rpg.flee")
            wares.append(Ware(flee, emblem("flee"), screen.texts("rpg.battle.flee")))
        return wares

    def explanation(self, pointed: str | None) -> list[Line]:
        """Of the button of this name, or else of the chosen one."""
        names = [ware.behaviour.name for ware in self._wares]
        index = names.index(pointed) if pointed in names else self.cursor
        describe, ware = self._screen.describe, self._wares[index]
        if index < len(self._uses):
            source, key = self._uses[index]
            lines = describe.skill(key, self.hero) if source == "skill" else describe.item(key)
        else:
            lines = [Line(ware.title, theme.GOLD, theme.STRONG)]
            if self.source == "skill":
                lines.append(Line(self._screen.texts(f"rpg.battle.{names[index]}_tip")))
        reason = ware.behaviour.refusal() if ware.behaviour.refusal else None
        return [*lines, Line(reason, theme.BAD)] if reason else lines

    # Choosing

    def _choose(self, use: tuple[Source, str]) -> None:
        again = self.aiming and use == self.use
        self._select(self._uses.index(use))
        self.aiming = True
        if self._adventure.action(*use).target == "self" or (again and len(self.open_aims) == 1):
            self.confirm()

    def confirm(self) -> None:
        behaviour = self._wares[self.cursor].behaviour
        if self.aim:
            self._screen.send(self.aim.command)
        elif reason := behaviour.refusal and behaviour.refusal():
            self._screen.host.notifier.refuse(reason)
        else:
            self._screen.host.audio.event("click")
            behaviour.action()

    def move(self, direction: str) -> None:
        across, down = STEPS[direction]
        self._screen.host.audio.event("hover")
        if self.aiming and self.use:
            outward = (
                1 if self._adventure.action(*self.use).hostile else -1
            )  # heroes count leftward
            self._target = (self._target + outward * across + down) % len(self.open_aims)
        elif across:
            self._select((self.cursor + across) % len(self._wares))
        else:
            self._select(
                max(0, min(len(self._wares) - 1, self.cursor + down * self._shelf.columns))
            )

    def point_at(self, fighter: int) -> None:
        for index, aim in enumerate(self.open_aims):
            if fighter in aim.targets:
                self._target = index

    def strike(self, is_target: Callable[[int], bool]) -> None:
        """Use the chosen action on a fighter, who was clicked or named by number."""
        for aim in self._aims[self.use] if self.use else []:
            if any(map(is_target, aim.targets)):
                self._screen.send(aim.command)
                return

    def cancel(self) -> bool:
        """Whether there was anything to take back."""
        if self.aiming:
            self.aiming = False
        elif self.source == "item":
            self._open("skill")
        else:
            return False
        return True
