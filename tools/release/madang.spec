# PyInstaller's recipe. `madang` takes the commands, and `Play Madang` opens with no console.
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from game.engine.paths import RESOURCES

icon = str(RESOURCES / "sprites/scenes/icon.png")
# Each program holds its own archive of modules, so with two the large packages stay outside.
large = ["arcade", "pyglet", "pygments", "rich", "pydantic", "PIL", "typer", "pycparser"]
shared = large if sys.platform != "linux" else []
# Madang has no network or database, and hashlib has its own SHA-256. They would add 4 MB.
offline = ["ssl", "_ssl", "_hashlib", "sqlite3"]
# readline is under the GPL, and setuptools and packaging come only with PyInstaller.
unneeded = ["readline", "tkinter", "setuptools", "packaging", "arcade.examples", "zstandard._cffi"]
found = Analysis(
    ["start.py"],
    # The games are imported by name, and the editor's schemas quote the source's docstrings.
    hiddenimports=collect_submodules("game"),
    # Without its source, the file watcher's anyio would import all of itself, and so ssl.
    module_collection_mode={"game": "pyz+py", "anyio": "py", **dict.fromkeys(shared, "pyc")},
    datas=[*collect_data_files("game"), *copy_metadata("madang")],
    excludes=[*unneeded, *offline],
)
# Madang shows none of Arcade's sample art, and only one of its fonts.
unused = re.compile(r"arcade/resources/(assets/|.*/(Kenney|Liberation_Mono|Liberation_Serif))")
found.datas = [each for each in found.datas if not unused.match(Path(each[0]).as_posix())]
# Arcade's hook makes a folder of its VERSION file, and Arcade would print an error at each start.
found.datas = [(re.sub(r"VERSION.VERSION$", "VERSION", to), *rest) for to, *rest in found.datas]
if sys.platform == "linux":  # an older copy of what the graphics driver uses would stop it loading
    own = ["libpython*", "libffi*", "libbz2*", "liblzma*"]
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
