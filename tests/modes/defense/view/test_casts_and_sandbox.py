"""Casting and the sandbox in the window, by mouse, keys and pad."""

from pathlib import Path

from game.engine.sim.match import Match
from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save
from game.modes.defense.content.field import distance
from game.modes.defense.mode import MODE
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.view.field.rings import rings_of
from tests.support.casts import Box, sandbox_rules
from tests.support.defense import stage_rules

FIELD = sandbox_rules().scenario.field


def slot_near(point):
    return min(range(len(FIELD.slots)), key=lambda slot: distance(FIELD.slots[slot], point))


def show(player, *commands):
    """It is paused, as any battle is that has a history."""
    match = Box("set gold 0", *commands).match
    player.resume(match)
    return match


def click_map(player, point):
    player.drag(*[player.screen.ground.camera.to_page(point)] * 2)


def casts(player):
    return [name.removeprefix("cast ") for name in player.buttons if name.startswith("cast ")]


def health(match):
    return [enemy["hp"] for enemy in match.game.observe()["enemies"]]


def test_casting_by_mouse(player):
    match = show(player, "place unit captain 0", "place unit captain 1", "place unit captain 2")
    assert casts(player) == ["meteor", "cheer", "windfall", "patch"]
    click_map(player, FIELD.slots[1])
    player.click("cast windfall", "cast windfall")
    assert match.history[-2:] == ["cast windfall 1", "cast windfall 0"]

    player.click("cast meteor", "cast meteor")  # the second click cancels
    click_map(player, (3.5, 3.5))
    player.click("cast cheer")
    click_map(player, (1.5, 8.5))
    assert "nobody there" in player.window.notifier.text
    player.frame(draw=True)
    player.screen.router.mouse_pressed((300, 300), 4, 0)  # so does the right button
    assert match.history[-1] == "cast windfall 0" and not player.screen.aimer.aim

    player.click("cast meteor")
    click_map(player, (3.5, 3.5))
    assert match.history[-1] == "cast meteor 3.50 3.50"
    assert "10" in player.words
    tip = [line.text for line in player.buttons["cast meteor"].tooltip()]
    assert (
        tip[0].startswith("Meteor") and "100" in tip[0] and tip[-1] == "Meteor is ready in 10.0 s."
    )

    player.screen.controls.send("wait 3")
    player.window.watch(Replay(Save.of(match), Path(), MODE.reopen))
    player.window.replay_bar.player.update(0.1)
    player.frame(draw=True)
    labels = [label.text for label in player.window.current_screen.layer.labels()]
    assert "10" in labels and player.window.current_screen.match.history[:-1] == match.history[:-1]


def test_casting_by_keys_and_by_pad(player):
    lane = FIELD.lanes[0]
    sniper = slot_near(lane.point_at(8))
    enemies = "place enemy post 7", "place enemy post 9"
    match = show(player, f"place unit sniper {sniper}", "place unit captain", *enemies)
    x, y = lane.point_at(9)

    player.press("F", "ESCAPE")
    assert not player.screen.aimer.aim and player.shown == "SandboxScreen"
    player.press("F", "RIGHT", "RIGHT", "UP", "ENTER")
    assert match.history[-1] == f"cast meteor {int(x) + 2.5:.2f} {int(y) - 0.5:.2f}"
    player.press("G", "UP", "ENTER")
    assert health(match) == [950, 1000]

    assert "patch" not in casts(player)
    player.screen.controls.send("set wall 1")
    player.press("U", "F", "U")
    assert match.history[-1].startswith("cast patch")

    player.screen.controls.send("clear cooldowns")
    player.puppet.tap("look_up", "b", "look_right", "a")
    assert health(match) == [950, 950] and "R →" in player.words
    player.puppet.tap("look_up", "left", "a")
    assert match.history[-1] == f"cast meteor {int(x) - 0.5:.2f} {int(y) + 0.5:.2f}"

    player.puppet.tap("look_down")
    assert player.screen.aimer.aim
    player.screen.controls.send("clear units")
    player.frame()
    assert not player.screen.aimer.aim


def test_the_cursor_stays_on_an_enemy_and_the_buttons_stay_where_they_are(player):
    lane = FIELD.lanes[0]
    match = show(player, f"place unit sniper {slot_near(lane.point_at(8))}", "place unit captain")
    screen, send, button = player.screen, player.screen.controls.send, player.buttons["cast meteor"]
    screen.ground.camera.zoom(3)
    player.press("G")
    send("place enemy post 7")
    send("place enemy post 9")
    player.frame()
    send("remove enemy " + screen.focus.name.removeprefix("aim "))
    player.frame()
    screen.ground.camera.scroll(2000, 0)
    player.frame()
    player.press("ENTER")
    assert health(match) == [950]

    player.press("U")
    screen.ground.camera.fit()
    screen.ground.camera.zoom(3, (300, 400))
    screen.rebuild()
    player.frame()
    assert casts(player) == ["patch"] and player.buttons["cast patch"].area == button.area


