"""Every list fits its place, however long the tables make it, and all of it can be reached."""

import json
from itertools import cycle

from game.engine.content.rows import MAX_TEXT_LENGTH
from game.engine.graphics.geometry import PAGE
from game.engine.gui import Line
from game.modes.defense.sim import army
from game.modes.defense.view.advice.bonuses import family_tip
from game.modes.defense.view.dialogs.almanac import Almanac
from game.modes.defense.view.dialogs.almanac_entries import Entry
from game.modes.rpg.sim import battles
from tests.support import long_lists
from tests.support.long_lists import ids
from tools.desktop.monkey.legibility import misfits_of
from tools.desktop.puppet import routes_from


def check(player, place):
    """The top layer is in order, and the direction pad gets to whatever shows the rest."""
    player.frame()
    assert list(misfits_of(player.screen.top_layer, PAGE)) == [], place
    stops = player.screen.focus.stops()
    turners = {name for name in player.buttons if name.startswith(("more", "read"))}
    assert turners <= set(routes_from(stops, stops[0])), place


def shown(layer):
    return [label.shown for label in layer.labels()]


def check_tooltip(player, lines):
    tooltip = player.screen.tooltip
    tooltip.show(lines, PAGE.centred(40, 40))
    assert list(misfits_of(tooltip.layer, PAGE)) == []
    assert [label.shown for label in tooltip.layer.labels()] == [line.text for line in lines]


def check_longest_paragraph(player):
    tooltip, text = player.screen.tooltip, (long_lists.LONG * 8)[:MAX_TEXT_LENGTH]
    tooltip.show([Line("Title"), Line(text)], PAGE.centred(40, 40))
    assert list(misfits_of(tooltip.layer, PAGE)) == []
    assert " ".join(shown(tooltip.layer)) == f"Title {text}"


def pages(player, turner):
    """The buttons and words of every page."""
    seen = set()
    while not seen >= (here := {*player.buttons, *player.words}):
        seen |= here
        player.click(turner)
    return seen


def named(prefix, names):
    return {f"{prefix}{name}" for name in names}


def tour_defense(player):
    player.start("defense")
    check(player, "stages")
    assert pages(player, "more difficulties") >= named("difficulty ", ids("level", 7))
    player.press("F1")
    check(player, "help")

    battle = player.open("defense", ["pin king"]).game.battle
    check(player, "five tiers")
    assert {"Common", "Rare", "Epic", "Legendary", "Mythic"} <= set(player.words)
    for slot, kind in enumerate(["king", *["of_tier0"] * 10]):
        army.spawn_unit(battle, kind, slot, "draw")
    battle.state.odds_level, battle.state.tokens, player.screen.controls.selected_slot = 1, 1, 0
    battle.state.gold = 999_999_999
    check(player, "battle")
    assert {"999M", "Wall 1B / 1B"} <= set(shown(player.screen.layer))
    assert pages(player, "more odds") >= set(ids("Tier", 12))
    assert pages(player, "more families") >= named("family ", ids("family", 20))
    check_tooltip(player, family_tip(player.screen.controls, "family0"))
    check_tooltip(player, player.screen.controls.describe.unit("king"))
    player.click("book")
    check(player, "book")
    player.click("close", "token")
    check(player, "tokens")
    assert pages(player, "more units") >= named("pick ", ids("unit"))
    firsts = Entry("families", "family0"), Entry("units", "king"), Entry("recipes", "king")
    for entry in (*firsts, Entry("enemies", "foe0")):
        player.screen.dialogs.open(Almanac(player.screen.dialogs, battle.tables, entry))
        check(player, entry)
    assert pages(player, "more stages") >= set(ids("Stage", 11))


def tour_rpg(player):
    match = player.open("rpg")
    read = []
    for go_on in cycle((lambda: player.press("ENTER"), lambda: player.click("next"))):
        player.frame(10)
        check(player, "speech")
        read += max(shown(player.screen.layer), key=len).removesuffix("…").split()
        go_on()
        if match.history:
            break
    assert read == long_lists.LONG.split() and match.history == ["next"]
    player.click("skip")
    player.until(lambda: player.shown == "MapScreen")
    adventure, describe = match.game.adventure, player.screen.describe
    player.click("party")
    check(player, "party")
    assert pages(player, "more skills") >= named("about ", ids("skill"))
    player.click("close")
    check_tooltip(player, describe.fighter(adventure.side("heroes")[0]))
    shop = next(each for each in adventure.objects() if each.kind == "shop")
    player.screen.controller.send("go {} {}".format(*shop.cells[0]))
    player.until(lambda: player.shown == "ShopDialog")
    check(player, "shop")
    match.send("leave")

    battles.begin(adventure, "goblin_toll")
    for skill in ids("skill"):
        match.send(f"skill {skill}")
    player.resume(match)
    player.until(lambda: "skill attack" in player.buttons)
    check(player, "fight")
    for number in range(1, 6):
        match.send(f"attack {number}")
    player.resume(match)
    player.until(lambda: player.shown == "VictoryDialog")
    check(player, "victory")
    assert sum("Later" in word for word in pages(player, "more rewards")) == long_lists.MANY


def tour_table_games(player):
    for game, field, choices in (
        ("2048", "board_id", ids("board", 40)),
        ("blackwhite", "rules_id", ids("rules")),
    ):
        player.start(game)
        check(player, game)
        assert pages(player, f"more {field}") >= named(f"{field} ", choices)
        player.press("F1")
        check(player, f"{game} help")
    player.open("2048")
    check(player, "largest tiles")
    player.open("blackwhite", ["bid 0"] * 39)
    check(player, "twenty rounds")


def test_the_longest_lists_fit_and_can_be_paged_through(player, tmp_path):
    tables = long_lists.defense() | long_lists.rpg() | long_lists.table_games()
    player.use_mod(tmp_path / "mod", **{name: json.dumps(rows) for name, rows in tables.items()})
    tour_defense(player)
    tour_rpg(player)
    tour_table_games(player)
    check_longest_paragraph(player)
