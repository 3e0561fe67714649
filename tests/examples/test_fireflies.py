"""The example game. Importing it adds its data to Madang's, so most tests use other processes."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from game.catalog import GAMES
from game.engine import paths
from game.engine.content.parsing.reader import read_nodes
from game.engine.sim.match import Match
from tests.support.commands import madang, run_apart, write_mod
from tests.support.paths import ROOT
from tools.desktop.driver import Desktop

EXAMPLE = ROOT / "examples" / "fireflies"
STEPS = {"l": "left", "r": "right", "u": "up", "d": "down"}
WINNING = [STEPS[letter] for letter in "llrrrrrdrdrrrrllllllllulululullllrdld"]
"""With seed 1."""


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of Madang, with the README's edit made to the catalog and nothing else changed."""
    copy = tmp_path_factory.mktemp("checkout")
    for folder in ("game", "config", "resources", "examples"):
        shutil.copytree(ROOT / folder, copy / folder)
    catalog = copy / "game" / "catalog.py"
    source = catalog.read_text("utf-8")
    for hunk in re.findall(r"```diff\n(.*?)```", (EXAMPLE / "README.md").read_text("utf-8"), re.S):
        before, after = (
            "".join(line[1:] for line in hunk.splitlines(keepends=True) if line[0] != other)
            for other in "+-"
        )
        assert before in source or after in source
        source = source if after in source else source.replace(before, after)
    catalog.write_text(source, "utf-8")
    return copy


@pytest.fixture
def edited(checkout, monkeypatch):
    """The processes that a test starts use that copy."""
    monkeypatch.setenv("PYTHONPATH", str(checkout))
    monkeypatch.chdir(checkout)
    return checkout


def states(commands, *options):
    return [reply["state"] for reply in run_apart("fireflies", commands, *options)]


def test_it_runs_by_itself_with_the_catalog_as_it_is():
    command = [sys.executable, "-m", "examples.fireflies", "run", "fireflies", "--seed", "1"]
    steps = "\n".join(WINNING)
    result = subprocess.run(command, input=steps, capture_output=True, encoding="utf-8", cwd=ROOT)
    assert (result.returncode, result.stderr) == (0, "")
    assert json.loads(result.stdout.splitlines()[-1])["state"]["won"]


@pytest.mark.usefixtures("edited")
def test_a_step_burns_light_and_a_catch_gives_it_back():
    seen = states(WINNING, "--seed", 1)
    assert (seen[0]["light"], len(seen[0]["fireflies"])) == (20, 10)
    for step, state in enumerate(seen):
        caught = sum(fly[2] for fly in seen[0]["fireflies"]) - sum(f[2] for f in state["fireflies"])
        assert state["light"] == 20 - step + caught
        assert state["over"] == state["won"] == (step == len(WINNING))


@pytest.mark.usefixtures("edited")
def test_bushes_block_the_way_and_the_lantern_burns_out():
    replies = run_apart(
        "fireflies", ["up"] * 4 + ["dance"] + ["wait"] * 60, "--seed", 1, "--lang", "ko"
    )
    assert replies[4]["error"] == "길이 막혀 있습니다."
    assert not replies[5]["ok"] and replies[3]["state"] == replies[5]["state"]
    last = replies[-1]
    assert (last["ok"], last["state"]["won"]) == (False, False)
    assert (last["state"]["light"], last["state"]["legal"]) == (0, [])


@pytest.mark.usefixtures("edited")
def test_a_save_goes_on_as_the_game_did_and_replays(tmp_path):
    save = tmp_path / "night.json"
    whole = states([*WINNING[:9], f"save {save}", *WINNING[9:]], "--seed", 1)
    assert states(WINNING[9:], "--load", save) == whole[10:]
    assert json.loads(madang("replay", save, "--verify").stdout) == whole[9]


@pytest.mark.usefixtures("edited")
def test_a_mod_patches_its_table_and_check_finds_mistakes(tmp_path):
    assert madang("check").stdout == "No problems found.\n"
    more = write_mod(tmp_path / "more", fireflies="moon: {count: {add: 4}}")
    assert len(states([], "--mod", more)[0]["fireflies"]) == 14
    result = madang("check", write_mod(tmp_path / "bad", fireflies="moon: {restlessness: 2}"))
    assert result.returncode == 1 and "fireflies.yaml:1:22" in result.stderr


@pytest.mark.usefixtures("edited")
def test_its_bot_wins_most_games_but_not_all():
    result = madang("simulate", "fireflies", "--games", 40, "--json", "--workers", 2)
    assert 20 < json.loads(result.stdout)["wins"] < 40


