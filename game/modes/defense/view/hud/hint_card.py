"""The card that shows first-time hints over the field, one at a time and well apart."""

from collections.abc import Callable, Iterable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Layer, Line, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.gui.widgets import Button
from game.engine.input.inputs import Inputs
from game.modes.defense.sim import army
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Enemy
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.hints import Hint, HintFinder, HintLog, Subject

# These are real seconds, so that a fast battle leaves as long to read.
SHOWN_SECONDS = 18
GAP_SECONDS = 20
URGENT_GAP_SECONDS = 3
LEAST_SHOWN_SECONDS = 8
_FIRST_GAP_SECONDS = 6
_LOOK_SECONDS = 0.5

_WIDTH, _TEXT_WIDTH, _MOST_TEXT = 450, 366, 96
_MARGIN = 84  # beside the cast buttons
_FOOT = 58  # over the buttons along the field's lower edge
_ROAD_STEPS = 40
_BOSS_AHEAD = 6  # in tiles
_STYLE = theme.BoxStyle(theme.TOOLTIP.fill, theme.GOLD, radius=12, border_width=2)
_FRAME = theme.BoxStyle((*theme.GOLD[:3], 0), theme.GOLD, radius=11, border_width=3)


class HintCard:
    """Only its two buttons take input, so the field under it can still be worked."""

    def __init__(self, controls: Controls, log: HintLog, inputs: Inputs) -> None:
        self._controls, self._log, self._inputs = controls, log, inputs
        self._texts = controls.texts
        self._subjects = list(HintFinder(controls).subjects())
        self.hint: Hint | None = None
        self._subject: Subject | None = None
        self._seconds = float(GAP_SECONDS - _FIRST_GAP_SECONDS)
        """For how long the hint has been shown, or none has."""
        self._next_look = 0.0
        self._area: Area | None = None
        self._buttons: tuple[Area, ...] = ()
        self._moves = 0
        self.is_held_back = False
        """While a banner or a cutscene has the field, the card is hidden and its time stops."""

    @property
    def shown(self) -> Hint | None:
        return None if self.is_held_back else self.hint

    def covers(self, area: Area) -> bool:
        return bool(self.shown and self._area and self._area.overlaps(area))

    def advance(self, seconds: float) -> None:
        """A hint stays while the battle is paused, so that it can be read at leisure."""
        if self._controls.match.game.over or not (self._log.is_on and self._log.is_kept):
            self.close()
        elif self.hint and self._controls.pacer.paused:
            self._follow()
        elif not self.is_held_back:
            self._seconds += seconds
            if self.hint and self._seconds >= SHOWN_SECONDS:
                self.close()
            elif self._seconds >= self._next_look:
                self._next_look = self._seconds + _LOOK_SECONDS
                self._look()

    def _follow(self) -> None:
        if self.hint and self._subject and self._subject.is_live:
            self.hint = self._subject.find() or self.hint

    def _look(self) -> None:
        self._follow()
        for subject in filter(self._is_due, self._subjects):
            if self._log.is_new(subject.topic) and (hint := subject.find()):
                self._log.note(subject.topic)
                self.hint, self._seconds, self._next_look = hint, 0, 0
                self._subject = subject
                return

    def _is_due(self, subject: Subject) -> bool:
        """An urgent hint replaces one that has had time to be read, or its subject would pass."""
        if self.hint:
            return subject.is_urgent and self._seconds >= LEAST_SHOWN_SECONDS
        return self._seconds >= (URGENT_GAP_SECONDS if subject.is_urgent else GAP_SECONDS)

    def close(self) -> None:
        if self.hint:
            self.hint, self._seconds, self._next_look = None, 0, 0

    def _turn_off(self) -> None:
        self._log.switch()
        self.close()

    def build(
        self,
        layer: Layer,
        ground: Ground,
        slot_area: Callable[[int], Area | None],
        in_use: Callable[[], Iterable[Area]],
    ) -> None:
        """`in_use` gives the places on the field that the card had better not cover."""

        controls = self._controls

        def marks() -> list[Area]:
            if not self.hint:
                return []
            units = army.by_slot(self._controls.battle).items()
            areas = [slot_area(slot) for slot, (_, unit) in units if unit.kind in self.hint.units]
            button = self._button(layer)
            return [*filter(None, areas), *([button.area] if button else [])]

        def avoided() -> list[list[Area]]:
            spots = [spot.area for spot in layer.hotspots() if spot.area not in self._buttons]
            return [spots, _bosses(controls, ground, _BOSS_AHEAD), list(in_use()), _road(ground)]

        def card() -> object:
            """It steps aside when a boss or an elite walks under it, if there is a better place."""
            if (area := self._area) and any(map(self.covers, _bosses(controls, ground, 0))):
                self._moves += _place(area.height, avoided()) != area
            return self.shown, self._moves

        def frames(part: Layer) -> None:
            for area in marks():
                part.box(area.inset(-2), _FRAME)

        layer.section(marks, frames)
        layer.section(card, partial(self._card, whole=layer, avoided=avoided))

    def _button(self, layer: Layer) -> Button | None:
        name = self.hint and self.hint.button
        return (
            next((b for b in layer.buttons() if b.behaviour.name == name), None) if name else None
        )

    def _card(self, layer: Layer, whole: Layer, avoided: Callable[[], list[list[Area]]]) -> None:
        if not (hint := self.shown):
            return
        texts = self._texts
        quote = Line(hint.quote(), theme.PAPER, theme.SMALL)
        lines = [quote] * bool(quote.text) + [Line(texts.say(hint.text), theme.PAPER, theme.SMALL)]
        scratch = Layer(layer.canvas)
        height = scratch.paragraphs(Area(0, 0, _TEXT_WIDTH, _MOST_TEXT), lines) + 2
        scratch.clear()
        self._area = card = _place(height + 74, avoided())
        layer.box(card, _STYLE)
        picture, body = row(card.padded(8, 8, 10, 8), FILL, _TEXT_WIDTH, gap=8)
        title, text, footer = column(body, 24, height, 26, gap=4)
        layer.picture(hint.picture, picture.centre, 52)
        layer.text(title, texts.say(hint.title), theme.STRONG, theme.GOLD)
        layer.paragraphs(text, lines)
        keys, off, close = row(footer, FILL, 112, 88, gap=6)
        self._buttons = off, close
        layer.text(keys, partial(self._key_line, whole), theme.SMALL, theme.GOLD)
        tip = tip_of(texts("defense.hint.off_tip"))
        switch = Behaviour("hints off", self._turn_off, tip=tip)
        layer.button(off, switch, texts("defense.hint.off"), None, theme.TILE, theme.SMALL)
        got_it = Behaviour("close hint", self.close, key="defense.close_hint")
        layer.button(close, got_it, self._close_text, None, theme.PLAIN, theme.SMALL)

    def _close_text(self) -> str:
        action, inputs = "defense.close_hint", self._inputs
        if inputs.pad_in_use and not inputs.pad_name(action):
            action = "window.back"
        return self._texts("defense.hint.close_by", key=inputs.name(action))

    def _key_line(self, layer: Layer) -> str:
        """A pad has an action without a control of its own in the list of all actions."""
        button, inputs = self._button(layer), self._inputs
        if not (action := (button and button.behaviour.key) or (self.hint and self.hint.key)):
            return ""
        if inputs.pad_in_use and not inputs.pad_name(action):
            return self._texts("defense.hint.listed", key=inputs.name("window.actions"))
        return self._texts("ui.key", key=inputs.name(action))


