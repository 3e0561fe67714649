"""Run by test_learning.py, in order: one window, and one player who begins as a new one."""

import importlib
import pkgutil
import time

import arcade
import pytest

from game import app
from game.app.screens.map_errors_screen import MapErrorsScreen
from game.catalog import GAMES
from game.engine.graphics.geometry import PAGE, Area
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Line
from game.engine.mode.sharing import code_of
from game.engine.paths import user_folder
from game.engine.sim.match import Match
from game.engine.storage.saves import Save
from game.engine.system import today
from game.modes.defense.content.library import Library
from game.modes.defense.view.dialogs.almanac import Almanac
from game.modes.rpg.sim import story
from tests.support.commands import write_mod
from tools.desktop.puppet import puppet, ways_from

SKILLS = ["draw", "move", "merge", "combine", "call"]


@pytest.fixture(autouse=True)
def home():
    """The user folder is that of the test which runs these, and lasts as long as the window."""


class Player:
    def __init__(self, made):
        self.window, self.frame = made.window, made.frame

    @property
    def screen(self):
        return self.window.input_screen

    @property
    def shown(self):
        return type(self.screen.top).__name__

    @property
    def buttons(self):
        return {button.behaviour.name: button for button in self.screen.top_layer.buttons()}

    @property
    def words(self):
        return [label.text for label in self.screen.top_layer.labels()]

    @property
    def verbs(self):
        verbs = (command.split()[0] for command in self.screen.match.history)
        return [verb for verb in dict.fromkeys(verbs) if verb != "wait"]

    def drag(self, start, end):
        send = self.window.dispatch_event
        start, end = (
            [round(n) for n in self.window.canvas.fit.to_window(at)] for at in (start, end)
        )
        send("on_mouse_motion", *start, 0, 0)
        self.frame()
        send("on_mouse_press", *start, 1, 0)
        send("on_mouse_motion", *end, 0, 0)
        send("on_mouse_release", *end, 1, 0)
        self.frame()

    def click(self, *names):
        for name in names:
            self.drag(*[self.buttons[name].area.centre] * 2)

    def press(self, *names):
        for name in names:
            symbol = getattr(arcade.key, f"KEY_{name}" if name.isdigit() else name)
            self.window.dispatch_event("on_key_press", symbol, 0)
            self.window.dispatch_event("on_key_release", symbol, 0)
            self.frame()

    def until(self, condition, seconds=0.25):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, f"it never happened, on {self.shown}"
            time.sleep(0.002)
            self.frame(seconds)

    def follow_guide(self, until):
        for _ in range(30):
            if until in self.verbs:
                return
            marks = self.screen.landmarks()
            self.drag(marks["guide"], marks.get("guide to", marks["guide"]))
        raise AssertionError(f"the guide never led to {until}")

    def open(self, game_id, commands=(), until=None, **options):
        """With `until`, the game's own hints play on until that holds of what it shows."""
        game = self.window.games[game_id]
        match = Match.start(game.mode.load(self.window.mods, **options)[0], 164)
        for command in commands:
            match.send(command)
        bot = until and next(iter(game.mode.ai.bots.values()))(match.rules)
        while until and not until(match.game):
            match.send(bot(match.game.observe()))
        self.resume(match)
        return match

    def resume(self, match):
        self.window.games[match.rules.game_id].view.resume(self.window, match)
        self.frame()

    def start(self, game_id):
        self.window.games[game_id].view.start(self.window)
        self.frame()

    def use_mod(self, folder, **tables):
        self.window.use_mods([write_mod(folder, **tables)])


@pytest.fixture(scope="module")
def player():
    with puppet() as made:
        yield Player(made)


@pytest.fixture
def p(player):
    player.window.watch(None)
    return player


def test_a_new_player_is_offered_the_lesson_once_and_the_pointer_leads_through_it(p):
    p.click("start")
    assert p.shown == "LessonOffer"
    check_help_and_back(p, "StageScreen")
    p.click("lesson")
    for _ in range(70):
        p.frame(0.25)
    assert p.screen.match.history == []  # the wave waits for the player
    p.follow_guide("move")
    p.frame(draw=True)
    p.follow_guide("call")
    assert p.verbs == SKILLS
    p.press("4")
    p.until(lambda: p.shown == "LessonEnd")
    assert p.screen.match.game.won
    check_help_and_back(p, "StageScreen")
    assert not [name for name in p.window.records.of("defense") if name.startswith("stars")]
    p.click("back", "start")
    assert p.shown == "StageScreen"


