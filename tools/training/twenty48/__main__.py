"""Usage: python -m tools.training.twenty48 [SIZE...]. Writes resources/weights/2048-NxN.weights."""

import sys
from array import array
from dataclasses import dataclass

import numpy as np

from game.engine.content.weights import Weights, weights_file, write_weights
from game.modes.twenty48.network import SYMMETRIES, weights_name
from tools.training.twenty48.learning import Floats, Shape, compile_play, placements, table_size

_GAMES_IN_A_ROUND = 5_000


@dataclass(frozen=True)
class Recipe:
    shapes: tuple[Shape, ...]
    rounds: int
    hope: int
    """What every grid is worth at first. A high hope makes it try what it has not seen."""
    step: int
    """The points in one unit of a stored weight."""
    largest_known: int
    """The largest tile with which it learns to play well. In a game, larger ones get stand-ins."""


RECIPES = {
    3: Recipe(((0, 1, 2, 3, 4), (0, 1, 2, 3, 6), (0, 1, 2, 3, 5)), 30, 6_000, 1, 512),
    4: Recipe(
        ((0, 1, 2, 3, 4), (4, 5, 6, 7, 8), (0, 1, 2, 4, 5), (4, 5, 6, 8, 9)), 20, 80_000, 8, 2048
    ),
}


def train(size: int, recipe: Recipe) -> Floats:
    play = compile_play(size, recipe.shapes)
    entries = sum(map(table_size, recipe.shapes))
    weights = np.full(entries, _first_weight(recipe), np.float32)
    errors = np.zeros((entries, 2), np.float32)
    for seed in range(recipe.rounds):
        scores = play(weights, errors, _GAMES_IN_A_ROUND, seed)
        print(f"{size}x{size}, round {seed + 1}: mean score {scores.mean():,.0f}", flush=True)
    return weights


def _first_weight(recipe: Recipe) -> float:
    return recipe.hope / (SYMMETRIES * len(recipe.shapes))


def stored(size: int, recipe: Recipe, weights: Floats) -> Weights:
    """As steps from the first weight, so that all which were never met are zeros, and pack well."""
    steps = np.rint((weights - _first_weight(recipe)) / recipe.step).astype(int)
    return {
        "placements": array("B", placements(size, recipe.shapes).ravel().tolist()),
        "scale": array("i", [recipe.hope, recipe.step, recipe.largest_known]),
        "weights": array("h", steps.tolist()),
    }


def main(sizes: list[str]) -> None:
    recipes = {str(size): (size, recipe) for size, recipe in RECIPES.items()}
    if not set(sizes) <= recipes.keys():
        sys.exit(f"there is no recipe for that size; choose from {', '.join(recipes)}")
    for size, recipe in (recipes[name] for name in sizes or recipes):
        write_weights(weights_file(weights_name(size)), stored(size, recipe, train(size, recipe)))


if __name__ == "__main__":
    main(sys.argv[1:])
