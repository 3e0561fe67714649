import multiprocessing
import os
import time
from functools import partial

from game.engine.board.view.ai_worker import AiWorker
from game.modes.othello.mode import MODE
from tests.support.tabletop import match_of


def wait_for(ai_worker):
    while (result := ai_worker.poll()) is None:
        time.sleep(0.01)
    return result


def test_a_task_runs_elsewhere_and_a_cancelled_one_is_stopped():
    ai_worker, task = AiWorker(), MODE.ai.task(match_of("othello", "f5"), "hard")
    others = set(multiprocessing.active_children())
    try:
        ai_worker.submit(partial(time.sleep, 3600))
        assert ai_worker.busy and ai_worker.poll() is None
        ai_worker.cancel()
        assert not ai_worker.busy and set(multiprocessing.active_children()) <= others
        ai_worker.submit(os.getpid)
        assert wait_for(ai_worker) != os.getpid()
        ai_worker.submit(task)
        assert wait_for(ai_worker) == task()
    finally:
        ai_worker.close()


def test_the_game_goes_on_if_the_worker_dies():
    ai_worker, others = AiWorker(), set(multiprocessing.active_children())
    ai_worker.submit(partial(str, "f5"))
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    assert wait_for(ai_worker) == "f5"
    ai_worker.close()
