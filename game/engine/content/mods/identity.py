"""Tells whether two mods are versions of one mod, and whether one is a copy of the other."""

import filecmp
from pathlib import Path

from game.engine.content.mods.mod import Mod
from game.engine.content.mods.suffixes import DATA_SUFFIXES, MANIFEST_NAMES
from game.engine.content.mods.versions import Dependency, split_version, version_key
from game.engine.file_names import name_key
from game.engine.paths import RESOURCES

_EDITORS_FILES = (".schema.json", ".tiled-project", "objecttypes.xml")


def are_namesakes(one: Mod, other: Mod) -> bool:
    """An add-on is no version of what it depends on, even if it was copied from it."""
    authors = {name_key(mod.manifest.author).strip() for mod in (one, other)} - {""}
    by_folder = not (one.titles and other.titles)
    return (
        _has_identity(one)
        and _has_identity(other)
        and len(authors) < 2
        and not plain_names(one, by_folder).isdisjoint(plain_names(other, by_folder))
        and not (_depends_on(one, other) or _depends_on(other, one))
    )


def plain_names(mod: Mod, by_folder: bool = True) -> set[str]:
    """Its names, with and without its version. The `1.1` of `Stage 1.1`, version 3, stays."""
    names = set()
    for name in (*mod.titles, mod.stem) if by_folder else mod.titles:
        plain, version = split_version(name)
        is_plain = not version or version_key(version) == version_key(mod.version)
        names |= {name, plain if is_plain else name}
    return {name_key(name).strip() for name in names} - {""}


def have_same_files(one: Mod, other: Mod) -> bool:
    """What the game doesn't read doesn't count, since `madang pack` leaves some of it out."""
    try:
        ours, theirs = _played_files(one), _played_files(other)
        return len(ours) == len(theirs) and all(
            name_key(a.name) == name_key(b.name) and filecmp.cmp(a, b, shallow=False)
            for a, b in zip(ours, theirs, strict=True)
        )
    except OSError:  # loading the file reports it
        return False


def _played_files(mod: Mod) -> list[Path]:
    def is_played(file: Path) -> bool:
        if file.suffix.lower() not in DATA_SUFFIXES or file.name.endswith(_EDITORS_FILES):
            return False
        originals = (RESOURCES / file.relative_to(root) for root in mod.roots)
        return not any(each.is_file() and filecmp.cmp(each, file, False) for each in originals)

    return sorted(filter(is_played, mod.files), key=lambda file: name_key(file.name))


def _has_identity(mod: Mod) -> bool:
    """A single file has none, and a mod that can't be opened must load to report its error."""
    is_broken = mod.manifest_node is None and any(map(mod.by_name.get, MANIFEST_NAMES))
    return bool(mod.files) and not mod.is_one_file and not is_broken


def _depends_on(mod: Mod, other: Mod) -> bool:
    wanted = {name_key(Dependency.parse(text).name) for text in mod.manifest.dependencies}
    return not wanted.isdisjoint(map(name_key, other.names))
