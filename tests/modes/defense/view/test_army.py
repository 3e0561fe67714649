"""Families, neighbours, moves, sales, merges and priced casts on the battle screen."""

from pathlib import Path

import pytest

from game.engine.graphics.geometry import PAGE
from game.engine.sim.match import Match
from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.mode import MODE
from game.modes.defense.sim import army
from game.modes.defense.sim.commands import settle_command
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.view.advice.neighbours import Link, Neighbours
from game.modes.defense.view.field.ground import FIELD
from tests.support.commands import write_mod
from tests.support.defense import shipped, stage_rules
from tools.desktop.monkey.legibility import misfits_of

PLAIN = "damage: 1, damage_type: physical, range: 2, cooldown: 1, effect: arrow, sound: bow"
UNITS = {
    "ant": "tier: common, tags: [bugs]",
    "bee": "tier: common, tags: [bugs], abilities: {lookout: {}}",
    "cat": "tier: common, abilities: {huddle: {}}",
    "dog": "tier: common, abilities: {bark: {}}",
    "elk": "tier: rare, tags: [bugs], abilities: {stamp: {}}",
    "fox": "tier: rare, abilities: {cheer: {}}",
}
TABLES = {
    "units": "\n".join(
        f"{key}: {{name: {key.title()}, {PLAIN}, sprite: sprites/units/archer.png, {fields}}}"
        for key, fields in UNITS.items()
    ),
    "recipes": """
elk: {result: elk, ingredients: [cat, dog]}
fox: {result: fox, ingredients: [cat, bee]}
""",
    "families": "".join(f"{key}: {{remove: true}}\n" for key in shipped().tables.families)
    + """
bugs: {name: Bugs, colour: "#ffffff", icon: sprites/icons/up.png, bonuses: [{kinds: 2, buff: hum}]}
none: {name: None, colour: "#ffffff", icon: sprites/icons/up.png, bonuses: [{kinds: 1, buff: hum}]}
""",
    "buffs": """
hum: {name: Hum, quiet: true, modifiers: [{stat: range, plus: 1}]}
deaf: {name: Deaf, modifiers: [{stat: attack_speed, times: 0.5}]}
""",
    "abilities": """
lookout: {name: Lookout, modifiers: [{stat: range, plus: 2, to: {side: units, radius: 1.1}}]}
huddle: {name: Huddle, modifiers: [{stat: damage, plus: "units_near(self, 1.1, 'bugs')"}]}
bark:
  name: Bark
  rules: [{when: attack, do: [{buff: {id: deaf, seconds: 1, to: {side: units, radius: 1.1}}}]}]
cheer:
  name: Cheer
  rules: [{when: attack, to: {side: units, radius: 1.1, sort: random, limit: 1}, do: [reload]}]
stamp: {name: Stamp, rules: [{when: cast, do: [{gold: {amount: 1}}]}]}
lucky: {name: Lucky, rules: [{when: cast, price: 77, if: free_slots > 0, do: [{draw: {tier: 4}}]}]}
dud: {name: Dud, rules: [{when: cast, if: wave > 0, do: [token]}]}
""",
    "economies": """
standard:
  starting_gold: 5000
  draw_price: {start: 10, step: 2, every: 5}
  move_charges: {most: 1, per_wave: 1}
  unsell_seconds: 30
""",
    "stages": "fields: {abilities: {lucky: {}, dud: {}}}",
}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return MODE.load([write_mod(tmp_path_factory.mktemp("army") / "mod", **TABLES)])[0]


def holding(rules, units):
    match = Match.start(rules, 1)
    for slot, kind in units.items():
        army.spawn_unit(match.game.battle, kind, slot, "draw")
    settle_command(match.game.battle)
    return match


def show(player, rules, *kinds):
    player.resume(match := holding(rules, dict(enumerate(kinds))))
    player.screen.controls.pacer.paused = True
    return match


def tip(player, button):
    return "\n".join(line.text for line in player.buttons[button].tooltip())


def slot(player, number):
    return player.screen.landmarks()[f"slot {number}"]


def select(player, number):
    player.drag(*[slot(player, number)] * 2)


def notice(player):
    return player.window.notifier.text


def test_links_follow_the_searches_of_modifiers_and_rules_and_change_nothing(rules):
    slots = rules.scenario.field.slots
    left, middle, right = next(
        [slots.index((x + step, y)) for step in range(3)]
        for x, y in slots
        if {(x + 1, y), (x + 2, y)} <= {*slots}
    )
    far = max(range(len(slots)), key=lambda each: abs(slots[each][0] - slots[middle][0]))

    def outlook(units, origin, place):
        game = holding(rules, units).game

        def state():
            actors = game.battle.units.values()
            return game.snapshot(), [(each.defender.slot, dict(each.stats)) for each in actors]

        before = state()
        found = Neighbours(game.battle).outlook(army.unit_at(game.battle, origin), place)
        assert state() == before
        return found.unit.stats["range"], set(found.links)

    units = {left: "bee", right: "dog", far: "ant"}
    assert outlook(units, far, far) == (3, set())
    assert outlook(units, far, middle) == (5, {Link(left, middle), Link(right, middle, True)})
    units = {left: "ant", middle: "cat", right: "fox"}
    assert outlook(units, middle, middle)[1] == {Link(left, middle), Link(right, middle)}
    assert outlook(units, left, right)[1] == {Link(right, middle)}  # it swaps with the fox


