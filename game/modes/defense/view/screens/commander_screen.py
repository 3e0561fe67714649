"""Where an expedition starts: a commander and a rank are chosen."""

from functools import partial

from game.engine.graphics.backdrop import courtyard
from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Host, Layer, Line, PagedCells, Pager, Screen, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.defense.expedition.progress import Progress
from game.modes.defense.sim.rules import GAME_ID
from game.modes.defense.view.dialogs.almanac import Almanac, reopen_almanac
from game.modes.defense.view.dialogs.almanac_entries import Entry
from game.modes.defense.view.dialogs.paged_text import put_paged_text
from game.modes.defense.view.expedition.almanac_relics import RelicPages
from game.modes.defense.view.expedition.offer_dialog import cards
from game.modes.defense.view.expedition.record_dialogs import AchievementList, PastRuns
from game.modes.defense.view.expedition.words import Words
from game.modes.defense.view.screens.routes import Navigation
from game.modes.defense.view.widgets import choice

SLOT = "expedition"
_PER_PAGE, _SHOWN_RELICS = 4, 2
_HEADER, _PITCH, _CARDS, _, _DETAILS = column(PAGE.padded(40, 24, 40, 28), 46, 36, 284, 12, FILL)
_SHADOW = theme.colour("#4a4460")


class CommanderScreen(Screen):
    music = "defense"

    def __init__(
        self,
        host: Host,
        library: ExpeditionLibrary,
        navigator: Navigation,
        commander: str | None,
        rank: int | None,
    ) -> None:
        super().__init__(host)
        self._library, self._navigator, self._own = library, navigator, library.own_tables
        self._progress = progress = Progress(host.records, library)
        self._words = Words(self.texts, library.tables, self._own)
        self._locked, order = progress.locked_commanders(), list(self._own.commanders)
        self.commander = commander if commander and commander in order else order[0]
        self.rank = min(progress.open_rank, progress.open_rank if rank is None else rank)
        self._pager = Pager(order, _PER_PAGE)
        self._pager.turn_to(self.commander)

    def build(self, layer: Layer) -> None:
        texts, has_save = self.texts, self.host.matches.has_save(GAME_ID, SLOT)
        self.default_button = "continue" if has_save else "begin"
        self.first_stop = "" if has_save else f"commander {self.commander}"
        self.backdrop = courtyard(self.canvas, brightness=0.45)
        left, title, right = row(_HEADER, 460, FILL, 460)
        layer.text(title, texts("expedition.name"), theme.TITLE, theme.GOLD, "center")
        layer.text(_PITCH, texts("expedition.start.pitch"), align="center")
        back, deeds, runs = row(left, 130, FILL, FILL, gap=8)
        layer.button(back, Behaviour("back", self.back), texts("ui.back"), icon("back"))
        choice(texts, "achievements", "deed", partial(self._open, AchievementList)).put(
            layer, deeds
        )
        choice(texts, "past_runs", "replay", partial(self._open, PastRuns)).put(layer, runs)
        _, almanac, rules = row(right, 130, FILL, FILL, gap=8)
        choice(texts, "almanac", "book", self._open_almanac).put(layer, almanac)
        choice(texts, "help", "help", self.show_help).put(layer, rules)
        layer.section(lambda: self._pager.page, self._cards)
        layer.box(_DETAILS, theme.PANEL)
        kit, ranks, buttons = row(_DETAILS.inset(18), FILL, 370, 210, gap=18)
        layer.section(lambda: self.commander, partial(self._kit, area=kit))
        self._ranks(layer, ranks)
        self._buttons(layer, buttons, has_save)

    def _cards(self, layer: Layer) -> None:
        pager = self._pager
        for key, card in zip(pager.shown, cards(_CARDS, len(pager.shown), 291, 12), strict=True):
            self._card(layer, card, key)
        if pager.pages > 1:
            left, _, right = row(_CARDS.centred(PAGE.width - 8, 80), 32, FILL, 32)
            tip = tip_of(pager.caption(self.texts))
            layer.button(left, Behaviour("page back", partial(pager.turn, -1), tip=tip), "<")
            layer.button(right, Behaviour("page", pager.turn, tip=tip), ">")

    def _card(self, layer: Layer, card: Area, key: str) -> None:
        texts, leader, deed = self.texts, self._own.commanders[key], self._locked.get(key)

        def style() -> theme.ButtonStyle:
            return theme.CARD_CHOSEN if self.commander == key else theme.TILE

        def select() -> None:
            """Keys and the pad go on to the button that starts the run."""
            self.commander, self.first_stop = key, f"commander {key}"
            if self.focus.name and not deed:
                self.focus.name = "begin"

        about_it = texts.name(leader.description)
        tip = tip_of(about_it) if deed and about_it else None
        layer.button(card, Behaviour(f"commander {key}", select, tip=tip), style=style)
        frame, name, about = column(card.padded(12, 10, 12, 6), 164, 34, FILL)
        layer.picture(leader.portrait, frame.centre, frame.height).color = (
            _SHADOW if deed else theme.WHITE
        )
        layer.text(
            name,
            texts.name(leader.name),
            theme.HEADING,
            theme.MUTED if deed else theme.GOLD,
            "center",
        )
        lines = [Line(about_it)]
        if deed:
            layer.picture(icon("lock"), frame.centre, 52)
            deeds = self._progress.achievements.values()
            others = [row for row in deeds if key in row.unlocks.commanders and row is not deed]
            ways = [texts("expedition.almanac.locked", deed=deed.text)]
            ways += [texts("expedition.start.other_way", deed=row.text) for row in others[:1]]
            lines = [Line(way, theme.GOLD) for way in ways]
        elif (won := self._progress.rank_won(key)) is not None:
            badge = Area(frame.right - 48, frame.y, 56, 58)
            star, caption = column(badge, 40, FILL)
            layer.picture(icon("star"), star.centre, 38)
            layer.text(
                caption, texts("expedition.rank", rank=won), theme.SMALL, theme.GOLD, "center"
            )
            layer.hotspot(badge, tip_of(texts("expedition.start.rank_won", rank=won)))
        layer.paragraphs(about, lines, "center")

    def _kit(self, layer: Layer, area: Area) -> None:
        """What the commander starts with."""
        relics, words = self._own.commanders[self.commander].relics, self._words

        def put(part: Layer, cell: Area, key: str) -> None:
            name, colour, sprite = words.relic(key)
            is_spell = any(rule.get("when") == "cast" for rule in self._own.relics[key].rules)
            title = self.texts(f"expedition.start.{'spell' if is_spell else 'gift'}", name=name)
            part.box(cell, theme.WELL)
            picture, text = row(cell.padded(8, 8, 8, 4), 72, FILL, gap=10)
            part.picture(sprite, picture.centre, 68)
            part.paragraphs(
                text, [Line(title, colour, theme.STRONG), *words.effect(key, theme.BODY)]
            )

        PagedCells("kit", self.texts, column(area, *[FILL] * _SHOWN_RELICS, gap=8)).fill(
            layer, relics, put
        )

    def _ranks(self, layer: Layer, area: Area) -> None:
        texts, (top, below) = self.texts, column(area, 44, FILL, gap=8)
        (lower, caption, higher), open_rank = row(top, 56, FILL, 56), self._progress.open_rank

        def step(by: int) -> Behaviour:
            def refusal() -> str | None:
                if not 0 <= self.rank + by <= len(self._own.ranks):
                    return texts("expedition.start.no_rank")
                if (rank := self.rank + by) > open_rank:
                    return texts("expedition.locked.rank", rank=rank, before=rank - 1)
                return None

            return Behaviour(f"rank {by:+}", lambda: setattr(self, "rank", self.rank + by), refusal)

        def handicaps(part: Layer) -> None:
            """The newest comes first."""
            keys = list(self._own.ranks)[: self.rank][::-1]
            lines = [
                Line(self._words.handicap(key), theme.MUTED if n else theme.PAPER)
                for n, key in enumerate(keys)
            ]
            none = Line(texts("expedition.start.no_handicap"), theme.MUTED, theme.BODY)
            put_paged_text(part, below, texts, lines or [none])

        layer.button(lower, step(-1), "<")
        layer.text(
            caption,
            lambda: texts("expedition.rank", rank=self.rank),
            theme.SUBTITLE,
            theme.GOLD,
            "center",
        )
        layer.button(higher, step(1), ">")
        layer.section(lambda: self.rank, handicaps)

    def _buttons(self, layer: Layer, area: Area, has_save: bool) -> None:
        texts, (best, upper, lower) = self.texts, column(area, FILL, 56, 72, gap=12)
        if score := self._progress.best_score:
            title, number = column(best, 24, 48)
            layer.text(title, texts("expedition.start.best"), colour=theme.MUTED, align="center")
            layer.text(number, f"{score:,}", theme.FIGURE, theme.GOLD, "center")
        if has_save:
            saved = Behaviour(
                "continue", partial(self.host.matches.continue_game, self.dialogs, GAME_ID, SLOT)
            )
            layer.button(
                upper,
                saved,
                texts("ui.launcher.continue"),
                icon("clock"),
                theme.READY,
                theme.HEADING,
            )

        def refusal() -> str | None:
            deed, name = self._locked.get(self.commander), self._own.commanders[self.commander].name
            return (
                texts("expedition.locked.commander", commander=name, deed=deed.text)
                if deed
                else None
            )

        begin = Behaviour(
            "begin",
            lambda: self._navigator.set_out(self.commander, self.rank, self._progress),
            refusal,
        )
        layer.button(
            lower,
            begin,
            texts("defense.choice.set_out"),
            icon("play"),
            theme.PRIMARY,
            theme.HEADING,
        )

    def _open(self, dialog: type[AchievementList | PastRuns]) -> None:
        self.dialogs.open(dialog(self.dialogs, self._progress))

    def _relic_pages(self) -> RelicPages:
        return RelicPages(self.texts, self._progress)

    def _open_almanac(self) -> None:
        relics = self._relic_pages()
        first = Entry("relics" if relics.ids else "units")
        self.dialogs.open(Almanac(self.dialogs, self._library.tables, first, relics=relics))

    def show_help(self) -> None:
        with self.host.notifier.reporting():
            self.host.show_rules(GAME_ID, self._library.rules())

    def back(self) -> None:
        self._navigator.show_stages()

    def on_show_view(self) -> None:
        super().on_show_view()
        self.host.watch_data()

    def reread(self) -> None:
        library = ExpeditionLibrary.load(self.host.mods)
        library.rules()  # raises if no expedition is left
        self._library = library

    def show_again(self) -> None:
        again = CommanderScreen(
            self.host, self._library, self._navigator, self.commander, self.rank
        )
        self.host.show_view(again)
        reopen_almanac(self.dialogs, again.dialogs, self._library.tables, relics=again._relic_pages)
