"""The dialogs that end a battle of the campaign."""

from collections.abc import Iterator
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Choice, DialogStack, Layer, PagedCells, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.rpg.sim import party
from game.modes.rpg.view.art import rpg_icon
from game.modes.rpg.view.controller import Controller
from game.modes.rpg.view.dialogs.adventure_dialog import AdventureDialog
from game.modes.rpg.view.dialogs.skill_choice_dialog import offer_skills
from game.modes.rpg.view.item_grid import ItemButton

_MAX_REWARD_ROWS = 8


def _put_reward(layer: Layer, line: Area, reward: tuple[str, str]) -> None:
    (picture, text), (left, right) = reward, row(line, 44, FILL, gap=6)
    layer.picture(picture, left.centre, 32)
    layer.text(right, text, theme.HEADING)


class VictoryDialog(AdventureDialog):
    default_button = "next"

    def back(self) -> None:
        go_on = partial(self.controller.send, "next")
        offer_skills(self.dialogs, self.controller, self._new_offers(), go_on)

    def _new_offers(self) -> list[party.Offer]:
        fight = self.adventure.state.fight
        assert fight and fight.rewards
        old_level = fight.rewards.old_level
        return [each for each in party.offers(self.adventure) if each.choice.level > old_level]

    def _rewards(self) -> Iterator[tuple[str, str]]:
        """An icon and a text for each."""
        state, texts = self.adventure.state, self.texts
        rewards = state.fight and state.fight.rewards
        assert rewards
        if rewards.xp:
            yield icon("star"), texts("rpg.result.xp", xp=rewards.xp)
        if rewards.gold:
            yield icon("gold"), texts("rpg.result.gold", gold=rewards.gold)
        if state.level > rewards.old_level:
            yield rpg_icon("level"), texts("rpg.result.level", level=state.level)
        for entity in self.adventure.side("heroes"):
            hero = self.tables.heroes[self.adventure.fighter(entity).kind]
            for key, level in hero.skills.items():
                if rewards.old_level < level <= state.level:
                    skill = self.tables.skills[key]
                    yield skill.icon, texts("rpg.result.learnt", name=hero.name, skill=skill.name)
        for offer in self._new_offers():
            yield rpg_icon("fork"), texts("rpg.result.offer", name=self.describe.name(offer.hero))

    def build(self, layer: Layer) -> None:
        adventure, rewards = self.adventure, list(self._rewards())
        rows = min(_MAX_REWARD_ROWS, len(rewards))
        room = self.frame(layer, 480, 316 + 40 * rows, self.texts("rpg.result.victory"))
        portraits, lines, progress, button = column(room, 108, FILL, 40, 50, gap=10)
        heroes = adventure.side("heroes")[::-1]
        cells = portraits.centred(110 * len(heroes), 0).columns(len(heroes), gap=0)
        for hero, cell in zip(heroes, cells, strict=True):
            layer.picture(adventure.creature(hero).sprite, cell.centre, 130)
        reward_rows = column(lines.padded(top=10), *[40] * _MAX_REWARD_ROWS)
        PagedCells("rewards", self.texts, reward_rows).fill(layer, rewards, _put_reward)
        (xp, xp_bar), needed = column(progress, 20, 12, gap=2), party.next_level_xp(adventure)
        layer.text(xp, self.describe.experience(), theme.SMALL, theme.MUTED)
        layer.bar(xp_bar, adventure.state.xp / needed if needed else 1, theme.GOLD)
        onward = Choice(self.texts("rpg.choice.next"), "play", Behaviour("next", self.back))
        onward.put(layer, button, is_first=True)


class DefeatDialog(AdventureDialog):
    default_button = "retry"

    def __init__(self, dialogs: DialogStack, controller: Controller, to_title: Choice) -> None:
        super().__init__(dialogs, controller)
        self._to_title = to_title

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 480, 328, self.texts("rpg.result.defeat"))
        message, buttons = column(room, 16, FILL, gap=18)
        retry, go_back, to_title = column(buttons, 68, 68, 50, gap=10)
        layer.text(message, self.texts("rpg.result.no_loss"))
        self._button("retry", icon("again"), theme.PRIMARY).put(layer, retry)
        self._button("return", rpg_icon("inn"), theme.PLAIN).put(layer, go_back)
        self._to_title.put(layer, to_title)

    def _button(self, command: str, picture: str, style: theme.ButtonStyle) -> ItemButton:
        title, note = self.texts(f"rpg.choice.{command}"), self.texts(f"rpg.result.{command}")
        behaviour = self.controller.behaviour(command)
        return ItemButton(behaviour, picture, title, note, theme.PAPER, style)
