"""The run on screen, as its panels and dialogs read it."""

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, Line, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.expedition.journey import Journey
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import OnField
from game.modes.defense.view.expedition.words import Words
from game.modes.defense.view.widgets import put_icon_label

_MOST_STOPS = 4
_NEXT = theme.BoxStyle(theme.CHOSEN.rest.fill, theme.GOLD)


class Company:
    def __init__(self, controls: Controls, journey: Journey) -> None:
        self.controls, self.texts, self.journey = controls, controls.texts, journey
        self.run, self.charter = journey.run, journey.charter
        self.commander = self.charter.tables.commanders[self.charter.commander]
        self.words = Words(controls.texts, controls.tables, self.charter.tables)

    @property
    def wall(self) -> int:
        return self.journey.battle.state.wall if self.run.is_fighting else self.run.wall

    def caption(self) -> str:
        values = {"battle": self.journey.number, "battles": len(self.charter.row.battles)}
        return self.texts("expedition.hud.caption", commander=self.commander.name, **values)

    def place_name(self, place: str) -> str:
        return self.texts.name(self.charter.tables.places[place].name)

    def deeds(self, relic: str, most: int | None = None) -> Line:
        return self.words.deeds(relic, self.run.deeds.get(relic), most)

    def held_tip(self, relic: str) -> list[Line]:
        battle = self.controls.battle
        holder = OnField(battle, battle.player) if self.run.is_fighting else None
        return [*self.words.relic_tip(relic, holder), self.deeds(relic)]

    def put_standing(self, layer: Layer, area: Area) -> None:
        """Who leads, how far the road has come, the wall and the gold."""
        texts, full = self.texts, self.charter.row.wall
        portrait, who, road, wall, gold = row(area, area.height, 160, FILL, 150, 96, gap=8)
        layer.picture(self.commander.portrait, portrait.centre, area.height)
        name, rank = column(who.padded(top=4, bottom=4), FILL, FILL)
        layer.text(name, texts.name(self.commander.name), theme.STRONG)
        layer.text(rank, texts("expedition.rank", rank=self.charter.rank), theme.SMALL, theme.MUTED)
        self._put_road(layer, road.padded(0, 6, 12, 6))
        picture, gauge = row(wall, 32, FILL, gap=4)
        caption, bar = column(gauge.centred(gauge.width, 32), 20, 10)
        layer.picture(icon("wall"), picture.centre, 28)
        layer.text(caption, texts("defense.hud.wall", wall=self.wall, full=full), theme.STRONG)
        layer.bar(bar, self.wall / full, theme.GOOD if 2 * self.wall > full else theme.BAD)
        put_icon_label(layer, gold, icon("gold"), 28, f"{self.journey.gold:,}", theme.HEADING)

    def _put_road(self, layer: Layer, area: Area) -> None:
        run, count = self.run, len(self.charter.row.battles)
        places = [each.route.place for each in run.records] + [run.route.place] * run.is_fighting
        now, shown = len(run.records), min(count, _MOST_STOPS)
        first = max(0, min(now - 1, count - shown))
        for index, cell in enumerate(area.columns(shown, 14), first):
            if index > first:
                layer.fill(Area(cell.x - 14, cell.centre[1] - 1, 14, 3), theme.PANEL.border)
            layer.box(cell, _NEXT if index == now else theme.WELL)
            text = self.texts("expedition.battle", battle=index + 1)
            text = self.place_name(places[index]) if index < len(places) else text
            picture = "check" if index < now else "skull" if index == count - 1 else "wave"
            colour = theme.MUTED if index > now else theme.PAPER
            inside = cell.padded(left=8, right=4)
            put_icon_label(layer, inside, icon(picture), 20, text, theme.STRONG, colour)
