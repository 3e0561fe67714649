"""The cards that are shown before and after the guided first wave."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Card, CardDialog, Choice, DialogStack, Layer, theme
from game.engine.gui.layout import column
from game.engine.gui.results import ResultCard
from game.engine.text import Texts
from game.modes.defense.sim.battle import Battle
from game.modes.defense.view.advice.counters import counters, culprit
from game.modes.defense.view.dialogs.result_dialog import outcome_key
from game.modes.defense.view.widgets import choice

_SKILL_ICONS = {
    "draw": "draw",
    "move": "range",
    "merge": "merge",
    "combine": "book",
    "family": "family_garrison",
}
_SIZE = (680, 340)


def _skills(texts: Texts, learnt: bool, layer: Layer, area: Area) -> None:
    cells = area.centred(area.width, 96).columns(len(_SKILL_ICONS))
    for (skill, picture), cell in zip(_SKILL_ICONS.items(), cells, strict=True):
        top, bottom = column(cell, 64, 32, gap=8)
        layer.picture(icon(picture), top.centre, top.height)
        text = texts(f"defense.lesson.skill_{skill}")
        layer.text(bottom, text, theme.HEADING, align="center")
        if learnt:
            layer.picture(icon("check"), top.moved((34, -24)).centre, 28)


class LessonOffer(CardDialog):
    def __init__(self, dialogs: DialogStack, start: Callable[[], None]) -> None:
        def card() -> Card:
            texts = self.texts
            skip = choice(texts, "skip", "swift", self.back)
            choices = [choice(texts, "learn", "play", start), skip]
            title, pitch = texts("defense.lesson.offer"), texts("defense.lesson.pitch")
            return Card(title, pitch, partial(_skills, texts, False), choices, size=_SIZE)

        super().__init__(dialogs, card)


class LessonEnd(ResultCard):
    def __init__(
        self, dialogs: DialogStack, battle: Battle, choices: Callable[[], list[Choice]]
    ) -> None:
        def card() -> Card:
            won = battle.state.won
            has_held = won and battle.field.has_wall
            title = self.texts("defense.lesson.won" if has_held else outcome_key(battle))
            advice = self.texts("defense.lesson.advice" if won else "defense.lesson.lost_advice")
            if not won and (units := counters(battle, enemy := culprit(battle))[0].units):
                names = {"unit": battle.tables.units[units[0]].name}
                names["name"] = battle.tables.enemies[enemy].name
                advice += " " + self.texts("defense.lesson.counter", **names)
            skills, colour = partial(_skills, self.texts, True), theme.GOLD if won else theme.BAD
            return Card(title, advice, skills, choices(), colour, _SIZE)

        super().__init__(dialogs, card)

    def back(self) -> None:
        self.card().choices[-1].behaviour.action()
