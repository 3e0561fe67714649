"""No kill, full disk, damage or second copy loses a game."""

import errno
import multiprocessing
import os
import random
import time
from pathlib import Path
from unittest.mock import patch

import pytest

from game.engine.files import read_json
from game.engine.storage.records import Records
from game.engine.storage.save_store import Claim
from game.engine.storage.saves import Save
from tests.support.random_play import played
from tests.support.saving import count_to, replays_in, save_for_ever, store_of


def save_of(seed):
    return Save.of(played("2048", seed, 3))


def continued(game_id="2048"):
    """The seed of each save that opens, and what was reported."""
    problems = []
    store = store_of(game_id, problems)
    seeds = [loaded[0].seed for saved in store.saves() if (loaded := store.load(saved))]
    return sorted(seeds), [str(problem) for problem in problems]


@pytest.fixture
def processes():
    quick = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if quick else "spawn")
    if quick:
        context.set_forkserver_preload(["pytest", "filelock", "game.engine.storage.save_store"])
    return context


def test_a_saving_process_is_killed_a_hundred_times_and_nothing_is_lost(home, processes):
    store_of("defense").autosave(Save.of(played("defense", 0, 20)), Claim("game"))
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
        (seed,), problems = continued("defense")
        assert seed in (done, done + 1) and not problems


@pytest.mark.parametrize("failing_step", range(4))
def test_a_disk_that_fails_at_any_step_leaves_a_whole_save(monkeypatch, failing_step):
    problems = []
    store, claim, steps = store_of("2048", problems), Claim("game"), iter(range(99))
    store.autosave(save_of(1), claim)

    def failing(real):
        def step(*arguments):
            if next(steps) >= failing_step:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments)

        return step

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(os.fsync))
        patch.setattr(Path, "replace", failing(Path.replace))
        store.autosave(save_of(2), claim)
    assert "No space left" in str(problems[0])
    assert continued() == ([1 if failing_step < 2 else 2], [])
    store.autosave(save_of(3), claim)
    assert continued() == ([3], [])


def test_a_damaged_save_is_named_and_kept_and_the_copy_before_it_opens(home):
    store, claim = store_of("2048"), Claim("game")
    for seed in (1, 2):
        store.autosave(save_of(seed), claim)
    claim.file.path.write_text("{", encoding="utf-8")
    seeds, (problem,) = continued()
    (kept,) = home.glob("saves/2048/*.damaged-1.json")
    assert seeds == [1] and kept.name in problem and kept.read_text(encoding="utf-8") == "{"


@pytest.mark.parametrize("name", ["2048.json", "2048/game.abcd.json"])
def test_a_newer_madangs_save_is_left_alone_and_saving_goes_on_beside_it(home, name):
    (home / "saves/2048").mkdir(parents=True)
    newer = '{"format": "madang-save", "version": 99}'
    (home / "saves" / name).write_text(newer, encoding="utf-8")
    store = store_of("2048")
    for saved in store.saves():
        store.give_up(saved)
    store.autosave(save_of(5), Claim("game"))
    seeds, (problem,) = continued()
    assert seeds == [5] and "newer Madang" in problem
    assert (home / "saves" / name).read_text(encoding="utf-8") == newer


def test_two_windows_that_move_by_turns_keep_one_entry_for_each_game(home):
    store, claims = store_of("2048"), {1: Claim("game"), 2: Claim("game")}
    for seed in [1, 2] * 25:
        store.autosave(save_of(seed), claims[seed])
    assert continued() == ([1, 2], []) and not replays_in(home)
    store.finish(save_of(1), claims[1])
    assert continued() == ([2], []) and [save.seed for save in replays_in(home)] == [1]


def test_two_windows_that_continue_one_save_each_keep_their_own_way():
    store = store_of("2048")
    store.autosave(save_of(0), Claim("game"))
    claims = {seed: store.load(*store.saves())[1] for seed in (1, 2)}
    for seed in [1, 2] * 3:
        store.autosave(save_of(seed), claims[seed])
    assert continued() == ([1, 2], [])


def test_a_save_stays_if_its_replay_cannot_be_written(home):
    problems, claim = [], Claim("game")
    store = store_of("2048", problems)
    store.autosave(save_of(1), claim)
    (home / "replays").write_text("in the way", encoding="utf-8")
    store.give_up(*store.saves())
    store.finish(save_of(1), claim)
    assert continued() == ([1], []) and len(problems) == 2


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_file_that_another_copy_replaces_during_a_read_is_not_called_damaged(home, is_finished):
    Records().record("2048", "best/4", 8)
    current, pending = home / "records.json", home / "records.next.json"
    newer, turns = current.read_text("utf-8").replace(":8", ":16"), [True]

    def read_in_mid_store(path, *given, **options):
        if not (turns and turns.pop()):
            return read_json(path, *given, **options)
        pending.write_text(newer, "utf-8")
        current.replace(home / "records.previous.json")
        try:
            return read_json(path, *given, **options)
        finally:
            if is_finished:
                pending.replace(current)

    with patch("game.engine.storage.envelope.read_json", read_in_mid_store):
        records = Records()
    assert records.best("2048", "best/4") == 16 and not records.problems
    records.record("2048", "best/4", 32)
    assert Records().best("2048", "best/4") == 32


def test_two_running_copies_lose_none_of_each_others_records(home, processes):
    copies = [processes.Process(target=count_to, args=(str(home), 40)) for _ in range(2)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert Records().best("othello", "versus/easy/won") == 80
