import multiprocessing
import os
import time
from functools import partial

from game.engine.board.view.ai_worker import Thinker
from game.modes.othello.mode import MODE
from tests.support.tabletop import match_of


def wait_for(thinker):
    while (answer := thinker.answer()) is None:
        time.sleep(0.01)
    return answer


def test_a_thought_runs_elsewhere_and_a_cancelled_one_is_stopped():
    thinker, thought = Thinker(), MODE.thought(match_of("othello", "f5"), "hard")
    others = set(multiprocessing.active_children())
    try:
        thinker.think(partial(time.sleep, 3600))
        assert thinker.busy and thinker.answer() is None
        thinker.cancel()
        assert not thinker.busy and set(multiprocessing.active_children()) <= others
        thinker.think(os.getpid)
        assert wait_for(thinker) != os.getpid()
        thinker.think(thought)
        assert wait_for(thinker) == thought()
    finally:
        thinker.close()


def test_the_game_goes_on_if_the_worker_dies():
    thinker, others = Thinker(), set(multiprocessing.active_children())
    thinker.think(partial(str, "f5"))
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    assert wait_for(thinker) == "f5"
    thinker.close()
