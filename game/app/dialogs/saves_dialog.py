"""A game's saves, to continue or give up. It can also show a set of slots, the empty ones too."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.app.dialogs.match_row import ROW_HEIGHT, Description, put_description, slot_name
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Choice, Dialog, Layer, Menu, Pager, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.storage.save_store import SavedGame

_ROWS_PER_PAGE = 8


@dataclass(eq=False)
class SavesDialog(Dialog):
    game_id: str
    saves: Callable[[], list[SavedGame]]
    describe: Callable[[SavedGame], Description]
    resume: Callable[[SavedGame], None]
    give_up: Callable[[SavedGame], None]
    slots: Sequence[str] = ()
    begin: Callable[[str], None] = lambda slot: None
    """Starts a match in one of `slots` that is empty."""
    begin_text: str = ""
    leave: Callable[[], None] | None = None
    """If a new match is waiting for a slot, closing the dialog leaves that match."""

    def __post_init__(self) -> None:
        self._pager = Pager[SavedGame | str]([], _ROWS_PER_PAGE)

    def _rows(self, saves: list[SavedGame]) -> list[SavedGame | str]:
        rows: list[SavedGame | str] = [] if self.slots else [*saves]
        for slot in self.slots:
            rows += [saved for saved in saves if saved.slot == slot] or [slot]
        return rows

    def build(self, layer: Layer) -> None:
        texts, saves, pager = self.texts, self.saves(), self._pager
        pager.items = self._rows(saves)
        title = texts("saves.title", game=texts(f"{self.game_id}.name"))
        title = texts("saves.full") if self.leave else title
        count = min(len(pager.items), _ROWS_PER_PAGE) + (pager.pages > 1)
        room = self.frame(layer, 700, 78 + 56 * max(1, count), title)
        cells = grid(room, 1, ROW_HEIGHT, 6)
        for index, entry in enumerate(pager.shown):
            if isinstance(entry, str):
                self._empty_slot(layer, next(cells), entry)
            else:
                self._saved_game(layer, next(cells), index, entry)
        if not pager.items:
            layer.text(next(cells), texts("saves.none"), colour=theme.MUTED, align="center")
        if pager.pages > 1:
            _, footer = column(room, FILL, ROW_HEIGHT)
            pager.put_buttons(layer, footer.centred(300, 40), texts, self.dialogs.rebuild)
        newest = [pager.shown.index(saved) for saved in saves if saved in pager.shown]
        self.default_button = f"save {newest[0]}" if newest else "close"

    def back(self) -> None:
        (self.leave or self.dialogs.close)()

    def _empty_slot(self, layer: Layer, cell: Area, slot: str) -> None:
        text = f"{slot_name(slot, self.texts)} · {self.begin_text}"
        layer.button(cell, Behaviour(f"new {slot}", partial(self.begin, slot)), text, icon("play"))

    def _saved_game(self, layer: Layer, cell: Area, index: int, saved: SavedGame) -> None:
        description = self.describe(saved)
        main, side = row(cell, FILL, 110, gap=6)
        resume = Behaviour(f"save {index}", partial(self.resume, saved), tip=description.tip)
        layer.button(main, resume, style=theme.TILE)
        put_description(layer, main, lambda: description)
        tip = tip_of(self.texts("saves.to_replays"))
        ask = Behaviour(f"give up {index}", partial(self._ask, saved), tip=tip)
        layer.button(side, ask, self.texts("board.choice.give_up"))

    def _ask(self, saved: SavedGame) -> None:
        def give_up() -> None:
            self.dialogs.close()
            self.give_up(saved)

        texts = self.texts
        choices = [
            Choice(texts("saves.keep"), "clock", Behaviour("keep", self.dialogs.close)),
            Choice(texts("board.choice.give_up"), "close", Behaviour("give_up", give_up)),
        ]
        warning = self.describe(saved).warning
        self.dialogs.open(Menu(self.dialogs, texts("board.confirm"), choices, warning))
