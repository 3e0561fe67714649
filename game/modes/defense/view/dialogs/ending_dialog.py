"""A stage's ending: its words, under the units that won it. The result follows."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.easing import ease_out_back, phase, with_alpha
from game.engine.graphics.geometry import PAGE, Point
from game.engine.graphics.textures import effect, icon
from game.engine.gui import Behaviour, Dialog, Layer, Line, theme
from game.engine.gui.layout import FILL, column
from game.modes.defense.sim import army
from game.modes.defense.view.controls import Controls

_MOST_HEROES, _SPARKS = 7, 28
_DAWN = theme.colour("#ffb454")
_PLATE = theme.BoxStyle(theme.colour("#130f1d", 235), theme.GOLD, radius=14, border_width=2)
_LETTERS_A_SECOND, _LONGEST_READ = 20, 30


@dataclass(eq=False)
class EndingDialog(Dialog):
    default_button = "onward"
    controls: Controls
    onward: Callable[[], None]

    def __post_init__(self) -> None:
        self.age = 0.0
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
        layer.fill(layer.canvas.whole_area, with_alpha(theme.NIGHT, 0.75))
        self._dawn(layer, heroes.centre)
        layer.text(heading, texts("defense.result.ending"), theme.HEADING, theme.PAPER, "center")
        layer.text(title, self._title, theme.FIGURE, theme.GOLD, "center")
        self._heroes(layer, (heroes.centre[0], heroes.bottom - 6))
        plate = layer.box(words, _PLATE)
        lines = [Line(self._text, style=theme.PROSE)]
        end = layer.paragraphs(words.padded(32, 20, 32, 20), lines, "center")
        plate.show(words._replace(height=end + 20 - words.y), _PLATE)
        onward, text = Behaviour("onward", self.back), texts("defense.result.onward")
        layer.button(footer.centred(260, 52), onward, text, icon("play"), theme.PRIMARY)

    def _dawn(self, layer: Layer, centre: Point) -> None:
        textures, (x, y) = layer.canvas.textures, centre
        sky = PAGE.centred(1500, 900).moved((0, y - PAGE.centre[1]))
        glow = layer.stretched(textures.picture(effect("glow"), 128), sky)
        rays = layer.stretched(textures.picture(effect("rays"), 420), sky.centred(820, 820))
        sparks = [layer.picture(effect("pip"), centre, 10 + 4 * (n % 3)) for n in range(_SPARKS)]

        def shine() -> None:
            time = self.age * layer.canvas.motion
            risen = phase(self.age, 0, 1.5) if layer.canvas.motion else 1
            glow.color = with_alpha(_DAWN, 0.5 * risen)
            rays.color, rays.angle = with_alpha(theme.GOLD, 0.3 * risen), 5 * time
            for n, spark in enumerate(sparks):
                height = (n * 0.37 + time * (0.05 + 0.012 * (n % 4))) % 1
                across = x + PAGE.width * (n * 0.618 % 1 - 0.5) + 14 * math.sin(time + n)
                spark.position = layer.canvas.fit.to_window((across, PAGE.height * (1 - height)))
                spark.color = with_alpha(theme.GOLD, 0.8 * risen * math.sin(math.pi * height))

        layer.each_frame(shine)

    def _heroes(self, layer: Layer, ground: Point) -> None:
        """Whoever dealt the most stands in the middle, and the others come in on both sides."""
        battle = self.controls.battle
        dealt = battle.state.stats.damage_by_unit
        kinds = sorted(army.held(battle, locked_too=True), key=lambda kind: -dealt.get(kind, 0))
        for place, kind in reversed(list(enumerate(kinds[:_MOST_HEROES]))):
            step, side = (place + 1) // 2, -1 if place % 2 else 1
            size = 128 - 12 * step if place else 190
            at = ground[0] + side * (40 + 112 * step) * bool(place), ground[1] - size / 2
            self._pop_in(layer, self.controls.describe.sprite(kind), at, size, 0.3 + 0.2 * place)

    def _pop_in(self, layer: Layer, picture: Sprite, at: Point, size: float, delay: float) -> None:
        sprite = layer.picture(picture, at, size)
        width, height = sprite.width, sprite.height

        def grow() -> None:
            scale = ease_out_back((self.age - delay) / 0.4) if layer.canvas.motion else 1
            sprite.size = max(0.01, width * scale), max(0.01, height * scale)

        layer.each_frame(grow)
