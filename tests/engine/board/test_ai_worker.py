import multiprocessing
import os
import time
from functools import partial

from game.engine.board.view.ai_worker import AiWorker
from game.modes.othello.mode import MODE
from tests.support.tabletop import match_of


def wait_for(ai_worker):
    while (answer := ai_worker.answer()) is None:
        time.sleep(0.01)
    return answer


def test_a_thought_runs_elsewhere_and_a_cancelled_one_is_stopped():
    ai_worker, thought = AiWorker(), MODE.ai.task(match_of("othello", "f5"), "hard")
    others = set(multiprocessing.active_children())
    try:
        ai_worker.think(partial(time.sleep, 3600))
        assert ai_worker.busy and ai_worker.answer() is None
        ai_worker.cancel()
        assert not ai_worker.busy and set(multiprocessing.active_children()) <= others
        ai_worker.think(os.getpid)
        assert wait_for(ai_worker) != os.getpid()
        ai_worker.think(thought)
        assert wait_for(ai_worker) == thought()
    finally:
        ai_worker.close()


def test_the_game_goes_on_if_the_worker_dies():
    ai_worker, others = AiWorker(), set(multiprocessing.active_children())
    ai_worker.think(partial(str, "f5"))
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    assert wait_for(ai_worker) == "f5"
    ai_worker.close()
