"""The fixed rules of the encounter `classic`."""

from collections import Counter
from itertools import product

from game.engine.sim.match import Match
from game.modes.rpg.sim.events import Acted
from tests.support.commands import run
from tests.support.rpg import refusal, send, shipped

ACTIONS = ("attack", "recover", "wait")


def health(seen):
    return [fighter["hp"] for fighter in seen["heroes"] + seen["monsters"]]


def monsters_actions(events):
    return [event.id for event in events if isinstance(event, Acted)][1:]


def test_madang_run_plays_it_and_a_wrong_choice_costs_no_turn():
    wrong = ["attack 4", "attack 0", "attack", "magic x", "guard", "flee", "item tea 1", "", "up"]
    first, *replies = run("rpg", [*wrong, "attack 1", "magic 1"], "--encounter", "classic")
    assert health(first["state"]) == [100, 10, 30, 50]
    assert [m["id"] for m in first["state"]["monsters"]] == [
        "mini_goblin",
        "goblin",
        "super_goblin",
    ]
    assert first["state"]["legal"] == [f"{v} {n}" for v in ("attack", "magic") for n in (1, 2, 3)]
    assert not any(monster["intent"] for monster in first["state"]["monsters"])
    for reply in replies[: len(wrong)]:
        assert not reply["ok"] and reply["error"] and reply["state"] == first["state"]
    felled, again = replies[-2:]
    assert felled["state"]["monsters"][0]["hp"] == 0
    assert (again["error"], again["state"]) == ("Mini Goblin is already out.", felled["state"])


def test_every_turn_agrees_with_the_rules_worked_out_by_hand():
    endings, highest = Counter(), 0
    for seed in range(150):
        match, hero, monsters = Match.start(shipped("classic"), seed), 100, [10, 30, 50]
        while hero > 0 and max(monsters) > 0:
            living = [n for n in range(3) if monsters[n] > 0]
            target, verb = living[seed % len(living)], "magic" if seed % 3 == 0 else "attack"
            actions = monsters_actions(match.send(f"{verb} {target + 1}"))
            monsters[target] -= 50 if verb == "magic" else 10
            for index in (n for n in range(3) if monsters[n] > 0 and hero > 0):
                action = actions.pop(0)
                hero -= (10, 30, 50)[index] if action == "attack" else 0
                monsters[index] += 10 if action == "recover" else 0
            assert not actions
            assert health(match.game.observe()) == [max(0, hp) for hp in [hero, *monsters]]
            highest = max(highest, monsters[2])
        assert match.game.over and match.game.won == (hero > 0)
        assert match.game.observe()["legal"] == []
        assert refusal(match, "attack 1") == "The game is over."
        endings[match.game.won] += 1
    assert endings[True] and endings[False] and highest > 60


def test_the_three_actions_are_equally_likely_and_independent():
    seeds = 2700
    rounds = Counter(
        tuple(monsters_actions(shipped("classic").new(seed).apply("attack 3")))
        for seed in range(seeds)
    )
    # Chi-squared with 26 degrees of freedom passes 54 once in a thousand.
    assert sum((rounds[combo] - 100) ** 2 / 100 for combo in product(ACTIONS, repeat=3)) < 54
    for monster, action in product(range(3), ACTIONS):
        share = sum(count for combo, count in rounds.items() if combo[monster] == action) / seeds
        assert abs(share - 1 / 3) < 0.03


def test_magic_on_the_strongest_never_loses():
    for seed in range(200):
        match = Match.start(shipped("classic"), seed)
        seen = match.game.observe()
        while not seen["over"]:
            strongest = max(n for n, each in enumerate(seen["monsters"], 1) if each["hp"])
            seen = send(match, f"magic {strongest}")
        assert seen["won"]
