"""Fits the coach's model to play-outs, and writes resources/weights/2048-NxN-coach.weights."""

import argparse
from array import array
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from game.engine.content.weights import Weights, weights_file, write_weights
from game.modes.twenty48.calibration import LOSS_SCALE, ODDS, UNIT, calibration_name, features
from game.modes.twenty48.network import TRAINED_SIZES
from game.modes.twenty48.risk import risks
from tools.training.twenty48.samples import Sample, fitting_samples

Array = np.ndarray[Any, Any]

_QUANTILES = np.array([0.2, 0.5])
_HIDDEN, _STEPS, _RATE, _DECAY = 16, 2000, 0.02, 3e-4
_STUCK_WEIGHT = 5


def _examples(samples: Iterable[Sample]) -> tuple[Array, Array, Array]:
    """Each slide's features, its loss (NaN for the best) and the share of its games that ended."""
    rows, losses, stuck = [], [], []
    for grid, searched, measured in samples:
        best = max(searched, key=searched.__getitem__)
        for way, row in features(grid, searched, risks(grid, ODDS), best).items():
            loss = max(-1, 1 - measured[way].points / max(1, measured[best].points))
            rows.append(row)
            losses.append(np.nan if way == best else np.arcsinh(loss / LOSS_SCALE))
            stuck.append(measured[way].stuck)
    return np.array(rows), np.array(losses), np.array(stuck)


def _with_bias(rows: Array) -> Array:
    return np.column_stack([rows, np.ones(len(rows), rows.dtype)])


def fitted(samples: Iterable[Sample]) -> Weights:
    """By Adam, on the pinball loss of the two quantiles and the log loss of getting stuck."""
    rows, losses, stuck = _examples(samples)
    middle, spread = rows.mean(axis=0), rows.std(axis=0)
    inputs, random = _with_bias((rows - middle) / spread), np.random.default_rng(1)
    hidden = random.normal(0, 0.2, (_HIDDEN, inputs.shape[1]))
    outputs = random.normal(0, 0.2, (len(_QUANTILES) + 1, _HIDDEN + 1))
    moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in (hidden, outputs)]
    for step in range(_STEPS):
        units = _with_bias(np.tanh(inputs @ hidden.T))
        said = units @ outputs.T
        pinball = ((said[:, :-1] > losses[:, None]) - _QUANTILES) * ~np.isnan(losses[:, None])
        logistic = _STUCK_WEIGHT * (1 / (1 + np.exp(-said[:, -1])) - stuck)
        errors = np.column_stack([pinball, logistic]) / len(rows)
        inner = (errors @ outputs * (1 - units * units))[:, :-1]
        slopes = inner.T @ inputs, errors.T @ units
        for layer, slope, (mean, square) in zip((hidden, outputs), slopes, moments, strict=True):
            slope += _DECAY * layer
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer -= _RATE * (1 - step / _STEPS) * mean / (np.sqrt(square) + 1e-8)
    hidden[:, :-1] /= spread  # the game then needn't scale its features
    hidden[:, -1] -= hidden[:, :-1] @ middle
    layers = {"hidden": hidden, "outputs": outputs}
    return {
        name: array("i", np.rint(UNIT * layer).astype(int).ravel().tolist())
        for name, layer in layers.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the play-outs' results are kept")
    parser.add_argument("--sizes", type=int, nargs="+", choices=TRAINED_SIZES)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for size in options.sizes or TRAINED_SIZES:
        weights = fitted(fitting_samples(size, options.folder))
        write_weights(weights_file(calibration_name(size)), weights)


if __name__ == "__main__":
    main()
