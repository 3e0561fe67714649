"""`madang play`: one game, without the launcher."""

from typing import Any

from game.cli import options as cli
from game.cli.game_flags import given, with_game_flags
from game.cli.launch import in_window, with_installed


@with_game_flags
def play(
    game: cli.GameOrCode = None,
    seed: cli.Seed = None,
    mod: cli.Mods = None,
    load: cli.Load = None,
    lang: cli.Language = None,
    code: cli.ShareCode = None,
    **flags: Any,
) -> None:
    """Open one game directly."""
    mods = with_installed(mod or [])
    entry, shared = cli.choose_match(game, mods.paths, flags, seed, load, code, lang)
    with in_window(mods.paths, cli.checked_language(lang, mods.paths)) as window:
        if not (load or code or given(flags)) and entry.mode.asks_first(shared.match.rules):
            window.starter.first_seed = seed
            entry.view.start(window)
        else:
            entry.view.resume(window, shared.match)
        if shared.warnings:
            window.notifier.refuse("\n".join(map(window.texts.say, shared.warnings)))
        mods.attach_to(window)
