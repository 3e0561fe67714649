"""One battle of an expedition on screen, with the offers that come during it and after it."""

from dataclasses import replace
from functools import partial
from typing import cast

from game.engine.gui import Choice, Host, Layer, theme
from game.engine.sim.match import Match
from game.modes.defense.expedition.journey import BattleBegan, BattleWon, RelicGained
from game.modes.defense.expedition.progress import Earned, Progress
from game.modes.defense.expedition.rules import ExpeditionGame
from game.modes.defense.expedition.state import OfferKind
from game.modes.defense.sim.rules import Defense
from game.modes.defense.view.expedition.company import Company
from game.modes.defense.view.expedition.guard import Guard
from game.modes.defense.view.expedition.offer_dialog import OfferDialog
from game.modes.defense.view.expedition.record_dialogs import EarnedDialog
from game.modes.defense.view.expedition.relic_list import RelicList
from game.modes.defense.view.expedition.relic_offers import RelicOffer, ShopOffer
from game.modes.defense.view.expedition.relic_tray import (
    TRAY,
    build_offer_marks,
    build_relic_tray,
    build_waiting_offer,
    filled_tray,
)
from game.modes.defense.view.expedition.result import RunEnding, RunResult
from game.modes.defense.view.expedition.road_offers import EventOffer, VeteransOffer
from game.modes.defense.view.expedition.route_offer import RouteOffer
from game.modes.defense.view.expedition.thumbnails import thumbnail
from game.modes.defense.view.screens.battle_screen import RESULT_DELAY_SECONDS, BattleScreen
from game.modes.defense.view.screens.routes import Navigation
from game.modes.defense.view.widgets import choice

GUARD_SECONDS = 0.6
"""For an offer that breaks into a battle, and for the summary."""
SHORT_GUARD_SECONDS = 0.25
"""For one that follows another, against a double click."""
_MARKED_FROM = 0.5
"""A replay shows an offer, and marks the answer after this share of its time."""


