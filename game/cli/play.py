"""`madang play`: one game, without the launcher."""

from dataclasses import replace

from game.cli import options as cli
from game.cli.installed_mods import with_installed
from game.cli.launch import in_window
from game.engine.mode.mode import Options


def play(
    game: cli.GameOrCode = None,
    seed: cli.Seed = None,
    mod: cli.Mods = None,
    load: cli.Load = None,
    lang: cli.Language = None,
    stage: cli.Stage = None,
    map_file: cli.MapFile = None,
    difficulty: cli.Difficulty = None,
    endless: cli.Endless = False,
    encounter: cli.Encounter = None,
    opponent: cli.Opponent = None,
    rules: cli.RuleSet = None,
    position: cli.Position = None,
    daily: cli.Daily = False,
    day: cli.Day = None,
    lesson: cli.Lesson = False,
    code: cli.ShareCode = None,
) -> None:
    """Open one game directly."""
    mods = with_installed(mod or [])
    options = Options(
        mods.paths, stage, map_file, difficulty, endless, encounter, opponent, rules, position
    )
    options = replace(options, daily=cli.day_of(daily, day), lesson=lesson)
    entry, shared = cli.choose_match(game, options, seed, load, code)
    with in_window(options.mods, cli.checked_language(lang, options.mods)) as window:
        entry.screens.resume(window, shared.match)
        if shared.warnings:
            window.refuse("\n".join(map(window.texts.say, shared.warnings)))
        mods.tell(window)
