"""Mods of any files, as folders and as zips."""

import zipfile

from game.engine.paths import RESOURCES

PICTURE = (RESOURCES / "sprites/icons/gold.png").read_bytes()
SOUND = (RESOURCES / "sounds/click.wav").read_bytes()


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path
