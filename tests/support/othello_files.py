"""Othello games in other programs' formats."""

import struct

from tests.support.paths import ROOT

CASES = ROOT / "tests" / "modes" / "othello" / "cases"
SHORTEST_GAME = ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"]


def write_wthor(folder, games, size=8):
    """Game N is between the players N and N + 1."""
    body = b"".join(
        struct.pack("<3H2B", 0, number, number + 1, 64, 64)
        + bytes(10 * int(move[1]) + ord(move[0]) - 96 for move in moves).ljust(60, b"\0")
        for number, moves in enumerate(games)
    )
    header = struct.pack("<4BI2H4B", 20, 24, 1, 1, len(games), 0, 2023, size, 0, 22, 0)
    names = [
        f"Joué {number}".encode("latin-1").ljust(20, b"\0") for number in range(len(games) + 1)
    ]
    (folder / "WTHOR.JOU").write_bytes(bytes(16) + b"".join(names))
    (folder / "WTHOR.TRN").write_bytes(bytes(16) + b"Club night".ljust(26, b"\0"))
    (folder / "year.wtb").write_bytes(header + body)
    return folder / "year.wtb"
