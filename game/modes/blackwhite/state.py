"""The full state of a game, secrets included. A pair is indexed by seat, 0 or 1."""

from typing import NamedTuple, TypeVar

from game.modes.blackwhite.schema import RuleSet

T = TypeVar("T")


def replaced(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])


def higher(first: int, second: int) -> int | None:
    return None if first == second else int(second > first)


class State(NamedTuple):
    points: tuple[int, int]
    wins: tuple[int, int] = (0, 0)
    round: int = 1
    leader: int = 0
    lead_bid: int | None = None
    over: bool = False

    @property
    def turn(self) -> int:
        return self.leader if self.lead_bid is None else 1 - self.leader

    @property
    def winner(self) -> int | None:
        return higher(*self.wins) if self.over else None

    def after(self, rules: RuleSet, bid: int) -> "State":
        seat, wins = self.turn, self.wins
        points = replaced(self.points, seat, self.points[seat] - bid)
        if self.lead_bid is None:
            return State(points, wins, self.round, self.leader, bid)
        winner = higher(*replaced((self.lead_bid, self.lead_bid), seat, bid))
        if winner is not None:
            wins = replaced(wins, winner, wins[winner] + 1)
        goes_to_extra = self.round == rules.rounds and rules.extra_rounds and wins[0] == wins[1]
        is_last = self.round in (rules.rounds, rules.rounds + rules.extra_rounds)
        if max(wins) >= rules.wins or (is_last and not goes_to_extra):
            return State(points, wins, self.round, self.leader, over=True)
        if goes_to_extra:
            points = (rules.extra_points, rules.extra_points)
        if rules.lead == "alternate":
            return State(points, wins, self.round + 1, 1 - self.leader)
        return State(points, wins, self.round + 1, self.leader if winner is None else winner)
