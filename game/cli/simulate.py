"""`madang simulate`: a bot plays seeded games."""

import json
from typing import Annotated

import typer

from game.cli import options as cli
from game.core.mode import Options


def simulate(
    game: cli.GameName,
    bot: Annotated[str | None, typer.Option(help="Who plays. Default: the strongest.")] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games, on seeds in a row.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    seed: Annotated[int, typer.Option(help="The first game's seed.")] = 1,
    mod: cli.Mods = None,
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
    """Have a bot play seeded games, and count its wins."""
    from rich.console import Console
    from rich.progress import track

    entry, texts = cli.find_game(game), cli.find_texts(lang)
    bot = bot or list(entry.mode.bots)[-1]
    cli.require_choice("bot", bot, entry.mode.bots)
    prepared = cli.prepare_rules(
        entry,
        Options(
            mod or [], stage, map_file, difficulty, endless, encounter, opponent, rules, position
        ),
    )
    console = Console(stderr=True)
    seeds = track(range(seed, seed + games), bot, console=console, disable=not console.is_terminal)
    outcomes = [entry.mode.play_out(prepared, each, bot) for each in seeds]
    won = [each for each, outcome in enumerate(outcomes, seed) if outcome["won"]]
    result = {
        "game": game,
        "bot": bot,
        "seed": seed,
        "games": games,
        "wins": len(won),
        "win_rate": len(won) / games,
        "won_seeds": won,
        **entry.mode.summarise(outcomes),
    }
    print(json.dumps(result) if as_json else texts("cli.simulated", **result))
