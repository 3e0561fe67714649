"""The offers between two battles that are no cards: veterans, and an event."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, Line, PagedCells, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.defense.content import families
from game.modes.defense.expedition.schema import Event, Outcome
from game.modes.defense.view.descriptions.phrases import short_number
from game.modes.defense.view.expedition.offer_dialog import OfferDialog, cards
from game.modes.defense.view.widgets import put_icon_label

_COLUMNS, _ROWS, _MOST_SEATS = 8, 2, 8


class VeteransOffer(OfferDialog):
    """A press gives a unit a seat or takes it away. Nothing is final until the player goes on."""

    default_button = ""
    has_digits = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self._picked: list[str] = []

    @property
    def _seated(self) -> list[str]:
        """A save or a replay may hold some that are final already."""
        return self.company.run.veterans + self._picked

    @property
    def _is_full(self) -> bool:
        return len(self._seated) >= self.company.charter.row.veterans

    def _left(self, kind: str) -> int:
        return self.company.run.records[-1].army.count(kind) - self._seated.count(kind)

    def _kind(self, command: str) -> str:
        return option.id if (option := self.options.get(command)) else ""

    def is_marked(self, command: str) -> bool:
        return super().is_marked(command) or self._kind(command) in self._picked

    def option_refusal(self, command: str) -> str | None:
        is_refused = self._is_full and not self.is_marked(command)
        return self.texts("expedition.veterans.full") if is_refused else None

    def press_option(self, command: str) -> None:
        kind = self._kind(command)
        if self._left(kind) and not self._is_full:
            self._picked.append(kind)
        else:
            self._picked = [each for each in self._picked if each != kind]
        self.default_button = "skip" if self._is_full else ""

    def send(self, command: str) -> None:
        """The veterans go first. The last seat, or the last unit, ends the offer by itself."""
        run, picked, self._picked = self.company.run, self._picked, []
        for kind in picked:
            if line := next((each for each in self.options if self._kind(each) == kind), None):
                super().send(line)
        if run.offer and run.offer.kind == "veterans":
            super().send(command)

    def heading(self) -> tuple[str, str]:
        company, texts = self.company, self.texts
        shape, tiers = company.charter.row, list(company.controls.tables.tiers.values())
        about = texts("expedition.veterans.about", count=shape.veterans)
        if shape.veteran_tier < len(tiers):
            about += " " + texts(
                "expedition.veterans.limit", tier=tiers[shape.veteran_tier - 1].name
            )
        return texts(
            "expedition.veterans.title", place=company.place_name(company.run.route.place)
        ), about

    def build_options(self, layer: Layer, area: Area) -> None:
        tiles, lower = column(area, FILL, 112, gap=10)
        commands = list(self.options)
        columns = min(_COLUMNS, len(commands))
        rows = min(_ROWS, -(-len(commands) // columns))
        tiles = tiles.centred(min(tiles.width, columns * 150), rows * 170 - 8)
        cells = list(islice(grid(tiles, columns, 162), columns * rows))
        PagedCells("veterans", self.texts, cells).fill(layer, commands, self._tile)
        spoils, seats = row(lower, 380, FILL, gap=12)
        self._spoils(layer, spoils)
        layer.section(lambda: self._seated, partial(self._seats, area=seats))

    def _tile(self, layer: Layer, cell: Area, command: str) -> None:
        describe, run = self.company.controls.describe, self.company.run
        kind, record = self.options[command].id, run.records[-1]
        self.card(layer, cell, command, partial(describe.unit, kind))
        picture, name, tier, dealt = column(cell.inset(5), 92, 22, 18, 18)
        layer.picture(describe.sprite(kind), picture.centre, 88)
        layer.text(name, describe.name(kind), theme.STRONG, describe.colour(kind), "center")
        layer.text(tier, self.texts.name(describe.tier(kind).name), theme.SMALL, align="center")
        damage = short_number(round(record.damage.get(kind, 0)))
        text = self.texts("expedition.deeds.damage", count=damage)
        layer.text(dealt, text, theme.SMALL, theme.MUTED, "center")
        if (count := record.army.count(kind) - run.veterans.count(kind)) > 1:
            text = self.texts("defense.count", count=count)
            layer.text(picture._replace(height=20), text, theme.STRONG, theme.GOLD, "right")
        tables = self.company.controls.tables
        kin = (key for key in tables.families if families.kinds_of(tables, key, {kind: 1}))
        for key, place in zip(kin, column(picture._replace(width=26), 26, 26, 26), strict=False):
            layer.picture(tables.families[key].icon, place.centre, 24)

    def _titled(self, layer: Layer, area: Area, title: str) -> Area:
        layer.box(area, theme.WELL)
        top, inside = column(area.padded(12, 4, 12, 8), 26, FILL, gap=2)
        layer.text(top, title, theme.STRONG, theme.GOLD)
        return inside

    def _spoils(self, layer: Layer, area: Area) -> None:
        company, route = self.company, self.company.run.route
        upper, lower = column(
            self._titled(layer, area, self.texts("expedition.veterans.spoils")), FILL, FILL
        )
        if route.relic:
            name, colour, picture = company.words.relic(route.relic)
            put_icon_label(layer, upper, picture, 32, name, colour=colour)
            layer.hotspot(upper, partial(company.words.relic_tip, route.relic))
        if route.gold or not route.relic:
            text = self.texts("expedition.route.gold", gold=route.gold)
            put_icon_label(layer, lower if route.relic else upper, icon("gold"), 32, text)

    def _seats(self, layer: Layer, area: Area) -> None:
        describe, taken = self.company.controls.describe, self._seated
        most = self.company.charter.row.veterans
        title = self.texts("expedition.veterans.seats", count=len(taken), most=most)
        inside = self._titled(layer, area, title)
        seats = row(inside, *[inside.height] * min(most, _MOST_SEATS), gap=8)
        for seat in seats:
            layer.box(seat, theme.PLAQUE)
        for kind, seat in zip(taken[-len(seats) :], seats, strict=False):
            layer.picture(describe.sprite(kind), seat.centre, seat.height - 6)
            layer.hotspot(seat, partial(describe.unit, kind))

    def build_buttons(self, layer: Layer, area: Area) -> None:
        held, done = row(area, FILL, 260, gap=12)
        self.put_held(layer, held)

        def put(part: Layer) -> None:
            text = self.texts(f"expedition.veterans.{'go' if self._seated else 'go_alone'}")
            self.skip_button(part, done, text, "play", is_main=self._is_full)

        layer.section(lambda: len(self._seated), put)


class EventOffer(OfferDialog):
    @property
    def _event(self) -> Event:
        return self.company.charter.tables.events[next(iter(self.options.values())).id]

    def heading(self) -> tuple[str, str]:
        return self.texts.name(self._event.name), self.texts("expedition.event.about")

    def build_options(self, layer: Layer, area: Area) -> None:
        event = self._event
        scene, answers = column(area, FILL, 176, gap=14)
        layer.box(scene, theme.WELL)
        story = scene.inset(28)
        if event.picture:
            texture = layer.canvas.textures.picture(event.picture, scene.height - 20)
            width = min(560, (scene.height - 20) * texture.width / texture.height)
            frame, story = row(scene.padded(10, 10, 28, 10), width, FILL, gap=28)
            layer.stretched(texture, frame.centred(width, width * texture.height / texture.width))
        lines, scratch = [Line(self.texts.name(event.text), style=theme.PROSE)], Layer(layer.canvas)
        spare = story.bottom - scratch.paragraphs(story, lines)
        scratch.clear()
        layer.paragraphs(story.padded(top=max(0, spare / 2 - 2)), lines)
        areas = cards(answers, len(event.choices), 460)
        for command, outcome, card in zip(self.options, event.choices, areas, strict=True):
            self._answer(layer, card, command, outcome)

    def _answer(self, layer: Layer, card: Area, command: str, outcome: Outcome) -> None:
        words = self.company.words
        tip = partial(words.relic_tip, outcome.relic) if outcome.relic else None
        button = self.card(layer, card, command, tip)
        title = Line(self.texts.name(outcome.text), button.text_colour(), theme.LEAD)
        changes = [Line(each.text, each.colour, theme.STRONG) for each in words.outcome(outcome)]
        about = [*self._notes(outcome), *(words.effect(outcome.relic) if outcome.relic else [])]
        layer.paragraphs(card.padded(16, 14, 16, 6), [title, *changes, *about])

    def _notes(self, outcome: Outcome) -> Iterator[Line]:
        """What the answer comes to as things stand."""
        company, texts = self.company, self.texts
        wall = max(1, min(company.charter.row.wall, company.wall + outcome.wall))
        if outcome.wall > 0 and wall == company.wall:
            yield Line(texts("expedition.event.wall_whole"), theme.GOLD)
        elif wall != company.wall + outcome.wall:
            yield Line(texts("expedition.event.wall_after", wall=wall), theme.GOLD)
        rank, describe = company.controls.tables.rank, company.controls.describe
        if lost := sorted(company.run.veterans, key=lambda kind: -rank[kind])[
            : outcome.lost_veterans
        ]:
            names = ", ".join(map(describe.name, lost))
            yield Line(texts("expedition.event.staying", names=names), theme.GOLD)

    def build_buttons(self, layer: Layer, area: Area) -> None:
        held, take = row(area, FILL, 260, gap=12)
        self.put_held(layer, held)
        self.take_button(layer, take, self.texts("expedition.event.take"))
