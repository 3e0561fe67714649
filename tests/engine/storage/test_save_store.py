"""No kill, full disk, damage or second copy loses a game."""

import errno
import multiprocessing
import os
import random
import time
from pathlib import Path

import pytest

from game.engine.storage.records import Records
from game.engine.storage.save_store import REPLAYS_KEPT, SaveStore
from game.engine.storage.saves import Save, read_save
from tests.support.random_play import played
from tests.support.saving import count_to, save_for_ever

TOKEN = object()


def save_of(seed):
    return Save.of(played("2048", seed, 3))


def continued(game_id="2048"):
    problems = []
    save = SaveStore(game_id, problems).load(object())
    return save and save.seed, [str(problem) for problem in problems]


@pytest.fixture
def processes():
    quick = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if quick else "spawn")
    if quick:
        context.set_forkserver_preload(["pytest", "filelock", "game.engine.storage.save_store"])
    return context


def test_a_saving_process_is_killed_a_hundred_times_and_nothing_is_lost(home, processes):
    SaveStore("defense", []).autosave(Save.of(played("defense", 0, 20)), TOKEN)
    rng = random.Random(1)
    for _ in range(100):
        ours, theirs = processes.Pipe(duplex=False)
        saver = processes.Process(target=save_for_ever, args=(str(home), theirs))
        saver.start()
        theirs.close()
        done = ours.recv()
        time.sleep(rng.random() * 0.015)
        saver.kill()
        saver.join()
        with pytest.raises(EOFError):
            while True:
                done = ours.recv()
        seed, problems = continued("defense")
        assert seed in (done, done + 1) and not problems


@pytest.mark.parametrize("failing_step", range(4))
def test_a_disk_that_fails_at_any_step_leaves_a_whole_save(monkeypatch, failing_step):
    problems = []
    store, steps = SaveStore("2048", problems), iter(range(99))
    store.autosave(save_of(1), TOKEN)

    def failing(real):
        def step(*arguments):
            if next(steps) >= failing_step:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments)

        return step

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(os.fsync))
        patch.setattr(Path, "replace", failing(Path.replace))
        store.autosave(save_of(2), TOKEN)
    assert "No space left" in str(problems[0])
    assert continued() == (1 if failing_step < 2 else 2, [])


def test_a_damaged_save_is_named_and_kept_and_the_copy_before_it_opens(home):
    store = SaveStore("2048", [])
    for seed in (1, 2):
        store.autosave(save_of(seed), TOKEN)
    (home / "saves/2048.json").write_text("{", encoding="utf-8")
    seed, (problem,) = continued()
    assert seed == 1 and "2048.damaged-1.json" in problem
    assert (home / "saves/2048.damaged-1.json").read_text(encoding="utf-8") == "{"


def test_a_newer_madangs_save_is_left_alone_and_saving_goes_on_beside_it(home):
    (home / "saves").mkdir(parents=True)
    newer = '{"format": "madang-save", "version": 99}'
    (home / "saves/2048.json").write_text(newer, encoding="utf-8")
    SaveStore("2048", []).autosave(save_of(5), TOKEN)
    seed, (problem,) = continued()
    assert seed == 5 and "newer Madang" in problem
    assert (home / "saves/2048.json").read_text(encoding="utf-8") == newer


def test_a_game_whose_place_another_takes_becomes_a_replay():
    first, second = SaveStore("2048", []), SaveStore("2048", [])
    first.autosave(save_of(1), TOKEN)
    second.autosave(save_of(2), object())
    first.finish(save_of(1), TOKEN)
    assert continued() == (2, [])
    assert [(read_save(r.path).seed, r.finished) for r in first.replays()] == [
        (1, True),
        (1, False),
    ]


def test_finishing_ends_the_game_to_continue_and_the_newest_replays_are_kept():
    store = SaveStore("2048", [])
    for seed in range(REPLAYS_KEPT + 3):
        token = object()
        store.autosave(save_of(seed), token)
        store.finish(save_of(seed), token)
    assert continued() == (None, [])
    assert [read_save(r.path).seed for r in store.replays()] == list(range(REPLAYS_KEPT + 2, 2, -1))


def test_two_running_copies_lose_none_of_each_others_records(home, processes):
    copies = [processes.Process(target=count_to, args=(str(home), 40)) for _ in range(2)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert Records().best("othello", "versus/easy/won") == 80


def test_a_clock_that_has_gone_back_loses_no_replay(home):
    (home / "replays/2048").mkdir(parents=True)
    for day in range(1, REPLAYS_KEPT + 1):
        name = f"299901{day:02}-000000-000000_aaaa_finished.json"
        (home / "replays/2048" / name).write_text(save_of(0).text(), encoding="utf-8")
    store = SaveStore("2048", [])
    store.finish(save_of(7), TOKEN)
    assert [read_save(r.path).seed for r in store.replays()] == [0] * (REPLAYS_KEPT - 1) + [7]
