"""Expeditions in the window, on a tiny one from a mod."""

from pathlib import Path

from game.engine.sim.match import Match
from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save
from game.engine.system import today
from game.modes.defense.library import Library, daily_seed
from game.modes.defense.mode import MODE
from game.modes.defense.sim.rules import DefenseRules
from tests.support.defense import shipped
from tests.support.expedition import finished, play, tiny, tiny_library, tiny_mod, tiny_rules


def state(player):
    return player.window.match.game.observe()


def wait_for(player, shown):
    """And then for the guard."""
    player.until(lambda: player.shown == shown)
    player.frame(1)


def at_relic_offer(player, commander="captain"):
    match = play(Match.start(tiny_rules(commander), 1), lambda state: state["fighting"])
    player.resume(match)
    player.press("SPACE")
    player.until(lambda: player.shown == "RelicOffer")
    return match


def test_a_run_from_the_launcher_to_its_summary_and_what_it_unlocks(player):
    player.window.use_mods([tiny()])
    player.window.starter.first_seed = 1
    player.click("shortcut defense", "commander major")
    assert player.buttons["begin"].reason == "Major is locked. Win."
    assert "Rank 1 is locked" in player.buttons["rank +1"].reason
    player.click("commander captain", "begin")
    met = []
    while not state(player)["over"]:
        if player.shown == "ExpeditionScreen":
            player.frame(0.25)
            continue
        met.append(player.shown)
        player.frame(1)
        if player.shown == "RelicList":
            player.click("close")
        elif player.shown == "EventOffer":
            assert {"The wall loses 1,000", "Pay 20 gold", "Gain the relic Purse"} < {*player.words}
            assert (
                player.buttons["choose 3"].reason and "The wall would stand at 1." in player.words
            )
            player.click("choose 1", "take")
            assert player.shown == "RelicList" and {"Jinx", "Cursed"} < {*player.words}
        elif player.shown == "ShopOffer":
            player.click("choose 2", "take", "skip")
        elif player.shown == "VeteransOffer":
            player.click("choose 1", "skip")
        else:
            player.click("choose 1")
            player.window.inputs.pointer = 640, 45  # where the strip of waves will be
            player.press("ENTER")
            if met[-1] == "RouteOffer":
                player.frame(0, draw=True)
                assert not player.screen.tooltip.lines
                assert f"Captain · {met.count('RouteOffer')}/3" in player.words
                player.press("D", "D", "D", "D", "3")
    assert {"EventOffer", "ShopOffer"} < {*met} and met.count("RelicOffer") == 3
    assert met.count("VeteransOffer") == 2

    wait_for(player, "RunEnding")
    assert "Home." in player.words
    player.click("onward")
    assert {"Achievement: Victor", "New commander: Major", "Rank 1 is open"} < {*player.words}
    player.click("onward")
    score, times = state(player)["score"], state(player)["deeds"]["broom"]["times"]
    assert {"The expedition is won", str(score), "Your best yet"} < {*player.words}
    player.click("details")
    assert {str(score), "Battles won: 3", "Broom"} < {*player.words}
    assert any(f"Acted {times}" in text for text in player.words)
    assert not [name for name in player.window.records.of("defense") if name.startswith("stars")]

    player.frame(1)
    player.click("commanders", "rank +1", "commander major")
    assert not player.buttons["begin"].reason and "Rank 1" in player.words
    player.click("past_runs")
    assert {"Captain · Rank 0", str(score)} < {*player.words}
    player.click("close", "achievements")
    assert "Achievements: 1 of 4" in player.words
    player.click("close", "almanac", "entry trinket_0")
    assert "To unlock: Last." in player.words


def test_an_offer_stops_time_and_ignores_presses_that_were_meant_for_the_battle(player):
    match = at_relic_offer(player)
    before = state(player)
    for _ in range(4):  # for longer than the guard lasts
        player.click("choose 1", "choose 1", "skip")
        player.press("D", "1", "ENTER", "SPACE", "ESCAPE")
        player.frame(0.25)
    player.frame(1)
    player.press("ENTER", "SPACE")  # nothing is marked
    assert state(player) == before and player.shown == "RelicOffer"

    player.click("look")
    player.frame(0.25)
    player.press("D")
    assert state(player)["units"] and state(player)["seconds"] == before["seconds"]
    player.press("SPACE")
    wait_for(player, "RelicOffer")
    player.press("2", "ENTER")
    player.frame(0.25)
    relic = before["offer"][1]["id"]
    assert match.history[-1].startswith("wait") and state(player)["relics"][-1] == relic
    assert f"relic {relic}" in player.buttons
    player.press("Y")
    assert player.words.count("Has done nothing yet") >= 1 and relic.title() in player.words


