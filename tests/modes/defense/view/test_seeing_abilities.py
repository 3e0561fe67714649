"""What rules do is seen and heard in a window."""

from unittest.mock import Mock

import pytest
from PIL import Image

from game.modes.defense.sim import army
from game.modes.defense.sim.commands import settle_command
from game.modes.defense.view.field.rings import rings_of
from tests.support.commands import write_mod

MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
WORDY = ", ".join(f"{{when: sell, do: [{{gold: {{amount: {n}}}}}]}}" for n in range(1, 21))
ABILITIES = """
badge: {name: Badge, rules: [{when: spawn, do: [{buff: {id: marked, stacks: 12}}]}]}
boon: {name: Boon, rules: [{when: spawn, do: [{buff: {id: rich}}]}]}
ember:
  name: Ember
  rules:
    - when: sell
      do:
        - show: {picture: sprites/ember.png, radius: 1, seconds: 2, to: here}
        - shoot: {effect: arrow, to: player, do: [{repair: {amount: -9}}, {gold: {amount: -1}}]}
        - after: {seconds: 0.05, times: 99, do: [{repair: {amount: 1}}]}
        - spawn: {unit: ghost, seconds: 1, to: here}
molt:
  name: Molt
  rules:
    - when: timer
      every: 0.5
      do: [{push: {tiles: 1}}, {show: {sound: bow}}, {transform: {into: gumiho, health: 0.5}}]
grow: {name: Grow, rules: [{when: timer, every: 0.5, do: [{transform: {into: archer}}]}]}
echo: {name: Echo, rules: [{when: buffed, do: [{buff: {id: rich}}]}]}
""" + "".join(f"w{n}: {{name: Wordy {n}, rules: [{WORDY}]}}\n" for n in range(2))
TABLES = {
    "abilities": ABILITIES,
    "buffs": """
marked: {name: Marked, icon: sprites/mark.png, max_stacks: 99}
rich: {name: Rich, modifiers: [{stat: interest, base: 0.5}, {stat: bad_luck_draws, base: 77}]}
""",
    "units": """
wordy: {extends: archer, abilities: {badge: {}, w0: {}, w1: {}}}
firebug: {extends: archer, abilities: {ember: {}}}
pupil: {extends: slinger, abilities: {grow: {}}}
echoer: {extends: archer, abilities: {badge: {}, echo: {}}}
ghost: {extends: archer, drawable: false}
""",
    "enemies": "larva: {extends: goblin_king, name: Larva, abilities: {summon: null, molt: {}}}",
    "stages": "fields: {opening_seconds: 3600, abilities: {boon: {}}}",
}


def paint(file, colour):
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (32, 32), colour).save(file)


def pixels_of(player, colour):
    counts = player.puppet.picture().getcolors(1 << 24)
    return sum(
        count
        for count, seen in counts
        if all(abs(a - b) < 45 for a, b in zip(seen, colour, strict=True))
    )


def tip(player, name):
    return " ".join(line.text for line in player.buttons[name].tooltip())


def place(player, **slots):
    battle = player.screen.controls.battle
    for kind, slot in slots.items():
        army.spawn_unit(battle, kind, slot, "draw")
    settle_command(battle)
    player.screen.controls.send("wait 0.05")
    player.frame(0)


def wait(player, seconds):
    player.screen.controls.send(f"wait {seconds}")
    player.frame(0)


def test_buffs_effects_and_changes_are_shown(player, tmp_path):
    mod = write_mod(tmp_path / "mod", **TABLES)
    paint(mod / "sprites" / "mark.png", MAGENTA)
    paint(mod / "sprites" / "ember.png", CYAN)
    player.window.use_mods([mod])
    player.start("defense")
    assert "Boon · When the battle starts: gains Rich" in tip(player, "stage rules")
    player.click("play")
    player.screen.controls.pacer.paused = True
    assert "Interest becomes 50%" in tip(player, "buff rich") and "77" in tip(player, "token")

    # An icon is a mod's picture, and follows an edit of its file.
    assert not pixels_of(player, MAGENTA)
    place(player, wordy=0, firebug=1)
    assert pixels_of(player, MAGENTA)
    screen = player.screen
    paint(mod / "sprites" / "mark.png", (250, 0, 128))
    player.until(lambda: player.screen is not screen, 0)
    assert pixels_of(player, (250, 0, 128)) and not pixels_of(player, MAGENTA)

    # Burning ground lasts its time in the battle, and the wall's repairs raise no fanfare.
    controls, audio = player.screen.controls, player.window.audio
    audio.alert = Mock()
    plain = pixels_of(player, CYAN)
    controls.send("sell 1")
    controls.selected_slot = max(army.by_slot(controls.battle))
    wait(player, 0.1)
    assert {"Summoned: leaves in 1 s", "Not for sale"} < set(player.words)
    player.frame(5)
    assert pixels_of(player, CYAN) > plain + 100
    wait(player, 4)
    assert pixels_of(player, CYAN) <= plain and controls.selected is None
    assert controls.battle.state.lowest_wall < controls.battle.state.wall
    assert [call.args[0] for call in audio.alert.mock_calls] == ["sounds/sell.wav"]

    # The boss's bar and the list of merges follow transforms.
    controls.battle.spawn_enemy("larva", 0, 0.5, 1000)
    place(player, archer=1, pupil=3)
    place(player, archer=2)
    assert "Larva" in player.words and "merge archer" not in player.buttons
    wait(player, 0.5)
    assert "Gumiho" in player.words and "merge archer" in player.buttons
    assert "sounds/bow.wav" in [call.args[0] for call in audio.alert.mock_calls]

    army.spawn_unit(controls.battle, "echoer", 4, "draw")
    wait(player, 0.1)
    assert "Echo (abilities.echo)" in player.window.notifier.text

    # A card is cut short, and the almanac has pages for all of it.
    controls.selected_slot = 0
    player.frame(0)
    assert "and more" in tip(player, next(name for name in player.buttons if "read " in name))
    player.press("A")
    read = list(player.words)
    while "text onward" in player.buttons:
        player.click("text onward")
        read += player.words
    assert sum("When it is sold: earns" in text for text in read) == 40
    player.click("entry ghost")
    assert "Comes from: an ability" in player.words and "brought_by firebug" in player.buttons


