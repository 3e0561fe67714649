"""The learned strategy: how often to make each bid, from what one seat knows.

A book is a graph. A node is a position (round, margin and lamps) with a rough memory of the clues
that led there. For each node, signal to answer and exact balance it holds some tickets, each
naming a bid, and a player draws one. tools/training/blackwhite writes the books.
"""

from collections import Counter
from functools import cache
from itertools import accumulate

from game.engine.content.weights import Weights, shipped_weights
from game.engine.sim.game import Json
from game.modes.blackwhite.clues import FOLLOWER_TAKES, LEADER_TAKES, Clues, read_clues
from game.modes.blackwhite.schema import RuleSet

WEIGHTS = "blackwhite"
LAMPS, BAND, WHITE_FROM = 5, 20, 10
SIGNALS = 2 * LAMPS
LEADING = SIGNALS
"""The leader's slot in a node. The follower's is the signal that it answers."""
EDGES, CHOICES = SIGNALS * SIGNALS * 3, (SIGNALS + 1) * BAND

Mix = dict[int, int]
"""The tickets of each bid, by rising bid."""


def book_name(points: int, rounds: int, lead: str) -> str:
    return f"{points}-{rounds}-{lead}"


class Book:
    def __init__(self, arrays: Weights, name: str) -> None:
        self.name = name
        self._edges = arrays[f"{name}/ways"]
        """Gives the next position's node, indexed by node, both signals and the result."""
        self._sizes = arrays[f"{name}/sizes"]
        """Gives the number of tickets, indexed by node, slot and balance within its lamp."""
        self._gaps = arrays[f"{name}/gaps"]
        """Holds every ticket's bid, as the difference from the one before it in its mix."""
        self._starts = arrays[f"{name}/starts"]
        """Gives the index at which each node's gaps begin."""
        positions = arrays[f"{name}/positions"]
        self._first = {
            tuple(positions[4 * node : 4 * node + 4]): node
            for node in reversed(range(len(self._starts)))
        }

    def node_after(self, clues: Clues, leader: int) -> int:
        """`leader` leads the present round, whose result must still matter."""
        node = margin = 0
        leaders = [each.leader for each in clues.played] + [leader]
        for count, (led, lead, answer, result) in enumerate(clues.played, 1):
            margin += (result == LEADER_TAKES) - (result == FOLLOWER_TAKES)
            lamps = [lead % LAMPS, answer % LAMPS]
            if leaders[count] != led:
                margin, lamps = -margin, lamps[::-1]
            edge = self._edges[node * EDGES + (lead * SIGNALS + answer) * 3 + result]
            node = self._first[count, margin, *lamps] + edge
        return node

    def mix(self, node: int, slot: int, points: int) -> Mix:
        choice = node * CHOICES + slot * BAND + points % BAND
        start = self._starts[node] + sum(self._sizes[node * CHOICES : choice])
        return dict(Counter(accumulate(self._gaps[start : start + self._sizes[choice]])))


@cache
def _book(name: str) -> Book | None:
    arrays = shipped_weights(WEIGHTS)
    return Book(arrays, name) if f"{name}/ways" in arrays else None


def book_for(rules: RuleSet, points: int, rounds: int) -> Book | None:
    """Returns None for numbers that no book was trained on."""
    if rules.white_from != WHITE_FROM or rules.lamps != list(range(0, LAMPS * BAND, BAND)):
        return None
    return _book(book_name(points, rounds, rules.lead))


def fitting_book(rules: RuleSet, clues: Clues) -> Book | None:
    """A book knows only the margin, so fewer wins than a majority must not end the game."""
    is_by_majority = 2 * clues.wins_needed > clues.rounds
    return book_for(rules, clues.points, clues.rounds) if is_by_majority else None


def learned_mix(rules: RuleSet, view: Json) -> Mix | None:
    """The view is that of the seat to move. Returns None if no book fits the rules."""
    clues, (first, second) = read_clues(rules, view), view["wins"]
    left = clues.rounds - len(clues.played)
    if left == 1 or (clues.wins_needed == 1 and view["round"] > rules.rounds):
        return {view["points"]: 1}  # the last round, or sudden death on equal points
    book = fitting_book(rules, clues)
    if book is None:
        return None
    if abs(first - second) > left:
        return {view["points"] // left: 1}  # the winner is certain
    slot = LEADING if clues.lead is None else clues.lead
    return book.mix(book.node_after(clues, view["leader"]), slot, view["points"])
