"""Black and White 2's implementation of the interface in game/engine/sim/game.py.

Outside this package, and in events, seats are 1 and 2. No refusal repeats a bid or a balance.
"""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from pydantic import BaseModel

from game.engine.board.levels import Level
from game.engine.board.mode import TableRules
from game.engine.problems import suggest
from game.engine.sim.game import Json, RefusedError, TableGame
from game.modes.blackwhite.coach import deduce
from game.modes.blackwhite.schema import AiLevel, Grade, RuleSet
from game.modes.blackwhite.state import State, higher

GAME_ID = "blackwhite"


@dataclass(frozen=True)
class BidMade:
    seat: int
    colour: str
    lamps: int


@dataclass(frozen=True)
class RoundEnded:
    round: int
    winner: int | None


def _seat(index: int | None) -> int | None:
    return None if index is None else index + 1


@dataclass
class BlackWhite(TableGame):
    undoable = False

    rules: "BlackWhiteRules"
    _state: State
    _bids: tuple[list[int], list[int]] = field(default_factory=lambda: ([], []))
    _lamps_after: tuple[list[int], list[int]] = field(default_factory=lambda: ([], []))

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def won(self) -> bool:
        return _seat(self._state.winner) == self.rules.own_seat

    @property
    def turn(self) -> int | None:
        return None if self.over else self._state.turn + 1

    @property
    def computer_to_move(self) -> bool:
        return self.rules.opponent is not None and self.turn == self.rules.computer

    def outcome(self, command: str) -> int:
        verb, *words = command.lower().split() or [""]
        if verb != "bid":
            if verb.isalpha():
                fix = suggest(verb, ["bid"])
                raise RefusedError("refusal.unknown_command", word=verb[:20], mend=fix)
            raise RefusedError("refusal.usage", usage="bid N")
        if self.over:
            raise RefusedError("refusal.over")
        if not words:
            raise RefusedError("blackwhite.refusal.empty")
        if len(words) > 1 or not (words[0].isascii() and words[0].isdigit()):
            raise RefusedError("blackwhite.refusal.not_a_number")
        if len(words[0]) > 20 or int(words[0]) > self._state.points[self._state.turn]:
            raise RefusedError("blackwhite.refusal.too_high")
        return int(words[0])

    def apply(self, command: str) -> list[object]:
        bid, before, rule_set = self.outcome(command), self._state, self.rules.rule_set
        lamps = rule_set.lamps_for(before.points[before.turn] - bid)
        self._state = before.after(rule_set, bid)
        self._bids[before.turn].append(bid)
        self._lamps_after[before.turn].append(lamps)
        made = BidMade(before.turn + 1, rule_set.colour(bid), lamps)
        if before.lead_bid is None:
            return [made]
        return [made, RoundEnded(before.round, self._results()[-1])]

    def _results(self) -> list[int | None]:
        return [_seat(higher(*pair)) for pair in zip(*self._bids, strict=False)]

    def view(self, seat: int | None) -> Json:
        """Returns what one seat may see, or for None what anyone may see."""
        state, rule_set = self._state, self.rules.rule_set
        view: Json = {
            "round": state.round,
            "turn": self.turn,
            "leader": state.leader + 1,
            "wins": list(state.wins),
            "lamps": [rule_set.lamps_for(points) for points in state.points],
            "colours": [[rule_set.colour(bid) for bid in bids] for bids in self._bids],
            "lamps_after": [list(lamps) for lamps in self._lamps_after],
            "results": self._results(),
            "winner": _seat(state.winner),
            "over": self.over,
            "bids": [list(bids) for bids in self._bids] if self.over else None,
            "seat": seat,
            "points": state.points[seat - 1] if seat else None,
            "own_bids": list(self._bids[seat - 1]) if seat else None,
        }
        may_bid = seat is not None and seat == self.turn
        view["opponent_points"] = list(deduce(rule_set, view).points) if seat else None
        view["legal"] = [f"bid {n}" for n in range(view["points"] + 1)] if may_bid else []
        return view

    def observe(self) -> Json:
        """This never shows the computer's seat, even on the computer's turn."""
        return self.view(self.rules.own_seat if self.rules.opponent else self.turn)

    def observe_as_mover(self) -> Json:
        return self.view(self.turn)

    def snapshot(self) -> Json:
        stored = _Snapshot(**self._state._asdict(), bids=self._bids, lamps_after=self._lamps_after)
        return stored.model_dump(mode="json")


class _Snapshot(BaseModel):
    points: tuple[int, int]
    wins: tuple[int, int]
    round: int
    leader: int
    lead_bid: int | None
    over: bool
    bids: tuple[list[int], list[int]]
    lamps_after: tuple[list[int], list[int]]


class BlackWhiteRules(TableRules):
    game_id: ClassVar[str] = GAME_ID
    version: ClassVar[int] = 1
    added_fields: ClassVar[tuple[str, ...]] = ("computer",)

    bidding_rules: dict[str, RuleSet]
    bidding_levels: dict[str, AiLevel]
    bidding_grades: dict[str, Grade]
    rules_id: str
    opponent: Level | None = None
    computer: Literal[1, 2] = 2
    """Its seat. Seat 1 always leads the first round."""

    @property
    def own_seat(self) -> int:
        return 3 - self.computer

    @property
    def rule_set(self) -> RuleSet:
        return self.bidding_rules[self.rules_id]

    def new(self, seed: int) -> BlackWhite:
        return BlackWhite(self, State((self.rule_set.points, self.rule_set.points)))

    def restore(self, snapshot: Json) -> BlackWhite:
        stored = _Snapshot.model_validate(snapshot)
        state = State(**stored.model_dump(include=set(State._fields)))
        return BlackWhite(self, state, stored.bids, stored.lamps_after)
