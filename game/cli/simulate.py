"""`madang simulate`: a bot plays seeded games."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli import options as cli
from game.cli.game_flags import options_for, with_game_flags
from game.engine.content.tables.database import load_tables
from game.engine.mode.entry import GameEntry
from game.engine.mode.options import OptionError, Options
from game.engine.mode.stall import StallError
from game.engine.outputs import require_replaceable
from game.engine.problems import DataError, Problem
from game.engine.sim.game import Json
from game.engine.text import Texts
from game.lab.findings import Findings, findings, unit_findings
from game.lab.trials import ALL_STAGES, Study, Subject, Trial, on_stage, subject_of

INTERRUPTED = 130
"""The shell's own exit status for Ctrl-C."""

Compare = Annotated[
    bool, typer.Option("--compare", help="Play the same seeds without the mods too.")
]
Report = Annotated[
    Path | None, typer.Option(metavar="FILE.html", help="Also write a page of charts.")
]
Workers = Annotated[
    int | None, typer.Option(min=1, help="How many processes play. Default: one for each core.")
]


@with_game_flags
def simulate(
    game: cli.GameName,
    bot: Annotated[
        str | None, typer.Option(help="Who plays. Default: the one that gives hints.")
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, help="How many games or trials, on seeds in a row.")
    ] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    compare: Compare = False,
    report: Report = None,
    workers: Workers = None,
    seed: Annotated[int, typer.Option(help="The first game's seed.")] = 1,
    mod: cli.Mods = None,
    lang: cli.Language = None,
    **flags: Any,
) -> None:
    """Have a bot play seeded games, and report how they went."""
    from game.lab.results import results, stall_result

    entry, texts = cli.find_game(game), cli.find_texts(lang, mod or [])
    all_stages = flags.get("stage") == ALL_STAGES
    options = options_for(entry, mod or [], flags)
    if flags.get("unit") is not None and (bot or compare or all_stages):
        raise typer.BadParameter(
            "--unit plays trials and no games; leave out --bot, --compare and --stage all"
        )
    if flags.get("unit") is not None and flags.get("goal") is not None:
        raise typer.BadParameter("--unit plays trials and no games; leave out --goal")
    bot = bot or list(entry.mode.ai.bots)[-1]
    if compare and not mod:
        raise typer.BadParameter("--compare needs something to compare; add --mod PATH")
    if report and report.suffix.lower() not in {".html", ".htm"}:
        raise typer.BadParameter(f"the report is a web page; end '{report}' with .html")
    if report:
        from game.lab.report import REPORT

        require_replaceable(report, REPORT)
    subjects = _subjects(entry, options, all_stages, compare)
    if (unit := flags.get("unit")) is not None:
        result, found = _judge(entry, subjects[0], unit, range(seed, seed + games), texts)
        _present(result, found, as_json, report, texts)
        return
    study = Study(game, entry.mode, bot, seed, subjects, all_stages, compare)
    for trial in study.trials():
        cli.require_choice("bot", bot, entry.mode.ai.bot_names(trial.rules))
    stall = _play(study, games, workers, texts)
    if interrupted := study.seeds_played < games and not stall:
        print(texts("lab.interrupted", played=study.seeds_played, games=games), file=sys.stderr)
    if study.seeds_played or stall:
        result = results(study) | {"interrupted": interrupted}
        if stall:
            result["stalled"] = stall_result(study, stall)
        _present(result, findings(study, result, texts), as_json, report, texts)
    if stall:
        raise DataError(stall)
    if interrupted:
        raise typer.Exit(INTERRUPTED)


def _present(
    result: Json, found: Findings, as_json: bool, report: Path | None, texts: Texts
) -> None:
    from game.lab.terminal import print_findings

    if as_json:
        print(json.dumps(result))
    elif found.sections:
        print_findings(found, texts)
    if report:
        from game.lab.report import write_report

        write_report(found, texts, report)


def _judge(
    entry: GameEntry, subject: Subject, unit: str, seeds: range, texts: Texts
) -> tuple[Json, Findings]:
    try:
        judged = entry.mode.lab.judge_unit(subject.trial.rules, unit, seeds, texts)
    except OptionError as error:
        raise typer.BadParameter(str(error)) from None
    return {"game": entry.id} | judged.result, unit_findings(
        entry.id, subject, seeds, judged, texts
    )


def _subjects(entry: GameEntry, options: Options, all_stages: bool, compare: bool) -> list[Subject]:
    mode = entry.mode
    if not all_stages:
        return [subject_of(mode, cli.prepare_rules(entry, options), options, compare)]
    if options.map:
        raise typer.BadParameter("--map is one map; leave out --stage all, or name one stage")
    # Only this first reading reports the data's warnings, which every stage would repeat.
    rules = cli.prepare_rules(entry, on_stage(options, None))
    stages = mode.lab_for(rules).stage_names(rules)
    subjects = []
    for stage in stages:
        each = on_stage(options, stage)
        try:
            subjects.append(subject_of(mode, mode.prepare(each)[0], each, compare))
        except OptionError as error:  # such as a goal that its pool can't make
            print(f"warning: {stage} is left out: {error}", file=sys.stderr)
    if not subjects:
        raise typer.BadParameter("these options suit no stage; leave out --stage all")
    return subjects


def _play(study: Study, games: int, workers: int | None, texts: Texts) -> Problem | None:
    """Returns the stall that ended the study, if one did."""
    from concurrent.futures import BrokenExecutor

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

    from game.lab.workers import play, usable_cores

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, disable=not console.is_terminal) as progress:
        task = progress.add_task(study.bot, total=games * len(list(study.trials())))
        try:
            stalled = play(study, games, workers or usable_cores(), lambda: progress.advance(task))
        except BrokenExecutor:
            print(texts("lab.worker_died"), file=sys.stderr)
            return None
    return _problem_of(study, stalled.trial, stalled.error, texts) if stalled else None


def _problem_of(study: Study, trial: Trial, error: StallError, texts: Texts) -> Problem:
    try:
        return error.problem(texts, load_tables(study.mode.schemas, trial.options.mods))
    except DataError:  # a mod was edited during the study
        return error.problem(texts)
