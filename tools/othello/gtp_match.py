"""Referee an Othello match between two GTP engines (standard library only).

    python -m tools.othello.gtp_match "ENGINE A COMMAND" "ENGINE B COMMAND" -n 20

Each seeded random opening is played twice, with colours swapped. The referee
keeps its own board and checks every move. An illegal move, a rejected legal
move, a crash or a timeout forfeits that game and makes the exit status 1.

Engines need: boardsize, clear_board, play, genmove, quit. Squares are a1..h8,
a1 top left, black on d5 and e4. A side with no legal move is skipped and is
never asked to move. Passes are not sent unless --send-pass names the engine,
so an engine must accept two consecutive moves of the same colour.
"""

import argparse
import math
import queue
import random
import shlex
import subprocess
import sys
import threading
import time
from collections.abc import Iterable

Square = tuple[int, int]

BLACK, WHITE = "black", "white"
OTHER = {BLACK: WHITE, WHITE: BLACK}
SQUARES = {f"{'abcdefgh'[x]}{y + 1}": (x, y) for y in range(8) for x in range(8)}
STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


class Board:
    """Plain square-by-square rules. `turn` is None once the game is over."""

    def __init__(self) -> None:
        self.discs = {(3, 3): WHITE, (4, 4): WHITE, (3, 4): BLACK, (4, 3): BLACK}
        self.turn: str | None = BLACK

    def flips(self, square: Square, colour: str) -> list[Square]:
        if square in self.discs:
            return []
        flipped = []
        for dx, dy in STEPS:
            x, y, run = square[0] + dx, square[1] + dy, []
            while self.discs.get((x, y)) == OTHER[colour]:
                run.append((x, y))
                x, y = x + dx, y + dy
            if self.discs.get((x, y)) == colour:
                flipped += run
        return flipped

    def legal_moves(self, colour: str) -> list[str]:
        return [name for name, square in SQUARES.items() if self.flips(square, colour)]

    def can_move(self, colour: str) -> bool:
        return any(self.flips(square, colour) for square in SQUARES.values())

    def play(self, move: str) -> bool:
        """Play for the side to move; return True if the other side must pass."""
        colour = self.turn
        flipped = self.flips(SQUARES[move], colour) if colour and move in SQUARES else []
        if not colour or not flipped:
            raise ValueError(f"illegal move {move!r}")
        for square in [SQUARES[move], *flipped]:
            self.discs[square] = colour
        if self.can_move(OTHER[colour]):
            self.turn = OTHER[colour]
        elif not self.can_move(colour):
            self.turn = None
        return self.turn == colour

    def count(self, colour: str) -> int:
        return sum(disc == colour for disc in self.discs.values())

    def margin(self) -> int:
        """Black minus white, with empty squares going to the winner."""
        lead, empty = self.count(BLACK) - self.count(WHITE), 64 - len(self.discs)
        return lead + empty if lead > 0 else lead - empty if lead < 0 else 0


class ForfeitError(Exception):
    def __init__(self, engine: "Engine", reason: object) -> None:
        super().__init__(f"{engine.label} forfeits: {reason}")
        self.engine = engine


