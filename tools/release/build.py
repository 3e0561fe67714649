"""Freezes and packs the Madang that is installed in this Python: `python3 tools/dev.py build`."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from tools.release.manual import add_manual
from tools.release.notices import notices

ROOT = Path(__file__).resolve().parents[2]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
MOST_BYTES = 100_000_000


def freeze(work: Path) -> Path:
    """Returns the folder that a player unpacks."""
    paths = "--distpath", work / "frozen", "--workpath", work / "work"
    recipe = Path(__file__).with_name("madang.spec")
    command = [sys.executable, "-P", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    # Compressed modules would slow every start, and the whole is packed anyway.
    variables = os.environ | {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
    subprocess.run([*command, *paths, recipe], check=True, cwd=work, env=variables)
    folder = work / "frozen" / "Madang"
    if SYSTEM == "linux":  # some Pythons come with 20 MB of symbols
        own = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python3*/*/*.so")]
        subprocess.run(["strip", *own], check=True)
    text = notices(folder)
    if SYSTEM == "macos":
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(folder.with_suffix(".app"), folder)
        (folder / "madang").symlink_to("Madang.app/Contents/MacOS/madang")
    (folder / "NOTICES.txt").write_text(text, encoding="utf-8")
    shutil.copyfile(Path(__file__).with_name("README.txt"), folder / "README.txt")
    add_manual(folder)
    return folder


def pack(folder: Path) -> Path:
    """A tar keeps the links and permissions that Linux and macOS need."""
    name, kind = f"madang-{version('madang')}-{SYSTEM}", "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(ROOT / "dist" / name), kind, folder.parent, folder.name))


def main() -> None:
    (work := ROOT / "build" / SYSTEM).mkdir(parents=True, exist_ok=True)
    archive = pack(freeze(work))
    print(f"Wrote {archive}: {archive.stat().st_size / 1e6:.0f} MB")
    if archive.stat().st_size > MOST_BYTES:
        sys.exit(f"That is over the limit of {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
