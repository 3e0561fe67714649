import copy
import json
import random

from game.engine.sim.delta import apply_delta, delta


def random_value(rng, depth):
    if not depth or rng.random() < 0.2:
        return rng.choice([0, 1, 1.0, True, None, "a", "가"])
    items = [random_value(rng, depth - 1) for _ in range(rng.randrange(5))]
    return dict(zip(rng.sample("abcdef", 5), items, strict=False)) if rng.random() < 0.6 else items


def test_a_delta_leads_to_the_new_value_exactly_and_leaves_the_old_one_alone():
    rng = random.Random(1)
    for _ in range(2000):
        old, new = random_value(rng, 3), random_value(rng, 3)
        before = copy.deepcopy(old)
        stored = json.loads(json.dumps(delta(old, new)))
        assert json.dumps(apply_delta(old, stored)) == json.dumps(new)
        assert json.dumps(old) == json.dumps(before)


def test_a_row_added_moved_or_changed_in_a_long_table_costs_about_one_row():
    table = {f"row{n}": {"cost": n, "waves": [[n]] * 9} for n in range(2000)}
    added = {"first": table["row1"], **table}
    moved = {"row900": table["row900"], **table}
    longer = {**table, "row5": {"cost": 5, "waves": [[0]] + [[5]] * 9}}
    for new in (added, moved, longer):
        assert len(json.dumps(delta(table, new))) < 2 * len(json.dumps(table["row900"]))


def test_sorting_a_table_costs_its_keys_and_not_its_rows():
    table = {f"row{n}": {"text": "long " * 200} for n in range(300)}
    backwards = dict(reversed(table.items()))
    assert len(json.dumps(delta(table, backwards))) < 2 * len(json.dumps([*table]))
