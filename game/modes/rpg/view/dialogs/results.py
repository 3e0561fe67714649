"""The dialogs of a battle: its log, and how it ended."""

from collections.abc import Sequence

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.text import Message, Texts
from game.modes.rpg.sim import party
from game.modes.rpg.sim.state import Rewards
from game.modes.rpg.view.art import emblem
from game.modes.rpg.view.item_grid import Ware, put_ware
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen

LOG_LINE = 18
_LOG_COLOURS = {
    "round": theme.GOLD,
    "skill": theme.PAPER,
    "item": theme.PAPER,
    "fell": theme.BAD,
    "healed": theme.GOOD,
}


def write_log(layer: Layer, texts: Texts, log: Sequence[Message], area: Area) -> None:
    """As many of the last entries as fit."""
    for index, message in enumerate(log[-int(area.height // LOG_LINE) :]):
        colour = _LOG_COLOURS.get(message.key.rpartition(".")[2], theme.MUTED)
        indent = 0 if colour in (theme.GOLD, theme.PAPER) else 12
        at = (area.x + indent, area.y + (index + 0.5) * LOG_LINE)
        layer.label(texts.say(message), at, theme.SMALL, colour, width=area.width - indent)


class LogDialog(Dialog):
    default_button = "close"

    def __init__(self, screen: AdventureScreen) -> None:
        super().__init__(screen.dialogs)
        self.screen = screen

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 480, 630, self.texts("rpg.battle.log"), close_key="rpg.log")
        if fight := self.screen.adventure.state.fight:
            write_log(layer, self.texts, fight.log, room)


class VictoryDialog(Dialog):
    screen: AdventureScreen
    default_button = "next"

    def __init__(self, screen: AdventureScreen, rewards: Rewards) -> None:
        super().__init__(screen.dialogs)
        self.screen = screen
        self._spoils = rewards

    def back(self) -> None:
        self.screen.send("next")

    def _rows(self) -> list[tuple[str, str]]:
        adventure, texts, rewards = self.screen.adventure, self.texts, self._spoils
        level = adventure.state.level
        rows = [(icon("star"), texts("rpg.result.xp", xp=rewards.xp))] if rewards.xp else []
        rows += (
            [(icon("gold"), texts("rpg.result.gold", gold=rewards.gold))] if rewards.gold else []
        )
        if level > rewards.old_level:
            rows.append((emblem("level"), texts("rpg.result.level", level=level)))
        for entity in adventure.side("heroes"):
            hero = adventure.tables.heroes[adventure.fighter(entity).kind]
            for key in (key for key, at in hero.skills.items() if rewards.old_level < at <= level):
                skill = adventure.tables.skills[key]
                rows.append(
                    (skill.icon, texts("rpg.result.learnt", name=hero.name, skill=skill.name))
                )
        return rows[:8]

    def build(self, layer: Layer) -> None:
        adventure, rows = self.screen.adventure, self._rows()
        room = self.frame(layer, 480, 316 + 40 * len(rows), self.texts("rpg.result.victory"))
        heroes = adventure.side("heroes")
        for index, hero in enumerate(reversed(heroes)):
            x = room.centre[0] + 110 * (index - (len(heroes) - 1) / 2)
            layer.picture(adventure.creature(hero).sprite, (x, room.y + 54), 130)
        for index, (picture, text) in enumerate(rows):
            y = room.y + 148 + 40 * index
            layer.picture(picture, (room.x + 22, y), 32)
            layer.label(text, (room.x + 50, y), theme.HEADING, width=room.width - 50)
        self._progress(layer, Area(room.x, room.bottom - 100, room.width, 40))
        area, text = room._replace(y=room.bottom - 50, height=50), self.texts("rpg.choice.next")
        layer.button(area, self.screen.behaviour("next"), text, icon("play"), theme.PRIMARY)

    def _progress(self, layer: Layer, area: Area) -> None:
        adventure = self.screen.adventure
        needed, text = party.next_level_xp(adventure), self.screen.describe.experience()
        layer.label(text, (area.x, area.y + 10), theme.SMALL, theme.MUTED, width=area.width)
        share = adventure.state.xp / needed if needed else 1
        layer.bar(area._replace(y=area.y + 22, height=12), share, theme.GOLD)


class DefeatDialog(Dialog):
    default_button = "retry"

    def __init__(self, screen: AdventureScreen) -> None:
        super().__init__(screen.dialogs)
        self.screen = screen

    def build(self, layer: Layer) -> None:
        screen, texts = self.screen, self.texts
        room = self.frame(layer, 480, 328, texts("rpg.result.defeat"))
        layer.label(texts("rpg.result.no_loss"), (room.x, room.y + 8), width=room.width)
        row = room._replace(y=room.y + 34, height=68)
        for command, picture, style in (
            ("retry", icon("again"), theme.PRIMARY),
            ("return", emblem("inn"), theme.PLAIN),
        ):
            title, note = texts(f"rpg.choice.{command}"), texts(f"rpg.result.{command}")
            put_ware(
                layer,
                row,
                Ware(screen.behaviour(command), picture, title, note, theme.PAPER, style),
            )
            row = row._replace(y=row.bottom + 10)
        screen.ways_out()[-1].put(layer, row._replace(height=50))
