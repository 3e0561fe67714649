"""Opens a file that was dropped on the window: a mod, a map, a saved game or another program's."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.app.media_validation import named_files
from game.app.screens.map_errors_screen import try_map
from game.app.screens.mods_screen import ModsScreen
from game.app.window import Window
from game.engine.content.mods.contents import contents_of, tiled_kind
from game.engine.content.mods.loading import open_mod
from game.engine.content.mods.suffixes import MANIFEST_NAMES
from game.engine.mode.entry import GameEntry, owner_of_save
from game.engine.mode.mode import SeveralGamesError
from game.engine.problems import raise_errors
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.engine.storage.installed_mods import InstalledMods
from game.engine.storage.replay import Replay
from game.engine.storage.saves import is_save, read_save


def open_dropped(window: Window, paths: list[Path]) -> None:
    """Several mods are all installed. Of anything else, only the first is opened."""
    with window.notifier.reporting():
        if mods := [path for path in paths if _is_mod(path)]:
            _install(window, mods)
        elif paths:
            _open(window, paths[0])


def _is_mod(path: Path) -> bool:
    """A folder has to say so, or all of someone's documents could be copied."""
    return path.suffix.lower() == ".zip" or any((path / name).is_file() for name in MANIFEST_NAMES)


def _install(window: Window, paths: list[Path]) -> None:
    for mod in map(open_mod, paths):
        contents = contents_of(mod)
        raise_errors([*mod.problems, *contents.problems])
        own = contents.tables or contents.texts or contents.maps or contents.fonts
        if not (mod.manifest_node or own or named_files([mod], [])):
            window.notifier.refuse(window.texts("mods.not_a_mod", file=mod.path.name))
            return
    copies = [InstalledMods().install(path) for path in paths]
    window.set_replay_bar(None)
    window.show_view(ModsScreen(window, copies[0]))
    names = ", ".join(copy.name for copy in copies)
    window.notifier.show(window.texts("mods.installed", mods=names))


def _open(window: Window, path: Path) -> None:
    readers = (game for game in window.games.values() if game.mode.reads_files)
    if path.is_dir():
        window.notifier.refuse(window.texts("mods.not_a_mod", file=path.name))
    elif tiled_kind(path) == "map":
        window.set_replay_bar(None)
        _with_checked_mods(window, partial(try_map, window, path, window.go_home))
    elif path.is_file() and is_save(path):
        _with_checked_mods(window, partial(_open_save, window, path))
    elif game := next((g for g in readers if path.suffix.lower() in g.mode.reads_files), None):
        _with_checked_mods(window, partial(_open_games, window, game, path))
    else:
        window.notifier.refuse(window.texts("mods.not_droppable", file=path.name))


def _with_checked_mods(window: Window, play: Callable[[], None]) -> None:
    """Or it would be played with the mods as they were before the Mods screen's last change."""
    if isinstance(screen := window.current_screen, ModsScreen):
        screen.once_applied(play)
    else:
        play()


def _open_games(window: Window, game: GameEntry, path: Path) -> None:
    """It is read first, so that a stray text file doesn't close the screen."""
    fresh = Match.start(game.mode.load(window.mods)[0], window.matches.next_seed())
    try:
        match = game.mode.open_file(fresh, path, None)
    except SeveralGamesError:
        window.set_replay_bar(None)
        game.view.offer_games(window, fresh, path)
    except RefusedError as refusal:
        window.notifier.refuse(refusal.reason)
    else:
        window.set_replay_bar(None)
        window.matches.resume(match)


def _open_save(window: Window, path: Path) -> None:
    """A finished game is shown as a replay."""
    save = read_save(path)
    reopen = owner_of_save(path, save.game, window.games).mode.reopen
    match = save.open(path, reopen)
    window.set_replay_bar(None)
    if match.game.over:
        window.watch(Replay(save, path, reopen))
    else:
        window.matches.resume(match)
