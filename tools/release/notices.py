"""The licences of all that the download bundles."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution, distributions
from pathlib import Path

_LICENCE = re.compile(r"licen[cs]e|copying|notice|\bofl\b", re.I)
_NOT_BUNDLED = {
    *("madang", "pip", "setuptools", "packaging"),
    *("altgraph", "macholib", "pefile", "pywin32-ctypes", "fonttools"),
}
_LIBERATION = "Copyright 2010 Google Corporation and 2012 Red Hat, Inc. It is under this licence:"
_OPEN_FONT_LICENCE = re.compile(
    r"^SIL OPEN FONT LICENSE Version 1\.1.*?FONT SOFTWARE\.$", re.M | re.S
)


def notices(bundle: Path) -> str:
    """For the Python that runs this, which must hold only Madang and its `freeze` extra."""
    libraries = [*conda_libraries(bundle, Path(sys.base_prefix))] or _system_libraries(bundle)
    parts = [_python(), *_packages(), *_in_arcade(), *libraries]
    listed = "\n".join(f"- {title}" for title, _ in parts)
    texts = (f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}\n" for title, text in parts)
    return "\n\n".join([f"Madang comes with this work by others:\n\n{listed}", *texts])


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")


def _python() -> tuple[str, str]:
    folders = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    file = next(file for folder in folders for file in sorted(folder.glob("LICENSE*.txt")))
    return f"Python {sys.version.split()[0]}", _read(file)


def _packages() -> Iterator[tuple[str, str]]:
    for package in sorted(distributions(), key=lambda each: each.name.lower()):
        if package.name.lower() not in _NOT_BUNDLED:
            yield f"{package.name} {package.version}", _licence_of(package)


def _licence_of(package: Distribution) -> str:
    about = (file for file in package.files or () if file.parts[0].endswith(".dist-info"))
    texts = [_read(Path(file.locate())) for file in about if _LICENCE.search(file.name)]
    if not (text := "\n\n".join(texts) or package.metadata["License"]):
        sys.exit(f"{package.name} has no licence text; find it, and add it to the notices")
    return text


def _in_arcade() -> Iterator[tuple[str, str]]:
    """Arcade bundles these without their licences."""
    yield "Liberation Sans", f"{_LIBERATION}\n\n{open_font_licence()}"
    yield "SDL_GameControllerDB", "A list of gamepads by the SDL community, under the zlib licence."


def open_font_licence() -> str:
    """It must go with the font in full. fontTools has a copy, for the fonts of its own tests."""
    try:
        found = _OPEN_FONT_LICENCE.search(_licence_of(distribution("fonttools")))
    except PackageNotFoundError:
        found = None
    if not found:
        sys.exit("The Open Font License is missing; install a fonttools whose licences include it")
    return found[0]


def conda_libraries(bundle: Path, python: Path) -> Iterator[tuple[str, str]]:
    """python.org's licence covers the DLLs that come with it. conda has a package for each."""
    bundled = {file.name.lower() for file in bundle.glob("_internal/*") if file.is_file()}
    for record in sorted(python.glob("conda-meta/*.json")):
        package = json.loads(_read(record))
        names = {Path(file).name.lower() for file in package["files"]}
        if package["name"] != "python" and names & bundled:
            files = sorted(Path(package["extracted_package_dir"], "info", "licenses").glob("*"))
            texts = [_read(file) for file in files if file.suffix.lower() not in {".docx", ".rtf"}]
            yield (
                f"{package['name']} {package['version']}",
                "\n\n".join(texts) or package["license"],
            )


def _system_libraries(bundle: Path) -> Iterator[tuple[str, str]]:
    """Those that came from Debian or Ubuntu."""
    owners = set()
    for file in bundle.glob("_internal/lib*.so*") if shutil.which("dpkg") else ():
        query = ["dpkg", "--search", f"/{file.name}".replace("/", "*/")]
        found = subprocess.run(query, capture_output=True, encoding="utf-8").stdout
        owners |= set(re.findall(r"\A[\w.+-]+", found))
    for owner in sorted(owners):
        yield owner, _read(Path("/usr/share/doc", owner, "copyright"))
