import importlib
import pkgutil

import pytest

from game import app
from game.app.screens.map_errors_screen import MapErrorsScreen
from game.engine.gui.screen import Screen
from game.engine.paths import user_folder
from game.engine.sim.match import Match


def test_help_and_back_around_the_launcher(player):
    player.window.go_home()
    player.check_help_and_back("Launcher")
    for button in ("code", "mods", "replays", "settings"):
        player.click(button)
        player.check_help_and_back("Launcher")
    player.press("F1", "F10")
    player.click("keys")
    player.check_help_and_back("SettingsDialog")
    player.press("ESCAPE")
    player.window.window_key("window.actions")
    player.check_help_and_back("Launcher")
    for game_id in player.window.games:
        player.start(game_id)
        player.check_help_and_back("Launcher")


def test_no_screen_goes_without_help(player):
    for module in pkgutil.walk_packages(app.__path__, "game.app."):
        importlib.import_module(module.name)
    for listing in player.window.games.values():
        assert listing.view  # imports them
    screens = Screen.__subclasses__()
    for screen in screens:
        screens += screen.__subclasses__()
    shown = [screen for screen in screens if not screen.__subclasses__()]
    assert [screen for screen in shown if screen.show_help is Screen.show_help] == []
    player.window.show_view(
        MapErrorsScreen(player.window, user_folder() / "level.tmx", player.window.go_home)
    )
    player.press("F1")
    assert player.shown == "Help"


def test_help_and_back_in_defense(player):
    player.open("defense", ["draw"] * 6)
    player.check_help_and_back("Menu")
    player.check_help_and_back("BattleScreen")
    for key, dialog in (("B", "BookDialog"), ("K", "TokenDialog"), ("A", "Almanac")):
        player.press(key)
        assert player.shown == dialog
        player.check_help_and_back("BattleScreen")


def test_help_and_back_in_the_rpg(player):
    match = player.open("rpg")
    bot, seen = player.window.games["rpg"].mode.ai.bots["planner"](match.rules), {}
    behind = {"ShopDialog": "MapScreen", "InnDialog": "MapScreen", "VictoryDialog": "MapScreen"}
    for _ in range(2000):
        if (phase := match.game.adventure.phase) not in seen:
            player.resume(Match(match.rules, 0, match.rules.restore(match.game.snapshot())))
            player.until(lambda: phase != "victory" or player.screen.dialogs)
            seen[phase] = player.shown
            player.check_help_and_back(behind.get(player.shown, "Menu"))
            if key := {"explore": "I", "battle": "L"}.get(phase):
                player.press("ESCAPE", key)
                assert player.screen.dialogs
                player.check_help_and_back(seen[phase])
        if set(seen.values()) >= {*behind, "StoryScreen", "MapScreen", "BattleScreen"}:
            return
        match.send(bot(match.game.observe()))
    raise AssertionError(f"the bot showed only {seen}")


@pytest.mark.parametrize(
    ("game", "options"), [("othello", {}), ("2048", {"rules": "small"}), ("blackwhite", {})]
)
def test_help_and_back_in_a_table_game_and_its_replay(player, game, options):
    match = player.open(game, **options)
    screen = type(player.screen).__name__
    player.check_help_and_back("Menu")
    while not match.game.over:
        match.send(match.game.observe()["legal"][0])
    player.resume(match)
    player.until(lambda: player.shown == "ResultDialog")
    player.check_help_and_back(screen)
    if game == "othello":
        player.click("review")
        assert player.shown == "ReviewScreen"
        player.check_help_and_back(screen)
    player.window.go_home()
    player.window.current_screen._select(player.window.games[game])
    player.click("replays", "replay 0")
    assert player.shown == "ReplayBar"
    player.check_help_and_back("Launcher")


def test_the_rules_pages_state_a_mods_numbers(player, tmp_path):
    player.use_mod(
        tmp_path / "mod",
        tiers="common: {merge_count: 4}\nrare: {merge_count: 4}",
        heroes="hero: {magic: 77}",
        boards="classic: {target: 512}",
        bidding_rules="classic: {points: 150}",
    )
    player.window.go_home()
    stated = {
        "defense": "4 identical",
        "rpg": "Magic 77",
        "2048": "a 512 ",
        "blackwhite": "150 points",
    }
    for game_id, words in stated.items():
        player.window.show_rules(game_id)
        assert words in " ".join(topic.text for topic in player.screen.top.topics)
