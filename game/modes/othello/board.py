"""An Othello position as two bitboards. Bit 0 is a1, bit 7 is h1 and bit 63 is h8."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

Side = Literal["X", "O"]
BLACK: Side = "X"
WHITE: Side = "O"
EMPTY = "-"
SIZE = 8
ALL = (1 << 64) - 1
NAMES = [f"{column}{row}" for row in "12345678" for column in "abcdefgh"]
SQUARES = {name: square for square, name in enumerate(NAMES)}

_INNER_COLUMNS = 0x7E7E7E7E7E7E7E7E


def other(side: Side) -> Side:
    return WHITE if side == BLACK else BLACK


def squares(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def moves(own: int, enemy: int) -> int:
    """Finds every empty square that flips something, one whole direction at a time."""
    found, inner = 0, enemy & _INNER_COLUMNS  # the mask keeps a run from wrapping round an edge
    for step, between in ((1, inner), (7, inner), (8, enemy), (9, inner)):
        run = between & (own << step)
        while run:
            run <<= step
            found |= run
            run &= between
        run = between & (own >> step)
        while run:
            run >>= step
            found |= run
            run &= between
    return found & ~(own | enemy) & ALL


def _rays(square: int) -> list[list[int]]:
    row, column = divmod(square, SIZE)
    rays = [
        [
            1 << (row + n * down) * SIZE + column + n * across
            for n in range(1, SIZE)
            if 0 <= row + n * down < SIZE and 0 <= column + n * across < SIZE
        ]
        for down in (-1, 0, 1)
        for across in (-1, 0, 1)
        if down or across
    ]
    return [ray for ray in rays if len(ray) > 1]


def _rays_by_neighbours(square: int) -> dict[int, list[list[int]]]:
    """For each set of enemy discs around the square, the rays that begin with one."""
    found: dict[int, list[list[int]]] = {0: []}
    for ray in _rays(square):
        found |= {enemies | ray[0]: [*rays, ray] for enemies, rays in found.items()}
    return found


_RAYS = [_rays_by_neighbours(square) for square in range(64)]
NEIGHBOURS = [max(rays) for rays in _RAYS]
"""A square can be a move only if one of these has an enemy disc."""


def flips(own: int, enemy: int, square: int) -> int:
    flipped = 0
    for ray in _RAYS[square][enemy & NEIGHBOURS[square]]:
        run = 0
        for bit in ray:
            if not bit & enemy:
                if bit & own:
                    flipped |= run
                break
            run |= bit
    return flipped


def count_empties(own: int, enemy: int) -> int:
    return 64 - (own | enemy).bit_count()


def final_margin(own: int, enemy: int) -> int:
    """Scores a finished game as tournaments do: the empty squares go to the winner."""
    lead, empties = own.bit_count() - enemy.bit_count(), count_empties(own, enemy)
    return lead + empties if lead > 0 else lead - empties if lead < 0 else 0


class Position(NamedTuple):
    black: int
    white: int
    turn: Side | None
    """A side that has a move, or None when neither has."""

    @classmethod
    def with_turn(cls, black: int, white: int, due: Side) -> "Position":
        """The turn goes to `due`, unless that side must pass."""
        for side in (due, other(due)):
            if moves(*cls(black, white, None).bitboards(side)):
                return cls(black, white, side)
        return cls(black, white, None)

    @classmethod
    def of(cls, board: str, due: Side) -> "Position":
        black, white = (
            sum(1 << square for square, mark in enumerate(board) if mark == side)
            for side in (BLACK, WHITE)
        )
        return cls.with_turn(black, white, due)

    def bitboards(self, side: Side) -> tuple[int, int]:
        """This side's discs, and then the other's."""
        return (self.black, self.white) if side == BLACK else (self.white, self.black)

    def at(self, square: int) -> Side | None:
        return BLACK if self.black >> square & 1 else WHITE if self.white >> square & 1 else None

    def count(self, side: Side) -> int:
        return self.bitboards(side)[0].bit_count()

    @property
    def board(self) -> str:
        return "".join(self.at(square) or EMPTY for square in range(64))

    @property
    def legal(self) -> list[int]:
        return list(squares(moves(*self.bitboards(self.turn)))) if self.turn else []

    @property
    def winner(self) -> Side | None:
        lead = self.count(BLACK) - self.count(WHITE)
        return None if self.turn or not lead else BLACK if lead > 0 else WHITE

    def flipped_by(self, square: int) -> int:
        return flips(*self.bitboards(self.turn), square) if self.turn and not self.at(square) else 0

    def after(self, square: int) -> "Position":
        """The move must be legal."""
        gained = self.flipped_by(square) | 1 << square
        if self.turn == BLACK:
            return self.with_turn(self.black | gained, self.white & ~gained, WHITE)
        return self.with_turn(self.black & ~gained, self.white | gained, BLACK)
