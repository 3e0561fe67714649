"""The dialogs that end a battle."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Choice, DialogStack, Layer, PagedCells, put_in_row, theme
from game.engine.gui.layout import FILL, column
from game.engine.gui.results import Ceremony, Figure
from game.modes.rpg.sim import party
from game.modes.rpg.view.art import fallen_look, rpg_icon
from game.modes.rpg.view.controller import Controller
from game.modes.rpg.view.dialogs.adventure_dialog import AdventureDialog
from game.modes.rpg.view.dialogs.skill_choice_dialog import offer_skills
from game.modes.rpg.view.item_grid import ItemButton

_MAX_NEWS_ROWS, _NEWS_HEIGHT = 5, 32
_WIDTH = 800


def _put_news(layer: Layer, line: Area, news: tuple[str, str]) -> None:
    picture, text = news
    label = layer.text(line.padded(left=36), text, theme.LEAD, align="center")
    layer.picture(picture, (label.area.x - 20, line.centre[1]), 28)


class _Result(AdventureDialog):
    def ceremony(self, layer: Layer, is_won: bool, height: float) -> tuple[Ceremony, Area]:
        """Shows the banner and the party above a plaque, and returns the room inside that."""
        ceremony, tallest = Ceremony(layer, lambda: self.age, is_won), min(190, 520 - height)
        banner, stage, plaque = column(
            PAGE.centred(_WIDTH, 180 + tallest + height), 180, tallest, height
        )
        ceremony.sky(stage.centre)
        ceremony.banner(self.texts(f"rpg.result.{'victory' if is_won else 'defeat'}"), banner.y)
        heroes = [self.adventure.creature(hero).sprite for hero in self.adventure.side("heroes")]
        if not is_won:
            heroes = [fallen_look(layer.canvas.textures, sprite) for sprite in heroes]
        ceremony.parade((stage.centre[0], stage.bottom), heroes, tallest)
        ceremony.plaque(plaque)
        return ceremony, plaque.padded(24, 12, 24, 20)

    def figure(self, name: str, number: str, colour: theme.Colour = theme.PAPER) -> Figure:
        return Figure(number, self.texts(f"rpg.result.figure.{name}"), colour)


class VictoryDialog(_Result):
    default_button = "next"

    def back(self) -> None:
        go_on = partial(self.controller.send, "next")
        offer_skills(self.dialogs, self.controller, self._new_offers(), go_on)

    def _new_offers(self) -> list[party.Offer]:
        fight = self.adventure.state.fight
        assert fight and fight.rewards
        old_level = fight.rewards.old_level
        return [each for each in party.offers(self.adventure) if each.choice.level > old_level]

    def _news(self) -> Iterator[tuple[str, str]]:
        """An icon and a text for each."""
        state, texts = self.adventure.state, self.texts
        rewards = state.fight and state.fight.rewards
        assert rewards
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

    def _in_all(self, amount: str) -> str:
        return self.texts("rpg.result.in_all", amount=amount)

    def build(self, layer: Layer) -> None:
        adventure, state, news = self.adventure, self.adventure.state, list(self._news())
        rewards, rows = state.fight and state.fight.rewards, min(_MAX_NEWS_ROWS, len(news))
        assert rewards
        ceremony, room = self.ceremony(layer, True, 226 + _NEWS_HEIGHT * rows)
        figures, lines, progress, button = column(room, 78, FILL, 40, 50, gap=8)
        level = theme.GOOD if state.level > rewards.old_level else theme.PAPER
        earned = self._in_all(self.texts("rpg.result.xp", xp=state.xp))
        purse = self._in_all(self.texts("rpg.result.gold", gold=state.gold))
        ceremony.figures(
            figures,
            [
                Figure(f"+{rewards.xp:,}", earned),
                Figure(f"+{rewards.gold:,}", purse, theme.GOLD),
                self.figure("level", str(state.level), level),
            ],
        )
        if news:
            cells = column(lines, *[_NEWS_HEIGHT] * rows)
            PagedCells("rewards", self.texts, cells).fill(layer, news, _put_news)
        (xp, xp_bar), needed = column(progress, 20, 12, gap=2), party.next_level_xp(adventure)
        layer.text(xp, self.describe.experience(), theme.SMALL, theme.MUTED)
        layer.bar(xp_bar, adventure.state.xp / needed if needed else 1, theme.GOLD)
        onward = Choice(self.texts("rpg.choice.next"), "play", Behaviour("next", self.back))
        onward.put(layer, button, is_first=True)


class DefeatDialog(_Result):
    default_button = "retry"

    def __init__(self, dialogs: DialogStack, controller: Controller, to_title: Choice) -> None:
        super().__init__(dialogs, controller)
        self._to_title = to_title

    def build(self, layer: Layer) -> None:
        _, room = self.ceremony(layer, False, 280)
        message, buttons = column(room, 32, FILL, gap=10)
        retry, go_back, to_title = column(buttons.padded(150, right=150), 68, 68, 50, gap=10)
        layer.text(message, self.texts("rpg.result.no_loss"), align="center")
        self._button("retry", icon("again"), theme.PRIMARY).put(layer, retry)
        self._button("return", rpg_icon("inn"), theme.PLAIN).put(layer, go_back)
        self._to_title.put(layer, to_title)

    def _button(self, command: str, picture: str, style: theme.ButtonStyle) -> ItemButton:
        title, note = self.texts(f"rpg.choice.{command}"), self.texts(f"rpg.result.{command}")
        behaviour = self.controller.behaviour(command)
        return ItemButton(behaviour, picture, title, note, theme.PAPER, style)


class ClassicResult(_Result):
    """The end of a battle that is no part of a campaign."""

    def __init__(
        self, dialogs: DialogStack, controller: Controller, choices: Sequence[Choice]
    ) -> None:
        super().__init__(dialogs, controller)
        self._choices, self.default_button = choices, choices[0].behaviour.name

    def build(self, layer: Layer) -> None:
        fight = self.adventure.state.fight
        assert fight
        ceremony, room = self.ceremony(layer, fight.result == "victory", 176)
        figures, buttons = column(room, FILL, 50, gap=14)
        ceremony.figures(figures, [self.figure("rounds", str(fight.round))])
        put_in_row(layer, buttons, self._choices)