def test_the_lesson_is_played_by_its_keys_and_leaves_the_save_alone(p):
    p.open("defense")
    p.press("D", "ESCAPE")
    p.click("stages")
    saved = {path: path.read_bytes() for path in user_folder().rglob("defense*.json")}
    assert saved
    p.click("lesson")
    p.press("D", "UP")
    for mark in ("guide", "guide to"):
        focus, marks = p.screen.focus, p.screen.landmarks()
        slot = next(name for name, at in marks.items() if at == pytest.approx(marks[mark]))
        here = next(stop for stop in focus.stops() if stop.name == focus.name)
        p.press(*map(str.upper, ways_from(focus.stops(), here)[slot]), "ENTER")
    while "call" not in p.verbs:
        p.press(p.screen.prompt().aside.removeprefix("Key: "))
        assert len(p.screen.match.history) < 20
    assert p.verbs == SKILLS
    p.click("skip")
    assert {path: path.read_bytes() for path in user_folder().rglob("defense*.json")} == saved
    assert not (user_folder() / "replays").exists()


def test_the_almanac_lists_everything_and_pages_through_five_thousand_units(p):
    tables = p.open("defense").rules.scenario.tables
    p.press("A")
    for part in ("units", "enemies", "recipes"):
        p.click(part)
        listed = {name[6:] for name in p.buttons if name.startswith("entry ")}
        assert listed == set(getattr(tables, part))
    units = tables.units | {f"u{n}": tables.units["phoenix"] for n in range(5000)}
    p.screen.dialogs.open(Almanac(p.screen, type(tables)(**{**vars(tables), "units": units})))
    p.press("PAGEUP")
    p.click("entry u4999", "turn +10")
    assert (p.screen.top.at.id, "entry u250" in p.buttons) == ("u4999", True)


def test_the_daily_challenge_keeps_its_best_and_unlocks_nothing(p):
    p.start("defense")
    p.click("daily")
    check_help_and_back(p, "StageScreen")
    p.click("daily", "take_up")
    match = p.screen.match
    day = match.rules.scenario.daily
    assert day <= today() and match.seed == int(day.replace("-", ""))
    p.screen.controls.send("wait 600")
    p.until(lambda: p.shown == "ResultDialog")
    assert {"retry", "share"} <= set(p.buttons) and "again" not in p.buttons
    records = p.window.records.of("defense")
    assert records[f"daily/{day}"] == match.game.battle.state.wave > 0
    assert not [name for name in records if name.startswith(("stars", "endless"))]
    check_help_and_back(p, "StageScreen")


def test_a_code_is_copied_and_pasted_or_typed_and_opens_a_locked_stage(p):
    match = p.open("2048", rules="small")
    p.press("ESCAPE")
    p.click("share", "copy")
    assert "2048 · 3 \u00d7 3 · seed 164" in p.words
    check_help_and_back(p, "Menu")
    p.window.set_clipboard_text(f"Beat this: {p.window.get_clipboard_text()}, if you can")
    p.click("home", "code", "paste", "play")
    assert p.screen.match is not match and p.screen.match.game.observe() == match.game.observe()

    mode = p.window.games["defense"].mode
    code = code_of(GAMES["defense"], Match.start(mode.load(stage="lake")[0], 123_456_789))
    p.window.go_home()
    p.click("code")
    p.press(*code.replace("-", ""), "A", "ENTER")
    assert p.shown == "CodeDialog" and "not a whole code" in p.window.notifier.text
    p.press("BACKSPACE")
    assert "Defense · Serpent Lake · Normal · seed 123456789" in p.words
    p.press("ENTER")
    assert (p.screen.match.seed, p.screen.match.rules.scenario.stage_id) == (123_456_789, "lake")

    p.open("blackwhite", opponent="easy")
    p.press("ESCAPE")
    p.click("share")
    assert p.shown == "Menu" and "bids away" in p.window.notifier.text


def win(p):
    controls = p.screen.controls
    controls.battle.state.wave = len(controls.battle.scenario.stage.waves)
    controls.send("wait 1")
    p.until(lambda: p.shown == "ResultDialog")
    assert p.screen.match.game.won


def test_a_locked_stage_gives_its_stars_to_a_save_but_not_to_a_code_or_its_retry(p):
    mode = p.window.games["defense"].mode
    shared = Match.start(mode.load(stage="lake")[0], 1)
    shared.counts = False
    p.resume(shared)
    for _ in range(2):
        win(p)
        assert "stars/lake/normal" not in p.window.records.of("defense")
        assert "next" not in p.buttons and any("sets no record" in text for text in p.words)
        p.click("retry")
    p.open("defense", ["draw"], stage="lake")
    win(p)
    assert p.window.records.of("defense")["stars/lake/normal"] == 3


