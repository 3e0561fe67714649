from game.engine.sim.pacing import Pacer


def test_speed_multiplies_ticks_and_a_pause_stops_them():
    pacer = Pacer(20, speed=4)
    assert sum(pacer.ticks_due(1 / 64) for _ in range(128)) == 160
    pacer.paused = True
    assert pacer.ticks_due(0.2) == 0


def test_a_stall_is_not_caught_up():
    pacer = Pacer(20)
    assert (pacer.ticks_due(60), pacer.ticks_due(0)) == (5, 0)
