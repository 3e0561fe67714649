"""`madang play`: one game, without the launcher."""

from functools import partial
from typing import Any

from game.cli import options as cli
from game.cli.game_flags import given, with_game_flags
from game.cli.launch import in_window, with_installed
from game.engine.mode.mode import SeveralGamesError


@with_game_flags
def play(
    game: cli.GameOrCode = None,
    seed: cli.Seed = None,
    mod: cli.Mods = None,
    load: cli.Load = None,
    number: cli.GameNumber = None,
    lang: cli.Language = None,
    code: cli.ShareCode = None,
    **flags: Any,
) -> None:
    """Open one game directly."""
    mods = with_installed(mod or [])
    choose = partial(cli.choose_match, game, mods.paths, flags, seed, code=code, language=lang)
    with cli.reading_games():
        try:
            (entry, shared), offers_games = choose(load, number=number), False
        except SeveralGamesError:
            (entry, shared), offers_games = choose(None), True
    with in_window(mods.paths, cli.checked_language(lang, mods.paths)) as window:
        if offers_games:
            entry.view.offer_games(window, shared.match, load)
        elif not (load or code or given(flags)) and entry.mode.asks_first(shared.match.rules):
            window.starter.first_seed = seed
            entry.view.start(window)
        else:
            entry.view.resume(window, shared.match)
        if shared.warnings:
            window.notifier.refuse("\n".join(map(window.texts.say, shared.warnings)))
        mods.attach_to(window)
