"""`madang play`: one game, without the launcher."""

from game.cli import options as cli
from game.cli.installed_mods import with_installed
from game.cli.launch import in_window
from game.core.mode import Options


def play(
    game: cli.GameName,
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
) -> None:
    """Open one game directly."""
    entry = cli.find_game(game)
    mods = with_installed(mod or [])
    options = Options(
        mods.paths, stage, map_file, difficulty, endless, encounter, opponent, rules, position
    )
    match = cli.open_match(entry, options, seed, load)
    with in_window(options.mods, cli.checked_language(lang, options.mods)) as window:
        entry.screens.resume(window, match)
        mods.tell(window)
