from game.engine.storage.replay_store import REPLAYS_KEPT, list_replays, store_replay
from game.engine.storage.saves import Save, read_save
from tests.support.random_play import played


def save_of(seed, moves=3):
    save = Save.of(played("2048", seed, 3))
    save.history = ["left"] * moves
    return save


def seeds():
    return [read_save(replay.path).seed for replay in list_replays("2048")]


def test_the_newest_replays_are_kept():
    for seed in range(REPLAYS_KEPT + 3):
        store_replay(save_of(seed), "game", finished=True)
    assert seeds() == list(range(REPLAYS_KEPT + 2, 2, -1))


def test_try_outs_short_games_and_finished_ones_never_evict_a_long_unfinished_one():
    store_replay(save_of(777, 600), "game", finished=False)
    for slot, moves, finished in [
        ("tryout", 600, False),
        ("game", 100, False),
        ("game", 600, True),
    ]:
        for seed in range(REPLAYS_KEPT + 1):
            store_replay(save_of(seed, moves), slot, finished)
    assert seeds()[-1] == 777 and len(seeds()) == 3 * REPLAYS_KEPT + 1


def write_replays(home, name):
    (home / "replays/2048").mkdir(parents=True)
    for day in range(1, REPLAYS_KEPT + 1):
        (home / "replays/2048" / name.format(day)).write_text(save_of(0).text(), encoding="utf-8")


def test_a_clock_that_has_gone_back_loses_no_replay(home):
    write_replays(home, "299901{:02}-000000-000000_aaaa_under32_finished.json")
    store_replay(save_of(7), "game", finished=True)
    assert seeds() == [0] * (REPLAYS_KEPT - 1) + [7]


def test_replays_that_e867d86_named_are_listed_and_never_evicted(home):
    write_replays(home, "202001{:02}-000000-000000_aaaa_finished.json")
    store_replay(save_of(7), "game", finished=True)
    assert seeds() == [7] + [0] * REPLAYS_KEPT
