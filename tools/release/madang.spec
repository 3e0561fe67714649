# PyInstaller's recipe. `madang` takes the commands, and `Play Madang` opens with no console.
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from game.engine.paths import RESOURCES

icon = str(RESOURCES / "sprites/scenes/icon.png")
# Each program holds its own archive of modules, so with two the large packages stay outside.
large = ["arcade", "pyglet", "pygments", "rich", "pydantic", "PIL", "typer", "anyio", "pycparser"]
shared = large if sys.platform != "linux" else []
found = Analysis(
    ["start.py"],
    # The games are imported by name, and the editor's schemas quote the source's docstrings.
    hiddenimports=collect_submodules("game"),
    module_collection_mode={"game": "pyz+py", **dict.fromkeys(shared, "pyc")},
    datas=[*collect_data_files("game"), *copy_metadata("madang")],
    # readline is under the GPL. Madang needs none of these.
    excludes=["readline", "tkinter", "setuptools", "arcade.examples", "zstandard._cffi"],
)
# Madang shows none of Arcade's sample art, and only one of its fonts.
unused = re.compile(r"arcade/resources/(assets/|.*/(Kenney|Liberation_Mono|Liberation_Serif))")
found.datas = [each for each in found.datas if not unused.match(Path(each[0]).as_posix())]
if sys.platform == "linux":  # an older copy of what the graphics driver uses would stop it loading
    own = ["libpython*", "libffi*", "libbz2*", "liblzma*", "libssl*", "libcrypto*"]
    found.exclude_system_libraries(own)

modules = PYZ(found.pure)
programs = [EXE(modules, found.scripts, exclude_binaries=True, name="madang", icon=icon)]
if sys.platform != "linux":  # there no program has a console of its own
    settings = {"name": "Play Madang", "console": False, "icon": icon}
    programs.insert(0, EXE(modules, found.scripts, exclude_binaries=True, **settings))
folder = COLLECT(*programs, found.binaries, found.datas, name="Madang")
if sys.platform == "darwin":
    about = {"NSHighResolutionCapable": True, "LSBackgroundOnly": False}
    BUNDLE(folder, name="Madang.app", icon=icon, version=version("madang"), info_plist=about)
