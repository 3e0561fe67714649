"""Plays a study's games on several processes. The outcomes don't depend on how many."""

import json
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
from functools import cache
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from game.engine.mode.mode import Mode
from game.engine.mode.stall import StallError
from game.engine.sim.game import Json, Rules
from game.engine.system import collect_garbage_rarely, ignoring_interrupts
from game.lab.trials import Study, Trial

# Outcomes are taken in order, so the queue must keep the others busy while one game runs long.
QUEUED_PER_WORKER = 16
MAX_WORKERS = 61  # Windows can wait on no more


class _Job(NamedTuple):
    mode: type[Mode[Rules[Any]]]
    setup: Path
    """The tables as a save stores them, so that editing a mod during a study changes nothing.

    They are in a file because Python before 3.11.5 hangs if workers are ended while a job that
    is too large for the pipe is being sent.
    """
    seed: int
    bot: str


class Stalled(NamedTuple):
    trial: Trial
    error: StallError


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play(study: Study, games: int, workers: int, on_game: Callable[[], None]) -> Stalled | None:
    """Fills in the outcomes, a seed at a time in every trial, until done or interrupted.

    A game that stalls ends the study, and is returned.

    Whenever it stops, all trials have played the same seeds in a row. Taking games as they finish
    would favour the short ones, which are mostly defeats.
    """
    trials = list(study.trials())
    with TemporaryDirectory(prefix="madang-", ignore_cleanup_errors=True) as folder:
        setups = [Path(folder, f"{number}.json") for number in range(len(trials))]
        for trial, file in zip(trials, setups, strict=True):
            file.write_text(json.dumps(trial.rules.setup()), encoding="utf-8")
        seeds = range(study.first_seed, study.first_seed + games)
        jobs = (_Job(type(study.mode), file, seed, study.bot) for seed in seeds for file in setups)
        workers = min(workers, games * len(trials), MAX_WORKERS)
        outcomes = _in_parallel(jobs, workers) if workers > 1 else (_play(job) for job in jobs)
        return _collect(trials, outcomes, on_game)


def _collect(
    trials: list[Trial], outcomes: Generator[Json, None, None], on_game: Callable[[], None]
) -> Stalled | None:
    played = 0
    try:
        with closing(outcomes):
            for outcome in outcomes:
                trials[played % len(trials)].outcomes.append(outcome)
                played += 1
                on_game()
    except StallError as error:
        return Stalled(trials[played % len(trials)], error)
    except KeyboardInterrupt:
        pass
    finally:
        for trial in trials:
            del trial.outcomes[len(trials[-1].outcomes) :]
    return None


def _in_parallel(jobs: Iterator[_Job], workers: int) -> Generator[Json, None, None]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)

    def submit(batch: Iterable[_Job]) -> list[Future[Json]]:
        return [pool.submit(_play, job) for job in batch]

    try:
        with ignoring_interrupts():
            first = submit(islice(jobs, workers))
        queue = deque(chain(first, submit(islice(jobs, workers * QUEUED_PER_WORKER))))
        while queue:
            yield queue.popleft().result()
            queue.extend(submit(islice(jobs, 1)))
    finally:
        with ignoring_interrupts():
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            pool.shutdown()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the pool may also start one later
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _rules(mode: type[Mode[Rules[Any]]], setup: str) -> Rules[Any]:
    return mode().reopen(json.loads(setup))


def _play(job: _Job) -> Json:
    collect_garbage_rarely()
    rules = _rules(job.mode, job.setup.read_text(encoding="utf-8"))
    return job.mode().lab_for(rules).play_out(rules, job.seed, job.bot)