def test_korean_has_every_text():
    def keys(value):
        return {key: keys(each) for key, each in value.items()} if isinstance(value, dict) else None

    english, korean = (
        {file.name: keys(read_nodes(file).plain()) for file in folder.iterdir()}
        for folder in (EXAMPLE / "config/text/en", EXAMPLE / "config/text/ko")
    )
    assert english == korean


@pytest.mark.usefixtures("display", "edited")
def test_in_the_launcher_it_is_played_continued_and_replayed(tmp_path):
    keys = [step.title() for step in WINNING]
    with Desktop(tmp_path, "--seed", 1, pixels=True) as desktop:
        desktop.click("fireflies")
        assert desktop.click("start")["screen"] == "YardScreen"
        colours = {colour for _, colour in desktop.picture().getcolors(1 << 24)}
        assert {(0x24, 0x46, 0x3E), (0x8F, 0xDC, 0xFF)} <= colours  # grass, and the moon firefly
        left_at = desktop.press(*keys[:9])["state"]
        assert desktop.press("F1")["dialog"] == "Help"
        assert desktop.press("Escape", "Escape")["screen"] == "Launcher"
    with Desktop(tmp_path, pixels=True) as desktop:
        assert desktop.click("continue fireflies")["state"] == left_at
        end = desktop.press(*keys[9:])["state"]
        assert end["won"]
        assert "continue fireflies" not in desktop.click("back")["buttons"]
        desktop.click("replays")
        desktop.click("replay 0")
        desktop.until(lambda status: status.get("history") == WINNING[:3])
        assert not desktop.output
    records = json.loads((tmp_path / "home" / "records.json").read_text("utf-8"))
    assert records["best"]["fireflies"] == {"light": end["light"]}


@pytest.mark.usefixtures("display", "edited")
def test_a_broken_mod_is_reported_and_the_launcher_lives(tmp_path):
    mod = write_mod(tmp_path / "mod", fireflies="moon: {count: many}")
    with Desktop(tmp_path, "--mod", mod) as desktop:
        desktop.click("fireflies")
        status = desktop.click("start")
        assert status["screen"] == "Launcher" and "fireflies.yaml:1:15" in status["notice"]


@pytest.mark.usefixtures("display", "edited")
def test_the_mouse_walks_and_a_saved_table_is_taken_in(tmp_path):
    mod = write_mod(tmp_path / "mod", fireflies="moon: {light: 8}")
    with Desktop(tmp_path, "play", "fireflies", "--seed", 1, "--mod", mod) as desktop:
        left, top, right, bottom = desktop.status["box"]
        desktop.click_at((left + 50, (top + bottom) // 2))
        assert desktop.click_at(((left + right) // 2, bottom - 20))["history"] == ["left", "down"]
        write_mod(mod, fireflies="moon: {light: 99}")
        desktop.until(lambda status: status["state"]["fireflies"][-1][2] == 99)
        assert desktop.click("again")["history"] == []
        assert not desktop.output


@pytest.mark.usefixtures("display")
def test_it_is_played_with_the_pad_alone(monkeypatch):
    monkeypatch.setattr(paths, "_roots", [*paths._roots, EXAMPLE])  # for this test only
    from examples.fireflies import FIREFLIES
    from tools.desktop.puppet import puppet

    monkeypatch.setitem(GAMES, FIREFLIES.id, FIREFLIES)
    with puppet() as player:
        window = player.window
        player.choose("fireflies")
        player.tap("left", "up", "right", "down", "a")
        assert window.match.history == ["left", "up", "right", "down", "wait"]
        player.tap("x")
        assert window.match.history == []
        player.tap("b")  # to the question about the game in progress
        assert window.match is None
        player.choose("continue fireflies")
        assert len(window.match.history) == 5


@pytest.mark.usefixtures("display")
def test_a_changed_map_is_named_and_a_broken_one_does_not_end_the_game(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "_roots", [*paths._roots, EXAMPLE])
    from examples.fireflies import FIREFLIES, view
    from tools.desktop.puppet import puppet

    monkeypatch.setitem(GAMES, FIREFLIES.id, FIREFLIES)
    rules, _ = FIREFLIES.mode.load()
    earlier = rules.model_copy(update={"grass": [*rules.grass, (0, 0)]})
    with puppet() as player:
        view.resume(player.window, Match.start(earlier, 1))
        assert "map has changed" in player.window.notifier.text
        player.tap("a")
        monkeypatch.setattr(view, "YARD", tmp_path / "gone.tmx")
        player.tap("x")
        assert "gone.tmx" in player.window.notifier.text