class ExpeditionScreen(BattleScreen):
    """Each battle gets a screen of its own. Time stands still while an offer is open."""

    def __init__(self, host: Host, match: Match[Defense], navigator: Navigation) -> None:
        super().__init__(host, match, navigator)
        assert isinstance(match.game, ExpeditionGame)
        self.company = company = Company(self.controls, match.game.journey)
        self.controls.place, self.controls.is_expedition = company.caption, True
        self._earned: tuple[Progress, Earned] | None = None
        self._run = company.run
        self._offer: tuple[OfferKind, OfferDialog] | None = None
        self._is_looking = False
        """Whether an offer of relics has been put aside, to look at the field."""
        self._offer_in = 0.0
        self._guard = Guard(0)
        """That of the last offer, or of the summary."""

    @property
    def twist(self) -> str | None:
        return self._run.route.twist if self._run.is_fighting else None

    def clone(self) -> "ExpeditionScreen":
        again = ExpeditionScreen(self.host, self.match, self.navigator)
        again._is_looking, again._earned = self._is_looking, self._earned
        return again

    def save_point(self) -> object:
        if self._run.is_fighting:
            return super().save_point(), self._run.offer is None, len(self._run.records)
        return len(self.match.history)

    def notice_top(self) -> float:
        return 26 if self.dialogs else TRAY.bottom + 6

    def build(self, layer: Layer) -> None:
        super().build(layer)
        build_relic_tray(layer, self.company, self.open_relics, self.field.idle_time)
        self.field.keep_bars_below(partial(filled_tray, self.company))
        build_offer_marks(layer, self.company)
        build_waiting_offer(layer, self.company, self._offer_waits, self._stop_looking)

    def on_show_view(self) -> None:
        super().on_show_view()
        if not self.dialogs:
            self._follow_offer(SHORT_GUARD_SECONDS)

    @property
    def _has_hints(self) -> bool:
        return super()._has_hints and self._run.is_fighting

    # Offers

    def advance(self, seconds: float) -> None:
        self._guard.advance(seconds)
        self._offer_in -= seconds
        if self._is_looking and not self.controls.pacer.paused:
            self._is_looking = False
        if not self.dialogs or self.host.replaying:
            self._follow_offer(GUARD_SECONDS)
        if self._run.over or not self._run.offer:
            super().advance(seconds)

    def between_steps(self, fraction: float) -> None:
        self._follow_offer(0)
        if self._offer:
            self._offer[1].marked = self.next_command if fraction >= _MARKED_FROM else None
        else:
            super().between_steps(fraction)

    def _due_offer(self) -> OfferKind | None:
        """In a replay, one is shown only while its answer comes next."""
        if not (offer := self._run.offer):
            return None
        if self.host.replaying:
            is_answered = (self.next_command or "").lower().startswith(("choose", "skip"))
            return offer.kind if is_answered else None
        return None if self._is_looking or self._offer_in > 0 else offer.kind

    def _follow_offer(self, guard: float) -> None:
        """Opens or closes the offer's dialog, to agree with the run."""
        kind = self._due_offer()
        if self._offer and self._offer[0] != kind:
            self._offer = None
            self.dialogs.close()
        if kind and not self._offer:
            self.cancel()
            self._offer = kind, self._dialog_for(kind, guard)
            self.dialogs.open(self._offer[1])

    def _dialog_for(self, kind: OfferKind, guard: float) -> OfferDialog:
        self._guard = Guard(guard)
        shared = self.dialogs, self.company, self.open_menu, self._guard, self.focus.hide
        if kind == "route":
            picture = partial(thumbnail, self.canvas, self.host.assets, self.company.journey)
            return RouteOffer(*shared, picture)
        if kind == "relic":
            self.host.notifier.hide()
            return RelicOffer(*shared, self._look)
        return {"veterans": VeteransOffer, "shop": ShopOffer, "event": EventOffer}[kind](*shared)

    def _offer_waits(self) -> bool:
        return self._is_looking and not self.aimer.aim

    def _look(self) -> None:
        self._is_looking = self.controls.pacer.paused = True
        self._follow_offer(0)

    def _stop_looking(self) -> None:
        self._is_looking = self.controls.pacer.paused = False
        self._follow_offer(SHORT_GUARD_SECONDS)

    def back(self) -> None:
        if self._is_looking and not (self.controls.selected or self.field.holds_unit):
            self._stop_looking()
        else:
            super().back()

    def show_events(self, events: list[object]) -> None:
        if any(isinstance(event, BattleBegan) for event in events):
            self._show_next_battle()
            return
        super().show_events(events)
        gained = [event.relic for event in events if isinstance(event, RelicGained)]
        was_event = bool(self._offer and self._offer[0] == "event")
        if any(isinstance(event, BattleWon) for event in events):
            self._offer_in, self._is_looking = RESULT_DELAY_SECONDS, False
            self.host.audio.event("victory")
        elif gained:
            names = ", ".join(self.company.words.relic(relic).name for relic in gained)
            self.host.notifier.show(self.texts("expedition.relic.gained", names=names), theme.GOOD)
            self.host.audio.event("token")
        if self._offer:  # it was answered; the next of its kind keeps the dialog and the focus
            self._follow_offer(SHORT_GUARD_SECONDS)
            self.dialogs.rebuild()
        if was_event and not self.host.replaying and (unread := self._by_chance(gained)):
            self.open_relics(unread[-1])

    def _by_chance(self, gained: list[str]) -> list[str]:
        """Those that no answer of the last event has described."""
        event = self.company.charter.tables.events[self._run.events_met[-1]] if gained else None
        named = {each.relic for each in event.choices} if event else set()
        return [relic for relic in gained if relic not in named]

    def _show_next_battle(self) -> None:
        screen, route = self.clone(), self._run.route
        screen.controls.pacer.paused = False
        self.host.show_view(screen)
        screen.router.scene_changed()  # the window takes a screen with the same match for a reload
        self.host.audio.event("wave")
        news = [self.company.place_name(route.place), *self.twist_notice()]
        self.host.notifier.show("\n".join(news), theme.GOLD)

    # Other dialogs

    def open_relics(self, relic: str | None = None) -> None:
        self.dialogs.open(RelicList(self.dialogs, self.company, relic))

    def _open_end(self) -> None:
        if self.match.game.won:
            self.host.audio.event("mythic")
            self.dialogs.open(RunEnding(self.dialogs, self.controls, self._open_news, self.company))
        else:
            self._open_news()

    def _open_news(self) -> None:
        if self._earned and (self._earned[1].achievements or self._earned[1].rank):
            self.host.audio.event("token")
            self.dialogs.open(EarnedDialog(self.dialogs, *self._earned, self.open_result))
        else:
            self.open_result()

    def open_result(self) -> None:
        share, retry, again, leave = self.exits()
        is_withheld = not (self._earned or self.host.replaying)
        self._guard = Guard(GUARD_SECONDS)
        choices = [self._guard.choice(each) for each in (again, retry, share, leave)]
        shared = self.controls, self._achievements, choices, is_withheld
        is_best = bool(self._earned and self._earned[1].is_best_score)
        result = RunResult(self.dialogs, *shared, self.company, is_best)
        # Enter has led through the ending and the news, and once more must not start a new run.
        result.default_button = "details"
        self.dialogs.open(result)

    def menu_exits(self) -> list[Choice]:
        *others, leave = self.exits()
        return [*others, replace(leave, text=self.texts("expedition.hud.leave"))]

    def exits(self) -> list[Choice]:
        texts, charter = self.texts, self.company.charter
        setting = charter.commander, charter.rank, None, self.scenario.difficulty_id
        again = partial(self.navigator.set_out, *setting)
        return [
            self.share_choice(),
            choice(texts, "same_road", "again", partial(self._restart, self.match.seed)),
            choice(texts, "new_road", "odds", again),
            choice(texts, "commanders", "expedition", self._to_commanders),
        ]

    def _restart(self, seed: int) -> None:
        """What a share code has opened stays locked."""
        progress, charter = self.navigator.progress(), self.company.charter
        self.is_unranked = bool(progress and progress.refusal(charter.commander, charter.rank))
        super()._restart(seed)

    def _to_commanders(self) -> None:
        """A save may outlive the tables from which an expedition could start."""
        charter = self.company.charter
        if not self.navigator.show_expeditions(charter.commander, charter.rank):
            self.navigator.show_stages()

    def _save_record(self) -> None:
        """A run's battles are no stages, so it writes none of their records."""
        progress = None if self.host.replaying else self.navigator.progress()
        if progress and (earned := progress.finish(cast(Match[ExpeditionGame], self.match))):
            self._earned = progress, earned
