"""How loading and checking grow with the size of a mod: python -m tools.benchmarks.tables"""

import statistics
import tempfile
import time
from pathlib import Path

from game.engine.content.tables.export import FORMATS, export_table
from game.modes.defense.content.schema import Recipe
from game.modes.defense.library import Library

SIZES = (500, 5000)
ROUNDS = 5


def write_mod(folder: Path, count: int, form: str) -> Path:
    """Each unit written out in full, with a recipe."""
    cannon = Library.load().database.rows["units"]["cannon"]
    ids = [f"unit_{n}" for n in range(count)]
    units = {key: cannon.model_copy(update={"name": key, "damage": n}) for n, key in enumerate(ids)}
    recipes = {key: Recipe(result=key, ingredients=["archer", "cannon"]) for key in ids}
    folder.mkdir()
    (folder / f"units.{form}").write_text(export_table(units, form), encoding="utf-8")
    (folder / f"recipes.{form}").write_text(export_table(recipes, form), encoding="utf-8")
    return folder


def seconds_to_load(mod: Path, repeats: int) -> float:
    """Of the processor, for one load."""
    start = time.process_time()
    for _ in range(repeats):
        Library.load([mod])
    return (time.process_time() - start) / repeats


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for form in FORMATS:
            mods = {size: write_mod(Path(folder, f"{form}{size}"), size, form) for size in SIZES}
            # By turns and for equally long, so that other work on the machine slows both alike.
            rounds = [
                [seconds_to_load(mod, SIZES[-1] // size) for size, mod in mods.items()]
                for _ in range(ROUNDS)
            ]
            small, large = map(statistics.median, zip(*rounds, strict=True))
            print(
                f"{form:>4}: {SIZES[0]:,} units {small:.3f} s, {SIZES[1]:,} units {large:.3f} s,"
                f" {large / small:.1f} times as long"
            )


if __name__ == "__main__":
    main()
