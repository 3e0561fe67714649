"""The almanac's tab of relics."""

from game.engine.graphics.geometry import Area
from game.engine.gui import Layer, Line, theme
from game.engine.text import Texts
from game.modes.defense.expedition.progress import Progress
from game.modes.defense.view.describe import Portrait
from game.modes.defense.view.dialogs.paged_text import put_paged_text
from game.modes.defense.view.expedition.words import Words


class RelicPages:
    """It implements `almanac_entries.Appendix`."""

    def __init__(self, texts: Texts, progress: Progress) -> None:
        self._texts, self._progress, library = texts, progress, progress.library
        self._words = Words(texts, library.tables, library.own_tables)
        self._locked = progress.locked_relics()
        self.ids = list(library.own_tables.relics)

    def portrait(self, key: str) -> Portrait:
        return self._words.relic(key)

    def is_locked(self, key: str) -> bool:
        return key in self._locked

    def build(self, layer: Layer, area: Area, key: str) -> list[Line]:
        texts, words = self._texts, self._words
        lines = [*words.effect(key, theme.PROSE), *words.lore(key, theme.BODY)]
        if deed := self._locked.get(key):
            text = texts("expedition.almanac.locked", deed=deed.text)
            lines.insert(0, Line(text, theme.GOLD, theme.STRONG))
        put_paged_text(layer, area, texts, lines)
        found = [Line(texts("expedition.almanac.found"), theme.GOOD)]
        return [*words.marks(key), self._source(key), *found * self._progress.has_found(key)]

    def _source(self, key: str) -> Line:
        own, texts = self._words.own, self._texts
        row = own.relics[key]
        if leader := next((each for each in own.commanders.values() if key in each.relics), None):
            return Line(texts("expedition.almanac.commander", name=leader.name), theme.MUTED)
        way = "event" if not row.weight else "offered" if row.cursed else "sold"
        return Line(texts(f"expedition.almanac.{way}", price=row.price), theme.MUTED)
