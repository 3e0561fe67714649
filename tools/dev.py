"""Sets up a checkout and then plays, tests or lints it. It needs only Python 3.11 or later.

python3 tools/dev.py play [madang's arguments]
python3 tools/dev.py test [pytest's arguments]
python3 tools/dev.py lint
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")

PACKAGES_TO_PLAY = ["libgl1", "libglu1-mesa", "libglx-mesa0", "libgl1-mesa-dri", "libfontconfig1"]
PACKAGES_TO_TEST = [
    *PACKAGES_TO_PLAY,
    "xvfb",
    "xdotool",
    "git",
    "tiled",
    "fontconfig",
    "fonts-nanum",
    "locales",
]
LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
PYTEST = [str(PROGRAMS / "python"), "-m", "pytest"]
# Three keep two cores busy while one waits for a window. With `worksteal`, a file's tests stay
# together, so that their fixtures are made once, and no worker ends long before the others.
WHOLE_SUITE = ["--numprocesses=3", "--dist=worksteal"]


def run(*command: object) -> None:
    if status := subprocess.call(list(map(str, command)), cwd=ROOT):
        sys.exit(status)


def install_debian_packages(wanted: list[str]) -> list[str]:
    """Installs them if it may. Returns those that are still missing."""
    if not shutil.which("dpkg-query"):
        return []

    def is_installed(package: str) -> bool:
        query = ["dpkg-query", "--show", "--showformat=${Status}", package]
        return b"ok installed" in subprocess.run(query, capture_output=True).stdout

    missing = [package for package in wanted if not is_installed(package)]
    if missing and sys.platform == "linux" and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-qq", "-y", "--no-install-recommends", *missing])
        missing = [package for package in missing if not is_installed(package)]
    if missing:
        print(f"Missing packages. Install them with: sudo apt install {' '.join(missing)}")
    return missing


def set_up(extras: str) -> None:
    """Makes .venv, and installs into it again only when the requirements have changed."""
    sources = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(sources + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}.txt"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == digest:
        return
    print("Setting up .venv; the first time takes a minute.", flush=True)
    if not shutil.which("pip", path=PROGRAMS):
        if subprocess.call([sys.executable, "-c", "import ensurepip"], stderr=subprocess.DEVNULL):
            install_debian_packages(["python3-venv"])
        run(sys.executable, "-m", "venv", VENV)
    pip = [PROGRAMS / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    # CI uses the environment once, and imports few of the modules that pip would compile.
    install = ["install", "--no-compile"] if os.environ.get("CI") else ["install"]
    run(*pip, *install, "--constraint", "constraints.txt", "--editable", f".{extras}")
    stamp.write_text(digest, encoding="utf-8")


def set_up_tests() -> None:
    if install_debian_packages(PACKAGES_TO_TEST):
        if os.environ.get("CI"):
            sys.exit(1)
        print("Tests in a real window are skipped.")
        os.environ["MADANG_SKIP_WINDOW_TESTS"] = "1"
    set_up("[dev]")
    # The tests start Madang hundreds of times, and each would compile it again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (the message is for those who run it with less)
        sys.exit("Madang needs Python 3.11 or later.")
    task, *arguments = sys.argv[1:] or [""]
    if task == "play":
        install_debian_packages(PACKAGES_TO_PLAY)
        set_up("")
        # From the caller's folder, so that relative paths in the arguments hold.
        sys.exit(subprocess.call([str(PROGRAMS / "madang"), *arguments]))
    elif task == "test":
        set_up_tests()
        run(*PYTEST, *(arguments or WHOLE_SUITE))
    elif task == "lint":
        set_up("[dev]")
        for program, *options in LINTERS:
            run(PROGRAMS / program, *options)
    else:
        print(__doc__, file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
