"""The command `cast`."""

from game.modes.defense.content.field import distance
from tests.support.casts import Box, sandbox_rules


def field():
    return sandbox_rules().scenario.field


def at(tiles):
    return "{:.2f} {:.2f}".format(*field().lanes[0].point_at(tiles))


def slots_from(point):
    """The nearest first."""
    return sorted(range(len(field().slots)), key=lambda n: distance(field().slots[n], point))


def health(box):
    return [enemy["hp"] for enemy in box.state["enemies"]]


def test_a_cast_at_a_point_acts_there_and_cools_down_across_a_save():
    box = Box("place enemy post 3", "place enemy post 8", f"cast meteor {at(3)}", "wait 2")
    assert health(box) == [900, 1000]
    box.match.game = box.match.rules.restore(box.match.game.snapshot())
    assert box.state["casts"] == [
        {"ability": "meteor", "slot": None, "aim": "point", "ready_in": 8, "price": 0}
    ]
    assert box.refusal("cast meteor") == "Meteor is ready in 8.0 s."
    assert "cast meteor" not in box.state["legal"]
    box.send("wait 8")
    assert "cast meteor" in box.state["legal"]
    box.send("cast meteor", "wait 1")
    assert health(box) == [900, 900]


def test_a_cast_at_an_enemy_takes_the_one_aimed_at_or_the_first_that_it_may():
    near = slots_from(field().lanes[0].point_at(5))[0]
    box = Box(f"place unit sniper {near}")
    assert box.refusal("cast snipe") == "There is no enemy to aim at."
    box.send("place enemy post 4", "place enemy post 5", "place enemy gated 5.5")
    box.send(f"place enemy post {field().lanes[0].length - 1:.2f}")
    assert "within 4 tiles" in box.refusal(f"cast snipe {at(field().lanes[0].length - 1)}")
    assert "condition" in box.refusal(f"cast snipe {at(5.5)}")
    box.send("cast snipe")
    assert health(box) == [1000, 950, 1000, 1000]
    box.send("clear cooldowns", f"cast snipe {near} {at(4.2)}")
    assert health(box) == [950, 950, 1000, 1000]


def test_each_holder_has_its_own_gates_and_the_first_that_is_able_casts():
    box = Box("place unit captain 0", "place unit captain 1", "place unit captain 2", "set gold 0")
    log = box.send("cast windfall 1", "cast windfall", "place buff stunned unit 2")
    assert [entry["holder"]["slot"] for entry in log] == [1, 0]
    assert box.refusal("cast windfall 1") == "Windfall works only once."
    assert box.refusal("cast windfall 2") == "Captain is stunned."
    box.send("clear buffs", "cast windfall")
    assert box.state["gold"] == 75


def test_a_cast_at_a_unit_keeps_to_its_reach():
    slots = field().slots
    _, near, *_, far = slots_from(slots[0])
    box = Box("place unit captain 0", f"place unit archer {near}", f"place unit archer {far}")
    assert "within 3 tiles" in box.refusal("cast cheer {} {}".format(*slots[far]))
    box.send("cast cheer {} {}".format(*slots[near]))
    assert [(buff["id"], buff["slot"]) for buff in box.state["buffs"]] == [("rage", near)]


def test_a_cast_that_makes_no_sense_is_refused():
    box = Box("place unit captain 0")
    for command, reason in {
        "cast meteo": "did you mean 'meteor'?",
        "cast snipe": "Nobody there can cast Snipe.",
        "cast slow": "Nobody there can cast",
        "cast meteor 0": "Nobody there can cast Meteor.",
        "cast meteor 999 1": "is not on the map",
        "cast meteor nan 1": "is not on the map",
        "cast windfall 1 1": "isn't aimed",
        "cast patch": "condition doesn't hold",
        "cast": "Write it as",
    }.items():
        assert reason in box.refusal(command), command
    box.send("place buff stunned player")
    assert box.refusal("cast meteor 1 1") == "You are stunned."