def test_an_offer_outlasts_a_save_and_a_reload_and_a_defeat_has_advice(player, tmp_path):
    player.window.use_mods([mod := tiny_mod(tmp_path / "mod")])
    offer = at_relic_offer(player, "cadet").game.observe()["offer"]
    player.window.autosaver.follow(other := Match.start(DefenseRules(shipped().scenario()), 1))
    other.send("draw")  # a second save, which Continue must pass over
    player.resume(Match.start(tiny_rules("major"), 1))  # as the command line would
    assert player.shown == "CommanderScreen" and "Major is locked" in player.window.notifier.text
    player.click("continue")
    table = mod / "expeditions.json"
    table.write_text(table.read_text("utf-8").replace('d": 7', 'd": 9'), "utf-8")
    player.until(lambda: "Skip for 9 gold" in player.words)
    assert player.shown == "RelicOffer" and state(player)["offer"] == offer
    # One save may be reported twice, and a second reload would open the offer anew in mid-choice.
    player.window.reloader.close()
    player.frame(), player.frame(1)
    player.puppet.choose("choose 2", "choose 2")
    assert state(player)["relics"] == [offer[1]["id"]]
    player.screen.controls.send("wait 900")
    wait_for(player, "RunResult")
    assert any(text.startswith("The road ends at") for text in player.words)
    assert any(name.startswith("counter ") for name in player.buttons)
    assert any("adds no record" in text for text in player.words)
    player.window.use_mods([tiny_mod(tmp_path / "bare", expeditions={"stroll": None})])
    player.window.go_home()
    player.frame()
    player.puppet.choose("shortcut defense")
    assert player.shown == "Launcher" and "No expedition can start" in player.window.notifier.text


def test_a_replay_shows_each_offer_and_its_answer_and_seeks_across_battles(player):
    match = finished(tiny_rules())
    player.window.watch(Replay(Save.of(match), Path(), MODE.reopen))
    replay, seen = player.screen.player, {}
    while len(state(player)["relics"]) < 3:
        player.frame(0.25)
        top = player.window.current_screen.top
        seen[type(top).__name__, getattr(top, "marked", None)] = True
    assert list(seen) == [
        ("RouteOffer", None),
        ("RouteOffer", "choose 1"),
        ("ExpeditionScreen", None),
        ("RelicOffer", None),
        ("RelicOffer", "choose 1"),
    ]
    replay.seek(replay.length - 0.5)
    player.until(lambda: replay.seconds == replay.length)
    assert state(player) == match.game.observe()
    assert "Captain · 3/3" in [label.text for label in player.window.current_screen.layer.labels()]
    assert "expedition/runs" not in player.window.records.of("defense")


def test_the_keys_start_from_a_card_and_a_number_takes_over_from_them(player):
    player.window.use_mods([tiny()])
    player.click("shortcut defense")
    if player.shown == "LessonOffer":
        player.click("skip")
    player.press("RIGHT")
    assert player.screen.focus.name == "commander cadet"
    player.press("LEFT", "ENTER", "ENTER")
    wait_for(player, "RouteOffer")
    assert any(text.endswith("You start it with 100 gold.") for text in player.words)
    first = state(player)["offer"][0]["id"]
    player.press("RIGHT")
    assert player.screen.focus.name == "choose 2"
    player.press("1", "ENTER")
    assert state(player)["fighting"] and state(player)["stage"] == first
    player.click("menu")
    assert "Save and leave" in player.words


def test_veterans_stay_in_place_and_can_be_changed_until_the_player_goes_on(player):
    match = play(Match.start(tiny_rules(), 1), lambda state: state["fighting"])
    match.game.battle.state.tokens = 3
    for kind in "archer", "slinger", "spearman":
        match.send(f"pick {kind}")
    player.resume(play(match, lambda state: state["offer_kind"] == "veterans"))
    wait_for(player, "VeteransOffer")
    kinds = state(player)["offer"]
    first, second, third = (f"choose {n}" for n in (1, 2, 3))
    areas = {name: button.area for name, button in player.buttons.items()}
    player.click(first, second)
    assert "Going on: 2 of 2" in player.words and player.buttons[third].reason
    assert areas == {name: button.area for name, button in player.buttons.items()}
    player.click(first, third)
    assert not state(player)["veterans"]
    player.click("skip")
    assert state(player)["veterans"] == [kinds[1]["id"], kinds[2]["id"]]
    assert player.shown in ("ShopOffer", "EventOffer")


def test_presses_cannot_skip_the_summary_and_a_new_road_keeps_the_difficulty(player):
    player.window.use_mods([tiny()])
    rules = tiny_library().rules("captain", "0", "hard")
    player.resume(play(Match.start(rules, 1), lambda state: state["battle"] == 3))
    match = player.window.match
    player.screen.controls.send("wait 900")
    wait_for(player, "RunEnding")
    player.press(*["ENTER"] * 4, "ESCAPE")
    player.click("new_road")
    assert player.shown == "RunResult"
    player.frame(1)
    player.press("ENTER")
    assert player.window.match is match and player.shown == "RunResult"
    player.click("new_road")
    assert (state(player)["battle"], state(player)["difficulty"]) == (0, "hard")


def test_the_dailys_twist_is_shown_before_and_in_its_battle_whose_almanac_has_relics(player):
    scenario = Library.daily_scenario(today())
    name = player.window.texts.name(scenario.tables.abilities[scenario.twist].name)
    player.window.records.record("defense", "lesson/offered", 1)
    player.start("defense")
    player.click("daily")
    assert f"Twist: {name}" in player.words
    player.resume(Match.start(DefenseRules(scenario), daily_seed(today())))
    player.until(lambda: player.window.notifier.text.startswith(f"Twist: {name}"))
    assert player.buttons["twist"].tooltip()[0].text == f"Twist: {name}"
    player.press("A")
    player.click("relics")
    assert "entry horse_plaque" in player.buttons