def test_a_key_that_the_player_has_bound_stays_theirs(player):
    player.window.change_settings(
        keys={"defense.draw": "F", "defense.cast_2": "Z", "menu.next": "I"}
    )
    match = show(player, "set gold 99", "place unit sniper")
    player.press("F")
    assert match.history[-1] == "draw"
    player.press("I")
    assert player.shown == "SandboxScreen" and player.screen.focus.name
    player.press("Z")
    assert player.screen.aimer.aim.name == "cast snipe"


def test_rings_follow_a_units_stats_and_searches():
    box = Box("place unit sniper 0", "place unit drummer 23", "place buff rage unit 0 0 2")
    battle = box.match.game.battle
    sniper, drummer = ([ring.radius for ring in rings_of(u, (0, 0))] for u in battle.units.values())
    units = battle.tables.units
    assert (sniper[0], sniper[-1]) == (units["sniper"].range + 1, 4)
    assert drummer == [units["drummer"].range, units["drummer"].abilities["aura"]["radius"]]


def test_placing_by_mouse_keys_and_pad(player):
    match = show(player)
    player.click("palette", "place archer")
    click_map(player, FIELD.slots[3])
    click_map(player, FIELD.slots[4])
    assert match.history[-2:] == ["place unit archer 3", "place unit archer 4"]
    player.click("palette", "tab enemies", "count", "place imp")
    player.frame(draw=True)
    click_map(player, FIELD.lanes[0].point_at(3))
    assert match.history[-1] == "place enemy imp 3.00 1 5 0.4"

    player.press("ESCAPE", "I", "ENTER", "DOWN", "ENTER", "ESCAPE")
    assert len(health(match)) == 10 and player.shown == "SandboxScreen"

    player.puppet.choose("palette", "tab buffs", "seconds", "more palette", "place rage")
    player.puppet.tap("a", "b")
    assert match.history[-1] == "place buff rage unit 3 3 1 1"
    player.click("palette", "on_player", "place rage", "palette", "hurt")
    click_map(player, FIELD.lanes[0].point_at(3))
    player.click("palette", "remove")
    click_map(player, FIELD.slots[3])
    player.click("palette", "gold", "palette", "clear_all")
    assert [" ".join(command.split()[:2]) for command in match.history[-5:]] == [
        "place buff",
        "hurt 3",
        "remove unit",
        "set gold",
        "clear all",
    ]


def test_the_log_panel_pauses_filters_and_turns_pages(player):
    show(player, "place unit captain 0", "place enemy gated")
    send = player.screen.controls.send

    def rules():
        player.frame()
        return [word for word in player.words if ", rule " in word]

    send("cast windfall")
    player.press("O")
    send("hurt 2 1")
    assert rules() == ["Windfall, rule 1 (cast)"]
    player.press("O")
    assert rules() == [f"Gates, rule {number} (hurt)" for number in range(5, 9)]
    player.click("older")
    assert "self.health = 999" in player.buttons["entry 0"].tooltip()[0].text
    click_map(player, FIELD.slots[0])
    player.click("filter log")
    assert rules() == ["Windfall, rule 1 (cast)"]
    player.click("filter log", "clear log")
    assert rules() == []


def test_a_sandbox_opens_any_stage_and_leaves_saves_and_records_alone(player, home):
    player.resume(Match.start(stage_rules(), 1))
    assert casts(player) == []
    player.click("draw")
    player.start("defense")
    records = dict(player.window.records.of("defense"))
    saves = {file: file.read_bytes() for file in (home / "saves").rglob("*.json")}
    assert saves

    player.click("stage lake", "sandbox")
    assert player.shown == "SandboxScreen" and player.screen.scenario.stage_id == "lake"
    player.resume(Match.start(DefenseRules(stage_rules(endless=True).scenario.as_sandbox()), 1))
    player.screen.controls.send("set wave 9")
    assert player.shown == "SandboxScreen"
    name, recipe = next(iter(player.screen.scenario.tables.recipes.items()))
    for command in (*(f"place unit {kind}" for kind in recipe.ingredients), f"combine {name}"):
        assert player.screen.controls.send(command)
    player.window.go_home()
    player.frame()
    assert player.window.records.of("defense") == records
    assert {file: file.read_bytes() for file in (home / "saves").rglob("*.json")} == saves
