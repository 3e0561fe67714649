"""Decides which of the mods load, and in what order."""

from pathlib import Path

from game.engine.content.mods.identity import are_namesakes, have_same_files, plain_names
from game.engine.content.mods.mod import Mod
from game.engine.content.mods.versions import Dependency, split_version, version_key
from game.engine.file_names import name_key
from game.engine.problems import Place, Problem, nearest


def newest_versions(mods: list[Mod]) -> list[Mod]:
    """Of two copies, the last is kept. Mods of one name and version with other files both are."""
    kept: list[Mod] = []
    for mod in reversed(sorted(mods, key=lambda mod: version_key(mod.version))):
        namesakes = [other for other in kept if are_namesakes(mod, other)]
        better = (each for each in namesakes if _is_older(mod, each) or have_same_files(mod, each))
        if successor := next(better, None):
            successor.replaces.insert(0, mod)
            successor.problems.append(_left_out(mod, successor))
            continue
        if namesakes:
            message = (
                f"{namesakes[0].path} has this name too, and both are loaded; to make one replace"
                " the other, give it a higher version in mod.yaml; to keep both, give each its own"
                " name there"
            )
            mod.problems.append(Problem(Place(mod.path), message, warning=True))
        kept.append(mod)
    return [mod for mod in mods if mod in kept]


def _is_older(mod: Mod, other: Mod) -> bool:
    return version_key(mod.version) < version_key(other.version)


def _left_out(old: Mod, new: Mod) -> Problem:
    name, _ = split_version(new.title)
    what = f"version {old.version}" if old.version else "copy"
    why = f"the newer version {new.version}" if _is_older(old, new) else "the same mod"
    message = (
        f"this {what} of '{name}' is left out, since {new.path} is {why};"
        " remove one, or give each its own name in mod.yaml"
    )
    place = old.manifest_node.follow(["version"]).heading if old.manifest_node else Place(old.path)
    return Problem(place, message, warning=True)


def after_dependencies(mods: list[Mod]) -> list[Mod]:
    known = {name: mod for mod in mods for name in plain_names(mod)}
    known |= {name_key(n): mod for mod in mods for old in mod.replaces for n in old.names}
    known |= {name_key(name): mod for mod in mods for name in mod.names}
    ordered: dict[Path, Mod] = {}

    def visit(mod: Mod, dependents: list[Mod]) -> None:
        if mod.path in ordered:
            return
        for index, text in enumerate(mod.manifest.dependencies):
            wanted = Dependency(text) if name_key(text) in known else Dependency.parse(text)
            needed, chain = known.get(name_key(wanted.name)), [*dependents, mod]
            error: str | None
            if needed is None:
                error = _missing_error(text, [each for each in mods if each is not mod])
            elif needed in chain:
                cycle = " -> ".join(each.title for each in [*chain, needed])
                error = f"the dependencies form a cycle: {cycle}; remove one"
            else:
                visit(needed, chain)
                mod.needs += [n for n in (needed, *needed.needs) if n not in mod.needs]
                error = _version_error(text, wanted, needed)
            if error:
                assert mod.manifest_node
                where = mod.manifest_node.follow(["dependencies", index]).place
                mod.problems.append(Problem(where, error))
        ordered[mod.path] = mod

    for mod in mods:
        visit(mod, [])
    return list(ordered.values())


def _missing_error(text: str, others: list[Mod]) -> str:
    meant = Dependency.guess(text)
    if meant and any(name_key(meant.name) in plain_names(mod) for mod in others):
        fix = f"to ask for a version of '{meant.name}', write '{meant}'"
    elif close := nearest(Dependency.parse(text).name, (n for mod in others for n in mod.names)):
        fix = f"did you mean '{close}'?"
    else:
        fix = "enable it, or give it with --mod"
    return f"this mod needs '{text}', which is not loaded; {fix}"


def _version_error(text: str, wanted: Dependency, needed: Mod) -> str | None:
    for sign, bound in wanted.bounds:
        if version_key(bound) == version_key(""):
            return f"'{bound}' is no version; write a number, as in '{wanted.name} {sign} 1.2'"
    if wanted.accepts(needed.version):
        return None
    has = f"is version {needed.version}" if needed.version else "gives no version"
    fitting = [old for old in needed.replaces if wanted.accepts(old.version)]
    fix = "use one that fits"
    if fitting:
        fix = f"disable the newer one, or leave it out, so that {fitting[-1].path} is loaded"
    return f"this mod needs '{text}', but {needed.path} {has}; {fix}"
