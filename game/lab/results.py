"""A study's outcomes as the object that `madang simulate --json` prints."""

from collections.abc import Sequence

from game.engine.problems import Problem, shown_path
from game.engine.sim.game import Json
from game.lab.statistics import CONFIDENCE, chance_of_noise, wilson_interval
from game.lab.trials import Study, Subject, Trial


def results(study: Study) -> Json:
    head = {"game": study.game, "bot": study.bot, "seed": study.first_seed}
    if not study.seeds_played:
        return head | {"games": 0}
    by_stage = {subject.stage: _of_subject(study, subject) for subject in study.subjects}
    if not study.all_stages:
        (only,) = by_stage.values()
        return head | only
    overall = _of_trials(study, [subject.trial for subject in study.subjects])
    controls = [subject.control for subject in study.subjects if subject.control]
    if study.compared:
        # Totals over different stages would differ even if the mods changed none of the old ones.
        alike = len(controls) == len(study.subjects)
        overall["without_mods"] = _of_trials(study, controls) if alike else None
    return head | overall | {"stages": by_stage}


def stall_result(study: Study, problem: Problem) -> Json:
    seed, file = study.first_seed + study.seeds_played, shown_path(problem.place.file)
    return {"seed": seed, "file": str(file), "message": str(problem)}


def _of_subject(study: Study, subject: Subject) -> Json:
    result = _of_trials(study, [subject.trial])
    if study.compared:
        before = _of_trials(study, [subject.control]) if subject.control else None
        result["without_mods"] = before
        result["change"] = _change(before["won_seeds"], result["won_seeds"]) if before else None
    return result


def _of_trials(study: Study, trials: Sequence[Trial]) -> Json:
    outcomes = [outcome for trial in trials for outcome in trial.outcomes]
    wins = sum(bool(outcome["won"]) for outcome in outcomes)
    by_seed = enumerate(zip(*(trial.outcomes for trial in trials), strict=True), study.first_seed)
    return {
        "games": len(outcomes),
        "wins": wins,
        "win_rate": wins / len(outcomes),
        "win_rate_interval": list(wilson_interval(wins, len(outcomes))),
        "won_seeds": [seed for seed, games in by_seed if all(game["won"] for game in games)],
        **study.mode.lab_for(trials[0].rules).summarise(outcomes),
    }


def _change(won_before: list[int], won_after: list[int]) -> Json:
    gained, lost = len({*won_after} - {*won_before}), len({*won_before} - {*won_after})
    chance = chance_of_noise(gained, lost)
    return {
        "seeds_gained": gained,
        "seeds_lost": lost,
        "p_value": chance,
        "significant": chance < 1 - CONFIDENCE,
    }
