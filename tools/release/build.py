"""Freezes and packs the Madang that is installed in this Python: `python3 tools/dev.py build`."""

import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from tools.release.notices import notices

ROOT = Path(__file__).resolve().parents[2]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
MOST_BYTES = 100_000_000
_LINK_TO_DATA = re.compile(r"\]\((\.\./)+(?=config|resources)")


def freeze(work: Path) -> Path:
    """Returns the folder that a player unpacks."""
    paths = "--distpath", work / "frozen", "--workpath", work / "work"
    recipe = Path(__file__).with_name("madang.spec")
    command = [sys.executable, "-P", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    subprocess.run([*command, *paths, recipe], check=True, cwd=work)
    folder = work / "frozen" / "Madang"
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


def add_manual(folder: Path) -> None:
    """With the example mods that it sends a modder to, and its links led to the bundled data."""
    manual = shutil.copytree(ROOT / "docs", folder / "manual")
    shutil.copytree(ROOT / "examples" / "mods", folder / "examples" / "mods")
    data = next(folder.rglob("game/_data")).relative_to(folder).as_posix()
    for page in manual.rglob("*.md"):
        text = _LINK_TO_DATA.sub(rf"\g<0>{data}/", page.read_text(encoding="utf-8"))
        page.write_text(text, encoding="utf-8")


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