def test_families_sales_moves_and_casts(player, rules):
    match = show(player, rules, "ant", "elk", "cat")
    controls = player.screen.controls
    assert [name for name in player.buttons if name.startswith("family")] == ["family bugs"]
    assert "2/2" in player.words
    assert "● Elk · Rare\n○ Bee · Common\nWith 2, for its members: active\nHum" in tip(
        player, "family bugs"
    )
    player.click("family bugs")
    assert set(controls.spotlight.kinds) == {"ant", "bee", "elk"}

    select(player, 1)
    assert controls.spotlight is None
    assert {"Family: Bugs", "Family bonuses: Hum"} < set(player.words)
    assert not any("terrain" in word for word in player.words)
    assert "Breaks Hum (Bugs 2)." in tip(player, "sell")
    player.press("S")
    assert notice(player) == "Bonus lost: Hum (Bugs 2)"
    assert {"Undo sale", "Elk", "1/2"} < set(player.words)
    player.press("Z")
    assert notice(player) == "Bonus gained: Hum (Bugs 2)" and "unsell" not in player.buttons
    player.press("Z")
    assert match.history == ["sell 1", "unsell"] and "no sale" in notice(player)

    def tag_of_move(origin, place, draw=False):
        router = player.screen.router
        router.mouse_pressed(slot(player, origin), 1, 0)
        router.mouse_moved(slot(player, place))
        player.frame(draw=draw)
        words = set(player.words)
        router.mouse_released(slot(player, place), 1, 0)
        return words

    assert "before the first wave" in tip(player, "cast dud")
    assert {"Free moves", "Free: between waves"} < tag_of_move(0, 3)
    controls.send("call")
    controls.send("wait 1")
    assert "Free: new unit" in tag_of_move(2, 0, draw=True)
    assert "Costs 1 of 1" in tag_of_move(0, 2)
    assert "No charge left" in tag_of_move(2, 0) and "No move charge" in notice(player)

    assert {"Lucky", "77"} < set(player.words)
    keys = [player.buttons[f"cast {name}"].behaviour.key[-1] for name in ("lucky", "dud", "stamp")]
    assert keys == ["1", "2", "3"]
    player.press("G")
    assert notice(player) == "Dud: no unit, only a token."
    player.press("F")
    assert "Lucky: jackpot!" in notice(player)
    assert "rises by 2 every 5 draws" in tip(player, "draw")
    while not army.is_full(match.game.battle):
        match.send("draw")
    player.press("F")
    assert "Every slot is taken" in notice(player)

    scenario = rules.scenario
    over_field = [each.area for each in player.screen.layer.hotspots() if each.area.x < FIELD.right]
    camera, ends = player.screen.ground.camera, [lane.corners[-1] for lane in scenario.field.lanes]
    for point in map(camera.to_page, (*scenario.field.slots, *ends)):
        assert not any(area.inset(-camera.tile / 2).contains(point) for area in over_field)

    controls.send("sell 3")
    player.frame()
    assert "Undo sale" not in player.words  # a common's offer is quiet
    player.puppet.choose("unsell")
    assert match.history[-2:] == ["sell 3", "unsell"]


def test_merges_and_recipes_spare_the_goal_and_the_bonuses(player, rules):
    match = show(player, rules, *["ant"] * 3, *["cat"] * 3, *["dog"] * 3, "bee")
    player.click("more ready")
    assert "Breaks Hum" in tip(player, "merge ant") and "Breaks a bonus" in player.words
    player.press("M")
    assert match.history[-1] == "merge cat"

    match = show(player, rules, *["ant"] * 3, *["cat"] * 3, "bee")
    player.screen.controls.send("pin elk")
    select(player, 3)
    assert "Elk needs these: Cat" in player.buttons["merge"].reason
    player.press("M", "M")
    assert match.history[-1] == "merge ant" and "Elk needs these: Cat" in notice(player)
    player.click("merge cat")
    assert match.history[-1] == "merge cat 3"

    match = show(player, rules, "cat", "bee", "dog")
    assert "Completes Hum" in tip(player, "combine elk")
    player.screen.controls.send("pin fox")
    select(player, 1)
    assert list(misfits_of(player.screen.layer, PAGE)) == []
    player.press("C")
    assert player.screen.controls.unit_on(1).kind == "fox"
    assert match.history[-1] == "unpin" and "Goal made: Fox" in notice(player)

    player.window.change_settings(keys={"defense.draw": "Z"})
    select(player, 2)
    player.press("S", "Z")
    assert match.history[-2:] == ["sell 2", "draw"]

    saved = rules.scenario.model_dump()  # as a released save has it
    del saved["tables"]["families"], saved["tables"]["economies"]["standard"]["move_charges"]
    show(player, DefenseRules(Scenario.model_validate(saved)), "ant", "bee")
    assert "draw" in player.buttons and "family bugs" not in player.buttons
    assert not {"Moves", "Free moves"} & set(player.words)

    match = Match.start(stage_rules(), 1)
    match.send("draw")
    match.send(f"sell {min(army.by_slot(match.game.battle))}")
    match.send("wait 1")
    player.window.watch(Replay(Save.of(match), Path(), MODE.reopen))
    player.window.replay_bar.player.update(0.9)
    player.frame(draw=True)
    names = [button.behaviour.name for button in player.window.current_screen.layer.buttons()]
    assert "unsell" in names and any(name.startswith("family") for name in names)
