"""`madang copy`: the game's own maps, pictures, sounds and texts, for a mod to change."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from game.cli import options as cli
from game.engine.content.mods.contents import TABLES_FOLDER, built_in_tables, tiled_kind
from game.engine.content.mods.loading import Assets, built_in_names
from game.engine.content.mods.mod import TEXT_FOLDER
from game.engine.file_names import FileFinder, name_key, released_name, stand_ins
from game.engine.files import writing
from game.engine.paths import RESOURCES
from game.engine.problems import suggest
from game.engine.sounds.decoding import Sound
from game.engine.text import ENGLISH


def copy(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="Such as maps/rpg/town.json, sounds or text/fr.")
    ],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A mod's folder.")],
    mod: cli.Mods = None,
    lang: cli.Language = None,
) -> None:
    """Copy the game's own files into a mod."""
    texts, parts = (
        cli.find_texts(lang, [folder] if lang else ()),
        name.replace("\\", "/").strip("/").split("/"),
    )
    if name_key(parts[0]) == TEXT_FOLDER:
        written, kept = _export_texts(folder, mod or [], *parts[1:3])
    elif mod:
        raise typer.BadParameter(f"--mod goes only with {TEXT_FOLDER}/LANGUAGE; leave it out")
    else:
        sources = _resources("/".join(parts))
        written = [folder / to for to, file in sources.items() if copy_if_missing(file, folder, to)]
        kept = len(sources) - len(written)
    for path in written:
        print(path)
    print(texts("mods.copied", count=len(written), kept=kept))


def copy_if_missing(source: Path, folder: Path, name: Path) -> bool:
    """Leaves out the permissions, so that a copy from a read-only installation is editable."""
    target, is_converted = folder / name, name.suffix != source.suffix
    with writing(target):
        # A copy beside the mod's own picture or sound of that name could take its place.
        if target.exists() or FileFinder().find(folder, name.as_posix()):
            return False
        target.parent.mkdir(parents=True, exist_ok=True)
        if is_converted:
            target.write_bytes(Sound(source).decode().as_wav())
        else:
            shutil.copyfile(source, target)
    return True


def _export_texts(
    folder: Path, mods: Sequence[Path], language: str = ENGLISH, name: str | None = None
) -> tuple[list[Path], int]:
    """Returns the files that were written, and how many were left as they are."""
    from game.engine.content.translation.export import Export
    from game.engine.content.translation.inventory import interface_entries, table_entries

    code, loaded = cli.checked_code(language), [*mods, *([folder] if folder.is_dir() else [])]
    interface = list(interface_entries(code, loaded))
    if name:
        choices = dict.fromkeys(f"{entry.file}.yaml" for entry in interface)
        cli.require_choice("text file", name, [*choices, TABLES_FOLDER])
    databases = cli.load_all_tables(loaded) if name in (None, TABLES_FOLDER) else []
    export = Export(folder, language)
    export.add_interface(entry for entry in interface if name in (None, f"{entry.file}.yaml"))
    export.add_tables(table_entries(code, databases))
    export.depend_on(mods)
    return export.written, export.kept


def _resources(name: str) -> dict[Path, Path]:
    """A map comes with its tilesets but not the Tiled project, and an export with its picture."""
    from game.engine.content.sprites.layout import lay_out
    from game.engine.tiled.reader import read_map

    start = name_key(f"{name}/")
    files = [
        RESOURCES / each for each in built_in_names() if name_key(f"{each}/").startswith(start)
    ]
    if not files and (others := set(stand_ins(name_key(name))) & set(built_in_names())):
        own = others.pop()
        return {Path(released_name(own) if name.lower().endswith(".wav") else own): RESOURCES / own}
    if not files and (table := Path(name).stem.lower()) in built_in_tables():
        fix = f"write it with 'madang show {table} -o DIR/{table}.yaml', and keep what you change"
        raise typer.BadParameter(f"'{table}' is a table; {fix}")
    if not files:
        folders = sorted({each.rpartition("/")[0] for each in built_in_names()} - {""})
        elsewhere = [each for each in built_in_names() if each.endswith(f"/{name}")]
        fix = suggest(min(elsewhere, key=len, default=name), [*folders, *built_in_names()])
        raise typer.BadParameter(f"the game has no '{name}'; {fix}")
    for map_file in [file for file in files if tiled_kind(file) == "map"]:
        files += (file for file in read_map(map_file).files if file.parent != RESOURCES)
    for export in [file for file in files if tiled_kind(file) == "sprite"]:
        files.append(
            RESOURCES / lay_out(export.relative_to(RESOURCES).as_posix(), Assets()).picture
        )
    names = {file.relative_to(RESOURCES).as_posix(): file for file in files}
    return {
        Path(own if name_key(own) == name_key(name) else released_name(own)): file
        for own, file in names.items()
    }
