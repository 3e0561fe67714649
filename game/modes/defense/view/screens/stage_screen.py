"""The stage select screen, where a stage and a difficulty are chosen."""

from contextlib import suppress
from dataclasses import astuple
from functools import cache, partial

from game.engine.content.tables.clearing import is_emptied
from game.engine.graphics.backdrop import courtyard
from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Host, Layer, Live, Pager, Screen, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.problems import DataError
from game.engine.system import today
from game.modes.defense.achievements import Achievements
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.library import Library, LibraryWithTwists
from game.modes.defense.sim.rules import GAME_ID
from game.modes.defense.view.dialogs.almanac import Almanac, reopen_almanac
from game.modes.defense.view.field.ground import Ground
from game.modes.defense.view.field.thumbnail import Thumbnail
from game.modes.defense.view.screens.routes import Navigation
from game.modes.defense.view.screens.stage_details import Selection, StageDetails
from game.modes.defense.view.widgets import choice

_PER_PAGE = 5
_HEADER, _, _CARDS, _, _DETAILS = column(PAGE.padded(40, 28, 40, 40), 46, 22, 250, 16, FILL)


class StageScreen(Screen):
    music = "defense"
    default_button = "play"

    def __init__(
        self,
        host: Host,
        library: Library,
        navigator: Navigation,
        stage_id: str | None,
        difficulty_id: str | None,
    ) -> None:
        super().__init__(host)
        self._library = library
        self._navigator = navigator
        tables = self._tables = library.tables
        self._achievements = Achievements(host.records, tables)
        self._order = list(tables.stages)
        unbeaten = (s for s in self._order if not self._achievements.is_cleared(s))
        unbeaten = (s for s in unbeaten if not self._achievements.blocker(s))
        if not stage_id or stage_id not in tables.stages:
            stage_id = next(unbeaten, self._order[-1])
        if not difficulty_id or difficulty_id not in tables.difficulties:
            difficulty_id = library.default_difficulty
        self._selection = Selection(stage_id, difficulty_id)
        self._pager = Pager(self._order, _PER_PAGE)
        self._pager.turn_to(stage_id)

    def build(self, layer: Layer) -> None:
        texts, tables, selection = self.texts, self._tables, self._selection
        self.backdrop = courtyard(self.canvas, brightness=0.55)
        back, daily, expedition, title, right = row(_HEADER, 104, 214, 214, FILL, 400, gap=8)
        layer.text(title, texts("defense.stages.title"), theme.TITLE, theme.GOLD, "center")
        layer.button(back, Behaviour("back", self.back), texts("ui.back"), icon("back"))
        self._daily_button(layer, daily)
        if not is_emptied("expeditions", self.host.assets.opened):
            self._expedition_button(layer, expedition)
        lesson, almanac, rules = right.columns(3)
        choice(texts, "lesson", "play", self._navigator.start_lesson).put(layer, lesson)
        choice(texts, "almanac", "book", self._open_almanac).put(layer, almanac)
        choice(texts, "help", "help", self.show_help).put(layer, rules)
        layer.box(_DETAILS, theme.PANEL)
        layer.section(lambda: (self._pager.page, selection.difficulty), self._cards)
        matches = self.host.matches
        resume = partial(matches.continue_game, self.dialogs, GAME_ID)
        offered = resume if matches.has_save(GAME_ID) else None
        details = StageDetails(
            texts,
            tables,
            self._achievements,
            selection,
            offered,
            self._play,
            self._open_sandbox,
            cache(self._has_wall),
        )
        layer.section(lambda: astuple(selection), partial(details.build, area=_DETAILS.inset(24)))

    def on_show_view(self) -> None:
        super().on_show_view()
        self.host.watch_data()

    def reread(self) -> None:
        self._library = Library.load(self.host.mods)

    def show_again(self) -> None:
        again = StageScreen(self.host, self._library, self._navigator, *astuple(self._selection))
        self.host.show_view(again)
        reopen_almanac(
            self.dialogs, again.dialogs, self._library.tables, relics=self._navigator.relic_pages
        )

    def show_help(self) -> None:
        self.host.show_rules(GAME_ID)

    def _open_almanac(self) -> None:
        self.dialogs.open(Almanac(self.dialogs, self._tables, relics=self._navigator.relic_pages()))

    def _play(self, endless: bool) -> None:
        stage, difficulty = astuple(self._selection)

        def load() -> Scenario:
            library = self.host.shelf.get(LibraryWithTwists.load) if endless else self._library
            return library.scenario(stage, difficulty, endless)

        self._navigator.play(load)

    def _has_wall(self, stage_id: str) -> bool:
        """Only a stage with a limit can do without one, so no other map has to be read."""
        with suppress(DataError):
            if self._tables.stages[stage_id].lose_at:
                return self._library.scenario(stage_id).field.has_wall
        return True

    def _open_sandbox(self) -> None:
        stage, difficulty = astuple(self._selection)
        self._navigator.play(lambda: self._library.scenario(stage, difficulty).as_sandbox())

    def _daily_button(self, layer: Layer, area: Area) -> None:
        def best() -> str:
            wave = self._achievements.daily_wave(today())
            return self.texts("defense.daily.best" if wave else "defense.daily.new", wave=wave)

        offer = partial(self._navigator.offer_daily, self.dialogs)
        title = self.texts("defense.daily.title")
        self._mode_button(layer, area, Behaviour("daily", offer), "clock", title, best)

    def _expedition_button(self, layer: Layer, area: Area) -> None:
        behaviour = Behaviour("expedition", self._navigator.show_expeditions)
        title, note = self.texts("expedition.name"), self.texts("expedition.start.note")
        self._mode_button(layer, area, behaviour, "expedition", title, note)

    def _mode_button(
        self,
        layer: Layer,
        area: Area,
        behaviour: Behaviour,
        emblem: str,
        name: str,
        about: Live[str],
    ) -> None:
        layer.button(area, behaviour, style=theme.READY)
        picture, words = row(area.padded(2, 4, 4, 6), 42, FILL)
        title, note = column(words, FILL, FILL)
        layer.picture(icon(emblem), picture.centre, 30)
        layer.text(title, name, theme.STRONG)
        layer.text(note, about, theme.SMALL, theme.GOLD)

    def _cards(self, layer: Layer) -> None:
        pager = self._pager
        for stage_id, card in zip(pager.shown, _CARDS.columns(_PER_PAGE, 12), strict=False):
            self._card(layer, card, stage_id)
        if pager.pages > 1:
            left, _, right = row(_CARDS.centred(PAGE.width - 8, 80), 32, FILL, 32)
            tip = tip_of(pager.caption(self.texts))
            layer.button(left, Behaviour("page back", partial(pager.turn, -1), tip=tip), "<")
            layer.button(right, Behaviour("page", pager.turn, tip=tip), ">")

    def _card(self, layer: Layer, card: Area, stage_id: str) -> None:
        achievements, selection = self._achievements, self._selection

        def select() -> None:
            selection.stage = stage_id

        def style() -> theme.ButtonStyle:
            return theme.CARD_CHOSEN if selection.stage == stage_id else theme.TILE

        layer.button(card, Behaviour(f"stage {stage_id}", select), style=style)
        frame, title, stars, best = column(card.inset(8), 120, 48, 32, 42)
        locked = achievements.blocker(stage_id)
        self._thumbnail(stage_id).put(layer, frame, (95, 90, 115, 255) if locked else theme.WHITE)
        if locked:
            layer.picture(icon("lock"), frame.centre, 48)
        number, name = self._order.index(stage_id) + 1, self._tables.stages[stage_id].name
        text = self.texts("defense.stages.numbered", number=number, name=name)
        colour = theme.MUTED if locked else theme.PAPER
        layer.text(title, text, theme.HEADING, colour, "center")
        earned = achievements.stars(stage_id, selection.difficulty)
        for index, cell in enumerate(stars.centred(3 * 38, 38).columns(3, 0)):
            layer.picture(icon("star" if index < earned else "star_empty"), cell.centre, 34)
        if locked:  # stages needn't unlock in the order in which they are listed
            text = self.texts("defense.stages.locked", stage=self._tables.stages[locked].name)
            layer.text(best, text, theme.SMALL, theme.MUTED, "center")
        elif wave := achievements.endless_wave(stage_id, selection.difficulty):
            text = self.texts("defense.stages.endless_best", wave=wave)
            layer.text(best, text, theme.SMALL, theme.GOLD, "center")

    def _thumbnail(self, stage_id: str) -> Thumbnail:
        def ground() -> Ground:
            host, scenario = self.host, self._library.scenario(stage_id)
            return Ground(host.page_canvas, host.assets, host.notifier.report, scenario)

        file = self._library.find_map(self._tables.stages[stage_id].map)
        return Thumbnail(f"stage-{self._order.index(stage_id)}", file, ground)