def test_a_game_that_was_left_is_offered_on_its_own_first_screen(p):
    battle = p.open("defense")
    p.press("D", "ESCAPE")
    p.click("stages", "continue")
    assert p.screen.match.history == battle.history
    story = p.open("rpg")
    p.press("X", "ESCAPE")
    p.click("title", "campaign")
    assert "anew" in p.buttons
    p.click("continue")
    assert p.screen.match.history == story.history == ["skip"]


def test_a_map_that_is_tried_out_is_headed_by_its_file(p):
    own = Library.load().tables.stages["fields"].map
    p.open("defense", map=p.window.assets.find(own))
    assert "fields.json · Normal" in p.words


def test_a_tooltip_stays_on_the_page_and_makes_way_for_what_a_click_brings(p):
    p.open("defense")
    tooltip, draw = p.screen.tooltip, p.buttons["draw"].area
    for count in (1, 30, 100):
        tooltip.show([Line("A line")] * count, Area(1270, 300, 10, 400))
        assert PAGE.contains(tooltip.area[:2])
        assert PAGE.contains((tooltip.area.right, tooltip.area.bottom))
    p.window.inputs.pointer = draw.centre
    p.frame()
    assert tooltip.lines
    p.click("draw")
    assert not tooltip.lines


def test_a_thrown_skill_is_used_from_where_its_hero_stands(p):
    strides = {}
    for skill in ("attack", "nettle_dart"):
        p.open("rpg", encounter="royal_guard")
        p.click(f"skill {skill}")
        p.press("4")
        strides[skill] = max(figure.lunge for figure in p.screen._playback.figures.values())
    assert strides["attack"] > 500 and strides["nettle_dart"] < 100


# F1 and Esc


def check_help_and_back(p, behind):
    """F1 shows rules and keys over what is shown; Esc returns to it, and then leads `behind`."""
    top = p.screen.top
    p.press("F1")
    assert p.shown == "Help" and p.screen.top.topics and p.screen.top.keys, type(top)
    p.press("ESCAPE")
    assert p.screen.top is top
    p.press("ESCAPE")
    assert p.shown == behind, type(top)


def test_help_and_back_around_the_launcher(p):
    p.window.go_home()
    check_help_and_back(p, "Launcher")
    for button in ("code", "mods", "replays", "settings"):
        p.click(button)
        check_help_and_back(p, "Launcher")
    p.press("F1", "F10")
    p.click("keys")
    check_help_and_back(p, "SettingsDialog")
    p.press("ESCAPE")
    p.window.window_key("window.actions")
    check_help_and_back(p, "Launcher")
    for game_id in p.window.games:
        p.start(game_id)
        check_help_and_back(p, "Launcher")


def test_no_screen_goes_without_help(p):
    for module in pkgutil.walk_packages(app.__path__, "game.app."):
        importlib.import_module(module.name)
    for listing in p.window.games.values():
        assert listing.view  # imports them
    screens = Screen.__subclasses__()
    for screen in screens:
        screens += screen.__subclasses__()
    shown = [screen for screen in screens if not screen.__subclasses__()]
    assert [screen for screen in shown if screen.show_help is Screen.show_help] == []
    p.window.show_view(MapErrorsScreen(p.window, user_folder() / "level.tmx", p.window.go_home))
    p.press("F1")
    assert p.shown == "Help"


def test_help_and_back_in_defense(p):
    p.open("defense", ["draw"] * 6)
    check_help_and_back(p, "Menu")
    check_help_and_back(p, "BattleScreen")
    for key, dialog in (("B", "BookDialog"), ("K", "TokenDialog"), ("A", "Almanac")):
        p.press(key)
        assert p.shown == dialog
        check_help_and_back(p, "BattleScreen")


def test_help_and_back_in_the_rpg(p):
    match = p.open("rpg")
    bot, seen = p.window.games["rpg"].mode.ai.bots["planner"](match.rules), {}
    behind = {"ShopDialog": "MapScreen", "InnDialog": "MapScreen", "VictoryDialog": "MapScreen"}
    for _ in range(2000):
        if (phase := match.game.adventure.phase) not in seen:
            p.resume(Match(match.rules, 0, match.rules.restore(match.game.snapshot())))
            p.until(lambda: phase != "victory" or p.screen.dialogs)
            seen[phase] = p.shown
            check_help_and_back(p, behind.get(p.shown, "Menu"))
            if key := {"explore": "I", "battle": "L"}.get(phase):
                p.press("ESCAPE", key)
                assert p.screen.dialogs
                check_help_and_back(p, seen[phase])
        if set(seen.values()) >= {*behind, "StoryScreen", "MapScreen", "BattleScreen"}:
            return
        match.send(bot(match.game.observe()))
    raise AssertionError(f"the bot showed only {seen}")


