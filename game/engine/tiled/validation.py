"""Warns of objects and properties that look intended but that the game would ignore."""

from collections.abc import Collection, Iterator

from game.engine.problems import Problem, suggest
from game.engine.tiled.model import Shape, TiledMap

_SET_CLASS = "set its Class (Type in Tiled 1.8)"


def unknown_objects(tiled_map: TiledMap, classes: Collection[str], game: str) -> Iterator[Problem]:
    scenery: set[str] = set()
    for shape in (shape for shape in tiled_map.shapes if shape.kind not in classes):
        if shape.kind not in scenery:
            fix = suggest(shape.kind, classes)
            yield shape.problem(f"{game} has no class '{shape.kind}'; {fix}", warning=True)
        if shape.form == "tile":  # one warning is enough for a whole forest
            scenery.add(shape.kind)
    # A shape with a name, or on a layer where nothing has a class, is treated as a note.
    game_layers = {shape.layer for shape in tiled_map.shapes if shape.kind in classes}
    for shape in tiled_map.classless:
        if (name := shape.name.strip().lower()) in classes:
            message = f"only its name is '{name}', so it does nothing; {_SET_CLASS} to that"
            yield shape.problem(message, warning=True)
        elif not name and shape.layer in game_layers:
            fix = f"{_SET_CLASS} to one of {', '.join(classes)}, or name it to keep it as a note"
            yield shape.problem(f"the {shape.form} has no class; {fix}", warning=True)


def unknown_properties(shape: Shape, known: Collection[str]) -> Iterator[Problem]:
    for name in (name for name in shape.properties if name not in (*known, "solid")):
        message = f"a {shape.kind} has no property '{name}'; {suggest(name, known)}"
        yield shape.problem(message, warning=True)
