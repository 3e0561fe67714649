"""What must hold for any commands, tried on seeded random play."""

import json
import random
from collections import Counter

import pytest

from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.engine.sim.pacing import Pacer
from game.engine.storage.saves import load_match, save_match
from game.modes.defense.mode import MODE
from game.modes.defense.sim.clock import MICROSECONDS_PER_TICK, TICKS_PER_SECOND
from game.modes.defense.sim.commands import COMMANDS
from game.modes.defense.sim.commands.waiting import wait_command
from tests.support.defense import TEXTS, shipped, stage_rules

STAGES = list(shipped().tables.stages)


def random_command(rng, state):
    tables = shipped().tables
    slot, other = rng.randrange(-1, 28), rng.randrange(28)
    unit, recipe = rng.choice(list(tables.units)), rng.choice(list(tables.recipes))
    useful = [command for command in state["legal"] if not command.startswith(("sell", "call"))]
    if useful and rng.random() < 0.45:
        return rng.choice(useful)
    return rng.choice(
        [
            *["draw", "repair", "call", "unpin", "upgrade odds", "dance", f"pin {unit}"],
            *[f"move {slot} {other}", f"sell {slot}", f"lock {slot}", f"unlock {slot}"],
            *[f"merge {unit}", f"merge {unit} {slot}", f"combine {recipe}", f"pick {unit}"],
            f"target {slot} {rng.choice(['first', 'last', 'strong', 'weak'])}",
            *[f"wait {rng.randrange(4000) / 1000}"] * 3,
        ]
    )


def new_match(seed):
    match = Match.start(stage_rules(STAGES[seed % len(STAGES)], "easy"), seed)
    match.game.battle.state.gold = 900  # so that random play reaches merges and recipes
    match.game.battle.state.wall -= 1  # and repairs
    return match


def random_play(seed, steps=250):
    """Yields the match, the state before, the command and whether it was accepted."""
    rng, match = random.Random(seed), new_match(seed)
    for _ in range(steps):
        before = match.game.observe()
        command = random_command(rng, before)
        reason, snapshot = match.game.check(command), match.game.snapshot()
        try:
            match.send(command)
        except RefusedError as refusal:
            assert refusal.reason == reason and TEXTS.say(reason)
            assert match.game.snapshot() == snapshot
        else:
            assert reason is None
        yield match, before, command, reason is None


def played(seed, steps=250):
    *_, (match, _, _, _) = random_play(seed, steps)
    return match


def held(state, locked=False):
    return Counter(unit["id"] for unit in state["units"] if unit["locked"] or not locked)


def check_units_changed_by_the_rules(before, after, command):
    tables = shipped().tables
    verb, *words = command.split()
    gone, come = held(before) - held(after), held(after) - held(before)
    if verb in {"draw", "pick"}:
        (kind,) = come.elements()
        assert not gone
        assert kind == words[0] if words else tables.units[kind].tier in before["odds"]
    elif verb == "combine":
        recipe = tables.recipes[words[0]]
        assert (gone, come) == (Counter(recipe.ingredients), {recipe.result: 1})
    elif verb == "merge":
        (kind,) = come.elements()
        assert (gone, tables.rank[kind]) == ({words[0]: 3}, tables.rank[words[0]] + 1)
    elif verb == "sell":
        assert (gone.total(), come) == (1, {})
    elif verb == "unsell":
        assert (gone, come) == ({}, {before["sold"]["id"]: 1})
        assert after["gold"] == before["gold"] - before["sold"]["gold"]
    elif command == "cast gamble":
        assert not gone and come.total() + after["tokens"] - before["tokens"] == 1
    else:
        assert not gone and not come
    if verb != "unlock":
        assert held(before, locked=True) <= held(after, locked=True)


def test_gold_is_never_negative_and_units_come_and_go_only_by_the_rules():
    accepted = Counter()
    for seed in range(15):
        for match, before, command, ok in random_play(seed):
            after = match.game.observe()
            assert after["gold"] >= 0
            assert 0 <= after["wall"] <= after["full_wall"]
            assert len({unit["slot"] for unit in after["units"]}) == len(after["units"])
            assert ok or command not in before["legal"]
            if ok:
                check_units_changed_by_the_rules(before, after, command)
                accepted[command.split()[0]] += 1
    assert len(accepted) == len(COMMANDS), "random play must reach every command"


def test_legal_lists_only_accepted_commands_and_every_accepted_draw_and_combine():
    always = ["draw", *(f"combine {recipe}" for recipe in shipped().tables.recipes)]
    for seed in range(3):
        for match, *_ in random_play(seed, 150):
            legal = match.game.observe()["legal"]
            assert not any(match.game.check(command) for command in legal)
            assert all(command in legal for command in always if not match.game.check(command))


@pytest.mark.parametrize("seed", range(3, 8))
def test_the_same_commands_give_the_same_state_however_time_is_sliced(seed):
    original, again, rng = played(seed), new_match(seed), random.Random(seed)
    for command in original.history:
        if not command.startswith("wait"):
            again.send(command)
            continue
        left = round(float(command.split()[1]) * 1_000_000)
        while left and not again.game.over:
            piece = min(left, rng.choice([1, 6944, 33_333, 50_000, 700_001]))
            again.send(wait_command(piece))
            left -= piece
    assert again.game.snapshot() == original.game.snapshot()


def test_speed_and_frame_rate_do_not_change_the_last_state():
    script = {0: ["draw"] * 5, 310: ["draw"], 777: ["upgrade physical"], 1500: ["draw"], 1900: []}

    def last_state(speed, frames_per_second):
        match, pacer, now = new_match(3), Pacer(TICKS_PER_SECOND, speed), 0
        due = 0
        for tick, commands in script.items():
            while now < tick:
                due = due or pacer.ticks_due(1 / frames_per_second)
                step = min(due, tick - now)
                match.send(wait_command(step * MICROSECONDS_PER_TICK))
                now, due = now + step, due - step
            for command in commands:
                match.send(command)
        assert match.game.battle.state.stats.kills > 10
        return match.game.snapshot(), match.history

    first, *others = [last_state(speed, rate) for speed in (1, 8) for rate in (30, 144)]
    assert others == [first] * 3


def test_a_save_from_any_tick_goes_on_exactly_as_the_original(tmp_path):
    shots_in_the_air = 0
    for seed in range(8):
        original = played(seed, 60 + 10 * seed)
        for _ in range(400):
            if original.game.over or '"Shot"' in json.dumps(original.game.snapshot()):
                break
            original.send("wait 0.05")
        shots_in_the_air += '"Shot"' in json.dumps(original.game.snapshot())
        save_match(original, tmp_path / "save.json")
        copy, rng = load_match(tmp_path / "save.json", "defense", MODE.reopen), random.Random(seed)
        for _ in range(120):
            command = random_command(rng, original.game.observe())
            if not original.game.check(command):
                assert original.send(command) == copy.send(command)
            assert json.dumps(copy.game.observe()) == json.dumps(original.game.observe())
        assert (copy.game.snapshot(), copy.history) == (original.game.snapshot(), original.history)
    assert shots_in_the_air >= 5