class Engine:
    def __init__(self, label: str, command: str, timeout: float, send_pass: bool) -> None:
        self.label, self.command = label, command
        self.timeout, self.send_pass = timeout, send_pass
        self.times: list[float] = []
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen(
            shlex.split(self.command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
        assert self.process.stdin
        self.input = self.process.stdin
        self.lines: queue.Queue[str | None] = queue.Queue()
        threading.Thread(
            target=self.read, args=(self.process.stdout, self.lines), daemon=True
        ).start()

    @staticmethod
    def read(stream: Iterable[str], lines: "queue.Queue[str | None]") -> None:
        for line in stream:
            lines.put(line.strip())
        lines.put(None)

    def stop(self) -> None:
        try:
            self.input.write("quit\n")
            self.input.close()
            self.process.wait(1)
        except (OSError, subprocess.TimeoutExpired):
            self.process.kill()
            self.process.wait()

    def ask(self, command: str) -> str:
        deadline, reply = time.monotonic() + self.timeout, []
        try:
            self.input.write(command + "\n")
            self.input.flush()
        except OSError:
            raise ForfeitError(self, f"exited before {command!r}") from None
        while True:
            try:
                line = self.lines.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                line = ""
            if line is None:
                raise ForfeitError(self, f"exited during {command!r}")
            if time.monotonic() >= deadline:
                raise ForfeitError(self, f"timed out on {command!r}")
            if line:
                reply.append(line)
            elif reply:
                break
        if not reply[0].startswith("="):
            raise ForfeitError(self, f"answered {reply[0]!r} to {command!r}")
        return reply[0][1:].strip()


def make_openings(count: int, plies: int, seed: int) -> list[list[str]]:
    """Random unfinished openings, distinct up to symmetry while new ones exist."""
    rng, openings, seen, misses = random.Random(seed), list[list[str]](), set(), 0
    while len(openings) < count:
        board, moves = Board(), list[str]()
        while board.turn and len(moves) < plies:
            moves.append(rng.choice(board.legal_moves(board.turn)))
            board.play(moves[-1])
        views = [[(x, y, c) for (x, y), c in board.discs.items()]]
        for _ in range(3):
            views.append([(7 - y, x, c) for x, y, c in views[-1]])
        views += [[(y, x, c) for x, y, c in view] for view in views]
        key = (board.turn, min(tuple(sorted(view)) for view in views))
        if board.turn and (key not in seen or misses > 1000):
            seen.add(key)
            openings.append(moves)
        else:
            misses += 1
    return openings


def play_game(engines: dict[str, Engine], opening: list[str], moves: list[str]) -> Board:
    """Play one game, appending to `moves`, and return the final board."""
    board = Board()
    for engine in engines.values():
        engine.ask("boardsize 8")
        engine.ask("clear_board")
    while board.turn:
        colour = board.turn
        if len(moves) < len(opening):
            move, listeners = opening[len(moves)], list(engines.values())
        else:
            started = time.perf_counter()
            move = engines[colour].ask(f"genmove {colour}").lower()
            engines[colour].times.append(time.perf_counter() - started)
            listeners = [engines[OTHER[colour]]]
        try:
            passed = board.play(move)
        except ValueError as error:
            raise ForfeitError(engines[colour], error) from None
        moves.append(move)
        for engine in listeners:
            engine.ask(f"play {colour} {move}")
        for engine in engines.values():
            if passed and engine.send_pass:
                engine.ask(f"play {OTHER[colour]} pass")
    return board


def run_match(
    a: Engine, b: Engine, openings: list[list[str]], verbose: bool
) -> tuple[list[float], list[int], int]:
    points, margins, forfeits = list[float](), [], 0
    for opening in openings:
        for black, white in ((a, b), (b, a)):
            moves: list[str] = []
            try:
                board = play_game({BLACK: black, WHITE: white}, opening, moves)
            except ForfeitError as forfeit:
                forfeits += 1
                points.append(0 if forfeit.engine is a else 1)
                print(f"game {len(points)}: {forfeit} after {''.join(moves)}", flush=True)
                forfeit.engine.stop()
                forfeit.engine.start()
                continue
            margins.append(board.margin() if black is a else -board.margin())
            points.append(1 if margins[-1] > 0 else 0.5 if margins[-1] == 0 else 0)
            if verbose:
                print(
                    f"game {len(points)}: black={black.label} "
                    f"{board.count(BLACK)}-{board.count(WHITE)} {''.join(moves)}",
                    flush=True,
                )
    return points, margins, forfeits


def wilson(score: float, games: int, z: float = 1.96) -> tuple[float, float]:
    """Approximate 95% interval, treating games as independent."""
    centre = score + z * z / (2 * games)
    half = z * math.sqrt(score * (1 - score) / games + z * z / (4 * games * games))
    return max(0, centre - half) / (1 + z * z / games), (centre + half) / (1 + z * z / games)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("a", help="command line of engine A")
    parser.add_argument("b", help="command line of engine B")
    parser.add_argument("-n", "--games", type=int, default=20, help="even number (default 20)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plies", type=int, default=6, help="random opening moves (default 6)")
    parser.add_argument("--timeout", type=float, default=60, help="seconds per command")
    parser.add_argument("--send-pass", choices=["A", "B", "AB"], default="")
    parser.add_argument("-v", "--verbose", action="store_true", help="print every game")
    args = parser.parse_args()
    if args.games < 2 or args.games % 2 or not 0 <= args.plies <= 58 or args.timeout <= 0:
        parser.error("need an even --games >= 2, --plies in 0..58 and --timeout > 0")

    engines = []
    try:
        for label, command in (("A", args.a), ("B", args.b)):
            try:
                engines.append(Engine(label, command, args.timeout, label in args.send_pass))
            except (OSError, ValueError, IndexError) as error:
                parser.error(f"cannot start engine {label}: {error}")
        openings = make_openings(args.games // 2, args.plies, args.seed)
        points, margins, forfeits = run_match(engines[0], engines[1], openings, args.verbose)
    finally:
        for engine in engines:
            engine.stop()

    wins, draws, losses = (points.count(value) for value in (1, 0.5, 0))
    for engine, won, lost in zip(engines, (wins, losses), (losses, wins), strict=True):
        times = engine.times or [0]
        print(
            f"{engine.label}: wins {won} draws {draws} losses {lost}  s/move mean "
            f"{sum(times) / len(times):.4f} max {max(times):.4f}  [{engine.command}]"
        )
    score = sum(points) / len(points)
    low, high = wilson(score, len(points))
    print(
        f"A scores {score:.1%} (95% about {low:.0%}-{high:.0%}), mean disc margin "
        f"{sum(margins) / max(1, len(margins)):+.1f}, forfeits {forfeits}"
    )
    return 1 if forfeits else 0


if __name__ == "__main__":
    sys.exit(main())