@pytest.mark.parametrize(
    ("game", "options"), [("othello", {}), ("2048", {"rules": "small"}), ("blackwhite", {})]
)
def test_help_and_back_in_a_table_game_and_its_replay(p, game, options):
    match = p.open(game, **options)
    screen = type(p.screen).__name__
    check_help_and_back(p, "Menu")
    while not match.game.over:
        match.send(match.game.observe()["legal"][0])
    p.resume(match)
    p.until(lambda: p.shown == "ResultDialog")
    check_help_and_back(p, screen)
    if game == "othello":
        p.click("review")
        assert p.shown == "ReviewScreen"
        check_help_and_back(p, screen)
    p.window.go_home()
    p.window.current_screen._select(p.window.games[game])
    p.click("replays", "replay 0")
    assert p.shown == "ReplayBar"
    check_help_and_back(p, "Launcher")


def test_replays_say_how_they_ended_and_a_damaged_one_spoils_nothing(p):
    match = p.open("othello", ["f5"])
    p.window.go_home()
    shelf = p.window.autosaver.store("othello")
    for token in "ab":
        shelf.finish(Save.of(match), token)
    shelf.replays()[0].path.write_text("{", encoding="utf-8")
    p.screen._select(p.window.games["othello"])
    p.click("replays")
    p.until(lambda: "..." not in p.words)
    assert {"Can't be read", "Two players", "Unfinished · 4\u20131"} <= set(p.words)
    p.press("ESCAPE")


def test_a_line_comes_in_until_a_key_completes_it_and_the_elder_moves_the_goal_on(p):
    match = p.open("rpg", ["skip"])
    assert "Speak to the elder, then take the east road." in p.words
    story.tell(match.game.adventure, "elder")
    first, second = (
        p.window.texts.name(s.text) for s in p.screen.tables.dialogues["elder"].lines[:2]
    )
    p.frame()
    assert first not in p.words and any(first.startswith(text) for text in p.words if text)
    p.press("ENTER")
    assert first in p.words and match.history == ["skip"]
    p.window.change_settings(reduced_motion=True)
    p.press("ENTER")
    p.window.change_settings(reduced_motion=False)
    assert second in p.words
    p.press("X")
    assert "Get ready, then take the east road." in p.words


# With mods. These come last, since a change of mods drops every texture.


def test_no_mischief_wedges_the_lesson(p, tmp_path):
    p.use_mod(tmp_path / "mod", units="archer: {damage: 9}")
    p.open("defense", lesson=True)
    p.follow_guide("draw")
    unit = p.screen.landmarks()["guide"]
    p.drag(unit, (5, 300))
    p.press("S", "ESCAPE", "ESCAPE")
    assert p.verbs == ["draw", "sell"]
    p.follow_guide("move")
    spent = p.screen.match
    p.press("Q", "W", "E", "D", "D", "D", "N")
    p.until(lambda: p.screen.match is not spent)
    assert "alike" in p.screen.prompt().sentence
    p.window.lay_out_again()
    write_mod(tmp_path / "mod", units="archer: {damage: 10}")
    p.until(lambda: p.screen.match.first_setup, 0)
    p.follow_guide("call")
    assert p.verbs == ["reload", "draw", "merge", "combine", "call"]


def test_the_almanac_follows_a_mod_and_its_edits(p, tmp_path):
    few = "".join(
        f"{stage}: {{remove: true}}\n" for stage in ("pass", "grove", "lake", "underworld")
    )
    p.use_mod(tmp_path / "mod", enemies="yeti: {extends: imp, name: Yeti}", stages=few)
    p.start("defense")
    p.click("almanac", "enemies", "entry yeti")
    write_mod(tmp_path / "mod", enemies="yeti: {extends: imp}\nelk: {extends: imp}")
    p.until(lambda: "entry elk" in p.buttons, 0)
    assert p.screen.top.at == ("enemies", "yeti")
    p.click("recipes", "entry hwacha", "made_from cannon")
    assert p.screen.top.at == ("units", "cannon")


def test_the_rules_pages_state_a_mods_numbers(p, tmp_path):
    p.use_mod(
        tmp_path / "mod",
        tiers="common: {merge_count: 4}\nrare: {merge_count: 4}",
        heroes="hero: {magic: 77}",
        boards="classic: {target: 512}",
        bidding_rules="classic: {points: 150}",
    )
    p.window.go_home()
    told = {
        "defense": "4 identical",
        "rpg": "Magic 77",
        "2048": "a 512 ",
        "blackwhite": "150 points",
    }
    for game_id, words in told.items():
        page = p.window.games[game_id].view.how_to_play(p.screen)
        assert words in " ".join(topic.text for topic in page.topics)
