"""A stage's ending: its words, under the units that won it. The result follows."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.geometry import PAGE
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Dialog, Layer, Line, theme
from game.engine.gui.layout import FILL, column
from game.engine.gui.results import Ceremony
from game.modes.defense.sim import army
from game.modes.defense.view.controls import Controls

_PLATE = theme.BoxStyle(theme.colour("#130f1d", 235), theme.GOLD, radius=14, border_width=2)
_LETTERS_A_SECOND, _LONGEST_READ = 20, 30


@dataclass(eq=False)
class EndingDialog(Dialog):
    default_button = "onward"
    controls: Controls
    onward: Callable[[], None]

    def __post_init__(self) -> None:
        self._title, self._text = self.story()

    def story(self) -> tuple[str, str]:
        """Its title and its words."""
        stage = self.controls.battle.scenario.stage
        return self.texts.name(stage.name), self.texts.name(stage.ending or "")

    @property
    def is_read(self) -> bool:
        """For a replay, in which nobody can press its button."""
        return self.age >= min(_LONGEST_READ, 4 + len(self._text) / _LETTERS_A_SECOND)

    def back(self) -> None:
        self.dialogs.close()
        self.onward()

    def build(self, layer: Layer) -> None:
        texts = self.texts
        heading, title, heroes, words, footer = column(
            PAGE.padded(190, 26, 190, 22), 26, 54, 210, FILL, 52, gap=8
        )
        ceremony = Ceremony(layer, lambda: self.age, is_won=True)
        ceremony.sky(heroes.centre)
        layer.text(heading, texts("defense.result.ending"), theme.HEADING, theme.PAPER, "center")
        layer.text(title, self._title, theme.FIGURE, theme.GOLD, "center")
        ceremony.parade((heroes.centre[0], heroes.bottom - 6), army_pictures(self.controls), 190)
        plate = layer.box(words, _PLATE)
        lines = [Line(self._text, style=theme.PROSE)]
        end = layer.paragraphs(words.padded(32, 20, 32, 20), lines, "center")
        plate.show(words._replace(height=end + 20 - words.y), _PLATE)
        onward, text = Behaviour("onward", self.back), texts("defense.result.onward")
        layer.button(footer.centred(260, 52), onward, text, icon("play"), theme.PRIMARY)


def army_pictures(controls: Controls) -> list[Sprite]:
    """One of each kind that is left. Whoever dealt the most comes first."""
    battle = controls.battle
    dealt = battle.state.stats.damage_by_unit
    kinds = sorted(army.held(battle, locked_too=True), key=lambda kind: -dealt.get(kind, 0))
    return [controls.describe.sprite(kind) for kind in kinds]
