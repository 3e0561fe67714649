"""Decides which of the mods load, and in what order."""

import re
from pathlib import Path

from game.engine.content.mods.manifest import MANIFEST_NAMES
from game.engine.content.mods.mod import Mod
from game.engine.content.mods.versions import Dependency, version_key
from game.engine.file_names import name_key
from game.engine.paths import user_folder
from game.engine.problems import Place, Problem, nearest


def newest_versions(mods: list[Mod]) -> list[Mod]:
    """Of equal versions, the last is kept."""
    kept: list[Mod] = []
    for mod in reversed(sorted(mods, key=lambda mod: version_key(mod.manifest.version))):
        twin = next((other for other in kept if _are_versions(mod, other)), None)
        if twin and not (_is_anonymous(mod) and _is_anonymous(twin)):
            twin.replaces.insert(0, mod)
            twin.problems.append(_left_out(mod, twin))
            continue
        if twin:
            message = (
                f"{twin.path} has this name too, and both are loaded;"
                " leave one out, or give each a name in mod.yaml"
            )
            mod.problems.append(Problem(Place(mod.path), message, warning=True))
        kept.append(mod)
    return [mod for mod in mods if mod in kept]


def _are_versions(one: Mod, other: Mod) -> bool:
    """An add-on is no version of what it depends on, even if it was copied from it."""
    are_related = _depends_on(one, other) or _depends_on(other, one)
    return (
        _has_identity(one)
        and _has_identity(other)
        and _share_a_name(one, other)
        and not are_related
    )


def _has_identity(mod: Mod) -> bool:
    """A single file has none, and a mod that can't be opened must load to report its error."""
    is_broken = mod.manifest_node is None and any(map(mod.by_name.get, MANIFEST_NAMES))
    return bool(mod.files) and not mod.is_one_file and not is_broken


def _depends_on(mod: Mod, other: Mod) -> bool:
    wanted = {name_key(Dependency.parse(text).name) for text in mod.manifest.dependencies}
    return not wanted.isdisjoint(map(name_key, other.names))


def _share_a_name(one: Mod, other: Mod) -> bool:
    """Folders' names count only where a manifest gives no name."""

    def names(mod: Mod) -> set[str]:
        # A download is often called `name-1.2.zip` or `name (1).zip`.
        ending = rf"([ _-]+v?{re.escape(mod.manifest.version)})?( ?\(\d+\))?$"
        folder = [] if one.titles and other.titles else [re.sub(ending, "", mod.stem)]
        return {name_key(name).strip() for name in (*mod.titles, *folder)} - {""}

    return not names(one).isdisjoint(names(other))


def _is_anonymous(mod: Mod) -> bool:
    """A script's `a/mod` and `b/mod` may well be different mods."""
    is_installed = mod.path.parent == user_folder() / "mods"
    return mod.path.is_dir() and not (mod.titles or mod.manifest.version or is_installed)


def _left_out(old: Mod, new: Mod) -> Problem:
    version = old.manifest.version
    what = f"version {version}" if version else "copy"
    if version_key(version) < version_key(new.manifest.version):
        why = f"the newer version {new.manifest.version}"
    else:
        why = "the same mod, and comes later"
    message = (
        f"this {what} of '{new.title}' is left out, since {new.path} is {why};"
        " remove one, or give each its own name in mod.yaml"
    )
    place = old.manifest_node.follow(["version"]).heading if old.manifest_node else Place(old.path)
    return Problem(place, message, warning=True)


def after_dependencies(mods: list[Mod]) -> list[Mod]:
    known = {name_key(n): mod for mod in mods for old in mod.replaces for n in old.names}
    known |= {name_key(name): mod for mod in mods for name in mod.names}
    ordered: dict[Path, Mod] = {}

    def visit(mod: Mod, dependents: list[Mod]) -> None:
        if mod.path in ordered:
            return
        for index, text in enumerate(mod.manifest.dependencies):
            wanted = Dependency(text) if name_key(text) in known else Dependency.parse(text)
            needed, chain = known.get(name_key(wanted.name)), [*dependents, mod]
            if needed is None:
                others = (name for each in mods if each is not mod for name in each.names)
                close = nearest(wanted.name, others)
                fix = f"did you mean '{close}'?" if close else "enable it, or give it with --mod"
                error = f"this mod needs '{text}', which is not loaded; {fix}"
            elif needed in chain:
                cycle = " -> ".join(each.title for each in [*chain, needed])
                error = f"the dependencies form a cycle: {cycle}; remove one"
            else:
                visit(needed, chain)
                mod.needs += [n for n in (needed, *needed.needs) if n not in mod.needs]
                if wanted.accepts(version := needed.manifest.version):
                    continue
                has = f"is version {version}" if version else "gives no version"
                error = f"this mod needs '{text}', but {needed.path} {has}; use one that fits"
            assert mod.manifest_node
            where = mod.manifest_node.follow(["dependencies", index]).place
            mod.problems.append(Problem(where, error))
        ordered[mod.path] = mod

    for mod in mods:
        visit(mod, [])
    return list(ordered.values())
