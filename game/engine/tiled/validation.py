"""Warns of objects and properties that look intended but that the game would ignore."""

from collections.abc import Collection, Iterator, Mapping

from game.engine.problems import Problem, nearest, suggest
from game.engine.tiled.model import Properties, TiledMap

_SET_CLASS = "set its Class (Type in Tiled 1.8)"
_SOLID = "solid"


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


def unknown_properties(
    tiled_map: TiledMap,
    of_classes: Mapping[str, Collection[str]],
    of_map: Collection[str],
    of_scenery: Collection[str] = (),
) -> Iterator[Problem]:
    """Takes the properties that the game reads: of each class, the map, and other tile objects."""
    of_objects = [name for names in of_classes.values() for name in names]
    homes = dict.fromkeys(of_map, "the map (Map > Map Properties)") | {_SOLID: "a tile"}
    for name in of_objects:
        owners = (kind for kind, names in of_classes.items() if name in names)
        homes[name] = f"an object of the class {' or '.join(owners)}"

    for shape in (shape for shape in tiled_map.shapes if shape.kind in of_classes):
        known = [*of_classes[shape.kind], *[_SOLID] * (shape.form == "tile")]
        for message in _ignored(f"the class {shape.kind}", shape.set_properties, known, homes):
            yield shape.problem(message, warning=True)

    roles = {
        "map": ("a map", of_map),
        "layer": ("a layer", ()),
        "tileset": ("a tileset", ()),
        "tile": ("a painted tile", (_SOLID,)),
        "unpainted tile": ("a tile", (_SOLID, *of_objects)),
        "tile object": ("a tile object with no class", (_SOLID, *of_scenery)),
        "object": ("an object with no class", ()),
    }
    reported = set()
    for part in tiled_map.parts:
        subject, names = roles[part.role]
        for message in _ignored(subject, part.properties, names, homes):
            # One warning is enough for a whole forest, or for all the tiles of a tileset.
            if part.role in {"layer", "object"} or (part.place.file, message) not in reported:
                yield Problem(part.place, f"{part.label}: {message}", warning=True)
            reported.add((part.place.file, message))


def _ignored(
    subject: str, properties: Properties, known: Collection[str], homes: Mapping[str, str]
) -> Iterator[str]:
    for name, value in properties.items():
        if name not in known:
            yield f"{subject} has no property '{name}'; {_fix(name, known, homes)}"
        elif name == _SOLID and not isinstance(value, bool):
            yield f"'{name}' is not a bool, so it does nothing; add it again with the type bool"


def _fix(name: str, known: Collection[str], homes: Mapping[str, str]) -> str:
    if name in homes:
        return f"set it on {homes[name]}"
    if not nearest(name, known) and (close := nearest(name, homes)):
        return f"remove it, or set '{close}' on {homes[close]}"
    return suggest(name, known) if known else "remove it"
