"""Sets up a checkout and then plays, tests or builds it. It needs only Python 3.11 to 3.14.

python3 tools/dev.py play [madang's arguments]
python3 tools/dev.py test [pytest's arguments]
python3 tools/dev.py lint
python3 tools/dev.py build [windows]     the download, in dist/; on Linux, Windows' through Wine
python3 tools/dev.py test-windows        on Linux, through Wine
python3 tools/dev.py wheels              whether every library has wheels for every system
"""

from __future__ import annotations  # with no := below, Python 3.7 gets as far as the advice

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
GET_PYTHON = "Get the usual 64-bit Python 3.13 from python.org, and delete .venv if there is one."
ARCADE_NEEDS = ["pyglet", "pymunk", "pytiled-parser"]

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
PACKAGES_FOR_WINE = ["wine", "wine64", "binutils"]
LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
PYTEST = [str(PROGRAMS / "python"), "-m", "pytest"]
# Three keep two cores busy while one waits for a window. With `worksteal`, a file's tests stay
# together, so that their fixtures are made once, and no worker ends long before the others.
WHOLE_SUITE = ["--numprocesses=3", "--dist=worksteal"]


def run(*command: object) -> None:
    status = subprocess.call(list(map(str, command)), cwd=ROOT)
    if status:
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


def requirements(extra: str) -> list[str]:
    """All but Arcade, which asks for a pymunk that Python 3.14 would have to compile."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"].get(extra, [])]
    return [each for each in wanted if not each.startswith("arcade")] + ARCADE_NEEDS


def install(venv: Path, extra: str, *madang: str, python: object = sys.executable) -> None:
    """Only wheels are taken, so that no compiler is needed."""
    if not shutil.which("pip", path=venv / PROGRAMS.name):
        if subprocess.call([str(python), "-c", "import ensurepip"], stderr=subprocess.DEVNULL):
            install_debian_packages(["python3-venv"])
        run(python, "-m", "venv", venv)
    pip = [
        str(venv / PROGRAMS.name / "python"),
        "-m",
        "pip",
        "--quiet",
        "--disable-pip-version-check",
    ]
    # CI uses the environment once, and imports few of the modules that pip would compile.
    pip += ["install", "--no-compile"] if os.environ.get("CI") else ["install"]
    pip += ["--constraint", "constraints.txt"]
    wheels = [*pip, "--only-binary=:all:", "--no-warn-conflicts", *requirements(extra)]
    if subprocess.call(wheels, cwd=ROOT):
        sys.exit(f"The libraries could not be installed. If you are online: {GET_PYTHON}")
    run(*pip, "--no-deps", "arcade", *madang)


def link_checkout(venv: Path) -> None:
    """By a relative path, since Python 3.11 on Windows misreads one with Hangul in this file."""
    for packages in (*venv.glob("Lib/site-packages"), *venv.glob("lib/*/site-packages")):
        for file in packages.glob("*madang.pth"):
            file.write_text(os.path.relpath(ROOT, packages) + "\n", encoding="ascii")


def requirements_digest() -> str:
    """It changes with the requirements, and when the checkout moves."""
    sources = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(sources + bytes(ROOT)).hexdigest()


def is_current(stamp: Path) -> bool:
    return stamp.exists() and stamp.read_text(encoding="utf-8") == requirements_digest()


def set_up(extra: str) -> None:
    """Makes .venv, and installs into it again only when the requirements have changed."""
    stamp = VENV / f"installed-{extra}.txt"
    if is_current(stamp):
        return
    print("Setting up .venv; the first time takes a minute.", flush=True)
    link_checkout(VENV)  # an earlier attempt may have left a path that keeps Python from starting
    install(VENV, extra, "--editable", ".")
    link_checkout(VENV)
    stamp.write_text(requirements_digest(), encoding="utf-8")


def play(*command: str) -> None:
    """From the caller's folder, so that relative paths in the arguments hold."""
    # Ctrl-C reaches the game too. If it raised here, Python would kill the game while that saves.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def python_to_freeze() -> Path:
    """A download runs on Python's shared library, and Debian's and pyenv's are not optimised."""
    if sys.platform != "linux" or not shutil.which("micromamba"):
        return Path(sys.executable)
    python = ROOT / "build" / "python" / "bin" / "python"
    if not python.exists():
        places = f"--root-prefix={ROOT / 'build' / 'mamba'}", f"--prefix={python.parents[1]}"
        run("micromamba", "create", "--yes", "--quiet", "-c", "conda-forge", *places, "python=3.11")
    return python


def build() -> None:
    """In an environment of its own, so that nothing but the game's needs can be bundled."""
    install_debian_packages([*PACKAGES_TO_PLAY, "binutils"])
    venv = ROOT / "build" / "venv"
    install(venv, "freeze", "--force-reinstall", ".", python=python_to_freeze())
    run(venv / PROGRAMS.name / "python", "-m", "tools.release.build")


def require_usable_python() -> None:
    """The libraries have wheels only for these."""
    is_usable = OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON and sys.maxsize > 2**32
    if not is_usable or sysconfig.get_config_var("Py_GIL_DISABLED"):
        sys.exit(f"Madang can't run on this Python ({sys.version.split()[0]}). {GET_PYTHON}")


def set_up_tests() -> None:
    if install_debian_packages(PACKAGES_TO_TEST):
        if os.environ.get("CI"):
            sys.exit(1)
        print("Tests in a real window are skipped.")
        os.environ["MADANG_SKIP_WINDOW_TESTS"] = "1"
    set_up("dev")
    # The tests start Madang hundreds of times, and each would compile it again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def main() -> None:
    require_usable_python()
    task, *arguments = sys.argv[1:] or [""]
    if task == "play":
        install_debian_packages(PACKAGES_TO_PLAY)
        set_up("play")
        play(str(PROGRAMS / "madang"), *arguments)
    elif task == "test":
        set_up_tests()
        run(*PYTEST, *(arguments or WHOLE_SUITE))
    elif task == "lint":
        set_up("dev")
        for program, *options in LINTERS:
            run(PROGRAMS / program, *options)
    elif task == "build" and (not arguments or (arguments == ["windows"] and os.name == "nt")):
        build()
    elif task == "test-windows" or (task == "build" and arguments == ["windows"]):
        if install_debian_packages([*PACKAGES_TO_TEST, *PACKAGES_FOR_WINE]):
            sys.exit(1)
        set_up("dev")
        run(PROGRAMS / "python", "-m", "tools.release.windows", task, *arguments)
    elif task == "wheels":
        set_up("dev")
        run(PROGRAMS / "python", "-m", "tools.release.wheels")
    else:
        print(__doc__, file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