GUNNERY = {
    "abilities": """
shell:
  name: Shell
  modifiers: [{stat: min_range, plus: 1.5}]
  rules:
    - when: cast
      aim: enemy
      if: gold >= 50 and target.id == 'imp'
      do:
        - damage: {amount: 7, type: pure}
        - buff: {id: seared}
        - show: {picture: sprites/ember.png, radius: 1, seconds: 9}
""",
    "buffs": """
green: {name: Green, tint: "#00ff00", quiet: true}
seared: {name: Seared, rules: [{when: timer, every: 1, do: [{damage: {amount: 4, type: pure}}]}]}
""",
    "units": "gunner: {extends: archer, name: Gunner, abilities: {shell: {}}}",
}


def test_a_priced_cast_its_credit_its_tints_and_a_hot_reload(player, tmp_path):
    mod = write_mod(tmp_path / "mod", **GUNNERY)
    paint(mod / "sprites" / "ember.png", CYAN)
    player.window.use_mods([mod])
    commands = "set gold 49", "place unit gunner 23", "place enemy imp 1", "place enemy ogre 5"
    battle = player.open("defense", commands, sandbox=True).game.battle
    send = player.screen.controls.send
    assert 1.5 in [ring.radius for ring in rings_of(army.unit_at(battle, 23), (0, 0))]
    assert "condition" in player.buttons["cast shell"].reason and "Shell" in player.words
    send("set gold 50")
    player.frame(0)
    assert not player.buttons["cast shell"].reason

    green = [pixels_of(player, (0, 200, 0))]
    for holder in ("unit 23", "enemy 3"):
        send(f"place buff green {holder}")
        green.append(pixels_of(player, (0, 200, 0)))
    assert green[0] < green[1] < green[2]

    # The meter follows a cast in a pause, and a buff's damage counts for a unit that was sold.
    send("remove enemy 3")
    send("cast shell")
    player.frame(0)
    assert {"Gunner", "7"} < set(player.words)
    send("sell 23")
    wait(player, 1)
    assert {"Gunner", "11"} < set(player.words)

    send("place unit gunner 23")
    screen = player.screen
    screen.controls.selected_slot = 23
    screen.ground.camera.zoom(1, (0, 300))
    write_mod(mod, units=GUNNERY["units"].replace("Gunner", "Master"))
    player.until(lambda: player.screen is not screen, 0)
    player.frame(0)
    assert {"Master", "Doesn't aim within a range of 1.5"} < set(player.words)
    assert player.screen.ground.camera.area == pytest.approx(screen.ground.camera.area)
    assert pixels_of(player, CYAN) > 500


def test_a_struck_enemy_flashes_and_a_picture_that_has_gone_gets_the_placeholder(player, tmp_path):
    mod = write_mod(tmp_path / "mod", **TABLES)
    for name in ("mark", "ember"):
        paint(mod / "sprites" / f"{name}.png", MAGENTA)
    player.window.use_mods([mod])
    battle = player.open("defense").game.battle
    place(player, wordy=0)
    (mod / "sprites" / "mark.png").unlink()
    assert not pixels_of(player, MAGENTA)

    enemies, span = player.screen.field._enemies, battle.reach_of(army.unit_at(battle, 0))[0]
    enemy = battle.spawn_enemy("imp", span.lane, span.start, 1000)
    wait(player, 1)
    assert enemy in enemies._since_hit
