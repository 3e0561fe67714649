"""The menu of the hero whose turn it is. The player chooses an action, and then a target."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, Line, theme
from game.modes.rpg.content.terrain import STEPS
from game.modes.rpg.sim.choices import TargetOption, available_actions, target_options
from game.modes.rpg.sim.components import Source
from game.modes.rpg.sim.party import Offer, offers
from game.modes.rpg.view.art import MANA, rpg_icon
from game.modes.rpg.view.controller import Controller
from game.modes.rpg.view.item_grid import ItemButton, ItemGrid

ActionId = tuple[Source, str]
_SHAPES = (2, 2), (3, 2), (4, 2), (3, 3), (4, 3), (4, 4)
"""Columns and rows. The buttons take the first that holds them, so that they fill the panel."""


class ActionMenu:
    """A new one is made for each turn, so it asks the rules only once."""

    def __init__(
        self, controller: Controller, hero: int, choose_skills: Callable[[list[Offer]], None]
    ) -> None:
        self._controller, self.hero, self._choose_skills = controller, hero, choose_skills
        self._adventure, self._texts = controller.adventure, controller.texts
        self.grid = ItemGrid(self._texts, 4, 3)
        self._options = {
            action: target_options(self._adventure, hero, *action)
            for action in available_actions(self._adventure, hero)
        }
        commands = (option.command for options in self._options.values() for option in options)
        self._refusals = {command: controller.refusal(command) for command in commands}
        self._open("skill")

    def _open(self, source: Source) -> None:
        self.source = source
        self._actions = [action for action in self._options if action[0] == source]
        self._buttons = [*map(self._action_button, self._actions), *self._other_buttons()]
        fitting = (shape for shape in _SHAPES if shape[0] * shape[1] >= len(self._buttons))
        self.grid.columns, self.grid.rows = next(fitting, _SHAPES[-1])
        self._select(0)

    def _select(self, cursor: int) -> None:
        self._cursor, self._targeting, self._target_index = cursor, False, 0
        self.grid.page = cursor // self.grid.per_page(len(self._buttons))

    @property
    def action(self) -> ActionId | None:
        return self._actions[self._cursor] if self._cursor < len(self._actions) else None

    @property
    def legal_targets(self) -> list[TargetOption]:
        options = self._options[self.action] if self.action else []
        return [option for option in options if not self._refusals[option.command]]

    @property
    def target(self) -> TargetOption | None:
        """It is None until an action has been chosen."""
        return self.legal_targets[self._target_index] if self._targeting else None

    # The buttons

    def build(self, layer: Layer, area: Area) -> None:
        buttons = [replace(b, style=partial(self._style, n)) for n, b in enumerate(self._buttons)]
        self.grid.build(layer, area, buttons)

    def _style(self, index: int) -> theme.ButtonStyle:
        return theme.CHOSEN if index == self._cursor else theme.PLAIN

    def _action_button(self, action: ActionId) -> ItemButton:
        (source, key), texts, tables = action, self._texts, self._adventure.tables
        reasons = [self._refusals[option.command] for option in self._options[action]]
        behaviour = Behaviour(
            f"{source} {key}",
            partial(self._choose, action),
            lambda: reasons[0] if all(reasons) else None,
            key="rpg.guard" if action == ("skill", "guard") else None,
        )
        if source == "item":
            item, count = tables.items[key], self._adventure.state.bag[key]
            note = texts("rpg.count", count=count)
            return ItemButton(behaviour, item.icon, texts.name(item.name), note, theme.PAPER)
        skill = tables.skills[key]
        cost = texts("rpg.hud.mp", mp=skill.mp) if skill.mp else ""
        return ItemButton(behaviour, skill.icon, texts.name(skill.name), cost, MANA)

    def _other_buttons(self) -> Iterator[ItemButton]:
        if self.source == "item":
            back = Behaviour("back", partial(self._open, "skill"), key="rpg.bag")
            yield ItemButton(back, icon("back"), self._texts("rpg.battle.back"))
            return
        if any(source == "item" for source, _ in self._options):
            bag = Behaviour("bag", partial(self._open, "item"), key="rpg.bag")
            yield ItemButton(bag, rpg_icon("bag"), self._texts("rpg.battle.bag"))
        if not self._adventure.scenario.encounter_id:
            flee = self._controller.behaviour("flee", key="rpg.flee")
            yield ItemButton(flee, rpg_icon("flee"), self._texts("rpg.battle.flee"))
        if own := [offer for offer in offers(self._adventure) if offer.hero == self.hero]:
            learn = Behaviour("learn", partial(self._choose_skills, own))
            yield ItemButton(learn, rpg_icon("fork"), self._texts("rpg.learn.choose"))

    def description(self, button_name: str | None) -> tuple[Sprite, list[Line]]:
        """The icon and words for the button of this name, or else the one under the cursor."""
        names = [button.behaviour.name for button in self._buttons]
        index = names.index(button_name) if button_name in names else self._cursor
        describe, button = self._controller.describe, self._buttons[index]
        if index < len(self._actions):
            source, key = self._actions[index]
            lines = describe.skill(key, self.hero) if source == "skill" else describe.item(key)
        else:
            lines = [Line(button.title, theme.GOLD, theme.STRONG)]
            if self.source == "skill":
                lines.append(Line(self._texts(f"rpg.battle.{names[index]}_tip")))
        reason = button.behaviour.refusal and button.behaviour.refusal()
        return button.icon, [*lines, Line(reason, theme.BAD)] if reason else lines

    # Choosing

    def _choose(self, action: ActionId) -> None:
        again = self._targeting and action == self.action
        self._select(self._actions.index(action))
        self._targeting = True
        on_self = self._adventure.action(*action).target == "self"
        if on_self or (again and len(self.legal_targets) == 1):
            self.confirm()

    def confirm(self) -> None:
        behaviour = self._buttons[self._cursor].behaviour
        if self.target:
            self._controller.send(self.target.command)
        elif reason := behaviour.refusal and behaviour.refusal():
            self._controller.notifier.refuse(reason)
        else:
            self._controller.audio.event("click")
            behaviour.action()

    def move(self, direction: str) -> None:
        (across, down), count = STEPS[direction], len(self._buttons)
        self._controller.audio.event("hover")
        if self._targeting and self.action:
            # Monsters are numbered from left to right, and heroes from right to left.
            step = down + (across if self._adventure.action(*self.action).hostile else -across)
            self._target_index = (self._target_index + step) % len(self.legal_targets)
        elif across:
            self._select((self._cursor + across) % count)
        else:
            self._select(max(0, min(count - 1, self._cursor + down * self.grid.columns)))

    def point_at(self, fighter: int) -> None:
        for index, option in enumerate(self.legal_targets):
            if fighter in option.targets:
                self._target_index = index

    def use_on(self, is_target: Callable[[int], bool]) -> None:
        """Uses the selected action on a fighter who was clicked or named by number."""
        for option in self._options[self.action] if self.action else []:
            if any(map(is_target, option.targets)):
                self._controller.send(option.command)
                return

    def cancel(self) -> bool:
        """Returns whether there was a step to take back."""
        if self._targeting:
            self._targeting = False
        elif self.source == "item":
            self._open("skill")
        else:
            return False
        return True
