"""The public clues of the main rounds or the extra ones, as seen from each round's leader.

A signal is all that a bid shows: the lamps after it, less 1, plus the number of lamps if white.
"""

from typing import NamedTuple

from game.engine.sim.game import Json
from game.modes.blackwhite.schema import RuleSet

LEADER_TAKES, TIE, FOLLOWER_TAKES = range(3)


class Round(NamedTuple):
    leader: int
    """A seat, 1 or 2."""
    lead: int
    answer: int
    result: int


class Clues(NamedTuple):
    points: int
    rounds: int
    wins_needed: int
    """This many wins within these rounds end the game at once."""
    played: list[Round]
    lead: int | None
    """The signal that the seat to move has to answer."""


def next_leader(rules: RuleSet, leader: int, result: int) -> int:
    return 3 - leader if rules.lead == "alternate" or result == FOLLOWER_TAKES else leader


def read_clues(rules: RuleSet, view: Json) -> Clues:
    def signal(seat: int, index: int) -> int:
        white = view["colours"][seat - 1][index] == "white"
        return int(white * len(rules.lamps) + view["lamps_after"][seat - 1][index] - 1)

    played, leader = [], 1
    for index, winner in enumerate(view["results"]):
        result = TIE if winner is None else LEADER_TAKES if winner == leader else FOLLOWER_TAKES
        played.append(Round(leader, signal(leader, index), signal(3 - leader, index), result))
        leader = next_leader(rules, leader, result)
    lead = None if view["turn"] == leader else signal(leader, len(played))
    if view["round"] <= rules.rounds:
        return Clues(rules.points, rules.rounds, rules.wins, played, lead)
    needed = rules.wins - view["results"][: rules.rounds].count(1)
    return Clues(rules.extra_points, rules.extra_rounds, needed, played[rules.rounds :], lead)
