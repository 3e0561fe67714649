"""What the balance lab notes about each game of 2048, sums up over many, and shows."""

from collections.abc import Sequence

from game.engine.board.levels import LEVELS, level_named
from game.engine.mode.charts import Bar, Bars, Figure, Note
from game.engine.mode.lab import Lab
from game.engine.mode.stall import Stall, StallError, Suspect
from game.engine.sim.game import Json
from game.engine.text import Message, Texts
from game.modes.twenty48.bots import player
from game.modes.twenty48.grid import largest
from game.modes.twenty48.rules import Twenty48Rules

_ALWAYS_REPORTED = (128, 256, 512, 1024, 2048, 4096, 8192)
ROOMY_SIZE = 6
"""On a board this large, a good player can go on for days. Every smaller one fills up."""
PATIENCE_MOVES = 250_000
# A player that may evaluate this many grids would last for hours, so each move counts as many.
_SEARCHING_NODES, _SEARCHING_COST = 100, 250


class Twenty48Lab(Lab[Twenty48Rules]):
    def play_out(self, rules: Twenty48Rules, seed: int, bot_name: str) -> Json:
        game, bot = rules.new(seed), player(rules, level_named(bot_name) or LEVELS[-1], seed)
        moves, cost = 0, _SEARCHING_COST if bot.level.nodes >= _SEARCHING_NODES else 1
        while not game.over:
            if rules.board.size >= ROOMY_SIZE and moves * cost >= PATIENCE_MOVES:
                values = {"board": rules.board_id, "moves": moves, "tile": largest(game.grid)}
                board = Suspect("boards", rules.board_id, ["size"])
                raise StallError(Stall(Message("lab.2048.stall", values), [board]), bot_name, seed)
            game.apply(bot(game.observe()))
            moves += 1
        return {"won": game.won, "score": game.score, "tile": largest(game.grid)}

    def summarise(self, outcomes: Sequence[Json]) -> Json:
        tiles, games = [outcome["tile"] for outcome in outcomes], len(outcomes)
        return {
            "mean_score": sum(outcome["score"] for outcome in outcomes) / games,
            "reached": {
                str(goal): sum(tile >= goal for tile in tiles) / games
                for goal in sorted({*_ALWAYS_REPORTED, *tiles})
            },
        }

    def illustrate(self, rules: Twenty48Rules, result: Json, texts: Texts) -> list[Figure]:
        bars = {tile: Bar(tile, share) for tile, share in result["reached"].items()}
        score = Note(texts("lab.2048.score"), f"{result['mean_score']:,.0f}")
        return [score, Bars(texts("lab.2048.reached"), bars)]
