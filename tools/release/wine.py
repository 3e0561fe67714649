"""A Windows Python under Wine, in build/wine. It needs micromamba, and is set up for Wine 8."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.dev import ROOT, is_current, link_checkout, requirements, requirements_digest
from tools.release.wheels import PLATFORMS, pip_for

HOME = ROOT / "build" / "wine"
_PYTHON = "3.11"
_FOR_WINDOWS = {"dev": ["colorama"], "freeze": ["colorama", "pefile", "pywin32-ctypes"]}
"""pip judges markers by this system, and so would leave these out."""
_SWITCHED_OFF = [
    "mscoree,mshtml",  # which would download Mono and Gecko
    "winedbg.exe",  # after a crash it would wait for a click
    "xinput1_4",  # it lacks a function that pyglet needs
    "mountmgr.sys",  # it is asked about every file, which makes reading one several times slower
]
_SETTINGS = {
    "WINEPREFIX": str(HOME / "prefix"),
    "WINEDEBUG": "-all",
    # Python brings Microsoft's ucrtbase, and Wine's lacks a function that numpy needs.
    "WINEDLLOVERRIDES": f"{','.join(_SWITCHED_OFF)}=;ucrtbase=native,builtin",
    "LC_ALL": "C.UTF-8",
}
_FORWARD = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
_WAKE_WORKERS = """\
from multiprocessing.connection import PipeConnection as Pipe
send = Pipe._send_bytes
Pipe._send_bytes = lambda self, data: send(self, data if len(data) else b"x")
"""
"""Wine 8 loses the empty message that wakes a process pool. Only tests get this."""


def wine(*command: object, **variables: str) -> int:
    """Its output goes through a pipe, since Python dies under Wine if that is a file."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    with subprocess.Popen(
        ["wine", *map(str, command)],
        cwd=ROOT,
        env=inherited | _SETTINGS | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    return process.returncode


def python_with(extra: str) -> Path:
    """A python.exe with the libraries of that extra, and Madang as it is now."""
    folder = HOME / extra
    packages = folder / "Lib" / "site-packages"
    if not is_current(ready := folder / "ready"):
        _make_prefix()
        _make_python(folder)
        _install(packages, *requirements(extra), *_FOR_WINDOWS[extra])
        _install(packages, "--no-deps", "arcade")
        if extra == "dev":
            (packages / "sitecustomize.py").write_text(_WAKE_WORKERS, encoding="utf-8")
        ready.write_text(requirements_digest(), encoding="utf-8")
    if extra == "dev":  # so that a test and the processes that it starts run the same files
        _install(packages, "--no-deps", "--upgrade", "--editable", ROOT)
        link_checkout(folder)
    else:
        _install(packages, "--no-deps", "--upgrade", ROOT)
    return folder / "python.exe"


def _install(packages: Path, *arguments: object) -> None:
    if pip_for(PLATFORMS["Windows"], _PYTHON, packages, ["--no-compile", *arguments]):
        sys.exit("The libraries for Windows could not be installed.")


def _make_prefix() -> None:
    """Wine 8 lacks a library of which pydantic needs one function, so that is forwarded."""
    if (library := HOME / "prefix/drive_c/windows/system32/bcryptprimitives.dll").exists():
        return
    HOME.mkdir(parents=True, exist_ok=True)
    wine("wineboot", "--init")
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "exports.def").write_text(_FORWARD, encoding="ascii")
        for command in (
            ["as", os.devnull, "-o", "empty.o"],
            ["objcopy", "-O", "pe-x86-64", "empty.o", "empty.obj"],
            ["ld", "-m", "i386pep", "--shared", "-e", "0", "exports.def", "empty.obj"],
        ):
            subprocess.run(command, cwd=scratch, check=True)
        shutil.move(Path(scratch, "a.exe"), library)


def _make_python(folder: Path) -> None:
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba, which fetches the Python for Windows.")
    shutil.rmtree(folder, ignore_errors=True)
    command = ["micromamba", "create", "--yes", "--quiet", "--platform=win-64", "-c", "conda-forge"]
    places = [f"--root-prefix={HOME / 'mamba'}", f"--prefix={folder}"]
    subprocess.run([*command, *places, f"python={_PYTHON}"], check=True)
    for name in ("lib", "bin"):  # Windows can't tell lib from Lib
        shutil.rmtree(folder / name, ignore_errors=True)
