"""Comparing pictures of maps."""

import csv

from PIL import Image, ImageChops

from tests.support.paths import ROOT

CASES = ROOT / "tests" / "engine" / "tiled" / "cases"
TOLERANCE = 3


def case_maps():
    with (CASES / "cases.tsv").open(encoding="utf-8") as file:
        return [CASES / row["case"] / row["map"] for row in csv.DictReader(file, delimiter="\t")]


def load(path):
    with Image.open(path) as image:
        return image.convert("RGBA")


def differences(first, second):
    """For each pixel, the largest in any channel. What is wholly transparent has no colour."""
    assert first.size == second.size

    def cleaned(image):
        seen = image.getchannel("A").point(lambda alpha: 255 * bool(alpha))
        return Image.composite(image, Image.new("RGBA", image.size), seen)

    worst, *others = ImageChops.difference(cleaned(first), cleaned(second)).split()
    for channel in others:
        worst = ImageChops.lighter(worst, channel)
    return worst


def difference(first, second):
    return differences(first, second).getextrema()[1]