def _road(ground: Ground) -> list[Area]:
    points = (
        lane.point_at(lane.length * step / _ROAD_STEPS)
        for lane in ground.field.lanes
        for step in range(_ROAD_STEPS)
    )
    return [Area(*ground.camera.to_page(point), 0, 0).centred(30, 30) for point in points]


def _elites(battle: Battle) -> list[int]:
    return [entity for entity, enemy in battle.world.lookup(Enemy).items() if enemy.elite]


def _bosses(controls: Controls, ground: Ground, tiles_ahead: int) -> list[Area]:
    """Where each boss and elite is, and where it will soon be."""
    areas, battle, elites = [], controls.battle, controls.survey(_elites)
    for boss in (battle.actors[entity] for entity in {*battle.bosses, *elites}):
        if follower := boss.follower:
            lane, side = battle.field.lanes[follower.lane], 1.8 * ground.camera.tile
            for ahead in range(tiles_ahead + 1):
                x, y = ground.camera.to_page(
                    lane.point_at(min(lane.length, follower.travelled + ahead))
                )
                areas.append(Area(x - side / 2, y - 0.8 * side, side, side))
    return areas


def _place(height: float, avoided: list[list[Area]]) -> Area:
    """The place that covers the least of the first list, then of the next, and so on."""
    left, right = FIELD.x + _MARGIN, FIELD.right - _MARGIN - _WIDTH
    places = [
        Area(x, y, _WIDTH, height)
        for y in (FIELD.bottom - _FOOT - height, FIELD.y + 62)
        for x in (left, (left + right) / 2, right)
    ]

    def covered(place: Area, areas: list[Area]) -> int:
        return sum(map(place.overlaps, areas))

    return min(places, key=lambda place: [covered(place, areas) for areas in avoided])
