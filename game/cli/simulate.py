"""`madang simulate`: a bot plays seeded games."""

import json
from typing import Annotated

import typer

from game.cli import options as cli
from game.core.game import Bot, Game
from game.core.mode import Options


def simulate(
    game: cli.GameName,
    bot: Annotated[str, typer.Option(help="Defense: idle, casual or planner.")] = "planner",
    games: Annotated[int, typer.Option(min=1, help="How many games, on seeds in a row.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    seed: Annotated[int, typer.Option(help="The first game's seed.")] = 1,
    mod: cli.Mods = None,
    lang: cli.Language = None,
    stage: cli.Stage = None,
    map_file: cli.MapFile = None,
    difficulty: cli.Difficulty = None,
    endless: cli.Endless = False,
) -> None:
    """Have a bot play seeded games, and count its wins."""
    from rich.console import Console
    from rich.progress import track

    entry, texts = cli.find_game(game), cli.find_texts(lang)
    cli.require_choice("bot", bot, entry.mode.bots)
    rules = cli.prepare_rules(entry, Options(mod or [], stage, map_file, difficulty, endless))
    console = Console(stderr=True)
    seeds = track(range(seed, seed + games), bot, console=console, disable=not console.is_terminal)
    won = [each for each in seeds if play_out(rules.new(each), entry.mode.bots[bot](rules))]
    result = {
        "game": game,
        "bot": bot,
        "seed": seed,
        "games": games,
        "wins": len(won),
        "win_rate": len(won) / games,
        "won_seeds": won,
    }
    print(json.dumps(result) if as_json else texts("cli.simulated", **result))


def play_out(game: Game, bot: Bot) -> bool:
    while not game.over:
        game.apply(bot(game.observe()))
    return game.won
